//! What the mortal phase's controls ask for.

use serde::{Deserialize, Serialize};

use crate::{
    cards::{Card, Suit},
    games::mortals::rules::{CharacterId, ImportAs, Proceed, Source},
    ids::{InteractionId, TextId},
    posts::{Action, Stamp},
};

/// Cards appear here only in controls that are sent privately to someone who may see them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    /// Asks for a name, and makes the presser's character.
    Create,
    Claim,
    /// The presser's own sheet.
    Mine,
    /// Picks the route's table for use outside campaigns.
    Prefer,
    Party(usize),
    /// Shows the sheet picked from a menu.
    Open,

    Sheet(CharacterId),
    /// The less usual things to do with a character.
    Manage(CharacterId),
    Use(CharacterId),
    Rename(CharacterId),
    AskRetire(CharacterId),
    Retire(CharacterId),
    Export(CharacterId),
    Odds(CharacterId, Suit),
    Builder(CharacterId),
    /// One menu of the builder. `kept` has a bit for each place in the pool.
    Pick {
        of: CharacterId,
        menu: usize,
        kept: u64,
    },
    Auto(CharacterId),
    /// A menu of the cards whose story element can be written.
    PickNote(CharacterId),
    Note(CharacterId, Card),
    /// Lists the cards to upgrade, or with one picked, what it can become.
    Upgrades(CharacterId),
    /// Shows what the upgrade to the picked card would do.
    Preview(CharacterId, Card),
    Upgrade(CharacterId, Card, Card),

    Flip(CharacterId, Suit),
    /// A flip outside any campaign, once the presser has picked whose it is.
    FlipAs {
        suit: Suit,
        cards: Option<u8>,
        secret: bool,
    },
    Again(CharacterId),
    Reroll(CharacterId, Source),
    Extra(CharacterId),
    Tell(CharacterId),
    Judge(CharacterId, bool),
    /// The latest flip with all its controls, in private: an NPC's would tell of its sheet.
    Options(CharacterId),
    /// Lists opponents, or with one picked, the suits.
    Opponents(CharacterId),
    Contest(CharacterId, CharacterId, Suit),
    /// The route's prompt names the call. A menu's value, where there is one, is the number of cards.
    Answer(Option<Suit>),
    Decline,
    Stand(CharacterId),

    Session,
    ExportParty,
    Npc,
    /// `None` is the whole party. The suit is picked from a menu.
    Award(Option<CharacterId>),
    /// `None` is the whole party. The suit and the number of cards are picked from a menu.
    Request(Option<CharacterId>),
    Injure(CharacterId),
    Heal(CharacterId),
    Edit(CharacterId),
    /// A new flip like one that was posted: in its suit, with its number of cards, and as secret.
    Repeat(CharacterId, Suit, u8, bool),
    /// A standard flip, as secret as the one pressed. It is for that character if the presser plays it, else their own.
    Next(CharacterId, Suit, bool),
    Nameless(TextId, Suit, u8, bool),
    Proceed(Proceed),
    /// Flips or passes. The route's prompt names the call on several.
    AnswerGroup(bool),
    /// A menu of the low cards that could fill the deck.
    Fill(CharacterId),
    /// Posts the sheet for the whole table.
    Share(CharacterId),
    /// The story elements of the party, from the character at this place.
    Hooks(usize),
    /// A menu of how many cards to call for. `None` is the whole party.
    Difficulty(Option<CharacterId>),
    /// An upgrade that gains nothing, with the story element of this draft.
    BuyAnyway(CharacterId, Card, Card, InteractionId),
    /// Under the preview of an earlier release, which could leave changes out. It shows the draft's preview again.
    Import(InteractionId, u32, bool, bool),
    /// Imports the file of this draft, if its preview would still have this stamp.
    Apply {
        draft: InteractionId,
        shown: Stamp,
        how: ImportAs,
    },
    // Forms.
    Call(Option<CharacterId>, u8),
    /// Five story elements, from the card at this place.
    Notes(CharacterId, usize),
    Face(CharacterId),
    NextSession,
    NameSession,
}

impl Action for Act {
    const SCOPE: char = 'm';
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
        let act = Act::Apply { draft: InteractionId(i64::MAX), shown: stamp, how: ImportAs::NewNpcs };
        let route = Route::new(TableId(u32::MAX.into()), None, &act).stamped(Some(stamp));
        assert!(route.to_string().len() <= limits::CUSTOM_ID);
    }

    #[test]
    fn released_controls_keep_their_ids() {
        use Act::*;
        let (id, rival, suit) = (CharacterId(3), CharacterId(4), Suit::Spades);
        let [king, ten] = ["KS", "10H"].map(|card| card.parse().unwrap());
        let all = [
            Create,
            Claim,
            Mine,
            Prefer,
            Party(1),
            Open,
            Sheet(id),
            Manage(id),
            Use(id),
            Rename(id),
            AskRetire(id),
            Retire(id),
            Export(id),
            Odds(id, suit),
            Builder(id),
            Pick { of: id, menu: 1, kept: 4095 },
            Auto(id),
            PickNote(id),
            Note(id, king),
            Upgrades(id),
            Preview(id, ten),
            Upgrade(id, ten, king),
            Flip(id, suit),
            FlipAs { suit, cards: Some(5), secret: true },
            Again(id),
            Reroll(id, Source::Determination),
            Reroll(id, Source::Xp),
            Extra(id),
            Tell(id),
            Judge(id, true),
            Options(id),
            Opponents(id),
            Contest(id, rival, suit),
            Answer(Some(suit)),
            Answer(None),
            Decline,
            Stand(id),
            Session,
            ExportParty,
            Npc,
            Award(Some(id)),
            Award(None),
            Request(Some(id)),
            Request(None),
            Injure(id),
            Heal(id),
            Edit(id),
        ];
        crate::pins::check_actions("controls-mortals", all);
    }
}
