use std::collections::HashMap;

use itertools::Itertools;
use rand::{SeedableRng, rngs::ChaCha20Rng};

use super::*;
use crate::{
    cards::Suit,
    games::mortals::{
        posts::View,
        rules::{
            Attempt, Edit, Event, FaceChange, FlipStep, Move, SessionWords, Who, Whom,
            tests::{ANN, BO, GM, attempt, campaign, flip, named, random_move},
        },
    },
    ids::{ChannelId, TableId},
    language::{Language, key},
    posts::{
        Credits, Faces, Names, When,
        chronicle::{Block, Section},
    },
    referee::{Audience, Scene, testing::TestTable},
};

type Bench = TestTable<Campaign>;

fn book(bench: &Bench) -> Book {
    let names = Names {
        table: TableId(1),
        place: None,
        holders: &[],
        credits: Credits::default(),
        invited: &[],
        timers: &[],
        texts: &bench.texts,
        faces: &Faces::default(),
        language: Language::ENGLISH,
        shown_in: Language::ENGLISH,
    };
    let notices = bench.log.iter().flat_map(|(notices, _)| notices).filter(|notice| notice.audience.includes(None));
    let place = |audience: &Audience| if let Audience::Scene(scene) = audience { Some(scene.channel) } else { None };
    let (events, places): (Vec<_>, Vec<_>) =
        notices.map(|notice| ((When::Now, notice.event.clone()), place(&notice.audience))).unzip();
    let history = History {
        view: &View { table: &crate::referee::Rules::table_view(&bench.game), mine: None, names: &names },
        events: &events,
        places: &places,
        pictures: &HashMap::new(),
        illustrations: Default::default(),
        applause: Default::default(),
        began_at: 0,
        is_running: true,
    };
    Campaign::chronicle(&history, None)
}

fn blocks(part: &Section) -> Vec<&Block> {
    part.blocks
        .iter()
        .flat_map(|block| if let Block::Section(inner) = block { blocks(inner) } else { vec![block] })
        .collect()
}

fn asides(book: &Book) -> Vec<&[Spans]> {
    let all = book.chapters.iter().flat_map(blocks);
    all.filter_map(|block| if let Block::Aside(lines) = block { Some(&lines[..]) } else { None }).collect()
}

/// Each part's title, with its passages' words, and `*` for an aside.
fn outline(part: &Section) -> String {
    let told = part.blocks.iter().filter_map(|block| match block {
        Block::Section(inner) => Some(outline(inner)),
        Block::Passage(passage) => Some(passage.text.clone()),
        Block::Aside(_) => Some("*".into()),
        _ => None,
    });
    format!("{}[{}]", part.title.plain(Language::ENGLISH), told.format(" "))
}

fn tell(words: &str) -> Move {
    Move::Narrate { story: words.into() }
}

fn call_on_the_party() -> Move {
    let attempt = Attempt { purpose: Some("hold the gate".into()), ..attempt(Suit::Spades, 4) };
    Move::Request { whom: Whom::Party, attempt, secret: false }
}

#[test]
fn scenes_that_are_played_side_by_side_are_told_apart_and_go_on_into_the_next_session() {
    let mut bench = campaign(0);
    let open = |title: &str| Move::OpenScene { title: title.into(), text: None };
    let moves = [
        (0, ANN, tell("a")),
        (1, GM, open("Ford")),
        (2, GM, open("Mill")),
        (1, ANN, tell("b")),
        (2, BO, tell("c")),
        (1, ANN, flip(Suit::Clubs, 4)),
        (0, BO, tell("d")),
        (1, GM, tell("e")),
        (0, GM, Move::Session(SessionWords::default())),
        (2, BO, tell("f")),
    ];
    for (channel, seat, chosen) in moves {
        bench.scene = (channel > 0).then_some(Scene { channel: ChannelId(channel), is_closed: false });
        bench.play(seat, chosen).unwrap();
    }
    let told = book(&bench).chapters.iter().take(2).map(outline).collect_vec();
    assert_eq!(told, ["Session 1[a Ford[b * e] Mill[c] [d]]", "Session 2[Mill[f]]"]);
}

