//! A server's roles and channels, and who may do what in them. Each look-up asks Discord afresh.

use std::time::Duration;

use backon::Retryable;
use itertools::{Itertools, iproduct};
use serde::{
    Deserialize,
    de::{DeserializeOwned, IgnoredAny},
};
use serenity::{
    all::{self, ChannelFlags, ChannelType, Permissions, TargetId},
    http::{LightMethod, Route},
};
use tokio::time;

use super::{Call, Failure, Sender, body::snowflake, brief_pauses, code};
use crate::{
    discord::model::{Member, or_default, permissions},
    ids::{ChannelId, GuildId, RoleId, UserId},
};

/// serenity has no name for this permission.
pub const PIN_MESSAGES: Permissions = Permissions::from_bits_retain(1 << 51);
/// A form cannot be deferred, and must still fit into Discord's three seconds.
const PATIENCE: Duration = Duration::from_secs(2);
/// Stands for everyone whom no overwrite names, since no id is 0.
const UNNAMED_MEMBER: i64 = 0;

#[derive(Deserialize)]
pub struct Server {
    id: all::GuildId,
    owner_id: all::UserId,
    roles: Vec<Role>,
}

#[derive(Deserialize)]
pub struct Role {
    id: all::RoleId,
    pub name: String,
    #[serde(deserialize_with = "permissions")]
    permissions: Permissions,
    #[serde(default, deserialize_with = "or_default")]
    pub mentionable: bool,
}

#[derive(Clone, Deserialize)]
pub struct Channel {
    id: all::ChannelId,
    #[serde(default, deserialize_with = "or_default")]
    pub name: String,
    #[serde(rename = "type")]
    pub kind: ChannelType,
    /// A thread's channel, or a channel's category.
    parent_id: Option<all::ChannelId>,
    pub guild_id: Option<all::GuildId>,
    #[serde(default, deserialize_with = "or_default")]
    permission_overwrites: Vec<Overwrite>,
    #[serde(default, deserialize_with = "or_default")]
    pub flags: ChannelFlags,
}

#[derive(Clone, Deserialize)]
struct Overwrite {
    /// The id of a role or of a member.
    id: TargetId,
    #[serde(deserialize_with = "permissions")]
    allow: Permissions,
    #[serde(deserialize_with = "permissions")]
    deny: Permissions,
}

impl Server {
    pub fn role(&self, id: RoleId) -> Option<&Role> {
        self.roles.iter().find(|role| i64::from(role.id) == id.0)
    }

    /// See <https://discord.com/developers/docs/topics/permissions#permission-overwrites>.
    pub fn permissions(&self, user: UserId, roles: &[RoleId], channel: &Channel) -> Permissions {
        if self.is_administrator(user, roles) {
            return Permissions::from_bits_retain(u64::MAX);
        }
        let layers = [vec![self.id.into()], roles.iter().map(|role| role.0).collect(), vec![user.0]];
        layers.iter().fold(self.granted_by(roles), |permissions, ids| {
            let own = || channel.permission_overwrites.iter().filter(|it| ids.contains(&it.id.into()));
            permissions.difference(own().map(|it| it.deny).collect()).union(own().map(|it| it.allow).collect())
        })
    }

    /// The server's owner counts as an administrator.
    pub fn is_administrator(&self, user: UserId, roles: &[RoleId]) -> bool {
        self.granted_by(roles).administrator() || i64::from(self.owner_id) == user.0
    }

    fn granted_by(&self, roles: &[RoleId]) -> Permissions {
        let everyone = RoleId(self.id.into());
        roles.iter().chain([&everyone]).filter_map(|&role| self.role(role)).map(|role| role.permissions).collect()
    }

    pub fn can_read(&self, user: UserId, roles: &[RoleId], channel: &Channel) -> bool {
        self.permissions(user, roles, channel).contains(channel.needed_to_read())
    }

    /// Whether every person who can read `home` can read `place`, whichever roles they hold. Neither is a thread.
    pub fn admits_readers_of(&self, place: &Channel, home: &Channel, bot: UserId) -> bool {
        place.needed_to_read().iter().all(|needed| {
            let held = if home.needed_to_read().contains(needed) { needed } else { Permissions::VIEW_CHANNEL };
            let verdicts = |id: i64| (home.verdict(id, held), place.verdict(id, needed));

            // Roles that are treated alike need only one try, and so do members.
            let roles =
                self.roles.iter().filter(|role| role.id.get() != self.id.get() && !role.permissions.administrator());
            let roles = roles.unique_by(|role| (verdicts(role.id.into()), role.permissions & (held | needed)));
            let roles = roles.map(|role| Some(RoleId(role.id.into()))).chain([None]).collect_vec();
            let named = home.permission_overwrites.iter().chain(&place.permission_overwrites).map(|it| it.id.into());
            let named =
                named.filter(|&id| id != bot.0 && id != i64::from(self.owner_id) && self.role(RoleId(id)).is_none());
            let members = named.chain([UNNAMED_MEMBER]).unique_by(|&id| verdicts(id)).map(UserId);

            // Two roles are enough to tell the channels apart: one that lets someone in, and one that keeps them out.
            iproduct!(members, &roles, &roles).all(|(member, first, second)| {
                let roles = first.iter().chain(second).copied().collect_vec();
                let has = |permission, channel| self.permissions(member, &roles, channel).contains(permission);
                !has(held, home) || has(needed, place)
            })
        })
    }
}

