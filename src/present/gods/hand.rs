//! What one seat is shown in private: its hand, and a slip for each question.

use itertools::Itertools;

use super::{
    Act, Scene, gm, question, suggest, table,
    words::{self, count, heading, names},
};
use crate::{
    cards::{Card, spell},
    present::{Button, Choice, Menu, Post, Reply},
    rules::{
        Progress, Seat,
        gods::{
            Answering, Event, HAND, HandCard, MAX_DISCARD, Purpose, QuestionId, QuestionView, Refusal, SeatView, Slot,
            Topic,
        },
    },
};

pub fn hand(scene: &Scene) -> Post {
    let (cast, world) = (scene.cast, scene.table);
    let Some((seat, mine)) = scene.mine else {
        let join = (world.progress != Progress::Finished).then(|| cast.button("Join", None, &Act::Join).primary());
        return Post::text("You have no seat in this world.").buttons(join);
    };
    let post = Post::text(whereabouts(scene));
    match world.progress {
        Progress::Lobby => post.line("You get five cards when the GM begins."),
        Progress::Finished if seat == world.gm => post.line("This world is finished."),
        Progress::Finished => post
            .line(format!("Your pool: {}", cast.cards(&mine.pool)))
            .line("Twelve cards make a character. A pool that doesn't fit is repaired as you build.")
            .buttons([cast.button("Make my character", None, &Act::Character).primary()]),
        Progress::Playing => {
            let mut post = with_hand(post, scene);
            if !mine.pool.is_empty() {
                post = post.line(format!("-# Your pool: {}", spell(&mine.pool)));
            }
            let screen = gm::check_gm(scene).ok().map(|()| cast.button("GM's screen", None, &Act::Gm));
            let post = world.open.iter().map(|open| table::waiting(open, scene)).fold(post, Post::line);
            post.buttons(my_questions(scene))
                .buttons(table::asking_buttons(scene).into_iter().chain(gm::reshuffle_button(scene)).chain(screen))
        }
    }
}

/// A DM has no channel round it to say which world it is about.
fn whereabouts(scene: &Scene) -> String {
    let (cast, world) = (scene.cast, scene.table);
    format!("-# {} · {} · {}", cast.text(world.name), words::age_at(world.age, scene), cast.link())
}

pub fn with_hand(post: Post, scene: &Scene) -> Post {
    with_hand_beside(post, None, scene)
}

/// `told` is a question whose sealed cards the post has named already.
fn with_hand_beside(post: Post, told: Option<QuestionId>, scene: &Scene) -> Post {
    let Some((seat, mine)) = scene.mine else { return post };
    let cards = mine.hand.iter().map(|held| held.card).collect_vec();
    let post = post.line(match cards[..] {
        [] => "Your hand is empty, so you pass on every bid. You can still ask.".into(),
        _ => format!("Your hand: {} · deck {}", scene.cast.cards(&cards), deck(seat, scene)),
    });
    let others = scene.table.open.iter().map(|open| open.topic.id).filter(|&id| Some(id) != told);
    let bids = others.map(|id| (id, mine.sealed_on(id))).filter(|(_, cards)| !cards.is_empty());
    let sealed = bids.map(|(id, cards)| format!("{} on {id}", spell(&cards))).join(", ");
    if sealed.is_empty() { post } else { post.line(format!("-# Sealed: {sealed}")) }
}

fn deck(seat: Seat, scene: &Scene) -> usize {
    scene.table.player(seat).map_or(0, |player| player.deck)
}

/// A button for each question in which the reader has a move.
pub fn my_questions(scene: &Scene) -> Vec<Button> {
    let Some((seat, mine)) = scene.mine else { return Vec::new() };
    let has_move =
        |open: &&QuestionView| open.answering().map_or(!mine.hand.is_empty(), |it| it.writers.contains(&seat));
    let button = |open: &QuestionView| match table::slip_button(open, scene) {
        button if open.awaited.contains(&seat) => button.primary(),
        button => button,
    };
    scene.table.open.iter().filter(has_move).map(button).collect()
}

/// The reader's controls for one question, with this discard chosen if they are its winner.
pub fn slip(id: QuestionId, discard: &[Slot], scene: &Scene) -> Result<Post, Refusal> {
    scene.mine.ok_or(Refusal::NotSeated)?;
    Ok(slip_for(scene.table.question(id).ok_or(Refusal::NotOpen(id))?.topic, discard, scene))
}

