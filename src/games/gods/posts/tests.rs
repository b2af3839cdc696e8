use itertools::Itertools;
use rand::{RngExt, seq::IndexedRandom};

use super::*;
use crate::{
    cards::spell,
    games::gods::rules::{
        HandSlot, Move, Pick, QuestionKind, Separator,
        tests::{ANN, BO, GM, World, answer, bid, random::RandomPlay},
    },
    ids::{Seat, TableId, UserId},
    language::Language,
    posts::{CommandIds, Credits, Faces, Holder, Menu, Names, Row, Span, limits},
    referee::{Rules, Texts, seen_by},
};

fn show<T>(game: &Gods, texts: &Texts, reader: Option<Seat>, show: impl FnOnce(&View) -> T) -> T {
    let holder =
        |n: u16| Holder { seat: Seat(n), name: format!("{n:*<32}"), user: Some(UserId(i64::MAX - i64::from(n))) };
    let holders = (0..13).map(holder).collect_vec();
    let faces = Faces::default();
    let names = Names {
        table: TableId(999_999_999),
        place: None,
        holders: &holders,
        credits: Credits::default(),
        invited: &[],
        timers: &[],
        texts,
        faces: &faces,
        language: Language::ENGLISH,
        shown_in: Language::ENGLISH,
    };
    let mine = reader.map(|seat| game.seat_view(seat));
    show(&View { table: &game.table_view(), mine: reader.zip(mine.as_ref()), names: &names })
}

fn look<T>(world: &World, reader: impl Into<Option<Seat>>, look: impl FnOnce(&View) -> T) -> T {
    show(&world.game, &world.texts, reader.into(), look)
}

/// All that a reader can call up without moving.
fn views(view: &View) -> Vec<Post> {
    let slips = view.table.open.iter().flat_map(|open| slip(open.topic.id, &[], view));
    let pages = [front_page(0, &[], view), topics(0, view)];
    let suggested = suggest_cards("", Cards::ToBid, None, view);
    let cards = Post::default().menu(Menu::new("", view.names.route(None, &PageAct::Hand), suggested));
    [Gods::status(view), Gods::hand(view), cards].into_iter().chain(gm_screen(view)).chain(slips).chain(pages).collect()
}

/// All that a move sends to a reader, or to the channel.
fn told(events: &[&Event], view: &View) -> Vec<Post> {
    let recap = events.iter().filter_map(|event| Gods::recount(event, view)).map(Post::text);
    let posts = if view.mine.is_some() { Gods::whisper(events, view) } else { Gods::announce(events, view) };
    posts.into_iter().chain(recap).collect()
}

fn routes(post: &Post) -> Vec<String> {
    let of_row = |row: &Row| match row {
        Row::Buttons(buttons) => buttons.iter().map(|button| button.route.to_string()).collect(),
        Row::Menu(menu) => vec![menu.route.to_string()],
    };
    post.rows.iter().flat_map(of_row).collect()
}

fn check_controls(post: &Post) {
    assert!(post.rows.len() <= limits::ROWS, "{post:?}");
    assert!(routes(post).iter().all_unique(), "{post:?}");
    assert!(routes(post).iter().all(|route| route.encode_utf16().count() <= limits::CUSTOM_ID), "{post:?}");
}

#[test]
fn redealing_hands_sealed_bids_and_burned_cards_changes_nothing_that_others_see() {
    let mut twins_that_differ = 0;
    let mut automa_hands_that_differ = 0;
    for seed in 0..26 {
        let mut play = RandomPlay::new(seed);
        while let Some(step) = play.step() {
            let seats = play.world.view().players.iter().map(|player| player.seat).collect_vec();
            for reader in [None, seats.choose(&mut play.rng).copied()] {
                let seen = |game: &Gods, texts: &Texts| {
                    show(game, texts, reader, |view| {
                        let mut posts = views(view);
                        match &step.result {
                            Ok(notices) => posts.extend(told(&seen_by(notices, reader), view)),
                            Err(refusal) if step.mover == reader => posts.push(Gods::explain(refusal, view)),
                            Err(_) => {}
                        }
                        posts
                    })
                };
                let twin = play.twin(reader);
                twins_that_differ += usize::from(twin != play.world.game);
                let is_redealt = |&seat: &Seat| twin.seat_view(seat) != play.world.game.seat_view(seat);
                automa_hands_that_differ += play.world.view().automas().filter(is_redealt).count();
                let posts = seen(&play.world.game, &play.world.texts);
                posts.iter().for_each(check_controls);
                assert_eq!(posts, seen(&twin, &play.world.texts), "seed {seed}");
            }
        }
    }
    assert!(twins_that_differ > 1_000 && automa_hands_that_differ > 500);
}

