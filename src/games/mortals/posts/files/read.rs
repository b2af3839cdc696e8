//! From rows to characters. Nothing is guessed: a doubt names its row, and stops the import.

use std::{cmp::Reverse, collections::HashMap};

use itertools::Itertools;

use super::{
    FileError,
    columns::Column,
    error::Place,
    rows::{Ignored, MAX_IGNORED, Row, rows, too_many_characters},
    values::Value,
    words,
};
use crate::{
    cards::{Card, CardError, Suit, parse_cards, read_card, read_cards},
    games::mortals::{
        posts::refusals,
        rules::{DeckError, Filed, MAX_CHARACTERS, OptionalField, Points, Record, RecordedCard, RecordedWound, fold},
    },
    language::Language,
    posts::{Spans, clip, quote, say},
    referee::TextKind,
};

/// What a file holds.
#[derive(Debug, PartialEq, Eq)]
pub struct Party {
    pub records: Vec<Filed>,
    pub ignored: Vec<Ignored>,
}

impl Party {
    /// Tells whoever sent the file which columns were ignored.
    pub fn warning(&self) -> Option<Spans> {
        let headings = Spans::list(self.ignored.iter().map(Ignored::words));
        (!headings.is_empty()).then(|| say!("mortals-file-ignored", headings = headings))
    }
}

/// The characters of a JSON or CSV file, each checked against the rules. A GM's may have any deck, or none.
///
/// `locale` is the sender's, which hints at the encoding and at the language of the cards.
pub fn read(bytes: &[u8], locale: &str, is_gms: bool) -> Result<Party, FileError> {
    let mut rows = rows(bytes, locale)?;
    let language = language_of_cards(&rows, Language::of_locale(locale));
    for row in &mut rows {
        row.language = language;
        row.settle_notes();
    }
    let mut ignored = rows.iter().flat_map(|row| &row.ignored).unique().take(MAX_IGNORED).cloned().collect_vec();
    let mut characters: Vec<Vec<Row>> = Vec::new();
    let mut by_name = HashMap::new();
    let mut current = None;
    for row in rows {
        // A row without a name continues the character above it, as under a merged cell.
        if let Some(name) = row.cells.get(&Column::Name) {
            let at = *by_name.entry(fold(name)).or_insert(characters.len());
            characters.resize_with(by_name.len(), Vec::new);
            current = Some(at);
        }
        match current.and_then(|at| characters.get_mut(at)) {
            Some(rows) => rows.push(row),
            None => return Err(row.error(say!("mortals-file-no-name"))),
        }
    }
    if characters.is_empty() {
        return Err(FileError::whole(say!("mortals-file-no-character")));
    } else if characters.len() > MAX_CHARACTERS {
        return Err(too_many_characters());
    }
    ignored.extend(characters.iter_mut().filter_map(|rows| words::ignore_descriptions_of_cards(rows)).unique());
    Ok(Party { records: characters.iter().map(|rows| filed(rows, is_gms)).try_collect()?, ignored })
}

/// The bot writes its files with English letters, whoever asks. So they are taken for the sender's only if some card
/// makes sense in no other way.
fn language_of_cards(rows: &[Row], senders: Language) -> Language {
    let is_senders =
        |cell: &String| parse_cards(cell).is_err() && !matches!(read_cards(cell, senders), Err(CardError::Unknown(_)));
    let mut cells = rows.iter().flat_map(|row| [Column::Card, Column::LostCard].map(|it| row.cells.get(&it))).flatten();
    if senders.is_english() || cells.any(is_senders) { senders } else { Language::ENGLISH }
}

fn filed(rows: &[Row], is_gms: bool) -> Result<Filed, FileError> {
    let has_value = |column| rows.iter().any(|row| row.cells.contains_key(&column));
    // An empty cell takes words or a wound away, but says nothing of a number.
    let has_column = |column| has_value(column) || rows.iter().any(|row| row.given.contains(&column));
    let has_deck = has_value(Column::Card);
    let of_cards = [
        (OptionalField::Elements, Column::Element),
        (OptionalField::Wounds, Column::LostCard),
        (OptionalField::LostElements, Column::LostElement),
    ];
    let values = [
        (OptionalField::Deck, Column::Card),
        (OptionalField::Determination, Column::Determination),
        (OptionalField::DeterminationUsed, Column::DeterminationUsed),
        (OptionalField::Out, Column::Out),
        (OptionalField::PutOut, Column::PutOut),
        (OptionalField::Npc, Column::Npc),
    ];
    let texts = [
        (OptionalField::Belongings, Column::Belongings),
        (OptionalField::Description, Column::Description),
        (OptionalField::Patron, Column::Patron),
    ];
    let xp = Suit::ALL.into_iter().flat_map(|suit| {
        [(OptionalField::Xp(suit), Column::Xp(suit)), (OptionalField::XpUsed(suit), Column::XpUsed(suit))]
    });
    let absent = values.into_iter().chain(xp).filter(|&(_, column)| !has_value(column));
    let absent = absent.chain(of_cards.into_iter().filter(|&(_, column)| !(has_deck && has_column(column))));

    let absent = absent.chain(texts.into_iter().filter(|&(_, column)| !has_column(column)));
    let record = record(rows)?;
    if has_deck || !is_gms {
        let place = rows.first().map_or(Place::File, |row| row.place);
        let checked = Record { grown: record.grown || is_gms, ..record.clone() }.check();
        checked.map_err(|refusal| FileError::new(place, refusals::words(&refusal)).of_character(&record.name))?;
    }
    Ok(Filed { record, absent: absent.map(|(part, _)| part).collect() })
}

