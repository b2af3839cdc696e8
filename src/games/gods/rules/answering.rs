//! From the reveal to the lore: drafts, agreement, discards, and the ways that a question ends without them.

use std::mem;

use super::{
    AnswerVersion, Answering, DraftAnswer, Ending, EntrySource, Event, God, Gods, MAX_DISCARD, Pick, Purpose, Question,
    QuestionId, Refusal, Stage, Topic, Turn, WorldEntry, asking::brief, lore, question::GodDescription,
};
use crate::{
    ids::{Seat, TextId},
    referee::TextKind,
};

/// A question that the actor has the right to answer, taken out to be changed.
struct Won {
    seat: Seat,
    at: usize,
    topic: Topic,
    answering: Answering,
}

impl Gods {
    pub(super) fn answer(
        &mut self,
        named: Option<QuestionId>,
        typed: &str,
        name: Option<&str>,
        discard: &[Pick],
        turn: &mut Turn,
    ) -> Result<(), Refusal> {
        let won = self.won(named, turn, |_, _| true)?;
        let name = turn.write_optional(TextKind::Name, name)?.or_else(|| won.answering.draft.as_ref()?.name);
        let is_of_god = |id| lore::find(&self.lore, id).is_some_and(|entry| entry.god.is_some());
        match (won.topic.purpose, name) {
            (Purpose::NewGod, None) => return Err(Refusal::GodNeedsName),
            (Purpose::NewGod, _) | (_, None) => {}
            (Purpose::Challenge(entry), _) if is_of_god(entry) => {}
            _ => return Err(Refusal::NotAGod(won.topic.id)),
        }
        let text = match won.answering.description_by(won.seat) {
            Some(description) if typed.trim().is_empty() => description,
            _ => turn.write(TextKind::Story, typed)?,
        };
        self.draft(won, Some(text), name, discard, turn)
    }

    pub(super) fn describe(&mut self, named: QuestionId, typed: &str, turn: &mut Turn) -> Result<(), Refusal> {
        let Won { seat, at, topic, mut answering } = self.won(Some(named), turn, |_, _| true)?;
        if topic.purpose != Purpose::NewGod {
            return Err(Refusal::NotAGod(topic.id));
        }
        answering.descriptions.retain(|earlier| earlier.by != seat);
        answering.descriptions.push(GodDescription { by: seat, text: turn.write(TextKind::Story, typed)? });
        self.open[at].stage = Stage::Answering(answering);
        turn.announce(Event::Described { topic, seat });
        Ok(())
    }

    pub(super) fn let_stand(
        &mut self,
        named: Option<QuestionId>,
        discard: &[Pick],
        turn: &mut Turn,
    ) -> Result<(), Refusal> {
        let is_challenge = |topic: Topic| matches!(topic.purpose, Purpose::Challenge(_));
        let won = self.won(named, turn, |topic, _| is_challenge(topic))?;
        if !is_challenge(won.topic) {
            return Err(Refusal::NotAChallenge(won.topic.id));
        }
        if won.answering.decree.is_some() {
            return Err(Refusal::Decreed(won.topic.id));
        }
        if won.answering.draft.as_ref().is_some_and(|draft| draft.text.is_none()) {
            return self.agree(Some(won.topic.id), discard, turn);
        }
        self.draft(won, None, None, discard, turn)
    }

    pub(super) fn agree(
        &mut self,
        named: Option<QuestionId>,
        discard: &[Pick],
        turn: &mut Turn,
    ) -> Result<(), Refusal> {
        let seat = self.actor(turn)?;
        let mut won = self.won(named, turn, |_, each| each.draft.is_some() && !each.has_agreed(seat))?;
        match &mut won.answering.draft {
            None => return Err(Refusal::NoDraft(won.topic.id)),
            Some(draft) if draft.agreed.contains(&seat) => return Err(Refusal::AlreadyAgreed),
            Some(draft) => draft.agreed.push(seat),
        }
        turn.announce(Event::Agreed { question: won.topic.id, seat });
        self.discard_and_keep(won, discard, turn)
    }

    pub(super) fn withdraw(&mut self, named: Option<QuestionId>, turn: &mut Turn) -> Result<(), Refusal> {
        let seat = self.actor(turn)?;
        let may_withdraw = |open: &Question| open.topic.asker == seat && open.answering().is_some_and(|it| it.unbid);
        let question = self.open.remove(self.locate(named, may_withdraw)?);
        if !may_withdraw(&question) {
            return Err(Refusal::CannotWithdraw(question.topic.id));
        }
        self.drop_question(&question, Ending::Withdrawn, turn);
        Ok(())
    }

    /// Bids that are still sealed go back unshown.
    pub(super) fn close(
        &mut self,
        named: Option<QuestionId>,
        keep_draft: bool,
        turn: &mut Turn,
    ) -> Result<(), Refusal> {
        self.actor_as_gm(turn)?;
        self.close_at(self.locate(named, |_| true)?, keep_draft, turn);
        Ok(())
    }

    pub(super) fn close_at(&mut self, at: usize, keep_draft: bool, turn: &mut Turn) {
        let question = self.open.remove(at);
        if keep_draft && question.answering().is_some_and(|answering| answering.draft.is_some()) {
            self.record(&question, true, turn);
        } else {
            self.drop_question(&question, Ending::ClosedByGm, turn);
        }
    }

