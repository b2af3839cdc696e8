//! Holds the catalogue and the source to each other.

mod messages;
mod review;
mod source;

use std::collections::BTreeSet;

use heck::ToKebabCase;
use itertools::Itertools;

use self::{messages::Messages, source::Source};
use super::{Conjunction, Language, catalogue::ENGLISH, key, pseudo};
use crate::{discord::interaction::Command, posts::limits};

fn pseudo_language() -> Language {
    Language::of_locale(pseudo::TAG)
}

fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults = faults.into_iter().join("\n");
    assert!(faults.is_empty(), "\n{faults}");
}

#[test]
fn each_message_that_is_used_exists_and_gets_just_its_arguments() {
    let messages = Messages::of(ENGLISH);
    assert_none(Source::of_crate().uses.into_iter().filter_map(|used| match messages.arguments(&used.id) {
        None => Some(format!("{}: {} is missing", used.file, used.id)),
        Some(wanted) if wanted != used.arguments => Some(format!("{}: {} takes {wanted:?}", used.file, used.id)),
        Some(_) => None,
    }));
}

#[test]
fn each_message_is_used() {
    let messages = Messages::of(ENGLISH);
    let used: BTreeSet<String> = Source::of_crate().uses.iter().flat_map(|used| messages.reached(&used.id)).collect();
    let unused = messages.ids().filter(|id| !used.contains(*id) && !id.starts_with("command-"));
    assert_none(unused.map(|id| format!("{id} is unused")));
}

/// Lists the messages and the attributes that a command is described by.
fn described(parent: &str, command: &Command) -> Vec<(String, usize)> {
    if let Some(name) = &command.context_menu_name {
        return vec![(format!("{parent}-{}", name.to_kebab_case()), 0)];
    }
    let id = format!("{parent}-{}", command.name);
    let choices = command.parameters.iter().flat_map(|option| option.choices.iter());
    let is_described = |description: Option<&str>| description.is_some_and(|words| !words.is_empty());
    assert!(is_described(command.description.as_deref()), "{id} is missing");
    assert!(
        command.parameters.iter().all(|option| is_described(option.description.as_deref())),
        "{id} lacks an option"
    );
    assert!(choices.clone().all(|choice| !choice.name.is_empty()), "{id} lacks a choice");
    // These two list the games, which name themselves.
    let own_choices = if matches!(&*command.name, "help" | "play") { 0 } else { choices.count() };
    let below = command.subcommands.iter().flat_map(|subcommand| described(&id, subcommand)).collect_vec();
    [(id, command.parameters.len() + own_choices)].into_iter().chain(below).collect()
}

#[test]
fn the_commands_and_their_messages_match() {
    let messages = Messages::of(ENGLISH);
    let commands = crate::games::catalogue().commands;

    let wanted: BTreeSet<_> = commands.iter().flat_map(|command| described("command", command)).collect();
    let ids = messages.ids().filter(|id| id.starts_with("command-"));
    let written: BTreeSet<_> = ids.map(|id| (id.to_owned(), messages.attributes(id))).collect();
    assert_none(wanted.symmetric_difference(&written).map(|(id, attributes)| format!("{id}: {attributes} attributes")));
}

/// Lists each description and each name of a choice or a menu, as this locale has it.
fn texts_of(command: &Command, locale: &str) -> Vec<Option<String>> {
    // The message that a menu is opened on is no option.
    let options = command.parameters.iter().filter(|_| command.context_menu_name.is_none());
    let choices = options.clone().flat_map(|option| option.choices.iter()).map(|choice| &choice.localizations);
    let own = match command.context_menu_name {
        Some(_) => &command.name_localizations,
        None => &command.description_localizations,
    };
    let fields = options.map(|option| &option.description_localizations).chain(choices).chain([own]);
    let texts = fields.map(|all| all.iter().find(|(each, _)| each == locale).map(|(_, text)| text.to_string()));
    texts.chain(command.subcommands.iter().flat_map(|subcommand| texts_of(subcommand, locale))).collect()
}

#[test]
fn all_of_each_command_is_localised_and_cut_to_discord_s_limits() {
    for command in crate::games::undescribed().described([(pseudo_language(), vec!["fi"])]).commands {
        let limit = if command.context_menu_name.is_some() { limits::COMMAND_NAME } else { limits::COMMAND_TEXT };
        let fits =
            |text: &Option<String>| text.as_ref().is_some_and(|it| !it.is_ascii() && it.chars().count() <= limit);
        assert!(texts_of(&command, "fi").iter().all(fits), "{:#?}", texts_of(&command, "fi"));
    }
}

