//! Deals what happened into posts, each of which fits a phone's screen and shows one set of cards at most.

use std::mem;

use crate::{
    ids::Seat,
    language::Language,
    posts::{
        Panel, Post, Spans,
        height::{FRAME, TALLEST, Type},
    },
};

/// A post may yet gain a row of reactions, or a button.
const ROOM: usize = TALLEST - FRAME - 40;

#[derive(Default)]
pub struct PostLayout {
    finished: Vec<Post>,
    post: Post,
    /// The height of what `post` holds.
    height: usize,
    shows_cards: bool,
    language: Language,
}

impl PostLayout {
    pub fn shown_in(language: Language) -> Self {
        Self { language, ..Self::default() }
    }

    /// `colour` is that of a panel which the line may have to start.
    pub fn line(&mut self, line: Spans, colour: Option<u32>) {
        let height = match self.post.panels.last() {
            None => Type::TEXT.height(&line, self.language),
            Some(panel) if panel.is_story => Panel::new("", &line).height(self.language),
            Some(_) => Type::PANEL.height(&line, self.language),
        };
        self.make_room(height);
        match self.post.panels.last_mut() {
            None => self.post = mem::take(&mut self.post).line(line),
            Some(panel) if panel.is_story => self.post.panels.push(Panel { colour, ..Panel::new("", line) }),
            Some(panel) => panel.body = mem::take(&mut panel.body).line(line),
        }
    }

    pub fn story(&mut self, teller: Seat, panel: Panel) {
        // A 🪙 on a post goes to one teller.
        if self.post.story_of.is_some_and(|other| other != teller) {
            self.next_post();
        }
        self.make_room(panel.height(self.language));
        self.post.panels.push(panel);
        self.post.story_of = Some(teller);
    }

    /// Adds the panel of a flip or a showdown.
    pub fn cards(&mut self, panel: Panel) {
        if self.shows_cards {
            self.next_post();
        }
        self.make_room(panel.height(self.language));
        self.post.panels.push(panel);
        self.shows_cards = true;
    }

    pub fn posts(mut self) -> Vec<Post> {
        self.next_post();
        self.finished
    }

    /// Starts the next post, unless the current post has room for this much more.
    fn make_room(&mut self, height: usize) {
        if self.height + height > ROOM {
            self.next_post();
        }
        self.height += height;
    }

    fn next_post(&mut self) {
        let post = mem::take(&mut self.post);
        if !post.is_empty() {
            self.finished.push(post);
        }
        (self.height, self.shows_cards) = (0, false);
    }
}
