//! What a game implements, and the list of games that the engine is handed.

use futures_util::future::BoxFuture;

use super::{
    Engine, Error, Launch, Outcome, Request, archive,
    archive::ExportReader,
    heavy::load_row,
    play::sequel,
    servers,
    table::{AnyTable, Listing, Table},
};
use crate::{
    ids::{Seat, TableId},
    posts::{File, Guide, Present, View, chronicle::Chronicle},
    referee::{Bulky, Field, Listen, Portable, Rules, TextKind, audit::Audit, lore::KeepsLore},
    store::{Db, tables::TableRow},
};

/// A whole game. The engine gives it seats, reminders, undo, status, recap, exports and their check.
pub trait Game: Present + Listen + Bulky + KeepsLore + Portable + Chronicle {
    /// Stored with each table and written in each export, so it must never change.
    const NAME: &'static str;
    /// The `game` of an export. The phases of one game share it.
    const FAMILY: &'static str = Self::NAME;
    const SLOT: Slot = Slot::Game;
    /// Whether the table stays open after its last player has left.
    const OUTLIVES_PLAYERS: bool = false;
    const TOKENS: Option<TokenRules<Self>> = None;

    type Audit: Audit<Game = Self>;

    /// The move with which `/play` opens a table. A game by post should wait as little as it can.
    fn opening_move(name: &str, is_live: bool) -> Self::Move;

    /// The move that takes a free seat. Without one, the table seats the newcomer, as a campaign's does.
    fn joining_move() -> Option<Self::Move> {
        None
    }

    /// What a text is to those who may correct it, given the field of the state that names it, if one does.
    /// `None` for one that is no longer part of the game.
    fn role_of(kind: TextKind, field: Option<Field>) -> Option<Role>;

    /// Whether the state holds something that only the GM may see.
    fn has_secrets(&self) -> bool {
        false
    }

    /// What the owner of a personal table is handed before it is deleted.
    fn belongings(_view: &View<Self>) -> Vec<File> {
        Vec::new()
    }
}

/// What a text is, for `/table amend`.
#[derive(Clone, Copy, Debug)]
pub struct Role {
    pub noun: &'static str,
    /// The command may mean it without being told which text.
    pub is_default: bool,
    /// The host may correct it too.
    pub is_lore: bool,
    /// The table is not told when it is corrected.
    pub is_quiet: bool,
    /// No other text of its field may read the same.
    pub is_unique: bool,
}

impl Role {
    pub const fn new(noun: &'static str) -> Self {
        Self { noun, is_default: false, is_lore: false, is_quiet: false, is_unique: false }
    }
}

/// For a game in which a 🪙 reaction is a move.
pub struct TokenRules<G: Rules> {
    pub give_to: fn(Seat) -> G::Move,
    /// Whether anyone could give this seat a token.
    pub can_receive: fn(&G, Seat) -> bool,
    /// For whoever puts one on a post of the bot's that takes none.
    pub where_they_count: &'static str,
}

/// A game that goes on from another in the same channel. The two share a chronicle and an export.
pub trait Sequel: Game {
    type Prequel: Game;

    /// The moves that open this game once `finished` is, each with the seat there whose player makes it.
    fn opening_moves(finished: &Self::Prequel, title: &str) -> Vec<(Seat, Self::Move)>;
}

/// A [`Game`] as a value, for code that learns only from a stored row which game it has.
#[derive(Clone, Copy)]
pub struct Kind {
    pub name: &'static str,
    pub slot: Slot,
    pub guide: Guide,
    pub rules_in_brief: &'static str,
    pub(super) family: &'static str,
    pub(super) takes_tokens: bool,
    pub(super) keeps_lore: bool,
    pub(super) prequel: Option<Prequel>,
    pub(super) read_export: ExportReader,
    pub(super) launch: Launcher,

    read_row: fn(&TableRow) -> Result<Box<dyn AnyTable>, Error>,
}

#[derive(Clone, Copy)]
pub(super) struct Prequel {
    pub name: &'static str,
    pub hand_over: HandOver,
}

type Launcher =
    for<'a> fn(&'a Engine, &'a mut Db, &'a Request, &'a Launch, Listing) -> BoxFuture<'a, Result<Outcome, Error>>;

/// Opens the sequel of a finished table, or joins it to the one that is given.
type HandOver =
    for<'a> fn(&'a Engine, &'a mut Db, TableId, Option<TableId>, &'a Request) -> BoxFuture<'a, Result<(), Error>>;

impl Kind {
    pub const fn of<G: Game>() -> Self {
        Self {
            name: G::NAME,
            slot: G::SLOT,
            guide: G::GUIDE,
            rules_in_brief: G::HELP,
            family: G::FAMILY,
            takes_tokens: G::TOKENS.is_some(),
            keeps_lore: G::KEEPS_LORE,
            prequel: None,
            read_export: archive::read_as::<G>,
            launch: |engine, db, request, launch, listing| {
                Box::pin(servers::open::<G>(engine, db, request, launch, listing))
            },

            read_row: |row| Ok(Box::new(Table::<G>::read(row)?)),
        }
    }

    pub const fn sequel<G: Sequel>() -> Self {
        let prequel = Prequel {
            name: G::Prequel::NAME,
            hand_over: |engine, db, finished, into, request| {
                Box::pin(sequel::open::<G>(engine, db, finished, into, request))
            },
        };
        Self { prequel: Some(prequel), ..Self::of::<G>() }
    }
}

#[derive(Clone, Copy)]
pub struct Games(pub &'static [Kind]);

impl Games {
    /// The commands that open a table in this slot, as words for a post.
    pub fn openers(self, slot: Slot) -> String {
        let games = self.0.iter().filter(|kind| kind.slot == slot);
        games.map(|kind| format!("`{}`", kind.guide.opened_by)).collect::<Vec<_>>().join(" or ")
    }

    pub(super) fn named(self, name: &str) -> Result<Kind, Error> {
        let known = self.0.iter().find(|kind| kind.name == name);
        known.copied().ok_or_else(|| Error::fault(format!("no game is called {name}")))
    }

    pub(super) fn sequel_of(self, name: &str) -> Option<Kind> {
        self.0.iter().find(|kind| kind.prequel.is_some_and(|prequel| prequel.name == name)).copied()
    }

    /// A table, whatever its game.
    pub(super) async fn load(self, db: &mut Db, id: TableId) -> Result<Box<dyn AnyTable>, Error> {
        let row = load_row(db, id).await?;
        (self.named(&row.kind)?.read_row)(&row)
    }
}

/// A channel has one running table in each of the first two; a user has one in the third.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Game,
    Campaign,
    Personal,
}

impl Slot {
    /// Where both are running, a request means the first.
    pub const OF_A_CHANNEL: [Self; 2] = [Self::Game, Self::Campaign];

    pub const fn stored(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Campaign => "campaign",
            Self::Personal => "personal",
        }
    }
}
