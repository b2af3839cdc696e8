//! Servers and channels: setting them up, and what the bot may do in them.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    time::Instant,
};

use itertools::Itertools;
use serde_json::json;

use super::{
    error::{Checked, Rejection},
    gateway::{GUILD_MESSAGES, GUILDS},
    id::{BOT, ChannelId, FIRST_CHANNEL, FIRST_GUILD, FIRST_USER, GuildId, MessageId, UserId},
    server::Sandbox,
    sight::{Sight, Target},
    user::User,
    world::{Person, World},
};

/// Something that the bot may do in a channel. It has all of these until one is [denied](Sandbox::deny).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    AddReactions = 6,
    ViewChannel = 10,
    SendMessages = 11,
    EmbedLinks = 14,
    AttachFiles = 15,
    ReadMessageHistory = 16,
    Connect = 20,
    SendMessagesInThreads = 38,
    CreatePublicThreads = 35,
    PinMessages = 51,
}

impl Permission {
    pub(super) const fn bit(self) -> u64 {
        1 << self as u32
    }
}

/// Every [`Permission`].
pub(super) const EVERYDAY: u64 = 2_252_109_051_448_384 | Permission::Connect.bit();
pub(super) const ADMINISTRATOR: u64 = 1 << 3;
const MANAGE_GUILD: u64 = 1 << 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ChannelKind {
    Text,
    Voice,
    Forum,
    Thread { parent: ChannelId, is_private: bool },
    Dm(UserId),
}

impl ChannelKind {
    pub fn code(self) -> u8 {
        match self {
            Self::Text => 0,
            Self::Dm(_) => 1,
            Self::Voice => 2,
            Self::Thread { is_private: false, .. } => 11,
            Self::Thread { is_private: true, .. } => 12,
            Self::Forum => 15,
        }
    }

    pub fn is_private_thread(self) -> bool {
        matches!(self, Self::Thread { is_private: true, .. })
    }

    pub fn parent(self) -> Option<ChannelId> {
        if let Self::Thread { parent, .. } = self { Some(parent) } else { None }
    }
}

pub(super) struct Channel {
    pub id: ChannelId,
    pub name: String,
    pub guild: Option<GuildId>,
    pub kind: ChannelKind,
    pub archived: bool,
    pub locked: bool,
    /// A private thread in which nobody has mentioned the bot yet.
    pub lacks_bot: bool,
    /// A thread that the bot made.
    pub is_own: bool,
    /// Until when no message in it can be edited.
    pub edits_capped_until: Option<Instant>,
    pub denied: u64,
    pub overwrites: BTreeMap<Target, Sight>,
    /// Who has been let in, if it is a private thread.
    pub members: BTreeSet<UserId>,
    pub messages: BTreeSet<MessageId>,
    pub recent: VecDeque<MessageId>,
    pub recent_private: VecDeque<MessageId>,
}

impl Channel {
    fn new(id: ChannelId, name: &str, guild: Option<GuildId>, kind: ChannelKind) -> Self {
        Self {
            id,
            name: name.to_owned(),
            guild,
            kind,
            archived: false,
            locked: false,
            lacks_bot: kind.is_private_thread(),
            is_own: false,
            edits_capped_until: None,
            denied: 0,
            overwrites: BTreeMap::new(),
            members: BTreeSet::new(),
            messages: BTreeSet::new(),
            recent: VecDeque::new(),
            recent_private: VecDeque::new(),
        }
    }
}

impl World {
    /// The bot's permissions in a channel; a thread inherits its parent's.
    pub fn bot_permissions(&self, channel: &Channel) -> u64 {
        let parent = channel.kind.parent().and_then(|parent| self.channels.get(&parent));
        let denied = channel.denied | parent.map_or(0, |parent| parent.denied);
        if denied & Permission::ViewChannel.bit() == 0 { EVERYDAY & !denied } else { 0 }
    }

    pub fn member_permissions(&self, user: UserId, guild: GuildId) -> u64 {
        if self.is_administrator(user, guild) {
            return EVERYDAY | MANAGE_GUILD | ADMINISTRATOR;
        }
        let manages = self.people.get(&user).is_some_and(|person| person.manages.contains(&guild));
        if manages { EVERYDAY | MANAGE_GUILD } else { EVERYDAY }
    }

    pub fn bot_may(&self, channel: &Channel, permission: Permission) -> Checked {
        match permission {
            _ if self.bot_permissions(channel) & permission.bit() != 0 => Ok(()),
            Permission::ViewChannel | Permission::Connect => Err(Rejection::MISSING_ACCESS),
            _ => Err(Rejection::MISSING_PERMISSIONS),
        }
    }

