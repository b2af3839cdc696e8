use super::*;
use crate::{cards::Dealt, referee::Audience};

const REROLL: Move = Move::Reroll { who: Who::Mine, using: None };
const EXTRA: Move = Move::Extra { who: Who::Mine, story: None };
const STAND: Move = Move::Stand { who: Who::Mine };

fn judge(allow: bool) -> Move {
    Move::Judge { who: named("Sun"), allow }
}

/// Sun has challenged Sun King in spades, and both have drawn these cards.
fn contest(ann: &str, bo: &str) -> TestTable<Campaign> {
    let mut bench = campaign(0);
    let challenge = Move::Contest { who: Who::Mine, opponent: named("Sun King"), attempt: attempt(Suit::Spades, 2) };
    bench.play(ANN, challenge).unwrap();
    bench.play(BO, flip(Suit::Spades, 2)).unwrap();
    bench.game.rig(ANN, ann, "3S");
    bench.game.rig(BO, bo, "3S");
    bench
}

fn awaited(bench: &TestTable<Campaign>) -> Vec<Seat> {
    bench.blocking_waits().iter().map(|wait| wait.seat).collect()
}

#[test]
fn a_score_is_the_suit_and_half_its_sister() {
    for (draw, score) in [("KS 4C 9C 2H", 2), ("4C 2H 3D", 0), ("4C 5C 6C", 1), ("2S 3S 4C 5C 6C 7C", 4)] {
        assert_eq!(Worth::of(&cards(draw), Suit::Spades).score, score, "{draw}");
    }
}

#[test]
fn a_newcomer_is_dealt_a_character_under_a_free_name() {
    let mut bench = campaign(0);
    for (seat, name) in [(Seat(3), "Cy"), (Seat(4), "Cy 2")] {
        bench.play(None, flip(Suit::Hearts, 4)).unwrap();
        assert_eq!(bench.texts.get(bench.game.sheet_of(seat).name), name);
        assert_eq!(bench.game.flip_of(seat).unwrap().cards.len(), 4);
    }
    for count in [0, 9] {
        assert_eq!(bench.play(ANN, flip(Suit::Hearts, count)), Err(Refusal::CardCount(count)));
    }
}

#[test]
fn each_point_rerolls_once_a_session() {
    let mut bench = campaign(0);
    bench.play(GM, Move::Award { reason: None, whom: Whom::Party, suit: Suit::Hearts, amount: 1 }).unwrap();
    bench.play(ANN, flip(Suit::Hearts, 4)).unwrap();
    let first = bench.game.flip_of(ANN).unwrap().clone();
    for _ in 0..4 {
        bench.play(ANN, REROLL).unwrap();
        assert!(!bench.game.is_open(first.prompt));
        assert_eq!(bench.game.flip_of(ANN).unwrap().first.as_ref(), Some(&first.cards));
    }
    assert_eq!(bench.play(ANN, REROLL), Err(Refusal::NoReroll(Suit::Hearts)));
    bench.play(GM, Move::Session(Default::default())).unwrap();
    assert!(matches!(bench.ledger[..], [.., Dealt::Revealed { .. }, Dealt::Committed { .. }]));
    assert_eq!(bench.play(ANN, REROLL), Err(Refusal::NoFlip("Sun".into())));
    bench.play(ANN, flip(Suit::Clubs, 4)).unwrap();
    let with_xp = Move::Reroll { who: Who::Mine, using: Some(RerollSource::Xp) };
    assert_eq!(bench.play(ANN, with_xp), Err(Refusal::NoXp(Suit::Clubs)));
    assert_eq!(bench.game.sheet_of(ANN).xp[Suit::Hearts], Points { held: 1, used: 0 });
}

#[test]
fn without_a_gm_a_session_ends_after_twelve_quiet_hours() {
    let mut bench = TestTable::<Campaign>::new(0);
    bench.play(None, create("Sun", EVEN)).unwrap();
    bench.play(Seat(0), flip(Suit::Clubs, 4)).unwrap();
    bench.play(Seat(0), REROLL).unwrap();
    for (lull, left) in [(12 * 3600 - 1, 2), (12 * 3600, 3)] {
        bench.now += lull;
        bench.play(Seat(0), flip(Suit::Clubs, 4)).unwrap();
        assert_eq!(bench.game.sheet_of(Seat(0)).determination.left(), left);
    }
}

