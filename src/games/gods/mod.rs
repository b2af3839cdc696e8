//! Of Gods and Mortals: the God phase.

mod audit;
pub mod chronicle;
pub mod commands;
pub mod posts;
pub mod rules;

use self::rules::Gods;
use crate::engine::Game;

impl Game for Gods {
    const NAME: &'static str = "gods";
    const FAMILY: &'static str = "gods-and-mortals";

    type Audit = audit::Auditor;
}
