//! Challenges, and contests as they stand.

use itertools::Itertools;

use super::{
    CharacterAct, FlipAct, View,
    call::{label_for, until_answered},
    flip, words,
};
use crate::{
    games::mortals::rules::{Call, Contest, FEWEST_CARDS, Flip, MAX_CARDS, Named, OpenContest, Terms},
    posts::{Button, Choice, Menu, Post, Spans, say, spans},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Open,
    Settled,
}

/// Asks the opponent to answer.
pub fn challenge(call: &Call, view: &View) -> Post {
    let Terms { suit: asked, cards, .. } = call.terms;
    let answer = |suit| {
        let label = say!("mortals-button-answer", nature = words::nature(suit));
        let button = view.names.button(label, call.prompt, &FlipAct::Answer(Some(suit)));
        if suit == asked { button.primary() } else { button }
    };
    let answers = words::SUITS.into_iter().sorted_by_key(|&suit| suit != asked).map(answer);
    let decline = view.names.button(say!("mortals-button-decline"), call.prompt, &CharacterAct::Decline);
    let counts = (FEWEST_CARDS..=MAX_CARDS).filter(|&count| count != cards);
    let counts = counts.map(|count| Choice::new(say!("mortals-answer-with", suit = asked, cards = count), count));
    let ask = say!("mortals-challenge-ask", player = view.address(call.to), cards = cards);
    Post::text(say!("mortals-challenge", name = view.bold(call.to)))
        .ask(ask.named(format!("call:{}", call.prompt.0)), until_answered(call, view))
        .ping(view.player_of(call.to.id))
        .buttons(answers.chain([decline]))
        .menu(Menu::new(say!("mortals-menu-answer"), view.names.route(call.prompt, &FlipAct::Answer(None)), counts))
}

/// Shows who is ahead, and what the side that is behind can do about it.
pub fn open(OpenContest { contest, contenders }: &OpenContest, view: &View) -> Post {
    let mut post = Post::text(spans![
        "⚔️ ",
        standing(contest.flips.each_ref(), Stage::Open, |at| view.bold(contest.flips[at].who))
    ]);
    post = sides(post, contest, view);
    for side in contest.flips.iter().filter(|side| contenders.contains(&side.who.id)) {
        if side.at_stake().is_some() {
            post = flip::with_verdict(post, side, view);
        }
        if side.at_stake().is_none() || view.table.gm.is_none() {
            let ask = say!("mortals-contest-ask", player = view.address(side.who), name = view.bold(side.who));
            let player = view.player_of(side.who.id);
            post = post
                .ask(ask.named(format!("contender:{}", side.prompt.0)), view.until(side.prompt, player))
                .ping(player);
        }
        let named = Some(side.who);
        post = post.buttons(flip::chances(side, named, view).into_iter().chain([stand_button(side, named, view)]));
    }
    let [one, other] = contest.flips.each_ref().map(|side| side.prompt.0);
    post.with_controls_named(format!("contest:{one}:{other}"))
}

pub fn settled(contest: &Contest, view: &View) -> Post {
    let post = Post::text(spans!["🏁 ", outcome(contest, view)]);
    sides(post, contest, view)
}

pub fn outcome(contest: &Contest, view: &View) -> Spans {
    standing(contest.flips.each_ref(), Stage::Settled, |at| view.bold(contest.flips[at].who))
}

pub fn stand_button(flip: &Flip, named: Option<Named>, view: &View) -> Button {
    let label = label_for(named, say!("mortals-button-stand"), view);
    let act = FlipAct::Stand(flip.who.id);
    // A stamp is checked against what the whole table sees, which a closed scene's contest is not part of.
    if flip.closed {
        view.names.button(label, flip.prompt, &act)
    } else {
        view.stamped_button(label, flip.prompt, &act)
    }
}

/// `name` names the side at a place among the `flips`.
pub fn standing(flips: [&Flip; 2], stage: Stage, name: impl Fn(usize) -> Spans) -> Spans {
    let [a, b] = flips.map(Flip::worth);
    let (high, low) = (a.max(b), a.min(b));
    let (best, worst) = (sum(high.tie_break_halves), sum(low.tie_break_halves));
    let settled = stage == Stage::Settled;
    match (a != b).then(|| name(usize::from(b > a))) {
        None => say!("mortals-contest-drawn", settled = settled, score = high.score, sum = best),
        Some(name) if high.score > low.score => {
            say!("mortals-contest-by-score", settled = settled, name = name, high = high.score, low = low.score)
        }
        Some(name) => say!("mortals-contest-by-sum", settled = settled, name = name, high = best, low = worst),
    }
}

fn sum(halves: u32) -> Spans {
    if halves % 2 == 1 { say!("mortals-and-a-half", whole = halves / 2) } else { Spans::figure(halves / 2) }
}

fn sides(post: Post, contest: &Contest, view: &View) -> Post {
    contest.flips.iter().map(|flip| side(flip, view)).fold(post, Post::line)
}

pub fn side(flip: &Flip, view: &View) -> Spans {
    Spans::join([view.names.text(flip.who.name), words::nature(flip.suit), flip::score(flip)], " · ").small()
}
