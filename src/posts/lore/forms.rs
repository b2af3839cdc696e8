//! The forms of the lore.

use super::{Entry, LoreAction};
use crate::{
    ids::{InteractionId, TableId},
    posts::{Choice, Form, Input, Route, say},
    referee::{TextKind, lore::EntryKind},
};

/// The names of the inputs.
pub const NAME: &str = "name";
pub const TEXT: &str = "text";
pub const KIND: &str = "kind";
pub const ALIASES: &str = "aliases";
pub const SECRET: &str = "secret";

pub fn search(home: TableId) -> Form {
    let input = Input::new(TEXT, say!("lore-form-search-for"), TextKind::Name);
    Form::new(say!("lore-form-search"), Route::new(home, None, &LoreAction::Search), [input])
}

/// `message` is the draft of a message, with its words.
pub fn add(home: TableId, message: Option<(InteractionId, &str)>, is_keeper: bool) -> Form {
    let (draft, words) = message.unzip();
    let secret = Input::some_of(SECRET, say!("lore-form-readers"), 1, [Choice::new(say!("lore-form-only-i"), SECRET)]);
    let inputs = [name(), text().filled(words.unwrap_or_default()), kind(None), Input::picture()];
    let inputs = inputs.into_iter().chain(is_keeper.then(|| secret.optional()));
    Form::new(say!("lore-form-add"), Route::new(home, None, &LoreAction::Add(draft)), inputs)
}

pub fn edit(home: TableId, entry: &Entry) -> Form {
    let name = name().filled(entry.read(entry.stored.name));
    let aliases = Input::new(ALIASES, say!("lore-form-aliases"), TextKind::Note).optional();
    let inputs = [
        if entry.stored.name.is_some() { name } else { name.optional() },
        text().filled(entry.text()).describe(say!("lore-form-old-wording-kept")),
        aliases.filled(entry.aliases().unwrap_or_default()),
        kind(entry.stored.kind),
        Input::picture(),
    ];
    let route = Route::new(home, None, &LoreAction::Edit(entry.shown()));
    Form::new(say!("lore-form-edit", entry = entry.subject()), route, inputs)
}

pub fn secret_part(home: TableId, entry: &Entry) -> Form {
    let input = Input::new(TEXT, say!("lore-form-secret-text"), TextKind::Story).optional();
    let input = input.describe(say!("lore-form-secret-text-note")).filled(entry.read(entry.stored.secret_part));
    let route = Route::new(home, None, &LoreAction::EditSecret(entry.shown()));
    Form::new(say!("lore-form-secret", entry = entry.subject()), route, [input])
}

fn name() -> Input {
    Input::new(NAME, say!("lore-form-name"), TextKind::Name).describe(say!("lore-form-name-note"))
}

fn text() -> Input {
    Input::new(TEXT, say!("lore-form-text"), TextKind::Story)
}

fn kind(present: Option<EntryKind>) -> Input {
    let choice = |kind: EntryKind| Choice::new(kind.noun(), kind.name()).selected(present == Some(kind));
    Input::one_of(KIND, say!("lore-form-kind"), EntryKind::ALL.map(choice)).optional()
}
