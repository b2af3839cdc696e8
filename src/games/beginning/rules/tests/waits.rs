//! How often a brisk table waits. These players choose as those of the `reach` benchmark do, and are counted alike.

use rand::{RngExt, SeedableRng, rngs::ChaCha20Rng, seq::IndexedRandom};

use super::*;

const GAMES: u64 = 100;
const APPLAUSE: f64 = 0.2;
const RAISES: f64 = 0.2;
const FOLDS: f64 = 0.3;
const SPENDING: f64 = 0.6;

struct Players {
    table: Table,
    rng: ChaCha20Rng,
    answer_ahead: bool,
    hand_over_scenes: bool,
    /// The seats that have left no answer in this turn, since they mean to raise.
    raisers: Vec<Seat>,
}

impl Players {
    /// Counts the rounds that need someone other than whoever has just moved.
    fn count_waits(&mut self) -> u32 {
        let (mut waits, mut last_mover) = (0, None);
        while self.table.game.progress() == Progress::Playing {
            let movers = self.round(last_mover);
            waits += u32::from(movers.iter().any(|&seat| Some(seat) != last_mover));
            last_mover = movers.last().copied();
        }
        waits
    }

    fn round(&mut self, last_mover: Option<Seat>) -> Vec<Seat> {
        if self.hand_over_scenes {
            SEATS.into_iter().for_each(|seat| _ = self.may(seat, Move::HandOverScenes(true)));
        }
        let Board { prompt, phase, .. } = self.table.board().clone();
        let mut movers = Vec::new();
        if let (Phase::Scene { dealt, .. }, true) = (phase, self.answer_ahead) {
            self.raisers.clear();
            dealt.iter().for_each(|&seat| self.leave_answer(seat));
            movers = dealt;
        }
        let mut awaited = self.table.board().awaited();
        awaited.shuffle(&mut self.rng);
        for seat in awaited.into_iter().sorted_by_key(|&seat| Some(seat) != last_mover) {
            if self.table.board().prompt == prompt {
                self.table.board().tasks(seat).into_iter().for_each(|task| self.decide(seat, task));
                movers.push(seat);
            }
        }
        movers
    }

    fn decide(&mut self, seat: Seat, task: Task) {
        match task {
            Task::Scene => {
                let first = *self.table.board().conflict().unwrap().seats.choose(&mut self.rng).unwrap();
                self.tell(seat, Move::SetScene { first, story: None });
            }
            Task::Advance(_) if self.rng.random() => return drop(self.table.ok(seat, Move::Bank)),
            Task::Advance(_) | Task::Rebirth => {
                let suit = *Suit::ALL.choose(&mut self.rng).unwrap();
                return self.tell(seat, take_trait(suit));
            }
            Task::Lock => return self.lock(seat),
            Task::Bid => self.bid(seat),
            Task::Keep => return drop(self.table.ok(seat, Move::Keep { cards: Vec::new() })),
            _ => return self.tell(seat, Move::Narrate { story: None }),
        }
        if self.answer_ahead && matches!(self.table.board().phase, Phase::Bidding(_)) {
            self.leave_answer(seat);
        }
    }

    fn bid(&mut self, seat: Seat) {
        let means_to_raise = self.raisers.extract_if(.., |raiser| *raiser == seat).count() > 0;
        self.lock(seat);
        if self.rng.random_bool(FOLDS) && self.may(seat, FOLD) {
            return;
        }
        if !((means_to_raise || self.rng.random_bool(RAISES)) && self.may(seat, RAISE)) {
            self.table.ok(seat, BID);
        }
        self.applaud(seat);
    }

    fn leave_answer(&mut self, seat: Seat) {
        if self.table.board().task(seat).is_none() {
            self.lock(seat);
        }
        if !self.table.board().may_answer_ahead(seat) {
            return;
        } else if self.rng.random_bool(RAISES) {
            return self.raisers.push(seat);
        }
        let answer = if self.rng.random_bool(FOLDS) {
            ahead(self.table.board().stakes_ahead(seat)[0].len(), PastLimit::Fold, None)
        } else {
            ahead(usize::MAX, PastLimit::Ask, None)
        };
        self.tell(seat, answer);
    }

    fn lock(&mut self, seat: Seat) {
        let turn = self.table.board().turn;
        while self.table.board().is_unlocked(seat) && self.table.board().turn == turn {
            let chosen = if self.rng.random_bool(SPENDING) { Move::Draw } else { LOCK };
            self.table.ok(seat, chosen);
        }
    }

    fn tell(&mut self, seat: Seat, chosen: Move) {
        self.table.ok(seat, chosen);
        self.applaud(seat);
    }

    fn applaud(&mut self, to: Seat) {
        for giver in SEATS {
            if self.rng.random_bool(APPLAUSE) {
                self.may(giver, Move::Give { to });
            }
        }
    }

    /// Tries a move, and says whether the rules allowed it.
    fn may(&mut self, seat: Seat, chosen: Move) -> bool {
        self.table.play(seat, chosen).is_ok()
    }
}

fn waits_a_turn(answer_ahead: bool, hand_over_scenes: bool) -> f64 {
    let (mut waits, mut turns) = (0, 0);
    for seed in 0..GAMES {
        let mut table = Table::with_sheets(seed, Length::Short);
        table.game.board.brisk = true;
        SEATS.into_iter().for_each(|seat| drop(table.ok(seat, Move::Confirm)));
        let rng = ChaCha20Rng::seed_from_u64(seed);
        let mut players = Players { table, rng, answer_ahead, hand_over_scenes, raisers: Vec::new() };
        waits += players.count_waits();
        turns += players.table.board().turn;
    }
    f64::from(waits) / f64::from(turns)
}

#[test]
fn answering_ahead_saves_a_wait_a_turn() {
    let [without, with, handed_over] =
        [(false, false), (true, false), (true, true)].map(|(ahead, handed)| waits_a_turn(ahead, handed));
    println!(
        "waits a turn: {without:.2} without answers, {with:.2} with them, {handed_over:.2} with scenes handed over"
    );
    assert!(with < without - 1.0);
}
