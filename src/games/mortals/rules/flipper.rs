//! Who makes a flip: a character, one that is dealt for it, or someone nameless.

use itertools::{Itertools, iproduct};
use serde::{Deserialize, Serialize};

use super::{
    Attempt, Campaign, CharacterId, Event, Flip, FlipStep, Named, Outcome, Owner, Play, Refusal, Sheet, Terms, Who,
    flip::Occasion,
};
use crate::{
    cards::{Card, Rank, Suit},
    ids::{PromptId, Seat, TextId},
    language::key,
    referee::{TextKind, TextSource},
};

/// No character has this id.
pub const NAMELESS: CharacterId = CharacterId(0);
/// How many of the nameless a button can flip for again.
const REMEMBERED: usize = 20;

/// A flip that waits for its maker to say whose it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PendingFlip {
    pub prompt: PromptId,
    terms: Terms,
    secret: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Proceed {
    /// Makes a character, and flips.
    Auto,
    /// Makes a character, whose deck is yet to be chosen.
    Build,
    Nameless,
}

/// Three of each suit, and no letter.
pub fn throwaway_deck() -> Vec<Card> {
    iproduct!([Rank::Nine, Rank::Six, Rank::Three], Suit::ALL).map(|(rank, suit)| Card::new(rank, suit)).collect()
}

impl Campaign {
    /// Someone without a character is dealt one, unless that would spend a pool or they run the game.
    pub(super) fn flip_for(
        &mut self,
        who: &Who,
        attempt: &Attempt,
        secret: bool,
        newcomer: &str,
        turn: &mut Play,
    ) -> Outcome {
        match self.controlled(who, turn) {
            Err(Refusal::NoCharacter) => {}
            found => return self.flip(found?, attempt, secret, turn),
        }
        let seat = self.seat(turn)?;
        if self.player_mut(seat)?.pool.is_empty() && !self.is_staff(Some(seat)) {
            let id = self.deal_character(seat, newcomer, turn)?;
            return self.flip(id, attempt, secret, turn);
        }
        let intent = PendingFlip { prompt: turn.new_prompt(), terms: Terms::new(attempt, None, turn)?, secret };
        self.player_mut(seat)?.intent = Some(intent);
        turn.whisper([seat], Event::Hesitated { prompt: intent.prompt });
        Ok(())
    }

    pub(super) fn proceed(&mut self, how: Proceed, newcomer: &str, turn: &mut Play) -> Outcome {
        let seat = self.seat(turn)?;
        let PendingFlip { prompt, terms, secret } = self.player_mut(seat)?.intent.take().ok_or(Refusal::NoCall)?;
        match how {
            Proceed::Nameless => {
                let name = key!("mortals-option-nameless").in_language(turn.language);
                let name = turn.writing_from(TextSource::Automa, |turn| turn.write(TextKind::Name, &name))?;
                self.draw_nameless(name, terms, secret, turn)
            }
            Proceed::Build => {
                self.deal_character(seat, newcomer, turn)?;
                turn.whisper([seat], Event::Hesitated { prompt });
                Ok(())
            }
            Proceed::Auto => {
                let id = self.deal_character(seat, newcomer, turn)?;
                self.draw(id, terms, Occasion::free(secret), turn).map(drop)
            }
        }
    }

    /// Deals a character under the player's own name, with a number if that name is taken.
    pub(super) fn deal_character(&mut self, seat: Seat, name: &str, turn: &mut Play) -> Result<CharacterId, Refusal> {
        let name = self.free_name(name, turn)?;
        turn.writing_from(TextSource::Nickname, |turn| self.create(&name, Owner::Player(seat), None, turn))
    }

    pub(super) fn flip_as(&mut self, name: &str, attempt: &Attempt, secret: bool, turn: &mut Play) -> Outcome {
        self.draw_nameless(turn.write(TextKind::Name, name)?, Terms::new(attempt, None, turn)?, secret, turn)
    }

    pub(super) fn flip_as_again(&mut self, name: TextId, attempt: &Attempt, secret: bool, turn: &mut Play) -> Outcome {
        if !self.nameless.contains(&name) || turn.actor.seat.is_none() {
            return Err(Refusal::NamelessGone);
        }
        self.draw_nameless(name, Terms::new(attempt, None, turn)?, secret, turn)
    }

    fn draw_nameless(&mut self, name: TextId, terms: Terms, secret: bool, turn: &mut Play) -> Outcome {
        let by = self.seat(turn)?;
        self.last_flip_at = Some(turn.now);
        self.nameless =
            self.nameless.iter().copied().filter(|&other| other != name).chain([name]).tail(REMEMBERED).collect();
        let sheet = Sheet::new(Named { id: NAMELESS, name }, Owner::Unclaimed, &throwaway_deck());
        let (flip, _) = Flip::draw(&sheet, terms, Occasion::free(secret), turn);
        let event = Event::Flipped { by, step: FlipStep::Drawn, flip };
        if secret {
            turn.whisper([by].into_iter().chain(self.staff()).unique(), event);
        } else {
            turn.announce_in(turn.scene, event);
        }
        Ok(())
    }

    /// Finds a character that the actor may move for. Without a name, it is whoever they last flipped for, while that
    /// flip is open.
    pub(super) fn last_flipper(&self, who: &Who, turn: &Play) -> Result<CharacterId, Refusal> {
        if *who != Who::Mine {
            return self.controlled(who, turn);
        }
        let player = turn.actor.seat.and_then(|seat| self.players.get(seat.index()));
        let last = player.and_then(|player| player.flipped).map(|(id, _)| id);
        let last = last.filter(|&id| self.character(id).is_ok_and(|character| character.latest.is_some()));
        self.controlled(&last.map_or(Who::Mine, Who::Id), turn)
    }

    /// Whether the character is the seat's to play, and not merely to stand in for.
    pub(super) fn plays(&self, seat: Option<Seat>, sheet: &Sheet) -> bool {
        match sheet.owner {
            Owner::Player(owner) => seat == Some(owner),
            Owner::Npc | Owner::Unclaimed => self.is_staff(seat),
        }
    }
}
