//! A seat's private controls for one question.

use itertools::Itertools;

use super::{
    PageAct, QuestionAct, View, automa, gm,
    hand::{deck, whereabouts, with_hand, with_hand_beside},
    offer, question, themes,
    words::{heading, name_list},
};
use crate::{
    games::gods::rules::{
        Answering, HAND, HandCard, HandSlot, MAX_DISCARD, QuestionId, QuestionView, Refusal, SeatView, Topic,
    },
    ids::Seat,
    posts::{Button, Choice, Menu, Post, Spans, Until, help, say},
};

/// The reader's controls for one question, with this discard chosen if they are its winner.
pub fn slip(id: QuestionId, discard: &[HandSlot], view: &View) -> Result<Post, Refusal> {
    view.mine.ok_or(Refusal::NotSeated)?;
    Ok(slip_for(view.table.question(id).ok_or(Refusal::NotOpen(id))?.topic, discard, view))
}

pub fn slip_for(topic: Topic, discard: &[HandSlot], view: &View) -> Post {
    let post = Post::text(heading(topic, view));
    let Some((seat, mine)) = view.mine else { return post };
    let post = match view.table.question(topic.id).map(|open| (open, open.answering())) {
        None => with_hand(post.line(say!("gods-slip-settled")), view),
        Some((open, None)) => bid_slip(post, open, seat, mine, view),
        Some((_, Some(answering))) if answering.writers.contains(&seat) => {
            answer_slip(post, topic, answering, seat, discard, view)
        }
        Some((_, Some(answering))) => {
            with_hand(post.line(say!("gods-slip-lost", players = name_list(&answering.writers, view))), view)
        }
    };
    let post = post.line(whereabouts(view));
    let post = match gm::reshuffle_button(view) {
        Some(reshuffle) => post.until(Until::TheEnd).buttons([reshuffle]),
        None => post,
    };
    // Drawing it again would lose the discard that its reader has picked.
    if discard.is_empty() { post.named(question::key(topic)) } else { post }
}

fn bid_slip(post: Post, open: &QuestionView, seat: Seat, mine: &SeatView, view: &View) -> Post {
    let topic = open.topic;
    let column = view.table.column();
    let post = offer::with_offer(post, open, view);
    if mine.hand.is_empty() {
        return with_hand(post, view).buttons(offer::offer_button(open, view));
    }
    let sealed = mine.sealed_on(topic.id);
    let has_passed = sealed.is_empty() && !open.awaited.contains(&seat);
    let request = match sealed[..] {
        [] if open.offer.is_some() && seat == topic.asker => say!("gods-slip-defend"),
        [] if has_passed => say!("gods-slip-passed"),
        [] if mine.free_for(topic.id).next().is_none() => {
            say!("gods-slip-all-sealed")
        }
        [] => say!("gods-slip-bid"),
        _ => {
            let after_refill = deck(seat, view).saturating_sub(sealed.len());
            let burn = after_refill.min(sealed.iter().map(|&card| column.burn(card)).sum());
            say!("gods-slip-sealed", cards = &sealed, burned = burn)
        }
    };
    let is_first =
        mine.pool.is_empty() && sealed.is_empty() && !has_passed && (seat != view.table.gm || view.table.is_alone());
    let request = if is_first { request.line(say!("gods-slip-first-bid").small()) } else { request };
    let post = post.ask(request, Until::Closed(topic.prompt));
    let choice = |held: &HandCard| {
        let label = say!("gods-choice-bid", card = held.card, burned = column.burn(held.card));
        Choice::new(label, held.slot.0)
            .face(view.names.face(held.card))
            .describe(themes::theme_for(topic, held.card.suit, view))
            .selected(held.sealed_on.is_some())
    };
    let route = view.names.route(topic.prompt, &QuestionAct::Bid(topic.id));
    let menu = Menu::new(say!("gods-menu-bid"), route, mine.free_for(topic.id).map(choice)).pick(1, HAND);
    let pass =
        (!has_passed).then(|| view.names.button(say!("gods-button-pass"), topic.prompt, &QuestionAct::Pass(topic.id)));
    let buttons = [pass, offer::pass_all_button(open, view), offer::offer_button(open, view)].into_iter().flatten();
    with_hand_beside(question::with_challenged(post, topic, view), Some(topic.id), view)
        .menu(menu)
        .buttons(buttons.chain([help::button(view.names.table)]))
}

fn answer_slip(post: Post, topic: Topic, answering: &Answering, seat: Seat, discard: &[HandSlot], view: &View) -> Post {
    let partners = answering.writers.iter().copied().filter(|&other| other != seat).collect_vec();
    let request = match &answering.draft {
        Some(_) if answering.has_agreed(seat) => say!("gods-slip-agreed"),
        Some(draft) if draft.text.is_none() => say!("gods-slip-draft-stands", player = view.names.name(draft.by)),
        Some(draft) => say!("gods-slip-draft", player = view.names.name(draft.by)),
        None if answering.decree.is_some() && partners.is_empty() => say!("gods-slip-obey"),
        None if answering.unbid => say!("gods-slip-unbid"),
        None if answering.winning.is_empty() => say!("gods-slip-lone-bid"),
        None if partners.is_empty() => {
            say!("gods-slip-won", cards = &answering.winning)
        }
        None => say!("gods-slip-tied", players = name_list(&partners, view)),
    };
    let post = automa::with_decree(post, answering.decree, view).ask(request, Until::Closed(answering.prompt));
    let mut post = with_hand(
        themes::winning_themes(topic, &automa::steering(answering, view), view).into_iter().fold(post, Post::line),
        view,
    );
    if let Some(draft) = &answering.draft {
        post.panels.extend(question::draft_panel(topic, draft, view));
    }
    let choices = discard_choices(topic, answering, discard, view);
    let is_picked =
        |slot: &HandSlot| choices.iter().any(|choice| choice.selected && choice.value == slot.0.to_string());
    let discard = discard.iter().copied().filter(is_picked).collect_vec();
    let buttons = question::winners_buttons(topic, answering, Some(seat), &discard, view);
    // An answer's form has its own discard. The menu is for the moves that have no form.
    let is_formless =
        |button: &Button| matches!(button.route.action(), Some(QuestionAct::Agree(..) | QuestionAct::Stand(..)));
    if buttons.iter().any(is_formless) {
        let route = view.names.route(answering.prompt, &PageAct::Discard(topic.id));
        post = post.menu(Menu::new(discard_label(view), route, choices).pick(0, MAX_DISCARD));
    }
    post.buttons(buttons)
}

/// The cards that the reader may discard with their answer, with `picked` selected.
pub fn discard_choices(topic: Topic, answering: &Answering, picked: &[HandSlot], view: &View) -> Vec<Choice> {
    let Some((_, mine)) = view.mine.filter(|(seat, _)| answering.may_discard.contains(seat)) else { return Vec::new() };
    let picked = &picked[..picked.len().min(MAX_DISCARD)];
    let choice = |held: &HandCard| view.names.card_choice(held.card, held.slot.0).selected(picked.contains(&held.slot));
    mine.free_for(topic.id).map(choice).collect()
}

pub fn discard_label(view: &View) -> Spans {
    match view.mine.map_or(0, |(seat, _)| deck(seat, view)) {
        0 => say!("gods-discard-label-empty-deck"),
        _ => say!("gods-discard-label"),
    }
}
