//! Who may import what, and the tests that hold the source to it. Tests may import what they like.

use std::{
    fs,
    path::{Path, PathBuf},
};

/// A part, and what it may import besides itself. The first that fits a module counts; `GAME` is the module's own game.
const IMPORTS: &[(&str, &[&str])] = &[
    ("ids", &[]),
    ("typed", &[]),
    ("language", &[]),
    ("settings", &[]),
    ("sandbox", &[]),
    ("cards", &[]),
    ("store", &["ids"]),
    ("referee", &["ids", "cards"]),
    ("posts", &["ids", "cards", "referee"]),
    ("engine", &["ids", "cards", "referee", "posts", "store"]),
    ("discord::model", &["EDGE"]),
    ("discord::http", &["EDGE", "discord::model"]),
    ("discord::presses", &["EDGE"]),
    ("discord::tally", &["EDGE"]),
    ("discord::app", &["EDGE", "discord::http", "discord::presses", "discord::tally"]),
    ("discord::interaction", &["EDGE", "APP"]),
    ("discord::courier", &["EDGE", "APP", "discord::membership"]),
    ("discord::emojis", &["EDGE", "APP"]),
    ("discord::monitor", &["EDGE", "APP"]),
    ("discord::upkeep", &["EDGE", "APP"]),
    ("discord::commands", &["EDGE", "discord::interaction"]),
    ("discord::gateway", &["EDGE", "APP", "discord::interaction"]),
    ("discord", &["EDGE", "store"]),
    ("GAME::rules", &["ids", "cards", "referee", "EARLIER::rules"]),
    ("GAME::audit", &["ids", "cards", "referee", "GAME::rules", "EARLIER::rules", "EARLIER::audit"]),
    ("GAME::posts", &["ids", "cards", "referee", "posts", "GAME::rules", "EARLIER::rules", "EARLIER::posts"]),
    (
        "GAME::chronicle",
        &["ids", "cards", "referee", "posts", "GAME::rules", "GAME::posts", "EARLIER::rules", "EARLIER::chronicle"],
    ),
    ("GAME", &["ids", "cards", "referee", "posts", "engine", "discord::interaction", "EARLIER"]),
];

/// What any part may import.
const EVERYWHERE: &[&str] = &["typed", "language"];
/// What all of `discord` may import.
const EDGE: [&str; 6] = ["ids", "cards", "referee", "posts", "engine", "Settings"];
/// The running bot's shared state.
const APP: [&str; 5] = ["discord::app", "discord::model", "discord::http", "discord::presses", "discord::tally"];

/// Crates, and the only parts that may use them.
const CRATES: &[(&str, &[&str])] = &[
    ("sqlx", &["store", "cli"]),
    ("serenity", &["discord", "GAME::commands"]),
    ("poise", &["discord", "GAME::commands"]),
    ("tokio", &["store", "engine", "discord", "GAME::commands", "sandbox", "cli", "main"]),
];

/// The parts of the engine, from the bottom up. Each may import only those before it, so none imports in a circle.
const ENGINE: &[&str] = &[
    "lock",
    "clock",
    "error",
    "request",
    "languages",
    "throttle",
    "quota",
    "membership",
    "picture",
    "heavy",
    "game",
    "table",
    "history",
    "keepers",
    "outbox",
    "texts",
    "shared",
    "backups",
    "play",
    "tables",
    "lore",
    "messages",
    "admin",
    "archive",
    "servers",
    "users",
];

pub struct Module {
    /// Such as `engine::play::step`.
    pub path: String,
    /// Without its tests.
    pub source: String,
}

pub fn source_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

pub fn modules(folder: &Path) -> Vec<Module> {
    let mut found = Vec::new();
    for file in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = file.file_stem().unwrap().to_str().unwrap();
        if ["tests", "testing", "layers", "pins", "toy"].contains(&name) {
            continue;
        }
        if file.is_dir() {
            found.extend(modules(&file));
        } else if file.extension().is_some_and(|extension| extension == "rs") {
            let relative = file.strip_prefix(source_folder()).unwrap().with_extension("");
            let parts: Vec<&str> =
                relative.iter().map(|part| part.to_str().unwrap()).filter(|&part| part != "mod").collect();
            let source = fs::read_to_string(&file).unwrap().split("#[cfg(test)]\nmod tests {").next().unwrap().into();
            found.push(Module { path: parts.join("::"), source });
        }
    }
    found
}

