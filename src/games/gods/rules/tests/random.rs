//! Seeded random players, who also leave, return, miss deadlines and try what they may not.

use itertools::Itertools;
use rand::{
    RngExt, SeedableRng,
    rngs::ChaCha20Rng,
    seq::{IndexedRandom, IteratorRandom, SliceRandom},
};

use super::*;

pub struct RandomPlay {
    pub world: World,
    pub rng: ChaCha20Rng,
    /// The chance that a lull ends an age. Where it is low, decks and hands run out.
    haste: f64,
}

/// What a move or a change of seats came to.
pub struct Played {
    pub mover: Option<Seat>,
    pub result: Result<Vec<Notice<Event>>, Refusal>,
}

impl RandomPlay {
    pub fn new(seed: u64) -> Self {
        let mut rng = ChaCha20Rng::seed_from_u64(seed);
        let (players, automas) = *[(1, 0), (1, 0), (2, 0), (3, 0), (4, 0), (12, 0), (0, 3), (0, 1), (1, 2), (3, 1)]
            .choose(&mut rng)
            .unwrap();
        let ages = [None, None, Some("Iron=Heroes, Dark, God")].choose(&mut rng).unwrap();
        let haste = *[0.2, 0.5, 0.9].choose(&mut rng).unwrap();
        let mut world = World::lobby(seed, *ages, players);
        (0..automas).for_each(|_| _ = world.make(GM, Move::AddAutoma));
        Self { world, rng, haste }
    }

    /// `None` once the world is finished.
    pub fn step(&mut self) -> Option<Played> {
        if self.world.game.progress() == Progress::Finished {
            return None;
        }
        let anyone = Seat(self.rng.random_range(0..self.world.game.players.len() as u16));
        let wait = self.world.blocking_waits().choose(&mut self.rng).copied();
        let timed = self.world.timed_prompts();
        let (mover, chosen) = match (self.rng.random_range(0..100), wait) {
            (_, None) | (0, _) => return Some(Played { mover: None, result: Ok(self.change_seat(anyone)) }),
            (1, _) if self.rng.random_bool(0.3) => (None, Move::Join),
            (2..5, _) if !timed.is_empty() => {
                return Some(Played { mover: None, result: Ok(self.world.time_out(timed[0])) });
            }
            (1..12, _) => (Some(anyone), self.whim(anyone)),
            (_, Some(wait)) => {
                let chosen = match self.world.game.default_move(wait) {
                    Some(default_move) if self.rng.random_bool(0.2) => default_move,
                    _ => self.awaited_move(wait),
                };
                return Some(Played {
                    mover: Some(wait.seat),
                    result: Ok(self.world.play(wait.seat, chosen).unwrap()),
                });
            }
        };
        Some(Played { mover, result: self.world.play(mover, chosen) })
    }

    /// A move to try on a world that is played elsewhere: mostly one that it waits for.
    pub fn move_in(&mut self, game: &Gods) -> (Seat, Move) {
        self.world.game = game.clone();
        let anyone = Seat(self.rng.random_range(0..game.players.len() as u16));
        match self.world.blocking_waits().choose(&mut self.rng).copied() {
            Some(wait) if self.rng.random_bool(0.8) => (wait.seat, self.awaited_move(wait)),
            _ => (anyone, self.whim(anyone)),
        }
    }

    fn change_seat(&mut self, seat: Seat) -> Vec<Notice<Event>> {
        let change = if self.world.game.player(seat).vacant {
            if self.rng.random_bool(0.3) { SeatChange::Automa(seat) } else { SeatChange::Taken(seat) }
        } else {
            *[SeatChange::Left(seat), SeatChange::Hosts(seat), SeatChange::Taken(seat)].choose(&mut self.rng).unwrap()
        };
        self.world.notice(change)
    }

