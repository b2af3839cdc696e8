//! Two sessions by post, played once by replies and once recorded. Their book is the sample campaign, which
//! `INSTA_UPDATE=always` writes to `docs/samples`.
//!
//! Each line of `script.txt` is one deed of a player's, and may go on over indented lines:
//!
//! | Line | Deed |
//! | --- | --- |
//! | `Ann: words`, `Ann as Name: words` | A post in character, which may go through a proxy bot |
//! | `Ann says words` | Table talk |
//! | `Ann /command \| option = value` | A command. `@name` uploads the file of that name |
//! | `Ann [Label] \| input = value` | A press, and the form that it opens |
//! | `Ann {Choice}` | A pick from a menu |
//! | `Ann bids` | A bid on the question to the gods |
//! | `Name wins` | No deed: it asks whether that character won the last contest |
//!
//! A line that starts with `+` is played only after a success, and one with `-` only after a failure.

use std::{env, fs, path::Path};

use demiurge::sandbox::{Act, File, Message, User};
use itertools::Itertools;

use super::{gods::bid_highest, posts};
use crate::{
    catalogue::said,
    harness::{Room, eventually},
    record::{export, import, verify},
};

const PROXY: &str = "Agnes";

#[derive(Clone, Copy, PartialEq)]
enum By {
    Replies,
    Recording,
}

struct Table {
    room: Room,
    players: [User; 4],
    by: By,
    scene: Option<Message>,
    has_succeeded: bool,
    /// Each post in character, after the name of its proxy if it had one.
    told: Vec<(Option<String>, String)>,
}

fn read(name: &str) -> File {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/wire/campaign/tale");
    File::new(name, fs::read(folder.join(name)).unwrap())
}

impl Table {
    async fn play(by: By) -> Self {
        let room = Room::prepare(3, &[]).await;
        room.allow_message_content(by == By::Recording);
        room.set_avatar(PROXY, read("agnes.png"));
        room.start_bot().await;
        let players = room.users(["Gia", "Ann", "Bo", "Cy"]);
        let mut table = Self { room, players, by, scene: None, has_succeeded: false, told: Vec::new() };
        let script = str::from_utf8(&read("script.txt").bytes).unwrap().replace("\n  ", " ");
        for line in script.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            match line.split_at_checked(2) {
                Some((sign @ ("+ " | "- "), rest)) if (sign == "+ ") == table.has_succeeded => table.act(rest).await,
                Some(("+ " | "- ", _)) => {}
                _ => table.act(line).await,
            }
        }
        table
    }

    async fn act(&mut self, line: &str) {
        let line = &line.replace("\\n", "\n");
        let (name, deed) = line.split_at(line.find([' ', ':']).unwrap());
        if deed == " wins" {
            let mut results = posts(&self.room, self.room.channel).into_iter().map(|post| post.text());
            let result = results.rfind(|text| text.contains('🏁')).unwrap();
            self.has_succeeded = result.contains(&format!("**{name}** wins"));
            return;
        }
        let player = &self.players.iter().find(|player| player.name() == name).unwrap().clone();
        if let Some(words) = deed.strip_prefix(": ") {
            self.post(player, None, words).await;
        } else if let Some((proxy, words)) = deed.strip_prefix(" as ").and_then(|rest| rest.split_once(": ")) {
            self.post(player, Some(proxy), words).await;
        } else if let Some(words) = deed.strip_prefix(" says ") {
            player.say(words).unwrap();
        } else if deed == " bids" {
            bid_highest(player).await;
        } else {
            let answer = operate(player, deed.trim()).await.text();
            if answer.starts_with("Success") || answer.starts_with("Failure") {
                self.has_succeeded = answer.starts_with("Success");
            }
            if deed.starts_with(" /gm scene") {
                self.enter_scene(player).await;
            }
        }
    }

    async fn enter_scene(&mut self, gm: &User) {
        let ends_a_scene = |post: &Message| post.controls().any(|it| it.label == said("mortals-button-end-scene"));
        let post = posts(&self.room, self.room.channel).into_iter().rfind(ends_a_scene).unwrap();
        if self.by == By::Recording {
            gm.click_on(&post, said("record-button")).await.unwrap();
        }
        self.scene = Some(post);
    }

    async fn post(&mut self, writer: &User, proxy: Option<&str>, words: &str) {
        let message = match self.by {
            By::Replies => writer.reply(self.scene.as_ref().unwrap(), words).unwrap(),
            By::Recording => writer.say(words).unwrap(),
        };
        self.await_passage(words, "").await;
        if let Some(proxy) = proxy {
            let repost = writer.proxy(proxy, &message).unwrap();
            if self.by == By::Replies {
                writer.message_command("Use as my story", &repost).await.unwrap();
            }
            self.await_passage(words, "\"proxy\"").await;
        }
        self.told.push((proxy.map(Into::into), words.into()));
    }

    /// A recorded message gets no mark, so only the log shows that it has arrived.
    async fn await_passage(&self, words: &str, speaker: &str) {
        let sql = "SELECT EXISTS (SELECT 1 FROM present, moves WHERE body = ? AND NOT undone
                   AND instr(record, '\"story\":' || present.text || ',') AND instr(record, ?))";
        let is_kept = || sqlx::query_scalar::<_, bool>(sql).bind(words).bind(speaker).fetch_one(&self.room.db);
        eventually(async || is_kept().await.unwrap()).await;
        self.room.settle().await.unwrap();
    }

    /// Returns the book as Markdown.
    async fn check_book(&self) -> String {
        let gm = &self.players[0];
        let book = export(gm, "markdown").await;
        let letters = |text: &str| text.replace(|letter: char| !letter.is_alphanumeric(), "");
        let (page, mut last) = (letters(&book), 0);
        for (proxy, words) in &self.told {
            let [(at, _)] = page.match_indices(&letters(words)).collect_vec()[..] else {
                panic!("“{words}” is not in the book exactly once:\n{book}")
            };
            assert!(at > last, "“{words}” is out of order");
            assert!(proxy.as_ref().is_none_or(|proxy| page[last..at].contains(proxy)), "“{words}” has lost its proxy");
            last = at;
        }
        let headings = book.lines().filter(|line| line.starts_with("##")).take(11).collect_vec();
        let expected = [
            "## Session 1: Eleven Hundredweight",
            "### The toll at Withy Bridge",
            "### What the mule overheard",
            "### Five saws",
            "### What becomes of the dead, if their bell is not rung?",
            "### What happened",
            "## Session 2: The One Word",
            "### The drowned road",
            "### Sallow",
            "### The receipt",
            "## The characters",
        ];
        assert_eq!(headings, expected, "{book}");
        let once = [
            "Cutter 5",
            "**Cutter 3** falls",
            "**Tobit Garrow** falls",
            "of 2 succeeded",
            "3 of 4",
            "Once called Pell",
        ];
        for words in once.into_iter().chain(["written by Gia", "written by Ann", "written by Bo"]) {
            assert_eq!(book.matches(words).count(), 1, "“{words}” in:\n{book}");
        }
        assert!(!book.contains("the cat is in the sink") && !book.contains("2 of 4"));
        book
    }
}

