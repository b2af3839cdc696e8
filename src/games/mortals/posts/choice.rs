//! For someone outside any campaign who has no character, or several that could be meant.

use super::{Act, FormAct, View, refusals};
use crate::{
    games::mortals::rules::Refusal,
    ids::TableId,
    posts::{Button, Post, Route, Spans, limits, say, spans},
};

/// Leaves room in a button's label for the campaign's name.
const NAME_IN_LABEL: usize = 35;

/// The reader's character at one table.
pub struct Offer {
    line: Spans,
    button: Button,
}

pub fn offer(action: Act, view: &View) -> Option<Offer> {
    let sheet = view.playing()?;
    let with_campaign = |name| Spans::join([Some(name), view.table.name.map(|name| view.names.text(name))], " · ");
    let line =
        say!("mortals-choice-line", character = with_campaign(view.bold(sheet.named())), channel = view.names.link());
    let label = with_campaign(view.names.quote(sheet.name).start(NAME_IN_LABEL));
    Some(Offer { line, button: view.button(label, action) })
}

/// The offers are numbered, since two characters may have the same name.
pub fn ask(offers: Vec<Offer>) -> Post {
    let mut post = Post::text(say!("mortals-choice-ask"));
    let mut buttons = Vec::new();
    for (number, Offer { line, button }) in (1..=limits::ROWS * limits::BUTTONS_IN_ROW).zip(offers) {
        post = post.line(spans![Spans::figure(number), ". ", line]);
        buttons.push(Button::new(spans![Spans::figure(number), ". ", button.label], button.route));
    }
    post.buttons(buttons)
}

/// `table` is the default id while the reader has none.
pub fn none(table: TableId) -> Post {
    let create = Button::new(say!("mortals-button-create"), Route::new(table, None, &FormAct::Create));
    Post::text(refusals::words(&Refusal::NoCharacter)).buttons([create.primary()])
}
