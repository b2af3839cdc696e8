//! Choosing a legal move from the stored table, so that a refusal is never the players' fault.

use rand::{RngExt, rngs::ChaCha20Rng, seq::IndexedRandom};
use serde_json::Value;

use super::game::Stored;

const GM: usize = 0;
/// A world is finished after this many questions and notes.
const LORE: u64 = 6;
const PAGE_ENTRIES: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Beginning,
    /// In the Beginning... as written, with pages, opened by its own command.
    Pages,
    Gods,
}

pub struct Move {
    pub seat: usize,
    pub command: &'static str,
    pub options: Vec<(&'static str, String)>,
}

impl Move {
    /// Its words, if a reply can give them. A story told ahead of its choice leaves that choice to a later move.
    pub fn as_reply(&self) -> Option<&str> {
        let name = match self.command {
            "/beginning inspire" | "/gods answer" => "text",
            "/narrate" | "/beginning scene" => "story",
            _ => return None,
        };
        self.options.iter().find(|(option, _)| *option == name).map(|(_, words)| words.as_str())
    }
}

fn by(seat: usize, command: &'static str, options: &[(&'static str, &str)]) -> Option<Move> {
    Some(Move { seat, command, options: options.iter().map(|&(name, value)| (name, value.into())).collect() })
}

pub fn seat(number: &Value) -> usize {
    usize::try_from(number.as_u64().unwrap()).unwrap()
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// `None` if nobody can move. A move that takes a story gets `tale`, by which the audit finds it.
pub fn choose(kind: Kind, table: &Stored, tale: &str, rng: &mut ChaCha20Rng) -> Option<Move> {
    match (kind, table.moves) {
        _ if table.is_finished => None,
        (Kind::Beginning, 0) => by(0, "/play", &[("game", "In the Beginning"), ("name", "Salt")]),
        (Kind::Pages, 0) => by(0, "/beginning start", &[("length", "Short")]),
        (Kind::Beginning | Kind::Pages, 1 | 2) => by(table.moves as usize, "/beginning join", &[]),
        (Kind::Beginning | Kind::Pages, _) => {
            in_the_beginning(&table.snapshot["board"], *table.awaited.choose(rng)?, tale, rng)
        }
        (Kind::Gods, 0) => by(GM, "/play", &[("game", "a world"), ("name", "Aerth")]),
        (Kind::Gods, 1 | 2) => by(table.moves as usize, "/gods join", &[]),
        (Kind::Gods, 3) => by(GM, "/gods begin", &[]),
        (Kind::Gods, _) => among_gods(table, tale, rng),
    }
}

pub fn in_the_beginning(board: &Value, mover: usize, tale: &str, rng: &mut ChaCha20Rng) -> Option<Move> {
    let story = ("story", tale);
    let expand = || by(mover, "/beginning expand", &[("suit", "Clubs"), ("trait", "Pilgrims"), story]);
    let Some((phase, details)) = board["phase"].as_object().and_then(|phase| phase.iter().next()) else {
        return make_an_icon(items(&board["players"]), mover);
    };
    match phase.as_str() {
        "advance" if rng.random_bool(0.5) => by(mover, "/beginning bank", &[]),
        "advance" => expand(),
        "scene" => {
            let first = seat(items(&details["conflict"]["seats"]).choose(rng)?) + 1;
            by(mover, "/beginning scene", &[("first", &first.to_string()), story])
        }
        "hands" => by(mover, "/beginning lock", &[]),
        "bidding" => by(mover, "/beginning bid", &[story]),
        _ => match items(&details["debts"]).iter().find(|debt| debt["seat"] == mover).map(|debt| &debt["task"]) {
            Some(task) if task == "keep" => by(mover, "/beginning keep", &[]),
            Some(task) if task == "rebirth" => expand(),
            _ => by(mover, "/narrate", &[story]),
        },
    }
}

/// The shortest page is always with someone who can add to it, and the sheets wait until all pages are full.
fn make_an_icon(players: &[Value], mover: usize) -> Option<Move> {
    let (length, owner) = players.iter().map(|player| items(&player["page"]).len()).zip(0..).min()?;
    if length < PAGE_ENTRIES {
        by((owner + length) % players.len(), "/beginning inspire", &[("text", "ember")])
    } else if players[mover]["icon"]["name"].is_null() {
        let name = ("name", ["Fire", "Tide", "Dream"][mover]);
        by(
            mover,
            "/beginning icon",
            &[name, ("convincers", "a; b"), ("adherents", "c; d"), ("domain", "e"), ("ideals", "f")],
        )
    } else {
        by(mover, "/beginning ready", &[])
    }
}

pub fn among_gods(table: &Stored, tale: &str, rng: &mut ChaCha20Rng) -> Option<Move> {
    let world = &table.snapshot;
    let Some(question) = items(&world["open"]).first() else {
        return match world["numbered"].as_u64()? {
            LORE.. => by(GM, "/gods finish", &[]),
            _ if rng.random_bool(0.2) => by(GM, "/gods note", &[("text", tale)]),
            _ => by(rng.random_range(0..3), "/gods ask", &[("question", tale)]),
        };
    };
    let mover = *table.awaited.choose(rng)?;
    match (question["stage"].get("answering"), items(&world["players"][mover]["hand"]).choose(rng)) {
        (Some(answering), _) if answering["draft"].is_null() => by(mover, "/gods answer", &[("text", tale)]),
        (Some(_), _) => by(mover, "/gods agree", &[]),
        (None, Some(held)) if rng.random_bool(0.7) => by(mover, "/gods bid", &[("cards", held["card"].as_str()?)]),
        (None, _) => by(mover, "/gods pass", &[]),
    }
}
