//! What one seat is shown in private: its hand, its DMs, and the replies to its moves.

use itertools::Itertools;

use super::{
    PageAct, SequelAct, View, WorldAct, drawings, gm, offer, question, slip::slip_for, suggest, table, topics, words,
    words::number,
};
use crate::{
    cards::Card,
    games::gods::rules::{Event, QuestionId, QuestionView, Topic},
    ids::Seat,
    posts,
    posts::{Button, Post, Reply, Spans, Until, help, say, spans},
    referee::Progress,
};

pub fn hand(view: &View) -> Post {
    let names = view.names;
    let world = view.table;
    let Some((seat, mine)) = view.mine else {
        let join = (world.progress != Progress::Finished)
            .then(|| names.button(say!("gods-button-join"), None, &WorldAct::Join).primary());
        return Post::text(say!("gods-hand-no-seat")).buttons(join);
    };
    let post = Post::text(whereabouts(view));
    match world.progress {
        Progress::Lobby => post.line(say!("gods-hand-not-dealt")),
        Progress::Finished if seat == world.gm && !world.is_alone() => post.line(say!("gods-hand-finished")),
        Progress::Finished => drawings::pool(seat, &mine.pool)
            .into_iter()
            .fold(post, Post::panel)
            .line(say!("gods-final-pool", cards = &mine.pool))
            .line(say!("gods-final-pool-advice"))
            .buttons([names.button(say!("gods-button-make-character"), None, &SequelAct::Character).primary()]),
        Progress::Playing => {
            let mut post = with_hand(post, view);
            if !mine.pool.is_empty() {
                post = post.line(say!("gods-hand-pool", cards = &mine.pool).small());
            }
            let screen = gm::check_gm(view).ok().map(|()| names.button(say!("gods-gm-screen"), None, &PageAct::Gm));
            let post = table::with_waits(post, view).until(Until::Superseded("hand".into()));
            post.buttons(my_questions(view))
                .buttons(
                    table::asking_buttons(view)
                        .into_iter()
                        .chain(gm::reshuffle_button(view))
                        .chain(screen)
                        .chain([help::button(names.table)]),
                )
                .named(posts::HAND)
                .fitted(view.names.shown_in)
        }
    }
}

/// A DM has no channel round it to say which world it is about.
pub fn whereabouts(view: &View) -> Spans {
    let names = view.names;
    let world = view.table;
    spans![names.text(world.name), " · ", words::age_at(world.age, view), " · ", names.link()].small()
}

pub fn with_hand(post: Post, view: &View) -> Post {
    with_hand_beside(post, None, view)
}

/// `told` is a question whose sealed cards the post has named already.
pub fn with_hand_beside(post: Post, told: Option<QuestionId>, view: &View) -> Post {
    let Some((seat, mine)) = view.mine else { return post };
    let cards = mine.hand.iter().map(|held| held.card).collect_vec();
    let post = post.line(match cards[..] {
        [] => say!("gods-hand-empty"),
        _ => say!("gods-hand", cards = &cards, deck = deck(seat, view)),
    });
    let post = drawings::hand(seat, mine, deck(seat, view), told).into_iter().fold(post, Post::panel);
    let others = view.table.open.iter().map(|open| open.topic.id).filter(|&id| Some(id) != told);
    let bids = others.map(|id| (id, mine.sealed_on(id))).filter(|(_, cards)| !cards.is_empty());
    let bids = bids.map(|(id, cards)| say!("gods-hand-sealed-bid", cards = &cards, question = number(id)));
    let sealed = Spans::join(bids, ", ");
    if sealed.is_empty() { post } else { post.line(say!("gods-hand-sealed", bids = sealed).small()) }
}

pub fn deck(seat: Seat, view: &View) -> usize {
    view.table.player(seat).map_or(0, |player| player.deck)
}

/// A button for each question in which the reader has a move.
pub fn my_questions(view: &View) -> Vec<Button> {
    let Some((seat, mine)) = view.mine else { return Vec::new() };
    let has_move =
        |open: &&QuestionView| open.answering().map_or(!mine.hand.is_empty(), |it| it.writers.contains(&seat));
    let button = |open: &QuestionView| match table::slip_button(open, view) {
        button if open.awaited.contains(&seat) => button.primary(),
        button => button,
    };
    let pass_all = view.table.awaiting_bid(seat).next().and_then(|open| offer::pass_all_button(open, view));
    view.table.open.iter().filter(has_move).map(button).chain(pass_all).collect()
}

/// The questions of which a move has private news.
fn briefed(events: &[&Event]) -> Vec<Topic> {
    let topic = |event: &&Event| match event {
        Event::Briefed { topic } | Event::Sealed { topic, .. } => Some(*topic),
        _ => None,
    };
    events.iter().filter_map(topic).collect()
}

