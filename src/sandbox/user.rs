//! Acting as a user, and seeing what they see.

use itertools::Itertools;
use serde_json::json;

use super::{
    act::Act,
    commands::Choice,
    error::{Error, impossible},
    form::{Filled, Modal},
    gateway::{DM_REACTIONS, GUILD_REACTIONS},
    id::{ChannelId, MessageId, UserId},
    interaction::OpenModal,
    invocation::{Typed, best_match},
    limits,
    message::{Control, Emoji, File, Message, Reaction},
    server::Sandbox,
    wire::merged,
    world::{Person, World},
};

/// A user looking at one channel. Each action returns once the bot has answered and [settled](Sandbox::settle).
#[derive(Clone)]
pub struct User {
    pub(super) sandbox: Sandbox,
    pub(super) id: UserId,
    pub(super) channel: ChannelId,
}

/// Who and where they are.
impl User {
    pub(super) fn new(sandbox: Sandbox, id: UserId, channel: ChannelId) -> Self {
        Self { sandbox, id, channel }
    }

    pub fn id(&self) -> UserId {
        self.id
    }

    pub fn name(&self) -> String {
        self.sandbox.world().name(self.id).to_owned()
    }

    /// The channel that they are looking at.
    pub fn channel(&self) -> ChannelId {
        self.channel
    }

    /// The same user in another channel. They become a member of a private thread, unless it is [hidden](Sandbox::hide).
    pub fn at(&self, channel: ChannelId) -> Self {
        if self.sandbox.world().is_private_thread(channel) {
            self.sandbox.change(|world| world.invite(self.id, channel));
        }
        Self { channel, ..self.clone() }
    }

    /// The same user in their DM with the bot.
    pub fn dm(&self) -> Self {
        self.at(self.id.dm())
    }

    /// Joins the channel's server, and goes to the channel.
    pub fn join(&self, channel: ChannelId) -> Self {
        let guild = self.sandbox.world().guild_of(channel);
        self.update(|person| person.guilds.extend(guild));
        self.at(channel)
    }

    /// Leaves this server.
    pub fn leave(&self) {
        let guild = self.sandbox.world().guild_of(self.channel);
        self.update(|person| person.guilds.retain(|&other| Some(other) != guild));
    }

    /// Gives them Manage Server in this server.
    pub fn make_manager(&self) {
        let guild = self.sandbox.world().guild_of(self.channel);
        self.update(|person| person.manages.extend(guild));
    }

    /// Lets the bot write to them, or stops it.
    pub fn set_dms_open(&self, open: bool) {
        self.update(|person| person.dms_open = open);
    }

    /// Installs the app on their account, so that its user-installable commands follow them everywhere.
    pub fn install_app(&self) {
        self.update(|person| person.installed_app = true);
    }

    /// Sets their client's language, which is `en-US` at first.
    pub fn set_locale(&self, locale: &str) {
        self.update(|person| person.locale = Some(locale.into()));
    }

    /// Puts them on a phone, which shows a form's first contents again whenever it sees the same id.
    pub fn use_phone(&self) {
        self.update(|person| _ = person.remembered_forms.get_or_insert_default());
    }

    pub(super) fn update(&self, update: impl FnOnce(&mut Person)) {
        self.sandbox.change(|world| _ = world.people.entry(self.id).and_modify(update));
    }
}

/// What they see. Lists of messages are oldest first.
impl User {
    /// Every message that they can see: in their servers, in their DM, and their ephemeral ones.
    pub fn sees(&self) -> Vec<Message> {
        let world = self.sandbox.world();
        let seen = world.messages.values().filter(|message| world.can_see(self.id, message));
        seen.sorted_by_key(|message| message.id).cloned().collect()
    }

    /// What they can see in this channel.
    pub fn sees_here(&self) -> Vec<Message> {
        self.here(&self.sandbox.world()).cloned().collect()
    }

    /// The newest message that they can see in this channel.
    pub fn latest(&self) -> Option<Message> {
        self.here(&self.sandbox.world()).next_back().cloned()
    }

    /// The messages that pinged them.
    pub fn pings(&self) -> Vec<Message> {
        self.sees().into_iter().filter(|message| message.mass_ping || message.pinged.contains(&self.id)).collect()
    }

    /// The buttons and selects that they can use in this channel, those of the newest message first.
    pub fn controls(&self) -> Vec<Control> {
        self.here(&self.sandbox.world()).rev().flat_map(usable).cloned().collect()
    }

    fn here<'w>(&self, world: &'w World) -> impl DoubleEndedIterator<Item = &'w Message> {
        world.messages_in(self.channel).filter(|message| world.can_see(self.id, message))
    }
}

