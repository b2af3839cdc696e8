//! `/play`: finding the game a place of its own.

use serenity::all::Permissions;

use super::{Handled, Interaction};
use crate::{
    engine::{Error, Kind, Launch},
    ids::{ChannelId, GuildId, RoleId, TableId},
    language::Language,
    posts::{Reply, Spans, launch, say, server::Setup},
};

const FOR_A_THREAD: Permissions =
    Permissions::CREATE_PUBLIC_THREADS.union(Permissions::SEND_MESSAGES_IN_THREADS).union(Permissions::VIEW_CHANNEL);

impl Interaction {
    /// Opens a game in the server's forum, else in a thread of this channel, else right here.
    pub async fn launch(&self, kind: &Kind, mut launch: Launch, setup: &Setup) -> Handled {
        let servers = self.engine().servers();
        let request = &self.request;
        let here = request.origin.place().ok_or_else(|| Error::refuse(say!("hosting-needs-server")))?;
        let advice = self.check_permissions()?;

        let wants_thread = self.surroundings.takes_threads;
        let wanted_forum = if wants_thread { setup.forum.as_ref().map(|forum| forum.id) } else { None };
        let (forum, role) =
            tokio::join!(self.usable_forum(here.guild, wanted_forum), self.role_to_ping(here.guild, setup));
        let has_threads = wants_thread && self.surroundings.permissions.contains(FOR_A_THREAD);
        (launch.parents, launch.role) = (forum.into_iter().chain(has_threads.then_some(here.channel)).collect(), role);

        servers.prepare(request, &launch).await?;
        let made = self.make_thread(kind, &launch, forum, setup.language.unwrap_or(request.language)).await;
        let mut outcome = servers.launch(request, &launch, made.map(|(thread, _)| thread)).await?;

        let setback = match made {
            None if wants_thread => Some(launch::NO_THREAD),
            Some((_, parent)) if wanted_forum.is_some_and(|forum| forum != parent) => Some(launch::NO_FORUM),
            _ => None,
        };
        outcome.reply = setback.map(Spans::from).into_iter().chain(advice).fold(outcome.reply, Reply::with_warning);
        self.conclude(outcome)
    }

    /// The thread, and the channel that took it.
    async fn make_thread(
        &self,
        kind: &Kind,
        launch: &Launch,
        forum: Option<ChannelId>,
        language: Language,
    ) -> Option<(ChannelId, ChannelId)> {
        let name = launch.thread_name();
        let first_message = launch::first_message(&launch.name, kind.guide).translated(language);
        for &parent in &launch.parents {
            let first_message = (Some(parent) == forum).then_some(&first_message);
            if let Some(thread) = self.app.sender.make_thread(parent, &name, first_message, &self.app.sightings).await {
                return Some((thread, parent));
            }
        }
        None
    }

    /// Discord would let the bot make a post in which it cannot go on posting, or that its host cannot see.
    async fn usable_forum(&self, guild: GuildId, forum: Option<ChannelId>) -> Option<ChannelId> {
        let forum = forum?;
        match tokio::join!(self.app.sender.directory().channel(forum), self.own_standing(guild)) {
            (Ok(channel), Some(bot)) => (bot.permissions(&channel).send_messages_in_threads()
                && self.can_view(&bot.server, &channel))
            .then_some(forum),
            (Err(failure), _) if !failure.is_passing() => None,
            _ => Some(forum),
        }
    }

    /// The role that the table's server pings when a game needs players.
    pub async fn role_to_call(&self, table: TableId) -> Result<Option<RoleId>, Error> {
        let Some(home) = self.engine().tables().place_of(table).await? else { return Ok(None) };
        Ok(self.role_to_ping(home.guild, &self.engine().servers().setup(home.guild).await?).await)
    }

    async fn role_to_ping(&self, guild: GuildId, setup: &Setup) -> Option<RoleId> {
        let role = setup.pinged.as_ref()?.id;
        let is_deleted =
            self.app.sender.directory().server(guild).await.is_ok_and(|server| server.role(role).is_none());
        (!is_deleted).then_some(role)
    }
}
