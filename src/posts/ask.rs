//! What a post asks of its readers, and what is left of it once that is over.

use std::mem;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Panel, Post, Route, Row, Span, Spans, say};
use crate::{
    ids::{PromptId, Seat, UserId},
    referee::WaitId,
};

/// When an ask is over. The end of the game ends them all.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Until {
    /// The ask is over once each of these waits has ended, or a newer post asks for it.
    Answered(Vec<WaitId>),
    /// The ask is over once each of these waits has ended. Its post only reports on the waits, and replaces no prompt.
    Moved(Vec<WaitId>),
    /// The words that this wait is for have been given, or are no longer wanted.
    Written(WaitId),
    Closed(PromptId),
    /// A newer post has an ask with this topic.
    Superseded(String),
    Resumed,
    /// The seat is no longer open, or offered to anyone.
    Filled(Seat),
    /// The seat's player is no longer missed, or the seat was opened.
    Replaced(Seat),
    /// The seat is no longer open. Unlike [`Self::Filled`], it gives way to no newer post.
    Taken(Seat),
    /// A person can no longer take the seat from the automa.
    Relieved(Seat),
    /// The lobby is no longer about to close.
    Reprieved,
    TheEnd,
}

impl Until {
    /// Lasts until all these seats have answered the prompt.
    pub fn answered(prompt: PromptId, seats: impl IntoIterator<Item = Seat>) -> Self {
        Self::Answered(seats.into_iter().map(|seat| WaitId { seat, prompt }).collect())
    }

    pub fn waits(&self) -> &[WaitId] {
        if let Self::Answered(waits) = self { waits } else { &[] }
    }
}

impl Post {
    /// Adds a line that is removed once `until` has come. When a post's last ask is over, its controls go too, unless
    /// they are kept for good.
    pub fn ask(self, line: impl Into<Spans>, until: Until) -> Self {
        self.line(line.into().until(until))
    }

    /// Asks without words, so only the controls go when the ask is over.
    pub fn until(mut self, until: Until) -> Self {
        self.untils.push(until);
        self
    }

    /// Lists what ends each of the post's asks.
    pub fn asks(&self) -> impl Iterator<Item = &Until> {
        let worded = self.blocks().flat_map(Spans::walk).flat_map(|span| match span {
            Span::Ask(untils, _) => &untils[..],
            _ => &[],
        });
        worded.chain(&self.untils)
    }

    pub fn edit_asks(&mut self, change: impl Fn(&mut Until)) {
        self.untils.iter_mut().for_each(&change);
        self.edit_spans(|span| {
            if let Span::Ask(untils, _) = span {
                untils.iter_mut().for_each(&change);
            }
        });
    }

    /// Whether a later move can outdate some of it.
    pub fn is_live(&self) -> bool {
        self.asks().next().is_some() || !self.live.is_empty() || self.routes().any(|route| route.prompt.is_some())
    }

    /// Whether nothing but the end of the game can.
    pub fn lasts_the_game(&self) -> bool {
        !self.follows_the_game()
            && self.asks().all(|until| *until == Until::TheEnd)
            && self.routes().all(|route| route.prompt.is_none())
    }

    /// Discord draws panels between the text and the controls, so the asks move to a last panel of their own. Only the
    /// text can ping, and so it keeps the names of those who are asked.
    pub fn with_asks_last(mut self) -> Self {
        if self.panels.is_empty() || self.rows.is_empty() {
            return self;
        }
        let mut moved = Vec::new();
        self.text.retain(&mut |span| {
            let Span::Ask(untils, request) = span else { return true };
            moved.push((mem::take(untils), mem::take(request)));
            false
        });
        if moved.is_empty() {
            return self;
        }
        if !self.pings.is_empty() {
            for (untils, request) in &moved {
                self.call(mentioned(request), untils);
            }
        }
        let requests = Spans::lines(moved.into_iter().map(|(untils, request)| Span::Ask(untils, request)));
        let colour = self.panels.last().and_then(|panel| panel.colour);
        self.panel(Panel { colour, ..Panel::new("", requests) })
    }

