//! The channel's posts about one question.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{
    Act, CloseWith, FormAct, PageAct, QuestionAct, View, WorldAct, WorldPage, automa, drawings, entry, offer, themes,
    words,
    words::{heading, mentions, name_list, number},
};
use crate::{
    games::gods::rules::{
        Answering, Bid, DraftAnswer, Ending, HandSlot, Outcome, Purpose, QuestionView, StageView, Topic, WorldEntry,
    },
    ids::Seat,
    posts::{Button, Panel, Post, Spans, Until, drawing::SeatColour, help, say, spans},
};

/// How much a reveal shows of the bids.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Detail {
    Pictured,
    Worded,
    /// The losers' cards run on in one paragraph, without what they burned.
    Brief,
}

/// Returns the key by which edits find a question's post, in the channel or in a DM.
pub fn key(topic: Topic) -> String {
    format!("question {}", topic.prompt.0)
}

/// The one post that is kept up to date while bids are taken.
pub fn bidding(topic: Topic, view: &View) -> Post {
    let post = automa::with_subject(Post::text(heading(topic, view)), topic, view).keyed(key(topic));
    let open = view.table.question(topic.id);
    let post = open.into_iter().fold(post, |post, open| offer::with_offer(post, open, view));
    let Some(open @ QuestionView { awaited, stage: StageView::Bidding { responded }, .. }) = open else {
        return post;
    };
    // The automas are always ready.
    let ready = view.table.people().filter(|seat| responded.contains(seat)).collect_vec();
    let note = match ready[..] {
        [] => say!("gods-bids-are-secret"),
        _ => say!("gods-bids-ready", players = name_list(&ready, view)),
    };
    let request = note.small().line(say!("gods-bid-or-pass", players = mentions(awaited, view)));
    let post = post.ask(request, Until::Closed(topic.prompt));
    let button = |label, act: Act| view.names.button(label, topic.prompt, &act);
    let responses = [
        button(say!("gods-button-bid"), PageAct::Slip(topic.id).into()).primary(),
        button(say!("gods-button-pass"), QuestionAct::Pass(topic.id).into()),
    ];
    let reveal =
        (!view.table.is_alone()).then(|| button(say!("gods-button-reveal-now"), QuestionAct::Reveal(topic.id).into()));
    with_challenged(post, topic, view)
        .buttons(
            responses
                .into_iter()
                .chain(offer::pass_all_button(open, view))
                .chain(reveal)
                .chain(automa::ways_past(topic, view))
                .chain([help::button(view.names.table)]),
        )
        .named(key(topic))
}

/// Quotes the answer that a challenge would change.
pub fn with_challenged(post: Post, topic: Topic, view: &View) -> Post {
    let Some(entry) = challenged(topic, view) else { return post };
    post.panel(Panel::new(words::entry_title(entry, view), view.names.quote(entry.wording.text).excerpt(500)))
}

pub fn challenged<'a>(topic: Topic, view: &View<'a>) -> Option<&'a WorldEntry> {
    if let Purpose::Challenge(entry) = topic.purpose { view.table.entry(entry) } else { None }
}

/// The result of the bids, and the winners' prompt. `None` if the question lapsed or its offer stood, which its end tells.
pub fn revealed(topic: Topic, called: bool, outcome: &Outcome, view: &View) -> Option<Post> {
    let open = view.table.question(topic.id)?;
    let answering = open.answering()?;
    let question = number(topic.id);

    let mut post = Post::text(match outcome {
        Outcome::OfferStands => return None,
        Outcome::NoBids => say!("gods-nobody-bid", question = question),
        Outcome::Unopposed { seat } => say!("gods-lone-bid", player = view.names.name(*seat), question = question),
        Outcome::Shown { winners, winning, .. } if winners.len() > 1 => {
            let distinct = winning.iter().copied().unique().collect_vec();
            say!("gods-tie", players = name_list(winners, view), question = question, cards = &distinct)
        }
        Outcome::Shown { winners, winning, .. } => {
            say!("gods-wins", player = name_list(winners, view), question = question, cards = winning)
        }
    })
    .line(view.names.prose(topic.text).quotation());
    post = themes::winning_themes(topic, &automa::steering(answering, view), view).into_iter().fold(post, Post::line);
    if called {
        post = post.line(say!("gods-reveal-called").small());
    }
    let post = with_prompt(automa::with_decree(post, answering.decree, view), open, answering, view);
    let Outcome::Shown { bids, years, .. } = outcome else { return Some(post) };
    let with_bids = |detail| post.clone().panel(shown_bids(topic, answering, bids, *years, detail, view));
    [Detail::Pictured, Detail::Worded, Detail::Brief]
        .into_iter()
        .map(with_bids)
        .find_or_last(|post| post.fits(view.names.shown_in))
}