impl Channel {
    /// A voice channel's chat is closed to those who may not join it.
    fn needed_to_read(&self) -> Permissions {
        match self.kind {
            ChannelType::Voice | ChannelType::Stage => Permissions::VIEW_CHANNEL | Permissions::CONNECT,
            _ => Permissions::VIEW_CHANNEL,
        }
    }

    /// Whether the overwrite for this role or member allows the permission, if it has a say in it.
    fn verdict(&self, id: i64, permission: Permissions) -> Option<bool> {
        let overwrite = self.permission_overwrites.iter().find(|it| i64::from(it.id) == id)?;
        (overwrite.allow | overwrite.deny).contains(permission).then(|| overwrite.allow.contains(permission))
    }

    pub fn id(&self) -> ChannelId {
        ChannelId(self.id.into())
    }

    /// Returns a thread's parent channel, and `None` for any other channel.
    pub fn thread_parent(&self) -> Option<ChannelId> {
        if is_thread(self.kind) { self.parent() } else { None }
    }

    pub fn is_private_thread(&self) -> bool {
        self.kind == ChannelType::PrivateThread
    }

    /// Whether any of its overwrites keeps someone from reading it.
    pub fn shuts_anyone_out(&self) -> bool {
        self.permission_overwrites.iter().any(|overwrite| overwrite.deny.intersects(self.needed_to_read()))
    }

    pub fn parent(&self) -> Option<ChannelId> {
        self.parent_id.map(|parent| ChannelId(parent.into()))
    }
}

pub fn is_thread(kind: ChannelType) -> bool {
    matches!(kind, ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread)
}

impl Failure {
    pub fn is_unknown_member(self) -> bool {
        const UNKNOWN_MEMBER: isize = 10_007;
        const UNKNOWN_USER: isize = 10_013;
        matches!(self.code(), Some(UNKNOWN_MEMBER | UNKNOWN_USER))
    }

    pub fn is_deleted_channel(self) -> bool {
        self.code() == Some(code::UNKNOWN_CHANNEL)
    }
}

/// Looks things up in Discord.
#[derive(Clone, Copy)]
pub struct Directory<'a> {
    sender: &'a Sender,
    priority: Priority,
}

#[derive(Clone, Copy)]
enum Priority {
    AfterPosts,
    WithPosts,
}

impl Sender {
    /// Returns a directory whose look-ups give way to posts, and so may fail while the bot is busy.
    pub fn directory(&self) -> Directory<'_> {
        Directory { sender: self, priority: Priority::AfterPosts }
    }

    /// For deciding who may read something, which must not depend on how busy the bot is.
    pub fn urgent_directory(&self) -> Directory<'_> {
        Directory { sender: self, priority: Priority::WithPosts }
    }
}

