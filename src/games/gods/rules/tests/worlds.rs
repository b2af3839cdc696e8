use itertools::Itertools;

use super::*;
use crate::{games::beginning::rules::Legacy, language::Language, referee::lore::KeepsLore};

fn marks_reached(notices: &[Notice<Event>]) -> bool {
    public(notices).iter().any(|event| matches!(event, Event::MarksReached { .. }))
}

#[test]
fn ages_can_be_dropped_renamed_reordered_and_added_before_play() {
    let mut world = World::lobby(1, None, 1);
    assert_eq!(world.view().ages.iter().map(|age| age.column).collect_vec(), Column::ALL);
    world.make(GM, Move::SetAges("dark age; The Age of Gods, Iron = heroes,, E=mc2=Now".into()));
    let ages = world.view().ages;
    let ages = ages.iter().map(|age| (age.name.map(|name| world.texts.get(name)), age.column)).collect_vec();
    let expected =
        [(None, Column::Dark), (None, Column::God), (Some("Iron"), Column::Heroes), (Some("E=mc2"), Column::Now)];
    assert_eq!(ages, expected);
    assert_eq!(world.refuse(GM, Move::SetAges("God, Iron".into())), Refusal::UnknownAge("Iron".into()));
    assert_eq!(world.refuse(GM, Move::SetAges(" , ".into())), Refusal::AgeCount(0));
    assert_eq!(world.refuse(GM, Move::SetAges("God,".repeat(13))), Refusal::AgeCount(13));
    assert_eq!(world.refuse(ANN, Move::SetAges("God".into())), Refusal::NotGm);
    world.make(GM, Move::Begin);
    assert_eq!(world.refuse(GM, Move::Begin), Refusal::AlreadyBegun);
}

#[test]
fn an_age_ends_only_with_no_question_open() {
    let mut world = World::begun("God, Now");
    let question = world.round(QuestionKind::Question, ["2c", "3c", "4c"]);
    for chosen in [Move::NextAge, Move::Finish] {
        assert_eq!(world.refuse(GM, chosen), Refusal::StillOpen(vec![question]));
    }
    world.make(BO, answer("So.", None, ""));
    let chapter = world.view().chapter;
    let ended = [Event::AgeEnded { age: 0, cards: 3, years: 30_000 }, Event::AgeBegan { age: 1 }];
    assert_eq!(public(&world.make(GM, Move::NextAge)), ended);
    assert!(!world.game.is_open(chapter));
    assert_eq!(world.refuse(GM, Move::NextAge), Refusal::LastAge);
}

#[test]
fn the_gm_asks_one_closing_question_in_the_heroes_and_dark_ages() {
    let closing = Move::Ask { text: "How did it end?".into(), kind: QuestionKind::Closing, offer: None };
    assert_eq!(World::begun("God").refuse(GM, closing.clone()), Refusal::NoClosing);
    let mut world = World::begun("Heroes, Dark");
    assert_eq!(world.refuse(ANN, closing.clone()), Refusal::NotGm);
    let question = world.round(QuestionKind::Closing, ["", "2c", ""]);
    world.make(ANN, answer("Badly.", None, ""));
    assert_eq!(world.refuse(GM, closing.clone()), Refusal::ClosingAsked(question));
    world.round(QuestionKind::Question, ["", "", ""]);
    world.make(GM, answer("A follow-up.", None, ""));
    world.make(GM, Move::NextAge);
    world.make(GM, closing);
}

#[test]
fn the_god_ages_mark_is_a_god_or_four_bids_for_each_player() {
    let mut world = World::begun("God");
    world.round(QuestionKind::NewGod, ["", "Ac", ""]);
    world.make(ANN, answer("Rain.", Some("Ilu"), ""));
    for (bids, card) in (1..).zip(["2c", "3c", "4c", "5c", "6c"]) {
        let question = world.ask(GM, QuestionKind::Question);
        assert_eq!(marks_reached(&world.respond(question, ["Ks", "", card])), bids == 4);
        world.make(GM, answer("So.", None, ""));
    }
}

#[test]
fn an_added_god_meets_the_mark_and_is_a_players_one_god() {
    let mut world = World::begun("God");
    world.round(QuestionKind::NewGod, ["", "Ac", ""]);
    world.make(ANN, answer("Rain.", Some("Ilu"), ""));
    assert_eq!(world.view().short_of_mark, [BO]);
    world.game.set_devotees(&[BO]);
    assert_eq!(world.view().short_of_mark, []);
    assert_eq!(world.refuse(BO, Move::Adopt(QuestionId(1))), Refusal::HasAnAddedGod);
}

#[test]
fn the_later_marks_count_each_players_cards_in_that_age() {
    let mut world = World::begun("Heroes, Dark");
    for (short, enough) in [(["", "2c 3c 4c", "5c 6c"], ["Ac", "", "7c"]), (["", "8c 9c", "2d"], ["Ad", "", "3d"])] {
        for (bids, reached) in [(short, false), (enough, true)] {
            let question = world.ask(GM, QuestionKind::Question);
            assert_eq!(marks_reached(&world.respond(question, bids)), reached);
            world.make(GM, Move::Close { question: None, keep_draft: false });
        }
        world.play(GM, Move::NextAge).ok();
    }
}

