//! What an automa asks: the table's topics, the age's questions, and what follows from the lore.

use itertools::Itertools;
use rand::{
    Rng,
    seq::{IndexedRandom, IteratorRandom},
};

use super::lines::Lines;
use crate::{
    games::gods::rules::{
        Column, Ending, EntrySource, Gods, Idea, Prepared, Purpose, Question, QuestionId, Turn, WorldEntry,
        lore::AT_HAND,
    },
    ids::Seat,
    language::key,
    referee::{ERASED, Rules, TextKind},
};

/// So many questions come between two challenges, and before the first.
const PEACE: u32 = 5;
/// It asks what the people at the table want kept out of their world, so no automa may have a say in it.
const FOR_PEOPLE: Idea = Idea::Stock(Column::Basic, 13);

// The numbers of the decrees' tables start at 100.
const CALLS: Lines = (0, key!("gods-automa-calls"));
const FOLLOW_UPS: Lines = (1, key!("gods-automa-follow-ups"));
const CHALLENGES: Lines = (2, key!("gods-automa-challenges"));

const fn echoes(column: Column) -> Lines {
    match column {
        Column::Basic => FOLLOW_UPS,
        Column::God => (3, key!("gods-automa-echoes-god")),
        Column::Heroes => (4, key!("gods-automa-echoes-heroes")),
        Column::Dark => (5, key!("gods-automa-echoes-dark")),
        Column::Now => (6, key!("gods-automa-echoes-now")),
    }
}

const fn about_a_god(column: Column) -> Lines {
    match column {
        Column::Basic => (7, key!("gods-automa-about-god-basic")),
        Column::God => (8, key!("gods-automa-about-god-god")),
        Column::Heroes => (9, key!("gods-automa-about-god-heroes")),
        Column::Dark => (10, key!("gods-automa-about-god-dark")),
        Column::Now => (11, key!("gods-automa-about-god-now")),
    }
}

/// The age's suggested questions, for when all have been asked.
const fn second_round(column: Column) -> Lines {
    (12 + column as u8, column.stock_questions())
}

/// Where a question could come from.
#[derive(Clone, Copy)]
enum Source {
    Topic(Prepared),
    Stock(Idea),
    NewGod,
    About(QuestionId, Lines),
    Challenge(QuestionId),
}

impl Gods {
    /// An automa asks whenever no question is open.
    pub(crate) fn let_an_automa_ask(&mut self, turn: &mut Turn) {
        if !self.open.is_empty() || self.host().is_none() || self.automas().next().is_none() {
            return;
        }
        let rng = &mut self.automa.whims.next_stream();
        let Some(asker) = self.automas().choose(rng) else { return };
        turn.as_automa(asker, |turn| {
            let mut sources = self.sources(asker, rng, turn);
            while let Ok(&at) = (0..sources.len()).collect_vec().choose_weighted(rng, |&at| sources[at].0) {
                if self.ask_from(sources.swap_remove(at).1, asker, rng, turn).is_some() {
                    return;
                }
            }
            self.ask_for_want_of_better(asker, rng, turn);
        });
    }

    /// Each source that suits this moment, after its weight.
    fn sources(&self, asker: Seat, rng: &mut impl Rng, turn: &Turn) -> Vec<(u32, Source)> {
        let column = self.column();
        let gods = self.lore.iter().filter(|entry| entry.god.is_some()).collect_vec();
        let is_answer = |entry: &&WorldEntry| entry.question().is_some() || entry.source == EntrySource::ForgottenCult;
        let recent = self.lore.iter().rev().take(AT_HAND).filter(is_answer).collect_vec();
        let is_fresh = |entry: &&WorldEntry| recent.iter().all(|later| later.about != Some(entry.id));
        let (of_this_age, older): (Vec<&WorldEntry>, Vec<&WorldEntry>) =
            recent.iter().copied().partition(|entry| entry.age == self.age && entry.question().is_some());
        let has_cards = !self.player(asker).hand.is_empty();

        let mut topics = self.ideas.prepared.iter().filter(|topic| topic.suits(column) && !topic.was_put_back);
        let topic = topics.find(|topic| turn.read(topic.text) != ERASED);
        let stock = self.unasked_stock(column, rng);
        let call_for_a_god = match (column, gods.iter().filter(|god| god.question().is_some()).count()) {
            (Column::Basic, _) => 0,
            (Column::God, 0) => 200,
            (Column::God, 1 | 2) => 12,
            _ => 1,
        };
        // A follow-up to a follow-up is rarer, so that the talk moves on.
        let last = of_this_age.first().copied().filter(is_fresh).filter(|entry| entry.god.is_none());
        let follow_up =
            last.map(|entry| (if entry.about.is_none() { 6 } else { 1 }, Source::About(entry.id, FOLLOW_UPS)));
        let old = older.into_iter().filter(is_fresh).filter(|entry| entry.god.is_none() && entry.about.is_none());
        let echo = old.choose(rng).map(|entry| (4, Source::About(entry.id, echoes(column))));
        let god = gods.into_iter().filter(is_fresh).choose(rng);
        let may_challenge = has_cards && self.numbered >= self.automa.last_challenge.saturating_add(PEACE);
        let doubted = of_this_age.into_iter().filter(|entry| may_challenge && entry.earlier.is_empty()).choose(rng);
        let sources = [
            topic.map(|&topic| (30, Source::Topic(topic))),
            stock.map(|idea| (8, Source::Stock(idea))),
            has_cards.then_some((call_for_a_god, Source::NewGod)),
            follow_up,
            echo,
            god.map(|entry| (4, Source::About(entry.id, about_a_god(column)))),
            doubted.map(|entry| (3, Source::Challenge(entry.id))),
        ];
        sources.into_iter().flatten().collect()
    }