    /// Always legal: whoever is awaited has a move.
    fn awaited_move(&mut self, wait: WaitId) -> Move {
        let game = &self.world.game;
        // With an automa at the table there is no lull, so the GM ends an age over its question.
        let may_end_age = game.host() == Some(wait.seat) && game.open.iter().all(|open| game.gives_way(open));
        let ends_age =
            may_end_age && self.rng.random_bool(if game.open.is_empty() { self.haste } else { self.haste / 3.0 });
        let Some(open) = game.open.iter().find(|open| open.prompt() == wait.prompt && !ends_age).cloned() else {
            return match game.phase {
                Phase::Lobby => Move::Begin,
                _ if !ends_age => self.question(),
                _ if game.age + 1 < game.ages.len() => Move::NextAge,
                _ => Move::Finish,
            };
        };
        let question = Some(open.topic.id);
        let Some(answering) = open.answering() else {
            let cards = self.free_cards(wait.seat, HAND);
            return if cards.is_empty() { Move::Pass { question } } else { Move::Bid { question, cards } };
        };
        let discard = self.free_cards(wait.seat, if answering.may_discard.contains(&wait.seat) { 2 } else { 0 });
        let name = (open.topic.purpose == Purpose::NewGod).then(|| "Ilu".into());
        match answering.draft {
            _ if !answering.writers.contains(&wait.seat) => Move::Close { question, keep_draft: true },
            Some(_) if self.rng.random_bool(0.9) => Move::Agree { question, discard },
            _ => Move::Answer { question, text: "So it was.".into(), name, discard },
        }
    }

    fn question(&mut self) -> Move {
        let kind = *[QuestionKind::Question, QuestionKind::NewGod].choose(&mut self.rng).unwrap();
        let offer = (kind == QuestionKind::Question && self.rng.random_bool(0.3)).then(|| "I say so.".into());
        Move::Ask { text: "What then?".into(), kind, offer }
    }

    fn free_cards(&mut self, seat: Seat, most: usize) -> Vec<Pick> {
        let free = self.world.game.seat_view(seat).hand.into_iter().filter(|held| held.sealed_on.is_none());
        let count = self.rng.random_range(0..=most);
        free.map(|held| Pick::Slot(held.slot)).sample(&mut self.rng, count)
    }

    /// Often illegal.
    fn whim(&mut self, seat: Seat) -> Move {
        let numbered = self.world.game.numbered;
        let entry = QuestionId(self.rng.random_range(0..=numbered));
        let question = self.rng.random_bool(0.5).then_some(QuestionId(numbered));
        let mut cards = self.free_cards(seat, 3);
        let any_card = Card::all().choose(&mut self.rng);
        if self.rng.random_bool(0.2) {
            cards.extend(any_card.map(Pick::Card));
        }
        match self.rng.random_range(0..26) {
            0 | 1 => self.question(),
            2 => Move::Ask { text: "How did it end?".into(), kind: QuestionKind::Closing, offer: None },
            3 | 4 => Move::Challenge { entry, change: "Was it?".into() },
            5 => Move::Bid { question, cards },
            6 => Move::Pass { question },
            7 => Move::Reveal { question },
            8 => Move::Answer { question, text: "Or so.".into(), name: None, discard: cards },
            9 => Move::LetStand { question, discard: cards },
            10 => Move::Agree { question, discard: cards },
            11 => Move::Withdraw { question },
            12 => Move::Close { question, keep_draft: self.rng.random() },
            13 => Move::Note("Agreed.".into()),
            14 => Move::Inspire,
            15 => Move::Prepare { questions: "Who?; Why?".into(), separator: Separator::Semicolon, column: None },
            16 => Move::PassAll,
            17 => Move::Offer { question: QuestionId(numbered), text: "I say so.".into() },
            18 => Move::Ask { text: "And its rites?".into(), kind: QuestionKind::About(entry), offer: None },
            19 => Move::Adopt(entry),
            20 => {
                Move::HandOn(self.world.game.player(seat).god.unwrap_or(entry), Some(Seat(self.rng.random_range(0..4))))
            }
            21 => {
                Move::ShapeAge(self.rng.random_range(0..5), AgeShape { years_per_card: Some(7), ..AgeShape::default() })
            }
            22 if self.rng.random_bool(0.3) => Move::AddAutoma,
            23 => Move::DismissAutoma(Seat(self.rng.random_range(0..4))),
            _ => Move::Reshuffle,
        }
    }

