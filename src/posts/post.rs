//! A message, in our own terms. A post may be of any length: [`Post::parts`] splits it for Discord.

use std::{iter, sync::Arc};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Button, Live, Menu, Quotable, Row, Source, Span, Spans, Until, drawing::Drawing, limits};
use crate::{
    ids::{PictureId, Seat},
    language::Language,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Post {
    /// This is what a notification shows, and the only place where a mention pings.
    pub text: Spans,
    pub panels: Vec<Panel>,
    pub rows: Vec<Row>,
    /// Sent with a reply only; the outbox keeps no files.
    #[serde(skip)]
    pub files: Vec<File>,
    /// The seats that are pinged, if the text mentions them. The mover is never pinged.
    pub pings: Vec<Seat>,
    /// The seat whose story this is. The bot adds a 🪙, and each further 🪙 gives that seat a token.
    pub story_of: Option<Seat>,
    /// A later post with the same key, for the same channel, edits this one instead of following it.
    pub key: Option<String>,
    /// What ends the asks that have no words. The others are among its spans.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub untils: Vec<Until>,
    /// What is drawn again as the game goes on.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub live: Vec<Live>,
    /// The language that it was put into. It is English until then.
    #[serde(skip_serializing_if = "Language::is_english")]
    pub language: Language,
    /// The players' words in the post. A reply gains a way to each entry of the lore that these words name.
    #[serde(skip)]
    pub cues: Vec<String>,
}

impl Post {
    pub fn text(text: impl Into<Spans>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty() && self.panels.is_empty() && self.rows.is_empty() && self.files.is_empty()
    }

    /// Adds a line to the text.
    pub fn line(self, line: impl Into<Spans>) -> Self {
        Self { text: self.text.line(line), ..self }
    }

    /// Joins two posts. The result is a new message, even if `next` would have edited an old message.
    pub fn followed_by(mut self, next: Self) -> Self {
        self.panels.extend(next.panels);
        self.rows.extend(next.rows);
        self.files.extend(next.files);
        self.untils.extend(next.untils);
        self.live.extend(next.live);
        self.cues.extend(next.cues);
        self.story_of = self.story_of.or(next.story_of);
        if next.text.is_empty() { self.ping(next.pings) } else { self.ping(next.pings).line(next.text) }
    }

    pub fn panel(mut self, panel: Panel) -> Self {
        self.panels.push(panel);
        self
    }

    /// Starts a new row, and wraps into further ones.
    pub fn buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let buttons: Vec<Button> = buttons.into_iter().collect();
        self.rows.extend(buttons.chunks(limits::BUTTONS_IN_ROW).map(|row| Row::Buttons(row.to_vec())));
        self
    }

    /// Adds a button to the last row, or to a new one if that has no room.
    pub fn with_button(mut self, button: Button) -> Self {
        match self.rows.last_mut() {
            Some(Row::Buttons(row)) if row.len() < limits::BUTTONS_IN_ROW => row.push(button),
            _ => self.rows.push(Row::Buttons(vec![button])),
        }
        self
    }

    /// A menu without choices is left out.
    pub fn menu(mut self, menu: Menu) -> Self {
        if !menu.choices.is_empty() || menu.directory.is_some() {
            self.rows.push(Row::Menu(menu));
        }
        self
    }

    pub fn file(mut self, name: impl Into<String>, bytes: impl Into<Arc<[u8]>>) -> Self {
        self.files.push(File { name: name.into(), bytes: bytes.into() });
        self
    }

    pub fn ping(mut self, seats: impl IntoIterator<Item = Seat>) -> Self {
        self.pings.extend(seats);
        self
    }

    pub fn keyed(self, key: impl Into<String>) -> Self {
        Self { key: Some(key.into()), ..self }
    }

    /// Puts the bot's words into the language of the post's readers.
    pub fn translate(&mut self, language: Language) {
        self.language = language;
        self.all_spans_mut().for_each(|spans| spans.translate(language));
    }

    pub fn translated(mut self, language: Language) -> Self {
        self.translate(language);
        self
    }

    /// Lets `change` at every span of the post, its labels and alt text included.
    pub fn edit_spans(&mut self, mut change: impl FnMut(&mut Span)) {
        self.all_spans_mut().for_each(|spans| spans.edit(&mut change));
    }

    /// Lists the texts that the post quotes.
    pub fn sources(&self) -> Vec<Source> {
        let spans = self.all_spans().flat_map(Spans::walk);
        spans.filter_map(|span| if let Span::Quote(quote) = span { quote.source } else { None }).unique().collect()
    }

    /// The last story that the post shows in a panel of its own.
    pub fn last_story(&self) -> Option<Source> {
        let spans = self.panels.iter().rfind(|panel| panel.is_story)?.body.walk();
        spans.into_iter().find_map(|span| if let Span::Quote(quote) = span { quote.source } else { None })
    }

    /// Whether it will stay as it is sent, unless its move is undone: nothing replaces, tidies or amends it.
    pub fn is_final(&self) -> bool {
        self.key.is_none() && self.story_of.is_none() && !self.is_live() && self.sources().is_empty()
    }

    /// Whether it holds this message anywhere. It knows that only until it is translated.
    #[cfg(test)]
    pub fn says(&self, key: crate::language::Key) -> bool {
        self.all_spans().any(|spans| spans.says(key))
    }

    /// The text, and each panel's body.
    pub(super) fn blocks(&self) -> impl Iterator<Item = &Spans> {
        iter::once(&self.text).chain(self.panels.iter().map(|panel| &panel.body))
    }

    pub fn all_spans(&self) -> impl Iterator<Item = &Spans> {
        let panels = self.panels.iter().flat_map(|Panel { title, body, fields, drawing, .. }| {
            let fields = fields.iter().flat_map(|field| [&field.name, &field.value]);
            [title, body].into_iter().chain(fields).chain(drawing.iter().map(|drawing| &drawing.alt))
        });
        iter::once(&self.text).chain(panels).chain(self.rows.iter().flat_map(Row::labels))
    }

    fn all_spans_mut(&mut self) -> impl Iterator<Item = &mut Spans> {
        let panels = self.panels.iter_mut().flat_map(|Panel { title, body, fields, drawing, .. }| {
            let fields = fields.iter_mut().flat_map(|field| [&mut field.name, &mut field.value]);
            [title, body].into_iter().chain(fields).chain(drawing.iter_mut().map(|drawing| &mut drawing.alt))
        });
        iter::once(&mut self.text).chain(panels).chain(self.rows.iter_mut().flat_map(Row::labels_mut))
    }
}

