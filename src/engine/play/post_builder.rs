//! Who is told what about one step.

use std::{collections::BTreeSet, mem};

use itertools::Itertools;

use super::{Mover, Remark, status};
use crate::{
    engine::{
        Destination, OutgoingPost, Person,
        game::{AnyEvent, AnyView},
        outbox::address_host,
        table::{MemberStatus, Record, State, Table, ViewBuilder},
    },
    ids::Seat,
    posts::{
        Faces, Panel, Place, Post, Reply, board, common, corrections, door, fair_deal, messages, rematch, reminder,
        seats,
    },
    referee::{Audience, Notice, Scene, TextKind, Texts, WaitId, seen_by},
};

/// Writes and addresses the posts of one step.
pub struct PostBuilder<'a, 'view> {
    pub table: &'a Table,
    pub state: &'a State,
    pub texts: &'a Texts,
    pub faces: &'a Faces,
    pub views: &'a ViewBuilder<'view>,
    pub mover: Mover<'a>,
    /// The mover's seat.
    pub reader: Option<Seat>,
    /// Where the move belongs.
    pub scene: Option<Scene>,
    pub outgoing: Vec<OutgoingPost>,
    /// A remark has answered the mover where they are.
    pub is_answered: bool,
}

/// What the reader may know of a move in this scene.
pub fn seen_in<E>(scene: Option<Scene>, notices: &[Notice<E>], reader: Option<Seat>) -> Vec<&E> {
    let is_seen = |notice: &&Notice<E>| match notice.audience {
        Audience::Scene(own) => Some(own) == scene,
        ref audience => audience.includes(reader),
    };
    notices.iter().filter(is_seen).map(|notice| &notice.event).collect()
}

impl PostBuilder<'_, '_> {
    /// Posts the step's open events, each in the channel of its scene.
    pub fn tell_channel(&mut self, record: &Record, opening: Option<&Post>) {
        if self.table.place.is_none() {
            return;
        }
        let told_in = |notice: &Notice<AnyEvent>| match notice.audience {
            Audience::Table => Some(None),
            Audience::Scene(scene) => Some(Some(scene)),
            Audience::Only(_) => None,
        };
        for scene in [None].into_iter().chain(record.notices.iter().filter_map(told_in)).unique() {
            let told = record.notices.iter().filter(|notice| told_in(notice) == Some(scene));
            let events = told.map(|notice| &notice.event).collect_vec();
            let mut posts = match events[..] {
                [] => Vec::new(),
                _ => self.with_views(scene, |views| views.show(None, |view| view.announce(&events))),
            };
            if scene == self.scene {
                posts = self.after_table_events(&record.table_events, posts);
            }
            if scene.is_none() {
                posts.splice(..0, opening.cloned());
                self.offer_rematch(&mut posts);
                posts = fair_deal::among(posts, &record.dealt, self.table.id, self.table.moves + 1);
            }
            posts.into_iter().for_each(|post| self.post_in(scene, post));
        }
    }

    /// Puts **Play again** on the last post of the step that ends the game.
    fn offer_rematch(&self, posts: &mut [Post]) {
        let has_just_ended = self.table.state.status.is_running() && self.state.offers_rematch();
        if has_just_ended && let Some(last) = posts.iter_mut().rfind(|post| post.key.is_none()) {
            *last = mem::take(last).with_button(rematch::button(self.table.id));
        }
    }

    fn with_views<T>(&self, scene: Option<Scene>, show: impl FnOnce(&ViewBuilder) -> T) -> T {
        if scene == self.scene {
            show(self.views)
        } else {
            show(&self.table.views(self.state, self.texts, self.faces).in_scene(scene))
        }
    }

    /// Sends the step's secret events by DM, to each seat that was told of them.
    pub fn tell_seats(&mut self, record: &Record, reply: &Reply) {
        let audiences = record.notices.iter().filter_map(|notice| match &notice.audience {
            Audience::Only(seats) => Some(seats),
            Audience::Table | Audience::Scene(_) => None,
        });
        let mut seats: BTreeSet<Seat> = audiences.flatten().copied().collect();
        if matches!((self.mover, reply), (Mover::Caller(request), Reply::Private(_)) if request.origin.guild.is_none())
        {
            seats.retain(|seat| Some(*seat) != self.reader);
        }
        for seat in seats {
            let posts = self.for_dm(seat, |view| view.whisper(&seen_by(&record.notices, Some(seat))));
            posts.into_iter().for_each(|post| self.whisper(seat, post));
        }
    }

