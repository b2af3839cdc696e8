//! Calls for a flip, and contests as they stand.

use itertools::Itertools;

use super::{Act, View, flip, words};
use crate::{
    cards::spell,
    games::mortals::rules::{Call, Contest, FEWEST_CARDS, Flip, MAX_CARDS, Named, OpenContest, Terms},
    posts::{Button, Choice, Menu, Post, Until, clip, help, list},
};

/// Leaves room in a button's label for what it does.
const NAME_IN_LABEL: usize = 24;

/// `♠ conflict, 4 cards: leap the gap`.
pub fn terms(terms: Terms, view: &View) -> String {
    let purpose = terms.purpose.map(|purpose| format!(": {}", view.names.prose(purpose))).unwrap_or_default();
    format!("{}, {}{purpose}", words::nature(terms.suit), words::card_count(terms.cards))
}

/// The GM's call to one character or to several, all on the same terms.
pub fn request(calls: &[&Call], view: &View) -> Post {
    let Some(first) = calls.first() else { return Post::default() };
    let called = list(calls.iter().map(|call| view.bold(call.to)));
    let post = Post::text(format!("🃏 The GM calls on {called} to flip {}", terms(first.terms, view)));
    let post = calls.iter().fold(post, |post, call| {
        let ask = format!("{}, flip {} for {}.", view.address(call.to), call.terms.suit, view.bold(call.to));
        post.ask(ask, until_answered(call, view))
    });
    let flips = calls.iter().map(|call| answer_button(call, view));
    let pass = (calls.len() == 1).then(|| view.names.button("Pass", first.prompt, &Act::Decline));
    let buttons = flips.chain(pass).chain([help::button(view.names.table)]);
    post.ping(calls.iter().filter_map(|call| view.player_of(call.to.id))).buttons(buttons)
}

fn until_answered(call: &Call, view: &View) -> Until {
    view.until(call.prompt, view.player_of(call.to.id))
}

/// Asks the opponent to answer.
pub fn challenge(call: &Call, view: &View) -> Post {
    let Terms { suit: asked, cards, .. } = call.terms;
    let (opponent, player) = (view.bold(call.to), view.address(call.to));
    let answer = |suit| {
        let button =
            view.names.button(&format!("Answer {}", words::nature(suit)), call.prompt, &Act::Answer(Some(suit)));
        if suit == asked { button.primary() } else { button }
    };
    let answers = words::SUITS.into_iter().sorted_by_key(|&suit| suit != asked).map(answer);
    let counts = (FEWEST_CARDS..=MAX_CARDS).filter(|&count| count != cards);
    let counts = counts.map(|count| Choice::new(&format!("{asked} with {}", words::card_count(count)), count));
    let ask = format!("{player}, answer with {} in any suit. The higher score wins.", words::card_count(cards));
    Post::text(format!("⚔️ A contest against {opponent}."))
        .ask(ask, until_answered(call, view))
        .ping(view.player_of(call.to.id))
        .buttons(answers.chain([view.names.button("Decline", call.prompt, &Act::Decline)]))
        .menu(Menu::new(
            "Or answer with more or fewer cards",
            view.names.route(call.prompt, &Act::Answer(None)),
            counts,
        ))
}

/// Any call, in one line and one row.
pub fn reminder(call: &Call, view: &View) -> Post {
    let (called, terms) = (format!("{} ({})", view.bold(call.to), view.address(call.to)), terms(call.terms, view));
    let (ask, no) = match &call.challenge {
        Some(challenge) => (format!("⚔️ {} challenges {called} in {terms}", view.bold(challenge.who)), "Decline"),
        None => (format!("🃏 The GM calls on {called} to flip {terms}"), "Pass"),
    };
    let buttons = [answer_button(call, view), view.names.button(no, call.prompt, &Act::Decline)];
    Post::default().ask(ask, until_answered(call, view)).ping(view.player_of(call.to.id)).buttons(buttons)
}

/// Who is ahead, and what those behind can do about it.
pub fn open(OpenContest { contest, contenders }: &OpenContest, view: &View) -> Post {
    let mut post = Post::text(format!("⚔️ So far, {}.", standing(contest, "leads", view)));
    post = sides(post, contest, view);
    for side in contest.flips.iter().filter(|side| contenders.contains(&side.who.id)) {
        if side.at_stake().is_some() {
            post = flip::with_verdict(post, side, view);
        }
        if side.at_stake().is_none() || view.table.gm.is_none() {
            let ask =
                format!("{}, try to turn it for {}, or let it stand.", view.address(side.who), view.bold(side.who));
            let player = view.player_of(side.who.id);
            post = post.ask(ask, view.until(side.prompt, player)).ping(player);
        }
        let prefix = label_prefix(side.who, view);
        post = post.buttons(flip::chances(side, &prefix, view).into_iter().chain([stand_button(side, &prefix, view)]));
    }
    post
}

pub fn settled(contest: &Contest, view: &View) -> Post {
    let post = Post::text(format!("🏁 {}", outcome(contest, view)));
    sides(post, contest, view)
}

pub fn outcome(contest: &Contest, view: &View) -> String {
    format!("The contest stands: {}.", standing(contest, "wins", view))
}

pub fn stand_button(flip: &Flip, prefix: &str, view: &View) -> Button {
    view.names.button(&format!("{prefix}Let it stand"), flip.prompt, &Act::Stand(flip.who.id))
}

fn answer_button(call: &Call, view: &View) -> Button {
    let label = format!("{}Flip {}", label_prefix(call.to, view), call.terms.suit);
    view.names.button(&label, call.prompt, &Act::Answer(Some(call.terms.suit))).primary()
}

fn label_prefix(who: Named, view: &View) -> String {
    format!("{}: ", clip(view.names.raw(who.name), NAME_IN_LABEL))
}

fn standing(contest: &Contest, verb: &str, view: &View) -> String {
    let [a, b] = contest.flips.each_ref().map(Flip::worth);
    let (high, low) = (a.max(b), a.min(b));
    let sum = |halves: u32| format!("{}{}", halves / 2, if halves % 2 == 1 { ".5" } else { "" });
    let (best, worst) = (sum(high.tie_break_halves), sum(low.tie_break_halves));
    match contest.leader().map(|flip| view.bold(flip.who)) {
        None => format!("it is a draw, with scores of {} and sums of {best}", high.score),
        Some(leader) if high.score > low.score => format!("{leader} {verb}, {} to {}", high.score, low.score),
        Some(leader) => format!("{leader} {verb} on the tie-break, with a sum of {best} to {worst}"),
    }
}

fn sides(post: Post, contest: &Contest, view: &View) -> Post {
    let side = |flip: &Flip| {
        let (name, nature) = (view.names.text(flip.who.name), words::nature(flip.suit));
        format!("-# {name} · {nature} · score {} · {}", flip.worth().score, spell(&flip.scored()))
    };
    contest.flips.iter().map(side).fold(post, Post::line)
}