#[test]
fn no_command_is_too_long_for_the_languages_that_describe_it() {
    let commands = crate::games::catalogue().commands;
    for language in Language::all().filter(|language| !language.is_english()) {
        let words = language.excerpt(|id| id.starts_with("command-"));
        let is_described = |it: &&Command| words.look_up(&format!("command-{}", it.name), None, &[]).is_some();
        for (command, locale) in
            commands.iter().filter(is_described).cartesian_product(language.locales().collect_vec())
        {
            assert!(texts_of(command, locale).iter().any(Option::is_some), "/{} in {locale}", command.name);
        }
    }
}

#[test]
fn each_language_is_found_by_its_name_its_tag_and_its_locales() {
    for language in Language::all() {
        assert!(language.locales().next().is_some(), "Discord has no locale for {}", language.tag());
        assert!(language.locales().all(|locale| Language::of_locale(locale) == language));
        for name in language.locales().chain([language.name(), language.tag()]) {
            assert_eq!(Language::named(&name.to_uppercase()), Some(language), "{name}");
        }
    }
    assert_eq!(Language::ENGLISH.locales().collect_vec(), ["en-GB", "en-US"]);
    assert_eq!(["", "Elvish"].map(Language::named), [None, None]);
}

#[test]
fn no_sentence_for_players_stands_in_the_source() {
    assert_none(Source::of_crate().prose.into_iter().map(|(file, words)| format!("{file}: {words}")));
}

#[test]
fn prose_is_told_from_the_log_and_from_names() {
    let code = r#"
        /// A comment is no prose for players.
        fn refuse() {
            tracing::warn!(%error, "could not post");
            let fault = Error::fault(format!("no game is called {name}"));
            let names = ["button-join", "/table export", "{title} · {name}", "image/png"];
            Post::text("That is not your move.").buttons([button("Join"), format!("{count} cards")]);
            say!("hand-dealt", cards = hand.len(), turn = if late { 1 } else { 2 });
        }
    "#;
    let Source { prose, uses } = Source::of_file("games/rules.rs", code);
    let prose = prose.iter().map(|(_, words)| words).collect_vec();
    assert_eq!(prose, ["That is not your move.", "Join", "{count} cards"]);
    assert_eq!((&*uses[0].id, uses[0].arguments.iter().join(" ")), ("hand-dealt", "cards turn".into()));
}

#[test]
fn a_locale_finds_its_language_or_else_english() {
    for locale in ["en-US", "en-GB", "en", "tlh", "", "-"] {
        assert_eq!(Language::of_locale(locale), Language::ENGLISH);
    }
    let stored = serde_json::to_string(&pseudo_language()).unwrap();
    assert_eq!((&*stored, serde_json::from_str(&stored).unwrap()), (r#""en-XA""#, pseudo_language()));
}

#[test]
fn english_lists_have_no_comma_before_their_last_item() {
    assert_eq!(Language::ENGLISH.joints(Conjunction::And, 4, "Di"), [", ", ", ", " and "]);
    assert_eq!(Language::ENGLISH.joints(Conjunction::Or, 2, "Bo"), [" or "]);
}

#[test]
fn a_spanish_conjunction_follows_the_sound_after_it() {
    let joint = |conjunction, last| Language::of_locale("es-ES").joints(conjunction, 2, last).concat();
    assert_eq!(["Hugo", "Inés", ""].map(|last| joint(Conjunction::And, last)), [" y ", " e ", " y "]);
    assert_eq!(joint(Conjunction::Or, "Olga"), " u ");
}

#[test]
fn the_pseudo_language_is_accented_and_two_fifths_longer() {
    let english = key!("files-gave-way").in_language(Language::ENGLISH);
    let disguised = key!("files-gave-way").in_language(pseudo_language());
    assert!(!disguised.contains(|letter: char| letter.is_ascii_alphabetic()), "{disguised}");
    let growth = disguised.chars().count() as f64 / english.chars().count() as f64;
    assert!((1.38..1.42).contains(&growth), "{growth}");
    assert_eq!(pseudo::disguise("Do `/flip`"), "Ððó `/flip`");
}
