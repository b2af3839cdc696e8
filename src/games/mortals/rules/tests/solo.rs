//! Play with no GM: a player's own wounds and XP, and contests between two tables.

use super::{ANN, BO, EVEN, GM, attempt, campaign, create, flip};
use crate::{
    cards::Suit,
    games::mortals::rules::{
        Campaign, Duel, DuelKey, DuelMove, DuelResult, Move, Refusal, Tending, Who, duel::MAX_DUELS,
    },
    ids::Seat,
    referee::{SeatChange, testing::TestTable},
};

const OWNER: Seat = Seat(0);

fn duel_flip(answers: Option<DuelKey>) -> Move {
    let (rival, newcomer) = ("<@7:Bo>".into(), "Cy".into());
    Move::Duel(DuelMove::Flip { answers, rival, who: Who::Mine, attempt: attempt(Suit::Spades, 4), newcomer })
}

/// A personal table whose side of a contest is these cards.
fn side(drawn: &str) -> TestTable<Campaign> {
    let mut bench = TestTable::<Campaign>::new(1);
    bench.play(None, create("Sun", EVEN)).unwrap();
    bench.play(OWNER, duel_flip(Some(DuelKey(1)))).unwrap();
    bench.game.rig(OWNER, drawn, "2D");
    bench.play(OWNER, Move::Rename { who: Who::Mine, name: "Moon".into() }).unwrap();
    bench
}

fn duel(bench: &TestTable<Campaign>) -> &Duel {
    &bench.game.duels[0]
}

#[test]
fn a_player_tends_their_own_sheet_only_while_there_is_no_gm() {
    let mut bench = campaign(0);
    let who = bench.game.sheet_of(ANN).id;
    let tend = |how| Move::Tend { who, how, reason: None };
    assert_eq!(bench.play(ANN, tend(Tending::Wound(1))).err(), Some(Refusal::NotGm));
    bench.notice(SeatChange::Left(GM));
    assert_eq!(bench.play(BO, tend(Tending::Wound(1))).err(), Some(Refusal::NotYours("Sun".into())));

    for how in [Tending::Wound(2), Tending::Xp(Suit::Clubs, 3)] {
        assert!(bench.play(ANN, tend(how)).unwrap().iter().all(|notice| notice.audience.includes(None)));
    }
    assert!(bench.game.sheet_of(ANN).out);
    bench.play(ANN, tend(Tending::Heal(1))).unwrap();
    let sheet = bench.game.sheet_of(ANN);
    assert_eq!((sheet.out, sheet.wounds.len(), sheet.xp[Suit::Clubs].held), (false, 1, 3));
}

#[test]
fn a_contest_waits_for_the_side_that_is_behind_until_it_stands_or_flips_for_something_else() {
    let ahead = side("KS 3S 2S 8D");
    for giving_up in [Move::Stand { who: Who::Mine }, Move::Duel(DuelMove::Stand(DuelKey(1))), flip(Suit::Clubs, 4)] {
        let mut behind = side("3H 2H 8D 5D");
        assert!(duel(&behind).contends_with(duel(&ahead)) && !duel(&ahead).contends_with(duel(&behind)));
        behind.play(OWNER, giving_up).unwrap();
        assert!(!duel(&behind).contends_with(duel(&ahead)));
        assert_eq!(duel(&behind).result_against(duel(&ahead)), DuelResult::Lost);
    }
}

#[test]
fn whoever_let_a_draw_stand_may_try_again_once_the_other_side_has_turned_it() {
    let (mut one, mut other) = (side("3S 2H 8D 5D"), side("3S 2H 8D 5D"));
    one.play(OWNER, Move::Stand { who: Who::Mine }).unwrap();
    assert!(!duel(&one).contends_with(duel(&other)) && duel(&other).contends_with(duel(&one)));
    other.play(OWNER, Move::Rename { who: Who::Mine, name: "Star".into() }).unwrap();
    other.game.rig(OWNER, "KS 3S 2S 8D", "2D");
    other.play(OWNER, Move::Rename { who: Who::Mine, name: "Comet".into() }).unwrap();
    assert!(duel(&one).contends_with(duel(&other)));
}

#[test]
fn a_challenge_is_answered_once_and_its_end_closes_the_flip() {
    let mut bench = side("KS 3S 2S 8D");
    assert_eq!(bench.play(OWNER, duel_flip(Some(DuelKey(1)))).err(), Some(Refusal::NoCall));
    assert!(matches!(bench.play(None, Move::Duel(DuelMove::Stand(DuelKey(1)))), Err(Refusal::NotYours(_))));
    bench.play(None, Move::Duel(DuelMove::End(DuelKey(1), DuelResult::Won))).unwrap();
    assert!(matches!(bench.play(OWNER, Move::Reroll { who: Who::Mine, using: None }), Err(Refusal::NoFlip(_))));

    for _ in 0..=MAX_DUELS {
        bench.play(OWNER, duel_flip(None)).unwrap();
    }
    assert_eq!(bench.game.duels.len(), MAX_DUELS);
    bench.check_save_and_load();
}
