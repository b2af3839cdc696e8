//! Opening questions, and finding the one that a move means.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{
    Column, EntrySource, Event, Gods, Idea, MAX_OPEN, MAX_PREPARED, Prepared, Purpose, Question, QuestionId,
    QuestionKind, Refusal, Separator, Stage, Topic, Turn,
};
use crate::{
    ids::{Seat, TextId},
    referee::{TextError, TextKind},
    typed::bare,
};

impl Gods {
    pub(super) fn prepare(
        &mut self,
        typed: &str,
        separator: Separator,
        column: Option<Column>,
        turn: &mut Turn,
    ) -> Result<(), Refusal> {
        let by = self.actor(turn)?;
        let mut count = 0;
        for question in typed.split(|c| separator.matches(c)).map(str::trim).unique_by(|question| bare(question)) {
            if let Some(text) = turn.write_optional(TextKind::Question, Some(question))? {
                self.ideas.prepared.push(Prepared { text, column, was_put_back: false });
                count += 1;
            }
        }
        if count == 0 {
            return Err(TextError::Blank(TextKind::Question).into());
        }
        if self.ideas.prepared.len() > MAX_PREPARED {
            return Err(Refusal::TooManyPrepared);
        }
        turn.announce(Event::Prepared { count, by: Some(by) });
        Ok(())
    }

    pub(super) fn drop_topic(&mut self, text: TextId, turn: &mut Turn) -> Result<(), Refusal> {
        self.actor_as_gm(turn)?;
        self.ideas.prepared.iter().find(|topic| topic.text == text).ok_or(Refusal::IdeaGone)?;
        self.ideas.strike(Idea::Prepared(text));
        turn.announce(Event::TopicDropped);
        Ok(())
    }

    pub(super) fn inspire(&mut self, turn: &mut Turn) -> Result<(), Refusal> {
        let seat = self.actor(turn)?;
        let idea = self.ideas.show(self.column()).ok_or(Refusal::OutOfIdeas)?;
        turn.whisper([seat], Event::Inspired { idea });
        Ok(())
    }

    pub(super) fn ask(
        &mut self,
        typed: &str,
        kind: QuestionKind,
        offer: Option<&str>,
        turn: &mut Turn,
    ) -> Result<(), Refusal> {
        let asker = self.actor(turn)?;
        let purpose = self.purpose(kind, turn)?;
        let text = turn.write(TextKind::Question, typed)?;
        let asked = bare(turn.read(text));
        let is_asked = |idea: &Idea| bare(&idea.text(turn.language, |id| turn.read(id))) == asked;
        for idea in self.ideas.unasked(self.column()).filter(is_asked).collect_vec() {
            self.ideas.strike(idea);
        }
        let about = if let QuestionKind::About(entry) = kind { Some(entry) } else { None };
        about.map_or(Ok(()), |entry| self.recall(entry, turn))?;
        let id = self.open_question(asker, purpose, about, text, turn)?;
        offer.filter(|offer| !bare(offer).is_empty()).map_or(Ok(()), |offer| self.offer(id, offer, turn))
    }

    pub(super) fn ask_idea(
        &mut self,
        idea: Idea,
        kind: QuestionKind,
        offer: Option<&str>,
        turn: &mut Turn,
    ) -> Result<(), Refusal> {
        self.actor(turn)?;
        if !self.ideas.unasked(self.column()).contains(&idea) {
            return Err(Refusal::IdeaGone);
        }
        let text = idea.text(turn.language, |id| turn.read(id)).into_owned();
        self.ask(&text, kind, offer, turn)
    }

    pub(super) fn challenge(&mut self, entry: QuestionId, change: &str, turn: &mut Turn) -> Result<(), Refusal> {
        let asker = self.actor(turn)?;
        self.recall(entry, turn)?;
        if let Some(by) = self.open_for(Purpose::Challenge(entry)) {
            return Err(Refusal::AlreadyChallenged { entry, by });
        }
        let text = turn.write(TextKind::Question, change)?;
        self.open_question(asker, Purpose::Challenge(entry), None, text, turn).map(drop)
    }

    /// This age's closing question, open or answered.
    pub(super) fn closing(&self) -> Option<QuestionId> {
        let mut this_age = self.lore.iter().rev().filter(|entry| entry.age == self.age);
        let answered = this_age.find(|entry| matches!(entry.source, EntrySource::Closing(_)));
        answered.map(|entry| entry.id).or_else(|| self.open_for(Purpose::Closing))
    }

    fn open_for(&self, purpose: Purpose) -> Option<QuestionId> {
        self.open.iter().find(|question| question.topic.purpose == purpose).map(|question| question.topic.id)
    }

    fn purpose(&self, kind: QuestionKind, turn: &Turn) -> Result<Purpose, Refusal> {
        match kind {
            QuestionKind::Question | QuestionKind::About(_) => Ok(Purpose::Question),
            QuestionKind::NewGod => Ok(Purpose::NewGod),
            QuestionKind::Closing => {
                self.actor_as_gm(turn)?;
                self.column().closing_question().ok_or(Refusal::NoClosing)?;
                self.closing().map_or(Ok(Purpose::Closing), |asked| Err(Refusal::ClosingAsked(asked)))
            }
        }
    }

    pub(super) fn open_question(
        &mut self,
        asker: Seat,
        purpose: Purpose,
        about: Option<QuestionId>,
        text: TextId,
        turn: &mut Turn,
    ) -> Result<QuestionId, Refusal> {
        if self.open.len() >= MAX_OPEN {
            return Err(Refusal::TooManyOpen);
        }
        let by_automa = self.player(asker).is_automa;
        let topic = Topic { id: self.next_number(), asker, by_automa, purpose, about, text, prompt: turn.new_prompt() };
        self.open.push(Question { topic, stage: Stage::Bidding(BTreeMap::new()), offer: None, from_topics: None });
        turn.announce(Event::Asked { topic });
        brief(self.card_holders(), topic, turn);
        Ok(topic.id)
    }

    /// The place in `open` of the question named, or else of the only one that `suits` the move.
    ///
    /// If none suits, it is the first that is open, so that the move's own checks can say what is wrong.
    pub(super) fn locate(
        &self,
        named: Option<QuestionId>,
        suits: impl Fn(&Question) -> bool,
    ) -> Result<usize, Refusal> {
        if let Some(id) = named {
            return self.open.iter().position(|question| question.topic.id == id).ok_or(Refusal::NotOpen(id));
        }
        match self.open.iter().positions(suits).collect_vec()[..] {
            [] if self.open.is_empty() => Err(Refusal::NothingOpen),
            [] => Ok(0),
            [only] => Ok(only),
            ref several => Err(Refusal::WhichQuestion(several.iter().map(|&at| self.open[at].topic.id).collect())),
        }
    }
}

pub(super) fn brief(seats: impl IntoIterator<Item = Seat>, topic: Topic, turn: &mut Turn) {
    let seats = seats.into_iter().collect_vec();
    if !seats.is_empty() {
        turn.whisper(seats, Event::Briefed { topic });
    }
}
