//! Working out a step on a copy of its table: what changes, and what everyone is told. Nothing here does I/O.

use std::sync::Arc;

use super::{
    Change, Mover, Rejected, Step,
    bookkeeping::{reseat, update_common},
    posts::StepPosts,
    succession::follow_succession,
    word_waits::tell_of_replies,
};
use crate::{
    engine::{
        Error, Status,
        table::{Record, State, Table, Undoable},
        texts::{Originals, Typing, address_writings},
    },
    ids::{ChannelId, PictureId, Seat, TextId},
    posts::Faces,
    referee::{Effects, Moment, Picture, Readership, Scene, Writing},
    store::log::Previous,
};

/// A step that was accepted, ready to be stored.
pub struct Accepted {
    pub changes: Changes,
    pub posts: StepPosts,
}

/// What a step does to its table.
pub struct Changes {
    pub state: State,
    pub previous: Previous,
    /// The seat that played, if this was a move of the game.
    pub seat: Option<Seat>,
    /// The scene in which that move belongs.
    pub scene: Option<Scene>,
    pub record: Record,
    pub writings: Vec<Writing>,
    pub published: Vec<TextId>,
    pub pictures: Vec<(PictureId, Picture)>,
    pub dropped_pictures: Vec<PictureId>,
    /// The closed place in which the mover made the step, if it left anything there.
    pub visit: Option<ChannelId>,
    /// Who typed the words that a file repeats, if that was looked up before the writer was taken.
    pub originals: Option<Arc<Originals>>,
}

/// Tries `change` on a copy of the table. Returns the step, and what `change` returned.
pub fn attempt<T>(
    table: &Table,
    mover: Mover,
    moment: Moment,
    typing: Typing,
    faces: &Faces,
    change: &Change<T>,
) -> Result<(Accepted, T), Error> {
    let actor = mover.request().map(|request| table.actor(request)).unwrap_or_default();
    let language = mover.request().map_or(table.language(), |request| request.language);
    let explain = |rejected: Rejected| rejected.explain(table, actor.seat, language, faces);
    let mut step = Step::new(table, actor, moment);
    let returned = change(&mut step).map_err(explain)?;
    // A step that would hand over the GM's secrets without consent becomes a request for that consent.
    if let Some(taker) = step.taker(&table.state, mover) {
        step = Step::new(table, actor, moment);
        step.ask_for_seat(&taker, table.id).map_err(explain)?;
    }
    Ok((accept(table, step, mover, typing, faces)?, returned))
}

/// Adds what follows from any step, and writes its posts.
fn accept(table: &Table, step: Step, mover: Mover, typing: Typing, faces: &Faces) -> Result<Accepted, Error> {
    let Step { mut state, mut turn, events, mut remarks, reply, mut previous, is_aside } = step;
    // A state that would not load again must never be stored. The reason may name a hidden card.
    state.game.validate().map_err(|_| Error::fault(format!("a move would break table {}", table.id)))?;
    if state.status != Status::Ended {
        state.status = state.game.progress().into();
    }
    if table.state.status.is_running() && !state.status.is_running() {
        turn.dealer.reveal();
    }
    // A move of the game asks to become the one to undo, which tells it from the table's other steps.
    let is_games_move = previous == Previous::Shift || is_aside;
    let (seat, scene) = if is_games_move { (turn.actor.seat, turn.scene) } else { (None, None) };
    let (notices, mut effects) = turn.finish();
    if effects.irreversible || table.moves == 0 {
        previous = Previous::Clear;
    }

    reseat(&mut state, &effects, mover)?;
    address_writings(table, &state, &mut effects, &notices, &events, mover.request(), typing)?;
    state.note_handovers(&table.state, table.moves);
    remarks.extend(follow_succession(&mut state, &table.state, mover));
    update_common(&mut state, &effects, previous, Undoable { number: table.moves + 1, seat }, mover);

    let Effects { dealt, writings, published, pictures, dropped_pictures, .. } = effects;
    let keeps_words = |place| writings.iter().any(|writing| writing.readership == Readership::Place(place));
    let visit = typing.closed_place.filter(|&place| typing.scene.is_some() || keeps_words(place));
    let record = Record { notices, table_events: events, dealt };
    let mut changes = Changes {
        state,
        previous,
        seat,
        scene,
        record,
        writings,
        published,
        pictures,
        dropped_pictures,
        visit,
        originals: None,
    };
    let mut posts = StepPosts::write(table, &changes, mover, typing, faces, reply, remarks);
    tell_of_replies(&mut changes.state, &mut posts.outgoing);
    Ok(Accepted { changes, posts })
}
