//! Many games at once, through kills and random faults. `docs/contributors/testing.md` has the command for the full size.

mod audit;
mod chaos;
pub mod game;
pub mod moves;
mod replies;
mod secrets;

use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    convert::Infallible,
    env,
    time::{Duration, Instant},
};

use futures_util::future::join_all;
use rand::{SeedableRng, rngs::ChaCha20Rng};
use sqlx::sqlite::SqlitePoolOptions;
use tokio::{
    sync::{oneshot, watch},
    time,
};

use self::{audit::Findings, game::Game, moves::Kind};
use crate::harness::Room;

#[tokio::test]
async fn short() {
    Plan { games: 4, kills: 4, seed: 1, limit: Duration::from_secs(240) }.run().await;
}

#[tokio::test]
#[ignore = "takes minutes"]
async fn full() {
    let setting = |name, usual| env::var(name).map_or(usual, |value: String| value.parse::<u64>().expect(name));
    let (games, kills, seed) = (setting("SOAK_GAMES", 200), setting("SOAK_KILLS", 100), setting("SOAK_SEED", 1));
    Plan { games, kills, seed, limit: Duration::from_secs(setting("SOAK_SECONDS", 3600)) }.run().await;
}

#[derive(Clone, Copy, Debug)]
struct Plan {
    games: u64,
    kills: u64,
    /// Fixes the moves chosen and the faults planned, but not how they interleave.
    seed: u64,
    /// A game that is not over by then is stuck.
    limit: Duration,
}

/// What the games and the chaos share.
pub struct Soak {
    plan: Plan,
    room: Room,
    /// Players wait while the bot is known to be away.
    is_up: watch::Sender<bool>,
    acknowledged: watch::Sender<u64>,
    /// The last kill is over, and no new game is begun.
    is_calm: Cell<bool>,
    /// Tables whose players are waiting for their posts.
    readers: RefCell<HashMap<i64, oneshot::Sender<()>>>,
    findings: RefCell<Findings>,
}

impl Plan {
    async fn run(self) {
        let began = Instant::now();
        let mut room = Room::prepare(self.seed, &[]).await;
        room.set_heartbeat(chaos::HEARTBEAT);
        room.start_bot().await;
        let pool = SqlitePoolOptions::new().test_before_acquire(false).acquire_timeout(self.limit);
        room.db = pool.connect_lazy(&room.bot.database_url()).unwrap();
        // An action ends at its answer; each game waits for its own posts.
        room.set_idle_probe(|| async { true });
        let soak = Soak {
            plan: self,
            room,
            is_up: watch::Sender::new(true),
            acknowledged: watch::Sender::new(0),
            is_calm: Cell::new(false),
            readers: RefCell::default(),
            findings: RefCell::default(),
        };
        let deadline = (began + self.limit).into();
        let tables = join_all((0..self.games).map(|table| soak.keep_playing(table, deadline)));
        let (games, chaos) = tokio::select! {
            ended = async { tokio::join!(tables, time::timeout_at(deadline, chaos::run(&soak))) } => ended,
            never = soak.watch_outbox() => match never {},
        };
        // A finished world's campaign may still be posting.
        if games.iter().flatten().all(|game| game.is_over) {
            crate::faults::drain(&soak.room).await;
        }
        // What is audited is what a last kill leaves behind.
        soak.room.bot.kill();
        let mut findings = soak.findings.take();
        for game in games.iter().flatten() {
            audit::run(&soak, game, &mut findings).await;
        }
        println!("{self:?}, in {:.0?}\n{findings}", began.elapsed());
        drop(soak);
        assert!(chaos.is_ok(), "time ran out before the last kill");
        assert!(findings.is_clean());
    }
}

impl Soak {
    /// One game after another, so that the number under way stays the same.
    async fn keep_playing(&self, table: u64, deadline: time::Instant) -> Vec<Game> {
        let mut rng = self.rng(table + 1);
        let kind = match table % 10 {
            2 => Kind::Pages,
            even if even.is_multiple_of(2) => Kind::Beginning,
            _ => Kind::Gods,
        };
        let mut games = Vec::new();
        while games.is_empty() || (!self.is_calm.get() && time::Instant::now() < deadline) {
            let mut game = Game::new(&self.room, kind);
            _ = time::timeout_at(deadline, game.play(self, &mut rng)).await;
            games.push(game);
        }
        games
    }

    async fn posts_sent(&self, table: i64) {
        let (reader, sent) = oneshot::channel();
        self.readers.borrow_mut().insert(table, reader);
        sent.await.unwrap();
    }

    /// One query for all the tables: 200 that each asked for themselves would starve the bot.
    async fn watch_outbox(&self) -> Infallible {
        loop {
            time::sleep(Duration::from_millis(10 + self.plan.games)).await;
            // Nobody waits for a board's next minute.
            let sql = "SELECT json_group_array(DISTINCT table_id) FROM outbox
                       WHERE NOT held OR payload ->> '$.Redraw.haste' IS NOT 'Routine'";
            let busy: String = sqlx::query_scalar(sql).fetch_one(&self.room.db).await.unwrap();
            let busy: Vec<i64> = serde_json::from_str(&busy).unwrap();
            for (_, reader) in self.readers.borrow_mut().extract_if(|table, _| !busy.contains(table)) {
                _ = reader.send(());
            }
        }
    }

    fn rng(&self, stream: u64) -> ChaCha20Rng {
        let mut rng = ChaCha20Rng::seed_from_u64(self.plan.seed);
        rng.set_stream(stream);
        rng
    }
}
