//! One move, worked out on a copy of the table: what changes, and what everyone is told. Nothing here does I/O.

use super::post_builder::{PostBuilder, seen_in};
use crate::{
    engine::{
        Error, Game, OutgoingPost, Person, Request, Status,
        table::{Record, Standing, State, Table, Undoable, ViewBuilder},
        texts::Typing,
    },
    ids::{ChannelId, PictureId, PromptId, Seat, TableId, TextId, UserId},
    posts::{Faces, Post, Reply, View, common, door, listing},
    referee::{
        Actor, Effects, Moment, Picture, Readership, Scene, SeatNews, Seating, TableEvent, TextKind, Turn, Writing,
        seen_by,
    },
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
pub enum Rejected<G: Game> {
    Rules(G::Refusal),
    Stale,
    Other(Error),
}

impl<G: Game, T: Into<Error>> From<T> for Rejected<G> {
    fn from(error: T) -> Self {
        Self::Other(error.into())
    }
}

/// Something to say besides the game's own posts. It is written once the new state is known.
pub enum Remark {
    Status,
    /// The event, and then the status, pinging those who are awaited.
    WithStatus(TableEvent),
    /// As `WithStatus`, for this seat's move that was taken back, and what the table had seen of it.
    Undone(Option<Seat>, Option<String>),
    /// As `Undone`, for a move that only this closed scene had seen.
    UndoneIn(Scene, Option<Seat>, Option<String>),
    /// Every post and DM that is edited in place, drawn again.
    KeyedPosts,
    /// `author` is named if it is someone else, and the text is given if no post shows it.
    Amended {
        by: Seat,
        author: Option<String>,
        noun: &'static str,
        unshown: Option<(TextId, TextKind)>,
    },
    /// The event once more, in a thread or linked channel where the scene is being played.
    AlsoIn(ChannelId, TableEvent),
    /// A post for the channel in which the mover is, and whom it pings.
    Here(Post, Option<UserId>),
    /// This finished game, with this title, asks the host whether it may join.
    Knocking(TableId, String),
    Asking(Person),
    Welcome(Seat),
    /// Someone has joined from another channel.
    Greet(UserId),
    /// The lobby is short of players, and closes at this time.
    ShortLobby(i64),
    Post(Post),
    Remind(Vec<Seat>),
    /// These awaited players have left the server.
    Departed(Vec<Seat>),
    /// Anyone may take this seat.
    Open(Seat),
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
    pub events: Vec<TableEvent>,
    pub remarks: Vec<Remark>,
    /// In place of the game's own reply.
    pub reply: Option<Reply>,
    pub previous: Previous,
}

/// A step that was accepted, ready to be stored.
pub struct Accepted<G: Game> {
    pub state: State<G>,
    pub previous: Previous,
    /// The seat that played, if this was a move of the game.
    pub seat: Option<Seat>,
    pub record: Record<G::Event>,
    pub writings: Vec<Writing>,
    pub pictures: Vec<(PictureId, Picture)>,
    pub dropped_pictures: Vec<PictureId>,
    /// The closed place in which its mover made it, if the move left anything there.
    pub visit: Option<ChannelId>,
    pub outgoing: Vec<OutgoingPost>,
    /// The board and the advert, as they should read now.
    pub standing: Vec<OutgoingPost>,
    pub reply: Reply,
}

impl<G: Game> Step<'_, G> {
    /// Makes a move of the game, for the turn's actor.
    pub fn play(&mut self, chosen: G::Move) -> Result<(), Rejected<G>> {
        self.previous = Previous::Shift;
        self.state.game.play(chosen, &mut self.turn).map_err(Rejected::Rules)
    }

    pub fn notice(&mut self, news: SeatNews) {
        if !matches!(news, SeatNews::Reminded(_)) {
            self.previous = Previous::Clear;
        }
        self.state.game.notice(news, &mut self.turn);
    }

    pub fn done(&mut self, words: impl Into<String>) {
        self.reply = Some(Reply::Quiet(words.into()));
    }
}

impl<G: Game> State<G> {
    pub fn check_prompt(&self, prompt: Option<PromptId>) -> Result<(), Rejected<G>> {
        let is_stale = prompt.is_some_and(|prompt| self.status == Status::Ended || !self.game.is_open(prompt));
        if is_stale { Err(Rejected::Stale) } else { Ok(()) }
    }

