use itertools::Itertools;

use super::*;
use crate::cards::{Seed, shuffled};

fn random_cards(number: u64, count: usize) -> Vec<Card> {
    shuffled(&Seed::default(), 0, "test", number, Card::all().collect())[..count].to_vec()
}

#[test]
fn the_three_worked_repairs() {
    let step = |repair: &Repair| match repair {
        Repair::Drop { card } => format!("-{card}"),
        Repair::Add { card } => format!("+{card}"),
        Repair::Swap { victim, filler } => format!("{victim}>{filler}"),
    };
    for (pool, steps, total) in [
        ("5♦ 7♥ 8♠ 9♣ 9♦ 10♥ J♣ Q♠ K♥", "+2♣ +2♦ +2♥ 10♥>2♠", 76),
        ("3♥ 5♣ 6♠ 7♦ 8♣ 8♥ 9♦ 9♠ 10♣ 10♠ J♦ Q♥ K♠ A♣", "-10♠ -10♣ A♣>2♣ K♠>2♠", 79),
        ("2♥ 3♣ 3♠ 4♦ 5♥ 5♠ 6♣ 7♦ 7♥ 8♠ 9♣ 9♥ 10♦ J♠ K♦", "-10♦ -9♥ -9♣", 70),
    ] {
        let built = repair(&cards(pool));
        assert_eq!((built.repairs.iter().map(step).join(" ").as_str(), sum(&built.cards)), (steps, total));
    }
}

#[test]
fn repair_makes_a_legal_deck_of_any_pool() {
    for number in 0..3000 {
        let pool = random_cards(number, number as usize % 53);
        let built = repair(&pool);
        assert_eq!(deck::check_twelve(&built.cards).and(deck::check_cap(&built.cards)), Ok(()), "{pool:?}");
        assert!(letters(&built.cards) >= letters(&pool).min(2), "{pool:?}");
        assert!(repair(&built.cards).repairs.is_empty(), "{pool:?}");
        let mut replayed = pool.clone();
        for step in built.repairs {
            let (gone, new) = match step {
                Repair::Drop { card } => (Some(card), None),
                Repair::Add { card } => (None, Some(card)),
                Repair::Swap { victim, filler } => (Some(victim), Some(filler)),
            };
            replayed.retain(|&card| Some(card) != gone);
            replayed.extend(new);
        }
        assert_eq!(replayed, built.cards);
    }
}

#[test]
fn determination_at_each_edge() {
    let edges = [36, 50, 51, 60, 61, 70, 71, 79, 80];
    assert_eq!(edges.map(determination), [4, 4, 3, 3, 2, 2, 1, 1, 0]);
}

#[test]
fn the_odds_of_an_even_deck() {
    let row = (1..=8).map(|count| Odds::of(&cards(EVEN), Suit::Spades, count, 1)).collect_vec();
    let fractions = row.iter().map(|odds| format!("{}/{}", odds.ways, odds.draws)).join(" ");
    assert_eq!(fractions, "3/12 33/66 155/220 420/495 741/792 905/924 789/792 495/495");
    assert_eq!(row.iter().map(|odds| odds.per_mille()).collect_vec(), [250, 500, 705, 848, 936, 979, 996, 1000]);
}

#[test]
fn odds_equal_a_count_of_every_draw() {
    for (number, suit) in (0..24).zip(Suit::ALL.into_iter().cycle()) {
        let deck = random_cards(number, DECK_SIZE);
        for count in FEWEST_CARDS..=MAX_CARDS {
            let draws = deck.iter().copied().combinations(count.into());
            let scores = draws.map(|draw| Worth::of(&draw, suit).score).collect_vec();
            for least in 1..=3 {
                let counted =
                    Odds { ways: scores.iter().filter(|&&score| score >= least).count(), draws: scores.len() };
                assert_eq!(Odds::of(&deck, suit, count, least), counted, "{deck:?}");
            }
        }
    }
}

