//! `/table amend`, its suggestions, its form and its way back.

use itertools::Itertools;
use macro_rules_attribute::apply;
use serenity::all::CreateAutocompleteResponse;

use super::pick::{games, named_game};
use crate::{
    discord::interaction::{Answer, Context, ControlInput, Handled, Interaction, returns_answer, suggest},
    engine::{Amendable, Error, Purpose, TableCommand},
    ids::{InteractionId, TableId, TextId},
    posts::{Choice, SPOILER_COVER, corrections, cover_spoilers},
    typed,
};

/// How many of the caller's games are searched when none is named.
const SEARCHED_GAMES: usize = 5;

/// Correct anything that you wrote; the GM, any lore
#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn amend(
    ctx: Context<'_>,
    #[description = "The whole text, as it should be. Leave it out to edit the old words in a form"]
    #[max_length = 4000]
    text: Option<String>,
    #[description = "Which text, by its words. If left out, your last story, trait, answer or card note"]
    #[autocomplete = "texts"]
    what: Option<String>,
    #[description = "Another game than this channel's"]
    #[autocomplete = "games"]
    game: Option<String>,
) -> Handled {
    let interaction = ctx.data();
    match (what, text) {
        (None, Some(words)) => interaction.correct(game, TableCommand::Amend { text: None, words }).await,
        (what, words) => {
            let meant = interaction.text_meant(what.as_deref(), game.as_deref()).await?;
            match words {
                Some(words) => interaction.amend(meant.table, meant.id, words).await,
                None => Ok(form(&meant)),
            }
        }
    }
}

pub async fn press(interaction: &Interaction, table: TableId, text: TextId, input: &ControlInput) -> Handled {
    if input.is_form() {
        return interaction.amend(table, text, input.field(corrections::WORDS).unwrap_or_default()).await;
    }
    let found = interaction.engine().tables().amendable(&interaction.request, &[table], Some(text)).await?;
    found.first().map(form).ok_or_else(no_such_text)
}

pub async fn take_back(interaction: &Interaction, table: TableId, text: TextId, draft: InteractionId) -> Handled {
    let gone = || Error::refuse("I keep the old words for a day. Copy them from above into `/table amend`.");
    let words = interaction.engine().users().draft(&interaction.request, draft).await?.ok_or_else(gone)?;
    interaction.amend(table, text, words).await
}

async fn texts(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let found = ctx.data().texts_holding(typed, named_game(ctx)).await;
    suggest("", found.map(|found| found.iter().map(choice).collect()))
}

fn choice(text: &Amendable) -> Choice {
    let words = cover_spoilers(&text.words, SPOILER_COVER).split_whitespace().join(" ");
    Choice::new(&format!("{}: {words}", text.role.noun), format!("{}:{}", text.table.0, text.id.0))
}

fn form(text: &Amendable) -> Answer {
    Answer::Form(corrections::form(text.table, text.id, text.role.noun, text.kind, &text.words))
}

fn no_such_text() -> Error {
    Error::refuse("I found no such text of yours. Pick one from the list in the `what` option.")
}

impl Interaction {
    async fn amend(&self, table: TableId, text: TextId, words: String) -> Handled {
        let command = TableCommand::Amend { text: Some(text), words };
        self.conclude(self.engine().apply(&self.request, table, &command).await?)
    }

    /// A suggestion's value, words that only one text holds, or else the caller's last.
    async fn text_meant(&self, what: Option<&str>, game: Option<&str>) -> Result<Amendable, Error> {
        let Some(what) = what else {
            let own = self.texts_holding("", game).await?;
            return own.into_iter().find(|text| text.is_default_for(self.request.person.user)).ok_or_else(no_such_text);
        };
        let ids = what.trim().split_once(':').and_then(|(table, id)| Some((table.parse().ok()?, id.parse().ok()?)));
        if let Some((table, id)) = ids.map(|(table, id)| (TableId(table), TextId(id))) {
            let tables = self.engine().tables();
            tables.allow(&self.request, table, Purpose::Play).await?;
            return tables.amendable(&self.request, &[table], Some(id)).await?.pop().ok_or_else(no_such_text);
        }
        let several = |_| Error::refuse("Several texts have those words. Pick one from the list.");
        self.texts_holding(what, game).await?.into_iter().at_most_one().map_err(several)?.ok_or_else(no_such_text)
    }

    async fn texts_holding(&self, typed: &str, game: Option<&str>) -> Result<Vec<Amendable>, Error> {
        let tables = self.engine().tables();
        let searched = match game {
            Some(_) => vec![self.pick(game).await?],
            None => tables.open_to(&self.request, SEARCHED_GAMES).await?,
        };
        let holds =
            |text: &Amendable| choice(text).matches(typed) || typed::holds(&cover_spoilers(&text.words, " "), typed);
        Ok(tables.amendable(&self.request, &searched, None).await?.into_iter().filter(holds).collect())
    }
}
