//! What may be seen of a campaign.

use super::{Call, Campaign, Character, CharacterId, Contest, Flip, Named, Owner, Sheet};
use crate::{
    cards::Card,
    ids::{PromptId, Seat},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableView {
    pub gm: Option<Seat>,
    pub session: u32,
    /// Unix seconds; set only where no GM ends it.
    pub session_ends_at: Option<i64>,
    /// Every character but the NPCs, oldest first.
    pub party: Vec<Sheet>,
    pub npcs: Vec<Named>,
    /// By seat, the character that each player is playing.
    pub playing: Vec<Option<CharacterId>>,
    /// Each character's latest flip, unless it is secret.
    pub flips: Vec<Flip>,
    pub calls: Vec<Call>,
    pub contests: Vec<OpenContest>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenContest {
    pub contest: Contest,
    /// Who may yet turn it.
    pub contenders: Vec<CharacterId>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SeatView {
    pub playing: Option<CharacterId>,
    /// Inherited from a God phase, and not yet made into a character.
    pub pool: Vec<Card>,
    /// The pools of the seat's characters whose decks can still be chosen again.
    pub pools: Vec<(CharacterId, Vec<Card>)>,
    pub secret_flips: Vec<Flip>,
    /// Empty for all but the GM.
    pub npcs: Vec<Sheet>,
    /// The prompt of the GM's buttons, for the GM.
    pub screen: Option<PromptId>,
}

impl TableView {
    /// The name of every character, NPCs last.
    pub fn names(&self) -> impl Iterator<Item = Named> {
        self.party.iter().map(Sheet::named).chain(self.npcs.iter().copied())
    }
}

impl Campaign {
    pub(super) fn public_view(&self) -> TableView {
        let sheets = || self.characters.iter().map(|character| &character.sheet);
        let open = |contest: &Contest| OpenContest {
            contest: contest.clone(),
            contenders: self.contenders(contest).map(|flip| flip.who.id).collect(),
        };
        TableView {
            gm: self.gm(),
            session: self.session(),
            session_ends_at: self.session_ends_at(),
            party: sheets().filter(|sheet| sheet.owner != Owner::Npc).cloned().collect(),
            npcs: sheets().filter(|sheet| sheet.owner == Owner::Npc).map(Sheet::named).collect(),
            playing: self.players.iter().map(|player| player.playing).collect(),
            flips: self.characters.iter().filter_map(Character::flip).filter(|flip| !flip.secret).cloned().collect(),
            calls: self.calls.clone(),
            contests: self.contests.iter().map(open).collect(),
        }
    }

    pub(super) fn private_view(&self, seat: Seat) -> SeatView {
        let Some(player) = self.players.get(seat.index()) else { return SeatView::default() };
        let controlled = || self.characters.iter().filter(|character| self.controls(Some(seat), &character.sheet));
        let unfixed = controlled().filter(|character| !character.pool.is_empty());
        SeatView {
            playing: player.playing,
            screen: (self.gm() == Some(seat)).then_some(self.screen),
            pool: player.pool.clone(),
            pools: unfixed.map(|character| (character.sheet.id, character.pool.clone())).collect(),
            secret_flips: controlled().filter_map(Character::flip).filter(|flip| flip.secret).cloned().collect(),
            npcs: controlled().map(|each| &each.sheet).filter(|sheet| sheet.owner == Owner::Npc).cloned().collect(),
        }
    }
}