#[test]
fn a_call_with_its_flips_rerolls_and_tally_is_one_aside_and_an_unanswered_call_is_none() {
    let mut bench = campaign(0);
    let reroll = Move::Reroll { who: Who::Mine, using: None };
    let moves = [
        (GM, call_on_the_party()),
        (ANN, flip(Suit::Spades, 4)),
        (BO, tell("a")),
        (BO, flip(Suit::Spades, 4)),
        (ANN, reroll.clone()),
        (ANN, reroll),
        (GM, call_on_the_party()),
        (GM, Move::Session(SessionWords::default())),
    ];
    for (seat, chosen) in moves {
        bench.play(seat, chosen).unwrap();
    }
    let book = book(&bench);
    assert_eq!(outline(&book.chapters[0]), "Session 1[a *]");
    let [[_, sun, king, tally]] = asides(&book)[..] else { panic!("it is not one aside of four lines") };
    assert!(sun.says(key!("mortals-book-rerolled")) && !king.says(key!("mortals-book-rerolled")));
    assert!(tally.says(key!("mortals-tally")));
    assert_eq!(book.to_markdown(Language::ENGLISH).matches("of 2 succeeded").count(), 1);
}

#[test]
fn a_writer_is_credited_once_and_the_cast_keeps_those_who_are_gone() {
    let mut bench = campaign(0);
    let change = FaceChange { about: Some("A ferryman.".into()), ..FaceChange::default() };
    let moves = [
        (ANN, tell("a")),
        (ANN, Move::Portray { who: Who::Mine, change }),
        (ANN, Move::Rename { who: Who::Mine, name: "Moon".into() }),
        (ANN, tell("b")),
        (ANN, Move::Retire { who: Who::Mine }),
        (GM, Move::Edit { who: named("Sun King"), edit: Edit { out: Some(true), ..Edit::default() } }),
    ];
    for (seat, chosen) in moves {
        bench.play(seat, chosen).unwrap();
    }
    let book = book(&bench);
    let spoken = blocks(&book.chapters[0]).into_iter().filter_map(|block| match block {
        Block::Passage(passage) => Some((passage.voice.name.plain(Language::ENGLISH), passage.credit.is_empty())),
        _ => None,
    });
    assert_eq!(spoken.collect_vec(), [("Sun".into(), false), ("Moon".into(), true)]);
    let [Block::Plates(plates)] = &book.chapters[1].blocks[..] else { panic!("the cast is not only plates") };
    let [moon, king] = &plates[..] else { panic!("the cast is not two") };
    assert!(moon.note.says(key!("mortals-book-has-retired")) && king.note.says(key!("mortals-book-out")));
    assert!(matches!(&moon.blocks[..], [Block::Story { text, .. }, Block::Line(names), ..]
        if text == "A ferryman." && names.plain(Language::ENGLISH).contains("Sun")));
}

#[test]
fn after_random_play_each_open_flip_is_in_exactly_one_aside_and_no_result_stands_alone() {
    let results = [key!("mortals-book-success"), key!("mortals-book-failure"), key!("mortals-book-side")];
    let is_result = |line: &&Spans| results.iter().any(|&result| line.says(result));
    for seed in 0..5 {
        let (mut bench, mut rng) = (campaign(seed), ChaCha20Rng::seed_from_u64(seed));
        for _ in 0..300 {
            let (seat, chosen) = random_move(&bench, &mut rng);
            _ = bench.play(seat, chosen);
        }
        let open = bench.log.iter().flat_map(|(notices, _)| notices).filter(|notice| notice.audience.includes(None));
        let drawn = open.filter(|notice| matches!(notice.event, Event::Flipped { step: FlipStep::Drawn, .. })).count();
        let book = book(&bench);
        let told = asides(&book).into_iter().map(|lines| lines.iter().filter(is_result).count()).collect_vec();
        assert!(!told.contains(&0), "seed {seed}");
        assert_eq!(told.iter().sum::<usize>(), drawn, "seed {seed}");
    }
}
