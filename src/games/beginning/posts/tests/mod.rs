mod automa;
mod phone;
mod reading;

use std::collections::HashSet;

use itertools::Itertools;
use rand::{SeedableRng, rngs::ChaCha20Rng};

use super::*;
use crate::{
    cards::Card,
    games::beginning::rules::{self, Move, NARRATOR, SEATS, tests::*},
    ids::{ChannelId, GuildId, Seat, TableId, UserId},
    language::Language,
    posts::{CommandIds, Credits, Discord, Faces, Holder, Names, Place, Row, Span, Until, limits},
    referee::{Notice, Rules, WaitId, seen_by},
};

fn look<T>(table: &Table, game: &Beginning, reader: Option<Seat>, draw: impl FnOnce(&View) -> T) -> T {
    look_in(Language::ENGLISH, table, game, reader, draw)
}

fn look_in<T>(
    language: Language,
    table: &Table,
    game: &Beginning,
    reader: Option<Seat>,
    draw: impl FnOnce(&View) -> T,
) -> T {
    let holder = |(seat, name): (Seat, &str)| Holder { seat, name: name.into(), user: Some(UserId(seat.0.into())) };
    let holders = [ANN, BO, CY, NARRATOR].into_iter().zip(["Ann", "Bo", "Cy", "Di"]).map(holder).collect_vec();
    let faces =
        Faces(Card::all().map(|card| (Some(card), format!("<:{}{}:1>", card.rank, card.suit.initial()))).collect());
    let place = Some(Place { guild: GuildId(1), channel: ChannelId(2) });
    let names = Names {
        table: TableId(i64::from(u32::MAX)),
        place,
        holders: &holders,
        credits: Credits::default(),
        invited: &[],
        timers: &[],
        texts: &table.texts,
        faces: &faces,
        language,
        shown_in: language,
    };
    let secrets = reader.map(|seat| (seat, game.seat_view(seat)));
    draw(&View { table: &game.table_view(), mine: secrets.as_ref().map(|(seat, view)| (*seat, view)), names: &names })
}

fn announced(table: &Table, notices: &[Notice<Event>]) -> Vec<Post> {
    look(table, &table.game, None, |view| Beginning::announce(&seen_by(notices, None), view))
}

/// Everything that this reader could be shown just after a move.
fn all_seen(table: &Table, game: &Beginning, reader: Option<Seat>, notices: &[Notice<Event>]) -> String {
    let events = seen_by(notices, reader);
    look(table, game, reader, |view| {
        let posts =
            (Beginning::announce(&events, view), Beginning::whisper(&events, view), Beginning::reply(&events, view));
        let views = (Beginning::status(view), Beginning::hand(view), lists::icons(view, 0));
        let recap = events.iter().map(|event| Beginning::recount(event, view)).collect_vec();
        let hints =
            [suggest::cards_to_lock, suggest::cards_to_keep, suggest::exchanges].map(|suggest| suggest(view, ""));
        let form = reader.map(|seat| forms::answer(view, seat));
        format!("{posts:?} {views:?} {recap:?} {hints:?} {form:?}")
    })
}

fn markdown(spans: &Spans) -> String {
    Discord { language: Language::ENGLISH, commands: None }.markdown(spans)
}

fn ids(post: &Post) -> Vec<String> {
    let of_row = |row: &Row| match row {
        Row::Buttons(buttons) => buttons.iter().map(|button| button.route.to_string()).collect(),
        Row::Menu(menu) => vec![menu.route.to_string()],
    };
    post.rows.iter().flat_map(of_row).collect()
}

/// In brisk play, the call for a story that the game goes on without.
fn holds_nobody_up(post: &Post) -> bool {
    post.asks().all(|until| matches!(until, Until::Written(_)))
}

fn assert_one_message(post: &Post) {
    assert_eq!(post.parts(&CommandIds::default()).len(), 1, "{post:?}");
    assert!(ids(post).iter().all_unique(), "{post:?}");
}

#[test]
fn nothing_that_a_reader_sees_changes_when_unseen_cards_are_redealt() {
    let mut rng = ChaCha20Rng::seed_from_u64(3);
    for seed in 0..4 {
        playout(seed, 0, |table, _, notices| {
            for reader in [None, Some(ANN), Some(BO), Some(CY), Some(NARRATOR)] {
                let twin = table.redealt(reader, &mut rng);
                assert_eq!(all_seen(table, &twin, reader, notices), all_seen(table, &table.game, reader, notices));
            }
        });
    }
}

