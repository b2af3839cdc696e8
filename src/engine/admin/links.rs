//! Linking further channels to a campaign.

use crate::{
    engine::{
        Engine, Error, Origin, Outcome, Request,
        table::{Nearby, gone},
    },
    ids::{ChannelId, TableId},
    posts::{
        Reply, say,
        server::link::{Link, SceneKind},
    },
    store::{
        Db, scenes,
        tables::{self, TableHead},
    },
};

impl Engine {
    /// Finds the campaign that channel `other` of the caller's server is part of. Returns it with its home channel.
    pub async fn campaign_in(&self, request: &Request, other: ChannelId) -> Result<(TableId, ChannelId), Error> {
        let db = &mut *self.store.read().await?;
        let head = campaign_of(db, other).await?;
        let head = head.filter(|head| head.guild == request.origin.guild).ok_or_else(|| {
            let commands = self.games.openers(|kind| kind.has_scenes);
            Error::refuse(say!("refused-no-campaign-there", channel = other, commands = commands))
        })?;
        Ok((head.id, head.home.channel()))
    }

    /// Makes the caller's channel part of a campaign, as the kind of scene that Discord's permissions suggest.
    ///
    /// If the channel is linked already, nothing changes, and the reply says which kind of scene it is.
    pub async fn link(&self, request: &Request, table: TableId, suggested: SceneKind) -> Result<Outcome, Error> {
        let Origin { channel, parent, is_private_thread, .. } = request.origin;
        let mut tx = self.begin(request).await?;
        let home = tables::head(&mut tx, table).await?.ok_or_else(gone)?.home.channel();
        let present = campaign_of(&mut tx, channel).await?;
        if let Some(present) = present.as_ref().filter(|present| present.id != table || home == channel) {
            return Err(Error::refuse(say!("refused-linked-already", home = present.home.channel())));
        }
        self.games.load(&mut tx, table).await?.check_hosts(request)?;
        if present.is_none() {
            tables::link(&mut tx, channel, table).await?;
            scenes::set_link_is_home(&mut tx, table, channel, suggested == SceneKind::Open).await?;
        }
        // A thread of the campaign's channel, or of an open one, is open or closed by its own kind.
        let is_parent_open = match parent {
            Some(parent) => parent == home || scenes::link_is_home(&mut tx, table, parent, None).await? == Some(true),
            None => false,
        };
        let is_open = is_parent_open || scenes::link_is_home(&mut tx, table, channel, None).await? == Some(true);
        let kind = if is_open && !is_private_thread { SceneKind::Open } else { SceneKind::Closed };
        let link = Link { table, home, channel, kind, can_switch: !is_private_thread && !is_parent_open };
        let post = if present.is_none() { link.made() } else { link.found(suggested) };
        self.commit(tx, Reply::Private(post).into()).await
    }

    /// Makes a linked channel an open or a closed scene. What has happened there keeps its readers.
    pub async fn switch_link(
        &self,
        request: &Request,
        table: TableId,
        channel: ChannelId,
        kind: SceneKind,
    ) -> Result<Outcome, Error> {
        let mut tx = self.begin(request).await?;
        let home = tables::head(&mut tx, table).await?.ok_or_else(gone)?.home.channel();
        self.games.load(&mut tx, table).await?.check_hosts(request)?;
        if !scenes::set_link_is_home(&mut tx, table, channel, kind == SceneKind::Open).await? {
            return Err(Error::refuse(say!("refused-link-gone", channel = channel)));
        }
        self.commit(tx, Reply::Private(Link { table, home, channel, kind, can_switch: true }.switched()).into()).await
    }

    /// Makes the forum of the campaign's own post its home, with each post a scene.
    pub async fn spread(&self, request: &Request, table: TableId) -> Result<Outcome, Error> {
        let mut tx = self.begin(request).await?;
        let head = tables::head(&mut tx, table).await?.filter(|head| head.home.channel() == request.origin.channel);
        let forum = if head.is_some() && !request.origin.is_private_thread { request.origin.parent } else { None };
        let forum = forum.ok_or_else(|| Error::refuse(say!("refused-not-campaigns-post")))?;
        self.games.load(&mut tx, table).await?.check_hosts(request)?;
        if campaign_of(&mut tx, forum).await?.is_some_and(|present| present.id != table) {
            return Err(Error::refuse(say!("refused-forum-taken", forum = forum)));
        }
        scenes::link_home(&mut tx, table, forum).await?;
        self.commit(tx, Reply::Quiet(say!("done-forum-linked", forum = forum)).into()).await
    }

    pub async fn unlink(&self, request: &Request) -> Result<Outcome, Error> {
        let mut tx = self.begin(request).await?;
        let unlinked = || Error::refuse(say!("refused-not-linked"));
        let id = match (tables::unlink(&mut tx, request.origin.channel).await?, request.origin.parent) {
            // A forum takes no command itself.
            (None, Some(parent)) => tables::unlink(&mut tx, parent).await?,
            (own, _) => own,
        };
        let id = id.ok_or_else(unlinked)?;
        let head = tables::head(&mut tx, id).await?.ok_or_else(unlinked)?;
        self.games.load(&mut tx, head.id).await?.check_hosts(request)?;
        self.commit(tx, Reply::Quiet(say!("done-unlinked", home = head.home.channel())).into()).await
    }
}

/// The running campaign that a channel is the home of, or is linked to.
async fn campaign_of(db: &mut Db, channel: ChannelId) -> Result<Option<TableHead>, Error> {
    let Some(campaign) = Nearby::of_channel(db, channel).await?.campaign() else { return Ok(None) };
    Ok(tables::head(db, campaign).await?)
}
