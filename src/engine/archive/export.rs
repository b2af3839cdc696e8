//! A table's record as a file: who asks for one, and what each game's holds.

use std::collections::{BTreeSet, HashMap};

use base64::{Engine as _, engine::general_purpose::STANDARD};
use itertools::Itertools;
use serde_json::value::RawValue;

use super::{
    Archives, ExportSet, Room,
    format::{Archive, FORMAT_VERSION, Happening, Image, Logged, Text},
    layout::to_json,
    seats,
};
use crate::{
    cards::Dealt,
    engine::{
        Error, Game, Games, HeavyJob, Purpose, Request, Status, Summary,
        table::{Record, Table, gone},
    },
    ids::{Seat, TableId, TextId, UserId},
    posts::{
        Faces, File, Post, When, chronicle,
        chronicle::{Book, ExportNotes, History},
        without_ids,
    },
    referee::{Audience, Mentions, Picture, TextKind, audit::LedgerLine, lore::Filing, open_scenes},
    store::{
        Db, access,
        archive::{Contents, all_shared, freeze},
        log::MoveRow,
        tables,
        texts::PictureRow,
    },
};

/// What an export is written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The chronicle, as one self-contained page.
    Html,
    /// The chronicle, for Obsidian or a wiki.
    Markdown,
    /// The whole record, which can be imported and verified.
    Json,
    /// The lore, as a zip of linked notes for Obsidian.
    Vault,
}

/// Whose secrets a JSON export holds. A chronicle is for sharing, and holds nobody's.
#[derive(Clone, Copy, Debug)]
pub enum Reader {
    Public,
    Host,
    User(UserId),
    /// Who sat here, and has left. They get no state and no ledger, which hold what came later.
    Former(Seat),
}

impl Archives<'_> {
    /// An export, as the post that carries it through Discord.
    pub async fn export(self, request: &Request, id: TableId, format: Format) -> Result<Post, Error> {
        let job = HeavyJob::start().await?;
        let mut set = self.find(id, format, &job).await?;
        if let Some(sequel) = set.sequel()
            && self.engine.tables().allow(request, sequel, Purpose::Manage).await.is_err()
        {
            set.drop_sequel();
        }
        set.let_in(&mut *self.engine.store.read().await?, request).await?;
        let reader = Reader::User(request.person.user);
        let (files, notes) = job.run(move || set.write(format, reader)).await??;
        Ok(match format {
            Format::Vault => chronicle::vault_delivery(files, &notes),
            _ => chronicle::delivery(files, format == Format::Json, &notes),
        })
    }

    /// The JSON of what a former player was told up to move `until`.
    pub async fn record_until(self, request: &Request, id: TableId, until: i64) -> Result<Post, Error> {
        let job = HeavyJob::start().await?;
        let mut db = self.engine.store.read().await?;
        let seat = access::parts(&mut db, request.person.user, &[id]).await?.pop().and_then(|part| part.seat);
        let reader = Reader::Former(seat.ok_or_else(gone)?);
        let set = ExportSet::until(&mut db, self.engine.games, id, until, &job).await?;
        drop(db);
        let (files, _) = job.run(move || set.write(Format::Json, reader)).await??;
        Ok(chronicle::past_delivery(files))
    }

    /// The JSON of the caller's personal table, with every flip that was made at it.
    pub async fn personal_record(
        self,
        job: &HeavyJob,
        user: UserId,
        id: TableId,
    ) -> Result<(Vec<File>, ExportNotes), Error> {
        let set = self.find(id, Format::Json, job).await?;
        job.run(move || set.write(Format::Json, Reader::User(user))).await?
    }

    async fn find(self, id: TableId, format: Format, job: &HeavyJob) -> Result<ExportSet, Error> {
        let db = &mut *self.engine.store.read().await?;
        let head = tables::head(db, id).await?.ok_or_else(gone)?;
        ExportSet::load(&mut *freeze(db).await?, self.engine.games, &head, Room::in_discord(format), job).await
    }
}

