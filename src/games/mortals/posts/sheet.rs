//! A character's sheet, and the pages and forms behind its buttons.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{
    CharacterAct, FlipAct, FormAct, GmAct, OwnPageAct, PageAct, View, belongings, face, notes, party, solo, words,
};
use crate::{
    cards::Card,
    games::mortals::rules::{DECK_SIZE, Face, Named, Owner, STANDARD_CARDS, Sheet, filler_choice, letters, sum},
    ids::TextId,
    language::{Key, key},
    posts::{
        Button, Choice, Form, Input, Panel, Post, Spans,
        drawing::{Drawing, DrawnCard, Light, Mat, Symbol},
        height::Type,
        help, limits, say, spans,
    },
    referee::TextKind,
};

pub const COLOUR: u32 = 0x3b_8c_6e;
/// More wounds than this run on in one paragraph.
const WOUNDS_IN_FULL: usize = 2;
pub const NO_LETTERS: Key = key!("mortals-no-letters");

/// The sheet, with the controls that its reader may use.
pub fn post(sheet: &Sheet, view: &View) -> Post {
    with_controls(body(sheet, view), sheet, view).fitted_apart_from(players_share(sheet, view), view.names.shown_in)
}

fn with_controls(post: Post, sheet: &Sheet, view: &View) -> Post {
    let id = sheet.id;
    let odds = view.button(say!("mortals-button-odds"), PageAct::Odds(id, words::SUITS[0]));
    if !view.controls(sheet) {
        let claim = (sheet.owner == Owner::Unclaimed)
            .then(|| view.button(say!("mortals-button-play"), CharacterAct::Use(id)).primary());
        return post.buttons(claim.into_iter().chain([odds, help::button(view.names.table)]));
    }
    let flips = words::SUITS
        .map(|suit| view.button(say!("mortals-button-flip", suit = suit), FlipAct::Flip(id, suit)).primary());
    let can_choose =
        view.pool(id).is_some_and(|pool| pool.len() > DECK_SIZE || filler_choice(pool, &sheet.cards()).is_some());
    let can_upgrade = sheet.slots.iter().any(|slot| sheet.affordable(slot.card).next().is_some());
    let has_rival = view.rivals(Some(id)).next().is_some();
    let tools = if view.is_gm() { say!("mortals-button-gm-tools") } else { say!("mortals-button-more") };
    let offers = [
        can_choose.then(|| view.button(say!("mortals-button-choose-cards"), OwnPageAct::Builder(id))),
        Some(odds),
        Some(view.button(say!("mortals-button-face"), FormAct::Face(id))),
        Some(notes::button(sheet, view)),
        Some(view.button(say!("mortals-belongings"), FormAct::Belongings(id))),
        Some(view.button(say!("mortals-button-share"), OwnPageAct::Share(id))),
        can_upgrade.then(|| view.button(say!("mortals-button-upgrade"), OwnPageAct::Upgrades(id))),
        (has_rival && !sheet.out).then(|| view.button(say!("mortals-button-contest"), OwnPageAct::Opponents(id))),
        view.latest_flip(id).map(|_| view.button(say!("mortals-button-latest-flip"), OwnPageAct::Options(id))),
        (sheet.out && view.owns(sheet))
            .then(|| view.button(say!("mortals-button-new-character"), FormAct::Create).primary()),
        Some(view.button(tools, OwnPageAct::Manage(id))),
        Some(help::button(view.names.table)),
    ];
    let post = if sheet.out { post } else { post.buttons(flips) };
    post.buttons(solo::buttons(sheet, view).into_iter().chain(offers.into_iter().flatten()))
}

pub fn manage(sheet: &Sheet, view: &View) -> Post {
    let mut post = Post::default().panel(panel(sheet, view));
    let id = sheet.id;
    if view.is_gm() {
        let injure = (sheet.wounds.len() < DECK_SIZE)
            .then(|| view.gm_button(say!("mortals-button-injure"), GmAct::Injure(id)).danger());
        let heal = (!sheet.wounds.is_empty()).then(|| view.gm_button(say!("mortals-button-heal"), GmAct::Heal(id)));
        let tools = [
            injure,
            heal,
            Some(view.button(say!("mortals-button-edit"), FormAct::Edit(id))),
            Some(party::button(view)),
        ];
        post = party::with_gm_menus(post, Some(sheet), view).buttons(tools.into_iter().flatten());
    }
    let is_free = sheet.owner == Owner::Unclaimed || (view.owns(sheet) && view.playing() != Some(sheet));
    let play = is_free.then(|| view.button(say!("mortals-button-play"), CharacterAct::Use(id)));
    let retire = view.button(say!("mortals-button-retire"), OwnPageAct::AskRetire(id)).danger();
    let others = [
        view.button(say!("mortals-button-rename"), FormAct::Rename(id)),
        view.button(say!("mortals-button-export"), PageAct::Export(id)),
        retire,
    ];
    post.buttons(play.into_iter().chain(others).chain([back(sheet, view)]))
}