    fn call(&mut self, users: Vec<UserId>, untils: &[Until]) {
        if users.is_empty() {
            return;
        }
        let call = say!("your-move-call", players = Spans::list(users));
        if !self.text.prolong(&call, untils) {
            self.text = mem::take(&mut self.text).line(Span::Ask(untils.into(), call));
        }
    }

    /// Puts a tip above the line that calls a player, for as long as the post asks for this wait. Says if it does.
    pub fn add_tip(&mut self, tip: Spans, wait: WaitId) -> bool {
        let Some(until) = self.asks().find(|until| until.waits().contains(&wait)).cloned() else { return false };
        if self.text.prolong(&tip, std::slice::from_ref(&until)) {
            return true;
        }
        let spans = &mut self.text.0;
        let call = spans.iter().position(|span| !mentioned(&span.clone().into()).is_empty());
        // The first line is what a notification shows, so the tip never takes its place.
        let line_before = call.and_then(|call| spans[..call].iter().rposition(|span| *span == Span::Break));
        let at = line_before.unwrap_or(spans.len());
        spans.splice(at..at, (at > 0).then_some(Span::Break).into_iter().chain([Span::Ask(vec![until], tip)]));
        true
    }

    pub fn routes(&self) -> impl Iterator<Item = &Route> {
        self.rows.iter().flat_map(Row::routes)
    }

    /// Lists the prompts that the post asks for, and then the prompts of its controls.
    pub fn prompts(&self) -> Vec<PromptId> {
        let asked = self.asks().flat_map(|until| match until {
            Until::Closed(prompt) | Until::Written(WaitId { prompt, .. }) => vec![*prompt],
            until => until.waits().iter().map(|wait| wait.prompt).collect(),
        });
        asked.chain(self.routes().filter_map(|route| route.prompt)).unique().collect()
    }

    /// The post once all that it asks or offers is over.
    pub fn spent(self) -> Self {
        Self { live: Vec::new(), ..self }.tidied(|_| false, |_| false)
    }

    /// The post without the asks that no longer hold, and without the controls that go with them or have gone stale.
    pub fn tidied(mut self, holds: impl Fn(&Until) -> bool, is_open: impl Fn(PromptId) -> bool) -> Self {
        let was_asking = self.asks().next().is_some();
        let stays = &mut |span: &mut Span| match span {
            Span::Ask(untils, _) => {
                untils.retain(&holds);
                !untils.is_empty()
            }
            _ => true,
        };
        self.untils.retain(&holds);
        self.text.retain(stays);
        self.panels.retain_mut(|panel| {
            let had_body = !panel.body.is_empty();
            panel.body.retain(stays);
            // A picture goes with its caption.
            let has_more = !panel.title.is_empty() || !panel.fields.is_empty() || panel.drawing.is_some();
            has_more || !had_body || !panel.body.is_empty()
        });
        let is_spent = was_asking && self.asks().next().is_none();
        if is_spent {
            self.live.clear();
        }
        let works = |route: &Route| route.prompt.is_none_or(&is_open);
        self.rows.retain_mut(|row| match row {
            Row::Buttons(buttons) => {
                buttons.retain(|button| works(&button.route) && (!is_spent || button.for_good));
                !buttons.is_empty()
            }
            Row::Menu(menu) => works(&menu.route) && !is_spent,
        });
        self
    }
}

impl Spans {
    /// Has an ask of just these words last for `more` too. Says if there is such an ask.
    fn prolong(&mut self, words: &Self, more: &[Until]) -> bool {
        let found = self.0.iter_mut().find_map(|span| match span {
            Span::Ask(untils, asked) if asked == words => Some(untils),
            _ => None,
        });
        found.map(|untils| untils.extend_from_slice(more)).is_some()
    }
}

