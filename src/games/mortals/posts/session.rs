//! The forms for a session's title and summary.

use super::{FormAct, View};
use crate::{
    posts::{Form, Input, Route, Spans, say},
    referee::TextKind,
};

/// The names of the inputs.
pub const TITLE: &str = "title";
pub const SUMMARY: &str = "summary";

pub fn next_form(route: &Route, view: &View) -> Form {
    let next = view.table.session.saturating_add(1);
    let bidding = view.table.question.as_ref().filter(|open| open.answering().is_none());
    let reveals = bidding.map(|_| say!("mortals-session-form-reveals"));
    let title = Input::new(TITLE, say!("mortals-session-form-next-title", session = next), TextKind::Name).optional();
    Form::new(
        say!("mortals-session-form-next", session = next),
        view.stamped_route(route.prompt, &FormAct::NextSession),
        [summary(view), title],
    )
    .explain(Spans::join([Some(say!("mortals-session-form-effects")), reveals], " "))
}

pub fn naming_form(view: &View) -> Form {
    let title = Input::new(TITLE, say!("mortals-session-form-title"), TextKind::Name).optional();
    let title = title.filled(view.table.heading.title.map_or("", |title| view.names.raw(title)));
    Form::new(
        say!("mortals-session", session = view.table.session),
        view.stamped_route(None, &FormAct::NameSession),
        [title, summary(view)],
    )
}

fn summary(view: &View) -> Input {
    let input =
        Input::new(SUMMARY, say!("mortals-session-form-summary", session = view.table.session), TextKind::Story);
    input.optional().filled(view.table.heading.summary.map_or("", |summary| view.names.raw(summary)))
}
