//! Which table a shared command means.

use itertools::Itertools;
use jiff::tz::TimeZone;
use serenity::all::{CreateAutocompleteResponse, ResolvedValue};

use crate::{
    discord::interaction::{Answer, Context, Handled, Interaction, suggest},
    engine::{Access, Aspect, Error, Purpose, Summary, TableCommand},
    ids::TableId,
    posts::{Choice, Post, common::ManageAction, listing, quote, say},
    typed,
};

pub async fn games(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let engine = ctx.data().engine();
    let request = &ctx.data().request;
    let choice = |game: &Summary| {
        let began = jiff::Timestamp::from_second(game.created_at).unwrap_or_default();
        let began = TimeZone::UTC.to_datetime(began);
        let label = say!(
            "pick-suggestion",
            number = game.id.0,
            title = quote(&game.title).exact(),
            status = game.status,
            date = say!("date-short", day = began.day(), month = began.month(), year = began.year())
        );
        Choice::new(label, game.id.0)
    };
    suggest(ctx, typed, engine.tables().nameable(request).await.map(|games| games.iter().map(choice).collect()))
}

/// What the `game` option holds, while another is being typed.
pub fn named_game<'a>(ctx: Context<'a>) -> Option<&'a str> {
    ctx.args.iter().find_map(|option| match option.value {
        ResolvedValue::String(game) if option.name == "game" => Some(game),
        _ => None,
    })
}

impl Interaction {
    /// The table that a `game` option names, or else this channel's.
    pub async fn pick(&self, game: Option<&str>) -> Result<TableId, Error> {
        Ok(self.pick_for(Purpose::Play, game).await?.0)
    }

    /// Finds the table that is meant, also for someone who has no seat there yet, or has none any more.
    pub async fn pick_for(&self, purpose: Purpose, game: Option<&str>) -> Result<(TableId, Access), Error> {
        let id = match game {
            Some(game) => self.named(game).await?,
            None if self.request.origin.guild.is_some() => self.here().await?,
            None => return self.only_game(purpose).await,
        };
        Ok((id, self.engine().tables().allow(&self.request, id, purpose).await?))
    }

    async fn only_game(&self, purpose: Purpose) -> Result<(TableId, Access), Error> {
        let tables = self.engine().tables();
        let request = &self.request;
        let games = tables.of_caller(request).await?;
        match (games.as_slice(), purpose) {
            ([only], _) => return Ok((only.id, Access::Whole)),
            ([], Purpose::Recall) => {
                if let [only] = tables.former(request).await?.as_slice() {
                    return Ok((only.id, tables.allow(request, only.id, purpose).await?));
                }
            }
            _ => {}
        }
        Err(Post::text(say!("pick-name-a-game")).followed_by(listing::own_and_open(&games, &[], 0)).into())
    }

    async fn here(&self) -> Result<TableId, Error> {
        let Some(id) = self.engine().tables().here(&self.request).await? else {
            let mut none = Post::text(say!("pick-none-here"));
            if !self.engine().tables().of_caller(&self.request).await?.is_empty() {
                none = none.line(say!("pick-elsewhere"));
            }
            return Err(none.into());
        };
        Ok(id)
    }

    async fn named(&self, game: &str) -> Result<TableId, Error> {
        let is_numbered = game.trim_start().starts_with('#') || game.trim().parse::<i64>().is_ok();
        if !is_numbered && let Some(id) = self.titled(game).await? {
            return Ok(id);
        }
        let number = game.trim_start().trim_start_matches('#').split_whitespace().next().and_then(|id| id.parse().ok());
        let id = self.engine().tables().in_reach(&self.request).await?.into_iter().find(|id| Some(id.0) == number);
        id.ok_or_else(|| Error::refuse(say!("pick-unknown")))
    }

    async fn titled(&self, title: &str) -> Result<Option<TableId>, Error> {
        let games = self.engine().tables().nameable(&self.request).await?;
        let title = typed::bare(title);
        let matching = games.iter().filter(|game| typed::bare(&game.title) == title).map(|game| game.id);
        matching.at_most_one().map_err(|_| Error::refuse(say!("pick-several-titles")))
    }

    /// Finds the table that is meant. If a game and a campaign share the channel, it is the table at which the caller
    /// sits.
    pub async fn pick_own(&self, game: Option<&str>) -> Result<TableId, Error> {
        match self.engine().tables().nearby(&self.request).await?.seated_here() {
            Some(id) if game.is_none() => self.admit(id, Purpose::Play).await.map(|()| id),
            _ => self.pick(game).await,
        }
    }

    pub async fn apply(&self, game: Option<String>, command: TableCommand) -> Handled {
        self.apply_for(Purpose::Play, game, command).await
    }

    pub async fn apply_for(&self, purpose: Purpose, game: Option<String>, command: TableCommand) -> Handled {
        let (id, _) = self.pick_for(purpose, game.as_deref()).await?;
        self.conclude(self.engine().apply(&self.request, id, &command).await?)
    }

    /// Where a game and a campaign share the channel, an undo must not hit the wrong one.
    pub async fn undo(&self, game: Option<String>) -> Handled {
        let command = TableCommand::Undo;
        let candidates =
            if game.is_none() { self.engine().tables().undoable(&self.request).await? } else { Vec::new() };
        match candidates[..] {
            [] => self.apply(game, command).await,
            [only] => {
                self.admit(only, Purpose::Play).await?;
                self.conclude(self.engine().apply(&self.request, only, &command).await?)
            }
            _ => Err(Error::refuse(say!("pick-game-or-campaign"))),
        }
    }

    pub async fn view(&self, id: TableId, aspect: Aspect) -> Handled {
        self.note_table(id);
        let post = self.engine().tables().view(&self.request, id, aspect).await?;
        let share =
            matches!(aspect, Aspect::Status).then(|| ManageAction::PostStatus.button(say!("manage-post-status"), id));
        Ok(Answer::Apart(post.buttons(share)))
    }
}