    /// Posts an open flip where it belongs, if those who wait for it would not see the reply.
    ///
    /// `retell` draws the reply again without the words that must stay where the mover is.
    pub fn echo(&mut self, reply: &mut Reply, movers_scene: Option<Scene>, retell: impl Fn() -> Reply) {
        let Reply::Public(post) = reply else { return };
        let retold = || if let Reply::Public(post) = retell() { post } else { Post::default() };
        let origin = self.mover.request().map(|request| request.origin).filter(|origin| origin.guild.is_some());
        match (self.mover, origin.zip(self.table.place)) {
            (Mover::Replier(request), _) if self.scene.is_none() => {
                let pings = self.state.roster.others_in(&post.pings, request.person.user);
                let here = Destination::Channel(request.origin.channel);
                self.outgoing.push(OutgoingPost { pings, ..OutgoingPost::new(here, post.clone()) });
            }
            // A personal table has no channel, so there is no need to draw the flip again.
            _ if self.table.place.is_none() => {}
            (Mover::Replier(_), _) | (_, None) => self.post_in(self.scene, retold()),
            _ if self.scene != movers_scene => {
                self.post_in(self.scene, retold());
                *reply = Reply::Private(mem::take(post));
            }
            (_, Some((origin, home))) if self.scene.is_some() || origin.channel == home.channel => {}
            // Elsewhere in the server the reply has done the pinging.
            _ if self.table.state.blocking_waits().iter().any(|wait| !self.state.blocking_waits().contains(wait)) => {
                self.post(Post { pings: Vec::new(), ..retold() });
            }
            _ => {}
        }
    }

    /// Follows a public answer that asks for words with a post that can be replied to.
    pub fn invite_replies(&mut self, reply: &Reply) {
        let (Reply::Public(_), Mover::Caller(request), Some(home)) = (reply, self.mover, self.table.place) else {
            return;
        };
        let Some(here) = request.origin.place().filter(|here| here.guild == home.guild) else { return };
        for asked in self.state.word_waits().into_iter().filter(|asked| !self.table.state.word_waits().contains(asked))
        {
            let is_away = self.scene.is_none() && here != home;
            let post = messages::reply_here(asked.id(), is_away, &self.views.names());
            self.outgoing.push(OutgoingPost::new(Destination::Channel(here.channel), post));
        }
    }

    pub fn remark(&mut self, remark: Remark) {
        let names = self.views.names();
        let status = || Post { pings: Vec::new(), key: None, story_of: None, ..status(self.state, self.views) };
        let waits = |seats: Vec<Seat>| -> Vec<WaitId> {
            self.state.blocking_waits().into_iter().filter(|wait| seats.contains(&wait.seat)).collect()
        };
        match remark {
            // The channel has been told of it.
            Remark::Opening(_) => {}
            Remark::Status => self.post(status()),
            Remark::WithStatus(event) => {
                let notice = Post::text(common::recount(&event, &names));
                self.post_after(notice, None, status().ping(self.state.awaited()));
            }
            Remark::Undone { seat, gist } => {
                let notice = corrections::undone(self.reader, seat, gist, &names);
                self.post_after(notice, None, status().ping(self.state.awaited()));
            }
            Remark::UndoneIn { scene, seat, gist } => {
                let notice = corrections::undone(self.reader, seat, gist, &names);
                let status = self.with_views(Some(scene), |views| super::status(self.state, views));
                self.post_after(notice, Some(scene), Post { key: None, story_of: None, ..status });
            }
            Remark::KeyedPosts => {
                for post in self.views.show(None, |view| view.keyed_posts()) {
                    self.post(Post { pings: Vec::new(), ..post });
                }
                for holder in names.holders {
                    let posts = self.for_dm(holder.seat, |view| view.keyed_posts());
                    posts.into_iter().for_each(|post| self.whisper(holder.seat, post));
                }
            }
            Remark::Amended { by, author, noun, unshown } => {
                let words = unshown.map(|(text, kind)| match kind {
                    TextKind::Story => Panel::story("", names.quote(text)),
                    _ => Panel::new("", names.prose(text)),
                });
                self.post(corrections::announcement(by, author, noun, words, &names));
            }
            Remark::AlsoIn(channel, _) if names.place.is_some_and(|home| home.channel == channel) => {}
            Remark::AlsoIn(channel, event) => {
                self.outgoing.push(OutgoingPost::new(
                    Destination::Channel(channel),
                    Post::text(common::recount(&event, &names)),
                ));
            }
            Remark::Here { post, ping } => {
                self.is_answered = true;
                let here = self.mover.request().and_then(|request| request.origin.place()).or(names.place);
                let outgoing = here.map(|here| OutgoingPost::new(Destination::Channel(here.channel), post));
                self.outgoing.extend(outgoing.map(|each| OutgoingPost { pings: ping.into_iter().collect(), ..each }));
            }
            Remark::Knocking { world, title } => {
                if let Some(host) = self.state.game.host() {
                    self.post(common::knocking(world, &title, host, &names));
                }
            }
            Remark::Asking(Person { user, name }) => {
                self.post(door::asking(user, &name, self.state.game.host(), &names))
            }
            Remark::Welcome(seat) => self.post(door::welcome(seat, &names)),
            Remark::Greet(user)
                if self.outgoing.iter().any(|each| each.post.key.is_none() && each.pings.contains(&user)) => {}
            Remark::Greet(user) => {
                let greeting =
                    |home: Place| OutgoingPost::new(Destination::Channel(home.channel), board::greeting(user));
                // Ahead of the rest, so that a prompt stays last.
                self.outgoing.splice(..0, names.place.map(|home| OutgoingPost { pings: vec![user], ..greeting(home) }));
            }
            Remark::ShortLobby { closes_at } => {
                if let Some(host) = self.state.game.host() {
                    let fill = self.views.show(None, |view| view.fill_button());
                    let post = board::short_lobby(host, closes_at, fill, &names);
                    self.post(
                        post.buttons((self.state.game.kept_seats() > 0).then(|| seats::open_kept_button(names.table))),
                    );
                }
            }
            Remark::Post(post) => self.post(post),
            Remark::Remind(seats) => {
                let by_scene = waits(seats).into_iter().into_group_map_by(|wait| self.state.game.scene_of(wait.prompt));
                for (scene, waits) in by_scene.into_iter().sorted() {
                    let status = self.with_views(scene, |views| super::status(self.state, views));
                    self.post_in(
                        scene,
                        reminder(&waits, &self.state.missed(waits.iter().map(|wait| wait.seat)), status, &names),
                    );
                }
            }
            Remark::Departed(seats) => seats.into_iter().for_each(|seat| self.tell_of_desertion(seat)),
            Remark::Empty(seats) => seats.into_iter().for_each(|seat| self.tell_of_empty_seat(seat)),
            Remark::Open { seat, role } => self.call_for_player(seat, role),
            Remark::Lost(user) => self.tell_of_lost_seat(user),
            Remark::Offer(newcomer, seat) => self.post(common::offer(newcomer, seat, names.table)),
            Remark::HandTo(seat) => self.whisper(seat, self.for_dm(seat, |view| view.hand())),
            Remark::GaveUp(silent) => {
                let ways_on = seats::fill_buttons(&self.state.missed(silent.iter().copied()), &names);
                self.tell_host(common::gave_up(waits(silent), &names).buttons(ways_on));
            }
            Remark::Overdue(seats) => self.tell_host(common::overdue(waits(seats), &names)),
            Remark::Declined(seat) => self.tell_host(common::declined(seat)),
        }
    }

