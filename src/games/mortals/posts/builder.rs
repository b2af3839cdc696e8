//! Choosing twelve cards from a pool. The draft lives in the menus' routes, as one bit for each place in the pool.

use itertools::Itertools;

use super::{CharacterAct, PageAct, View, sheet, words};
use crate::{
    cards::Card,
    games::mortals::rules::{
        DECK_SIZE, FillerChoice, Refusal, SUM_CAP, Sheet, choose, determination, filler_choice, letters, repair, sum,
    },
    posts::{Form, Input, Panel, Post, Route, Spans, limits, say},
    referee::TextKind,
};

/// The cards of a pool that are ticked.
#[derive(Clone, Copy)]
pub struct DeckChoice<'a> {
    pub pool: &'a [Card],
    pub kept: u64,
}

impl<'a> DeckChoice<'a> {
    pub fn of(pool: &'a [Card], cards: &[Card]) -> Self {
        let ticked = pool.iter().positions(|card| cards.contains(card));
        Self { pool, kept: ticked.fold(0, |kept, at| kept | 1 << at) }
    }

    /// The draft after one of its menus has been set to `picked`.
    pub fn with(self, menu: usize, picked: &[Card]) -> Self {
        let shown = self.menus().nth(menu).unwrap_or_default();
        let others = self.cards().into_iter().filter(|card| !shown.contains(card));
        Self::of(self.pool, &others.chain(picked.iter().copied()).collect_vec())
    }

    pub fn cards(self) -> Vec<Card> {
        self.pool.iter().enumerate().filter(|(at, _)| self.kept >> at & 1 == 1).map(|(_, &card)| card).collect()
    }

    fn menus(self) -> impl Iterator<Item = &'a [Card]> {
        self.pool.chunks(limits::CHOICES)
    }
}

/// The builder, if the deck can still be chosen.
pub fn open(sheet: &Sheet, view: &View) -> Result<Post, Refusal> {
    Ok(post(sheet, view.pool_of(sheet)?, None, view))
}

/// `draft` is `None` for the deck as it is saved.
pub fn post(sheet: &Sheet, pool: &[Card], draft: Option<DeckChoice>, view: &View) -> Post {
    let post = Post::default().panel(panel(sheet, pool, draft, view));
    let post = match filler_choice(pool, &sheet.cards()) {
        Some(_) => post.line(say!("mortals-builder-fillers").small()),
        None => post,
    };

    let is_saved = draft.is_none();
    let draft = draft.unwrap_or_else(|| DeckChoice::of(pool, &kept(pool, sheet)));
    let ticked = draft.cards();
    let pages = if pool.len() > DECK_SIZE { draft.menus().collect() } else { Vec::new() };
    let menus = pages.into_iter().enumerate().map(|(menu, shown)| {
        let choices = shown.iter().map(|card| view.names.card_choice(*card, card).selected(ticked.contains(card)));
        let action = CharacterAct::Pick { of: sheet.id, menu, kept: draft.kept };
        view.menu(say!("mortals-menu-keep"), action, choices).pick(0, shown.len())
    });
    let fillers = if is_saved { filler_choice(pool, &sheet.cards()) } else { None };
    let fillers = fillers.map(|FillerChoice { offered, held }| {
        let choices = offered.iter().map(|card| view.names.card_choice(*card, card).selected(held.contains(card)));
        let hint = say!("mortals-menu-fillers", cards = held.len());
        view.menu(hint, CharacterAct::Fill(sheet.id), choices).pick(held.len(), held.len())
    });
    let done = view.button(say!("mortals-button-done"), PageAct::Sheet(sheet.id)).primary();
    menus
        .chain(fillers)
        .fold(post, Post::menu)
        .buttons([done, view.button(say!("mortals-button-auto"), CharacterAct::Auto(sheet.id))])
}

fn panel(sheet: &Sheet, pool: &[Card], draft: Option<DeckChoice>, view: &View) -> Panel {
    let cards = draft.map_or_else(|| sheet.cards(), DeckChoice::cards);
    let total = sum(&cards);
    let fault = draft.and_then(|_| choose(pool, &cards).err());
    let body = Spans::lines([
        view.names.cards(&cards),
        say!(
            "mortals-builder-totals",
            cards = cards.len(),
            size = DECK_SIZE,
            sum = total,
            cap = SUM_CAP,
            determination = determination(total)
        ),
        words::spread(&cards),
        (letters(&cards) == 0).then_some(sheet::NO_LETTERS).into(),
        fault.map(|fault| say!("mortals-builder-not-saved", reason = Spans::from(fault))).into(),
        say!("mortals-builder-determination").small(),
    ]);
    let title = say!("mortals-builder", name = view.names.text(sheet.name));
    Panel::new(title, body).colour(sheet::COLOUR).field(say!("mortals-builder-pool"), pool)
}

/// The cards of the pool to show as ticked for a saved deck, whose fillers are no part of the pool.
pub fn kept(pool: &[Card], sheet: &Sheet) -> Vec<Card> {
    let saved = sheet.cards();
    let mut kept = saved.iter().copied().filter(|card| pool.contains(card)).collect_vec();
    let swapped = repair(pool).repairs.into_iter().filter_map(|step| step.swapped_out());
    let swapped = swapped.filter(|card| !saved.contains(card));
    kept.extend(swapped.take(DECK_SIZE.saturating_sub(kept.len())));
    kept
}

/// The form that makes a character or an NPC.
pub fn form(title: impl Into<Spans>, route: Route) -> Form {
    let cards = Input::new("cards", say!("mortals-create-form-cards"), TextKind::Note).optional();
    let cards = cards.hint(say!("mortals-create-form-cards-hint"));
    Form::new(title, route, [Input::new("name", say!("mortals-form-name"), TextKind::Name), cards])
}