/// Here the automas choose anew from other hands, and still nothing that they do shows it before the reveal.
#[test]
fn what_automas_ask_and_seal_tells_nothing_of_their_hands() {
    for seed in 0..20 {
        let [redealt, as_dealt] = [true, false].map(|is_redealt| {
            let mut play = RandomPlay::new(seed);
            play.world = World::alone(seed, Some("God"));
            let mut seen = Vec::new();
            for _ in 0..8 {
                if is_redealt {
                    play.world.game = play.twin(Some(GM));
                }
                let notices = play.world.make(GM, Move::Close { question: None, keep_draft: false });
                seen.extend([None, Some(GM)].map(|reader| {
                    look(&play.world, reader, |view| (told(&seen_by(&notices, reader), view), views(view)))
                }));
            }
            seen
        });
        assert_eq!(redealt, as_dealt, "seed {seed}");
    }
}

/// The other half of secrecy: here the events come from the twin too.
#[test]
fn a_pass_and_any_bid_look_alike_to_everyone_else() {
    for seed in 0..20 {
        let mut play = RandomPlay::new(seed);
        while play.step().is_some() {
            let view = play.world.view();
            let Some(open) = view.open.iter().find(|open| open.answering().is_none() && open.awaited.len() > 1) else {
                continue;
            };
            let question = Some(open.topic.id);
            let bidder = open.awaited[0];
            let other = open.awaited[1];
            let mine = play.world.game.seat_view(bidder);
            let free = mine.free_for(open.topic.id).map(|held| Pick::Slot(held.slot));
            let cards = free.take(play.rng.random_range(1..=5)).collect_vec();
            if cards.is_empty() {
                continue;
            }
            let before = play.world.game.clone();
            let [passed, sealed] = [Move::Pass { question }, Move::Bid { question, cards }].map(|chosen| {
                let notices = play.world.make(bidder, chosen);
                let seen = [None, Some(other)].map(|reader| {
                    let events = seen_by(&notices, reader);
                    (format!("{events:?}"), look(&play.world, reader, |view| (told(&events, view), views(view))))
                });
                play.world.game = before.clone();
                seen
            });
            assert_eq!(passed, sealed, "seed {seed}");
        }
    }
}

#[test]
fn each_wait_on_a_question_pings_once() {
    let mut world = World::begun("God");
    let mut pings = |seat, chosen| {
        let notices = world.make(seat, chosen);
        let posts = look(&world, None, |view| Gods::announce(&seen_by(&notices, None), view));
        posts.into_iter().flat_map(|post| post.pings).collect_vec()
    };
    assert_eq!(pings(ANN, Move::Ask { text: "Why?".into(), kind: QuestionKind::Question, offer: None }), [GM, ANN, BO]);
    assert_eq!(pings(GM, Move::Pass { question: None }), []);
    assert_eq!(pings(BO, Move::Bid { question: None, cards: vec![Pick::Slot(HandSlot(1))] }), []);
    assert_eq!(pings(ANN, Move::Pass { question: None }), [BO]);
    assert_eq!(pings(BO, answer("So.", None, "")), []);
}