/// The folders of `games/`, in the order in which one leads into the next.
fn games() -> Vec<&'static str> {
    crate::games::ALL.0.iter().map(|kind| kind.name).collect()
}

pub fn is_within(path: &str, part: &str) -> bool {
    path.strip_prefix(part).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

impl Module {
    /// The paths that a name in the tables above stands for, seen from this module.
    fn expand(&self, name: &str) -> Vec<String> {
        let folders: Vec<String> = games().iter().map(|game| format!("games::{game}")).collect();
        let own = folders.iter().position(|folder| is_within(&self.path, folder));
        let in_each = |folders: &[String], mark| folders.iter().map(|folder| name.replace(mark, folder)).collect();
        match (name.split("::").next().unwrap(), own) {
            ("EDGE", _) => EDGE.map(String::from).into(),
            ("APP", _) => APP.map(String::from).into(),
            ("GAME", Some(own)) => in_each(&folders[own..=own], "GAME"),
            ("EARLIER", Some(own)) => in_each(&folders[..own], "EARLIER"),
            _ => vec![name.into()],
        }
    }

    fn is_among(&self, path: &str, parts: &[&str]) -> bool {
        parts.iter().flat_map(|name| self.expand(name)).any(|part| is_within(path, &part))
    }

    fn code(&self) -> String {
        self.source.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
    }

    /// Every path that starts with `crate::` or `super::`, from the crate's root.
    fn imports(&self) -> Vec<String> {
        let code = self.code();
        let starts = code.match_indices("crate::").chain(code.match_indices("super::"));
        let starts = starts.filter(|&(at, _)| !code[..at].ends_with("::"));
        starts.flat_map(|(at, _)| leaves(&mut &code[at..])).map(|path| self.resolve(&path)).collect()
    }

    fn resolve(&self, path: &str) -> String {
        let mut resolved: Vec<&str> = self.path.split("::").collect();
        for part in path.split("::") {
            match part {
                "crate" => resolved.clear(),
                "super" => _ = resolved.pop(),
                _ => resolved.push(part),
            }
        }
        resolved.join("::")
    }
}

/// Reads one tree such as `a::{b, c::d}` off the front of `code`.
fn leaves(code: &mut &str) -> Vec<String> {
    let end = code.find(|c: char| !c.is_alphanumeric() && !"_:*".contains(c)).unwrap_or(code.len());
    let (stem, rest) = code.split_at(end);
    let Some(inside) = rest.strip_prefix('{') else {
        *code = rest;
        return vec![stem.into()];
    };
    *code = inside.trim_start();
    let mut found = Vec::new();
    while !code.starts_with('}') {
        found.extend(leaves(code).into_iter().map(|leaf| format!("{stem}{leaf}")));
        *code = code.trim_start_matches(|c| c != ',' && c != '}').trim_start_matches(',').trim_start();
    }
    *code = &code[1..];
    found
}

fn forbidden_imports(module: &Module) -> Vec<String> {
    let rule = IMPORTS.iter().find(|(part, _)| module.is_among(&module.path, &[part]));
    let is_allowed = |import: &String| {
        rule.is_none_or(|(part, allowed)| {
            module.is_among(import, &[part]) || module.is_among(import, EVERYWHERE) || module.is_among(import, allowed)
        })
    };
    let is_misused = |(name, parts): &&(&str, &[&str])| {
        module.code().contains(&format!("{name}::")) && !module.is_among(&module.path, parts)
    };
    let crates = CRATES.iter().filter(is_misused).map(|(name, _)| name.to_string());
    let imports = module.imports().into_iter().filter(|import| !is_allowed(import));
    imports.chain(crates).map(|import| format!("{} imports {import}", module.path)).collect()
}

#[test]
fn each_part_imports_only_what_it_may() {
    let forbidden: Vec<String> = modules(&source_folder()).iter().flat_map(forbidden_imports).collect();
    assert!(forbidden.is_empty(), "{forbidden:#?}");
}

#[test]
fn a_forbidden_import_is_found_however_it_is_written() {
    let source = "use crate::{cards::Card, posts::{self as it, Post}};\nuse super::super::audit;\nasync fn f() { tokio::spawn() }";
    let module = Module { path: format!("games::{}::rules::moves", games()[0]), source: source.into() };
    assert_eq!(forbidden_imports(&module).len(), 4, "{:#?}", forbidden_imports(&module));
}

/// The part of the engine that a path is in, or that the engine's root exports it from.
fn engine_part(path: &str) -> Option<String> {
    let name = path.strip_prefix("engine::")?.split("::").next()?;
    if ENGINE.contains(&name) {
        return Some(name.into());
    }
    let root = fs::read_to_string(source_folder().join("engine/mod.rs")).unwrap();
    let mut exports = root.split("pub use ").skip(1).flat_map(|mut tree| leaves(&mut tree));
    let export = exports.find(|export| export.ends_with(&format!("::{name}")))?;
    export.split("::").next().filter(|&part| part != "crate").map(String::from)
}

/// Calling `engine.archives()` uses that part as much as an import does.
fn uses_of_higher_parts(module: &Module) -> Vec<String> {
    let Some(own) = module.path.strip_prefix("engine::").and_then(|path| path.split("::").next()) else {
        return Vec::new();
    };
    let height =
        |part: &str| ENGINE.iter().position(|each| *each == part).unwrap_or_else(|| panic!("{part} has no place"));
    let imported = module.imports().into_iter().filter_map(|import| engine_part(&import));
    let handles = [("tables", "tables"), ("archives", "archive"), ("servers", "servers"), ("users", "users")];
    let called = handles
        .into_iter()
        .filter(|(method, _)| module.code().contains(&format!(".{method}()")))
        .map(|(_, part)| part.into());
    let higher = imported.chain(called).filter(|part| height(part) > height(own));
    higher.map(|part| format!("{} uses {part}", module.path)).collect()
}

#[test]
fn no_part_of_the_engine_uses_one_above_it() {
    let found: Vec<String> = modules(&source_folder()).iter().flat_map(uses_of_higher_parts).collect();
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_use_of_a_higher_part_is_found_however_it_is_written() {
    let source =
        "use crate::engine::{Error, Outcome, lore::credit};\nuse super::super::admin;\nfn f() { engine.users() }";
    let module = Module { path: "engine::table::find".into(), source: source.into() };
    let parts = ["play", "lore", "admin", "users"];
    assert_eq!(uses_of_higher_parts(&module), parts.map(|part| format!("engine::table::find uses {part}")));
}

/// A method that a higher part added to a lower one's type could be called from below without any import.
#[test]
fn a_table_and_a_step_have_no_methods_outside_their_folders() {
    let homes = [("Table", "engine::table"), ("State", "engine::table"), ("Step<'_>", "engine::play")];
    for module in modules(&source_folder()).iter().filter(|module| is_within(&module.path, "engine")) {
        for (name, home) in homes {
            let has_methods = module.code().contains(&format!("impl {name} {{"));
            assert!(!has_methods || is_within(&module.path, home), "{} adds methods to {name}", module.path);
        }
    }
}

#[test]
fn nothing_outside_the_games_folder_names_a_game() {
    // A migration knows the games that there were when it was written.
    let may_name = |module: &Module| is_within(&module.path, "games") || is_within(&module.path, "store::migrations");
    for module in modules(&source_folder()).iter().filter(|module| !may_name(module)) {
        // One kind of entry in the lore has the same plural.
        let source = module.source.replace("lore-heading-gods", "").to_lowercase();
        let named = source.split(|c: char| !c.is_alphanumeric()).find(|word| games().contains(word));
        assert_eq!(named, None, "in {}", module.path);
    }
}
