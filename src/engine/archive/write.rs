//! One table as its part of a book, or as JSON.

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    mem,
};

use base64::{Engine as _, engine::general_purpose::STANDARD};
use itertools::Itertools;
use serde::Serialize;
use serde_json::value::RawValue;

use super::{
    Recipient,
    events::ExportedLog,
    layout::to_json,
    schema::{Archive, ExportedWording, Image, SCHEMA_VERSION, Text},
    seats,
    set::Contents,
};
use crate::{
    engine::{
        Error, Kind, Status,
        history::{Seen, history},
        table::{Record, Table},
    },
    ids::TextId,
    language::Language,
    posts::{
        Faces, When,
        chronicle::{self, Applause, Book, Log},
        without_ids,
    },
    referee::{
        Audience, Mentions, Notice, Picture, Reader, Readership, TextDetails, TextKind, TextSource, Texts, Wording,
        lore::StoredEntry,
    },
    store::{log::MoveRow, texts::PictureRow},
};

/// The recipient as a reader of this table, before their closed places and the lore's secrets are looked up.
pub fn reader_of_export(table: &Table, recipient: Recipient) -> Reader {
    match recipient {
        Recipient::Public => Reader::default(),
        Recipient::Host => table.state.reader(table.state.game.host(), Vec::new()),
        Recipient::User { user, .. } => table.state.reader(table.state.roster.seat_of(user), Vec::new()),
        Recipient::Former { seat, .. } => Reader { seat: Some(seat), ..Reader::default() },
    }
}

/// Lists the pictures that the table's state names. A story's pictures are kept with its text instead.
pub fn pictures_in_state(table: &Table) -> Result<BTreeSet<u32>, Error> {
    Ok(Mentions::of(&table.state.game)?.pictures)
}

/// Lists the pictures that the reader's events name, such as the portrait of someone who has since retired.
pub fn pictures_in_log(kind: &Kind, moves: &[MoveRow], reader: &Reader) -> Result<BTreeSet<u32>, Error> {
    let mut mentions = Mentions::default();
    for row in moves.iter().filter(|row| !row.undone) {
        let notices = Record::read(&row.record, kind)?.notices;
        for notice in notices.iter().filter(|notice| reader.was_told(&notice.audience)) {
            notice.event.serialize(&mut mentions)?;
        }
    }
    Ok(mentions.pictures)
}

/// Gives the table the texts that its reader may read, with a name in place of each of Discord's ids. This must come
/// before [`book`] or [`json`], which load no text.
pub fn load_texts(table: &mut Table, contents: &mut Contents) {
    let holders = table.state.roster.holders();
    table.texts = Texts::default();
    for wording in contents.words.values_mut().flatten() {
        wording.body = without_ids(&wording.body, &holders);
    }
    for present in contents.words.values().filter_map(|all| all.last()) {
        table.texts.insert(present.text, present.body.clone());
        let is_taken_out = present.source == TextSource::TakenOut;
        table.texts.set_details(present.text, TextDetails { is_taken_out, ..TextDetails::default() });
    }
    contents.withheld.iter().for_each(|(&text, &kind)| table.texts.withhold(text, kind));
    if let Some(lore) = table.state.game.lore_mut() {
        lore.unshelve(&contents.entries.iter().filter_map(|entry| entry.facts.as_deref()).collect_vec());
    }
}

/// Writes the table's chronicle, after the `earlier` book of its prequel. It takes the moves out of `contents`.
pub fn book(table: &Table, contents: &mut Contents, earlier: Option<Book>) -> Result<Book, Error> {
    let mut events = Vec::new();
    for seen in history(table.state.kind, mem::take(&mut contents.moves), &contents.reader) {
        let Seen { number, record, .. } = seen?;
        events.extend(record.notices.into_iter().map(|Notice { audience, event }| {
            let place = if let Audience::Scene(scene) = audience { Some(scene.channel) } else { None };
            (When::Move(number), place, event)
        }));
    }
    let log = Log {
        events,
        pictures: contents.pictures.iter().map(|row| (row.id, picture_of(row))).collect(),
        illustrations: contents.pictures.iter().filter_map(|row| Some((row.text?, row.id))).into_group_map(),
        applause: Applause::most(&contents.applause),
        began_at: table.created_at,
        is_running: table.state.status.is_running(),
    };
    Ok(table.show(&Faces::default(), None, |view| view.chronicle(log, earlier)))
}