/// A redeal leaves the events as they were, so this covers what they carry.
#[test]
fn the_channel_names_no_card_before_it_is_turned_up() {
    let mut table = Table::flipping("Kh 5h 9s");
    table.ok(CY, Move::Give { to: ANN });
    table.stack(ANN, &cards("Jc Jd Jh 6s 8c Qd"));
    table.stack(BO, &cards("2c 3d 4h 7s 10c"));
    table.stack(CY, &cards("Ad"));
    let exchange = Move::Exchange(crate::games::beginning::rules::Exchange::Draw);
    let view = Move::SetScene { first: ANN, story: None };
    for (seat, chosen) in [(CY, view), (ANN, Move::Draw), (CY, exchange), (ANN, BID), (BO, RAISE), (ANN, FOLD)] {
        let notices = table.play(seat, chosen).unwrap();
        let public = format!("{:?} {}", seen_by(&notices, None), all_seen(&table, &table.game, None, &notices));
        let hidden = cards("Jc Jd Jh 6s 8c Qd 2c 3d 4h 7s 10c Ad");
        assert!(!hidden.iter().any(|card| public.contains(&card.to_string())), "{public}");
        let own = look(&table, &table.game, Some(seat), Beginning::hand);
        assert!(!ids(&own).concat().contains(['♣', '♦', '♥', '♠']));
    }
}

#[test]
fn each_wait_gets_one_ping_in_a_post_with_buttons() {
    for (seed, automas) in (0..12).zip([0, 0, 1, 2].into_iter().cycle()) {
        let mut before: Vec<WaitId> = Vec::new();
        playout(seed, automas, |table, mover, notices| {
            let waits = table.blocking_waits();
            let posts = announced(table, notices);
            let newly = waits.iter().filter(|wait| !before.contains(wait)).map(|wait| wait.seat);
            let pinged = posts.iter().filter(|post| !holds_nobody_up(post)).flat_map(|post| post.pings.iter().copied());
            let others = |seats: &mut dyn Iterator<Item = Seat>| seats.filter(|&seat| seat != mover).collect_vec();
            assert_eq!(others(&mut pinged.into_iter()), others(&mut newly.into_iter()), "seed {seed}: {notices:?}");
            for post in &posts {
                assert!(
                    post.pings.iter().all(|seat| post.text.walk().contains(&&Span::Mention(UserId(seat.0.into())))
                        && !post.rows.is_empty())
                );
                assert!(ids(post).iter().all_unique(), "{post:?}");
            }
            assert_one_message(&look(table, &table.game, None, Beginning::status));
            assert_one_message(&look(table, &table.game, Some(mover), Beginning::hand));
            before = waits;
        });
    }
}

#[test]
fn every_one_of_150_long_traits_can_be_read_bid_and_forfeited() {
    let mut table = Table::prepared("Kh 5h 9h", |table| {
        for seat in SEATS {
            table.set_traits(seat, &"HCSDH".repeat(30));
            let icon = table.player(seat).icon.clone();
            table.texts.insert(icon.name.unwrap(), "*".repeat(80));
            table.texts.insert(icon.traits[0].text, "*".repeat(100));
        }
    });
    table.deal(ANN, &[]);
    table.ok(ANN, BID);
    let notices = table.play(BO, RAISE).unwrap();
    announced(&table, &notices).iter().for_each(assert_one_message);
    look(&table, &table.game, Some(CY), |view| {
        let terms = view.table.terms(CY).unwrap();
        let offered = |post: Post| {
            assert_one_message(&post);
            let Row::Menu(menu) = &post.rows[0] else { panic!("no menu") };
            menu.choices.iter().map(|choice| choice.value.clone()).collect_vec()
        };
        let to_bid: HashSet<String> =
            (0..6).flat_map(|page| offered(lists::payments(view, &terms, page, &Picked::default()))).collect();
        let to_lose: HashSet<String> =
            (0..6).flat_map(|page| offered(lists::forfeits(view, &terms, page).unwrap())).collect();
        let sheets = (0..33).map(|page| lists::icons(view, page)).inspect(assert_one_message).collect_vec();
        let read = sheets.iter().flat_map(Post::all_spans).flat_map(Spans::walk).collect_vec();
        assert_eq!((to_bid.len(), &to_bid), (150, &to_lose));
        assert!(to_bid.iter().all(|id| read.contains(&&Span::Code(id.clone()))));
        assert_eq!(lists::icons(view, usize::MAX), sheets[32]);
        assert_eq!(suggest::payments(view, false, "").len(), limits::CHOICES);
    });
}

