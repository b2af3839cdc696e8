//! Who is told what about one step.

use std::collections::BTreeSet;

use super::{
    Game, Lane, Letter,
    roster::Standing,
    step::{Mover, Remark, status},
    table::{Record, Stage, State, Table},
};
use crate::{
    present::{Post, Reply, house},
    rules::{Audience, Seat, seen_by},
};

/// Writes and addresses the letters of one step.
pub struct Herald<'a, G: Game> {
    pub table: &'a Table<G>,
    pub state: &'a State<G>,
    pub stage: &'a Stage<'a, G>,
    pub mover: Mover<'a>,
    pub reader: Option<Seat>,
    pub letters: Vec<Letter>,
}

impl<G: Game> Herald<'_, G> {
    pub fn tell_channel(&mut self, record: &Record<G::Event>, reply: &mut Reply) {
        if self.table.place.is_none() {
            return;
        }
        let public = seen_by(&record.notices, None);
        let posts =
            if public.is_empty() { Vec::new() } else { self.stage.show(None, |scene| G::announce(&public, scene)) };
        let mut posts = house::announce(&record.house, posts, &self.stage.cast());
        if let Some(note) = house::seed_note(&record.dealt) {
            // A keyed post would lose the note at its next edit.
            match (posts.iter_mut().rfind(|post| post.key.is_none()), reply) {
                (Some(post), _) | (None, Reply::Public(post)) => *post = std::mem::take(post).line(note),
                _ => posts.push(Post::text(note)),
            }
        }
        posts.into_iter().for_each(|post| self.post(post));
    }

    pub fn tell_seats(&mut self, record: &Record<G::Event>, reply: &Reply) {
        let audiences = record.notices.iter().filter_map(|notice| match &notice.audience {
            Audience::Only(seats) => Some(seats),
            Audience::Table => None,
        });
        let mut seats: BTreeSet<Seat> = audiences.flatten().copied().collect();
        if matches!((self.mover, reply), (Mover::Caller(call), Reply::Private(_)) if call.spot.guild.is_none()) {
            seats.retain(|seat| Some(*seat) != self.reader);
        }
        for seat in seats {
            let posts = self.stage.show(Some(seat), |scene| G::whisper(&seen_by(&record.notices, Some(seat)), scene));
            posts.into_iter().for_each(|post| self.whisper(seat, post));
        }
    }

    /// Repeats an open flip in the table's channel, if those who wait for it would not see the reply.
    pub fn echo(&mut self, reply: &Reply) {
        let (Reply::Public(post), Some(home)) = (reply, self.table.place) else { return };
        match self.mover.call().map(|call| call.spot).filter(|spot| spot.guild.is_some()) {
            None => self.post(post.clone()),
            Some(spot) if spot.channel == home.channel || spot.parent == Some(home.channel) => {}
            // Elsewhere in the server the reply has done the pinging.
            Some(_) if self.table.state.game.waits().iter().any(|wait| !self.state.game.waits().contains(wait)) => {
                self.post(Post { pings: Vec::new(), ..post.clone() });
            }
            Some(_) => {}
        }
    }

    pub fn remark(&mut self, remark: Remark) {
        let cast = self.stage.cast();
        let status = || Post { pings: Vec::new(), key: None, story_of: None, ..status(self.state, self.stage) };
        match remark {
            Remark::Status => self.post(status()),
            Remark::WithStatus(event) => {
                self.post(Post::text(house::recount(&event, &cast)).followed_by(status()).ping(self.state.awaited()));
            }
            Remark::Undone(seat, gist) => {
                self.post(house::undone(seat, gist, &cast).followed_by(status()).ping(self.state.awaited()));
            }
            Remark::AlsoIn(channel, _) if cast.place.is_some_and(|home| home.channel == channel) => {}
            Remark::AlsoIn(channel, event) => {
                self.letters.push(Letter::new(Lane::Channel(channel), Post::text(house::recount(&event, &cast))));
            }
            Remark::Remind(seats) => self.post(house::reminder(&seats, status(), &cast)),
            Remark::Offer(newcomer, seat) => self.post(house::offer(newcomer, seat, cast.table)),
            Remark::HandTo(seat) => self.whisper(seat, self.stage.show(Some(seat), G::hand)),
            Remark::GaveUp(seats) => self.tell_host(house::gave_up(&seats, &cast)),
            Remark::Overdue(seats) => self.tell_host(house::overdue(&seats, &cast)),
            Remark::Declined(seat) => self.tell_host(house::declined(seat)),
        }
    }

    fn tell_host(&mut self, post: Post) {
        self.letters.extend(self.table.to_host(self.state, post));
    }

    fn post(&mut self, post: Post) {
        let Some(place) = self.table.place else { return };
        // Whoever has just pressed a button is here already; one who reacted may not be.
        let present = self.reader.filter(|_| matches!(self.mover, Mover::Caller(_)));
        let pinged = post.pings.iter().filter(|seat| Some(**seat) != present);
        let mut pings: BTreeSet<_> = pinged.filter_map(|seat| self.state.roster.user_in(*seat)).collect();
        // Those who are asked to sit are pinged once, by the post that asks them.
        let asked =
            [Standing::Invited, Standing::Offered].into_iter().flat_map(|standing| self.state.roster.with(standing));
        let newly = asked.filter(|member| self.table.moves == 0 || !self.table.state.roster.0.contains(member));
        pings.extend(newly.filter_map(|member| member.user));
        let pings = pings.into_iter().collect();
        self.letters.push(Letter { pings, vital: true, ..Letter::new(Lane::Channel(place.channel), post) });
    }

    fn whisper(&mut self, seat: Seat, post: Post) {
        self.letters.extend(self.state.roster.user_in(seat).map(|user| Letter::new(Lane::Direct(user), post)));
    }
}

impl<G: Game> Table<G> {
    pub fn to_host(&self, state: &State<G>, post: Post) -> Option<Letter> {
        let channel = Lane::Channel(self.place?.channel);
        Some(match state.host_user() {
            Some(host) => {
                let post = Post::text(format!("{}, about your game in {}:", host.mention(), self.place?.link()))
                    .followed_by(post);
                Letter { pings: vec![host], otherwise: Some(channel), ..Letter::new(Lane::Direct(host), post) }
            }
            None => Letter::new(channel, post),
        })
    }
}
