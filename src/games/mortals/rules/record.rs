//! A character outside any table, with its words in place of their ids: what a file holds.

use super::{
    DeckSlot, Experience, Face, MAX_POINTS, Named, Owner, Play, Points, Refusal, Sheet, Wound, belongings::relist, deck,
};
use crate::{
    cards::{Card, Suit},
    ids::TextId,
    referee::TextKind,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub name: String,
    pub npc: bool,
    pub cards: Vec<RecordedCard>,
    /// Oldest first.
    pub wounds: Vec<RecordedWound>,
    /// If this is `None`, Determination follows from the deck's sum.
    pub determination: Option<Points>,
    pub xp: Experience,
    pub out: bool,
    pub grown: bool,
    /// The GM put the character out, so healing does not bring it back.
    pub put_out: bool,
    /// The story elements of cards that have left the deck.
    pub aside: Vec<RecordedCard>,
    pub belongings: Vec<String>,
    /// The few lines of its face. This and the patron are empty if there are none.
    pub description: String,
    pub patron: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordedCard {
    pub card: Card,
    /// The story element, which is empty if the card has none.
    pub element: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordedWound {
    pub lost: RecordedCard,
    pub filler: Card,
}

impl Record {
    pub fn of<T: Into<String>>(sheet: &Sheet, face: Face, read: impl Fn(TextId) -> T) -> Self {
        let words = |text: Option<TextId>| text.map(|id| read(id).into()).unwrap_or_default();
        let recorded = |slot: &DeckSlot| RecordedCard { card: slot.card, element: words(slot.element) };
        let wounds =
            sheet.wounds.iter().map(|wound| RecordedWound { lost: recorded(&wound.lost), filler: wound.filler });
        Self {
            name: read(sheet.name).into(),
            npc: sheet.owner == Owner::Npc,
            cards: sheet.slots.iter().map(recorded).collect(),
            wounds: wounds.collect(),
            determination: Some(sheet.determination),
            xp: sheet.xp,
            out: sheet.out,
            grown: sheet.grown,
            put_out: sheet.put_out,
            aside: sheet.aside.iter().map(recorded).collect(),
            belongings: sheet.belongings.iter().map(|&item| read(item).into()).collect(),
            description: words(face.about),
            patron: words(face.patron),
        }
    }

    /// Whether this could be a character, apart from its name being free.
    pub fn check(&self) -> Result<(), Refusal> {
        TextKind::Name.tidy(&self.name)?;
        let cards: Vec<Card> = self.cards.iter().map(|each| each.card).collect();
        deck::check_twelve(&cards)?;
        check_wounds(&cards, self.wounds.iter().map(|wound| (wound.lost.card, wound.filler)))?;
        if !self.grown {
            deck::check_cap(&self.healthy_cards())?;
        }
        self.determination.into_iter().chain(Suit::ALL.map(|suit| self.xp[suit])).try_for_each(check_points)
    }

    pub fn is_past_cap(&self) -> bool {
        deck::check_cap(&self.healthy_cards()).is_err()
    }

    pub(super) fn to_sheet(&self, named: Named, owner: Owner, turn: &mut Play) -> Result<Sheet, Refusal> {
        let mut slot = |each: &RecordedCard| -> Result<DeckSlot, Refusal> {
            Ok(DeckSlot { card: each.card, element: turn.write_optional(TextKind::Note, Some(&each.element))? })
        };
        let mut sheet = Sheet::new(named, owner, &self.healthy_cards());
        sheet.slots = self.cards.iter().map(&mut slot).collect::<Result<_, _>>()?;
        sheet.sort();
        for wound in &self.wounds {
            sheet.wounds.push(Wound { lost: slot(&wound.lost)?, filler: wound.filler });
        }
        for each in &self.aside {
            sheet.put_aside(slot(each)?);
        }
        let determination = self.determination.unwrap_or(sheet.determination);
        let belongings = relist(&[], &self.belongings, turn)?;
        Ok(Sheet {
            determination,
            belongings,
            put_out: self.out && self.put_out,
            xp: self.xp,
            out: self.out,
            grown: self.grown,
            ..sheet
        })
    }

    fn healthy_cards(&self) -> Vec<Card> {
        let healed = |card| self.wounds.iter().find(|wound| wound.filler == card).map_or(card, |wound| wound.lost.card);
        self.cards.iter().map(|each| healed(each.card)).collect()
    }
}

/// Each pair is a lost card and the filler in its place.
pub(super) fn check_wounds(cards: &[Card], wounds: impl Iterator<Item = (Card, Card)>) -> Result<(), Refusal> {
    let (lost, fillers): (Vec<Card>, Vec<Card>) = wounds.unzip();
    deck::check_different(&lost)?;
    deck::check_different(&fillers)?;
    if let Some(&card) = lost.iter().find(|card| cards.contains(card)) {
        return Err(Refusal::LostYetHeld(card));
    }
    fillers.iter().find(|card| !cards.contains(card)).map_or(Ok(()), |&card| Err(Refusal::NotInDeck(card)))
}

pub(super) fn check_points(points: Points) -> Result<(), Refusal> {
    if points.held > MAX_POINTS {
        Err(Refusal::TooManyPoints)
    } else if points.used > points.held {
        Err(Refusal::Overspent(points))
    } else {
        Ok(())
    }
}
