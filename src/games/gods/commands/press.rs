//! What each button, menu and form of a world does.

use super::{added_gods, front_page};
use crate::{
    discord::interaction::{Answer, ControlInput, Handled, Interaction, unknown_control},
    engine::{Error, Target},
    games::{
        beginning::{posts::legacy, rules::Beginning},
        gods::{
            posts,
            posts::{
                Act, AddedGodAct, CloseWith, DISCARD, FormAct, NAME, OFFER, PageAct, QuestionAct, TEXT, WorldAct,
                WorldPage,
            },
            rules::{Gods, HandSlot, Idea, Move, Pick, QuestionKind, Refusal, Separator},
        },
    },
    ids::{Seat, TextId},
    posts::{Post, Present, Route, View, lore::Selection, quote, say},
    referee::TextKind,
};

pub async fn press(interaction: &Interaction, route: &Route, act: Act, input: &ControlInput) -> Handled {
    match act {
        Act::World(act) => interaction.play::<Gods>(route, world_move(act, input)?).await,
        Act::Question(act) => interaction.play::<Gods>(route, question_move(act, input)).await,
        Act::Form(act) if input.is_form() => {
            let illustration = interaction.illustration(input).await?;
            interaction.play_illustrated::<Gods>(route, form_move(act, input)?, &illustration).await
        }
        Act::Form(act) => open_form(interaction, route, &act).await,
        Act::AddedGod(AddedGodAct::AskAbout(god)) => added_gods::press(interaction, route, god, input).await,
        Act::Page(act) => show_page(interaction, route, act, input).await,
    }
}

fn world_move(act: WorldAct, input: &ControlInput) -> Result<Move, Error> {
    let ask = |idea| Move::AskIdea { idea, kind: QuestionKind::Question, offer: None };
    Ok(match act {
        WorldAct::Join => Move::Join,
        WorldAct::Begin => Move::Begin,
        WorldAct::PlayAlone => Move::PlayAlone,
        WorldAct::AddAutoma => Move::AddAutoma,
        WorldAct::DismissAutoma(seat) => Move::DismissAutoma(seat),
        WorldAct::Inspire => Move::Inspire,
        WorldAct::AskIdea(idea) => ask(idea),
        WorldAct::Ideas => posts::asking(first_pick(input).into(), QuestionKind::Question, None),
        WorldAct::AskTopic => ask(Idea::Prepared(TextId(input.pick()?))),
        WorldAct::DropTopic => Move::DropTopic(TextId(input.pick()?)),
        WorldAct::Adopt(god) => Move::Adopt(god),
        WorldAct::HandOn(god) => Move::HandOn(god, input.pick().ok().map(Seat)),
        WorldAct::Reshuffle => Move::Reshuffle,
        WorldAct::NextAge => Move::NextAge,
        WorldAct::Finish => Move::Finish,
    })
}

fn question_move(act: QuestionAct, input: &ControlInput) -> Move {
    match act {
        QuestionAct::Bid(id) => Move::Bid { question: Some(id), cards: picks(slots_of(input.picks())) },
        QuestionAct::Pass(id) => Move::Pass { question: Some(id) },
        QuestionAct::PassUpTo(newest) => Move::PassUpTo(newest),
        QuestionAct::Reveal(id) => Move::Reveal { question: Some(id) },
        QuestionAct::Agree(id, discard) => Move::Agree { question: Some(id), discard: picks(discard) },
        QuestionAct::Stand(id, discard) => Move::LetStand { question: Some(id), discard: picks(discard) },
        QuestionAct::Withdraw(id) => Move::Withdraw { question: Some(id) },
        QuestionAct::Close(id, with) => Move::Close { question: Some(id), keep_draft: with == CloseWith::Draft },
    }
}

