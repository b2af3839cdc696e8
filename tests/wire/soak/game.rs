//! Three players at one table, and their own record of what the bot told them.

use std::time::Duration;

use demiurge::sandbox::{Act, ChannelId, Error, Message, User};
use itertools::Itertools;
use rand::{RngExt, rngs::ChaCha20Rng};
use serde_json::Value;
use tokio::time;

use super::{
    Soak,
    moves::{self, Kind, Move},
    replies::{self, Reply},
    secrets::Lookout,
};
use crate::harness::Room;

/// How long a player waits for an answer before they look at the table again.
const PATIENCE: Duration = Duration::from_secs(20);
/// Players give up after this many answered moves in a row that changed nothing.
const MAX_IDLE_MOVES: usize = 3;
const NOTHING_CHANGED: [&str; 3] = ["database is busy", "I am still opening", "You have opened"];
const CONFIRM: &str = "Finish the world";

pub struct Game {
    pub kind: Kind,
    /// Where it was opened.
    pub parent: ChannelId,
    /// Its thread, once it has one.
    pub channel: ChannelId,
    /// By seat.
    pub players: [User; 3],
    /// Interactions that were answered as moves, each with what was asked and answered.
    pub acknowledged: Vec<(u64, String)>,
    /// Interactions that were answered with "nothing changed".
    pub refused: Vec<u64>,
    /// Each of these may or may not have become a move.
    pub unanswered: usize,
    /// The bot owes each of these a move, even if it was down.
    pub replies: Vec<Reply>,
    /// Played to its end, and all of its posts sent.
    pub is_over: bool,
    /// The last move that was answered, and its answer. It tells why a table is stuck.
    pub last_answer: String,
}

/// A table as the database has it.
#[derive(Default)]
pub struct Stored {
    pub id: i64,
    pub moves: i64,
    pub is_finished: bool,
    pub snapshot: Value,
    pub awaited: Vec<usize>,
    unsent: i64,
}

impl Stored {
    pub async fn at(room: &Room, channel: ChannelId) -> Self {
        let sql = "SELECT id, moves, status = 'finished', snapshot, common -> 'clocks',
                       (SELECT count(*) FROM outbox WHERE table_id = tables.id
                        AND (NOT held OR payload ->> '$.Redraw.haste' IS NOT 'Routine'))
                   FROM tables WHERE home = ? AND slot = 'game'";
        let row = sqlx::query_as(sql).bind(channel.0.cast_signed()).fetch_optional(&room.db).await.unwrap();
        let Some((id, moves, is_finished, snapshot, clocks, unsent)) = row else { return Self::default() };
        let json = |text: String| serde_json::from_str::<Value>(&text).unwrap();
        let seat = |clock: &Value| clock.pointer("/alarm/reminder/wait/seat").map(moves::seat);
        let awaited = json(clocks).as_array().unwrap().iter().filter_map(seat).collect();
        Self { id, moves, is_finished, snapshot: json(snapshot), awaited, unsent }
    }
}

impl Game {
    pub fn new(room: &Room, kind: Kind) -> Self {
        let channel = room.add_channel(room.guild, "table");
        let players = ["Ann", "Bo", "Cy"].map(|name| room.add_user(name, channel));
        Self {
            kind,
            parent: channel,
            channel,
            players,
            acknowledged: Vec::new(),
            refused: Vec::new(),
            unanswered: 0,
            replies: Vec::new(),
            is_over: false,
            last_answer: String::new(),
        }
    }

