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

/// Draws the bids in the order given, each with what it burned.
pub fn reveal(bids: &[&Bid], winning: &[Card], names: &Names) -> Drawing {
    let drawn = |&bid: &&Bid| {
        let player = SeatColour::of(bid.seat).describe(names.name(bid.seat));
        let told = if has_won(bid, winning) {
            say!("gods-alt-winning-bid", player = player, cards = &bid.cards, burned = bid.burned)
        } else {
            say!("gods-alt-losing-bid", player = player, cards = &bid.cards, burned = bid.burned)
        };
        (told, Mat { tallies: vec![Tally(Symbol::Flame, Some(bid.burned))], ..mat(bid, winning) })
    };
    Drawing::told(say!("gods-alt-bids"), bids.iter().map(drawn))
}

/// Draws bids from fresh hands, whose burns count for nothing.
pub fn fresh_reveal(bids: &[&Bid], winning: &[Card], names: &Names) -> Drawing {
    let drawn = |&bid: &&Bid| {
        let player = SeatColour::of(bid.seat).describe(names.name(bid.seat));
        let told = say!("gods-alt-fresh-bid", won = has_won(bid, winning), player = player, cards = &bid.cards);
        (told, mat(bid, winning))
    };
    Drawing::told(say!("gods-alt-bids"), bids.iter().map(drawn))
}

fn has_won(bid: &Bid, winning: &[Card]) -> bool {
    bid.cards.iter().any(|card| winning.contains(card))
}

fn mat(bid: &Bid, winning: &[Card]) -> Mat {
    let has_won = has_won(bid, winning);
    let light = |card| match (has_won, winning.contains(&card)) {
        (false, _) => Light::Dim,
        (true, true) => Light::Lit,
        (true, false) => Light::Plain,
    };
    Mat {
        light: if has_won { Light::Lit } else { Light::Dim },
        crest: has_won.then_some(Symbol::Crown),
        ..Mat::new(SeatColour::of(bid.seat).rgb, bid.cards.iter().map(|&card| DrawnCard::new(card, light(card))))
    }
}

/// Draws a hand that lasts for one question, and so has no deck to count.
pub fn fresh_hand(seat: Seat, mine: &SeatView) -> Option<Panel> {
    let drawn = |held: &HandCard| match held.sealed_on {
        Some(_) => DrawnCard::new(held.card, Light::Lit).badge(Some(Symbol::Padlock)),
        None => DrawnCard::plain(held.card),
    };
    let cards: Vec<Card> = mine.hand.iter().map(|held| held.card).collect();
    own(seat, say!("gods-alt-fresh-hand", cards = &cards), mine.hand.iter().map(drawn).collect(), Vec::new())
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