fn form_move(act: FormAct, input: &ControlInput) -> Result<Move, Error> {
    let text = input.field(TEXT).unwrap_or_default();
    Ok(match act {
        FormAct::Ages => Move::SetAges(text),
        FormAct::ShapeAge(place) => {
            Move::ShapeAge(place, posts::read_shape(|name| input.field(name)).map_err(Error::refuse)?)
        }
        FormAct::Prepare => Move::Prepare { questions: text, separator: Separator::LineBreak, column: None },
        FormAct::Ask(kind) => Move::Ask { text, kind, offer: input.field(OFFER) },
        FormAct::Offer(question) => Move::Offer { question, text },
        FormAct::Challenge(entry) => Move::Challenge { entry, change: text },
        FormAct::Write(id, discard) => {
            let discard = input.picked(DISCARD).map_or(discard, slots_of);
            Move::Answer { question: Some(id), text, name: input.field(NAME), discard: picks(discard) }
        }
        FormAct::Note => Move::Note(text),
    })
}

async fn open_form(interaction: &Interaction, route: &Route, act: &FormAct) -> Handled {
    Ok(Answer::Form(look(interaction, route, |view| posts::form(act, route, view)).await?))
}

async fn show_page(interaction: &Interaction, route: &Route, act: PageAct, input: &ControlInput) -> Handled {
    let read = |page| read(interaction, route, page);
    match act {
        PageAct::Hand => show(interaction, route, |view| Ok(Gods::hand(view))).await,
        PageAct::Slip(id) | PageAct::Discard(id) => {
            let slots = slots_of(input.picks());
            show(interaction, route, |view| posts::slip(id, &slots, view)).await
        }
        PageAct::Topics(page) => show(interaction, route, |view| Ok(posts::topics(page, view))).await,
        PageAct::Heirs(god) => show(interaction, route, |view| posts::heirs(god, view)).await,
        PageAct::Gm => show(interaction, route, posts::gm_screen).await,
        PageAct::Automas => show(interaction, route, posts::automa::page).await,
        PageAct::Age => show(interaction, route, |view| Ok(Post::default().panel(posts::age_panel(view)))).await,
        PageAct::Counts => show(interaction, route, |view| Ok(Post::default().panel(posts::card_counts(view)))).await,
        PageAct::PickAge => {
            let shape = FormAct::ShapeAge(input.pick()?);
            open_form(interaction, &Route::new(route.table, None, &shape), &shape).await
        }
        PageAct::ConfirmFinish => show(interaction, route, posts::confirm_finish).await,
        PageAct::Read(page) => read(page).await,
        PageAct::Entries => {
            read(WorldPage::Entry { id: first_pick(input).parse().map_err(Error::refuse)?, challenges_ago: 0 }).await
        }
        PageAct::Eras => read(WorldPage::Lore { age: input.pick().ok(), page: 0 }).await,
    }
}

async fn read(interaction: &Interaction, route: &Route, page: WorldPage) -> Handled {
    let lore = interaction.engine().lore(&interaction.request, route.table);
    interaction.read_lore(match page {
        WorldPage::Pantheon(page) => return front_page(interaction, route.into(), page).await,
        WorldPage::Lore { age, page } => lore.await?.list(Selection::Settled(age.map(|age| age as u32)), page).await?,
        WorldPage::Entry { id, challenges_ago } => lore.await?.show_numbered(id.0, challenges_ago).await?,
    })
}

fn first_pick(input: &ControlInput) -> &str {
    input.picks().first().map_or("", String::as_str)
}

fn picks(slots: Vec<HandSlot>) -> Vec<Pick> {
    slots.into_iter().map(Pick::Slot).collect()
}

fn slots_of(values: &[String]) -> Vec<HandSlot> {
    values.iter().filter_map(|value| value.parse().ok().map(HandSlot)).collect()
}

/// Opens a God phase on the winning Icon of a finished game.
pub async fn open_from_legacy(interaction: &Interaction, route: &Route) -> Handled {
    let read = |view: &View<Beginning>| match view.mine {
        Some(_) => legacy(view).ok_or_else(unknown_control),
        None => Err(Error::refuse(say!("gods-legacy-is-for-players"))),
    };
    let legacy = interaction.look::<Beginning, _>(route, read).await?;
    let name = say!("gods-world-of", god = quote(&legacy.god).exact());
    let name = name.label(interaction.request.language, TextKind::Name.limit());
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
