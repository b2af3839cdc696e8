//! What the channel is told of a question to the gods.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{COLOUR, CouncilAct, View, answered, council_events, heading, key, name_list, title, unanswered};
use crate::{
    cards::Card,
    games::{
        gods::{
            posts::{fresh_reveal, present_day_themes, words::number},
            rules::{self as gods, Answering, Bid, Outcome, QuestionView, StageView, Topic},
        },
        mortals::rules::Event,
    },
    ids::Seat,
    posts::{Button, Panel, Post, Row, Spans, Until, drawing::SeatColour, say, spans},
};

pub fn announce(events: &[&Event], view: &View) -> Vec<Post> {
    let open = view.table.question.as_ref();
    let mut posts = Vec::new();
    for event in council_events(events) {
        match (event, open) {
            (gods::Event::Asked { topic }, Some(open)) => posts.push(bidding(*topic, view).ping(open.awaited.clone())),
            (gods::Event::Revealed { topic, called, outcome }, Some(open)) => {
                posts.extend([bidding(*topic, view), revealed(open, *called, outcome, view)]);
            }
            (gods::Event::Responded { .. } | gods::Event::Left { .. } | gods::Event::SeatTaken { .. }, Some(open))
                if open.answering().is_none() =>
            {
                posts.push(bidding(open.topic, view));
            }
            (gods::Event::Drafted { draft, topic }, Some(open)) => {
                let post =
                    Post::text(say!("gods-drafted", player = view.names.name(draft.by), question = number(topic.id)));
                let heading = say!("gods-draft-title", subject = title(*topic, view));
                let panel = draft.text.and_then(|text| view.names.story_unless_said(heading, text));
                posts.push(with_request(panel.into_iter().fold(post, Post::panel), open, view));
            }
            (gods::Event::Answered { topic, entry, .. }, _) => {
                let panel = view.names.story_unless_said(title(*topic, view), entry.wording.text);
                let panel = panel.map(|panel| panel.colour(COLOUR));
                posts.push(panel.into_iter().fold(Post::text(answered(entry, view)), Post::panel));
            }
            (gods::Event::Dropped { topic, .. }, _) => {
                posts.extend([bidding(*topic, view), Post::text(unanswered(*topic))]);
            }
            _ => {}
        }
    }
    posts
}

/// The one post that is kept up to date while bids are taken.
pub fn bidding(topic: Topic, view: &View) -> Post {
    let post = Post::text(heading(topic, view)).keyed(key(topic));
    match &view.table.question {
        Some(open) if open.answering().is_none() => with_request(post, open, view).named(key(topic)),
        _ => post,
    }
}

/// The open question with all that it waits for, as a part of the status. Here the GM can close it.
pub fn open_prompt(view: &View) -> Option<Post> {
    let open = view.table.question.as_ref()?;
    let mut post = with_request(Post::text(heading(open.topic, view)), open, view);
    if let (Some(_), Some(Row::Buttons(buttons))) = (open.answering(), post.rows.last_mut()) {
        buttons.push(view.names.button(say!("gods-button-close-it"), open.prompt, &CouncilAct::Close));
    }
    Some(post)
}

pub fn winners(topic: Topic, winners: &[Seat], winning: &[Card], view: &View) -> Spans {
    let (players, question) = (name_list(winners, view), number(topic.id));
    let cards = winning.iter().copied().unique().collect_vec();
    match winners {
        [_] => say!("gods-wins", player = players, question = question, cards = &cards),
        _ => say!("gods-tie", players = players, question = question, cards = &cards),
    }
}

fn revealed(open: &QuestionView, called: bool, outcome: &Outcome, view: &View) -> Post {
    let topic = open.topic;
    let (result, bids, winning) = match outcome {
        Outcome::Shown { bids, winners: seats, winning, .. } => {
            (winners(topic, seats, winning, view), &bids[..], &winning[..])
        }
        Outcome::Unopposed { seat } => {
            let player = view.names.name(*seat);
            (say!("mortals-gods-lone-bid", player = player, question = number(topic.id)), &[][..], &[][..])
        }
        Outcome::NoBids | Outcome::OfferStands => {
            (say!("gods-nobody-bid", question = number(topic.id)), &[][..], &[][..])
        }
    };
    let called = called.then(|| say!("gods-reveal-called").small());
    let lines = [result, view.names.prose(topic.text).quotation(), present_day_themes(winning), called.into()];
    let post = with_request(Post::text(Spans::lines(lines)), open, view);
    if bids.is_empty() {
        return post;
    }

    let bids = bids.iter().sorted_by_key(|bid| Reverse(bid.cards.first().map(|card| card.rank))).collect_vec();
    let told =
        |bid: &&Bid| spans![SeatColour::of(bid.seat).mark, " ", view.names.name(bid.seat).bold(), " ", &bid.cards];
    let listed = Panel::new("", Spans::lines(bids.iter().map(told))).colour(COLOUR);
    let pictured = listed.clone().drawing(fresh_reveal(&bids, winning, view.names));
    let run_on = Panel::new("", Spans::join(bids.iter().map(told), " · ")).colour(COLOUR);
    let mut ways = [pictured, listed].into_iter().map(|panel| post.clone().panel(panel));
    ways.find(|post| post.clone().with_asks_last().fits(view.names.shown_in))
        .unwrap_or_else(|| post.clone().panel(run_on))
}

fn with_request(post: Post, open: &QuestionView, view: &View) -> Post {
    let players = Spans::list(open.awaited.iter().map(|&seat| view.names.mention(seat)));
    let button = |label, act| view.names.button(label, open.prompt, &act);
    match &open.stage {
        StageView::Bidding { responded } => {
            let ready = (!responded.is_empty()).then(|| say!("gods-bids-ready", players = name_list(responded, view)));
            let note = Spans::lines([Some(say!("mortals-gods-terms")), ready]);
            let request = note.small().line(say!("gods-bid-or-pass", players = players));
            post.ask(request, Until::Closed(open.prompt)).buttons([
                button(say!("gods-button-bid"), CouncilAct::Hand).primary(),
                button(say!("gods-button-pass"), CouncilAct::Pass),
                button(say!("gods-button-reveal-now"), CouncilAct::Reveal),
            ])
        }
        StageView::Answering(answering) => {
            let request = match open.awaited[..] {
                [seat] if !answering.writers.contains(&seat) => say!("mortals-gods-request-close", players = players),
                _ if answering.draft.is_some() => say!("gods-request-agree", players = players),
                _ if answering.unbid => say!("gods-request-unbid", players = players),
                [_] => say!("gods-request-answer", players = players),
                _ => say!("gods-request-joint", players = players),
            };
            let request = request.named(format!("answer:{}", open.prompt.0));

            post.ask(request, Until::answered(open.prompt, open.awaited.iter().copied()))
                .ping(open.awaited.clone())
                .buttons(winners_buttons(answering, view))
        }
    }
}

pub fn winners_buttons(answering: &Answering, view: &View) -> Vec<Button> {
    let button = |label, act| view.names.button(label, answering.prompt, &act);
    match &answering.draft {
        Some(draft) => vec![
            view.names.button(say!("gods-button-agree", cards = 0), draft.prompt, &CouncilAct::Agree).primary(),
            button(say!("gods-button-rewrite", cards = 0), CouncilAct::Answer),
        ],
        None => {
            let withdraw =
                answering.unbid.then(|| button(say!("gods-button-withdraw", cards = 0), CouncilAct::Withdraw));
            [button(say!("gods-button-answer", cards = 0), CouncilAct::Answer).primary()]
                .into_iter()
                .chain(withdraw)
                .collect()
        }
    }
}
