//! Who may read a table or act at it. Nobody may who cannot see its channel.

use std::collections::HashMap;

use futures_util::future::try_join_all;
use itertools::Itertools;

use super::Tables;
use crate::{
    engine::{Engine, Error, Origin, Request, Sight, table::gone},
    ids::{Address, ChannelId, GuildId, MessageId, TableId, UserId},
    posts::say,
    store::{
        Db,
        access::{self, Involvement},
        ties,
    },
};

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
    /// They cannot see its channel. Nobody knows since when, so they get nothing of its past either.
    ShutOut,
    /// They could read it if they could see its channel, and Discord cannot say whether they can.
    Unproven,
    None,
}

/// What a request wants of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// To see it as it is now, or to change it.
    Play,
    /// As `Play`, at a table that the game itself has found from where the caller stands.
    Follow,
    /// To flip, which shows only the caller's own cards. Within the table's server, Discord is asked nothing.
    Flip,
    /// A recap or an export, as far as the caller's access goes.
    Recall,
    /// To take a seat or decline it.
    Sit,
    /// To take a free seat, which anyone in its server may.
    Join,
    /// To give up a seat, which someone who is shut out may too.
    Leave,
    /// To export it whole, or to hand it over.
    Manage,
    /// To end or delete it, which its server's managers may even if they cannot read it.
    Close,
}

impl Access {
    fn allow(self, purpose: Purpose) -> Result<Self, Error> {
        Err(Error::refuse(match (self, purpose) {
            (Self::Whole, _)
            | (Self::Past { .. }, Purpose::Recall)
            | (Self::Past { in_server: true, .. } | Self::Asked, Purpose::Sit | Purpose::Join)
            | (Self::Unproven, Purpose::Join)
            | (Self::ShutOut, Purpose::Leave) => return Ok(self),
            (Self::ShutOut, Purpose::Join) => say!("refused-shut-out-of-joining"),
            (Self::ShutOut, _) => say!("refused-shut-out"),
            (Self::Unproven, _) => say!("refused-sight-unproven"),
            (Self::Past { in_server: true, .. }, _) => say!("refused-no-longer-seated"),
            (Self::Past { .. }, _) => say!("refused-left-server"),
            (Self::Asked, _) => say!("refused-not-seated-yet"),
            (Self::None, _) => say!("refused-not-seated-nor-here"),
        }))
    }
}

impl Engine {
    /// What the caller sees of these channels of one server.
    async fn sights(
        &self,
        request: &Request,
        guild: GuildId,
        channels: Vec<ChannelId>,
    ) -> Result<Vec<(ChannelId, Sight)>, Error> {
        let Some(membership) = &self.membership else { return Ok(Vec::new()) };
        match membership.sights(guild, request.person.user, &channels).await {
            Ok(sights) => Ok(channels.into_iter().zip(sights).collect()),
            // The request itself shows that they are still in this server.
            Err(_) if request.origin.guild == Some(guild) => Ok(Vec::new()),
            Err(error) => Err(error),
        }
    }
}

/// What speaks for the caller at one table, before Discord is asked.
struct Claim {
    part: Involvement,
    /// The request comes from the table's channel or a thread of it, which proves that they see it.
    is_at_home: bool,
    /// Seeing the table's channel is all that it takes: they stand in a place that leads to it, or manage its server.
    needs_no_seat: bool,
    /// It is taken on trust that they see its channel.
    is_trusted: bool,
}

impl Claim {
    fn new(part: Involvement, request: &Request, linked: &[TableId], purpose: Purpose) -> Self {
        let Origin { guild, channel, parent, .. } = request.origin;
        let is_here = |home: Address| home.channel() == channel || Some(home.channel()) == parent;
        let is_linked = linked.iter().any(|&id| id == part.id || Some(id) == part.sequel);
        let is_in_server = part.guild == guild;
        let is_let_in = is_in_server && (request.manages_server || purpose == Purpose::Join);
        let is_led_there = is_linked || part.sequel_home.is_some_and(is_here) || purpose == Purpose::Follow;
        Self {
            is_at_home: is_here(part.home),
            needs_no_seat: is_let_in || is_led_there,
            is_trusted: is_in_server && purpose == Purpose::Flip,
            part,
        }
    }

    fn has_grounds(&self) -> bool {
        self.needs_no_seat || self.part.seat.is_some() || self.part.is_asked
    }

    /// The server and the channel to ask Discord about, if that can make a difference.
    fn question(&self) -> Option<(GuildId, ChannelId)> {
        if self.is_at_home || self.is_trusted || !self.has_grounds() {
            return None;
        }
        Some((self.part.guild?, self.part.home.channel()))
    }
}

