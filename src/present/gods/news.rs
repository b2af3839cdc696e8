//! What one move tells the channel.

use std::mem;

use super::{
    Act, Page, Scene, book, question, table,
    words::{self, age_at, count},
};
use crate::{
    present::{Post, chronicle},
    rules::{
        Progress,
        gods::{Ending, Event, QuestionId, QuestionView},
    },
};

pub fn announce(events: &[&Event], scene: &Scene) -> Vec<Post> {
    let mut news = News { scene, posts: Vec::new(), asides: Vec::new() };
    for event in events {
        news.tell(event, events);
    }
    news.finish()
}

struct News<'a> {
    scene: &'a Scene<'a>,
    posts: Vec<Post>,
    /// Lines that join the move's last post, so that they cost no message of their own.
    asides: Vec<String>,
}

impl News<'_> {
    fn tell(&mut self, event: &Event, all: &[&Event]) {
        let scene = self.scene;
        let (cast, world) = (scene.cast, scene.table);
        let in_lobby = world.progress == Progress::Lobby;
        match event {
            Event::Opened { .. } | Event::AgesSet { .. } => self.add(table::lobby(scene)),
            Event::Joined { .. } | Event::Left { .. } | Event::SeatTaken { .. } | Event::GmChanged { .. }
                if in_lobby =>
            {
                self.add(table::lobby(scene));
            }
            Event::Prepared { .. } if in_lobby => self.add(table::lobby(scene)),
            Event::Prepared { count: added } => {
                self.asides
                    .push(format!("The GM prepared {}. Inspire me offers them first.", count(*added, "question")));
            }
            Event::Joined { seat } => {
                self.refresh_bidding();
                let post = Post::text(format!("{} joins the world, with a deck of their own.", cast.name(*seat)));
                self.add(post.buttons([cast.button("My hand", None, &Act::Hand)]));
            }
            Event::Left { .. } | Event::GmChanged { .. } => {
                self.refresh_bidding();
                let was_revealed = |open: &&QuestionView| {
                    all.iter().any(|event| matches!(event, Event::Revealed { topic, .. } if *topic == open.topic))
                };
                let earlier = world.open.iter().filter(|open| !was_revealed(open));
                self.posts.extend(earlier.filter_map(|open| question::orphaned(open, scene)));
                if let Some(host) = world.host.filter(|&host| host != world.gm) {
                    self.asides.push(format!("While the GM's seat is empty, {} stands in.", cast.name(host)));
                }
            }
            Event::SeatTaken { .. } => self.refresh_bidding(),
            Event::AgeEnded { .. } => {}
            Event::AgeBegan { age } => {
                if *age == 0 {
                    self.add(table::lobby(scene));
                }
                self.add(table::new_age(scene));
            }
            Event::MarksReached { age } => {
                let mark = world.column().mark().map(words::mark).unwrap_or_default();
                self.asides.push(format!("⏳ Now {mark}, so the GM may end **{}** at will.", age_at(*age, scene)));
            }
            Event::Asked { topic } => {
                let awaited = world.question(topic.id).map(|open| open.awaited.clone()).unwrap_or_default();
                self.add(question::bidding(*topic, scene).ping(awaited));
            }
            Event::Responded { question, .. } => {
                if let Some(open) = world.question(*question) {
                    self.add(question::bidding(open.topic, scene));
                }
            }
            Event::Revealed { topic, called, outcome } => {
                self.add(question::bidding(*topic, scene));
                self.refresh_for_empty_hands();
                self.posts.extend(question::revealed(*topic, *called, outcome, scene));
            }
            Event::Discarded { seat, count: cards } => {
                self.refresh_for_empty_hands();
                self.asides.push(format!("-# {} discarded {}.", cast.name(*seat), count(*cards, "card")));
            }
            Event::Drafted { topic, .. } => self.posts.extend(self.draft(topic.id)),
            Event::Agreed { question, .. } => {
                self.posts.extend(self.draft(*question).map(|post| Post { pings: Vec::new(), ..post }));
            }
            Event::Answered { topic, entry, closed_by_gm } => {
                let post = question::answered(*topic, entry, *closed_by_gm, scene);
                self.add(table::with_floor(post, question::entry_buttons(entry, scene), scene));
            }
            Event::Dropped { topic, ending } => {
                if *ending == Ending::ClosedByGm {
                    self.add(question::bidding(*topic, scene));
                }
                self.add(table::with_floor(Post::text(question::ending(*topic, *ending, scene)), Vec::new(), scene));
            }
            // A legacy comes with the opening move, and the lobby's post names it.
            Event::Noted { entry } if entry.wording.by.is_empty() => {}
            Event::Noted { entry } => {
                let post = Post::text(format!("📜 The GM noted **{}**, as agreed.", entry.id));
                let post = post.panel(question::entry_panel(entry, scene));
                self.add(table::with_floor(post, question::entry_buttons(entry, scene), scene));
            }
            Event::Reshuffled { seat, cards, reshuffles_left } => {
                self.refresh_bidding();
                let (gm, cards, left) = (cast.name(*seat), count(*cards, "card"), count(*reshuffles_left, "reshuffle"));
                let post = Post::text(format!("{gm} shuffled {cards} into a new deck, and has {left} left."));
                self.add(table::with_floor(post, Vec::new(), scene));
            }
            Event::Finished { .. } => self.add(finale(scene)),
            Event::Dealt { .. }
            | Event::Drew { .. }
            | Event::Briefed { .. }
            | Event::Sealed { .. }
            | Event::Inspired { .. }
            | Event::Inherited { .. } => {}
        }
    }

    /// Every post is drawn from the state after the move, so one edit for each key is enough.
    fn add(&mut self, post: Post) {
        if post.key.is_none() || self.posts.iter().all(|earlier| earlier.key != post.key) {
            self.posts.push(post);
        }
    }

    fn draft(&self, id: QuestionId) -> Option<Post> {
        question::drafted(self.scene.table.question(id)?, self.scene)
    }

    fn refresh_bidding(&mut self) {
        for open in self.scene.table.open.iter().filter(|open| open.answering().is_none()) {
            self.add(question::bidding(open.topic, self.scene));
        }
    }

    /// A hand that has just run out is no longer awaited on the other questions.
    fn refresh_for_empty_hands(&mut self) {
        if self.scene.table.players.iter().any(|player| player.hand == 0) {
            self.refresh_bidding();
        }
    }

    fn finish(mut self) -> Vec<Post> {
        if !self.asides.is_empty() {
            let asides = self.asides.join("\n");
            match self.posts.iter_mut().rfind(|post| post.key.is_none() || !post.pings.is_empty()) {
                Some(post) => *post = mem::take(post).line(asides),
                None => self.posts.push(Post::text(asides)),
            }
        }
        self.posts
    }
}

fn finale(scene: &Scene) -> Post {
    let (cast, world) = (scene.cast, scene.table);
    let players: Vec<_> = world.mortals().collect();
    let mut post = Post::text(format!("🌍 **{}** is made: {}.", cast.text(world.name), book::tally(scene)));
    if !players.is_empty() {
        let players = words::mentions(&players, scene);
        post = post.line(format!("{players}: your hand has joined your pool. Make a character from it, and play on."));
    }
    post.ping(players).panel(book::timeline(scene)).panel(book::pantheon(0, scene)).buttons([
        cast.button("Make my character", None, &Act::Character).primary(),
        cast.button("Read the world", None, &Act::Read(Page::Pantheon(0))),
        chronicle::button(cast.table),
    ])
}
