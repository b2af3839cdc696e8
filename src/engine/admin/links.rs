//! Channels that share the campaign of another.

use crate::{
    engine::{Engine, Error, Outcome, Request, Slot},
    ids::{ChannelId, TableId},
    posts::Reply,
    store::{scenes, tables},
};

impl Engine {
    /// Makes the caller's channel part of the campaign in another.
    pub async fn link(&self, request: &Request, other: ChannelId) -> Result<Outcome, Error> {
        let mut tx = self.begin(request).await?;
        let head = tables::campaign(&mut tx, other, None).await?.filter(|head| head.guild == request.origin.guild);
        let head = head.ok_or_else(|| {
            Error::refuse(format!(
                "<#{other}> has no campaign. Its GM starts one with {}.",
                self.games.openers(Slot::Campaign)
            ))
        })?;
        if let Some(present) = tables::campaign(&mut tx, request.origin.channel, None).await? {
            let home = present.home;
            return Err(Error::refuse(format!("This channel is part of the campaign in <#{home}> already.")));
        }
        self.games.load(&mut tx, head.id).await?.check_hosts(request)?;
        tables::link(&mut tx, request.origin.channel, head.id).await?;
        self.commit(tx, Reply::Quiet(format!("This channel is now part of the campaign in <#{}>.", head.home)).into())
            .await
    }

    /// Makes the forum of the campaign's own post its home, with each post a scene.
    pub async fn spread(&self, request: &Request, table: TableId) -> Result<Outcome, Error> {
        let mut tx = self.begin(request).await?;
        let head = tables::head(&mut tx, table).await?.filter(|head| head.home.channel() == request.origin.channel);
        let forum = head.and(request.origin.parent).filter(|_| !request.origin.is_private_thread);
        let forum = forum.ok_or_else(|| Error::refuse("Do that in the campaign's own post of the forum."))?;
        self.games.load(&mut tx, table).await?.check_hosts(request)?;
        if tables::campaign(&mut tx, forum, None).await?.is_some_and(|present| present.id != table) {
            return Err(Error::refuse(format!("<#{forum}> is part of another campaign already.")));
        }
        scenes::link_home(&mut tx, table, forum).await?;
        let words =
            format!("Each post of <#{forum}> is now a scene of this campaign. News of the whole table comes here.");
        self.commit(tx, Reply::Quiet(words).into()).await
    }

    pub async fn unlink(&self, request: &Request) -> Result<Outcome, Error> {
        let mut tx = self.begin(request).await?;
        let unlinked = || Error::refuse("This channel is not linked to a campaign.");
        let id = match (tables::unlink(&mut tx, request.origin.channel).await?, request.origin.parent) {
            // A forum takes no command itself.
            (None, Some(parent)) => tables::unlink(&mut tx, parent).await?,
            (own, _) => own,
        };
        let id = id.ok_or_else(unlinked)?;
        let head = tables::head(&mut tx, id).await?.ok_or_else(unlinked)?;
        self.games.load(&mut tx, head.id).await?.check_hosts(request)?;
        self.commit(tx, Reply::Quiet(format!("This channel has left the campaign in <#{}>.", head.home)).into()).await
    }
}
