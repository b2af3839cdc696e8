//! For someone outside any campaign who has no character, or several that could be meant.

use super::{Act, View};
use crate::{
    games::mortals::rules::Refusal,
    ids::TableId,
    posts::{Button, Post, Route, limits},
};

/// The line and the button for the reader's character at one table.
pub fn offer(action: Act, view: &View) -> Option<(String, Button)> {
    let sheet = view.playing()?;
    let line = format!("- {} of {}", view.bold(sheet.named()), view.names.link());
    Some((line, view.button(view.names.raw(sheet.name), action)))
}

pub fn ask(offers: Vec<(String, Button)>) -> Post {
    let (lines, buttons): (Vec<_>, Vec<_>) = offers.into_iter().take(limits::ROWS * limits::BUTTONS_IN_ROW).unzip();
    let post = Post::text(
        "Which character do you mean? I'll remember it for this server, until you `/character use` another.",
    );
    lines.into_iter().fold(post, Post::line).buttons(buttons)
}

/// `table` is the default id while the reader has none.
pub fn none(table: TableId) -> Post {
    let create = Button::new("Make my character", Route::new(table, None, &Act::Create));
    Post::text(Refusal::NoCharacter.to_string()).buttons([create.primary()])
}
