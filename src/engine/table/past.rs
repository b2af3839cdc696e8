//! What a former player saw of a table. It is told from the log, since the state holds all that came later.

use std::collections::BTreeSet;

use async_trait::async_trait;
use itertools::Itertools;

use super::{Record, Table, Tables};
use crate::{
    engine::{Error, Format, Game, HeavyJob, Request},
    ids::{TableId, TextId},
    posts::{
        Faces, Panel, Post, View, When,
        chronicle::{Block, Book, CHANGED, Part, Tone, file_name},
        common,
    },
    referee::{Mentions, TextKind, Texts, seen_by},
    store::{Db, access, log},
    typed,
};

const RECAP_MOVES: i64 = 200;
const RECAP_LINES: usize = 30;
/// These two keep a chronicle within one upload.
const CHRONICLE_MOVES: i64 = 5000;
const CHRONICLE_BYTES: usize = 1 << 20;

/// One event, as Markdown.
pub struct Recollection {
    line: String,
    /// The stories that the line only quotes the start of.
    stories: Vec<String>,
}

impl Tables<'_> {
    pub async fn recap_until(self, id: TableId, until: i64) -> Result<Post, Error> {
        let seen = self.recollect(id, until - RECAP_MOVES, until).await?;
        let lines = seen.iter().tail(RECAP_LINES).map(|each| &each.line).join("\n");
        let words = Post::text("You are no longer at this table, so I show nothing newer than what you saw.");
        Ok(if lines.is_empty() { words } else { words.panel(Panel::new("", lines)) })
    }

    pub async fn chronicle_until(
        self,
        request: &Request,
        id: TableId,
        until: i64,
        format: Format,
    ) -> Result<Post, Error> {
        let job = HeavyJob::start().await?;
        let mut passages = Vec::new();
        let mut room = CHRONICLE_BYTES;
        let seen = self.recollect(id, until - CHRONICLE_MOVES, until).await?;
        for text in seen.into_iter().flat_map(|each| [each.line].into_iter().chain(each.stories)).rev() {
            let Some(rest) = room.checked_sub(text.len()) else { break };
            room = rest;
            passages.push(Block::Story {
                text: typed::named(&text).into(),
                pictures: Vec::new(),
                credit: Vec::new(),
                tone: Tone::Plain,
            });
        }
        let title = self.summaries(request, &[id]).await?.pop().map(|game| game.title).unwrap_or_default();
        let book = Book {
            game: self.kind_of(id).await?.guide.topic,
            title: typed::named(&title).into(),
            summary: "The part that you were there for.".into(),
            byline: Vec::new(),
            chapters: vec![Part::new("What happened", "", passages.into_iter().rev())],
        };
        let write = move || match format {
            Format::Markdown => (file_name(&book.title, "md"), book.to_markdown()),
            _ => (file_name(&book.title, "html"), book.to_html()),
        };
        let (name, text) = job.run(write).await?;
        Ok(Post::text("You are no longer at this table. Here is what you saw of it.").file(name, text.into_bytes()))
    }

    async fn recollect(self, id: TableId, first: i64, last: i64) -> Result<Vec<Recollection>, Error> {
        let db = &mut *self.engine.store.read().await?;
        self.engine.games.load(db, id).await?.recollect(db, first, last).await
    }
}

#[async_trait]
pub trait Recollect {
    /// The public events of these moves, in the words that they had by the last of them.
    async fn recollect(&mut self, db: &mut Db, first: i64, last: i64) -> Result<Vec<Recollection>, Error>;
}

#[async_trait]
impl<G: Game> Recollect for Table<G> {
    async fn recollect(&mut self, db: &mut Db, first: i64, last: i64) -> Result<Vec<Recollection>, Error> {
        let rows = log::range(db, self.id, first, last).await?;
        let standing = rows.iter().filter(|row| !row.undone);
        let records: Vec<(i64, Record<G::Event>)> =
            standing.map(|row| serde_json::from_str(&row.record).map(|record| (row.number, record))).try_collect()?;
        let mut stories = BTreeSet::new();
        self.texts = Texts::default();
        loop {
            let seen = self.recount(&records, &stories)?;
            let missed = self.texts.take_missed();
            if missed.is_empty() {
                return Ok(seen);
            }
            missed.iter().for_each(|&id| self.texts.insert(id, CHANGED.into()));
            for row in access::texts_as_of(db, self.id, missed.into_iter().map(|id| id.0), last).await? {
                if row.kind == TextKind::Story.name() {
                    stories.insert(row.id);
                }
                self.texts.insert(row.id, row.body);
            }
        }
    }
}

impl<G: Game> Table<G> {
    fn recount(
        &self,
        records: &[(i64, Record<G::Event>)],
        stories: &BTreeSet<TextId>,
    ) -> Result<Vec<Recollection>, Error> {
        let mut untold = stories.clone();
        self.show(&Faces::default(), None, |view| {
            let mut seen = Vec::new();
            for (number, record) in records {
                let view = &View { names: &view.names.at(When::Move(*number)), ..*view };
                let lines = record.table_events.iter().map(|event| common::recount(event, view.names));
                seen.extend(lines.map(|line| Recollection { line, stories: Vec::new() }));
                for event in seen_by(&record.notices, None) {
                    let Some(line) = G::recount(event, view) else { continue };
                    let named = Mentions::of(event)?.texts.into_keys().map(TextId).filter(|id| untold.remove(id));
                    let stories = named.map(|id| view.names.raw(id)).filter(|story| !line.contains(story));
                    seen.push(Recollection { stories: stories.map(Into::into).collect(), line });
                }
            }
            Ok(seen)
        })
    }
}
