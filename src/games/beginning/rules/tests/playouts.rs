//! Whole games by random players. `TWILIGHT_GAMES=10000` plays the full set.

use std::collections::BTreeSet;

use rand::{SeedableRng, rngs::ChaCha20Rng};

use super::*;
use crate::referee::seen_by;

/// What a reader of the public events alone knows.
#[derive(Default)]
struct Onlooker {
    traits: Seats<Vec<Trait>>,
    sights: BTreeSet<String>,
}

impl Onlooker {
    fn see(&mut self, event: &Event) {
        match event {
            Event::SheetWritten { seat, traits, .. } => self.traits[*seat] = traits.clone(),
            Event::TraitGained { seat, gained } => self.traits[*seat].push(*gained),
            Event::TraitsLost { seat, traits } | Event::Dissolved { seat, traits } => {
                self.traits[*seat].retain(|each| !traits.contains(each));
            }
            _ => {}
        }
        self.sights.extend(match event {
            Event::Flipped { result: Flip::Conflict(conflict), .. } => {
                Some(format!("{:?} conflict of {}", conflict.kind, conflict.seats.len()))
            }
            Event::Flipped { .. } => Some("advance".into()),
            Event::Bid { call, .. } => Some(format!("{call:?}")),
            Event::WonByFolds { .. } => Some("folds".into()),
            Event::Showdown { winner: None, .. } => Some("tie".into()),
            Event::Showdown { by_tokens: true, .. } => Some("won by tokens".into()),
            Event::Showdown { .. } => Some("showdown".into()),
            Event::Reprieved { .. } => Some("reprieve".into()),
            Event::Exchanged { .. } => Some("exchange".into()),
            Event::StoryDeferred { .. } => Some("untold".into()),
            Event::SceneSet { seat: NARRATOR, .. } => Some("narrated".into()),
            Event::DealtEarly { .. } => Some("dealt early".into()),
            Event::ScenesHandedOver { .. } => Some("scenes handed over".into()),
            _ => None,
        });
    }
}

fn is_idle(board: &Board, seat: Seat) -> bool {
    board.task(seat).is_none() && !board.is_unlocked(seat)
}

/// Every exchange that was earned is still waiting, unless its owner took it, declined it, or was told of its loss.
fn follow_exchanges(waiting: &mut Seats<usize>, table: &Table, notices: &[Notice<Event>]) {
    let has_dissolved =
        |seat| notices.iter().any(|it| matches!(it.event, Event::Dissolved { seat: gone, .. } if gone == seat));
    for notice in notices {
        match notice.event {
            Event::TokenSpent { giver, .. }
                if table.board().players[giver].fate != Fate::Dissolved || has_dissolved(giver) =>
            {
                waiting[giver] += 1;
            }
            Event::Exchanged { seat, .. } | Event::OfferDeclined { seat } => waiting[seat] -= 1,
            Event::OffersLost { seat, count } => waiting[seat] -= count,
            _ => {}
        }
    }
    assert_eq!(SEATS.map(|seat| waiting[seat]), SEATS.map(|seat| table.board().players[seat].offers));
}

/// A brisk table waits for no round of locks, and for no story while a flip is to come.
fn check_brisk(board: &Board) {
    let awaits_story = SEATS.into_iter().any(|seat| board.story_owed(seat).is_some());
    assert!(!matches!(board.phase, Phase::Hands { .. }) && (!awaits_story || board.survivors().len() == 1));
}

/// Of the moves that a seat might try at any time, those that are refused must leave no trace.
fn check_mildest_and_meddling(table: &mut Table) {
    let before = serde_json::to_string(&table.game).unwrap();
    for wait in table.blocking_waits() {
        let mut twin = Table::new(0);
        twin.game = table.game.clone();
        match table.game.default_move(wait) {
            Some(default_move) => drop(twin.ok(wait.seat, default_move)),
            None => {
                assert!(matches!(twin.board().task(wait.seat), Some(Task::Entry { .. } | Task::Sheet | Task::Rebirth)))
            }
        }
    }
    for idle in SEATS.into_iter().filter(|&seat| is_idle(table.board(), seat)).collect_vec() {
        for chosen in [Move::Bank, Move::Draw, LOCK, BID, FOLD, Move::Skip, Move::Confirm, take_trait(Suit::Clubs)] {
            assert_eq!(table.refusal(idle, chosen), Refusal::NotNow);
        }
    }
    assert_eq!(serde_json::to_string(&table.game).unwrap(), before);
}

