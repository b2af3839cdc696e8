//! Asking the gods.

use rand::{RngExt, rngs::ChaCha20Rng, seq::IndexedRandom};

use super::{ANN, BO, EVEN, GM, campaign, create};
use crate::{
    games::{
        gods::rules::{self as gods, Council, HandSlot, Pick, QuestionId},
        mortals::rules::{Campaign, Move, Refusal},
    },
    ids::Seat,
    referee::{Portable, Rules, SeatChange, testing::TestTable},
};

pub fn ask_gods() -> Move {
    Move::AskGods { question: "Who rang the _bell_?".into(), numbered: 6 }
}

fn pass() -> Move {
    Move::Council(gods::Move::Pass { question: None })
}

fn answer() -> Move {
    Move::Council(gods::Move::Answer { question: None, text: "The *sea*.".into(), name: None, discard: Vec::new() })
}

fn agree() -> Move {
    Move::Council(gods::Move::Agree { question: None, discard: Vec::new() })
}

fn bid(slots: impl IntoIterator<Item = u16>) -> Move {
    Move::Council(gods::Move::Bid { question: None, cards: slots.into_iter().map(HandSlot).map(Pick::Slot).collect() })
}

/// A mover and a move that mostly take a question further.
pub fn random_move(game: &Campaign, rng: &mut ChaCha20Rng) -> (Option<Seat>, Move) {
    let Some(open) = game.table_view().question else { return (game.gm, ask_gods()) };
    let seat = open.awaited.choose(rng).copied();
    match (rng.random_range(0..20), open.answering()) {
        (0, _) => (game.gm, Move::Council(gods::Move::Close { question: None, keep_draft: true })),
        (1 | 2, _) => (game.gm, Move::Council(gods::Move::Reveal { question: None })),
        (3, _) => (Some(BO), bid([rng.random_range(0..8)])),
        (4, _) => (seat, Move::Council(gods::Move::Withdraw { question: None })),
        (..9, None) => (seat, pass()),
        (_, None) => (seat, bid(1..=rng.random_range(1..=5))),
        (9.., Some(answering)) if answering.draft.is_some() => (seat, agree()),
        (_, Some(_)) => (seat, answer()),
    }
}

fn asked(seed: u64) -> TestTable<Campaign> {
    let mut bench = campaign(seed);
    bench.play(GM, ask_gods()).unwrap();
    bench
}

fn awaited(bench: &TestTable<Campaign>) -> Vec<Seat> {
    bench.blocking_waits().iter().map(|wait| wait.seat).collect()
}

#[test]
fn the_highest_card_answers_and_no_deck_changes() {
    let mut ties = 0;
    for seed in 0..12 {
        let mut bench = asked(seed);
        let best = |seat| bench.game.seat_view(seat).fresh.hand[0].card.rank;
        let winners = Vec::from_iter([ANN, BO].into_iter().filter(|&seat| best(seat) == best(ANN).max(best(BO))));
        for (seat, chosen) in [(GM, pass()), (ANN, bid(1..=5)), (BO, bid(1..=5))] {
            bench.play(seat, chosen).unwrap();
        }
        assert_eq!(awaited(&bench), winners);
        assert_eq!(bench.play(GM, answer()), Err(gods::Refusal::NotWinner(QuestionId(7)).into()));

        bench.play(winners[0], answer()).unwrap();
        if let Some(&partner) = winners.get(1) {
            assert!(bench.game.answers.is_empty());
            bench.play(partner, agree()).unwrap();
            ties += 1;
        }
        assert_eq!((bench.game.answers[0].id, &bench.game.answers[0].wording.by), (QuestionId(7), &winners));
        assert_eq!(Campaign { answers: Vec::new(), numbered: 0, ..bench.game }, campaign(seed).game);
    }
    assert!(ties > 0);
}

#[test]
fn only_the_gm_asks_one_question_at_a_time_and_of_someone() {
    assert_eq!(campaign(0).play(ANN, ask_gods()), Err(Refusal::NotGm));
    assert_eq!(asked(0).play(GM, ask_gods()), Err(Refusal::GodsAsked));
    assert_eq!(asked(0).play(ANN, Move::Council(gods::Move::Reveal { question: None })), Err(Refusal::NotGm));
    assert!(asked(0).play(GM, Move::Council(gods::Move::Finish)).is_err());

    let mut alone = TestTable::<Campaign>::new(0);
    alone.play(None, Move::Claim).unwrap();
    assert_eq!(alone.play(GM, ask_gods()), Err(Refusal::NoParty));
}

#[test]
fn a_new_session_reveals_the_bids_before_its_seed_gives_the_hands_away() {
    let mut bench = asked(0);
    bench.play(ANN, bid([1])).unwrap();
    bench.play(GM, Move::Session(Default::default())).unwrap();
    assert_eq!(awaited(&bench), [ANN]);
    assert_eq!(bench.play(BO, bid([1])), Err(gods::Refusal::BiddingOver(QuestionId(7)).into()));
    bench.play(ANN, answer()).unwrap();
    assert_eq!(bench.game.answers.len(), 1);
}

#[test]
fn nobody_waits_for_a_leaver_or_a_latecomer_and_a_deserted_question_ends() {
    let mut bench = asked(0);
    bench.play(None, create("Late", EVEN)).unwrap();
    assert_eq!(bench.play(Seat(3), pass()), Err(gods::Refusal::NotSeated.into()));
    bench.notice(SeatChange::Left(BO));
    assert_eq!(awaited(&bench), [GM, ANN]);
    bench.notice(SeatChange::Left(ANN));
    bench.notice(SeatChange::Left(GM));
    bench.check();
    assert_eq!(bench.game.council, None);
}

#[test]
fn a_crowd_is_dealt_no_more_hands_than_a_world() {
    let mut bench = campaign(0);
    for number in 0..20 {
        bench.play(None, create(&format!("Extra {number}"), EVEN)).unwrap();
    }
    bench.play(Seat(22), super::flip(crate::cards::Suit::Clubs, 4)).unwrap();
    bench.play(GM, ask_gods()).unwrap();
    bench.check();
    assert!(awaited(&bench).len() == Council::MAX_BIDDERS && awaited(&bench).contains(&Seat(22)));
}

#[test]
fn an_export_holds_no_hand() {
    assert_eq!(asked(0).game.exported_state(Some(GM)).council, None);
}