#[test]
fn suggestions_start_with_the_sensible_choice_and_extend_what_is_typed() {
    let values = |table: &Table, suggest: &dyn Fn(&View) -> Vec<crate::posts::Choice>| {
        look(table, &table.game, Some(ANN), suggest).into_iter().map(|choice| choice.value).collect_vec()
    };
    let mut table = Table::flipping("Kh 5h 9s");
    assert_eq!(values(&table, &|view| suggest::first_bidders(view, "moo")), ["2"]);
    table.ok(CY, Move::Give { to: ANN });
    table.bank(ANN, &cards("9h"));
    table.deal(ANN, &[PAIR, WEAK]);
    assert_eq!(values(&table, &|view| suggest::cards_to_lock(view, ""))[0], "9♥ 9♦ 9♣ 8♣ 6♠");
    assert_eq!(values(&table, &|view| suggest::cards_to_lock(view, "4h 9"))[..2], ["4♥", "4♥ 9♥"]);
    table.ok(ANN, LOCK);
    assert_eq!(values(&table, &|view| suggest::payments(view, false, ""))[0], "H1");
    assert_eq!(values(&table, &|view| suggest::payments(view, false, "c1 des")), ["C1 S1"]);
    assert_eq!(values(&table, &|view| suggest::payments(view, true, "")), [""; 0]);
}

#[test]
fn the_winner_becomes_a_god_and_the_fallen_its_forgotten_cults() {
    let mut table =
        Table::prepared("Kh 5h 9h", |table| [ANN, CY].into_iter().for_each(|seat| table.set_traits(seat, "")));
    table.deal(BO, &[WEAK, TRIPS, PAIR]);
    for (seat, chosen) in [(BO, BID), (ANN, Move::Skip), (CY, Move::Skip)] {
        table.ok(seat, chosen);
    }
    assert!(look(&table, &table.game, None, legacy).is_none());
    table.ok(BO, Move::Skip);
    let legacy = look(&table, &table.game, None, legacy).unwrap();
    assert_eq!(legacy.god, "Moon");
    assert!(legacy.lore.contains("♣ Adherents: farmers; sailors"));
    assert!(legacy.cults[0].starts_with("**Sun** is a forgotten cult") && legacy.cults[1].contains("Void"));
}

#[test]
fn a_standing_answers_story_shows_only_to_its_writer_until_it_is_played() {
    let mut table = Table::dealt_early([PAIR, WEAK], |table| drop(table.ok(None, Move::JoinAsNarrator)));
    for (seat, story) in [(ANN, "Xyzzy"), (BO, "Plugh")] {
        let notices = table.play(seat, ahead(1, rules::PastLimit::Ask, Some(story))).unwrap();
        for reader in [None, Some(ANN), Some(BO), Some(CY), Some(NARRATOR)] {
            assert_eq!(all_seen(&table, &table.game, reader, &notices).contains(story), reader == Some(seat));
        }
    }
    let notices = table.play(NARRATOR, Move::SetScene { first: ANN, story: Some("A bridge.".into()) }).unwrap();
    let tellers = announced(&table, &notices).iter().filter_map(|post| post.story_of).collect_vec();
    assert_eq!(tellers, [NARRATOR, ANN, BO], "each story has a post, so that a coin finds its teller");
}

#[test]
fn a_lobby_says_what_would_let_it_begin() {
    let mut table = Table::lobby(0, rules::Length::Short);
    for way_out in [key!("beginning-lobby-alone"), key!("beginning-lobby-automa")] {
        let refusal = table.refusal(ANN, Move::CallTwilight);
        let posts = look(&table, &table.game, Some(ANN), |view| {
            [Beginning::status(view), Beginning::hand(view), Beginning::explain(&refusal, view)]
        });
        assert!(posts.iter().all(|post| post.says(key!("beginning-lobby-needs")) && post.says(way_out)));
        table.ok(None, Move::Join);
    }
}
