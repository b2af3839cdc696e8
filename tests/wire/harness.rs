//! A sandbox with the bot running against it.

use std::{
    fs::{self, File},
    ops::Deref,
    process::{Child, Command, ExitStatus, Stdio},
    sync::{
        Arc, Mutex,
        atomic::{AtomicI64, Ordering},
    },
    time::Duration,
};

use demiurge::sandbox::{ChannelId, Fault, GuildId, Options, Route, Sandbox, User};
use serde_json::Value;
use sqlx::{SqlitePool, sqlite::SqlitePoolOptions};
use tempfile::TempDir;

/// When a room opens, by the bot's clock and by Discord's, whatever the system's says: 2026-12-30 at noon UTC.
const OPENING_TIME: i64 = 1_798_632_000;

/// Derefs to its sandbox. Dropping it fails the test if the bot broke one of Discord's rules or panicked.
pub struct Room {
    pub discord: Sandbox,
    pub guild: GuildId,
    pub channel: ChannelId,
    pub bot: Bot,
    /// The bot's database, for looking at what it stores and for breaking it.
    pub db: SqlitePool,
}

impl Room {
    /// The same seed and the same actions give the same cards.
    pub async fn open(seed: u64) -> Self {
        Self::open_with(seed, &[]).await
    }

    pub async fn open_with(seed: u64, settings: &[(&str, &str)]) -> Self {
        let room = Self::prepare(seed, settings).await;
        room.start_bot().await;
        room
    }

    /// A room whose bot is not yet running.
    pub async fn prepare(seed: u64, settings: &[(&str, &str)]) -> Self {
        let options = Options { fixed_ids: true, ..Options::default() };
        Self::prepare_with(seed, settings, options, OPENING_TIME).await
    }

    /// A room for a database that was last used at `time`. Its ids come from the clock, since the stored moves have
    /// used up the first fixed ones.
    pub async fn prepare_at(time: i64) -> Self {
        Self::prepare_with(1, &[], Options::default(), time).await
    }

    async fn prepare_with(seed: u64, settings: &[(&str, &str)], mut options: Options, time: i64) -> Self {
        // Many tests share two cores, so Discord's three seconds would fail them at random.
        options.answer_within = Duration::from_secs(60);
        let clock_offset = time - jiff::Timestamp::now().as_second();
        options.clock_offset = clock_offset.try_into().unwrap();
        let discord = Sandbox::start_with(options).await.unwrap();
        // Card faces would otherwise appear at a different move in every run.
        discord.fail(Route::ListEmojis, Fault::Forbidden, usize::MAX);
        let guild = discord.add_guild("Pantheon");
        let channel = discord.add_channel(guild, "table");
        let bot = Bot::new(&discord, seed, settings);
        bot.shift_clock(clock_offset);
        let db = SqlitePoolOptions::new().max_connections(2).connect_lazy(&bot.database_url()).unwrap();
        let probe = db.clone();
        discord.set_idle_probe(move || has_sent_everything(probe.clone()));
        Self { discord, guild, channel, bot, db }
    }

    pub fn users<const N: usize>(&self, names: [&str; N]) -> [User; N] {
        names.map(|name| self.add_user(name, self.channel))
    }

    pub async fn start_bot(&self) {
        self.bot.start();
        tokio::select! {
            ready = self.ready() => ready.unwrap(),
            () = self.bot.death() => panic!("the bot exited at its start"),
        }
        self.settle().await.unwrap();
    }

    /// `kill -9`, then a fresh start on the same database.
    pub async fn restart(&self) {
        self.bot.kill();
        self.start_bot().await;
    }

    /// Stores texts that no move wrote. `rows` is a query for their `table_id`, `id`, `kind`, `body` and `author`.
    pub async fn plant_texts(&self, rows: &str) {
        let sql = format!(
            "CREATE TEMP TABLE planted AS {rows};
             INSERT INTO texts (table_id, id, move, kind) SELECT table_id, id, 1, kind FROM planted;
             INSERT OR IGNORE INTO signatures (user) SELECT DISTINCT author FROM planted WHERE author NOTNULL;
             INSERT INTO wordings
             SELECT table_id, id, 1, 1, 0, author, signature, NULL, 'typed', json_quote('table'), body
             FROM planted LEFT JOIN signatures ON user = author;
             DROP TABLE planted"
        );
        sqlx::raw_sql(sqlx::AssertSqlSafe(sql)).execute(&self.db).await.unwrap();
    }

    /// Each slash command that the bot has registered, by its whole name, with its options.
    pub async fn commands(&self) -> Vec<(String, Vec<Value>)> {
        let address = format!("{}/api/v10/applications/{}/commands", self.origin(), self.bot_id());
        let request = reqwest::Client::builder().no_proxy().build().unwrap().get(address);
        let response = request.header("authorization", format!("Bot {}", self.token())).send().await.unwrap();
        let commands: Vec<Value> = response.json().await.unwrap();
        let is_slash = |command: &&Value| command["type"].as_u64().is_none_or(|kind| kind == 1);
        commands.iter().filter(is_slash).flat_map(|command| leaves("/", command)).collect()
    }

    pub async fn count(&self, sql: &'static str) -> i64 {
        sqlx::query_scalar(sql).fetch_one(&self.db).await.unwrap()
    }
}

