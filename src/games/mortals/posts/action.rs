//! What the mortal phase's controls ask for.

use serde::{Deserialize, Serialize};

use super::{council::CouncilAct, tracker::TrackerAct};
use crate::{
    cards::{Card, Suit},
    games::mortals::rules::{CharacterId, DuelKey, ImportAs, Proceed, RerollSource},
    ids::{InteractionId, TextId},
    posts::{Stamp, Verdict, action_groups, as_list, flag},
};

action_groups! {
    /// Cards appear here only in controls that are sent privately to someone who may see them.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Act in 'm' {
        Flip(FlipAct),
        Page(PageAct),
        OwnPage(OwnPageAct),
        Form(FormAct),
        Character(CharacterAct),
        Gm(GmAct),
        Tracker(TrackerAct),
        Tend(TendAct),
        Duel(DuelAct),
        Council(CouncilAct),
    }
}

/// Makes a flip of the presser's own, or follows one up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FlipAct {
    Flip(CharacterId, Suit),
    /// A flip outside any campaign, once the presser has picked whose it is.
    FlipAs {
        suit: Suit,
        cards: Option<u8>,
        #[serde(rename = "secret")]
        secrecy: Secrecy,
    },
    /// A new flip like one that was posted.
    #[serde(serialize_with = "as_list::four")]
    Repeat {
        who: CharacterId,
        suit: Suit,
        cards: u8,
        secrecy: Secrecy,
    },
    /// A standard flip. It is for `who` if the presser plays that character, and otherwise for the presser's own.
    #[serde(serialize_with = "as_list::three")]
    Next {
        who: CharacterId,
        suit: Suit,
        secrecy: Secrecy,
    },
    /// A flip for someone who has a name but no deck.
    #[serde(serialize_with = "as_list::four")]
    Nameless {
        name: TextId,
        suit: Suit,
        cards: CardCount,
        secrecy: Secrecy,
    },
    Proceed(Proceed),
    /// The route's prompt names the call. A menu's value, where there is one, is the number of cards.
    Answer(Option<Suit>),
    /// The route's prompt names the call on several characters.
    AnswerGroup(Response),
    Reroll(CharacterId, RerollSource),
    Extra(CharacterId),
    Stand(CharacterId),
}

/// Shows or sends something that anyone at the table may ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PageAct {
    /// The presser's own sheet.
    Mine,
    /// Picks the route's table for use outside campaigns.
    Prefer,
    Party(usize),
    /// Shows the sheet picked from a menu.
    Open,
    Sheet(CharacterId),
    Odds(CharacterId, Suit),
    /// The story elements of the party, from the character at this place.
    Hooks(usize),
    Export(CharacterId),
    ExportParty,
}

/// Shows something that only those who control the character may ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OwnPageAct {
    /// The less usual things to do with a character.
    Manage(CharacterId),
    AskRetire(CharacterId),
    Builder(CharacterId),
    /// A menu of the cards whose story element can be written.
    PickNote(CharacterId),
    /// Lists the cards to upgrade, or with one picked, what it can become.
    Upgrades(CharacterId),
    /// Shows what the upgrade to the picked card would do.
    Preview(CharacterId, Card),
    /// The latest flip with all its controls, in private: an NPC's would tell of its sheet.
    Options(CharacterId),
    /// Lists opponents, or with one picked, the suits.
    Opponents(CharacterId),
    /// Posts the sheet for the whole table.
    Share(CharacterId),
}

/// Opens a form when it is pressed, and makes a move when that form is submitted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FormAct {
    /// Asks for a name, and makes the presser's character.
    Create,
    Npc,
    Rename(CharacterId),
    Edit(CharacterId),
    Face(CharacterId),
    Belongings(CharacterId),
    Note(CharacterId, Card),
    /// Five story elements, starting with the card at the place `from`.
    #[serde(serialize_with = "as_list::two")]
    Notes {
        of: CharacterId,
        from: usize,
    },
    #[serde(serialize_with = "as_list::three")]
    Upgrade {
        of: CharacterId,
        from: Card,
        to: Card,
    },
    Tell(CharacterId),
    /// Calls for a flip. Without a character, the call is on the whole party.
    #[serde(serialize_with = "as_list::two")]
    Call {
        on: Option<CharacterId>,
        cards: u8,
    },
    NextSession,
    NameSession,
}

/// Makes any other move with characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CharacterAct {
    Use(CharacterId),
    Retire(CharacterId),
    Auto(CharacterId),
    /// One menu of the builder. `kept` has a bit for each place in the pool.
    Pick {
        of: CharacterId,
        menu: usize,
        kept: u64,
    },
    /// A menu of the low cards that could fill the deck.
    Fill(CharacterId),
    /// An upgrade that gains nothing, with the story element of this draft.
    #[serde(serialize_with = "as_list::four")]
    BuyAnyway {
        of: CharacterId,
        from: Card,
        to: Card,
        draft: InteractionId,
    },
    #[serde(serialize_with = "as_list::three")]
    Contest {
        who: CharacterId,
        opponent: CharacterId,
        suit: Suit,
    },
    Decline,
    /// Imports the file of this draft, if its preview would still have this stamp.
    Apply {
        draft: InteractionId,
        shown: Stamp,
        how: ImportAs,
    },
}

/// Opens a form that changes the presser's own sheet, where there is no GM.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TendAct {
    Wound(CharacterId),
    Mend(CharacterId),
    Earn(CharacterId),
}

/// Takes part in a contest between personal characters. The route's table has one of its sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DuelAct {
    /// Shows how it stands.
    Duel(DuelKey),
    /// Answers the challenge. A menu's value, where there is one, is the number of cards.
    Meet(DuelKey, Option<Suit>),
    Refuse(DuelKey),
    LetStand(DuelKey),
}