/// An embed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Panel {
    pub title: Spans,
    pub body: Spans,
    pub fields: Vec<Field>,
    /// `0xRRGGBB`.
    pub colour: Option<u32>,
    pub picture: Option<PictureId>,
    /// The picture is shown small, beside the text.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_portrait: bool,
    /// The address at which Discord has the portrait already. It takes the picture's place when a reply is sent.
    #[serde(skip)]
    pub portrait_url: Option<String>,
    /// A drawing under the text, which must make sense without it. A panel has either a drawing or a picture.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub drawing: Option<Drawing>,
    /// The body is a player's own Markdown, so nothing of ours may follow it in the same block of text.
    pub is_story: bool,
}

impl Panel {
    pub fn new(title: impl Into<Spans>, body: impl Into<Spans>) -> Self {
        Self { title: title.into(), body: body.into(), ..Self::default() }
    }

    /// Shows a story unescaped. That is safe only here, since an open `||` or code fence ends with its panel.
    pub fn story(title: impl Into<Spans>, story: Quotable) -> Self {
        Self { is_story: true, ..Self::new(title, story.story()) }
    }

    pub fn field(mut self, name: impl Into<Spans>, value: impl Into<Spans>) -> Self {
        self.fields.push(Field { name: name.into(), value: value.into() });
        self
    }

    pub fn colour(self, colour: u32) -> Self {
        Self { colour: Some(colour), ..self }
    }

    pub fn drawing(self, drawing: impl Into<Option<Drawing>>) -> Self {
        Self { drawing: drawing.into(), ..self }
    }

    pub fn portrait(self, picture: Option<PictureId>) -> Self {
        Self { picture, is_portrait: picture.is_some(), ..self }
    }

    pub fn picture(self, picture: PictureId) -> Self {
        Self { picture: Some(picture), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Field {
    pub name: Spans,
    pub value: Spans,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub name: String,
    pub bytes: Arc<[u8]>,
}
