//! Who may read a table or act at it. In its own channel Discord has decided that; everywhere else, this does.

use std::collections::HashSet;

use async_trait::async_trait;
use futures_util::future::try_join_all;
use itertools::Itertools;

use super::{Tables, gone};
use crate::{
    engine::{Engine, Error, Origin, Request},
    ids::{Address, GuildId, MessageId, TableId, UserId},
    store::{access, access::Part, tables},
};

/// Asks Discord, so it must not be called while the writer or a reader is held.
#[async_trait]
pub trait Membership: Send + Sync {
    /// Fails if there is no telling just now.
    async fn has_left(&self, guild: GuildId, user: UserId) -> Result<bool, Error>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// As in the table's channel. What only a seat or the host may do is checked there as here.
    Whole,
    /// A former player, who saw the moves up to this one.
    Past {
        until: i64,
        in_server: bool,
    },
    /// Invited, or offered a seat.
    Asked,
    None,
}

/// What a request wants of a table.
#[derive(Clone, Copy, Debug)]
pub enum Purpose {
    /// To see it as it is now, or to change it.
    Play,
    /// A recap or an export, as far as the caller's access goes.
    Recall,
    /// To take a seat or decline it.
    Sit,
    /// To take a free seat, which anyone in its server may.
    Join,
    /// To end, export, hand over or delete it, which its server's managers may from any channel.
    Manage,
}

impl Access {
    fn allow(self, purpose: Purpose) -> Result<Self, Error> {
        Err(Error::refuse(match (self, purpose) {
            (Self::Whole, _)
            | (Self::Past { .. }, Purpose::Recall)
            | (Self::Past { in_server: true, .. } | Self::Asked, Purpose::Sit) => return Ok(self),
            (Self::Past { in_server: true, .. }, _) => {
                "You don't have a seat at this table any more. `/recap` and `/table export` give what you saw of it."
            }
            (Self::Past { .. }, _) => "You have left that game's server. `/recap` gives what you saw of it.",
            (Self::Asked, _) => "You don't have a seat at this table yet. Take it in the game's channel first.",
            (Self::None, _) => "You don't have a seat at this table, and it is not this channel's.",
        }))
    }
}

impl Engine {
    pub(in crate::engine) async fn has_left(&self, guild: GuildId, user: UserId) -> Result<bool, Error> {
        match &self.membership {
            Some(membership) => membership.has_left(guild, user).await,
            None => Ok(false),
        }
    }
}

impl Tables<'_> {
    /// The caller's access, if it is enough for this purpose.
    pub async fn allow(self, request: &Request, id: TableId, purpose: Purpose) -> Result<Access, Error> {
        let in_own_server = match purpose {
            Purpose::Join => Some(Access::Asked),
            Purpose::Manage if request.manages_server => Some(Access::Whole),
            _ => None,
        };
        if let Some(access) = in_own_server
            && let Some(here) = request.origin.place()
            && tables::head(&mut *self.engine.store.read().await?, id).await?.ok_or_else(gone)?.guild
                == Some(here.guild)
        {
            return Ok(access);
        }
        self.access(request, id).await?.allow(purpose)
    }

    pub async fn access(self, request: &Request, id: TableId) -> Result<Access, Error> {
        Ok(self.access_to_each(request, &[id]).await?.pop().ok_or_else(gone)?.1)
    }

    /// For those of these tables that exist. Discord is asked once about each server other than the request's own.
    pub(super) async fn access_to_each(
        self,
        request: &Request,
        tables: &[TableId],
    ) -> Result<Vec<(TableId, Access)>, Error> {
        let (Self { engine }, Origin { guild, channel, parent, .. }) = (self, request.origin);
        let user = request.person.user;
        let mut db = engine.store.read().await?;
        let parts = access::parts(&mut db, user, tables).await?;
        let linked = access::linked(&mut db, channel, parent).await?;
        drop(db);

        let has_part = |part: &&Part| part.seat.is_some() || part.is_asked;
        let others = parts.iter().filter(has_part).filter_map(|part| part.guild).filter(|&other| Some(other) != guild);
        let ask = |other| async move { engine.has_left(other, user).await.map(|has_left| has_left.then_some(other)) };
        let left: HashSet<GuildId> =
            try_join_all(others.unique().map(ask).collect_vec()).await?.into_iter().flatten().collect();

        let mut each = Vec::new();
        for part in &parts {
            let in_server = part.guild.is_none_or(|guild| !left.contains(&guild));
            let manages = request.manages_server && part.guild == guild && has_part(&part);
            let access = match part.seat {
                // No command names another's personal table, and its controls are shown only where its owner flips.
                _ if part.guild.is_none() => Access::Whole,
                _ if manages || is_here(part, request.origin, &linked) => Access::Whole,
                Some(_) if part.is_seated && in_server => Access::Whole,
                Some(seat) => {
                    let mut until = if part.is_seated { part.moves } else { part.left_at.unwrap_or(0) };
                    if !in_server {
                        // Discord does not say when they left, only that they were there for their last move.
                        until = access::last_move_by(&mut *engine.store.read().await?, part.id, seat, until).await?;
                    }
                    let saw_it_all = !part.running && until == part.moves && in_server;
                    if saw_it_all { Access::Whole } else { Access::Past { until, in_server } }
                }
                None if part.is_asked && in_server => Access::Asked,
                None => Access::None,
            };
            each.push((part.id, access));
        }
        Ok(each)
    }

    /// Whether a message's controls were made for an earlier table of this number, which a restored backup lacks.
    pub async fn is_stray(
        self,
        request: &Request,
        message: MessageId,
        is_private: bool,
        id: TableId,
    ) -> Result<bool, Error> {
        let only_for = (is_private || request.origin.guild.is_none()).then_some(request.person.user);
        Ok(access::predates(&mut *self.engine.store.read().await?, message, only_for, id, request.id).await?)
    }

    /// Notes that a message is about to get this table's controls, so that they are not taken for strays.
    pub async fn adopt(self, request: &Request, message: MessageId, id: TableId) -> Result<(), Error> {
        if self.is_stray(request, message, false, id).await? {
            let mut tx = self.engine.store.write().await?;
            access::note_reuse(&mut tx, message, id).await?;
            tx.commit().await?;
        }
        Ok(())
    }
}

/// The channel of the table or of its sequel, their threads, and the channels that are linked to either.
fn is_here(part: &Part, origin: Origin, linked: &[TableId]) -> bool {
    let mut homes = [Some(part.home), part.sequel_home].into_iter().flatten().map(Address::channel);
    homes.any(|home| home == origin.channel || Some(home) == origin.parent)
        || linked.iter().any(|&id| id == part.id || Some(id) == part.sequel)
}
