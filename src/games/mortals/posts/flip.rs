//! A flip's post: the result first, then what counted, then what can still be done.

use itertools::Itertools;

use super::{Act, CardCount, FlipAct, FormAct, GmAct, OwnPageAct, View, call::label_for, contest, words};
use crate::{
    cards::Card,
    games::mortals::rules::{
        Extra, Flip, FlipStep, NAMELESS, Named, Proceed, Refusal, RerollSource, STANDARD_CARDS, Sheet, Worth,
    },
    ids::{PromptId, TextId},
    posts::{Button, Form, Input, Panel, Post, Route, Spans, Verdict, say, spans},
    referee::TextKind,
};

/// The story elements share the last line of a flip with what counted.
const ELEMENTS: usize = 200;

/// `Success · score 2 · K♠ 4♣ 9♣ 2♥`.
pub fn result(flip: &Flip) -> Spans {
    let worth = flip.worth();
    say!("mortals-flip-result", succeeds = worth.succeeds(), score = worth.score, cards = &flip.scored())
}

/// `score 2 · K♠ 4♣ 9♣ 2♥`.
pub fn score(flip: &Flip) -> Spans {
    say!("mortals-flip-score", score = flip.worth().score, cards = &flip.scored())
}

/// Who flips, in which suit, and for what.
pub fn subject(flip: &Flip, view: &View) -> Spans {
    let purpose = view.names.known(flip.purpose).map(|purpose| view.names.prose(purpose));
    let secret = flip.secret.then(|| say!("mortals-flip-secret"));
    Spans::join([view.bold(flip.who), words::nature(flip.suit), purpose.into(), secret.into()], " · ")
}

/// Four lines at most, until something is asked. `step` is what has just happened, and `asides` are more things to say.
pub fn post(flip: &Flip, step: Option<FlipStep>, asides: Vec<Spans>, view: &View) -> Post {
    let mut post = Post::text(result(flip));
    let pictures = view.names.pictures(flip.scored().into_iter().map(Some));
    if !pictures.is_empty() && flip.extra.is_none() {
        post = post.line(spans!["# ", pictures]);
    }
    let elements = elements(flip, view);
    post.cues = elements.iter().map(|&(_, element)| view.names.raw(element).into()).collect();
    let told = |&(card, element): &(Card, TextId)| {
        spans![card, " ", view.names.quote(element).prose_excerpt(ELEMENTS / elements.len())]
    };
    let notes = [counted(flip)].into_iter().chain(rerolled(flip, step)).chain(elements.iter().map(told)).chain(asides);
    let extra = flip.extra.map(|extra| extra_line(flip, extra, view));
    let lines = Spans::lines([subject(flip, view), Spans::join(notes, " · ").small(), extra.into()]);
    post = match view.face(flip.who.id).portrait {
        None => post.line(lines),
        portrait => post.panel(Panel::new("", lines).portrait(portrait)),
    };
    if let Some((card, story)) = flip.extra.and_then(|extra| Some((extra.card, extra.story?))) {
        // The GM reads a secret flip in a DM, away from its player's message.
        if step != Some(FlipStep::ExtraJudged) && (flip.secret || !view.names.is_in_channel(story)) {
            post = post.panel(view.names.story(say!("mortals-extra-story", card = card), story));
        }
    }
    if flip.contest.is_some() { post } else { with_controls(post, flip, view) }
}

fn rerolled(flip: &Flip, step: Option<FlipStep>) -> Option<Spans> {
    let first = flip.first.as_ref()?;
    let how = match step {
        Some(FlipStep::Rerolled(RerollSource::Determination)) => say!("mortals-rerolled-with-determination"),
        Some(FlipStep::Rerolled(RerollSource::Xp)) => say!("mortals-rerolled-with-xp", suit = flip.suit),
        _ => say!("mortals-rerolled"),
    };
    let score = Worth::of(first, flip.suit).score;
    Some(spans![how, " ", say!("mortals-first-draw", score = score, cards = Spans::from(first).struck())])
}