/// One line for each table that is in a channel: its id, its game, its status and its title.
pub async fn list_tables(db: &mut Db, games: Games) -> Result<Vec<String>, Error> {
    let mut lines = Vec::new();
    for (id, kind) in all_shared(db).await? {
        let summary = async { games.load(db, id).await?.summary(db, None).await };
        lines.push(match summary.await {
            Ok(Summary { status, title, .. }) => format!("{id}\t{kind}\t{}\t{title}", status),
            Err(_) => format!("{id}\t{kind}\tunreadable"),
        });
    }
    Ok(lines)
}

pub trait Export {
    /// Whether it can go on for ever, so that its oldest moves may have to be left out.
    fn is_endless(&self) -> bool;

    /// Those that its state names. A story's are kept with its text instead.
    fn pictures(&self) -> Result<BTreeSet<u32>, Error>;

    /// The methods below load no text, so this comes first. It puts a name in place of each of Discord's ids.
    fn keep_texts(&mut self, contents: &mut Contents);

    fn title(&self) -> String;

    fn book(&self, contents: &Contents, earlier: Option<Book>) -> Result<Book, Error>;

    /// `lore` is its entries as the reader may see them.
    fn json(
        &self,
        contents: &Contents,
        reader: Reader,
        lore: Vec<Filing>,
        worlds: Vec<Box<RawValue>>,
    ) -> Result<Vec<u8>, Error>;
}

impl<G: Game> Export for Table<G> {
    fn is_endless(&self) -> bool {
        G::RESUMABLE
    }

    fn pictures(&self) -> Result<BTreeSet<u32>, Error> {
        Ok(Mentions::of(&self.state.game)?.pictures)
    }

    fn keep_texts(&mut self, contents: &mut Contents) {
        let holders = self.state.roster.holders();
        for row in &mut contents.texts {
            row.body = without_ids(&row.body, &holders);
            self.texts.insert(row.id, row.body.clone());
        }
        self.state.game.unshelve(&contents.entries.iter().filter_map(|row| row.facts.as_deref()).collect_vec());
    }

    fn title(&self) -> String {
        self.show(&Faces::default(), None, G::title)
    }

    fn book(&self, contents: &Contents, earlier: Option<Book>) -> Result<Book, Error> {
        let mut events = Vec::new();
        for row in standing(contents) {
            let mut record: Record<G::Event> = serde_json::from_str(&row.record)?;
            open_scenes(&mut record.notices, &contents.visited, &Audience::Table);
            let public = record.notices.into_iter().filter(|notice| notice.audience.includes(None));
            events.extend(public.map(|notice| (When::Move(row.number), notice.event)));
        }
        let events = &events;
        let pictures = &contents.pictures.iter().map(|row| (row.id, picture_of(row))).collect();
        let illustrations = contents.pictures.iter().filter_map(|row| Some((row.text?, row.id))).into_group_map();
        Ok(self.show(&Faces::default(), None, |view| {
            let is_running = self.state.status.is_running();
            let illustrations = illustrations.clone().into();
            G::chronicle(
                &History { view, events, pictures, illustrations, began_at: self.created_at, is_running },
                earlier,
            )
        }))
    }