#[test]
fn an_extra_card_needs_a_letter_and_counts_once_the_gm_allows_it() {
    for allow in [true, false] {
        let mut bench = campaign(0);
        bench.play(ANN, flip(Suit::Spades, 2)).unwrap();
        bench.game.rig(ANN, "2H 7C", "4C");
        assert_eq!(bench.play(ANN, EXTRA), Err(Refusal::NoLetter));
        bench.game.rig(ANN, "QH 7C", "4C");
        bench.play(ANN, EXTRA).unwrap();
        assert_eq!(bench.play(ANN, EXTRA), Err(Refusal::ExtraTaken));
        assert_eq!((bench.game.flip_of(ANN).unwrap().worth().score, awaited(&bench)), (0, vec![GM]));
        assert_eq!(bench.play(ANN, judge(true)), Err(Refusal::NotGm));
        bench.play(GM, judge(allow)).unwrap();
        assert_eq!(bench.game.flip_of(ANN).unwrap().worth().score, usize::from(allow));
        assert_eq!(bench.play(GM, judge(allow)), Err(Refusal::NothingToJudge("Sun".into())));
    }
}

#[test]
fn without_a_gm_the_player_decides_on_the_extra_card() {
    let mut bench = campaign(0);
    bench.notice(SeatChange::Left(GM));
    bench.play(ANN, flip(Suit::Spades, 1)).unwrap();
    bench.game.rig(ANN, "QH", "2S");
    bench.play(ANN, EXTRA).unwrap();
    assert_eq!(bench.play(BO, judge(true)), Err(Refusal::NotYours("Sun".into())));
    bench.play(ANN, Move::Extra { who: Who::Mine, story: Some("An old debt".into()) }).unwrap();
    assert!(bench.game.flip_of(ANN).unwrap().worth().succeeds());
}

#[test]
fn a_contest_goes_by_score_then_by_sum_with_halves_kept() {
    for (ann, bo, winner) in [
        ("2S 3S", "KS 7C", Some(1)),
        ("2S 2H", "3S 2H", Some(2)),
        ("2S 7C", "3S 4C", Some(1)),
        ("2S 4C", "3S 2C", None),
    ] {
        let bench = contest(ann, bo);
        assert_eq!(bench.game.contests[0].leader().map(|flip| flip.who.id.0), winner, "{ann} against {bo}");
    }
}

#[test]
fn a_contest_waits_for_whoever_is_behind_and_then_stands() {
    let mut bench = contest("2S 2H", "QH 2D");
    assert_eq!(awaited(&bench), [BO]);
    assert_eq!(bench.play(ANN, STAND), Err(Refusal::NothingToStand("Sun".into())));
    bench.play(BO, EXTRA).unwrap();
    assert_eq!(awaited(&bench), [GM]);
    bench.play(GM, Move::Judge { who: named("Sun King"), allow: true }).unwrap();
    assert_eq!(awaited(&bench), [ANN]);
    let notices = bench.play(ANN, STAND).unwrap();
    assert!(matches!(notices.last().unwrap().event, Event::ContestSettled { .. }));
    assert_eq!(bench.play(BO, REROLL), Err(Refusal::NoFlip("Sun King".into())));
}

#[test]
fn a_draw_waits_for_both_and_a_new_flip_gives_up_the_old() {
    let mut bench = contest("2S 4C", "3S 2C");
    assert_eq!(awaited(&bench), [ANN, BO]);
    bench.play(ANN, STAND).unwrap();
    bench.play(BO, flip(Suit::Hearts, 4)).unwrap();
    assert!(bench.game.contests.is_empty() && bench.game.flip_of(BO).is_some());
}

