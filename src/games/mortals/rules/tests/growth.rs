use super::*;
use crate::cards::spell;

fn award(suit: Suit, amount: u16) -> Move {
    Move::Award { reason: None, whom: Whom::One(named("Sun")), suit, amount }
}

fn upgrade(from: &str, to: &str) -> Move {
    Move::Upgrade { who: Who::Mine, from: card(from), to: card(to), story: "Hard won".into() }
}

fn injure(cards: u8) -> Move {
    Move::Injure { reason: None, whom: Whom::One(named("Sun")), cards }
}

fn heal(cards: u8) -> Move {
    Move::Heal { reason: None, whom: Whom::One(named("Sun")), cards }
}

#[test]
fn each_upgrade_has_its_price_in_the_new_suit() {
    for (from, to, cost) in [("7C", "8C", 1), ("2C", "AC", 3), ("KS", "JS", 3), ("7C", "7S", 2), ("7C", "7H", 4)] {
        let mut bench = campaign(0);
        let suit = card(to).suit;
        if cost > 1 {
            bench.play(GM, award(suit, cost - 1)).unwrap();
        }
        assert!(matches!(bench.play(ANN, upgrade(from, to)), Err(Refusal::CannotAfford { .. })));
        bench.play(GM, award(suit, 1)).unwrap();
        bench.play(ANN, upgrade(from, to)).unwrap();
        let sheet = bench.game.sheet_of(ANN);
        assert!(!sheet.holds(card(from)) && sheet.element(card(to)).is_some());
        assert_eq!((sheet.xp[suit].held, sheet.determination.held), (0, 3));
    }
}

#[test]
fn other_upgrades_are_refused_by_their_fault() {
    let mut bench = campaign(0);
    bench.play(GM, award(Suit::Spades, 9)).unwrap();
    bench.play(GM, injure(1)).unwrap();
    for (from, to, refusal) in [
        ("9S", "10S", Refusal::NotInDeck(card("9S"))),
        ("2S", "3S", Refusal::InDeck(card("3S"))),
        ("2S", "KS", Refusal::Reserved(card("KS"))),
        ("3C", "AC", Refusal::WoundCard(card("3C"))),
        ("3S", "5S", Refusal::NoSuchUpgrade { from: card("3S"), to: card("5S") }),
    ] {
        assert_eq!(bench.play(ANN, upgrade(from, to)), Err(refusal));
    }
}

#[test]
fn xp_that_has_rerolled_buys_nothing_until_the_next_session() {
    let mut bench = campaign(0);
    bench.play(GM, award(Suit::Clubs, 1)).unwrap();
    bench.play(ANN, flip(Suit::Clubs, 4)).unwrap();
    bench.play(ANN, Move::Reroll { who: Who::Mine, using: Some(RerollSource::Xp) }).unwrap();
    assert!(matches!(bench.play(ANN, upgrade("7C", "8C")), Err(Refusal::CannotAfford { .. })));
    bench.play(GM, Move::Session(Default::default())).unwrap();
    bench.play(ANN, upgrade("7C", "8C")).unwrap();
}

#[test]
fn injuries_take_the_highest_cards_and_healing_gives_them_back() {
    let mut bench = campaign(0);
    bench.play(ANN, Move::Note { who: Who::Mine, card: card("KS"), text: "A sword".into() }).unwrap();
    let healthy = bench.game.sheet_of(ANN).clone();
    bench.play(GM, injure(2)).unwrap();
    assert_eq!(spell(&bench.game.sheet_of(ANN).cards()), "8♦ 7♣ 5♦ 4♣ 3♠ 3♥ 3♦ 3♣ 2♠ 2♥ 2♦ 2♣");
    assert_eq!(bench.play(ANN, flip(Suit::Clubs, 4)), Err(Refusal::Out("Sun".into())));
    bench.play(GM, heal(1)).unwrap();
    let sheet = bench.game.sheet_of(ANN);
    assert!(sheet.holds(card("QH")) && !sheet.holds(card("KS")) && !sheet.out);
    assert_eq!(bench.play(GM, injure(12)), Err(Refusal::TooManyWounds { name: "Sun".into(), cards: 11 }));
    bench.play(GM, injure(11)).unwrap();
    bench.play(GM, heal(12)).unwrap();
    assert_eq!(bench.game.sheet_of(ANN), &healthy);
    assert_eq!(bench.play(GM, heal(1)), Err(Refusal::Unhurt("Sun".into())));
}