fn leaves(parent: &str, command: &Value) -> Vec<(String, Vec<Value>)> {
    let path = format!("{parent}{}", command["name"].as_str().unwrap());
    let options = command["options"].as_array().cloned().unwrap_or_default();
    if options.iter().any(|option| matches!(option["type"].as_u64(), Some(1 | 2))) {
        options.iter().flat_map(|subcommand| leaves(&format!("{path} "), subcommand)).collect()
    } else {
        vec![(path, options)]
    }
}

async fn has_sent_everything(db: SqlitePool) -> bool {
    let sql = "SELECT NOT EXISTS (SELECT 1 FROM outbox WHERE NOT held AND destination NOT IN stalls)";
    sqlx::query_scalar(sql).fetch_one(&db).await.unwrap_or(false)
}

impl Deref for Room {
    type Target = Sandbox;

    fn deref(&self) -> &Sandbox {
        &self.discord
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        self.bot.kill();
        let log = self.bot.log();
        if std::thread::panicking() {
            return eprintln!("{}\n--- the bot's log ---\n{log}", self.transcript());
        }
        assert!(self.violations().is_empty(), "{:#?}", self.violations());
        assert!(!log.contains("panicked"), "{log}");
    }
}

/// A clone is the same process, so that a fault's hook can kill it.
#[derive(Clone)]
pub struct Bot {
    pub folder: Arc<TempDir>,
    seed: u64,
    /// How many seconds its clock is ahead of the system's.
    clock_offset: Arc<AtomicI64>,
    settings: Vec<(String, String)>,
    process: Arc<Mutex<Option<Child>>>,
}

impl Bot {
    fn new(discord: &Sandbox, seed: u64, settings: &[(&str, &str)]) -> Self {
        let mut bot = Self {
            folder: Arc::new(tempfile::tempdir().unwrap()),
            seed,
            clock_offset: Arc::default(),
            settings: Vec::new(),
            process: Arc::default(),
        };
        let (token, origin, database) = (discord.token().to_string(), discord.origin().to_string(), bot.database_url());
        let usual = [
            ("DISCORD_TOKEN", &*token),
            ("DISCORD_API_URL", &origin),
            ("DATABASE_URL", &database),
            ("MOVES_PER_MINUTE", "0"),
            ("REQUESTS_PER_SECOND", "0"),
            ("BACKUPS_KEPT", "0"),
        ];
        bot.settings = usual.iter().chain(settings).map(|&(name, value)| (name.into(), value.into())).collect();
        bot
    }

    /// Unix time by the bot's clock.
    pub fn now(&self) -> i64 {
        jiff::Timestamp::now().as_second() + self.clock_offset.load(Ordering::Relaxed)
    }

    /// Puts the bot's clock forward, or back, from its next start on. Discord's stays as it is.
    pub fn shift_clock(&self, seconds: i64) {
        self.clock_offset.fetch_add(seconds, Ordering::Relaxed);
    }

    pub fn database_url(&self) -> String {
        format!("sqlite://{}", self.folder.path().join("demiurge.db").display())
    }

    /// The binary with this bot's settings, and no arguments yet.
    pub fn command(&self) -> Command {
        self.in_setting(Command::new(env!("CARGO_BIN_EXE_demiurge")))
    }

    fn in_setting(&self, mut command: Command) -> Command {
        command.env_clear().envs(self.settings.iter().cloned()).current_dir(self.folder.path()).stdin(Stdio::null());
        command
    }

    pub fn start(&self) {
        self.spawn(self.command());
    }

    /// Starts it from a shell that has first run `script`, such as a `ulimit`.
    pub fn start_under(&self, script: &str) {
        let mut shell = self.in_setting(Command::new("/bin/sh"));
        shell.args(["-c", &format!("{script}; exec \"$0\" \"$@\""), env!("CARGO_BIN_EXE_demiurge")]);
        self.spawn(shell);
    }

    fn spawn(&self, mut command: Command) {
        let log = File::options().create(true).append(true).open(self.folder.path().join("log")).unwrap();
        command.args(["run", "--seed", &self.seed.to_string()]);
        command.args(["--clock-offset", &self.clock_offset.load(Ordering::Relaxed).to_string()]);
        let process = command.stderr(log).spawn().unwrap();
        assert!(self.process.lock().unwrap().replace(process).is_none(), "the bot is running already");
    }

    pub fn kill(&self) {
        if let Some(mut process) = self.process.lock().unwrap().take() {
            process.kill().unwrap();
            process.wait().unwrap();
        }
    }

    /// Sends a signal such as `TERM`, and waits for the bot to exit.
    pub async fn signal(&self, name: &str) -> ExitStatus {
        let id = self.process.lock().unwrap().as_ref().unwrap().id();
        assert!(Command::new("sh").args(["-c", &format!("kill -{name} {id}")]).status().unwrap().success());
        self.exit().await
    }

    pub async fn exit(&self) -> ExitStatus {
        let mut process = self.process.lock().unwrap().take().unwrap();
        tokio::task::spawn_blocking(move || process.wait()).await.unwrap().unwrap()
    }

    async fn death(&self) {
        while self.process.lock().unwrap().as_mut().is_none_or(|process| process.try_wait().unwrap().is_none()) {
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap_or_default()
    }
}

/// For what the bot does in its own time.
pub async fn eventually(mut holds: impl AsyncFnMut() -> bool) {
    let polling = async {
        while !holds().await {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(60), polling).await.expect("it never came to hold");
}
