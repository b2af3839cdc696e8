//! The forms that add foes and clocks.

use crate::{
    games::mortals::rules::{MAX_FOES, MAX_STEPS},
    posts::{Choice, Form, Input, Route, limits, say},
    referee::TextKind,
};

/// The names of the inputs.
pub const FOES: &str = "foes";
pub const NAME: &str = "name";
pub const SIZE: &str = "size";
pub const COUNT: &str = "count";
pub const HIDDEN: &str = "hidden";

const USUAL_SIZE: u8 = 6;
/// Room for a number, and for a slip that its refusal can then name.
const NUMBER: usize = 10;

pub fn foes(route: Route) -> Form {
    let foes = Input::text(FOES, say!("mortals-foes-form-names"), limits::CONTENT)
        .describe(say!("mortals-foes-form-note", limit = MAX_FOES))
        .hint(say!("mortals-foes-form-hint"));
    Form::new(say!("mortals-button-add-foes"), route, [foes, hidden()])
}

pub fn clock(route: Route) -> Form {
    let inputs = [
        Input::new(NAME, say!("mortals-form-name"), TextKind::Name).hint(say!("mortals-clock-form-hint")),
        Input::text(SIZE, say!("mortals-clock-form-size", limit = MAX_STEPS), NUMBER).filled(&USUAL_SIZE.to_string()),
        Input::text(COUNT, say!("mortals-clock-form-count"), NUMBER).optional().hint("0"),
        hidden(),
    ];
    Form::new(say!("mortals-button-add-clock"), route, inputs)
}

fn hidden() -> Input {
    let choice = Choice::new(say!("mortals-tracker-form-hidden"), HIDDEN);
    Input::some_of(HIDDEN, say!("mortals-call-form-audience"), 1, [choice]).optional()
}
