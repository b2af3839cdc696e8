//! Which operation an address names.

use axum::http::Method;
use itertools::Itertools;

use crate::sandbox::{
    id::{BOT, ChannelId, GuildId, Id, MessageId, UserId},
    interaction::id_in_token,
};

/// An operation of the REST API. Any other request is a violation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Route {
    GetGateway,
    GetCurrentUser,
    GetApplication,
    GetCommands,
    SetCommands,
    ListEmojis,
    CreateEmoji,
    GetMember,
    CreateDm,
    GetChannel,
    CreateMessage,
    GetMessage,
    ListMessages,
    EditMessage,
    DeleteMessage,
    AddReaction,
    ListReactions,
    /// The first response to an interaction.
    Callback,
    FollowUp,
    /// Reading an interaction's original response or a follow-up.
    GetResponse,
    EditResponse,
    DeleteResponse,
    /// The bot's own.
    RemoveReaction,
    GetGuild,
    /// Also a post in a forum.
    CreateThread,
    PinMessage,
    GetThreadMember,
    EditApplication,
    UnpinMessage,
}

/// What a request's path names.
#[derive(Default)]
pub(super) struct Address {
    pub channel: Option<ChannelId>,
    /// `None` also stands for `@original`.
    pub message: Option<MessageId>,
    pub interaction: Option<Id>,
    pub guild: GuildId,
    pub user: UserId,
    pub emoji: String,
}

pub(super) fn parse(method: &Method, path: &str) -> Option<(Route, Address)> {
    let mut address = Address::default();
    let is_ours = |application: &str| application.parse() == Ok(BOT.0);
    let route = match (method.as_str(), path.split('/').collect_vec().as_slice()) {
        ("GET", ["gateway"] | ["gateway", "bot"]) => Route::GetGateway,
        ("GET", ["users", "@me"]) => Route::GetCurrentUser,
        ("POST", ["users", "@me", "channels"]) => Route::CreateDm,
        ("GET", ["applications", "@me"] | ["oauth2", "applications", "@me"]) => Route::GetApplication,
        ("PATCH", ["applications", "@me"]) => Route::EditApplication,
        (method, ["applications", application, what]) if is_ours(application) => match (method, *what) {
            ("GET", "commands") => Route::GetCommands,
            ("PUT", "commands") => Route::SetCommands,
            ("GET", "emojis") => Route::ListEmojis,
            ("POST", "emojis") => Route::CreateEmoji,
            _ => return None,
        },
        ("GET", ["guilds", guild]) => {
            address.guild = GuildId(guild.parse().ok()?);
            Route::GetGuild
        }
        ("GET", ["guilds", guild, "members", user]) => {
            (address.guild, address.user) = (GuildId(guild.parse().ok()?), UserId(user.parse().ok()?));
            Route::GetMember
        }
        (method, ["channels", channel, rest @ ..]) => {
            address.channel = Some(ChannelId(channel.parse().ok()?));
            in_channel(method, rest, &mut address)?
        }
        ("POST", ["interactions", id, token, "callback"]) => {
            address.interaction = Some(id_in_token(token).filter(|own| id.parse() == Ok(own.0)).unwrap_or_default());
            Route::Callback
        }
        (method, ["webhooks", application, token, rest @ ..]) if is_ours(application) => {
            address.interaction = Some(id_in_token(token).unwrap_or_default());
            in_webhook(method, rest, &mut address)?
        }
        _ => return None,
    };
    Some((route, address))
}

fn in_channel(method: &str, path: &[&str], address: &mut Address) -> Option<Route> {
    if let ("PUT" | "DELETE", ["messages", "pins", message]) = (method, path) {
        address.message = Some(MessageId(message.parse().ok()?));
        return Some(if method == "PUT" { Route::PinMessage } else { Route::UnpinMessage });
    }
    if let ("GET", ["thread-members", user]) = (method, path) {
        address.user = UserId(user.parse().ok()?);
        return Some(Route::GetThreadMember);
    }
    if let ["messages", message, rest @ ..] = path {
        address.message = Some(MessageId(message.parse().ok()?));
        address.emoji = rest.get(1).copied().unwrap_or_default().to_owned();
    }
    match (method, path) {
        ("GET", []) => Some(Route::GetChannel),
        ("POST", ["threads"]) => Some(Route::CreateThread),
        ("GET", ["messages"]) => Some(Route::ListMessages),
        ("POST", ["messages"]) => Some(Route::CreateMessage),
        ("GET", ["messages", _]) => Some(Route::GetMessage),
        ("PATCH", ["messages", _]) => Some(Route::EditMessage),
        ("DELETE", ["messages", _]) => Some(Route::DeleteMessage),
        ("GET", ["messages", _, "reactions", _]) => Some(Route::ListReactions),
        ("PUT", ["messages", _, "reactions", _, "@me"]) => Some(Route::AddReaction),
        ("DELETE", ["messages", _, "reactions", _, "@me"]) => Some(Route::RemoveReaction),
        _ => None,
    }
}

fn in_webhook(method: &str, path: &[&str], address: &mut Address) -> Option<Route> {
    if let ["messages", message] = path
        && *message != "@original"
    {
        address.message = Some(MessageId(message.parse().ok()?));
    }
    match (method, path) {
        ("POST", []) => Some(Route::FollowUp),
        ("GET", ["messages", _]) => Some(Route::GetResponse),
        ("PATCH", ["messages", _]) => Some(Route::EditResponse),
        ("DELETE", ["messages", _]) => Some(Route::DeleteResponse),
        _ => None,
    }
}
