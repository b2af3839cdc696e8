//! What each button, menu and form of a world does.

use super::lore_of;
use crate::{
    discord::interaction::{Answer, ControlInput, Handled, Interaction, unknown_control},
    engine::{Error, Target},
    games::{
        beginning::{posts::legacy, rules::Beginning},
        gods::{
            posts,
            posts::{Act, DISCARD, NAME, OFFER, Page, TEXT},
            rules::{Gods, Idea, Kind, Move, Pick, Refusal, Slot},
        },
    },
    ids::{Seat, TextId},
    posts::{Post, Present, Route, View, clip, lore, lore::Selection},
    referee::TextKind,
};

pub async fn press(interaction: &Interaction, route: &Route, act: Act, input: &ControlInput) -> Handled {
    if act.has_form() && !input.is_form() {
        return open_form(interaction, route, &act).await;
    }
    let illustration = interaction.illustration(input).await?;
    let text = input.field(TEXT).unwrap_or_default();
    let picked = input.picks().first().map(String::as_str).unwrap_or_default();
    let slots = slots_of(input.picks());
    let picks = |slots: Vec<Slot>| slots.into_iter().map(Pick::Slot).collect();
    let read = |page| read(interaction, route, page);
    let topic = || picked.parse().map(TextId).map_err(|_| unknown_control());

    let chosen = match act {
        Act::Join => Move::Join,
        Act::Begin => Move::Begin,
        Act::Ages => Move::SetAges(text),
        // The line's end tells the rules that this came from a form, where only lines split questions.
        Act::Prepare => Move::Prepare { questions: text + "\n", column: None },
        Act::ShapeAge(place) => {
            Move::ShapeAge(place, posts::read_shape(|name| input.field(name)).map_err(Error::plain)?)
        }
        Act::AskTopic => Move::AskIdea { idea: Idea::Prepared(topic()?), kind: Kind::Question, offer: None },
        Act::DropTopic => Move::DropTopic(topic()?),
        Act::Adopt(god) => Move::Adopt(god),
        Act::HandOn(god) => Move::HandOn(god, picked.parse().ok().map(Seat)),
        Act::Inspire => Move::Inspire,
        Act::Ask(kind) => Move::Ask { text, kind, offer: input.field(OFFER) },
        Act::Offer(question) => Move::Offer { question, text },
        Act::AskIdea(idea) => Move::AskIdea { idea, kind: Kind::Question, offer: None },
        Act::Ideas => posts::asking(picked.into(), Kind::Question, None),
        Act::Challenge(entry) => Move::Challenge { entry, change: text },
        Act::Bid(id) => Move::Bid { question: Some(id), cards: picks(slots) },
        Act::Pass(id) => Move::Pass { question: Some(id) },
        Act::PassAll => Move::PassAll,
        Act::PassUpTo(newest) => Move::PassUpTo(newest),
        Act::Reveal(id) => Move::Reveal { question: Some(id) },
        Act::Write(id, discard) => {
            let discard = input.picked(DISCARD).map_or(discard, slots_of);
            Move::Answer { question: Some(id), text, name: input.field(NAME), discard: picks(discard) }
        }
        Act::Agree(id, discard) => Move::Agree { question: Some(id), discard: picks(discard) },
        Act::Stand(id, discard) => Move::LetStand { question: Some(id), discard: picks(discard) },
        Act::Withdraw(id) => Move::Withdraw { question: Some(id) },
        Act::Close(id, keep_draft) => Move::Close { question: Some(id), keep_draft },
        Act::Note => Move::Note(text),
        Act::Reshuffle => Move::Reshuffle,
        Act::NextAge => Move::NextAge,
        Act::Finish => Move::Finish,

        Act::Hand => return show(interaction, route, |view| Ok(Gods::hand(view))).await,
        Act::Slip(id) | Act::Discard(id) => {
            return show(interaction, route, |view| posts::slip(id, &slots, view)).await;
        }
        Act::Gm => return show(interaction, route, posts::gm_screen).await,
        Act::ConfirmFinish => return show(interaction, route, posts::confirm_finish).await,
        Act::Read(page) => return read(page).await,
        Act::Entries => return read(Page::Entry(picked.parse().map_err(Error::plain)?, 0)).await,
        Act::Eras => return read(Page::Lore(picked.parse().ok(), 0)).await,
        Act::Topics(page) => return show(interaction, route, |view| Ok(posts::topics(page, view))).await,
        Act::Heirs(god) => return show(interaction, route, |view| posts::heirs(god, view)).await,
        Act::PickAge => {
            let shape = Act::ShapeAge(picked.parse().map_err(|_| unknown_control())?);
            return open_form(interaction, &Route::new(route.table, None, &shape), &shape).await;
        }
        Act::Search if !input.is_form() => return Ok(Answer::Form(lore::forms::search(route.table))),
        Act::Search => return interaction.read_lore(lore_of(interaction, route.into()).await?.look_up(&text).await?),
        Act::Find(words, page) => {
            let lore = lore_of(interaction, route.into()).await?;
            return interaction.read_lore(lore.list(Selection::Found(words), page).await?);
        }
        // The campaign takes this one.
        Act::Character => return Err(unknown_control()),
    };
    interaction.play_illustrated::<Gods>(route, chosen, &illustration).await
}

async fn open_form(interaction: &Interaction, route: &Route, act: &Act) -> Handled {
    let form = look(interaction, route, |view| posts::form(act, route, view)).await?;
    Ok(Answer::Form(form.ok_or_else(unknown_control)?))
}

async fn read(interaction: &Interaction, route: &Route, page: Page) -> Handled {
    let lore = interaction.engine().lore(&interaction.request, route.table);
    interaction.read_lore(match page {
        Page::Pantheon(page) => return show(interaction, route, |view| Ok(posts::front_page(page, view))).await,
        Page::Lore(age, page) => lore.await?.list(Selection::Settled(age.map(|age| age as u32)), page).await?,
        Page::Entry(id, back) => lore.await?.show_numbered(id.0, back).await?,
    })
}

fn slots_of(values: &[String]) -> Vec<Slot> {
    values.iter().filter_map(|value| value.parse().ok().map(Slot)).collect()
}

/// Opens a God phase on the winning Icon of a finished game.
pub async fn open_from_legacy(interaction: &Interaction, route: &Route) -> Handled {
    let read = |view: &View<Beginning>| match view.mine {
        Some(_) => legacy(view).ok_or_else(unknown_control),
        None => Err(Error::refuse("That is for this game's players. `/gods start` opens a world of your own.")),
    };
    let legacy = interaction.look::<Beginning, _>(route, read).await?;
    let name = clip(&format!("The world of {}", legacy.god), TextKind::Name.limit());
    interaction.play::<Gods>(Target::New(Vec::new()), Move::Open { name, ages: None, legacy: Some(legacy) }).await
}

pub async fn show(
    interaction: &Interaction,
    target: impl Into<Target>,
    draw: impl Fn(&View<Gods>) -> Result<Post, Refusal> + Send + Sync,
) -> Handled {
    Ok(Answer::private(look(interaction, target, draw).await?))
}

async fn look<T>(
    interaction: &Interaction,
    target: impl Into<Target>,
    draw: impl Fn(&View<Gods>) -> Result<T, Refusal> + Send + Sync,
) -> Result<T, Error> {
    interaction.look(target, |view| draw(view).map_err(|refusal| Gods::explain(&refusal, view).into())).await
}
