//! A server's setup, and the panel on which its managers change it.

pub mod deletion;
pub mod link;

use serde::{Deserialize, Serialize};

use super::{Action, Button, Choice, Directory, Menu, Panel, Post, Route, Spans, languages, limits, quote, say, spans};
use crate::{
    ids::{ChannelId, RoleId, TableId},
    language::{Key, Language},
};

/// Each place is looked up whenever the panel is drawn, so their number is bounded.
const MAX_PLACES: usize = 15;

/// Controls that belong to a server, and not to a seat at one of its tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ServerAction {
    /// The form of `/play`, with the game if that is known.
    Play(Option<usize>),
    Setup,
    Live(bool),
    // The panel's menus.
    Places,
    Hosts,
    Forum,
    Pinged,
    /// The panel has no row left, so its button leads to the menu of languages.
    Languages,
    Language,
    /// A page of the server's games, from 0.
    Games(usize),
    /// A menu of tables to manage.
    Pick,
    // The actions from here on are for the route's table.
    Manage,
    Export {
        whole_record: bool,
    },
    /// Hands the table to the player who is picked from a menu.
    HandOver,
    AskEnd,
    End,
    AskDelete,
    /// Hands over the JSON export first.
    Delete,
    DeleteUnsaved,
    /// Makes this linked channel an open scene.
    OpenLink(ChannelId),
    CloseLink(ChannelId),
}

impl Action for ServerAction {
    const SCOPE: char = 's';
}

impl ServerAction {
    pub fn route(self) -> Route {
        Route::new(TableId::default(), None, &self)
    }

    pub fn button(self, label: impl Into<Spans>, table: TableId) -> Button {
        Button::new(label, Route::new(table, None, &self))
    }
}

/// Stored as JSON. The default restricts nothing.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    /// The channels and categories in which games may be opened, with their threads.
    pub places: Vec<Named<ChannelId>>,
    pub hosts: Option<Named<RoleId>>,
    pub forum: Option<Named<ChannelId>>,
    pub pinged: Option<Named<RoleId>>,
    pub is_live: bool,
    /// Without one, a table has its opener's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
}

/// An id with its name. The name is kept so that the managers can be told what was deleted.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Named<Id> {
    pub id: Id,
    pub name: String,
}

/// Something in the way of a server's setup.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Snag {
    DeletedChannel(ChannelId),
    DeletedRole(RoleId),
    Hidden(ChannelId),
    /// A permission, and what it is for.
    Lacks(ChannelId, Key, Key),
    NeedsTags(ChannelId),
    Unpingable(RoleId),
    /// Discord did not answer.
    Unchecked,
}

impl Setup {
    pub fn channels(&self) -> impl Iterator<Item = &Named<ChannelId>> {
        self.places.iter().chain(&self.forum)
    }

    pub fn roles(&self) -> impl Iterator<Item = &Named<RoleId>> {
        self.hosts.iter().chain(&self.pinged)
    }

    pub fn panel(&self, snags: &[Snag]) -> Post {
        let standing = Standing::of(self, snags);
        let panel = |lines: Spans| Post::default().panel(Panel::new(say!("server-setup"), lines));
        let warnings = Spans::lines(snags.iter().map(|snag| spans!["⚠️ ", self.explain(snag)]));
        // Good news needs no panel of its own, and a phone has no room for one.
        let post = match snags {
            [] => panel(standing.lines().line(say!("server-no-snags").small())),
            _ => panel(standing.lines()).panel(Panel::new("", warnings)),
        };
        let pace = if self.is_live { say!("server-by-post-button") } else { say!("server-live-button") };
        standing.menus().into_iter().fold(post, Post::menu).buttons([
            ServerAction::Live(!self.is_live).button(pace, TableId::default()),
            ServerAction::Languages.button(say!("server-language-button"), TableId::default()),
            ServerAction::Setup.button(say!("server-check-button"), TableId::default()),
            ServerAction::Games(0).button(say!("server-games-button"), TableId::default()),
        ])
    }

    pub fn language_menu(&self) -> Post {
        let openers = languages::automatic(say!("server-language-choice-openers")).selected(self.language.is_none());
        let marked =
            |choice: Choice| Choice { selected: self.language.is_some_and(|it| it.tag() == choice.value), ..choice };
        let choices = [openers].into_iter().chain(languages::choices().map(marked)).take(limits::CHOICES);
        Post::text(say!("server-language-question"))
            .menu(Menu::new(say!("server-language-button"), ServerAction::Language.route(), choices))
            .buttons([ServerAction::Setup.button(say!("button-cancel"), TableId::default())])
    }