#[test]
fn a_deck_without_letters_is_out_at_its_first_injury_until_the_gm_says_otherwise() {
    let mut bench = campaign(0);
    bench.play(ANN, create("Moon", "9S 3S 2S 9H 3H 2H 7C 4C 2C 8D 5D 2D")).unwrap();
    bench.play(GM, Move::Injure { reason: None, whom: Whom::One(named("Moon")), cards: 1 }).unwrap();
    assert!(bench.game.sheet_of(ANN).out && !bench.game.sheet_of(ANN).holds(card("9S")));
    bench.play(GM, Move::Edit { who: named("Moon"), edit: Edit { out: Some(false), ..Edit::default() } }).unwrap();
    bench.play(ANN, flip(Suit::Clubs, 4)).unwrap();
}

#[test]
fn only_the_gm_injures_and_awards() {
    let mut bench = campaign(0);
    for chosen in [injure(1), heal(1), award(Suit::Clubs, 1), Move::Session(Default::default())] {
        assert_eq!(bench.play(ANN, chosen.clone()), Err(Refusal::NotGm));
        assert_eq!(bench.play(None, chosen), Err(Refusal::NotGm));
    }
    assert_eq!(bench.play(ANN, Move::Claim), Err(Refusal::GmTaken));
    bench.notice(SeatChange::Left(GM));
    assert_eq!(bench.play(ANN, injure(1)), Err(Refusal::NoGm));
    bench.play(ANN, Move::Claim).unwrap();
    bench.play(ANN, injure(1)).unwrap();
}

#[test]
fn an_imported_party_waits_for_its_players() {
    let mut old = campaign(0);
    old.play(GM, injure(1)).unwrap();
    let record = Record::of(old.game.sheet_of(ANN), Default::default(), |id| old.texts.get(id));
    let import = |how| Move::Import { records: vec![record.clone().into()], how };
    assert_eq!(old.play(ANN, import(ImportAs::Own)), Err(Refusal::NameTaken("Sun".into())));
    let mut new = TestTable::<Campaign>::new(1);
    new.play(None, Move::Claim).unwrap();
    new.play(GM, import(ImportAs::Party)).unwrap();
    new.play(None, Move::Use { who: named("Sun") }).unwrap();
    assert_eq!(Record::of(new.game.sheet_of(ANN), Default::default(), |id| new.texts.get(id)), record);
    assert_eq!(new.play(None, Move::Use { who: named("Sun") }), Err(Refusal::NotYours("Sun".into())));
}

#[test]
fn an_import_that_only_adds_a_wound_fixes_the_deck() {
    let mut bench = campaign(0);
    bench.play(ANN, Move::Create { name: "Moon".into(), cards: None }).unwrap();
    let mut record = Record::of(bench.game.sheet_of(ANN), Default::default(), |id| bench.texts.get(id));
    let lost = Card::all().find(|&card| !bench.game.sheet_of(ANN).holds(card)).unwrap();
    let lost = RecordedCard { card: lost, element: String::new() };
    record.wounds.push(RecordedWound { lost, filler: record.cards[0].card });
    bench.play(GM, Move::Import { records: vec![record.into()], how: ImportAs::Party }).unwrap();
    assert_eq!(bench.game.sheet_of(ANN).wounds.len(), 1);
    bench.check();
}
