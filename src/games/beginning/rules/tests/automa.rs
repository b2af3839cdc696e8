//! The bot as a player.

use rand::{SeedableRng, rngs::ChaCha20Rng};

use super::{super::automa::choose, *};
use crate::cards::Dealt;

fn wins_against_random_players(games: u64) -> usize {
    (0..games).filter(|&seed| playout(seed, 1, |_, _, _| {}).board().phase == Phase::Finished { winner: CY }).count()
}

#[test]
fn it_does_far_better_than_chance() {
    let wins = wins_against_random_players(200);
    assert!(wins >= 85, "{wins} of 200, where chance gives 67");
}

#[test]
#[ignore = "plays 2,000 games"]
fn it_wins_at_least_half_against_two_random_players() {
    let wins = wins_against_random_players(2000);
    println!("the automa won {wins} of 2000");
    assert!(wins >= 1000);
}

#[test]
fn its_choices_do_not_change_when_unseen_cards_are_redealt() {
    let mut rng = ChaCha20Rng::seed_from_u64(2);
    let mut bids = 0;
    for seed in 0..6 {
        playout(seed, 0, |table, _, _| {
            for seat in table.board().awaited() {
                let choice = |game: &Beginning| {
                    let mut rng = ChaCha20Rng::seed_from_u64(seed);
                    table.with_words(|words| choose(seat, &game.table_view(), &game.seat_view(seat), words, &mut rng))
                };
                assert_eq!(choice(&table.redealt(Some(seat), &mut rng)), choice(&table.game));
                bids += usize::from(matches!(choice(&table.game), Some(Move::Bid { .. })));
            }
        });
    }
    assert!(bids > 50);
}

#[test]
fn one_person_plays_two_and_is_the_only_one_awaited() {
    for seed in 0..20 {
        let table = playout(seed, 2, |table, _, _| {
            table.check();
            let is_playing = table.game.progress() == Progress::Playing;
            assert_eq!(table.board().awaited(), if is_playing { vec![ANN] } else { vec![] }, "seed {seed}");
        });
        assert_eq!(table.board().survivors().len(), 1);
    }
}

#[test]
fn its_whims_leave_the_ledger_alone() {
    let mut table = Table::lobby(0, Length::Short);
    table.ok(ANN, Move::SeatAutoma { seat: None });
    table.ok(ANN, Move::SeatAutoma { seat: None });
    while let Some(Task::Entry { .. }) = table.board().task(ANN) {
        table.ok(ANN, entry("spark"));
    }
    assert!(table.board().players[BO].icon.name.is_some());
    assert!(matches!(table.ledger[..], [Dealt::Committed { .. }]));
}

#[test]
fn it_raises_good_hands_folds_poor_ones_and_sometimes_bluffs() {
    let choices = |hand, opening: &[Move]| {
        let mut table = Table::prepared("Kh Ks 9c", |table| table.set_traits(BO, "HHHSSS"));
        table.deal(if opening.len() == 1 { ANN } else { BO }, &[PAIR, hand]);
        opening.iter().for_each(|chosen| drop(table.ok(table.board().awaited()[0], chosen.clone())));
        let secrets = table.game.seat_view(BO);
        let choice = |seed| {
            table.with_words(|words| choose(BO, table.board(), &secrets, words, &mut ChaCha20Rng::seed_from_u64(seed)))
        };
        (0..100).filter_map(choice).collect_vec()
    };
    let raises = |moves: Vec<Move>| moves.iter().filter(|each| matches!(each, Move::Bid { raise: true, .. })).count();
    assert_eq!(raises(choices(TRIPS, &[BID])), 100);
    assert!((3..30).contains(&raises(choices(WEAK, &[BID]))));
    assert!(choices(WEAK, &[BID, RAISE]).iter().all(|each| matches!(each, Move::Fold { .. })));
}

#[test]
fn the_host_gives_it_a_seat_that_is_empty_or_silent() {
    let mut table = Table::flipping("2c Kh 9s");
    let to_bo = || Move::SeatAutoma { seat: Some(BO) };
    assert_eq!(table.refusal(ANN, to_bo()), Refusal::SeatInUse);
    table.notice(SeatChange::Reminded(BO));
    assert_eq!(table.refusal(CY, to_bo()), Refusal::NotHost);
    assert_eq!(table.refusal(ANN, Move::SeatAutoma { seat: Some(Seat(3)) }), Refusal::NoSuchSeat);
    table.ok(ANN, to_bo());
    assert!(table.board().turn > 1, "it makes the move that was awaited");
    table.notice(SeatChange::Left(CY));
    table.ok(ANN, Move::SeatAutoma { seat: None });
    table.notice(SeatChange::Reminded(ANN));
    let manager = Actor { manages_server: true, ..Actor::default() };
    assert_eq!(table.play_as(manager, Move::SeatAutoma { seat: None }).unwrap_err(), Refusal::NoPersonLeft);
}