fn slip_for(topic: Topic, discard: &[Slot], scene: &Scene) -> Post {
    let post = Post::text(heading(topic, scene));
    let Some((seat, mine)) = scene.mine else { return post };
    let post = match scene.table.question(topic.id).map(|open| (open, open.answering())) {
        None => with_hand(post.line("It is settled."), scene),
        Some((open, None)) => bid_slip(post, open, seat, mine, scene),
        Some((_, Some(answering))) if answering.writers.contains(&seat) => {
            answer_slip(post, topic, answering, (seat, mine), discard, scene)
        }
        Some((_, Some(answering))) => {
            with_hand(post.line(format!("It is for {} to answer.", names(&answering.writers, scene))), scene)
        }
    };
    post.line(whereabouts(scene)).buttons(gm::reshuffle_button(scene))
}

fn bid_slip(post: Post, open: &QuestionView, seat: Seat, mine: &SeatView, scene: &Scene) -> Post {
    let (topic, column) = (open.topic, scene.table.column());
    if mine.hand.is_empty() {
        return with_hand(post, scene);
    }
    let sealed = mine.sealed_on(topic.id);
    let has_passed = sealed.is_empty() && !open.awaited.contains(&seat);
    let post = post.line(match sealed[..] {
        [] if has_passed => "You passed. You can still bid until the reveal.".into(),
        [] if mine.free_for(topic.id).next().is_none() => {
            "All your cards are sealed elsewhere. Free one, or pass.".into()
        }
        [] => "Seal one or more cards, or pass. The highest card wins.".into(),
        _ => {
            let after_refill = deck(seat, scene).saturating_sub(sealed.len());
            let burn = after_refill.min(sealed.iter().map(|&card| column.burn(card)).sum());
            format!(
                "You sealed **{}**, to burn {}. You can change it until the reveal.",
                spell(&sealed),
                count(burn, "card")
            )
        }
    });
    let choice = |held: &HandCard| {
        let theme = words::theme(column, topic.purpose == Purpose::Closing, held.card.suit).unwrap_or_default();
        let label = format!("{} · burns {}", held.card, column.burn(held.card));
        Choice::new(&label, held.slot.0).describe(theme).selected(held.sealed_on.is_some())
    };
    let route = scene.cast.route(topic.prompt, &Act::Bid(topic.id));
    let menu = Menu::new("Cards to bid", route, mine.free_for(topic.id).map(choice)).pick(1, HAND);
    let pass = (!has_passed).then(|| scene.cast.button("Pass", topic.prompt, &Act::Pass(topic.id)));
    question::with_challenged(with_hand_beside(post, Some(topic.id), scene), topic, scene).menu(menu).buttons(pass)
}

fn answer_slip(
    post: Post,
    topic: Topic,
    answering: &Answering,
    (seat, mine): (Seat, &SeatView),
    discard: &[Slot],
    scene: &Scene,
) -> Post {
    let partners = answering.writers.iter().copied().filter(|&other| other != seat).collect_vec();
    let post = post.line(match &answering.draft {
        Some(_) if answering.has_agreed(seat) => "You have agreed to this. It waits for the other winners.".into(),
        Some(draft) if draft.text.is_none() => format!("{} would let the answer stand.", scene.cast.name(draft.by)),
        Some(draft) => format!("{} wrote a draft. Agree, or rewrite it.", scene.cast.name(draft.by)),
        None if answering.unbid => "Nobody bid. Answer it yourself, or withdraw it.".into(),
        None if answering.winning.is_empty() => "Only you bid, so you keep your cards and answer freely.".into(),
        None if partners.is_empty() => format!("🏆 You won with {}.", spell(&answering.winning)),
        None => format!("🏆 You tied with {}. One of you writes, and the rest agree.", names(&partners, scene)),
    });
    let mut post =
        with_hand(words::winning_themes(topic, &answering.winning, scene).into_iter().fold(post, Post::line), scene);
    if let Some(draft) = &answering.draft {
        post = question::with_draft(post, topic, draft, scene);
    }
    let free = mine.free_for(topic.id).filter(|_| answering.may_discard.contains(&seat)).collect_vec();
    let discard =
        free.iter().map(|held| held.slot).filter(|slot| discard.contains(slot)).take(MAX_DISCARD).collect_vec();
    let choice =
        |held: &HandCard| Choice::new(&held.card.to_string(), held.slot.0).selected(discard.contains(&held.slot));
    let placeholder = match deck(seat, scene) {
        0 => "Discard up to two (your deck is empty: no refill)",
        _ => "Discard up to two and redraw (optional)",
    };
    let route = scene.cast.route(answering.prompt, &Act::Discard(topic.id));
    post.menu(Menu::new(placeholder, route, free.into_iter().map(choice)).pick(0, MAX_DISCARD))
        .buttons(question::winners_buttons(topic, answering, Some(seat), &discard, scene))
}