fn record(rows: &[Row]) -> Result<Record, FileError> {
    let name = rows.iter().find_map(|row| row.cells.get(&Column::Name).map(|_| row.text(Column::Name, TextKind::Name)));
    let mut record = Record { name: name.transpose()?.unwrap_or_default(), ..Record::default() };
    let mut wounds = Vec::new();
    for row in rows {
        let cards = row.cards()?;
        if let Some(twice) = record.cards.iter().chain(&cards).map(|each| each.card).duplicates().next() {
            return Err(row.error(DeckError::Twice(twice)));
        }
        wounds.extend(row.wound(&cards)?.map(|wound| (wound, row)));
        record.cards.extend(cards);
    }
    if let Some((_, row)) = wounds.iter().duplicates_by(|((order, _), _)| *order).next() {
        return Err(row.error(say!("mortals-file-wound-twice")));
    }
    record.wounds =
        wounds.into_iter().map(|(wound, _)| wound).sorted_by_key(|(order, _)| *order).map(|(_, wound)| wound).collect();
    record.cards.sort_by_key(|each| Reverse(each.card));

    let number = |column| agreed::<u16>(rows, column);
    let flag = |column| Ok(agreed(rows, column)?.unwrap_or(false));
    record.determination = match (number(Column::Determination)?, number(Column::DeterminationUsed)?.unwrap_or(0)) {
        (None, 0) => None,
        (held, used) => Some(Points { held: held.unwrap_or(0), used }),
    };
    for suit in Suit::ALL {
        let held = number(Column::Xp(suit))?;
        let used = number(Column::XpUsed(suit))?;
        record.xp[suit] = Points { held: held.unwrap_or(0), used: used.unwrap_or(0) };
    }
    (record.out, record.grown, record.npc) = (flag(Column::Out)?, flag(Column::Grown)?, flag(Column::Npc)?);
    record.put_out = flag(Column::PutOut)?;
    words::read(rows, &mut record)?;
    Ok(record)
}

/// A value of the whole character. Any of its rows may give it, as long as they agree.
fn agreed<T: Value + PartialEq>(rows: &[Row], column: Column) -> Result<Option<T>, FileError> {
    let mut found = None;
    for row in rows {
        let Some(value) = row.value(column)? else { continue };
        if found.as_ref().is_some_and(|earlier| *earlier != value) {
            return Err(row.error(say!("mortals-file-rows-differ", column = column.quoted())));
        }
        found = Some(value);
    }
    Ok(found)
}

impl Row {
    fn settle_notes(&mut self) {
        let Some(notes) = self.cells.remove(&Column::Notes) else { return };
        let has_one_card = self.cells.get(&Column::Card).is_some_and(|cell| read_card(cell, self.language).is_ok());
        if has_one_card && !self.cells.contains_key(&Column::Element) {
            self.cells.insert(Column::Element, notes);
        } else {
            self.ignored.push(Ignored::Heading(Column::Notes.name()));
        }
    }

    pub(super) fn error(&self, cause: impl Into<Spans>) -> FileError {
        FileError::new(self.place, cause)
    }

    fn value<T: Value>(&self, column: Column) -> Result<Option<T>, FileError> {
        let wrong = |cell| self.error(T::complaint(column.quoted(), quote(&clip(cell, 40)).exact()));
        self.cells.get(&column).map(|cell| T::read(cell).ok_or_else(|| wrong(cell))).transpose()
    }

    fn text(&self, column: Column, kind: TextKind) -> Result<String, FileError> {
        self.cells.get(&column).map_or(Ok(String::new()), |cell| kind.tidy(cell).map_err(|error| self.error(error)))
    }

    /// A cell may hold a whole deck, if nothing else in its row is about one card.
    fn cards(&self) -> Result<Vec<RecordedCard>, FileError> {
        let cards = read_cards(self.cells.get(&Column::Card).map_or("", String::as_str), self.language)
            .map_err(|error| self.error(error))?;
        let mut of_one = Column::OF_CARD.into_iter().filter(|&column| column != Column::Card);
        if let Some(column) = of_one.find(|column| cards.len() != 1 && self.cells.contains_key(column)) {
            return Err(self.error(say!("mortals-file-needs-one-card", column = column.quoted())));
        }
        let element = self.text(Column::Element, TextKind::Note)?;
        Ok(cards.into_iter().map(|card| RecordedCard { card, element: element.clone() }).collect())
    }

    /// Reads one card. If it is no card at all, the row gets this `complaint`.
    pub(super) fn card(&self, typed: &str, complaint: impl FnOnce() -> Spans) -> Result<Card, FileError> {
        read_card(typed, self.language).map_err(|error| match error {
            CardError::Unknown(_) => self.error(complaint()),
            ambiguous @ CardError::Ambiguous(..) => self.error(ambiguous),
        })
    }

    fn lost_card(&self) -> Result<Option<Card>, FileError> {
        let Some(cell) = self.cells.get(&Column::LostCard) else { return Ok(None) };
        let complaint = || {
            say!("mortals-file-not-a-card", column = Column::LostCard.quoted(), typed = quote(&clip(cell, 40)).exact())
        };
        self.card(cell, complaint).map(Some)
    }

    fn wound(&self, cards: &[RecordedCard]) -> Result<Option<(u16, RecordedWound)>, FileError> {
        let order = self.value::<u16>(Column::Wound)?.filter(|&order| order > 0);
        let element = self.text(Column::LostElement, TextKind::Note)?;
        match (self.lost_card()?, cards) {
            (Some(card), [filler]) => Ok(Some((
                order.unwrap_or(1),
                RecordedWound { lost: RecordedCard { card, element }, filler: filler.card },
            ))),
            _ if order.is_some() || !element.is_empty() => {
                Err(self.error(say!("mortals-file-wound-incomplete", column = Column::LostCard.quoted())))
            }
            _ => Ok(None),
        }
    }
}
