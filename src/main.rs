mod cli {
    pub mod backup;
    pub mod doctor;
    pub mod double_click;
    pub mod export;
    pub mod health;
    pub mod languages;
    pub mod logging;
    pub mod restore;
    pub mod setup;
    pub mod terminal;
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
    /// Connect to Discord and referee games (the default); the first time, it asks for a token
    Run(Run),
    /// Go through the first run's questions again, and then run
    Setup(Run),
    /// Write a table's chronicle or its JSON record; safe while the bot runs
    Export(cli::export::Export),
    /// Check that the cards in a JSON export came from its revealed seeds
    Verify(cli::verify::Verify),
    /// Play in a browser, with no token and no network
    Try(cli::trial::Trial),
    /// Check the settings, the database, its backups, the token and the gateway, and print the invite link
    Doctor,
    /// Copy the database, even while the bot runs
    Backup(cli::backup::Backup),
    /// Put a backup in the database's place, while the bot is stopped
    Restore(cli::restore::Restore),
    /// Ask the running bot, at METRICS_ADDR, whether it is well
    Health,
    /// List what each translation lacks, and what is wrong with it
    Languages(cli::languages::Languages),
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

impl Run {
    fn settings(self) -> anyhow::Result<Settings> {
        Ok(Settings { seed: self.seed, clock_offset: self.clock_offset, ..Settings::from_env()? })
    }
}

#[cfg(not(target_os = "macos"))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let command = Cli::parse().command;
    let may_be_double_click = cfg!(windows) && command.is_none() && cli::terminal::is_attached();
    let entered = if may_be_double_click { cli::double_click::enter_own_folder() } else { Ok(()) };
    let Err(error) = entered.and_then(|()| execute(command.unwrap_or(Command::Run(Run::default())))) else {
        return ExitCode::SUCCESS;
    };
    eprintln!("demiurge: {error:#}");
    if may_be_double_click && !error.is::<cli::terminal::Stopped>() {
        cli::double_click::keep_window_open();
    }
    ExitCode::FAILURE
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
        Command::Setup(options) => cli::setup::run(options.settings()?, stop_signal()?).await,
        Command::Export(export) => export.run().await,
        Command::Verify(verify) => verify.run(),
        Command::Try(trial) => try_out(trial).await,
        Command::Doctor => cli::doctor::run().await,
        Command::Backup(backup) => backup.run().await,
        Command::Restore(restore) => restore.run().await,
        Command::Languages(languages) => languages.run(),
        Command::Health => cli::health::run().await,
    }
}

async fn run(options: Run) -> anyhow::Result<()> {
    let settings = options.settings()?;
    if settings.token.is_empty() && cli::terminal::is_attached() {
        return cli::setup::run(settings, stop_signal()?).await;
    }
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

/// Ctrl-C, Ctrl-Break, the window's closing, or the machine's shutdown.
#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};
    let (mut interrupt, mut broken) = (ctrl_c()?, ctrl_break()?);
    let (mut closed, mut shutdown) = (ctrl_close()?, ctrl_shutdown()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = broken.recv() => {}
            _ = closed.recv() => {}
            _ = shutdown.recv() => {}
        }
    })
}