/// The questions of which a move has private news.
fn topics(events: &[&Event]) -> Vec<Topic> {
    let topic = |event: &&Event| match event {
        Event::Briefed { topic } | Event::Sealed { topic, .. } => Some(*topic),
        _ => None,
    };
    events.iter().filter_map(topic).collect()
}

fn drawn(events: &[&Event]) -> Vec<Card> {
    events.iter().flat_map(|event| if let Event::Drew { cards } = event { &cards[..] } else { &[] }).copied().collect()
}

/// One DM for each question, edited as it goes on. A changed hand changes every slip that offers its cards.
pub fn letters(events: &[&Event], scene: &Scene) -> Vec<Post> {
    let Some((seat, mine)) = scene.mine else { return Vec::new() };
    let (mut topics, drew) = (topics(events), !drawn(events).is_empty());
    let frees_nothing =
        matches!(events, [Event::Responded { .. }, Event::Sealed { cards, .. }, ..] if cards.is_empty());
    if drew || !frees_nothing && events.iter().any(|event| matches!(event, Event::Sealed { .. })) {
        let offers_cards = |open: &&QuestionView| open.answering().is_none_or(|it| it.may_discard.contains(&seat));
        topics.extend(
            scene.table.open.iter().filter(offers_cards).filter(|_| !mine.hand.is_empty()).map(|open| open.topic),
        );
    }
    let is_dealt = events.iter().any(|event| matches!(event, Event::Dealt { .. } | Event::Inherited { .. }));
    let hand = (topics.is_empty() && (is_dealt || drew)).then(|| hand(scene));
    let slips = topics.into_iter().unique_by(|topic| topic.prompt.0);
    hand.into_iter().chain(slips.map(|topic| slip_for(topic, &[], scene).keyed(question::key(topic)))).collect()
}

pub fn reply(events: &[&Event], scene: &Scene) -> Reply {
    let quiet = |words: &str| Some(Reply::Quiet(words.into()));
    let private = |post| Some(Reply::Private(post));
    let drawn = drawn(events);
    let with_drawn = |post: Post| match drawn[..] {
        [] => post,
        _ => Post::text(format!("You drew {}.", spell(&drawn))).followed_by(post),
    };
    let and_screen = |words: String| private(Post::text(words).followed_by(gm::gm_screen(scene).ok()?));
    // A move's first telling event is what the mover did; the rest followed from it.
    let reply = events.iter().find_map(|event| match event {
        Event::Sealed { topic, .. } | Event::Asked { topic } => private(with_drawn(slip_for(*topic, &[], scene))),
        Event::Inspired { idea } => private(suggest::inspiration(*idea, scene)),
        Event::Discarded { .. } | Event::Reshuffled { .. } => private(with_drawn(hand(scene))),
        Event::Drafted { .. } | Event::Agreed { .. } if !drawn.is_empty() => None,
        Event::Joined { .. } if scene.table.progress == Progress::Playing => private(hand(scene)),
        Event::Joined { .. } => quiet("You have a seat. Your hand comes by DM when the GM begins."),
        Event::Opened { .. } => quiet("Your world is open, and you are its GM."),
        Event::AgesSet { .. } => and_screen("The ages are set.".into()),
        Event::Prepared { count: added } => and_screen(format!("Prepared {}.", count(*added, "question"))),
        Event::AgeBegan { .. } => quiet("The age has begun."),
        Event::Revealed { topic, .. } => quiet(&format!("{} is revealed.", topic.id)),
        Event::Drafted { .. } => quiet("Your draft waits for the other winners."),
        Event::Agreed { .. } => quiet("You agreed."),
        Event::Answered { entry, .. } | Event::Noted { entry } => quiet(&format!("{} is in the lore.", entry.id)),
        Event::Dropped { topic, .. } => quiet(&format!("{} is closed.", topic.id)),
        Event::Finished { .. } => quiet("The world is finished."),
        _ => None,
    });
    reply.unwrap_or_else(|| Reply::Quiet("Done.".into()))
}
