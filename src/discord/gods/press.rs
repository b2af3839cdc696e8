//! What each button, menu and form of a world does.

use crate::{
    discord::{
        commands::unknown_control,
        exchange::{Exchange, Given, Handled},
        mortals,
    },
    engine::Trouble,
    present::{
        Post, Present, Route, Scene,
        gods::{self as posts, Act, NAME, Page, TEXT},
        mortals::MortalAction,
    },
    rules::gods::{Gods, Kind, Move, Pick, Refusal, Slot},
};

pub async fn press(exchange: &Exchange, route: &Route, act: Act, given: &Given) -> Handled {
    if act.has_form() && !given.is_form() {
        return exchange
            .open(look(exchange, route, |scene| posts::form(&act, route, scene)).await?.ok_or_else(unknown_control)?);
    }
    let text = given.field(TEXT).unwrap_or_default();
    let picked = given.picks().first().map(String::as_str).unwrap_or_default();
    let slots: Vec<Slot> = given.picks().iter().filter_map(|value| value.parse().ok().map(Slot)).collect();
    let picks = |slots: Vec<Slot>| slots.into_iter().map(Pick::Slot).collect();
    let read = |page| show(exchange, route, move |scene| Ok(posts::read(page, scene)));

    let chosen = match act {
        Act::Join => Move::Join,
        Act::Begin => Move::Begin,
        Act::Ages => Move::SetAges(text),
        // The line's end tells the rules that this came from a form, where only lines split questions.
        Act::Prepare => Move::Prepare { questions: text + "\n", column: None },
        Act::Inspire => Move::Inspire,
        Act::Ask(kind) => Move::Ask { text, kind },
        Act::AskIdea(idea) => Move::AskIdea { idea, kind: Kind::Question },
        Act::Ideas => posts::asking(picked.into(), Kind::Question),
        Act::Challenge(entry) => Move::Challenge { entry, change: text },
        Act::Bid(id) => Move::Bid { question: Some(id), cards: picks(slots) },
        Act::Pass(id) => Move::Pass { question: Some(id) },
        Act::Reveal(id) => Move::Reveal { question: Some(id) },
        Act::Write(id, discard) => {
            Move::Answer { question: Some(id), text, name: given.field(NAME), discard: picks(discard) }
        }
        Act::Agree(id, discard) => Move::Agree { question: Some(id), discard: picks(discard) },
        Act::Stand(id, discard) => Move::LetStand { question: Some(id), discard: picks(discard) },
        Act::Withdraw(id) => Move::Withdraw { question: Some(id) },
        Act::Close(id, keep_draft) => Move::Close { question: Some(id), keep_draft },
        Act::Note => Move::Note(text),
        Act::Reshuffle => Move::Reshuffle,
        Act::NextAge => Move::NextAge,
        Act::Finish => Move::Finish,

        Act::Hand => return show(exchange, route, |scene| Ok(Gods::hand(scene))).await,
        Act::Slip(id) | Act::Discard(id) => return show(exchange, route, |scene| posts::slip(id, &slots, scene)).await,
        Act::Gm => return show(exchange, route, posts::gm_screen).await,
        Act::ConfirmFinish => return show(exchange, route, posts::confirm_finish).await,
        Act::Read(page) => return read(page).await,
        Act::Entries => return read(Page::Entry(picked.parse().map_err(Trouble::plain)?, 0)).await,
        Act::Eras => return read(Page::Lore(picked.parse().ok(), 0)).await,
        Act::Search => return show(exchange, route, |scene| Ok(posts::search(&text, 0, scene))).await,
        Act::Find(words, page) => return show(exchange, route, |scene| Ok(posts::search(&words, page, scene))).await,
        Act::Character => {
            let route = Route::new(exchange.engine().campaign_of(route.table).await?, None, &MortalAction::Create);
            return mortals::press(exchange, &route, MortalAction::Create, given).await;
        }
    };
    exchange.play::<Gods>(route, chosen).await
}

async fn show(
    exchange: &Exchange,
    route: &Route,
    draw: impl Fn(&Scene<Gods>) -> Result<Post, Refusal> + Send + Sync,
) -> Handled {
    exchange.show(look(exchange, route, draw).await?)
}

async fn look<T>(
    exchange: &Exchange,
    route: &Route,
    draw: impl Fn(&Scene<Gods>) -> Result<T, Refusal> + Send + Sync,
) -> Result<T, Trouble> {
    exchange.look(route, |scene| draw(scene).map_err(|refusal| Gods::explain(&refusal, scene).into())).await
}
