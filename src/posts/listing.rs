//! Tables in lists: a player's, a server's, and those of a server that has removed the bot.

use super::{
    Button, Choice, Holder, Menu, Panel, Place, Post, Route, Spans,
    board::{Stage, first_players, seats_left},
    clip,
    common::{PageAction, SeatAction},
    limits, paging, quote, say,
    server::ServerAction,
    spans,
};
use crate::{
    ids::{Seat, TableId, UserId},
    language::{Key, key},
};

/// This many tables fit a phone's screen, each with its button.
pub const PAGE: usize = 4;
/// Stands for the title of a table whose channel the reader cannot see.
pub const HIDDEN_TITLE: Key = key!("games-hidden-title");
pub const STRANDED: Key = key!("table-stranded");
const NAMED_AS_AWAITED: usize = 5;

/// A table in a list.
pub struct Summary {
    pub id: TableId,
    /// The title as it is stored for lists, in plain text.
    pub title: String,
    pub place: Option<Place>,
    pub stage: Stage,
    /// The table's status, spelled as it is stored.
    pub status: &'static str,
    pub created_at: i64,
    /// When a person last moved.
    pub moved_at: i64,
    pub awaits_caller: bool,
    pub awaited: Vec<UserId>,
    pub holders: Vec<Holder>,
    pub vacancies: usize,
    /// A seat that someone has left, and anyone may take.
    pub open_seat: Option<Seat>,
    /// The bot is no longer in the table's server.
    pub is_stranded: bool,
}

impl Summary {
    pub fn quoted_title(&self) -> Spans {
        quote(&self.title).exact()
    }

    fn heading(&self) -> Spans {
        spans![self.quoted_title().bold(), " ", self.place.map(Place::link)]
    }

    /// The heading, with the table's state in small print below it.
    fn outline(&self) -> Spans {
        let last_move = say!("games-last-move", when = Spans::countdown(self.moved_at.max(self.created_at)));
        self.heading().line(spans![self.state(), " · ", last_move].small())
    }

    fn state(&self) -> Spans {
        let awaited = self.awaited.iter().map(|&user| user.into());
        match self.stage {
            Stage::Finished => say!("games-finished"),
            Stage::Ended => say!("games-ended"),
            _ if self.is_stranded => say!("games-stranded"),
            Stage::Paused => say!("games-paused"),
            _ if !self.awaited.is_empty() => {
                say!("games-waits-for", players = first_players(awaited, NAMED_AS_AWAITED))
            }
            Stage::Gathering => say!("games-waits-for-players"),
            Stage::Playing => say!("games-waits-for-nobody"),
        }
    }

    /// The table's line among the caller's own.
    fn own_line(&self, number: usize) -> Spans {
        let state = match self.stage {
            _ if self.is_stranded => say!("games-stranded"),
            _ if self.awaits_caller => say!("games-own-awaited"),
            Stage::Paused => say!("games-own-paused"),
            _ => Spans::NONE,
        };
        spans![Spans::figure(number), ". ", Spans::join([self.heading(), state], " · ")]
    }

    fn own_button(&self, number: usize) -> Button {
        let title = self.quoted_title();
        if self.is_stranded {
            ServerAction::Manage.button(say!("games-save-button", number = number, title = title), self.id)
        } else {
            PageAction::Hand.button(say!("games-hand-button", number = number, title = title), self.id)
        }
    }

    fn join_button(&self) -> Button {
        let title = quote(&clip(&self.title, 40)).exact();
        match self.open_seat {
            Some(seat) => SeatAction::TakeSeat(seat).button(say!("games-take-seat-button", title = title), self.id),
            None => SeatAction::Join.button(say!("games-join-button", title = title), self.id),
        }
        .primary()
    }

    fn free_seats(&self) -> Spans {
        if self.open_seat.is_some() { say!("games-needs-player") } else { seats_left(self.vacancies) }
    }

    fn is_running(&self) -> bool {
        !self.stage.is_over() && !self.is_stranded
    }

    fn choice(&self) -> Choice {
        Choice::new(spans!["#", Spans::figure(self.id), " ", self.quoted_title()], self.id)
    }
}

/// One page of the caller's running games, and after them of the tables that they could join.
pub fn own_and_open(own: &[Summary], open: &[Summary], page: usize) -> Post {
    let pages = (own.len() + open.len()).div_ceil(PAGE).max(1);
    let page = page.min(pages - 1);
    let start = page * PAGE;
    let shown = own.iter().zip(1..).skip(start).take(PAGE).collect::<Vec<_>>();
    let open = open.iter().skip(start.saturating_sub(own.len())).take(PAGE - shown.len());

    let own_lines = Spans::lines(shown.iter().map(|&(game, number)| game.own_line(number)));
    let open_lines = Spans::lines(open.clone().map(|game| spans!["- ", game.heading(), " ", game.free_seats()]));
    let lists = [(say!("games-own"), own_lines), (say!("games-open-seats"), open_lines)];
    let panels =
        lists.into_iter().filter(|(_, lines)| !lines.is_empty()).map(|(title, lines)| Panel::new(title, lines));
    let hands = shown.iter().map(|&(game, number)| game.own_button(number));
    panels
        .fold(Post::text(own.is_empty().then(|| say!("games-own-none"))), Post::panel)
        .buttons(hands.chain(open.map(Summary::join_button)))
        .buttons(paging::turners(page, pages, |label, to| PageAction::Games(to).button(label, TableId::default())))
}

