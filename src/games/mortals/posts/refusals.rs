//! Why a move was refused, in words. Each refusal says what to do next.

use crate::{
    games::{
        gods::rules as gods,
        mortals::rules::{
            DECK_SIZE, DeckError, FEWEST_CARDS, MAX_BELONGINGS, MAX_CARDS, MAX_CHARACTERS, MAX_CLOCKS, MAX_FOES,
            MAX_POINTS, MAX_SEATS, MAX_STEPS, Points, Refusal, SUM_CAP, Upgrade,
        },
    },
    posts::{Spans, quote, say},
};

pub fn words(refusal: &Refusal) -> Spans {
    use Refusal::*;
    match refusal {
        &Text(error) => error.into(),
        &Deck(error) => error.into(),

        NotGm => say!("mortals-refused-not-gm"),
        NoGm => say!("mortals-refused-no-gm"),
        GmTaken => say!("mortals-refused-gm-taken"),
        NoSeat => say!("mortals-refused-no-seat", limit = MAX_SEATS),
        Full => say!("mortals-refused-full", limit = MAX_CHARACTERS),
        Closed => say!("mortals-refused-closed"),

        NoCharacter => say!("mortals-refused-no-character"),
        GodsAsked => say!("mortals-refused-gods-asked"),
        Council(gods::Refusal::NotSeated) => say!("mortals-refused-no-fresh-hand"),
        Council(gods::Refusal::NothingOpen) => say!("mortals-refused-gods-not-asked"),
        Council(gods::Refusal::NotGm) => say!("mortals-refused-not-gm"),
        Council(gods::Refusal::CannotWithdraw(_)) => say!("mortals-refused-not-asker"),
        Council(refusal) => refusal.clone().into(),
        NoParty => say!("mortals-refused-no-party"),
        Unknown(typed) => say!("mortals-refused-unknown", typed = exact(typed)),
        PlaysNobody(mention) => say!("mortals-refused-plays-nobody", player = exact(mention)),
        Ambiguous { typed, examples } => {
            let examples = Spans::join(examples.iter().map(|name| exact(name)), ", ");
            say!("mortals-refused-ambiguous", typed = exact(typed), examples = examples)
        }
        Retired => say!("mortals-refused-retired"),
        NotYours(name) => say!("mortals-refused-not-yours", character = exact(name)),
        Hidden(name) => say!("mortals-refused-hidden", character = exact(name)),
        NpcNotPlayed(name) => say!("mortals-refused-npc-not-played", character = exact(name)),
        NameTaken(name) => say!("mortals-refused-name-taken", character = exact(name)),
        Out(name) => say!("mortals-refused-out", character = exact(name)),
        DeckFixed(name) => say!("mortals-refused-deck-fixed", character = exact(name)),

        &NotInDeck(card) => say!("mortals-refused-not-in-deck", card = card),
        &InDeck(card) => say!("mortals-refused-in-deck", card = card),
        &WoundCard(card) => say!("mortals-refused-wound-card", card = card),
        &Reserved(card) => say!("mortals-refused-reserved", card = card),
        &LostYetHeld(card) => say!("mortals-refused-lost-yet-held", card = card),
        &NoSuchUpgrade { from, to } => say!("mortals-refused-no-such-upgrade", from = from, to = to),
        &CannotAfford { upgrade, xp } => cannot_afford(upgrade, xp),

        &CardCount(cards) => say!("mortals-refused-card-count", fewest = FEWEST_CARDS, most = MAX_CARDS, cards = cards),
        NoFlip(name) => say!("mortals-refused-no-flip", character = exact(name)),
        NoDetermination => say!("mortals-refused-no-determination"),
        &NoXp(suit) => say!("mortals-refused-no-xp", suit = suit),
        &NoReroll(suit) => say!("mortals-refused-no-reroll", suit = suit),
        NoLetter => say!("mortals-refused-no-letter"),
        ExtraTaken => say!("mortals-refused-extra-taken"),
        NothingToJudge(name) => say!("mortals-refused-nothing-to-judge", character = exact(name)),
        NamelessGone => say!("mortals-refused-nameless-gone"),

        OwnOpponent => say!("mortals-refused-own-opponent"),
        Unavailable(name) => say!("mortals-refused-unavailable", character = exact(name)),
        AlreadyChallenged(name) => say!("mortals-refused-already-challenged", character = exact(name)),
        &NotAsCalled { suit, cards, .. } => say!("mortals-refused-not-as-called", cards = cards, suit = suit),
        NotCalled => say!("mortals-refused-not-called"),
        NoDuel => say!("mortals-refused-no-duel"),
        NoCall => say!("mortals-refused-no-call"),
        NoScene => say!("mortals-refused-no-scene"),
        NothingToStand(name) => say!("mortals-refused-nothing-to-stand", character = exact(name)),
        NothingToAccept(name) => say!("mortals-refused-nothing-to-accept", character = exact(name)),

        Zero => say!("mortals-refused-zero"),
        TooManyPoints => say!("mortals-refused-too-many-points", limit = MAX_POINTS),
        &Overspent(Points { held, used }) => say!("mortals-refused-overspent", used = used, held = held),
        TooManyWounds { name, cards } => {
            say!("mortals-refused-too-many-wounds", character = exact(name), cards = *cards)
        }
        Unhurt(name) => say!("mortals-refused-unhurt", character = exact(name)),
        &TooManyFoes { room } => say!("mortals-refused-too-many-foes", limit = MAX_FOES, room = room),
        TooManyClocks => say!("mortals-refused-too-many-clocks", limit = MAX_CLOCKS),
        ClockSize => say!("mortals-refused-clock-size", limit = MAX_STEPS),
        TrackerChanged(_) => say!("mortals-refused-tracker-changed"),
        AllUnhurt => say!("mortals-refused-all-unhurt"),
        TooManyBelongings => say!("mortals-refused-too-many-belongings", limit = MAX_BELONGINGS),
        NoChange => say!("mortals-refused-no-change"),

        NothingToImport => say!("mortals-refused-nothing-to-import"),
        NoDeckFor(name) => say!("mortals-refused-no-deck-for", character = exact(name)),
        NpcFixed(name) => say!("mortals-refused-npc-fixed", character = exact(name)),
        &NotOneRecord(characters) => say!("mortals-refused-not-one-record", characters = characters),
    }
}

/// A refusal is never stored, so no correction will have to find the name in it.
fn exact(name: &str) -> Spans {
    quote(name).exact()
}

fn cannot_afford(Upgrade { from, to, cost }: Upgrade, xp: Points) -> Spans {
    say!(
        "mortals-refused-cannot-afford",
        from = from,
        to = to,
        cost = cost,
        suit = to.suit,
        left = xp.left(),
        rerolled = xp.used > 0,
    )
}

impl From<DeckError> for Spans {
    fn from(error: DeckError) -> Self {
        match error {
            DeckError::Size(cards) => say!("mortals-refused-deck-size", size = DECK_SIZE, cards = cards),
            DeckError::Twice(card) => say!("mortals-refused-deck-twice", card = card),
            DeckError::Sum(sum) => say!("mortals-refused-deck-sum", sum = sum, limit = SUM_CAP),
            DeckError::NotInPool(card) => say!("mortals-refused-not-in-pool", card = card),
            DeckError::NoChoice(cards) => say!("mortals-refused-no-choice", cards = cards),
        }
    }
}
