//! What Discord's client does with a user's input before it sends it: it refuses some, and types the rest.

use itertools::Itertools;
use serde_json::{Map, Value, json};

use super::{
    commands::{Choice, Command, MESSAGE_MENU, Parameter, SLASH, STRING_OPTION},
    error::{Error, impossible},
    id::{BOT, ChannelId, UserId},
    interaction::{Kind, Request},
    limits::USER_FILE_BYTES,
    message::{Control, File, Message, SelectOption},
    roles::Role,
    world::World,
};

/// A slash command as it stands in the composer.
pub(super) struct Typed<'a> {
    pub command: &'a str,
    pub options: &'a [(&'a str, &'a str)],
    pub files: &'a [(&'a str, File)],
    /// The option that asks for autocomplete.
    pub focused: Option<&'a str>,
}

/// The first item named exactly `wanted`, else the first whose name holds it, in any case.
pub(super) fn best_match<T>(
    items: impl Iterator<Item = T> + Clone,
    wanted: &str,
    names: impl Fn(&T) -> [String; 2],
) -> Option<T> {
    let fragment = wanted.to_lowercase();
    let exact = items.clone().find(|item| names(item).iter().any(|name| name == wanted));
    exact.or_else(|| items.into_iter().find(|item| names(item)[0].to_lowercase().contains(&fragment)))
}

/// The users, channels and files that an interaction's values name.
#[derive(Default)]
pub(super) struct Resolved(pub Map<String, Value>);

impl Resolved {
    pub fn add(&mut self, group: &str, id: impl ToString, object: Value) -> Value {
        if let Value::Object(group) = self.0.entry(group).or_insert_with(|| json!({})) {
            group.insert(id.to_string(), object);
        }
        Value::String(id.to_string())
    }
}

impl World {
    /// The commands that a user is offered in a channel.
    pub fn offered(&self, user: UserId, channel: ChannelId) -> impl Iterator<Item = &Command> {
        let guild = self.guild_of(channel);
        let by_guild = guild.map_or_else(|| self.shares_guild_with_bot(user), |guild| self.is_member(BOT, guild));
        let by_user = self.people.get(&user).is_some_and(|person| person.installed_app);
        self.commands.iter().flatten().filter(move |command| {
            let installs = command.integration_types.as_deref().unwrap_or(&[0]);
            let in_context = match &command.contexts {
                Some(contexts) => contexts.contains(&u8::from(guild.is_none())),
                None => guild.is_some() || command.dm_permission != Some(false),
            };
            let permitted = guild.zip(command.default_member_permissions).is_none_or(|(guild, needed)| {
                needed.0 != 0 && self.member_permissions(user, guild) & needed.0 == needed.0
            });
            in_context && permitted && (by_guild && installs.contains(&0) || by_user && installs.contains(&1))
        })
    }

    fn offered_command(&self, user: UserId, channel: ChannelId, kind: u8, name: &str) -> Result<&Command, Error> {
        let found = self.offered(user, channel).find(|command| command.kind() == kind && command.name == name);
        found.ok_or_else(|| impossible(format!("{} is offered no command “{name}” here", self.name(user))))
    }

