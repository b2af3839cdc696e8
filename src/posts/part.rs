//! A post as Discord takes it: rendered, and split into messages that are within its limits. Nothing is cut.

use std::mem;

use super::{CommandIds, Discord, File, Panel, Post, Row, drawing::Drawing, limits, say, text::split};
use crate::{
    ids::{PictureId, UserId},
    language::Language,
    typed,
};

/// Discord wants something in every field's name and value.
const BLANK: &str = "\u{200b}";
/// Two of the largest pictures stay under Discord's 25 MiB for a request.
const PICTURES_IN_MESSAGE: usize = 2;

/// One message's worth of a post.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Part {
    pub text: String,
    pub embeds: Vec<Embed>,
    pub rows: Vec<Row>,
    pub files: Vec<File>,
    /// The language of its labels and its alt text.
    pub language: Language,
    /// A story starts in this part.
    pub has_story: bool,
    /// Whom its message has pinged. They keep their highlight through an edit, while the text mentions them.
    pub pinged: Vec<UserId>,
}

/// All or some of a [`Panel`], rendered.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Embed {
    pub title: String,
    pub body: String,
    /// Each field's name and value.
    pub fields: Vec<(String, String)>,
    pub colour: Option<u32>,
    pub picture: Option<PictureId>,
    pub is_portrait: bool,
    pub portrait_url: Option<String>,
    pub drawing: Option<Drawing>,
}

impl Post {
    /// Makes the post's messages, in reading order. There is at least one, and the controls come last.
    pub fn parts(&self, commands: &CommandIds) -> Vec<Part> {
        let discord = Discord { language: self.language, commands: Some(commands) };
        let mut parts = Parts::new(self.language);
        parts.add_text(&discord.markdown(&self.text));
        for panel in &self.panels {
            for embed in Embed::all_of(panel, discord) {
                let part = parts.with_room(|part| part.has_room_for(&embed));
                part.embeds.push(embed);
                part.has_story |= panel.is_story;
            }
        }
        parts.finish(self)
    }

    /// As [`Self::parts`], for a channel where the bot may not embed.
    pub fn parts_without_embeds(&self, commands: &CommandIds) -> Vec<Part> {
        let discord = Discord { language: self.language, commands: Some(commands) };
        let mut parts = Parts::new(self.language);
        let mut block = discord.markdown(&self.text);
        for panel in &self.panels {
            block = format!("{block}\n\n{}", as_text(panel, discord)).trim().into();
            // What a story leaves open, such as a spoiler, ends only with its message.
            if panel.is_story {
                parts.add_text(&mem::take(&mut block));
            }
        }
        parts.add_text(&block);
        parts.finish(self)
    }
}

impl Part {
    pub fn is_empty(&self) -> bool {
        self.text.is_empty() && self.embeds.is_empty() && self.rows.is_empty() && self.files.is_empty()
    }

    /// Drawings and card faces only adorn a post, which says all that matters without them.
    pub fn has_art(&self) -> bool {
        self.has_drawing() || self.rows.iter().any(Row::has_faces)
    }

    pub fn has_drawing(&self) -> bool {
        self.embeds.iter().any(|embed| embed.drawing.is_some())
    }

    /// Removes the art, for when Discord refuses an upload or a card's emoji has been deleted.
    pub fn without_art(mut self) -> Self {
        self.rows.iter_mut().for_each(Row::remove_faces);
        self.without_drawings()
    }

    pub fn without_drawings(mut self) -> Self {
        self.embeds.retain_mut(|embed| embed.drawing.take().is_none() || !embed.is_blank());
        self
    }

    /// Puts a warning in place of its files, in a message of its own if the text has no room.
    pub fn without_files(mut self, warning: String) -> Vec<Self> {
        self.files.clear();
        let text = format!("{warning}\n{}", self.text).trim_end().to_owned();
        if length(&text) <= limits::CONTENT {
            return vec![Self { text, ..self }];
        }
        vec![Self { text: warning, ..Self::default() }, self]
    }

    fn has_room_for(&self, embed: &Embed) -> bool {
        let all = || self.embeds.iter().chain([embed]);
        self.embeds.len() < limits::EMBEDS
            && all().map(Embed::length).sum::<usize>() <= limits::EMBED_TOTAL
            && all().filter(|embed| embed.picture.is_some()).count() <= PICTURES_IN_MESSAGE
    }
}

struct Parts {
    done: Vec<Part>,
    last: Part,
}

impl Parts {
    fn new(language: Language) -> Self {
        Self { done: Vec::new(), last: Part { language, ..Part::default() } }
    }

    fn with_room(&mut self, has_room: impl FnOnce(&Part) -> bool) -> &mut Part {
        if !has_room(&self.last) {
            let next = Part { language: self.last.language, ..Part::default() };
            self.done.push(mem::replace(&mut self.last, next));
        }
        &mut self.last
    }

    fn add_text(&mut self, markdown: &str) {
        for piece in pieces(markdown, limits::CONTENT) {
            self.with_room(|part| part.text.is_empty()).text = piece;
        }
    }

    /// Adds the post's files and controls.
    fn finish(mut self, post: &Post) -> Vec<Part> {
        for file in &post.files {
            let size = |part: &Part| part.files.iter().chain([file]).map(|file| file.bytes.len()).sum::<usize>();
            let fits = |part: &Part| part.files.len() < limits::FILES && size(part) <= limits::FILE_BYTES;
            self.with_room(|part| part.files.is_empty() || fits(part)).files.push(file.clone());
        }
        for row in &post.rows {
            self.with_room(|part| part.rows.len() < limits::ROWS).rows.push(row.clone());
        }
        self.done.push(self.last);
        self.done
    }
}