    fn unasked_stock(&self, column: Column, rng: &mut impl Rng) -> Option<Idea> {
        self.ideas.unasked(column).filter(|&idea| matches!(idea, Idea::Stock(..)) && idea != FOR_PEOPLE).choose(rng)
    }

    /// Returns `None` if the source is used up.
    fn ask_from(&mut self, source: Source, asker: Seat, rng: &mut impl Rng, turn: &mut Turn) -> Option<()> {
        let language = turn.language;
        let mut take = |lines| self.automa.used.take(lines, language, rng);
        let (purpose, about, words) = match source {
            Source::Topic(topic) => {
                // The topic's own text is asked, so that its writer can still amend or erase it.
                self.open_question(asker, Purpose::Question, None, topic.text, turn).ok()?;
                self.ideas.strike(Idea::Prepared(topic.text));
                self.open.last_mut()?.from_topics = Some(topic);
                return Some(());
            }
            Source::Stock(idea) => {
                self.ideas.strike(idea);
                (Purpose::Question, None, idea.text(language, |text| turn.read(text)).into_owned())
            }
            Source::NewGod => (Purpose::NewGod, None, take(CALLS)?),
            Source::About(entry, lines) => (Purpose::Question, Some(entry), take(lines)?),
            Source::Challenge(entry) => {
                let words = take(CHALLENGES)?;
                self.automa.last_challenge = self.numbered.saturating_add(1);
                (Purpose::Challenge(entry), None, words)
            }
        };
        let text = turn.write(TextKind::Question, &words).ok()?;
        self.open_question(asker, purpose, about, text, turn).ok().map(drop)
    }

    /// Turns to the questions that other ages left unasked, and only then repeats one.
    fn ask_for_want_of_better(&mut self, asker: Seat, rng: &mut impl Rng, turn: &mut Turn) -> Option<()> {
        if let Some(idea) = Column::ALL.into_iter().find_map(|column| self.unasked_stock(column, rng)) {
            return self.ask_from(Source::Stock(idea), asker, rng, turn);
        }
        // The Basic setting's list is passed over, since it has the question that is for people.
        let lines = second_round(self.column().max(Column::God));
        let words = self.automa.used.take_or_repeat(&[lines], turn.language, rng)?;
        let text = turn.write(TextKind::Question, &words).ok()?;
        self.open_question(asker, Purpose::Question, None, text, turn).ok().map(drop)
    }

    /// An automa's question gives way to the end of its age, unless that would cost a player the answer that they won.
    pub(crate) fn gives_way(&self, question: &Question) -> bool {
        let is_won_by_a_player = question.answering().is_some_and(|answering| {
            let has_won = answering.decree.is_none() || !answering.may_discard.is_empty() || answering.draft.is_some();
            has_won && self.present().any(|seat| Some(seat) != self.host() && answering.writers.contains(&seat))
        });
        question.topic.by_automa && !is_won_by_a_player
    }

    /// Ends the questions that are open as an age ends. A topic goes back to the table's list.
    pub(crate) fn drop_automas_questions(&mut self, turn: &mut Turn) {
        for question in std::mem::take(&mut self.open) {
            self.drop_question(&question, Ending::AgeOver, turn);
            if let Some(topic) = question.from_topics {
                self.ideas.put_back(topic);
            }
        }
    }
}
