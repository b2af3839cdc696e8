//! A standing answer: its form, and its place in a hand. Nobody else is shown any of it.

use super::{
    FormAct, MoveAct, View,
    forms::story,
    renderer::Renderer,
    words::{at_issue, poker_hand},
};
use crate::{
    cards::best_five,
    games::beginning::rules::{Answer, AnswerStatus, Fate, PastLimit, Refusal, Trait},
    ids::Seat,
    posts::{Button, Choice, Form, Input, Panel, Post, Spans, Until, say},
};

pub const LIMIT: &str = "limit";
pub const PAST_LIMIT: &str = "past";
/// The choice under [`PAST_LIMIT`] that folds.
pub const FOLD: &str = "fold";
/// How much of its story a hand quotes.
const QUOTED: usize = 60;

pub fn answer(view: &View, seat: Seat) -> Result<Form, Refusal> {
    let renderer = Renderer::of(view);
    let conflict = view.table.conflict().filter(|_| view.table.may_answer_ahead(seat)).ok_or(Refusal::NotNow)?;
    let player = &view.table.players[seat];
    let is_fated = player.fate == Fate::Fated;

    let choice = |(place, stake): (usize, &Vec<Trait>)| {
        let label =
            say!("beginning-form-answer-up-to", traits = stake.len(), all = stake.len() == player.icon.traits.len());
        Choice::new(label, stake.len()).describe(renderer.traits(stake)).selected(place == 0)
    };
    let stakes = view.table.stakes_ahead(seat);
    let limit = Input::one_of(LIMIT, say!("beginning-form-answer-limit"), stakes.iter().enumerate().map(choice));
    let choices = [
        Choice::new(say!("beginning-form-answer-ask"), "ask").selected(true),
        Choice::new(say!("beginning-form-answer-fold"), FOLD).describe(say!("beginning-form-answer-fold-means")),
    ];
    let past_limit = (!is_fated).then(|| Input::one_of(PAST_LIMIT, say!("beginning-form-answer-past-limit"), choices));
    let [words, picture] = story(say!("beginning-form-bid-story"));
    let words = words.describe(say!("beginning-form-answer-story")).filled(renderer.draft_story());
    let inputs = [Some(limit), past_limit, Some(words), Some(picture)].into_iter().flatten();

    let best = view.mine.and_then(|(_, secrets)| best_five(&secrets.hand));
    let hand = best.map(|best| say!("beginning-your-hand", hand = poker_hand(&best)));
    let warning =
        if is_fated { say!("beginning-warn-fated") } else { say!("beginning-warn-last-traits", bid = "choice") };
    let route = view.names.route(view.table.answer_prompt, &FormAct::Answer);
    let form = Form::new(say!("beginning-answer-ahead"), route, inputs);
    Ok(form.explain(Spans::lines(hand.into_iter().chain([at_issue(conflict), warning]))))
}

impl<'a> Renderer<'a> {
    /// Says how the reader's answer stands, or that they can leave one.
    pub fn with_answer(self, post: Post, seat: Seat) -> Post {
        let words = match self.answer() {
            Some(Answer { limit, past_limit, story, status: AnswerStatus::Standing }) => {
                let story = story.map(|story| self.names.quote(story).excerpt(QUOTED).quotation());
                let fold = past_limit == PastLimit::Fold;
                Some(Spans::lines([Some(say!("beginning-answer-stands", traits = limit, fold = fold)), story]))
            }
            _ if self.board.may_answer_ahead(seat) => Some(say!("beginning-may-answer-ahead")),
            _ => self.why_asked(),
        };
        match words.zip(self.board.answer_prompt) {
            Some((words, prompt)) => post.panel(Panel::new("", words.until(Until::Closed(prompt)))),
            None => post,
        }
    }

    pub fn answer_button(self, seat: Seat) -> Option<Button> {
        let prompt = self.board.answer_prompt?;
        if self.answer().is_some_and(|answer| answer.stands()) {
            return Some(self.names.button(say!("beginning-button-withdraw-answer"), prompt, &MoveAct::WithdrawAnswer));
        }
        let button = || self.names.button(say!("beginning-answer-ahead"), prompt, &FormAct::Answer).primary();
        self.board.may_answer_ahead(seat).then(button)
    }

    /// Says why a reader who had left an answer is asked all the same.
    pub fn why_asked(self) -> Option<Spans> {
        let Answer { limit, past_limit, .. } = self.answer().filter(|it| it.status == AnswerStatus::Dropped)?;
        Some(say!("beginning-answer-dropped", traits = limit, fold = past_limit == PastLimit::Fold))
    }

    /// The story of an answer that was not played, for the next form to open with.
    pub fn draft_story(self) -> &'a str {
        let story = self.names.known(self.answer().and_then(|answer| answer.story));
        story.map_or("", |story| self.names.raw(story))
    }

    fn answer(self) -> Option<Answer> {
        self.mine?.1.answer
    }
}
