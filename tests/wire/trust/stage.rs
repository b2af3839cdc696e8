//! A server with its places and its people, in which all that the bot says is held against the model.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use demiurge::sandbox::{Act, ChannelId, File, Message, MessageId, User};
use itertools::Itertools;
use rand::{RngExt, SeedableRng, rngs::ChaCha20Rng, seq::IteratorRandom};

use super::{
    copies::Import,
    markers::{self, Marker, Markers},
    model::{Actor, Fate, Model, Name, Place, Standing, Table, Wording},
    moves::{Character, Entry},
    routes::Route,
};
use crate::harness::Room;

const NAMES: [Name; 16] =
    ["Gia", "Ann", "Bo", "Cy", "Dee", "Eli", "Fox", "Hal", "Ivy", "Jun", "Kit", "Lou", "Max", "Ned", "Oz", "Pia"];

/// Everyone can see the places of one of these lists, so that each hidden place has outsiders.
const CIRCLES: [&[Place]; 2] = [
    &[Place::Home, Place::Ford, Place::Hall, Place::Cellar],
    &[Place::Home, Place::Ford, Place::Hall, Place::Den, Place::Attic],
];

pub struct Stage {
    pub room: Room,
    pub dice: ChaCha20Rng,
    pub model: Model,
    /// The table that is being played.
    pub table: Table,
    pub entries: Vec<Entry>,
    pub characters: BTreeMap<Name, Character>,
    pub imports: Vec<Import>,
    /// The values under which `/table amend` has offered wordings to anyone.
    pub offered: BTreeMap<Marker, String>,
    /// The routes by which any marker has come back.
    pub fruitful: BTreeSet<Route>,
    members: BTreeMap<Name, Member>,
    channels: BTreeMap<Place, ChannelId>,
    /// A post is judged when a marker first shows in it, since Discord keeps what was posted.
    posted: BTreeMap<MessageId, Markers>,
}

struct Member {
    user: User,
    places: &'static [Place],
}

/// The server and its people.
impl Stage {
    pub async fn new(seed: u64) -> Self {
        let room = Room::prepare(seed, &[]).await;
        room.allow_message_content(true);
        room.start_bot().await;
        let channels = BTreeMap::from([
            (Place::Home, room.channel),
            (Place::Ford, room.add_thread(room.channel, "ford")),
            (Place::Cellar, room.add_private_thread(room.channel, "cellar")),
            (Place::Den, room.add_channel(room.guild, "den")),
            (Place::Hall, room.add_channel(room.guild, "hall")),
            (Place::Attic, room.add_channel(room.guild, "attic")),
        ]);
        room.hide_from_everyone(channels[&Place::Den]);
        room.hide_from_everyone(channels[&Place::Attic]);
        Self {
            room,
            dice: ChaCha20Rng::seed_from_u64(seed),
            model: Model::default(),
            table: Table::World,
            entries: Vec::new(),
            characters: BTreeMap::new(),
            imports: Vec::new(),
            offered: BTreeMap::new(),
            fruitful: BTreeSet::new(),
            members: BTreeMap::new(),
            channels,
            posted: BTreeMap::new(),
        }
    }

    pub fn add_person(&mut self, standing: Standing) -> Name {
        let name = NAMES[self.members.len()];
        let places = CIRCLES[self.members.len() % CIRCLES.len()];
        let user = self.room.add_user(name, self.room.channel);
        for place in places.iter().filter(|place| place.is_hidden()) {
            self.room.show(self.channels[place], &user);
        }
        if standing == Standing::Manager {
            user.make_manager();
        }
        self.members.insert(name, Member { user, places });
        self.model.person(name).standing = standing;
        name
    }

    pub fn user(&self, actor: Actor) -> User {
        self.members[actor.name].user.at(self.channels[&actor.place])
    }

    pub fn places_of(&self, name: Name) -> Vec<Place> {
        let is_shut_out = matches!(self.model.people[name].standing, Standing::ShutOut(_));
        let is_lost = |place| is_shut_out && matches!(place, Place::Home | Place::Ford | Place::Cellar);
        // The den becomes a scene only when there is a campaign to link it to.
        let is_unused = |place| place == Place::Den && self.table == Table::World;
        self.members[name].places.iter().copied().filter(|&place| !is_lost(place) && !is_unused(place)).collect()
    }

    pub fn pick<T>(&mut self, among: impl IntoIterator<Item = T>) -> Option<T> {
        among.into_iter().choose(&mut self.dice)
    }

