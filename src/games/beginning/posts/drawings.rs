//! The pictures of a flip, a showdown and one player's hand.

use itertools::Itertools;

use super::{
    renderer::{Renderer, colour},
    words::hand_name,
};
use crate::{
    cards::{Card, Suit, best_five},
    games::beginning::rules::{Fate, Flip, HAND, Hand, Phase, Secrets, ShownCard, Trait},
    ids::Seat,
    posts::{
        Spans,
        drawing::{Drawing, DrawnCard, Light, Mat, SeatColour, Symbol, Tally},
        say,
    },
};

impl Renderer<'_> {
    pub fn draw_flip(self, cards: &[ShownCard], result: &Flip) -> Drawing {
        let mat = |&ShownCard { seat, card }: &ShownCard| {
            let (crest, outcome) = match result {
                Flip::Advance(highest) if highest.seat == seat => (Some(Symbol::Arrow), "advance"),
                Flip::Conflict(conflict) if conflict.seats.contains(&seat) => (Some(Symbol::Swords), "conflict"),
                _ => (None, "none"),
            };
            let light = if crest.is_some() { Light::Lit } else { Light::Dim };
            let player = &self.board.players[seat];
            let mat = Mat {
                light,
                crest,
                aside: player.bank.iter().map(|&card| DrawnCard::plain(card).badge(Some(Symbol::Bank))).collect(),
                chips: suits(&player.icon.traits),
                tallies: self.tallies(seat),
                ..Mat::new(colour(seat), [DrawnCard::new(card, light)])
            };
            (say!("beginning-alt-flipped", icon = self.owner(seat), card = card, outcome = outcome), mat)
        };
        Drawing::told(say!("beginning-alt-flip"), cards.iter().map(mat))
    }

    pub fn draw_showdown(self, hands: &[Hand], winner: Option<Seat>) -> Drawing {
        let mat = |hand: &Hand| {
            let (light, outcome) = match winner {
                Some(winner) if winner == hand.seat => (Light::Lit, "win"),
                Some(_) => (Light::Dim, "loss"),
                None => (Light::Plain, "tie"),
            };
            let drawn = |&card: &Card| DrawnCard::new(card, light).badge(origin(card, &hand.banked, &hand.bought));
            let mat = Mat {
                light,
                crest: (winner == Some(hand.seat)).then_some(Symbol::Crown),
                // Three hands need all the room for their cards.
                chips: if hands.len() > 2 { Vec::new() } else { hand.reserve.clone() },
                stake: hand.stake.clone(),
                ..Mat::new(colour(hand.seat), grouped(&hand.cards).iter().map(drawn))
            };
            let alt = say!(
                "beginning-alt-shown",
                icon = self.owner(hand.seat),
                outcome = outcome,
                cards = &hand.cards,
                hand = hand_name(&hand.cards),
                traits = hand.stake.len()
            );
            (alt, mat)
        };
        Drawing::told(
            say!("beginning-alt-showdown"),
            hands.iter().sorted_by_key(|hand| Some(hand.seat) != winner).map(mat),
        )
    }

    /// The best five cards are large. The other cards, and any that a token bought in vain, lie under them.
    pub fn draw_hand(self, seat: Seat, secrets: &Secrets) -> Option<Drawing> {
        let bidder = match &self.board.phase {
            Phase::Bidding(bidding) => bidding.live().find(|bidder| bidder.seat == seat),
            _ => None,
        };
        let traits = &self.board.players[seat].icon.traits;
        let mat = Mat {
            chips: bidder.map_or_else(|| suits(traits), |bidder| suits(&self.board.reserve(bidder))),
            stake: bidder.map(|bidder| suits(&bidder.stake)).unwrap_or_default(),
            tallies: self.tallies(seat),
            ..cards_on_mat(seat, secrets)
        };
        hand_on(mat, secrets)
    }

    fn owner(self, seat: Seat) -> Spans {
        SeatColour::of(seat).describe(self.icon_name(seat))
    }

    fn tallies(self, seat: Seat) -> Vec<Tally> {
        let player = &self.board.players[seat];
        let tokens = (!player.tokens.is_empty()).then_some(Tally(Symbol::Coin, Some(player.tokens.len())));
        let fate = (player.fate == Fate::Fated).then_some(Tally(Symbol::Hourglass, None));
        tokens.into_iter().chain(fate).collect()
    }
}

fn suits(traits: &[Trait]) -> Vec<Suit> {
    traits.iter().map(|each| each.id.suit).collect()
}

fn origin(card: Card, banked: &[Card], bought: &[Card]) -> Option<Symbol> {
    bought.contains(&card).then_some(Symbol::Coin).or(banked.contains(&card).then_some(Symbol::Bank))
}

/// Pairs and threes first, as a poker player lays them out.
pub fn grouped(cards: &[Card]) -> Vec<Card> {
    let alike = |card: &Card| cards.iter().filter(|other| other.rank == card.rank).count();
    cards.iter().copied().sorted_by_key(|card| (alike(card), *card)).rev().collect()
}

/// A hand without its traits and tokens.
pub fn draw_cards(seat: Seat, secrets: &Secrets) -> Option<Drawing> {
    hand_on(cards_on_mat(seat, secrets), secrets)
}

fn hand_on(mat: Mat, Secrets { hand, .. }: &Secrets) -> Option<Drawing> {
    (!hand.is_empty()).then(|| Drawing::new(say!("beginning-alt-hand", cards = hand), [mat]))
}

fn cards_on_mat(seat: Seat, Secrets { hand, banked, bought, .. }: &Secrets) -> Mat {
    let best = best_five(hand).map_or_else(|| hand.clone(), Vec::from);
    let others = hand.iter().chain(bought).filter(|card| !best.contains(card)).unique();
    let light = if hand.len() > HAND { Light::Lit } else { Light::Plain };
    let drawn = |&card: &Card, light| DrawnCard::new(card, light).badge(origin(card, banked, bought));
    Mat {
        light: Light::Lit,
        aside: others.map(|card| drawn(card, Light::Dim)).collect(),
        ..Mat::new(colour(seat), grouped(&best).iter().map(|card| drawn(card, light)))
    }
}