/// One page of a server's tables.
pub struct Page {
    pub games: Vec<Summary>,
    /// From 0.
    pub number: usize,
    pub running: usize,
    pub total: usize,
}

pub fn of_server(Page { games, number, running, total }: &Page) -> Post {
    let setup = ServerAction::Setup.button(say!("games-setup-button"), TableId::default());
    if *total == 0 {
        return Post::text(say!("games-of-server-none")).buttons([setup]);
    }
    let lines = games.iter().map(|game| spans![Spans::code(format!("#{}", game.id)), " ", game.outline()]);
    let pages = total.div_ceil(PAGE);
    let count = say!("games-of-server", games = *total, running = *running);
    let place = (pages > 1).then(|| say!("games-page", page = number + 1, pages = pages));
    let turn = |label, to: Option<usize>| to.map(|to| ServerAction::Games(to).button(label, TableId::default()));
    let turns = [
        turn(say!("games-previous-button"), number.checked_sub(1)),
        turn(say!("games-next-button"), Some(number + 1).filter(|&to| to < pages)),
    ];
    Post::default()
        .panel(Panel::new(Spans::join([count, place.into()], " · "), Spans::lines(lines)))
        .menu(Menu::new(say!("games-manage-menu"), ServerAction::Pick.route(), games.iter().map(Summary::choice)))
        .buttons(turns.into_iter().flatten().chain([setup]))
}

/// Shows a table, with what its host or a manager can do from anywhere. `leads_back` gives a manager a way back to the
/// server's list.
pub fn card(game: &Summary, leads_back: bool) -> Post {
    let button = |label, action: ServerAction| action.button(label, game.id);
    let heirs = game
        .holders
        .iter()
        .filter_map(|holder| Some(Choice::new(Spans::player(&holder.name, holder.user), holder.user?)));
    let heirs = heirs.take(if game.is_running() { limits::CHOICES } else { 0 });
    Post::text(game.outline())
        .menu(Menu::new(say!("games-hand-over-menu"), Route::new(game.id, None, &ServerAction::HandOver), heirs))
        .buttons([
            button(say!("games-export-book-button"), ServerAction::Export { whole_record: false }),
            button(say!("games-export-json-button"), ServerAction::Export { whole_record: true }),
        ])
        .buttons(closing_buttons(game, leads_back))
}

/// Shows a table to a manager who may not read it, and can only end or delete it.
pub fn hidden_card(game: &Summary) -> Post {
    Post::text(game.outline()).line(say!("games-hidden-card")).buttons(closing_buttons(game, true))
}

fn closing_buttons(game: &Summary, leads_back: bool) -> impl Iterator<Item = Button> {
    let buttons = [
        game.is_running().then(|| ServerAction::AskEnd.button(say!("games-end-button"), game.id)),
        Some(ServerAction::AskDelete.button(say!("games-delete-button"), game.id).danger()),
        leads_back.then(all_games_button),
    ];
    buttons.into_iter().flatten()
}

pub(super) fn all_games_button() -> Button {
    ServerAction::Games(0).button(say!("games-all-button"), TableId::default())
}

pub fn confirm(game: &Summary, question: impl Into<Spans>, label: impl Into<Spans>, action: ServerAction) -> Post {
    Post::text(game.heading())
        .line(question)
        .buttons([action.button(label, game.id).danger(), ServerAction::Manage.button(say!("button-cancel"), game.id)])
}

/// Tells a host that these games of theirs are stranded.
pub fn stranded(games: &[Summary], deleted_at: Option<i64>) -> Post {
    let titles = games.iter().take(PAGE).map(|game| game.quoted_title().bold());
    let others = (games.len() > PAGE).then(|| say!("games-other-games", games = games.len() - PAGE));
    let fate = deleted_at.map(|time| say!("games-removed-deletion", when = Spans::countdown(time)));
    let choices = games.iter().take(limits::CHOICES).map(Summary::choice);
    Post::text(say!("games-removed", games = Spans::list(titles.chain(others))))
        .line(Spans::join([say!("games-removed-waiting"), fate.into()], " "))
        .line(say!("games-removed-options"))
        .menu(Menu::new(say!("games-removed-menu"), ServerAction::Pick.route(), choices))
}