    pub fn check_in_play(&self) -> Result<(), Error> {
        match (self.status, self.common.pause) {
            (Status::Ended, _) => Err(Error::refuse("This game was ended. `/table export` still gives its record.")),
            (_, Some(_)) => Err(Error::refuse("This table is paused. It goes on after `/table resume`.")),
            _ => Ok(()),
        }
    }
}

impl<G: Game> Table<G> {
    pub fn attempt(
        &self,
        mover: Mover,
        moment: Moment,
        typing: Typing,
        faces: &Faces,
        change: impl Fn(&mut Step<G>) -> Result<(), Rejected<G>>,
    ) -> Result<Accepted<G>, Error> {
        let actor = mover.request().map(|request| self.actor(request)).unwrap_or_default();
        let explain = |rejected| self.explain(rejected, actor.seat, faces);
        let mut step = self.new_step(actor, moment);
        change(&mut step).map_err(explain)?;
        if let Some(taker) = step.taker(&self.state, mover) {
            step = self.new_step(actor, moment);
            step.ask_for_seat(&taker, self.id).map_err(explain)?;
        }
        self.conclude(step, mover, typing, faces)
    }

    fn new_step(&self, actor: Actor, moment: Moment) -> Step<'_, G> {
        let mut step = Step {
            state: self.state.clone(),
            turn: Turn::new(self.state.common.counters.clone(), &self.texts, actor, moment),
            events: Vec::new(),
            remarks: Vec::new(),
            reply: None,
            previous: Previous::Keep,
        };
        step.state.game.shelve();
        if self.moves == 0 {
            step.turn.dealer.commit();
        }
        step
    }

    pub fn rehearse<T>(
        &self,
        request: &Request,
        chosen: G::Move,
        faces: &Faces,
        show: impl Fn(&[&G::Event], &View<G>) -> T,
    ) -> Result<T, Error> {
        let (actor, mut state) = (self.actor(request), self.state.clone());
        let moment = Moment { now: request.now, ..Moment::default() };
        let mut turn = Turn::new(state.common.counters.clone(), &self.texts, actor, moment);
        state.check_in_play()?;
        state
            .game
            .play(chosen, &mut turn)
            .map_err(|refusal| self.explain(Rejected::Rules(refusal), actor.seat, faces))?;
        let Effects { notices, writings, .. } = turn.finish();
        let texts = self.texts.with(&writings);
        Ok(self.views(&state, &texts, faces).show(actor.seat, |view| show(&seen_by(&notices, actor.seat), view)))
    }

    pub fn explain(&self, rejected: Rejected<G>, reader: Option<Seat>, faces: &Faces) -> Error {
        let views = self.views(&self.state, &self.texts, faces);
        match rejected {
            Rejected::Rules(refusal) => views.show(reader, |view| G::explain(&refusal, view)).into(),
            Rejected::Stale => common::stale(status(&self.state, &views)).into(),
            Rejected::Other(error) => error,
        }
    }

    fn actor(&self, request: &Request) -> Actor {
        let (roster, user) = (&self.state.roster, request.person.user);
        let invited = roster.find(user, Standing::Invited).is_some();
        Actor {
            seat: roster.seat_of(user),
            manages_server: self.is_managed_by(request),
            invited,
            is_guest: self.state.common.is_guest(roster, user),
        }
    }

    fn conclude(&self, step: Step<G>, mover: Mover, typing: Typing, faces: &Faces) -> Result<Accepted<G>, Error> {
        let Step { mut state, mut turn, events, mut remarks, reply, mut previous } = step;
        // A state that would not load again must never be stored. The reason may name a hidden card.
        state.game.validate().map_err(|_| Error::fault(format!("a move would break table {}", self.id)))?;
        let played = previous == Previous::Shift;
        if state.status != Status::Ended {
            state.status = state.game.progress().into();
        }
        if self.state.status.is_running() && !state.status.is_running() {
            turn.dealer.reveal();
        }
        let seat = turn.actor.seat.filter(|_| played);
        let scene = turn.scene.filter(|_| played);
        let mut effects = turn.finish();
        reseat(&mut state, &effects, mover)?;
        self.address_writings(&state, &mut effects, &events, mover.request(), typing)?;
        state.note_handovers(&self.state, self.moves);
        remarks.extend(state.follow_succession(&self.state, mover));
        if effects.irreversible || self.moves == 0 {
            previous = Previous::Clear;
        }
        state.update_common(&effects, previous, Undoable { number: self.moves + 1, seat }, mover);

        let Effects { notices, dealt, writings, pictures, dropped_pictures, .. } = effects;
        let record = Record { notices, table_events: events, dealt };
        let texts = self.texts.with(&writings);
        let views = self.views(&state, &texts, faces).in_scene(scene);
        let reader = mover.request().and_then(|request| state.roster.seat_of(request.person.user));
        let draw_reply = |reader, places: &[ChannelId]| {
            views.show_in(reader, places, |view| G::reply(&seen_in(scene, &record.notices, reader), view))
        };
        let game_reply = |reader| draw_reply(reader, typing.closed_place.as_slice());
        let mut reply = match (reply, mover) {
            (None, Mover::Caller(_) | Mover::Replier(_)) => game_reply(reader),
            (None, Mover::Nobody { .. }) if seat.is_some() => game_reply(seat),
            (reply, _) => reply.unwrap_or(Reply::NOTHING),
        };

        let mut builder = PostBuilder {
            table: self,
            state: &state,
            texts: &texts,
            faces,
            views: &views,
            mover,
            reader,
            scene,
            outgoing: Vec::new(),
            is_answered: false,
        };
        builder.tell_channel(&record);
        builder.tell_seats(&record, &reply);
        builder.echo(&mut reply, typing.scene, || draw_reply(reader.or(seat), &[]));
        remarks.into_iter().for_each(|remark| builder.remark(remark));
        if reply == Reply::NOTHING && !builder.reaches_mover() {
            reply = Reply::Quiet("Done.".into());
        }
        builder.invite_replies(&reply);
        let mut outgoing = builder.outgoing;
        let standing = self.draw_standing_posts(&state, &views);
        drop(views);
        state.tell_of_replies(&mut outgoing);
        if (self.stalled || self.is_stranded) && !matches!(reply, Reply::Public(_)) {
            reply = reply.with_warning(if self.is_stranded { listing::STRANDED } else { common::STALL_WARNING });
        }
        let keeps_words = |place| writings.iter().any(|writing| writing.readership == Readership::Place(place));
        let visit = typing.closed_place.filter(|&place| typing.scene.is_some() || keeps_words(place));
        Ok(Accepted {
            state,
            previous,
            seat,
            record,
            writings,
            pictures,
            dropped_pictures,
            visit,
            outgoing,
            standing,
            reply,
        })
    }
}