#[test]
fn the_longest_texts_leave_every_page_one_message() {
    let ages = vec![format!("{}=God", "*".repeat(80)); 12].join(",");
    let mut world = World::begun(&ages);
    for rank in ["2", "3", "4", "5", "6", "7", "8"] {
        world.make(GM, Move::Ask { text: "*".repeat(300), kind: QuestionKind::NewGod, offer: None });
        let [clubs, diamonds, hearts] = ["c", "d", "h"].map(|suit| format!("{rank}{suit}"));
        world.respond(world.view().open[0].topic.id, [&clubs, &diamonds, &hearts]);
        world.make(ANN, answer(&"*".repeat(4000), Some(&"*".repeat(80)), ""));
        world.make(GM, Move::Close { question: None, keep_draft: true });
    }
    world.make(
        GM,
        Move::Prepare {
            questions: (0..9).map(|n| format!("{n}{}", "*".repeat(299))).join(";"),
            separator: Separator::Semicolon,
            column: None,
        },
    );
    let posts = look(&world, GM, |view| [front_page(0, &[], view), front_page(99, &[], view), topics(0, view)]);
    for post in posts {
        check_controls(&post);
        assert_eq!(post.parts(&CommandIds::default()).len(), 1, "{:?}", post.text);
    }
}

#[test]
fn cards_are_suggested_one_more_at_a_time_from_those_that_are_free() {
    let mut world = World::begun("God");
    world.give(ANN, "Ks Kd 10h 4c 2c");
    let (first, second) = (world.ask(GM, QuestionKind::Question), world.ask(GM, QuestionKind::Question));
    world.make(ANN, bid(first, "2c"));
    let values = |typed, purpose, question| {
        look(&world, ANN, |view| suggest_cards(typed, purpose, question, view))
            .into_iter()
            .map(|it| it.value)
            .collect_vec()
    };
    assert_eq!(values("", Cards::ToBid, Some(second)), ["K♠", "K♦", "10♥", "4♣"]);
    assert_eq!(values("2", Cards::ToBid, Some(first)), ["2♣"]);
    assert_eq!(values("10h k", Cards::ToBid, None), ["10♥ K♠", "10♥ K♦"]);
    assert_eq!(values("4c, ks", Cards::ToDiscard, None), ["4♣ K♠"]);
}

#[test]
fn a_long_prepared_question_can_be_picked_whole() {
    let mut world = World::begun("God");
    world.make(GM, Move::Prepare { questions: "Why? ".repeat(50), separator: Separator::Semicolon, column: None });
    let picked = look(&world, ANN, |view| suggest_ideas("", view)).remove(0).value;
    world.make(ANN, asking(picked, QuestionKind::Question, None));
    assert_eq!(world.texts.get(world.view().open[0].topic.text), "Why? ".repeat(50).trim());
}

#[test]
fn every_form_names_itself_so_that_try_again_reopens_it() {
    let mut world = World::begun("Heroes");
    let id = world.round(QuestionKind::NewGod, ["Ac", "", ""]);
    let acts = [
        FormAct::Ages,
        FormAct::Prepare,
        FormAct::Ask(QuestionKind::Closing),
        FormAct::Challenge(id),
        FormAct::Write(id, vec![]),
        FormAct::Note,
        FormAct::ShapeAge(0),
    ];
    for act in acts {
        look(&world, GM, |view| {
            let route = view.stamped_route(None, &act);
            assert_eq!(form(&act, &route, view).unwrap().route, route);
        });
        let for_a_spectator = look(&world, None, |view| form(&act, &view.names.route(None, &act), view));
        assert!(for_a_spectator.is_err());
    }
}

#[test]
fn years_are_grouped_by_thousands() {
    assert_eq!(
        [0, 100, 1_000, 1_230_000].map(|years| words::years(years).plain(Language::ENGLISH)),
        ["0 years", "100 years", "1,000 years", "1,230,000 years"]
    );
}

#[test]
fn a_reveal_fits_a_phone_however_many_bid() {
    for players in [1, 3, 7, 11] {
        let mut world = World::lobby(1, Some("God"), players);
        world.make(GM, Move::Begin);
        let question = world.ask(GM, QuestionKind::Question);
        let mut notices = Vec::new();
        for seat in world.awaited() {
            let card = world.hand(seat)[0];
            notices = world.make(seat, bid(question, &spell(&[card])));
        }
        let reveal = look(&world, None, |view| Gods::announce(&seen_by(&notices, None), view)).pop().unwrap();
        // The tests' names are as long as names can be.
        let named = |mut post: Post| {
            post.edit_spans(|span| {
                if let Span::Player(name, _) = span {
                    *name = "Annabel".into();
                }
            });
            post
        };
        assert!(named(reveal).fits(Language::ENGLISH), "{players} players");
    }
}
