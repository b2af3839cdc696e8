//! One table in memory, for the length of one request.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{Call, Engine, Game, Slot, Trouble, clocks::Clocks, roster::Roster};
use crate::{
    cards::Dealt,
    present::{Cast, ChannelId, Faces, GuildId, Holder, Place, Scene, TableId, UserId},
    rules::{Books, HouseEvent, Notice, Pace, Progress, Seat, TextId, Texts},
    store::{self, Db},
};

/// The version of the stored JSON: snapshots, houses and records.
pub const FORMAT: i64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Lobby,
    Playing,
    Finished,
    /// Stopped by its host.
    Ended,
}

impl Status {
    pub const fn stored(self) -> &'static str {
        match self {
            Self::Lobby => "lobby",
            Self::Playing => "playing",
            Self::Finished => "finished",
            Self::Ended => "ended",
        }
    }

    pub fn is_running(self) -> bool {
        matches!(self, Self::Lobby | Self::Playing)
    }
}

impl From<Progress> for Status {
    fn from(progress: Progress) -> Self {
        match progress {
            Progress::Lobby => Self::Lobby,
            Progress::Playing => Self::Playing,
            Progress::Finished => Self::Finished,
        }
    }
}

/// What a table keeps whatever its game. An undo leaves it alone.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct House {
    pub books: Books,
    pub pace: Pace,
    pub pause: Option<Pause>,
    pub clocks: Clocks,
    pub lines: Vec<TextId>,
    pub undoable: Option<Undoable>,
    /// When a person last moved, and how many deadlines have passed since.
    pub moved_at: i64,
    pub idle_deadlines: u8,
    pub nudged_at: i64,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pause {
    pub by: Option<Seat>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Undoable {
    pub number: i64,
    pub seat: Option<Seat>,
}

/// One move as the log keeps it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record<E> {
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    pub notices: Vec<Notice<E>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub house: Vec<HouseEvent>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dealt: Vec<Dealt>,
}

pub struct Table<G> {
    pub id: TableId,
    /// `None` for a personal table.
    pub place: Option<Place>,
    pub created_at: i64,
    /// How many moves the log holds.
    pub moves: i64,
    /// Discord refuses the channel's posts, and they are piling up.
    pub stalled: bool,
    pub state: State<G>,
    pub texts: Texts,
}

/// The part of a table that a move can change.
#[derive(Clone)]
pub struct State<G> {
    pub status: Status,
    pub game: G,
    pub house: House,
    pub roster: Roster,
}

impl<G: Game> Table<G> {
    pub async fn load(db: &mut Db, id: TableId) -> Result<Self, Trouble> {
        Self::read(&store::tables::load(db, id.0).await?.ok_or_else(gone)?)
    }

    pub fn read(row: &store::tables::TableRow) -> Result<Self, Trouble> {
        if row.kind != G::KIND.stored() {
            return Err(gone());
        }
        let id = TableId(row.id);
        let place = row.guild.map(|guild| Place { guild: GuildId(guild), channel: ChannelId(row.home) });
        let state = State::read(row).map_err(|trouble| match trouble {
            Trouble::Fault(cause) => Trouble::Fault(format!("table {}: {cause}", id.0)),
            other => other,
        })?;
        let mut texts = Texts::default();
        for (id, name) in serde_json::from_str::<HashMap<u32, String>>(&row.names)? {
            texts.insert(TextId(id), name);
        }
        Ok(Self { id, place, created_at: row.created_at, moves: row.moves, stalled: row.stalled, state, texts })
    }

    /// A table before its opening move, in the caller's channel or, for [`Slot::Personal`], their own.
    pub async fn create(db: &mut Db, slot: Slot, call: &Call) -> Result<Self, Trouble> {
        let no_server = || Trouble::refuse("A game needs a channel in a server that has this bot.");
        let place = (slot != Slot::Personal).then(|| call.spot.place().ok_or_else(no_server)).transpose()?;
        let status = Status::Lobby;
        let new = store::tables::NewTable {
            kind: G::KIND.stored(),
            slot: slot.stored(),
            home: place.map_or(call.person.user.0, |place| place.channel.0),
            guild: place.map(|place| place.guild.0),
            status: status.stored(),
            created_at: call.now,
        };
        let id = TableId(store::tables::create(db, new).await?);
        let state = State { status, game: G::default(), house: House::default(), roster: Roster::default() };
        Ok(Self { id, place, created_at: call.now, moves: 0, stalled: false, state, texts: Texts::default() })
    }