fn shown_bids(topic: Topic, answering: &Answering, bids: &[Bid], years: u64, detail: Detail, view: &View) -> Panel {
    let bids = bids.iter().sorted_by_key(|bid| Reverse(bid.cards.first().map(|card| card.rank))).collect_vec();
    let has_won = |bid: &Bid| bid.cards.iter().any(|card| answering.winning.contains(card));
    let (in_full, in_brief): (Vec<&Bid>, Vec<&Bid>) =
        bids.iter().copied().partition(|bid| detail != Detail::Brief || has_won(bid));
    let in_brief = Spans::join(in_brief.iter().map(|bid| spans![view.names.name(bid.seat), " ", &bid.cards]), " · ");
    let lines = in_full.iter().map(|bid| {
        let left = view.table.player(bid.seat).map_or(0, |player| player.deck);
        let name = view.names.name(bid.seat);
        let shown = say!("gods-shown-bid", player = name, cards = &bid.cards, burned = bid.burned, left = left);
        spans![SeatColour::of(bid.seat).mark, " ", shown]
    });
    let power = (topic.purpose == Purpose::NewGod).then(|| say!("gods-new-gods-power", power = answering.power));
    let years = (years > 0).then(|| say!("gods-years-pass", number = years, years = words::years(years)));
    Panel::new("", Spans::lines(lines.chain([in_brief]).chain(power).chain(years)))
        .colour(words::colour(view.table.column()))
        .drawing((detail == Detail::Pictured).then(|| drawings::reveal(&bids, &answering.winning, view.names)))
}

/// A joint answer that waits for agreement. Each new draft is a new post, so that it pings.
pub fn drafted(open: &QuestionView, view: &View) -> Option<Post> {
    let answering = open.answering()?;
    let draft = answering.draft.as_ref()?;
    let by = view.names.name(draft.by);
    let question = number(open.topic.id);
    let post = Post::text(match draft.text {
        Some(_) => say!("gods-drafted", player = by, question = question),
        None => say!("gods-would-let-stand", player = by, question = question),
    });
    let is_said = draft.text.is_some_and(|text| view.names.is_in_channel(text));
    let panel = if is_said { None } else { draft_panel(open.topic, draft, view) };
    let post = panel.into_iter().fold(post, Post::panel).keyed(format!("draft {}", draft.prompt.0));
    Some(with_prompt(post, open, answering, view))
}

pub fn draft_panel(topic: Topic, draft: &DraftAnswer, view: &View) -> Option<Panel> {
    let subject = match draft.name {
        Some(name) => view.names.quote(name).start(words::TITLE),
        None => view.names.quote(topic.text).prose_excerpt(words::TITLE),
    };
    Some(view.names.story(say!("gods-draft-title", subject = subject), draft.text?))
}

/// Brings the prompt down to the message that described a god.
pub fn described(open: &QuestionView, seat: Seat, view: &View) -> Option<Post> {
    let answering = open.answering()?;
    let request = say!("gods-request-gods-name", player = view.names.mention(seat), question = number(open.topic.id));
    let buttons = winners_buttons(open.topic, answering, None, &[], view);
    let request = say!("gods-described", player = view.names.name(seat)).line(request);
    Some(Post::default().ask(request, Until::answered(answering.prompt, [seat])).buttons(buttons))
}

