//! Looking things up in a campaign as its reader sees it.

use itertools::Itertools;

use super::Act;
use crate::{
    cards::Card,
    games::mortals::rules::{Campaign, CharacterId, Face, Flip, Named, Owner, Refusal, Sheet, Who, find},
    ids::{PromptId, Seat},
    posts::{Button, Choice, Menu, Spans, Until, say},
};

pub type View<'a> = crate::posts::View<'a, Campaign>;

impl<'a> View<'a> {
    /// What goes to a channel is drawn from this, even when it answers someone who knows more.
    pub fn public(&self) -> Self {
        View { table: self.table, mine: None, names: self.names }
    }

    pub fn reader(&self) -> Option<Seat> {
        self.mine.map(|(seat, _)| seat)
    }

    /// An assistant counts as a GM.
    pub fn is_gm(&self) -> bool {
        self.reader().is_some_and(|seat| self.table.staff.contains(&seat))
    }

    /// Every sheet that the reader may see.
    pub fn sheets(&self) -> impl Iterator<Item = &'a Sheet> + use<'a> {
        self.table.party.iter().chain(self.mine.into_iter().flat_map(|(_, mine)| &mine.npcs))
    }

    /// Every character that the reader knows of, NPCs last.
    pub fn characters(&self) -> impl Iterator<Item = Named> + use<'a> {
        self.sheets().map(Sheet::named).chain(self.table.npcs.iter().copied()).unique_by(|who| who.id)
    }

    /// The sheets, without those of the foes that will go with their scenes.
    pub fn lasting_sheets(&self) -> impl Iterator<Item = &'a Sheet> + use<'a> {
        let trackers = self.mine.map_or(&[][..], |(_, mine)| &mine.trackers);
        let is_passing =
            move |id| trackers.iter().any(|(_, tracker)| tracker.foe(id).is_some_and(|foe| foe.is_passing));
        self.sheets().filter(move |sheet| !is_passing(sheet.id))
    }

    pub fn is_npc(&self, id: CharacterId) -> bool {
        self.table.party.iter().all(|sheet| sheet.id != id)
    }

    /// Whether this is an NPC that has not appeared in the open, which only the GM can tell.
    pub fn is_unshown(&self, id: CharacterId) -> bool {
        self.mine.is_some_and(|(_, mine)| mine.unshown.iter().any(|(of, _)| *of == id))
    }

    /// Finds a character that the reader knows of, whether or not they may see its sheet.
    pub fn identify(&self, who: &Who) -> Result<Named, Refusal> {
        match who {
            Who::Mine => self.playing().map(Sheet::named).ok_or(Refusal::NoCharacter),
            Who::Id(id) => self.characters().find(|each| each.id == *id).ok_or(Refusal::Retired),
            Who::Named(typed) => find(typed, self.characters().map(|each| (each, self.names.raw(each.name)))),
        }
    }

    pub fn sheet(&self, id: CharacterId) -> Option<&'a Sheet> {
        self.sheets().find(|sheet| sheet.id == id)
    }

    pub fn playing(&self) -> Option<&'a Sheet> {
        self.sheet(self.mine?.1.playing?)
    }

    pub fn find(&self, who: &Who) -> Result<&'a Sheet, Refusal> {
        let found = self.identify(who)?;
        self.sheet(found.id).ok_or_else(|| Refusal::Hidden(self.names.raw(found.name).into()))
    }

    /// Finds a character, and refuses unless the reader may move for it.
    pub fn controlled(&self, who: &Who) -> Result<&'a Sheet, Refusal> {
        let sheet = self.find(who)?;
        if self.controls(sheet) { Ok(sheet) } else { Err(Refusal::NotYours(self.names.raw(sheet.name).into())) }
    }

    pub fn controls(&self, sheet: &Sheet) -> bool {
        self.is_gm() || self.owns(sheet)
    }

    pub fn owns(&self, sheet: &Sheet) -> bool {
        self.reader().is_some_and(|seat| sheet.owner == Owner::Player(seat))
    }

    /// Whether the character is the reader's to play, and not merely to stand in for.
    pub fn plays(&self, sheet: &Sheet) -> bool {
        self.owns(sheet) || (self.is_gm() && !matches!(sheet.owner, Owner::Player(_)))
    }

    pub fn face(&self, id: CharacterId) -> Face {
        let unshown = self.mine.into_iter().flat_map(|(_, mine)| &mine.unshown);
        self.table.faces.iter().chain(unshown).find(|(of, _)| *of == id).map(|(_, face)| *face).unwrap_or_default()
    }

    /// Whom a character can challenge. That an NPC is out of the game is on its sheet, and known only of a foe.
    pub fn rivals(&self, of: Option<CharacterId>) -> impl Iterator<Item = Named> {
        let players = self.table.party.iter().filter(|sheet| !sheet.out).map(Sheet::named);
        let has_fallen =
            |id| self.table.scenes.iter().any(|scene| scene.tracker.foe(id).is_some_and(|foe| foe.has_fallen));
        let npcs = self.characters().filter(move |who| self.is_npc(who.id) && !has_fallen(who.id));
        npcs.chain(players).filter(move |rival| Some(rival.id) != of)
    }

    /// What the reader can still choose this character's deck from.
    pub fn pool(&self, id: CharacterId) -> Option<&'a [Card]> {
        self.mine?.1.pools.iter().find(|(of, _)| *of == id).map(|(_, pool)| &pool[..])
    }

    pub fn pool_of(&self, sheet: &Sheet) -> Result<&'a [Card], Refusal> {
        self.pool(sheet.id).ok_or_else(|| Refusal::DeckFixed(self.names.raw(sheet.name).into()))
    }

    pub fn latest_flip(&self, id: CharacterId) -> Option<&'a Flip> {
        let secret = self.mine.into_iter().flat_map(|(_, mine)| &mine.secret_flips);
        self.table.flips.iter().chain(secret).find(|flip| flip.who.id == id)
    }

    /// Who moves for a character.
    pub(super) fn player_of(&self, id: CharacterId) -> Option<Seat> {
        match self.sheet(id).map(|sheet| sheet.owner) {
            Some(Owner::Player(seat)) => Some(seat),
            _ => self.table.gm,
        }
    }

    /// Lasts until this seat has answered. If nobody sits there, the table does not wait, and the ask lasts until the
    /// prompt closes.
    pub(super) fn until(&self, prompt: PromptId, seat: Option<Seat>) -> Until {
        match seat.filter(|&seat| self.names.user(seat).is_some()) {
            Some(seat) => Until::answered(prompt, [seat]),
            None => Until::Closed(prompt),
        }
    }

    /// The mention of whoever moves for a character, or else the character's name.
    pub(super) fn address(&self, who: Named) -> Spans {
        self.player_of(who.id).map_or_else(|| self.bold(who), |seat| self.names.mention(seat))
    }

    /// Whose character this is.
    pub fn owner(&self, sheet: &Sheet) -> Spans {
        match sheet.owner {
            Owner::Player(seat) => self.names.name(seat),
            Owner::Npc => say!("mortals-owner-npc"),
            Owner::Unclaimed => say!("mortals-owner-unclaimed"),
        }
    }

    pub(super) fn bold(&self, who: Named) -> Spans {
        self.names.text(who.name).bold()
    }

    /// A button that works for as long as the thing that it acts on is unchanged.
    pub(super) fn button(&self, label: impl Into<Spans>, action: impl Into<Act>) -> Button {
        self.stamped_button(label, None, &action.into())
    }

    /// A button of the GM's that works once.
    pub(super) fn gm_button(&self, label: impl Into<Spans>, action: impl Into<Act>) -> Button {
        self.stamped_button(label, self.mine.and_then(|(_, mine)| mine.screen), &action.into())
    }

    pub(super) fn menu(
        &self,
        hint: impl Into<Spans>,
        action: impl Into<Act>,
        choices: impl IntoIterator<Item = Choice>,
    ) -> Menu {
        Menu::new(hint, self.stamped_route(None, &action.into()), choices)
    }
}
