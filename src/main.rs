mod trial;

use std::{env, io, process::ExitCode};

use clap::{Args, Parser, Subcommand};
use demiurge::Settings;
use tracing_subscriber::{filter::Targets, layer::SubscriberExt, util::SubscriberInitExt};

/// A Discord bot that referees In the Beginning... and Of Gods and Mortals.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Connect to Discord and referee games (the default)
    Run(Run),
    /// Play in a browser, with no token and no network
    Try(trial::Trial),
}

#[derive(Args, Default)]
struct Run {
    /// Make every shuffle repeatable; only with DISCORD_API_URL
    #[arg(long)]
    seed: Option<u64>,
}

#[tokio::main]
async fn main() -> ExitCode {
    let outcome = match Cli::parse().command.unwrap_or(Command::Run(Run::default())) {
        Command::Run(options) => run(options).await,
        Command::Try(trial) => try_out(trial).await,
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("demiurge: {error:#}");
            ExitCode::FAILURE
        }
    }
}

async fn run(options: Run) -> anyhow::Result<()> {
    let mut settings = Settings::from_env()?;
    settings.seed = options.seed;
    start_logging();
    demiurge::run(settings, stop_signal()?).await
}

async fn try_out(trial: trial::Trial) -> anyhow::Result<()> {
    start_logging();
    trial.run(stop_signal()?).await
}

fn start_logging() {
    let wanted = env::var("RUST_LOG").ok().and_then(|filter| filter.parse::<Targets>().ok());
    // Whatever RUST_LOG says, only our own lines are written: the libraries' can hold tokens, hands and stories.
    let wanted = wanted.unwrap_or_else(|| Targets::new().with_target("demiurge", tracing::Level::INFO));
    let ours = Targets::new().with_target("demiurge", tracing::Level::TRACE);
    tracing_subscriber::registry()
        .with(ours)
        .with(wanted)
        .with(tracing_subscriber::fmt::layer().with_writer(io::stderr))
        .init();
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