    pub async fn play(&mut self, soak: &Soak, rng: &mut ChaCha20Rng) {
        let (mut lookout, mut idle_moves) = (Lookout::default(), 0);
        for attempt in 0.. {
            soak.is_up.subscribe().wait_for(|&is_up| is_up).await.unwrap();
            self.enter_thread(soak).await;
            let mut stored = self.stored(soak).await;
            // Mostly they read the posts before they move, but not always, so that posts also pile up.
            if stored.is_finished || rng.random_bool(0.6) {
                while stored.unsent > 0 {
                    soak.posts_sent(stored.id).await;
                    stored = self.stored(soak).await;
                }
                lookout.look(soak, self, &stored).await;
            }
            self.is_over = stored.is_finished;
            let chosen = moves::choose(self.kind, &stored, &format!("tale{attempt}z"), rng);
            let Some(chosen) = chosen.filter(|_| idle_moves < MAX_IDLE_MOVES) else { return };
            if let Some(words) = chosen.as_reply().filter(|_| stored.unsent == 0 && rng.random_bool(0.7))
                && let Some(reply) = replies::make(soak, self, &self.players[chosen.seat], words, &stored).await
            {
                self.replies.push(reply);
                continue;
            }
            self.unanswered += 1;
            let Some(act) = self.send(soak, &chosen).await else { continue };
            lookout.keep(chosen.seat, act.reply.clone());
            self.enter_thread(soak).await;
            if NOTHING_CHANGED.iter().any(|words| act.text().contains(words)) {
                time::sleep(Duration::from_millis(100)).await;
                self.unanswered -= 1;
                self.refused.push(act.id);
                continue;
            }
            let (moves, is_logged) = progress(soak, self.channel, &act).await;
            self.last_answer = format!("{}: {}", chosen.command, act.text());
            self.unanswered -= 1;
            // An unanswered move that arrived late has made this one stale, so the answer is a rightful refusal.
            if moves > stored.moves && !is_logged && self.unanswered > 0 {
                soak.findings.borrow_mut().count("moves overtaken by a late one");
                continue;
            }
            idle_moves = if is_logged { 0 } else { idle_moves + 1 };
            self.acknowledged.push((act.id, self.last_answer.clone()));
            soak.acknowledged.send_modify(|count| *count += 1);
        }
    }

    async fn enter_thread(&mut self, soak: &Soak) {
        let sql = "SELECT home FROM launches JOIN tables ON tables.id = table_id WHERE user = ?";
        if self.channel == self.parent
            && let Some(home) = sqlx::query_scalar(sql)
                .bind(self.players[0].id().0.cast_signed())
                .fetch_optional(&soak.room.db)
                .await
                .unwrap()
        {
            self.channel = ChannelId(home);
            self.players = self.players.each_ref().map(|player| player.at(self.channel));
        }
    }

    async fn send(&self, soak: &Soak, chosen: &Move) -> Option<Act> {
        let options = chosen.options.iter().map(|(name, value)| (*name, value.as_str())).collect_vec();
        let player = &self.players[chosen.seat];
        let sent = async {
            let act = player.command(chosen.command, &options).await?;
            let Some(question) = act.reply.as_ref().filter(|reply| asks_to_confirm(reply)) else {
                return Ok(Some(act));
            };
            let act = player.click_on(question, CONFIRM).await?;
            // A press is acknowledged unseen. While the question stands as it was, its player has had no answer.
            let reply = act.reply.or(soak.room.message(question.id));
            Ok((!reply.as_ref().is_some_and(asks_to_confirm)).then_some(Act { reply, ..act }))
        };
        match time::timeout(PATIENCE, sent).await.ok()? {
            Err(Error::Unanswered(_)) => None,
            answered => answered.unwrap(),
        }
    }

    pub async fn stored(&self, soak: &Soak) -> Stored {
        Stored::at(&soak.room, self.channel).await
    }
}

fn asks_to_confirm(reply: &Message) -> bool {
    reply.controls().any(|button| button.label == CONFIRM)
}

/// How many moves the table has now, and whether this action is among them.
async fn progress(soak: &Soak, channel: ChannelId, act: &Act) -> (i64, bool) {
    let sql = "SELECT coalesce((SELECT moves FROM tables WHERE home = ? AND slot = 'game'), 0),
                      EXISTS (SELECT 1 FROM moves WHERE cause = ?)";
    sqlx::query_as(sql).bind(channel.0.cast_signed()).bind(act.id.cast_signed()).fetch_one(&soak.room.db).await.unwrap()
}
