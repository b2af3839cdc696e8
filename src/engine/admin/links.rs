//! Channels that share the campaign of another.

use crate::{
    engine::{Engine, Error, Outcome, Request, Slot},
    ids::ChannelId,
    posts::Reply,
    store::tables,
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

    pub async fn unlink(&self, request: &Request) -> Result<Outcome, Error> {
        let mut tx = self.begin(request).await?;
        let unlinked = || Error::refuse("This channel is not linked to a campaign.");
        let id = tables::unlink(&mut tx, request.origin.channel).await?.ok_or_else(unlinked)?;
        let head = tables::head(&mut tx, id).await?.ok_or_else(unlinked)?;
        self.games.load(&mut tx, head.id).await?.check_hosts(request)?;
        self.commit(tx, Reply::Quiet(format!("This channel has left the campaign in <#{}>.", head.home)).into()).await
    }
}
