use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serenity::all::{AttachmentId, ChannelId, CommandOptionType, CommandType, MessageId, RoleId, UserId};

use super::{Attachment, Member, Message, User, or_default};

/// A command as someone sent it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CommandData {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: CommandType,
    #[serde(default, deserialize_with = "or_default")]
    pub options: Vec<CommandOption>,
    #[serde(default, deserialize_with = "or_default")]
    pub resolved: Resolved,
    /// The message from whose menu it was chosen.
    pub target_id: Option<MessageId>,
}

/// An option with its value, or a subcommand with its options.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CommandOption {
    name: String,
    #[serde(rename = "type")]
    kind: CommandOptionType,
    #[serde(default)]
    value: Value,
    #[serde(default, deserialize_with = "or_default")]
    options: Vec<Self>,
    /// Whether suggestions are wanted for it.
    #[serde(default, deserialize_with = "or_default")]
    focused: bool,
}

/// What the ids in a command or a form stand for.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Resolved {
    #[serde(default, deserialize_with = "or_default")]
    pub users: BTreeMap<UserId, User>,
    #[serde(default, deserialize_with = "or_default")]
    pub members: BTreeMap<UserId, Member>,
    #[serde(default, deserialize_with = "or_default")]
    pub roles: BTreeMap<RoleId, Named>,
    #[serde(default, deserialize_with = "or_default")]
    pub channels: BTreeMap<ChannelId, Named>,
    #[serde(default, deserialize_with = "or_default")]
    pub messages: BTreeMap<MessageId, Message>,
    #[serde(default, deserialize_with = "or_default")]
    pub attachments: BTreeMap<AttachmentId, Attachment>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Named {
    pub name: Option<String>,
}

impl CommandData {
    pub fn subcommand(&self) -> Option<&str> {
        let first = self.options.first().filter(|option| option.kind == CommandOptionType::SubCommand);
        first.map(|subcommand| subcommand.name.as_str())
    }

    /// Its text options, however deep its subcommands go.
    pub fn texts(&mut self) -> Vec<(&str, &mut String)> {
        texts(&mut self.options)
    }
}

fn texts(options: &mut [CommandOption]) -> Vec<(&str, &mut String)> {
    let each = options.iter_mut().flat_map(|CommandOption { name, kind, value, options, .. }| match (kind, value) {
        (CommandOptionType::String, Value::String(text)) => vec![(name.as_str(), text)],
        _ => texts(options),
    });
    each.collect()
}

impl Resolved {
    /// A user's name in this server.
    pub fn name_of(&self, user: UserId) -> Option<&str> {
        let nickname = self.members.get(&user).and_then(|member| member.nick.as_deref());
        nickname.or_else(|| Some(self.users.get(&user)?.display_name()))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_draft_that_serenity_wrote_is_read() {
        let options =
            json!([{ "name": "story", "type": 3, "value": "Roots." }, { "name": "to", "type": 6, "value": "5" }]);
        let earlier: serenity::all::CommandData = serde_json::from_value(json!({
            "id": "1", "name": "gods", "type": 1, "options": [{ "name": "note", "type": 1, "options": options }],
            "resolved": {
                "users": { "5": { "id": "5", "username": "bo" } },
                "members": { "5": { "nick": "Bold Bo", "roles": [] } },
            },
        }))
        .unwrap();
        let mut read: CommandData = serde_json::from_str(&json!(earlier).to_string()).unwrap();
        assert_eq!((read.subcommand(), read.resolved.name_of(UserId::new(5))), (Some("note"), Some("Bold Bo")));
        assert_eq!(read.texts(), [("story", &mut "Roots.".to_owned())]);
    }
}
