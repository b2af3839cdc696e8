//! A step is one change to a table: a move of its game, a command such as a pause, or a clock that runs out.

use super::{Remark, status};
use crate::{
    engine::{
        Error, Request,
        game::{AnyEvent, AnyMove, AnyRefusal},
        table::{Clocks, Silence, State, Table},
    },
    ids::Seat,
    language::Language,
    posts::{Faces, Reply, Spans, common},
    referee::{Actor, Moment, SeatChange, TableEvent, Turn},
    store::log::Previous,
};

/// Who is behind a step.
#[derive(Clone, Copy)]
pub enum Mover<'a> {
    /// A person, who gets a reply.
    Caller(&'a Request),
    /// A person whose message is the move. They are at the table, but cannot be answered in private.
    Replier(&'a Request),
    /// A person who is not there to be answered: a reaction, or their part in another table's move.
    Absent(&'a Request),
    /// A clock, or someone who must not be named.
    Nobody { now: i64 },
}

impl<'a> Mover<'a> {
    pub fn request(self) -> Option<&'a Request> {
        match self {
            Self::Caller(request) | Self::Replier(request) | Self::Absent(request) => Some(request),
            Self::Nobody { .. } => None,
        }
    }

    pub fn now(self) -> i64 {
        match self {
            Self::Caller(request) | Self::Replier(request) | Self::Absent(request) => request.now,
            Self::Nobody { now } => now,
        }
    }
}

/// Why a step is not taken.
pub enum Rejected {
    Rules(AnyRefusal),
    /// The control's prompt has closed.
    Stale,
    Other(Error),
}

impl<T: Into<Error>> From<T> for Rejected {
    fn from(error: T) -> Self {
        Self::Other(error.into())
    }
}

/// A copy of a table's state that is being changed, with all that the change has to say so far.
pub struct Step<'a> {
    pub state: State,
    /// The game's rules get this. It collects their events, texts and cards.
    pub turn: Turn<'a, AnyEvent>,
    /// These go into the log, as the game's own events do.
    pub events: Vec<TableEvent>,
    /// These are posted, but not logged.
    pub remarks: Vec<Remark>,
    /// If this is set, the game writes no reply of its own.
    pub reply: Option<Reply>,
    /// Says whether this step becomes the one to undo, leaves the last one so, or rules out an undo.
    pub previous: Previous,
    /// The step is a move of the game, though the one before it stays the one to undo.
    pub(super) is_aside: bool,
}

impl<'a> Step<'a> {
    pub(super) fn new(table: &'a Table, actor: Actor, moment: Moment) -> Self {
        let language = moment.language;
        let mut step = Self {
            state: table.state.clone(),
            turn: Turn::new(table.state.common.counters.clone(), &table.texts, actor, moment),
            events: Vec::new(),
            remarks: Vec::new(),
            reply: None,
            previous: Previous::Keep,
            is_aside: false,
        };
        if let Some(lore) = step.state.game.lore_mut() {
            lore.shelve();
        }
        if table.moves == 0 {
            step.turn.dealer.commit();
        }
        step.state.common.language = language;
        step
    }

    /// Makes a move of the game, for the turn's actor.
    pub fn play(&mut self, chosen: &AnyMove) -> Result<(), Rejected> {
        self.previous = Previous::Shift;
        self.state.game.play(chosen, &mut self.turn).map_err(Rejected::Rules)
    }

    /// Leaves an undo to the move before the one that was just played, which must not depend on that.
    pub fn stay_out_of_undo(&mut self) {
        (self.previous, self.is_aside) = (Previous::Keep, true);
    }

    /// Tells the game's rules that a seat has changed.
    pub fn notice(&mut self, change: SeatChange) {
        if !matches!(change, SeatChange::Reminded(_)) {
            self.previous = Previous::Clear;
        }
        self.state.game.notice(change, &mut self.turn);
    }

    /// Logs an event, and posts the status with it, since the old prompt no longer says what to do.
    pub fn tell_with_status(&mut self, event: TableEvent) {
        self.remarks.push(Remark::WithStatus(event.clone()));
        self.events.push(event);
    }

    /// Every wait starts afresh, so that no deadline catches anyone out.
    pub fn restart_clocks(&mut self) {
        self.state.common.clocks = Clocks::default();
        self.state.common.silence = Silence::default();
    }

    /// Answers the mover with a quiet confirmation.
    pub fn done(&mut self, words: impl Into<Spans>) {
        self.reply = Some(Reply::Quiet(words.into()));
    }
}

impl Rejected {
    /// Words the refusal for this reader.
    pub fn explain(self, table: &Table, reader: Option<Seat>, language: Language, faces: &Faces) -> Error {
        let views = table.views(&table.state, &table.texts, faces).shown_in(language);
        match self {
            Self::Rules(refusal) => {
                let post = views.show(reader, |view| view.explain(&refusal));
                // The rules know only of the seats that they give out themselves.
                if reader.is_none() { table.state.with_way_in(post, table.id) } else { post }.into()
            }
            Self::Stale => common::stale(status(&table.state, &views)).into(),
            Self::Other(error) => error,
        }
    }
}
