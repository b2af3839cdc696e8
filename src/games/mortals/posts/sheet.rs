//! A character's sheet, and the pages and forms behind its buttons.

use itertools::Itertools;

use super::{Act as Do, View, party, words};
use crate::{
    cards::{Card, spell},
    games::mortals::rules::{DECK_SIZE, Named, Owner, STANDARD_CARDS, Sheet, letters, sum},
    posts::{Button, Choice, Form, Input, Panel, Post, help, limits, span},
    referee::TextKind,
};

pub const COLOUR: u32 = 0x3b_8c_6e;

/// The sheet, with the controls that its reader may use.
pub fn post(sheet: &Sheet, view: &View) -> Post {
    let (post, id) = (Post::default().panel(panel(sheet, view)), sheet.id);
    let odds = view.button("Odds", Do::Odds(id, words::SUITS[0]));
    if !view.controls(sheet) {
        let claim =
            (sheet.owner == Owner::Unclaimed).then(|| view.button("Play this character", Do::Use(id)).primary());
        return post.buttons(claim.into_iter().chain([odds, help::button(view.names.table)]));
    }
    let flips =
        words::SUITS.map(|suit| view.button(&format!("Flip {}", words::nature(suit)), Do::Flip(id, suit)).primary());
    let can_choose = view.pool(id).is_some_and(|pool| pool.len() > DECK_SIZE);
    let can_upgrade = sheet.slots.iter().any(|slot| sheet.affordable(slot.card).next().is_some());
    let has_rival = view.rivals(Some(id)).next().is_some();
    let offers = [
        can_choose.then(|| view.button("Choose cards", Do::Builder(id))),
        Some(view.button("Story elements", Do::PickNote(id))),
        Some(odds),
        can_upgrade.then(|| view.button("Upgrade", Do::Upgrades(id))),
        (has_rival && !sheet.out).then(|| view.button("Contest", Do::Opponents(id))),
        view.latest_flip(id).map(|_| view.button("Latest flip", Do::Options(id))),
        (sheet.out && view.owns(sheet)).then(|| view.button("New character", Do::Create).primary()),
        Some(view.button(if view.is_gm() { "GM tools" } else { "More" }, Do::Manage(id))),
        Some(help::button(view.names.table)),
    ];
    post.buttons(flips.into_iter().filter(|_| !sheet.out)).buttons(offers.into_iter().flatten())
}

pub fn manage(sheet: &Sheet, view: &View) -> Post {
    let (mut post, id) = (Post::default().panel(panel(sheet, view)), sheet.id);
    if view.is_gm() {
        let injure = (sheet.wounds.len() < DECK_SIZE).then(|| view.gm_button("Injure", Do::Injure(id)).danger());
        let heal = (!sheet.wounds.is_empty()).then(|| view.gm_button("Heal", Do::Heal(id)));
        let tools = [injure, heal, Some(view.button("Edit", Do::Edit(id))), Some(view.button("Party", Do::Party(0)))];
        post = party::with_gm_menus(post, Some(sheet), view).buttons(tools.into_iter().flatten());
    }
    let is_free = sheet.owner == Owner::Unclaimed || (view.owns(sheet) && view.playing() != Some(sheet));
    let play = is_free.then(|| view.button("Play this character", Do::Use(id)));
    let retire = view.button("Retire", Do::AskRetire(id)).danger();
    let others = [view.button("Rename", Do::Rename(id)), view.button("Export", Do::Export(id)), retire];
    post.buttons(play.into_iter().chain(others).chain([back(sheet, view)]))
}

pub fn ask_retire(sheet: &Sheet, view: &View) -> Post {
    Post::text(format!("Retire {}? The sheet leaves this table, and you get it as a file.", view.bold(sheet.named())))
        .buttons([view.button("Retire", Do::Retire(sheet.id)).danger(), back(sheet, view)])
}

pub fn pick_note(sheet: &Sheet, view: &View) -> Post {
    let choices = sheet.cards().into_iter().map(|card| card_choice(sheet, card, view));
    Post::text("Tie a piece of the character's story to a card: the higher the card, the more it matters.")
        .panel(panel(sheet, view))
        .menu(view.menu("Pick a card to write on", Do::PickNote(sheet.id), choices))
        .buttons([back(sheet, view)])
}

