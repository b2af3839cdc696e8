//! One table in memory, for the length of one request.

mod absence;
mod candidates;
mod clocks;
mod handover;
mod language;
mod nearby;
mod record;
mod roster;
mod scenes;
mod state;
mod succession;
mod target;
mod view_builder;

use std::collections::{BTreeSet, HashMap};

pub use absence::Silence;
pub use candidates::Candidates;
pub use clocks::{Alarm, Clock, Clocks};
pub use language::{language_of, opening_language};
pub use nearby::{Nearby, Reach};
pub use record::Record;
pub use roster::{Member, MemberStatus, Roster};
pub use state::{CommonState, Listing, MAX_LINES, Pause, State, Status, Undoable};
pub use succession::{Poll, Succession};
pub use target::{Choosing, Target, occupied};
pub use view_builder::ViewBuilder;

use super::{Error, Games, Kind, Person, Request, Slot, heavy, languages::UserLanguages};
use crate::{
    ids::{ChannelId, Seat, TableId, TextId, UserId},
    language::Language,
    posts::{Faces, Place, Spans, say},
    referee::{Actor, Readership, TextDetails, Texts},
    store::{self, Db},
};

pub struct Table {
    pub id: TableId,
    /// `None` for a personal table.
    pub place: Option<Place>,
    pub created_at: i64,
    /// How many moves the log holds.
    pub moves: i64,
    /// Discord refuses the channel's posts, and they are piling up.
    pub stalled: bool,
    /// The bot is no longer in its server.
    pub is_stranded: bool,
    /// A move could outdate one of its posts. If none could, a step need not look for posts to tidy.
    pub has_live_posts: bool,
    pub state: State,

    pub texts: Texts,
    /// Who has moved in which closed place. This is loaded with the first text that only such a place may read.
    pub visits: Vec<(UserId, ChannelId)>,
    /// A step fits each DM to a phone in its reader's language. Outside a step this is empty.
    pub user_languages: UserLanguages,
}

impl Table {
    pub fn read(row: &store::tables::TableRow, kind: &'static Kind) -> Result<Self, Error> {
        if row.kind != kind.name {
            return Err(gone());
        }
        let id = row.id;
        // Whatever fails from here on is logged with this table.
        tracing::Span::current().record("table", id.0);
        let place = row.guild.map(|guild| Place { guild, channel: row.home.channel() });

        let state = State::read(row, kind).map_err(|error| match error {
            Error::Fault(cause) => Error::Fault(format!("table {}: {cause}", id.0)),
            other => other,
        })?;
        let mut texts = Texts::in_language(state.common.language);
        for (id, name) in serde_json::from_str::<HashMap<u32, String>>(&row.names)? {
            texts.insert(TextId(id), name);
        }
        Ok(Self {
            id,
            place,
            created_at: row.created_at,
            moves: row.moves,
            stalled: row.stalled,
            is_stranded: row.is_stranded,
            has_live_posts: row.has_live_posts,
            state,
            texts,
            visits: Vec::new(),
            user_languages: UserLanguages::default(),
        })
    }

    /// A table before its opening move, in the caller's channel or, for [`Slot::Personal`], their own.
    pub async fn create(db: &mut Db, kind: &'static Kind, slot: Slot, request: &Request) -> Result<Self, Error> {
        let no_server = || Error::refuse(say!("refused-no-server"));
        let place = match slot {
            Slot::Personal => None,
            _ => Some(request.origin.place().ok_or_else(no_server)?),
        };
        let status = Status::Lobby;
        let new = store::tables::NewTable {
            kind: kind.name,
            slot: slot.stored(),
            home: place.map_or(request.person.user.into(), |place| place.channel.into()),
            guild: place.map(|place| place.guild),
            status: status.stored(),
            created_at: request.now,
        };
        let id = store::tables::create(db, new).await?;
        let language = if place.is_some() { opening_language(db, request).await? } else { request.language };
        let state = State {
            status,
            kind,
            game: (kind.new_game)(),
            common: CommonState { language, ..CommonState::default() },
            roster: Roster::default(),
            former_holders: Vec::new(),
        };
        Ok(Self {
            id,
            place,
            created_at: request.now,
            moves: 0,
            stalled: false,
            is_stranded: false,
            has_live_posts: false,
            state,

            texts: Texts::default(),
            visits: Vec::new(),
            user_languages: UserLanguages::default(),
        })
    }

    /// Runs `show`, loading the texts that it asks for until it has had them all.
    pub async fn with_texts<T>(&mut self, db: &mut Db, show: impl Fn(&Self) -> T) -> Result<T, Error> {
        loop {
            let (missed, missed_facts) = {
                let shown = show(self);
                let missed = self.texts.take_missed();
                let missed_facts = self.texts.take_missed_facts();
                if missed.is_empty() && missed_facts.is_empty() {
                    return Ok(shown);
                }
                (missed, missed_facts)
            };
            for number in missed_facts {
                let row = store::lore::numbered(db, self.id, number).await?;
                self.texts.insert_facts(number, row.and_then(|row| row.facts).unwrap_or_default());
            }
            self.load_texts(db, missed).await?;
        }
    }