    /// The channel, if it exists and the bot can see it.
    pub fn bot_channel(&self, id: ChannelId) -> Checked<&Channel> {
        let channel = self.channels.get(&id).ok_or(Rejection::UNKNOWN_CHANNEL)?;
        if channel.lacks_bot || !self.can_enter(BOT, id) {
            return Err(Rejection::MISSING_ACCESS);
        }
        self.bot_may(channel, Permission::ViewChannel)?;
        Ok(channel)
    }

    pub fn add_person(&mut self, name: &str, is_bot: bool) -> UserId {
        let id = UserId(FIRST_USER + self.people.len() as u64);
        self.people.insert(id, Person::new(name, is_bot));
        self.channels.insert(id.dm(), Channel::new(id.dm(), name, None, ChannelKind::Dm(id)));
        id
    }

    /// A mention brings the bot into a private thread.
    pub fn notice_mention(&mut self, id: ChannelId, content: &str) {
        if let Some(thread) = self.channels.get_mut(&id)
            && content.contains(&format!("<@{BOT}>"))
        {
            thread.lacks_bot = false;
        }
    }

    /// Wakes an archived thread, as any activity in it does.
    pub fn reopen(&mut self, id: ChannelId) {
        if self.channels.get(&id).is_some_and(|channel| channel.archived) {
            self.set_thread(id, false, false);
        }
    }

    fn set_thread(&mut self, id: ChannelId, archived: bool, locked: bool) {
        if let Some(thread) = self.channels.get_mut(&id) {
            (thread.archived, thread.locked) = (archived, locked);
        }
        self.announce_channel(id, "UPDATE");
    }

    fn add_place(&mut self, guild: Option<GuildId>, name: &str, kind: ChannelKind) -> ChannelId {
        self.add_place_by(false, guild, name, kind)
    }

    pub fn add_place_by(&mut self, is_own: bool, guild: Option<GuildId>, name: &str, kind: ChannelKind) -> ChannelId {
        let id = ChannelId(FIRST_CHANNEL + self.channels_made);
        self.channels_made += 1;
        self.channels.insert(id, Channel { is_own, ..Channel::new(id, name, guild, kind) });
        self.announce_channel(id, "CREATE");
        id
    }

    pub fn announce_channel(&mut self, id: ChannelId, change: &str) {
        let Some(channel) = self.channels.get(&id).filter(|channel| !channel.lacks_bot && self.can_enter(BOT, id))
        else {
            return;
        };
        let noun = if channel.kind.parent().is_some() { "THREAD" } else { "CHANNEL" };
        let payload = self.channel_json(channel);
        self.gateway.dispatch(GUILDS, &format!("{noun}_{change}"), &payload);
    }
}

/// Setting the scene.
impl Sandbox {
    /// Adds a server that has the bot.
    pub fn add_guild(&self, name: &str) -> GuildId {
        let id = self.add_guild_without_bot(name);
        self.bring_bot(id);
        id
    }

    /// Adds the bot to a server, or ends that server's [outage](Self::cut_off).
    pub fn bring_bot(&self, guild: GuildId) {
        self.change(|world| {
            world.people.entry(BOT).and_modify(|bot| _ = bot.guilds.insert(guild));
            let places: Vec<&Channel> = world.channels.values().filter(|place| place.guild == Some(guild)).collect();
            let payload = world.guild_json(guild, &places);
            world.gateway.dispatch(GUILDS, "GUILD_CREATE", &payload);
        });
    }

    /// Kicks the bot from a server.
    pub fn remove_bot(&self, guild: GuildId) {
        self.change(|world| {
            world.people.entry(BOT).and_modify(|bot| _ = bot.guilds.remove(&guild));
            world.gateway.dispatch(GUILDS, "GUILD_DELETE", &json!({ "id": guild }));
        });
    }

    /// Tells the bot that a server is unavailable for now.
    pub fn cut_off(&self, guild: GuildId) {
        self.change(|world| {
            world.gateway.dispatch(GUILDS, "GUILD_DELETE", &json!({ "id": guild, "unavailable": true }))
        });
    }

    /// Adds a server where only the commands of those who [installed the app](User::install_app) work.
    pub fn add_guild_without_bot(&self, name: &str) -> GuildId {
        self.change(|world| {
            let id = GuildId(FIRST_GUILD + world.guilds.len() as u64);
            world.guilds.insert(id, name.to_owned());
            id
        })
    }

