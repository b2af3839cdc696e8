//! The GM's calls for a flip: on one character, or on several in one post that fills in.

use itertools::Itertools;

use super::{CharacterAct, FlipAct, FormAct, GmAct, Response, View, flip, words};
use crate::{
    games::mortals::rules::{
        Call, CharacterId, FEWEST_CARDS, Flip, Group, MAX_CARDS, Named, Odds, STANDARD_CARDS, Terms, throwaway_deck,
    },
    ids::PromptId,
    posts::{Button, Choice, Form, Input, Menu, Panel, Post, Spans, Until, help, limits, say, spans},
    referee::TextKind,
};

/// The names of the form's inputs.
pub const WHO: &str = "who";
pub const SUIT: &str = "suit";
pub const PURPOSE: &str = "for";
pub const SECRET: &str = "secret";
/// Leaves room in a button's label for what it does.
pub(super) const NAME_IN_LABEL: usize = 24;

/// `♠ conflict, 4 cards: leap the gap`.
pub fn terms(terms: Terms, view: &View) -> Spans {
    let nature = words::nature(terms.suit);
    match view.names.known(terms.purpose).map(|purpose| view.names.prose(purpose)) {
        Some(purpose) => say!("mortals-terms-with-purpose", nature = nature, cards = terms.cards, purpose = purpose),
        None => say!("mortals-terms", nature = nature, cards = terms.cards),
    }
}

/// Shows any call in one line and one row.
pub fn single(call: &Call, view: &View) -> Post {
    let called = spans![view.bold(call.to), " (", view.address(call.to), ")"];
    let terms = terms(call.terms, view);
    let (ask, no) = match &call.challenge {
        Some(flip) => (
            say!("mortals-challenge-waiting", challenger = view.bold(flip.who), name = called, terms = terms),
            say!("mortals-button-decline"),
        ),
        None => (say!("mortals-call", secret = call.secret, name = called, terms = terms), say!("mortals-button-pass")),
    };
    let buttons = [answer_button(call, view), view.names.button(no, call.prompt, &CharacterAct::Decline)];
    Post::default()
        .ask(ask.named(format!("waiting:{}", call.prompt.0)), until_answered(call, view))
        .ping(view.player_of(call.to.id))
        .buttons(buttons)
}

/// Shows the GM's call, in words that stay once it is answered.
pub fn request(call: &Call, view: &View) -> Post {
    let pass = view.names.button(say!("mortals-button-pass"), call.prompt, &CharacterAct::Decline);
    let ask = say!("mortals-call-ask", player = view.address(call.to), suit = call.terms.suit);
    Post::text(say!("mortals-call", secret = call.secret, name = view.bold(call.to), terms = terms(call.terms, view)))
        .ask(ask.named(format!("call:{}", call.prompt.0)), until_answered(call, view))
        .ping(view.player_of(call.to.id))
        .buttons([answer_button(call, view), pass, help::button(view.names.table)])
}

pub fn group(id: PromptId, view: &View) -> Option<Post> {
    let group = view.table.groups.iter().find(|group| group.id == id)?;
    let waiting = view.table.calls.iter().filter(|call| call.group == Some(id)).collect_vec();
    let post = Post::text(say!("mortals-group-call", terms = terms(group.terms, view)));
    let post = post.panel(Panel::new("", results(group, &waiting, view))).keyed(format!("call {}", id.0));
    if waiting.is_empty() {
        return Some(post);
    }
    let waits = waiting.iter().flat_map(|call| until_answered(call, view).waits().to_vec()).collect_vec();
    let until = if waits.is_empty() { Until::Closed(id) } else { Until::Answered(waits) };
    // Someone who moves for several characters is addressed once.
    let addressed = waiting.iter().map(|call| call.to).unique_by(|who| view.player_of(who.id).ok_or(who.id));
    let suit = group.terms.suit;
    let ask =
        say!("mortals-group-call-ask", players = Spans::list(addressed.map(|who| view.address(who))), suit = suit);
    let button = |label, response| view.names.button(label, id, &FlipAct::AnswerGroup(response));
    let buttons = [
        button(say!("mortals-button-flip", suit = suit), Response::Flip).primary(),
        button(say!("mortals-button-pass"), Response::Pass),
        help::button(view.names.table),
    ];
    Some(
        post.ask(ask, until)
            .ping(waiting.iter().filter_map(|call| view.player_of(call.to.id)))
            .buttons(buttons)
            .named(format!("group:{}", id.0)),
    )
}

