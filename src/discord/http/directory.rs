//! A server's roles and channels, and who may do what in them. Nothing is cached, so a change counts at once.

use std::time::Duration;

use backon::Retryable;
use serde::{Deserialize, Deserializer, de, de::DeserializeOwned};
use serenity::{
    all::{self, ChannelFlags, ChannelType, Permissions, TargetId},
    http::{LightMethod, Route},
};
use tokio::time;

use super::{Call, Failure, Sender, body::snowflake, brief_pauses, code};
use crate::ids::{ChannelId, GuildId, RoleId, UserId};

/// serenity has no name for this one.
pub const PIN_MESSAGES: Permissions = Permissions::from_bits_retain(1 << 51);
/// A form cannot be deferred, and must still fit into Discord's three seconds.
const PATIENCE: Duration = Duration::from_secs(2);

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
    #[serde(deserialize_with = "every_bit")]
    permissions: Permissions,
    #[serde(default)]
    pub mentionable: bool,
}

#[derive(Deserialize)]
pub struct Channel {
    id: all::ChannelId,
    #[serde(default)]
    pub name: String,
    #[serde(rename = "type")]
    pub kind: ChannelType,
    /// A thread's channel, or a channel's category.
    parent_id: Option<all::ChannelId>,
    #[serde(default)]
    permission_overwrites: Vec<Overwrite>,
    #[serde(default)]
    pub flags: ChannelFlags,
}

#[derive(Deserialize)]
struct Overwrite {
    /// Of a role or of a member.
    id: TargetId,
    #[serde(deserialize_with = "every_bit")]
    allow: Permissions,
    #[serde(deserialize_with = "every_bit")]
    deny: Permissions,
}

/// serenity drops the bits that it has no name for.
fn every_bit<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Permissions, D::Error> {
    let bits: u128 = String::deserialize(deserializer)?.parse().map_err(de::Error::custom)?;
    Ok(Permissions::from_bits_retain(bits as u64))
}

impl Server {
    pub fn role(&self, id: RoleId) -> Option<&Role> {
        self.roles.iter().find(|role| i64::from(role.id) == id.0)
    }

    /// See <https://discord.com/developers/docs/topics/permissions#permission-overwrites>.
    pub fn permissions(&self, user: UserId, roles: &[RoleId], channel: &Channel) -> Permissions {
        let everyone = RoleId(self.id.into());
        let held = roles.iter().chain([&everyone]).filter_map(|&role| self.role(role));
        let base: Permissions = held.map(|role| role.permissions).collect();
        if base.administrator() || i64::from(self.owner_id) == user.0 {
            return Permissions::from_bits_retain(u64::MAX);
        }
        let layers = [vec![everyone.0], roles.iter().map(|role| role.0).collect(), vec![user.0]];
        layers.iter().fold(base, |permissions, ids| {
            let own = || channel.permission_overwrites.iter().filter(|it| ids.contains(&it.id.into()));
            permissions.difference(own().map(|it| it.deny).collect()).union(own().map(|it| it.allow).collect())
        })
    }
}

impl Channel {
    pub fn id(&self) -> ChannelId {
        ChannelId(self.id.into())
    }

    pub fn parent(&self) -> Option<ChannelId> {
        self.parent_id.map(|parent| ChannelId(parent.into()))
    }
}

pub fn is_thread(kind: ChannelType) -> bool {
    matches!(kind, ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread)
}

impl Failure {
    pub fn is_deleted_channel(self) -> bool {
        self.code() == Some(code::UNKNOWN_CHANNEL)
    }
}

/// These give way to posts.
impl Sender {
    pub async fn server(&self, id: GuildId) -> Result<Server, Failure> {
        self.look_up(Route::Guild { guild_id: snowflake(id.0).ok_or(Failure::Silence)? }).await
    }

    pub async fn channel(&self, id: ChannelId) -> Result<Channel, Failure> {
        self.look_up(Route::Channel { channel_id: snowflake(id.0).ok_or(Failure::Silence)? }).await
    }

    pub async fn roles_of(&self, guild: GuildId, user: UserId) -> Result<Vec<RoleId>, Failure> {
        #[derive(Deserialize)]
        struct Member {
            roles: Vec<all::RoleId>,
        }
        let (guild_id, user_id) = snowflake(guild.0).zip(snowflake(user.0)).ok_or(Failure::Silence)?;
        let Member { roles } = self.look_up(Route::GuildMember { guild_id, user_id }).await?;
        Ok(roles.into_iter().map(|role| RoleId(role.into())).collect())
    }

    async fn look_up<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, Failure> {
        let ask = || self.send_when_idle(Call::new(LightMethod::Get, route));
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
        let (view, pin) = (Permissions::VIEW_CHANNEL.bits().to_string(), PIN_MESSAGES.bits().to_string());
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
}
