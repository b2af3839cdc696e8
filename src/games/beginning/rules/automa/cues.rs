//! The automa's stories. Each is a cue: a line for the people at the table to build on.
//!
//! A cue holds the ids of the names in it, and is put into words whenever it is shown. So amending and erasing reach it.

use itertools::Itertools;
use rand::{
    Rng,
    seq::{IndexedRandom, IteratorRandom},
};
use serde::{Deserialize, Serialize};

use crate::{
    cards::Suit,
    games::beginning::rules::{Beginning, Bidder, Bidding, Event, Occupant, Phase, SEATS, Topic, Trait, Turn},
    ids::{Seat, TextId},
    referee::used_as,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cue {
    pub theme: Theme,
    /// Which of its theme's sentences it is.
    pub line: u8,
    #[serde(serialize_with = "used_as::name")]
    pub icon: TextId,
    #[serde(serialize_with = "used_as::name")]
    pub rival: TextId,
    /// A trait of the Icon's: what it bid, lost or gained.
    #[serde(serialize_with = "used_as::a_trait")]
    pub feature: Option<TextId>,
}

/// A set of sentences. A suit is that of the trait in them, since people, places and creeds take different verbs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    Scene(Suit),
    Bid(Suit),
    Defeat(Suit),
    Expansion,
    Postponement,
    Setback,
    Dissolution,
    Rebirth,
    Victory,
}

impl Theme {
    /// How many sentences it has, and how many of the first of them name no trait.
    pub const fn lines(self) -> (u8, u8) {
        match self {
            Self::Scene(_) => (8, 4),
            Self::Bid(_) => (8, 0),
            Self::Defeat(_) => (6, 0),
            Self::Expansion => (12, 0),
            Self::Postponement => (8, 4),
            Self::Setback => (4, 4),
            Self::Dissolution => (8, 8),
            Self::Rebirth => (6, 0),
            Self::Victory => (24, 12),
        }
    }
}

/// What the automas keep in mind for their stories.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Memory {
    /// No sentence comes twice in a game. When a theme is used up, the automa keeps silent.
    used: Vec<(Theme, u8)>,
    /// The last conflict's bidders, with its winner first.
    bidders: Vec<Bidder>,
}

/// Whom and what a cue is to be about.
struct Subject {
    theme: Theme,
    icon: Seat,
    rival: Seat,
    feature: Option<Trait>,
}

impl Beginning {
    pub(in crate::games::beginning::rules) fn remember_outcome(&mut self, bidding: &Bidding, winner: Option<Seat>) {
        if !self.board.seats_of(Occupant::Automa).is_empty() {
            let place = |bidder: &Bidder| (Some(bidder.seat) != winner, bidder.stake.is_empty());
            self.mind.memory.bidders = bidding.bidders.iter().cloned().sorted_by_key(place).collect();
        }
    }

    /// Tells an automa's story, and says whether it had one.
    pub(in crate::games::beginning::rules) fn give_cue(&mut self, seat: Seat, about: Topic, turn: &mut Turn) -> bool {
        let Some(cue) = self.next_cue(seat, about) else { return false };
        turn.announce(Event::Cued { seat, turn: self.board.turn, cue });
        self.strike_untold(seat, self.board.turn, about);
        true
    }

    fn next_cue(&mut self, seat: Seat, about: Topic) -> Option<Cue> {
        let rng = &mut self.mind.whims.next_stream();
        let Subject { theme, icon, rival, feature } = match about {
            Topic::Scene => self.subject_of_scene(rng),
            Topic::Bid => self.subject_of_bid(seat),
            Topic::Expansion => self.subject_of_advance(seat, rng),
            _ => self.subject_of_outcome(seat, about, rng),
        }?;
        let (icon, rival) = (self.board.players[icon].icon.name?, self.board.players[rival].icon.name?);
        let (all, without_trait) = theme.lines();
        let used = &mut self.mind.memory.used;
        let lines = 0..if feature.is_some() { all } else { without_trait };
        let line = lines.filter(|&line| !used.contains(&(theme, line))).choose(rng)?;
        used.push((theme, line));
        Some(Cue { theme, line, icon, rival, feature: feature.map(|each| each.text) })
    }

    fn subject_of_scene(&self, rng: &mut impl Rng) -> Option<Subject> {
        let conflict = self.board.conflict()?;
        let suit = *conflict.suits.choose(rng)?;
        let [icon, rival] = conflict.seats.sample(rng, 2).copied().collect_array()?;
        let feature = self.board.players[icon].icon.of_suit(suit).copied().choose(rng);
        Some(Subject { theme: Theme::Scene(suit), icon, rival, feature })
    }

    /// Only a person gets an answer, since nobody reads the bids of automas among themselves.
    fn subject_of_bid(&self, seat: Seat) -> Option<Subject> {
        let Phase::Bidding(bidding) = &self.board.phase else { return None };
        let rival = bidding.live().find(|bidder| !self.board.is_automa(bidder.seat))?.seat;
        let newest = *bidding.live().find(|bidder| bidder.seat == seat)?.stake.last()?;
        Some(Subject { theme: Theme::Bid(newest.id.suit), icon: seat, rival, feature: Some(newest) })
    }

    fn subject_of_advance(&self, seat: Seat, rng: &mut impl Rng) -> Option<Subject> {
        let rival = self.board.survivors().into_iter().filter(|&other| other != seat).choose(rng)?;
        let feature = self.board.players[seat].icon.traits.last().copied();
        Some(Subject { theme: Theme::Expansion, icon: seat, rival, feature })
    }

    fn subject_of_outcome(&self, seat: Seat, about: Topic, rng: &mut impl Rng) -> Option<Subject> {
        let bidders = &self.mind.memory.bidders;
        let staked = bidders.iter().find(|bidder| bidder.seat == seat).and_then(|own| own.stake.first().copied());
        let traits = &self.board.players[seat].icon.traits;
        let (theme, feature) = match about {
            Topic::Defeat => (Theme::Defeat(staked?.id.suit), staked),
            Topic::Postponement => (Theme::Postponement, staked),
            Topic::Setback => (Theme::Setback, None),
            Topic::Dissolution => (Theme::Dissolution, None),
            Topic::Rebirth => (Theme::Rebirth, traits.last().copied()),
            Topic::Victory => (Theme::Victory, traits.choose(rng).copied()),
            Topic::Scene | Topic::Bid | Topic::Expansion | Topic::Embellishment => return None,
        };
        // An automa that has taken over since the last conflict knows nothing of it.
        let rival = bidders.iter().map(|bidder| bidder.seat).chain(SEATS).find(|&other| other != seat)?;
        Some(Subject { theme, icon: seat, rival, feature })
    }
}
