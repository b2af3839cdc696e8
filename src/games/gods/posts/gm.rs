//! The GM's private screen.

use super::{Act, CloseWith, FormAct, PageAct, QuestionAct, View, WorldAct, ages, table, words};
use crate::{
    games::gods::rules::{MAX_OPEN, QuestionKind, QuestionView, Refusal},
    posts::{Button, Post, Until, limits, say, spans},
    referee::Progress,
};

pub fn check_gm(view: &View) -> Result<(), Refusal> {
    match view.mine {
        _ if view.table.progress == Progress::Finished => Err(Refusal::Finished),
        Some((seat, _)) if Some(seat) == view.table.host => Ok(()),
        _ => Err(Refusal::NotGm),
    }
}

pub fn gm_screen(view: &View) -> Result<Post, Refusal> {
    check_gm(view)?;
    let names = view.names;
    let world = view.table;
    let button = |label, act: Act| names.button(label, None, &act);
    let mut tools = vec![
        button(say!("gods-button-topics"), PageAct::Topics(0).into()),
        button(say!("gods-button-note"), FormAct::Note.into()),
        button(say!("gods-button-automas"), PageAct::Automas.into()),
    ];
    if world.progress == Progress::Lobby {
        return Ok(Post::text(say!("gods-gm-screen-in-lobby"))
            .until(Until::Closed(world.chapter))
            .buttons([
                names.button(say!("gods-button-begin"), world.chapter, &WorldAct::Begin).primary(),
                button(say!("gods-button-change-ages"), FormAct::Ages.into()),
            ])
            .buttons(tools)
            .menu(ages::shape_menu(view)));
    }
    tools.push(button(say!("gods-button-ages-to-come"), FormAct::Ages.into()));
    tools.extend(reshuffle_button(view));

    let post = Post::text(spans![say!("gods-gm-screen").bold(), " · ", table::age_so_far(view)]);
    let post = table::with_waits(post, view).until(Until::TheEnd);
    let ways_on = ways_on(view).into_iter().enumerate().map(|(at, way)| if at == 0 { way.primary() } else { way });
    let post = post.line(say!("gods-reshuffles-left", reshuffles = world.reshuffles_left).small());
    let mut ways = Vec::from_iter(world.open.iter().flat_map(|open| ways_to_unstick(open, view)));
    // They have two rows. A phone shows two to a line, so the first row has four unless it needs a fifth.
    let first_row = ways.len().min(4).max(ways.len().saturating_sub(limits::BUTTONS_IN_ROW));
    let second_row = ways.split_off(first_row);
    Ok(post.buttons(ways).buttons(second_row).buttons(ways_on).buttons(tools).menu(ages::shape_menu(view)))
}

/// How the GM can move the world on now, the likeliest first.
pub fn ways_on(view: &View) -> Vec<Button> {
    let names = view.names;
    let world = view.table;
    let may_close = world.column().closing_question().is_some() && world.closing.is_none();
    let closing = (may_close && world.open.len() < MAX_OPEN)
        .then(|| names.button(say!("gods-button-closing"), world.chapter, &FormAct::Ask(QuestionKind::Closing)));
    let next = world.ages.get(world.age + 1).map(|&age| {
        let label = say!("gods-button-next-age", age = words::age_name(age, view));
        view.stamped_button(label, world.chapter, &WorldAct::NextAge)
    });
    let endings =
        next.into_iter().chain([names.button(say!("gods-button-finish-first-step"), None, &PageAct::ConfirmFinish)]);
    let mut buttons = Vec::from_iter(closing);
    if world.open.iter().all(|open| open.gives_way) {
        buttons.extend(endings);
    }
    buttons
}

fn ways_to_unstick(open: &QuestionView, view: &View) -> Vec<Button> {
    let id = open.topic.id;
    let question = &words::number(id);
    let button = |label, prompt, act: QuestionAct| view.stamped_button(label, prompt, &act);
    let (prompt, gentler) = match open.answering() {
        None => {
            let label = say!("gods-button-reveal", question = question);
            (open.topic.prompt, Some(button(label, open.topic.prompt, QuestionAct::Reveal(id))))
        }
        Some(answering) => {
            let label = say!("gods-button-accept-draft", question = question);
            let accept = QuestionAct::Close(id, CloseWith::Draft);
            (answering.prompt, answering.draft.as_ref().map(|draft| button(label, draft.prompt, accept)))
        }
    };
    let label = say!("gods-button-close-unanswered", question = question);
    gentler.into_iter().chain([button(label, prompt, QuestionAct::Close(id, CloseWith::NoAnswer)).danger()]).collect()
}

pub fn reshuffle_button(view: &View) -> Option<Button> {
    let is_mine = view.mine.is_some_and(|(seat, _)| seat == view.table.gm);
    (is_mine && view.table.can_reshuffle())
        .then(|| view.names.button(say!("gods-button-reshuffle"), None, &WorldAct::Reshuffle))
}

pub fn confirm_finish(view: &View) -> Result<Post, Refusal> {
    check_gm(view)?;
    let names = view.names;
    let world = view.table;
    Ok(Post::text(say!("gods-confirm-finish", world = names.text(world.name))).buttons([
        names.button(say!("gods-button-finish"), world.chapter, &WorldAct::Finish).danger(),
        names.button(say!("gods-button-not-yet"), None, &PageAct::Gm),
    ]))
}
