//! What a step says of seats that need a player.

use super::post_builder::PostBuilder;
use crate::{
    engine::{Destination, OutgoingPost},
    ids::{RoleId, Seat, UserId},
    posts::{Post, Spans, Until, say, seats},
    referee::TableEvent,
};

impl PostBuilder<'_, '_> {
    /// Each departure has a post of its own, since its buttons outlast the prompt.
    pub(super) fn departures(&self, events: &[TableEvent]) -> Vec<Post> {
        let left =
            events.iter().filter_map(|event| if let TableEvent::Left { seat } = *event { Some(seat) } else { None });
        left.filter_map(|seat| self.departure(seat)).collect()
    }

    /// `None` if this step has also opened or filled the seat, and says that instead.
    fn departure(&self, seat: Seat) -> Option<Post> {
        let names = self.views.names();
        let news = say!("table-player-left", player = names.name(seat));
        match self.state.missed([seat]).pop() {
            // A campaign goes on without anyone, so its GM is not called.
            Some(vacancy) if self.state.kind.has_roster => {
                Some(Post { pings: Vec::new(), ..seats::departure(news, vacancy, self.state.present_host(), &names) })
            }
            Some(vacancy) => Some(seats::departure(news, vacancy, self.state.present_host(), &names)),
            None if self.state.common.open_seats.contains(&seat) || self.state.roster.is_automa(seat) => None,
            None => Some(Post::text(news)),
        }
    }

    pub(super) fn tell_of_desertion(&mut self, seat: Seat) {
        let vacancy = self.state.vacancy(seat);
        self.post(seats::left_server(seat, vacancy, self.state.present_host(), &self.views.names()));
    }

    /// Says once more that the table waits for an empty seat.
    pub(super) fn tell_of_empty_seat(&mut self, seat: Seat) {
        let names = self.views.names();
        match self.state.vacancy(seat) {
            Some(vacancy) if self.state.common.open_seats.contains(&seat) => self.post(seats::open(vacancy, &names)),
            Some(vacancy) => {
                let news = say!("seat-awaited-empty", player = names.name(seat));
                self.post(seats::departure(news, vacancy, self.state.present_host(), &names));
            }
            None => {}
        }
    }

    /// Calls for a player: at the table, and where it was advertised.
    pub(super) fn call_for_player(&mut self, seat: Seat, role: Option<RoleId>) {
        let (Some(vacancy), Some(home)) = (self.state.vacancy(seat), self.table.place) else { return };
        let names = self.views.names();
        let open = seats::open(vacancy, &names);
        let (channel, post) = match self.state.common.listing.and_then(|listing| listing.advert) {
            Some(advert) => {
                self.post(open);
                (advert, seats::call(seat, self.title(), role, &names))
            }
            None if role.is_some() => (home.channel, open.ask(role, Until::Filled(seat))),
            None => return self.post(open),
        };
        self.outgoing.push(OutgoingPost { role, ..OutgoingPost::new(Destination::Channel(channel), post) });
    }

    pub(super) fn tell_of_lost_seat(&mut self, user: UserId) {
        let letter = self.table.place.map(|home| seats::lost(self.title(), home));
        self.outgoing.extend(letter.map(|letter| OutgoingPost::new(Destination::Direct(user), letter)));
    }

    fn title(&self) -> Spans {
        self.views.show(None, |view| view.title())
    }
}
