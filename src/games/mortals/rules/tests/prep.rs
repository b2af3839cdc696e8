use super::*;
use crate::{
    games::mortals::rules::{
        Event, Face, FaceChange, Filed, ImportAs, MAX_BELONGINGS, OptionalField, Record, Refusal, Whom,
    },
    ids::ChannelId,
    referee::{Portable, Rules, Scene, seen_by},
};

const CELLAR: Scene = Scene { channel: ChannelId(9), is_closed: true };

fn with_wolf() -> TestTable<Campaign> {
    let mut bench = campaign(0);
    bench.play(GM, Move::Npc { name: "Wolf".into(), cards: Some(cards(EVEN)) }).unwrap();
    bench
}

fn wolf_flips(secret: bool) -> Move {
    Move::Flip { who: named("Wolf"), attempt: attempt(Suit::Spades, 4), secret, newcomer: String::new() }
}

fn contest(who: Who, opponent: &str) -> Move {
    Move::Contest { who, opponent: named(opponent), attempt: attempt(Suit::Spades, 4) }
}

fn equip(items: &[&str]) -> Move {
    Move::Equip { who: named("Sun"), items: items.iter().map(|&item| item.into()).collect() }
}

#[test]
fn an_npc_is_unknown_until_it_appears() {
    let call = |secret| Move::Request { whom: Whom::One(named("Wolf")), attempt: attempt(Suit::Clubs, 4), secret };
    let change = FaceChange { about: Some("Grey".into()), ..FaceChange::default() };
    let appearances = [
        wolf_flips(false),
        call(false),
        contest(named("Wolf"), "Sun"),
        contest(named("Sun"), "Wolf"),
        Move::Show { who: named("Wolf") },
    ];
    for appearance in appearances {
        let mut bench = with_wolf();
        let before = bench.game.table_view();
        for prep in [wolf_flips(true), call(true), Move::Portray { who: named("Wolf"), change: change.clone() }] {
            assert!(seen_by(&bench.play(GM, prep).unwrap(), Some(ANN)).is_empty());
        }
        assert_eq!(bench.game.table_view(), before);
        assert!(before.npcs.is_empty());
        assert_eq!(bench.play(ANN, contest(Who::Mine, "Wolf")).err(), Some(Refusal::Unknown("Wolf".into())));

        bench.game.calls.clear();
        bench.play(GM, appearance).unwrap();
        let view = bench.game.table_view();
        assert_eq!((view.npcs.len(), view.faces.len()), (1, 1));
        bench.play(BO, contest(Who::Mine, "Wolf")).unwrap();
    }
}

#[test]
fn an_npc_that_appears_in_a_closed_scene_is_known_only_there() {
    let mut bench = with_wolf();
    bench.scene = Some(CELLAR);
    bench.play(GM, wolf_flips(false)).unwrap();
    bench.play(ANN, contest(Who::Mine, "Wolf")).unwrap();
    bench.scene = None;
    assert!(bench.game.table_view().npcs.is_empty());
    assert_eq!(bench.play(BO, contest(Who::Mine, "Wolf")).err(), Some(Refusal::Unknown("Wolf".into())));
    assert!(bench.game.exported_state(Some(GM)).table_view().npcs.is_empty());
}

#[test]
fn an_npc_that_an_earlier_release_stored_is_known() {
    let mut stored = serde_json::to_value(with_wolf().game).unwrap();
    stored["characters"][2].as_object_mut().unwrap().remove("unshown").unwrap();
    assert_eq!(serde_json::from_value::<Campaign>(stored).unwrap().table_view().npcs.len(), 1);
}

#[test]
fn a_player_who_takes_the_name_of_an_unshown_npc_learns_nothing() {
    let own = Record { name: "Wolf".into(), ..Record::of(campaign(0).game.sheet_of(ANN), Face::default(), |_| "") };
    let takings = [
        create("Wolf", EVEN),
        Move::Rename { who: Who::Mine, name: "Wolf".into() },
        Move::Import { records: vec![own.into()], how: ImportAs::Own },
    ];
    for taking in takings {
        let mut bench = with_wolf();
        let told = bench.play(ANN, taking).unwrap();
        assert!(matches!(seen_by(&told, Some(ANN))[..], [Event::Created { .. } | Event::Renamed { .. }]));
        assert_eq!(bench.texts.get(bench.game.sheet_of(ANN).name), "Wolf");
        assert_eq!(bench.texts.get(bench.game.seat_view(GM).npcs[0].name), "Wolf 2");
    }
}

#[test]
fn a_name_and_a_description_are_dealt_a_deck() {
    let mut bench = campaign(0);
    let record = Record { name: "Vey".into(), description: "A captain".into(), ..Record::default() };
    let mut import = |absent: &[OptionalField]| {
        let filed = Filed { record: record.clone(), absent: absent.iter().copied().collect() };
        bench.play(GM, Move::Import { records: vec![filed], how: ImportAs::Npcs }).err()
    };
    assert_eq!(import(&[OptionalField::Deck, OptionalField::Description]), Some(Refusal::NoDeckFor("Vey".into())));
    assert_eq!(import(&[OptionalField::Deck, OptionalField::Npc]), None);
    assert_eq!(import(&[OptionalField::Deck, OptionalField::Npc]), Some(Refusal::NothingToImport));
    bench.check();
    let (_, face) = bench.game.seat_view(GM).unshown[0];
    assert_eq!(bench.texts.get(face.about.unwrap()), "A captain");
}

#[test]
fn belongings_are_for_the_player_and_the_gm_to_change() {
    let mut bench = campaign(0);
    bench.play(ANN, equip(&["A rope", " ", "A lamp"])).unwrap();
    let [rope, lamp] = bench.game.sheet_of(ANN).belongings[..] else { panic!("a blank line is no item") };
    assert_eq!(bench.play(BO, equip(&[])).err(), Some(Refusal::NotYours("Sun".into())));
    assert_eq!(bench.play(ANN, equip(&["A coin"; MAX_BELONGINGS + 1])).err(), Some(Refusal::TooManyBelongings));
    let told = bench.play(GM, equip(&["A lamp", "A key"])).unwrap();
    let sheet = bench.game.sheet_of(ANN);
    assert_eq!(sheet.belongings[0], lamp);
    assert_eq!(
        told[0].event,
        Event::Equipped { who: sheet.named(), gained: vec![sheet.belongings[1]], lost: vec![rope] }
    );
}

#[test]
fn injuries_and_healing_take_several() {
    let mut bench = with_wolf();
    let typed = |names: &str| Whom::Typed(names.into());
    let heal = || Move::Heal { whom: typed("everyone"), cards: 1, reason: None };
    let told = bench.play(GM, Move::Injure { whom: typed("Sun, Wolf"), cards: 1, reason: None }).unwrap();
    assert_eq!((seen_by(&told, None).len(), seen_by(&told, Some(GM)).len()), (1, 2));
    assert_eq!(bench.play(GM, heal()).unwrap().len(), 1);
    assert_eq!(bench.play(GM, heal()).err(), Some(Refusal::AllUnhurt));
}
