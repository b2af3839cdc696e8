//! What every game's posts are made of. No game's full state ever reaches this module.

mod action;

mod ask;
pub mod board;
pub mod chronicle;
mod clip;
pub mod common;
mod control;
pub mod corrections;
mod credit;
mod date;
pub mod door;
pub mod drawing;
pub mod duration;
pub mod faces;
pub mod fair_deal;

mod form;
pub mod height;
pub mod help;
pub mod hours;
pub mod languages;
pub mod launch;
pub mod limits;
pub mod listing;
mod live;
pub mod lore;

mod markers;
pub mod messages;
mod names;
pub mod paging;
mod part;
mod post;
pub mod recording;
pub mod rematch;
mod reminder;
mod route;
pub mod seats;
pub mod server;
mod spans;
mod stamp;
mod superseded;
mod text;
mod typos;
pub mod words;
pub mod zones;

pub use action::{Action, Switch, Verdict, as_list};
pub(crate) use action::{action_groups, flag};
pub use ask::Until;
pub use clip::{clip, shorten};
pub use control::{Button, Choice, Directory, Menu, Row, Style};
pub use credit::{Credits, FormerHolder, When};
pub use form::{Form, Input, InputKind};
pub use help::Guide;
pub use live::{HAND, Live};
pub use names::{Faces, Holder, Names, Place, suit_name, without_ids};
pub use part::{Embed, Part};
pub use post::{File, Panel, Post};
pub use reminder::{REMINDER, reminder};
pub use route::Route;
pub use spans::{
    CommandIds, Discord, Format, Quotable, Quote, Rewording, Said, Source, Span, Spans, markdown_of_words, quote,
};
pub(crate) use spans::{say, spans};
pub use stamp::Stamp;
pub use superseded::without_superseded;
pub use text::{SPOILER_COVER, cover_spoilers, gist, split};

use crate::{
    ids::{EntryId, PromptId, Seat, TextId},
    referee::Rules,
};

/// A table as one reader may see it.
pub struct View<'a, G: Rules> {
    pub table: &'a G::TableView,
    /// The reader's seat and its secrets; `None` for spectators, and for all that goes to the channel.
    pub mine: Option<(Seat, &'a G::SeatView)>,
    pub names: &'a Names<'a>,
}

/// What the mover gets back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// A press on a post or a DM is acknowledged silently. A command, or a press on a private reply, gets this line.
    Quiet(Spans),
    /// Replaces the private message that was pressed, or else is sent as a new private message.
    Private(Post),
    /// An open flip. If this reply is lost, the courier posts it instead.
    Public(Post),
}

impl Reply {
    /// The channel's post says it all, so a mover who can see that post is left with no reply.
    pub const NOTHING: Self = Self::Quiet(Spans::NONE);
}

/// How a game looks. Each function is given only the events and views that its reader may see.
pub trait Present: Rules {
    const GUIDE: Guide;

    /// The table's name.
    fn title(view: &View<Self>) -> Spans;

    /// The channel's posts for one move, given its public events: what happened, and the next prompt.
    fn announce(events: &[&Self::Event], view: &View<Self>) -> Vec<Post>;

    /// The DMs for a seat that a move whispered to. The mover's own are dropped if [`Self::reply`] reached them by DM.
    fn whisper(_events: &[&Self::Event], view: &View<Self>) -> Vec<Post> {
        vec![Self::hand(view)]
    }

    /// What the mover is answered, besides what the channel is told.
    fn reply(_events: &[&Self::Event], _view: &View<Self>) -> Reply {
        Reply::NOTHING
    }

    /// The table now, who is awaited, and working controls. Always drawn for the public, since it may be posted.
    fn status(view: &View<Self>) -> Post;

    /// How the game stands, in a line or three for its pinned board.
    fn standing(_view: &View<Self>) -> Spans {
        Spans::NONE
    }

    /// Gives a lobby's empty seats to the bot, if it can play them.
    fn fill_button(_view: &View<Self>) -> Option<Button> {
        None
    }

    /// What is left to show of a table that was ended early. It must ask nothing of anyone.
    fn remains(view: &View<Self>) -> Vec<Panel> {
        Self::status(view).panels
    }

    /// The reader's cards and controls.
    fn hand(view: &View<Self>) -> Post {
        Self::status(view)
    }

    /// The posts that moves edit in place, as they should read now: the channel's, or else the reader's DMs.
    fn keyed_posts(_view: &View<Self>) -> Vec<Post> {
        Vec::new()
    }

    /// Draws all that has a name now: the channel's prompts, or else the reader's DMs. None of it is sent. After each
    /// step, the [named](Spans::named) parts of earlier posts are edited to match it.
    fn open_posts(_view: &View<Self>) -> Vec<Post> {
        Vec::new()
    }

    /// What a move was, for the notice of its undo.
    fn name_move(events: &[&Self::Event], view: &View<Self>) -> Option<Spans> {
        events.iter().find_map(|event| Self::recount(event, view))
    }

    /// Returns one line for `/recap`, or `None` if the event is not worth a line.
    fn recount(_event: &Self::Event, _view: &View<Self>) -> Option<Spans> {
        None
    }

    /// Whether a recap keeps it when there is too much to tell.
    fn is_story(_event: &Self::Event) -> bool {
        false
    }

    /// The prompt whose result this event gives, if a later event can give it anew. A recap tells only the last.
    fn result_of(_event: &Self::Event) -> Option<PromptId> {
        None
    }

    /// Returns the present stamp of what a control acts on, or `None` if its prompt and its action already make it
    /// exact.
    fn stamp(_route: &Route, _view: &View<Self>) -> Option<Stamp> {
        None
    }

    /// The refusal of a control whose stamp is out of date. It shows what has changed.
    fn outdated(_route: &Route, view: &View<Self>) -> Post {
        common::stale(Self::status(view))
    }

    /// Says what to add to the page of an entry that the game settled. `wording` is the text that is being read.
    fn describe(_facts: &str, _wording: TextId, _view: &View<Self>) -> lore::Description {
        lore::Description::default()
    }

    /// The reader's way to put a question about this god of the lore, if they have one now.
    fn ask_about_god(_god: EntryId, _view: &View<Self>) -> Option<Button> {
        None
    }

    /// Lists the characters that are played at the table, for the lore to find and to link. Their notes are read only
    /// if wanted.
    fn cast(_with_notes: bool, _view: &View<Self>) -> Vec<lore::Character> {
        Vec::new()
    }

    fn character(_id: u32, _view: &View<Self>) -> Option<Post> {
        None
    }

    /// What a character adds to the page of the entry that is about it. It has one row of controls at most.
    fn cameo(_id: u32, _view: &View<Self>) -> Post {
        Post::default()
    }

    /// Says why a move was refused, and offers the next step where there is one.
    fn explain(refusal: &Self::Refusal, view: &View<Self>) -> Post;
}
