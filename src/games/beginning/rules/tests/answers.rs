//! Hands that are dealt with the flip, and standing answers.

use super::{
    PastLimit::{Ask, Fold},
    *,
};
use crate::referee::seen_by;

const SCENE: Move = Move::SetScene { first: ANN, story: None };

fn table() -> Table {
    Table::dealt_early([PAIR, WEAK], |_| {})
}

fn calls(events: &[Event]) -> Vec<(Seat, Call)> {
    let call = |event: &Event| if let Event::Bid { seat, call, .. } = *event { Some((seat, call)) } else { None };
    events.iter().filter_map(call).collect()
}

fn stories(events: &[Event]) -> usize {
    events.iter().filter(|event| matches!(event, Event::Told { about: Topic::Bid, .. })).count()
}

#[test]
fn two_answers_let_the_scene_decide_the_conflict() {
    let mut table = table();
    for seat in [ANN, BO] {
        let before = table.game.table_view();
        let notices = table.play(seat, ahead(1, Ask, Some("Behold."))).unwrap();
        assert!(seen_by(&notices, Some(CY)).is_empty() && table.game.table_view() == before);
    }
    let events = table.ok(CY, SCENE);
    assert_eq!((calls(&events), stories(&events)), (vec![(ANN, Call::Open), (BO, Call::Match)], 2));
    assert_eq!((table.board().turn, table.game.seat_view(ANN).answer), (2, None));
}

#[test]
fn an_answer_meets_raises_up_to_its_limit_and_tells_its_story_once() {
    let mut table = Table::dealt_early([PAIR, WEAK], |table| {
        [ANN, BO].into_iter().for_each(|seat| table.set_traits(seat, "HHHHHH"))
    });
    table.ok(ANN, ahead(2, Fold, Some("Behold.")));
    assert_eq!(stories(&table.ok(CY, SCENE)), 1);
    let events = table.ok(BO, RAISE);
    assert_eq!((calls(&events), stories(&events)), (vec![(BO, Call::Raise), (ANN, Call::Match)], 0));
}

#[test]
fn past_its_limit_an_answer_folds_or_asks() {
    for (past_limit, outcome) in [(Fold, Event::Folded { seat: ANN }), (Ask, Event::AnswerDropped { seat: ANN })] {
        let mut table = table();
        table.ok(ANN, ahead(1, past_limit, None));
        table.ok(CY, SCENE);
        assert!(table.ok(BO, RAISE).contains(&outcome));
        assert_eq!(table.board().awaited(), [if past_limit == Fold { BO } else { ANN }]);
    }
}

#[test]
fn an_answer_that_would_be_an_illegal_fold_is_dropped_and_keeps_its_story() {
    let mut table = Table::dealt_early([PAIR, WEAK], |table| table.set_traits(ANN, "CCS"));
    table.ok(ANN, ahead(1, Fold, Some("Behold.")));
    let events = table.ok(CY, SCENE);
    assert!(events.contains(&Event::AnswerDropped { seat: ANN }) && calls(&events).is_empty() && stories(&events) == 0);
    assert_eq!(table.board().tasks(ANN), [Task::Bid]);
    assert!(table.game.seat_view(ANN).answer.is_some_and(|answer| !answer.stands() && answer.story.is_some()));
    table.ok(ANN, BID);
    assert_eq!(table.game.seat_view(ANN).answer, None);
}

#[test]
fn an_answer_ends_when_it_is_withdrawn_or_its_player_leaves() {
    let mut table = table();
    for seat in [ANN, BO] {
        table.ok(seat, ahead(6, Ask, None));
    }
    table.ok(ANN, Move::WithdrawAnswer);
    assert_eq!(table.refusal(ANN, Move::WithdrawAnswer), Refusal::NoAnswer);
    table.notice(SeatChange::Left(BO));
    table.notice(SeatChange::Taken(BO));
    assert_eq!(calls(&table.ok(CY, SCENE)), []);
    assert_eq!(calls(&table.ok(ANN, BID)), [(ANN, Call::Open)]);
}

#[test]
fn an_answer_that_comes_just_after_its_turn_is_played_at_once() {
    let mut table = table();
    table.ok(CY, SCENE);
    assert!(!table.board().may_answer_ahead(ANN));
    assert_eq!(calls(&table.ok(ANN, ahead(1, Ask, None))), [(ANN, Call::Open)]);
}

#[test]
fn tokens_can_be_spent_during_the_scene_and_an_answer_locks_the_best_five() {
    let mut table = Table::dealt_early(["9c 9d 4h 6s 8c 9h", WEAK], |table| table.player(ANN).tokens = vec![CY; 2]);
    table.ok(ANN, Move::Draw);
    table.ok(ANN, ahead(1, Ask, None));
    assert!(table.board().is_unlocked(ANN));
    table.ok(CY, SCENE);
    assert_eq!(table.game.seat_view(ANN).hand, cards("9h 9d 9c 8c 6s"));
}

#[test]
fn a_contender_who_sets_the_scene_gets_their_hand_afterwards() {
    let mut table = Table::prepared("Kh 5h 9h", |table| table.game.board.brisk = true);
    let sizes = |table: &Table| SEATS.map(|seat| table.game.seat_view(seat).hand.len());
    assert_eq!(sizes(&table), [0, HAND, HAND]);
    assert_eq!(table.refusal(ANN, ahead(1, Ask, None)), Refusal::NotNow);
    table.ok(ANN, SCENE);
    assert_eq!(sizes(&table), [HAND; 3]);
}

#[test]
fn only_a_contender_at_a_brisk_table_can_answer_ahead() {
    assert_eq!(table().refusal(CY, ahead(1, Ask, None)), Refusal::NotNow);
    let mut unhurried = Table::flipping("Kh 5h 9s");
    assert!(unhurried.game.seat_view(BO).hand.is_empty());
    unhurried.deal(ANN, &[PAIR, WEAK]);
    assert_eq!(unhurried.refusal(BO, ahead(1, Ask, None)), Refusal::NotNow);
}

#[test]
fn the_limits_on_offer_are_what_each_further_bid_would_stake() {
    let mut table = table();
    let limits = |table: &Table| table.board().stakes_ahead(ANN).iter().map(Vec::len).collect_vec();
    assert_eq!(limits(&table), [1, 2, 4, 6]);
    table.ok(CY, SCENE);
    table.ok(ANN, pay(false, "C1 C2"));
    assert_eq!(limits(&table), [2, 3, 4, 6]);
}

#[test]
fn a_brisk_scene_that_was_stored_before_hands_came_with_the_flip_plays_on() {
    let mut table = Table::flipping("Kh 5h 9s");
    let mut stored = serde_json::to_value(&table.game).unwrap();
    stored["board"]["brisk"] = true.into();
    stored["whims"] = serde_json::json!({ "seed": stored["whims"]["seed"], "used": 3, "cues": [[1, 2]] });
    stored.as_object_mut().unwrap().remove("answers");
    let scene = stored["board"]["phase"]["scene"].as_object_mut().unwrap();
    scene.retain(|field, _| ["conflict", "setter", "shared"].contains(&&**field));
    table.game = serde_json::from_value(stored).unwrap();
    for (seat, chosen) in [(CY, SCENE), (ANN, BID), (BO, BID)] {
        table.ok(seat, chosen);
    }
    assert_eq!(table.board().turn, 2);
}
