//! What may be seen of a game, with its type erased. Each method is that of the game's own traits.

use super::{AnyEvent, AnyRefusal};
use crate::{
    ids::{EntryId, PromptId, Seat, TextId},
    posts::{
        Button, File, Names, Panel, Post, Reply, Route, Spans, Stamp, When,
        chronicle::{Book, Log},
        lore::{Character, Description},
    },
};

/// What anyone may see of a game. One is built for each step, and serves all of that step's readers.
pub trait PublicView {
    /// Adds what the reader's seat may see besides.
    fn for_reader<'a>(&'a self, reader: Option<Seat>, names: &'a Names<'a>) -> Box<dyn AnyView + 'a>;
}

/// What one reader may see of a game, and the posts that are drawn from that.
pub trait AnyView {
    fn names(&self) -> &Names<'_>;

    fn title(&self) -> Spans;
    fn status(&self) -> Post;
    fn standing(&self) -> Spans;
    fn fill_button(&self) -> Option<Button>;
    fn remains(&self) -> Vec<Panel>;
    fn hand(&self) -> Post;
    fn keyed_posts(&self) -> Vec<Post>;
    fn open_posts(&self) -> Vec<Post>;
    fn belongings(&self) -> Vec<File>;

    fn announce(&self, events: &[&AnyEvent]) -> Vec<Post>;
    fn whisper(&self, events: &[&AnyEvent]) -> Vec<Post>;
    fn reply(&self, events: &[&AnyEvent]) -> Reply;
    fn name_move(&self, events: &[&AnyEvent]) -> Option<Spans>;
    /// Each seat is named after whoever held it `when` the event happened.
    fn recount(&self, event: &AnyEvent, when: When) -> Option<Recounted>;
    fn explain(&self, refusal: &AnyRefusal) -> Post;

    fn stamp(&self, route: &Route) -> Option<Stamp>;
    fn outdated(&self, route: &Route) -> Post;

    fn describe(&self, facts: &str, text: TextId) -> Description;
    fn ask_about_god(&self, god: EntryId) -> Option<Button>;
    fn cast(&self, with_notes: bool) -> Vec<Character>;
    fn character(&self, id: u32) -> Option<Post>;
    fn cameo(&self, id: u32) -> Post;

    fn chronicle(&self, log: Log<AnyEvent>, earlier: Option<Book>) -> Book;
}

/// One event as a line of a recap.
pub struct Recounted {
    pub words: Spans,
    /// A recap keeps it when there is too much to tell.
    pub is_story: bool,
    /// A later line with the same prompt takes this one's place.
    pub result_of: Option<PromptId>,
}
