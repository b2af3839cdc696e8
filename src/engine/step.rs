//! One move, worked out on a copy of the table: what changes, and what everyone is told. Nothing here does I/O.

use super::{
    Call, Game, Letter, Trouble,
    herald::Herald,
    roster::Standing,
    table::{Record, Stage, State, Status, Table, Undoable},
};
use crate::{
    present::{ChannelId, Faces, Post, Reply, UserId, house},
    rules::{
        Actor, Aside, Effects, HouseEvent, Moment, Picture, PictureId, PromptId, Seat, Seating, Turn, Writing, seen_by,
    },
    store::log::Previous,
};

/// Who is behind a step.
#[derive(Clone, Copy)]
pub enum Mover<'a> {
    /// A person, who gets a reply.
    Caller(&'a Call),
    /// A person who is not there to be answered: a reaction, or their part in another table's move.
    Absent(&'a Call),
    /// A clock, or someone who must not be named.
    Nobody { now: i64 },
}

impl<'a> Mover<'a> {
    pub fn call(self) -> Option<&'a Call> {
        match self {
            Self::Caller(call) | Self::Absent(call) => Some(call),
            Self::Nobody { .. } => None,
        }
    }

    pub fn now(self) -> i64 {
        match self {
            Self::Caller(call) | Self::Absent(call) => call.now,
            Self::Nobody { now } => now,
        }
    }
}

/// Why a step is not taken.
pub enum Stop<G: Game> {
    Rules(G::Refusal),
    Stale,
    Other(Trouble),
}

impl<G: Game, T: Into<Trouble>> From<T> for Stop<G> {
    fn from(trouble: T) -> Self {
        Self::Other(trouble.into())
    }
}

/// Something to say besides the game's own posts. It is written once the new state is known.
pub enum Remark {
    Status,
    /// The event, and then the status, pinging those who are awaited.
    WithStatus(HouseEvent),
    /// As `WithStatus`, for this seat's move that was taken back, and what the table had seen of it.
    Undone(Option<Seat>, Option<String>),
    /// The event once more, in a thread or linked channel where the scene is being played.
    AlsoIn(ChannelId, HouseEvent),
    Remind(Vec<Seat>),
    Offer(UserId, Seat),
    HandTo(Seat),
    // These three are for the host.
    GaveUp(Vec<Seat>),
    Overdue(Vec<Seat>),
    Declined(Seat),
}

pub struct Step<'a, G: Game> {
    pub state: State<G>,
    pub turn: Turn<'a, G::Event>,
    pub events: Vec<HouseEvent>,
    pub remarks: Vec<Remark>,
    /// In place of the game's own reply.
    pub reply: Option<Reply>,
    pub previous: Previous,
}

/// A step that was accepted, ready to be stored.
pub struct Taken<G: Game> {
    pub state: State<G>,
    pub previous: Previous,
    /// The seat that played, if this was a move of the game.
    pub seat: Option<Seat>,
    pub record: Record<G::Event>,
    pub writings: Vec<Writing>,
    pub pictures: Vec<(PictureId, Picture)>,
    pub letters: Vec<Letter>,
    pub reply: Reply,
}

impl<G: Game> Step<'_, G> {
    /// Makes a move of the game, for the turn's actor.
    pub fn play(&mut self, chosen: G::Move) -> Result<(), Stop<G>> {
        self.previous = Previous::Shift;
        self.state.game.play(chosen, &mut self.turn).map_err(Stop::Rules)
    }

    pub fn notice(&mut self, aside: Aside) {
        if !matches!(aside, Aside::Reminded(_)) {
            self.previous = Previous::Clear;
        }
        self.state.game.notice(aside, &mut self.turn);
    }

    pub fn done(&mut self, words: impl Into<String>) {
        self.reply = Some(Reply::Quiet(words.into()));
    }
}

impl<G: Game> State<G> {
    pub fn check_prompt(&self, prompt: Option<PromptId>) -> Result<(), Stop<G>> {
        let is_stale = prompt.is_some_and(|prompt| self.status == Status::Ended || !self.game.is_open(prompt));
        if is_stale { Err(Stop::Stale) } else { Ok(()) }
    }

    pub fn check_in_play(&self) -> Result<(), Trouble> {
        match (self.status, self.house.pause) {
            (Status::Ended, _) => Err(Trouble::refuse("This game was ended. `/table export` still gives its record.")),
            (_, Some(_)) => Err(Trouble::refuse("This table is paused. It goes on after `/table resume`.")),
            _ => Ok(()),
        }
    }
}

impl<G: Game> Table<G> {
    pub fn attempt(
        &self,
        mover: Mover,
        moment: Moment,
        faces: &Faces,
        change: impl Fn(&mut Step<G>) -> Result<(), Stop<G>>,
    ) -> Result<Taken<G>, Trouble> {
        let actor = mover.call().map(|call| self.actor(call)).unwrap_or_default();
        let mut step = Step {
            state: self.state.clone(),
            turn: Turn::new(self.state.house.books.clone(), &self.texts, actor, moment),
            events: Vec::new(),
            remarks: Vec::new(),
            reply: None,
            previous: Previous::Keep,
        };
        if self.moves == 0 {
            step.turn.dealer.commit();
        }
        change(&mut step).map_err(|stop| self.explain(stop, actor.seat, faces))?;
        self.conclude(step, mover, faces)
    }

