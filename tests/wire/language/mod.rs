//! Whole games that show no English. The room fails on any of Discord's limits.
//!
//! The tests here try every command and control, in the pseudo-language. Those of `folders` play each real one.

mod folders;
mod reader;
mod visitors;
mod vocabulary;
mod whose;

use demiurge::sandbox::File;
use itertools::Itertools;
use rand::{SeedableRng, rngs::ChaCha20Rng};

use self::visitors::{Visitors, WORDS};
use crate::{
    mortals::{EVEN, LETTERED},
    soak::{
        game::Stored,
        moves::{self, Kind},
    },
};

const PSEUDO: &str = "en-XA";
/// It has a spoiler, a date, and a mention that Discord gives no name for.
const TALE: &str = "μῦθος ||κρυφός|| <t:1800000000:F> <@7>";
const ONLOOKER: usize = 3;
const DAY: i64 = 24 * 60 * 60;

type Options<'a> = &'a [(&'a str, &'a str)];

/// Plays to the end by commands, and on the way presses each kind of control once.
async fn play(kind: Kind, seed: u64, midway: i64) {
    let mut visitors = Visitors::arrive(seed, PSEUDO).await;
    let mut rng = ChaCha20Rng::seed_from_u64(seed);
    let mut is_past_midway = false;
    for attempt in 0.. {
        let table = Stored::at(&visitors.room, visitors.users[0].channel()).await;
        assert!(attempt < 600, "the game is stuck after {} moves", table.moves);
        if table.is_finished {
            break;
        }
        if table.moves >= midway && !is_past_midway {
            is_past_midway = true;
            take_a_break(&mut visitors).await;
            continue;
        }
        let Some(chosen) = moves::choose(kind, &table, TALE, &mut rng) else {
            visitors.run(0, "/table resume", &[]).await;
            continue;
        };
        if table.moves > 3 && visitors.press_around(chosen.seat).await {
            continue;
        }
        let mut options = chosen.options.iter().map(|(name, value)| (*name, value.as_str())).collect_vec();
        // What the visitors press opens further questions.
        let question = format!("Q{}", table.snapshot["open"][0]["topic"]["id"]);
        if table.snapshot["open"][1].is_object() {
            options.push(("question", &question));
        }
        let act = visitors.run(chosen.seat, chosen.command, &options).await;
        match chosen.command {
            "/gods finish" => visitors.confirm(chosen.seat, &act).await,
            "/play" => {
                let thread = visitors.room.threads(visitors.room.channel)[0].0;
                visitors.users = visitors.users.each_ref().map(|user| user.at(thread));
            }
            _ => {}
        }
    }
    assert!(is_past_midway && visitors.forms > 3);
    visitors.press_around(0).await;
    close_the_books(visitors).await;
}

/// Does all that a table offers besides its moves.
async fn take_a_break(visitors: &mut Visitors) {
    visitors.run(0, "/table undo", &[]).await;
    for player in 0..ONLOOKER {
        visitors.run(player, "/table amend", &[("text", WORDS)]).await;
    }
    visitors.room.bot.shift_clock(2 * DAY);
    visitors.room.restart().await;
    visitors.run(0, "/lore add", &[("name", "Ὄλυμπος"), ("text", TALE)]).await;
    let page = visitors.run(0, "/lore show", &[("entry", "Ὄλυμπος")]).await;
    visitors.follow(0, page).await;
    // A refusal hands back what was typed.
    visitors.run(ONLOOKER, "/beginning scene", &[("first", "1"), ("story", TALE)]).await;
    visitors.run(ONLOOKER, "/gods answer", &[("text", TALE)]).await;
    visitors.try_every_command(0).await;
}

/// Reads every book after one player has been erased, and again from an import.
async fn close_the_books(mut visitors: Visitors) {
    let question = visitors.run(1, "/forget-me", &[]).await.reply.unwrap();
    let erase = question.controls().find(|button| button.custom_id.contains("false")).unwrap();
    visitors.users[1].operate(&question, erase, &[]).await.unwrap();
    read_the_books(&mut visitors).await;

    let record = visitors.run(0, "/table export", &[("format", "json")]).await.reply.unwrap().files.remove(0);
    let elsewhere = visitors.room.add_channel(visitors.room.guild, "ἀλλαχοῦ");
    visitors.users = visitors.users.each_ref().map(|user| user.at(elsewhere));
    visitors.upload(0, "/table import", File::new("game.json", "{}")).await;
    visitors.upload(0, "/table import", record).await;
    assert_eq!(visitors.room.count("SELECT count(DISTINCT home) FROM tables WHERE slot != 'personal'").await, 2);
    read_the_books(&mut visitors).await;
    visitors.assert_no_english();
}

async fn read_the_books(visitors: &mut Visitors) {
    for command in ["/status", "/recap", "/world", "/games"] {
        visitors.run(0, command, &[]).await;
    }
    for format in ["html", "markdown", "vault"] {
        let book = visitors.run(0, "/table export", &[("format", format)]).await;
        assert!(format == "vault" || !book.reply.unwrap().files.is_empty());
    }
}

#[tokio::test]
async fn in_the_beginning() {
    play(Kind::Beginning, 1, 20).await;
}

#[tokio::test]
async fn in_the_beginning_with_pages() {
    play(Kind::Pages, 2, 12).await;
}

#[tokio::test]
async fn a_world() {
    play(Kind::Gods, 1, 14).await;
}

#[tokio::test]
async fn a_campaign() {
    let mut visitors = Visitors::arrive(1, PSEUDO).await;
    let moves: [(usize, &str, Options); 11] = [
        (0, "/gm claim", &[]),
        (1, "/character new", &[("name", "Ἥλιος"), ("cards", EVEN)]),
        (2, "/character new", &[("name", "Σελήνη"), ("cards", LETTERED)]),
        (0, "/gm npc", &[("name", "Λύκος")]),
        (0, "/gm request", &[("character", "Ἥλιος"), ("suit", "Spades"), ("for", WORDS)]),
        (1, "/flip", &[("suit", "Spades")]),
        (1, "/narrate", &[("story", TALE)]),
        (1, "/contest", &[("opponent", "Σελήνη"), ("suit", "Hearts")]),
        (0, "/gm injure", &[("character", "Ἥλιος")]),
        (0, "/gm edit", &[("character", "Σελήνη")]),
        (2, "/character show", &[]),
    ];
    for (user, command, options) in moves {
        let act = visitors.run(user, command, options).await;
        visitors.follow(user, act).await;
        visitors.press_around(2).await;
    }
    take_a_break(&mut visitors).await;
    visitors.try_every_command(2).await;
    let party = visitors.run(0, "/gm export", &[("format", "csv")]).await.reply.unwrap().files.remove(0);
    visitors.upload(0, "/gm import", party).await;
    assert!(visitors.forms > 3);
    close_the_books(visitors).await;
}

#[tokio::test]
async fn a_channel_without_a_game() {
    let mut visitors = Visitors::arrive(1, PSEUDO).await;

    visitors.read_every_topic_of_help().await;
    visitors.try_every_command(0).await;
    let form = visitors.run(0, "/play", &[]).await;
    visitors.follow(0, form).await;
    visitors.assert_no_english();
}
