//! How an amendment and an undo show: in the posts that they are about, and to whoever asked for them.

use super::{
    Form, Input, Names, Panel, Post, Rewording, Route, Span, Spans, quote, say,
    words::{TextVersion, WordsAction},
};
use crate::{
    ids::{Seat, TableId},
    language::Language,
    referee::Wording,
};

pub const WORDS: &str = "text";

/// How much of a story stays on a post that is struck out.
const STRUCK_STORY: usize = 200;

impl Post {
    /// Puts the new words wherever the post quotes the old ones.
    pub fn reworded(mut self, rewording: &Rewording) -> Self {
        self.edit_spans(|span| {
            if let Span::Quote(quote) = span {
                quote.reword(rewording);
            }
        });
        self
    }

    /// What is left of a post whose move was taken back.
    pub fn struck_out(self) -> Self {
        let mut post = self.spent();
        post.edit_spans(|span| {
            if let Span::Quote(quote) = span {
                quote.abridge(STRUCK_STORY);
            }
        });
        let blocks = [post.text].into_iter().chain(post.panels.into_iter().flat_map(|panel| [panel.title, panel.body]));
        Self::text(Spans::lines(blocks.flat_map(Spans::into_bare_lines).map(|line| line.struck().small())))
    }
}

pub fn form(table: TableId, noun: &'static str, wording: &Wording) -> Form {
    let input = Input::new(WORDS, say!("correction-form-words"), wording.kind).filled(&wording.body);
    let route = Route::new(table, None, &WordsAction::Amend(TextVersion::of(wording)));
    Form::new(say!("correction-form-title", noun = noun), route, [input])
}

/// Names what was corrected, in case it was not what was meant.
pub fn amended(table: TableId, noun: &'static str, old: &Wording) -> Post {
    let new = TextVersion { text: old.text, version: old.version + 1 };
    Post::text(say!("correction-made", noun = noun))
        .panel(Panel::new(say!("correction-old-words"), quote(&old.body).of(table, old.text).prose()))
        .buttons([WordsAction::TakeBack(new).button(say!("correction-take-back-button"), table)])
}

/// Announces a correction of words that no post of the bot's shows, or the GM's change to another author's words.
pub fn announcement(by: Seat, author: Option<Spans>, noun: &'static str, shown: Option<Panel>, names: &Names) -> Post {
    let player = names.name(by);
    let post = Post::text(match author {
        Some(author) => say!("correction-of-others-text", player = player, author = author, noun = noun),
        None => say!("correction-of-own-text", player = player, noun = noun),
    });
    shown.into_iter().fold(post, Post::panel)
}

/// `gist` says what the move was.
pub fn undone(by: Option<Seat>, mover: Option<Seat>, gist: Option<Spans>, names: &Names) -> Post {
    let notice = match (by, mover) {
        (Some(by), Some(mover)) if by == mover => say!("correction-undid-own-move", player = names.name(by)),
        (Some(by), Some(mover)) => {
            say!("correction-undid-others-move", player = names.name(by), mover = names.name(mover))
        }
        (_, Some(mover)) => say!("correction-movers-move-undone", mover = names.name(mover)),
        (_, None) => say!("correction-move-undone"),
    };
    Post::text(Spans::lines([notice, first_line(gist.into(), names.language).quotation()]))
}

/// A message may have several lines, which show only once it has a language.
fn first_line(mut spans: Spans, language: Language) -> Spans {
    spans.translate(language);
    Spans(spans.0.into_iter().take_while(|span| *span != Span::Break).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::posts::{CommandIds, common::PageAction};

    #[test]
    fn a_struck_post_keeps_a_spoiler_covered_and_no_control() {
        let post = Post::text("Ann answered.").line(Spans::from("A note").small());
        let post = post.panel(Panel::story("Q1", quote("He is ||her father||.")));
        let struck = post.buttons([PageAction::Hand.button("My hand", TableId(1))]).struck_out();
        let [part] = &struck.parts(&CommandIds::default())[..] else { panic!("{struck:?}") };
        assert_eq!(part.text, "-# ~~Ann answered.~~\n-# ~~A note~~\n-# ~~Q1~~\n-# ~~He is (spoiler).~~");
        assert!(part.embeds.is_empty() && part.rows.is_empty());
    }
}
