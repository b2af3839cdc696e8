//! Wound, Heal and XP, which a player has on their own sheet where there is no GM.

use super::{PageAct, TendAct, View, news, sheet, words};
use crate::{
    games::mortals::rules::{CharacterId, DECK_SIZE, Event, Refusal, Sheet},
    posts::{Button, Choice, Form, Input, Post, Reply, Spans, say},
    referee::TextKind,
};

/// The names of the forms' inputs.
pub const AMOUNT: &str = "amount";
pub const SUIT: &str = "suit";
pub const REASON: &str = "reason";
/// The most that one form offers, of cards or of XP.
const AT_ONCE: usize = 3;

pub fn buttons(sheet: &Sheet, view: &View) -> Vec<Button> {
    if view.table.gm.is_some() || !view.owns(sheet) {
        return Vec::new();
    }
    let offers = [
        (sheet.wounds.len() < DECK_SIZE).then(|| view.button(say!("mortals-button-wound"), TendAct::Wound(sheet.id))),
        (!sheet.wounds.is_empty()).then(|| view.button(say!("mortals-button-heal"), TendAct::Mend(sheet.id))),
        Some(view.button(say!("mortals-button-xp"), TendAct::Earn(sheet.id))),
    ];
    offers.into_iter().flatten().collect()
}

pub fn form(act: TendAct, sheet: &Sheet, view: &View) -> Result<Form, Refusal> {
    if view.table.gm.is_some() {
        return Err(Refusal::NotGm);
    }
    let name = view.names.text(sheet.name);
    let cards = |label, most: usize| amount(label, most, words::card_count);
    let (title, inputs, why) = match act {
        TendAct::Wound(_) => (
            say!("mortals-wound-form", name = name),
            vec![cards(say!("mortals-wound-form-cards"), DECK_SIZE - sheet.wounds.len())],
            say!("mortals-wound-form-reason"),
        ),
        TendAct::Mend(_) if sheet.wounds.is_empty() => return Err(Refusal::Unhurt(view.names.raw(sheet.name).into())),
        TendAct::Mend(_) => (
            say!("mortals-heal-form", name = name),
            vec![cards(say!("mortals-heal-form-cards"), sheet.wounds.len())],
            say!("mortals-heal-form-reason"),
        ),
        TendAct::Earn(_) => {
            let suits = words::SUITS.map(|suit| Choice::new(words::nature(suit), suit.initial()));
            let suit = Input::one_of(SUIT, say!("mortals-xp-form-suit"), suits);
            (
                say!("mortals-xp-form", name = name),
                vec![Some(suit), amount(say!("mortals-xp-form-amount"), AT_ONCE, Spans::figure)],
                say!("mortals-xp-form-reason"),
            )
        }
    };
    let reason = Input::new(REASON, why, TextKind::Note).optional();
    Ok(Form::new(title, view.stamped_route(None, &act), inputs.into_iter().flatten().chain([reason])))
}

/// Discord wants two choices at least, and a form that leaves this input out means 1.
fn amount(label: Spans, most: usize, word: fn(usize) -> Spans) -> Option<Input> {
    let choices = (1..=most.min(AT_ONCE)).map(|count| Choice::new(word(count), count).selected(count == 1));
    (most > 1).then(|| Input::one_of(AMOUNT, label, choices))
}

/// Answers a player who has changed their own sheet. A personal table has no channel, so there the answer is public.
pub fn reply(event: &Event, id: CharacterId, view: &View) -> Option<Reply> {
    Some(if view.names.place.is_some() {
        let page = sheet::post(view.sheet(id)?, view);
        Reply::Private(Post::text(say!("mortals-saved")).followed_by(page).fitted(view.names.shown_in))
    } else {
        let to_sheet = view.button(say!("mortals-button-my-sheet"), PageAct::Sheet(id));
        Reply::Public(Post::text(news::line(event, view)).buttons([to_sheet]))
    })
}