#[test]
fn a_typed_deck_is_refused_by_its_fault() {
    let mut bench = campaign(0);
    for (deck, fault) in [
        ("KS 3S 2S QH 3H 2H 7C 4C 2C 8D 5D", DeckError::Size(11)),
        ("KS 3S 2S QH 3H 2H 7C 4C 2C 8D 5D KS", DeckError::Twice(card("KS"))),
        ("KS KH KD KC QS QH 2S 2H 2D 2C 4S 9S", DeckError::Sum(81)),
    ] {
        assert_eq!(bench.play(ANN, create("Moon", deck)), Err(fault.into()));
    }
    bench.play(ANN, create("Moon", "KS KH KD KC QS QH 2S 2H 2D 2C 4S 8S")).unwrap();
    assert_eq!(bench.game.sheet_of(ANN).determination.held, 0);
}

#[test]
fn a_pool_is_chosen_from_until_the_first_flip() {
    let mut bench = campaign(0);
    let keep = |typed| Move::Keep { who: Who::Mine, cards: Some(cards(typed)) };
    bench.play(ANN, Move::Inherit { pool: cards("2H 3C 3S 4D 5H 5S 6C 7D 7H 8S 9C 9H 10D JS KD") }).unwrap();
    bench.play(ANN, Move::Create { name: "Moon".into(), cards: None }).unwrap();
    assert_eq!(sum(&bench.game.sheet_of(ANN).cards()), 70);
    assert_eq!(bench.play(ANN, keep("4D 5H 5S 6C 7D 7H 8S 9C 9H 10D JS KD")), Err(DeckError::Sum(90).into()));
    assert_eq!(bench.play(ANN, keep("AS")), Err(DeckError::NotInPool(card("AS")).into()));
    bench.play(ANN, keep("2H 3C 3S 4D 5H 5S 6C 7D 7H 10D JS KD")).unwrap();
    assert_eq!(bench.game.sheet_of(ANN).determination.held, 1);
    bench.play(ANN, flip(Suit::Clubs, 4)).unwrap();
    assert_eq!(bench.play(ANN, Move::Keep { who: Who::Mine, cards: None }), Err(Refusal::DeckFixed("Moon".into())));
    bench.play(ANN, Move::Create { name: "Star".into(), cards: None }).unwrap();
    assert_eq!(bench.game.seat_view(ANN).pools[0].1.len(), NEWCOMER_POOL, "a pool makes one character");
}

#[test]
fn a_choice_is_repaired_where_the_pool_allows_no_legal_one() {
    let pool = cards("3♥ 5♣ 6♠ 7♦ 8♣ 8♥ 9♦ 9♠ 10♣ 10♠ J♦ Q♥ K♠ A♣");
    let built = choose(&pool, &pool[2..]).unwrap();
    assert!(sum(&built.cards) <= SUM_CAP && !built.repairs.is_empty());
}

#[test]
fn an_exact_name_wins() {
    let names = [(1, "Sun King"), (2, "Sun"), (3, "Sunny Émile")];
    assert_eq!(["sun", "SUN  k", "king", "E\u{301}mile"].map(|typed| find(typed, names)), [2, 1, 1, 3].map(Ok));
    assert!(matches!(find("su", names), Err(Refusal::Ambiguous { .. })));
    assert_eq!(find(" ", names), Err(Refusal::Unknown(String::new())));
    assert_eq!(campaign(0).play(BO, create("sun", EVEN)), Err(Refusal::NameTaken("Sun".into())));
}

#[test]
fn a_campaign_holds_two_hundred_characters() {
    let mut bench = campaign(0);
    for number in 2..MAX_CHARACTERS {
        bench.play(ANN, create(&format!("Extra {number}"), EVEN)).unwrap();
    }
    assert_eq!(bench.play(ANN, create("One more", EVEN)), Err(Refusal::Full));
}
