//! A prompt that pings someone who is awake cannot ping a sleeper silently. The sleeper is called when they wake.

use super::{Mover, attempt::Accepted};
use crate::{
    engine::{Destination, Error, Hours, table::Table},
    ids::UserId,
    posts::{Post, Reply},
    store::{Db, people},
};

/// Sets a clock for each wait whose ping the step's posts will go without. `table` is as it was before the step.
pub async fn hold_calls(db: &mut Db, table: &Table, mover: Mover<'_>, accepted: &mut Accepted) -> Result<(), Error> {
    let Accepted { changes, posts } = accepted;
    let state = &mut changes.state;
    let in_channels = posts.outgoing.iter().filter(|each| matches!(each.destination, Destination::Channel(_)));
    let mut pinging: Vec<(&Post, Vec<UserId>)> = in_channels.map(|each| (&each.post, each.pings.clone())).collect();
    if let (Reply::Public(post), Mover::Caller(request)) = (&posts.reply, mover) {
        pinging.push((post, state.roster.others_in(&post.pings, request.person.user)));
    }
    for (post, pings) in pinging.into_iter().filter(|(_, pings)| pings.len() > 1) {
        let mut sleepers = Vec::new();
        for &user in &pings {
            sleepers.extend(people::preferences(db, user).await?.wakes_at(mover.now()).map(|time| (user, time)));
        }
        // If they all sleep, the post is silent and keeps its pings.
        if sleepers.len() == pings.len() {
            continue;
        }
        for (user, wakes_at) in sleepers {
            for wait in state.blocking_waits() {
                let is_asked = state.roster.user_in(wait.seat) == Some(user) && post.prompts().contains(&wait.prompt);
                // A keyed post has pinged for its older waits already, and is now only edited.
                if is_asked && (post.key.is_none() || !table.state.blocking_waits().contains(&wait)) {
                    state.common.clocks.call_at(wait, wakes_at);
                }
            }
        }
    }
    Ok(())
}
