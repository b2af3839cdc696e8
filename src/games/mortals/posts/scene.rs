//! A scene's pinned post, and who speaks in its passages.

use super::{GmAct, View, tracker::Shown};
use crate::{
    games::mortals::rules::{OpenScene, Speaker},
    ids::{PromptId, Seat},
    posts::{Post, Spans, board::scene_key, recording, say},
};

const COLOUR: u32 = 0x8E_6B_BF;

/// The post of each scene that is open. A scene's post is edited to match this after every step.
pub fn all(view: &View) -> impl Iterator<Item = Post> {
    view.table.scenes.iter().map(|scene| post(scene, view))
}

pub fn of(id: PromptId, view: &View) -> Option<Post> {
    view.table.scenes.iter().find(|scene| scene.id == id).map(|scene| post(scene, view))
}

/// When the scene ends, the post keeps its words and loses its asks and its controls.
fn post(scene: &OpenScene, view: &View) -> Post {
    let names = view.names;
    let opening = scene.text.map(|text| names.story("", text).colour(COLOUR));
    let post = Post::text(say!("mortals-scene", title = names.text(scene.title)))
        .line(recording::line(scene.id, scene.recording));
    let post = opening.into_iter().fold(post, Post::panel);
    let post = Shown::public(scene.id, view).into_iter().fold(post, |post, tracker| tracker.added_to(post));
    let end = names.button(say!("mortals-button-end-scene"), scene.id, &GmAct::EndScene);
    let key = scene_key(scene.id);
    post.buttons(recording::buttons(scene.id, scene.recording, names.table).into_iter().chain([end]))
        .keyed(&key)
        .named(key)
}

/// The name over a passage that this seat wrote.
pub fn speaker(speaker: Speaker, by: Seat, view: &View) -> Spans {
    match speaker {
        Speaker::Writer | Speaker::Gm => view.names.name(by),
        Speaker::Character(who) => view.names.text(who.name),
        Speaker::Proxy { name, .. } => view.names.text(name),
    }
}
