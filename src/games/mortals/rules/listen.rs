//! A player's own message as the tale of their extra card. Any other is a passage of the [story](super::story).

use super::{Campaign, Move, Who};
use crate::{
    ids::{Seat, TextId},
    referee::{Listen, Use, Wait, Words},
};

impl Listen<Move> for Campaign {
    fn answer_with(&self, wait: Wait, words: Words) -> Option<Use<Move>> {
        if let Some(council) = self.council.as_ref().filter(|council| council.is_open(wait.prompt)) {
            return Some(council.replies().answer_with(wait, words)?.map(Move::Council));
        }
        let text = words.text;
        let flip = self.flips().find(|flip| flip.prompt == wait.prompt)?;
        Some(Use::Play(Move::Extra { who: Who::Id(flip.who.id), story: Some(text) }))
    }

    fn unasked_story(&self, _seat: Seat, _story: &str, last: Option<TextId>) -> Option<Use<Move>> {
        self.flips().filter_map(|flip| flip.extra?.story).find(|&tale| Some(tale) == last).map(Use::Extend)
    }

    fn has_anothers_draft(&self, wait: Wait) -> bool {
        self.council.as_ref().is_some_and(|council| council.replies().has_anothers_draft(wait))
    }

    fn is_secret(&self, story: TextId) -> bool {
        self.flips().any(|flip| flip.secret && flip.extra.is_some_and(|extra| extra.story == Some(story)))
    }
}
