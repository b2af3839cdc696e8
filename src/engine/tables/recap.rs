//! `/recap`: what a player missed of a game, or a campaign's story so far.

use itertools::Itertools;

use crate::{
    engine::{
        Error, Request,
        game::{AnyView, Recounted},
        history::{Seen, history, reader_of},
        table::{Record, Table},
    },
    ids::{PromptId, UserId},
    posts::{Faces, Post, Spans, When, common, paging::Recap, say, without_superseded},
    referee::Reader,
    store::{Db, log},
};

/// How far back a recap reads, in moves.
const RECAP_MOVES: i64 = 200;
const RECAP_LINES: usize = 30;

/// One move, and whether it came after the reader's last.
struct Told {
    number: i64,
    record: Record,
    is_missed: bool,
}

struct Line {
    words: Spans,
    is_story: bool,
    /// A later line with the same prompt takes this one's place.
    result_of: Option<PromptId>,
    is_missed: bool,
}

/// Shows the page that lies `back` pages before the last.
pub async fn recap(
    db: &mut Db,
    table: &mut Table,
    faces: &Faces,
    request: &Request,
    back: usize,
) -> Result<Post, Error> {
    let reader = reader_of(db, table, request).await?;
    let moves = recent_moves(db, table, request.person.user, &reader).await?;
    let tell = |view: &dyn AnyView| moves.iter().flat_map(|told| lines(told, view)).collect_vec();
    let lines = table
        .with_texts(db, |table| {
            table.views(&table.state, &table.texts, faces).show_in(reader.seat, &reader.places, request.language, tell)
        })
        .await?;
    let lines = without_superseded(lines.into_iter(), |line| line.result_of);
    // Someone who took over a seat, and has yet to move, has missed the whole story.
    let has_taken_over = reader.seat.is_some_and(|seat| table.state.handovers(seat) > 0);
    let is_new = has_taken_over && moves.first().is_some_and(|told| told.number <= (table.moves - RECAP_MOVES).max(1));
    let recap = if table.state.kind.is_endless || is_new { story_so_far(&lines) } else { missed(&lines) };
    Ok(recap.page(back, Some(common::status_button(table.id)), table.id, request.language))
}

/// Loads the moves to tell, the oldest first. The reader has missed a move that was made for them at a deadline, and
/// the moves of whoever had their seat before.
async fn recent_moves(db: &mut Db, table: &Table, user: UserId, reader: &Reader) -> Result<Vec<Told>, Error> {
    let others = table.state.former_holders.iter().filter(|former| former.user != Some(user));
    let inherited = others.filter(|former| Some(former.seat) == reader.seat).map(|former| former.last_move).max();
    let mut rows = log::range(db, table.id, table.moves - RECAP_MOVES, table.moves).await?;
    rows.reverse();
    let mut moves = Vec::new();
    let mut is_missed = true;
    for seen in history(table.state.kind, rows, reader) {
        let Seen { number, seat, record, .. } = seen?;
        is_missed &=
            seat.is_none() || seat != reader.seat || Some(number) <= inherited || !record.table_events.is_empty();
        if !is_missed && !table.state.kind.is_endless {
            break;
        }
        moves.push(Told { number, record, is_missed });
    }
    moves.reverse();
    Ok(moves)
}

fn lines(&Told { number, ref record, is_missed }: &Told, view: &dyn AnyView) -> Vec<Line> {
    let when = When::Move(number);
    let names = view.names().at(when);
    let of_table = record.table_events.iter().map(|event| Recounted {
        words: common::recount(event, &names),
        is_story: false,
        result_of: None,
    });
    let of_game = record.notices.iter().filter_map(|notice| view.recount(&notice.event, when));
    of_table
        .chain(of_game)
        .map(|Recounted { words, is_story, result_of }| Line { words, is_story, result_of, is_missed })
        .collect()
}

/// A game's story and its moves are one, so they are told together.
fn missed(lines: &[Line]) -> Recap {
    let heading = match lines.len() {
        0 => say!("recap-nothing-missed"),
        1..=RECAP_LINES => say!("recap-missed"),
        _ => say!("recap-latest-missed"),
    };
    Recap { heading, story: Vec::new(), moves: lines.iter().tail(RECAP_LINES).map(|line| line.words.clone()).collect() }
}

/// The story is kept apart from the moves, so that a run of flips cannot crowd it out.
fn story_so_far(lines: &[Line]) -> Recap {
    let (story, moves): (Vec<&Line>, Vec<&Line>) = lines.iter().partition(|line| line.is_story);
    let is_whole = story.len().max(moves.len()) <= RECAP_LINES;
    let heading = if is_whole { say!("recap-story") } else { say!("recap-latest-story") };
    Recap { heading, story: latest(story), moves: latest(moves) }
}

/// The latest of the lines, with a mark where the reader's last move falls among them.
fn latest(lines: Vec<&Line>) -> Vec<Spans> {
    let runs = lines.into_iter().tail(RECAP_LINES).chunk_by(|line| line.is_missed);
    let runs = runs.into_iter().map(|(_, run)| run.map(|line| line.words.clone()).collect_vec());
    Itertools::intersperse(runs, vec![say!("recap-last-seen").small()]).concat()
}