    pub(super) fn record_what_is_agreed(&mut self, turn: &mut Turn) {
        let has_draft = |open: &Question| open.answering().is_some_and(|answering| answering.draft.is_some());
        while let Some(at) = self.open.iter().position(|open| has_draft(open) && self.awaited(open).is_empty()) {
            let question = self.open.remove(at);
            self.record(&question, false, turn);
        }
    }

    fn won(
        &self,
        named: Option<QuestionId>,
        turn: &Turn,
        suits: impl Fn(Topic, &Answering) -> bool,
    ) -> Result<Won, Refusal> {
        let seat = self.actor(turn)?;
        let is_mine = |open: &Question| open.answering().is_some_and(|answering| answering.writers.contains(&seat));
        let is_suited = |open: &Question| is_mine(open) && open.answering().is_some_and(|it| suits(open.topic, it));
        let any_suits = self.open.iter().any(is_suited);
        let at = self.locate(named, |open| if any_suits { is_suited(open) } else { is_mine(open) })?;
        let topic = self.open[at].topic;
        match self.open[at].answering() {
            None => Err(Refusal::StillBidding(topic.id)),
            Some(answering) if answering.writers.contains(&seat) => {
                Ok(Won { seat, at, topic, answering: answering.clone() })
            }
            Some(_) => Err(Refusal::NotWinner(topic.id)),
        }
    }

    /// A sole winner's draft needs nobody's agreement, and is recorded in the same move.
    fn draft(
        &mut self,
        mut won: Won,
        text: Option<TextId>,
        name: Option<TextId>,
        discard: &[Pick],
        turn: &mut Turn,
    ) -> Result<(), Refusal> {
        let draft = DraftAnswer { prompt: turn.new_prompt(), by: won.seat, text, name, agreed: vec![won.seat] };
        let partners: Vec<Seat> =
            self.present().filter(|seat| *seat != won.seat && won.answering.writers.contains(seat)).collect();
        if !partners.is_empty() {
            turn.announce(Event::Drafted { topic: won.topic, draft: draft.clone() });
            brief(partners.into_iter().chain([won.seat]), won.topic, turn);
        }
        won.answering.draft = Some(draft);
        self.discard_and_keep(won, discard, turn)
    }

    fn discard_and_keep(&mut self, won: Won, picks: &[Pick], turn: &mut Turn) -> Result<(), Refusal> {
        let Won { seat, at, topic, mut answering } = won;
        if !picks.is_empty() {
            if !answering.may_discard.contains(&seat) {
                return Err(Refusal::NoDiscard);
            }
            if picks.len() > MAX_DISCARD {
                return Err(Refusal::TooManyDiscards);
            }
            let slots = self.free_slots(seat, picks, topic.id)?;
            let player = self.player_mut(seat);
            let cards = player.take(&slots);
            player.spent.extend(cards);
            answering.may_discard.retain(|&other| other != seat);
            turn.announce(Event::Discarded { seat, count: slots.len() });
            self.refill(seat, turn);
        }
        self.open[at].stage = Stage::Answering(answering);
        Ok(())
    }

    fn record(&mut self, question: &Question, closed_by_gm: bool, turn: &mut Turn) {
        let Some(entry) = self.entry_for(question) else { return self.drop_question(question, Ending::LetStand, turn) };
        turn.announce(Event::Answered { topic: question.topic, entry: entry.clone(), closed_by_gm });
        self.inscribe(entry);
        self.brief_on_end(question, turn);
    }

    /// What the question's draft adds to the lore, or makes of the entry that it challenges.
    fn entry_for(&self, question: &Question) -> Option<WorldEntry> {
        let topic = question.topic;
        let answering = question.answering()?;
        let draft = answering.draft.as_ref()?;
        let wording = AnswerVersion {
            text: draft.text?,
            by: answering.writers.clone(),
            cards: answering.winning.clone(),
            decree: answering.decree,
        };
        let source = match topic.purpose {
            Purpose::Question | Purpose::NewGod => EntrySource::Question(topic.text),
            Purpose::Closing => EntrySource::Closing(topic.text),
            Purpose::Challenge(challenged) => {
                let mut entry = lore::find(&self.lore, challenged)?.clone();
                entry.earlier.push(mem::replace(&mut entry.wording, wording));
                if let Some((god, name)) = entry.god.as_mut().zip(draft.name) {
                    god.name = name;
                }
                return Some(entry);
            }
        };
        let god = draft.name.map(|name| God { name, power: answering.power, creators: answering.writers.clone() });
        Some(WorldEntry { id: topic.id, age: self.age, source, wording, god, earlier: Vec::new(), about: topic.about })
    }

    pub(super) fn drop_question(&self, question: &Question, ending: Ending, turn: &mut Turn) {
        turn.announce(Event::Dropped { topic: question.topic, ending });
        self.brief_on_end(question, turn);
    }

    /// Tells all whose private message still has controls for the question.
    fn brief_on_end(&self, question: &Question, turn: &mut Turn) {
        let has_controls = |seat: &Seat| question.answering().is_none_or(|answering| answering.writers.contains(seat));
        brief(self.card_holders().filter(has_controls), question.topic, turn);
    }
}