fn usable(message: &Message) -> impl Iterator<Item = &Control> + Clone {
    let controls = message.rows.iter().flat_map(|row| &row.components);
    controls.filter(|control| !control.disabled && !control.custom_id.is_empty())
}

fn button<'m>(message: &'m Message, label: &str) -> Option<&'m Control> {
    let buttons = usable(message).filter(|control| control.is_button());
    let exact = buttons.clone().find(|button| button.label == label);
    exact.or_else(|| best_match(buttons, label, |button| [button.caption(), button.custom_id.clone()]))
}

fn select<'m>(message: &'m Message, picks: &[&str]) -> Option<&'m Control> {
    let offers = |select: &Control| select.options.is_empty() || picks.iter().all(|pick| select.option(pick).is_some());
    usable(message).find(|control| control.is_select() && offers(control))
}

/// What they do.
impl User {
    /// Uses a slash command, such as `/game start`. Choices go by a part of their name; users and channels by
    /// name or id.
    pub async fn command(&self, command: &str, options: &[(&str, &str)]) -> Result<Act, Error> {
        self.command_with_files(command, options, &[]).await
    }

    /// Uses a slash command that takes uploads.
    pub async fn command_with_files(
        &self,
        command: &str,
        options: &[(&str, &str)],
        files: &[(&str, File)],
    ) -> Result<Act, Error> {
        self.send(Typed { command, options, files, focused: None }).await
    }

    /// What the bot suggests for the last of `options`, as typed so far.
    pub async fn autocomplete(&self, command: &str, options: &[(&str, &str)]) -> Result<Vec<Choice>, Error> {
        let &(focused, _) = options.last().ok_or_else(|| impossible("there is no option to complete"))?;
        Ok(self.send(Typed { command, options, files: &[], focused: Some(focused) }).await?.choices)
    }

    async fn send(&self, typed: Typed<'_>) -> Result<Act, Error> {
        let request = self.sandbox.world().slash_command(self.id, self.channel, &typed)?;
        self.sandbox.perform(self.id, self.channel, request).await
    }

    /// Uses a command from a message's menu.
    pub async fn message_command(&self, name: &str, message: &Message) -> Result<Act, Error> {
        self.must_see(message)?;
        let request = self.sandbox.world().message_command(self.id, name, message)?;
        self.sandbox.perform(self.id, message.channel, request).await
    }

    /// Presses a button on the newest message here that has it, by its label, a part of that, or its custom id.
    pub async fn click(&self, label: &str) -> Result<Act, Error> {
        let message = self.newest(label, |message| button(message, label).is_some())?;
        self.click_on(&message, label).await
    }

    /// Presses a button on this copy of a message, which may have been edited or deleted since.
    pub async fn click_on(&self, message: &Message, label: &str) -> Result<Act, Error> {
        let button = button(message, label).ok_or_else(|| not_among(label, usable(message)))?;
        self.operate(message, button, &[]).await
    }

    /// Picks options, by label or value, in the newest select here that has them all.
    pub async fn choose(&self, picks: &[&str]) -> Result<Act, Error> {
        let message = self.newest(&picks.join(", "), |message| select(message, picks).is_some())?;
        self.choose_on(&message, picks).await
    }

    /// Picks options on this copy of a message.
    pub async fn choose_on(&self, message: &Message, picks: &[&str]) -> Result<Act, Error> {
        let select = select(message, picks).ok_or_else(|| not_among(&picks.join(", "), usable(message)))?;
        self.operate(message, select, picks).await
    }

    /// Uses exactly this control of a message: a button with no `picks`, or a select.
    pub async fn operate(&self, message: &Message, control: &Control, picks: &[&str]) -> Result<Act, Error> {
        self.must_see(message)?;
        let request = self.sandbox.world().press(message, control, picks)?;
        self.sandbox.perform(self.id, message.channel, request).await
    }

    /// Submits the form that the bot last opened for them. Fields go by custom id, label, or a part of the label; those
    /// not named keep what they opened with.
    ///
    /// A select, a radio group or a checkbox group is named once for each pick, or once with `""` for none. A single
    /// checkbox takes `true` or `false`.
    pub async fn submit(&self, entries: &[(&str, &str)]) -> Result<Act, Error> {
        self.submit_with_files(entries, &[]).await
    }

    /// Submits a form that takes uploads.
    pub async fn submit_with_files(&self, entries: &[(&str, &str)], files: &[(&str, File)]) -> Result<Act, Error> {
        let (channel, request) = {
            let mut world = self.sandbox.world();
            let open = world.people.get(&self.id).and_then(|person| person.modal.clone());
            let open = open.ok_or_else(|| impossible("no form is open"))?;
            (open.channel, world.submission(&open, &Filled { entries, files })?)
        };
        self.update(|person| person.modal = None);
        self.sandbox.perform(self.id, channel, request).await
    }

