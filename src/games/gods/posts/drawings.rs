//! The pictures of a reveal and of one player's cards.

use super::words::number;
use crate::{
    cards::Card,
    games::gods::rules::{Bid, HandCard, QuestionId, SeatView},
    ids::Seat,
    posts::{
        Names, Panel, Spans,
        drawing::{Drawing, DrawnCard, Light, Mat, SeatColour, Symbol, Tally},
        say,
    },
};

/// Draws the bids in the order given. A bid has won if it holds a card of `winning`.
pub fn reveal(bids: &[&Bid], winning: &[Card], names: &Names) -> Drawing {
    let has_won = |bid: &Bid| bid.cards.iter().any(|card| winning.contains(card));
    let mat = |&bid: &&Bid| {
        let light = |card| {
            if !has_won(bid) {
                Light::Dim
            } else if winning.contains(&card) {
                Light::Lit
            } else {
                Light::Plain
            }
        };
        Mat {
            light: if has_won(bid) { Light::Lit } else { Light::Dim },
            crest: has_won(bid).then_some(Symbol::Crown),
            tallies: vec![Tally(Symbol::Flame, Some(bid.burned))],
            ..Mat::new(SeatColour::of(bid.seat).rgb, bid.cards.iter().map(|&card| DrawnCard::new(card, light(card))))
        }
    };
    let told = |&bid: &&Bid| {
        let player = SeatColour::of(bid.seat).describe(names.name(bid.seat));
        if has_won(bid) {
            say!("gods-alt-winning-bid", player = player, cards = &bid.cards, burned = bid.burned)
        } else {
            say!("gods-alt-losing-bid", player = player, cards = &bid.cards, burned = bid.burned)
        }
    };
    Drawing::told(say!("gods-alt-bids"), bids.iter().map(|bid| (told(bid), mat(bid))))
}

/// Draws a hand, whose sealed cards bear a padlock. With a `question`, the cards sealed on it are lit, and other sealed
/// cards are dim.
pub fn hand(seat: Seat, mine: &SeatView, deck: usize, question: Option<QuestionId>) -> Option<Panel> {
    let drawn = |held: &HandCard| {
        let light = match (held.sealed_on, question) {
            (None, _) => Light::Plain,
            (Some(sealed_on), Some(this)) if sealed_on != this => Light::Dim,
            (Some(_), _) => Light::Lit,
        };
        DrawnCard::new(held.card, light).badge(held.sealed_on.map(|_| Symbol::Padlock))
    };
    let told = |held: &HandCard| match held.sealed_on {
        Some(id) => say!("gods-alt-sealed-card", card = held.card, question = number(id)),
        None => held.card.into(),
    };
    let alt = say!("gods-alt-hand", cards = Spans::join(mine.hand.iter().map(told), " "), deck = deck);
    own(seat, alt, mine.hand.iter().map(drawn).collect(), vec![Tally(Symbol::Deck, Some(deck))])
}

pub fn pool(seat: Seat, pool: &[Card]) -> Option<Panel> {
    own(seat, say!("gods-alt-pool", cards = pool), pool.iter().copied().map(DrawnCard::plain).collect(), Vec::new())
}

/// Draws the reader's own cards. Returns `None` if there are none.
fn own(seat: Seat, alt: Spans, cards: Vec<DrawnCard>, tallies: Vec<Tally>) -> Option<Panel> {
    let colour = SeatColour::of(seat).rgb;
    let mat = Mat { light: Light::Lit, tallies, ..Mat::new(colour, cards) };
    (!mat.cards.is_empty()).then(|| Panel::default().colour(colour).drawing(Drawing::new(alt, [mat])))
}
