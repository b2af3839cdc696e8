//! The engine's one piece of generic code: it makes an [`AnyGame`] of any [`Game`].
//!
//! A move, an event or a refusal is only ever handed back to the game that made it, so no downcast here can fail.

mod view;

use std::{any::Any, sync::Arc};

use serde::Serialize;
pub use view::show_as;

use super::{AnyEvent, AnyGame, AnyMove, AnyRefusal, Game, PublicView, Snapshot, Tokens, bulk, erased::AnyAudit};
use crate::{
    ids::{PromptId, Seat, TextId},
    language::{Key, Phrase},
    referee::{
        Earlier, HasAutoma, HasRoster, KeepsStory, Listen, Progress, Recording, Scene, SeatChange, Turn, Use, Voice,
        Wait, WaitId, Words,
        audit::{Audit, Checked, Deals, Report},
        lore::KeepsLore,
    },
};

#[derive(Clone)]
pub(super) struct Adapter<G> {
    game: G,
    bulk: Option<Arc<G>>,
}

impl<G: Game> Adapter<G> {
    pub fn boxed(game: G) -> Box<dyn AnyGame> {
        Box::new(Self { game, bulk: None })
    }

    pub fn read(json: &str, bulk: Option<&[u8]>) -> serde_json::Result<Box<dyn AnyGame>> {
        Self::with_bulk(json, bulk.map(bulk::parse).transpose()?)
    }

    fn with_bulk(json: &str, bulk: Option<Arc<G>>) -> serde_json::Result<Box<dyn AnyGame>> {
        let mut game: G = serde_json::from_str(json)?;
        if let (Some(rules), Some(bulk)) = (G::ABILITIES.bulk, &bulk) {
            (rules.put_back)(&mut game, bulk);
        }
        Ok(Box::new(Self { game, bulk }))
    }
}

impl<G: Game> Serialize for Adapter<G> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.game.serialize(serializer)
    }
}

impl<G: Game> AnyGame for Adapter<G> {
    fn as_any(&self) -> &dyn Any {
        &self.game
    }

    fn boxed_clone(&self) -> Box<dyn AnyGame> {
        Box::new(self.clone())
    }

    fn snapshot(&mut self, may_replace_bulk: bool) -> serde_json::Result<Snapshot> {
        let rules = G::ABILITIES.bulk;
        let mut new_bulk = None;
        if may_replace_bulk
            && let Some(bulk) = rules.as_ref().and_then(|rules| (rules.new_bulk)(&self.game, self.bulk.as_deref()))
        {
            let (stored, bulk) = bulk::store(bulk)?;
            (new_bulk, self.bulk) = (Some(stored), Some(bulk));
        }
        let Some((rules, bulk)) = rules.zip(self.bulk.as_deref()) else {
            return Ok(Snapshot { json: serde_json::to_string(&self.game)?, new_bulk });
        };
        let mut rest = self.game.clone();
        (rules.leave_out)(&mut rest, bulk);
        Ok(Snapshot { json: serde_json::to_string(&rest)?, new_bulk })
    }

    fn read_earlier(&self, snapshot: &str) -> serde_json::Result<Box<dyn AnyGame>> {
        Self::with_bulk(snapshot, self.bulk.clone())
    }

    fn play(&mut self, chosen: &AnyMove, turn: &mut Turn<AnyEvent>) -> Result<(), AnyRefusal> {
        let chosen = chosen.0.downcast_ref::<G::Move>().ok_or_else(|| AnyRefusal(Box::new(())))?;
        let played = turn.with_events(AnyEvent::new, |turn| self.game.play(chosen.clone(), turn));
        played.map_err(|refusal| AnyRefusal(Box::new(refusal)))
    }

    fn notice(&mut self, change: SeatChange, turn: &mut Turn<AnyEvent>) {
        turn.with_events(AnyEvent::new, |turn| self.game.notice(change, turn));
    }

    fn time_out(&mut self, prompt: PromptId, turn: &mut Turn<AnyEvent>) {
        turn.with_events(AnyEvent::new, |turn| self.game.time_out(prompt, turn));
    }

    fn rewind(&mut self, before: &dyn AnyGame) {
        if let Some(before) = before.downcast::<G>() {
            self.game.rewind(before.clone());
        }
    }

    fn validate(&self) -> Result<(), Phrase> {
        self.game.validate()
    }

    fn progress(&self) -> Progress {
        self.game.progress()
    }

    fn host(&self) -> Option<Seat> {
        self.game.host()
    }

    fn vacancies(&self) -> usize {
        self.game.vacancies()
    }

    fn kept_seats(&self) -> usize {
        self.game.kept_seats()
    }

    fn release_kept_seats(&mut self) {
        self.game.release_kept_seats();
    }

    fn holds_cards(&self, seat: Seat) -> bool {
        self.game.holds_cards(seat)
    }

    fn is_worth_taking(&self, seat: Seat) -> bool {
        self.game.is_worth_taking(seat)
    }

    fn waits(&self) -> Vec<Wait> {
        self.game.waits()
    }

    fn is_open(&self, prompt: PromptId) -> bool {
        self.game.is_open(prompt)
    }

