//! `/play`: its form, and what it answers.

use super::{Choice, Form, Guide, Input, Place, Post, Route, quote, say, server::ServerAction, spans};
use crate::{
    ids::TableId,
    language::{Key, key},
    referee::TextKind,
};

pub const GAME: &str = "game";
pub const NAME: &str = "name";
pub const PITCH: &str = "pitch";
pub const PACE: &str = "pace";
pub const LIVE: &str = "live";
pub const LONGEST_PITCH: usize = 1000;

pub const NO_THREAD: Key = key!("play-no-thread");
pub const NO_FORUM: Key = key!("play-no-forum");

/// What the command was given.
#[derive(Default)]
pub struct Given {
    /// The game's place in the list of games.
    pub game: Option<usize>,
    pub name: Option<String>,
    pub pitch: Option<String>,
}

pub fn form(games: &[Guide], given: &Given, is_live: bool) -> Form {
    let choice = |(at, game): (usize, &Guide)| Choice::new(game.name, at).describe(game.gist).selected(at == 0);
    let chosen = given.game.and_then(|at| games.get(at));
    let game =
        chosen.is_none().then(|| Input::one_of(GAME, say!("play-form-game"), games.iter().enumerate().map(choice)));
    let paces = [
        Choice::new(say!("play-by-post"), "post").describe(say!("play-by-post-description")).selected(!is_live),
        Choice::new(say!("play-live"), LIVE).describe(say!("play-live-description")).selected(is_live),
    ];
    let inputs = [
        Input::new(NAME, say!("play-form-name"), TextKind::Name)
            .hint(say!("play-form-name-hint"))
            .filled(given.name.as_deref().unwrap_or_default()),
        Input::text(PITCH, say!("play-form-pitch"), LONGEST_PITCH)
            .describe(say!("play-form-pitch-description"))
            .optional()
            .filled(given.pitch.as_deref().unwrap_or_default()),
        Input::one_of(PACE, say!("play-form-pace"), paces),
    ];
    let route = Route::new(TableId::default(), None, &ServerAction::Play(given.game));
    Form::new(chosen.map_or(key!("play-form-title"), |game| game.name), route, game.into_iter().chain(inputs))
}

/// A forum's post cannot be made without a first message.
pub fn first_message(name: &str, game: Guide) -> Post {
    Post::text(spans![quote(name).exact().bold(), " · ", game.name]).line(game.gist)
}

pub fn opened(name: &str, thread: Option<Place>) -> Post {
    let title = quote(name).exact();
    Post::text(match thread {
        Some(thread) => say!("play-opened-in-thread", title = title, link = thread.link()),
        None => say!("play-opened-here", title = title),
    })
}

pub fn joined(home: Place) -> Post {
    Post::text(say!("play-joined", link = home.link()))
}
