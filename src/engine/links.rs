//! Channels that share the campaign of another.

use super::{Call, Engine, Found, Outcome, Trouble, hosting::check_hosts};
use crate::{present::Reply, store::tables};

impl Engine {
    /// Makes the caller's channel part of the campaign in another.
    pub async fn link(&self, call: &Call, other: i64) -> Result<Outcome, Trouble> {
        let mut tx = self.begin(call).await?;
        let head = tables::campaign(&mut tx, other, None)
            .await?
            .filter(|head| head.guild == call.spot.guild.map(|guild| guild.0));
        let head = head.ok_or_else(|| {
            Trouble::refuse(format!("<#{other}> has no campaign. Its GM starts one with `/gm claim`."))
        })?;
        if let Some(present) = tables::campaign(&mut tx, call.spot.channel.0, None).await? {
            let home = present.home;
            return Err(Trouble::refuse(format!("This channel is part of the campaign in <#{home}> already.")));
        }
        check_hosts(&mut tx, call, Found::try_from(&head)?).await?;
        tables::link(&mut tx, call.spot.channel.0, head.id).await?;
        self.commit(tx, Reply::Quiet(format!("This channel is now part of the campaign in <#{}>.", head.home)).into())
            .await
    }

    pub async fn unlink(&self, call: &Call) -> Result<Outcome, Trouble> {
        let mut tx = self.begin(call).await?;
        let unlinked = || Trouble::refuse("This channel is not linked to a campaign.");
        let id = tables::unlink(&mut tx, call.spot.channel.0).await?.ok_or_else(unlinked)?;
        let head = tables::head(&mut tx, id).await?.ok_or_else(unlinked)?;
        check_hosts(&mut tx, call, Found::try_from(&head)?).await?;
        self.commit(tx, Reply::Quiet(format!("This channel has left the campaign in <#{}>.", head.home)).into()).await
    }
}
