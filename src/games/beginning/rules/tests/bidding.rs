//! Prices, raises, all-ins and folds.

use super::*;

fn price(kind: ConflictKind, suits: &str) -> Conflict {
    Conflict { kind, suits: traits(suits).iter().map(|each| each.id.suit).collect(), seats: SEATS.into() }
}

fn traits(initials: &str) -> Vec<Trait> {
    let numbered = initials.chars().zip(1..).map(|(initial, number)| format!("{initial}{number}"));
    numbered.map(|id| Trait { id: id.parse().unwrap(), text: TextId(0) }).collect()
}

fn call(events: &[Event]) -> (Call, String) {
    let Event::Bid { call, traits, .. } = &events[0] else { panic!("no bid") };
    (*call, traits.iter().map(|each| each.id).join(" "))
}

fn has_showdown(events: &[Event]) -> bool {
    events.iter().any(|event| matches!(event, Event::Showdown { .. }))
}

#[test]
fn a_slot_is_paid_exactly() {
    use ConflictKind::{Rank, Suit};
    for (kind, suits, units, exact, wrong) in [
        (Suit, "H", 1, &["H", "CC", "CS"][..], &["", "C", "HH", "HC", "CCC"][..]),
        (Suit, "H", 2, &["HH", "HCD", "CCDS"], &["H", "HC", "HHC", "HHCC"]),
        (Rank, "HS", 1, &["HS", "HCC", "HHH", "HHC", "CCDD", "HHSS"], &["HH", "HC", "HSC", "HHHH", "HHHC"]),
        (Rank, "H", 1, &["HH", "HCS", "CCSD"], &["H", "HS", "HHH"]),
        (Rank, "HSC", 1, &["HS", "SC", "HC", "HDD"], &["HH", "HD", "D"]),
        (Rank, "HSC", 2, &["HSHC", "HSHS"], &["HHHS", "HSC"]),
    ] {
        let conflict = price(kind, suits);
        for (payments, is_exact) in [(exact, true), (wrong, false)] {
            for payment in payments {
                assert_eq!(conflict.is_paid_by(units, &traits(payment)), is_exact, "{payment} for {units} of {suits}");
            }
        }
    }
}

#[test]
fn the_cheapest_payment_is_the_smallest_exact_one() {
    let prices =
        [(ConflictKind::Suit, "H"), (ConflictKind::Rank, "H"), (ConflictKind::Rank, "HS"), (ConflictKind::Rank, "HSC")];
    for conflict in prices.map(|(kind, suits)| price(kind, suits)) {
        for (held, units) in "HSCD".chars().combinations_with_replacement(5).cartesian_product(1..=2) {
            let held = traits(&String::from_iter(held));
            let smallest = held.iter().copied().powerset().find(|subset| conflict.is_paid_by(units, subset));
            let cheapest = conflict.cheapest(units, &held);
            assert_eq!(cheapest.as_ref().map(Vec::len), smallest.as_ref().map(Vec::len), "{conflict:?} {held:?}");
            assert!(cheapest.is_none_or(|payment| conflict.is_paid_by(units, &payment)));
        }
    }
}

#[test]
fn two_suits_among_three_cards_make_one_slot_each() {
    assert_eq!(Table::flipping("5h 5h 5s").board().conflict().unwrap().suits, [Suit::Hearts, Suit::Spades]);
}

#[test]
fn a_wrong_bid_names_its_fault() {
    let mut table = Table::flipping("Kh 5h 9s");
    table.deal(ANN, &[PAIR, WEAK]);
    let id = |typed: &str| typed.parse().unwrap();
    assert_eq!(table.refusal(BO, BID), Refusal::NotNow);
    assert_eq!(table.refusal(ANN, RAISE), Refusal::RaiseBeforeOpening);
    assert_eq!(table.refusal(ANN, FOLD), Refusal::FoldWithoutRaise);
    assert_eq!(table.refusal(ANN, pay(false, "H9")), Refusal::NoSuchTrait(id("H9")));
    assert_eq!(table.refusal(ANN, pay(false, "C1 C1")), Refusal::AlreadyBid(id("C1")));
    assert!(matches!(table.refusal(ANN, pay(false, "C1")), Refusal::WrongPayment { units: 1, .. }));
    assert_eq!(call(&table.ok(ANN, pay(false, "C1 D1"))), (Call::Open, "C1 D1".into()));
    assert_eq!(table.refusal(BO, FOLD), Refusal::FoldWithoutRaise);
    assert_eq!(call(&table.ok(BO, RAISE)), (Call::Raise, "H1 H2".into()));
    assert_eq!(table.refusal(ANN, pay(false, "C1 C2")), Refusal::AlreadyBid(id("C1")));
    assert_eq!(table.refusal(ANN, Move::Fold { forfeit: Some(id("H1")) }), Refusal::ForfeitNotBid(id("H1")));
}

