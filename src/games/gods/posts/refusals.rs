//! Why a move was refused, and what to do next.

use super::{
    Act, PageAct, View, WorldAct, automa, hand, suggest,
    words::{name_list, number, numbers},
};
use crate::{
    games::gods::rules::{
        MAX_AGES, MAX_AUTOMAS, MAX_DISCARD, MAX_OPEN, MAX_PLAYERS, MAX_PREPARED, MAX_YEARS_PER_CARD, Refusal,
    },
    posts::{Post, Spans, quote, say},
};

pub fn explain(refusal: &Refusal, view: &View) -> Post {
    let post = Post::text(reason(refusal));
    let button = |label, act: Act| [view.names.button(label, None, &act).primary()];
    match refusal {
        Refusal::NotSeated => post.buttons(button(say!("gods-button-join"), WorldAct::Join.into())),
        Refusal::NoPlayers => post.buttons(automa::alone_button(view)),
        Refusal::NotAlone => post.buttons(automa::add_button(view)),
        Refusal::NotGm => match view.table.host {
            Some(gm) => post.line(say!("gods-refusal-gm-is", player = view.names.name(gm))),
            None => post,
        },
        Refusal::NotWinner(id) => match view.table.question(*id).and_then(|open| open.answering()) {
            Some(answering) => {
                post.line(say!("gods-refusal-winners-are", players = name_list(&answering.writers, view)))
            }
            None => post,
        },
        Refusal::NotInHand(_) | Refusal::HandChanged | Refusal::SealedElsewhere { .. } => {
            hand::with_hand(post, view).buttons(hand::my_questions(view))
        }
        Refusal::WhichQuestion(_) => post.buttons(hand::my_questions(view)),
        Refusal::OutOfIdeas | Refusal::IdeaGone => post.menu(suggest::ideas_menu(view)),
        Refusal::StillOpen(_) => post.buttons(button(say!("gods-gm-screen"), PageAct::Gm.into())),
        Refusal::LastAge => post.buttons(button(say!("gods-button-finish-first-step"), PageAct::ConfirmFinish.into())),
        _ => post,
    }
}

/// What was typed can be refused before any world is looked at.
impl From<Refusal> for Spans {
    fn from(refusal: Refusal) -> Self {
        reason(&refusal)
    }
}