    /// Runs `show`, loading the texts that it asks for until it has had them all.
    pub async fn with_texts<T>(&mut self, db: &mut Db, show: impl Fn(&Self) -> T) -> Result<T, Trouble> {
        loop {
            let missed = {
                let shown = show(self);
                let missed = self.texts.take_missed();
                if missed.is_empty() {
                    return Ok(shown);
                }
                missed
            };
            let rows = store::texts::load(db, self.id.0, missed.iter().map(|id| id.0.into())).await?;
            // An id without a row reads as empty, instead of being asked for again and again.
            let blanks = missed.into_iter().map(|id| (id, String::new()));
            for (id, body) in blanks.chain(rows.into_iter().map(|row| (TextId(row.id), row.body))) {
                self.texts.insert(id, body);
            }
        }
    }

    /// Shows the table, as it is stored, to one seat or to the public.
    pub fn show<T>(&self, engine: &Engine, reader: Option<Seat>, show: impl FnOnce(&Scene<G>) -> T) -> T {
        self.stage(&self.state, &self.texts, &engine.faces()).show(reader, show)
    }

    pub fn stage<'a>(&self, state: &'a State<G>, texts: &'a Texts, faces: &'a Faces) -> Stage<'a, G> {
        let (holders, invited) = (state.roster.holders(), state.roster.invited());
        Stage {
            table: self.id,
            place: self.place,
            game: &state.game,
            view: state.game.table_view(),
            holders,
            invited,
            texts,
            faces,
        }
    }

    /// The server's managers count only in their own server.
    pub fn is_managed_by(&self, call: &Call) -> bool {
        call.manages_server && self.place.is_some_and(|place| Some(place.guild) == call.spot.guild)
    }

    pub fn is_hosted_by(&self, call: &Call) -> bool {
        self.is_managed_by(call) || self.state.host_user() == Some(call.person.user)
    }
}

pub fn gone() -> Trouble {
    Trouble::refuse("That table has been deleted.")
}

impl<G: Game> State<G> {
    fn read(row: &store::tables::TableRow) -> Result<Self, Trouble> {
        if row.format != FORMAT {
            return Err(Trouble::fault(format!("format {} is unknown", row.format)));
        }
        let game: G = serde_json::from_str(&row.snapshot)?;
        // The reason may name a hidden card, so it is not logged.
        game.validate().map_err(|_| Trouble::fault("the snapshot breaks the rules"))?;
        let status = if row.status == Status::Ended.stored() { Status::Ended } else { game.progress().into() };
        Ok(Self { status, game, house: serde_json::from_str(&row.house)?, roster: serde_json::from_str(&row.members)? })
    }

    pub fn host_user(&self) -> Option<UserId> {
        self.roster.user_in(self.game.host()?)
    }

    /// Who is awaited now. A paused or ended table waits for nobody.
    pub fn awaited(&self) -> Vec<Seat> {
        let mut seats: Vec<Seat> = self.house.clocks.0.iter().map(|clock| clock.seat).collect();
        seats.sort_unstable();
        seats.dedup();
        seats
    }
}

/// Builds the scenes of one state. This is where the full state stops: only views go further.
pub struct Stage<'a, G: Game> {
    table: TableId,
    place: Option<Place>,
    game: &'a G,
    view: G::TableView,
    holders: Vec<Holder>,
    invited: Vec<UserId>,
    texts: &'a Texts,
    faces: &'a Faces,
}

impl<G: Game> Stage<'_, G> {
    pub fn cast(&self) -> Cast<'_> {
        let Self { table, place, texts, faces, .. } = *self;
        Cast { table, place, holders: &self.holders, invited: &self.invited, texts, faces }
    }

    pub fn show<T>(&self, reader: Option<Seat>, show: impl FnOnce(&Scene<G>) -> T) -> T {
        let mine = reader.map(|seat| self.game.seat_view(seat));
        show(&Scene { table: &self.view, mine: reader.zip(mine.as_ref()), cast: &self.cast() })
    }
}
