//! A reminder: whom the table waits for, what for, and the buttons to do it.

use itertools::Itertools;

use super::{
    Format, Names, Post, Route, Row, Span, Spans, Style, Until,
    common::{ManageAction, status_button},
    limits, say,
    seats::{Vacancy, fill_buttons},
};
use crate::referee::WaitId;

/// The name of every reminder. Its first ask says which waits it is for.
pub const REMINDER: &str = "reminder";

/// Takes from the game's `status` the asks and the rows that concern these waits, and offers to fill the seats
/// of those who are `missed`.
pub fn reminder(waits: &[WaitId], missed: &[Vacancy], status: Post, names: &Names) -> Post {
    let seats = waits.iter().map(|wait| wait.seat).unique().collect_vec();
    let bell = say!("reminder", players = Spans::list(seats.iter().map(|seat| names.mention(*seat))));
    let mut post = Post::default().ask(bell, Until::Answered(waits.to_vec())).ping(seats);
    let status = status.translated(names.shown_in);
    let requests = Spans::join(status.blocks().flat_map(|block| requests_for(waits, block)), " ");
    if !requests.is_empty() {
        post = post.line(requests);
    }
    // It must not take the place of the prompts of those whom it does not remind.
    post.edit_asks(|until| {
        if let Until::Answered(asked) = until {
            asked.retain(|wait| waits.contains(wait));
        }
    });
    let answers = |route: &Route| waits.iter().any(|wait| Some(wait.prompt) == route.prompt);
    let concerns = |row: &Row| match row {
        Row::Buttons(buttons) => buttons.iter().any(|button| button.style == Style::Primary || answers(&button.route)),
        Row::Menu(menu) => answers(&menu.route),
    };
    let own_rows = 1 + usize::from(!missed.is_empty());
    post.rows.extend(status.rows.into_iter().filter(concerns).take(limits::ROWS - own_rows));
    post.buttons([status_button(names.table), ManageAction::Snooze.button(say!("button-snooze"), names.table)])
        .buttons(fill_buttons(missed, names))
        .named(REMINDER)
}

/// Puts each ask that concerns these waits on one line, without its small print or the names of others.
fn requests_for(waits: &[WaitId], block: &Spans) -> Vec<Spans> {
    let concerns = |untils: &[Until]| untils.iter().flat_map(Until::waits).any(|wait| waits.contains(wait));
    let mut block = block.clone();
    block.retain(&mut |span| match span {
        Span::Ask(untils, _) => concerns(untils),
        span => !matches!(span, Span::Styled(Format::Small, _)),
    });
    block.edit(&mut |span| {
        if *span == Span::Break {
            *span = Span::Words(" ".into());
        }
    });
    block
        .0
        .into_iter()
        .filter(|span| matches!(span, Span::Ask(_, words) if !words.is_empty()))
        .map(Spans::from)
        .collect()
}
