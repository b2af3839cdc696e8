use serde::{Deserialize, Serialize};

use crate::{
    cards::Suit,
    games::beginning::rules::{Refusal, Topic, TraitId},
    ids::Seat,
    posts::Action,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    Join,
    Automa(Seat),
    PlayAlone,
    FillSeats,
    Brisk(bool),
    HandOverScenes(bool),
    Confirm,
    Bank,
    Draw,
    LockBest,
    KeepBest,
    KeepNone,
    Skip,
    Give(Seat),
    OfferDraw,
    OfferBank,
    OfferDecline,
    Twilight,
    /// Opens a God phase on the winning Icon.
    World,

    // Menus. Those of a hand give positions in it.
    Lock,
    Keep,
    OfferSwap,
    Forfeit,
    Pay(Payment),

    // Forms.
    Entry,
    Sheet,
    /// The sheet's form, with a draft in it.
    Surprise,
    Expand(Suit),
    /// The first bidder, unless the form picks another.
    Scene(Seat),
    /// Whether it raises, and the payment that the form opens with: the cheapest if none is picked.
    Bid(bool, Picked),
    Tell,
    AddTo(u32, Topic),

    // Private views. Pages count from 0.
    Hand,
    Icons(usize),
    Payments(usize, Picked),
    Forfeits(usize),
}

impl Action for Act {
    const SCOPE: char = 'b';
}

/// One page of the menu of traits to bid. It is written as a list, to fit a control's id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(bool, usize, Picked)", into = "(bool, usize, Picked)")]
pub struct Payment {
    pub raise: bool,
    pub page: usize,
    /// On other pages.
    pub picked: Picked,
}

impl From<(bool, usize, Picked)> for Payment {
    fn from((raise, page, picked): (bool, usize, Picked)) -> Self {
        Self { raise, page, picked }
    }
}

impl From<Payment> for (bool, usize, Picked) {
    fn from(Payment { raise, page, picked }: Payment) -> Self {
        (raise, page, picked)
    }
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
    type Error = Refusal;

    fn try_from(written: String) -> Result<Self, Refusal> {
        let ids = written.as_bytes().chunk_by(|_, next| next.is_ascii_digit());
        ids.map(|id| String::from_utf8_lossy(id).parse()).collect::<Result<_, _>>().map(Self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        ids::{PromptId, TableId},
        posts::{Route, limits},
    };

    #[test]
    fn released_controls_keep_their_ids() {
        use Act::*;
        let picked = || Picked(vec!["H1".parse().unwrap(), "C12".parse().unwrap()]);
        let plain = [
            Join,
            Automa(Seat(1)),
            Confirm,
            Bank,
            Draw,
            LockBest,
            KeepBest,
            KeepNone,
            Skip,
            Give(Seat(2)),
            OfferDraw,
            OfferBank,
            OfferDecline,
            Twilight,
            World,
            Lock,
            Keep,
            OfferSwap,
            Forfeit,
            Pay(Payment { raise: true, page: 3, picked: picked() }),
            Entry,
            Sheet,
            Scene(Seat(1)),
            Bid(false, picked()),
            Tell,
            Hand,
            Icons(1),
            Payments(2, picked()),
            Forfeits(3),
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
        let all = plain.into_iter().chain(Suit::ALL.map(Expand)).chain(topics.map(|topic| AddTo(4, topic)));
        crate::pins::check_actions("controls-beginning", all);
    }

    #[test]
    fn the_longest_payment_fits_an_id_and_reads_back() {
        let picked = Picked(vec![TraitId { suit: Suit::Spades, number: 999 }; Picked::MAX]);
        let act = Act::Pay(Payment { raise: false, page: 159, picked });
        let route = Route::new(TableId(u32::MAX.into()), Some(PromptId(9_999_999)), &act);
        assert!(route.to_string().len() <= limits::CUSTOM_ID);
        assert_eq!(route.action(), Some(act));
    }
}