/// Gives a line to each character that was called, and the tally once nobody is awaited.
fn results(group: &Group, waiting: &[&Call], view: &View) -> Spans {
    let line = |(who, flip): &(Named, Option<Flip>)| {
        let name = view.names.quote(who.name).start(NAME_IN_LABEL);
        match flip {
            Some(flip) => {
                spans![if flip.worth().succeeds() { "✅ " } else { "❌ " }, name.bold(), " · ", flip::score(flip)]
            }
            None if waiting.iter().any(|call| call.to.id == who.id) => spans!["⏳ ", name],
            None => say!("mortals-group-no-flip", name = name),
        }
    };
    let tally = waiting.is_empty().then(|| words::tally(group.successes(), group.parts.len()).bold());
    Spans::lines(group.parts.iter().map(line).chain(tally))
}

pub fn until_answered(call: &Call, view: &View) -> Until {
    let awaited = if call.secret { None } else { view.player_of(call.to.id) };
    view.until(call.prompt, awaited)
}

pub fn answer_button(call: &Call, view: &View) -> Button {
    let label = label_for(Some(call.to), say!("mortals-button-flip", suit = call.terms.suit), view);
    view.names.button(label, call.prompt, &FlipAct::Answer(Some(call.terms.suit))).primary()
}

/// Puts a character's name before a button's label, for a post whose buttons may be for several.
pub fn label_for(named: Option<Named>, label: Spans, view: &View) -> Spans {
    let Some(who) = named else { return label };
    say!("mortals-button-for", name = view.names.quote(who.name).start(NAME_IN_LABEL), label = label)
}

/// Offers to call on one character, or with `None` on any of the party.
pub fn difficulty_menu(of: Option<CharacterId>, view: &View) -> Menu {
    let choice = |count| {
        let odds = words::percent(Odds::of(&throwaway_deck(), words::SUITS[0], count, 1));
        let description = say!("mortals-difficulty", chance = odds, standard = count == STANDARD_CARDS);
        Choice::new(words::card_count(count), count).describe(description)
    };
    view.menu(say!("mortals-menu-call"), GmAct::Difficulty(of), (FEWEST_CARDS..=MAX_CARDS).map(choice))
}

pub fn form(of: Option<CharacterId>, cards: u8, view: &View) -> Form {
    let party = view.table.party.iter().filter(|sheet| !sheet.out && view.table.playing.contains(&Some(sheet.id)));
    let party = party.map(|sheet| Choice::new(view.names.text(sheet.name), sheet.id.0).selected(true)).collect_vec();
    let can_pick = of.is_none() && (2..=limits::CHOICES).contains(&party.len());
    let who = can_pick.then(|| Input::some_of(WHO, say!("mortals-call-form-who"), party.len(), party));
    let suits = words::SUITS.map(|suit| Choice::new(words::nature(suit), suit.initial()));
    let inputs = [
        Input::one_of(SUIT, say!("mortals-call-form-suit"), suits),
        Input::new(PURPOSE, say!("mortals-call-form-purpose"), TextKind::Note).optional(),
        Input::some_of(
            SECRET,
            say!("mortals-call-form-audience"),
            1,
            [Choice::new(say!("mortals-call-form-secret"), SECRET)],
        )
        .optional(),
    ];
    // A form that lists who flips needs no stamp: it means the listed characters, whoever joins the party meanwhile.
    let act = FormAct::Call { on: of, cards };
    let route = if can_pick { view.names.route(None, &act) } else { view.stamped_route(None, &act) };
    Form::new(say!("mortals-call-form", cards = cards), route, who.into_iter().chain(inputs))
}