fn mentioned(spans: &Spans) -> Vec<UserId> {
    let users =
        spans.walk().into_iter().filter_map(|span| if let Span::Mention(user) = span { Some(*user) } else { None });
    users.unique().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        ids::TableId,
        language::Language,
        posts::{Button, common::PageAction, quote, spans},
    };

    fn button(label: &'static str, prompt: Option<u32>) -> Button {
        Button::new(label, Route::new(TableId(1), prompt.map(PromptId), &PageAction::Status))
    }

    fn plain(spans: &Spans) -> String {
        spans.plain(Language::ENGLISH)
    }

    fn labels(post: &Post) -> String {
        let buttons = post.rows.iter().flat_map(|row| if let Row::Buttons(all) = row { &all[..] } else { &[] });
        buttons.map(|button| plain(&button.label)).join(", ")
    }

    #[test]
    fn each_ask_goes_by_itself_and_the_last_takes_the_buttons() {
        let ann = Until::answered(PromptId(1), [Seat(0)]);
        let bo = Until::answered(PromptId(2), [Seat(1)]);
        let post = Post::text("Dealt.").ask("Ann, lock.", ann).ask("Bo, lock.", bo.clone()).line("Turn 3").buttons([
            button("Ann's", Some(1)),
            button("Bo's", Some(2)),
            button("My hand", None),
            button("Chronicle", None).for_good(),
        ]);
        assert_eq!(post.prompts(), [PromptId(1), PromptId(2)]);
        let half = post.tidied(|until| *until == bo, |prompt| prompt == PromptId(2));
        assert_eq!(plain(&half.text), "Dealt.\nBo, lock.\nTurn 3");
        assert_eq!(labels(&half), "Bo's, My hand, Chronicle");
        let spent = half.spent();
        assert_eq!((&*plain(&spent.text), &*labels(&spent), spent.is_live()), ("Dealt.\nTurn 3", "Chronicle", false));
    }

    #[test]
    fn a_name_leaves_a_request_that_others_still_have() {
        let name = |name, until| Spans::from(name).until(until);
        let names = spans![name("Ann,", Until::Resumed), " ", name("Bo,", Until::TheEnd)];
        let post = Post::default().ask(spans![names, " lock."], Until::TheEnd);
        assert_eq!(plain(&post.tidied(|until| *until == Until::TheEnd, |_| true).text), "Bo, lock.");
    }

    #[test]
    fn an_ask_leaves_a_panel_and_never_a_story() {
        let bid = || Spans::from("Bid.").until(Until::TheEnd);
        let post = Post::default().panel(Panel::new("Flip", spans!["K♠\n\n", bid(), "\nHint"]));
        let post = post.panel(Panel::story("Ann", quote("Bid."))).spent();
        assert_eq!(post.panels.iter().map(|panel| plain(&panel.body)).collect_vec(), ["K♠\n\nHint", "Bid."]);
        let bare = Post::default().panel(Panel::new("", bid()).colour(1));
        assert!(bare.buttons([button("Bid", None)]).spent().is_empty());
    }

    #[test]
    fn a_request_stands_directly_above_its_buttons_and_still_pings() {
        let news = Post::text("Bo wins.").panel(Panel::new("Bids", "K♠")).ping([Seat(1)]);
        let request = spans![UserId(2), ", answer."];
        let post = news.clone().ask(request.clone(), Until::TheEnd).buttons([button("Answer", None)]).with_asks_last();
        assert_eq!(mentioned(&post.text), [UserId(2)]);
        assert_eq!(post.panels[1].body, request.until(Until::TheEnd));
        assert_eq!(post.spent(), news);
    }

    #[test]
    fn a_post_that_asks_nothing_loses_only_stale_controls() {
        let post = Post::text("Flipped.").buttons([button("Reroll", Some(1)), button("Sheet", None)]);
        assert_eq!(labels(&post.spent()), "Sheet");
    }
}
