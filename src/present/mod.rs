//! Turns views and events into posts. No game's full state ever reaches this module.

pub mod beginning;
mod cast;
pub mod chronicle;
mod control;
pub mod faces;
mod fit;
pub mod gods;
pub mod help;
pub mod house;
pub mod limits;
mod markup;
pub mod mortals;
mod post;
mod route;
pub mod span;

pub use cast::{Cast, ChannelId, Faces, GuildId, Holder, Place, TableId, UserId};
pub use control::{Button, Choice, Form, Input, Menu, Row, Style};
pub use markup::{clip, escape, list};
pub use post::{Field, File, Panel, Post};
pub use route::{Action, Route};

use crate::rules::{Rules, Seat};

/// A table as one reader may see it.
pub struct Scene<'a, G: Rules> {
    pub table: &'a G::TableView,
    /// The reader's seat and its secrets; `None` for spectators, and for all that goes to the channel.
    pub mine: Option<(Seat, &'a G::SeatView)>,
    pub cast: &'a Cast<'a>,
}

/// What the mover gets back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The channel's post says it all: a press is acknowledged silently, and a command gets this line in private.
    Quiet(String),
    /// Replaces the private message that was pressed, or else is a new one.
    Private(Post),
    /// An open flip. If this reply is lost, the courier posts it instead.
    Public(Post),
}

/// How a game looks. Each function is given only the events and views that its reader may see.
pub trait Present: Rules {
    /// The rules in brief, for `/help`.
    const HELP: &'static str;

    /// The table's name as plain text, not yet escaped.
    fn title(scene: &Scene<Self>) -> String;

    /// The channel's posts for one move, given its public events: what happened, and the next prompt.
    fn announce(events: &[&Self::Event], scene: &Scene<Self>) -> Vec<Post>;

    /// The DMs for a seat that a move whispered to. The mover's own are dropped if [`Self::reply`] reached them by DM.
    fn whisper(events: &[&Self::Event], scene: &Scene<Self>) -> Vec<Post>;

    fn reply(events: &[&Self::Event], scene: &Scene<Self>) -> Reply;

    /// The table now, who is awaited, and working controls. Always drawn for the public, since it may be posted.
    fn status(scene: &Scene<Self>) -> Post;

    /// The reader's cards and controls.
    fn hand(scene: &Scene<Self>) -> Post;

    /// One line of Markdown for `/recap`, or `None` for an event not worth one.
    fn recount(event: &Self::Event, scene: &Scene<Self>) -> Option<String>;

    /// Override this to name players or to offer the next step as a button.
    fn explain(refusal: &Self::Refusal, _scene: &Scene<Self>) -> Post {
        Post::text(escape(&refusal.to_string()))
    }
}
