//! A table's record as a file: who asks for one, and what each game's holds.

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    mem,
};

use base64::{Engine as _, engine::general_purpose::STANDARD};
use itertools::Itertools;
use serde::Serialize;
use serde_json::value::RawValue;

use super::{
    Archives, ExportSet, Room,
    events::ExportedLog,
    format::{Archive, ExportedWording, FORMAT_VERSION, Image, Text},
    layout::to_json,
    seats,
    set::Contents,
};
use crate::{
    engine::{
        Error, Game, Games, HeavyJob, Purpose, Request, Status,
        history::{Seen, history},
        table::{Table, gone},
    },
    ids::{ChannelId, Seat, TableId, TextId, UserId},
    posts::{
        Faces, File, Post, When, chronicle,
        chronicle::{Book, History},
        listing::Summary,
        without_ids,
    },
    referee::{Mentions, Picture, Reader, Readership, TextKind, Texts, Wording, lore::Filing},
    store::{Db, access, archive::all_shared, texts::PictureRow},
};

/// What an export is written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// Whose secrets a JSON export or a vault holds. A chronicle is for sharing, and holds nobody's.
#[derive(Clone, Copy, Debug)]
pub enum Recipient {
    Public,
    /// Whoever runs the bot, who gets all that the table's host has, and every closed scene.
    Host,
    User {
        user: UserId,
        place: ChannelId,
    },
    /// Someone who sat here until that move. They get no state and no ledger, which hold what came later.
    Former {
        user: UserId,
        seat: Seat,
        until: i64,
    },
}

impl Recipient {
    fn of(request: &Request) -> Self {
        Self::User { user: request.person.user, place: request.origin.channel }
    }
}

impl Archives<'_> {
    /// An export, as the post that carries it through Discord.
    pub async fn export(self, request: &Request, id: TableId, format: Format) -> Result<Post, Error> {
        let worlds = self.engine.tables().readable_worlds(request, id).await?;
        let job = HeavyJob::start().await?;
        let mut set = self.load(id, format, Recipient::of(request), &job).await?;
        set.keep_prequels(&worlds);
        if let Some(sequel) = set.sequel()
            && self.engine.tables().allow(request, sequel, Purpose::Play).await.is_err()
        {
            set.drop_sequel();
        }
        let (files, mut notes) = job.run(move || set.write()).await??;
        notes.has_closed_scenes |= request.origin.is_private_thread;
        Ok(match format {
            Format::Vault => chronicle::vault_delivery(files, &notes),
            _ => chronicle::delivery(files, format == Format::Json, &notes),
        })
    }

    /// The JSON of what a former player was told up to move `until`.
    pub async fn record_until(self, request: &Request, id: TableId, until: i64) -> Result<Post, Error> {
        let (job, user) = (HeavyJob::start().await?, request.person.user);
        let part = access::parts(&mut *self.engine.store.read().await?, user, &[id]).await?.pop();
        let seat = part.and_then(|part| part.seat).ok_or_else(gone)?;
        let set = self.load(id, Format::Json, Recipient::Former { user, seat, until }, &job).await?;
        let (files, _) = job.run(move || set.write()).await??;
        Ok(chronicle::past_delivery(files))
    }

    /// The JSON of a user's personal table, with every flip that was made at it.
    pub async fn personal_record(self, job: &HeavyJob, user: UserId, id: TableId) -> Result<Vec<File>, Error> {
        let set = self.load(id, Format::Json, Recipient::User { user, place: ChannelId::default() }, job).await?;
        Ok(job.run(move || set.write()).await??.0)
    }

    async fn load(self, id: TableId, format: Format, recipient: Recipient, job: &HeavyJob) -> Result<ExportSet, Error> {
        let db = &mut *self.engine.store.read().await?;
        ExportSet::load(db, self.engine.games, id, Order { format, recipient, room: Room::in_discord(format) }, job)
            .await
    }
}

/// What is to be exported, for whom, and within which bounds.
#[derive(Clone, Copy)]
pub struct Order {
    pub format: Format,
    pub recipient: Recipient,
    pub room: Room,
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
    /// The recipient as a reader of this table, before their closed places and the lore's secrets are looked up.
    fn reader_of_export(&self, recipient: Recipient) -> Reader;

    /// Those that its state names. A story's are kept with its text instead.
    fn pictures(&self) -> Result<BTreeSet<u32>, Error>;

    /// The methods below load no text, so this comes first. It puts a name in place of each of Discord's ids.
    fn keep_texts(&mut self, contents: &mut Contents);

    fn title(&self) -> String;

    fn book(&self, contents: &mut Contents, earlier: Option<Book>) -> Result<Book, Error>;

    fn json(&self, contents: &mut Contents, recipient: Recipient, worlds: Vec<Box<RawValue>>)
    -> Result<Vec<u8>, Error>;
}

impl<G: Game> Export for Table<G> {
    fn reader_of_export(&self, recipient: Recipient) -> Reader {
        match recipient {
            Recipient::Public => Reader::default(),
            Recipient::Host => self.state.reader(self.state.game.host(), Vec::new()),
            Recipient::User { user, .. } => self.state.reader(self.state.roster.seat_of(user), Vec::new()),
            Recipient::Former { seat, .. } => Reader { seat: Some(seat), ..Reader::default() },
        }
    }

    fn pictures(&self) -> Result<BTreeSet<u32>, Error> {
        Ok(Mentions::of(&self.state.game)?.pictures)
    }

