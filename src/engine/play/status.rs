//! The post that says how a table stands.

use crate::{
    engine::{
        Status,
        table::{State, ViewBuilder},
    },
    posts::{Post, common, door, rematch},
};

/// The game's own status, with what the table has to add.
pub fn status(state: &State, views: &ViewBuilder) -> Post {
    let post = how_it_stands(state, views);
    if state.offers_rematch() { post.with_button(rematch::button(views.names().table)) } else { post }
}

fn how_it_stands(state: &State, views: &ViewBuilder) -> Post {
    if state.status == Status::Ended {
        return common::ended(views.show(None, |view| view.remains()), views.names().table);
    }
    let post = views.show(None, |view| view.status());
    let post = if state.common.is_closed { door::closed(post, views.names().table) } else { post };
    let resume = state.common.pause.map(|pause| common::resume_button(pause.by, views.names().table));
    common::status(post, resume, &state.common.lines, &views.names())
}
