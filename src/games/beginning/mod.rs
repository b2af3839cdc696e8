//! In the Beginning...

mod audit;
mod chronicle;
pub mod commands;
pub mod posts;
pub mod rules;

use self::rules::{Beginning, Move};
use crate::{
    engine::{Game, TokenRules},
    referee::Rules,
};

impl Game for Beginning {
    const NAME: &'static str = "beginning";
    const TOKENS: Option<TokenRules<Self>> = Some(TokenRules {
        give_to: |to| Move::Give { to },
        can_receive: |game, seat| game.table_view().can_be_applauded(seat),
        where_they_count: "It counts on a story that I have marked with a 🪙, or on another player's own message. \
            An Icon that has dissolved receives no tokens.",
    });

    type Audit = audit::Auditor;
}
