//! What must hold of any game, however it was come by.

use itertools::Itertools;

use super::{
    Beginning, BidderStatus, Bidding, Board, Conflict, ConflictKind, Fate, NARRATOR, PAGE_ENTRIES, Phase, SEATS, Task,
    Untold, hands::HAND, tokens::TOKENS,
};
use crate::{
    cards::Card,
    ids::Seat,
    language::{Phrase, phrase},
};

fn ensure(holds: bool, fault: impl FnOnce() -> Phrase) -> Result<(), Phrase> {
    if holds { Ok(()) } else { Err(fault()) }
}

pub fn check(game: &Beginning) -> Result<(), Phrase> {
    let board = &game.board;
    let is_seat = |seat| seat == NARRATOR || SEATS.contains(&seat);
    ensure(board.host.is_none_or(is_seat), || phrase!("beginning-invalid-host-without-seat"))?;
    if matches!(board.phase, Phase::Lobby { .. }) {
        return Ok(());
    }
    for seat in SEATS {
        check_cards(game, seat)?;
        check_player(board, seat)?;
    }
    let is_owable = |untold: &Untold| SEATS.contains(&untold.seat) && untold.turn <= board.turn;
    ensure(board.untold.iter().all(is_owable), || phrase!("beginning-invalid-untold-story"))?;
    ensure(board.untold.iter().map(|each| (each.seat, each.turn)).all_unique(), || {
        phrase!("beginning-invalid-story-owed-twice")
    })?;
    check_phase(board)
}

fn check_cards(game: &Beginning, seat: Seat) -> Result<(), Phrase> {
    let board = &game.board;
    let piles = &game.piles[seat];
    let number = seat.index() + 1;
    let turned_up = match board.task(seat) {
        Some(Task::Advance(card)) => Some(card),
        _ => None,
    };
    let places = [piles.deck.cards(), &piles.discards, &piles.hand, &board.players[seat].bank];
    let cards = places.into_iter().flatten().copied().chain(piles.offered).chain(turned_up);
    let bit = |card: Card| 1_u64 << (card.rank as u32 * 4 + card.suit as u32);
    let (count, seen) = cards.fold((0, 0), |(count, seen), card| (count + 1, seen | bit(card)));
    ensure(count == 52 && seen.count_ones() == 52, || phrase!("beginning-invalid-deck", seat = number))?;
    ensure(piles.offered.is_none() || board.players[seat].offers > 0, || {
        phrase!("beginning-invalid-exchange", seat = number)
    })?;
    let contends = board.conflict().is_some_and(|conflict| conflict.seats.contains(&seat));
    let is_right_size = match (&board.phase, board.task(seat)) {
        _ if board.is_unlocked(seat) => piles.hand.len() >= HAND,
        (Phase::Scene { dealt, .. }, _) if dealt.contains(&seat) => piles.hand.len() == HAND,
        (_, Some(Task::Keep)) => piles.hand.len() == HAND,
        (Phase::Hands { .. } | Phase::Bidding(_), _) if contends => piles.hand.len() == HAND,
        _ => piles.hand.is_empty(),
    };
    ensure(is_right_size, || phrase!("beginning-invalid-hand-size", seat = number))
}

fn check_player(board: &Board, seat: Seat) -> Result<(), Phrase> {
    let player = &board.players[seat];
    let traits = &player.icon.traits;
    let number = seat.index() + 1;
    ensure(player.page.len() <= PAGE_ENTRIES, || phrase!("beginning-invalid-page-length", seat = number))?;
    ensure(board.tokens_out(seat) <= TOKENS, || phrase!("beginning-invalid-tokens-given", seat = number))?;
    ensure(player.tokens.iter().all(|giver| *giver != seat && SEATS.contains(giver)), || {
        phrase!("beginning-invalid-token-giver", seat = number)
    })?;
    ensure(traits.iter().map(|each| each.id).all_unique(), || {
        phrase!("beginning-invalid-shared-trait-id", seat = number)
    })?;
    ensure(traits.iter().all(|each| player.icon.has_numbered(each.id)), || {
        phrase!("beginning-invalid-unissued-trait-id", seat = number)
    })?;
    ensure(!board.is_unlocked(seat) || !player.tokens.is_empty(), || {
        phrase!("beginning-invalid-waiting-hand", seat = number)
    })?;
    let holds_nothing = traits.is_empty() && player.tokens.is_empty() && player.bank.is_empty() && player.offers == 0;
    ensure(player.fate != Fate::Dissolved || holds_nothing, || {
        phrase!("beginning-invalid-dissolved-holdings", seat = number)
    })?;
    ensure(player.fate == Fate::Dissolved || !player.hands_over_scenes, || {
        phrase!("beginning-invalid-handed-over-scenes", seat = number)
    })?;
    ensure(board.phase == Phase::Setup || player.icon.name.is_some(), || {
        phrase!("beginning-invalid-nameless-icon", seat = number)
    })
}