fn reason(refusal: &Refusal) -> Spans {
    match *refusal {
        Refusal::Text(error) => error.into(),

        Refusal::NoWorld => say!("gods-refusal-no-world"),
        Refusal::AlreadyOpen => say!("gods-refusal-already-open"),
        Refusal::NotBegun => say!("gods-refusal-not-begun"),
        Refusal::AlreadyBegun => say!("gods-refusal-already-begun"),
        Refusal::Finished => say!("gods-refusal-finished"),
        Refusal::NotSeated => say!("gods-refusal-not-seated"),
        Refusal::AlreadySeated => say!("gods-refusal-already-seated"),
        Refusal::Full => say!("gods-refusal-full", most = MAX_PLAYERS),
        Refusal::NotGm => say!("gods-refusal-not-gm"),
        Refusal::NoPlayers => say!("gods-refusal-no-players"),

        Refusal::NotAlone => say!("gods-refusal-not-alone"),
        Refusal::TooManyAutomas => say!("gods-refusal-too-many-automas", most = MAX_AUTOMAS),
        Refusal::NoSuchAutoma => say!("gods-refusal-no-such-automa"),
        Refusal::Decreed(id) => say!("gods-refusal-decreed", question = number(id)),
        Refusal::AgeCount(ages) => say!("gods-refusal-age-count", ages = ages, most = MAX_AGES),
        Refusal::UnknownAge(ref typed) => say!("gods-refusal-unknown-age", typed = quote(typed).exact()),
        Refusal::AgeGone => say!("gods-refusal-age-gone"),
        Refusal::Years => say!("gods-refusal-years", most = MAX_YEARS_PER_CARD),
        Refusal::ThemeWithoutSuit(ref typed) => say!("gods-refusal-theme-without-suit", typed = quote(typed).exact()),
        Refusal::GodTaken(id) => say!("gods-refusal-god-taken", entry = number(id)),
        Refusal::NotYourGod(id) => say!("gods-refusal-not-your-god", entry = number(id)),
        Refusal::HasAGod(id) => say!("gods-refusal-has-a-god", entry = number(id)),
        Refusal::HasAnAddedGod => say!("gods-refusal-has-an-added-god"),
        Refusal::HeirGone => say!("gods-refusal-heir-gone"),
        Refusal::LastAge => say!("gods-refusal-last-age"),
        Refusal::StillOpen(ref ids) => say!("gods-refusal-still-open", questions = numbers(ids.iter().copied())),

        Refusal::TooManyPrepared => say!("gods-refusal-too-many-prepared", most = MAX_PREPARED),
        Refusal::OutOfIdeas => say!("gods-refusal-out-of-ideas"),
        Refusal::IdeaGone => say!("gods-refusal-idea-gone"),
        Refusal::TooManyOpen => say!("gods-refusal-too-many-open", most = MAX_OPEN),
        Refusal::NoClosing => say!("gods-refusal-no-closing"),
        Refusal::ClosingAsked(id) => say!("gods-refusal-closing-asked", question = number(id)),
        Refusal::NoSuchEntry(id) => say!("gods-refusal-no-such-entry", entry = number(id)),
        Refusal::AlreadyChallenged { entry, by } => {
            say!("gods-refusal-already-challenged", entry = number(entry), question = number(by))
        }

        Refusal::NotANumber(ref typed) => say!("gods-refusal-not-a-number", typed = quote(typed).exact()),
        Refusal::NothingOpen => say!("gods-refusal-nothing-open"),
        Refusal::NotOpen(id) => say!("gods-refusal-not-open", question = number(id)),
        Refusal::WhichQuestion(ref ids) => {
            say!("gods-refusal-which-question", questions = numbers(ids.iter().copied()))
        }
        Refusal::BiddingOver(id) => say!("gods-refusal-bidding-over", question = number(id)),
        Refusal::StillBidding(id) => say!("gods-refusal-still-bidding", question = number(id)),

        Refusal::NotAsker(id) => say!("gods-refusal-not-asker", question = number(id)),
        Refusal::OfferNeedsQuestion => say!("gods-refusal-offer-needs-question"),
        Refusal::AlreadyOffered(id) => say!("gods-refusal-already-offered", question = number(id)),
        Refusal::NothingToPass => say!("gods-refusal-nothing-to-pass"),
        Refusal::NoCards => say!("gods-refusal-no-cards"),
        Refusal::NotInHand(card) => say!("gods-refusal-not-in-hand", card = card),
        Refusal::HandChanged => say!("gods-refusal-hand-changed"),
        Refusal::NamedTwice(card) => say!("gods-refusal-named-twice", card = card),
        Refusal::SealedElsewhere { card, question } => {
            say!("gods-refusal-sealed-elsewhere", card = card, question = number(question))
        }

        Refusal::NotWinner(id) => say!("gods-refusal-not-winner", question = number(id)),
        Refusal::GodNeedsName => say!("gods-refusal-god-needs-name"),
        Refusal::NotAGod(id) => say!("gods-refusal-not-a-god", question = number(id)),
        Refusal::NotAChallenge(id) => say!("gods-refusal-not-a-challenge", question = number(id)),
        Refusal::NoDraft(id) => say!("gods-refusal-no-draft", question = number(id)),
        Refusal::AlreadyAgreed => say!("gods-refusal-already-agreed"),
        Refusal::NoDiscard => say!("gods-refusal-no-discard"),
        Refusal::TooManyDiscards => say!("gods-refusal-too-many-discards", most = MAX_DISCARD),
        Refusal::CannotWithdraw(id) => say!("gods-refusal-cannot-withdraw", question = number(id)),

        Refusal::NotGmsDeck => say!("gods-refusal-not-gms-deck"),
        Refusal::DeckNotEmpty(cards) => say!("gods-refusal-deck-not-empty", cards = cards),
        Refusal::NoReshufflesLeft => say!("gods-refusal-no-reshuffles-left"),
        Refusal::NothingToReshuffle => say!("gods-refusal-nothing-to-reshuffle"),
    }
}
