//! What a former player saw of a table. It is told from the log, since the state holds all that came later.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::Archives;
use crate::{
    engine::{
        Error, Format, HeavyJob, Request,
        game::Recounted,
        history::{Seen, history},
        table::{Table, language_of},
        texts,
    },
    ids::{TableId, TextId},
    posts::{
        Discord, Faces, Names, Post, Source, Span, Spans, When,
        chronicle::{Block, Book, CHANGED, Section, Tone, file_name},
        common, paging, quote, say,
    },
    referee::{Mentions, Notice, Reader, TextKind, Texts, Wording},
    store::{Db, log, scenes, wordings},
    typed,
};

const RECAP_MOVES: i64 = 200;
const RECAP_LINES: usize = 30;
/// This limit and the next keep a chronicle within one upload.
const CHRONICLE_MOVES: i64 = 5000;
const CHRONICLE_BYTES: usize = 1 << 20;

struct SeenEvent {
    line: Spans,
    /// The stories that the line only quotes the start of.
    stories: Vec<String>,
}

impl Archives<'_> {
    pub async fn recap_until(self, request: &Request, id: TableId, until: i64, back: usize) -> Result<Post, Error> {
        let seen = self.seen_between(request, id, until - RECAP_MOVES, until).await?;
        let moves = seen.into_iter().tail(RECAP_LINES).map(|each| each.line).collect();
        Ok(paging::Recap { heading: say!("recap-of-former-player"), story: Vec::new(), moves }.page(
            back,
            None,
            id,
            request.language,
        ))
    }

    pub async fn chronicle_until(
        self,
        request: &Request,
        id: TableId,
        until: i64,
        format: Format,
    ) -> Result<Post, Error> {
        let job = HeavyJob::start().await?;
        let language = language_of(&mut *self.engine.store.read().await?, id).await?;
        let markdown = |line| Discord { language, commands: None }.markdown(&line);
        let mut passages = Vec::new();
        let mut room = CHRONICLE_BYTES;
        let seen = self.seen_between(request, id, until - CHRONICLE_MOVES, until).await?;
        for text in seen.into_iter().flat_map(|each| [markdown(each.line)].into_iter().chain(each.stories)).rev() {
            let Some(rest) = room.checked_sub(text.len()) else { break };
            room = rest;
            passages.push(Block::Story {
                text: typed::named(&text).into(),
                pictures: Vec::new(),
                credit: Spans::NONE,
                tone: Tone::Plain,
            });
        }
        let title =
            self.engine.tables().summaries(request, &[id]).await?.pop().map(|game| game.title).unwrap_or_default();
        let title = typed::named(&title);
        let book = Book {
            game: self.engine.tables().kind_of(id).await?.guide.topic,
            title: quote(&title).exact(),
            summary: say!("recap-book-summary"),
            byline: Vec::new(),
            chapters: vec![Section::new(say!("recap-book-chapter"), "", passages.into_iter().rev())],
        };
        let write = move || match format {
            Format::Markdown => ("md", book.to_markdown(language)),
            _ => ("html", book.to_html(language)),
        };
        let (extension, text) = job.run(write).await?;
        Ok(Post::text(say!("recap-book-delivery")).file(file_name(&title, extension), text.into_bytes()))
    }

    async fn seen_between(
        self,
        request: &Request,
        id: TableId,
        first: i64,
        last: i64,
    ) -> Result<Vec<SeenEvent>, Error> {
        let db = &mut *self.engine.store.read().await?;
        let mut table = self.engine.games.load(db, id).await?;
        retell(db, &mut table, request, first, last).await
    }
}

/// What the caller saw of these moves in public, in the words that they had by the last of them.
async fn retell(
    db: &mut Db,
    table: &mut Table,
    request: &Request,
    first: i64,
    last: i64,
) -> Result<Vec<SeenEvent>, Error> {
    let reader = Reader { places: scenes::visited(db, table.id, request.person.user).await?, ..Reader::default() };
    let moves: Vec<Seen> =
        history(table.state.kind, log::range(db, table.id, first, last).await?, &reader).try_collect()?;
    let changed = CHANGED.in_language(table.language());
    let mut stories = BTreeSet::new();
    table.texts = Texts::default();
    loop {
        let seen = recount(table, &moves, &stories)?;
        let missed = table.texts.take_missed();
        if missed.is_empty() {
            return Ok(seen);
        }
        missed.iter().for_each(|&id| table.texts.insert(id, changed.clone()));
        for row in wordings::as_of(db, table.id, missed, last).await? {
            let Wording { text, kind, readership, body, .. } = texts::read(row)?;
            if !reader.may_read(&readership) {
                table.texts.withhold(text, kind);
                continue;
            }
            if kind == TextKind::Story {
                stories.insert(text);
            }
            table.texts.insert(text, body);
        }
    }
}

fn recount(table: &Table, moves: &[Seen], stories: &BTreeSet<TextId>) -> Result<Vec<SeenEvent>, Error> {
    let mut untold = stories.clone();
    table.show(&Faces::default(), None, |view| {
        let mut seen = Vec::new();
        for Seen { number, record, .. } in moves {
            let when = When::Move(*number);
            let names = view.names().at(when);
            let lines = record.table_events.iter().map(|event| common::recount(event, &names));
            seen.extend(lines.map(|line| SeenEvent { line, stories: Vec::new() }));
            for Notice { event, .. } in &record.notices {
                let Some(Recounted { words: line, .. }) = view.recount(event, when) else { continue };
                let named = Mentions::of(event)?.texts.into_keys().map(TextId).filter(|id| untold.remove(id));
                let stories = named.filter(|&story| !quotes_whole(&line, story, &names)).map(|story| names.raw(story));
                seen.push(SeenEvent { stories: stories.map(Into::into).collect(), line });
            }
        }
        Ok(seen)
    })
}

/// Whether the line has all of this story, and not just an excerpt.
fn quotes_whole(line: &Spans, story: TextId, names: &Names) -> bool {
    let is_of_story =
        |span: &&Span| matches!(span, Span::Quote(quote) if quote.source == Some(Source(names.table, story)));
    let mut quotes = line.walk().into_iter().filter(is_of_story);
    quotes.any(|quote| Spans::from(quote.clone()).plain(names.language) == names.raw(story))
}