/// Shows a question again if all its winners have left.
pub fn orphaned(open: &QuestionView, view: &View) -> Option<Post> {
    let answering = open.answering().filter(|answering| is_orphaned(open, answering))?;
    Some(with_prompt(Post::text(heading(open.topic, view)), open, answering, view))
}

pub fn is_orphaned(open: &QuestionView, answering: &Answering) -> bool {
    open.awaited.iter().any(|seat| !answering.writers.contains(seat))
}

pub fn with_prompt(post: Post, open: &QuestionView, answering: &Answering, view: &View) -> Post {
    let name = format!("answer:{}", open.prompt.0);
    let post = post.ask(request(open, answering, view).named(&name), until_answered(open)).ping(open.awaited.clone());
    let button = |label, act: Act| view.stamped_button(label, answering.prompt, &act);
    if is_orphaned(open, answering) {
        let close = QuestionAct::Close(open.topic.id, CloseWith::Draft);
        return post.buttons([button(say!("gods-button-close-it"), close.into()).primary()]).with_controls_named(name);
    }
    let has_cards = |seat: Seat| view.table.player(seat).is_some_and(|player| player.hand > 0);
    let may_discard = open.awaited.iter().any(|&seat| answering.may_discard.contains(&seat) && has_cards(seat));
    let discard = may_discard.then(|| button(say!("gods-button-discard-first"), PageAct::Slip(open.topic.id).into()));
    let buttons = winners_buttons(open.topic, answering, None, &[], view).into_iter().chain(discard);
    post.buttons(buttons.chain([help::button(view.names.table)])).with_controls_named(name)
}

pub fn until_answered(open: &QuestionView) -> Until {
    Until::answered(open.prompt, open.awaited.iter().copied())
}

fn request(open: &QuestionView, answering: &Answering, view: &View) -> Spans {
    let asked = mentions(&open.awaited, view);
    let is_decreed = answering.decree.is_some();
    match open.topic.purpose {
        _ if is_orphaned(open, answering) => {
            say!("gods-request-close", players = asked)
        }
        _ if answering.draft.is_some() => say!("gods-request-agree", players = asked),
        _ if answering.unbid => say!("gods-request-unbid", players = asked),
        _ if answering.writers.len() > 1 => say!("gods-request-joint", players = asked),
        Purpose::Challenge(entry) if is_decreed => {
            say!("gods-request-obey-rewrite", players = asked, entry = number(entry))
        }
        Purpose::NewGod if is_decreed => say!("gods-request-obey-god", players = asked),
        _ if is_decreed => say!("gods-request-obey", players = asked),
        Purpose::Challenge(entry) => say!("gods-request-rewrite", players = asked, entry = number(entry)),
        Purpose::NewGod => say!("gods-request-god", players = asked),
        Purpose::Question | Purpose::Closing => say!("gods-request-answer", players = asked),
    }
}

/// What a winner can do, each along with this discard. With no `reader`, it is what any of them can.
pub fn winners_buttons(
    topic: Topic,
    answering: &Answering,
    reader: Option<Seat>,
    discard: &[HandSlot],
    view: &View,
) -> Vec<Button> {
    let button = |label, prompt, act: Act| view.stamped_button(label, prompt, &act);
    let cards = discard.len();
    let id = topic.id;
    let draft = answering.draft.as_ref();
    let is_challenge = matches!(topic.purpose, Purpose::Challenge(_));
    let write = match topic.purpose {
        _ if draft.is_some() || is_challenge => say!("gods-button-rewrite", cards = cards),
        Purpose::NewGod if answering.writers.iter().all(|&seat| answering.description_by(seat).is_some()) => {
            say!("gods-button-name-god", cards = cards)
        }
        Purpose::NewGod => say!("gods-button-create-god", cards = cards),
        _ => say!("gods-button-answer", cards = cards),
    };
    let has_agreed = reader.is_some_and(|seat| answering.has_agreed(seat));
    let to_agree = if has_agreed { None } else { draft };
    let may_stand = is_challenge && answering.decree.is_none() && draft.is_none_or(|draft| draft.text.is_some());
    let agree = to_agree.map(|draft| (say!("gods-button-agree", cards = cards), draft.prompt));
    let stand = may_stand.then(|| say!("gods-button-let-stand", cards = cards));
    let withdraw = answering.unbid.then(|| say!("gods-button-withdraw", cards = cards));
    let buttons = [
        agree.map(|(label, prompt)| button(label, prompt, QuestionAct::Agree(id, discard.into()).into())),
        Some(button(write, answering.prompt, FormAct::Write(id, discard.into()).into())),
        stand.map(|label| button(label, answering.prompt, QuestionAct::Stand(id, discard.into()).into())),
        withdraw.map(|label| button(label, answering.prompt, QuestionAct::Withdraw(id).into())),
    ];
    let mut buttons = buttons.into_iter().flatten();
    buttons.next().map(Button::primary).into_iter().chain(buttons).collect()
}

