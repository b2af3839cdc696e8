//! One event as a line, in a post or a recap.

use itertools::Itertools;

use super::{
    cues,
    drawings::grouped,
    renderer::{Renderer, marked},
    words::{at_issue, call_selector, conflict_name, hand_name, topic_selector},
};
use crate::{
    cards::{Card, strength},
    games::beginning::rules::{Call, Conflict, ConflictKind, Event, Flip, Hand, NARRATOR, PageEntry, ShownCard},
    ids::Seat,
    posts::{Spans, say, spans},
};

/// How much of a story a recap quotes.
const QUOTED: usize = 160;

impl Renderer<'_> {
    /// `None` for an event that the channel need not hear of, or that has a panel of its own.
    pub fn line(self, event: &Event) -> Option<Spans> {
        Some(match *event {
            Event::AutomaSeated { seat } => say!("beginning-automa-seated", icon = self.icon(seat)),
            Event::NarratorJoined => say!("beginning-narrator-joined", player = self.player(NARRATOR)),
            Event::NarratorLeft => say!("beginning-narrator-left"),
            Event::ScenesHandedOver { seat, handed: true } => {
                say!("beginning-scenes-handed-over", player = self.player(seat))
            }
            Event::ScenesHandedOver { seat, handed: false } => {
                say!("beginning-scenes-taken-back", player = self.player(seat))
            }
            Event::TwilightCalled { seat } => say!("beginning-twilight-called", player = self.player(seat)),
            Event::TwilightFell => say!("beginning-twilight-fell"),
            Event::BankShuffledIn { seat } => say!("beginning-bank-shuffled-in", icon = self.icon(seat)),
            Event::Flipped { ref cards, ref result, .. } => flip(cards, result).line(self.verdict(result)),
            Event::Banked { seat, ref cards } => say!("beginning-banks", icon = self.icon(seat), cards = cards),
            Event::TraitGained { seat, ref gained } => {
                say!("beginning-gains", icon = self.icon(seat), gained = self.one_trait(gained))
            }
            Event::TokenSpent { seat, giver } => self.spending(seat, &[giver]),
            Event::Bid { seat, call: Call::AllIn, ref traits } if traits.is_empty() => {
                say!("beginning-all-in-with-nothing", icon = self.icon(seat))
            }
            Event::Bid { seat, call, ref traits } => {
                say!("beginning-bids", icon = self.icon(seat), call = call_selector(call), traits = self.traits(traits))
            }
            Event::Folded { seat } => say!("beginning-folds", icon = self.icon(seat)),
            Event::TraitsLost { seat, ref traits } => {
                say!("beginning-loses", icon = self.icon(seat), traits = self.traits(traits))
            }
            Event::WonByFolds { winner } => say!("beginning-wins-by-folds", icon = self.icon(winner)),
            Event::Showdown { ref hands, winner, by_tokens } => Spans::lines(self.showdown(hands, winner, by_tokens)),
            Event::Fated { seat } => say!("beginning-fated", icon = self.icon(seat)),
            Event::Reprieved { seat } => say!("beginning-reprieved", icon = self.icon(seat)),
            Event::Dissolved { seat, .. } => say!("beginning-dissolves", icon = self.icon(seat)),
            Event::Told { seat, story, cue: true, .. } => marked(seat, self.names.text(story)).quotation(),
            // The teller's dot would seem to belong to whichever Icon is named first.
            Event::Cued { cue, .. } => cues::cue(cue, |text| self.names.text(text)).quotation(),
            Event::TokenGiven { from, to } => {
                say!("beginning-token-given", giver = self.player(from), receiver = self.player(to))
            }
            Event::Exchanged { seat, banked, discarded: None } => {
                say!("beginning-exchange-banked", icon = self.icon(seat), card = banked)
            }
            Event::Exchanged { seat, banked, discarded: Some(old) } => {
                say!("beginning-exchange-swapped", icon = self.icon(seat), card = banked, old = old)
            }
            _ => return None,
        })
    }

    pub fn recount(self, event: &Event) -> Option<Spans> {
        Some(match *event {
            Event::Joined { seat } => say!("beginning-recap-joined", player = self.player(seat)),
            Event::SheetWritten { seat, name, .. } => {
                say!("beginning-recap-sheet", player = self.player(seat), icon = self.names.text(name))
            }
            Event::Inspired { seat, page, ref entry } => say!(
                "beginning-recap-entry",
                player = self.player(seat),
                entry = self.entry(entry),
                own = page == seat,
                owner = self.names.name(page),
            ),
            Event::Flipped { turn, ref cards, ref result } => {
                spans![flip_title(turn, result).bold(), " ", flip(cards, result)]
            }
            Event::Told { seat, about, story, cue: false, .. } => {
                let story = self.names.quote(story).excerpt(QUOTED);
                say!("beginning-recap-story", player = self.player(seat), about = topic_selector(about), story = story)
            }
            Event::Showdown { ref hands, winner, by_tokens } => {
                Spans::join(self.showdown(hands, winner, by_tokens), " ")
            }
            Event::Finished { winner } => say!("beginning-recap-finished", icon = self.icon(winner)),
            _ => self.line(event)?,
        })
    }

    pub fn entry(self, entry: &PageEntry) -> Spans {
        match (entry.text.map(|text| self.names.prose(text).bold()), entry.picture) {
            (Some(words), Some(_)) => say!("beginning-entry-with-picture", words = words),
            (None, Some(_)) => say!("beginning-entry-picture"),
            (words, None) => words.into(),
        }
    }

    /// Says that the seat spends tokens, one for each of `givers`.
    pub fn spending(self, seat: Seat, givers: &[Seat]) -> Spans {
        let spent = say!("beginning-spends", icon = self.icon(seat), tokens = givers.len());
        let owed = givers.iter().unique().filter(|&&giver| self.board.players[giver].offers > 0);
        let owed = Spans::list(owed.map(|&giver| self.names.name(giver)));
        if owed.is_empty() { spent } else { spans![spent, " ", say!("beginning-pays-back", players = owed)] }
    }

    fn verdict(self, result: &Flip) -> Spans {
        match result {
            Flip::Advance(shown) => say!("beginning-highest-card", icon = self.icon(shown.seat)),
            Flip::Conflict(conflict) => {
                let icons = Spans::list(conflict.seats.iter().map(|&seat| self.icon(seat)));
                spans![say!("beginning-clash", icons = icons), " ", at_issue(conflict)]
            }
        }
    }

    fn showdown(self, hands: &[Hand], winner: Option<Seat>, by_tokens: bool) -> Vec<Spans> {
        let shown = hands.iter().sorted_by_key(|hand| Some(hand.seat) != winner).flat_map(|hand| {
            let icon = self.icon(hand.seat);
            let owner = if Some(hand.seat) == winner { say!("beginning-wins", icon = icon) } else { icon };
            [spans![owner, " · ", hand_name(&hand.cards)], spans![&hand.cards]]
        });
        let tie = match winner {
            None => Some(say!("beginning-all-tie")),
            Some(_) => by_tokens.then(|| say!("beginning-tokens-break-tie")),
        };
        shown.chain(tie).chain(deciding_card(hands)).collect()
    }
}