    pub fn slash_command(&mut self, user: UserId, channel: ChannelId, typed: &Typed) -> Result<Request, Error> {
        if let Some((_, file)) = typed.files.iter().find(|(_, file)| file.bytes.len() > USER_FILE_BYTES) {
            return Err(impossible(format!("{} is over 20 MiB", file.name)));
        }
        let files = typed.files.iter().map(|(option, file)| (*option, self.host(file.clone()))).collect_vec();
        let name = typed.command.trim_start_matches('/');
        let mut words = name.split_whitespace();
        let command = self.offered_command(user, channel, SLASH, words.next().unwrap_or_default())?;
        let (mut parameters, mut branches) = (&command.options, Vec::new());
        for word in words {
            let branch = parameters.iter().find(|parameter| parameter.is_branch() && parameter.name == word);
            let branch = branch.ok_or_else(|| impossible(format!("there is no command /{name}")))?;
            parameters = &branch.options;
            branches.push(branch);
        }
        if parameters.iter().any(Parameter::is_branch) {
            return Err(impossible(format!("/{name} needs a subcommand")));
        }
        let parameter = |option: &str| {
            let found = parameters.iter().find(|parameter| parameter.name == option);
            found.ok_or_else(|| impossible(format!("/{name} has no option “{option}”")))
        };

        let (mut options, mut resolved) = (Vec::new(), Resolved::default());
        let (mut kind, mut description) = (Kind::Command { name: name.to_owned() }, format!("uses /{name}"));
        for &(option, text) in typed.options {
            let parameter = parameter(option)?;
            if typed.focused == Some(option) {
                if !parameter.autocomplete {
                    return Err(impossible(format!("“{option}” does not autocomplete")));
                }
                kind = Kind::Autocomplete { option_kind: parameter.kind };
                options.push(json!({ "name": option, "type": parameter.kind, "value": text, "focused": true }));
                continue;
            }
            match self.option_value(channel, parameter, text.trim(), &mut resolved) {
                Ok(value) => options.push(json!({ "name": option, "type": parameter.kind, "value": value })),
                Err(_) if typed.focused.is_some() => {}
                Err(wanted) => return Err(impossible(format!("“{option}” takes {wanted}"))),
            }
            description += &format!(" {option}:{text}");
        }
        for (option, file) in &files {
            if parameter(option)?.kind != Parameter::ATTACHMENT {
                return Err(impossible(format!("“{option}” takes no file")));
            }
            let value = resolved.add("attachments", file.id, self.file_json(channel, file));
            options.push(json!({ "name": option, "type": Parameter::ATTACHMENT, "value": value }));
            description += &format!(" {option}:{}", file.name);
        }
        let given = |parameter: &Parameter| options.iter().any(|option| option["name"] == parameter.name);
        if typed.focused.is_none()
            && let Some(missing) = parameters.iter().find(|it| it.required && !given(it))
        {
            return Err(impossible(format!("/{name} needs “{}”", missing.name)));
        }

        for branch in branches.iter().rev() {
            options = vec![json!({ "name": branch.name, "type": branch.kind, "options": options })];
        }
        let data = json!({ "id": command.id, "name": command.name, "type": SLASH, "options": options, "resolved": resolved.0 });
        Ok(Request { kind, data, source: None, description })
    }

    /// The typed value of an option, or what the option takes instead.
    fn option_value(
        &self,
        here: ChannelId,
        parameter: &Parameter,
        text: &str,
        resolved: &mut Resolved,
    ) -> Result<Value, String> {
        if !parameter.choices.is_empty() {
            let names = |choice: &&Choice| [choice.name.clone(), choice.value()];
            let is_localised = |choice: &&Choice| choice.name_localizations.iter().any(|(_, name)| name == text);
            let choice = best_match(parameter.choices.iter(), text, names)
                .or_else(|| parameter.choices.iter().find(is_localised));
            let choice = choice.map(|choice| choice.value.clone());
            return choice.ok_or_else(|| format!("one of: {}", parameter.choices.iter().map(|it| &it.name).join(", ")));
        }
        match parameter.kind {
            Parameter::STRING => {
                let (least, most) =
                    (parameter.min_length.unwrap_or(1).max(1), parameter.max_length.unwrap_or(STRING_OPTION));
                let fits = (least..=most).contains(&text.chars().count());
                fits.then(|| json!(text)).ok_or_else(|| format!("{least} to {most} characters"))
            }
            Parameter::INTEGER | Parameter::NUMBER => {
                const SAFE: f64 = 9_007_199_254_740_991.0;
                let (least, most) = (parameter.min_value.unwrap_or(-SAFE), parameter.max_value.unwrap_or(SAFE));
                let number = match parameter.kind {
                    Parameter::INTEGER => text.parse::<i64>().ok().map(Value::from),
                    _ => text.parse::<f64>().ok().map(Value::from),
                };
                let fits = |number: &Value| number.as_f64().is_some_and(|number| (least..=most).contains(&number));
                number.filter(fits).ok_or_else(|| format!("a number from {least} to {most}"))
            }
            Parameter::BOOLEAN => text.to_lowercase().parse().map(Value::Bool).map_err(|_| "true or false".to_owned()),
            Parameter::USER | Parameter::MENTIONABLE => {
                self.resolve_user(here, text, resolved).ok_or_else(|| "a user".to_owned())
            }
            Parameter::CHANNEL => self
                .resolve_channel(here, text, &parameter.channel_types, resolved)
                .ok_or_else(|| "a channel of this server".to_owned()),
            Parameter::ATTACHMENT => Err("a file".to_owned()),
            _ => self.resolve_role(here, text, resolved).ok_or_else(|| "a role of this server".to_owned()),
        }
    }