    fn json(
        &self,
        contents: &Contents,
        reader: Reader,
        mut lore: Vec<Filing>,
        worlds: Vec<Box<RawValue>>,
    ) -> Result<Vec<u8>, Error> {
        let Self { state, created_at, .. } = self;
        let seat = match reader {
            Reader::Public => None,
            Reader::Host => state.game.host(),
            Reader::User(user) => state.roster.seat_of(user),
            Reader::Former(seat) => Some(seat),
        };
        let mut records: Vec<_> = records::<G>(contents).try_collect()?;
        for (_, record) in &mut records {
            open_scenes(&mut record.notices, &contents.visited, &Audience::Only(seat.into_iter().collect()));
        }
        let (events, mut ledger, numbers) = seen_from(seat, records);
        let (mut status, mut hides_cards) = (state.status, !G::RESUMABLE && state.status.is_running());
        let mut when = When::Now;
        if let Reader::Former(_) = reader {
            (status, hides_cards, ledger) = (Status::Playing, true, Vec::new());
            // Their last move is the one that cost them the seat.
            when = When::Move(contents.moves.last().map_or(0, |row| row.number - 1));
        }
        let exported_state = (!hides_cards).then(|| state.game.exported_state(seat));
        let settled: HashMap<_, _> = state.game.settled().into_iter().map(|it| (it.filing.number, it.filing)).collect();
        lore.retain(|filing| settled.get(&filing.number) != Some(filing));
        let mentions = Mentions::of(&(&events, &exported_state, &lore))?;
        let mut worlds = worlds.into_iter();
        let seats = seats::export(state, when, |former| {
            let known = standing(contents).zip(&numbers).take_while(|(row, _)| row.number <= former.last_move);
            let texts = mentions.texts.keys().chain(&mentions.pictures).copied().map(TextId);
            let last_text = texts.filter(|text| *text <= former.last_text).max();
            (known.last().map_or(0, |(_, number)| *number), last_text.unwrap_or(TextId(0)))
        });
        let texts = contents.texts.iter().filter(|row| mentions.texts.contains_key(&row.id.0)).map(|row| Text {
            id: row.id,
            kind: TextKind::named(&row.kind).unwrap_or(TextKind::Story),
            body: row.body.clone(),
        });
        let pictures = contents.pictures.iter().filter(|row| mentions.shows(row.id, row.text)).map(|row| Image {
            id: row.id,
            extension: row.extension.clone(),
            base64: STANDARD.encode(&row.bytes),
            spoiler: row.is_spoiler,
            text: row.text,
        });
        Ok(to_json(&Archive::<G, _> {
            format_version: FORMAT_VERSION,
            game: G::FAMILY.into(),
            table: G::NAME.into(),
            status,
            title: self.title(),
            began_at: *created_at,
            seats,
            events,
            texts: texts.collect(),
            pictures: pictures.collect(),
            ledger,
            lore,
            state: exported_state,
            world: worlds.next(),
            later_worlds: worlds.collect(),
        })?)
    }
}

pub(super) fn picture_of(row: &PictureRow) -> Picture {
    Picture { extension: row.extension.clone(), bytes: row.bytes[..].into(), is_spoiler: row.is_spoiler }
}

fn standing(contents: &Contents) -> impl Iterator<Item = &MoveRow> {
    contents.moves.iter().filter(|row| !row.undone)
}

/// The moves that stand, each with its time.
fn records<G: Game>(contents: &Contents) -> impl Iterator<Item = Result<(i64, Record<G::Event>), Error>> {
    standing(contents).map(|row| Ok((row.at, serde_json::from_str(&row.record)?)))
}

/// The events that `reader` was told, the ledger up to its last reveal, and how many moves they knew of after each record.
pub(in crate::engine) fn seen_from<E>(
    reader: Option<Seat>,
    records: Vec<(i64, Record<E>)>,
) -> (Vec<Logged<E>>, Vec<LedgerLine>, Vec<u32>) {
    let deals = records.iter().flat_map(|(_, record)| &record.dealt);
    let mut revealed = deals.positions(|dealt| matches!(dealt, Dealt::Revealed { .. })).last().map_or(0, |at| at + 1);
    let (mut events, mut ledger, mut number) = (Vec::new(), Vec::new(), 1);
    let mut known = Vec::new();
    for (at, Record { notices, table_events, mut dealt }) in records {
        dealt.truncate(revealed);
        revealed -= dealt.len();
        let before = (events.len(), ledger.len());
        ledger.extend(dealt.into_iter().map(|dealt| LedgerLine { number, at, deal: dealt.into() }));
        events.extend(table_events.into_iter().map(|event| Logged {
            number,
            at,
            only: None,
            what: Happening::Table(event),
        }));
        events.extend(notices.into_iter().filter(|notice| notice.audience.includes(reader)).map(|notice| {
            let only = if let Audience::Only(seats) = notice.audience { Some(seats) } else { None };
            Logged { number, at, only, what: Happening::Event(notice.event) }
        }));
        number += u32::from(before != (events.len(), ledger.len()));
        known.push(number - 1);
    }
    (events, ledger, known)
}
