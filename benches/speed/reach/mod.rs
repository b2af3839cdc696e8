//! How much there is to read and to wait for in short games of In the Beginning... It counts and does not time, so
//! any build gives the same figures.

mod game;
mod moves;

use std::{env, time::Duration};

use anyhow::{Result, ensure};
use demiurge::sandbox::{Options, Route};
use itertools::Itertools;
use sqlx::SqlitePool;

use self::game::{Counts, Game};
use crate::rig::{Rig, demiurge};

const GAMES: u64 = 20;

/// How a table is set up, and how its people play.
#[derive(Clone, Copy)]
struct Style {
    title: &'static str,
    people: usize,
    is_quick_and_brisk: bool,
    gives_tokens: bool,
    hands_over_scenes: bool,
    /// The pace to choose in the form of `/play`. Without one, `/beginning start` opens the table.
    pace: Option<&'static str>,
}

const PAGES: Style = Style {
    title: "Pages",
    people: 3,
    is_quick_and_brisk: false,
    gives_tokens: false,
    hands_over_scenes: false,
    pace: None,
};
const TOKENS: Style = Style { title: "With tokens", gives_tokens: true, ..PAGES };
const BRISK: Style = Style { title: "Quick and brisk too", is_quick_and_brisk: true, ..TOKENS };
const STYLES: [Style; 8] = [
    PAGES,
    TOKENS,
    BRISK,
    Style { title: "Scenes handed over too", hands_over_scenes: true, ..BRISK },
    Style { title: "Against two automas", people: 1, ..PAGES },
    Style { title: "/play, live", pace: Some("Live"), ..TOKENS },
    Style { title: "/play, by post", pace: Some("By post"), ..TOKENS },
    Style { title: "/play, live, no tokens", pace: Some("Live"), ..PAGES },
];

type Figure = fn(&[Counts]) -> String;

const ROWS: [(&str, Figure); 11] = [
    ("Public posts standing at the first flip, at most", |games| most(games, |game| game.posts_at_first_flip)),
    ("Characters left in the channel, a turn", |games| format!("{:.0}", ratio(games, |it| (it.characters, it.turns)))),
    ("Characters in the longest post", |games| most(games, |game| game.longest_post.chars().count())),
    ("Posts and DMs that offer or claim a move at the end, at most", |games| most(games, |game| game.leftovers.len())),
    ("Requests a move, answers aside", |games| format!("{:.2}", ratio(games, |it| (it.requests.len(), it.moves)))),
    ("Of those: posts, edits, deletions, coins", |games| {
        [Route::CreateMessage, Route::EditMessage, Route::DeleteMessage, Route::AddReaction]
            .map(|route| format!("{:.2}", ratio(games, |game| (game.requests_to(route), game.moves))))
            .join(", ")
    }),
    ("Changes to the board a move", |games| format!("{:.2}", ratio(games, |it| (it.board_changes, it.moves)))),
    ("Blocking waits for set-up", |games| format!("{:.1}", ratio(games, |game| (game.setup_waits, 1)))),
    ("Blocking waits a turn", |games| format!("{:.2}", ratio(games, |game| (game.waits, game.turns)))),
    ("Rounds a turn, also of the last mover", |games| format!("{:.2}", ratio(games, |it| (it.rounds, it.turns)))),
    ("Turns a game", |games| format!("{:.1}", ratio(games, |game| (game.turns, 1)))),
];

fn most(games: &[Counts], count: fn(&Counts) -> usize) -> String {
    games.iter().map(count).max().unwrap_or_default().to_string()
}

fn ratio(games: &[Counts], parts: impl Fn(&Counts) -> (usize, usize)) -> f64 {
    let (above, below): (Vec<_>, Vec<_>) = games.iter().map(parts).unzip();
    above.iter().sum::<usize>() as f64 / below.iter().sum::<usize>() as f64
}

/// `REACH_GAMES` sets the number of games in each style, and `REACH_STYLES` picks the styles by a part of their title.
pub async fn run() -> Result<()> {
    let games = env::var("REACH_GAMES").map_or(Ok(GAMES), |games| games.parse())?;
    let mut columns = Vec::new();
    let wanted = env::var("REACH_STYLES").unwrap_or_default();
    let styles = STYLES.into_iter().filter(|style| style.title.contains(&wanted)).collect_vec();
    for &style in &styles {
        columns.push(play(style, games).await?);
    }
    println!("| {games} games each | {} |", styles.iter().map(|style| style.title).join(" | "));
    println!("|{}", " --- |".repeat(styles.len() + 1));
    for (title, figure) in ROWS {
        println!("| {title} | {} |", columns.iter().map(|games| figure(games)).join(" | "));
    }
    let all = || columns.iter().flatten();
    if let Some(longest) = all().map(|game| &game.longest_post).max_by_key(|post| post.chars().count()) {
        println!("\nThe longest post:\n\n{longest}");
    }
    for leftover in all().flat_map(|game| &game.leftovers).unique().take(5) {
        println!("\nLeft at the end:\n\n{leftover}");
    }
    Ok(())
}

async fn play(style: Style, games: u64) -> Result<Vec<Counts>> {
    let options = Options { fixed_ids: true, answer_within: Duration::from_secs(60), ..Options::default() };
    let rig = Rig::open_with([demiurge(), ["run", "--seed", "1"].map(Into::into).into()].concat(), options).await?;
    let db = SqlitePool::connect(&rig.database_url()).await?;
    let probe = db.clone();
    rig.discord.set_idle_probe(move || has_sent_everything(probe.clone()));
    let mut counts = Vec::new();
    for seed in 0..games {
        counts.push(Game::new(&rig, &db, style, seed).play().await?);
    }
    ensure!(rig.discord.violations().is_empty(), "{:#?}", rig.discord.violations());
    Ok(counts)
}

async fn has_sent_everything(db: SqlitePool) -> bool {
    sqlx::query_scalar("SELECT NOT EXISTS (SELECT 1 FROM outbox WHERE NOT held)").fetch_one(&db).await.unwrap_or(false)
}
