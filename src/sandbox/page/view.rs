//! What the page shows one user in one channel.

use axum::{
    Json,
    extract::{Query, State},
};
use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::sandbox::{
    id::{BOT, ChannelId, UserId},
    message::Message,
    places::{Channel, ChannelKind},
    server::Sandbox,
    world::World,
};

const SHOWN_MESSAGES: usize = 200;

#[derive(Deserialize)]
pub(super) struct Wanted {
    user: Option<UserId>,
    channel: Option<ChannelId>,
    /// The version that the page already shows. The reply then waits for another.
    shown: Option<u64>,
}

pub(super) async fn serve(State(sandbox): State<Sandbox>, Query(wanted): Query<Wanted>) -> Json<Value> {
    tokio::select! {
        // When patience runs out, the page gets the same view and asks again.
        _ = sandbox.until(|| Some(sandbox.world().version) != wanted.shown) => {}
        () = sandbox.shared.closing.cancelled() => {}
    }
    Json(sandbox.world().view(&wanted))
}

impl World {
    fn view(&self, wanted: &Wanted) -> Value {
        let users = self.people.iter().filter(|(_, person)| !person.is_bot).map(|(&id, _)| id).sorted().collect_vec();
        let user = wanted.user.filter(|user| users.contains(user)).or(users.first().copied()).unwrap_or_default();
        let places =
            self.channels.values().filter(|place| self.can_enter(user, place.id) && place.kind != ChannelKind::Forum);
        let places = places.sorted_by_key(|place| (place.kind.parent().unwrap_or(place.id), place.id)).collect_vec();
        let in_use = || places.iter().find(|place| place.guild.is_some() && !place.messages.is_empty());
        let place = places.iter().find(|place| Some(place.id) == wanted.channel).or_else(in_use).or(places.first());
        let channel = place.map(|place| place.id).unwrap_or_default();
        let forums = self.channels.values().filter(|place| place.kind == ChannelKind::Forum).sorted_by_key(|it| it.id);
        let locale = |id: &UserId| self.people.get(id)?.locale.as_deref();
        let named = |&id: &UserId| json!({ "id": id, "name": self.name(id), "locale": locale(&id) });
        let translated = self.commands.iter().flatten().flat_map(|command| command.description_localizations.iter());
        let locales = translated.map(|(locale, _)| locale.as_str()).chain(["en-US"]).sorted().dedup().collect_vec();
        let messages = self.recent(user, channel).map(|message| self.message_json(message, user)).collect_vec();
        json!({
            "version": self.version, "hint": self.options.page, "offers": self.options.offers,
            "user": user, "channel": channel, "bot": named(&BOT),
            "users": users.iter().map(named).collect_vec(),
            "roles": self.roles.iter().map(|role| json!({ "id": role.id, "name": role.name })).collect_vec(),
            "forums": forums.map(|forum| self.place_json(user, forum)).collect_vec(),
            "places": places.iter().map(|place| self.place_json(user, place)).collect_vec(),
            "pings": users.iter().flat_map(|&user| self.pings_json(user)).collect_vec(),
            "locales": locales,
            "commands": self.offered(user, channel).map(|command| command.shown_in(self.locale(user))).collect_vec(),
            "messages": messages.into_iter().rev().collect_vec(),
        })
    }

    /// The last messages that a user sees in a channel, newest first.
    fn recent(&self, user: UserId, channel: ChannelId) -> impl Iterator<Item = &Message> {
        self.messages_in(channel).rev().filter(move |message| self.can_see(user, message)).take(SHOWN_MESSAGES)
    }

    fn place_json(&self, user: UserId, place: &Channel) -> Value {
        let guild = place.guild.and_then(|guild| self.guilds.get(&guild));
        json!({
            "id": place.id, "type": place.kind.code(), "guild": guild,
            "name": if guild.is_some() { &place.name } else { self.name(BOT) },
            "newest": self.recent(user, place.id).next().map(|message| message.id),
        })
    }

    /// Where a user was pinged or written to. It holds only ids, since every user's page gets it.
    fn pings_json(&self, user: UserId) -> impl Iterator<Item = Value> {
        let messages = self.channels.keys().flat_map(move |&channel| self.recent(user, channel));
        let calls_for_them = move |message: &&Message| {
            let by_dm = message.channel == user.dm() && message.author != user && message.cause.is_none();
            by_dm || message.only_for.is_none() && (message.mass_ping || message.pinged.contains(&user))
        };
        messages.filter(calls_for_them).map(move |message| {
            json!({ "user": user, "channel": message.channel, "message": message.id, "dm": message.channel == user.dm() })
        })
    }
}