impl Tables<'_> {
    /// The caller's access, if it is enough for this purpose.
    pub async fn allow(self, request: &Request, id: TableId, purpose: Purpose) -> Result<Access, Error> {
        if purpose == Purpose::Close
            && let Ok(managed) = request.managed_server()
            && self.place_of(id).await?.is_some_and(|place| place.guild == managed)
        {
            return Ok(Access::None);
        }
        self.decide(request, &[id], purpose).await?.pop().ok_or_else(gone)?.1.allow(purpose)
    }

    pub async fn access(self, request: &Request, id: TableId) -> Result<Access, Error> {
        Ok(self.access_to_each(request, &[id]).await?.pop().ok_or_else(gone)?.1)
    }

    /// Finds the caller's access to each of these tables that exists.
    pub(super) async fn access_to_each(
        self,
        request: &Request,
        tables: &[TableId],
    ) -> Result<Vec<(TableId, Access)>, Error> {
        self.decide(request, tables, Purpose::Play).await
    }

    /// Lists the `tied` tables whose own channel is closed to the caller, who may read the table `readable`.
    ///
    /// A table in the same channel as `readable` costs no look-up.
    pub async fn hidden_beside(
        self,
        request: &Request,
        readable: TableId,
        tied: &[TableId],
    ) -> Result<Vec<TableId>, Error> {
        let place = self.place_of(readable).await?;
        let mut elsewhere = Vec::new();
        for &id in tied.iter().filter(|&&id| id != readable) {
            if self.place_of(id).await? != place {
                elsewhere.push(id);
            }
        }
        self.hidden_among(request, &elsewhere).await
    }

    /// Lists the `found` tables whose channel is closed to the caller. A game found them from where the caller stands.
    pub async fn hidden_among(self, request: &Request, found: &[TableId]) -> Result<Vec<TableId>, Error> {
        if found.is_empty() {
            return Ok(Vec::new());
        }
        let access = self.decide(request, found, Purpose::Follow).await?;
        Ok(access.into_iter().filter(|&(_, access)| access != Access::Whole).map(|(id, _)| id).collect())
    }

    async fn decide(
        self,
        request: &Request,
        tables: &[TableId],
        purpose: Purpose,
    ) -> Result<Vec<(TableId, Access)>, Error> {
        let mut db = self.engine.store.read().await?;
        let parts = access::parts(&mut db, request.person.user, tables).await?;
        let linked = access::linked(&mut db, request.origin.channel, request.origin.parent).await?;
        drop(db);

        let claims = parts.into_iter().map(|part| Claim::new(part, request, &linked, purpose)).collect_vec();
        let questions = claims.iter().filter_map(Claim::question).unique().into_group_map();
        let asked = questions.into_iter().map(|(guild, homes)| self.engine.sights(request, guild, homes)).collect_vec();
        let sights: HashMap<ChannelId, Sight> = try_join_all(asked).await?.into_iter().flatten().collect();

        let mut each = Vec::new();
        for claim in &claims {
            let sight = if claim.is_at_home || claim.is_trusted {
                Sight::Sees
            } else {
                sights.get(&claim.part.home.channel()).copied().unwrap_or(Sight::Unknown)
            };
            each.push((claim.part.id, self.judge(claim, sight).await?));
        }
        Ok(each)
    }

    async fn judge(self, claim: &Claim, sight: Sight) -> Result<Access, Error> {
        let part = &claim.part;
        let in_server = sight != Sight::Left;
        let has_seat = part.is_seated || part.is_seated_at_sequel;
        Ok(match (sight, part.seat) {
            // No command names another's personal table, and its controls are shown only where its owner flips.
            _ if part.guild.is_none() || claim.is_at_home => Access::Whole,
            _ if !claim.has_grounds() => Access::None,
            (Sight::ShutOut, _) => Access::ShutOut,
            (Sight::Sees, _) if claim.needs_no_seat => Access::Whole,
            (Sight::Unknown, _) if claim.needs_no_seat && has_seat => Access::Whole,
            _ if part.is_seated && in_server => Access::Whole,
            (_, Some(seat)) => {
                let mut until = if part.is_seated { part.moves } else { part.left_at.unwrap_or(0) };
                if !in_server {
                    // Discord does not say when they left, only that they were there for their last move.
                    until = access::last_move_by(&mut *self.engine.store.read().await?, part.id, seat, until).await?;
                }
                let saw_it_all = !part.running && until == part.moves && in_server;
                if saw_it_all { Access::Whole } else { Access::Past { until, in_server } }
            }
            (Sight::Left, None) => Access::None,
            (_, None) if part.is_asked => Access::Asked,
            (_, None) => Access::Unproven,
        })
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

/// Whether the user has a seat. A finished world keeps its seats, so there it also counts if they have left its campaign.
pub async fn is_at_table(db: &mut Db, table: TableId, user: UserId) -> Result<bool, Error> {
    let tables = [table].into_iter().chain(ties::campaign_of(db, table).await?).collect_vec();
    let parts = access::parts(db, user, &tables).await?;
    Ok(parts.iter().all(|part| part.is_seated || (part.id != table && part.seat.is_none())))
}