    /// Puts a form on their screen as if this message had opened it earlier, perhaps with another release of the bot.
    pub fn return_to_form(&self, modal: Modal, source: &Message) {
        let open = OpenModal { modal, channel: source.channel, source: Some(source.id) };
        self.update(|person| person.modal = Some(open));
    }

    /// Adds a reaction. The bot owes no answer, so wait for what must follow with [`Sandbox::until`].
    pub async fn react(&self, message: &Message, emoji: &str) -> Result<(), Error> {
        self.set_reaction(message.id, emoji, false, true).await
    }

    /// Adds a super reaction.
    pub async fn super_react(&self, message: &Message, emoji: &str) -> Result<(), Error> {
        self.set_reaction(message.id, emoji, true, true).await
    }

    /// Takes back a plain reaction.
    pub async fn unreact(&self, message: &Message, emoji: &str) -> Result<(), Error> {
        self.set_reaction(message.id, emoji, false, false).await
    }

    async fn set_reaction(&self, message: MessageId, emoji: &str, burst: bool, present: bool) -> Result<(), Error> {
        let reaction = Reaction { emoji: Emoji::parse(emoji), user: self.id, burst };
        self.sandbox.change(|world| {
            let target = world.messages.get(&message).filter(|target| target.only_for.is_none());
            let target = target.ok_or_else(|| impossible("that message is deleted or ephemeral"))?;
            if !limits::is_emoji(&reaction.emoji, &world.emojis) || present && !target.has_room_for(&reaction.emoji) {
                return Err(impossible(format!("{emoji} cannot be added to that message")));
            }
            let verb = if present { "reacts with" } else { "takes back" };
            let description = format!("{verb} {emoji} on a message by {}", world.name(target.author));
            let channel = target.channel;
            world.enter(self.id, channel)?;
            world.journal.acted(self.id, channel, &description);
            world.set_reaction(message, reaction, present);
            Ok(())
        })?;
        self.sandbox.settle_after_event().await
    }

    fn must_see(&self, message: &Message) -> Result<(), Error> {
        let visible = self.sandbox.world().can_see(self.id, message);
        if visible { Ok(()) } else { Err(impossible(format!("{} cannot see that message", self.name()))) }
    }

    fn newest(&self, wanted: &str, has_it: impl Fn(&Message) -> bool) -> Result<Message, Error> {
        let world = self.sandbox.world();
        let found = self.here(&world).rfind(|message| has_it(message)).cloned();
        found.ok_or_else(|| not_among(wanted, self.here(&world).rev().flat_map(usable)))
    }
}

fn not_among<'m>(wanted: &str, controls: impl Iterator<Item = &'m Control>) -> Error {
    let offered = controls.take(25).map(|control| format!("[{}]", control.caption())).join(" ");
    impossible(format!("nothing offers “{wanted}” among: {offered}"))
}

impl Message {
    pub(super) fn has_room_for(&self, emoji: &Emoji) -> bool {
        let others = self.reactions.iter().map(|reaction| &reaction.emoji).filter(|&other| other != emoji);
        others.unique().count() < limits::DISTINCT_REACTIONS
    }
}

impl World {
    /// Adds or removes a reaction and tells the bot, unless that changes nothing.
    pub fn set_reaction(&mut self, id: MessageId, reaction: Reaction, present: bool) {
        let Some(message) = self.messages.get_mut(&id) else { return };
        if message.reactions.contains(&reaction) == present {
            return;
        }
        message.reactions.retain(|other| *other != reaction);
        message.reactions.extend(present.then(|| reaction.clone()));
        let (channel, author) = (message.channel, (!message.from_webhook).then_some(message.author));
        if self.bot_channel(channel).is_err() {
            return;
        }
        let guild = self.guild_of(channel);
        let mut event = json!({
            "user_id": reaction.user, "channel_id": channel, "message_id": id, "guild_id": guild,
            "emoji": reaction.emoji, "burst": reaction.burst, "type": u8::from(reaction.burst),
        });
        if present {
            let member = guild.map(|guild| self.member_json(reaction.user, guild));
            event = merged(event, json!({ "member": member, "message_author_id": author, "burst_colors": [] }));
        }
        let name = if present { "MESSAGE_REACTION_ADD" } else { "MESSAGE_REACTION_REMOVE" };
        self.gateway.dispatch(if guild.is_some() { GUILD_REACTIONS } else { DM_REACTIONS }, name, &event);
    }
}
