//! Posts from before the first flip: the lobby, the pages and the sheets.

use itertools::Itertools;

use super::{
    MoveAct, TITLE,
    renderer::{Renderer, colour, marked},
};
use crate::{
    games::beginning::rules::{Event, NARRATOR, Occupant, PAGE_ENTRIES, PageEntry, Phase, SEATS, Task},
    ids::Seat,
    posts::{Panel, Post, Spans, Switch, Until, help, say, seats::open_kept_button, spans},
};

impl Renderer<'_> {
    /// The lobby, the pages and each sheet are one post apiece, which is edited as it fills in.
    pub fn setup_news(self, events: &[&Event]) -> Vec<Post> {
        let is_full = events.contains(&&Event::PagesOpened);
        let mut posts = Vec::new();
        // The lobby is edited as it fills, so this is the post that bears the fingerprint.
        if events.iter().any(|event| matches!(event, Event::Opened { .. })) {
            posts.push(Post::text(say!("beginning-lobby-pitch")));
        }
        let has_new_narrator = events.iter().any(|event| matches!(event, Event::NarratorJoined | Event::NarratorLeft));
        if is_full || has_new_narrator || matches!(self.board.phase, Phase::Lobby { .. }) {
            posts.push(self.keyed(self.lobby(), "lobby"));
        }
        if !self.board.is_quick() && (is_full || events.iter().any(|event| matches!(event, Event::Inspired { .. }))) {
            posts.push(self.keyed(self.pages(), "pages"));
        }
        for event in events {
            if let Event::SheetWritten { seat, .. } = **event {
                posts.push(self.sheet_post(seat));
            }
        }
        posts
    }

    /// Returns the posts of the set-up that are edited for as long as it lasts.
    pub fn keyed_setup_posts(self) -> Vec<Post> {
        if self.board.phase != Phase::Setup {
            return self.setup_news(&[]);
        }
        let pages = (!self.board.is_quick()).then(|| self.keyed(self.pages(), "pages"));
        let authors = self.board.players.such_that(|player| player.icon.name.is_some());
        pages.into_iter().chain(authors.into_iter().map(|seat| self.sheet_post(seat))).collect()
    }

    fn keyed(self, post: Post, name: &str) -> Post {
        post.keyed(format!("{name}:{}", self.names.table.0))
    }

    fn sheet_post(self, seat: Seat) -> Post {
        let panels = [vec![self.sheet(seat)], self.pictures(seat)].concat();
        let story_of = (!self.board.is_automa(seat)).then_some(seat);
        Post { panels, story_of, ..Post::default() }.keyed(format!("sheet:{}:{}", self.names.table.0, seat.0))
    }

    /// Returns the game's title, with the name that the host gave it.
    pub fn title(self) -> Spans {
        self.board
            .name
            .map_or_else(|| TITLE.into(), |name| say!("beginning-title-with-name", name = self.names.text(name)))
    }

    pub fn lobby(self) -> Post {
        let Phase::Lobby { kept } = self.board.phase else {
            let post = Post::text(say!("beginning-lobby-full")).panel(Panel::new(self.title(), self.lobby_body()));
            return self
                .narrator_button()
                .into_iter()
                .fold(post, |post, button| post.buttons([button]).until(Until::TheEnd));
        };
        let opening = match self.names.invited {
            guests @ [_, ..] if kept > 0 => {
                say!("beginning-lobby-seats-kept", guests = Spans::list(guests.iter().copied()))
            }
            _ => say!("beginning-lobby-new"),
        };
        let request = self.lobby_needs();
        let join = self.button(say!("beginning-button-join"), MoveAct::Join).primary();
        let alone = self.may_play_alone().then(|| self.button(say!("beginning-button-alone"), MoveAct::PlayAlone));
        let pace = if self.board.brisk { say!("beginning-button-unhurried") } else { say!("beginning-button-brisk") };
        Post::text(opening)
            .panel(Panel::new(self.title(), self.lobby_body().line(request.until(Until::Closed(self.board.prompt)))))
            .buttons(
                [Some(join), alone, (kept > 0).then(|| open_kept_button(self.names.table)), self.automa_button()]
                    .into_iter()
                    .flatten(),
            )
            .buttons(
                [self.button(pace, MoveAct::Brisk(Switch::from(!self.board.brisk))), help::button(self.names.table)]
                    .into_iter()
                    .chain(self.narrator_button()),
            )
    }

    /// Says what would let the game begin.
    pub fn lobby_needs(self) -> Spans {
        let players = self.board.seats_of(Occupant::Nobody).len();
        if self.board.phase == (Phase::Lobby { kept: players }) {
            return say!("beginning-lobby-needs-invited");
        }
        let needs = say!("beginning-lobby-needs", players = players);
        let instead = match self.board.seats_of(Occupant::Person)[..] {
            [] => None,
            _ if self.may_play_alone() => Some(say!("beginning-lobby-alone")),
            _ => Some(say!("beginning-lobby-automa")),
        };
        Spans::join([Some(needs), instead], " ")
    }

    fn may_play_alone(self) -> bool {
        self.board.phase == Phase::Lobby { kept: 0 } && self.board.has_one_person()
    }

    fn lobby_body(self) -> Spans {
        let kept = if let Phase::Lobby { kept } = self.board.phase { kept } else { 0 };
        let kept = self.board.seats_of(Occupant::Nobody).into_iter().take(kept).collect_vec();
        let seats = SEATS.map(|seat| match self.board.players[seat].occupant {
            Occupant::Nobody if kept.contains(&seat) => marked(seat, say!("beginning-lobby-kept-seat")),
            Occupant::Nobody => marked(seat, say!("beginning-lobby-open-seat")),
            _ => self.player(seat),
        });
        let length = match self.board.length.last_turn_of_day() {
            Some(last) => say!("beginning-lobby-twilight", turn = last),
            None => say!("beginning-lobby-as-written"),
        };
        let pace = self.board.brisk.then(|| spans![" ", say!("beginning-lobby-brisk")]);
        let narrator =
            self.board.has_narrator().then(|| say!("beginning-lobby-narrator", player = self.player(NARRATOR)));
        Spans::join([Spans::lines(seats.into_iter().chain(narrator)), length.then(pace).small()], "\n\n")
    }

    fn pages(self) -> Post {
        let page = |seat: Seat| {
            let length = self.board.players[seat].page.len();
            let entries = if length == 0 { say!("beginning-page-blank") } else { self.page(seat) };
            let name = marked(seat, say!("beginning-page-of", owner = self.names.name(seat)));
            let progress = (length < PAGE_ENTRIES)
                .then(|| say!("beginning-page-progress", written = length, wanted = PAGE_ENTRIES));
            let title = Spans::join([Some(name), progress], " · ");
            // One message has no room for all the pictures that three pages can hold.
            let newest = self.board.players[seat].page.iter().rev().find_map(|entry| entry.picture);
            Panel { picture: newest, ..Panel::new(title, entries).colour(colour(seat)) }
        };
        let post = Post::text(say!("beginning-pages"));
        SEATS.into_iter().map(page).fold(post, Post::panel)
    }

    /// `None` if this move asks nothing new of anyone.
    pub fn setup_prompt(self, events: &[&Event]) -> Option<Post> {
        let is_called = |&seat: &Seat| events.iter().any(|event| self.gives_task(event, seat));
        let called = self.board.awaited().into_iter().filter(is_called).collect_vec();
        (!called.is_empty()).then(|| self.with_setup_calls(Post::default(), &called))
    }

    pub fn setup_status(self) -> Post {
        let awaited = self.board.awaited();
        let heading = spans![Spans::from(TITLE).bold(), " ", say!("beginning-icons-being-made")];
        let post = Post::default().ask(heading, self.until_answered(&awaited));
        let side = [self.hand_button(), self.icons_button()].into_iter().chain(self.automa_button());
        self.with_setup_calls(post, &awaited).buttons(side)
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
        let writers = called.iter().copied().filter(|&seat| self.board.task(seat) == Some(Task::Sheet)).collect_vec();
        if !writers.is_empty() {
            post = post.ask(say!("beginning-about-sheets"), self.until_answered(&writers)).line("");
        }
        post = called.iter().fold(post, |post, &seat| self.with_page_pictures(post, seat));
        let controls = self.controls_of(called).into_iter().chain([help::button(self.names.table)]);
        self.with_calls(post, called).buttons(controls)
    }

    pub fn page(self, owner: Seat) -> Spans {
        Spans::join(self.board.players[owner].page.iter().map(|entry| self.entry(entry)), " · ")
    }

    /// Adds the pictures of the page that this seat is asked to work on, if it is asked.
    pub fn with_page_pictures(self, mut post: Post, seat: Seat) -> Post {
        let page = match self.board.task(seat) {
            Some(Task::Entry { page }) => page,
            Some(Task::Sheet) => seat,
            _ => return post,
        };
        for panel in self.pictures(page) {
            post = post.panel(Panel { body: panel.body.until(self.until_answered(&[seat])), ..panel });
        }
        post
    }

    fn pictures(self, owner: Seat) -> Vec<Panel> {
        let caption = say!("beginning-page-caption", owner = self.names.name(owner)).small();
        let panel = |entry: &PageEntry| Some(Panel::new("", &caption).picture(entry.picture?).colour(colour(owner)));
        self.board.players[owner].page.iter().filter_map(panel).collect()
    }
}
