//! One game, played in rounds, and what it leaves behind.

use anyhow::{Context, Result, ensure};
use demiurge::sandbox::{Message, Route, User};
use itertools::Itertools;
use rand::{SeedableRng, rngs::ChaCha20Rng, seq::SliceRandom};
use serde_json::Value;
use sqlx::SqlitePool;

use super::Style;
use crate::rig::Rig;

const ANSWERS: [Route; 5] =
    [Route::Callback, Route::FollowUp, Route::GetResponse, Route::EditResponse, Route::DeleteResponse];
/// Of the game's own controls, those that still work once it is over.
const LASTING: [&str; 4] = ["\"hand\"", "\"icons\"", "\"world\"", "\"embellishment\""];
/// How a post says that someone is to move. A request starts with a mention and a comma.
const CLAIMS: [&str; 4] = ["Your move", "waiting for", "➡️", ">, "];

#[derive(Default)]
pub struct Counts {
    pub turns: usize,
    pub moves: usize,
    pub requests: Vec<Route>,
    /// Each costs a request too, if it comes a minute after the last.
    pub board_changes: usize,
    pub posts_at_first_flip: usize,
    pub characters: usize,
    pub longest_post: String,
    pub leftovers: Vec<String>,
    pub setup_waits: usize,
    /// In a round, all who are awaited make one decision each.
    pub rounds: usize,
    /// The rounds that needed someone other than whoever had just moved, and so was there.
    pub waits: usize,
}

impl Counts {
    pub fn requests_to(&self, wanted: Route) -> usize {
        self.requests.iter().filter(|&&route| route == wanted).count()
    }
}

/// The table as the database has it.
#[derive(Default)]
pub struct Stored {
    pub board: Value,
    moves: i64,
    pub awaited: Vec<usize>,
}

pub struct Game<'a> {
    rig: &'a Rig,
    db: &'a SqlitePool,
    pub style: Style,
    /// By seat.
    pub people: Vec<User>,
    pub rng: ChaCha20Rng,
    pub table: Stored,
    /// The seats that have left no answer in this turn, since they mean to raise.
    pub raisers: Vec<usize>,
    counts: Counts,
}

impl<'a> Game<'a> {
    pub fn new(rig: &'a Rig, db: &'a SqlitePool, style: Style, seed: u64) -> Self {
        let channel = rig.discord.add_channel(rig.guild, "table");
        let people = ["Ann", "Bo", "Cy"][..style.people].iter().map(|name| rig.discord.add_user(name, channel));
        let (people, rng) = (people.collect(), ChaCha20Rng::seed_from_u64(seed));
        Self { rig, db, style, people, rng, table: Stored::default(), raisers: Vec::new(), counts: Counts::default() }
    }

    pub async fn play(mut self) -> Result<Counts> {
        let earlier_calls = self.rig.discord.calls().len();
        self.sit_down().await?;
        let mut last_mover = None;
        while !self.table.awaited.is_empty() {
            let is_setup = self.turn() == 0;
            let movers = self.round(last_mover).await?;
            let is_blocking = movers.iter().any(|&seat| Some(seat) != last_mover);
            last_mover = movers.last().copied();
            if is_setup {
                self.counts.setup_waits += usize::from(is_blocking);
                self.counts.posts_at_first_flip = self.posts().len();
            } else {
                self.counts.rounds += 1;
                self.counts.waits += usize::from(is_blocking);
            }
        }
        ensure!(self.table.board["phase"].get("finished").is_some(), "the game is stuck");
        let calls = self.rig.discord.calls().split_off(earlier_calls);
        let posts = self.posts().iter().map(Message::text).collect_vec();
        let dms = self.people.iter().flat_map(|person| self.rig.discord.messages(person.dm().channel()));
        let sql = "SELECT version - 1 FROM posts WHERE key = 'board' ORDER BY id DESC LIMIT 1";
        let board_changes: Option<i64> = sqlx::query_scalar(sql).fetch_optional(self.db).await?;
        Ok(Counts {
            turns: self.turn(),
            requests: calls.iter().map(|call| call.route).filter(|route| !ANSWERS.contains(route)).collect(),
            board_changes: board_changes.unwrap_or_default() as usize,
            characters: posts.iter().map(|post| post.chars().count()).sum(),
            longest_post: posts.into_iter().max_by_key(|post| post.chars().count()).unwrap_or_default(),
            leftovers: self.posts().into_iter().chain(dms).filter(offers_a_move).map(describe).collect(),
            ..self.counts
        })
    }

