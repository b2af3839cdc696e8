//! The controls with which people look after their own words, and the questions that the bot asks about them.

use serde::{Deserialize, Serialize};

use super::{Action, Button, Panel, Post, Route, Spans, common::cancel_button, quote, say};
use crate::{
    ids::{ChannelId, InteractionId, TableId, TextId},
    referee::Wording,
};

/// How much of a text a question about it quotes.
const QUOTED: usize = 300;
const QUOTED_TEXTS: usize = 3;

/// Names one wording of a text. A control that holds it is refused once the text has a newer wording.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(TextId, u32)", into = "(TextId, u32)")]
pub struct TextVersion {
    pub text: TextId,
    pub version: u32,
}

impl TextVersion {
    pub fn of(wording: &Wording) -> Self {
        Self { text: wording.text, version: wording.version }
    }
}

/// A control holds a version as a pair, since an id has room for only 100 characters.
impl From<(TextId, u32)> for TextVersion {
    fn from((text, version): (TextId, u32)) -> Self {
        Self { text, version }
    }
}

impl From<TextVersion> for (TextId, u32) {
    fn from(TextVersion { text, version }: TextVersion) -> Self {
        (text, version)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WordsAction {
    /// Opens the form that corrects this wording.
    Amend(TextVersion),
    /// The new words are the draft of that interaction.
    AmendWith(TextVersion, InteractionId),
    TakeBack(TextVersion),
}

/// The answers to [`ask_to_share`]. The router handles them, since they repeat or drop another request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ShareAction {
    /// Repeats the request that this draft holds, and lets its words go to the control's table.
    Share(InteractionId),
    KeepHere(InteractionId),
}

impl Action for ShareAction {
    const SCOPE: char = WordsAction::SCOPE;
}

impl Action for WordsAction {
    const SCOPE: char = 'w';
}

impl WordsAction {
    pub fn button(&self, label: impl Into<Spans>, table: TableId) -> Button {
        Button::new(label, Route::new(table, None, self))
    }
}

/// Asks before words leave the place where they were typed.
pub fn ask_to_share(table: TableId, home: ChannelId, words: &[String], draft: InteractionId) -> Post {
    let post = Post::text(match words {
        [] => say!("share-picture", channel = home),
        _ => say!("share-words", channel = home),
    });
    let quoted = words.iter().take(QUOTED_TEXTS).map(|words| Panel::new("", quote(words).prose_excerpt(QUOTED)));
    let post = quoted.fold(post, Post::panel);
    let post = match words.len().saturating_sub(QUOTED_TEXTS) {
        0 => post,
        more => post.line(say!("share-more-texts", texts = more).small()),
    };
    post.buttons([
        Button::new(say!("share-agree-button"), Route::new(table, None, &ShareAction::Share(draft))).primary(),
        Button::new(say!("share-decline-button"), Route::new(table, None, &ShareAction::KeepHere(draft))),
    ])
}

/// A text that an amendment may have been meant for.
pub struct Candidate<'a> {
    pub table: TableId,
    pub noun: &'static str,
    pub wording: &'a Wording,
}

/// Asks which text some new words are to replace.
pub fn ask_which(candidates: &[Candidate], new_words: &str, draft: InteractionId) -> Post {
    let mut post = Post::text(say!("correction-which", words = quote(new_words).start(100)));
    let mut buttons = Vec::new();
    for (&Candidate { table, noun, wording }, number) in candidates.iter().zip(1_usize..) {
        let label = say!("correction-candidate", number = number, noun = noun);
        post = post.panel(Panel::new(&label, quote(&wording.body).of(table, wording.text).prose_excerpt(QUOTED)));
        buttons.push(WordsAction::AmendWith(TextVersion::of(wording), draft).button(label, table));
    }
    post.buttons(buttons).buttons([cancel_button(TableId::default())])
}