pub fn ask_retire(sheet: &Sheet, view: &View) -> Post {
    let has_face = view.face(sheet.id).portrait.is_some();
    Post::text(say!("mortals-retire-ask", name = view.bold(sheet.named()), portrayed = has_face)).buttons([
        view.button(say!("mortals-button-retire"), CharacterAct::Retire(sheet.id)).danger(),
        back(sheet, view),
    ])
}

/// Lists the opponents, or with one chosen, the suits to challenge them in.
pub fn opponents(sheet: &Sheet, chosen: Option<Named>, view: &View) -> Post {
    let name = view.bold(sheet.named());
    if let Some(opponent) = chosen {
        let suits = words::SUITS.map(|suit| {
            view.button(words::nature(suit), CharacterAct::Contest { who: sheet.id, opponent: opponent.id, suit })
                .primary()
        });
        let ask = say!("mortals-contest-how", name = name, opponent = view.bold(opponent), cards = STANDARD_CARDS);
        return Post::text(ask).buttons(suits.into_iter().chain([back(sheet, view)]));
    }
    let rivals = view.rivals(Some(sheet.id)).take(limits::CHOICES);
    let rivals = rivals.map(|rival| Choice::new(view.names.text(rival.name), rival.id.0));
    Post::text(say!("mortals-contest-whom", name = name))
        .menu(view.menu(say!("mortals-menu-opponent"), OwnPageAct::Opponents(sheet.id), rivals))
        .buttons([back(sheet, view)])
}

pub fn card_choice(sheet: &Sheet, card: Card, view: &View) -> Choice {
    let element = sheet.element(card).map(|element| view.names.quote(element).unspoiled());
    view.names.card_choice(card, card).describe(element)
}

pub fn back(sheet: &Sheet, view: &View) -> Button {
    view.button(say!("mortals-button-back"), PageAct::Sheet(sheet.id))
}

pub fn rename_form(sheet: &Sheet, view: &View) -> Form {
    let name = Input::new("name", say!("mortals-form-name"), TextKind::Name).filled(view.names.raw(sheet.name));
    Form::new(say!("mortals-rename-form"), view.stamped_route(None, &FormAct::Rename(sheet.id)), [name])
}

/// What anyone may be shown of a character, which of an NPC is only its face.
pub fn public(who: Named, view: &View) -> Post {
    match (view.public().sheet(who.id), face::panel(who, view)) {
        (Some(sheet), _) => body(sheet, view).fitted_apart_from(players_share(sheet, view), view.names.shown_in),
        (None, Some(face)) => cued(who, view).panel(face),
        (None, None) => Post::text(say!("mortals-sheet-npc", name = view.bold(who))),
    }
}

/// The texts by which a character names entries of the lore, each behind what it is.
pub fn cues<'a>(who: Named, view: &View<'a>) -> impl Iterator<Item = (Spans, TextId)> + use<'a> {
    let Face { about, patron, .. } = view.face(who.id);
    let face =
        [patron.map(|text| (say!("mortals-cue-patron"), text)), about.map(|text| (say!("mortals-cue-story"), text))];
    let elements = view.sheet(who.id).into_iter().flat_map(notes::of);
    face.into_iter().flatten().chain(elements.map(|(card, text)| (card.into(), text)))
}

/// An empty post that leads to the entries that the character names.
fn cued(who: Named, view: &View) -> Post {
    let own_entry = view.is_npc(who.id).then_some(who.name);
    let texts = own_entry.into_iter().chain(cues(who, view).map(|(_, text)| text));
    Post { cues: texts.map(|text| view.names.raw(text).into()).collect(), ..Post::default() }
}

fn body(sheet: &Sheet, view: &View) -> Post {
    let post = cued(sheet.named(), view);
    let cards = panel(sheet, view).drawing(drawing(sheet));
    match face::panel(sheet.named(), view) {
        Some(face) => post.panel(face).panel(Panel { title: Spans::NONE, ..cards }),
        None => post.panel(cards),
    }
}

