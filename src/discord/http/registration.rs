//! Registering the commands, if Discord does not have them as they are now.
//!
//! Discord's own list is the only record, so a restored backup or another application needs no care.

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::{
    all::{ApplicationId, CommandId, CommandOptionType, CommandType, CreateCommand},
    http::{LightMethod, Request, Route},
};
use tokio::task::JoinSet;

use super::startup::{Limited, Refused, Startup};
use crate::{discord::model::or_default, posts::CommandIds};

/// What a definition may leave out, and Discord must then not have either. Whatever else Discord adds is its own.
const OPTIONAL: [&str; 12] = [
    "name_localizations",
    "description_localizations",
    "default_member_permissions",
    "options",
    "required",
    "autocomplete",
    "choices",
    "channel_types",
    "min_value",
    "max_value",
    "min_length",
    "max_length",
];

pub struct Registration {
    route: Route<'static>,
    definitions: Vec<Value>,
}

impl Registration {
    pub fn new(application_id: ApplicationId, definitions: &[CreateCommand]) -> Self {
        let definitions = definitions.iter().map(|definition| json!(definition)).collect();
        Self { route: Route::Commands { application_id }, definitions }
    }

    /// A long limit keeps no game waiting: if Discord has commands already, it is waited out among `jobs`.
    pub async fn complete(self, startup: &Startup, jobs: &mut JoinSet<()>) -> anyhow::Result<CommandIds> {
        let list = Request::new(self.route, LightMethod::Get).params(Some(vec![("with_localizations", "true".into())]));
        // The list only saves a request, and whatever ails it will show in that one.
        let held: Vec<Value> = startup.impatient().ask("list the commands", list).await.unwrap_or_default();
        if self.is_held(&held) {
            return Ok(ids(&held));
        }
        if held.is_empty() {
            return self.send(startup).await;
        }
        match self.send(&startup.impatient()).await.map_err(anyhow::Error::downcast::<Limited>) {
            Ok(ids) => Ok(ids),
            Err(Ok(limited)) => {
                tracing::warn!("the commands that Discord has from before serve until it takes the new ones");
                jobs.spawn(self.send_after(limited, startup.clone()));
                Ok(ids(&held))
            }
            Err(Err(error)) => Err(error),
        }
    }

    async fn send_after(self, limited: Limited, startup: Startup) {
        limited.wait_out().await;
        if let Err(error) = self.send(&startup).await {
            tracing::error!("{error:#}");
        }
    }

    async fn send(&self, startup: &Startup) -> anyhow::Result<CommandIds> {
        let request = Request::new(self.route, LightMethod::Put).body(Some(serde_json::to_vec(&self.definitions)?));
        let held: Vec<Value> = startup.ask("register the commands", request).await.map_err(|it| self.explain(it))?;
        tracing::info!("registered the commands");
        Ok(ids(&held))
    }

    fn is_held(&self, held: &[Value]) -> bool {
        let is_among_them = |definition| held.iter().any(|command| is_as_defined(command, definition));
        held.len() == self.definitions.len() && self.definitions.iter().all(is_among_them)
    }

    /// Discord names a command by its place in the list, as in `3.options.0.name`.
    fn explain(&self, mut error: anyhow::Error) -> anyhow::Error {
        for field in error.downcast_mut().into_iter().flat_map(|refused: &mut Refused| &mut refused.reason.errors) {
            let place = field.path.split('.').next().and_then(|place| place.parse::<usize>().ok());
            if let Some(name) = place.and_then(|place| self.definitions.get(place)?["name"].as_str()) {
                field.path = format!("{}, of /{name}", field.path);
            }
        }
        error
    }
}

/// Discord leaves out what is empty or false, and may write 1.0 as 1.
fn is_as_defined(held: &Value, defined: &Value) -> bool {
    match (held, defined) {
        _ if is_unset(held) || is_unset(defined) => is_unset(held) && is_unset(defined),
        (Value::Object(_), Value::Object(fields)) => fields.keys().map(String::as_str).chain(OPTIONAL).all(|key| {
            let (held, defined) = (&held[key], &defined[key]);
            // A language that was dropped is a change, though the definition no longer names it.
            if key.ends_with("_localizations") && !is_unset(held) {
                held == defined
            } else {
                is_as_defined(held, defined)
            }
        }),
        (Value::Array(held), Value::Array(defined)) => {
            held.len() == defined.len() && held.iter().zip(defined).all(|(held, defined)| is_as_defined(held, defined))
        }
        (Value::Number(held), Value::Number(defined)) => held.as_f64() == defined.as_f64(),
        _ => held == defined,
    }
}

fn is_unset(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(fields) => fields.is_empty(),
        Value::Bool(true) | Value::Number(_) => false,
    }
}

#[derive(Deserialize)]
struct Registered {
    id: CommandId,
    name: String,
    #[serde(rename = "type")]
    kind: Option<CommandType>,
    #[serde(default, deserialize_with = "or_default")]
    options: Vec<RegisteredOption>,
}

#[derive(Deserialize)]
struct RegisteredOption {
    name: String,
    #[serde(rename = "type")]
    kind: CommandOptionType,
}

/// A command without an id is still named in posts, as plain text.
fn ids(held: &[Value]) -> CommandIds {
    CommandIds(held.iter().filter_map(|command| Registered::deserialize(command).ok()).flat_map(mentionable).collect())
}

/// Lists the names under which a command can be mentioned. A command with subcommands cannot be mentioned by itself.
fn mentionable(Registered { id, name, kind, options }: Registered) -> Vec<(String, u64)> {
    let subcommands = options.iter().filter(|option| option.kind == CommandOptionType::SubCommand);
    let mut names: Vec<_> = subcommands.map(|subcommand| format!("{name} {}", subcommand.name)).collect();
    if names.is_empty() && kind.is_none_or(|kind| kind == CommandType::ChatInput) {
        names.push(name);
    }
    names.into_iter().map(|name| (name, id.get())).collect()
}

#[cfg(test)]
mod tests {
    use serenity::all::CreateCommandOption;

    use super::*;

    #[test]
    fn discord_s_own_way_of_writing_a_command_is_no_change_and_anything_else_is() {
        let cards = CreateCommandOption::new(CommandOptionType::Integer, "cards", "How many").min_number_value(0.0);
        let flip = CreateCommand::new("flip").description("Flip").name_localized("de", "wenden").add_option(cards);
        let registration = Registration::new(ApplicationId::new(1), &[flip]);
        let held = json!({
            "id": "5", "version": "6", "type": 1, "dm_permission": true, "contexts": null, "integration_types": [0],
            "name": "flip", "name_localizations": { "de": "wenden" }, "description_localizations": null,
            "description": "Flip", "default_member_permissions": null,
            "options": [{ "type": 4, "name": "cards", "description": "How many", "min_value": 0 }],
        });
        assert!(registration.is_held(std::slice::from_ref(&held)));
        assert!(!registration.is_held(&[]) && !registration.is_held(&[held.clone(), held.clone()]));
        for (place, key, value) in [
            ("", "description", json!("Flip!")),
            ("", "default_member_permissions", json!("32")),
            ("", "options", json!([])),
            ("/name_localizations", "fr", json!("tirer")),
            ("/options/0", "required", json!(true)),
            ("/options/0", "min_value", json!(null)),
            ("/options/0", "max_value", json!(9)),
        ] {
            let mut changed = held.clone();
            changed.pointer_mut(place).unwrap()[key] = value;
            assert!(!registration.is_held(&[changed]), "{place}/{key}");
        }
    }
}