/// Uses a command or a control.
async fn operate(player: &User, deed: &str) -> Act {
    let mut parts = deed.split(" | ");
    let head = parts.next().unwrap();
    let (files, values): (Vec<_>, Vec<_>) =
        parts.map(|part| part.split_once(" = ").unwrap()).partition(|(_, value)| value.starts_with('@'));
    let files = files.into_iter().map(|(name, file)| (name, read(&file[1..]))).collect_vec();
    let label = head.trim_matches(['[', ']', '{', '}']);
    let act = match &head[..1] {
        "/" => player.command_with_files(head, &values, &files).await,
        "{" => player.choose(&[label]).await,
        _ => match player.click(label).await {
            Ok(act) if act.modal.is_some() => player.submit_with_files(&values, &files).await,
            pressed => pressed,
        },
    };
    act.unwrap_or_else(|error| panic!("{deed}: {error}"))
}

#[tokio::test]
async fn two_sessions_by_replies_make_a_book_that_an_import_tells_alike() {
    let table = Table::play(By::Replies).await;
    let book = table.check_book().await;
    let record = export(&table.players[0], "json").await;
    verify(&table.room, &record).unwrap();
    let elsewhere = table.players[0].at(table.room.add_channel(table.room.guild, "elsewhere"));
    import(&elsewhere, record).await;
    assert_eq!(export(&elsewhere, "markdown").await, book);
}

#[tokio::test]
async fn two_recorded_sessions_make_the_sample_book() {
    let table = Table::play(By::Recording).await;
    let markdown = table.check_book().await;
    let html = export(&table.players[1], "html").await;
    assert_eq!(html.matches("{ background-image: url(data:").count(), 4, "each portrait is in the page once");
    if env::var("INSTA_UPDATE").is_ok_and(|update| update == "always") {
        let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/samples");
        fs::write(samples.join("campaign.md"), markdown).unwrap();
        fs::write(samples.join("campaign.html"), html).unwrap();
    }
}
