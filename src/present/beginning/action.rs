use serde::{Deserialize, Serialize};

use crate::{
    cards::Suit,
    present::Action,
    rules::{
        Seat,
        beginning::{Refusal, Topic, TraitId},
    },
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    Join,
    Automa(Seat),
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
    /// Whether it raises, the page, and what is picked on other pages.
    Pay(bool, usize, Picked),

    // Forms.
    Entry,
    Sheet,
    Expand(Suit),
    Scene(Seat),
    /// Whether it raises, and the payment: the cheapest if none is picked.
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

/// Traits on their way to a bid. Written `H1C12`, so that the longest payment fits a control's id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Picked(pub Vec<TraitId>);

impl Picked {
    /// Three units of two slots, all paid out of suit.
    pub const MOST: usize = 12;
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
        present::{Route, TableId, limits},
        rules::PromptId,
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
            Pay(true, 3, picked()),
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
        let picked = Picked(vec![TraitId { suit: Suit::Spades, number: 999 }; Picked::MOST]);
        let act = Act::Pay(false, 159, picked);
        let route = Route::new(TableId(u32::MAX.into()), Some(PromptId(9_999_999)), &act);
        assert!(route.to_string().len() <= limits::CUSTOM_ID);
        assert_eq!(route.action(), Some(act));
    }
}