    /// The same world with all redealt that `reader` may not know: hands, decks, burned cards, and every other
    /// seat's responses, where a bid may become a pass or another number of cards.
    pub fn twin(&mut self, reader: Option<Seat>) -> Gods {
        let mut twin = self.world.game.clone();
        let is_over = twin.phase == Phase::Finished;
        for (seat, player) in (0..).map(Seat).zip(&mut twin.players) {
            let is_other = Some(seat) != reader;
            let mut places = Vec::new();
            if is_other {
                places.extend(player.hand.iter_mut().map(|held| &mut held.card));
            }
            if is_other && is_over {
                places.extend(&mut player.pool);
            }
            places.extend(player.deck.cards_mut().iter_mut().chain(&mut player.spent));
            let mut cards = places.iter().map(|card| **card).collect_vec();
            cards.shuffle(&mut self.rng);
            places.iter_mut().zip(cards).for_each(|(place, card)| **place = card);

            let mut free = player.hand.iter().map(|held| held.slot).collect_vec();
            for question in &mut twin.open {
                if is_other && let Stage::Bidding(seals) = &mut question.stage {
                    seals
                        .entry(seat)
                        .and_modify(|slots| *slots = free.split_off(self.rng.random_range(0..=free.len())));
                }
            }
        }
        twin
    }
}

/// Plays whole worlds, and returns how many moves were made.
fn play_worlds(seeds: std::ops::Range<u64>) -> usize {
    let mut moves = 0;
    let mut saw_reshuffle = false;
    let mut saw_empty_hand = false;
    let mut saw_offer_stand = false;
    let mut saw_decree = false;
    for seed in seeds {
        let mut play = RandomPlay::new(seed);
        let mut cards_shown = 0;
        while let Some(step) = play.step() {
            let Ok(notices) = step.result else { continue };
            moves += 1;
            play.world.check();
            let game = &play.world.game;
            assert!(game.phase != Phase::Playing || game.host().is_none() || !game.waits().is_empty(), "seed {seed}");
            assert!(game.open.iter().all(|open| !open.is_timed() || !game.awaited(open).is_empty()), "seed {seed}");
            assert!(game.waits().iter().all(|wait| !game.player(wait.seat).is_automa), "seed {seed}");
            for event in seen_by(&notices, None) {
                saw_decree |= matches!(event, Event::Decreed { .. });
                if let Event::Revealed { topic, outcome: Outcome::OfferStands, .. } = event {
                    assert_eq!(lore::find(&game.lore, topic.id).unwrap().wording.by, [topic.asker], "seed {seed}");
                    saw_offer_stand = true;
                }
                saw_reshuffle |= matches!(event, Event::Reshuffled { .. });
                if let Event::Revealed { outcome: Outcome::Shown { bids, .. }, .. } = event {
                    cards_shown += bids.iter().map(|bid| bid.cards.len()).sum::<usize>();
                }
            }
            if game.phase == Phase::Playing {
                saw_empty_hand |= game.card_holders().count() < game.present().count();
                assert_eq!(game.players.iter().map(|player| player.pool.len()).sum::<usize>(), cards_shown);
            }
            assert_eq!(game.ages.iter().map(|age| age.cards as usize).sum::<usize>(), cards_shown, "seed {seed}");
            if moves % 50 == 0 {
                let loaded: Gods = serde_json::from_str(&serde_json::to_string(game).unwrap()).unwrap();
                assert_eq!(loaded, *game, "seed {seed}");
            }
        }
    }
    assert!(saw_reshuffle && saw_empty_hand, "no world ran long enough to test its end");
    assert!(saw_offer_stand && saw_decree);
    moves
}

#[test]
fn random_worlds_keep_every_card_and_always_have_a_move() {
    play_worlds(0..100);
}

#[test]
#[ignore = "takes minutes"]
fn ten_thousand_random_worlds() {
    println!("{} moves", play_worlds(0..10_000));
}