#[test]
fn the_gm_reshuffles_an_empty_deck_once_for_each_player_and_never_the_pool() {
    let mut world = World::begun("Dark");
    world.round(QuestionKind::Question, ["2c 3c", "4c", ""]);
    assert_eq!(world.refuse(GM, Move::Reshuffle), Refusal::DeckNotEmpty(45));
    world.wear_down(ANN, 0, 5);
    assert_eq!(world.refuse(ANN, Move::Reshuffle), Refusal::NotGm);
    for _ in 0..2 {
        world.wear_down(GM, 0, 1);
        world.make(GM, Move::Reshuffle);
        let gm = world.counts(GM);
        assert_eq!((gm.hand, gm.deck, gm.spent, gm.pool), (5, 45, 0, 2));
    }
    world.wear_down(GM, 0, 1);
    assert_eq!(world.refuse(GM, Move::Reshuffle), Refusal::NoReshufflesLeft);
}

#[test]
fn at_the_end_each_players_hand_joins_their_pool_in_private() {
    let mut world = World::begun("God, Dark");
    world.round(QuestionKind::Question, ["", "Ac", "2c"]);
    world.make(ANN, answer("So.", None, ""));
    let pool = world.hand(ANN).into_iter().chain(cards("Ac")).sorted().rev().collect_vec();
    let notices = world.make(GM, Move::Finish);
    assert_eq!(public(&notices).last(), Some(&Event::Finished { years: 20_000 }));
    assert_eq!(seen_by(&notices, Some(ANN)).last(), Some(&&Event::Inherited { pool }));
    assert_eq!(world.refuse(None, Move::Join), Refusal::Finished);
}

#[test]
fn prepared_questions_come_first_and_no_idea_comes_twice() {
    let mut world = World::begun("God, Dark");
    world.make(
        GM,
        Move::Prepare { questions: "One?; Two? ;;One?".into(), separator: Separator::Semicolon, column: None },
    );
    world.make(
        GM,
        Move::Prepare {
            questions: "Later; or never?\nMuch later?".into(),
            separator: Separator::LineBreak,
            column: Some(Column::Dark),
        },
    );
    world.make(ANN, Move::Ask { text: " one? ".into(), kind: QuestionKind::Question, offer: None });
    let mut shown = Vec::new();
    while let Ok(notices) = world.play(BO, Move::Inspire) {
        let Event::Inspired { idea } = notices[0].event else { panic!("an idea") };
        shown.push(idea);
    }
    assert_eq!(shown[0].text(Language::ENGLISH, |id| world.texts.get(id)), "Two?");
    assert_eq!((shown.len(), shown.iter().sorted().dedup().count(), world.view().topics.len()), (15, 15, 3));
    for idea in [shown[0], shown[1]] {
        world.make(BO, Move::AskIdea { idea, kind: QuestionKind::Question, offer: None });
        assert_eq!(
            world.refuse(BO, Move::AskIdea { idea, kind: QuestionKind::Question, offer: None }),
            Refusal::IdeaGone
        );
    }
}

#[test]
fn each_age_suggests_a_dozen_questions_that_fit_a_commands_option() {
    let ideas = Column::ALL.map(|column| World::begun(&column.word().in_language(Language::ENGLISH)).view().ideas);
    assert!(ideas.iter().all(|ideas| ideas.len() >= 12));
    let texts = ideas.iter().flatten().map(|idea| idea.text(Language::ENGLISH, |_| "")).collect_vec();
    assert!(texts.iter().all_unique() && texts.iter().all(|text| (1..=100).contains(&text.len())));
}

#[test]
fn a_legacy_of_any_length_becomes_the_first_god_and_forgotten_cults() {
    let lore = "A trait of thirty characters.\n".repeat(150);
    let legacy = Legacy { god: "Sun".into(), lore, cults: vec!["Moon".into(), " ".into()] };
    let mut world = World(TestTable::new(1));
    world.make(None, Move::Open { name: "Aerth".into(), ages: None, legacy: Some(legacy) });
    let view = world.view();
    let sources = view.lore.iter().map(|entry| entry.source).collect_vec();
    assert_eq!(sources, [EntrySource::FirstGod, EntrySource::Note, EntrySource::ForgottenCult]);
    assert_eq!(world.texts.get(view.pantheon()[0].1.name), "Sun");
    assert_eq!([1, 2].map(|id| world.text_of(QuestionId(id)).lines().count()), [133, 17]);
}

#[test]
fn a_damaged_world_is_caught_on_loading() {
    let damages: [fn(&mut Gods); 6] = [
        |world| world.gm = Seat(9),
        |world| world.age = 1,
        |world| world.players[1].pool.push(cards("2c")[0]),
        |world| world.open[0].topic.purpose = Purpose::Challenge(QuestionId(7)),
        |world| world.open[0].stage = Stage::Bidding([(ANN, vec![HandSlot(9)])].into()),
        |world| world.open[0].stage = Stage::Bidding([(Seat(9), vec![])].into()),
    ];
    for damage in damages {
        let mut world = World::begun("God");
        world.ask(GM, QuestionKind::Question);
        damage(&mut world.game);
        assert!(world.game.validate().is_err());
    }
}

