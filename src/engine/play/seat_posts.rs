//! What a step says of seats that need a player.

use super::post_builder::PostBuilder;
use crate::{
    engine::{Destination, OutgoingPost},
    ids::{RoleId, Seat, UserId},
    posts::{
        Post, Spans, Until, common, say,
        seats::{self, Vacancy},
    },
    referee::TableEvent,
};

impl PostBuilder<'_, '_> {
    /// Puts the table's events ahead of the game's `posts`. A departure has a post of its own, since its buttons outlast
    /// the prompt, and that post also says who hosts now.
    pub(super) fn after_table_events(&self, events: &[TableEvent], posts: Vec<Post>) -> Vec<Post> {
        let names = self.views.names();
        let left = |event: &TableEvent| if let TableEvent::Left { seat } = *event { Some(seat) } else { None };
        let Some(seat) = events.iter().find_map(left).filter(|&seat| !self.is_seen_to(seat)) else {
            return common::announce(events, posts, &names);
        };
        let (succession, others): (Vec<_>, Vec<_>) = events
            .iter()
            .cloned()
            .partition(|event| matches!(event, TableEvent::Hosts { .. } | TableEvent::Entrusted { .. }));
        let news = Post::text(say!("table-player-left", player = names.name(seat)));
        let news = common::announce(&succession, Vec::new(), &names).into_iter().fold(news, Post::followed_by);
        let departure = match self.state.vacancy(seat) {
            // A campaign goes on without anyone, so its GM is not called.
            Some(vacancy) if self.state.kind.has_roster => {
                Post { pings: news.pings.clone(), ..self.with_advice(news, vacancy) }
            }
            Some(vacancy) => self.with_advice(news, vacancy),
            None => news,
        };
        [departure].into_iter().chain(common::announce(&others, posts, &names)).collect()
    }

    /// Whether the step that emptied the seat has also opened or filled it, and says that instead.
    fn is_seen_to(&self, seat: Seat) -> bool {
        self.state.common.open_seats.contains(&seat) || self.state.roster.is_automa(seat)
    }

    fn with_advice(&self, news: Post, vacancy: Vacancy) -> Post {
        seats::with_advice(news, vacancy, self.state.present_host(), &self.views.names())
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
                let news = Post::text(say!("seat-awaited-empty", player = names.name(seat)));
                self.post(self.with_advice(news, vacancy));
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
