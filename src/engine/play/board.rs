//! The board and the advert of a table from `/play`. Each step draws them anew, and they are edited if they differ.

use super::{attempt::Changes, tidy::publish};
use crate::{
    engine::{
        Destination, Error, OutgoingPost,
        outbox::{Haste, KeptPost, Occasion},
        table::{State, Table, ViewBuilder},
    },
    posts::{
        Faces, Post,
        board::{BOARD, Glance},
    },
    store::Db,
};

/// Draws the board and the advert. They ping people only when they are first sent.
pub fn draw_standing_posts(table: &Table, state: &State, views: &ViewBuilder) -> Vec<OutgoingPost> {
    let (Some(listing), Some(home)) = (state.common.listing, table.place) else { return Vec::new() };
    let (empty, awaited): (Vec<_>, _) = state.awaited().into_iter().partition(|&seat| state.is_empty(seat));
    let glance = Glance {
        title: views.show(None, |view| view.title()),
        game: state.kind.guide.name,
        is_live: listing.is_live,
        pitch: listing.pitch,
        role: listing.role,
        stage: state.common.stage(state.status),
        host: state.game.host(),
        players: state.roster.seated().map(|(seat, _)| seat).collect(),
        awaited,
        empty: empty.into_iter().filter(|seat| !state.common.open_seats.contains(seat)).collect(),
        free_seat: state.free_seats().next(),
        vacancies: state.common.vacancies,
        standing: views.show(None, |view| view.standing()),
    };
    let names = views.names();
    let is_first = table.moves == 0;
    let mut board =
        OutgoingPost::new(Destination::Channel(home.channel), glance.board(listing.advert.is_some(), &names));
    let role = if is_first { listing.role } else { None };
    let Some(channel) = listing.advert else { return vec![OutgoingPost { role, ..board }] };
    // A mention is what brings the host into the new thread.
    if is_first {
        board.pings.extend(state.host_user());
    }
    let advert = OutgoingPost::new(Destination::Channel(channel), glance.advert(state.kind.guide.gist, &names));
    vec![board, OutgoingPost { role, ..advert }]
}

/// A board follows the moves of its game at leisure, since the prompts say the same. Any other change shows at once.
pub fn haste_of_board(before: &State, Changes { state, seat, .. }: &Changes) -> Haste {
    let is_alike = (before.status, before.common.vacancies) == (state.status, state.common.vacancies);
    if seat.is_some() && is_alike && before.roster == state.roster { Haste::Routine } else { Haste::AtOnce }
}

/// Publishes a step's posts with the standing ones: new ones go ahead, and edits after. Says if the courier has work.
pub async fn publish_with_standing(
    db: &mut Db,
    table: &mut Table,
    faces: &Faces,
    outgoing: Vec<OutgoingPost>,
    standing: Vec<OutgoingPost>,
    haste: Haste,
    now: i64,
) -> Result<bool, Error> {
    let has_standing = !standing.is_empty();
    let mut edits: Vec<(KeptPost, Post)> = Vec::new();
    for each in standing {
        match KeptPost::keyed(db, table.id, each.destination, each.post.key.as_deref().unwrap_or_default()).await? {
            Some(mut kept) => {
                // Unlike other posts, these two change their language with the table.
                kept.post.language = table.language();
                edits.push((kept, each.post));
            }
            None => {
                let new = OutgoingPost { post: each.post.translated(table.language()), ..each };
                new.keep_and_send(db, Occasion { table: table.id, number: table.moves }, now).await?;
            }
        }
    }
    let has_jobs = publish(db, table, faces, outgoing, now).await?;
    // An archived thread takes no edit until a post has woken it.
    for (kept, post) in edits {
        let haste = if kept.post.key.as_deref() == Some(BOARD) { haste } else { Haste::AtOnce };
        kept.revise_with(db, post, haste, now).await?;
    }
    Ok(has_jobs || has_standing)
}