#[test]
fn a_called_flip_takes_the_gms_terms() {
    let mut bench = campaign(0);
    bench.play(GM, Move::Request { secret: false, whom: Whom::Party, attempt: attempt(Suit::Clubs, 6) }).unwrap();
    let answer = bench.game.default_move(bench.blocking_waits()[0]).unwrap();
    assert_eq!(bench.play(BO, answer.clone()), Err(Refusal::NotYours("Sun".into())));
    bench.play(ANN, answer).unwrap();
    let attempt = Attempt { suit: Suit::Clubs, cards: None, purpose: None };
    bench.play(BO, Move::Flip { who: Who::Mine, attempt, secret: false, newcomer: String::new() }).unwrap();
    assert_eq!([ANN, BO].map(|seat| bench.game.flip_of(seat).unwrap().cards.len()), [6, 6]);
    assert_eq!(awaited(&bench), []);
}

#[test]
fn secret_flips_and_npcs_leave_nothing_in_the_ledger() {
    let mut bench = campaign(0);
    let flip =
        |name, secret| Move::Flip { who: named(name), attempt: attempt(Suit::Clubs, 8), secret, newcomer: "".into() };
    let made = bench.play(GM, Move::Npc { name: "Wolf".into(), cards: None }).unwrap();
    assert_eq!(made[0].audience, Audience::Only(vec![GM]));
    bench.play(GM, flip("Wolf", false)).unwrap();
    assert_eq!(bench.play(ANN, flip("Wolf", false)), Err(Refusal::NotYours("Wolf".into())));
    assert_eq!(bench.play(ANN, flip("Sun", true)).unwrap()[0].audience, Audience::Only(vec![ANN, GM]));
    assert_eq!(bench.play(ANN, REROLL).unwrap()[0].audience, Audience::Only(vec![ANN, GM]));
    assert!(matches!(bench.ledger[..], [Dealt::Committed { .. }]));
}

#[test]
fn the_state_does_not_grow_with_play() {
    let mut bench = campaign(0);
    let mut size_after = |rounds| {
        for _ in 0..rounds {
            let challenge =
                Move::Contest { who: Who::Mine, opponent: named("Sun King"), attempt: attempt(Suit::Clubs, 4) };
            bench.play(ANN, challenge).unwrap();
            bench.play(BO, flip(Suit::Clubs, 4)).unwrap();
            bench
                .play(GM, Move::Request { secret: false, whom: Whom::Party, attempt: attempt(Suit::Hearts, 4) })
                .unwrap();
        }
        serde_json::to_string(&bench.game).unwrap().len()
    };
    let early = size_after(3);
    assert!(size_after(500) < early + 100);
}

#[test]
fn an_edit_closes_the_open_flip_only_if_it_changes_the_deck_or_puts_its_character_out() {
    let other_deck = cards(&EVEN.replace("KS", "AS"));
    for (edit, stays_open) in [
        (Edit { determination: Some(9), ..Edit::default() }, true),
        (Edit { determination: Some(0), xp: vec![(Suit::Spades, 1)], ..Edit::default() }, true),
        (Edit { name: Some("Moon".into()), determination_used: Some(1), ..Edit::default() }, true),
        (Edit { cards: Some(other_deck), ..Edit::default() }, false),
        (Edit { out: Some(true), ..Edit::default() }, false),
    ] {
        let mut bench = campaign(0);
        bench.play(ANN, flip(Suit::Spades, 4)).unwrap();
        bench.play(GM, Move::Edit { who: named("Sun"), edit: edit.clone() }).unwrap();
        assert_eq!(bench.play(ANN, REROLL).is_ok(), stays_open, "{edit:?}");
        bench.check();
    }
}

#[test]
fn letting_a_contest_stand_never_passes_on_a_call() {
    let mut bench = contest("KS 2S", "2H 3H");
    let call = Move::Request { whom: Whom::One(named("Sun")), attempt: attempt(Suit::Hearts, 4), secret: false };
    bench.play(GM, call).unwrap();
    let who = bench.game.sheet_of(ANN).id;
    assert_eq!(bench.play(ANN, Move::Accept { who }), Err(Refusal::NothingToAccept("Sun".into())));
}
