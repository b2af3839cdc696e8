//! The floor: the least that a poise bot can do for a durable `/flip`, on the libraries that Demiurge uses.

use std::env;

use anyhow::{Error, Result};
use poise::{CreateReply, Framework, FrameworkOptions};
use rand::{
    SeedableRng,
    rngs::{ChaCha20Rng, SysRng},
    seq::SliceRandom,
};
use serenity::all::{ClientBuilder, CreateActionRow, CreateButton, CreateEmbed, GatewayIntents, HttpBuilder};
use sqlx::{SqlitePool, sqlite::SqlitePoolOptions};

/// Makes the benchmark's program this bot.
pub const FLAG: &str = "--floor";

/// Draw four cards
#[poise::command(slash_command)]
async fn flip(ctx: poise::Context<'_, SqlitePool, Error>) -> Result<()> {
    let mut tx = ctx.data().begin().await?;
    let deck: String = sqlx::query_scalar("SELECT cards FROM deck").fetch_one(&mut *tx).await?;
    let mut cards: Vec<&str> = deck.split(' ').collect();
    let hand = cards.partial_shuffle(&mut ChaCha20Rng::try_from_rng(&mut SysRng)?, 4).0.join(" ");
    let insert = sqlx::query("INSERT INTO flips (channel, hand) VALUES (?, ?)");
    insert.bind(ctx.channel_id().to_string()).bind(&hand).execute(&mut *tx).await?;
    tx.commit().await?;

    let row = CreateActionRow::Buttons(vec![CreateButton::new("again").label("Again")]);
    let embed = CreateEmbed::new().title("Your cards").description(hand);
    ctx.send(CreateReply::default().embed(embed).components(vec![row])).await?;
    Ok(())
}

pub async fn run() -> Result<()> {
    let url = env::var("DATABASE_URL")? + "?mode=rwc";
    let pool = SqlitePoolOptions::new().max_connections(1).connect(&url).await?;
    sqlx::raw_sql(include_str!("../baselines/schema.sql")).execute(&pool).await?;

    let origin = env::var("DISCORD_API_URL")?;
    let http = HttpBuilder::new(env::var("DISCORD_TOKEN")?).client(reqwest::Client::builder().no_proxy().build()?);
    let http = http.proxy(&origin).ratelimiter_disabled(true).build();
    let framework = Framework::builder().options(FrameworkOptions { commands: vec![flip()], ..Default::default() });
    let framework = framework.setup(|ctx, _, framework| {
        Box::pin(async move {
            poise::builtins::register_globally(ctx, &framework.options().commands).await?;
            Ok(pool)
        })
    });
    let mut client = ClientBuilder::new_with_http(http, GatewayIntents::GUILDS).framework(framework.build()).await?;
    // serenity falls back to Discord's own gateway if it could not ask for this one.
    *client.ws_url.lock().await = origin.replacen("http", "ws", 1) + "/ws";
    Ok(client.start().await?)
}