    fn explain(&self, snag: &Snag) -> Spans {
        match *snag {
            Snag::DeletedChannel(id) => {
                let is_forum = self.forum.as_ref().is_some_and(|forum| forum.id == id);
                match name_of(id, self.channels()) {
                    Some(name) if is_forum => say!("server-forum-deleted", name = name),
                    Some(name) => say!("server-channel-deleted", name = name),
                    None if is_forum => say!("server-unnamed-forum-deleted"),
                    None => say!("server-unnamed-channel-deleted"),
                }
            }
            Snag::DeletedRole(id) => match name_of(id, self.roles()) {
                Some(name) => say!("server-role-deleted", name = name),
                None => say!("server-unnamed-role-deleted"),
            },
            Snag::Hidden(channel) => say!("server-channel-hidden", channel = channel),
            Snag::Lacks(channel, permission, purpose) => {
                say!("server-lacks-permission", channel = channel, permission = permission, purpose = purpose)
            }
            Snag::NeedsTags(forum) => say!("server-forum-needs-tags", forum = forum),
            Snag::Unpingable(role) => say!("server-role-unpingable", role = role),
            Snag::Unchecked => say!("server-unchecked"),
        }
    }
}

/// A setup without the channels and roles that were deleted.
struct Standing {
    places: Vec<ChannelId>,
    hosts: Option<RoleId>,
    forum: Option<ChannelId>,
    pinged: Option<RoleId>,
    is_live: bool,
    language: Option<Language>,
}

impl Standing {
    fn of(setup: &Setup, snags: &[Snag]) -> Self {
        let channel = |it: &Named<ChannelId>| (!snags.contains(&Snag::DeletedChannel(it.id))).then_some(it.id);
        let role = |it: &Named<RoleId>| (!snags.contains(&Snag::DeletedRole(it.id))).then_some(it.id);
        Self {
            places: setup.places.iter().filter_map(channel).collect(),
            hosts: setup.hosts.as_ref().and_then(role),
            forum: setup.forum.as_ref().and_then(channel),
            pinged: setup.pinged.as_ref().and_then(role),
            is_live: setup.is_live,
            language: setup.language,
        }
    }

    fn lines(&self) -> Spans {
        Spans::lines([
            match &self.places[..] {
                [] => say!("server-places-any"),
                places => say!("server-places", channels = channel_list(places)),
            },
            self.hosts.map_or_else(|| say!("server-hosts-any"), |role| say!("server-hosts", role = role)),
            self.forum.map_or_else(|| say!("server-forum-none"), |forum| say!("server-forum", forum = forum)),
            self.pinged.map_or_else(|| say!("server-pinged-none"), |role| say!("server-pinged", role = role)),
            if self.is_live { say!("server-pace-live") } else { say!("server-pace-by-post") },
            match self.language {
                Some(language) => say!("server-language", language = languages::name(language)),
                None => say!("server-language-openers"),
            },
            say!("server-setup-note").small(),
        ])
    }

    fn menus(&self) -> [Menu; 4] {
        let places = picked(&self.places);
        let (hosts, forum, pinged) = (picked(self.hosts), picked(self.forum), picked(self.pinged));
        [
            Menu::of(Directory::Channels, MAX_PLACES, say!("server-places-menu"), ServerAction::Places.route(), places),
            Menu::of(Directory::Roles, 1, say!("server-hosts-menu"), ServerAction::Hosts.route(), hosts),
            Menu::of(Directory::Forums, 1, say!("server-forum-menu"), ServerAction::Forum.route(), forum),
            Menu::of(Directory::Roles, 1, say!("server-pinged-menu"), ServerAction::Pinged.route(), pinged),
        ]
    }
}

fn picked(ids: impl IntoIterator<Item = impl ToString>) -> Vec<Choice> {
    ids.into_iter().map(|id| Choice::new("", id)).collect()
}

fn name_of<'a, Id: PartialEq + 'a>(id: Id, mut all: impl Iterator<Item = &'a Named<Id>>) -> Option<Spans> {
    all.find(|it| it.id == id).filter(|it| !it.name.is_empty()).map(|it| quote(&it.name).exact())
}

pub fn channel_list(channels: &[ChannelId]) -> Spans {
    Spans::list(channels.iter().copied())
}
