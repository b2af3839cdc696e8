//! Finds the name behind each mention that is typed, to be stored with it.

use std::{collections::HashMap, time::Duration};

use futures_util::future::join_all;
use itertools::Itertools;
use serde::de::DeserializeOwned;
use serenity::{
    all::GuildId,
    http::{LightMethod, Route},
};
use tokio::time;

use crate::{
    discord::{
        http::{Call, body::snowflake, directory::Channel},
        interaction::Interaction,
        model::{Member, Resolved},
    },
    typed::{self, Mention, Piece},
};

/// How many of the names that Discord did not send along are asked for, and how long a move waits for them.
const LOOKUPS: usize = 10;
const LOOKUP_TIME: Duration = Duration::from_secs(1);
/// None of Discord's ids has fewer than 17 digits.
const SMALLEST_ID: u64 = 10_u64.pow(16);

fn mentions(text: &str) -> impl Iterator<Item = Mention> {
    typed::pieces(text).filter_map(|piece| match piece {
        Piece::Tag(tag) => tag.mention,
        Piece::Words(_) => None,
    })
}

/// A mention whose name is not found stays as it is.
pub async fn note_names(interaction: &Interaction, texts: Vec<&mut String>, sent: &Resolved) {
    let mut names = HashMap::new();
    let mut missing = Vec::new();
    let mut lookups = Vec::new();
    for mention in mentions(&texts.iter().join("\n")).unique() {
        if let Some(name) = name_in(sent, mention) {
            names.insert(mention, name);
        } else if missing.len() < LOOKUPS {
            missing.push(mention);
            lookups.push(look_up(interaction, mention));
        }
    }
    let found = join_all(lookups).await;
    names.extend(missing.into_iter().zip(found).filter_map(|(mention, name)| Some((mention, name?))));
    for text in texts {
        *text = typed::noted(text, |mention| names.get(&mention).cloned()).into_owned();
    }
}

fn name_in(sent: &Resolved, mention: Mention) -> Option<String> {
    match mention {
        Mention::User(id) => sent.name_of(id.into()).map(Into::into),
        Mention::Role(id) => Some(sent.roles.get(&id.into())?.name.as_ref()?.trim_start_matches('@').into()),
        Mention::Channel(id) => sent.channels.get(&id.into())?.name.clone(),
    }
}

/// Looks up a name within this server only, and never a private thread's: an id must not be a way to learn a hidden
/// name.
async fn look_up(interaction: &Interaction, mention: Mention) -> Option<String> {
    let origin = &interaction.request.origin;
    if !origin.bot_is_here {
        return None;
    }
    let guild: GuildId = snowflake(origin.guild?.0)?;
    match mention {
        Mention::User(id) | Mention::Channel(id) if id.get() < SMALLEST_ID => None,
        Mention::User(id) => {
            let member: Member = fetch(interaction, Route::GuildMember { guild_id: guild, user_id: id.into() }).await?;
            member.nick.or_else(|| Some(member.user?.display_name().into()))
        }
        Mention::Channel(id) => {
            let channel: Channel = fetch(interaction, Route::Channel { channel_id: id.into() }).await?;
            (channel.guild_id == Some(guild) && !channel.is_private_thread()).then_some(channel.name)
        }
        // A role can only be typed with Discord's own picker, which sends the name too.
        Mention::Role(_) => None,
    }
}

async fn fetch<T: DeserializeOwned>(interaction: &Interaction, route: Route<'_>) -> Option<T> {
    time::timeout(LOOKUP_TIME, interaction.app.sender.send(Call::new(LightMethod::Get, route))).await.ok()?.ok()
}