pub fn answered(topic: Topic, entry: &WorldEntry, closed_by_gm: bool, view: &View) -> Post {
    let id = number(entry.id);
    let by = words::writers(&entry.wording.by, entry.wording.text, view);
    let post = Post::text(match (&entry.god, topic.purpose) {
        (_, Purpose::Challenge(_)) => say!("gods-rewrote", players = by, entry = id),
        (Some(god), _) => say!("gods-created", players = by, god = view.names.text(god.name), power = god.power),
        (None, _) => say!("gods-answered", players = by, entry = id),
    });
    let post = if closed_by_gm { post.line(say!("gods-closed-with-draft").small()) } else { post };
    with_entry(post, entry, view)
}

pub fn offer_stands(entry: &WorldEntry, view: &View) -> Post {
    let by = name_list(&entry.wording.by, view);
    with_entry(Post::text(say!("gods-offer-stands", player = by, entry = number(entry.id))), entry, view)
}

/// Adds the entry's words to a post in the channel, unless they stand there already.
pub fn with_entry(post: Post, entry: &WorldEntry, view: &View) -> Post {
    let panel = view.names.story_unless_said(words::entry_title(entry, view), entry.wording.text);
    panel.into_iter().fold(post, |post, panel| post.panel(panel.colour(colour_of(entry, view))))
}

pub fn colour_of(entry: &WorldEntry, view: &View) -> u32 {
    words::colour(view.table.ages.get(entry.age).map(|age| age.column).unwrap_or_default())
}

pub fn ways_to_ask(entry: &WorldEntry, view: &View) -> [Button; 2] {
    [
        entry::ask_about(entry, view),
        view.names.button(say!("gods-button-challenge", entry = number(entry.id)), None, &FormAct::Challenge(entry.id)),
    ]
}

pub fn entry_buttons(entry: &WorldEntry, view: &View) -> Vec<Button> {
    let button = |label, act: Act| view.names.button(label, None, &act).for_good();
    let is_free = entry.god.is_some() && view.table.devotee(entry.id).is_none();
    let earlier = PageAct::Read(WorldPage::Entry { id: entry.id, challenges_ago: 1 });
    let more = match entry.earlier[..] {
        [] => is_free.then(|| button(say!("gods-button-adopt"), WorldAct::Adopt(entry.id).into())),
        _ => Some(button(say!("gods-button-earlier-wording"), earlier.into())),
    };
    ways_to_ask(entry, view).into_iter().chain(more).collect()
}

pub fn ending(topic: Topic, ending: Ending, view: &View) -> Spans {
    let question = number(topic.id);
    match (ending, topic.purpose) {
        (Ending::Lapsed, Purpose::Challenge(entry)) => {
            say!("gods-challenge-lapsed", question = question, entry = number(entry))
        }
        (Ending::Lapsed, _) => say!("gods-god-lapsed", question = question),
        (Ending::LetStand, Purpose::Challenge(entry)) => {
            say!("gods-let-stand", question = question, entry = number(entry))
        }
        (Ending::Withdrawn, _) => say!("gods-withdrawn", player = view.names.name(topic.asker), question = question),
        (Ending::AgeOver, _) => say!("gods-left-to-the-age", question = question),
        (Ending::LetStand | Ending::ClosedByGm, _) => say!("gods-closed-unanswered", question = question),
    }
}
