//! Of Gods and Mortals: the mortal phase.

mod audit;
mod chronicle;
pub mod commands;
pub mod posts;
pub mod rules;

use self::{
    posts::{View, files},
    rules::{Campaign, Move},
};
use super::gods::rules::Gods;
use crate::{
    engine::{Abilities, Game, Narration, Role, Sequel, Slot},
    ids::Seat,
    language::{Key, key},
    posts::File,
    referee::{
        Portable, Rules, TextKind, TextUse,
        lore::{KeepsLore, Settled},
    },
};

impl KeepsLore for Campaign {
    fn has_secrets(&self) -> bool {
        self.has_npcs_or_secret_flips()
    }

    fn keeper(&self) -> Option<Seat> {
        self.gm_seat()
    }

    fn settled(&self) -> Vec<Settled> {
        self.answers().iter().map(|answer| answer.settled()).collect()
    }

    fn shelve(&mut self) {
        self.shelve_answers();
    }

    fn unshelve(&mut self, facts: &[&str]) {
        self.unshelve_answers(facts);
    }
}

impl Narration for Campaign {
    fn narrate(story: Option<String>) -> Result<Move, Key> {
        let story = story.ok_or(key!("mortals-narration-needs-story"))?;
        Ok(Move::Narrate { story })
    }
}

impl Game for Campaign {
    const NAME: &'static str = "mortals";
    const FAMILY: &'static str = Gods::FAMILY;
    const SLOT: Slot = Slot::Campaign;
    const ABILITIES: Abilities<Self> =
        Abilities::NONE.replies().story().narration().lore().scenes().roster().bulk().sequel();

    type Audit = audit::Auditor;

    fn opening_move(name: &str, _: bool) -> Move {
        Move::Found { name: name.into() }
    }

    /// A campaign's posts are edited in place, and a notice of each correction would only crowd them.
    fn role_of(kind: TextKind, used_as: Option<TextUse>) -> Option<Role> {
        let role = match (kind, used_as) {
            (TextKind::Question, _) => Role { is_lore: true, ..Role::new("question") },
            (TextKind::Story, _) => Role { is_default: true, ..Role::new("story") },
            (TextKind::Note, Some(TextUse::CardNote)) => Role { is_default: true, ..Role::new("card-note") },
            (TextKind::Note, _) => Role::new("note"),
            (TextKind::Name, Some(TextUse::Title)) => Role::new("title"),
            // `/character rename` changes a name.
            _ => return None,
        };
        Some(Role { is_quiet: true, ..role })
    }

    fn belongings(view: &View) -> Vec<File> {
        files::export(view.sheets(), &[files::SheetFormat::Json], view).files
    }
}

impl Sequel for Campaign {
    type Prequel = Gods;

    fn opening_moves(world: &Gods, title: &str) -> Vec<(Seat, Move)> {
        let inherit = |seat| (seat, Move::Inherit { pool: world.seat_view(seat).pool });
        if let Some(seat) = world.lone_person() {
            return vec![inherit(seat), (seat, Move::NameAfterWorld { name: title.into() })];
        }
        let gm = world.table_view().gm;
        let players = (0..).map(Seat).take(world.seat_count()).filter(|&seat| seat != gm);

        [(gm, Move::Found { name: title.into() })].into_iter().chain(players.map(inherit)).collect()
    }
}
