//! In the Beginning...

mod audit;
mod chronicle;
pub mod commands;
pub mod posts;
pub mod rules;

use self::rules::{Beginning, Move, Refusal};
use crate::engine::{Game, TokenRules};

impl Game for Beginning {
    const NAME: &'static str = "beginning";
    const TOKENS: Option<TokenRules<Self>> = Some(TokenRules {
        give_to: |to| Move::Give { to },
        is_worth_telling: |refusal| *refusal == Refusal::NoTokenLeft,
    });

    type Audit = audit::Auditor;
}
