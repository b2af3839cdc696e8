//! What one move tells the channel.

use std::mem;

use super::{PageAct, SequelAct, View, WorldPage, automa, book, question, recap, table, words, words::age_at};
use crate::{
    games::gods::rules::{Ending, Event, Outcome, QuestionId, QuestionView, Topic},
    posts::{Button, Post, Spans, Until, chronicle, help, say},
    referee::Progress,
};

pub fn announce(events: &[&Event], view: &View) -> Vec<Post> {
    let mut announcer = Announcer { view, events, posts: Vec::new(), asides: Vec::new() };
    for event in events {
        announcer.tell(event);
    }
    announcer.finish()
}

pub fn keyed_posts(view: &View) -> Vec<Post> {
    let lobby = (view.table.progress == Progress::Lobby).then(|| table::lobby(view));
    let of_question = |open: &QuestionView| match open.answering() {
        None => Some(question::bidding(open.topic, view)),
        Some(_) => question::drafted(open, view),
    };
    lobby.into_iter().chain(view.table.open.iter().filter_map(of_question)).collect()
}

pub fn open_posts(view: &View) -> Vec<Post> {
    let prompts = view.table.open.iter().map(|open| match open.answering() {
        None => question::bidding(open.topic, view),
        Some(answering) => question::with_prompt(Post::default(), open, answering, view),
    });
    prompts.chain([table::status(view), table::with_floor(Post::default(), Vec::new(), view)]).collect()
}

struct Announcer<'a> {
    view: &'a View<'a>,
    /// All that the move has made known.
    events: &'a [&'a Event],
    posts: Vec<Post>,
    /// Lines that join the move's last post, so that they cost no message of their own.
    asides: Vec<Spans>,
}

