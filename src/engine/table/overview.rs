//! Looking at tables of any game: the status, a hand, and a recap.

use async_trait::async_trait;

use super::{Status, Table, Tables, listing::Outline};
use crate::{
    engine::{Error, Game, Request, Summary, admin::not_seated, play::status},
    ids::{ChannelId, Seat, TableId, UserId},
    posts::{Faces, Post, common, listing},
    store::{Db, outbox, ties},
};

/// What to show of a table.
#[derive(Clone, Copy, Debug)]
pub enum Aspect {
    Status,
    Hand,
    Recap,
    Lines,
    Roster,
}

impl Tables<'_> {
    /// A look at the status also sends again the posts that Discord had refused.
    pub async fn view(self, request: &Request, id: TableId, aspect: Aspect) -> Result<Post, Error> {
        let Self { engine } = self;
        if matches!(aspect, Aspect::Hand) {
            engine.outbox.try_dms_again(request.person.user);
        }
        let world = match aspect {
            Aspect::Recap => self.readable_worlds(request, id).await?.pop(),
            _ => None,
        };
        let mut db = engine.store.read().await?;
        let mut table = engine.games.load(&mut db, id).await?;
        let mut post = table.view(&mut db, &engine.faces(), request, aspect).await?;
        // A campaign that has only just begun has little to tell, and its world's end is the news.
        if let Some(world) = world
            && ties::is_fresh(&mut db, id, table.seat_of(request.person.user), world).await?
        {
            let earlier =
                engine.games.load(&mut db, world).await?.view(&mut db, &engine.faces(), request, aspect).await?;
            post.panels.splice(..0, earlier.panels);
        }
        let is_stalled_here =
            matches!(aspect, Aspect::Status) && outbox::is_stalled(&mut db, request.origin.channel.into()).await?;
        drop(db);
        let stalled = table.stalled_channel().or(is_stalled_here.then_some(request.origin.channel));
        let (Aspect::Status, Some(channel)) = (aspect, stalled) else { return Ok(post) };
        engine.unstall(channel, request.now).await?;
        Ok(Post::text("Posts were waiting for this game's channel. I'm trying them again.").followed_by(post))
    }
}

#[async_trait]
pub trait Overview {
    async fn view(&mut self, db: &mut Db, faces: &Faces, request: &Request, aspect: Aspect) -> Result<Post, Error>;

    async fn summary(&mut self, db: &mut Db, caller: Option<UserId>) -> Result<Summary, Error>;

    fn host(&self) -> Option<UserId>;

    fn seat_of(&self, user: UserId) -> Option<Seat>;

    /// The table's channel, if Discord refuses its posts.
    fn stalled_channel(&self) -> Option<ChannelId>;
}

#[async_trait]
impl<G: Game> Overview for Table<G> {
    async fn view(&mut self, db: &mut Db, faces: &Faces, request: &Request, aspect: Aspect) -> Result<Post, Error> {
        let reader = self.state.roster.seat_of(request.person.user);
        if matches!(aspect, Aspect::Recap) {
            return self.recap(db, faces, request).await;
        }
        let scene = self.scene_at(db, request.origin).await?;
        let show = |table: &Table<G>| {
            let state = &table.state;
            let views = table.views(state, &table.texts, faces).in_scene(scene);
            match aspect {
                Aspect::Status if table.is_stranded => {
                    Ok(Post::text(listing::STRANDED).followed_by(status(state, &views).spent()))
                }
                Aspect::Status | Aspect::Recap => Ok(status(state, &views)),
                Aspect::Hand if reader.is_none() => Err(not_seated()),
                Aspect::Hand if state.status == Status::Ended => Ok(status(state, &views)),
                Aspect::Hand if table.is_stranded => {
                    Ok(Post::text(listing::STRANDED).followed_by(views.show(reader, G::hand).spent()))
                }
                Aspect::Hand => Ok(views.show(reader, G::hand)),
                Aspect::Lines if state.common.lines.is_empty() => {
                    Ok(Post::text("This table has listed no subjects to avoid."))
                }
                Aspect::Lines => Ok(Post::default().panel(common::lines(&state.common.lines, &views.names()))),
                Aspect::Roster => table.check_runs(request).map(|()| state.door(&views.names())),
            }
        };
        self.with_texts(db, show).await?
    }

    async fn summary(&mut self, db: &mut Db, caller: Option<UserId>) -> Result<Summary, Error> {
        let title = self.with_texts(db, |table| table.show(&Faces::default(), None, G::title)).await?;
        let Self { id, place, created_at, is_stranded, ref state, .. } = *self;
        let (status, common, roster) = (state.status, &state.common, &state.roster);
        Ok(Outline { id, place, status, created_at, is_stranded, common, roster }.summary(title, caller))
    }

    fn host(&self) -> Option<UserId> {
        self.state.host_user()
    }

    fn seat_of(&self, user: UserId) -> Option<Seat> {
        self.state.roster.seat_of(user)
    }

    fn stalled_channel(&self) -> Option<ChannelId> {
        self.place.filter(|_| self.stalled && !self.is_stranded).map(|place| place.channel)
    }
}