fn reseat<G: Game>(state: &mut State<G>, effects: &Effects<G::Event>, mover: Mover) -> Result<(), Error> {
    if let Mover::Caller(request) | Mover::Replier(request) = mover {
        state.roster.rename(&request.person);
    }
    for seating in &effects.seatings {
        match (*seating, mover.request()) {
            (Seating::Actor(seat), Some(request)) => state.roster.sit(&request.person, seat)?,
            (Seating::Actor(_), None) => return Err(Error::fault("the rules seated nobody")),
            (Seating::Automa(seat), _) => state.roster.seat_automa(seat),
        }
    }
    if state.status != Status::Lobby {
        state.roster.0.retain(|member| member.standing != Standing::Invited);
    }
    Ok(())
}

impl<G: Game> State<G> {
    fn update_common(&mut self, effects: &Effects<G::Event>, previous: Previous, this_move: Undoable, mover: Mover) {
        let common = &mut self.common;
        common.counters = effects.counters.clone();
        common.undoable = match previous {
            Previous::Shift => Some(this_move),
            Previous::Keep => common.undoable,
            Previous::Clear => None,
        };
        if mover.request().is_some() {
            common.moved_at = mover.now();
            common.idle_deadlines = 0;
        }
        // Whoever moves is back in the server.
        if let Some(seat) = mover.request().and_then(|request| self.roster.seat_of(request.person.user)) {
            common.deserted.remove(&seat);
        }
        let is_live = self.status.is_running() && common.pause.is_none();
        common.clocks.follow(&if is_live { self.game.waits() } else { Vec::new() }, common.pace, mover.now());
        let due_at = mover.now() + common.interval();
        common.timers.follow(&if is_live { self.game.timed_prompts() } else { Vec::new() }, due_at);
        self.watch_lobby(mover);
    }
}

/// The game's own status, with what the table has to add.
pub fn status<G: Game>(state: &State<G>, views: &ViewBuilder<G>) -> Post {
    if state.status == Status::Ended {
        return common::ended(views.show(None, G::remains), views.names().table);
    }
    let post = views.show(None, G::status);
    let post = if state.common.is_closed { door::closed(post, views.names().table) } else { post };
    let resume = state.common.pause.map(|pause| common::resume_button(pause.by, views.names().table));
    common::status(post, resume, &state.common.lines, &views.names())
}
