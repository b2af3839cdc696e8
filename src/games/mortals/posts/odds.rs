//! Exact chances, and what an upgrade would do to them.

use super::{CharacterAct, FormAct, OwnPageAct, PageAct, View, sheet, words};
use crate::{
    cards::{Card, Suit},
    games::mortals::rules::{FEWEST_CARDS, MAX_CARDS, Odds, STANDARD_CARDS, Sheet, Upgrade},
    ids::InteractionId,
    posts::{Button, Choice, Form, Input, Panel, Post, Spans, say, spans, suit_name},
    referee::TextKind,
};

/// Short enough for a row to fit a phone.
const BAR: usize = 10;

pub fn post(sheet: &Sheet, suit: Suit, view: &View) -> Post {
    let others = words::SUITS.into_iter().filter(|&other| other != suit);
    let others = others.map(|other| view.button(words::nature(other), PageAct::Odds(sheet.id, other)));
    Post::text(say!("mortals-odds", name = view.bold(sheet.named()), nature = words::nature(suit)))
        .line(chart(&sheet.cards(), suit, view))
        .line(say!("mortals-odds-legend").small())
        .buttons(others.chain([sheet::back(sheet, view)]))
}

/// A block of code keeps its columns in line.
fn chart(deck: &[Card], suit: Suit, view: &View) -> Spans {
    let row = |count| {
        let odds = [1, 2, 3].map(|least| Odds::of(deck, suit, count, least));
        let filled = odds[0].per_mille() * BAR / 1000;
        let bar = "█".repeat(filled) + &"░".repeat(BAR - filled);
        let [one, two, three] = odds.map(|odds| words::percent(odds).in_language(view.names.shown_in));
        Spans::figure(format!("{count} {bar} {one:>6} {two:>6} {three:>6}"))
    };
    spans!["```\n", say!("mortals-odds-columns"), "\n", Spans::lines((FEWEST_CARDS..=MAX_CARDS).map(row)), "\n```"]
}

/// Lists the cards that can be upgraded now, and for `from`, what it can become.
pub fn upgrades(sheet: &Sheet, from: Option<Card>, view: &View) -> Post {
    let cards = sheet.cards().into_iter().filter(|&card| sheet.affordable(card).next().is_some());
    let cards = cards.map(|card| sheet::card_choice(sheet, card, view).selected(Some(card) == from));
    let mut post =
        Post::text(spans![view.bold(sheet.named()), " · ", say!("mortals-sheet-xp", xp = words::experience(sheet))])
            .line(say!("mortals-upgrade-prices").small())
            .menu(view.menu(say!("mortals-menu-upgrade-from"), OwnPageAct::Upgrades(sheet.id), cards));
    if let Some(from) = from {
        let choice = |upgrade: Upgrade| {
            Choice::new(offer(upgrade), upgrade.to).face(view.names.face(upgrade.to)).describe(effect(sheet, upgrade))
        };
        post = post.menu(view.menu(
            say!("mortals-menu-upgrade-to"),
            OwnPageAct::Preview(sheet.id, from),
            sheet.affordable(from).map(choice),
        ));
    }
    post.buttons([sheet::back(sheet, view)])
}

pub fn preview(sheet: &Sheet, upgrade: Upgrade, view: &View) -> Post {
    let (before, after) = (sheet.cards(), upgraded(sheet, upgrade));
    let line = |suit| {
        let [was, will] = [&before, &after].map(|deck| Spans::from(words::standard_chance(deck, suit)));
        let change = if was == will { was } else { words::becomes(was, will.bold()) };
        spans![words::nature(suit), " ", change]
    };
    let body =
        Spans::lines(words::SUITS.map(line)).line(say!("mortals-upgrade-chances", cards = STANDARD_CARDS).small());
    let buy = FormAct::Upgrade { of: sheet.id, from: upgrade.from, to: upgrade.to };
    Post::text(spans![view.bold(sheet.named()), " · ", words::becomes(upgrade.from, offer(upgrade))])
        .panel(Panel::new(effect(sheet, upgrade), body).colour(sheet::COLOUR))
        .buttons([view.button(say!("mortals-button-buy"), buy).primary(), choose_another(sheet, view)])
}

pub fn warn_of_no_gain(sheet: &Sheet, upgrade: Upgrade, story: InteractionId, view: &View) -> Post {
    let Upgrade { from, to, cost } = upgrade;
    let buy = CharacterAct::BuyAnyway { of: sheet.id, from, to, draft: story };
    Post::text(say!("mortals-upgrade-warning", from = from, to = to, cost = cost))
        .line(say!("mortals-upgrade-note-is-free").small())
        .buttons([view.button(say!("mortals-button-buy-anyway"), buy).danger(), choose_another(sheet, view)])
}

fn choose_another(sheet: &Sheet, view: &View) -> Button {
    view.button(say!("mortals-button-choose-another"), OwnPageAct::Upgrades(sheet.id))
}

pub fn upgrade_form(sheet: &Sheet, Upgrade { from, to, .. }: Upgrade, view: &View) -> Form {
    let story = Input::new("story", say!("mortals-element-question", card = to), TextKind::Note);
    Form::new(
        say!("mortals-upgrade-form", from = from, to = to),
        view.stamped_route(None, &FormAct::Upgrade { of: sheet.id, from, to }),
        [story],
    )
}

/// `8♣ for 1 Clubs XP`.
pub fn offer(Upgrade { to, cost, .. }: Upgrade) -> Spans {
    say!("mortals-upgrade-offer", card = to, cost = cost, suit = suit_name(to.suit))
}

/// What an upgrade does to the odds, in a few words.
pub fn effect(sheet: &Sheet, upgrade @ Upgrade { from, to, .. }: Upgrade) -> Spans {
    if upgrade.gains_nothing() {
        return say!("mortals-upgrade-gains-nothing");
    } else if from.suit == to.suit {
        return if to.rank.is_letter() {
            say!("mortals-upgrade-gains-letter")
        } else {
            say!("mortals-upgrade-gains-rank")
        };
    }
    let (before, after) = (sheet.cards(), upgraded(sheet, upgrade));
    let change = |suit| {
        spans![suit, " ", words::becomes(words::standard_chance(&before, suit), words::standard_chance(&after, suit))]
    };
    Spans::join([to.suit, from.suit].map(change), ", ")
}

fn upgraded(sheet: &Sheet, upgrade: Upgrade) -> Vec<Card> {
    sheet.cards().into_iter().map(|card| if card == upgrade.from { upgrade.to } else { card }).collect()
}
