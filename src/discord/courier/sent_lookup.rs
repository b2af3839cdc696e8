//! Looking in a channel for a post that may have been sent already. A nonce is good for minutes; this is for longer.

use serenity::{
    all::{ChannelId, MessageId},
    http::Route,
};

use crate::{
    discord::{
        app::App,
        http::{Cursor, Failure, Pages},
        model::Message,
    },
    engine::{Error, LoadedJob, OutgoingPost},
    ids,
    posts::{Part, Row},
};

const MAX_PAGES: usize = 5;
/// How far, in seconds, our clock may be ahead of Discord's.
const CLOCK_SKEW: i64 = 5 * 60;
/// <https://discord.com/developers/docs/reference#snowflakes>
const DISCORD_EPOCH: i64 = 1_420_070_400;

/// Our messages since a post was written that the courier has no note of.
#[derive(Default)]
pub struct SentLookup(Vec<Message>);

impl SentLookup {
    /// The look-up reads forwards, so that no amount of talk during an outage can hide the post.
    pub async fn of(
        app: &App,
        channel: ChannelId,
        loaded: &LoadedJob,
        outgoing: &OutgoingPost,
    ) -> Result<Self, Failure> {
        let after = match outgoing.reply_to {
            Some(interaction) => interaction.0,
            None => {
                let last_noted = app.engine.outbox().last_noted(loaded).await.map_err(try_later)?;
                last_noted.unwrap_or_default().0.max(first_id_at(loaded.written_at() - CLOCK_SKEW))
            }
        };
        let start = Cursor::After(Some(after.cast_unsigned()));
        let route = Route::ChannelMessages { channel_id: channel };
        let mut pages = Pages::new(&app.sender, route, start).at_most(MAX_PAGES).urgent();
        let mut sent = Vec::new();
        while let Some(mut page) = next_page(&mut pages).await? {
            page.sort_by_key(|message| message.id);
            for message in page.into_iter().filter(|message| message.author.id == app.me) {
                if !app.engine.outbox().knows_message(ids::MessageId(message.id.into())).await.map_err(try_later)? {
                    sent.push(message);
                }
            }
        }
        Ok(Self(sent))
    }

    pub fn has_reply_to(&self, interaction: ids::InteractionId) -> bool {
        let shown = self.0.iter().filter(|message| !message.is_loading());
        let mut causes = shown.filter_map(|message| message.interaction_metadata.as_ref());
        causes.any(|cause| i64::from(cause.id) == interaction.0)
    }

    /// Takes the oldest message that says just what `part` does.
    pub fn claim(&mut self, part: &Part) -> Option<MessageId> {
        let at = self.0.iter().position(|message| says_just(message, part))?;
        Some(self.0.remove(at).id)
    }
}

async fn next_page(pages: &mut Pages<'_>) -> Result<Option<Vec<Message>>, Failure> {
    match pages.next().await {
        Err(failure) if failure.is_passing() => Err(failure),
        // If the bot may not read the history, only the nonce guards against a second copy.
        listed => Ok(listed.unwrap_or_default()),
    }
}

fn first_id_at(time: i64) -> i64 {
    time.saturating_sub(DISCORD_EPOCH).max(0).saturating_mul(1000 << 22)
}

fn try_later(error: Error) -> Failure {
    error.log();
    Failure::Silence
}

/// The controls count too: a deleted table's post can have the same words.
fn says_just(message: &Message, part: &Part) -> bool {
    let embeds = message.embeds.iter().filter(|embed| embed.is_rich());
    let routes = part.rows.iter().flat_map(Row::routes).map(ToString::to_string);
    message.interaction_metadata.is_none()
        && message.content == part.text
        && embeds.clone().count() == part.embeds.len()
        && embeds.zip(&part.embeds).all(|(embed, panel)| {
            embed.title.as_deref().unwrap_or_default() == panel.title
                && (panel.body.is_empty() || embed.description.as_deref() == Some(&panel.body))
        })
        && message.controls().filter_map(|control| control.custom_id.clone()).eq(routes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_is_found_from_its_time() {
        // The example in Discord's reference, made at 2016-04-30 11:18:25.796 UTC.
        assert!((first_id_at(1_462_015_105)..first_id_at(1_462_015_106)).contains(&175_928_847_299_117_063));
        assert_eq!(first_id_at(0), 0);
    }
}
