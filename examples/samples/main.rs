//! Makes `docs/samples`: plays each script beside this file through the real bot, with a fixed seed, and exports it.
//!
//! The JSON files there are an earlier release's exports, which tests import, so they are left as they are.
//!
//! `cargo run --example samples [SCRIPT...]`
//!
//! A move is `Player /command | option = value | ...`, and may go on over indented lines. A value of `@name` uploads
//! the file of that name beside the script, and `\n` is a new line. `press = Label` presses a button of the answer.

use std::{
    env, fs,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, bail, ensure};
use demiurge::{
    Settings,
    records::{Format, Library},
    sandbox::{File, Options, Sandbox, User},
};
use sqlx::SqlitePool;

const SEED: u64 = 7;
const PLAYERS: [&str; 4] = ["Ann", "Bo", "Cy", "Gia"];

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut scripts: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    if scripts.is_empty() {
        scripts = ["beginning", "world"].map(|name| root.join(format!("examples/samples/{name}.txt"))).into();
    }
    for script in scripts {
        let folder = tempfile::tempdir()?;
        let database = format!("sqlite://{}", folder.path().join("samples.db").display());
        let refused = run_bot(&script, &database).await?;
        let mut library = Library::open(&database).await?;
        let sample = root.join("docs/samples").join(script.file_name().context("a script needs a name")?);
        for (format, extension) in [(Format::Html, "html"), (Format::Markdown, "md")] {
            fs::write(sample.with_extension(extension), library.export(1, format, false).await?.0)?;
        }
        ensure!(refused == 0, "{refused} moves of {} were refused", script.display());
    }
    Ok(())
}

async fn run_bot(script: &Path, database: &str) -> anyhow::Result<usize> {
    let options = Options {
        fixed_ids: true,
        quiet: Duration::ZERO,
        answer_within: Duration::from_secs(60),
        ..Options::default()
    };
    let discord = Sandbox::start_with(options).await?;
    let channel = discord.add_channel(discord.add_guild("Pantheon"), "table");
    let players = PLAYERS.map(|name| discord.add_user(name, channel));
    let mut settings = Settings::new(discord.token());
    (settings.database_url, settings.api_url) = (database.into(), Some(discord.origin()));
    (settings.seed, settings.moves_per_minute) = (Some(SEED), 0);
    let play = async {
        discord.ready().await?;
        play(script, &players, &SqlitePool::connect(database).await?).await
    };
    tokio::select! {
        refused = play => refused,
        ended = Box::pin(demiurge::run(settings, std::future::pending())) => bail!("the bot stopped: {ended:?}"),
    }
}

/// Returns how many moves were refused, which are those that left the log as it was.
async fn play(script: &Path, players: &[User], db: &SqlitePool) -> anyhow::Result<usize> {
    let text = fs::read_to_string(script)?.replace("\n  ", " ").replace("\\n ", "\\n");
    let (mut logged, mut refused) = (0_i64, 0);
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let mut parts = line.split(" | ");
        let (name, command) = parts.next().and_then(|head| head.split_once(' ')).context("a move needs a command")?;
        let player = players.iter().find(|player| player.name() == name).with_context(|| format!("who is {name}?"))?;
        let (mut values, mut files) = (Vec::new(), Vec::new());
        for (option, value) in parts.filter_map(|part| part.split_once(" = ")) {
            match value.strip_prefix('@') {
                Some(file) => files.push((option, File::new(file, fs::read(script.with_file_name(file))?))),
                None => values.push((option, value.replace("\\n", "\n"))),
            }
        }
        let press = values.pop_if(|(option, _)| *option == "press");
        let options: Vec<(&str, &str)> = values.iter().map(|(option, value)| (*option, value.as_str())).collect();
        let mut act = player.command_with_files(command, &options, &files).await.context(line.to_owned())?;
        if let Some((_, label)) = press {
            act = player.click(&label).await.context(line.to_owned())?;
        }
        let count = sqlx::query_scalar("SELECT count(*) FROM moves").fetch_one(db).await?;
        if std::mem::replace(&mut logged, count) == count {
            refused += 1;
            eprintln!("refused: {line}\n  {}", act.text());
        }
    }
    Ok(refused)
}
