//! Who may open a game, and where.

use futures_util::future::join_all;
use serenity::all::Permissions;

use super::Interaction;
use crate::{
    discord::http::Failure,
    engine::Error,
    ids::{ChannelId, GuildId, UserId},
    language::{Key, key},
    posts::{
        Spans, say,
        server::{Setup, channel_list},
    },
};

/// A game works without these, with plainer posts.
const USEFUL: [(Permissions, Key); 4] = [
    (Permissions::EMBED_LINKS, key!("permission-embed-links")),
    (Permissions::ATTACH_FILES, key!("permission-attach-files")),
    (Permissions::ADD_REACTIONS, key!("permission-add-reactions")),
    (Permissions::READ_MESSAGE_HISTORY, key!("permission-read-history")),
];

impl Interaction {
    /// Every way of bringing a table to a channel asks this. Returns advice if the bot lacks something that is useful.
    pub async fn check_may_host(&self) -> Result<Option<Spans>, Error> {
        self.check_setup().await?;
        self.check_permissions()
    }

    /// The server's setup, if it lets the caller host here. A role or a channel that was deleted restricts nothing.
    pub async fn check_setup(&self) -> Result<Setup, Error> {
        let Some(here) = self.request.origin.place() else { return Ok(Setup::default()) };
        let setup = self.engine().servers().setup(here.guild).await?;
        tokio::try_join!(self.check_role(here.guild, &setup), self.check_place(&setup))?;
        Ok(setup)
    }

    async fn check_role(&self, guild: GuildId, setup: &Setup) -> Result<(), Error> {
        let Some(role) = setup.hosts.as_ref().map(|hosts| hosts.id) else { return Ok(()) };
        // The role of everyone has its server's id.
        let may = self.request.manages_server || role.0 == guild.0 || self.surroundings.roles.contains(&role);
        if may || self.app.sender.directory().server(guild).await.is_ok_and(|server| server.role(role).is_none()) {
            return Ok(());
        }
        Err(Error::refuse(say!("hosting-needs-role", role = role)))
    }

    async fn check_place(&self, setup: &Setup) -> Result<(), Error> {
        let origin = self.request.origin;
        let directory = self.app.sender.directory();
        let is_listed = |id: Option<ChannelId>| setup.channels().any(|place| Some(place.id) == id);
        if setup.places.is_empty()
            || [Some(origin.channel), origin.parent, self.surroundings.category].into_iter().any(is_listed)
        {
            return Ok(());
        }
        let category = async { directory.channel(origin.parent?).await.ok()?.parent() };
        let found = join_all(setup.places.iter().map(|place| directory.channel(place.id)));
        let (category, found) = tokio::join!(category, found);
        let is_deleted = |found: &Result<_, Failure>| found.as_ref().is_err_and(|failure| failure.is_deleted_channel());
        let standing = setup.places.iter().zip(&found).filter(|(_, found)| !is_deleted(found));
        let standing: Vec<ChannelId> = standing.map(|(place, _)| place.id).collect();
        if standing.is_empty() || is_listed(category) {
            return Ok(());
        }
        Err(Error::refuse(say!("hosting-elsewhere", channels = channel_list(&standing))))
    }

    /// Refuses a game where the bot cannot post, and returns advice if it can but lacks something else.
    pub(super) fn check_permissions(&self) -> Result<Option<Spans>, Error> {
        let send = match self.request.origin.parent {
            Some(_) => (Permissions::SEND_MESSAGES_IN_THREADS, key!("permission-send-in-threads")),
            None => (Permissions::SEND_MESSAGES, key!("permission-send-messages")),
        };
        if let Some(vital) = self.lacking(&[(Permissions::VIEW_CHANNEL, key!("permission-view-channel")), send]) {
            return Err(Error::refuse(say!("hosting-lacks-vital", permissions = vital)));
        }
        let me = UserId(self.app.me.into());
        let advice = Spans::lines([
            self.lacking(&USEFUL).map(|useful| say!("hosting-lacks-useful", permissions = useful)),
            self.request.origin.is_private_thread.then(|| say!("hosting-private-thread", bot = me)),
        ]);
        Ok((!advice.is_empty()).then_some(advice))
    }

    /// Lists the names of those that the bot lacks here, if it lacks any.
    fn lacking(&self, wanted: &[(Permissions, Key)]) -> Option<Spans> {
        let lacking = wanted.iter().filter(|(bit, _)| !self.surroundings.permissions.contains(*bit));
        let names = Spans::list(lacking.map(|&(_, name)| Spans::from(name).bold()));
        (!names.is_empty()).then_some(names)
    }
}