#[test]
fn a_move_after_a_reminder_keeps_the_seat() {
    let mut table = Table::flipping("2c Kh 9s");
    table.notice(SeatChange::Reminded(BO));
    table.ok(BO, Move::Bank);
    assert_eq!(table.refusal(ANN, Move::SeatAutoma { seat: Some(BO) }), Refusal::SeatInUse);
}

#[test]
fn people_may_embellish_only_where_it_plays() {
    let embellish = |turn| Move::AddTo { turn, about: Topic::Embellishment, story: "And then some.".into() };
    let mut table = Table::flipping("Kh 2c 9s");
    assert_eq!(table.refusal(BO, embellish(1)), Refusal::NotYourStory);
    table.notice(SeatChange::Left(CY));
    table.ok(ANN, Move::SeatAutoma { seat: None });
    assert_eq!(table.refusal(BO, embellish(2)), Refusal::NotYourStory);
    assert!(matches!(table.ok(BO, embellish(1))[0], Event::Told { about: Topic::Embellishment, cue: false, .. }));
}

#[test]
fn its_cues_can_be_embellished_after_the_end() {
    let mut table = playout(0, 2, |_, _, _| {});
    let events = table.ok(ANN, Move::AddTo { turn: 1, about: Topic::Embellishment, story: "Long after.".into() });
    assert!(matches!(events[..], [Event::Told { turn: 1, cue: false, .. }]));
    assert_eq!(table.game.progress(), Progress::Finished);
}

#[test]
fn no_cue_comes_twice_in_a_game_and_the_endings_vary() {
    let mut endings = Vec::new();
    for seed in 0..20 {
        let table = playout(seed, 2, |_, _, _| {});
        let cues = table.events().filter_map(|event| match event {
            Event::Cued { cue, .. } => Some((cue.theme, cue.line)),
            _ => None,
        });
        let cues = cues.collect_vec();
        assert!(cues.len() > 5 && cues.iter().all_unique(), "seed {seed}: {cues:?}");
        endings.extend(cues.into_iter().filter(|(theme, _)| *theme == Theme::Victory));
    }
    assert!(endings.iter().unique().count() > 7, "{endings:?}");
}

#[test]
fn a_cue_names_what_was_bid_or_lost_the_rival_and_the_scenes_suit() {
    let mut checked = 0;
    for seed in 0..10 {
        let table = playout(seed, 2, |_, _, _| {});
        let name = |seat: Seat| table.board().players[seat].icon.name.unwrap();
        let (mut clash, mut staked) = (None, Seats::<Vec<Trait>>::default());
        for event in table.events() {
            match event {
                Event::Flipped { result: Flip::Conflict(conflict), .. } => {
                    (clash, staked) = (Some(conflict), Seats::default())
                }
                Event::Bid { seat, traits, .. } => staked[*seat].extend(traits),
                Event::Cued {
                    seat,
                    cue: cue @ Cue { theme: Theme::Scene(suit) | Theme::Bid(suit) | Theme::Defeat(suit), .. },
                    ..
                } => {
                    let Conflict { seats, suits, .. } = clash.unwrap();
                    assert!(cue.icon != cue.rival && seats.iter().any(|&seat| name(seat) == cue.rival));
                    let is_named = |each: &Trait| (Some(each.text), each.id.suit) == (cue.feature, *suit);
                    match cue.theme {
                        Theme::Scene(_) => assert!(suits.contains(suit)),
                        _ => assert!(cue.icon == name(*seat) && staked[*seat].iter().any(is_named)),
                    }
                    checked += 1;
                }
                _ => {}
            }
        }
    }
    assert!(checked > 100);
}

#[test]
fn a_person_who_is_out_of_a_solo_game_has_the_rest_played_in_one_move() {
    for has_told in [false, true] {
        let mut table = Table::prepared("Kh 5h 9s", |table| table.set_traits(ANN, ""));
        table.deal(BO, &[WEAK, TRIPS]);
        assert_eq!(table.refusal(ANN, Move::PlayOut), Refusal::NotOutAlone);
        table.ok(BO, BID);
        assert_eq!(table.refusal(ANN, Move::PlayOut), Refusal::NotOutAlone, "other people still play");
        for seat in [BO, CY] {
            table.player(seat).occupant = Occupant::Automa;
        }
        if has_told {
            table.ok(ANN, narrate("It fades."));
        }
        assert_eq!(table.ok(ANN, Move::PlayOut)[0], Event::PlayedOut { turn: 2 });
        assert_eq!(table.game.progress(), Progress::Finished);
    }
}

#[test]
fn it_takes_another_name_where_a_person_has_its_first_choice() {
    let automas_name = |persons_name: &str| {
        let mut table = Table::with_sheets(0, Length::Short);
        table.ok(ANN, sheet(persons_name));
        table.player(CY).icon = Icon::default();
        table.notice(SeatChange::Left(CY));
        table.ok(ANN, Move::SeatAutoma { seat: None });
        table.texts.get(table.board().players[CY].icon.name.unwrap()).to_owned()
    };
    let first_choice = automas_name("Sun");
    assert_ne!(automas_name(&first_choice), first_choice);
}
