//! Writing characters down.

use itertools::Itertools;
use serde_json::{Map, Value, json};

use super::{
    FILE_VERSION,
    columns::{Column, guard},
};
use crate::{
    cards::Card,
    games::mortals::rules::{Record, RecordedCard},
};

pub fn json(records: &[Record]) -> Vec<u8> {
    let object = |of_card: bool, value: &dyn Fn(Column) -> Value| -> Map<String, Value> {
        let columns = Column::all().filter(|column| Column::OF_CARD.contains(column) == of_card);
        columns.map(|column| (column.name(), value(column))).filter(|(_, value)| !value.is_null()).collect()
    };
    let character = |record: &Record| {
        let mut character = object(false, &|column| of_character(record, column));
        let cards = record.cards.iter().map(|card| object(true, &|column| of_card(record, card, column)));
        character.insert("cards".into(), cards.collect());
        character
    };
    let characters = records.iter().map(character).collect_vec();
    format!("{:#}\n", json!({ "format_version": FILE_VERSION, "characters": characters })).into_bytes()
}

/// Writes one row for each card. The byte order mark makes Excel read the file as UTF-8.
pub fn csv(records: &[Record]) -> Vec<u8> {
    let cell = |value| match value {
        Value::Null => String::new(),
        Value::Bool(yes) => if yes { "yes" } else { "no" }.into(),
        Value::String(text) => guard(&text),
        Value::Array(items) => guard(&items.iter().filter_map(Value::as_str).join("\n")),
        number => number.to_string(),
    };
    let rows = records.iter().flat_map(|record| {
        record.cards.iter().enumerate().map(move |(at, card)| {
            let value = |column| match of_card(record, card, column) {
                Value::Null if at == 0 || column == Column::Name => of_character(record, column),
                value => value,
            };
            Column::all().map(value).map(cell).collect_vec()
        })
    });
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer("\u{feff}".as_bytes().to_vec());
    let written = [Column::all().map(Column::name).collect()]
        .into_iter()
        .chain(rows)
        .try_for_each(|row| writer.write_record(row));
    debug_assert!(written.is_ok(), "equal rows into memory cannot fail");
    writer.into_inner().unwrap_or_default()
}

fn of_character(record: &Record, column: Column) -> Value {
    match column {
        Column::Name => json!(record.name),
        Column::Determination => json!(record.determination.map(|points| points.held)),
        Column::DeterminationUsed => json!(record.determination.map(|points| points.used)),
        Column::Xp(suit) => json!(record.xp[suit].held),
        Column::XpUsed(suit) => json!(record.xp[suit].used),
        Column::Out => json!(record.out),
        Column::Grown => json!(record.grown),
        Column::Npc => json!(record.npc),
        Column::PutOut => json!(record.put_out),
        Column::Description => json!(record.description),
        Column::Patron => json!(record.patron),
        Column::Belongings => json!(record.belongings),
        Column::SetAside => record.aside.iter().map(|each| format!("{}: {}", ascii(each.card), each.element)).collect(),
        _ => Value::Null,
    }
}

fn of_card(record: &Record, card: &RecordedCard, column: Column) -> Value {
    let wound = record.wounds.iter().find_position(|wound| wound.filler == card.card);
    let element = |card: &RecordedCard| Some(card.element.clone()).filter(|element| !element.is_empty());
    match column {
        Column::Card => json!(ascii(card.card)),
        Column::Element => json!(element(card)),
        Column::Wound => json!(wound.map(|(at, _)| at + 1)),
        Column::LostCard => json!(wound.map(|(_, wound)| ascii(wound.lost.card))),
        Column::LostElement => json!(wound.and_then(|(_, wound)| element(&wound.lost))),
        _ => Value::Null,
    }
}

/// `10H`: suit symbols would not survive a save as Windows-1252.
fn ascii(card: Card) -> String {
    format!("{}{}", card.rank, card.suit.initial())
}
