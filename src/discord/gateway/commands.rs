//! Running a command through poise, which parses its options and finds its handler.

use std::sync::{Arc, atomic::AtomicBool};

use anyhow::Context as _;
use poise::{FrameworkContext, FrameworkError, FrameworkOptions};
use serde_json::json;
use serenity::all::{self, CommandInteraction, CommandType, ShardManager};

use super::{drafts::Draft, incoming::InteractionHead, inert};
use crate::{
    discord::{
        app::App,
        http::body::snowflake,
        interaction::{Catalogue, Command, Handled, Interaction, Returned},
        model::{CommandData, Resolved},
    },
    engine::Error,
    posts::say,
};

pub struct Commands {
    context: all::Context,
    shards: Arc<ShardManager>,
    options: FrameworkOptions<Interaction, Returned>,
    /// serenity's interaction can only be made by parsing JSON, so each command starts from a copy of this one.
    blank: CommandInteraction,
}

impl Commands {
    pub async fn new(app: &App, commands: Vec<Command>) -> anyhow::Result<Self> {
        // Automatic cooldowns would keep a row for every user and channel ever seen.
        let options = FrameworkOptions { commands, manual_cooldowns: true, ..FrameworkOptions::default() };
        let (context, shards) = inert::context(app.http.clone()).await.context("cannot connect to 127.0.0.1")?;
        let blank = serde_json::from_value(json!({
            "id": 1, "application_id": 1, "channel_id": 1, "token": "", "locale": "", "version": 1,
            "entitlements": [], "attachment_size_limit": 0, "data": { "id": 1, "name": "", "type": 1 },
        }))?;
        Ok(Self { context, shards, options, blank })
    }

    /// poise's user data is this one interaction, and its invocation data is what the command's ids stand for.
    pub async fn run(&self, interaction: &Interaction, head: &InteractionHead, sent: &CommandData) -> Handled {
        let unreadable = || Error::refuse(say!("request-unreadable-option"));
        let outdated = || Error::refuse(say!("request-outdated-command"));
        // poise panics on a kind of command that it does not know.
        if !matches!(sent.kind, CommandType::ChatInput | CommandType::Message) {
            return Err(outdated());
        }
        let command = self.for_poise(interaction, head, sent).map_err(|_| unreadable())?;
        let framework = FrameworkContext {
            serenity_context: &self.context,
            bot_id: interaction.app.me,
            options: &self.options,
            user_data: interaction,
            shard_manager: &self.shards,
        };
        let responded = AtomicBool::new(false);
        let resolved = tokio::sync::Mutex::new(Box::new(sent.resolved.clone()) as _);
        let options = command.data.options();
        let mut path = Vec::new();
        let ran = if head.is_autocomplete() {
            poise::dispatch_autocomplete(framework, &command, &responded, &resolved, &options, &mut path).await
        } else {
            poise::dispatch_interaction(framework, &command, &responded, &resolved, &options, &mut path).await
        };
        match ran {
            Err(FrameworkError::Command { error: Returned(handled), .. }) => *handled,
            Err(FrameworkError::CommandPanic { .. }) => Err(Error::fault("a handler panicked")),
            Err(FrameworkError::ArgumentParse { .. }) => Err(unreadable()),
            _ => Err(outdated()),
        }
    }

    /// It has no server, member or role, so a handler learns those from its [`Interaction`], and poise's own checks of
    /// permissions cannot be used.
    fn for_poise(
        &self,
        interaction: &Interaction,
        head: &InteractionHead,
        sent: &CommandData,
    ) -> serde_json::Result<Box<CommandInteraction>> {
        let mut command = Box::new(self.blank.clone());
        command.id = head.id;
        command.token.clone_from(&head.token);
        command.locale.clone_from(&head.locale);
        command.user.id = snowflake(interaction.request.person.user.0).unwrap_or_default();
        command.data.name.clone_from(&sent.name);
        command.data.kind = sent.kind;
        command.data.target_id = sent.target_id.map(Into::into);
        command.data.options = serde_json::from_value(serde_json::to_value(&sent.options)?)?;
        resolve(&mut command.data.resolved, &sent.resolved)?;
        Ok(command)
    }

    pub fn draft_of(&self, sent: &CommandData) -> Option<Draft> {
        let group = self.options.commands.iter().find(|command| command.name == sent.name)?;
        let is_called = |command: &&Command| sent.subcommand() == Some(&command.name);
        let command = group.subcommands.iter().find(is_called).unwrap_or(group);
        if Catalogue::keeps_drafts(command) { Draft::of_command(sent) } else { None }
    }
}

/// Gives poise what its options can name. A user goes by their name in this server, and a message by its id alone.
fn resolve(poises: &mut all::CommandDataResolved, ours: &Resolved) -> serde_json::Result<()> {
    for (&id, user) in &ours.users {
        let user = json!({ "id": id, "username": ours.name_of(id), "bot": user.bot });
        poises.users.insert(id, serde_json::from_value(user)?);
    }
    for &id in ours.channels.keys() {
        poises.channels.insert(id, serde_json::from_value(json!({ "id": id, "type": 0 }))?);
    }
    for (&id, upload) in &ours.attachments {
        let mut upload = json!(upload);
        upload["proxy_url"] = json!("");
        poises.attachments.insert(id, serde_json::from_value(upload)?);
    }
    for &id in ours.messages.keys() {
        poises.messages.entry(id).or_default().id = id;
    }
    Ok(())
}