    /// Returns who moved. A scene or a joint story needs only one of those who are asked. Contenders who have their
    /// hands already answer in the scene's round.
    async fn round(&mut self, last_mover: Option<usize>) -> Result<Vec<usize>> {
        let (mut seats, prompt) = (self.table.awaited.clone(), self.table.board["prompt"].clone());
        seats.shuffle(&mut self.rng);
        seats.sort_by_key(|&seat| Some(seat) != last_mover);
        let (is_setup, mut movers) = (self.turn() == 0, self.visit_early().await?);
        for seat in seats {
            if self.table.awaited.contains(&seat) && (is_setup || self.table.board["prompt"] == prompt) {
                self.decide(seat).await?;
                movers.push(seat);
            }
        }
        Ok(movers)
    }

    /// Opens the table with `/play`, and takes everyone to its thread.
    pub async fn launch(&mut self, pace: &str) -> Result<()> {
        let host = &self.people[0];
        host.command("/play", &[("game", "In the Beginning")]).await?;
        host.submit(&[("name", "Salt"), ("pace", pace)]).await?;
        let (thread, _) = self.rig.discord.threads(host.channel()).pop().context("no thread was made")?;
        self.people = self.people.iter().map(|person| person.at(thread)).collect();
        self.has_moved().await.map(drop)
    }

    pub fn turn(&self) -> usize {
        self.table.board["turn"].as_u64().unwrap_or_default() as usize
    }

    pub async fn make(&mut self, seat: usize, command: &str, options: &[(&str, &str)]) -> Result<()> {
        let reply = self.people[seat].command(command, options).await?;
        ensure!(self.has_moved().await?, "{command} was refused: {}", reply.text());
        Ok(())
    }

    /// Says whether the rules allowed it. A refusal is only an answer, and counts for nothing.
    pub async fn attempt(&mut self, seat: usize, command: &str, options: &[(&str, &str)]) -> Result<bool> {
        self.people[seat].command(command, options).await?;
        self.has_moved().await
    }

    pub async fn has_moved(&mut self) -> Result<bool> {
        let sql = "SELECT moves, snapshot, common FROM tables ORDER BY id DESC LIMIT 1";
        let (moves, snapshot, common): (i64, String, String) = sqlx::query_as(sql).fetch_one(self.db).await?;
        let (mut snapshot, common): (Value, Value) = (snapshot.parse()?, common.parse()?);
        let clocks = common["clocks"].as_array().into_iter().flatten();
        let seats = clocks.filter_map(|clock| clock.pointer("/alarm/reminder/wait/seat")?.as_u64());
        let awaited = seats.map(|seat| seat as usize).unique().collect();
        let has_moved = moves != self.table.moves;
        self.table = Stored { board: snapshot["board"].take(), moves, awaited };
        self.counts.moves += usize::from(has_moved);
        Ok(has_moved)
    }

    fn posts(&self) -> Vec<Message> {
        self.rig.discord.messages(self.people[0].channel())
    }
}

fn offers_a_move(message: &Message) -> bool {
    let is_move = |id: &str| id.starts_with("b:") && !LASTING.iter().any(|action| id.contains(action));
    message.controls().any(|control| !control.disabled && is_move(&control.custom_id))
        || CLAIMS.iter().any(|claim| message.text().contains(claim))
}

fn describe(message: Message) -> String {
    format!("{}\n{}", message.text(), message.controls().map(|control| format!("[{}]", control.label)).join(" "))
}
