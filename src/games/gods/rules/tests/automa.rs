use std::collections::BTreeSet;

use itertools::Itertools;

use super::*;
use crate::{
    cards::Suit,
    language::{Key, Language, key},
    referee::share_a_word,
};

const AUTOMAS: [Seat; 3] = [Seat(1), Seat(2), Seat(3)];

fn lines(table: Key) -> Vec<String> {
    table.choices(Language::ENGLISH)
}

impl World {
    pub fn alone(seed: u64, ages: Option<&str>) -> Self {
        let mut world = Self::lobby(seed, ages, 0);
        world.make(GM, Move::PlayAlone);
        world
    }

    /// Has these automas seal these cards on the newest question. All their other bids become passes.
    fn rig(&mut self, bids: &[(Seat, &str)]) {
        for seat in self.game.automas().collect_vec() {
            let typed = bids.iter().find(|bid| bid.0 == seat).map_or("", |bid| bid.1);
            self.give(seat, typed);
            let mut slots: Vec<_> =
                self.game.player(seat).hand.iter().take(cards(typed).len()).map(|held| held.slot).collect();
            for question in self.game.open.iter_mut().rev() {
                let Stage::Bidding(seals) = &mut question.stage else { panic!("bids are over") };
                seals.insert(seat, std::mem::take(&mut slots));
            }
        }
    }

    fn newest(&self) -> Topic {
        self.game.open.last().unwrap().topic
    }

    fn decree(&self) -> Option<Decree> {
        self.answering(self.newest().id).decree
    }

    /// The lone GM bids their best card or passes, and then answers. Returns the question, and any decree.
    fn play_question(&mut self, bids: bool) -> (Topic, Option<Decree>) {
        let topic = self.newest();
        if self.game.open[0].is_bidding() {
            let cards = vec![Pick::Card(self.hand(GM)[0])];
            self.make(GM, if bids { Move::Bid { question: None, cards } } else { Move::Pass { question: None } });
        }
        let decree = self.decree();
        self.make(GM, answer("So it was.", (topic.purpose == Purpose::NewGod).then_some("Ilu"), ""));
        (topic, decree)
    }
}

#[test]
fn playing_alone_deals_to_three_automas_of_whom_one_asks_and_none_is_awaited() {
    let world = World::alone(1, None);
    assert_eq!(world.view().automas().collect_vec(), AUTOMAS);
    assert_eq!(AUTOMAS.map(|seat| world.counts(seat).hand), [HAND; 3]);
    assert!(AUTOMAS.contains(&world.newest().asker));
    assert_eq!(world.awaited(), [GM]);
}

#[test]
fn only_the_gm_seats_and_dismisses_automas_and_only_three() {
    let mut world = World::lobby(1, None, 1);
    assert_eq!(world.refuse(GM, Move::PlayAlone), Refusal::NotAlone);
    assert_eq!(world.refuse(ANN, Move::AddAutoma), Refusal::NotGm);
    (0..MAX_AUTOMAS).for_each(|_| _ = world.make(GM, Move::AddAutoma));
    assert_eq!(world.refuse(GM, Move::AddAutoma), Refusal::TooManyAutomas);
    assert_eq!(world.refuse(GM, Move::DismissAutoma(ANN)), Refusal::NoSuchAutoma);
    assert_eq!(world.refuse(ANN, Move::DismissAutoma(BO)), Refusal::NotGm);
    world.make(GM, Move::DismissAutoma(BO));
    assert_eq!(public(&world.make(None, Move::Join)), [Event::Joined { seat: BO }]);
    assert_eq!(World::lobby(1, None, MAX_PLAYERS).refuse(GM, Move::AddAutoma), Refusal::Full);
}

