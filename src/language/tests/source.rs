//! The messages that the crate's source uses, and any prose that it holds itself.

use std::{collections::BTreeSet, mem};

use proc_macro2::{TokenStream, TokenTree};

use crate::layers;

const MESSAGE_MACROS: [&str; 3] = ["key!", "phrase!", "say!"];

/// What is passed to these goes to the log or the command line.
const FOR_OPERATORS: &[&str] = &[
    "anyhow!",
    "bail!",
    "context",
    "debug!",
    "debug_assert!",
    "ensure!",
    "error!",
    "Fault",
    "fault",
    "info!",
    "warn!",
    "with_context",
];

/// These modules speak SQL, or to the log and the command line, and never to a player. `::*` takes in those below.
const NOT_FOR_PLAYERS: &[&str] = &[
    "cli::*",
    "discord",
    "discord::gateway",
    "discord::gateway::connection",
    "discord::gateway::events",
    "discord::gateway::incoming",
    "discord::gateway::sessions",
    "discord::gateway::shard",
    "discord::http::application",
    "discord::http::failure",
    "discord::http::profile",
    "discord::http::registration",
    "discord::http::startup",
    "discord::model",
    "discord::monitor",
    "engine::archive::verify",
    "engine::backups",
    "language::review",
    "main",
    "posts::drawing::samples",
    "records",
    "referee::audit::*",
    "sandbox::*",
    "settings::*",
    "setup",
    "store::*",
    "upkeep::*",
];

/// These read as prose, and are none.
#[rustfmt::skip]
const NOT_PROSE: &[&str] = &[
    // Posts and decks are stored under these names.
    "asking {user}", "call {}", "character {}", "draft {}", "entry {}", "poll {}", "pool {}", "question {}", "seat {}",
    "world {world}",
    // Parsers look for these.
    "Clubs", "Diamonds", "Hearts", "Spades", "Etc/", " at line {} column {}",
    // These are parts of HTTP, HTML and a vault's Markdown.
    "Bot {}", "default-src 'none'; style-src 'unsafe-inline'; img-src data:", "heading level-",
    r"> [!warning]- {}\n> ![[{picture}]]", r"---\naliases: {}\ntags: {}\n{year}---", r"year: {year}\n",
    // These reach only the log.
    "a card such as K♠", "a handler's result", "a missed message", "an unknown control", "Picture({} bytes of {})",
    "Seed(..)",
];

#[derive(Default)]
pub struct Source {
    pub uses: Vec<Use>,
    /// Each literal that reads as words, with its module.
    pub prose: Vec<(String, String)>,
}

pub struct Use {
    pub file: String,
    pub id: String,
    pub arguments: BTreeSet<String>,
}

impl Source {
    pub fn of_crate() -> Self {
        let mut all = Self::default();
        for module in layers::modules(&layers::source_folder()) {
            let Self { uses, prose } = Self::of_file(&module.path, &module.source);
            all.uses.extend(uses);
            if speaks_to_players(&module.path) {
                all.prose.extend(prose);
            }
        }
        all
    }

    pub fn of_file(file: &str, code: &str) -> Self {
        let mut source = Self::default();
        source.read(file, code.parse().unwrap(), true);
        source
    }

    fn read(&mut self, file: &str, tokens: TokenStream, is_for_players: bool) {
        // This is what stands before a group: a function's name, a macro's with its `!`, or an attribute's `#`.
        let mut callee = String::new();
        for token in tokens {
            match token {
                TokenTree::Punct(sign) if sign.as_char() == '!' => callee.push('!'),
                TokenTree::Ident(_) | TokenTree::Punct(_) => callee = token.to_string(),
                TokenTree::Literal(literal) => {
                    let prose = string(&literal.to_string()).filter(|words| is_for_players && is_prose(words));
                    self.prose.extend(prose.map(|words| (file.into(), words)));
                }
                TokenTree::Group(group) => {
                    let callee = mem::take(&mut callee);
                    if MESSAGE_MACROS.contains(&&*callee) {
                        self.uses.extend(used(file, group.stream()));
                    }
                    let is_aside = callee.starts_with('#') || FOR_OPERATORS.contains(&&*callee);
                    self.read(file, group.stream(), is_for_players && !is_aside);
                }
            }
        }
    }
}

fn speaks_to_players(module: &str) -> bool {
    let covers = |part: &&str| part.strip_suffix("::*").map_or(module == *part, |part| layers::is_within(module, part));
    // A game's audit is what `demiurge verify` prints.
    !module.ends_with("::audit") && !NOT_FOR_PLAYERS.iter().any(covers)
}

/// Reads `"id", name = value, …`.
fn used(file: &str, call: TokenStream) -> Option<Use> {
    let tokens: Vec<String> = call.into_iter().map(|token| token.to_string()).collect();
    let arguments = tokens.windows(3).filter(|it| it[0] == "," && it[2] == "=").map(|it| it[1].clone()).collect();
    Some(Use { file: file.into(), id: string(tokens.first()?)?, arguments })
}

fn string(literal: &str) -> Option<String> {
    let quoted = literal.trim_start_matches('r').trim_matches('#');
    Some(quoted.strip_prefix('"')?.strip_suffix('"')?.into())
}

/// Whether it has a word with a capital at its start, or a word beside a space. A command's name is no prose.
fn is_prose(literal: &str) -> bool {
    let pieces = literal.split(['{', '}']).step_by(2);
    let words = pieces.collect::<Vec<_>>().join("0");
    let is_word = |word: &str| {
        let letters = word.trim_matches(|sign: char| !sign.is_alphanumeric());
        letters.len() > 1 && letters.chars().skip(1).all(|letter| letter.is_ascii_lowercase() || letter == '\'')
    };
    let is_capitalised = words.starts_with(|first: char| first.is_ascii_uppercase()) && is_word(&words);
    !literal.starts_with('/')
        && !NOT_PROSE.contains(&literal)
        && (is_capitalised || (words.contains(' ') && words.split(' ').any(is_word)))
}