/// Runs the campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GmAct {
    Claim,
    /// Decides whether an extra card counts.
    Judge(CharacterId, Verdict),
    /// `None` is the whole party. The suit is picked from a menu.
    Award(Option<CharacterId>),
    /// A menu of how many cards to call for. `None` is the whole party.
    Difficulty(Option<CharacterId>),
    Injure(CharacterId),
    Heal(CharacterId),
    /// The route's prompt names the scene.
    EndScene,
}

flag! {
    /// Whether the table sees a flip.
    pub enum Secrecy { Open = false, Secret = true }
}

flag! {
    /// What a player does when the GM calls on several characters.
    pub enum Response { Pass = false, Flip = true }
}

/// How many cards a flip draws. A control's id holds `Standard` as 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u8", into = "u8")]
pub enum CardCount {
    Standard,
    Exactly(u8),
}

impl CardCount {
    pub fn exact(self) -> Option<u8> {
        match self {
            Self::Standard => None,
            Self::Exactly(cards) => Some(cards),
        }
    }
}

impl From<u8> for CardCount {
    fn from(cards: u8) -> Self {
        if cards == 0 { Self::Standard } else { Self::Exactly(cards) }
    }
}

impl From<CardCount> for u8 {
    fn from(count: CardCount) -> Self {
        count.exact().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        ids::TableId,
        posts::{Route, limits},
    };

    #[test]
    fn the_longest_control_fits_an_id() {
        let stamp = Stamp(u32::MAX);
        let act = CharacterAct::Apply { draft: InteractionId(i64::MAX), shown: stamp, how: ImportAs::NewNpcs };
        let route = Route::new(TableId(u32::MAX.into()), None, &act).stamped(Some(stamp));
        assert!(route.to_string().len() <= limits::CUSTOM_ID);
    }

    #[test]
    fn released_controls_keep_their_ids() {
        let id = CharacterId(3);
        let rival = CharacterId(4);
        let suit = Suit::Spades;
        let [king, ten] = ["KS", "10H"].map(|card| card.parse().unwrap());
        let all: [Act; _] = [
            FormAct::Create.into(),
            GmAct::Claim.into(),
            PageAct::Mine.into(),
            PageAct::Prefer.into(),
            PageAct::Party(1).into(),
            PageAct::Open.into(),
            PageAct::Sheet(id).into(),
            OwnPageAct::Manage(id).into(),
            CharacterAct::Use(id).into(),
            FormAct::Rename(id).into(),
            OwnPageAct::AskRetire(id).into(),
            CharacterAct::Retire(id).into(),
            PageAct::Export(id).into(),
            PageAct::Odds(id, suit).into(),
            OwnPageAct::Builder(id).into(),
            CharacterAct::Pick { of: id, menu: 1, kept: 4095 }.into(),
            CharacterAct::Auto(id).into(),
            OwnPageAct::PickNote(id).into(),
            FormAct::Note(id, king).into(),
            OwnPageAct::Upgrades(id).into(),
            OwnPageAct::Preview(id, ten).into(),
            FormAct::Upgrade { of: id, from: ten, to: king }.into(),
            FlipAct::Flip(id, suit).into(),
            FlipAct::FlipAs { suit, cards: Some(5), secrecy: Secrecy::Secret }.into(),
            FlipAct::Reroll(id, RerollSource::Determination).into(),
            FlipAct::Reroll(id, RerollSource::Xp).into(),
            FlipAct::Extra(id).into(),
            FormAct::Tell(id).into(),
            GmAct::Judge(id, Verdict::Allow).into(),
            OwnPageAct::Options(id).into(),
            OwnPageAct::Opponents(id).into(),
            CharacterAct::Contest { who: id, opponent: rival, suit }.into(),
            FlipAct::Answer(Some(suit)).into(),
            FlipAct::Answer(None).into(),
            CharacterAct::Decline.into(),
            FlipAct::Stand(id).into(),
            PageAct::ExportParty.into(),
            FormAct::Npc.into(),
            GmAct::Award(Some(id)).into(),
            GmAct::Award(None).into(),
            GmAct::Injure(id).into(),
            GmAct::Heal(id).into(),
            FormAct::Edit(id).into(),
        ];
        crate::pins::check_actions("controls-mortals", all);
    }

    #[test]
    fn named_fields_and_flags_keep_their_json() {
        let who = CharacterId(3);
        let suit = Suit::Spades;
        let name = TextId(5);
        let draft = InteractionId(9);
        let [to, from] = ["KS", "10H"].map(|card| card.parse().unwrap());
        let nameless = |cards, secrecy| FlipAct::Nameless { name, suit, cards, secrecy }.into();
        crate::pins::check_json::<Act>([
            (
                FlipAct::Repeat { who, suit, cards: 2, secrecy: Secrecy::Secret }.into(),
                r#"{"repeat":[3,"spades",2,true]}"#,
            ),
            (FlipAct::Next { who, suit, secrecy: Secrecy::Open }.into(), r#"{"next":[3,"spades",false]}"#),
            (nameless(CardCount::Standard, Secrecy::Open), r#"{"nameless":[5,"spades",0,false]}"#),
            (nameless(CardCount::Exactly(4), Secrecy::Secret), r#"{"nameless":[5,"spades",4,true]}"#),
            (FlipAct::AnswerGroup(Response::Flip).into(), r#"{"answer_group":true}"#),
            (CharacterAct::BuyAnyway { of: who, from, to, draft }.into(), r#"{"buy_anyway":[3,"10♥","K♠",9]}"#),
            (FormAct::Call { on: None, cards: 4 }.into(), r#"{"call":[null,4]}"#),
            (FormAct::Notes { of: who, from: 5 }.into(), r#"{"notes":[3,5]}"#),
        ]);
    }
}
