//! `/table amend`, its suggestions, its form and its way back.

use itertools::Itertools;
use macro_rules_attribute::apply;
use serenity::all::CreateAutocompleteResponse;

use super::pick::{games, named_game};
use crate::{
    discord::interaction::{Answer, Context, ControlInput, Handled, Interaction, returns_answer, suggest},
    engine::{Amendable, Amendment, Error, Purpose},
    ids::{TableId, TextId},
    posts::{
        Choice, corrections, cover_spoilers, quote, say,
        words::{self, TextVersion, WordsAction},
    },
    typed,
};

/// How many of the caller's games are searched when none is named.
const SEARCHED_GAMES: usize = 5;

#[apply(returns_answer!)]
#[poise::command(slash_command)]
pub async fn amend(
    ctx: Context<'_>,
    #[max_length = 4000] text: Option<String>,
    #[autocomplete = "texts"] what: Option<String>,
    #[autocomplete = "games"] game: Option<String>,
) -> Handled {
    let interaction = ctx.data();
    match (what, text) {
        (None, Some(words)) => interaction.amend_last(game.as_deref(), words).await,
        (what, words) => {
            let meant = interaction.text_meant(what.as_deref(), game.as_deref()).await?;
            match words {
                Some(words) => interaction.amend(meant.table, meant.version(), Amendment::Words(words)).await,
                None => Ok(form(&meant)),
            }
        }
    }
}

pub async fn press(interaction: &Interaction, table: TableId, action: WordsAction, input: &ControlInput) -> Handled {
    let (shown, amendment) = match action {
        WordsAction::Amend(shown) if input.is_form() => {
            (shown, Amendment::Words(input.field(corrections::WORDS).unwrap_or_default()))
        }
        WordsAction::Amend(shown) => return Ok(form(&interaction.amendable(table, shown.text).await?)),
        WordsAction::AmendWith(shown, draft) => {
            let gone = || Error::refuse(say!("correct-words-gone"));
            let words = interaction.engine().users().draft(&interaction.request, draft).await?.ok_or_else(gone)?;
            (shown, Amendment::Words(words))
        }
        WordsAction::TakeBack(shown) => (shown, Amendment::TakeBack),
    };
    interaction.amend(table, shown, amendment).await
}

async fn texts(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let found = ctx.data().texts_holding(typed, named_game(ctx)).await;
    suggest(ctx, "", found.map(|found| found.iter().map(choice).collect()))
}

fn choice(Amendable { table, role, wording, .. }: &Amendable) -> Choice {
    let words = quote(&wording.body).of(*table, wording.text).unspoiled();
    Choice::new(say!("correct-suggestion", noun = role.noun, words = words), format!("{}:{}", table.0, wording.text.0))
}

fn form(text: &Amendable) -> Answer {
    Answer::Form(corrections::form(text.table, text.role.noun, &text.wording))
}

fn no_such_text() -> Error {
    Error::refuse(say!("correct-no-such-text"))
}

impl Interaction {
    async fn amend(&self, table: TableId, shown: TextVersion, amendment: Amendment) -> Handled {
        self.conclude(self.engine().amend(&self.request, table, shown, amendment).await?)
    }

    async fn amendable(&self, table: TableId, text: TextId) -> Result<Amendable, Error> {
        self.engine().amendable(&self.request, &[table], Some(text)).await?.pop().ok_or_else(no_such_text)
    }

    /// Corrects the caller's last story, trait, answer or card note. It asks first if they have written anything since,
    /// or have one at each of the channel's tables.
    async fn amend_last(&self, game: Option<&str>, words: String) -> Handled {
        let tables = self.engine().tables();
        let mut here = if game.is_none() { tables.nearby(&self.request).await?.running_here() } else { Vec::new() };
        if here.len() < 2 {
            here = vec![self.pick(game).await?];
        }
        let mut candidates = Vec::new();
        for table in here {
            tables.allow(&self.request, table, Purpose::Play).await?;
            let mut own = self.engine().amendable(&self.request, &[table], None).await?;
            own.retain(|text| text.is_own);
            let usual = own.iter().find(|text| text.role.is_default);
            let is_later = |text: &&Amendable| usual.is_none_or(|usual| text.wording.number > usual.wording.number);
            candidates.extend(own.first().filter(is_later).into_iter().chain(usual).cloned());
        }
        match &candidates[..] {
            [] => Err(Error::refuse(say!("correct-nothing-written"))),
            [only] if only.role.is_default => self.amend(only.table, only.version(), Amendment::Words(words)).await,
            several => {
                let several = several.iter().map(|text| words::Candidate {
                    table: text.table,
                    noun: text.role.noun,
                    wording: &text.wording,
                });
                let question = words::ask_which(&several.collect_vec(), &words, self.request.id);
                self.engine().users().save_draft(&self.request, words).await?;
                Ok(Answer::private(question))
            }
        }
    }

    /// Finds the text that `what` means: a suggestion's value, or words that only one text holds. Without `what`, it is
    /// the caller's last text.
    async fn text_meant(&self, what: Option<&str>, game: Option<&str>) -> Result<Amendable, Error> {
        let Some(what) = what else {
            let own = self.texts_holding("", game).await?;
            return own.into_iter().find(|text| text.is_own && text.role.is_default).ok_or_else(no_such_text);
        };
        let ids = what.trim().split_once(':').and_then(|(table, id)| Some((table.parse().ok()?, id.parse().ok()?)));
        if let Some((table, id)) = ids.map(|(table, id)| (TableId(table), TextId(id))) {
            let tables = self.engine().tables();
            tables.allow(&self.request, table, Purpose::Play).await?;
            return self.amendable(table, id).await;
        }
        let several = |_| Error::refuse(say!("correct-several-texts"));
        self.texts_holding(what, game).await?.into_iter().at_most_one().map_err(several)?.ok_or_else(no_such_text)
    }

    async fn texts_holding(&self, typed: &str, game: Option<&str>) -> Result<Vec<Amendable>, Error> {
        let tables = self.engine().tables();
        let searched = match game {
            Some(_) => vec![self.pick(game).await?],
            None => tables.open_to(&self.request, SEARCHED_GAMES).await?,
        };
        let holds = |text: &Amendable| {
            choice(text).matches(typed, self.request.language)
                || typed::holds(&cover_spoilers(&text.wording.body, " "), typed)
        };
        Ok(self.engine().amendable(&self.request, &searched, None).await?.into_iter().filter(holds).collect())
    }
}
