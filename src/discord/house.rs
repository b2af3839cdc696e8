//! Looking at a table of any game, and the controls that all tables share.

use serenity::all::CreateAutocompleteResponse;

use super::{
    exchange::{Context, Exchange, Handled, suggest},
    personal, record, retry,
};
use crate::{
    engine::{Aspect, Format, Found, Order, Summary, Trouble},
    present::{Choice, Post, Route, house::HouseAction},
};

/// Show the table, who is awaited, and working buttons
#[poise::command(slash_command)]
pub async fn status(
    ctx: Context<'_>,
    #[description = "Another game than this channel's"]
    #[autocomplete = "games"]
    game: Option<String>,
) -> Handled {
    ctx.data().view(ctx.data().pick(game.as_deref()).await?, Aspect::Status).await
}

/// Show your cards and your buttons, to you alone
#[poise::command(slash_command)]
pub async fn hand(
    ctx: Context<'_>,
    #[description = "Another game than this channel's"]
    #[autocomplete = "games"]
    game: Option<String>,
) -> Handled {
    let exchange = ctx.data();
    if game.is_some() || exchange.call.spot.guild.is_some() {
        return exchange.view(exchange.pick_own(game.as_deref()).await?, Aspect::Hand).await;
    }
    match exchange.engine().games(&exchange.call).await?.as_slice() {
        [only] => exchange.view(only.found, Aspect::Hand).await,
        games => exchange.show(personal::game_list(games)),
    }
}

/// What happened since your last move
#[poise::command(slash_command)]
pub async fn recap(
    ctx: Context<'_>,
    #[description = "Another game than this channel's"]
    #[autocomplete = "games"]
    game: Option<String>,
) -> Handled {
    ctx.data().view(ctx.data().pick(game.as_deref()).await?, Aspect::Recap).await
}

/// Pause the table without being named
#[poise::command(slash_command)]
pub async fn xcard(
    ctx: Context<'_>,
    #[description = "What to steer away from; posted without your name"]
    #[max_length = 300]
    note: Option<String>,
    #[description = "Another game than this channel's"]
    #[autocomplete = "games"]
    game: Option<String>,
) -> Handled {
    let (exchange, engine) = (ctx.data(), ctx.data().engine());
    let found = exchange.pick_own(game.as_deref()).await?;
    exchange.conclude(engine.order(&exchange.call, found, &Order::XCard(note)).await?)
}

pub async fn games(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let (engine, call) = (ctx.data().engine(), &ctx.data().call);
    let choice = |game: &Summary| {
        let began = jiff::Timestamp::from_second(game.created_at).unwrap_or_default().strftime("%Y-%m-%d");
        Choice::new(
            &format!("#{} {} ({}, from {began})", game.found.id.0, game.title, game.status.stored()),
            game.found.id.0,
        )
    };
    let games = async { engine.summaries(call, &engine.tables_in_reach(call).await?).await };
    suggest(typed, games.await.map(|games| games.iter().map(choice).collect()))
}

pub async fn press(exchange: &Exchange, route: &Route, action: HouseAction) -> Handled {
    let (engine, call) = (exchange.engine(), &exchange.call);
    let order = match action {
        HouseAction::Status => return exchange.view(engine.table_of(route).await?, Aspect::Status).await,
        HouseAction::Hand => return exchange.view(engine.table_of(route).await?, Aspect::Hand).await,
        HouseAction::Retry(draft) | HouseAction::Rerun(draft) => return retry::reopen(exchange, draft).await,
        HouseAction::Forget { keep_stories } => return exchange.conclude(engine.forget(call, keep_stories).await?),
        HouseAction::Chronicle => return record::send(exchange, engine.table_of(route).await?, Format::Html).await,
        HouseAction::Cancel => return exchange.show(Post::text("Nothing changed.")),
        HouseAction::PostStatus => Order::PostStatus,
        HouseAction::End => Order::End,
        HouseAction::Delete => Order::Delete,
        HouseAction::Accept => Order::Accept,
        HouseAction::Decline => Order::Decline,
        HouseAction::Resume => Order::Resume,
        HouseAction::Snooze => Order::Snooze,
    };
    exchange.conclude(engine.order(call, engine.table_of(route).await?, &order).await?)
}

impl Exchange {
    /// The table that a `game` option names, or else this channel's.
    pub async fn pick(&self, game: Option<&str>) -> Result<Found, Trouble> {
        let Some(game) = game else {
            if self.call.spot.guild.is_none() {
                return match self.engine().games(&self.call).await?.as_slice() {
                    [only] => Ok(only.found),
                    games => Err(Post::text("Name a game in the `game` option.")
                        .followed_by(personal::game_list(games))
                        .into()),
                };
            }
            let Some(found) = self.engine().table_here(&self.call).await? else {
                let none = Post::text(
                    "There is no game here. `/beginning start` or `/gods start` opens one, and `/help` tells more.",
                );
                let has_others = !self.engine().games(&self.call).await?.is_empty();
                return Err(if has_others {
                    none.line("For a game of yours elsewhere, use the `game` option.")
                } else {
                    none
                }
                .into());
            };
            return Ok(found);
        };
        let id = game.trim_start().trim_start_matches('#').split_whitespace().next().and_then(|id| id.parse().ok());
        let found = self.engine().tables_in_reach(&self.call).await?.into_iter().find(|found| Some(found.id.0) == id);
        found.ok_or_else(|| {
            Trouble::refuse("That is not one of this channel's games, or of yours. Pick one from the list.")
        })
    }

    /// As [`Self::pick`], but where a game and a campaign share the channel, the one at which the caller sits.
    async fn pick_own(&self, game: Option<&str>) -> Result<Found, Trouble> {
        match self.engine().seat_here(&self.call).await?.filter(|_| game.is_none()) {
            Some(found) => Ok(found),
            None => self.pick(game).await,
        }
    }

    pub async fn order(&self, game: Option<String>, order: Order) -> Handled {
        self.conclude(self.engine().order(&self.call, self.pick(game.as_deref()).await?, &order).await?)
    }

    /// An undo or an amendment. Where a game and a campaign share the channel, it must not hit the wrong one.
    pub async fn correct(&self, game: Option<String>, order: Order) -> Handled {
        let candidates = if game.is_none() { self.engine().correctable(&self.call, &order).await? } else { Vec::new() };
        match candidates[..] {
            [] => self.order(game, order).await,
            [only] => self.conclude(self.engine().order(&self.call, only, &order).await?),
            _ => Err(Trouble::refuse(
                "That could mean this channel's game or its campaign. Pick one in the `game` option.",
            )),
        }
    }

    pub async fn view(&self, found: Found, aspect: Aspect) -> Handled {
        self.about(found.id);
        let post = self.engine().view(&self.call, found, aspect).await?;
        let share =
            matches!(aspect, Aspect::Status).then(|| HouseAction::PostStatus.button("Post in the channel", found.id));
        self.show_apart(post.buttons(share))
    }
}
