//! A character's sheet: the deck, its wounds, and the points that reroll and improve it.

use std::{
    cmp::Reverse,
    ops::{Index, IndexMut},
};

use serde::{Deserialize, Serialize};

use super::{Refusal, deck};
use crate::{
    cards::{Card, Rank, Suit},
    ids::{Seat, TextId},
    referee::used_as,
};

/// The most Determination, and the most XP of one suit.
pub const MAX_POINTS: u16 = 999;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct CharacterId(pub u32);

/// A character as an event names it, readable after the character has retired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Named {
    pub id: CharacterId,
    #[serde(serialize_with = "used_as::name")]
    pub name: TextId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Owner {
    Player(Seat),
    /// The character belongs to the GM, whoever that is, and its sheet is secret.
    Npc,
    /// The character came with an imported party, and waits for its player.
    Unclaimed,
}

/// A card of a deck, with its story element.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeckSlot {
    pub card: Card,
    #[serde(default, skip_serializing_if = "Option::is_none", serialize_with = "used_as::card_note")]
    pub element: Option<TextId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wound {
    pub lost: DeckSlot,
    pub filler: Card,
}

/// Points that each give one reroll a session.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Points {
    pub held: u16,
    pub used: u16,
}

impl Points {
    pub fn left(self) -> u16 {
        self.held.saturating_sub(self.used)
    }

    pub(super) fn set(&mut self, held: u16) {
        *self = Self { held, used: self.used.min(held) };
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Experience {
    clubs: Points,
    diamonds: Points,
    hearts: Points,
    spades: Points,
}

impl Experience {
    fn is_none(&self) -> bool {
        *self == Self::default()
    }
}

impl Index<Suit> for Experience {
    type Output = Points;

    fn index(&self, suit: Suit) -> &Points {
        [&self.clubs, &self.diamonds, &self.hearts, &self.spades][suit as usize]
    }
}

impl IndexMut<Suit> for Experience {
    fn index_mut(&mut self, suit: Suit) -> &mut Points {
        match suit {
            Suit::Clubs => &mut self.clubs,
            Suit::Diamonds => &mut self.diamonds,
            Suit::Hearts => &mut self.hearts,
            Suit::Spades => &mut self.spades,
        }
    }
}

/// What pays for a reroll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RerollSource {
    Determination,
    Xp,
}

/// A legal replacement of one card. It is paid in XP of the new card's suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Upgrade {
    pub from: Card,
    pub to: Card,
    pub cost: u16,
}

impl Upgrade {
    /// One letter is worth as much as another of its suit.
    pub fn gains_nothing(self) -> bool {
        self.from.suit == self.to.suit && self.from.rank.is_letter()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    pub id: CharacterId,
    #[serde(serialize_with = "used_as::name")]
    pub name: TextId,
    pub owner: Owner,
    /// Highest card first.
    pub slots: Vec<DeckSlot>,
    /// Oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub wounds: Vec<Wound>,
    pub determination: Points,
    #[serde(default, skip_serializing_if = "Experience::is_none")]
    pub xp: Experience,
    /// Out of the game, until the GM says otherwise.
    pub out: bool,
    /// The deck has been upgraded or edited, so it may sum to more than a new deck.
    pub grown: bool,
    /// The GM put the character out, and no injury did, so healing does not bring it back.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub put_out: bool,
    /// The story elements of cards that have left the deck, for when they come back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub aside: Vec<DeckSlot>,
    #[serde(default, skip_serializing_if = "Vec::is_empty", serialize_with = "used_as::note")]
    pub belongings: Vec<TextId>,
}

impl Sheet {
    pub(super) fn new(Named { id, name }: Named, owner: Owner, cards: &[Card]) -> Self {
        let (slots, wounds, determination, xp) = Default::default();
        let mut sheet = Self {
            id,
            name,
            owner,
            slots,
            wounds,
            determination,
            xp,
            out: false,
            grown: false,
            put_out: false,
            aside: Vec::new(),
            belongings: Vec::new(),
        };
        sheet.start_with(cards);
        sheet
    }

    pub fn named(&self) -> Named {
        Named { id: self.id, name: self.name }
    }

    pub fn cards(&self) -> Vec<Card> {
        self.slots.iter().map(|slot| slot.card).collect()
    }

    pub fn element(&self, card: Card) -> Option<TextId> {
        self.slots.iter().find(|slot| slot.card == card)?.element
    }

    pub fn is_wound(&self, card: Card) -> bool {
        self.wounds.iter().any(|wound| wound.filler == card)
    }

    pub fn points(&self, source: RerollSource, suit: Suit) -> Points {
        match source {
            RerollSource::Determination => self.determination,
            RerollSource::Xp => self.xp[suit],
        }
    }

    /// What can still pay for a reroll in this suit, the cheaper first: a used XP buys no upgrade this session.
    pub fn sources(&self, suit: Suit) -> impl Iterator<Item = RerollSource> {
        [RerollSource::Determination, RerollSource::Xp]
            .into_iter()
            .filter(move |&source| self.points(source, suit).left() > 0)
    }

    /// Checks an upgrade against the deck, but not against the XP.
    pub fn upgrade(&self, from: Card, to: Card) -> Result<Upgrade, Refusal> {
        if !self.holds(from) {
            return Err(Refusal::NotInDeck(from));
        } else if self.is_wound(from) {
            return Err(Refusal::WoundCard(from));
        } else if self.holds(to) {
            return Err(Refusal::InDeck(to));
        } else if self.has_lost(to) {
            return Err(Refusal::Reserved(to));
        }
        price(from, to).map(|cost| Upgrade { from, to, cost }).ok_or(Refusal::NoSuchUpgrade { from, to })
    }

