//! Traits in pages, to read or to choose from, however many an Icon has.

use itertools::Itertools;

use super::{
    MoveAct, PageAct, Picked, SeatAct, View,
    renderer::{Renderer, colour, marked},
    words::{call_selector, price},
};
use crate::{
    games::beginning::rules::{CATEGORIES, Call, Fate, Refusal, SEATS, Terms, Trait},
    ids::Seat,
    posts::{Button, Choice, Menu, Panel, Post, Spans, limits, say, spans},
};

/// So many traits fit a phone's screen, one to a line.
const MAX_ON_SHEET: usize = 14;

/// The three sheets together if they fit a phone's screen, or else one Icon to a page.
pub fn icons(view: &View, page: usize) -> Post {
    let renderer = Renderer::of(view);
    let traits = |seat: Seat| {
        by_category(&view.table.players[seat].icon.traits).map(|each| renderer.line_with_id(each)).collect_vec()
    };
    let opening = Post::text(say!("beginning-about-ids").small());
    let run_on = |seat| renderer.sheet_of(seat, [Spans::join(traits(seat), " · ")].into_iter());
    let together = SEATS.into_iter().map(run_on).fold(opening.clone(), Post::panel);
    if together.fits(view.names.shown_in) {
        return together;
    }
    let leaves_of = |seat| {
        let traits = traits(seat);
        let leaves = 0..traits.len().div_ceil(MAX_ON_SHEET).max(1);
        leaves.map(move |leaf| {
            renderer.sheet_of(seat, traits.iter().skip(leaf * MAX_ON_SHEET).take(MAX_ON_SHEET).cloned())
        })
    };
    let mut leaves = SEATS.into_iter().flat_map(leaves_of).collect_vec();
    let pages = Pages::new(leaves.len(), 1, page);
    let turners = pages.buttons(|label, page| renderer.lasting(label, PageAct::Icons(page)));
    opening.panel(leaves.swap_remove(pages.current)).buttons(turners)
}

/// Shows a menu for each bid that leaves a choice of traits. `picked` holds the traits that were chosen on other pages.
pub fn payments(view: &View, terms: &Terms, page: usize, picked: &Picked) -> Post {
    let renderer = Renderer::of(view);
    let pages = Pages::new(terms.reserve.len(), limits::CHOICES, page);
    let mut post = Post::text(say!("beginning-pick-traits"));
    for raise in [false, true] {
        if let Ok((call @ (Call::Open | Call::Match | Call::Raise), _)) = terms.bid(raise, &[]) {
            let route = view.names.route(
                view.table.prompt,
                &SeatAct::Pay { size: raise.into(), page: pages.current, picked: picked.clone() },
            );
            let call = call_selector(call);
            let menu =
                Menu::new(say!("beginning-menu-pay", call = call), route, pages.choices(renderer, &terms.reserve));
            let price = price(&terms.bidding.conflict, terms.units(raise));
            post = post.line(say!("beginning-call-price", call = call, price = price)).menu(menu.pick(1, Picked::MAX));
        }
    }
    if let Some(risk) = renderer.risk_of_choice(terms) {
        post = post.line(risk);
    }
    let so_far = terms.reserve.iter().copied().filter(|each| picked.0.contains(&each.id)).collect_vec();
    if !so_far.is_empty() {
        post = post.line(say!("beginning-picked-so-far", traits = renderer.traits(&so_far)));
    }
    let turns = pages.buttons(|label, page| renderer.button(label, PageAct::Payments { page, picked: picked.clone() }));
    let again = (!picked.0.is_empty()).then(|| {
        renderer.button(
            say!("beginning-button-start-over"),
            PageAct::Payments { page: pages.current, picked: Picked::default() },
        )
    });
    post.buttons(turns.into_iter().chain(again).chain([renderer.hand_button()]))
}

pub fn forfeits(view: &View, terms: &Terms, page: usize) -> Result<Post, Refusal> {
    let renderer = Renderer::of(view);
    let forfeits = terms.forfeits()?;
    let pages = Pages::new(forfeits.len(), limits::CHOICES, page);
    let route = view.names.route(view.table.prompt, &MoveAct::Forfeit);
    let post = Post::text(say!("beginning-fold-costs"));
    let post = post.menu(Menu::new(say!("beginning-menu-forfeit"), route, pages.choices(renderer, forfeits)));
    Ok(post.buttons(
        pages
            .buttons(|label, page| renderer.button(label, SeatAct::Forfeits(page)))
            .into_iter()
            .chain([renderer.hand_button()]),
    ))
}

impl Renderer<'_> {
    /// A sheet as first written.
    pub(super) fn sheet(self, seat: Seat) -> Panel {
        let traits = by_category(&self.board.players[seat].icon.traits).take(MAX_ON_SHEET);
        self.sheet_of(seat, traits.map(|each| self.trait_label(each)))
    }

    fn line_with_id(self, each: &Trait) -> Spans {
        spans![self.trait_label(each), "\u{a0}", Spans::code(each.id)]
    }

    fn sheet_of(self, seat: Seat, traits: impl Iterator<Item = Spans>) -> Panel {
        let player = &self.board.players[seat];
        let state = match (player.fate, player.icon.name) {
            (Fate::Dissolved, _) => say!("beginning-sheet-dissolved"),
            (_, None) => say!("beginning-sheet-unwritten"),
            (Fate::Fated, _) => say!("beginning-sheet-fated", traits = player.icon.traits.len()),
            (Fate::Standing, _) => say!("beginning-sheet-standing", traits = player.icon.traits.len()),
        };
        let lines = traits.chain([spans![self.names.name(seat), " · ", state].small()]);
        Panel::new(marked(seat, self.icon_name(seat)), Spans::lines(lines)).colour(colour(seat))
    }
}

pub(super) fn by_category(traits: &[Trait]) -> impl Iterator<Item = &Trait> {
    CATEGORIES.into_iter().flat_map(move |suit| traits.iter().filter(move |each| each.id.suit == suit))
}

struct Pages {
    size: usize,
    count: usize,
    current: usize,
}

impl Pages {
    fn new(items: usize, size: usize, wanted: usize) -> Self {
        let count = items.div_ceil(size).max(1);
        Self { size, count, current: wanted.min(count - 1) }
    }

    fn of<'a>(&self, traits: &'a [Trait]) -> impl Iterator<Item = &'a Trait> {
        by_category(traits).skip(self.current * self.size).take(self.size)
    }

    fn choices(&self, renderer: Renderer, traits: &[Trait]) -> Vec<Choice> {
        self.of(traits).map(|each| Choice::new(renderer.trait_label(each), each.id)).collect()
    }

    fn buttons(&self, button: impl Fn(Spans, usize) -> Button) -> Vec<Button> {
        let neighbours = [self.current.checked_sub(1), Some(self.current + 1).filter(|&next| next < self.count)];
        neighbours
            .into_iter()
            .flatten()
            .map(|page| button(say!("beginning-button-page", page = page + 1, pages = self.count), page))
            .collect()
    }
}