#[test]
fn a_winning_automa_decrees_by_the_age_and_its_suit_and_a_person_writes() {
    let mut world = World::alone(1, Some("Dark"));
    world.game.open[0].topic.purpose = Purpose::Question;
    world.rig(&[(BO, "Ks")]);
    world.give(GM, "9h");
    let question = world.newest().id;
    world.make(GM, bid(question, "9h"));

    let decree = world.decree().unwrap();
    assert_eq!((decree.by, decree.card.map(|card| card.suit)), (BO, Some(Suit::Spades)));
    assert!(lines(key!("gods-decrees-dark-spades")).iter().any(|line| line == world.texts.get(decree.text)));
    assert_eq!(world.awaited(), [GM]);
    assert_eq!(world.refuse(GM, Move::Withdraw { question: None }), Refusal::CannotWithdraw(question));
    let spare = world.hand(GM)[0].to_string();
    assert_eq!(world.refuse(GM, answer("So.", None, &spare)), Refusal::NoDiscard);

    world.make(GM, answer("So.", None, ""));
    let wording = world.view().entry(question).unwrap().wording.clone();
    assert_eq!((wording.by, wording.decree), (vec![GM], Some(decree)));
    assert!(world.newest().id > question);
}

#[test]
fn a_person_who_outbids_is_free_and_one_who_ties_obeys() {
    for (card, is_decreed) in [("Ah", false), ("Kh", true)] {
        let mut world = World::alone(1, None);
        world.rig(&[(BO, "Ks")]);
        world.give(GM, card);
        let question = world.newest().id;
        world.make(GM, bid(question, card));
        let answering = world.answering(question);
        assert_eq!(answering.decree.is_some(), is_decreed);
        assert_eq!((answering.writers, answering.may_discard), (vec![GM], vec![GM]));
    }
}

#[test]
fn a_decree_after_an_unshown_bid_tells_nothing_of_the_card() {
    let [spade, heart] = ["Ks", "2h"].map(|card| {
        let mut world = World::alone(1, None);
        world.rig(&[(BO, card)]);
        world.make(GM, Move::Pass { question: None });
        let decree = world.decree().unwrap();
        (decree.card, world.texts.get(decree.text).to_owned())
    });
    assert_eq!(spade, heart);
}

#[test]
fn a_challenge_that_an_automa_wins_must_be_rewritten() {
    let mut world = World::alone(1, None);
    let (answered, _) = world.play_question(false);
    world.make(GM, Move::Challenge { entry: answered.id, change: "Was it?".into() });
    world.rig(&[(BO, "Ks")]);
    let id = world.newest().id;
    world.make(GM, Move::Pass { question: Some(id) });
    assert_eq!(world.refuse(GM, Move::LetStand { question: Some(id), discard: Vec::new() }), Refusal::Decreed(id));
    assert!(
        world
            .blocking_waits()
            .iter()
            .all(|&wait| !matches!(world.game.default_move(wait), Some(Move::LetStand { .. })))
    );
}

#[test]
fn an_age_ends_over_an_automas_question_and_its_topic_goes_back() {
    let mut world = World::lobby(1, None, 0);
    world.make(
        GM,
        Move::Prepare { questions: "Who owns the rain?".into(), separator: Separator::LineBreak, column: None },
    );
    let text = world.view().topics[0].text;
    world.make(GM, Move::PlayAlone);
    while world.newest().text != text {
        world.make(GM, Move::Close { question: None, keep_draft: false });
    }
    assert_eq!(world.view().topics, []);
    let topic = world.newest();
    assert!(public(&world.make(GM, Move::NextAge)).contains(&Event::Dropped { topic, ending: Ending::AgeOver }));
    assert_eq!(world.view().topics.iter().map(|topic| topic.text).collect_vec(), [text]);
    assert!((0..10).all(|_| world.play_question(false).0.text != text));

    let own = world.ask(GM, QuestionKind::Question);
    assert_eq!(world.refuse(GM, Move::NextAge), Refusal::StillOpen(vec![own]));
}

#[test]
fn an_age_waits_for_a_player_who_has_won_an_automas_question() {
    let mut world = World::lobby(1, None, 1);
    world.make(GM, Move::AddAutoma);
    world.make(GM, Move::Begin);
    world.rig(&[(BO, "2s")]);
    world.give(ANN, "Ah");
    let question = world.newest().id;
    world.make(ANN, bid(question, "Ah"));
    world.make(GM, Move::Pass { question: None });
    assert_eq!(world.refuse(GM, Move::NextAge), Refusal::StillOpen(vec![question]));
}

