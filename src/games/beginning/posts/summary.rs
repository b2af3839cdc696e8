//! What the automas did, summed up: one move by a person may set off many of theirs.

use std::mem;

use itertools::Itertools;

use super::renderer::Renderer;
use crate::{
    games::beginning::rules::{Cue, Event, Flip, SEATS, ShownCard, Theme},
    ids::Seat,
    posts::{Spans, say, spans},
};

/// Up to this many automas' turns in a row get a line each. More turns than that are tallied.
const MAX_LISTED: usize = 2;

pub enum NewsItem<'e> {
    /// An event that is told in full.
    Event(&'e Event),
    /// A line that stands for several events.
    Summary(Spans),
}

/// The events from one flip up to the next.
type TurnEvents<'a, 'e> = &'a [&'e Event];

impl Renderer<'_> {
    /// The last turn is always told in full: someone must answer it, or it ends the game.
    pub fn passages<'e>(self, events: &[&'e Event]) -> Vec<NewsItem<'e>> {
        if let [Event::PlayedOut { .. }, ..] = events {
            return self.played_out(events);
        }
        let turns = events.chunk_by(|_, next| !matches!(next, Event::Flipped { .. })).collect_vec();
        let Some((last, earlier)) = turns.split_last() else { return Vec::new() };
        let mut passages = Vec::new();
        for run in earlier.chunk_by(|one, next| self.is_automas_own(one) && self.is_automas_own(next)) {
            match run {
                [turn] if !self.is_automas_own(turn) => passages.extend(self.in_full(turn)),
                _ => passages.extend(self.summed_up(run)),
            }
        }
        passages.extend(self.in_full(last));
        passages
    }

    /// The rest of a game in a line, and then how it ends.
    fn played_out<'e>(self, events: &[&'e Event]) -> Vec<NewsItem<'e>> {
        let is_ending = |event: &&Event| {
            matches!(
                event,
                Event::Dissolved { .. }
                    | Event::Cued { cue: Cue { theme: Theme::Dissolution | Theme::Victory, .. }, .. }
            )
        };
        let ending = events.iter().copied().filter(is_ending).map(NewsItem::Event);
        [NewsItem::Summary(self.tally(events))].into_iter().chain(ending).collect()
    }

    pub fn is_automas_own(self, turn: TurnEvents) -> bool {
        match turn.first() {
            Some(Event::Flipped { result: Flip::Advance(shown), .. }) => self.board.is_automa(shown.seat),
            Some(Event::Flipped { result: Flip::Conflict(conflict), .. }) => {
                conflict.seats.iter().all(|&seat| self.board.is_automa(seat))
            }
            _ => false,
        }
    }

    fn in_full<'e>(self, turn: TurnEvents<'_, 'e>) -> Vec<NewsItem<'e>> {
        let is_automas = |seat: &Seat| self.board.is_automa(*seat);
        let is_bid = |event: &Event| matches!(event, Event::Bid { seat, .. } if is_automas(seat));
        let bids = turn.iter().copied().filter(|event| is_bid(event)).collect_vec();
        // A bid that someone must still answer is worth its details.
        let is_decided = turn.iter().any(|event| matches!(event, Event::Showdown { .. } | Event::WonByFolds { .. }));
        let sums_bids = is_decided && bids.len() > 1;
        let mut bidding = sums_bids.then(|| self.bids_summed_up(&bids));
        let (mut spenders, mut has_cue) = (Vec::new(), false);
        let passage = |&event: &&'e Event| match event {
            _ if sums_bids && is_bid(event) => bidding.take().map(NewsItem::Summary),
            Event::Cued { cue: Cue { theme: Theme::Bid(_), .. }, .. }
                if sums_bids && mem::replace(&mut has_cue, true) =>
            {
                None
            }
            Event::Exchanged { seat, .. } if is_automas(seat) => None,
            Event::TokenSpent { seat, .. } if spenders.contains(seat) => None,
            Event::TokenSpent { seat, .. } if is_automas(seat) => {
                spenders.push(*seat);
                Some(NewsItem::Summary(self.spending_summed_up(*seat, turn)))
            }
            _ => Some(NewsItem::Event(event)),
        };
        turn.iter().filter_map(passage).collect()
    }

    fn bids_summed_up(self, bids: &[&Event]) -> Spans {
        let stakes = bids.iter().filter_map(|event| match event {
            Event::Bid { seat, traits, .. } => Some((*seat, traits.len())),
            _ => None,
        });
        let totals = stakes.clone().into_grouping_map().sum();
        let bid = |seat: Seat| match totals.get(&seat) {
            None | Some(0) => say!("beginning-summary-no-bid", icon = self.icon(seat)),
            Some(&traits) => say!("beginning-summary-bid", icon = self.icon(seat), traits = traits),
        };
        Spans::join(stakes.map(|(seat, _)| seat).unique().map(bid), " ")
    }

    fn spending_summed_up(self, spender: Seat, turn: TurnEvents) -> Spans {
        let givers = turn.iter().filter_map(|event| match **event {
            Event::TokenSpent { seat, giver } if seat == spender => Some(giver),
            _ => None,
        });
        self.spending(spender, &givers.collect_vec())
    }

    fn summed_up<'e>(self, turns: &[TurnEvents<'_, 'e>]) -> Vec<NewsItem<'e>> {
        let lines = match turns.len() {
            ..=MAX_LISTED => turns.iter().map(|turn| self.advance(turn).unwrap_or_else(|| self.tally(turn))).collect(),
            _ => vec![self.tally(&turns.concat())],
        };
        let is_lasting = |event: &&Event| matches!(event, Event::TwilightFell | Event::Dissolved { .. });
        let lasting = turns.concat().into_iter().filter(is_lasting).map(NewsItem::Event);
        lines.into_iter().map(NewsItem::Summary).chain(lasting).collect()
    }

    /// `None` for a conflict.
    fn advance(self, turn: TurnEvents) -> Option<Spans> {
        let Event::Flipped { turn: number, result: Flip::Advance(ShownCard { seat, card }), .. } = **turn.first()?
        else {
            return None;
        };
        let gained = turn.iter().find_map(|event| match event {
            Event::TraitGained { gained, .. } => Some(self.one_trait(gained)),
            _ => None,
        });
        let choice = match gained {
            Some(gained) => say!("beginning-summary-gained", icon = self.icon(seat), gained = gained),
            None => say!("beginning-summary-banked", icon = self.icon(seat), card = card),
        };
        Some(spans![say!("beginning-turn", turn = number).bold(), " · ", choice])
    }

    fn tally(self, events: &[&Event]) -> Spans {
        let mut numbers = events.iter().filter_map(|event| match event {
            Event::Flipped { turn, .. } | Event::PlayedOut { turn } => Some(*turn),
            _ => None,
        });
        let when = match (numbers.next(), numbers.next_back()) {
            (Some(first), Some(last)) if first < last => say!("beginning-summary-turns", first = first, last = last),
            (first, _) => say!("beginning-turn", turn = first.unwrap_or(0)),
        };
        let fortunes = Spans::join(SEATS.map(|seat| Fortune::of(seat, events).words(&self.icon(seat))), " ");
        spans![when.bold(), " · ", if fortunes.is_empty() { say!("beginning-nobody-wins") } else { fortunes }]
    }
}

