//! Players who make any legal move.

use rand::{
    RngExt, SeedableRng,
    rngs::ChaCha20Rng,
    seq::{IndexedRandom, IteratorRandom},
};

use super::*;

/// Far more than any Twilight game takes.
const MAX_MOVES: usize = 5000;

/// A legal move by one of the people at the table: mostly one that the game waits for.
pub fn random_move(game: &Beginning, rng: &mut impl Rng) -> (Seat, Move) {
    let board = &game.board;
    let anyone = *board.seats_of(Occupant::Person).choose(rng).unwrap();
    let to = *SEATS.choose(rng).unwrap();
    if rng.random_bool(0.08) && board.check_gift(anyone, to).is_ok() {
        return (anyone, Move::Give { to });
    }
    if rng.random_bool(0.5) && board.check_offer(anyone).is_ok() {
        let secrets = game.seat_view(anyone);
        let choice = match (secrets.offered, board.players[anyone].bank.choose(rng)) {
            _ if rng.random_bool(0.2) || secrets.offered.is_none() && !secrets.can_draw => Exchange::Decline,
            (None, _) => Exchange::Draw,
            (Some(_), None) => Exchange::Bank,
            (Some(_), Some(&old)) => Exchange::Swap(old),
        };
        return (anyone, Move::Exchange(choice));
    }
    if let Some(chosen) = optional_move(game, anyone, rng) {
        return (anyone, chosen);
    }
    let seat = *board.awaited().choose(rng).expect("nobody has a move");
    (seat, random_answer(game, seat, rng))
}

/// Now and then, a move that nobody waits for.
fn optional_move(game: &Beginning, seat: Seat, rng: &mut impl Rng) -> Option<Move> {
    let board = &game.board;
    let player = &game.board.players[seat];
    if board.brisk && board.is_unlocked(seat) && rng.random_bool(0.7) {
        Some(if game.seat_view(seat).can_draw && rng.random() { Move::Draw } else { LOCK })
    } else if game.answers[seat].is_some_and(|answer| answer.stands()) {
        rng.random_bool(0.1).then_some(Move::WithdrawAnswer)
    } else if board.may_answer_ahead(seat) && rng.random_bool(0.6) {
        let past_limit = if rng.random() { PastLimit::Fold } else { PastLimit::Ask };
        Some(ahead(rng.random_range(0..5), past_limit, rng.random_bool(0.5).then_some("As foretold.")))
    } else if player.fate == Fate::Dissolved && rng.random_bool(0.05) {
        Some(Move::HandOverScenes(!player.hands_over_scenes))
    } else {
        let &Untold { turn, about, .. } = board.untold_by(seat).choose(rng)?;
        rng.random_bool(0.3).then(|| Move::AddTo { turn, about, story: "As it had gone.".into() })
    }
}

fn random_answer(game: &Beginning, seat: Seat, rng: &mut impl Rng) -> Move {
    let board = &game.board;
    let secrets = game.seat_view(seat);
    let story = rng.random_bool(0.3).then(|| "And so it went.".to_owned());
    let suit = *Suit::ALL.choose(rng).unwrap();
    match *board.tasks(seat).choose(rng).unwrap() {
        Task::Entry { .. } => entry("spark"),
        Task::Sheet => sheet(["Sun", "Moon", "Void"][seat.index()]),
        Task::Confirm => Move::Confirm,
        Task::Advance(_) if rng.random() => Move::Bank,
        Task::Advance(_) | Task::Rebirth => Move::Expand { suit, text: "something new".into(), story },
        Task::Scene => Move::SetScene { first: *board.conflict().unwrap().seats.choose(rng).unwrap(), story },
        Task::Lock if secrets.can_draw && rng.random() => Move::Draw,
        Task::Lock if rng.random_bool(0.2) => Move::Lock { cards: secrets.hand.sample(rng, 5).copied().collect() },
        Task::Lock => LOCK,
        Task::Bid => {
            let terms = board.terms(seat).unwrap();
            let fold = terms.forfeits().ok().map(|all| Move::Fold { forfeit: all.choose(rng).map(|each| each.id) });
            let bids = [false, true].into_iter().filter_map(|raise| {
                let traits = terms.bid(raise, &[]).ok()?.1.iter().map(|each| each.id).collect();
                Some(Move::Bid { raise, traits, story: story.clone() })
            });
            bids.chain(fold).choose(rng).unwrap()
        }
        Task::Keep | Task::Tell(_) if rng.random_bool(0.2) => Move::Skip,
        Task::Keep => {
            let count = rng.random_range(0..=MAX_KEPT);
            Move::Keep { cards: secrets.hand.sample(rng, count).copied().collect() }
        }
        Task::Tell(_) => Move::Narrate { story },
    }
}

/// Plays a Twilight game to its end, with the automa in the last `automas` seats. Half of all seeds are brisk,
/// and one in three has a narrator unless its one person plays alone.
/// `watch` sees the table after each move, with the mover and what the move made known.
pub fn playout(seed: u64, automas: usize, mut watch: impl FnMut(&mut Table, Seat, &[Notice<Event>])) -> Table {
    let mut rng = ChaCha20Rng::seed_from_u64(seed);
    let mut table = Table::lobby(seed, if seed.is_multiple_of(2) { Length::Short } else { Length::Standard });
    if seed % 4 >= 2 {
        table.ok(ANN, Move::SetBrisk(true));
    }
    if seed % 3 == 2 && automas < 2 {
        table.ok(None, Move::JoinAsNarrator);
    }
    for seat in [BO, CY] {
        let is_automa = seat.index() + automas >= SEATS.len();
        let notices =
            if is_automa { table.play(ANN, Move::SeatAutoma { seat: None }) } else { table.play(None, Move::Join) };
        watch(&mut table, if is_automa { ANN } else { seat }, &notices.unwrap());
    }
    for _ in 0..MAX_MOVES {
        if table.game.progress() == Progress::Finished {
            return table;
        }
        let (seat, chosen) = random_move(&table.game, &mut rng);
        let notices = table.play(seat, chosen.clone()).unwrap_or_else(|why| panic!("seed {seed}, {chosen:?}: {why:?}"));
        watch(&mut table, seat, &notices);
    }
    panic!("seed {seed} did not end");
}
