//! Posts from before the first flip: the lobby, the pages and the sheets.

use itertools::Itertools;

use super::{
    Act, TITLE,
    renderer::{Renderer, colour, mark},
};
use crate::{
    games::beginning::rules::{Entry, Event, Occupant, PAGE_ENTRIES, Phase, SEATS, Task},
    ids::{Seat, UserId},
    posts::{Panel, Post, list},
};

pub const HANDS_BY_DM: &str = "Your hands will come by DM. With DMs closed, **My hand** or `/hand` shows the same.";

impl Renderer<'_> {
    pub fn lobby_post(self) -> Post {
        self.lobby().keyed(format!("lobby:{}", self.names.table.0))
    }

    pub fn lobby(self) -> Post {
        let seats = SEATS.into_iter().map(|seat| match self.board.players[seat].occupant {
            Occupant::Nobody => format!("{} open", mark(seat)),
            _ => self.player(seat),
        });
        let length = match self.board.length.last_turn_of_day() {
            Some(last) => format!("After turn {last}, Twilight makes every turn a conflict."),
            None => "Played as written: it can run long, until two players call Twilight.".into(),
        };
        let pitch = "Three explanations of the universe fight until one is left.";
        let panel = Panel::new(TITLE, format!("{pitch}\n\n{}\n\n{HANDS_BY_DM}\n-# {length}", seats.format("\n")));
        let Phase::Lobby { kept } = self.board.phase else { return Post::text("The table is full.").panel(panel) };
        let call = match self.names.invited {
            guests @ [_, ..] if kept > 0 => {
                format!("{}, a seat is kept for you.", list(guests.iter().copied().map(UserId::mention)))
            }
            _ => format!("A table is open, and needs {} more.", self.board.seats_of(Occupant::Nobody).len()),
        };
        let buttons = [self.button("Join", Act::Join).primary()].into_iter().chain(self.automa_button());
        Post::text(call).panel(panel).buttons(buttons)
    }

    pub fn setup_news(self, events: &[&Event]) -> Post {
        let mut post = Post::text(events.iter().filter_map(|event| self.line(event)).join("\n"));
        for event in events {
            match **event {
                Event::Inspired { seat, entry, .. } => post.panels.extend(picture(seat, &entry)),
                Event::SheetWritten { seat, .. } => {
                    post.panels.push(self.sheet(seat));
                    post.story_of = post.story_of.or((!self.board.is_automa(seat)).then_some(seat));
                }
                _ => {}
            }
        }
        let is_called = |&seat: &Seat| events.iter().any(|event| self.gives_task(event, seat));
        let called = self.board.awaited().into_iter().filter(is_called).collect_vec();
        let post = self.with_setup_calls(post, &called);
        let wants_second =
            events.iter().any(|event| matches!(event, Event::TwilightCalled { .. })) && !self.board.twilight;
        post.buttons(wants_second.then(|| self.twilight_button()))
    }

    pub fn setup_status(self) -> Post {
        let mut post = Post::text(format!("**{TITLE}** The Icons are being made."));
        let written = self.board.players.such_that(|player| player.icon.name.is_some());
        post.panels.extend(written.into_iter().map(|seat| self.sheet(seat)));
        self.with_setup_calls(post, &self.board.awaited())
            .buttons([self.hand_button()].into_iter().chain(self.automa_button()))
    }

    /// Whether this event is why the seat has the task that it now has.
    fn gives_task(self, event: &Event, seat: Seat) -> bool {
        match (event, self.board.task(seat)) {
            (Event::PagesOpened, _) | (Event::SheetWritten { .. }, Some(Task::Confirm)) => true,
            (Event::Inspired { seat: writer, .. }, _) if *writer == seat => true,
            (Event::Inspired { page, .. }, Some(Task::Entry { page: front })) => *page == front,
            (Event::Inspired { page, .. }, Some(Task::Sheet)) => *page == seat,
            _ => false,
        }
    }

    fn with_setup_calls(self, mut post: Post, called: &[Seat]) -> Post {
        if called.is_empty() {
            return post;
        }
        for &seat in called.iter().filter(|&&seat| self.board.task(seat) == Some(Task::Sheet)) {
            post.panels.extend(self.pictures(seat));
        }
        let controls = called.iter().flat_map(|&seat| self.controls(seat)).unique_by(|button| button.route.to_string());
        post.line(self.calls(called)).buttons(controls).ping(called.iter().copied())
    }

    pub fn entry_request(self, seat: Seat, page: Seat) -> String {
        let length = self.board.players[page].page.len();
        if length == 0 {
            return "start your page with a word, an emoji or a picture that appeals to you. The pages go round, and \
                    yours will inspire your Icon."
                .into();
        }
        let owner = if page == seat { "your".into() } else { format!("{}'s", self.names.name(page)) };
        format!("add to {owner} page ({length} of {PAGE_ENTRIES}): {}", self.page(page))
    }

    pub fn page(self, owner: Seat) -> String {
        self.board.players[owner].page.iter().map(|entry| self.entry(entry)).join(" · ")
    }

    pub fn pictures(self, owner: Seat) -> Vec<Panel> {
        self.board.players[owner].page.iter().filter_map(|entry| picture(owner, entry)).collect()
    }
}

fn picture(seat: Seat, entry: &Entry) -> Option<Panel> {
    entry.picture.map(|picture| Panel::default().picture(picture).colour(colour(seat)))
}
