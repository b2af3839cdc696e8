//! A character's portrait, few lines and patron.

use super::{
    FlipAct, FormAct, PageAct, View,
    sheet::{self, COLOUR},
    words,
};
use crate::{
    games::mortals::rules::{MAX_ABOUT, Named},
    posts::{Choice, Form, Input, Panel, Post, Spans, quote, say},
    referee::TextKind,
    typed::shown,
};

/// The names of the form's inputs.
pub const ABOUT: &str = "about";
pub const PATRON: &str = "patron";
pub const REMOVE: &str = "remove";

/// `None` for a character with no face.
pub fn panel(who: Named, view: &View) -> Option<Panel> {
    let face = Some(view.face(who.id)).filter(|face| !face.is_blank())?;
    let panel = Panel::story(view.names.text(who.name), face.about.map_or(quote(""), |about| view.names.quote(about)));
    let panel = face
        .patron
        .into_iter()
        .fold(panel, |panel, patron| panel.field(say!("mortals-patron"), view.names.text(patron)));
    Some(panel.portrait(face.portrait).colour(COLOUR))
}

/// An NPC's part of its page in the lore: its face, and for the GM its deck and its flips.
pub fn cameo(who: Named, view: &View) -> Post {
    let post = panel(who, view).into_iter().fold(Post::default(), Post::panel);
    let Some(own) = view.sheet(who.id) else { return post.line(say!("mortals-sheet-npc", name = view.bold(who))) };
    let unshown = view.is_unshown(who.id).then(|| say!("mortals-sheet-unshown").small());
    let flips =
        words::SUITS.into_iter().filter(|_| !own.out).map(|suit| view.button(suit, FlipAct::Flip(who.id, suit)));
    post.panel(Panel::new("", Spans::lines([sheet::summary(own), unshown.into()])).colour(COLOUR))
        .buttons(flips.chain([view.button(say!("mortals-button-sheet"), PageAct::Sheet(who.id))]))
}

pub fn form(who: Named, view: &View) -> Form {
    let face = view.face(who.id);
    let typed = |text: Option<_>| text.map_or("", |text| view.names.raw(text));
    // A file or a correction can have made the lines longer, and the form must not cut them.
    let room = MAX_ABOUT.max(shown(typed(face.about)).chars().count());
    let patron = Input::new(PATRON, say!("mortals-face-form-patron"), TextKind::Name)
        .describe(say!("mortals-face-form-patron-note"));
    let inputs = [
        Some(
            Input::upload(Input::PICTURE, say!("mortals-face-form-portrait"))
                .describe(say!("mortals-face-form-portrait-note")),
        ),
        Some(Input::text(ABOUT, say!("mortals-face-form-about"), room).filled(typed(face.about))),
        view.names.place.map(|_| patron.filled(typed(face.patron))),
        face.portrait.map(|_| {
            Input::some_of(
                REMOVE,
                say!("mortals-face-form-old-portrait"),
                1,
                [Choice::new(say!("mortals-face-form-remove"), REMOVE)],
            )
        }),
    ];
    Form::new(
        say!("mortals-face-form", name = view.names.text(who.name)),
        view.stamped_route(None, &FormAct::Face(who.id)),
        inputs.into_iter().flatten().map(Input::optional),
    )
}