/// Adds a flip's buttons, which last whatever becomes of the verdict.
fn with_controls(post: Post, flip: &Flip, view: &View) -> Post {
    let buttons = chances(flip, None, view).into_iter().chain([again(flip, view)]).map(Button::for_good);
    with_verdict(post, flip, view).buttons(buttons).buttons(suits(flip, view))
}

pub fn again(flip: &Flip, view: &View) -> Button {
    let cards = u8::try_from(flip.cards.len()).unwrap_or(STANDARD_CARDS);
    let suit = flip.suit;
    let secrecy = flip.secret.into();
    view.button(
        say!("mortals-button-flip-again"),
        match flip.who.id {
            NAMELESS => FlipAct::Nameless { name: flip.who.name, suit, cards: CardCount::Exactly(cards), secrecy },
            who => FlipAct::Repeat { who, suit, cards, secrecy },
        },
    )
}

/// Each button shows only its suit's mark, so that all four fit across a phone.
pub fn suits(flip: &Flip, view: &View) -> [Button; 4] {
    let secrecy = flip.secret.into();
    words::SUITS.map(|suit| {
        let action = match flip.who.id {
            // Two buttons cannot share an id, and that of Flip again always holds an exact count.
            NAMELESS => FlipAct::Nameless { name: flip.who.name, suit, cards: CardCount::Standard, secrecy },
            who => FlipAct::Next { who, suit, secrecy },
        };
        view.button(suit, action).for_good()
    })
}

/// For someone whose `/flip` would have made them a character that they might not want.
pub fn whose(prompt: PromptId, view: &View) -> Post {
    let button = |label, how| view.names.button(label, prompt, &FlipAct::Proceed(how));
    match view.mine.map(|(_, mine)| &mine.pool).filter(|pool| !pool.is_empty()) {
        Some(pool) => Post::text(say!("mortals-pool-waiting", cards = pool))
            .line(say!("mortals-first-flip-fixes-deck"))
            .buttons([
                button(say!("mortals-button-auto-and-flip"), Proceed::Auto).primary(),
                button(say!("mortals-button-choose-my-cards"), Proceed::Build),
            ]),
        None => Post::text(say!("mortals-whose-flip")).line(say!("mortals-whose-flip-options").small()).buttons([
            button(say!("mortals-button-nameless"), Proceed::Nameless).primary(),
            button(say!("mortals-button-deal-me"), Proceed::Auto),
        ]),
    }
}

/// The latest flip with all its controls, for whoever moves for its character.
pub fn private(sheet: &Sheet, view: &View) -> Result<Post, Refusal> {
    let flip = view.latest_flip(sheet.id).ok_or_else(|| Refusal::NoFlip(view.names.raw(sheet.name).into()))?;
    let post = post(flip, None, Vec::new(), view);
    if flip.contest.is_none() {
        return Ok(post);
    }
    let stand = view
        .table
        .contests
        .iter()
        .chain(view.mine.iter().flat_map(|(_, mine)| &mine.secret_contests))
        .any(|open| open.contenders.contains(&flip.who.id));
    let stand = stand.then(|| contest::stand_button(flip, None, view));
    Ok(with_verdict(post, flip, view).buttons(chances(flip, None, view).into_iter().chain(stand)))
}

pub fn story_form(route: Route) -> Form {
    let story = Input::new("story", say!("mortals-extra-form-story"), TextKind::Story);
    Form::new(say!("mortals-extra-form"), route, [story, Input::picture()])
}

/// The legal ways to improve a flip. An NPC's depend on its sheet, so the public gets one button for the GM.
pub fn chances(flip: &Flip, named: Option<Named>, view: &View) -> Vec<Button> {
    let id = flip.who.id;
    let button = |label, action: Act| view.names.button(label_for(named, label, view), flip.prompt, &action);
    if id == NAMELESS {
        return Vec::new();
    }
    let Some(sheet) = view.sheet(id) else {
        return vec![button(say!("mortals-button-gm-options"), OwnPageAct::Options(id).into())];
    };
    let extra = flip.offers_extra().then(|| button(say!("mortals-button-extra"), FlipAct::Extra(id).into()).primary());
    let has_one_source = sheet.sources(flip.suit).count() == 1;
    let rerolls = sheet.sources(flip.suit).map(|source| {
        let left = sheet.points(source, flip.suit).left();
        let label = match source {
            // The usual reroll has a short label, so that two buttons fit across a phone.
            RerollSource::Determination if has_one_source => say!("mortals-button-reroll", left = left),
            RerollSource::Determination => say!("mortals-button-reroll-determination", left = left),
            RerollSource::Xp => say!("mortals-button-reroll-xp", suit = flip.suit, left = left),
        };
        button(label, FlipAct::Reroll(id, source).into())
    });
    extra.into_iter().chain(rerolls).collect()
}

