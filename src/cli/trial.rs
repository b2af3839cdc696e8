//! `demiurge try`: the real bot against the sandbox, played in a browser.

use std::{
    fs, io,
    io::{ErrorKind, Write},
    path,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, ensure};
use clap::Args;
use demiurge::{
    Settings,
    sandbox::{ChannelId, Error, Options, Sandbox, User},
};
use sqlx::{ConnectOptions, SqliteConnection, sqlite::SqliteConnectOptions};

const USUAL_PORT: u16 = 7777;
const USUAL_FILE: &str = "demiurge-try.db";

const WELCOME: &str = include_str!("../games/welcome.md").trim_ascii_end();
const OFFERS: &str = include_str!("../games/offers.json");

const WELCOME_BACK: &str = "**Your games are kept, but not the chat.** Each running game is posted in its channel.";

#[derive(Args)]
pub struct Trial {
    /// The port on 127.0.0.1, or 0 for any [default: 7777 if it is free]
    #[arg(long)]
    port: Option<u16>,
    /// The file that keeps these games
    #[arg(long, value_name = "FILE", default_value = USUAL_FILE)]
    database: String,
    /// Deal the same cards for the same moves, starting from a new file
    #[arg(long)]
    seed: Option<u64>,
    /// Print the address without opening a browser
    #[arg(long)]
    no_open: bool,
}

impl Trial {
    pub async fn run(self, stop: impl Future<Output = ()>) -> anyhow::Result<()> {
        // The real bot's settings matter here only to keep a trial off its database.
        let real = match Settings::from_env() {
            Err(_) if self.database == USUAL_FILE => Settings::new(""),
            read => read?,
        };
        super::logging::start(&real)?;
        let url = database_url(&self.database);
        let file = file_of(&url).with_context(|| format!("--database {} does not name a file", self.database))?;
        ensure!(
            !is_production(&file, &real),
            "{} is the real bot's database, whose posts would go astray: give --database another file",
            file.display()
        );
        let discord = self.start_sandbox(file.exists()).await?;
        discord.allow_message_content(true);
        let (manager, last_channel) = furnish(&discord);

        let mut settings = Settings::new(discord.token());
        (settings.database_url, settings.api_url, settings.seed) = (url.clone(), Some(discord.origin()), self.seed);
        // One person plays every seat here, and slows nobody else down.
        settings.moves_per_minute = 0;
        settings.requests_per_second = 0;
        settings.backups_kept = 0;
        let mut bot = Box::pin(demiurge::run(settings, stop));
        let opening = async {
            discord.ready().await?;
            let mut db = url.parse::<SqliteConnectOptions>()?.read_only(true).connect().await?;
            restore_threads(&discord, last_channel, &mut db).await?;
            show_running_games(&discord, &manager, &mut db).await
        };
        tokio::select! {
            ended = &mut bot => return ended,
            opened = opening => opened?,
        }

        let address = discord.origin();
        writeln!(io::stdout(), "Play at {address}\nGames are kept in {}. Ctrl-C stops.", file.display())?;
        if !self.no_open && open::that_detached(&address).is_err() {
            eprintln!("No browser could be started: open the address yourself.");
        }
        bot.await
    }

    async fn start_sandbox(&self, resumes: bool) -> anyhow::Result<Sandbox> {
        let mut options = Options {
            port: self.port.unwrap_or(USUAL_PORT),
            page: Some(if resumes { format!("{WELCOME_BACK}\n{WELCOME}") } else { WELCOME.to_owned() }),
            offers: serde_json::from_str(OFFERS)?,
            // An interaction's id salts the shuffle. In a used file, the bot would take the same ids for repeats.
            fixed_ids: self.seed.is_some() && !resumes,
            quiet: Duration::ZERO,
            // A busy laptop should not lose a move to Discord's three seconds.
            answer_within: Duration::from_secs(30),
            ..Options::default()
        };
        match Sandbox::start_with(options.clone()).await {
            Err(Error::Listen(error)) if error.kind() == ErrorKind::AddrInUse && self.port.is_none() => {
                options.port = 0;
                Ok(Sandbox::start_with(options).await?)
            }
            Err(Error::Listen(error)) => Err(error).context(format!("cannot listen on port {}", options.port)),
            started => Ok(started?),
        }
    }
}

