//! An automa writes no answers. Where it would, it decrees a twist, and a person writes the answer that obeys it.

use itertools::Itertools;
use rand::{Rng, seq::SliceRandom};
use serde::{Deserialize, Serialize};

use super::lines::Lines;
use crate::{
    cards::{Card, Suit},
    games::gods::rules::{Answering, Column, Event, Gods, Purpose, Stage, Topic, Turn, asking::brief},
    ids::{Seat, TextId},
    language::{Key, key},
    referee::{TextKind, used_as},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Decree {
    pub by: Seat,
    /// The card that won. Where none was shown, the decree is of any suit, and tells nothing of a hand.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub card: Option<Card>,
    #[serde(serialize_with = "used_as::decree")]
    pub text: TextId,
}

/// The decrees of each column, of the two closing questions and of a new god. Each row has a table for each suit.
#[rustfmt::skip]
const DECREES: [[Key; 4]; 8] = [
    [key!("gods-decrees-basic-clubs"), key!("gods-decrees-basic-diamonds"),
     key!("gods-decrees-basic-hearts"), key!("gods-decrees-basic-spades")],
    [key!("gods-decrees-god-clubs"), key!("gods-decrees-god-diamonds"),
     key!("gods-decrees-god-hearts"), key!("gods-decrees-god-spades")],
    [key!("gods-decrees-heroes-clubs"), key!("gods-decrees-heroes-diamonds"),
     key!("gods-decrees-heroes-hearts"), key!("gods-decrees-heroes-spades")],
    [key!("gods-decrees-dark-clubs"), key!("gods-decrees-dark-diamonds"),
     key!("gods-decrees-dark-hearts"), key!("gods-decrees-dark-spades")],
    [key!("gods-decrees-now-clubs"), key!("gods-decrees-now-diamonds"),
     key!("gods-decrees-now-hearts"), key!("gods-decrees-now-spades")],
    [key!("gods-decrees-heroes-closing-clubs"), key!("gods-decrees-heroes-closing-diamonds"),
     key!("gods-decrees-heroes-closing-hearts"), key!("gods-decrees-heroes-closing-spades")],
    [key!("gods-decrees-dark-closing-clubs"), key!("gods-decrees-dark-closing-diamonds"),
     key!("gods-decrees-dark-closing-hearts"), key!("gods-decrees-dark-closing-spades")],
    [key!("gods-decrees-new-god-clubs"), key!("gods-decrees-new-god-diamonds"),
     key!("gods-decrees-new-god-hearts"), key!("gods-decrees-new-god-spades")],
];
const HEROES_CLOSING: usize = 5;
const DARK_CLOSING: usize = 6;
const NEW_GOD: usize = 7;
/// The numbers below this are those of the questions' tables.
const FIRST_TABLE: usize = 100;

/// The tables that a decree may come from, the most fitting first: its own suit, its age's others, and other ages.
fn tables(column: Column, purpose: Purpose, suit: Option<Suit>, rng: &mut impl Rng) -> Vec<Lines> {
    let own_row = match (purpose, column) {
        (Purpose::NewGod, _) => NEW_GOD,
        (Purpose::Closing, Column::Heroes) => HEROES_CLOSING,
        (Purpose::Closing, Column::Dark) => DARK_CLOSING,
        _ => column as usize,
    };
    let rows = [own_row, column as usize].into_iter().chain(Column::ALL.map(|other| other as usize)).unique();
    let mut suits = Suit::ALL;
    suits.shuffle(rng);
    suits.sort_by_key(|&each| Some(each) != suit);
    let table = |(row, suit): (usize, Suit)| {
        ((FIRST_TABLE + row * Suit::ALL.len() + suit as usize) as u8, DECREES[row][suit as usize])
    };
    rows.cartesian_product(suits).map(table).collect()
}

impl Gods {
    /// Has a decree made wherever an automa has the right to answer, and sees that a person is there to obey it.
    pub(crate) fn let_automas_decree(&mut self, turn: &mut Turn) {
        for at in 0..self.open.len() {
            let topic = self.open[at].topic;
            let Some(mut answering) = self.open[at].answering().filter(|it| it.draft.is_none()).cloned() else {
                continue;
            };
            let winner = self.automas().find(|seat| answering.writers.contains(seat));
            if let Some(winner) = winner.filter(|_| answering.decree.is_none()) {
                answering.decree = self.decree(winner, topic, &answering.winning, turn);
                answering.unbid = false;
            }
            if winner.is_some() || answering.decree.is_some() {
                self.leave_to_people(topic, &mut answering, turn);
                self.open[at].stage = Stage::Answering(answering);
            }
        }
    }

    fn decree(&mut self, by: Seat, topic: Topic, winning: &[Card], turn: &mut Turn) -> Option<Decree> {
        let card = self.player(by).pool.iter().copied().rfind(|card| winning.contains(card));
        let rng = &mut self.automa.whims.next_stream();
        let tables = tables(self.column(), topic.purpose, card.map(|card| card.suit), rng);
        let words = self.automa.used.take_or_repeat(&tables, turn.language, rng)?;
        let decree = Decree { by, card, text: turn.as_automa(by, |turn| turn.write(TextKind::Note, &words)).ok()? };
        turn.announce(Event::Decreed { topic, decree });
        Some(decree)
    }

    /// People who tied with the automa write. Failing them it is the asker, or else each person in turn.
    fn leave_to_people(&self, topic: Topic, answering: &mut Answering, turn: &mut Turn) {
        let people = self.present().collect_vec();
        if people.iter().any(|seat| answering.writers.contains(seat)) {
            answering.writers.retain(|&seat| !self.player(seat).is_automa);
        } else if !people.is_empty() {
            let in_turn = people[topic.id.0 as usize % people.len()];
            let seat = if people.contains(&topic.asker) { topic.asker } else { in_turn };
            answering.writers = vec![seat];
            turn.announce(Event::Assigned { topic, seat });
            brief([seat], topic, turn);
        }
        answering.may_discard.retain(|seat| answering.writers.contains(seat));
    }
}
