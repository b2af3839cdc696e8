//! The controls of a question to the gods.

use super::{look, show};
use crate::{
    discord::interaction::{Answer, ControlInput, Handled, Interaction},
    games::{
        gods::rules::{self as gods, HandSlot, Pick},
        mortals::{
            posts::council::{self, CouncilAct, TEXT},
            rules::{Campaign, Move},
        },
    },
    ids::EntryId,
    posts::{Route, lore::pantheon::QUESTION_ABOUT_GOD},
    referee::TextKind,
};

pub async fn press(interaction: &Interaction, route: &Route, act: CouncilAct, input: &ControlInput) -> Handled {
    let question = None;
    let chosen = match act {
        CouncilAct::Ask(about) => return ask(interaction, route, about, input).await,
        CouncilAct::Hand => return show(interaction, route.into(), council::slip).await,
        CouncilAct::Answer if input.is_form() => {
            let text = input.field(TEXT).unwrap_or_default();
            let answer = Move::Council(gods::Move::Answer { question, text, name: None, discard: Vec::new() });
            let picture = interaction.illustration(input).await?;
            return interaction.play_illustrated::<Campaign>(route, answer, &picture).await;
        }
        CouncilAct::Answer => {
            return Ok(Answer::Form(look(interaction, route.into(), |view| council::answer_form(route, view)).await?));
        }
        CouncilAct::Bid => {
            let slots = input.picks().iter().filter_map(|slot| slot.parse().ok());
            gods::Move::Bid { question, cards: slots.map(HandSlot).map(Pick::Slot).collect() }
        }
        CouncilAct::Pass => gods::Move::Pass { question },
        CouncilAct::Reveal => gods::Move::Reveal { question },
        CouncilAct::Agree => gods::Move::Agree { question, discard: Vec::new() },
        CouncilAct::Withdraw => gods::Move::Withdraw { question },
        CouncilAct::Close => gods::Move::Close { question, keep_draft: true },
    };
    interaction.play::<Campaign>(route, Move::Council(chosen)).await
}

async fn ask(interaction: &Interaction, route: &Route, about: Option<EntryId>, input: &ControlInput) -> Handled {
    let lore = interaction.engine().lore(&interaction.request, route.table).await?;
    let god = match about {
        Some(id) => Some(lore.open_god(id).await?),
        None => None,
    };
    if !input.is_form() {
        let limit = if god.is_some() { QUESTION_ABOUT_GOD } else { TextKind::Question.limit() };
        let name = god.map(|god| god.subject());
        let form = look(interaction, route.into(), |view| council::asking_form(name.clone(), limit, route, view));
        return Ok(Answer::Form(form.await?));
    }
    let typed = input.field(TEXT).unwrap_or_default();
    let question = match god {
        Some(god) => god.named_in(typed, interaction.request.language),
        None => typed,
    };
    interaction.play::<Campaign>(route, Move::AskGods { question, numbered: lore.last_number().await? }).await
}
