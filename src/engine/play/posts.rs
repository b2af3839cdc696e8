//! All that is said about one step, and in which order.

use super::{
    Mover, Remark,
    attempt::Changes,
    board::draw_standing_posts,
    post_builder::{PostBuilder, seen_in},
};
use crate::{
    engine::{OutgoingPost, table::Table, texts::Typing},
    ids::ChannelId,
    posts::{Faces, Reply, common, listing, say},
};

pub struct StepPosts {
    /// The mover gets this as their answer.
    pub reply: Reply,
    /// These go to channels and DMs, through the outbox.
    pub outgoing: Vec<OutgoingPost>,
    /// The board and the advert, as they should read now.
    pub standing: Vec<OutgoingPost>,
}

impl StepPosts {
    /// `table` is as it was before the step. Without a `reply` of the step's own, the game writes one.
    pub fn write(
        table: &Table,
        changes: &Changes,
        mover: Mover,
        typing: Typing,
        faces: &Faces,
        reply: Option<Reply>,
        remarks: Vec<Remark>,
    ) -> Self {
        let Changes { ref state, ref record, seat, scene, .. } = *changes;
        let mut texts = table.texts.with(&changes.writings);
        texts.publish(&changes.published);
        let texts = &texts;
        let views = &table.views(state, texts, faces).in_scene(scene);
        let reader = mover.request().and_then(|request| state.roster.seat_of(request.person.user));
        let (language, here) = (state.common.language, typing.closed_place.as_slice());
        let games_reply = |reader, places: &[ChannelId], language| {
            views.show_in(reader, places, language, |view| view.reply(&seen_in(scene, &record.notices, reader)))
        };
        let mut reply = reply.unwrap_or_else(|| match mover {
            Mover::Caller(request) | Mover::Replier(request) => match games_reply(reader, here, language) {
                // What fits a phone in the table's language may not fit in the mover's.
                Reply::Private(_) if request.language != language => games_reply(reader, here, request.language),
                reply => reply,
            },
            // A flip that was made for a seat at its deadline is posted as if that seat had made it.
            Mover::Nobody { .. } if seat.is_some() => games_reply(seat, here, language),
            Mover::Nobody { .. } | Mover::Absent(_) => Reply::NOTHING,
        });

        let mut builder = PostBuilder {
            table,
            state,
            texts,
            faces,
            views,
            mover,
            reader,
            scene,
            outgoing: Vec::new(),
            is_answered: false,
        };
        builder.tell_channel(record, remarks.iter().find_map(Remark::opening));
        builder.tell_seats(record, &reply);
        builder.echo(&mut reply, typing.scene, || games_reply(reader.or(seat), &[], language));
        for remark in remarks {
            builder.remark(remark);
        }
        if reply == Reply::NOTHING && !builder.reaches_mover() {
            reply = Reply::Quiet(say!("done"));
        }
        builder.invite_replies(&reply);
        Self {
            reply: with_delivery_warning(table, reply),
            outgoing: builder.outgoing,
            standing: draw_standing_posts(table, state, views),
        }
    }
}

/// Tells the mover, in private, if the table's posts cannot reach its channel.
fn with_delivery_warning(table: &Table, reply: Reply) -> Reply {
    match reply {
        Reply::Public(_) => reply,
        _ if table.is_stranded => reply.with_warning(listing::STRANDED),
        _ if table.stalled => reply.with_warning(common::STALL_WARNING),
        _ => reply,
    }
}