#[test]
fn random_players_finish_and_keep_every_invariant() {
    let games: u64 = std::env::var("TWILIGHT_GAMES").map_or(60, |games| games.parse().unwrap());
    let mut onlooker = Onlooker::default();
    for seed in 0..games {
        let mut moves = seed;
        let mut exchanges = Seats::default();
        playout(seed, 0, |table, _, notices| {
            table.check();
            follow_exchanges(&mut exchanges, table, notices);
            if table.board().brisk {
                check_brisk(table.board());
            }
            let public = seen_by(notices, None);
            public.iter().for_each(|event| onlooker.see(event));
            let fallen = public.iter().filter(|event| matches!(event, Event::Dissolved { .. })).count();
            if fallen > 0 {
                onlooker.sights.insert(format!("{fallen} dissolved"));
            }
            for seat in SEATS.into_iter().filter(|&seat| table.board().players[seat].icon.name.is_some()) {
                assert_eq!(onlooker.traits[seat], table.board().players[seat].icon.traits, "seed {seed}");
            }
            moves += 1;
            // These cost many moves' time, so each game takes its own sample.
            if moves.is_multiple_of(16) && table.game.progress() == Progress::Playing {
                table.check_save_and_load();
                check_mildest_and_meddling(table);
            }
        });
    }
    let mut expected = vec!["advance", "Open", "Match", "Raise", "AllIn", "folds", "showdown", "reprieve", "exchange"];
    expected.extend(["Suit conflict of 2", "Suit conflict of 3", "Rank conflict of 2", "1 dissolved"]);
    expected.extend(["untold", "scenes handed over", "narrated", "dealt early"]);
    if games >= 5000 {
        expected.extend(["Rank conflict of 3", "tie", "won by tokens", "2 dissolved"]);
    }
    let missed = expected.into_iter().filter(|sight| !onlooker.sights.contains(*sight)).collect_vec();
    assert_eq!(missed, [""; 0]);
}

#[test]
fn views_do_not_change_when_unseen_cards_are_redealt() {
    let mut rng = ChaCha20Rng::seed_from_u64(1);
    for seed in 0..3 {
        playout(seed, 0, |table, _, _| {
            for seat in [ANN, BO, CY, NARRATOR] {
                let twin = table.redealt(Some(seat), &mut rng);
                assert_eq!(twin.table_view(), table.game.table_view());
                assert_eq!(twin.seat_view(seat), table.game.seat_view(seat));
            }
        });
    }
}

#[test]
fn a_damaged_save_is_noticed() {
    let damages: [fn(&mut Table); 5] = [
        |table| table.player(ANN).bank.push(card("As")),
        |table| table.player(ANN).tokens = vec![BO; 6],
        |table| table.player(BO).fate = Fate::Dissolved,
        |table| table.game.piles[ANN].discard_all_but(&[]),
        |table| table.game.board.phase = Phase::Aftermath { debts: Vec::new() },
    ];
    for damage in damages {
        let mut table = Table::flipping("Kh 5h 9s");
        table.deal(ANN, &[PAIR, WEAK]);
        damage(&mut table);
        assert!(table.game.validate().is_err());
    }
}

#[test]
fn stored_events_keep_their_shape() {
    let mut table = Table::flipping("Kh 5h 9s");
    table.deal(ANN, &[PAIR, WEAK]);
    let events = table.ok(ANN, Move::Bid { raise: false, traits: Vec::new(), story: Some("Behold.".into()) });
    let stored = r#"[{"type":"bid","seat":0,"call":"open","traits":[{"id":"H1","text":20}]},
        {"type":"told","seat":0,"turn":1,"about":"bid","story":40,"cue":false}]"#;
    assert_eq!(serde_json::from_str::<Vec<Event>>(stored).unwrap(), events[..2]);
}