impl Directory<'_> {
    pub async fn server(self, id: GuildId) -> Result<Server, Failure> {
        self.look_up(Route::Guild { guild_id: snowflake(id.0).ok_or(Failure::Silence)? }).await
    }

    pub async fn channel(self, id: ChannelId) -> Result<Channel, Failure> {
        let channel_id = snowflake(id.0).ok_or(Failure::Silence)?;
        let channel: Channel = self.look_up(Route::Channel { channel_id }).await?;
        if let Some(parent) = channel.thread_parent()
            && !channel.is_private_thread()
        {
            self.sender.memory().note_public_thread(id, parent);
        }
        Ok(channel)
    }

    /// The channel of a public thread that was looked up before.
    pub fn known_parent(self, thread: ChannelId) -> Option<ChannelId> {
        self.sender.memory().parent_of_public_thread(thread)
    }

    pub async fn is_in_thread(self, thread: ChannelId, user: UserId) -> Result<bool, Failure> {
        let (channel_id, user_id) = snowflake(thread.0).zip(snowflake(user.0)).ok_or(Failure::Silence)?;
        match self.look_up(Route::ChannelThreadMember { channel_id, user_id }).await {
            Ok(IgnoredAny) => Ok(true),
            Err(failure) if failure.is_unknown_member() => Ok(false),
            Err(failure) => Err(failure),
        }
    }

    pub async fn roles_of(self, guild: GuildId, user: UserId) -> Result<Vec<RoleId>, Failure> {
        let (guild_id, user_id) = snowflake(guild.0).zip(snowflake(user.0)).ok_or(Failure::Silence)?;
        let Member { roles, .. } = self.look_up(Route::GuildMember { guild_id, user_id }).await?;
        Ok(roles.into_iter().map(|role| RoleId(role.into())).collect())
    }

    async fn look_up<T: DeserializeOwned>(self, route: Route<'_>) -> Result<T, Failure> {
        let ask = || async move {
            let call = Call::new(LightMethod::Get, route);
            match self.priority {
                Priority::AfterPosts => self.sender.send_when_idle(call).await,
                Priority::WithPosts => self.sender.send(call).await,
            }
        };
        let asked = ask.retry(brief_pauses()).when(|failure| failure.is_passing());
        time::timeout(PATIENCE, asked).await.unwrap_or(Err(Failure::Silence))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::*;

    #[test]
    fn overwrites_count_for_everyone_then_for_roles_then_for_the_member() {
        let view = Permissions::VIEW_CHANNEL.bits().to_string();
        let pin = PIN_MESSAGES.bits().to_string();
        let role = |id, permissions| json!({ "id": id, "name": "", "permissions": permissions });
        let roles = [role("1", &*view), role("2", &pin), role("3", "0"), role("4", "8")];
        let server: Server = from_value(json!({ "id": "1", "owner_id": "9", "roles": roles })).unwrap();
        let deny = |id| json!({ "id": id, "allow": "0", "deny": view });
        let overwrites = [deny("1"), json!({ "id": "2", "allow": view, "deny": "0" }), deny("3"), deny("7")];
        let channel: Channel =
            from_value(json!({ "id": "5", "type": 0, "permission_overwrites": overwrites })).unwrap();
        let may = |user, roles: &[i64]| {
            let held =
                server.permissions(UserId(user), &roles.iter().copied().map(RoleId).collect::<Vec<_>>(), &channel);
            (held.view_channel(), held.contains(PIN_MESSAGES))
        };
        assert_eq!([may(6, &[]), may(6, &[2, 3]), may(7, &[2])], [(false, false), (true, true), (false, true)]);
        assert_eq!([may(7, &[4]), may(9, &[])], [(true, true); 2]);
    }

    #[test]
    fn a_place_is_open_if_no_set_of_roles_reads_home_and_not_the_place() {
        const TEXT: u8 = 0;
        const VOICE: u8 = 2;
        let view = Permissions::VIEW_CHANNEL.bits().to_string();
        let server = |everyone: Permissions| -> Server {
            let role = |id, permissions: Permissions| json!({ "id": id, "name": "", "permissions": permissions });
            let roles = [role("1", everyone), role("2", Permissions::empty()), role("3", Permissions::empty())];
            from_value(json!({ "id": "1", "owner_id": "9", "roles": roles })).unwrap()
        };
        // A negative id is denied. 1 is everyone, 2 and 3 are roles, 7 is a member, and 8 is the bot.
        let channel = |kind: u8, ids: &[i64]| -> Channel {
            let overwrite = |id: &i64| {
                let (allow, deny) = if *id > 0 { (&*view, "0") } else { ("0", &*view) };
                json!({ "id": id.abs().to_string(), "allow": allow, "deny": deny })
            };
            let overwrites = ids.iter().map(overwrite).collect_vec();
            from_value(json!({ "id": "5", "type": kind, "permission_overwrites": overwrites })).unwrap()
        };
        let usual = server(Permissions::VIEW_CHANNEL);
        let cases: [(&[i64], &[i64], bool); 11] = [
            (&[], &[], true),
            (&[-1, 2, 7], &[], true),
            (&[-1, 2, 8], &[-1, 2, 3], true),
            (&[-7], &[-7], true),
            (&[-1, 2], &[-3, 2], true),
            (&[], &[-7], false),
            (&[], &[-2], false),
            (&[], &[-1, 2], false),
            (&[-1, 2], &[-3], false),
            (&[-1, 7], &[-1, 2], false),
            (&[-3, 2], &[-3], false),
        ];
        for (home, place, is_open) in cases {
            let found = usual.admits_readers_of(&channel(TEXT, place), &channel(TEXT, home), UserId(8));
            assert_eq!(found, is_open, "home {home:?}, place {place:?}");
        }
        let admits =
            |server: Server, kind| server.admits_readers_of(&channel(kind, &[]), &channel(TEXT, &[2]), UserId(8));
        assert!(!admits(server(Permissions::empty()), TEXT), "only home grants View Channel");
        assert!(!admits(usual, VOICE), "nobody may connect");
        assert!(admits(server(Permissions::VIEW_CHANNEL | Permissions::CONNECT), VOICE));
    }
}