#[test]
fn the_stored_form_of_events_is_pinned() {
    let mut world = World::begun("God");
    let question = world.ask(ANN, QuestionKind::NewGod);
    let mut events = public(&world.respond(question, ["", "9c", ""]));
    events.extend(public(&world.make(ANN, answer("Rain.", Some("Ilu"), ""))));
    let topic = r#""topic":{"id":1,"asker":1,"purpose":"new_god","text":2,"prompt":4}"#;
    let outcome = r#"{"type":"shown","bids":[{"seat":1,"cards":["9♣"],"burned":2}],"winners":[1],"winning":["9♣"],"years":10000}"#;
    let entry = r#"{"id":1,"age":0,"source":{"question":2},"wording":{"text":4,"by":[1],"cards":["9♣"]},"god":{"name":3,"power":9,"creators":[1]}}"#;
    let stored = [
        r#"{"type":"responded","question":1,"seat":2}"#.to_owned(),
        format!(r#"{{"type":"revealed",{topic},"called":false,"outcome":{outcome}}}"#),
        format!(r#"{{"type":"answered",{topic},"entry":{entry},"closed_by_gm":false}}"#),
    ];
    assert_eq!(events.iter().map(|event| serde_json::to_string(event).unwrap()).collect_vec(), stored);
    assert_eq!(stored.map(|json| serde_json::from_str::<Event>(&json).unwrap()).to_vec(), events);
}

#[test]
fn the_ages_to_come_can_change_in_play_and_keep_their_shape() {
    let mut world = World::begun("Basic, God, Iron=Golden, Now");
    let columns = |world: &World| world.view().ages.iter().map(|age| age.column).collect_vec();
    world.make(
        GM,
        Move::ShapeAge(2, AgeShape { name: Some("Iron".into()), years_per_card: Some(3), ..AgeShape::default() }),
    );
    world.make(GM, Move::SetAges("iron=heroes, Dark".into()));
    assert_eq!(columns(&world), [Column::Basic, Column::Heroes, Column::Dark]);
    world.make(GM, Move::NextAge);
    world.round(QuestionKind::Question, ["Ac", "2c", ""]);
    assert_eq!(world.view().years(), 6);

    world.make(GM, Move::SetAges("Basic, Iron=Heroes, Now".into()));
    assert_eq!(columns(&world), [Column::Basic, Column::Heroes, Column::Now]);
    assert_eq!(world.refuse(GM, Move::ShapeAge(0, AgeShape::default())), Refusal::AgeGone);
    assert_eq!(world.refuse(ANN, Move::SetAges("none".into())), Refusal::NotGm);
    world.make(GM, Move::SetAges("none".into()));
    assert_eq!((columns(&world).len(), world.view().years()), (2, 6));
}

#[test]
fn a_player_has_one_god_of_their_own_and_can_hand_it_on() {
    let mut world = World::begun("God");
    let [ilu, oru] = [("Ac", "Ilu"), ("Ad", "Oru")].map(|(card, name)| {
        let id = world.round(QuestionKind::NewGod, [card, "", ""]);
        world.make(GM, answer("So.", Some(name), ""));
        id
    });
    world.make(ANN, Move::Adopt(ilu));
    assert_eq!(world.view().short_of_mark, [BO]);
    assert_eq!(world.refuse(BO, Move::Adopt(ilu)), Refusal::GodTaken(ilu));
    assert_eq!(world.refuse(ANN, Move::Adopt(oru)), Refusal::HasAGod(ilu));
    assert_eq!(world.refuse(BO, Move::HandOn(ilu, Some(BO))), Refusal::NotYourGod(ilu));
    world.make(GM, Move::Finish);
    world.make(ANN, Move::HandOn(ilu, Some(BO)));
    world.make(ANN, Move::Adopt(oru));
    assert_eq!([ilu, oru].map(|god| world.view().devotee(god)), [Some(BO), Some(ANN)]);
}

#[test]
fn shelved_answers_are_counted_challenged_and_taken_back_whole() {
    let mut world = World::begun("God");
    for _ in 0..30 {
        world.make(GM, Move::Note("So.".into()));
    }
    let whole = world.game.clone();
    let rows = world.game.settled();
    world.game.shelve();
    assert_eq!((world.view().lore.len(), world.view().answers()), (8, 30));
    let mut taken_back = world.game.clone();
    taken_back.unshelve(&rows.iter().map(|row| &*row.facts).collect_vec());
    assert_eq!(taken_back, whole);

    world.texts.insert_facts(2, rows[1].facts.clone());
    world.make(ANN, Move::Challenge { entry: QuestionId(2), change: "Was it?".into() });
    world.game.shelve();
    assert_eq!((world.view().lore.len(), world.view().answers()), (9, 30));
}