    /// Adds a text channel.
    pub fn add_channel(&self, guild: GuildId, name: &str) -> ChannelId {
        self.change(|world| world.add_place(Some(guild), name, ChannelKind::Text))
    }

    /// Adds a voice channel, with its text chat.
    pub fn add_voice_channel(&self, guild: GuildId, name: &str) -> ChannelId {
        self.change(|world| world.add_place(Some(guild), name, ChannelKind::Voice))
    }

    /// Adds a forum, whose posts are [threads](Self::add_thread).
    pub fn add_forum(&self, guild: GuildId, name: &str) -> ChannelId {
        self.change(|world| world.add_place(Some(guild), name, ChannelKind::Forum))
    }

    /// Adds a thread to a text channel, or a post to a forum.
    pub fn add_thread(&self, parent: ChannelId, name: &str) -> ChannelId {
        self.change(|world| {
            world.add_place(world.guild_of(parent), name, ChannelKind::Thread { parent, is_private: false })
        })
    }

    /// Adds a private thread. Commands work in it, but the bot cannot post there until someone mentions it.
    /// A user becomes a member by [going there](User::at), or by being pinged there.
    pub fn add_private_thread(&self, parent: ChannelId, name: &str) -> ChannelId {
        self.change(|world| {
            world.add_place(world.guild_of(parent), name, ChannelKind::Thread { parent, is_private: true })
        })
    }

    /// Adds a member to the channel's server, with DMs open, looking at that channel.
    pub fn add_user(&self, name: &str, channel: ChannelId) -> User {
        self.add_member(name, channel, false)
    }

    /// Adds another bot, which can post and react.
    pub fn add_bot(&self, name: &str, channel: ChannelId) -> User {
        self.add_member(name, channel, true)
    }

    fn add_member(&self, name: &str, channel: ChannelId, is_bot: bool) -> User {
        let id = self.change(|world| world.add_person(name, is_bot));
        User::new(self.clone(), id, channel).join(channel)
    }

    /// Takes a permission from the bot, in a channel and its threads.
    pub fn deny(&self, channel: ChannelId, permission: Permission) {
        self.change(|world| _ = world.channels.entry(channel).and_modify(|channel| channel.denied |= permission.bit()));
    }

    /// Gives back a permission that was [denied](Self::deny).
    pub fn allow(&self, channel: ChannelId, permission: Permission) {
        self.change(|world| {
            _ = world.channels.entry(channel).and_modify(|channel| channel.denied &= !permission.bit())
        });
    }

    /// The threads of a channel, or the posts of a forum, each with its name, oldest first.
    pub fn threads(&self, parent: ChannelId) -> Vec<(ChannelId, String)> {
        let world = self.world();
        let threads = world.channels.values().filter(|channel| channel.kind.parent() == Some(parent));
        threads.map(|thread| (thread.id, thread.name.clone())).sorted().collect()
    }

    /// Archives a thread: it refuses edits and reactions until somebody posts in it.
    pub fn archive(&self, thread: ChannelId) {
        self.change(|world| world.set_thread(thread, true, false));
    }

    /// Archives and locks a thread: it refuses everything.
    pub fn lock(&self, thread: ChannelId) {
        self.change(|world| world.set_thread(thread, true, true));
    }

    /// Reopens an archived or locked thread.
    pub fn unlock(&self, thread: ChannelId) {
        self.change(|world| world.reopen(thread));
    }

    /// Deletes a message, as a moderator would.
    pub fn delete_message(&self, message: MessageId) {
        self.change(|world| world.delete_message(message));
    }

    /// Deletes all that everyone sees in a channel, as a moderator's purge would. The bot gets one event for it all.
    pub fn purge(&self, channel: ChannelId) {
        let ids = self.messages(channel).iter().map(|message| message.id).collect_vec();
        self.change(|world| {
            for &id in &ids {
                world.forget_message(id);
            }
            let purge = json!({ "ids": ids, "channel_id": channel, "guild_id": world.guild_of(channel) });
            world.gateway.dispatch(GUILD_MESSAGES, "MESSAGE_DELETE_BULK", &purge);
        });
    }

    /// Deletes a channel with its messages and threads. The bot hears only of the channel.
    pub fn delete_channel(&self, channel: ChannelId) {
        self.change(|world| {
            world.announce_channel(channel, "DELETE");
            world.channels.retain(|&id, other| id != channel && other.kind.parent() != Some(channel));
            let lost = world.messages.values().filter(|message| !world.channels.contains_key(&message.channel));
            for id in lost.map(|message| message.id).collect_vec() {
                world.forget_message(id);
            }
        });
    }
}
