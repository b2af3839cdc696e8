//! Following the cards of a God phase.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;

use crate::{
    cards::Card,
    games::gods::rules::{Bid, Event, Gods, HAND, MAX_PLAYERS, Outcome, QuestionId, WorldEntry},
    ids::Seat,
    referee::{
        Rules,
        audit::{Audit, Checked, Deals, Report, chosen_from, deck_of, ensure, same_cards},
    },
};

#[derive(Default)]
pub struct Auditor {
    seats: HashMap<Seat, KnownCards>,
    winning: BTreeMap<QuestionId, Vec<Card>>,
    /// The winning cards behind each wording of an entry, oldest first.
    lore: BTreeMap<QuestionId, Vec<Vec<Card>>>,
}

#[derive(Default)]
struct KnownCards {
    /// The hand, and whatever was discarded from it unseen.
    held: Vec<Card>,
    hand_size: usize,
    pool: Vec<Card>,
    sealed: BTreeMap<QuestionId, Vec<Card>>,
    /// The draws of this move, for comparing with what the seat was told.
    drew: Vec<Vec<Card>>,
}

impl Audit<Gods> for Auditor {
    fn before_move(&mut self, deals: &mut Deals) -> Checked {
        for seat in (0..).map(Seat).take(MAX_PLAYERS + 1) {
            let known = self.seats.entry(seat).or_default();
            let deck = deck_of(seat);
            known.note_draws(seat, deals);
            if deals.shuffles.iter().any(|shuffle| shuffle.deck == deck && shuffle.left_over.is_none()) {
                known.refill(seat, deals);
            }
        }
        deals.check_seat_shuffles()
    }

    fn event(&mut self, event: &Event, told: &[Seat], deals: &mut Deals) -> Checked {
        let reader = told.first().copied().unwrap_or_default();
        match event {
            Event::Dealt { cards } | Event::Drew { cards } => {
                let was_drawn = self.seat(reader).drew.contains(cards);
                ensure(was_drawn, || format!("{} was told of cards that it did not draw", deck_of(reader)))?;
            }
            Event::Sealed { topic, cards } => {
                chosen_from(reader, cards, &self.seat(reader).held)?;
                self.seat(reader).sealed.insert(topic.id, cards.clone());
            }
            Event::Revealed { topic, outcome: Outcome::Shown { bids, winning, .. }, .. } => {
                bids.iter().try_for_each(|bid| self.seat(bid.seat).pay(topic.id, bid, deals))?;
                let highest = bids.iter().flat_map(|bid| &bid.cards).copied().max_set_by_key(|card| card.rank);
                same_cards("the winning bid", winning, &highest)?;
                self.winning.insert(topic.id, highest);
            }
            &Event::Discarded { seat, count } => {
                let known = self.seat(seat);
                known.hand_size = known.hand_size.saturating_sub(count);
                known.refill(seat, deals);
            }
            &Event::Reshuffled { seat, .. } => self.seat(seat).refill(seat, deals),
            Event::Answered { topic, entry, .. } => {
                self.lore.entry(entry.id).or_default().push(self.winning.remove(&topic.id).unwrap_or_default());
                self.check_entry(entry)?;
            }
            Event::Noted { entry } => _ = self.lore.insert(entry.id, vec![Vec::new()]),
            Event::Inherited { pool } => self.seat(reader).check_pool(reader, pool)?,
            _ => {}
        }
        Ok(())
    }

    fn conclude(mut self, state: &Gods, _report: &mut Report) -> Checked {
        let world = state.table_view();
        world.lore.iter().try_for_each(|entry| self.check_entry(entry))?;
        let mut seats = world.players.iter().map(|player| player.seat);
        seats.try_for_each(|seat| self.seat(seat).check_pool(seat, &state.seat_view(seat).pool))
    }
}

impl Auditor {
    fn seat(&mut self, seat: Seat) -> &mut KnownCards {
        self.seats.entry(seat).or_default()
    }

    fn check_entry(&self, entry: &WorldEntry) -> Checked {
        let cards = entry.earlier.iter().chain([&entry.wording]).map(|wording| &wording.cards);
        let is_right = self.lore.get(&entry.id).is_some_and(|won| cards.eq(won));
        ensure(is_right, || format!("{} does not show the cards that won it", entry.id))
    }
}

impl KnownCards {
    fn note_draws(&mut self, seat: Seat, deals: &Deals) {
        self.drew = deals.waiting(&deck_of(seat)).map(|draw| draw.cards.to_vec()).collect();
    }

    fn refill(&mut self, seat: Seat, deals: &mut Deals) {
        let cards = deals.take(&deck_of(seat), HAND.saturating_sub(self.hand_size));
        self.hand_size += cards.len();
        self.held.extend(cards);
    }

    fn pay(&mut self, question: QuestionId, Bid { seat, cards, burned }: &Bid, deals: &mut Deals) -> Checked {
        chosen_from(*seat, cards, &self.held)?;
        self.sealed.remove(&question).map_or(Ok(()), |sealed| same_cards("a revealed bid", cards, &sealed))?;
        self.held.retain(|card| !cards.contains(card));
        self.hand_size = self.hand_size.saturating_sub(cards.len());
        self.pool.extend(cards);
        self.refill(*seat, deals);
        let is_burned = deals.take(&deck_of(*seat), *burned).len() == *burned;
        ensure(is_burned, || format!("{} did not burn {burned} cards", deck_of(*seat)))
    }

    /// A pool is every card that the seat has bid, and in the end its hand too.
    fn check_pool(&self, seat: Seat, pool: &[Card]) -> Checked {
        chosen_from(seat, pool, &[&self.pool[..], &self.held].concat())?;
        let missing = self.pool.iter().find(|card| !pool.contains(card));
        missing.map_or(Ok(()), |card| Err(format!("the pool of {} lacks {card}", deck_of(seat))))
    }
}

/// Follows the cards of a [`Council`](super::rules::Council), whose decks are all shuffled whole as it convenes.
pub struct CouncilAuditor(Auditor);

impl CouncilAuditor {
    pub fn convene(bidders: &[Seat], deals: &mut Deals) -> Result<Self, String> {
        let mut audit = Self(Auditor::default());
        audit.0.seats.extend(bidders.iter().map(|&seat| (seat, KnownCards::default())));
        audit.before_move(deals);
        for (&seat, known) in &mut audit.0.seats {
            let deck = deck_of(seat);
            let shuffle = deals.shuffles.iter().filter(|shuffle| shuffle.deck == deck).exactly_one();
            let is_whole = shuffle.is_ok_and(|shuffle| shuffle.cards.len() == Card::all().count());
            ensure(is_whole, || format!("{deck} was not shuffled whole, exactly once"))?;
            known.refill(seat, deals);
        }
        Ok(audit)
    }

    pub fn before_move(&mut self, deals: &Deals) {
        self.0.seats.iter_mut().for_each(|(&seat, known)| known.note_draws(seat, deals));
    }

    pub fn event(&mut self, event: &Event, told: &[Seat], deals: &mut Deals) -> Checked {
        self.0.event(event, told, deals)
    }
}
