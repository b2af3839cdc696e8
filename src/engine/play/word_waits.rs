//! Keeping track of who is asked for words, and where.

use super::Mover;
use crate::{
    engine::{
        Destination, Error, OutgoingPost,
        table::{State, Table},
    },
    posts::messages,
    store::{Db, word_waits},
};

/// The first prompt that asks a seat for words says that they can reply.
pub fn tell_of_replies(state: &mut State, outgoing: &mut [OutgoingPost]) {
    let language = state.common.language;
    for each in outgoing.iter_mut().filter(|each| matches!(each.destination, Destination::Channel(_))) {
        for asked in state.word_waits() {
            let told = &mut state.common.told_of_replies;
            if !told.contains(&asked.seat) && messages::add_reply_tip(&mut each.post, asked.id(), language) {
                told.insert(asked.seat);
            }
        }
    }
}

/// Stores how the waits for words differ in the state that a step has made.
pub async fn note_word_waits(db: &mut Db, table: &Table, next: &State, mover: Mover<'_>) -> Result<(), Error> {
    let before = table.state.word_waits();
    let after = next.word_waits();
    for wait in before.iter().filter(|wait| !after.contains(wait)) {
        word_waits::close(db, table.id, wait.prompt, wait.seat).await?;
    }
    // A campaign asks wherever it is played.
    let here =
        if table.state.kind.has_scenes { mover.request().and_then(|request| request.origin.place()) } else { None };
    let here = here.filter(|here| table.place.is_none_or(|home| home.guild == here.guild));
    let Some(place) = here.or(table.place) else { return Ok(()) };
    for wait in after.iter().filter(|wait| !before.contains(wait)) {
        let channel = next.game.scene_of(wait.prompt).map_or(place.channel, |scene| scene.channel);
        word_waits::open(db, table.id, wait.prompt, wait.seat, channel, mover.now()).await?;
    }
    Ok(())
}
