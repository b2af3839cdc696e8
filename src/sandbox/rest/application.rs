//! Routes about the application and its users: commands, emojis, members and DMs.

use base64::{Engine, engine::general_purpose::STANDARD};
use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Value, json};

use super::body::Payload;
use crate::sandbox::{
    commands::{Command, check_commands},
    error::{Checked, Rejection, require},
    id::{BOT, FIRST_COMMAND, GuildId, Id, UserId},
    limits::{count, length},
    message::File,
    wire::{command_json, emoji_json},
    world::World,
};

const EMOJIS: usize = 2000;
const EMOJI_BYTES: usize = 256 << 10;

impl World {
    pub(super) fn commands_json(&self) -> Value {
        self.commands.iter().flatten().map(command_json).collect()
    }

    /// Replaces all commands. One that is registered again keeps its id.
    pub(super) fn set_commands(&mut self, payload: &Payload) -> Checked<Value> {
        let mut commands: Vec<Command> = payload.parse()?;
        check_commands(&commands)?;
        let before = self.commands.take().unwrap_or_default();
        let mut unused = before.iter().map(|old| old.id.0 + 1).max().unwrap_or(FIRST_COMMAND)..;
        for command in &mut commands {
            let old = before.iter().find(|old| old.name == command.name && old.kind() == command.kind());
            command.id = old.map(|old| old.id).or_else(|| unused.next().map(Id)).unwrap_or_default();
        }
        self.commands = Some(commands);
        Ok(self.commands_json())
    }

    pub(super) fn emojis_json(&self) -> Value {
        json!({ "items": self.emojis.iter().map(|(&id, picture)| emoji_json(id, picture)).collect_vec() })
    }

    pub(super) fn create_emoji(&mut self, payload: &Payload) -> Checked<Value> {
        #[derive(Deserialize)]
        struct Upload<'a> {
            name: &'a str,
            image: &'a str,
        }
        let Upload { name, image } = payload.parse()?;
        length("length of emoji name", name, 2..=32)?;
        require(name.chars().all(|it| it.is_ascii_alphanumeric() || it == '_'), "an emoji's name is not one word")?;
        let bytes = picture_in(image).unwrap_or_default();
        require(!bytes.is_empty(), "an emoji's image is not a picture")?;
        count("bytes of emoji", bytes.len(), 1..=EMOJI_BYTES)?;
        if self.emojis.values().any(|picture| picture.name == name) {
            // No mistake: the reply to the first upload may have been lost.
            return Err(Rejection::INVALID_FORM);
        }
        if self.emojis.len() >= EMOJIS {
            return Err(Rejection::TOO_MANY_EMOJIS);
        }
        let (id, picture) = (Id(self.ids.next()), File::new(name, bytes));
        let created = emoji_json(id, &picture);
        self.emojis.insert(id, picture);
        Ok(created)
    }

    pub(super) fn get_member(&self, guild: GuildId, user: UserId) -> Checked<Value> {
        match (self.is_member(BOT, guild), self.is_member(user, guild)) {
            (false, _) => Err(Rejection::UNKNOWN_GUILD),
            (_, false) => Err(Rejection::UNKNOWN_MEMBER),
            _ => Ok(self.member_json(user, guild)),
        }
    }

    /// Opening a DM always works. Only sending shows that it is closed.
    pub(super) fn create_dm(&self, payload: &Payload) -> Checked<Value> {
        #[derive(Deserialize)]
        struct Opening {
            recipient_id: UserId,
        }
        let user = payload.parse::<Opening>()?.recipient_id;
        let channel = self.channels.get(&user.dm()).ok_or(Rejection::UNKNOWN_USER)?;
        Ok(self.channel_json(channel))
    }
}

/// The picture that a data URI holds.
pub(super) fn picture_in(uri: &str) -> Option<Vec<u8>> {
    let (_, data) = uri.strip_prefix("data:image/")?.split_once(";base64,")?;
    STANDARD.decode(data).ok().filter(|bytes| imagesize::blob_size(bytes).is_ok())
}