/// Writes the table's JSON export, around the exports of its `worlds`. It takes the moves out of `contents`.
pub fn json(
    table: &Table,
    contents: &mut Contents,
    recipient: Recipient,
    worlds: Vec<Box<RawValue>>,
) -> Result<Vec<u8>, Error> {
    let state = &table.state;
    let seat = contents.reader.seat;
    let moves = history(state.kind, mem::take(&mut contents.moves), &contents.reader);
    let mut log = ExportedLog::of(moves, seat, contents.last_reveal)?;
    let mut status = state.status;
    let mut when = When::Now;
    if let Recipient::Former { until, .. } = recipient {
        status = Status::Playing;
        log.ledger.clear();
        // Their last move is the one that cost them the seat.
        when = When::Move(until - 1);
    }
    let hides_cards = matches!(recipient, Recipient::Former { .. }) || (!state.kind.is_endless && status.is_running());
    let exported_state = (!hides_cards).then(|| state.game.exported_state(seat));

    let in_lore: HashSet<TextId> = contents.entries.iter().flat_map(|entry| entry.stored.texts()).collect();
    let lore = lore_beyond_state(table, contents);
    (&exported_state, &lore).serialize(&mut log.mentions)?;

    let mentions = &log.mentions;
    let seats = seats::export(state, when, |former| {
        let texts = mentions.texts.keys().chain(&mentions.pictures).copied().map(TextId);
        let last_text = texts.filter(|text| *text <= former.last_text).max();
        (log.moves_until(former.last_move), last_text.unwrap_or_default())
    });
    let text = |id| exported_text(contents, id, in_lore.contains(&id), table.language());
    let texts = mentions.texts.keys().copied().map(TextId).map(text);
    let pictures = contents.pictures.iter().filter(|row| mentions.shows(row.id, row.text)).map(exported_picture);
    let mut worlds = worlds.into_iter();
    Ok(to_json(&Archive {
        format_version: SCHEMA_VERSION,
        game: state.kind.family.into(),
        table: state.kind.name.into(),
        status,
        title: table.show(&Faces::default(), None, |view| view.title()).plain(table.language()),
        began_at: table.created_at,
        seats,
        texts: texts.collect(),
        pictures: pictures.collect(),
        events: log.events,
        ledger: log.ledger,
        lore: lore.into_iter().map(Into::into).collect(),
        state: exported_state,
        world: worlds.next(),
        later_worlds: worlds.collect(),
    })?)
}

/// Lists the entries that people added or changed. An import makes the others again from the game's state.
fn lore_beyond_state(table: &Table, contents: &Contents) -> Vec<StoredEntry> {
    let settled: HashMap<_, _> =
        table.state.game.settled().into_iter().map(|it| (it.stored.number, it.stored)).collect();
    let entries = contents.entries.iter().map(|entry| &entry.stored);
    entries.filter(|&stored| settled.get(&stored.number) != Some(stored)).cloned().collect()
}

fn exported_picture(row: &PictureRow) -> Image {
    Image {
        id: row.id,
        extension: row.extension.clone(),
        base64: STANDARD.encode(&row.bytes),
        spoiler: row.is_spoiler,
        text: row.text,
        signature: row.signature.map(Into::into),
    }
}

/// Only the lore shows its earlier wordings. What was amended out of a story is its writer's business.
fn exported_text(contents: &Contents, id: TextId, is_lore: bool, language: Language) -> Text {
    let Some((present, earlier)) = contents.words.get(&id).and_then(|all| all.split_last()) else {
        let withheld = contents.withheld.get(&id);
        let body = withheld.map_or(chronicle::CHANGED, |kind| kind.stand_in()).in_language(language);
        let kind = withheld.copied().unwrap_or(TextKind::Story);
        return Text {
            id,
            kind,
            present: ExportedWording { body, ..ExportedWording::default() },
            earlier: Vec::new(),
            applause: 0,
        };
    };
    let exported = |wording: &Wording| ExportedWording {
        body: wording.body.clone(),
        by: if is_lore { wording.byline.clone() } else { None },
        at: is_lore.then_some(wording.at),
        signature: wording.signature.map(Into::into),
        source: wording.source,
        readers: match wording.readership {
            Readership::Place(_) => Readership::Staff(contents.reader.seat.into_iter().collect()),
            ref others => others.clone(),
        },
    };
    let earlier = if is_lore { earlier.iter().map(exported).collect() } else { Vec::new() };
    let applause = contents.applause.get(&id).copied().unwrap_or_default();
    Text { id, kind: present.kind, present: exported(present), earlier, applause }
}

pub(super) fn picture_of(row: &PictureRow) -> Picture {
    Picture { extension: row.extension.clone(), bytes: row.bytes[..].into(), is_spoiler: row.is_spoiler }
}