/// Ids follow the order of these lines, and saved games hold those ids: add only at the end. Returns the server's manager,
/// and the last channel.
fn furnish(discord: &Sandbox) -> (User, ChannelId) {
    let server = discord.add_guild("Pantheon");
    let table = discord.add_channel(server, "table");
    discord.add_channel(server, "world");
    let tavern = discord.add_channel(server, "tavern");
    let manager = discord.add_user("Ann", table);
    manager.make_manager();
    for name in ["Bob", "Cyd", "Dee"] {
        discord.add_user(name, table);
    }
    discord.add_thread(tavern, "cellar");
    let private = discord.add_private_thread(tavern, "back room");
    let forum = discord.add_forum(server, "games");
    manager.take_role(discord.add_role(server, "Storytellers"));
    discord.add_role(server, "Looking for a game");
    // Only a mention brings a bot into a private thread.
    if let Ok(mention) = manager.at(private).say(&format!("<@{}>", discord.bot_id())) {
        discord.delete_message(mention.id);
    }
    (manager, forum)
}

/// Makes the threads of `/play` again. They get their old ids if every id between is given out too.
async fn restore_threads(discord: &Sandbox, mut newest: ChannelId, db: &mut SqliteConnection) -> anyhow::Result<()> {
    let sql =
        "SELECT home, common ->> '$.listing.advert' AS parent, name FROM launches JOIN tables ON tables.id = table_id
               WHERE parent NOTNULL ORDER BY home";
    for (home, parent, name) in sqlx::query_as::<_, (i64, i64, String)>(sql).fetch_all(db).await? {
        let (home, parent) = (ChannelId(home.cast_unsigned()), ChannelId(parent.cast_unsigned()));
        while newest < home {
            newest = discord.add_thread(parent, &name);
            if newest != home {
                discord.delete_channel(newest);
            }
        }
    }
    Ok(())
}

/// The chat went with the last run, so the manager has the bot post each game's prompt again.
async fn show_running_games(discord: &Sandbox, manager: &User, db: &mut SqliteConnection) -> anyhow::Result<()> {
    let running = "SELECT id, home FROM tables WHERE status IN ('lobby', 'playing') AND guild IS NOT NULL ORDER BY id";
    for (game, home) in sqlx::query_as::<_, (i64, i64)>(running).fetch_all(db).await? {
        if let Err(error) = post_status(discord, &manager.at(ChannelId(home.cast_unsigned())), game).await {
            eprintln!("Game {game} could not be shown: {error}");
        }
    }
    Ok(())
}

async fn post_status(discord: &Sandbox, manager: &User, game: i64) -> Result<(), Error> {
    let posts = || discord.messages(manager.channel()).len();
    let before = posts();
    manager.command("/status", &[("game", &game.to_string())]).await?;
    // The button's label depends on the manager's language.
    let button = manager.controls().into_iter().find(|button| button.custom_id.contains("post_status"));
    manager.click(&button.map_or_else(|| "post_status".into(), |button| button.custom_id)).await?;
    discord.until(|| posts() > before).await?;
    for private in manager.sees_here().into_iter().filter(|message| message.only_for.is_some()) {
        discord.delete_message(private.id);
    }
    Ok(())
}

/// Takes a path, or a URL as `DATABASE_URL` would hold it.
fn database_url(given: &str) -> String {
    if given.starts_with("sqlite:") {
        return given.to_owned();
    }
    format!("sqlite://{}", given.replace('%', "%25").replace('?', "%3F"))
}

fn file_of(url: &str) -> Option<PathBuf> {
    let options: SqliteConnectOptions = url.parse().ok()?;
    fs::canonicalize(options.get_filename()).or_else(|_| path::absolute(options.get_filename())).ok()
}

fn is_production(file: &Path, real: &Settings) -> bool {
    [&real.database_url, &Settings::new("").database_url].iter().any(|url| file_of(url).as_deref() == Some(file))
}
