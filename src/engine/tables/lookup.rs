//! Finding tables of any game.

use std::cmp::Reverse;

use itertools::Itertools;

use super::Access;
use crate::{
    engine::{
        Engine, Error, Kind, Request, Slot,
        table::{Candidates, Nearby, Target, gone},
    },
    ids::{TableId, UserId},
    posts::Place,
    store::{access, tables, ties},
};

/// Finds and shows tables, whatever their game.
#[derive(Clone, Copy)]
pub struct Tables<'a> {
    pub(super) engine: &'a Engine,
}

impl Engine {
    pub fn tables(&self) -> Tables<'_> {
        Tables { engine: self }
    }
}

impl<'a> Tables<'a> {
    /// The running tables around the caller.
    pub async fn nearby(self, request: &Request) -> Result<Nearby, Error> {
        Nearby::running(&mut *self.engine.store.read().await?, request).await
    }

    /// As [`Self::nearby`], of one game and with a way to read them.
    pub async fn candidates(self, request: &'a Request, kind: &Kind) -> Result<Candidates<'a>, Error> {
        Candidates::of(self.engine.store.read().await?, request, kind).await
    }

    /// See [`Nearby::for_shared_command`].
    pub async fn here(self, request: &Request) -> Result<Option<TableId>, Error> {
        Nearby::choose(&mut *self.engine.store.read().await?, request, Nearby::for_shared_command).await
    }

    /// The table that a move or a look at this target would reach, if there is one yet.
    pub async fn meant_by(self, request: &Request, kind: &Kind, target: &Target) -> Result<Option<TableId>, Error> {
        match target.named() {
            None => target.resolve(&mut *self.engine.store.read().await?, kind, request).await,
            named => Ok(named),
        }
    }

    /// The tables running here at which the caller has something to undo.
    pub async fn undoable(self, request: &Request) -> Result<Vec<TableId>, Error> {
        let db = &mut *self.engine.store.read().await?;
        let mut undoable = Vec::new();
        for id in Nearby::running(db, request).await?.running_here() {
            if self.engine.games.load(db, id).await.is_ok_and(|table| table.undoable_by(request).is_ok()) {
                undoable.push(id);
            }
        }
        Ok(undoable)
    }

    /// Every table that the `game` option can name: this channel's, and those of this server that the caller has a part
    /// in. Running ones come first, then the newest. [`Self::access`] says how far the caller may go at each.
    pub async fn in_reach(self, request: &Request) -> Result<Vec<TableId>, Error> {
        let db = &mut *self.engine.store.read().await?;
        let mut heads = tables::newest(db, request.origin.channel.into(), i64::MAX).await?;
        let guild = request.origin.guild;
        let mine = tables::of_user(db, request.person.user, None).await?;
        heads.extend(mine.into_iter().filter(|head| head.guild.is_some() && (guild.is_none() || head.guild == guild)));
        let (running, over): (Vec<_>, Vec<_>) = heads.into_iter().partition(|head| head.running);
        let here = Nearby::running(db, request).await?.running_here();
        let running = running.iter().map(|head| head.id).chain(here).sorted_by_key(|&id| Reverse(id));
        Ok(running.chain(over.iter().map(|head| head.id).sorted_by_key(|&id| Reverse(id))).dedup().collect())
    }

    /// Up to `most` tables that the caller may read whole: this channel's first, and then their others in reach.
    pub async fn open_to(self, request: &Request, most: usize) -> Result<Vec<TableId>, Error> {
        let nearby = self.nearby(request).await?;
        let channel = request.origin.channel.into();
        let newest = tables::newest(&mut *self.engine.store.read().await?, channel, most as i64).await?;
        let near = nearby.running_here().into_iter().chain(newest.iter().map(|head| head.id)).chain(nearby.personal());
        let near = near.collect_vec();
        let all = near.into_iter().chain(self.in_reach(request).await?).unique().take(most).collect_vec();
        let access = self.access_to_each(request, &all).await?;
        Ok(all.into_iter().filter(|&id| access.contains(&(id, Access::Whole))).collect())
    }

    /// The running campaign that draws on a finished table.
    pub async fn sequel_of(self, table: TableId) -> Result<Option<TableId>, Error> {
        let db = &mut *self.engine.store.read().await?;
        let Some(sequel) = ties::campaign_of(db, table).await? else { return Ok(None) };
        Ok(tables::head(db, sequel).await?.filter(|head| head.running).map(|head| head.id))
    }

    /// The worlds that a campaign draws on, oldest first, but for those whose channel is closed to the caller.
    pub async fn readable_worlds(self, request: &Request, campaign: TableId) -> Result<Vec<TableId>, Error> {
        let mut worlds = ties::worlds_of(&mut *self.engine.store.read().await?, campaign).await?;
        let hidden = self.hidden_beside(request, campaign, &worlds).await?;
        worlds.retain(|world| !hidden.contains(world));
        Ok(worlds)
    }

    pub async fn personal_of(self, user: UserId) -> Result<Option<TableId>, Error> {
        let db = &mut *self.engine.store.read().await?;
        Ok(tables::running(db, user.into(), Slot::Personal.stored()).await?.map(|head| head.id))
    }

    /// `None` for a personal table.
    pub async fn place_of(self, table: TableId) -> Result<Option<Place>, Error> {
        let head = tables::head(&mut *self.engine.store.read().await?, table).await?.ok_or_else(gone)?;
        Ok(head.guild.map(|guild| Place { guild, channel: head.home.channel() }))
    }

    /// How many moves have been made at a table.
    pub async fn moves_at(self, table: TableId) -> Result<i64, Error> {
        access::moves(&mut *self.engine.store.read().await?, table).await?.ok_or_else(gone)
    }

    pub async fn kind_of(self, table: TableId) -> Result<&'static Kind, Error> {
        let head = tables::head(&mut *self.engine.store.read().await?, table).await?;
        self.engine.games.named(&head.ok_or_else(gone)?.kind)
    }
}