    fn keep_texts(&mut self, contents: &mut Contents) {
        let holders = self.state.roster.holders();
        self.texts = Texts::default();
        for wording in contents.words.values_mut().flatten() {
            wording.body = without_ids(&wording.body, &holders);
        }
        for present in contents.words.values().filter_map(|all| all.last()) {
            self.texts.insert(present.text, present.body.clone());
        }
        contents.withheld.iter().for_each(|(&text, &kind)| self.texts.withhold(text, kind));
        self.state.game.unshelve(&contents.entries.iter().filter_map(|entry| entry.facts.as_deref()).collect_vec());
    }

    fn title(&self) -> String {
        self.show(&Faces::default(), None, G::title)
    }

    fn book(&self, contents: &mut Contents, earlier: Option<Book>) -> Result<Book, Error> {
        let mut events = Vec::new();
        for seen in history::<G::Event>(mem::take(&mut contents.moves), &contents.reader) {
            let Seen { number, record, .. } = seen?;
            events.extend(record.notices.into_iter().map(|notice| (When::Move(number), notice.event)));
        }
        let events = &events;
        let pictures = &contents.pictures.iter().map(|row| (row.id, picture_of(row))).collect();
        let illustrations =
            contents.pictures.iter().filter_map(|row| Some((row.text?, row.id))).into_group_map().into();
        let is_running = self.state.status.is_running();
        Ok(self.show(&Faces::default(), None, |view| {
            G::chronicle(
                &History { view, events, pictures, illustrations, began_at: self.created_at, is_running },
                earlier,
            )
        }))
    }

    fn json(
        &self,
        contents: &mut Contents,
        recipient: Recipient,
        worlds: Vec<Box<RawValue>>,
    ) -> Result<Vec<u8>, Error> {
        let (state, seat) = (&self.state, contents.reader.seat);
        let moves = history::<G::Event>(mem::take(&mut contents.moves), &contents.reader);
        let mut log = ExportedLog::of(moves, seat, contents.last_reveal)?;
        let mut status = state.status;
        let mut when = When::Now;
        if let Recipient::Former { until, .. } = recipient {
            status = Status::Playing;
            log.ledger.clear();
            // Their last move is the one that cost them the seat.
            when = When::Move(until - 1);
        }
        let hides_cards = matches!(recipient, Recipient::Former { .. }) || (!G::RESUMABLE && status.is_running());
        let exported_state = (!hides_cards).then(|| state.game.exported_state(seat));

        let mut lore = contents.entries.iter().map(|entry| entry.filing.clone()).collect_vec();
        let in_lore: HashSet<TextId> = lore.iter().flat_map(Filing::texts).collect();
        let settled: HashMap<_, _> = state.game.settled().into_iter().map(|it| (it.filing.number, it.filing)).collect();
        lore.retain(|filing| settled.get(&filing.number) != Some(filing));
        (&exported_state, &lore).serialize(&mut log.mentions)?;

        let mentions = &log.mentions;
        let seats = seats::export(state, when, |former| {
            let texts = mentions.texts.keys().chain(&mentions.pictures).copied().map(TextId);
            let last_text = texts.filter(|text| *text <= former.last_text).max();
            (log.moves_until(former.last_move), last_text.unwrap_or_default())
        });
        let texts = mentions.texts.keys().map(|&id| exported_text(contents, TextId(id), in_lore.contains(&TextId(id))));
        let pictures = contents.pictures.iter().filter(|row| mentions.shows(row.id, row.text)).map(|row| Image {
            id: row.id,
            extension: row.extension.clone(),
            base64: STANDARD.encode(&row.bytes),
            spoiler: row.is_spoiler,
            text: row.text,
            signature: row.signature.map(Into::into),
        });
        let mut worlds = worlds.into_iter();
        Ok(to_json(&Archive::<G, _, _> {
            format_version: FORMAT_VERSION,
            game: G::FAMILY.into(),
            table: G::NAME.into(),
            status,
            title: self.title(),
            began_at: self.created_at,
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
}

/// Only the lore shows its earlier wordings. What was amended out of a story is its writer's business.
fn exported_text(contents: &Contents, id: TextId, is_lore: bool) -> Text {
    let Some((present, earlier)) = contents.words.get(&id).and_then(|all| all.split_last()) else {
        let withheld = contents.withheld.get(&id);
        let body = withheld.map_or(chronicle::CHANGED, |kind| kind.stand_in()).into();
        let kind = withheld.copied().unwrap_or(TextKind::Story);
        return Text { id, kind, present: ExportedWording { body, ..ExportedWording::default() }, earlier: Vec::new() };
    };
    let exported = |wording: &Wording| ExportedWording {
        body: wording.body.clone(),
        by: wording.byline.clone().filter(|_| is_lore),
        at: is_lore.then_some(wording.at),
        signature: wording.signature.map(Into::into),
        source: wording.source,
        readers: match wording.readership {
            Readership::Place(_) => Readership::Staff(contents.reader.seat.into_iter().collect()),
            ref others => others.clone(),
        },
    };
    let earlier = if is_lore { earlier.iter().map(exported).collect() } else { Vec::new() };
    Text { id, kind: present.kind, present: exported(present), earlier }
}

pub(super) fn picture_of(row: &PictureRow) -> Picture {
    Picture { extension: row.extension.clone(), bytes: row.bytes[..].into(), is_spoiler: row.is_spoiler }
}
