//! What the game's controls ask for.

use serde::{Deserialize, Serialize};

use crate::{
    cards::Suit,
    games::beginning::rules::{Topic, TraitId},
    ids::Seat,
    language::Phrase,
    posts::{Action, Switch, action_groups, as_list, flag},
};

action_groups! {
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub enum Act in 'b' {
        Move(MoveAct),
        Seat(SeatAct),
        Form(FormAct),
        Page(PageAct),
    }
}

/// Makes a move that the press alone spells out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MoveAct {
    Join,
    Automa(Seat),
    PlayAlone,
    FillSeats,
    Brisk(Switch),
    HandOverScenes(Switch),
    Confirm,
    Bank,
    Draw,
    LockBest,
    KeepNone,
    Skip,
    Give(Seat),
    OfferDraw,
    OfferBank,
    OfferDecline,
    OfferSwap,
    Forfeit,
    Twilight,
    JoinAsNarrator,
    DismissNarrator,
    PlayOut,
    WithdrawAnswer,
}

/// Does something that depends on the presser's own cards or traits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SeatAct {
    /// A menu whose values are positions in the hand.
    Lock,
    /// A menu whose values are positions in the hand.
    Keep,
    KeepBest,
    /// Opens the sheet's form with a draft in it.
    Surprise,
    /// One page of the menu of traits to bid. `picked` holds the traits that were picked on other pages.
    #[serde(serialize_with = "as_list::three")]
    Pay {
        size: BidSize,
        page: usize,
        picked: Picked,
    },
    Forfeits(usize),
}

/// Opens a form when it is pressed, and makes a move when that form is submitted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FormAct {
    Entry,
    Sheet,
    Expand(Suit),
    /// The first bidder, unless the form picks another.
    Scene(Seat),
    /// The form opens with the `picked` traits, or with the cheapest payment if there are none.
    #[serde(serialize_with = "as_list::two")]
    Bid {
        size: BidSize,
        picked: Picked,
    },
    /// A standing answer.
    Answer,
    Tell,
    #[serde(serialize_with = "as_list::two")]
    AddTo {
        turn: u32,
        about: Topic,
    },
}

/// Shows the presser something in private. Pages count from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PageAct {
    Hand,
    Icons(usize),
    #[serde(serialize_with = "as_list::two")]
    Payments {
        page: usize,
        picked: Picked,
    },
}

/// Leads on to a world, which handles it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SequelAct {
    /// Opens a God phase on the winning Icon.
    World,
}

impl Action for SequelAct {
    const SCOPE: char = Act::SCOPE;
}

flag! {
    /// Whether a bid is the least that keeps its bidder in, or a raise.
    pub enum BidSize { Least = false, Raise = true }
}

/// Traits on their way to a bid. Written `H1C12`, so that the longest payment fits a control's id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Picked(pub Vec<TraitId>);

impl Picked {
    /// Three units of two slots, all paid out of suit.
    pub const MAX: usize = 12;
}

impl From<Picked> for String {
    fn from(picked: Picked) -> Self {
        picked.0.iter().map(TraitId::to_string).collect()
    }
}

impl TryFrom<String> for Picked {
    type Error = Phrase;

    fn try_from(written: String) -> Result<Self, Phrase> {
        let ids = written.as_bytes().chunk_by(|_, next| next.is_ascii_digit());
        ids.map(|id| String::from_utf8_lossy(id).into_owned().try_into()).collect::<Result<_, _>>().map(Self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        ids::{PromptId, TableId},
        pins,
        posts::{Route, limits},
    };

    #[test]
    fn released_controls_keep_their_ids() {
        let picked = || Picked(vec!["H1".parse().unwrap(), "C12".parse().unwrap()]);
        let plain: [Act; _] = [
            MoveAct::Join.into(),
            MoveAct::Automa(Seat(1)).into(),
            MoveAct::Confirm.into(),
            MoveAct::Bank.into(),
            MoveAct::Draw.into(),
            MoveAct::LockBest.into(),
            SeatAct::KeepBest.into(),
            MoveAct::KeepNone.into(),
            MoveAct::Skip.into(),
            MoveAct::Give(Seat(2)).into(),
            MoveAct::OfferDraw.into(),
            MoveAct::OfferBank.into(),
            MoveAct::OfferDecline.into(),
            MoveAct::Twilight.into(),
            SeatAct::Lock.into(),
            SeatAct::Keep.into(),
            MoveAct::OfferSwap.into(),
            MoveAct::Forfeit.into(),
            SeatAct::Pay { size: BidSize::Raise, page: 3, picked: picked() }.into(),
            FormAct::Entry.into(),
            FormAct::Sheet.into(),
            FormAct::Scene(Seat(1)).into(),
            FormAct::Bid { size: BidSize::Least, picked: picked() }.into(),
            FormAct::Tell.into(),
            PageAct::Hand.into(),
            PageAct::Icons(1).into(),
            PageAct::Payments { page: 2, picked: picked() }.into(),
            SeatAct::Forfeits(3).into(),
        ];
        let topics = [
            Topic::Expansion,
            Topic::Scene,
            Topic::Bid,
            Topic::Defeat,
            Topic::Postponement,
            Topic::Setback,
            Topic::Dissolution,
            Topic::Rebirth,
            Topic::Victory,
        ];
        let forms =
            Suit::ALL.map(FormAct::Expand).into_iter().chain(topics.map(|about| FormAct::AddTo { turn: 4, about }));
        let ids = plain.into_iter().chain(forms.map(Act::Form)).map(pins::id_of);
        pins::check("controls-beginning", ids.chain([pins::id_of(SequelAct::World)]));
    }

    #[test]
    fn switches_keep_their_json() {
        pins::check_json([
            (MoveAct::Brisk(Switch::On), r#"{"brisk":true}"#),
            (MoveAct::HandOverScenes(Switch::Off), r#"{"hand_over_scenes":false}"#),
        ]);
    }

    #[test]
    fn the_longest_form_has_room_in_its_id_for_a_digest() {
        let picked = Picked(vec![TraitId { suit: Suit::Spades, number: 999 }; Picked::MAX]);
        let act = FormAct::Bid { size: BidSize::Least, picked };
        let route = Route::new(TableId(u32::MAX.into()), Some(PromptId(9_999_999)), &act);
        assert!(route.form_id(crate::posts::Stamp(7)).ends_with("#00000007"));
    }

    #[test]
    fn the_longest_payment_fits_an_id_and_reads_back() {
        let picked = Picked(vec![TraitId { suit: Suit::Spades, number: 999 }; Picked::MAX]);
        let act = SeatAct::Pay { size: BidSize::Least, page: 159, picked };
        let route = Route::new(TableId(u32::MAX.into()), Some(PromptId(9_999_999)), &act);
        assert!(route.to_string().len() <= limits::CUSTOM_ID);
        assert_eq!(route.action(), Some(act));
    }
}