fn drawn(events: &[&Event]) -> Vec<Card> {
    events.iter().flat_map(|event| if let Event::Drew { cards } = event { &cards[..] } else { &[] }).copied().collect()
}

/// Writes one DM for each question, which is edited as the question goes on. A changed hand changes every slip that
/// offers its cards.
pub fn letters(events: &[&Event], view: &View) -> Vec<Post> {
    let Some((seat, mine)) = view.mine else { return Vec::new() };
    let mut topics = briefed(events);
    let drew = !drawn(events).is_empty();
    let frees_nothing =
        matches!(events, [Event::Responded { .. }, Event::Sealed { cards, .. }, ..] if cards.is_empty());
    if drew || !frees_nothing && events.iter().any(|event| matches!(event, Event::Sealed { .. })) {
        let offers_cards = |open: &&QuestionView| open.answering().is_none_or(|it| it.may_discard.contains(&seat));
        if !mine.hand.is_empty() {
            topics.extend(view.table.open.iter().filter(offers_cards).map(|open| open.topic));
        }
    }
    let is_dealt = events.iter().any(|event| matches!(event, Event::Dealt { .. } | Event::Inherited { .. }));
    let hand = (topics.is_empty() && (is_dealt || drew)).then(|| hand(view));
    let slips = topics.into_iter().unique_by(|topic| topic.prompt.0);
    hand.into_iter().chain(slips.map(|topic| slip_for(topic, &[], view).keyed(question::key(topic)))).collect()
}

pub fn open_posts(view: &View) -> Vec<Post> {
    view.table.open.iter().map(|open| slip_for(open.topic, &[], view)).chain([hand(view)]).collect()
}

pub fn open_slips(view: &View) -> Vec<Post> {
    let has_cards = view.mine.is_some_and(|(_, mine)| !mine.hand.is_empty());
    if !has_cards {
        return Vec::new();
    }
    let topics = view.table.open.iter().map(|open| open.topic);
    topics.map(|topic| slip_for(topic, &[], view).keyed(question::key(topic))).collect()
}

pub fn reply(events: &[&Event], view: &View) -> Reply {
    let quiet = |words| Some(Reply::Quiet(words));
    let private = |post| Some(Reply::Private(post));
    let drawn = drawn(events);
    let with_drawn = |post: Post| match drawn[..] {
        [] => post,
        _ => Post::text(say!("gods-you-drew", cards = &drawn)).followed_by(post),
    };
    let and_screen = |words: Spans| private(Post::text(words).followed_by(gm::gm_screen(view).ok()?));
    let sealed =
        events.iter().filter_map(|event| if let Event::Sealed { topic, .. } = event { Some(topic.id) } else { None });
    if let passed @ [_, _, ..] = &sealed.map(number).collect_vec()[..] {
        let post = Post::text(say!("gods-you-passed-on", questions = Spans::list(passed)));
        return Reply::Private(with_drawn(post.followed_by(hand(view))));
    }
    // The reveal has the result and the winner's buttons, and a hand beside it would push them off a phone's screen.
    if events.iter().any(|event| matches!(event, Event::Revealed { .. })) {
        return Reply::Quiet((!drawn.is_empty()).then(|| say!("gods-you-drew", cards = &drawn)).into());
    }
    // A move's first telling event is what the mover did; the rest followed from it.
    let reply = events.iter().find_map(|event| match event {
        Event::Sealed { topic, .. } | Event::Asked { topic } | Event::Offered { topic, .. } => {
            private(with_drawn(slip_for(*topic, &[], view)))
        }
        Event::Inspired { idea } => private(suggest::inspiration(*idea, view)),
        Event::Discarded { .. } | Event::Reshuffled { .. } => private(with_drawn(hand(view))),
        Event::Drafted { .. } | Event::Agreed { .. } if !drawn.is_empty() => None,
        Event::Joined { .. } if view.table.progress == Progress::Playing => private(hand(view)),
        Event::Joined { .. } => quiet(say!("gods-you-joined")),
        Event::Opened { .. } => quiet(say!("gods-you-opened")),
        Event::AgesSet { .. } => and_screen(say!("gods-you-set-ages")),
        Event::Prepared { count: added, .. } => private(
            Post::text(say!("gods-you-added-topics", topics = *added)).followed_by(topics::topics(usize::MAX, view)),
        ),
        Event::TopicDropped => private(topics::topics(0, view)),
        Event::Drafted { .. } => quiet(say!("gods-your-draft-waits")),
        Event::AgeBegan { .. }
        | Event::AutomaSeated { .. }
        | Event::AutomaLeft { .. }
        | Event::Agreed { .. }
        | Event::Answered { .. }
        | Event::Noted { .. }
        | Event::Dropped { .. }
        | Event::Finished { .. } => Some(Reply::NOTHING),
        _ => None,
    });
    reply.unwrap_or(Reply::NOTHING)
}