    /// Whether the mover is about to see a new post, in the channel where they moved.
    pub fn reaches_mover(&self) -> bool {
        let here = self.mover.request().map(|request| Destination::Channel(request.origin.channel));
        self.is_answered || self.outgoing.iter().any(|each| Some(each.destination) == here && each.post.key.is_none())
    }

    fn tell_host(&mut self, post: Post) {
        self.outgoing.extend(address_host(self.table, self.state, post));
    }

    pub(super) fn post(&mut self, post: Post) {
        self.post_in(None, post);
    }

    /// Posts a notice and then the status, in one message if that fits a phone.
    fn post_after(&mut self, notice: Post, scene: Option<Scene>, status: Post) {
        let joined = notice.clone().followed_by(status.clone());
        if joined.fits_in_channel(self.state.common.language) {
            self.post_in(scene, joined);
        } else {
            self.post_in(scene, notice);
            self.post_in(scene, status);
        }
    }

    fn post_in(&mut self, scene: Option<Scene>, mut post: Post) {
        let Some(place) = self.table.place else { return };
        post.story_of = post.story_of.filter(|&teller| self.state.invites_coins(teller));
        // Whoever has just pressed a button is here already; one who reacted may not be.
        let present = if matches!(self.mover, Mover::Caller(_) | Mover::Replier(_)) { self.reader } else { None };
        let pinged = post.pings.iter().filter(|seat| Some(**seat) != present);
        let mut pings: BTreeSet<_> = pinged.filter_map(|seat| self.state.roster.user_in(*seat)).collect();
        // Those who are asked to sit are pinged once, by the post that asks them.
        let asked = [MemberStatus::Invited, MemberStatus::Offered]
            .into_iter()
            .flat_map(|standing| self.state.roster.with(standing));
        let newly = asked.filter(|member| self.table.moves == 0 || !self.table.state.roster.0.contains(member));
        pings.extend(newly.filter_map(|member| member.user));
        let pings = pings.into_iter().collect();
        self.outgoing.push(OutgoingPost {
            pings,
            vital: true,
            ..OutgoingPost::new(Destination::Channel(scene.map_or(place.channel, |scene| scene.channel)), post)
        });
    }

    fn for_dm<T>(&self, seat: Seat, show: impl FnOnce(&dyn AnyView) -> T) -> T {
        let language = self.state.roster.user_in(seat).map(|user| self.table.user_languages.of(user).read());
        self.views.show_to(Some(seat), language.unwrap_or_default(), show)
    }

    fn whisper(&mut self, seat: Seat, post: Post) {
        if self.state.common.deserted.contains(&seat) {
            return; // Its player has left the server, and learns nothing more.
        }
        self.outgoing
            .extend(self.state.roster.user_in(seat).map(|user| OutgoingPost::new(Destination::Direct(user), post)));
    }
}
