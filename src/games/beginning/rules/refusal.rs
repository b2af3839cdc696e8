//! Why a move is not made, and what to do instead.

use super::{Conflict, TraitId, category};
use crate::{
    cards::{Card, Suit},
    referee::TextError,
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Text(#[from] TextError),
    #[error("This game is over. Start another with /beginning start.")]
    Finished,
    #[error("You are not playing at this table. You can watch, or start a game in another channel.")]
    NotSeated,
    #[error("That is not your move just now.")]
    NotNow,
    #[error("The game has not started: it needs three players.")]
    NotStarted,
    #[error("This table is already open.")]
    AlreadyOpen,
    #[error("You already have a seat at this table.")]
    AlreadySeated,
    #[error("All three seats are taken. You can watch, or start a game in another channel.")]
    TableFull,
    #[error("The open seats are kept for the players whom the host named.")]
    SeatsKept,
    #[error("There is no such seat. Choose 1, 2 or 3.")]
    NoSuchSeat,
    #[error("Only the host can seat the automa.")]
    NotHost,
    #[error("The automa takes only an empty seat, or that of someone who has stayed silent after a reminder.")]
    SeatInUse,
    #[error("At least one seat must stay with a person.")]
    NoPersonLeft,
    #[error("That is for whoever opened this table. Join it, or start a game of your own in another channel.")]
    OthersTable,
    #[error("Someone else has joined. The host can give the last seat to the automa.")]
    NotAlone,
    #[error("Only the host chooses whether the game is brisk.")]
    BriskIsForHost,
    #[error("The game has started, so whether it is brisk is settled.")]
    BriskIsFixed,
    #[error("An entry needs a word, an emoji or a picture.")]
    EmptyEntry,
    #[error("Your sheet needs at least one trait under {} {}.", .0, category(*.0))]
    EmptyCategory(Suit),
    #[error("An Icon starts with exactly six traits, and your sheet has {0}. Separate them with semicolons or lines.")]
    NotSixTraits(usize),
    #[error("Another Icon at this table has that name. Choose one that tells yours apart.")]
    NameTaken,
    #[error("Only a player whose Icon has dissolved can hand over the scenes.")]
    NotEliminated,
    #[error("You have already handed over the scenes. You can take them back under My hand.")]
    ScenesAlreadyHandedOver,
    #[error("The scenes are yours already.")]
    ScenesAlreadyYours,
    #[error("Your five cards are locked for this conflict. It is your turn to bid.")]
    AlreadyLocked,
    #[error("The first bidder must be one of the Icons in this conflict.")]
    NotAContender,
    #[error("Your deck and your discards are both empty, so there is no card to draw.")]
    NothingToDraw,
    #[error("You do not hold {0}. Choose from your hand.")]
    CardNotHeld(Card),
    #[error("You named {0} twice. Name each card once.")]
    CardTwice(Card),
    #[error("A hand is exactly five cards, and you named {0}.")]
    NotFiveCards(usize),
    #[error("You can bank up to three cards, and you named {0}.")]
    TooManyKept(usize),
    #[error("“{0}” is not a trait's id. Pick from the suggestions, or see Icons for each trait's id, such as H1.")]
    NotATraitId(String),
    #[error("Your Icon has no trait {0}.")]
    NoSuchTrait(TraitId),
    #[error("{0} is already at stake. Name each trait once, from those that you have not bid.")]
    AlreadyBid(TraitId),
    #[error("Those traits are not the exact price, which is {}.", conflict.price(*units))]
    WrongPayment { units: usize, conflict: Conflict },
    #[error("You cannot pay in full, so your bid is all-in, with every trait that you have left. Name none.")]
    MustGoAllIn,
    #[error("Nobody has bid yet, so there is nothing to raise. Open the bidding instead.")]
    RaiseBeforeOpening,
    #[error("A raise must be paid in full, and you have too few traits left. Match instead.")]
    CannotAffordRaise,
    #[error("No opponent has a trait left to answer a raise. Match instead.")]
    NobodyToRaise,
    #[error("You can fold only against a raise. Bid instead.")]
    FoldWithoutRaise,
    #[error("A fated Icon cannot fold. Bid instead.")]
    FatedCannotFold,
    #[error("A fold costs one of the traits that you have bid, and {0} is not among them.")]
    ForfeitNotBid(TraitId),
    #[error("You owe no story just now.")]
    NoStoryOwed,
    #[error("That story is not open for you to add to.")]
    NotYourStory,
    #[error("Tokens are for the other players. Give it to one of them.")]
    TokenToSelf,
    #[error("That Icon has dissolved, and receives no tokens.")]
    TokenToDissolved,
    #[error("All five of your tokens are out. Each comes back when its holder spends it.")]
    NoTokenLeft,
    #[error("You have no exchange. You earn one when a token that you gave is spent.")]
    NoOffer,
    #[error("Your exchange waits until your five cards are locked. It will not lapse.")]
    OfferAfterLock,
    #[error("Draw the exchange's card first.")]
    OfferNotDrawn,
    #[error("You have already drawn. Bank the card, swap it for a banked one, or decline.")]
    OfferAlreadyDrawn,
    #[error("Your bank is not empty, so name the banked card to give up, or decline.")]
    BankNotEmpty,
    #[error("{0} is not in your bank.")]
    CardNotBanked(Card),
    #[error("Only one Icon is left, so there is no conflict for Twilight to bring.")]
    NoRivalLeft,
    #[error("Twilight has already fallen.")]
    AlreadyTwilight,
    #[error("You have already called for Twilight. It falls when a second player does.")]
    AlreadyCalled,
}
