//! `/recap`: what a player missed of a game, or a campaign's story so far.

use itertools::Itertools;

use super::{Record, Table};
use crate::{
    engine::{
        Error, Game, Request, Slot,
        history::{Seen, history},
    },
    ids::{PromptId, UserId},
    posts::{Faces, Panel, Post, View, When, common, without_superseded},
    referee::Reader,
    store::{Db, log},
};

/// How far back a recap reads, in moves.
const RECAP_MOVES: i64 = 200;
const RECAP_LINES: usize = 30;
/// How many lines of story are kept from before those, so that a run of flips does not crowd it out.
const STORY_LINES: usize = 10;
const LAST_SEEN: &str = "-# ── since your last move ──";

/// One move, and whether it came after the reader's last.
struct Told<E> {
    number: i64,
    record: Record<E>,
    is_missed: bool,
}

struct Line {
    words: String,
    is_story: bool,
    /// A later line with the same prompt takes this one's place.
    result_of: Option<PromptId>,
    is_missed: bool,
}

impl<G: Game> Table<G> {
    pub(super) async fn recap(&mut self, db: &mut Db, faces: &Faces, request: &Request) -> Result<Post, Error> {
        let reader = self.reader(db, request).await?;
        let moves = self.recent_moves(db, request.person.user, &reader).await?;
        let tell = |view: &View<G>| moves.iter().flat_map(|told| lines(told, view)).collect_vec();
        let lines = self
            .with_texts(db, |table| {
                table.views(&table.state, &table.texts, faces).show_in(reader.seat, &reader.places, tell)
            })
            .await?;
        let lines = without_superseded(lines.into_iter(), |line| line.result_of);
        let post = if G::SLOT == Slot::Campaign { story_so_far(&lines) } else { missed(&lines) };
        Ok(post.buttons([common::status_button(self.id)]))
    }

    /// The oldest first. A move made for the reader at a deadline is one that they missed, and so are those of
    /// whoever had their seat before.
    async fn recent_moves(&self, db: &mut Db, user: UserId, reader: &Reader) -> Result<Vec<Told<G::Event>>, Error> {
        let others = self.state.former_holders.iter().filter(|former| former.user != Some(user));
        let inherited = others.filter(|former| Some(former.seat) == reader.seat).map(|former| former.last_move).max();
        let mut rows = log::range(db, self.id, self.moves - RECAP_MOVES, self.moves).await?;
        rows.reverse();
        let mut moves = Vec::new();
        let mut is_missed = true;
        for seen in history::<G::Event>(rows, reader) {
            let Seen { number, seat, record, .. } = seen?;
            is_missed &=
                seat.is_none() || seat != reader.seat || Some(number) <= inherited || !record.table_events.is_empty();
            if !is_missed && G::SLOT != Slot::Campaign {
                break;
            }
            moves.push(Told { number, record, is_missed });
        }
        moves.reverse();
        Ok(moves)
    }
}

fn lines<G: Game>(&Told { number, ref record, is_missed }: &Told<G::Event>, view: &View<G>) -> Vec<Line> {
    view.at(When::Move(number), |view| {
        let table = record.table_events.iter().map(|event| (common::recount(event, view.names), false, None));
        let events = record.notices.iter().map(|notice| &notice.event);
        let game = events.filter_map(|event| Some((G::recount(event, view)?, G::is_story(event), G::result_of(event))));
        table.chain(game).map(|(words, is_story, result_of)| Line { words, is_story, result_of, is_missed }).collect()
    })
}

fn missed(lines: &[Line]) -> Post {
    let words = match lines.len() {
        0 => return Post::text("Nothing has happened since your last move."),
        1..=RECAP_LINES => "Since your last move:",
        _ => "The latest of what you missed. `/table export` has it all.",
    };
    Post::text(words).panel(Panel::new("", lines.iter().tail(RECAP_LINES).map(|line| &line.words).join("\n")))
}

fn story_so_far(lines: &[Line]) -> Post {
    let (earlier, latest) = lines.split_at(lines.len().saturating_sub(RECAP_LINES));
    let shown = earlier.iter().filter(|line| line.is_story).tail(STORY_LINES).chain(latest);
    let runs = shown.chunk_by(|line| line.is_missed);
    let story =
        runs.into_iter().map(|(_, run)| run.map(|line| &line.words).join("\n")).join(&format!("\n{LAST_SEEN}\n"));
    let words =
        if earlier.is_empty() { "The story so far:" } else { "The latest of the story. `/table export` has it all." };
    Post::text(words).panel(Panel::new("", story))
}
