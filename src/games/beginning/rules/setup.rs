//! Making the Icons: pages that pass left, then sheets that everyone confirms.

use serde::{Deserialize, Serialize};

use super::{
    Beginning, Board, CATEGORIES, Event, Icon, Phase, Refusal, SEATS, Setup, Sheet, Task, Turn, seats::left_of,
};
use crate::{
    cards::Card,
    ids::{PictureId, Seat, TextId},
    referee::{Picture, TextKind, used_as},
    typed::bare,
};

pub const PAGE_ENTRIES: usize = 6;
pub const STARTING_TRAITS: usize = 6;

/// Words, a picture, or both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PageEntry {
    #[serde(serialize_with = "used_as::entry")]
    pub text: Option<TextId>,
    pub picture: Option<PictureId>,
}

impl Board {
    pub fn is_quick(&self) -> bool {
        self.setup == Some(Setup::Quick)
    }

    pub(super) fn setup_task(&self, seat: Seat) -> Option<Task> {
        let player = &self.players[seat];
        if let Some(page) = self.page_before(seat) {
            Some(Task::Entry { page })
        } else if player.icon.name.is_none() {
            (player.page.len() == PAGE_ENTRIES).then_some(Task::Sheet)
        } else {
            (!player.confirmed && self.players.values().all(|each| each.icon.name.is_some())).then_some(Task::Confirm)
        }
    }

    /// Whose page is at the head of this seat's queue. Pages arrive in order of length.
    fn page_before(&self, seat: Seat) -> Option<Seat> {
        let length = |page: Seat| self.players[page].page.len();
        let queue =
            SEATS.into_iter().filter(|&page| length(page) < PAGE_ENTRIES && left_of(page, length(page)) == seat);
        queue.min_by_key(|&page| length(page))
    }

    pub fn may_write_sheet(&self, seat: Seat) -> bool {
        self.phase == Phase::Setup && (self.at(seat).icon.name.is_some() || self.task(seat) == Some(Task::Sheet))
    }
}

impl Beginning {
    pub(super) fn open_pages(&mut self, turn: &mut Turn) {
        for player in self.board.players.values_mut() {
            (player.prompt, player.gift_prompt) = (turn.new_prompt(), turn.new_prompt());
        }
        // Each deck is shuffled by its first draw.
        self.piles.values_mut().for_each(|piles| piles.discards = Card::all().collect());
        self.enter(Phase::Setup, turn);
        turn.announce(Event::PagesOpened);
        if self.board.is_quick() {
            self.deal_pages(turn);
        }
    }

    pub(super) fn inspire(
        &mut self,
        seat: Seat,
        text: Option<&str>,
        picture: Option<Picture>,
        turn: &mut Turn,
    ) -> Result<(), Refusal> {
        let Some(Task::Entry { page }) = self.board.task(seat) else { return Err(Refusal::NotNow) };
        let text = turn.write_optional(TextKind::Entry, text)?;
        if text.is_none() && picture.is_none() {
            return Err(Refusal::EmptyEntry);
        }
        let entry = PageEntry { text, picture: picture.map(|picture| turn.keep_picture(picture)) };
        self.board.players[page].page.push(entry);
        self.board.players[seat].prompt = turn.new_prompt();
        turn.announce(Event::Inspired { seat, page, entry });
        Ok(())
    }

    pub(super) fn write_sheet(&mut self, seat: Seat, sheet: &Sheet, turn: &mut Turn) -> Result<(), Refusal> {
        if !self.board.may_write_sheet(seat) {
            return Err(Refusal::NotNow);
        }
        if let Some(suit) = CATEGORIES.into_iter().find(|&suit| sheet.traits.iter().all(|each| each.0 != suit)) {
            return Err(Refusal::EmptyCategory(suit));
        }
        if sheet.traits.len() != STARTING_TRAITS {
            return Err(Refusal::NotSixTraits(sheet.traits.len()));
        }
        let rivals = SEATS.into_iter().filter(|&other| other != seat);
        let wanted = bare(&TextKind::Name.tidy(&sheet.name)?);
        if rivals.filter_map(|other| self.board.players[other].icon.name).any(|name| bare(turn.read(name)) == wanted) {
            return Err(Refusal::NameTaken);
        }
        let name = turn.write(TextKind::Name, &sheet.name)?;
        let mut icon = Icon::named(name);
        for (suit, text) in &sheet.traits {
            icon.gain(*suit, turn.write(TextKind::Trait, text)?);
        }
        turn.announce(Event::SheetWritten { seat, name, traits: icon.traits.clone() });
        self.board.players[seat].icon = icon;
        self.board.players.values_mut().for_each(|player| player.confirmed = false);
        if self.board.is_quick() && self.board.players.values().all(|player| player.icon.name.is_some()) {
            self.flip(turn);
        } else {
            self.enter(Phase::Setup, turn);
        }
        Ok(())
    }

    pub(super) fn confirm(&mut self, seat: Seat, turn: &mut Turn) -> Result<(), Refusal> {
        self.board.require(seat, Task::Confirm)?;
        self.board.players[seat].confirmed = true;
        turn.announce(Event::Confirmed { seat });
        if self.board.players.values().all(|player| player.confirmed) {
            self.flip(turn);
        }
        Ok(())
    }
}