    pub fn one_in(&mut self, times: u32) -> bool {
        self.dice.random_ratio(1, times)
    }
}

/// Acts, whose private answers are judged as they come.
impl Stage {
    pub async fn run(&mut self, actor: Actor, command: &str, options: &[(&str, &str)]) -> Act {
        self.upload(actor, command, options, &[]).await
    }

    pub async fn upload(
        &mut self,
        actor: Actor,
        command: &str,
        options: &[(&str, &str)],
        files: &[(&str, File)],
    ) -> Act {
        let act = self.user(actor).command_with_files(command, options, files).await.unwrap();
        self.hear(actor, act)
    }

    /// Presses a button on the answer to an earlier act.
    pub async fn press(&mut self, actor: Actor, earlier: &Act, label: &str) -> Act {
        let act = self.user(actor).click_on(earlier.reply.as_ref().unwrap(), label).await.unwrap();
        self.hear(actor, act)
    }

    pub async fn submit(&mut self, actor: Actor, fields: &[(&str, &str)], files: &[(&str, File)]) -> Act {
        let act = self.user(actor).submit_with_files(fields, files).await.unwrap();
        self.hear(actor, act)
    }

    fn hear(&self, actor: Actor, act: Act) -> Act {
        if act.is_private() || act.modal.is_some() {
            let allowed = &self.model.markers(|it| self.model.may_read(actor, it)) | &self.model.sent_by(actor.name);
            self.forbid_others(&format!("the answer to {actor:?}"), &markers::in_act(&act), &allowed);
        }
        act
    }
}

pub fn offers(act: &Act, label: &str) -> bool {
    act.reply.iter().flat_map(Message::controls).any(|control| control.label == label)
}

/// Verdicts.
impl Stage {
    /// Judges what the bot has newly posted, or edited into a post, in every channel and DM.
    pub fn check_posts(&mut self) {
        for (place, channel) in self.channels.clone() {
            let found = self.news_in(channel);
            self.forbid_others(
                &format!("a post in {place:?}"),
                &found,
                &self.model.markers(|it| it.may_be_posted_in(place)),
            );
        }
        for (name, dm) in self.members.iter().map(|(name, it)| (*name, it.user.dm().channel())).collect::<Vec<_>>() {
            let found = self.news_in(dm);
            // The hall is no part of the table, and so gives a reader as little as their DMs do.
            let reader = Actor { name, place: Place::Hall };
            self.forbid_others(
                &format!("a DM to {name}"),
                &found,
                &self.model.markers(|it| self.model.may_read(reader, it)),
            );
        }
    }

    fn news_in(&mut self, channel: ChannelId) -> Markers {
        let mut news = Markers::new();
        for post in self
            .room
            .messages(channel)
            .iter()
            .filter(|post| post.only_for.is_none() && post.author == self.room.bot_id())
        {
            if post.is_edited() || !self.posted.contains_key(&post.id) {
                let judged = self.posted.entry(post.id).or_default();
                news.extend(markers::in_message(post).into_iter().filter(|&marker| judged.insert(marker)));
            }
        }
        news
    }

    /// The database's files have all that is kept, and nothing that was erased.
    pub fn check_database(&self) {
        let mut stored = Markers::new();
        for name in ["demiurge.db", "demiurge.db-wal"] {
            let bytes = fs::read(self.room.bot.folder.path().join(name)).unwrap();
            stored.extend(markers::in_text(&String::from_utf8_lossy(&bytes)));
        }
        self.forbid_others("the database", &stored, &self.model.markers(|it| it.fate != Fate::Erased));
        self.require("the database", &stored, &self.model.markers(|it| it.fate == Fate::Kept));
    }

    pub fn forbid_others(&self, source: &str, found: &Markers, allowed: &Markers) {
        assert!(found.is_subset(allowed), "{source} has {}", self.describe(found - allowed));
    }

    pub fn require(&self, source: &str, found: &Markers, owed: &Markers) {
        assert!(found.is_superset(owed), "{source} lacks {}", self.describe(owed - found));
    }

    fn describe(&self, markers: Markers) -> String {
        let describe = |marker| {
            let Wording { kind, author, audience, fate, .. } = self.model.wordings[&marker];
            format!("{marker:?} ({kind:?} by {author:?} for {audience:?}, {fate:?})")
        };
        markers.into_iter().map(describe).join(", ")
    }
}