/// How one Icon fared.
#[derive(Default)]
struct Fortune {
    won: usize,
    banked: usize,
    gained: usize,
    lost: usize,
}

impl Fortune {
    fn of(owner: Seat, events: &[&Event]) -> Self {
        let mut fortune = Self::default();
        for event in events {
            match event {
                Event::Showdown { winner: Some(seat), .. } | Event::WonByFolds { winner: seat } if *seat == owner => {
                    fortune.won += 1;
                }
                Event::Banked { seat, cards } if *seat == owner => fortune.banked += cards.len(),
                Event::TraitGained { seat, .. } if *seat == owner => fortune.gained += 1,
                Event::TraitsLost { seat, traits } if *seat == owner => fortune.lost += traits.len(),
                _ => {}
            }
        }
        fortune
    }

    /// A sentence for each kind of thing that befell the Icon.
    fn words(self, icon: &Spans) -> Spans {
        let Self { won, banked, gained, lost } = self;
        let sentences = [
            (won > 0).then(|| say!("beginning-summary-wins", icon = icon, conflicts = won)),
            (banked > 0).then(|| say!("beginning-summary-banks", icon = icon, cards = banked)),
            (gained > 0).then(|| say!("beginning-summary-gains", icon = icon, traits = gained)),
            (lost > 0).then(|| say!("beginning-summary-loses", icon = icon, traits = lost)),
        ];
        Spans::join(sentences, " ")
    }
}