    pub fn explain(&self, stop: Stop<G>, reader: Option<Seat>, faces: &Faces) -> Trouble {
        let stage = self.stage(&self.state, &self.texts, faces);
        match stop {
            Stop::Rules(refusal) => stage.show(reader, |scene| G::explain(&refusal, scene)).into(),
            Stop::Stale => house::stale(status(&self.state, &stage)).into(),
            Stop::Other(trouble) => trouble,
        }
    }

    fn actor(&self, call: &Call) -> Actor {
        let (roster, user) = (&self.state.roster, call.person.user);
        let invited = roster.find(user, Standing::Invited).is_some();
        Actor { seat: roster.seat_of(user), manages_server: self.is_managed_by(call), invited }
    }

    fn conclude(&self, step: Step<G>, mover: Mover, faces: &Faces) -> Result<Taken<G>, Trouble> {
        let Step { mut state, mut turn, events, remarks, reply, mut previous } = step;
        // A state that would not load again must never be stored. The reason may name a hidden card.
        state.game.validate().map_err(|_| Trouble::fault(format!("a move would break table {}", self.id.0)))?;
        let played = previous == Previous::Shift;
        if state.status != Status::Ended {
            state.status = state.game.progress().into();
        }
        if self.state.status.is_running() && !state.status.is_running() {
            turn.dealer.reveal();
        }
        let seat = turn.actor.seat.filter(|_| played);
        let effects = turn.finish();
        reseat(&mut state, &effects, mover)?;
        if effects.irreversible || self.moves == 0 {
            previous = Previous::Clear;
        }
        state.keep_house(&effects, previous, Undoable { number: self.moves + 1, seat }, mover);

        let Effects { notices, dealt, writings, pictures, .. } = effects;
        let record = Record { notices, house: events, dealt };
        let texts = self.texts.with(&writings);
        let stage = self.stage(&state, &texts, faces);
        let reader = mover.call().and_then(|call| state.roster.seat_of(call.person.user));
        let mut reply = match (reply, mover) {
            (None, Mover::Caller(_)) => stage.show(reader, |scene| G::reply(&seen_by(&record.notices, reader), scene)),
            (None, Mover::Nobody { .. }) if seat.is_some() => {
                stage.show(seat, |scene| G::reply(&seen_by(&record.notices, seat), scene))
            }
            (reply, _) => reply.unwrap_or(Reply::Quiet(String::new())),
        };
        let mut herald = Herald { table: self, state: &state, stage: &stage, mover, reader, letters: Vec::new() };
        herald.tell_channel(&record, &mut reply);
        herald.tell_seats(&record, &reply);
        herald.echo(&reply);
        remarks.into_iter().for_each(|remark| herald.remark(remark));
        let letters = herald.letters;
        drop(stage);
        if self.stalled {
            reply = house::with_stall_warning(reply);
        }
        Ok(Taken { state, previous, seat, record, writings, pictures, letters, reply })
    }
}

fn reseat<G: Game>(state: &mut State<G>, effects: &Effects<G::Event>, mover: Mover) -> Result<(), Trouble> {
    if let Mover::Caller(call) = mover {
        state.roster.rename(&call.person);
    }
    for seating in &effects.seatings {
        match (*seating, mover.call()) {
            (Seating::Actor(seat), Some(call)) => state.roster.sit(&call.person, seat)?,
            (Seating::Actor(_), None) => return Err(Trouble::fault("the rules seated nobody")),
            (Seating::Automa(seat), _) => state.roster.seat_automa(seat),
        }
    }
    if state.status != Status::Lobby {
        state.roster.0.retain(|member| member.standing != Standing::Invited);
    }
    Ok(())
}

impl<G: Game> State<G> {
    fn keep_house(&mut self, effects: &Effects<G::Event>, previous: Previous, this_move: Undoable, mover: Mover) {
        let house = &mut self.house;
        house.books = effects.books.clone();
        house.undoable = match previous {
            Previous::Shift => Some(this_move),
            Previous::Keep => house.undoable,
            Previous::Clear => None,
        };
        if mover.call().is_some() {
            (house.moved_at, house.idle_deadlines) = (mover.now(), 0);
        }
        let is_live = self.status.is_running() && house.pause.is_none();
        house.clocks.follow(&if is_live { self.game.waits() } else { Vec::new() }, house.pace, mover.now());
    }
}

/// The game's own status, with what the house has to add.
pub fn status<G: Game>(state: &State<G>, stage: &Stage<G>) -> Post {
    let post = stage.show(None, G::status);
    match state.status {
        Status::Ended => house::ended(post, stage.cast().table),
        _ => house::status(post, state.house.pause.is_some(), &state.house.lines, &stage.cast()),
    }
}