impl Announcer<'_> {
    fn tell(&mut self, event: &Event) {
        let Self { view, events: all, .. } = *self;
        let names = view.names;
        let world = view.table;
        let in_lobby = world.progress == Progress::Lobby;
        match event {
            Event::AgesSet { .. } if !in_lobby => {
                let post = Post::text(say!("gods-ages-changed")).panel(book::timeline(view));
                self.add(table::with_floor(post, Vec::new(), view));
            }
            Event::Opened { .. } => {
                // The lobby is edited as it fills, so this is the post that bears the fingerprint.
                self.add(Post::text(say!("gods-lobby-stakes")));
                self.add(table::lobby(view));
            }
            Event::AgesSet { .. } => self.add(table::lobby(view)),
            Event::Joined { .. } | Event::Left { .. } | Event::SeatTaken { .. } | Event::GmChanged { .. }
                if in_lobby =>
            {
                self.add(table::lobby(view));
            }
            Event::AutomaSeated { .. } | Event::AutomaLeft { .. } if in_lobby => self.add(table::lobby(view)),
            Event::Prepared { .. } | Event::TopicDropped if in_lobby => self.add(table::lobby(view)),
            Event::Prepared { count: added, by } => {
                let by = names.name(by.unwrap_or(world.gm));
                self.asides.push(say!("gods-topics-added", player = by, topics = *added).small());
            }
            Event::GodPassed { to, .. } => {
                self.add(Post::text(recap::recount(event, view)).ping(*to));
            }
            Event::Joined { seat } => {
                self.refresh_bidding();
                let post = Post::text(say!("gods-latecomer", player = names.name(*seat)));
                let buttons = [names.button(say!("gods-button-hand"), None, &PageAct::Hand), help::button(names.table)];
                self.add(post.until(Until::TheEnd).buttons(buttons));
            }
            Event::Left { .. } | Event::GmChanged { .. } => {
                self.refresh_bidding();
                let was_revealed = |open: &&QuestionView| {
                    all.iter().any(|event| matches!(event, Event::Revealed { topic, .. } if *topic == open.topic))
                };
                let earlier = world.open.iter().filter(|open| !was_revealed(open));
                self.posts.extend(earlier.filter_map(|open| question::orphaned(open, view)));
                if let Some(host) = world.host.filter(|&host| host != world.gm) {
                    self.asides.push(say!("gods-stand-in", player = names.name(host)));
                }
            }
            Event::SeatTaken { .. } => self.refresh_bidding(),
            Event::AutomaSeated { seat } => {
                let seated = all
                    .iter()
                    .filter_map(|event| if let Event::AutomaSeated { seat } = event { Some(*seat) } else { None });
                let seated: Vec<_> = seated.collect();
                if seated.first() == Some(seat) {
                    self.add(automa::arrival(&seated, view));
                }
                self.refresh_bidding();
            }
            Event::AutomaLeft { .. } => {
                self.add(Post::text(recap::recount(event, view)));
                self.refresh_bidding();
            }
            Event::Decreed { topic, .. } | Event::Assigned { topic, .. } => {
                // A reveal tells its own decree, and a decree and its writer are told together.
                let tells = |other: &&&Event| matches!(other, Event::Revealed { topic: of, .. } | Event::Decreed { topic: of, .. } | Event::Assigned { topic: of, .. } if of == topic);
                if all.iter().find(tells) == Some(&event) {
                    self.posts.extend(world.question(topic.id).and_then(|open| automa::reassigned(open, view)));
                }
            }
            Event::AgeEnded { .. } | Event::TopicDropped => {}
            Event::AgeBegan { age } => {
                if *age == 0 {
                    self.add(table::lobby(view));
                }
                self.add(table::new_age(view));
            }
            Event::MarksReached { age } => {
                if let Some((mark, times)) = world.column().mark().map(words::mark) {
                    self.asides.push(say!("gods-mark-reached", mark = mark, times = times, age = age_at(*age, view)));
                }
            }
            Event::Asked { topic } => {
                let awaited = world.question(topic.id).map(|open| open.awaited.clone()).unwrap_or_default();
                self.add(question::bidding(*topic, view).ping(awaited));
            }
            Event::Offered { topic, .. } => self.add(question::bidding(*topic, view)),
            Event::Responded { question, .. } => {
                if let Some(open) = world.question(*question) {
                    self.add(question::bidding(open.topic, view));
                }
            }
            Event::Revealed { topic, called, outcome } => {
                self.add(question::bidding(*topic, view));
                self.refresh_for_empty_hands();
                self.posts.extend(question::revealed(*topic, *called, outcome, view));
            }
            Event::Discarded { seat, count: cards } => {
                self.refresh_for_empty_hands();
                self.asides.push(say!("gods-discarded", player = names.name(*seat), cards = *cards).small());
            }
            Event::Described { topic, seat } => {
                self.posts.extend(world.question(topic.id).and_then(|open| question::described(open, *seat, view)));
            }
            Event::Drafted { topic, .. } => self.posts.extend(self.draft(topic.id)),
            Event::Agreed { question, .. } => {
                self.posts.extend(self.draft(*question).map(|post| Post { pings: Vec::new(), ..post }));
            }
            Event::Answered { topic, entry, closed_by_gm } => {
                let was_offered = all.iter().any(|event| matches!(event, Event::Revealed { topic: of, outcome: Outcome::OfferStands, .. } if of == topic));
                let post = if was_offered {
                    question::offer_stands(entry, view)
                } else {
                    question::answered(*topic, entry, *closed_by_gm, view)
                };
                let buttons = question::entry_buttons(entry, view).into_iter().chain(self.ways_back()).collect();
                self.add(table::with_floor(post, buttons, view));
            }
            // The new age's post follows at once, so the question's own post is enough to say what became of it.
            Event::Dropped { topic, ending: ending @ Ending::AgeOver } => {
                self.add(question::bidding(*topic, view).line(question::ending(*topic, *ending, view).small()));
            }
            Event::Dropped { topic, ending } => {
                if *ending == Ending::ClosedByGm {
                    self.add(question::bidding(*topic, view));
                }
                self.add(table::with_floor(
                    Post::text(question::ending(*topic, *ending, view)),
                    self.ways_back(),
                    view,
                ));
            }
            // A legacy comes with the opening move, and the lobby's post names it.
            Event::Noted { entry } if entry.wording.by.is_empty() => {}
            Event::Noted { entry } => {
                let post = Post::text(say!("gods-noted", entry = words::number(entry.id)));
                let post = question::with_entry(post, entry, view);
                self.add(table::with_floor(post, question::entry_buttons(entry, view), view));
            }
            Event::Reshuffled { seat, cards, reshuffles_left } => {
                self.refresh_bidding();
                let gm = names.name(*seat);
                let post =
                    Post::text(say!("gods-reshuffled", player = gm, cards = *cards, reshuffles = *reshuffles_left));
                self.add(table::with_floor(post, Vec::new(), view));
            }
            Event::Finished { .. } => self.add(finale(view)),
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
        question::drafted(self.view.table.question(id)?, self.view)
    }

    /// Leaves out a question that this move asks, whose post must come in its turn and ping.
    fn refresh_bidding(&mut self) {
        for open in
            self.view.table.open.iter().filter(|open| open.answering().is_none() && !is_asked(open.topic, self.events))
        {
            self.add(question::bidding(open.topic, self.view));
        }
    }

    /// Leads back to an automa's question that later posts have buried.
    fn ways_back(&self) -> Vec<Button> {
        let buried =
            self.view.table.open.iter().filter(|open| open.topic.by_automa && !is_asked(open.topic, self.events));
        buried.map(|open| table::slip_button(open, self.view).primary()).collect()
    }

    /// A hand that has just run out is no longer awaited on the other questions.
    fn refresh_for_empty_hands(&mut self) {
        if self.view.table.players.iter().any(|player| player.hand == 0) {
            self.refresh_bidding();
        }
    }

    fn finish(mut self) -> Vec<Post> {
        if !self.asides.is_empty() {
            let (asides, language) = (Spans::lines(self.asides), self.view.names.shown_in);
            match self.posts.iter().rposition(|post| post.key.is_none() || !post.pings.is_empty()) {
                Some(last) if self.posts[last].clone().line(&asides).fits_in_channel(language) => {
                    self.posts[last] = mem::take(&mut self.posts[last]).line(asides);
                }
                // The prompt stays at the bottom.
                Some(last) => self.posts.insert(last, Post::text(asides)),
                None => self.posts.push(Post::text(asides)),
            }
        }
        self.posts
    }
}

fn is_asked(topic: Topic, events: &[&Event]) -> bool {
    events.contains(&&Event::Asked { topic })
}

fn finale(view: &View) -> Post {
    let names = view.names;
    let world = view.table;
    let players: Vec<_> = if world.is_alone() { world.people().collect() } else { world.mortals().collect() };
    let mut post = Post::text(say!("gods-world-made", world = names.text(world.name), tally = book::tally(view)));
    if !players.is_empty() {
        post = post.line(say!("gods-make-characters", players = words::mentions(&players, view)));
    }
    post.ping(players).panel(book::timeline(view)).panel(book::gods_in_brief(view)).buttons([
        names.button(say!("gods-button-make-character"), None, &SequelAct::Character).primary(),
        names.button(say!("gods-button-read-world"), None, &PageAct::Read(WorldPage::Pantheon(0))),
        chronicle::button(names.table),
    ])
}
