//! What a tracker's buttons, menus and forms do.

use super::{look, show};
use crate::{
    discord::interaction::{Answer, ControlInput, Handled, Interaction, unknown_control},
    engine::Error,
    games::mortals::{
        posts::{
            View,
            tracker::{Piece, TrackerAct, desk, forms},
        },
        rules::{Campaign, CharacterId, MAX_STEPS, Move, Refusal, TrackerMove},
    },
    posts::{Route, say},
    typed::bare,
};

pub async fn press(interaction: &Interaction, route: &Route, act: TrackerAct, input: &ControlInput) -> Handled {
    let scene = route.prompt.ok_or_else(unknown_control)?;
    let picked = || input.picks().iter().filter_map(|id| id.parse().ok()).map(CharacterId).collect();
    let is_hidden = input.is_ticked(forms::HIDDEN);
    let runs_the_game = |view: &View| Ok(view.is_gm() && view.playing().is_none());
    let chosen = match act {
        TrackerAct::Desk => return show(interaction, route.into(), |view| desk::page(scene, view)).await,
        // The GM has no character to tick, and finds everyone else's there.
        TrackerAct::Acted if look(interaction, route.into(), runs_the_game).await? => {
            return show(interaction, route.into(), |view| desk::page(scene, view)).await;
        }
        TrackerAct::PickPiece => {
            let piece = Piece::of_value(&input.pick::<String>()?).ok_or_else(unknown_control)?;
            return show(interaction, route.into(), |view| desk::piece(scene, piece, view)).await;
        }
        TrackerAct::AddFoes | TrackerAct::AddClock if !input.is_form() => {
            look(interaction, route.into(), |view| view.is_gm().then_some(()).ok_or(Refusal::NotGm)).await?;
            let form = if act == TrackerAct::AddFoes { forms::foes } else { forms::clock };
            return Ok(Answer::Form(form(route.clone())));
        }
        TrackerAct::AddFoes => TrackerMove::AddFoes { typed: input.field(forms::FOES).unwrap_or_default(), is_hidden },
        TrackerAct::AddClock => TrackerMove::AddClock {
            name: input.field(forms::NAME).unwrap_or_default(),
            count: number(input, forms::COUNT)?,
            size: number(input, forms::SIZE)?,
            is_hidden,
        },
        TrackerAct::Foe(id, change) => TrackerMove::Foe(id, change),
        TrackerAct::Clock(name, change) => TrackerMove::Clock(name, change),
        TrackerAct::NextRound(seen) => TrackerMove::NextRound(seen),
        TrackerAct::Acted => TrackerMove::Acted,
        TrackerAct::SetActed => TrackerMove::SetActed(picked()),
        TrackerAct::SetCast => TrackerMove::SetCast(picked()),
    };
    interaction.play::<Campaign>(route, Move::Track { scene, chosen }).await
}

/// An empty box is 0.
fn number(input: &ControlInput, name: &str) -> Result<u8, Error> {
    let typed = input.field(name).map_or(Ok(0), |typed| bare(&typed).parse());
    typed.map_err(|_| Error::refuse(say!("mortals-refused-clock-size", limit = MAX_STEPS)))
}
