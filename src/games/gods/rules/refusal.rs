use itertools::Itertools;

use super::{MAX_AGES, MAX_DISCARD, MAX_OPEN, MAX_PLAYERS, MAX_PREPARED, MAX_YEARS_PER_CARD, QuestionId};
use crate::{cards::Card, referee::TextError};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Text(#[from] TextError),

    #[error("There is no world here yet. Open one with `/gods start`.")]
    NoWorld,
    #[error("A world is already open here. Sit down with `/gods join`.")]
    AlreadyOpen,
    #[error("This world has not begun. The GM deals with `/gods begin`.")]
    NotBegun,
    #[error("This world has already begun. Ask a question with `/gods ask`.")]
    AlreadyBegun,
    #[error("This world is finished. Read it with `/world`, or open another with `/gods start`.")]
    Finished,
    #[error("You have no seat in this world. Join it first, with `/gods join`.")]
    NotSeated,
    #[error("You already sit in this world.")]
    AlreadySeated,
    #[error(
        "This world is full: it seats {MAX_PLAYERS} players and a GM. The GM can hand you a seat with `/table replace`."
    )]
    Full,
    #[error("Only the GM can do that.")]
    NotGm,
    #[error("A world needs a player besides the GM. Wait for someone to join.")]
    NoPlayers,

    #[error("That list has {0} ages, and a world has 1 to {MAX_AGES}. Write it like this: Basic, God, Iron=Heroes.")]
    AgeCount(usize),
    #[error(
        "“{0}” is not one of Basic, God, Heroes, Dark and Now. An age of your own borrows one of them: Iron=Heroes."
    )]
    UnknownAge(String),
    #[error("That age is over, or is no longer in the list.")]
    AgeGone,
    #[error("The years for each card are a whole number from 0 to {MAX_YEARS_PER_CARD}.")]
    Years,
    #[error("“{0}” names no suit. Start each theme's line with one, such as: ♥ oaths and feuds.")]
    ThemeWithoutSuit(String),
    #[error("The god of {0} is someone's own already. They can hand it on from its page.")]
    GodTaken(QuestionId),
    #[error("The god of {0} is not yours to hand on.")]
    NotYourGod(QuestionId),
    #[error("A player has one god at a time, so the god of {0} has to be handed on first.")]
    HasAGod(QuestionId),
    #[error("That player has left. Pick another.")]
    HeirGone,
    #[error("This is the last age. End the world with `/gods finish`.")]
    LastAge,
    #[error("Still open: {}. Wait for the answer, or use `/gods close`.", .0.iter().join(", "))]
    StillOpen(Vec<QuestionId>),

    #[error("A world keeps at most {MAX_PREPARED} topics. Ask some of them first.")]
    TooManyPrepared,
    #[error("Every suggestion for this age has been shown.")]
    OutOfIdeas,
    #[error("That question has been asked already, or belongs to another age. Pick another.")]
    IdeaGone,
    #[error("{MAX_OPEN} questions are open, which is the limit. Settle one of them first.")]
    TooManyOpen,
    #[error("Only the Heroes and Dark ages have a closing question. End this one with `/gods next-age`.")]
    NoClosing,
    #[error("This age already has its closing question, {0}. Ask a follow-up as an ordinary question.")]
    ClosingAsked(QuestionId),
    #[error("{0} is not an answer in this world's lore. Find its number with `/world`.")]
    NoSuchEntry(QuestionId),
    #[error("{entry} is already being challenged, in {by}. Bid there.")]
    AlreadyChallenged { entry: QuestionId, by: QuestionId },

    #[error("“{0}” is not a question's number. Pick one from the list, or write it like Q12.")]
    NotANumber(String),
    #[error("No question is open. Ask one with `/gods ask`.")]
    NothingOpen,
    #[error("{0} is not an open question. See those that are with `/status`.")]
    NotOpen(QuestionId),
    #[error("Several questions are open: {}. Name one in the option “question”.", .0.iter().join(", "))]
    WhichQuestion(Vec<QuestionId>),
    #[error("The bids on {0} have been revealed. It only needs its answer now.")]
    BiddingOver(QuestionId),
    #[error("Bids on {0} are still sealed. Its winner answers after the reveal.")]
    StillBidding(QuestionId),

    #[error("Only its asker can offer an answer to {0}. Bid for the right to answer it.")]
    NotAsker(QuestionId),
    #[error("Only an ordinary question takes the asker's own answer. Leave the answer out, and bid.")]
    OfferNeedsQuestion,
    #[error("You have already offered an answer to {0}. Correct it with /table amend.")]
    AlreadyOffered(QuestionId),
    #[error("No question is waiting for your bid.")]
    NothingToPass,
    #[error("Name at least one card, or pass.")]
    NoCards,
    #[error("{0} is not in your hand.")]
    NotInHand(Card),
    #[error("Your hand has changed since that menu was made, and that card has left it. Pick again.")]
    HandChanged,
    #[error("You named {0} twice.")]
    NamedTwice(Card),
    #[error("{card} is sealed in your bid on {question}. Change that bid first, or use another card.")]
    SealedElsewhere { card: Card, question: QuestionId },

    #[error("{0} is not yours to answer.")]
    NotWinner(QuestionId),
    #[error("A new god needs a name. Give it in the option “name”.")]
    GodNeedsName,
    #[error(
        "Only a new god is named here, and {0} makes none. Leave “name” out, and name the answer later with `/lore edit`."
    )]
    NotAGod(QuestionId),
    #[error("{0} is not a challenge, so there is no earlier answer to let stand. Write one with `/gods answer`.")]
    NotAChallenge(QuestionId),
    #[error("Nobody has written an answer to {0} yet. Write it with `/gods answer`.")]
    NoDraft(QuestionId),
    #[error("You have already agreed to this answer. It waits for the other winners.")]
    AlreadyAgreed,
    #[error("Only the winner of a bid that stood may discard, and only once. Leave the discard out.")]
    NoDiscard,
    #[error("A winner discards at most {MAX_DISCARD} cards.")]
    TooManyDiscards,
    #[error("Only its asker can withdraw {0}, once everyone has passed on it. The GM can use `/gods close`.")]
    CannotWithdraw(QuestionId),

    #[error("Only the GM's own deck is ever reshuffled.")]
    NotGmsDeck,
    #[error("You can reshuffle once your deck is empty. Cards left in it: {0}.")]
    DeckNotEmpty(usize),
    #[error("You have used all your reshuffles: one for each player.")]
    NoReshufflesLeft,
    #[error("You have no burned or discarded cards to reshuffle.")]
    NothingToReshuffle,
}

impl Refusal {
    /// Whether it repeats what someone typed. The rest are our own Markdown.
    pub fn quotes(&self) -> bool {
        matches!(self, Self::Text(_) | Self::UnknownAge(_) | Self::ThemeWithoutSuit(_) | Self::NotANumber(_))
    }

    /// Enough of what was typed to recognise it.
    pub fn quote(typed: &str) -> String {
        typed.split_whitespace().join(" ").chars().take(40).collect()
    }
}
