//! What may be seen of a world, built by adding and never by hiding.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{
    Age, Answering, Column, EntrySource, God, Gods, HandSlot, Idea, Prepared, QuestionId, Stage, Topic, WorldEntry,
    lore,
};
use crate::{
    cards::Card,
    ids::{PromptId, Seat, TextId},
    referee::{Progress, Rules},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WorldView {
    pub name: TextId,
    pub progress: Progress,
    /// The GM's seat, which may be empty.
    pub gm: Seat,
    /// Who has the GM's powers now.
    pub host: Option<Seat>,
    /// The seats that are held, or that hold cards.
    pub players: Vec<PlayerView>,
    pub ages: Vec<Age>,
    /// The current place in `ages`. A finished world never reached the later ages.
    pub age: usize,
    /// Open for as long as the lobby or this age lasts.
    pub chapter: PromptId,
    /// Open while no question is.
    pub lull: Option<PromptId>,
    pub short_of_mark: Vec<Seat>,
    /// The current age's closing question, once it is asked.
    pub closing: Option<QuestionId>,
    pub reshuffles_left: usize,
    pub open: Vec<QuestionView>,
    /// The entries in the order of their numbers. Outside an export, these are all the gods but few of the answers.
    pub lore: Vec<WorldEntry>,
    /// Suggestions for this age that nobody has asked.
    pub ideas: Vec<Idea>,
    pub topics: Vec<Prepared>,
}

/// How many cards are where. Sealed cards count as in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayerView {
    pub seat: Seat,
    pub vacant: bool,
    pub is_automa: bool,
    pub hand: usize,
    pub deck: usize,
    pub pool: usize,
    pub spent: usize,
    pub god: Option<QuestionId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QuestionView {
    pub topic: Topic,
    /// What `awaited` are waited for on.
    pub prompt: PromptId,
    pub awaited: Vec<Seat>,
    pub stage: StageView,
    /// The asker's own answer.
    pub offer: Option<TextId>,
    /// It does not hold up the end of its age.
    pub gives_way: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StageView {
    Bidding { responded: Vec<Seat> },
    Answering(Answering),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SeatView {
    /// Highest first, as is the pool.
    pub hand: Vec<HandCard>,
    pub pool: Vec<Card>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HandCard {
    pub slot: HandSlot,
    pub card: Card,
    pub sealed_on: Option<QuestionId>,
}

impl WorldView {
    pub(super) fn of(world: &Gods) -> Self {
        let players = world.seats().filter(|(_, player)| !player.vacant || player.is_dealt());
        let players = players.map(|(seat, player)| PlayerView {
            seat,
            vacant: player.vacant,
            is_automa: player.is_automa,
            hand: player.hand.len(),
            deck: player.deck.len(),
            pool: player.pool.len(),
            spent: player.spent.len(),
            god: player.god,
        });
        let open = world.open.iter().map(|question| QuestionView {
            topic: question.topic,
            prompt: question.prompt(),
            offer: question.offer,
            gives_way: world.gives_way(question),
            awaited: world.awaited(question),
            stage: match &question.stage {
                Stage::Bidding(seals) => StageView::Bidding { responded: seals.keys().copied().collect() },
                Stage::Answering(answering) => StageView::Answering(answering.clone()),
            },
        });
        Self {
            name: world.name,
            progress: world.progress(),
            gm: world.gm,
            host: world.host(),
            players: players.collect(),
            ages: world.ages.clone(),
            age: world.age,
            chapter: world.chapter,
            lull: world.lull,
            short_of_mark: world.short_of_mark(),
            closing: world.closing(),
            reshuffles_left: world.reshuffles_left(),
            open: open.collect(),
            lore: world.lore.clone(),
            ideas: world.ideas.unasked(world.column()).collect(),
            topics: world.ideas.prepared.clone(),
        }
    }

    pub fn current_age(&self) -> Age {
        self.ages.get(self.age).copied().unwrap_or_default()
    }

    pub fn column(&self) -> Column {
        self.current_age().column
    }

    pub fn years(&self) -> u64 {
        self.ages.iter().map(Age::years).sum()
    }

    /// How many answers the age at this place has.
    pub fn answers_in(&self, age: usize) -> usize {
        let shelved = self.ages.get(age).map_or(0, |age| age.shelved as usize);
        shelved + self.lore.iter().filter(|entry| entry.age == age).count()
    }

    pub fn answers(&self) -> usize {
        (0..self.ages.len()).map(|age| self.answers_in(age)).sum()
    }

    /// Who has taken this god as their own.
    pub fn devotee(&self, god: QuestionId) -> Option<Seat> {
        self.players.iter().find(|player| !player.vacant && player.god == Some(god)).map(|player| player.seat)
    }

    pub fn player(&self, seat: Seat) -> Option<&PlayerView> {
        self.players.iter().find(|player| player.seat == seat)
    }

    /// The seats that a person holds, the GM's included.
    pub fn people(&self) -> impl Iterator<Item = Seat> {
        self.players.iter().filter(|player| !player.vacant && !player.is_automa).map(|player| player.seat)
    }

    /// The people other than the GM.
    pub fn mortals(&self) -> impl Iterator<Item = Seat> {
        self.people().filter(|&seat| seat != self.gm)
    }

    pub fn automas(&self) -> impl Iterator<Item = Seat> {
        self.players.iter().filter(|player| player.is_automa).map(|player| player.seat)
    }

    /// Whether one person plays with automas.
    pub fn is_alone(&self) -> bool {
        self.people().count() == 1 && self.automas().next().is_some()
    }

    pub fn question(&self, id: QuestionId) -> Option<&QuestionView> {
        self.open.iter().find(|question| question.topic.id == id)
    }

    /// The questions that wait for this seat to bid or pass.
    pub fn awaiting_bid(&self, seat: Seat) -> impl Iterator<Item = &QuestionView> {
        self.open.iter().filter(move |open| open.answering().is_none() && open.awaited.contains(&seat))
    }

    pub fn entry(&self, id: QuestionId) -> Option<&WorldEntry> {
        lore::find(&self.lore, id)
    }

    /// A first god, then the rest by power, the elder first among equals.
    pub fn pantheon(&self) -> Vec<(&WorldEntry, &God)> {
        let gods = self.lore.iter().filter_map(|entry| Some((entry, entry.god.as_ref()?)));
        gods.sorted_by_key(|(entry, god)| (entry.source != EntrySource::FirstGod, Reverse(god.power))).collect()
    }

    pub fn can_reshuffle(&self) -> bool {
        self.reshuffles_left > 0 && self.player(self.gm).is_some_and(|gm| !gm.vacant && gm.deck == 0 && gm.spent > 0)
    }
}

impl QuestionView {
    pub fn answering(&self) -> Option<&Answering> {
        match &self.stage {
            StageView::Bidding { .. } => None,
            StageView::Answering(answering) => Some(answering),
        }
    }
}

impl SeatView {
    pub(super) fn of(world: &Gods, seat: Seat) -> Self {
        let Some(player) = world.players.get(seat.index()) else { return Self::default() };
        let hand = player.hand.iter().map(|held| HandCard {
            slot: held.slot,
            card: held.card,
            sealed_on: world.sealed_on(seat, held.slot),
        });
        Self {
            hand: hand.sorted_by_key(|held| Reverse(held.card)).collect(),
            pool: player.pool.iter().copied().sorted().rev().collect(),
        }
    }

    /// Lists the cards that are sealed on no other question.
    pub fn free_for(&self, question: QuestionId) -> impl Iterator<Item = &HandCard> {
        self.hand.iter().filter(move |held| held.sealed_on.is_none_or(|other| other == question))
    }

    pub fn sealed_on(&self, question: QuestionId) -> Vec<Card> {
        self.hand.iter().filter(|held| held.sealed_on == Some(question)).map(|held| held.card).collect()
    }
}
