//! Of Gods and Mortals: the God phase.

mod audit;
pub mod chronicle;
pub mod commands;
pub mod posts;
pub mod rules;

use self::rules::{Event, Gods};
use crate::engine::{Game, Provenance};

impl Game for Gods {
    const NAME: &'static str = "gods";
    const FAMILY: &'static str = "gods-and-mortals";

    type Audit = audit::Auditor;

    fn provenance(events: &[Event]) -> Provenance {
        match events {
            [Event::Opened { .. }, Event::Noted { .. }, ..] => Provenance::Quoted,
            [Event::Opened { .. } | Event::AgesSet { .. }, ..] => Provenance::Shared,
            _ => Provenance::Typed,
        }
    }
}
