use super::*;
use crate::{ids::ChannelId, referee::Audience};

const CELLAR: Scene = Scene { channel: ChannelId(9), is_closed: true };

fn challenge() -> Move {
    Move::Contest { who: Who::Mine, opponent: named("Sun King"), attempt: attempt(Suit::Spades, 2) }
}

fn call_on(name: &str) -> Move {
    Move::Request { whom: Whom::One(named(name)), attempt: attempt(Suit::Hearts, 4), secret: false }
}

#[track_caller]
fn assert_inherits_nothing(bench: &TestTable<Campaign>, seat: Seat) {
    let view = bench.game.seat_view(seat);
    assert_eq!((view.secret_calls, view.secret_flips, view.secret_contests), (vec![], vec![], vec![]));
    bench.check();
}

#[test]
fn a_replacement_ends_either_side_of_a_closed_contest_and_only_its_scene_is_told() {
    for (seat, is_answered) in itertools::iproduct!([ANN, BO], [false, true]) {
        let mut bench = campaign(0);
        bench.scene = Some(CELLAR);
        bench.play(ANN, challenge()).unwrap();
        if is_answered {
            bench.play(BO, flip(Suit::Spades, 2)).unwrap();
        }
        bench.scene = None;
        let told = bench.notice(SeatChange::Taken(seat));
        assert_eq!(told.iter().map(|notice| &notice.audience).collect::<Vec<_>>(), [&Audience::Scene(CELLAR)]);
        assert!(bench.game.calls.is_empty() && bench.game.contests.is_empty());
        assert_inherits_nothing(&bench, seat);
    }
}

#[test]
fn a_replacement_keeps_what_is_open_to_all_and_leaves_others_their_closed_calls() {
    let mut bench = campaign(0);
    bench.play(ANN, flip(Suit::Spades, 4)).unwrap();
    bench.play(GM, call_on("Sun")).unwrap();
    bench.scene = Some(CELLAR);
    bench.play(GM, call_on("Sun King")).unwrap();
    assert!(bench.notice(SeatChange::Taken(ANN)).is_empty());
    assert!(bench.game.calls.len() == 2 && bench.game.flip_of(ANN).is_some());
}

#[test]
fn an_unclaimed_character_brings_no_closed_call_to_whoever_takes_it() {
    let mut bench = campaign(0);
    let record = Record {
        name: "Moon".into(),
        ..Record::of(bench.game.sheet_of(ANN), Default::default(), |id| bench.texts.get(id))
    };
    let file =
        [ANN, BO].map(|seat| Record::of(bench.game.sheet_of(seat), Default::default(), |id| bench.texts.get(id)));
    let records = file.into_iter().chain([record]).map(Filed::from).collect();
    bench.play(GM, Move::Import { records, how: ImportAs::Party }).unwrap();
    bench.scene = Some(CELLAR);
    bench.play(GM, call_on("Moon")).unwrap();
    bench.scene = None;
    bench.play(ANN, Move::Use { who: named("Moon") }).unwrap();
    assert_inherits_nothing(&bench, ANN);
}
