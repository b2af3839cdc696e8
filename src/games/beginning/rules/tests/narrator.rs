//! The fourth person at the table.

use super::*;

const SCENE: Move = Move::SetScene { first: ANN, story: None };

fn narrated(flip: &str) -> Table {
    Table::prepared(flip, |table| drop(table.ok(None, Move::JoinAsNarrator)))
}

#[test]
fn one_newcomer_can_narrate_and_fills_none_of_the_three_seats() {
    let mut table = Table::lobby(0, Length::Short);
    assert_eq!(table.refusal(ANN, Move::JoinAsNarrator), Refusal::AlreadySeated);
    table.ok(None, Move::JoinAsNarrator);
    assert_eq!(table.refusal(None, Move::JoinAsNarrator), Refusal::NarratorSeated);
    assert_eq!(table.game.vacancies(), 2);
    table.ok(None, Move::Join);
    table.ok(None, Move::Join);
    assert_eq!(table.board().awaited(), SEATS);
}

#[test]
fn the_narrator_sets_every_scene_and_makes_no_other_move() {
    for flip in ["Kh 5h 9s", "Kh 5h 9h"] {
        let mut table = narrated(flip);
        assert_eq!(table.board().awaited(), [NARRATOR]);
        assert!(SEATS.into_iter().all(|seat| table.refusal(seat, SCENE) == Refusal::NotNow));
        table.ok(NARRATOR, Move::Adopt { story: "A bridge.".into() });
        assert!(table.board().has_told(NARRATOR) && table.board().players[ANN].last_story.is_none());
        table.ok(NARRATOR, SCENE);
        assert_eq!(table.game.seat_view(NARRATOR), Secrets::default());
        for chosen in [BID, LOCK, Move::Draw, Move::CallTwilight, Move::Give { to: BO }, ahead(1, PastLimit::Ask, None)]
        {
            assert_eq!(table.refusal(NARRATOR, chosen), Refusal::NarratorHasNoIcon);
        }
        assert_eq!(table.refusal(BO, Move::Give { to: NARRATOR }), Refusal::TokenToNarrator);
    }
}

#[test]
fn a_narrator_who_joins_during_a_scene_leaves_it_to_its_setter() {
    let mut table = Table::flipping("Kh 5h 9s");
    table.ok(None, Move::JoinAsNarrator);
    assert_eq!(table.board().awaited(), [CY]);
}

#[test]
fn a_narrator_who_is_reminded_or_gone_holds_up_no_scene() {
    let cases = [(SeatChange::Reminded(NARRATOR), &[CY, NARRATOR][..]), (SeatChange::Left(NARRATOR), &[CY])];
    for (change, awaited) in cases {
        let mut table = narrated("Kh 5h 9s");
        assert!(table.notice(change).iter().any(|notice| notice.event == Event::SceneShared));
        assert_eq!(table.board().awaited(), awaited);
        table.ok(CY, SCENE);
    }
}

#[test]
fn the_host_can_do_without_a_narrator() {
    let mut table = narrated("Kh 5h 9s");
    assert_eq!(table.refusal(BO, Move::DismissNarrator), Refusal::DismissalIsForHost);
    table.ok(ANN, Move::DismissNarrator);
    assert_eq!(table.board().awaited(), [CY]);
    let dismissed = Actor { is_guest: true, ..Actor::default() };
    assert_eq!(table.play_as(dismissed, Move::JoinAsNarrator).unwrap_err(), Refusal::NarratorUnwanted);
}

#[test]
fn the_narrator_hosts_once_every_player_has_gone() {
    let mut table = narrated("Kh 5h 9s");
    for seat in SEATS {
        table.notice(SeatChange::Left(seat));
    }
    table.check();
    assert_eq!(table.game.host(), Some(NARRATOR));
}