    fn default_move(&self, wait: WaitId) -> Option<AnyMove> {
        self.game.default_move(wait).map(AnyMove::new)
    }

    fn public_view(&self, scene: Option<Scene>) -> Box<dyn PublicView + '_> {
        let table = view::seen_from(&self.game, scene);
        Box::new(view::TableView { game: &self.game, table })
    }

    fn seat_count(&self) -> usize {
        self.game.seat_count()
    }

    fn exported_state(&self, reader: Option<Seat>) -> Box<dyn AnyGame> {
        Self::boxed(self.game.exported_state(reader))
    }

    fn reopen(&mut self) -> Seat {
        self.game.reopen()
    }

    fn audit(&self) -> Box<dyn AnyAudit + '_> {
        Box::new(Auditing { game: &self.game, audit: G::Audit::default() })
    }

    fn replies(&self) -> Option<Box<dyn Listen<AnyMove> + '_>> {
        Some(Box::new(WithAnyMove(G::ABILITIES.replies?(&self.game))))
    }

    fn story(&self) -> Option<Box<dyn KeepsStory<AnyMove> + '_>> {
        Some(Box::new(WithAnyMove(G::ABILITIES.story?(&self.game))))
    }

    fn tokens(&self) -> Option<Box<dyn Tokens<AnyMove> + '_>> {
        Some(Box::new(WithAnyMove(G::ABILITIES.tokens?(&self.game))))
    }

    fn roster(&self) -> Option<&dyn HasRoster> {
        Some(G::ABILITIES.roster?(&self.game))
    }

    fn automa(&self) -> Option<&dyn HasAutoma> {
        Some(G::ABILITIES.automa?(&self.game))
    }

    fn lore(&self) -> Option<&dyn KeepsLore> {
        Some(G::ABILITIES.lore?(&self.game))
    }

    fn lore_mut(&mut self) -> Option<&mut dyn KeepsLore> {
        Some(G::ABILITIES.lore_mut?(&mut self.game))
    }

    fn moves_to_reopen(&self, earlier: &Earlier) -> Vec<AnyMove> {
        G::ABILITIES.rematch.into_iter().flat_map(|moves| moves(&self.game, earlier)).map(AnyMove::new).collect()
    }

    fn scene_of(&self, prompt: PromptId) -> Option<Scene> {
        G::ABILITIES.scenes?(&self.game).scene_of(prompt)
    }
}

/// An ability of a game, whose moves come out erased.
struct WithAnyMove<'a, Ability: ?Sized>(&'a Ability);

impl<M: Any + Send + Sync> Listen<AnyMove> for WithAnyMove<'_, dyn Listen<M>> {
    fn answer_with(&self, wait: Wait, words: Words) -> Option<Use<AnyMove>> {
        Some(self.0.answer_with(wait, words)?.map(AnyMove::new))
    }

    fn unasked_story(&self, seat: Seat, story: &str, last: Option<TextId>) -> Option<Use<AnyMove>> {
        Some(self.0.unasked_story(seat, story, last)?.map(AnyMove::new))
    }

    fn is_secret(&self, story: TextId) -> bool {
        self.0.is_secret(story)
    }

    fn has_anothers_draft(&self, wait: Wait) -> bool {
        self.0.has_anothers_draft(wait)
    }

    fn name_of_wait(&self, wait: Wait) -> Option<String> {
        self.0.name_of_wait(wait)
    }
}

impl<M: Any + Send + Sync> KeepsStory<AnyMove> for WithAnyMove<'_, dyn KeepsStory<M>> {
    fn open_scenes(&self) -> Vec<(PromptId, Recording)> {
        self.0.open_scenes()
    }

    fn tell(&self, stories: Vec<TextId>, voice: Option<Voice>) -> AnyMove {
        AnyMove::new(self.0.tell(stories, voice))
    }

    fn set_recording(&self, scene: PromptId, recording: Recording) -> AnyMove {
        AnyMove::new(self.0.set_recording(scene, recording))
    }
}

impl<M: Any + Send + Sync> Tokens<AnyMove> for WithAnyMove<'_, dyn Tokens<M>> {
    fn give_to(&self, seat: Seat) -> AnyMove {
        AnyMove::new(self.0.give_to(seat))
    }

    fn can_receive(&self, seat: Seat) -> bool {
        self.0.can_receive(seat)
    }

    fn where_they_count(&self) -> Key {
        self.0.where_they_count()
    }
}

struct Auditing<'a, G: Game> {
    game: &'a G,
    audit: G::Audit,
}

impl<G: Game> AnyAudit for Auditing<'_, G> {
    fn follow_move(&mut self, events: &[(&AnyEvent, &[Seat])], deals: &mut Deals) -> Checked {
        self.audit.before_move(deals)?;
        for (event, told) in events.iter().filter_map(|(event, told)| Some((event.downcast()?, told))) {
            self.audit.event(event, told, deals)?;
        }
        self.audit.after_move(deals);
        Ok(())
    }

    fn conclude(self: Box<Self>, report: &mut Report) -> Checked {
        self.audit.conclude(self.game, report)
    }
}