/// Asks for the story and the verdict on an extra card, where it would make a difference.
pub fn with_verdict(post: Post, flip: &Flip, view: &View) -> Post {
    let (Some(extra), Some(_)) = (flip.extra, flip.at_stake()) else { return post };
    let id = flip.who.id;
    let is_untold = extra.story.is_none();
    let tell =
        is_untold.then(|| view.names.button(say!("mortals-button-tell"), flip.prompt, &FormAct::Tell(id)).primary());
    let ask_story = is_untold.then(|| say!("mortals-extra-ask-story", name = view.bold(flip.who)));
    let (ask_verdict, yes, no) = match view.table.gm {
        Some(gm) => (
            say!("mortals-extra-ask-gm", gm = view.names.mention(gm)),
            say!("mortals-button-allow"),
            say!("mortals-button-deny"),
        ),
        None => (say!("mortals-extra-no-gm"), say!("mortals-button-count-it"), say!("mortals-button-leave-it")),
    };
    let ask = Spans::join([ask_story.into(), ask_verdict], " ");
    let button = |label, verdict| view.names.button(label, flip.prompt, &GmAct::Judge(id, verdict));
    let verdicts = [button(yes, Verdict::Allow), button(no, Verdict::Deny)];
    // The table waits only for a GM's verdict on an open flip.
    let post = match view.table.gm {
        Some(gm) => post.ask(
            ask.named(format!("verdict:{}", flip.prompt.0)),
            view.until(flip.prompt, (!flip.secret).then_some(gm)),
        ),
        None => post.line(ask),
    };
    post.ping(view.table.gm).buttons(tell.into_iter().chain(verdicts))
}

fn counted(flip: &Flip) -> Spans {
    let of = |suit| flip.scored().into_iter().filter(|card| card.suit == suit).collect_vec();
    let (suited, sisters) = (of(flip.suit), of(flip.suit.sister()));
    let pairs = sisters.chunks_exact(2).map(|pair| say!("mortals-flip-pair", cards = pair));
    let cards = Spans::join(suited.into_iter().map(Spans::from).chain(pairs), ", ");
    if cards.is_empty() {
        say!("mortals-flip-nothing-counted", suit = flip.suit, sister = flip.suit.sister())
    } else {
        say!("mortals-flip-counted", cards = cards)
    }
}

/// Lists the story elements to weave in, which belong to the letters drawn and to the extra card.
fn elements(flip: &Flip, view: &View) -> Vec<(Card, TextId)> {
    let is_judged = flip.extra.is_some_and(|extra| extra.allowed.is_some());
    if is_judged {
        return Vec::new();
    }
    let Some(sheet) = view.sheet(flip.who.id) else { return Vec::new() };
    let letters = flip.cards.iter().copied().filter(|card| card.rank.is_letter());
    let cards = letters.chain(flip.extra.map(|extra| extra.card));
    cards.filter_map(|card| Some((card, sheet.element(card)?))).collect()
}

fn extra_line(flip: &Flip, extra: Extra, view: &View) -> Spans {
    let outcome = match (extra.allowed, flip.at_stake()) {
        (Some(true), _) => say!("mortals-extra-counts"),
        (Some(false), _) => say!("mortals-extra-denied"),
        (None, None) => say!("mortals-extra-idle"),
        (None, Some(worth)) if worth.score > flip.worth().score => {
            say!("mortals-extra-would-score", score = worth.score)
        }
        (None, Some(_)) => say!("mortals-extra-would-break-tie"),
    };
    spans![say!("mortals-extra-drawn", card = view.names.cards(&[extra.card])), " ", outcome]
}
