//! Seats that need a player: those whose player is missed, those that are open, and those that the automa plays.

use super::{
    Button, Names, Place, Post, Spans, Until,
    common::{ManageAction, SeatAction},
    say,
};
use crate::ids::{RoleId, Seat, TableId};

/// One row has room for the buttons of this many seats.
const SEATS_IN_ROW: usize = 2;

/// A seat that nobody is playing, and what can be done about it.
#[derive(Clone, Copy, Debug)]
pub struct Vacancy {
    pub seat: Seat,
    /// How often the seat has changed hands, so that a button cannot unseat a later player.
    pub handovers: usize,
    pub suits_automa: bool,
}

impl Vacancy {
    fn buttons(self, open: Spans, automa: Spans, table: TableId) -> impl Iterator<Item = Button> {
        let Self { seat, handovers, .. } = self;
        [SeatAction::Vacate { seat, handovers }.button(open, table)]
            .into_iter()
            .chain(self.automa_button(automa, table))
    }

    fn automa_button(self, label: Spans, table: TableId) -> Option<Button> {
        let Self { seat, handovers, suits_automa } = self;
        suits_automa.then(|| SeatAction::GiveToAutoma { seat, handovers }.button(label, table))
    }
}

/// The buttons that fill these seats. They name the players only if there are several.
pub fn fill_buttons(missed: &[Vacancy], names: &Names) -> Vec<Button> {
    if let [only] = missed {
        return only.buttons(say!("button-open-seat"), say!("button-give-to-automa"), names.table).collect();
    }
    let named = |vacancy: &Vacancy| {
        let player = names.name(vacancy.seat);
        let open = say!("button-open-seat-of", player = &player);
        vacancy.buttons(open, say!("button-give-seat-of-to-automa", player = player), names.table)
    };
    missed.iter().take(SEATS_IN_ROW).flat_map(named).collect()
}

pub fn take_button(seat: Seat, table: TableId) -> Button {
    SeatAction::TakeSeat(seat).button(say!("button-take-seat"), table).primary()
}

/// Adds to the `news` of a departure what can be done about it. With a `host`, it is that host's to do.
pub fn with_advice(news: Post, vacancy: Vacancy, host: Option<Seat>, names: &Names) -> Post {
    let has_automa = vacancy.suits_automa;
    let advice = match host {
        Some(host) => say!("seat-host-can-fill", host = names.mention(host), automa = has_automa),
        None => say!("seat-anyone-can-fill", automa = has_automa),
    };
    news.ask(advice, Until::Replaced(vacancy.seat)).ping(host).buttons(fill_buttons(&[vacancy], names))
}

/// Says that an awaited player has left the server. There is no vacancy if they were the table's last person.
pub fn left_server(seat: Seat, vacancy: Option<Vacancy>, host: Option<Seat>, names: &Names) -> Post {
    let news = Post::text(say!("seat-left-server", player = names.name(seat)));
    match vacancy {
        Some(vacancy) => with_advice(news, vacancy, host, names)
            .with_button(ManageAction::Pause.button(say!("button-pause"), names.table)),
        None => news,
    }
}

pub fn open(vacancy: Vacancy, names: &Names) -> Post {
    let seat = vacancy.seat;
    let automa = vacancy.automa_button(say!("button-give-to-automa"), names.table);
    // Someone who asked to be forgotten has left no name.
    let is_named = names.holders.iter().any(|holder| holder.seat == seat && !holder.name.is_empty());
    let offer = if is_named { say!("seat-open", player = names.name(seat)) } else { FreeSeat::Open(seat).words() };
    Post::default().ask(offer, Until::Filled(seat)).buttons([take_button(seat, names.table)].into_iter().chain(automa))
}

/// Calls for a player where the table was advertised. An edit of the advert would ping nobody.
pub fn call(seat: Seat, title: Spans, role: Option<RoleId>, names: &Names) -> Post {
    let call = Spans::lines([say!("seat-call", title = title, link = names.link()), role.into()]);
    Post::default().ask(call, Until::Taken(seat)).buttons([take_button(seat, names.table)])
}

pub fn with_automa(seat: Seat, table: TableId) -> Post {
    let offer = say!("seat-with-automa", seat = seat.index() + 1).small();
    let take = SeatAction::TakeSeat(seat).button(say!("button-take-seat"), table);
    Post::default().ask(offer, Until::Relieved(seat)).buttons([take])
}

/// A seat that anyone may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FreeSeat {
    Open(Seat),
    Automa(Seat),
}

impl FreeSeat {
    pub fn seat(self) -> Seat {
        let (Self::Open(seat) | Self::Automa(seat)) = self;
        seat
    }

    pub fn words(self) -> Spans {
        match self {
            Self::Open(_) => say!("seat-is-open"),
            Self::Automa(seat) => say!("seat-with-automa", seat = seat.index() + 1),
        }
    }
}

/// The DM to a silent player whose seat the table has given up.
pub fn lost(title: Spans, home: Place) -> Post {
    Post::text(say!("seat-lost", title = title, link = home.link()))
}

/// What a newcomer reads above the story so far. `elsewhere` is the table's channel, unless they are in it.
pub fn welcome(elsewhere: Option<Place>) -> Post {
    let way = elsewhere.map(|home| say!("seat-way-to-game", link = home.link()));
    Post::text(Spans::lines([Some(say!("done-seat-taken")), way]))
}

/// Lets a lobby's host stop waiting for those who were invited.
pub fn open_kept_button(table: TableId) -> Button {
    SeatAction::OpenKept.button(say!("button-open-kept-seats"), table)
}
