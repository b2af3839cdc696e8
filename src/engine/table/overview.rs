//! Looking at tables of any game: the status, a hand, and a recap.

use async_trait::async_trait;
use itertools::Itertools;

use super::{Record, Status, Summary, Table, Tables};
use crate::{
    engine::{Error, Game, Request, admin::not_seated, play::status},
    ids::{ChannelId, TableId, UserId},
    posts::{Faces, Panel, Post, When, common},
    referee::seen_by,
    store::{Db, log},
};

/// How far back a recap reads, in moves.
const RECAP_MOVES: i64 = 200;
const RECAP_LINES: usize = 30;

/// What to show of a table.
#[derive(Clone, Copy, Debug)]
pub enum Aspect {
    Status,
    Hand,
    Recap,
    Lines,
}

impl Tables<'_> {
    /// A look at the status also sends again the posts that Discord had refused.
    pub async fn view(self, request: &Request, id: TableId, aspect: Aspect) -> Result<Post, Error> {
        let Self { engine } = self;
        if matches!(aspect, Aspect::Hand) {
            engine.outbox.try_dms_again(request.person.user);
        }
        let mut db = engine.store.read().await?;
        let mut table = engine.games.load(&mut db, id).await?;
        let post = table.view(&mut db, &engine.faces(), request, aspect).await?;
        drop(db);
        let (Aspect::Status, Some(channel)) = (aspect, table.stalled_channel()) else { return Ok(post) };
        engine.unstall(channel, request.now).await?;
        Ok(Post::text("Posts were waiting for this game's channel. I'm trying them again.").followed_by(post))
    }
}

#[async_trait]
pub trait Overview {
    async fn view(&mut self, db: &mut Db, faces: &Faces, request: &Request, aspect: Aspect) -> Result<Post, Error>;

    async fn summary(&mut self, db: &mut Db, caller: Option<UserId>) -> Result<Summary, Error>;

    /// The table's channel, if Discord refuses its posts.
    fn stalled_channel(&self) -> Option<ChannelId>;
}

#[async_trait]
impl<G: Game> Overview for Table<G> {
    async fn view(&mut self, db: &mut Db, faces: &Faces, request: &Request, aspect: Aspect) -> Result<Post, Error> {
        let reader = self.state.roster.seat_of(request.person.user);
        let records = if matches!(aspect, Aspect::Recap) { missed_moves(db, self, request).await? } else { Vec::new() };
        let show = |table: &Table<G>| {
            let state = &table.state;
            let views = table.views(state, &table.texts, faces);
            match aspect {
                Aspect::Status => Ok(status(state, &views)),
                Aspect::Hand if reader.is_none() => Err(not_seated()),
                Aspect::Hand if state.status == Status::Ended => Ok(status(state, &views)),
                Aspect::Hand => Ok(views.show(reader, G::hand)),
                Aspect::Lines if state.common.lines.is_empty() => {
                    Ok(Post::text("This table has listed no subjects to avoid."))
                }
                Aspect::Lines => Ok(Post::default().panel(common::lines(&state.common.lines, &views.names()))),
                Aspect::Recap => Ok(views.show(reader, |view| {
                    let lines = records.iter().flat_map(|(number, record)| {
                        view.at(When::Move(*number), |view| {
                            let events = seen_by(&record.notices, reader).into_iter();
                            let game = events.filter_map(|event| G::recount(event, view));
                            let table = record.table_events.iter().map(|event| common::recount(event, view.names));
                            table.chain(game).collect_vec()
                        })
                    });
                    recap(&lines.collect_vec())
                        .buttons([common::TableAction::Status.button("Show the table", table.id)])
                })),
            }
        };
        self.with_texts(db, show).await?
    }

    async fn summary(&mut self, db: &mut Db, caller: Option<UserId>) -> Result<Summary, Error> {
        let title = self.with_texts(db, |table| table.show(&Faces::default(), None, G::title)).await?;
        let Self { id, place, created_at, ref state, .. } = *self;
        let awaited = state.awaited().into_iter().filter_map(|seat| state.roster.user_in(seat)).collect_vec();
        Ok(Summary {
            id,
            title,
            place,
            status: state.status,
            created_at,
            paused: state.common.pause.is_some(),
            awaits_caller: caller.is_some_and(|user| awaited.contains(&user)),
            awaited,
            holders: state.roster.holders(),
        })
    }

    fn stalled_channel(&self) -> Option<ChannelId> {
        self.place.filter(|_| self.stalled).map(|place| place.channel)
    }
}

/// The moves since the caller's last, oldest first. A move made for them at a deadline is one that they missed,
/// and so are those of whoever had their seat before.
async fn missed_moves<G: Game>(
    db: &mut Db,
    table: &Table<G>,
    request: &Request,
) -> Result<Vec<(i64, Record<G::Event>)>, Error> {
    let reader = table.state.roster.seat_of(request.person.user);
    let others = table.state.former_holders.iter().filter(|former| former.user != Some(request.person.user));
    let inherited = others.filter(|former| Some(former.seat) == reader).map(|former| former.last_move).max();
    let mut missed = Vec::new();
    for row in
        log::range(db, table.id, table.moves - RECAP_MOVES, table.moves).await?.iter().rev().filter(|row| !row.undone)
    {
        let record: Record<G::Event> = serde_json::from_str(&row.record)?;
        if reader.is_some() && row.seat == reader && Some(row.number) > inherited && record.table_events.is_empty() {
            break;
        }
        missed.push((row.number, record));
    }
    missed.reverse();
    Ok(missed)
}

fn recap(lines: &[String]) -> Post {
    let (earlier, latest) = lines.split_at(lines.len().saturating_sub(RECAP_LINES));
    let words = match (earlier, latest) {
        (_, []) => return Post::text("Nothing has happened since your last move."),
        ([], _) => "Since your last move:",
        _ => "The latest of what you missed. `/table export` has it all.",
    };
    Post::text(words).panel(Panel::new("", latest.join("\n")))
}