    /// Finds a user by id, or by name with this server's members first.
    fn resolve_user(&self, here: ChannelId, text: &str, resolved: &mut Resolved) -> Option<Value> {
        let by_id = text.parse().ok().map(UserId).filter(|id| self.people.contains_key(id));
        let user = by_id.or_else(|| {
            let named =
                self.people.iter().filter(|(_, person)| person.name.eq_ignore_ascii_case(text.trim_start_matches('@')));
            named.map(|(&id, _)| id).min_by_key(|&id| (!self.can_enter(id, here), id))
        })?;
        if let Some(guild) = self.guild_of(here).filter(|&guild| self.is_member(user, guild)) {
            let mut member = self.member_json(user, guild);
            member.as_object_mut()?.remove("user");
            resolved.add("members", user, member);
        }
        Some(resolved.add("users", user, self.user_json(user)))
    }

    fn resolve_role(&self, here: ChannelId, text: &str, resolved: &mut Resolved) -> Option<Value> {
        let is_meant = |role: &&Role| role.name == text.trim_start_matches('@') || text.parse() == Ok(role.id.0);
        let role = self.roles_in(self.guild_of(here)?).find(is_meant)?;
        Some(resolved.add("roles", role.id, role.json()))
    }

    fn resolve_channel(&self, here: ChannelId, text: &str, kinds: &[u8], resolved: &mut Resolved) -> Option<Value> {
        let guild = Some(self.guild_of(here)?);
        let mut channels = self
            .channels
            .values()
            .filter(|it| it.guild == guild && (kinds.is_empty() || kinds.contains(&it.kind.code())));
        let channel = channels.find(|it| it.name == text.trim_start_matches('#') || text.parse() == Ok(it.id.0))?;
        Some(resolved.add("channels", channel.id, self.channel_json(channel)))
    }

    pub fn message_command(&self, user: UserId, name: &str, target: &Message) -> Result<Request, Error> {
        let command = self.offered_command(user, target.channel, MESSAGE_MENU, name)?;
        let mut resolved = Resolved::default();
        resolved.add("messages", target.id, self.message_json(target, BOT));
        Ok(Request {
            kind: Kind::Command { name: name.to_owned() },
            data: json!({ "id": command.id, "name": name, "type": MESSAGE_MENU, "target_id": target.id, "resolved": resolved.0 }),
            source: None,
            description: format!("uses “{name}” on a message by {}", self.name(target.author)),
        })
    }

    /// A press of a button, or `picks` in a select.
    pub fn press(&self, message: &Message, control: &Control, picks: &[&str]) -> Result<Request, Error> {
        let caption = control.caption();
        if control.disabled || control.custom_id.is_empty() {
            return Err(impossible(format!("[{caption}] is disabled, or a link")));
        }
        let mut data = json!({ "custom_id": control.custom_id, "component_type": control.kind });
        let mut description = format!("presses [{caption}]");
        if control.is_select() {
            let mut resolved = Resolved::default();
            let values = self.picked_values(control, picks, message.channel, &mut resolved)?;
            let (least, most) = (control.min_values.unwrap_or(1), control.max_values.unwrap_or(1));
            if !(least..=most).contains(&values.len()) || !values.iter().all_unique() {
                return Err(impossible(format!("[{caption}] takes {least} to {most} different options")));
            }
            description = format!("chooses {} in [{caption}]", control.labels(picks));
            (data["values"], data["resolved"]) = (json!(values), json!(resolved.0));
        }
        Ok(Request { kind: Kind::Press, data, source: Some(message.clone()), description })
    }

    /// What the bot is sent for each of a user's picks.
    pub(super) fn picked_values(
        &self,
        control: &Control,
        picks: &[&str],
        here: ChannelId,
        resolved: &mut Resolved,
    ) -> Result<Vec<Value>, Error> {
        let mut value = |pick: &str| match control.kind {
            Control::CHANNEL_SELECT => self.resolve_channel(here, pick, &control.channel_types, resolved),
            Control::ROLE_SELECT => self.resolve_role(here, pick, resolved),
            _ if control.options.is_empty() => self.resolve_user(here, pick, resolved),
            _ => control.option(pick).map(|option| json!(option.value)),
        };
        let missing = |pick| impossible(format!("[{}] has no option “{pick}”", control.caption()));
        picks.iter().map(|&pick| value(pick).ok_or_else(|| missing(pick))).collect()
    }
}

impl Control {
    /// A select's option, by its value or by its label or a part of it.
    pub(super) fn option(&self, pick: &str) -> Option<&SelectOption> {
        let by_value = self.options.iter().find(|option| option.value == pick);
        by_value
            .or_else(|| best_match(self.options.iter(), pick, |option| [option.label.clone(), option.value.clone()]))
    }

    /// The picks as the user read them.
    pub(super) fn labels(&self, picks: &[&str]) -> String {
        picks.iter().map(|&pick| self.option(pick).map_or(pick, |option| &option.label)).join(", ")
    }
}