    async fn load_texts(&mut self, db: &mut Db, ids: BTreeSet<TextId>) -> Result<(), Error> {
        let rows = store::texts::to_show(db, self.id, ids.iter().copied()).await?;
        // An id without a row reads as empty, instead of being asked for again and again.
        for id in ids {
            self.texts.insert(id, String::new());
        }
        for row in rows {
            let readership = serde_json::from_str(&row.readership)?;
            if matches!(readership, Readership::Place(_)) && self.visits.is_empty() {
                self.visits = store::scenes::all_visits(db, self.id).await?;
            }
            self.texts.restrict(row.id, serde_json::from_value(row.kind.into())?, readership);
            let details = TextDetails {
                picture: row.first_picture,
                is_in_channel: row.in_channel,
                is_taken_out: row.is_taken_out,
            };
            self.texts.set_details(row.id, details);
            self.texts.insert(row.id, row.body);
        }
        Ok(())
    }

    /// The server's managers count only in their own server.
    pub fn is_managed_by(&self, request: &Request) -> bool {
        request.manages_server && self.place.is_some_and(|place| Some(place.guild) == request.origin.guild)
    }

    pub fn check_hosts(&self, request: &Request) -> Result<(), Error> {
        if self.is_hosted_by(request) { Ok(()) } else { Err(only_the_host()) }
    }

    /// Who keeps the secrets unless they were handed on: the GM, who stays that once the table is over.
    pub fn own_keeper(&self) -> Option<UserId> {
        if self.state.status.is_running() { self.state.gm() } else { self.last_gm() }
    }

    /// Who holds the GM's seat, or held it last.
    pub fn last_gm(&self) -> Option<UserId> {
        self.state.last_gm()?.user
    }

    /// Refuses anyone but a campaign's host or one of its assistants.
    pub fn check_runs(&self, request: &Request) -> Result<(), Error> {
        let seat = self.state.roster.seat_of(request.person.user);
        let assists = seat.is_some_and(|seat| self.state.game.assistants().contains(&seat));
        if self.state.kind.has_roster && self.place.is_some() && (assists || self.is_hosted_by(request)) {
            Ok(())
        } else {
            Err(Error::refuse(say!("refused-not-staff")))
        }
    }

    pub fn actor(&self, request: &Request) -> Actor {
        let roster = &self.state.roster;
        let user = request.person.user;
        let invited = roster.find(user, MemberStatus::Invited).is_some();
        Actor {
            seat: roster.seat_of(user),
            manages_server: self.is_managed_by(request),
            invited,
            is_guest: self.state.common.is_guest(roster, user),
        }
    }

    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        self.state.roster.seat_of(user)
    }

    /// A seated player, under the name that the table has for them.
    pub fn player(&self, user: UserId) -> Option<Person> {
        Some(Person { user, name: self.state.roster.find(user, MemberStatus::Seated)?.name.clone() })
    }

    /// Whether they are the host or an assistant.
    pub fn is_staff(&self, user: UserId) -> bool {
        self.seat_of(user).is_some_and(|seat| self.state.staff().contains(&seat))
    }

    /// Whether a message can become a passage here. A personal table has no story.
    pub fn keeps_story(&self) -> bool {
        self.place.is_some() && self.state.status.is_running() && self.state.game.story().is_some()
    }

    pub fn is_paused(&self) -> bool {
        self.state.status.is_running() && self.state.common.pause.is_some()
    }

    /// The table's title, for a post.
    pub async fn title(&mut self, db: &mut Db) -> Result<Spans, Error> {
        self.with_texts(db, |table| table.show(&Faces::default(), None, |view| view.title())).await
    }

    /// The table's title as it is stored.
    pub async fn plain_title(&mut self, db: &mut Db) -> Result<String, Error> {
        Ok(self.title(db).await?.plain(self.language()))
    }

    pub fn language(&self) -> Language {
        self.state.common.language
    }

    /// The latest move, if the caller may take it back.
    pub fn undoable_by(&self, request: &Request) -> Result<Undoable, Error> {
        let last = self.state.common.undoable.ok_or_else(nothing_to_undo)?;
        let is_author = last.seat.is_some() && last.seat == self.state.roster.seat_of(request.person.user);
        if !is_author && !self.is_hosted_by(request) {
            return Err(Error::refuse(say!("refused-undo-of-anothers")));
        }
        Ok(last)
    }

    pub fn is_hosted_by(&self, request: &Request) -> bool {
        self.is_managed_by(request) || self.state.host_user() == Some(request.person.user)
    }
}

impl Games {
    pub async fn load(self, db: &mut Db, id: TableId) -> Result<Table, Error> {
        let row = load_row(db, id).await?;
        Table::read(&row, self.named(&row.kind)?)
    }
}

pub fn only_the_host() -> Error {
    Error::refuse(say!("refused-not-host"))
}

pub fn not_seated() -> Error {
    Error::refuse(say!("refused-not-seated"))
}

pub fn gone() -> Error {
    Error::refuse(say!("refused-table-gone"))
}

/// A table's row. If it is large, the request steps aside before it is parsed.
async fn load_row(db: &mut Db, id: TableId) -> Result<store::tables::TableRow, Error> {
    let row = store::tables::load(db, id).await?.ok_or_else(gone)?;
    if row.snapshot.len() > LARGE_SNAPSHOT {
        heavy::step_aside().await;
    }
    Ok(row)
}

/// In bytes. A snapshot of this size can name a few megabytes of text, all of which a search reads.
const LARGE_SNAPSHOT: usize = 16 << 10;

pub fn nothing_to_undo() -> Error {
    Error::refuse(say!("refused-nothing-to-undo"))
}
