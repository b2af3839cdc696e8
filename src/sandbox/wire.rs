//! The world as Discord's JSON, with every field that client libraries insist on.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{
    commands::Command,
    id::{BOT, ChannelId, GuildId, Id, OWNER, UserId},
    message::{Embed, File, Message, Reaction},
    places::{Channel, ChannelKind},
    world::World,
};

pub(super) const LONG_AGO: &str = "2024-01-01T00:00:00.000000+00:00";
/// What a forward holds of its original, which does not include the author.
const IN_SNAPSHOT: [&str; 9] =
    ["type", "content", "embeds", "attachments", "timestamp", "flags", "mentions", "sticker_items", "components"];

/// The fields of both objects, the second's winning.
pub(super) fn merged(mut object: Value, more: Value) -> Value {
    if let (Some(object), Value::Object(more)) = (object.as_object_mut(), more) {
        object.extend(more);
    }
    object
}

pub(super) fn command_json(command: &Command) -> Value {
    merged(json!(command), json!({ "type": command.kind(), "application_id": BOT, "version": command.id }))
}

pub(super) fn emoji_json(id: Id, picture: &File) -> Value {
    json!({
        "id": id, "name": picture.name, "roles": [], "require_colons": true,
        "managed": false, "animated": false, "available": true,
    })
}

impl World {
    pub fn user_json(&self, id: UserId) -> Value {
        let name = self.name(id);
        let bot = self.people.get(&id).is_some_and(|person| person.is_bot);
        let avatar = self.avatars.get(name).filter(|_| bot).map(|picture| format!("{:032x}", picture.id.0));
        let (username, global_name) = if bot { (name.to_owned(), None) } else { (name.to_lowercase(), Some(name)) };
        json!({
            "id": id, "username": username, "global_name": global_name,
            "discriminator": "0", "avatar": avatar, "bot": bot,
        })
    }

    pub fn member_json(&self, user: UserId, guild: GuildId) -> Value {
        json!({
            "user": self.user_json(user), "nick": null, "roles": self.roles_of(user, guild), "joined_at": LONG_AGO,
            "deaf": false, "mute": false, "flags": 0,
            "permissions": self.member_permissions(user, guild).to_string(),
        })
    }

    pub fn application_json(&self) -> Value {
        let mut application = json!({
            "id": BOT, "name": self.name(BOT), "icon": null, "description": "", "flags": 0, "verify_key": "0",
            "bot_public": true, "bot_require_code_grant": false, "owner": self.user_json(BOT), "team": null,
            "approximate_guild_count": self.people.get(&BOT).map(|bot| bot.guilds.len()),
            "integration_types_config": {
                "0": { "oauth2_install_params": { "scopes": ["applications.commands", "bot"], "permissions": "274878024768" } },
                "1": { "oauth2_install_params": { "scopes": ["applications.commands"], "permissions": "0" } },
            },
        });
        for (field, value) in &self.portal {
            application[field] = value.clone();
        }
        application
    }

    pub fn channel_json(&self, channel: &Channel) -> Value {
        let common = json!({ "id": channel.id, "type": channel.kind.code(), "last_message_id": null, "flags": 0 });
        let particular = match channel.kind {
            ChannelKind::Dm(user) => json!({ "recipients": [self.user_json(user)] }),
            ChannelKind::Thread { parent, .. } => json!({
                "guild_id": channel.guild, "name": channel.name, "parent_id": parent,
                "owner_id": if channel.is_own { BOT } else { OWNER },
                "message_count": 0, "member_count": 0, "rate_limit_per_user": 0,
                "thread_metadata": {
                    "archived": channel.archived, "locked": channel.locked,
                    "auto_archive_duration": 1440, "archive_timestamp": LONG_AGO,
                },
            }),
            ChannelKind::Text | ChannelKind::Voice | ChannelKind::Forum => json!({
                "guild_id": channel.guild, "name": channel.name, "parent_id": null, "position": 0,
                "permission_overwrites": channel.overwrites_json(), "nsfw": false, "bitrate": 64000, "user_limit": 0,
            }),
        };
        merged(common, particular)
    }

    pub fn guild_json(&self, id: GuildId, places: &[&Channel]) -> Value {
        let listed = |threads: bool| {
            let places = places.iter().filter(|place| place.kind.parent().is_some() == threads && !place.archived);
            places.map(|place| self.channel_json(place)).collect_vec()
        };
        let settings = json!({
            "id": id, "name": self.guilds.get(&id), "icon": null, "owner_id": OWNER, "preferred_locale": "en-US",
            "verification_level": 0, "default_message_notifications": 1, "explicit_content_filter": 0,
            "mfa_level": 0, "nsfw_level": 0, "premium_tier": 0, "premium_progress_bar_enabled": false,
            "system_channel_flags": 0, "features": [], "emojis": [], "stickers": [], "roles": self.roles_json(id),
        });
        let contents = json!({
            "joined_at": LONG_AGO, "large": false, "unavailable": false, "member_count": 1,
            "members": [self.member_json(BOT, id)], "channels": listed(false), "threads": listed(true),
            "voice_states": [], "presences": [], "stage_instances": [], "guild_scheduled_events": [],
        });
        merged(settings, contents)
    }

