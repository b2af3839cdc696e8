//! The shortest of each game, in each language that has a folder.

use futures_util::future::join_all;
use itertools::Itertools;
use rand::{SeedableRng, rngs::ChaCha20Rng};

use super::{
    TALE,
    reader::Reader,
    visitors::{Visitors, WORDS},
    vocabulary::translations,
};
use crate::{
    mortals::EVEN,
    soak::{
        game::Stored,
        moves::{self, Move},
    },
};

impl Visitors {
    /// Makes the moves that `choose` gives until the channel's game is over.
    async fn play_out(&mut self, choose: impl Fn(&Stored, &mut ChaCha20Rng) -> Option<Move>) {
        let mut rng = ChaCha20Rng::seed_from_u64(1);
        for attempt in 0.. {
            let table = Stored::at(&self.room, self.users[0].channel()).await;
            if table.is_finished {
                break;
            }
            assert!(attempt < 200, "the game is stuck after {} moves", table.moves);
            let chosen = choose(&table, &mut rng).unwrap();
            let options = chosen.options.iter().map(|(name, value)| (*name, value.as_str())).collect_vec();
            let act = self.run(chosen.seat, chosen.command, &options).await;
            if chosen.command == "/gods finish" {
                self.confirm(chosen.seat, &act).await;
            }
        }
    }

    /// Reads the book, which must name its language, and has an English reader import the record.
    async fn export(&mut self, tag: &str, game: &str) {
        let mut export = async |format| {
            let act = self.run(0, "/table export", &[("format", format), ("game", game)]).await;
            act.reply.unwrap().files.remove(0)
        };
        let (book, record) = (export("html").await, export("json").await);
        assert!(String::from_utf8_lossy(&book.bytes).contains(&format!("<html lang=\"{tag}\"")));

        let guild = self.room.add_guild("Abroad");
        let stranger = self.room.add_user("Eve", self.room.add_channel(guild, "table"));
        let homes = "SELECT count(DISTINCT home) FROM tables";
        let before = self.room.count(homes).await;
        stranger.command_with_files("/table import", &[], &[("file", record)]).await.unwrap();
        assert_eq!(self.room.count(homes).await, before + 1, "{tag}");
    }
}

async fn in_the_beginning(tag: &'static str) {
    let mut visitors = Visitors::arrive(1, tag).await;
    visitors.run(0, "/beginning start", &[("length", "short"), ("setup", "quick")]).await;
    visitors.press(0, "alone").await;
    visitors.play_out(|table, rng| moves::in_the_beginning(&table.snapshot["board"], 0, TALE, rng)).await;
    visitors.export(tag, "1").await;
    visitors.assert_no_english();
}

/// A world of one question, and the campaign that it opens.
async fn of_gods_and_mortals(tag: &'static str) {
    let mut visitors = Visitors::arrive(1, tag).await;
    visitors.run(0, "/gods start", &[("world", "Aerth")]).await;
    visitors.run(1, "/gods join", &[]).await;
    visitors.run(0, "/gods begin", &[]).await;
    visitors.run(1, "/gods ask", &[("question", TALE)]).await;
    let finish = || Some(Move { seat: 0, command: "/gods finish", options: Vec::new() });
    let is_open = |table: &Stored| table.snapshot["open"][0].is_object();
    visitors.play_out(|table, rng| if is_open(table) { moves::among_gods(table, TALE, rng) } else { finish() }).await;
    visitors.export(tag, "1").await;

    visitors.run(2, "/character new", &[("name", "Ἥλιος"), ("cards", EVEN)]).await;
    visitors.run(0, "/gm request", &[("character", "Ἥλιος"), ("suit", "Spades"), ("for", WORDS)]).await;
    visitors.run(2, "/flip", &[("suit", "Spades")]).await;
    visitors.run(2, "/narrate", &[("story", TALE)]).await;
    visitors.run(0, "/gm edit", &[("character", "Ἥλιος")]).await;
    let question = visitors.run(0, "/table end", &[]).await;
    visitors.confirm(0, &question).await;
    assert_eq!(visitors.room.count("SELECT count(*) FROM tables WHERE id = 2 AND status = 'ended'").await, 1);
    visitors.export(tag, "2").await;
    visitors.assert_no_english();
}

#[tokio::test]
async fn in_the_beginning_is_whole_in_each() {
    join_all(translations().chain([super::PSEUDO]).map(in_the_beginning)).await;
}

#[tokio::test]
async fn of_gods_and_mortals_is_whole_in_each() {
    join_all(translations().map(of_gods_and_mortals)).await;
}

#[tokio::test]
async fn one_table_seats_three_languages() {
    let tags = translations().chain(["en"]).cycle().take(3).collect_vec();
    let visitors = Visitors::arrive(1, "en-US").await;
    let players = &visitors.users[..3];
    players.iter().zip(&tags).for_each(|(player, tag)| player.set_locale(tag));
    players[0].command("/gods start", &[("world", "Aerth")]).await.unwrap();
    for player in &players[1..] {
        player.command("/gods join", &[]).await.unwrap();
    }
    players[0].command("/gods begin", &[]).await.unwrap();
    players[1].command("/gods ask", &[("question", TALE)]).await.unwrap();

    for (player, tag) in players.iter().zip(&tags) {
        let mut reader = Reader::among(tag, &tags);
        reader.read_act(&player.command("/hand", &[]).await.unwrap());
        reader.read_act(&player.command("/play", &[]).await.unwrap());
        let dms = player.dm().sees_here();
        assert!(!dms.is_empty());
        dms.iter().for_each(|dm| reader.read_message(dm));
        reader.assert_nothing_foreign();
    }
    let mut reader = Reader::among(tags[0], &tags);
    visitors.users[3].sees_here().iter().for_each(|post| reader.read_message(post));
    reader.assert_nothing_foreign();
}
