//! The GM's private screen.

use super::{
    Act, Scene, table,
    words::{self, count},
};
use crate::{
    present::{Button, Post},
    rules::{
        Progress,
        gods::{Kind, MAX_OPEN, QuestionView, Refusal},
    },
};

pub fn check_gm(scene: &Scene) -> Result<(), Refusal> {
    match scene.mine {
        _ if scene.table.progress == Progress::Finished => Err(Refusal::Finished),
        Some((seat, _)) if Some(seat) == scene.table.host => Ok(()),
        _ => Err(Refusal::NotGm),
    }
}

pub fn gm_screen(scene: &Scene) -> Result<Post, Refusal> {
    check_gm(scene)?;
    let (cast, world) = (scene.cast, scene.table);
    let button = |label, act| cast.button(label, None, &act);
    let mut tools = vec![button("Prepare questions", Act::Prepare), button("Note agreed lore", Act::Note)];
    if world.progress == Progress::Lobby {
        return Ok(Post::text("**GM's screen** · shape the ages and prepare questions, then begin.")
            .buttons([cast.button("Begin", world.chapter, &Act::Begin).primary(), button("Change the ages", Act::Ages)])
            .buttons(tools));
    }
    tools.extend(reshuffle_button(scene));
    let post = Post::text(format!("**GM's screen** · {}", table::age_so_far(scene)));
    let post = world.open.iter().map(|open| table::waiting(open, scene)).fold(post, Post::line);
    let ways_on = ways_on(scene).into_iter().enumerate().map(|(at, way)| if at == 0 { way.primary() } else { way });
    Ok(post
        .line(format!("-# {} left, for when your deck is empty.", count(world.reshuffles_left, "reshuffle")))
        .buttons(world.open.iter().flat_map(|open| ways_to_unstick(open, scene)))
        .buttons(ways_on)
        .buttons(tools))
}

/// How the GM can move the world on now, the likeliest first.
pub fn ways_on(scene: &Scene) -> Vec<Button> {
    let (cast, world) = (scene.cast, scene.table);
    let may_close = world.column().closing_question().is_some() && world.closing.is_none();
    let closing = (may_close && world.open.len() < MAX_OPEN)
        .then(|| cast.button("Closing question", world.chapter, &Act::Ask(Kind::Closing)));
    let next = world
        .ages
        .get(world.age + 1)
        .map(|&age| cast.button(&format!("Next age: {}", words::age_name(age, scene)), world.chapter, &Act::NextAge));
    let endings = next.into_iter().chain([cast.button("Finish the world…", None, &Act::ConfirmFinish)]);
    closing.into_iter().chain(endings.filter(|_| world.open.is_empty())).collect()
}

fn ways_to_unstick(open: &QuestionView, scene: &Scene) -> Vec<Button> {
    let id = open.topic.id;
    let button = |label: String, prompt, act| scene.cast.button(&label, prompt, &act);
    let (prompt, gentler) = match open.answering() {
        None => (open.topic.prompt, Some(button(format!("Reveal {id}"), open.topic.prompt, Act::Reveal(id)))),
        Some(answering) => {
            let draft = answering.draft.as_ref();
            (
                answering.prompt,
                draft.map(|draft| button(format!("Accept {id}'s draft"), draft.prompt, Act::Close(id, true))),
            )
        }
    };
    gentler
        .into_iter()
        .chain([button(format!("Close {id} unanswered"), prompt, Act::Close(id, false)).danger()])
        .collect()
}

pub fn reshuffle_button(scene: &Scene) -> Option<Button> {
    let is_mine = scene.mine.is_some_and(|(seat, _)| seat == scene.table.gm);
    (is_mine && scene.table.can_reshuffle()).then(|| scene.cast.button("Reshuffle", None, &Act::Reshuffle))
}

pub fn confirm_finish(scene: &Scene) -> Result<Post, Refusal> {
    check_gm(scene)?;
    let (cast, world) = (scene.cast, scene.table);
    Ok(Post::text(format!(
        "Finish **{}**? Each player's hand joins their pool, and nothing more can be asked.",
        cast.text(world.name)
    ))
    .buttons([
        cast.button("Finish the world", world.chapter, &Act::Finish).danger(),
        cast.button("Not yet", None, &Act::Gm),
    ]))
}
