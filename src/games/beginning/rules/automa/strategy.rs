//! What the automa chooses. It is handed the same two views as a person in its seat, and nothing else.

use std::cmp::Reverse;

use itertools::Itertools;
use rand::{Rng, RngExt, seq::IndexedRandom};

use super::Wordsmith;
use crate::{
    cards::{Card, Category, Rank, best_five, strength},
    games::beginning::rules::{
        Bidder, BidderStatus, Board, CATEGORIES, Exchange, Fate, MAX_KEPT, Move, Player, Secrets, Task, Terms,
        hands::HAND,
    },
    ids::Seat,
};

/// How often it raises the opening bid on a poor hand.
const BLUFFS: f64 = 0.1;
/// What a trait that a rival loses is worth, counted in its own.
const AGGRESSION: f64 = 3.0;
/// What the chance that its rivals fold adds to a raise, counted in traits.
const CHANCE_OF_FOLDS: f64 = 0.5;
/// How much of a whole further rival each card beyond a rival's five amounts to.
const EXTRA_CARD: f64 = 0.5;

/// `None` if the seat has nothing to do. A move comes without its story, which follows from what the move does.
pub fn choose(seat: Seat, board: &Board, secrets: &Secrets, words: Wordsmith, rng: &mut impl Rng) -> Option<Move> {
    let player = &board.players[seat];
    if board.check_offer(seat).is_ok() {
        return Some(Move::Exchange(exchange(&player.bank, secrets)));
    }
    let task = if board.is_unlocked(seat) { Task::Lock } else { board.task(seat)? };
    Some(match task {
        Task::Entry { page } => Move::Inspire { text: Some(words.entry(page, rng)), picture: None },
        Task::Sheet => Move::WriteSheet(words.sheet(seat, rng)),
        Task::Confirm => Move::Confirm,
        Task::Advance(card) if worth(card, &player.bank).0 > 0 && player.icon.traits.len() > 2 => Move::Bank,
        Task::Advance(_) | Task::Rebirth => expand(player, words, rng)?,
        Task::Scene => {
            let conflict = board.conflict()?;
            // Whoever opens cannot raise at once, so the automa lets another seat open.
            let first = *conflict.seats.iter().filter(|&&other| other != seat).collect_vec().choose(rng)?;
            Move::SetScene { first: *first, story: None }
        }
        Task::Lock if secrets.can_draw && wants_a_card(player, &secrets.hand) => Move::Draw,
        Task::Lock => Move::Lock { cards: Vec::new() },
        Task::Bid => bid(board, &board.terms(seat).ok()?, &secrets.hand, rng),
        Task::Keep => Move::Keep { cards: worth_keeping(&secrets.hand) },
        Task::Tell(_) => Move::Narrate { story: None },
    })
}

/// The cards to bank after a win by folds: sets first, then the highest.
pub fn worth_keeping(hand: &[Card]) -> Vec<Card> {
    hand.iter().copied().sorted_by_key(|&card| Reverse(worth(card, hand))).take(MAX_KEPT).collect()
}

/// How many others share its rank, then the rank.
fn worth(card: Card, among: &[Card]) -> (usize, Rank) {
    (among.iter().filter(|other| other.rank == card.rank && **other != card).count(), card.rank)
}

fn exchange(bank: &[Card], secrets: &Secrets) -> Exchange {
    match (secrets.offered, bank.iter().copied().min_by_key(|&card| worth(card, bank))) {
        (None, _) if secrets.can_draw => Exchange::Draw,
        (Some(_), None) => Exchange::Bank,
        (Some(drawn), Some(least)) if worth(drawn, bank) > worth(least, bank) => Exchange::Swap(least),
        _ => Exchange::Decline,
    }
}

/// The automa takes a trait in the suit where it has fewest, since a bid in suit costs half.
fn expand(player: &Player, words: Wordsmith, rng: &mut impl Rng) -> Option<Move> {
    let thinnest = CATEGORIES.into_iter().min_set_by_key(|&suit| player.icon.of_suit(suit).count());
    let suit = *thinnest.choose(rng)?;
    Some(Move::Expand { suit, text: words.new_trait(suit, rng), story: None })
}

/// Tokens are saved for when the Icon is in danger, unless there are plenty.
fn wants_a_card(player: &Player, hand: &[Card]) -> bool {
    let wanted_chance = match (player.fate, player.icon.traits.len(), player.tokens.len()) {
        (Fate::Fated, ..) => 0.9,
        (_, ..=1, _) | (.., 5..) => 0.5,
        _ => 0.0,
    };
    chance_against_one(hand) < wanted_chance
}

fn bid(board: &Board, terms: &Terms, hand: &[Card], rng: &mut impl Rng) -> Move {
    let Terms { bidding, bidder, .. } = terms;
    let rivals = || bidding.live().filter(|other| other.seat != bidder.seat);
    let extra: usize = rivals().map(|rival| board.players[rival.seat].chose_from.saturating_sub(HAND)).sum();
    let chance = chance_against_one(hand).powf(rivals().count() as f64 + EXTRA_CARD * extra as f64);
    let to_match = terms.bid(false, &[]).map_or(0, |(_, traits)| traits.len());
    let raise = terms.bid(true, &[]).is_ok_and(|(_, traits)| {
        let answer = |rival: &Bidder| {
            let reserve = board.reserve(rival);
            bidding.conflict.cheapest(1, &reserve).map_or(reserve.len(), |payment| payment.len())
        };
        let gain = rivals().map(answer).sum::<usize>() as f64;
        let risk = traits.len().saturating_sub(to_match) as f64;
        let may_fold =
            rivals().all(|rival| rival.status == BidderStatus::In && board.players[rival.seat].fate != Fate::Fated);
        let hope = if may_fold { CHANCE_OF_FOLDS } else { 0.0 };
        let is_bluffing = may_fold && bidding.level == 1 && rng.random_bool(BLUFFS);
        is_bluffing || chance * AGGRESSION * gain + hope > (1.0 - chance) * risk
    });
    // A fold costs one trait for certain. Staying in risks more, but a win costs the rivals too.
    let is_too_dear = (bidder.stake.len() + to_match) as f64 * (1.0 - 1.5 * chance) > 1.0;
    if let Ok(forfeits) = terms.forfeits()
        && is_too_dear
        && !raise
    {
        let icon = &board.players[bidder.seat].icon;
        let spare = forfeits.iter().max_by_key(|each| icon.of_suit(each.id.suit).count());
        return Move::Fold { forfeit: spare.map(|each| each.id) };
    }
    Move::Bid { raise, traits: Vec::new(), story: None }
}

/// Roughly the share of five-card deals that the best five of `hand` beat.
fn chance_against_one(hand: &[Card]) -> f64 {
    let Some(best) = best_five(hand) else { return 0.0 };
    let leading = best.iter().map(|&card| worth(card, &best)).max().map_or(Rank::Two, |(_, rank)| rank);
    let height = f64::from(leading as u8) / f64::from(Rank::Ace as u8);
    match strength(&best).map(|strength| strength.category()) {
        None | Some(Category::HighCard) => 0.4 * height.powi(6),
        Some(Category::Pair) => 0.52 + 0.39 * height,
        Some(Category::TwoPair) => 0.95,
        Some(_) => 0.99,
    }
}
