//! A table in memory, for testing rules and their posts without the engine.

use super::{Actor, Counters, Moment, Notice, Progress, Rules, Scene, SeatChange, Texts, Turn, Wait, WaitId};
use crate::{
    cards::{Dealt, Seed},
    ids::{PromptId, Seat},
};

/// What an accepted move made known, and dealt.
type Logged<E> = (Vec<Notice<E>>, Vec<Dealt>);

pub struct TestTable<G: Rules> {
    pub game: G,
    pub texts: Texts,
    pub ledger: Vec<Dealt>,
    pub log: Vec<Logged<G::Event>>,
    /// Unix time in seconds.
    pub now: i64,
    pub scene: Option<Scene>,
    counters: Counters,
    seed: Seed,
    moves: u64,
}

impl<G: Rules> TestTable<G> {
    pub fn new(seed: u64) -> Self {
        let (game, texts, ledger, log, counters) = Default::default();
        let mut bench = Self {
            game,
            texts,
            ledger,
            log,
            counters,
            now: 0,
            scene: None,
            seed: Seed::default().derive(&seed.to_string()),
            moves: 0,
        };
        let opened = bench.turn(Actor::default(), |_, turn| {
            turn.dealer.commit();
            Ok(())
        });
        assert!(opened.is_ok());
        bench
    }

    /// Moves as a seat, or as a newcomer with `None`.
    pub fn play(
        &mut self,
        seat: impl Into<Option<Seat>>,
        chosen: G::Move,
    ) -> Result<Vec<Notice<G::Event>>, G::Refusal> {
        self.play_as(Actor { seat: seat.into(), ..Actor::default() }, chosen)
    }

    pub fn play_as(&mut self, actor: Actor, chosen: G::Move) -> Result<Vec<Notice<G::Event>>, G::Refusal> {
        self.turn(actor, |game, turn| game.play(chosen, turn))
    }

    pub fn notice(&mut self, change: SeatChange) -> Vec<Notice<G::Event>> {
        let noticed = self.turn(Actor::default(), |game, turn| {
            game.notice(change, turn);
            Ok(())
        });
        noticed.unwrap()
    }

    pub fn blocking_waits(&self) -> Vec<WaitId> {
        self.game.waits().into_iter().filter(Wait::blocks).map(Wait::id).collect()
    }

    pub fn timed_prompts(&self) -> Vec<PromptId> {
        self.game.waits().into_iter().filter(Wait::is_timed).map(|wait| wait.prompt).collect()
    }

    pub fn time_out(&mut self, prompt: PromptId) -> Vec<Notice<G::Event>> {
        let timed_out = self.turn(Actor::default(), |game, turn| {
            game.time_out(prompt, turn);
            Ok(())
        });
        timed_out.unwrap()
    }

    /// Publishes the seed, as the end of a table does.
    pub fn reveal(&mut self) {
        let revealed = self.turn(Actor::default(), |_, turn| {
            turn.dealer.reveal();
            Ok(())
        });
        assert!(revealed.is_ok());
    }

    /// The contract that every game keeps after every move.
    pub fn check(&self) {
        self.game.validate().unwrap();
        let waits = self.game.waits();
        assert!(waits.iter().all(|wait| self.game.is_open(wait.prompt)), "a wait's prompt is closed");
        assert!(self.game.progress() != Progress::Finished || waits.is_empty(), "a finished game waits");
    }

    pub fn check_save_and_load(&self) {
        let saved = serde_json::to_string(&self.game).unwrap();
        let loaded: G = serde_json::from_str(&saved).unwrap();
        assert_eq!(serde_json::to_string(&loaded).unwrap(), saved);
    }

    fn turn(
        &mut self,
        actor: Actor,
        change: impl FnOnce(&mut G, &mut Turn<G::Event>) -> Result<(), G::Refusal>,
    ) -> Result<Vec<Notice<G::Event>>, G::Refusal> {
        self.moves += 1;
        let entropy = self.seed.derive(&self.moves.to_string());
        let mut turn = Turn::new(
            self.counters.clone(),
            &self.texts,
            actor,
            Moment { now: self.now, occasion: self.moves, entropy, scene: self.scene, ..Moment::default() },
        );
        let mut game = self.game.clone();
        change(&mut game, &mut turn)?;
        let (notices, effects) = turn.finish();
        (self.game, self.counters) = (game, effects.counters);
        self.log.push((notices.clone(), effects.dealt.clone()));
        self.ledger.extend(effects.dealt);
        for writing in effects.writings {
            self.texts.insert(writing.id, writing.body);
        }
        Ok(notices)
    }
}
