//! Whether someone is still in a server, and which of its channels they can see.
//!
//! A request is answered from fresh look-ups, so that a change counts at once. Only the bot's own DMs go by memory.

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use async_trait::async_trait;
use futures_util::future::join_all;
use itertools::Itertools;
use tokio::time;

use super::http::{
    Failure, Pass, Sender,
    directory::{Channel, Directory, Server},
};
use crate::{
    engine::{Error, Membership, Sight},
    ids::{ChannelId, GuildId, RoleId, UserId},
    posts::{Place, say},
};

/// A form or a suggestion cannot be deferred, and must still fit into Discord's three seconds.
const PATIENCE: Duration = Duration::from_secs(2);

pub struct Members(pub Arc<Sender>);

#[async_trait]
impl Membership for Members {
    async fn has_left(&self, guild: GuildId, user: UserId) -> Result<bool, Error> {
        match self.0.urgent_directory().roles_of(guild, user).await {
            Ok(_) => Ok(false),
            Err(failure) if failure.is_passing() => Err(no_telling()),
            // Discord refuses for a server that has removed the bot too, but that server's players keep their games.
            Err(failure) => Ok(failure.is_unknown_member()),
        }
    }

    async fn sights(&self, guild: GuildId, user: UserId, channels: &[ChannelId]) -> Result<Vec<Sight>, Error> {
        let directory = self.0.urgent_directory();
        let (roles, server, gates) =
            tokio::join!(directory.roles_of(guild, user), directory.server(guild), gates(directory, channels));
        let roles = match roles {
            Ok(roles) => Some(roles),
            Err(failure) if failure.is_unknown_member() => None,
            Err(failure) if failure.is_passing() => return Err(no_telling()),
            Err(_) => return Ok(vec![Sight::Unknown; channels.len()]),
        };
        let viewer = Viewer { directory, server: server.ok(), user, roles };
        Ok(join_all(gates.iter().map(|gate| viewer.sight(gate.as_ref()))).await)
    }
}

impl Members {
    /// Whether the bot may write to someone about a table in this place. It may wherever Discord cannot say.
    pub async fn may_tell(&self, user: UserId, Place { guild, channel }: Place) -> bool {
        let for_everyone = Pass { guild, channel, user: None };
        let for_user = Pass { user: Some(user), ..for_everyone };
        let era = {
            let memory = self.0.memory();
            if [for_everyone, for_user].into_iter().any(|pass| memory.holds(pass, Instant::now())) {
                return true;
            }
            memory.era()
        };
        let gate = gates(self.0.urgent_directory(), &[channel]).await.pop().flatten();
        let pass = if gate.is_some_and(|gate| gate.private_thread.is_some() || gate.channel.shuts_anyone_out()) {
            if self.sights(guild, user, &[channel]).await.is_ok_and(|sights| sights == [Sight::ShutOut]) {
                return false;
            }
            for_user
        } else {
            for_everyone
        };
        self.0.memory().grant(pass, era, Instant::now());
        true
    }
}

fn no_telling() -> Error {
    Error::refuse(say!("pick-membership-unknown"))
}

/// What decides who sees a channel or a thread.
struct Gate {
    /// The channel itself, or a thread's parent.
    channel: Channel,
    private_thread: Option<ChannelId>,
}

/// Returns a gate for each of `ids`, or `None` where Discord cannot say. A channel that several threads share is asked
/// for once.
async fn gates(directory: Directory<'_>, ids: &[ChannelId]) -> Vec<Option<Gate>> {
    let look_up = async |ids: Vec<ChannelId>| -> HashMap<ChannelId, Result<Channel, Failure>> {
        let found = join_all(ids.iter().map(|&id| directory.channel(id))).await;
        ids.into_iter().zip(found).collect()
    };
    let ids = ids.iter().map(|&id| directory.known_parent(id).unwrap_or(id)).collect_vec();
    let found = async {
        let mut found = look_up(ids.iter().copied().unique().collect()).await;
        let parents = found.values().flatten().filter_map(Channel::thread_parent);
        let parents = parents.filter(|parent| !found.contains_key(parent)).unique().collect();
        found.extend(look_up(parents).await);
        found
    };
    let found = time::timeout(PATIENCE, found).await.unwrap_or_default();
    let channel = |id| found.get(&id)?.as_ref().ok();
    let gate = |&id: &ChannelId| {
        let own = channel(id)?;
        let top = own.thread_parent().map_or(Some(own), channel)?;
        Some(Gate { channel: top.clone(), private_thread: own.is_private_thread().then_some(id) })
    };
    ids.iter().map(gate).collect()
}

struct Viewer<'a> {
    directory: Directory<'a>,
    server: Option<Server>,
    user: UserId,
    /// The member's roles, or `None` if they have left the server.
    roles: Option<Vec<RoleId>>,
}

impl Viewer<'_> {
    async fn sight(&self, gate: Option<&Gate>) -> Sight {
        let Some(roles) = &self.roles else { return self.sight_after_leaving(gate) };
        let Some(server) = &self.server else { return Sight::Unknown };
        if server.is_administrator(self.user, roles) {
            return Sight::Sees;
        }
        let Some(Gate { channel, private_thread }) = gate else { return Sight::Unknown };
        if !server.can_read(self.user, roles, channel) {
            return Sight::ShutOut;
        }
        match *private_thread {
            Some(thread) if !server.permissions(self.user, roles, channel).manage_threads() => {
                match self.directory.is_in_thread(thread, self.user).await {
                    Ok(true) => Sight::Sees,
                    Ok(false) => Sight::ShutOut,
                    Err(_) => Sight::Unknown,
                }
            }
            _ => Sight::Sees,
        }
    }

    /// Leaving must not give back what was hidden from them, so they count as shut out of what a newcomer cannot see.
    fn sight_after_leaving(&self, gate: Option<&Gate>) -> Sight {
        let is_hidden = self.server.as_ref().zip(gate).is_some_and(|(server, gate)| {
            gate.private_thread.is_some() || !server.can_read(self.user, &[], &gate.channel)
        });
        if is_hidden { Sight::ShutOut } else { Sight::Left }
    }
}
