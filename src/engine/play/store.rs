//! Writing an accepted step to the database.

use super::{
    Mover,
    attempt::{Accepted, Changes},
    board::{haste_of_board, publish_with_standing},
    calls::hold_calls,
    open_scenes::note_open_scenes,
    posts::StepPosts,
    word_waits::note_word_waits,
};
use crate::{
    engine::{
        Destination, Error, Outcome, OutgoingPost, ReplyBackup,
        game::Snapshot,
        outbox::hush,
        quota::{self, Addition},
        table::{State, Table},
        texts::{Pen, file_settled, publish_texts},
    },
    posts::{Faces, Reply},
    store::{
        Db, access, former_holders, headings,
        log::{self, Appended, NewMove, NewState, Previous},
        scenes, tables, texts,
    },
};

/// Writes the step, and leaves `table` as it is after it.
pub async fn store(
    db: &mut Db,
    table: &mut Table,
    faces: &Faces,
    mover: Mover<'_>,
    mut accepted: Accepted,
) -> Result<Outcome, Error> {
    hold_calls(db, table, mover, &mut accepted).await?;
    let Accepted { mut changes, posts: StepPosts { mut reply, mut outgoing, standing } } = accepted;
    // Any other reply is private, and is translated when it is sent.
    if let Reply::Public(post) = &mut reply {
        post.translate(match mover {
            Mover::Caller(request) if request.origin.guild.is_none() => request.language,
            _ => changes.state.common.language,
        });
    }
    store_seats_and_status(db, table, &changes.state).await?;
    note_word_waits(db, table, &changes.state, mover).await?;
    let has_scene_jobs = note_open_scenes(db, table, &changes.state, mover).await?;
    file_settled(db, table, &*changes.state.game).await?;
    let backup = log_move(db, table, &mut changes, mover, &reply).await?;
    table.moves += 1;
    store_writings(db, table, &changes, mover).await?;
    publish_texts(db, table, &changes.published).await?;
    let addition = addition(&changes);
    let haste = haste_of_board(&table.state, &changes);
    table.state = changes.state;

    // Only a move's result may stand where its prompt stood, and not above a public reply. The last post is always a new
    // message, so that the channel shows as unread and its request is at the bottom.
    if changes.seat.is_some() && backup.is_none() {
        allow_reuse(&mut outgoing);
    }

    // A title is made of texts, so most moves cannot change it.
    if !changes.writings.is_empty() || changes.seat.is_none() || table.moves == 1 {
        let title = table.plain_title(db).await?;
        headings::set_title(db, table.id, &title, mover.request().map(|request| request.id)).await?;
    }

    let edits_a_post =
        outgoing.iter().any(|each| each.post.key.is_some() && matches!(each.destination, Destination::Channel(_)));

    let has_posts = publish_with_standing(db, table, faces, outgoing, standing, haste, mover.now()).await?;
    let author = mover.request().map(|request| request.person.user);
    let has_grown = quota::count_move(db, table.id, table.moves, author, addition).await?;
    Ok(Outcome {
        reply,
        table: Some(table.id),
        backup,
        closed: None,
        has_posts: has_posts || has_scene_jobs,
        edits_a_post,
        has_grown,
    })
}

/// Lets the step's first post in a channel be written over a spent prompt, if another new message follows it there.
fn allow_reuse(outgoing: &mut [OutgoingPost]) {
    let Some((first, rest)) = outgoing.split_first_mut() else { return };
    first.may_reuse = matches!(first.destination, Destination::Channel(_))
        && rest.iter().any(|next| next.destination == first.destination && next.post.key.is_none());
}

/// Seats and the status have rows and indexes of their own, which are left alone unless they change.
async fn store_seats_and_status(db: &mut Db, table: &Table, after: &State) -> Result<(), Error> {
    let before = &table.state;
    if after.roster != before.roster || table.moves == 0 {
        tables::set_members(db, table.id, serde_json::to_string(&after.roster)?).await?;
        for user in before.roster.unseated_in(&after.roster) {
            access::note_departure(db, user, table.id, table.moves + 1).await?;
        }
    }
    if after.former_holders.len() > before.former_holders.len() {
        former_holders::add(db, table.id, serde_json::to_string(&after.former_holders)?).await?;
    }
    if after.status != before.status {
        tables::set_status(db, table.id, after.status.stored()).await?;
    }
    Ok(())
}

/// Stores the snapshot and the move's record, with a backup of a public reply. Most moves write nothing else.
///
/// A request that the log has already is [`Error::Ignored`].
async fn log_move(
    db: &mut Db,
    table: &Table,
    changes: &mut Changes,
    mover: Mover<'_>,
    reply: &Reply,
) -> Result<Option<ReplyBackup>, Error> {
    let Changes { ref mut state, ref record, previous, seat, .. } = *changes;
    let now = mover.now();
    let caller = if let Mover::Caller(request) = mover { Some(request) } else { None };
    let backup = match (reply, caller) {
        (Reply::Public(post), Some(request)) => {
            Some(OutgoingPost::backup(request, post, state.roster.others_in(&post.pings, request.person.user)))
        }
        _ => None,
    };
    let mut pings = backup.as_ref().map(|backup| backup.pings.clone()).unwrap_or_default();
    let is_silent = hush(db, &mut pings, now).await?;

    let Snapshot { json: snapshot, new_bulk } = state.game.snapshot(previous == Previous::Clear)?;
    if let Some(bulk) = new_bulk {
        tables::set_bulk(db, table.id, bulk).await?;
    }
    let new_move = NewMove {
        table: table.id,
        number: table.moves + 1,
        cause: caller.map(|request| request.id),
        seat,
        at: now,
        record: serde_json::to_string(record)?,
    };
    let new_state = NewState {
        common: serde_json::to_string(&state.common)?,
        snapshot,
        previous,
        due_at: state.common.clocks.due_at(),
    };
    let backup = backup.map(|backup| backup.into_row(table.id, now)).transpose()?;
    let Appended::Move { backup } = log::append(db, new_move, new_state, backup).await? else {
        return Err(Error::Ignored);
    };
    let shown_in = caller.and_then(|request| request.origin.place()).map(|place| (table.id, place.channel));
    Ok(backup.map(|id| ReplyBackup { id, pings, is_silent, shown_in }))
}

/// Stores the words and pictures of the move that was just logged.
async fn store_writings(db: &mut Db, table: &Table, changes: &Changes, mover: Mover<'_>) -> Result<(), Error> {
    let Changes { writings, pictures, dropped_pictures, visit, .. } = changes;
    let author = mover.request().map(|request| request.person.user);
    if !writings.is_empty() || !pictures.is_empty() {
        let pen = Pen::new(db, author, table.moves, mover.now()).await?;

        pen.keep_writings(db, table.id, writings, changes.originals.as_ref()).await?;
        for (id, picture) in pictures {
            let story = writings.iter().find(|writing| writing.pictures.contains(id));
            pen.keep_picture(db, table.id, *id, picture, story.map(|story| story.id)).await?;
        }
    }
    if !dropped_pictures.is_empty() {
        texts::delete_pictures(db, table.id, dropped_pictures.iter().map(|picture| picture.0)).await?;
    }
    if let Some((user, channel)) = author.zip(*visit) {
        scenes::note_visit(db, table.id, user, channel).await?;
    }
    Ok(())
}

fn addition(changes: &Changes) -> Addition {
    if !changes.writings.is_empty() || !changes.pictures.is_empty() {
        Addition::WordsOrPictures
    } else if changes.seat.is_some() {
        Addition::PlainMove
    } else {
        Addition::Command
    }
}