impl Embed {
    fn all_of(panel: &Panel, discord: Discord) -> Vec<Self> {
        let sequel = Self { colour: panel.colour, ..Self::default() };
        let mut bodies = pieces(&discord.markdown(&panel.body), limits::DESCRIPTION).into_iter();
        let mut last = Self {
            title: discord.heading(&panel.title, limits::TITLE),
            body: bodies.next().unwrap_or_default(),
            picture: panel.picture,
            is_portrait: panel.is_portrait,
            portrait_url: panel.portrait_url.clone(),
            ..sequel.clone()
        };
        let mut done = Vec::new();
        for body in bodies {
            done.push(mem::replace(&mut last, Self { body, ..sequel.clone() }));
        }
        for field in &panel.fields {
            let mut name = Some(discord.heading(&field.name, limits::TITLE)).filter(|name| !name.trim().is_empty());
            let values = pieces(&discord.markdown(&field.value), limits::FIELD_VALUE);
            for value in if values.is_empty() { vec![BLANK.into()] } else { values } {
                let name = name.take().unwrap_or_else(|| BLANK.into());
                let is_too_long = last.length() + length(&name) + length(&value) > limits::EMBED_TOTAL;
                if last.fields.len() == limits::FIELDS || is_too_long {
                    done.push(mem::replace(&mut last, sequel.clone()));
                }
                last.fields.push((name, value));
            }
        }
        last.drawing = panel.drawing.clone();
        if !last.is_blank() || last.drawing.is_some() {
            done.push(last);
        }
        done
    }

    /// Whether it holds nothing, a drawing aside.
    pub fn is_blank(&self) -> bool {
        self.length() == 0 && self.picture.is_none()
    }

    fn length(&self) -> usize {
        let fields = self.fields.iter().map(|(name, value)| length(name) + length(value));
        length(&self.title) + length(&self.body) + fields.sum::<usize>()
    }
}

fn as_text(panel: &Panel, discord: Discord) -> String {
    let fields = panel.fields.iter().flat_map(|field| [field.name.clone().bold(), field.value.clone()]);
    let picture = (panel.picture.is_some() && !panel.is_portrait).then(|| say!("picture-left-out"));
    let lines = [panel.title.clone().bold(), panel.body.clone()].into_iter().chain(fields).chain(picture);
    discord.markdown(&super::Spans::lines(lines))
}

fn length(text: &str) -> usize {
    text.chars().count()
}

/// Markdown as it is sent, in pieces of at most `limit` characters.
fn pieces(markdown: &str, limit: usize) -> Vec<String> {
    split(&typed::shown(markdown), limit)
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    use super::*;
    use crate::posts::{Spans, cover_spoilers, quote};

    fn words() -> impl Strategy<Value = String> {
        let word = prop::sample::select(vec!["a", "word ", "👩‍👩‍👧", "\\*", "line\n", "é"]);
        vec((word, 0..900_usize), 0..4).prop_map(|runs| runs.iter().map(|(word, times)| word.repeat(*times)).collect())
    }

    fn ink(text: &str) -> String {
        text.replace(|c: char| c.is_whitespace() || c == '\u{200b}', "")
    }

    fn all_words(part: &Part) -> String {
        let embed = |embed: &Embed| embed.fields.iter().fold(embed.body.clone(), |words, (_, value)| words + value);
        part.text.clone() + &part.embeds.iter().map(embed).collect::<String>()
    }

    fn as_texts(post: &Post) -> Vec<String> {
        post.parts_without_embeds(&CommandIds::default()).into_iter().map(|part| part.text).collect()
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 32, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn any_post_fits_and_loses_nothing(text in words(), panels in vec((words(), vec(words(), 0..4)), 0..4)) {
            let written = panels.iter().fold(text.clone(), |all, (body, fields)| all + body + &fields.concat());
            let post = panels.into_iter().fold(Post::text(Spans::figure(text)), |post, (body, fields)| {
                let panel = Panel::new("Title", Spans::figure(body));
                post.panel(fields.into_iter().fold(panel, |panel, value| panel.field("Name", Spans::figure(value))))
            });
            let parts = post.parts(&CommandIds::default());
            prop_assert_eq!(ink(&parts.iter().map(all_words).collect::<String>()), ink(&written));
            for part in parts.iter().chain(&post.parts_without_embeds(&CommandIds::default())) {
                prop_assert!(length(&part.text) <= limits::CONTENT);
                prop_assert!(part.embeds.iter().map(Embed::length).sum::<usize>() <= limits::EMBED_TOTAL);
                for embed in &part.embeds {
                    prop_assert!(length(&embed.body) <= limits::DESCRIPTION);
                    prop_assert!(embed.fields.iter().all(|(_, value)| (1..=limits::FIELD_VALUE).contains(&length(value))));
                }
            }
        }
    }

    #[test]
    fn as_text_a_long_spoiler_is_covered_in_every_part() {
        let story = format!("Then ||{}end||.", "secret ".repeat(550));
        let texts = as_texts(&Post::default().panel(Panel::story("Ann", quote(&story))));
        assert_eq!(texts.iter().map(|text| cover_spoilers(text, "#")).collect::<Vec<_>>(), ["**Ann**\nThen #", "#."]);
    }

    #[test]
    fn as_text_an_open_spoiler_in_a_story_hides_nothing_of_ours() {
        let post = Post::default().panel(Panel::story("Ann", quote("||open"))).panel(Panel::new("Your move", "Bid."));
        assert_eq!(as_texts(&post), ["**Ann**\n||open", "**Your move**\nBid."]);
    }
}
