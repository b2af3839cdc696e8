//! What a table from `/play` shows beside its game: a pinned board, an advert, and word that its lobby is short.

use super::{
    Button, Names, Panel, Post, Spans, Until, chronicle,
    common::{SeatAction, status_button},
    help, say,
    seats::{FreeSeat, take_button},
};
use crate::{
    ids::{PromptId, RoleId, Seat, TextId, UserId},
    language::Key,
};

/// The key of a table's pinned board.
pub const BOARD: &str = "board";
pub const ADVERT: &str = "advert";
const COLOUR: u32 = 0xC9_A2_27;
/// A board counts the free seats only up to this number, beyond which a count tells nothing.
const COUNTED_SEATS: usize = 12;
const NAMED_PLAYERS: usize = 12;

const SCENE: &str = "scene:";

/// The key of a scene's post.
pub fn scene_key(scene: PromptId) -> String {
    format!("{SCENE}{}", scene.0)
}

/// Whether a post with this key is pinned, and comes back if it is deleted.
pub fn is_pinned(key: &str) -> bool {
    key == BOARD || key.starts_with(SCENE)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Gathering,
    Playing,
    Paused,
    Finished,
    Ended,
}

impl Stage {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Finished | Self::Ended)
    }
}

/// What a table's board shows.
pub struct Glance {
    pub title: Spans,
    pub game: Key,
    pub is_live: bool,
    pub pitch: Option<TextId>,
    /// Whom the table was announced to.
    pub role: Option<RoleId>,
    pub stage: Stage,
    pub host: Option<Seat>,
    pub players: Vec<Seat>,
    pub awaited: Vec<Seat>,
    /// The empty seats that hold the game up, and are not open.
    pub empty: Vec<Seat>,
    pub free_seat: Option<FreeSeat>,
    pub vacancies: usize,
    /// How the game stands, in its own words.
    pub standing: Spans,
}

impl Glance {
    /// Draws the pinned post. If the table has no advert, the board also calls for players.
    pub fn board(&self, has_advert: bool, names: &Names) -> Post {
        let heading = match self.host {
            Some(host) => say!("board-heading-hosted", title = &self.title, host = names.mention(host)),
            None => say!("board-heading", title = &self.title),
        };
        let open_seat = self.free_seat.filter(|free| matches!(free, FreeSeat::Open(_)));
        let body = Spans::lines([
            (self.stage != Stage::Ended).then(|| self.standing.clone()),
            self.next(names),
            (!self.empty.is_empty()).then(|| say!("board-empty-seats", seats = self.empty.len())),
            open_seat.map(FreeSeat::words),
            (self.vacancies > 0).then(|| seats_left(self.vacancies)),
            Some(Spans::join([self.pace(), bold_names(&self.players, names)], " · ").small()),
        ]);
        let buttons = if self.stage.is_over() {
            vec![chronicle::button(names.table)]
        } else {
            let take = open_seat.map(|free| take_button(free.seat(), names.table));
            take.into_iter().chain([status_button(names.table), help::button(names.table)]).collect()
        };
        let post = Post::text(if has_advert { heading } else { self.calling(heading) });
        self.with_pitch(post, names).panel(Panel::new("", body).colour(COLOUR)).buttons(buttons).keyed(BOARD)
    }

    pub fn advert(&self, gist: Key, names: &Names) -> Post {
        let (title, link) = (&self.title, names.link());
        let post = Post::text(self.calling(match self.host {
            Some(host) => say!("board-advert-hosted", title = title, host = names.name(host), link = link),
            None => say!("board-advert", title = title, link = link),
        }));
        let post = match self.stage {
            _ if self.vacancies > 0 || self.free_seat.is_some() => {
                let kind = Spans::join([self.game.into(), self.pace()], " · ").small();
                let left = (self.vacancies > 0).then(|| seats_left(self.vacancies));
                let body = Spans::lines([Some(gist.into()), self.free_seat.map(FreeSeat::words), left, Some(kind)]);
                let take = self.free_seat.map(|free| take_button(free.seat(), names.table));
                let join =
                    (self.vacancies > 0).then(|| SeatAction::Join.button(say!("button-join"), names.table).primary());
                self.with_pitch(post, names)
                    .panel(Panel::new("", body).colour(COLOUR))
                    .buttons(take.into_iter().chain(join))
            }
            Stage::Finished => post.line(say!("board-advert-finished").small()),
            Stage::Ended => post.line(say!("board-advert-ended").small()),
            _ if !self.empty.is_empty() => post.line(say!("board-empty-seats", seats = self.empty.len()).small()),
            _ => post.line(say!("board-advert-full").small()),
        };
        post.keyed(ADVERT)
    }

    fn next(&self, names: &Names) -> Option<Spans> {
        Some(match self.stage {
            Stage::Paused => say!("board-paused"),
            Stage::Finished => say!("board-finished"),
            Stage::Ended => say!("board-ended"),
            _ if self.awaited.is_empty() => return None,
            _ => say!("board-waiting", players = bold_names(&self.awaited, names)),
        })
    }

    fn calling(&self, heading: Spans) -> Spans {
        Spans::lines([heading, self.role.into()])
    }

    fn with_pitch(&self, post: Post, names: &Names) -> Post {
        self.pitch.map(|pitch| Panel::story("", names.quote(pitch))).into_iter().fold(post, Post::panel)
    }

    fn pace(&self) -> Spans {
        if self.is_live { say!("play-live") } else { say!("play-by-post") }
    }
}

pub fn seats_left(vacancies: usize) -> Spans {
    match vacancies {
        ..=COUNTED_SEATS => say!("board-seats-left", seats = vacancies),
        _ => say!("board-seats-open"),
    }
}

fn bold_names(seats: &[Seat], names: &Names) -> Spans {
    first_players(seats.iter().map(|&seat| names.name(seat).bold()), NAMED_PLAYERS)
}

/// Names up to `most` of the players, and counts the others.
pub fn first_players(players: impl ExactSizeIterator<Item = Spans>, most: usize) -> Spans {
    let others = players.len().saturating_sub(most);
    Spans::list(players.take(most).chain((others > 0).then(|| say!("board-other-players", players = others))))
}

/// The mention is what brings the newcomer into the thread.
pub fn greeting(newcomer: UserId) -> Post {
    Post::text(say!("board-greeting", player = newcomer))
}

pub fn short_lobby(host: Seat, closes_at: i64, fill: Option<Button>, names: &Names) -> Post {
    let (called, when) = (names.mention(host), Spans::countdown(closes_at));
    let words = match fill {
        Some(_) => say!("board-short-lobby-fillable", host = called, when = when),
        None => say!("board-short-lobby", host = called, when = when),
    };
    Post::default().ask(words, Until::Reprieved).ping([host]).buttons(fill)
}