fn check_phase(board: &Board) -> Result<(), Phrase> {
    let survivors = board.survivors();
    if let Some(conflict) = board.conflict() {
        check_conflict(conflict, &survivors)?;
    }
    match &board.phase {
        Phase::Finished { winner } | Phase::Victory { winner } => {
            return ensure(survivors == [*winner], || phrase!("beginning-invalid-winner"));
        }
        Phase::Scene { conflict, dealt, unlocked, .. } => {
            let are_contenders = dealt.iter().all(|seat| conflict.seats.contains(seat));
            ensure(are_contenders && unlocked.iter().all(|seat| dealt.contains(seat)), || {
                phrase!("beginning-invalid-bystander")
            })?;
        }
        Phase::Hands { conflict, first, unlocked } => {
            ensure(unlocked.iter().chain([first]).all(|seat| conflict.seats.contains(seat)), || {
                phrase!("beginning-invalid-bystander")
            })?;
        }
        Phase::Bidding(bidding) => check_bidding(board, bidding)?,
        Phase::Aftermath { debts } => {
            let is_debt = |task| matches!(task, Task::Keep | Task::Rebirth | Task::Tell(_));
            ensure(debts.iter().all(|debt| is_debt(debt.task) && SEATS.contains(&debt.seat)), || {
                phrase!("beginning-invalid-debt")
            })?;
        }
        _ => {}
    }
    ensure(!survivors.is_empty(), || phrase!("beginning-invalid-no-icon"))?;
    ensure(SEATS.into_iter().chain([NARRATOR]).any(|seat| board.task(seat).is_some()), || {
        phrase!("beginning-invalid-no-move")
    })
}

fn check_conflict(conflict: &Conflict, survivors: &[Seat]) -> Result<(), Phrase> {
    let Conflict { kind, suits, seats } = conflict;
    let most_suits = if *kind == ConflictKind::Suit { 1 } else { seats.len() };
    ensure(seats.len() > 1 && seats.iter().all_unique(), || phrase!("beginning-invalid-contenders"))?;
    ensure(seats.iter().all(|seat| survivors.contains(seat)), || phrase!("beginning-invalid-dissolved-contender"))?;
    ensure((1..=most_suits).contains(&suits.len()) && suits.iter().all_unique(), || phrase!("beginning-invalid-suits"))
}

fn check_bidding(board: &Board, bidding: &Bidding) -> Result<(), Phrase> {
    let seats = bidding.bidders.iter().map(|bidder| &bidder.seat).sorted();
    ensure(seats.eq(&bidding.conflict.seats), || phrase!("beginning-invalid-bidders"))?;
    let is_yet_to_bid = |&seat: &Seat| {
        bidding.live().any(|bidder| bidder.seat == seat && bidder.units == 0 && bidder.status == BidderStatus::In)
    };
    ensure(bidding.unlocked.iter().all(is_yet_to_bid), || phrase!("beginning-invalid-unlocked-hand"))?;
    let staked: usize = board.players.values().map(|player| player.icon.traits.len()).sum();
    ensure(bidding.level <= staked + SEATS.len(), || phrase!("beginning-invalid-bid-level"))?;
    for bidder in &bidding.bidders {
        let traits = &board.players[bidder.seat].icon.traits;
        ensure(bidder.stake.iter().all(|each| traits.contains(each)), || phrase!("beginning-invalid-stake"))?;
        let is_in = bidder.status == BidderStatus::In;
        ensure(!is_in || bidding.owed(bidder) <= SEATS.len(), || phrase!("beginning-invalid-missed-turn"))?;
        ensure(bidder.seat != bidding.next || is_in && bidding.owed(bidder) > 0, || {
            phrase!("beginning-invalid-next-owes-nothing")
        })?;
    }
    ensure(board.terms(bidding.next).is_ok(), || phrase!("beginning-invalid-next-bidder"))
}
