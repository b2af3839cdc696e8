//! What a game can take up or leave out. It implements an ability's trait, and names it in [`Game::ABILITIES`].

use super::{
    AnyGame, AnyMove, Game,
    kind::{NarrationMove, Prequel},
};
use crate::{
    ids::Seat,
    language::Key,
    referee::{Bulky, Earlier, HasAutoma, HasRoster, HasScenes, KeepsStory, Listen, Rematch, Rules, lore::KeepsLore},
};

/// A 🪙 reaction is a move, of type `M`.
pub trait Tokens<M> {
    fn give_to(&self, seat: Seat) -> M;

    /// Whether anyone could give this seat a token.
    fn can_receive(&self, seat: Seat) -> bool;

    /// Says where a 🪙 counts, to someone who put it on a post of the bot's that takes none.
    fn where_they_count(&self) -> Key;
}

/// `/narrate` is a move.
pub trait Narration: Rules {
    /// The move that tells this story, or the reason for a refusal. A story that was told aloud is `None`.
    fn narrate(story: Option<String>) -> Result<Self::Move, Key>;
}

/// A game that goes on from another in the same channel. The two share a chronicle and an export.
pub trait Sequel: Game {
    type Prequel: Game;

    /// The moves that open this game once `finished` is, each with the seat there whose player makes it.
    fn opening_moves(finished: &Self::Prequel, title: &str) -> Vec<(Seat, Self::Move)>;
}

/// How to see a game as one that has an ability, if it has that.
type Cast<G, Ability> = Option<fn(&G) -> &Ability>;

/// The abilities that a game has, such as `Abilities::NONE.replies().tokens()`.
pub struct Abilities<G: Rules> {
    pub(super) replies: Cast<G, dyn Listen<G::Move>>,
    pub(super) story: Cast<G, dyn KeepsStory<G::Move>>,
    pub(super) tokens: Cast<G, dyn Tokens<G::Move>>,
    pub(super) scenes: Cast<G, dyn HasScenes<G::TableView>>,
    pub(super) roster: Cast<G, dyn HasRoster>,
    pub(super) automa: Cast<G, dyn HasAutoma>,
    pub(super) lore: Cast<G, dyn KeepsLore>,
    pub(super) lore_mut: Option<fn(&mut G) -> &mut dyn KeepsLore>,
    pub(super) bulk: Option<BulkRules<G>>,
    pub(super) narration: Option<NarrationMove>,
    pub(super) prequel: Option<Prequel>,
    pub(super) rematch: Option<MovesToReopen<G>>,
}

type MovesToReopen<G> = fn(&G, &Earlier) -> Vec<<G as Rules>::Move>;

/// The methods of [`Bulky`], which name their own type and so cannot be called on a trait object.
pub(super) struct BulkRules<G> {
    pub new_bulk: fn(&G, Option<&G>) -> Option<G>,
    pub leave_out: fn(&mut G, &G),
    pub put_back: fn(&mut G, &G),
}

impl<G: Rules> Abilities<G> {
    pub const NONE: Self = Self {
        replies: None,
        story: None,
        tokens: None,
        scenes: None,
        roster: None,
        automa: None,
        lore: None,
        lore_mut: None,
        bulk: None,
        narration: None,
        prequel: None,
        rematch: None,
    };

    pub const fn replies(self) -> Self
    where
        G: Listen<G::Move>,
    {
        Self { replies: Some(|game| game), ..self }
    }

    pub const fn story(self) -> Self
    where
        G: KeepsStory<G::Move>,
    {
        Self { story: Some(|game| game), ..self }
    }

    pub const fn narration(self) -> Self
    where
        G: Narration,
    {
        Self { narration: Some(|story| G::narrate(story).map(AnyMove::new)), ..self }
    }

    pub const fn tokens(self) -> Self
    where
        G: Tokens<G::Move>,
    {
        Self { tokens: Some(|game| game), ..self }
    }

    pub const fn scenes(self) -> Self
    where
        G: HasScenes<G::TableView>,
    {
        Self { scenes: Some(|game| game), ..self }
    }

    pub const fn roster(self) -> Self
    where
        G: HasRoster,
    {
        Self { roster: Some(|game| game), ..self }
    }

    pub const fn automa(self) -> Self
    where
        G: HasAutoma,
    {
        Self { automa: Some(|game| game), ..self }
    }

    pub const fn lore(self) -> Self
    where
        G: KeepsLore,
    {
        Self { lore: Some(|game| game), lore_mut: Some(|game| game), ..self }
    }

    pub const fn bulk(self) -> Self
    where
        G: Bulky,
    {
        Self { bulk: Some(BulkRules { new_bulk: G::new_bulk, leave_out: G::leave_out, put_back: G::put_back }), ..self }
    }

    pub const fn rematch(self) -> Self
    where
        G: Rematch,
    {
        Self { rematch: Some(G::moves_to_reopen), ..self }
    }

    pub const fn sequel(self) -> Self
    where
        G: Sequel,
    {
        Self { prequel: Some(Prequel { name: G::Prequel::NAME, opening_moves: opening_moves::<G> }), ..self }
    }
}

fn opening_moves<G: Sequel>(finished: &dyn AnyGame, title: &str) -> Vec<(Seat, AnyMove)> {
    let moves = finished.downcast().map(|finished| G::opening_moves(finished, title)).unwrap_or_default();
    moves.into_iter().map(|(seat, chosen)| (seat, AnyMove::new(chosen))).collect()
}