#[test]
fn a_decree_passes_to_another_person_when_its_writer_leaves() {
    let mut world = World::lobby(1, None, 1);
    world.make(GM, Move::AddAutoma);
    world.make(GM, Move::Begin);
    world.ask(ANN, QuestionKind::Question);
    world.rig(&[(BO, "2s")]);
    let question = world.newest().id;
    [GM, ANN].into_iter().for_each(|seat| _ = world.make(seat, Move::Pass { question: Some(question) }));
    assert_eq!(world.answering(question).writers, [ANN]);
    world.notice(SeatChange::Left(ANN));
    assert_eq!(world.answering(question).writers, [GM]);
}

#[test]
fn a_winners_seat_passes_to_an_automa_who_decrees_and_back_to_a_person_with_its_cards() {
    let mut world = World::begun("God");
    let question = world.round(QuestionKind::Question, ["", "9c", "2c"]);
    let hand = world.hand(ANN);
    world.notice(SeatChange::Left(ANN));
    world.notice(SeatChange::Automa(ANN));
    let answering = world.answering(question);
    assert_eq!(answering.decree.map(|decree| (decree.by, decree.card)), Some((ANN, Some(cards("9c")[0]))));
    assert_eq!(world.awaited(), [GM]);

    world.make(GM, answer("So.", None, ""));
    assert_eq!((world.newest().asker, world.awaited()), (ANN, vec![GM, BO]));
    world.notice(SeatChange::Taken(ANN));
    assert_eq!((world.view().automas().count(), world.hand(ANN)), (0, hand));
    world.make(ANN, Move::Pass { question: None });
}

#[test]
fn a_lone_gm_meets_the_marks_and_inherits_a_pool() {
    let mut world = World::alone(1, Some("Dark"));
    assert_eq!(world.view().short_of_mark, [GM]);
    world.make(GM, Move::Finish);
    assert_eq!((world.game.lone_person(), world.counts(GM).pool), (Some(GM), HAND));
}

#[test]
fn in_long_worlds_nothing_comes_twice_and_the_automas_do_all_that_they_can() {
    let mut seen = BTreeSet::new();
    for seed in 0..12 {
        let mut world = World::alone(seed, None);
        let mut words = Vec::new();
        let mut late_bids = 0;
        for age in 0..5 {
            for round in 0..8 {
                let (topic, decree) = world.play_question(round % 3 == 0);
                let texts = [topic.text].into_iter().chain(decree.map(|decree| decree.text));
                words.extend(texts.map(|text| world.texts.get(text).to_owned()));
                late_bids += usize::from(age == 4 && decree.is_some_and(|decree| decree.card.is_some()));
                seen.insert(match (topic.purpose, topic.about) {
                    (Purpose::Challenge(_), _) => "challenge",
                    (Purpose::NewGod, _) => "god",
                    (_, Some(_)) => "follow-up",
                    (_, None) => "question",
                });
            }
            world.make(GM, if age < 4 { Move::NextAge } else { Move::Finish });
        }
        assert_eq!(words.iter().duplicates().collect_vec(), Vec::<&String>::new(), "seed {seed}");
        seen.extend((late_bids > 0).then_some("a bid in the last age"));
    }
    assert_eq!(seen.len(), 5, "{seen:?}");
}

#[test]
fn an_age_without_end_never_runs_out_of_questions_or_decrees() {
    let mut world = World::alone(1, Some("Basic"));
    let played = (0..200).map(|_| world.play_question(false)).collect_vec();
    let words = |text| world.texts.get(text);
    assert!(played.iter().map(|(_, decree)| words(decree.unwrap().text)).take(160).all_unique());
    assert!(played.iter().map(|(topic, _)| words(topic.text)).take(80).all_unique());
    let for_people = lines(key!("gods-ideas-basic")).pop().unwrap();
    assert!(played.iter().all(|(topic, _)| words(topic.text) != for_people));
}

#[test]
fn no_two_of_the_automas_names_share_a_word() {
    let names = lines(key!("gods-automa-names"));
    assert!(names.len() > MAX_PLAYERS);
    assert!(names.iter().array_combinations().all(|[one, other]| !share_a_word(one, other, Language::ENGLISH)));
}
