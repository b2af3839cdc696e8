//! Watches for hidden cards. Every card in a message must be one that its readers may know of at that time.
//!
//! Each seat has a deck of its own, so over a whole game every card is shown by someone. A message is therefore
//! held against only the few moves that it can be about.

use std::{
    collections::{BTreeSet, HashMap},
    mem,
};

use demiurge::sandbox::{Message, MessageId};
use itertools::Itertools;
use serde_json::Value;

use super::{
    Soak,
    game::{Game, Stored},
    moves::Kind,
};

/// The events in which the rules turn cards face up. Named here, so that a wrong audience on another is caught.
const SHOWING: [&str; 5] = ["flipped", "banked", "showdown", "exchanged", "revealed"];

type Cards = BTreeSet<String>;

#[derive(Default)]
pub struct Lookout {
    /// Every post of this move and those before it has been read.
    read_to: i64,
    /// The cards that were in view then.
    known: Known,
    /// What each message said when it was last read, so that an edit is read too.
    read: HashMap<MessageId, String>,
    replies: Vec<(usize, Message)>,
}

#[derive(Default)]
struct Known {
    to_all: Cards,
    to_seat: [Cards; 3],
}

impl Lookout {
    pub fn keep(&mut self, seat: usize, reply: Option<Message>) {
        self.replies.extend(reply.map(|reply| (seat, reply)));
    }

    /// Reads what is new. `drained` is the table at a moment when it had no unsent posts.
    pub async fn look(&mut self, soak: &Soak, game: &Game, drained: &Stored) {
        let mut messages = soak.room.messages(game.channel).into_iter().map(|post| (None, post)).collect_vec();
        for (seat, player) in game.players.iter().enumerate() {
            messages.extend(soak.room.messages(player.dm().channel()).into_iter().map(|letter| (Some(seat), letter)));
        }
        messages.extend(self.replies.drain(..).map(|(seat, reply)| (reply.only_for.map(|_| seat), reply)));

        let mut known = mem::replace(&mut self.known, Known::in_view(game.kind, &drained.snapshot));
        let sql = "SELECT record FROM moves WHERE table_id = ? AND number > ?";
        let since = sqlx::query_scalar(sql).bind(drained.id).bind(mem::replace(&mut self.read_to, drained.moves));
        let records: Vec<String> = since.fetch_all(&soak.room.db).await.unwrap();
        records.iter().for_each(|record| known.learn(&serde_json::from_str(record).unwrap()));

        let findings = &mut *soak.findings.borrow_mut();
        for (reader, message) in messages {
            let said = everything_in(&message);
            if self.read.get(&message.id) != Some(&said) {
                // An old post that is tidied keeps the cards of its own day.
                let seen = self.read.get(&message.id).map(|earlier| cards_in(earlier)).unwrap_or_default();
                for card in &cards_in(&said) - &seen {
                    findings.count("cards checked in messages");
                    if !known.to_all.contains(&card) && reader.is_none_or(|seat| !known.to_seat[seat].contains(&card)) {
                        findings.cards_shown.push(format!("{card} to seat {reader:?} in: {said}"));
                    }
                }
                self.read.insert(message.id, said);
            }
        }
    }
}

impl Known {
    fn in_view(kind: Kind, snapshot: &Value) -> Self {
        let (open, seats, own) = match kind {
            Kind::Beginning | Kind::Pages => ("board", "piles", ["hand", "offered"]),
            Kind::Gods => ("open", "players", ["hand", "pool"]),
        };
        let held =
            |seat: usize| own.iter().flat_map(|part| cards_in(&snapshot[seats][seat][part].to_string())).collect();
        Self { to_all: cards_in(&snapshot[open].to_string()), to_seat: [0, 1, 2].map(held) }
    }

    fn learn(&mut self, record: &Value) {
        for notice in record["notices"].as_array().into_iter().flatten() {
            let event = &notice["event"];
            let cards = cards_in(&event.to_string());
            if SHOWING.iter().any(|&showing| event["type"] == showing) {
                self.to_all.extend(cards);
            } else if let Some([seat]) = notice["audience"]["only"].as_array().map(Vec::as_slice) {
                self.to_seat[super::moves::seat(seat)].extend(cards);
            }
        }
    }
}

/// Its words, its alt text, and its controls with their ids and options.
fn everything_in(message: &Message) -> String {
    let controls = message.controls().flat_map(|control| {
        let options = control.options.iter().flat_map(|option| [&option.label, &option.value]);
        [&control.label, &control.custom_id].into_iter().chain(&control.placeholder).chain(options)
    });
    let alt_texts = message.files.iter().filter_map(|file| file.description.as_ref());
    format!("{}\n{}", message.text(), controls.chain(alt_texts).format(" | "))
}

fn cards_in(text: &str) -> Cards {
    let suits = text.match_indices(['♠', '♥', '♦', '♣']);
    let card = |(at, suit): (usize, &str)| {
        let ranks = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
        ranks.into_iter().find(|rank| text[..at].ends_with(rank)).map(|rank| format!("{rank}{suit}"))
    };
    suits.filter_map(card).collect()
}
