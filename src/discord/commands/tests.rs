//! Keeps `docs/commands.md` equal to the commands that are registered.

use std::{env, fs};

use itertools::Itertools;
use serenity::all::{InstallationContext, InteractionContext};

use crate::discord::interaction::Command;

const INTRODUCTION: &str = "\
# Commands

`[x]` is optional. Every move also has a button or form on its prompt. Cards can be typed as `KS`, `k♠`, `10h`, `Th` or
`king of spades`, split by spaces, commas or semicolons.

This page is generated from the registered commands: `INSTA_UPDATE=always cargo test --lib reference` rewrites it.
";

fn reference() -> String {
    let (groups, singles): (Vec<_>, Vec<_>) =
        crate::games::catalogue().commands.into_iter().partition(|command| !command.subcommands.is_empty());
    let single = |command: &Command| row(&format!("/{}", command.name), command, &format!(" ({})", reach(command)));
    let mut page = format!("{INTRODUCTION}{}", section("Single commands", "", singles.iter().map(single)));
    for group in &groups {
        let rows =
            group.subcommands.iter().map(|command| row(&format!("/{} {}", group.name, command.name), command, ""));
        let about = format!("{} ({}).\n\n", group.description.as_deref().unwrap_or_default(), reach(group));
        page += &section(&format!("/{}", group.name), &about, rows);
    }
    page
}

fn section(title: &str, about: &str, mut rows: impl Iterator<Item = String>) -> String {
    format!("\n## {title}\n\n{about}| Command | Does | Options |\n| --- | --- | --- |\n{}\n", rows.join("\n"))
}

fn row(path: &str, command: &Command, note: &str) -> String {
    if let Some(name) = &command.context_menu_name {
        return format!("| **{name}** | In a message's Apps menu{note} | |");
    }
    let options = || command.parameters.iter().sorted_by_key(|option| !option.required);
    let usage = options()
        .map(|option| if option.required { format!(" {}", option.name) } else { format!(" [{}]", option.name) });
    let mut meanings = options().map(|option| {
        let choices = option.choices.iter().map(|choice| &choice.name).join(" / ");
        let choices = if choices.is_empty() { choices } else { format!(" ({choices})") };
        format!("`{}`: {}{choices}", option.name, option.description.as_deref().unwrap_or_default())
    });
    let does = command.description.as_deref().unwrap_or_default();
    format!("| `{path}{}` | {does}{note} | {} |", usage.format(""), meanings.join("<br>"))
}

fn reach(command: &Command) -> &'static str {
    let by_users = command.install_context.iter().flatten().contains(&InstallationContext::User);
    let in_dms = command.interaction_context.iter().flatten().contains(&InteractionContext::BotDm);
    match (by_users, in_dms) {
        (true, _) => "anywhere, also as your own app",
        (false, true) => "in servers and the bot's DMs",
        (false, false) => "in servers",
    }
}

#[test]
fn the_command_reference_is_current() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/commands.md");
    if env::var("INSTA_UPDATE").is_ok_and(|update| update == "always") {
        fs::write(path, reference()).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap() == reference(),
        "docs/commands.md is stale; its top says how to rewrite it"
    );
}

/// One line for each thing that a user can type or pick, as Discord is told of it.
fn promises(path: &str, definition: &serde_json::Value) -> Vec<String> {
    let path = format!("{path}/{}", definition["name"].as_str().unwrap());
    let mut lines = vec![format!("{path} type {}", definition["type"])];
    let each = |key: &str| definition[key].as_array().into_iter().flatten();
    for key in ["contexts", "integration_types", "choices"] {
        let promise = |item: &serde_json::Value| match key {
            "choices" => format!("{path} choice {} {}", item["value"], item["name"]),
            _ => format!("{path} {key} {item}"),
        };
        lines.extend(each(key).map(promise));
    }
    let takes_a_value = definition["type"].as_u64() > Some(2);
    if takes_a_value && definition["required"] == false {
        lines.push(format!("{path} optional"));
    }
    lines.extend(each("options").flat_map(|option| promises(&path, option)));
    lines
}

#[test]
fn released_commands_and_options_are_still_registered() {
    let definitions = poise::builtins::create_application_commands(&crate::games::catalogue().commands);
    let lines = definitions.iter().flat_map(|definition| promises("", &serde_json::to_value(definition).unwrap()));
    crate::pins::check("commands", lines);
}

/// The path and the greatest length of each text option in a definition.
fn text_options(path: &str, definition: &serde_json::Value) -> Vec<(String, Option<u64>)> {
    let path = format!("{path}/{}", definition["name"].as_str().unwrap());
    match definition["options"].as_array() {
        Some(options) if !options.is_empty() => options.iter().flat_map(|option| text_options(&path, option)).collect(),
        _ if definition["type"] == 3 && definition.get("required").is_some() => {
            vec![(path, definition["max_length"].as_u64())]
        }
        _ => Vec::new(),
    }
}

#[test]
fn every_text_option_states_its_greatest_length() {
    let definitions = poise::builtins::create_application_commands(&crate::games::catalogue().commands);
    let options = definitions.iter().flat_map(|each| text_options("", &serde_json::to_value(each).unwrap()));
    let (stated, unstated): (Vec<_>, Vec<_>) = options.partition(|(_, length)| length.is_some());
    assert!(!stated.is_empty() && unstated.is_empty(), "these need a #[max_length]: {unstated:?}");
}