#[test]
fn a_fold_costs_one_trait_and_shows_no_card() {
    let mut table = Table::flipping("Kh 5h 9s");
    table.deal(ANN, &[TRIPS, PAIR]);
    table.ok(ANN, pay(false, "C1 D1"));
    table.ok(BO, RAISE);
    assert!(!has_showdown(&table.ok(ANN, FOLD)));
    assert_eq!(table.traits(ANN), "H1 H2 C1 C2 S1");
    assert_eq!(table.board().tasks(BO), [Task::Keep, Task::Tell(Topic::Postponement)]);
    assert_eq!(table.refusal(BO, Move::Keep { cards: cards("9c 9d 4h 6s") }), Refusal::TooManyKept(4));
    assert_eq!(table.refusal(BO, Move::Keep { cards: cards("Jc") }), Refusal::CardNotHeld(card("Jc")));
    table.ok(BO, narrate("Another day."));
    assert_eq!(table.board().turn, 1, "the flip waits for the banking");
    table.ok(BO, Move::Keep { cards: cards("9c 9d 8c") });
    assert_eq!((table.board().turn, table.player(BO).bank.clone()), (2, cards("9d 9c 8c")));
}

#[test]
fn one_press_skips_the_banking_and_the_story() {
    let mut table = Table::flipping("Kh 5h 9s");
    table.deal(ANN, &[TRIPS, PAIR]);
    for (seat, chosen) in [(ANN, BID), (BO, RAISE), (ANN, FOLD), (BO, Move::Skip)] {
        table.ok(seat, chosen);
    }
    assert_eq!((table.board().turn, table.player(BO).bank.len()), (2, 0));
}

#[test]
fn whoever_cannot_pay_goes_all_in_and_cannot_be_raised() {
    let mut table = Table::prepared("Kh 5h 9s", |table| table.set_traits(ANN, "C"));
    table.deal(ANN, &[PAIR, WEAK]);
    assert_eq!(call(&table.ok(ANN, BID)), (Call::AllIn, "C1".into()));
    assert_eq!(table.refusal(BO, RAISE), Refusal::NobodyToRaise);
    let events = table.ok(BO, BID);
    assert!(call(&events).0 == Call::Match && has_showdown(&events));
}

#[test]
fn a_raise_is_paid_in_full_and_an_all_in_takes_everything() {
    let mut table = Table::prepared("Kh Ks 9c", |table| table.set_traits(BO, "CCC"));
    table.deal(ANN, &[PAIR, WEAK]);
    assert_eq!(call(&table.ok(ANN, BID)), (Call::Open, "H1 S1".into()));
    assert_eq!(table.refusal(BO, RAISE), Refusal::CannotAffordRaise);
    assert_eq!(table.refusal(BO, pay(false, "C1 C2")), Refusal::MustGoAllIn);
    assert_eq!(call(&table.ok(BO, pay(false, "C3 C2 C1"))), (Call::AllIn, "C1 C2 C3".into()));
}

#[test]
fn a_first_bidder_without_traits_is_all_in_and_the_next_opens() {
    let mut table = Table::prepared("Kh 5h 9h", |table| table.set_traits(BO, ""));
    assert!(table.deal(BO, &[]).contains(&Event::Bid { seat: BO, call: Call::AllIn, traits: Vec::new() }));
    assert_eq!(call(&table.ok(CY, BID)).0, Call::Open);
    assert!(has_showdown(&table.ok(ANN, BID)));
}

#[test]
fn with_no_traits_at_all_the_hands_are_shown_at_once() {
    let mut table =
        Table::prepared("Kh 5h 9s", |table| [ANN, BO].into_iter().for_each(|seat| table.set_traits(seat, "")));
    assert!(has_showdown(&table.deal(ANN, &[PAIR, WEAK])));
}

#[test]
fn three_bid_clockwise_and_an_unbid_folder_loses_any_trait() {
    let mut table = Table::flipping("Kh 5h 9h");
    table.deal(BO, &[TRIPS, PAIR, WEAK]);
    table.ok(BO, BID);
    table.ok(CY, RAISE);
    table.ok(ANN, Move::Fold { forfeit: "S1".parse().ok() });
    let events = table.ok(BO, BID);
    let shown =
        events.iter().find_map(|event| if let Event::Showdown { hands, .. } = event { Some(hands) } else { None });
    assert_eq!(shown.unwrap().iter().map(|hand| hand.seat).collect_vec(), [BO, CY]);
    assert_eq!(SEATS.map(|seat| table.traits(seat)), ["H1 H2 C1 C2 D1", "H1 H2 C1 C2 S1 D1", "C1 C2 S1 D1"]);
}

#[test]
fn an_all_in_is_skipped_and_there_is_no_side_pot() {
    let mut table = Table::prepared("Kh 5h 9h", |table| table.set_traits(ANN, "C"));
    table.deal(ANN, &[TRIPS, PAIR, WEAK]);
    for (seat, chosen) in [(ANN, BID), (BO, RAISE), (CY, RAISE), (BO, BID)] {
        table.ok(seat, chosen);
    }
    assert_eq!(SEATS.map(|seat| table.board().players[seat].icon.traits.len()), [1, 2, 2]);
}

#[test]
fn one_who_cannot_pay_a_raise_may_fold_instead() {
    let mut table = Table::prepared("Kh 5h 9s", |table| table.set_traits(ANN, "HC"));
    table.deal(ANN, &[PAIR, WEAK]);
    table.ok(ANN, BID);
    table.ok(BO, RAISE);
    assert_eq!(table.board().terms(ANN).unwrap().bid(false, &[]).unwrap().0, Call::AllIn);
    table.ok(ANN, FOLD);
    assert_eq!(table.traits(ANN), "C1");
}
