//! A tracker in words: how it stands, and each change.

use itertools::Itertools;

use super::{Layout, Shown, View};
use crate::{
    games::mortals::rules::{Clock, Foe, Named, Sheet, Tracked, Who},
    posts::{Spans, board::first_players, say, spans},
};

/// How many names a list has before it counts the rest, and how much of each.
const LISTED: usize = 6;
const NAME: usize = 30;
/// A longer clock is only a number.
const MOST_DOTS: u8 = 12;

impl<'a> Shown<'a> {
    pub(super) fn foes(self) -> impl Iterator<Item = (&'a Foe, Named)> {
        self.tracker.foes.iter().filter_map(move |foe| Some((foe, self.view.identify(&Who::Id(foe.id)).ok()?)))
    }

    pub(super) fn cast(self) -> impl Iterator<Item = &'a Sheet> {
        self.tracker.cast.iter().filter_map(move |&id| self.view.sheet(id))
    }

    /// It is empty while there is nothing to show.
    pub(super) fn body(self, layout: Layout) -> Spans {
        let between = if layout == Layout::Brief { " · " } else { "\n" };
        let foes = Spans::join(self.foes().map(|(foe, who)| self.foe(foe, who)), between);
        let clocks = self.tracker.clocks.iter().map(|clock| self.clock(clock));
        Spans::lines([self.round(), foes].into_iter().chain(clocks))
    }

    fn round(self) -> Spans {
        let Some(round) = self.tracker.round else { return Spans::NONE };
        let (acted, others): (Vec<&Sheet>, Vec<&Sheet>) =
            self.cast().filter(|sheet| !sheet.out).partition(|sheet| self.tracker.acted.contains(&sheet.id));
        let names = |sheets: &[&Sheet]| {
            first_players(sheets.iter().map(|sheet| self.view.names.quote(sheet.name).start(NAME)), LISTED)
        };
        Spans::lines([
            Some(say!("mortals-round", round = round.number).bold()),
            (!acted.is_empty()).then(|| say!("mortals-round-acted", names = names(&acted))),
            (!others.is_empty()).then(|| say!("mortals-round-to-act", names = names(&others))),
            (round.is_called && !others.is_empty()).then(|| say!("mortals-round-goes-on").small()),
        ])
    }

    pub(super) fn foe(self, foe: &Foe, who: Named) -> Spans {
        let name = self.view.names.quote(who.name).start(NAME);
        let lock = foe.is_hidden.then_some(" 🔒");
        if foe.has_fallen {
            return spans!["💀\u{a0}", name.struck(), lock];
        }
        let wounds = (foe.wounds > 0).then(|| spans![" 🩸", Spans::figure(foe.wounds)]);
        spans!["⚔️\u{a0}", name, wounds, self.tracker.acted.contains(&foe.id).then_some(" ✅"), lock]
    }

    pub(super) fn clock(self, clock: &Clock) -> Spans {
        let dot = |step| if step < clock.count { '●' } else { '○' };
        let dots = (clock.size <= MOST_DOTS).then(|| Spans::figure((0..clock.size).map(dot).join("")));
        let count = say!("mortals-clock-count", count = clock.count, size = clock.size);
        let name = spans!["⏱️\u{a0}", self.view.names.quote(clock.name).start(NAME)];
        Spans::join([name, dots.into(), count, clock.is_hidden.then_some("🔒").into()], " ")
    }
}

/// How a foe is, in words.
pub fn state(foe: &Foe) -> Spans {
    let state =
        if foe.has_fallen { say!("mortals-foe-fallen") } else { say!("mortals-foe-wounds", wounds = foe.wounds) };
    with_hiding(state, foe.is_hidden)
}

pub fn count(clock: &Clock) -> Spans {
    with_hiding(say!("mortals-clock-count", count = clock.count, size = clock.size), clock.is_hidden)
}

fn with_hiding(state: Spans, is_hidden: bool) -> Spans {
    Spans::join([state, is_hidden.then(|| say!("mortals-tracker-hidden")).into()], " · ")
}

/// `None` for a change that is no part of the story.
pub fn news(change: &Tracked, view: &View) -> Option<Spans> {
    let name = |who: &Named| view.bold(*who);
    Some(match change {
        Tracked::Entered(foes) => {
            let others = foes.len().saturating_sub(LISTED);
            let others = (others > 0).then(|| say!("mortals-other-foes", foes = others));
            let names = Spans::list(foes.iter().take(LISTED).map(name).chain(others));
            say!("mortals-news-foes", foes = foes.len(), names = names)
        }
        Tracked::Wounded(who) => say!("mortals-news-foe-wounded", name = name(who)),
        Tracked::Healed(who) => say!("mortals-news-foe-healed", name = name(who)),
        Tracked::Fell(who) => say!("mortals-news-foe-fell", name = name(who)),
        Tracked::Rose(who) => say!("mortals-news-foe-rose", name = name(who)),
        Tracked::Left(who) => say!("mortals-news-foe-left", name = name(who)),
        &Tracked::Counted { name, count, size } => {
            say!("mortals-news-clock", clock = view.names.text(name), count = count, size = size, full = count == size)
        }
        Tracked::ClockRemoved(name) => say!("mortals-news-clock-removed", clock = view.names.text(*name)),
        Tracked::RoundBegan(round) => say!("mortals-news-round", round = *round),
        Tracked::OthersCalled(_) | Tracked::Adjusted => return None,
    })
}
