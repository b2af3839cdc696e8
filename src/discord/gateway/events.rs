//! The events that the bot wants. Any other is dropped unparsed.
//!
//! To want another, add its intent and an arm to [`dispatch`].

use serde::Deserialize;
use serde_json::value::RawValue;
use serenity::all::{ChannelId, GatewayIntents as Intents, GuildId, MessageId};

use super::{Gateway, reactions};
use crate::{discord::http::Thread, engine::Error, ids};

const INTENTS: Intents = Intents::GUILDS.union(Intents::GUILD_MESSAGE_REACTIONS).union(Intents::GUILD_MESSAGES);

/// Discord closes the connection of a bot that asks for the words of messages without leave.
pub fn intents(reads_messages: bool) -> Intents {
    if reads_messages { INTENTS | Intents::MESSAGE_CONTENT } else { INTENTS }
}

#[derive(Deserialize)]
struct Placed {
    id: MessageId,
    channel_id: ChannelId,
}

/// One message, or those of a purge.
#[derive(Deserialize)]
struct Deleted {
    id: Option<MessageId>,
    ids: Option<Vec<MessageId>>,
    channel_id: Option<ChannelId>,
    guild_id: Option<GuildId>,
}

#[derive(Deserialize)]
struct InServer {
    guild_id: Option<GuildId>,
}

/// Runs on the connection's task, so whatever has to wait is spawned among the app's handlers.
pub fn dispatch(gateway: &Gateway, name: &str, data: &RawValue) {
    match name {
        "INTERACTION_CREATE" => gateway.router.receive(data.get()),
        "MESSAGE_CREATE" | "MESSAGE_UPDATE" => {
            let Some(Placed { id, channel_id }) = parse(name, data.get()) else { return };
            if name == "MESSAGE_CREATE" {
                gateway.app.engine.outbox().note_seen(ids::ChannelId(channel_id.into()), ids::MessageId(id.into()));
            }
            gateway.listener.receive(name, channel_id, data.get());
        }
        "MESSAGE_REACTION_ADD" => {
            let Some(reaction) = parse(name, data.get()) else { return };
            let app = gateway.app.clone();
            gateway.app.handlers.spawn(async move { reactions::on_reaction(&app, reaction).await });
        }
        "MESSAGE_DELETE" | "MESSAGE_DELETE_BULK" => {
            let Some(Deleted { id, ids, channel_id, guild_id }) = parse(name, data.get()) else { return };
            let messages: Vec<MessageId> = id.into_iter().chain(ids.into_iter().flatten()).collect();
            if let Some((guild, channel)) = guild_id.zip(channel_id) {
                gateway.listener.receive_deletion(guild, channel, messages.clone());
            }
            let app = gateway.app.clone();
            gateway.app.handlers.spawn(async move {
                for message in messages {
                    app.engine.outbox().note_deleted(ids::MessageId(message.into())).await.inspect_err(Error::log).ok();
                }
            });
        }
        "CHANNEL_DELETE" | "THREAD_DELETE" => {
            let Some(InServer { guild_id: Some(guild) }) = parse(name, data.get()) else { return };
            let app = gateway.app.clone();
            gateway.app.handlers.spawn(async move {
                app.engine.outbox().note_channel_deleted(ids::GuildId(guild.into())).await.inspect_err(Error::log)
            });
        }
        "GUILD_CREATE" | "GUILD_DELETE" => gateway.reporter.server(name, data.get()),
        // Any of these events may hide a channel from someone.
        "CHANNEL_UPDATE" | "GUILD_ROLE_UPDATE" | "GUILD_ROLE_DELETE" | "THREAD_MEMBERS_UPDATE" => {
            let Some(InServer { guild_id: Some(guild) }) = parse(name, data.get()) else { return };
            gateway.app.sender.memory().withdraw_passes(ids::GuildId(guild.into()));
        }
        "THREAD_CREATE" => {
            let own = parse::<Thread>(name, data.get()).filter(|thread| thread.owner_id == Some(gateway.app.me));
            own.into_iter().for_each(|thread| gateway.app.sightings.report(thread));
        }
        _ => {}
    }
}

/// Logs one line if `json` is not what it should be.
pub fn parse<'a, T: Deserialize<'a>>(event: &str, json: &'a str) -> Option<T> {
    serde_json::from_str(json).inspect_err(|error| log_unparsed(event, error)).ok()
}

pub fn log_unparsed(event: &str, error: &serde_json::Error) {
    // Other messages quote the value, which may be a secret.
    let fault = Some(error.to_string()).filter(|words| words.starts_with("missing field"));
    let fault = fault.unwrap_or_else(|| format!("something unexpected at column {}", error.column()));
    tracing::warn!(event, fault, "could not parse an event");
}
