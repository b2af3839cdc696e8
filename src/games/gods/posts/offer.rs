//! The ways to fewer waits: an asker's own answer, and passing on all.

use super::{FormAct, QuestionAct, View};
use crate::{
    games::gods::rules::QuestionView,
    posts::{Button, Panel, Post, Spans, say},
};

/// Shows the answer that the asker offered, if any, and what is to become of it.
pub fn with_offer(post: Post, open: &QuestionView, view: &View) -> Post {
    let Some(offer) = open.offer else { return post };
    let asker = view.names.name(open.topic.asker);
    let terms = match (open.answering(), view.names.due_at(open.topic.prompt)) {
        (Some(_), _) => say!("gods-offer-gives-way", player = &asker).small(),
        (None, Some(due_at)) => say!("gods-offer-terms-timed", player = &asker, when = Spans::countdown(due_at)),
        (None, None) => say!("gods-offer-terms", player = &asker),
    };
    post.line(terms).panel(Panel::story(say!("gods-offer-title", player = asker), view.names.quote(offer)))
}

pub fn offer_button(open: &QuestionView, view: &View) -> Option<Button> {
    open.topic.check_offer(view.mine?.0, open.offer.is_some()).ok()?;
    Some(view.names.button(say!("gods-button-offer"), open.topic.prompt, &FormAct::Offer(open.topic.id)))
}

/// For a reader whom several questions wait for; in the channel, wherever several take bids.
pub fn pass_all_button(beside: &QuestionView, view: &View) -> Option<Button> {
    let questions = match view.mine {
        Some((seat, _)) => view.table.awaiting_bid(seat).count(),
        None => view.table.open.iter().filter(|open| open.answering().is_none()).count(),
    };
    let newest = view.table.open.iter().map(|open| open.topic.id).max()?;
    (questions > 1)
        .then(|| view.names.button(say!("gods-button-pass-all"), beside.topic.prompt, &QuestionAct::PassUpTo(newest)))
}
