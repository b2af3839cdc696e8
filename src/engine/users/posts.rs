//! Erasing a user's words from the posts that are kept, or wait to be sent.

use std::sync::Arc;

use itertools::Itertools;

use super::{erasure::Overwrites, phrases::Phrases};
use crate::{
    engine::{Error, HeavyJob, OutboxJob},
    ids::{Seat, TableId, UserId},
    language::Language,
    posts::{Post, Quote, Rewording, Source, Span, Spans, say},
    store::{
        Store,
        erasure::{self, PostsIn},
        posts,
    },
    typed,
};

/// What is to go from a table's posts: the user's words, their name and their mention.
pub struct Traces {
    user: UserId,
    /// The names under which they have sat there.
    names: Vec<String>,
    stand_in: Spans,
    changes: Arc<Overwrites>,
    /// Their words, for a quote that does not know which text it shows.
    phrases: Phrases,
}

impl Traces {
    pub fn at(
        table: TableId,
        language: Language,
        user: UserId,
        seats: &[(TableId, String, Option<Seat>)],
        changes: Arc<Overwrites>,
    ) -> Self {
        let seats = seats.iter().filter(|(each, ..)| *each == table).collect_vec();
        let stand_in = match seats.iter().find_map(|(.., seat)| *seat) {
            Some(seat) => say!("numbered-seat", seat = seat.index() + 1),
            None => say!("withheld-name"),
        };
        let names = seats.into_iter().map(|(_, name, _)| name.clone()).collect_vec();
        let unnamed = stand_in.plain(language);
        let words = changes.get(&table).into_iter().flatten().map(|each| (&*each.old, &*each.new));
        let phrases = Phrases::new(words.chain(names.iter().map(|name| (&**name, &*unnamed))));
        Self { user, names, stand_in, changes, phrases }
    }

    fn remove_from(&self, post: &mut Post) {
        let stand_in = self.stand_in.plain(post.language);
        post.edit_spans(|span| match span {
            Span::Quote(quote) => self.remove_from_quote(quote),
            span if self.is_named_by(span) => *span = Span::Words(stand_in.clone().into()),
            _ => {}
        });
    }

    fn remove_from_quote(&self, quote: &mut Quote) {
        let Some(source @ Source(table, text)) = quote.source else {
            return quote
                .rewrite(|words| self.phrases.replace_in(&typed::without_user(words, self.user.0.cast_unsigned())));
        };
        for change in self.changes.get(&table).into_iter().flatten().filter(|change| change.text == text) {
            quote.reword(&Rewording { source, old: &change.old, new: &change.new });
        }
    }

    /// A post knows someone who has left their seat by name alone.
    fn is_named_by(&self, span: &Span) -> bool {
        match span {
            Span::Mention(user) | Span::Player(_, Some(user)) => *user == self.user,
            Span::Player(name, None) => self.names.contains(name),
            _ => false,
        }
    }
}

/// Rewrites the posts that are waiting or live, since the others at the table still need them. All other kept posts go.
pub async fn erase_from_posts(
    store: &Store,
    job: &HeavyJob,
    table: TableId,
    traces: &Arc<Traces>,
) -> Result<(), Error> {
    posts::erase(store, table, traces.user).await?;
    for place in [PostsIn::Kept, PostsIn::Outbox] {
        let mut after = 0;
        loop {
            let rows = erasure::next_posts(&mut *store.read().await?, place, table, after).await?;
            if rows.is_empty() {
                break;
            }
            let traces = traces.clone();
            let rewrite = move || {
                let with_new = |(id, old): (i64, String)| Ok((id, rewritten(place, &old, &traces)?, old));
                rows.into_iter().map(with_new).collect::<serde_json::Result<Vec<_>>>()
            };
            let mut write = store.long_write();
            for (id, new, old) in job.run(rewrite).await?? {
                // A post that a move has changed since it was read is read again.
                if new != old && !erasure::replace_post(write.step().await?, place, id, old, new).await? {
                    break;
                }
                after = id;
            }
            write.commit().await?;
        }
    }
    Ok(())
}

fn rewritten(place: PostsIn, stored: &str, traces: &Traces) -> serde_json::Result<String> {
    match place {
        PostsIn::Kept => {
            let mut post: Post = serde_json::from_str(stored).unwrap_or_default();
            traces.remove_from(&mut post);
            serde_json::to_string(&post)
        }
        PostsIn::Outbox => {
            let Ok(OutboxJob::Send(mut outgoing)) = serde_json::from_str(stored) else { return Ok(stored.into()) };
            let before = (outgoing.post.clone(), outgoing.pings.clone());
            traces.remove_from(&mut outgoing.post);
            outgoing.pings.retain(|pinged| *pinged != traces.user);
            // The courier knows the row that it is sending by its payload, so that must not change in vain.
            if (&outgoing.post, &outgoing.pings) == (&before.0, &before.1) {
                return Ok(stored.into());
            }
            serde_json::to_string(&OutboxJob::Send(outgoing))
        }
    }
}
