//! Looking at tables of any game: the status, a hand, a recap, and a user's list of games.

use itertools::Itertools;

use super::{
    Call, Engine, Found, Game, Trouble,
    hosting::not_seated,
    step::status,
    table::{Record, Status, Table},
    with_game,
};
use crate::{
    present::{Holder, Panel, Place, Post, house},
    rules::seen_by,
    store::{Db, log, tables},
};

/// How far back a recap reads, in moves.
const RECAP_MOVES: i64 = 200;
const RECAP_LINES: usize = 30;
const LISTED_GAMES: usize = 50;

/// A table in a list.
pub struct Summary {
    pub found: Found,
    /// Plain text.
    pub title: String,
    pub place: Option<Place>,
    pub status: Status,
    pub created_at: i64,
    pub paused: bool,
    pub awaits_caller: bool,
    pub holders: Vec<Holder>,
}

/// What to show of a table.
#[derive(Clone, Copy, Debug)]
pub enum Aspect {
    Status,
    Hand,
    Recap,
    Lines,
}

impl Engine {
    pub async fn view(&self, call: &Call, found: Found, aspect: Aspect) -> Result<Post, Trouble> {
        let (post, stalled) = {
            let db = &mut *self.store.read().await?;
            with_game!(found.kind, G => {
                let mut table = Table::<G>::load(db, found.id).await?;
                (self.view_of(db, &mut table, call, aspect).await?, table.place.filter(|_| table.stalled))
            })
        };
        let (Aspect::Status, Some(place)) = (aspect, stalled) else { return Ok(post) };
        self.unstall(place.channel.0, call.now).await?;
        Ok(Post::text("Posts were waiting for this game's channel. I'm trying them again.").followed_by(post))
    }

    async fn view_of<G: Game>(
        &self,
        db: &mut Db,
        table: &mut Table<G>,
        call: &Call,
        aspect: Aspect,
    ) -> Result<Post, Trouble> {
        let reader = table.state.roster.seat_of(call.person.user);
        let faces = self.faces();
        let records = if matches!(aspect, Aspect::Recap) { missed_moves(db, table, call).await? } else { Vec::new() };
        let show = |table: &Table<G>| {
            let (state, stage) = (&table.state, table.stage(&table.state, &table.texts, &faces));
            match aspect {
                Aspect::Status => Ok(status(state, &stage)),
                Aspect::Hand if reader.is_none() => Err(not_seated()),
                Aspect::Hand if state.status == Status::Ended => Ok(status(state, &stage)),
                Aspect::Hand => Ok(stage.show(reader, G::hand)),
                Aspect::Lines if state.house.lines.is_empty() => {
                    Ok(Post::text("This table has listed no subjects to avoid."))
                }
                Aspect::Lines => Ok(Post::default().panel(house::lines(&state.house.lines, &stage.cast()))),
                Aspect::Recap => Ok(stage.show(reader, |scene| {
                    let lines = records.iter().flat_map(|record| {
                        let game =
                            seen_by(&record.notices, reader).into_iter().filter_map(|event| G::recount(event, scene));
                        record.house.iter().map(|event| house::recount(event, scene.cast)).chain(game)
                    });
                    recap(&lines.collect_vec()).buttons([house::HouseAction::Status.button("Show the table", table.id)])
                })),
            }
        };
        table.with_texts(db, show).await?
    }

    /// The running tables at which the caller sits, those that wait for them first.
    pub async fn games(&self, call: &Call) -> Result<Vec<Summary>, Trouble> {
        let heads = tables::of_user(&mut *self.store.read().await?, call.person.user.0, Some("seated")).await?;
        let shared = heads.iter().filter(|head| head.running && head.guild.is_some());
        let found: Vec<Found> = shared.filter_map(|head| Found::try_from(head).ok()).collect();
        let mut games = self.summaries(call, &found).await?;
        games.sort_by_key(|game| !game.awaits_caller);
        Ok(games)
    }

    /// A table that cannot be read is left out, so that it harms no other.
    pub async fn summaries(&self, call: &Call, tables: &[Found]) -> Result<Vec<Summary>, Trouble> {
        let db = &mut *self.store.read().await?;
        let mut summaries = Vec::new();
        for &found in tables.iter().take(LISTED_GAMES) {
            let summary = with_game!(found.kind, G => self.summary::<G>(db, call, found).await);
            summaries.extend(summary.inspect_err(Trouble::log));
        }
        Ok(summaries)
    }

    async fn summary<G: Game>(&self, db: &mut Db, call: &Call, found: Found) -> Result<Summary, Trouble> {
        let mut table = Table::<G>::load(db, found.id).await?;
        let title = table.with_texts(db, |table| table.show(self, None, G::title)).await?;
        let Table { place, created_at, state, .. } = table;
        let awaits_caller = state.roster.seat_of(call.person.user).is_some_and(|seat| state.awaited().contains(&seat));
        let (paused, holders) = (state.house.pause.is_some(), state.roster.holders());
        Ok(Summary { found, title, place, status: state.status, created_at, paused, awaits_caller, holders })
    }
}

/// The moves since the caller's last, oldest first. A move made for them at a deadline is one that they missed.
async fn missed_moves<G: Game>(db: &mut Db, table: &Table<G>, call: &Call) -> Result<Vec<Record<G::Event>>, Trouble> {
    let reader = table.state.roster.seat_of(call.person.user).map(|seat| seat.0);
    let mut missed = Vec::new();
    for row in
        log::range(db, table.id.0, table.moves - RECAP_MOVES, table.moves).await?.iter().rev().filter(|row| !row.undone)
    {
        let record: Record<G::Event> = serde_json::from_str(&row.record)?;
        if reader.is_some() && row.seat == reader && record.house.is_empty() {
            break;
        }
        missed.push(record);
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
