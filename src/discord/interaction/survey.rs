//! Asking Discord about a server: what the bot lacks there, and which channels the caller can see.

use std::collections::HashMap;

use futures_util::future::join_all;
use itertools::Itertools;
use serenity::all::{ChannelFlags, ChannelType, Permissions};

use super::Interaction;
use crate::{
    discord::http::{
        Failure,
        directory::{Channel, PIN_MESSAGES, Server, is_thread},
    },
    engine::{Error, Summary},
    ids::{ChannelId, GuildId, RoleId, TableId, UserId},
    language::{Key, key},
    posts::{
        Place, say,
        server::{Named, Setup, Snag},
    },
};

/// Each permission that the bot uses, with its name in Discord's settings and what it is for.
const NEEDS: [(Permissions, Key, Key); 8] = [
    (Permissions::SEND_MESSAGES, key!("permission-send-messages"), key!("permission-for-games")),
    (Permissions::CREATE_PUBLIC_THREADS, key!("permission-create-threads"), key!("permission-for-new-threads")),
    (Permissions::SEND_MESSAGES_IN_THREADS, key!("permission-send-in-threads"), key!("permission-for-thread-games")),
    (PIN_MESSAGES, key!("permission-pin-messages"), key!("permission-for-boards")),
    (Permissions::EMBED_LINKS, key!("permission-embed-links"), key!("permission-for-frames")),
    (Permissions::ATTACH_FILES, key!("permission-attach-files"), key!("permission-for-pictures")),
    (Permissions::ADD_REACTIONS, key!("permission-add-reactions"), key!("permission-for-marks")),
    (Permissions::READ_MESSAGE_HISTORY, key!("permission-read-history"), key!("permission-for-catching-up")),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sight {
    Seen,
    Hidden,
}

/// The bot as a member of a server.
pub(super) struct BotMember {
    pub server: Server,
    user: UserId,
    roles: Vec<RoleId>,
}

impl BotMember {
    pub fn permissions(&self, channel: &Channel) -> Permissions {
        self.server.permissions(self.user, &self.roles, channel)
    }

    fn snags_in(&self, channel: &Channel) -> Vec<Snag> {
        let id = channel.id();
        let held = self.permissions(channel);
        let unneeded = match channel.kind {
            ChannelType::Forum => Permissions::CREATE_PUBLIC_THREADS,
            ChannelType::Voice => {
                Permissions::CREATE_PUBLIC_THREADS | Permissions::SEND_MESSAGES_IN_THREADS | PIN_MESSAGES
            }
            _ => Permissions::empty(),
        };
        let lacking = NEEDS.iter().filter(|(need, ..)| !held.union(unneeded).contains(*need));
        let tags = channel.flags.contains(ChannelFlags::REQUIRE_TAG).then_some(Snag::NeedsTags(id));
        lacking.map(|&(_, name, purpose)| Snag::Lacks(id, name, purpose)).chain(tags).collect()
    }
}

impl Interaction {
    pub(super) async fn own_standing(&self, guild: GuildId) -> Option<BotMember> {
        let directory = self.app.sender.directory();
        let user = UserId(self.app.me.into());
        let (server, roles) = tokio::try_join!(directory.server(guild), directory.roles_of(guild, user)).ok()?;
        Some(BotMember { server, user, roles })
    }

    /// Lists what would hinder games in the setup's channels, and in this channel if games may be opened here.
    pub async fn snags(&self, guild: GuildId, setup: &Setup) -> Vec<Snag> {
        let origin = self.request.origin;
        let is_in_category = setup.places.iter().any(|place| Some(place.id) == self.surroundings.category);
        let here = (setup.places.is_empty() || is_in_category).then_some(origin.parent.unwrap_or(origin.channel));
        let ids = here.into_iter().chain(setup.channels().map(|channel| channel.id)).unique().collect_vec();
        let (bot, channels) = tokio::join!(self.own_standing(guild), self.channels(ids.clone()));
        let Some(bot) = bot else { return vec![Snag::Unchecked] };

        let deleted = setup.roles().filter(|role| bot.server.role(role.id).is_none());
        let mut snags = deleted.map(|role| Snag::DeletedRole(role.id)).collect_vec();
        for (id, found) in ids.iter().filter_map(|id| channels.get_key_value(id)) {
            match found {
                Ok(channel) if bot.permissions(channel).view_channel() => snags.extend(bot.snags_in(channel)),
                Err(failure) if failure.is_passing() => snags.push(Snag::Unchecked),
                Err(failure) if failure.is_deleted_channel() => snags.push(Snag::DeletedChannel(*id)),
                _ => snags.push(Snag::Hidden(*id)),
            }
        }
        let pings_anyone = channels.values().flatten().any(|channel| bot.permissions(channel).mention_everyone());
        let is_unpingable =
            |role: &RoleId| !pings_anyone && bot.server.role(*role).is_some_and(|role| !role.mentionable);
        snags.extend(setup.pinged.as_ref().map(|role| role.id).filter(is_unpingable).map(Snag::Unpingable));
        snags.dedup();
        snags
    }

    /// A channel that cannot be looked up gets an empty name.
    pub async fn name_channels(&self, ids: Vec<ChannelId>) -> Vec<Named<ChannelId>> {
        let mut found = self.channels(ids.clone()).await;
        let named =
            |id| Named { id, name: found.remove(&id).and_then(Result::ok).map(|it| it.name).unwrap_or_default() };
        ids.into_iter().map(named).collect()
    }

    pub async fn name_role(&self, guild: GuildId, id: Option<RoleId>) -> Option<Named<RoleId>> {
        let id = id?;
        let server = self.app.sender.directory().server(guild).await.ok();
        let name = server.and_then(|server| Some(server.role(id)?.name.clone()));
        Some(Named { id, name: name.unwrap_or_default() })
    }

    /// Keeps the games whose channel the caller is known to see.
    pub async fn in_sight(&self, mut games: Vec<Summary>) -> Vec<Summary> {
        let sights = self.sights(games.iter().filter_map(|game| game.place)).await;
        games.retain(|game| game.place.is_some_and(|home| sights.get(&home.channel) == Some(&Sight::Seen)));
        games
    }

    /// A seat is of no use where the channel is gone. Whether they can see it is checked at every press.
    pub async fn check_may_see(&self, table: TableId) -> Result<(), Error> {
        let Some(home) = self.engine().tables().place_of(table).await? else { return Ok(()) };
        if home.channel != self.request.origin.channel
            && self.app.sender.directory().channel(home.channel).await.is_err_and(Failure::is_deleted_channel)
        {
            return Err(Error::refuse(say!("pick-channel-deleted")));
        }
        Ok(())
    }

    /// Leaves out what cannot be known, such as a private thread from outside.
    async fn sights(&self, homes: impl Iterator<Item = Place>) -> HashMap<ChannelId, Sight> {
        let Some(here) = self.request.origin.place() else { return HashMap::new() };
        let (own, elsewhere): (Vec<_>, Vec<_>) =
            homes.map(|home| home.channel).unique().partition(|&home| home == here.channel);
        let own = own.into_iter().map(|home| (home, Sight::Seen));
        if elsewhere.is_empty() {
            return own.collect();
        }
        let (server, homes) = tokio::join!(self.app.sender.directory().server(here.guild), self.channels(elsewhere));
        let threads = homes.values().flatten().filter(|home| is_thread(home.kind));
        let parents = threads.filter_map(Channel::parent).filter(|&parent| parent != here.channel);
        let parents = self.channels(parents.unique().collect()).await;
        let sight = |found: &Result<Channel, Failure>| {
            let channel = match found {
                Err(_) => return None,
                Ok(thread) if thread.kind == ChannelType::PrivateThread => return None,
                Ok(thread) if is_thread(thread.kind) => match thread.parent()? {
                    parent if parent == here.channel => return Some(Sight::Seen),
                    parent => parents.get(&parent)?.as_ref().ok()?,
                },
                Ok(channel) => channel,
            };
            Some(if self.can_view(server.as_ref().ok()?, channel) { Sight::Seen } else { Sight::Hidden })
        };
        homes.iter().filter_map(|(&home, found)| Some((home, sight(found)?))).chain(own).collect()
    }

    pub(super) fn can_view(&self, server: &Server, channel: &Channel) -> bool {
        server.permissions(self.request.person.user, &self.surroundings.roles, channel).view_channel()
    }

    async fn channels(&self, ids: Vec<ChannelId>) -> HashMap<ChannelId, Result<Channel, Failure>> {
        let found = join_all(ids.iter().map(|&id| self.app.sender.directory().channel(id))).await;
        ids.into_iter().zip(found).collect()
    }
}