/// Lists the opponents, or with one chosen, the suits to challenge them in.
pub fn opponents(sheet: &Sheet, chosen: Option<Named>, view: &View) -> Post {
    let name = view.bold(sheet.named());
    if let Some(opponent) = chosen {
        let suits = words::SUITS
            .map(|suit| view.button(&words::nature(suit), Do::Contest(sheet.id, opponent.id, suit)).primary());
        let ask = format!("How does {name} take on {}? You flip {STANDARD_CARDS} cards.", view.bold(opponent));
        return Post::text(ask).buttons(suits.into_iter().chain([back(sheet, view)]));
    }
    let rivals = view.rivals(Some(sheet.id)).take(limits::CHOICES);
    let rivals = rivals.map(|rival| Choice::new(view.names.raw(rival.name), rival.id.0));
    Post::text(format!("Whom does {name} take on? `/contest` can name anyone, and any number of cards."))
        .menu(view.menu("Pick an opponent", Do::Opponents(sheet.id), rivals))
        .buttons([back(sheet, view)])
}

pub fn card_choice(sheet: &Sheet, card: Card, view: &View) -> Choice {
    let element = sheet.element(card).map(|element| view.names.unspoiled(element));
    view.names.card_choice(card, card).describe(&element.unwrap_or_default())
}

pub fn back(sheet: &Sheet, view: &View) -> Button {
    view.button("Back to the sheet", Do::Sheet(sheet.id))
}

pub fn rename_form(sheet: &Sheet, view: &View) -> Form {
    let name = Input::new("name", "Name", TextKind::Name).filled(view.names.raw(sheet.name));
    Form::new("Rename your character", view.names.route(None, &Do::Rename(sheet.id)), [name])
}

pub fn note_form(sheet: &Sheet, card: Card, view: &View) -> Form {
    let text = Input::new("text", &format!("What does {card} stand for?"), TextKind::Note).optional();
    let text = text.hint("A scar, a debt, an heirloom, a friend. Leave it empty for none.");
    let text = text.filled(sheet.element(card).map_or("", |element| view.names.raw(element)));
    Form::new("Story element", view.names.route(None, &Do::Note(sheet.id, card)), [text])
}

fn panel(sheet: &Sheet, view: &View) -> Panel {
    let cards = sheet.cards();
    let suit_line = |suit| {
        let held = cards.iter().copied().filter(|card| card.suit == suit).collect_vec();
        let held = if held.is_empty() { "no cards".into() } else { view.names.cards(&held) };
        format!("**{}** · {}\n{held}", words::nature(suit), words::standard_chance(&cards, suit))
    };
    let out = sheet.out.then(|| "💀 **Out of the game**, until the GM says otherwise.".to_owned());
    let footing = format!("-# {} · sum {} · chances with {STANDARD_CARDS} cards", view.owner(sheet), sum(&cards));
    let body =
        out.into_iter().chain(words::SUITS.map(suit_line)).chain([footing]).chain(letter_warning(sheet)).join("\n");
    let elements =
        sheet.slots.iter().filter_map(|slot| Some(format!("{} {}", slot.card, view.names.prose(slot.element?))));
    let wounds = sheet.wounds.iter().map(|wound| {
        let element = wound.lost.element.map(|element| format!(" ({})", view.names.prose(element))).unwrap_or_default();
        format!("{} in place of {}{element}", wound.filler, wound.lost.card)
    });
    let fields = [
        ("Rerolls", rerolls(sheet, view)),
        ("Story elements", elements.format("\n").to_string()),
        ("Wounds", wounds.format("\n").to_string()),
    ];
    let panel = Panel::new(view.names.text(sheet.name), body).colour(COLOUR);
    fields
        .into_iter()
        .filter(|(_, value)| !value.is_empty())
        .fold(panel, |panel, (name, value)| panel.field(name, value))
}

fn rerolls(sheet: &Sheet, view: &View) -> String {
    let text = format!("Determination: {}\nXP: {}", words::points(sheet.determination), words::experience(sheet));
    let any_used = sheet.determination.used > 0 || words::SUITS.iter().any(|&suit| sheet.xp[suit].used > 0);
    match view.table.session_ends_at.filter(|_| any_used) {
        Some(end) => format!("{text}\nAll come back {}, unless there is a flip before then.", span::relative(end)),
        None => text,
    }
}

fn letter_warning(sheet: &Sheet) -> Option<String> {
    let is_letterless = !sheet.out && letters(&sheet.cards()) == 0;
    is_letterless.then(|| NO_LETTERS.to_owned())
}

pub const NO_LETTERS: &str =
    "⚠️ With no letter (J, Q, K, A) there are no extra cards, and one injury puts this character out.";

/// `K♠ Q♥ … · sum 58 · Determination 3`.
pub fn summary(sheet: &Sheet) -> String {
    let cards = sheet.cards();
    format!("{} · sum {} · Determination {}", spell(&cards), sum(&cards), words::points(sheet.determination))
}
