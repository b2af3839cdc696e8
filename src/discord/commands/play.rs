//! `/play`, the one command that a newcomer needs.

use itertools::Itertools;
use macro_rules_attribute::apply;

use super::listed::{Listed, with_choices};
use crate::{
    discord::interaction::{
        Answer, Command, Context, ControlInput, Handled, Interaction, returns_answer, unknown_control,
    },
    engine::{Games, Launch},
    posts::launch::{self, Given},
};

pub fn with_games(games: Games) -> Command {
    with_choices(play(), games.0.iter().map(|kind| kind.guide.name))
}

#[apply(returns_answer!)]
#[poise::command(slash_command)]
async fn play(
    ctx: Context<'_>,
    game: Option<Listed>,
    #[max_length = 80] name: Option<String>,
    #[max_length = 1000] pitch: Option<String>,
) -> Handled {
    start(ctx.data(), Given { game: game.map(|Listed(place)| place), name, pitch }, None).await
}

pub async fn submit(interaction: &Interaction, game: Option<usize>, input: &ControlInput) -> Handled {
    let picked = |name| input.picked(name).and_then(<[String]>::first);
    let given = Given {
        game: game.or(picked(launch::GAME).and_then(|place| place.parse().ok())),
        name: input.is_form().then(|| input.field(launch::NAME).unwrap_or_default()),
        pitch: input.field(launch::PITCH),
    };
    if input.is_form() && given.game.is_none() {
        return Err(unknown_control());
    }
    start(interaction, given, picked(launch::PACE).map(|pace| pace == launch::LIVE)).await
}

async fn start(interaction: &Interaction, given: Given, is_live: Option<bool>) -> Handled {
    let games = interaction.engine().games().0;
    let setup = interaction.check_setup().await?;
    let is_live = is_live.unwrap_or(setup.is_live);
    let (Some(game), Some(name)) = (given.game, &given.name) else {
        return Ok(Answer::Form(launch::form(&games.iter().map(|kind| kind.guide).collect_vec(), &given, is_live)));
    };
    let kind = games.get(game).ok_or_else(unknown_control)?;
    interaction.launch(kind, Launch::new(kind, name, given.pitch.as_deref(), is_live)?, &setup).await
}