    fn file_url(&self, channel: ChannelId, file: &File) -> String {
        let safe = |letter: char| if letter.is_ascii_alphanumeric() || ".-".contains(letter) { letter } else { '_' };
        let name: String = file.name.chars().map(safe).collect();
        format!("{}/attachments/{channel}/{}/{name}", self.origin, file.id)
    }

    pub fn file_json(&self, channel: ChannelId, file: &File) -> Value {
        let url = self.file_url(channel, file);
        let size = imagesize::blob_size(&file.bytes).ok();
        json!({
            "id": file.id, "filename": file.name, "description": file.description, "size": file.bytes.len(),
            "url": url, "proxy_url": url, "content_type": file.content_type(),
            "width": size.map(|size| size.width), "height": size.map(|size| size.height),
        })
    }

    /// An embed, with its `attachment://` pictures given their real addresses.
    fn embed_json(&self, message: &Message, embed: &Embed) -> Value {
        let mut payload = json!(embed);
        for part in ["image", "thumbnail"] {
            let name = embed.trimming(part, "url").and_then(|url| url.strip_prefix("attachment://"));
            if let Some(file) = message.files.iter().find(|file| Some(file.name.as_str()) == name) {
                let url = self.file_url(message.channel, file);
                payload = merged(payload, json!({ part: { "url": url, "description": file.description } }));
            }
        }
        payload
    }

    /// A message as `reader` is shown it.
    pub fn message_json(&self, message: &Message, reader: UserId) -> Value {
        let mut payload = json!({
            "id": message.id, "channel_id": message.channel, "author": self.user_json(message.author),
            "type": 0, "content": message.content, "components": message.rows, "flags": message.flags,
            "timestamp": format!("{:.6}", message.sent),
            "edited_timestamp": message.edited.map(|edited| format!("{edited:.6}")),
            "tts": false, "pinned": message.is_pinned, "mention_everyone": message.mass_ping, "mention_roles": [],
            "mentions": message.highlighted.iter().map(|&user| self.user_json(user)).collect_vec(),
            "embeds": message.embeds.iter().map(|embed| self.embed_json(message, embed)).collect_vec(),
            "attachments": message.files.iter().map(|file| self.file_json(message.channel, file)).collect_vec(),
            "reactions": reactions_json(&message.reactions, reader),
        });
        if let Some(target) = message.replies_to {
            let reference = json!({ "message_id": target, "channel_id": message.channel });
            payload = merged(payload, json!({ "type": 19, "message_reference": reference }));
        }
        if let Some(name) = &message.sticker {
            payload["sticker_items"] = json!([{ "id": message.id, "name": name, "format_type": 1 }]);
        }
        if let Some(original) = &message.forwards {
            let mut copy = self.message_json(original, reader);
            if let Some(fields) = copy.as_object_mut() {
                fields.retain(|name, _| IN_SNAPSHOT.contains(&name.as_str()));
            }
            payload["message_snapshots"] = json!([{ "message": copy }]);
            payload["message_reference"] =
                json!({ "type": 1, "message_id": original.id, "channel_id": original.channel });
        }
        if message.from_webhook {
            payload = merged(payload, json!({ "webhook_id": message.author }));
        }
        if let Some(cause) = &message.cause {
            payload = merged(payload, json!({ "webhook_id": BOT, "application_id": BOT }));
            if let Some(name) = &cause.command {
                let used =
                    json!({ "id": cause.interaction, "type": 2, "name": name, "user": self.user_json(cause.user) });
                payload = merged(payload, json!({ "type": 20, "interaction": used }));
            }
        }
        payload
    }
}

fn reactions_json(reactions: &[Reaction], reader: UserId) -> Vec<Value> {
    let tally = |emoji| {
        let those = |burst| reactions.iter().filter(move |other| &other.emoji == emoji && other.burst == burst);
        let (normal, burst) = (those(false).count(), those(true).count());
        json!({
            "emoji": emoji, "count": normal + burst, "count_details": { "normal": normal, "burst": burst },
            "me": those(false).any(|reaction| reaction.user == reader),
            "me_burst": those(true).any(|reaction| reaction.user == reader), "burst_colors": [],
        })
    };
    reactions.iter().map(|reaction| &reaction.emoji).unique().map(tally).collect()
}