/// The height of what the player has put on the sheet: its face, its story elements and its belongings.
fn players_share(sheet: &Sheet, view: &View) -> usize {
    face::panel(sheet.named(), view).map_or(0, |face| face.height(view.names.shown_in))
        + Type::PANEL.height(&written(sheet, view), view.names.shown_in)
}

fn written(sheet: &Sheet, view: &View) -> Spans {
    let carried = belongings::line(sheet, |item| view.names.prose(item)).map(|line| spans!["🎒 ", line]);
    Spans::lines([notes::lines(sheet, view), carried.into()])
}

fn drawing(sheet: &Sheet) -> Drawing {
    let cards = sheet.cards().into_iter().sorted_by_key(|card| Reverse(card.suit)).collect_vec();
    let drawn = |&card: &Card| {
        if sheet.is_wound(card) {
            DrawnCard::new(card, Light::Dim).badge(Some(Symbol::Swords))
        } else {
            DrawnCard::plain(card)
        }
    };
    let told = cards
        .iter()
        .map(|&card| if sheet.is_wound(card) { say!("mortals-deck-alt-wound", card = card) } else { card.into() });
    let light = if sheet.out { Light::Dim } else { Light::Lit };
    Drawing::new(
        say!("mortals-deck-alt", cards = Spans::join(told, " ")),
        [Mat { light, ..Mat::new(COLOUR, cards.iter().map(drawn)) }],
    )
}

fn panel(sheet: &Sheet, view: &View) -> Panel {
    let cards = sheet.cards();
    let suit_line = |suit| {
        let held = cards.iter().copied().filter(|card| card.suit == suit).collect_vec();
        let held = if held.is_empty() { say!("mortals-sheet-no-cards") } else { Spans::from(&held) };
        Spans::join([words::nature(suit).bold(), words::standard_chance(&cards, suit).into(), held], " · ")
    };
    let out = sheet.out.then(|| say!("mortals-sheet-out", has_gm = view.table.gm.is_some() || sheet.put_out));
    let footing = say!("mortals-sheet-footing", owner = view.owner(sheet), sum = sum(&cards), cards = STANDARD_CARDS);
    let warning = (!sheet.out && letters(&cards) == 0).then(|| NO_LETTERS.into());
    let unshown = view.is_unshown(sheet.id).then(|| say!("mortals-sheet-unshown").small());
    let state = [rerolls(sheet, view), wounds(sheet, view), written(sheet, view), footing.small(), unshown.into()];
    let body = Spans::lines(out.into_iter().chain(words::SUITS.map(suit_line)).chain(warning).chain(state));
    Panel::new(view.names.text(sheet.name), body).colour(COLOUR)
}

fn rerolls(sheet: &Sheet, view: &View) -> Spans {
    let any_used = sheet.determination.used > 0 || words::SUITS.iter().any(|&suit| sheet.xp[suit].used > 0);
    let back_at = view.table.session_ends_at.filter(|_| any_used);
    Spans::lines([
        spans![
            "🔁 ",
            say!("mortals-sheet-determination", points = words::points(sheet.determination)),
            " · ",
            say!("mortals-sheet-xp", xp = words::experience(sheet))
        ],
        back_at.map(|time| say!("mortals-sheet-rerolls-return", when = Spans::countdown(time)).small()).into(),
    ])
}

fn wounds(sheet: &Sheet, view: &View) -> Spans {
    let swaps = sheet.wounds.iter().map(|wound| {
        let element = wound.lost.element.map(|element| spans![" (", view.names.prose(element), ")"]);
        (spans![wound.lost.card, element], wound.filler)
    });
    if sheet.wounds.len() > WOUNDS_IN_FULL {
        return spans!["🩸 ", Spans::join(swaps.map(|(lost, filler)| spans![lost, "\u{a0}→\u{a0}", filler]), ", ")];
    }
    Spans::lines(swaps.map(|(lost, filler)| spans!["🩸 ", say!("mortals-sheet-wound", filler = filler, lost = lost)]))
}

/// `K♠ Q♥ … · sum 58 · Determination 3`.
pub fn summary(sheet: &Sheet) -> Spans {
    let cards = sheet.cards();
    say!("mortals-sheet-summary", cards = &cards, sum = sum(&cards), determination = words::points(sheet.determination))
}
