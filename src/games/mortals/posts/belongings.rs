//! A character's belongings: on its sheet, in their form, and as news.

use itertools::Itertools;

use super::{FormAct, View};
use crate::{
    games::mortals::rules::{MAX_BELONGINGS, Named, Sheet},
    ids::TextId,
    posts::{Form, Input, Spans, limits, say},
};

/// The name of the form's input.
pub const ITEMS: &str = "items";

/// `None` for a character who has nothing.
pub fn line(sheet: &Sheet, quote: impl Fn(TextId) -> Spans) -> Option<Spans> {
    let items = Spans::join(sheet.belongings.iter().copied().map(quote), " · ");
    (!items.is_empty()).then(|| say!("mortals-belongings-line", items = items))
}

pub fn listed(items: &[TextId], view: &View) -> Spans {
    Spans::list(items.iter().map(|&item| view.names.prose(item)))
}

pub fn form(sheet: &Sheet, view: &View) -> Form {
    let items = Input::text(ITEMS, say!("mortals-belongings-form-items", limit = MAX_BELONGINGS), limits::FORM_TEXT)
        .optional()
        .hint(say!("mortals-belongings-form-hint"))
        .filled(&sheet.belongings.iter().map(|&item| view.names.raw(item)).join("\n"));
    Form::new(say!("mortals-belongings"), view.stamped_route(None, &FormAct::Belongings(sheet.id)), [items])
}

/// `None` if the list was only put in another order.
pub fn news(who: Named, gained: &[TextId], lost: &[TextId], view: &View) -> Option<Spans> {
    let (name, gained, lost) = (view.bold(who), listed(gained, view), listed(lost, view));
    match (gained.is_empty(), lost.is_empty()) {
        (true, true) => None,
        (false, true) => Some(say!("mortals-news-gained", name = name, gained = gained)),
        (true, false) => Some(say!("mortals-news-lost", name = name, lost = lost)),
        (false, false) => Some(say!("mortals-news-gained-and-lost", name = name, gained = gained, lost = lost)),
    }
}
