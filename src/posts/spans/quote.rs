//! Players' words among spans. A quote knows which text it shows, so a correction or an erasure finds it by that.

use std::borrow::Cow;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Span, Spans};
use crate::{
    ids::{TableId, TextId},
    language::{Key, Language, key},
    posts::{SPOILER_COVER, cover_spoilers, gist, markers, shorten},
};

/// It holds its words as well as their id, since who may read a wording is judged once, when the post is composed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Quote {
    pub(super) words: String,
    /// `None` for words that are no text of a table, such as a refused option.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<Source>,
    #[serde(rename = "as")]
    pub(super) manner: Manner,
    /// The most characters that it shows.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    limit: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Source(pub TableId, pub TextId);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Manner {
    Exact,
    Prose,
    Story,
    /// A story on one line, without its markup or its spoilers.
    Gist,
    /// Prose on one line, without its spoilers.
    Unspoiled,
}

/// One wording of a text, and what is to stand in its place.
pub struct Rewording<'a> {
    pub source: Source,
    pub old: &'a str,
    pub new: &'a str,
}

/// Someone's words, before it is said how they are to show.
#[derive(Clone, Copy)]
pub struct Quotable<'a> {
    words: &'a str,
    source: Option<Source>,
    stand_in: Option<Key>,
}

/// Takes words that the bot did not write. A table's own texts come from [`Names::quote`](crate::posts::Names::quote).
pub fn quote(words: &str) -> Quotable<'_> {
    Quotable { words, source: None, stand_in: None }
}

impl Quotable<'_> {
    /// Says which text the words are.
    pub fn of(self, table: TableId, text: TextId) -> Self {
        Self { source: Some(Source(table, text)), ..self }
    }

    /// Shows this message instead, for a reader who may not read the words.
    pub fn withheld(self, stand_in: Key) -> Self {
        Self { stand_in: Some(stand_in), ..self }
    }

    /// Shows the words as they were typed, marks and all. This is for a name or a trait.
    pub fn exact(self) -> Spans {
        self.shown(Manner::Exact, None)
    }

    /// As [`Self::exact`], but a spoiler stays covered. This is for a question, a page's entry or a note.
    pub fn prose(self) -> Spans {
        self.shown(Manner::Prose, None)
    }

    /// Keeps the writer's own Markdown. Only [a story's panel](crate::posts::Panel::story) can contain that.
    pub fn story(self) -> Spans {
        self.shown(Manner::Story, None)
    }

    /// Shows prose with a word in place of each spoiler. This is for a title, which can cover nothing.
    pub fn unspoiled(self) -> Spans {
        self.shown(Manner::Unspoiled, None)
    }

    /// Shows the first `limit` characters. Like an excerpt, this is only for words that stand in full elsewhere.
    pub fn start(self, limit: usize) -> Spans {
        self.shown(Manner::Exact, Some(limit))
    }

    /// Shows the start of a story on one line, without its markup or its spoilers.
    pub fn excerpt(self, limit: usize) -> Spans {
        self.shown(Manner::Gist, Some(limit))
    }

    /// As [`Self::excerpt`], for prose.
    pub fn prose_excerpt(self, limit: usize) -> Spans {
        self.shown(Manner::Unspoiled, Some(limit))
    }

    fn shown(self, manner: Manner, limit: Option<usize>) -> Spans {
        if let Some(stand_in) = self.stand_in {
            return stand_in.into();
        }
        let mut quote = Quote { words: String::new(), source: self.source, manner, limit };
        quote.words = quote.cut_from(self.words);
        (!quote.words.is_empty()).then_some(Span::Quote(quote)).into()
    }
}

impl Quote {
    /// Takes the new words if it shows the old ones. A quote of another wording of that text stays as it is.
    pub fn reword(&mut self, Rewording { source, old, new }: &Rewording) {
        if self.source == Some(*source) && self.words == self.cut_from(old) {
            self.words = self.cut_from(new);
        }
    }

    /// Changes the words of a quote that has no source to be found by.
    pub fn rewrite(&mut self, rewrite: impl FnOnce(&str) -> String) {
        self.words = rewrite(&self.words);
    }

    /// Turns a story into an excerpt of itself.
    pub fn abridge(&mut self, limit: usize) {
        if self.manner == Manner::Story {
            (self.manner, self.limit) = (Manner::Gist, Some(limit));
            self.words = self.cut_from(&self.words);
        }
    }

    /// Its words, with each mark that the bot left in them put into the reader's language.
    pub(super) fn words_in(&self, language: Language) -> Cow<'_, str> {
        let words = markers::worded(&self.words, language);
        if matches!(self.manner, Manner::Gist | Manner::Unspoiled) { with_covers_in(words, language) } else { words }
    }

    /// A story on one line, without its markup or its spoilers.
    pub(super) fn gist_in(&self, language: Language) -> String {
        with_covers_in(gist(&markers::worded_story(&self.words, language)).into(), language).into()
    }

    fn cut_from(&self, whole: &str) -> String {
        let words = match self.manner {
            Manner::Exact | Manner::Prose | Manner::Story => Cow::Borrowed(whole),
            Manner::Gist => gist(whole).into(),
            Manner::Unspoiled => cover_spoilers(whole, SPOILER_COVER).split_whitespace().join(" ").into(),
        };
        self.limit.map_or_else(|| words.to_string(), |limit| shorten(&words, limit))
    }
}

fn with_covers_in(words: Cow<'_, str>, language: Language) -> Cow<'_, str> {
    if !words.contains(SPOILER_COVER) {
        return words;
    }
    words.replace(SPOILER_COVER, &key!("spoiler").in_language(language)).into()
}