    /// The upgrades of this card that the XP can pay for now.
    pub fn affordable(&self, from: Card) -> impl Iterator<Item = Upgrade> {
        Card::all().filter_map(move |to| self.upgrade(from, to).ok()).filter(|&upgrade| self.affords(upgrade))
    }

    pub(super) fn affords(&self, upgrade: Upgrade) -> bool {
        self.xp[upgrade.to.suit].left() >= upgrade.cost
    }

    /// A first deck, which fixes Determination.
    pub(super) fn start_with(&mut self, cards: &[Card]) {
        self.set_cards(cards);
        self.determination.set(deck::determination(deck::sum(cards)));
    }

    /// Each card has the story element that it last had, and wounds that still make sense stay.
    pub(super) fn set_cards(&mut self, cards: &[Card]) {
        let slots = cards.iter().map(|&card| DeckSlot { card, element: self.remembered(card) }).collect();
        let fits = |wound: &Wound| cards.contains(&wound.filler) && !cards.contains(&wound.lost.card);
        let lost = self.wounds.iter().filter(|wound| !fits(wound)).map(|wound| wound.lost.card);
        self.cards().into_iter().chain(lost).collect::<Vec<_>>().into_iter().for_each(|card| self.set_aside(card));
        self.aside.retain(|slot| !cards.contains(&slot.card));
        self.wounds.retain(fits);
        self.slots = slots;
        self.sort();
    }

    /// The story element of a card, whether or not it is in the deck now.
    pub fn remembered(&self, card: Card) -> Option<TextId> {
        let lost = self.wounds.iter().map(|wound| &wound.lost);
        self.slots.iter().chain(lost).chain(&self.aside).find(|slot| slot.card == card)?.element
    }

    /// The story element of a card that is no longer lost is kept, for when that card comes back.
    pub(super) fn set_wounds(&mut self, wounds: Vec<Wound>) {
        let lost: Vec<Card> = self.wounds.iter().map(|wound| wound.lost.card).collect();
        lost.into_iter().for_each(|card| self.set_aside(card));
        self.aside.retain(|slot| wounds.iter().all(|wound| wound.lost.card != slot.card));
        self.wounds = wounds;
    }

    pub(super) fn set_aside(&mut self, card: Card) {
        let element = self.remembered(card);
        self.aside.retain(|slot| slot.card != card);
        self.aside.extend(element.map(|_| DeckSlot { card, element }));
    }

    /// Keeps a story element for a card that the character does not have now.
    pub(super) fn put_aside(&mut self, slot: DeckSlot) {
        if !self.holds(slot.card) && !self.has_lost(slot.card) && !self.aside.contains(&slot) {
            self.aside.retain(|old| old.card != slot.card);
            self.aside.push(slot);
        }
    }

    /// Puts the character out or brings it back, as the GM says.
    pub(super) fn set_out(&mut self, out: bool) {
        if out != self.out {
            (self.out, self.put_out) = (out, out);
        }
    }

    pub(super) fn use_point(&mut self, source: RerollSource, suit: Suit) {
        match source {
            RerollSource::Determination => self.determination.used += 1,
            RerollSource::Xp => self.xp[suit].used += 1,
        }
    }

    pub(super) fn refresh(&mut self) {
        self.determination.used = 0;
        for suit in Suit::ALL {
            self.xp[suit].used = 0;
        }
    }

    /// `None` once every card is a wound.
    pub(super) fn injure(&mut self) -> Option<Wound> {
        let lost = *self.slots.iter().find(|slot| !self.is_wound(slot.card))?;
        let mut taken = self.cards();
        taken.extend(self.wounds.iter().map(|wound| wound.lost.card));
        let wound = Wound { lost, filler: deck::filler(&taken, Some(lost.card.suit))? };
        self.replace(lost.card, DeckSlot { card: wound.filler, element: None });
        self.wounds.push(wound);
        self.out |= deck::letters(&self.cards()) == 0;
        Some(wound)
    }

    pub(super) fn heal(&mut self) -> Option<Wound> {
        let wound = self.wounds.pop()?;
        // No injury puts out someone who still has a letter.
        self.put_out |= self.out && deck::letters(&self.cards()) > 0;
        self.replace(wound.filler, wound.lost);
        self.out &= self.put_out || (!self.wounds.is_empty() && deck::letters(&self.cards()) == 0);
        Some(wound)
    }

    pub(super) fn replace(&mut self, old: Card, new: DeckSlot) {
        self.slots.retain(|slot| slot.card != old);
        self.slots.push(new);
        self.sort();
    }

    pub(super) fn sort(&mut self) {
        self.slots.sort_unstable_by_key(|slot| Reverse(slot.card));
    }

    pub(super) fn holds(&self, card: Card) -> bool {
        self.slots.iter().any(|slot| slot.card == card)
    }

    fn has_lost(&self, card: Card) -> bool {
        self.wounds.iter().any(|wound| wound.lost.card == card)
    }
}

fn price(from: Card, to: Card) -> Option<u16> {
    if from.suit == to.suit {
        let is_next = to.rank <= Rank::Ten && to.rank as u8 == from.rank as u8 + 1;
        if to.rank.is_letter() { Some(3) } else { is_next.then_some(1) }
    } else {
        (from.rank == to.rank).then_some(if to.suit == from.suit.sister() { 2 } else { 4 })
    }
}
