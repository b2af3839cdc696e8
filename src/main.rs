mod cli {
    pub mod backup;
    pub mod doctor;
    pub mod export;
    pub mod health;
    pub mod logging;
    pub mod trial;
    pub mod verify;
}

use std::{io, process::ExitCode, time::Duration};

use clap::{Args, Parser, Subcommand};
use demiurge::Settings;

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Connect to Discord and referee games (the default)
    Run(Run),
    /// Write a table's chronicle or its JSON record; safe while the bot runs
    Export(cli::export::Export),
    /// Check that the cards in a JSON export came from its revealed seeds
    Verify(cli::verify::Verify),
    /// Play in a browser, with no token and no network
    Try(cli::trial::Trial),
    /// Check the settings, the database, the token and the gateway, and print the invite link
    Doctor,
    /// Copy the database, even while the bot runs
    Backup(cli::backup::Backup),
    /// Ask the running bot, at METRICS_ADDR, whether it is well
    Health,
}

#[derive(Args, Default)]
struct Run {
    /// Make every shuffle repeatable; only with DISCORD_API_URL
    #[arg(long)]
    seed: Option<u64>,
    /// For tests: run this many seconds ahead of the system's clock; only with DISCORD_API_URL
    #[arg(long, hide = true, default_value_t = 0, allow_negative_numbers = true)]
    clock_offset: i32,
}

#[cfg(not(target_os = "macos"))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    match execute(Cli::parse().command.unwrap_or(Command::Run(Run::default()))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("demiurge: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn execute(command: Command) -> anyhow::Result<()> {
    // Moves take turns at one writer, so a second thread only adds wake-ups. Long jobs go to the blocking pool.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let outcome = runtime.block_on(dispatch(command));
    // Dropping it would wait for that pool, where looking up a name on a dead network can take half a minute.
    runtime.shutdown_timeout(Duration::from_millis(100));
    outcome
}

async fn dispatch(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Run(options) => run(options).await,
        Command::Export(export) => export.run().await,
        Command::Verify(verify) => verify.run(),
        Command::Try(trial) => try_out(trial).await,
        Command::Doctor => cli::doctor::run().await,
        Command::Backup(backup) => backup.run().await,
        Command::Health => cli::health::run().await,
    }
}

async fn run(options: Run) -> anyhow::Result<()> {
    let mut settings = Settings::from_env()?;
    settings.seed = options.seed;
    settings.clock_offset = options.clock_offset;
    cli::logging::start(&settings)?;
    demiurge::run(settings, stop_signal()?).await
}

async fn try_out(trial: cli::trial::Trial) -> anyhow::Result<()> {
    trial.run(stop_signal()?).await
}

/// Ctrl-C or SIGTERM. It listens from now, not from when it is first awaited.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