pub fn flip_title(turn: u32, result: &Flip) -> Spans {
    let stage = match result {
        Flip::Advance(_) => say!("beginning-stage-advance"),
        Flip::Conflict(conflict) => conflict_name(conflict),
    };
    spans![say!("beginning-turn", turn = turn), " · ", stage]
}

fn flip(cards: &[ShownCard], result: &Flip) -> Spans {
    let reason = match (result, Flip::of(cards, false)) {
        (Flip::Advance(_), _) => say!("beginning-no-match"),
        (_, Some(Flip::Advance(_)) | None) => say!("beginning-no-match-in-twilight"),
        (Flip::Conflict(conflict), _) => what_matches(cards, conflict).into(),
    };
    spans![Spans::join(cards.iter().map(|shown| marked(shown.seat, shown.card)), "  "), " · ", reason]
}

fn what_matches(cards: &[ShownCard], conflict: &Conflict) -> Option<Spans> {
    let card = cards.iter().find(|shown| conflict.seats.contains(&shown.seat))?.card;
    Some(match conflict.kind {
        ConflictKind::Suit => say!("beginning-suits-match", cards = conflict.seats.len(), suit = card.suit),
        ConflictKind::Rank => say!("beginning-ranks-match", cards = conflict.seats.len(), rank = card.rank),
    })
}

/// Names the cards that part the two best hands, if these have the same name.
fn deciding_card(hands: &[Hand]) -> Option<Spans> {
    let [best, next] =
        hands.iter().map(|hand| &hand.cards).sorted_by_key(|cards| strength(cards)).rev().next_array()?;
    let name = |cards: &[Card]| strength(cards).map(|strength| (strength.category(), strength.ranks()));
    let (card, beaten) = grouped(best).into_iter().zip(grouped(next)).find(|(one, other)| one.rank != other.rank)?;
    (name(best) == name(next)).then(|| say!("beginning-deciding-card", card = card, beaten = beaten))
}
