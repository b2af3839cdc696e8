//! **Play again**: its button, and the post with which the next game opens.

use super::{Button, Post, Spans, common::ManageAction, say};
use crate::ids::TableId;

pub fn button(table: TableId) -> Button {
    ManageAction::PlayAgain.button(say!("button-play-again"), table).for_good()
}

pub fn opening(host: Spans) -> Post {
    Post::text(say!("rematch-opened", host = host))
}
