//! Flips, rerolls and the extra card.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{
    Attempt, Call, Campaign, Character, CharacterId, Event, FEWEST_CARDS, FlipStep, MAX_CARDS, Named, Outcome, Owner,
    Play, Refusal, RerollSource, STANDARD_CARDS, Sheet, Who, Worth, deck, scenes::is_closed,
};
use crate::{
    cards::{Card, Deck, Suit},
    ids::{PromptId, Seat, TextId},
    referee::{HasScenes, TextKind, used_as},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Flip {
    /// A reroll gets a new one, so that two presses of its button spend one point.
    pub prompt: PromptId,
    pub who: Named,
    pub suit: Suit,
    pub cards: Vec<Card>,
    #[serde(default, skip_serializing_if = "Option::is_none", serialize_with = "used_as::note")]
    pub purpose: Option<TextId>,
    pub secret: bool,
    /// The first draw, after a reroll.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first: Option<Vec<Card>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub extra: Option<Extra>,
    /// The challenge that this flip made or met.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub contest: Option<PromptId>,
    /// The call on several characters that the flip answers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<PromptId>,
    /// The flip was made in a closed scene, so its shuffle is never published.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub closed: bool,
}

/// What a flip is part of.
#[derive(Clone, Copy, Default)]
pub(super) struct Occasion {
    pub secret: bool,
    pub contest: Option<PromptId>,
    pub group: Option<PromptId>,
}

impl Occasion {
    pub fn free(secret: bool) -> Self {
        Self { secret, ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Extra {
    pub card: Card,
    #[serde(serialize_with = "used_as::story")]
    pub story: Option<TextId>,
    /// The GM's verdict, which is `None` until the card is judged.
    pub allowed: Option<bool>,
}

impl Flip {
    /// Draws a flip, and returns it with the rest of its shuffle.
    pub(super) fn draw(sheet: &Sheet, terms: Terms, occasion: Occasion, turn: &mut Play) -> (Self, Deck) {
        let (Terms { suit, cards, purpose }, Occasion { secret, contest, group }) = (terms, occasion);
        let closed = is_closed(turn.scene);
        let (cards, rest) = deal(sheet, cards.into(), secret || closed, turn);
        let prompt = turn.new_prompt();
        let who = sheet.named();
        (Self { prompt, who, suit, cards, purpose, secret, first: None, extra: None, contest, group, closed }, rest)
    }

    /// The cards that are scored: the draw, and the extra card once it is allowed.
    pub fn scored(&self) -> Vec<Card> {
        let extra = self.extra.filter(|extra| extra.allowed == Some(true));
        self.cards.iter().copied().chain(extra.map(|extra| extra.card)).collect()
    }

    pub fn worth(&self) -> Worth {
        Worth::of(&self.scored(), self.suit)
    }

    /// What the flip would be worth if its unjudged extra card were allowed, where that makes a difference.
    pub fn at_stake(&self) -> Option<Worth> {
        let extra = self.extra.filter(|extra| extra.allowed.is_none())?;
        let (now, then) = (self.worth(), Worth::of(&[&self.cards[..], &[extra.card]].concat(), self.suit));
        (then.score > now.score || (self.contest.is_some() && then > now)).then_some(then)
    }

    pub fn offers_extra(&self) -> bool {
        self.extra.is_none() && deck::letters(&self.cards) > 0
    }
}

/// A character's latest flip, and the rest of its shuffle for the extra card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Latest {
    pub flip: Flip,
    pub rest: Deck,
}

/// An attempt that has been checked, and its purpose written down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub suit: Suit,
    pub cards: u8,
    #[serde(serialize_with = "used_as::note")]
    pub purpose: Option<TextId>,
}

impl Terms {
    /// Whatever the attempt leaves out comes from what was `called` for.
    pub(super) fn new(attempt: &Attempt, called: Option<Self>, turn: &mut Play) -> Result<Self, Refusal> {
        let cards = attempt.cards.or(called.map(|terms| terms.cards)).unwrap_or(STANDARD_CARDS);
        if !(FEWEST_CARDS..=MAX_CARDS).contains(&cards) {
            return Err(Refusal::CardCount(cards));
        }
        let purpose = turn.write_optional(TextKind::Note, attempt.purpose.as_deref())?;
        Ok(Self { suit: attempt.suit, cards, purpose: purpose.or(called.and_then(|terms| terms.purpose)) })
    }
}

impl Campaign {
    pub(super) fn flip(&mut self, id: CharacterId, attempt: &Attempt, secret: bool, turn: &mut Play) -> Outcome {
        self.follow_foe(id, turn);
        // An open call must be answered where those who made it can see.
        let is_met = |call: &&Call| {
            call.to.id == id && call.secret == secret && (secret || self.scene_of(call.prompt) == turn.scene)
        };
        let calls = || self.calls.iter().filter(is_met);
        let call = calls().find(|call| call.terms.suit == attempt.suit);
        // Nobody should give a secret call away by forgetting the option.
        let is_whispered = |call: &&Call| call.to.id == id && call.secret && call.terms.suit == attempt.suit;
        let call = call.or_else(|| self.calls.iter().find(is_whispered));
        match call.or_else(|| calls().find(|call| call.challenge.is_some())) {
            Some(call) => self.answer(call.prompt, attempt, turn),
            None => self.draw(id, Terms::new(attempt, None, turn)?, Occasion::free(secret), turn).map(drop),
        }
    }

    /// The new flip keeps the purpose of the latest flip, if the two are alike and in the same scene.
    pub(super) fn repeat(&mut self, who: &Who, attempt: &Attempt, secret: bool, turn: &mut Play) -> Outcome {
        let id = self.controlled(who, turn)?;
        let terms = Terms::new(attempt, None, turn)?;
        let is_alike = |flip: &&Flip| {
            (flip.suit, flip.cards.len(), flip.secret) == (terms.suit, terms.cards.into(), secret)
                && self.scene_of(flip.prompt) == turn.scene
        };
        let purpose = self.character(id)?.flip().filter(is_alike).and_then(|flip| flip.purpose);
        self.end_quiet_session(turn);
        self.draw(id, Terms { purpose, ..terms }, Occasion::free(secret), turn).map(drop)
    }

    pub(super) fn draw(
        &mut self,
        id: CharacterId,
        terms: Terms,
        occasion: Occasion,
        turn: &mut Play,
    ) -> Result<Flip, Refusal> {
        self.last_flip_at = Some(turn.now);
        if !occasion.secret {
            self.appear(id, turn)?;
            self.note_act(id, turn)?;
        }
        let character = self.character_mut(id)?;
        character.check_in_game(turn)?;
        let (flip, rest) = Flip::draw(&character.sheet, terms, occasion, turn);
        character.pool.clear();
        character.latest = Some(Latest { flip, rest });
        if let Some(seat) = turn.actor.seat {
            self.player_mut(seat)?.flipped = Some((id, turn.occasion));
        }
        self.report(id, FlipStep::Drawn, turn)
    }

    /// The character whose flip the mover means. The move goes to that flip's scene.
    fn follow_flip(&self, who: &Who, turn: &mut Play) -> Result<CharacterId, Refusal> {
        let id = self.last_flipper(who, turn)?;
        turn.scene = self.character(id)?.flip().and_then(|flip| self.scene_of(flip.prompt));
        Ok(id)
    }

    pub(super) fn reroll(&mut self, who: &Who, using: Option<RerollSource>, turn: &mut Play) -> Outcome {
        let id = self.follow_flip(who, turn)?;
        self.last_flip_at = Some(turn.now);
        let character = self.character_mut(id)?;
        let old = character.open_flip(turn)?.flip.clone();
        let source = character.sheet.sources(old.suit).find(|&source| using.is_none_or(|wanted| wanted == source));
        let source = source.ok_or(match using {
            Some(RerollSource::Determination) => Refusal::NoDetermination,
            Some(RerollSource::Xp) => Refusal::NoXp(old.suit),
            None => Refusal::NoReroll(old.suit),
        })?;
        character.sheet.use_point(source, old.suit);
        let (cards, rest) = deal(&character.sheet, old.cards.len(), old.secret || old.closed, turn);
        let flip = Flip { prompt: turn.new_prompt(), cards, first: old.first.or(Some(old.cards)), extra: None, ..old };
        character.latest = Some(Latest { flip, rest });
        self.report(id, FlipStep::Rerolled(source), turn).map(drop)
    }

    pub(super) fn extra(&mut self, who: &Who, story: Option<&str>, turn: &mut Play) -> Outcome {
        let id = self.follow_flip(who, turn)?;
        let story = turn.write_optional(TextKind::Story, story)?;
        // With no GM the player decides, and to tell the story is to decide.
        let allowed = (self.gm().is_none() && story.is_some()).then_some(true);
        let Latest { flip, rest } = self.character_mut(id)?.open_flip(turn)?;
        let (card, step) = match flip.extra {
            Some(Extra { card, allowed: None, .. }) if story.is_some() => (card, FlipStep::ExtraTold),
            Some(_) => return Err(Refusal::ExtraTaken),
            None if !flip.offers_extra() => return Err(Refusal::NoLetter),
            None => (turn.dealer.draw(rest, 1).pop().ok_or(Refusal::ExtraTaken)?, FlipStep::ExtraDrawn),
        };
        flip.extra = Some(Extra { card, story, allowed });
        self.report(id, step, turn).map(drop)
    }

    pub(super) fn judge(&mut self, who: &Who, allow: bool, turn: &mut Play) -> Outcome {
        if self.gm().is_some() {
            self.check_gm(turn)?;
        }
        let id = self.follow_flip(who, turn)?;
        let character = self.character_mut(id)?;
        let name = character.sheet.name;
        let extra = character.latest.as_mut().and_then(|latest| latest.flip.extra.as_mut());
        let extra = extra.filter(|extra| extra.allowed.is_none());
        extra.ok_or_else(|| Refusal::NothingToJudge(turn.read(name).into()))?.allowed = Some(allow);
        self.report(id, FlipStep::ExtraJudged, turn).map(drop)
    }

    /// Tells those who may know what the latest flip now is, and carries it into its contest.
    fn report(&mut self, id: CharacterId, step: FlipStep, turn: &mut Play) -> Result<Flip, Refusal> {
        let by = turn.actor.seat.ok_or(Refusal::NoCharacter)?;
        let flip = self.character_mut(id)?.open_flip(turn)?.flip.clone();
        self.carry_into_contest(&flip);
        self.carry_into_group(&flip);
        self.place(flip.prompt, turn);
        let event = Event::Flipped { by, step, flip: flip.clone() };
        if flip.secret {
            turn.whisper(self.in_on_secrets_of(id)?, event);
        } else {
            turn.announce_in(turn.scene, event);
        }
        Ok(flip)
    }

    pub(super) fn in_on_secrets_of(&self, id: CharacterId) -> Result<Vec<Seat>, Refusal> {
        Ok(self.controller(&self.character(id)?.sheet).into_iter().chain(self.staff()).unique().collect())
    }
}

impl Character {
    fn open_flip(&mut self, turn: &Play) -> Result<&mut Latest, Refusal> {
        self.latest.as_mut().ok_or_else(|| Refusal::NoFlip(turn.read(self.sheet.name).into()))
    }
}

/// An open shuffle is published when the session ends, with the whole deck in it.
fn deal(sheet: &Sheet, count: usize, secret: bool, turn: &mut Play) -> (Vec<Card>, Deck) {
    let mut deck = if secret || sheet.owner == Owner::Npc {
        turn.dealer.shuffle_secretly(sheet.cards())
    } else {
        turn.dealer.shuffle(&format!("character {}", sheet.id.0), sheet.cards())
    };
    (turn.dealer.draw(&mut deck, count), deck)
}
