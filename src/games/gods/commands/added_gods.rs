//! Questions about a god that was added to the lore, and so has no number.

use super::lore_of;
use crate::{
    discord::interaction::{Answer, ControlInput, Handled, Interaction},
    engine::{Error, Target},
    games::gods::{
        posts::{self, OFFER, TEXT},
        rules::{Gods, Idea, Move, QuestionKind, Refusal},
    },
    ids::EntryId,
    posts::{
        Present, Route, View,
        lore::{Entry, Subject},
    },
};

/// Opens the form, or takes what it was filled with.
pub async fn press(interaction: &Interaction, route: &Route, id: EntryId, input: &ControlInput) -> Handled {
    let god = interaction.engine().lore(&interaction.request, route.table).await?.open_god(id).await?;
    if input.is_form() {
        let question = input.field(TEXT).unwrap_or_default();
        return interaction.play::<Gods>(route, asking(interaction, &god, question, input.field(OFFER))).await;
    }
    let form = |view: &View<Gods>| {
        posts::added_god_form(god.subject(), route, view).map_err(|refusal| Gods::explain(&refusal, view).into())
    };
    Ok(Answer::Form(interaction.look(route, form).await?))
}

/// The move of `/gods ask`, if `about` means an added god.
pub async fn ask(
    interaction: &Interaction,
    about: &str,
    question: &str,
    offer: Option<&str>,
) -> Result<Option<Move>, Error> {
    let lore = lore_of(interaction, Target::Latest).await?.in_public();
    let Some(Subject::Entry(id)) = lore.meant(about).await? else { return Ok(None) };
    let Some(god) = Some(lore.entry(id).await?).filter(Entry::is_added_god) else { return Ok(None) };
    let question = match posts::asking(question.into(), QuestionKind::Question, None) {
        Move::AskIdea { idea: Idea::Prepared(text), .. } => {
            let words = |view: &View<Gods>| match view.table.topics.iter().find(|topic| topic.text == text) {
                Some(topic) => Ok(view.names.raw(topic.text).to_owned()),
                None => Err(Error::refuse(Refusal::IdeaGone)),
            };
            interaction.look(Target::Latest, words).await?
        }
        _ => question.into(),
    };
    Ok(Some(asking(interaction, &god, question, offer.map(Into::into))))
}

fn asking(interaction: &Interaction, god: &Entry, question: String, offer: Option<String>) -> Move {
    Move::Ask { text: god.named_in(question, interaction.request.language), kind: QuestionKind::Question, offer }
}
