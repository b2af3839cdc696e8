//! Traits in pages, to read or to choose from, however many an Icon has.

use itertools::Itertools;

use super::{
    Act, Picked, Scene,
    prompt::verb,
    voice::{Voice, colour, count, mark},
};
use crate::{
    present::{Button, Choice, Menu, Panel, Post, escape, limits},
    rules::{
        Seat,
        beginning::{CATEGORIES, Call, Fate, Refusal, SEATS, Terms, Trait},
    },
};

const MOST_ON_SHEET: usize = 20;
/// The characters for one sheet's traits: three sheets, with their names, make one message.
const SHEET_ROOM: usize = limits::EMBED_TOTAL / SEATS.len() - 400;

/// The three sheets.
pub fn icons(scene: &Scene, page: usize) -> Post {
    let voice = Voice::of(scene);
    let longest = scene.table.players.values().map(|player| player.icon.traits.len()).max().unwrap_or(0);
    let traits = scene.table.players.values().flat_map(|player| &player.icon.traits);
    let widest = traits.map(|each| voice.sheet_line(each).chars().count()).max().unwrap_or(0);
    let pages = Pages::new(longest, (SHEET_ROOM / (widest + 1)).clamp(1, MOST_ON_SHEET), page);
    let post = SEATS.into_iter().map(|seat| voice.sheet_page(seat, &pages)).fold(Post::default(), Post::panel);
    post.buttons(pages.buttons(|label, page| voice.lasting(label, Act::Icons(page))))
}

/// A menu for each bid that leaves a choice of traits. `picked` are those chosen on other pages.
pub fn payments(scene: &Scene, terms: &Terms, page: usize, picked: &Picked) -> Post {
    let voice = Voice::of(scene);
    let pages = Pages::new(terms.reserve.len(), limits::CHOICES, page);
    let mut post = Post::text(format!("Pick the traits to bid. A unit is {}.", terms.bidding.conflict.unit()));
    if !picked.0.is_empty() {
        post = post.line(format!("So far: `{}`. That is not the price yet.", picked.0.iter().join(" ")));
    }
    for raise in [false, true] {
        if let Ok((call @ (Call::Open | Call::Match | Call::Raise), _)) = terms.bid(raise, &[]) {
            let units = terms.bidding.owed(terms.bidder) + usize::from(raise);
            let route = scene.cast.route(scene.table.prompt, &Act::Pay(raise, pages.current, picked.clone()));
            let placeholder = format!("{}: pay {}", verb(call), count(units, "unit"));
            post =
                post.menu(Menu::new(&placeholder, route, pages.choices(voice, &terms.reserve)).pick(1, Picked::MOST));
        }
    }
    let turns = pages.buttons(|label, page| voice.button(label, Act::Payments(page, picked.clone())));
    let again =
        (!picked.0.is_empty()).then(|| voice.button("Start over", Act::Payments(pages.current, Picked::default())));
    post.buttons(turns.into_iter().chain(again).chain([voice.hand_button()]))
}

pub fn forfeits(scene: &Scene, terms: &Terms, page: usize) -> Result<Post, Refusal> {
    let (voice, forfeits) = (Voice::of(scene), terms.forfeits()?);
    let pages = Pages::new(forfeits.len(), limits::CHOICES, page);
    let route = scene.cast.route(scene.table.prompt, &Act::Forfeit);
    let post = Post::text("A fold costs one trait, and your cards stay hidden.");
    let post = post.menu(Menu::new("Fold and give up…", route, pages.choices(voice, forfeits)));
    Ok(post.buttons(
        pages.buttons(|label, page| voice.button(label, Act::Forfeits(page))).into_iter().chain([voice.hand_button()]),
    ))
}

impl Voice<'_> {
    /// A sheet as first written.
    pub(super) fn sheet(self, seat: Seat) -> Panel {
        self.sheet_page(seat, &Pages::new(0, MOST_ON_SHEET, 0))
    }

    fn sheet_page(self, seat: Seat, pages: &Pages) -> Panel {
        let player = &self.board.players[seat];
        let traits = pages.of(&player.icon.traits);
        let state = match (player.fate, player.icon.name) {
            (Fate::Dissolved, _) => "dissolved".into(),
            (_, None) => "no sheet yet".into(),
            (Fate::Fated, _) => format!("{}, fated", count(player.icon.traits.len(), "trait")),
            (Fate::Standing, _) => count(player.icon.traits.len(), "trait"),
        };
        let lines = traits.map(|each| self.sheet_line(each)).chain([format!("-# {} · {state}", self.cast.name(seat))]);
        let title = format!("{} {}", mark(seat), escape(&self.raw_icon(seat)));
        Panel::new(title, lines.format("\n").to_string()).colour(colour(seat))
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

    fn choices(&self, voice: Voice, traits: &[Trait]) -> Vec<Choice> {
        self.of(traits).map(|each| Choice::new(&voice.trait_label(each), each.id)).collect()
    }

    fn buttons(&self, button: impl Fn(&str, usize) -> Button) -> Vec<Button> {
        let neighbours = [self.current.checked_sub(1), Some(self.current + 1).filter(|&next| next < self.count)];
        neighbours
            .into_iter()
            .flatten()
            .map(|page| button(&format!("Page {} of {}", page + 1, self.count), page))
            .collect()
    }
}
