//! Buttons, menus and forms that earlier releases posted, and that nothing posts now.
//!
//! A posted control cannot be migrated, so each is turned into today's here, before anything else sees its press.

use serde::{Deserialize, Serialize};

use super::{
    gods::{posts::QuestionAct, rules::QuestionId},
    mortals::{
        posts::{CharacterAct, FlipAct, FormAct, OwnPageAct, PageAct, View, call, words},
        rules::{Campaign, CharacterId, ImportAs},
    },
};
use crate::{
    discord::interaction::{Control, ControlInput, Interaction, unknown_control},
    engine::Error,
    ids::{EntryId, InteractionId, Seat, TextId},
    posts::{
        Action, Route, Stamp,
        common::{ManageAction, RosterAction, SeatAction},
        lore::{LoreAction, Selection, ShownEntry},
        say,
        server::ServerAction,
        words::{TextVersion, WordsAction},
    },
};

pub async fn convert(interaction: &Interaction, control: Control) -> Result<Control, Error> {
    let Control { route, input } = control;
    if input.is_in_rows() || (input.is_form() && matches!(route.action(), Some(OldTableAction::Amend(_)))) {
        // The gateway adds Try again, which opens today's form with what was typed.
        return Err(Error::refuse(say!("request-outdated-form")));
    }
    let route = if let Some(action) = route.action() {
        of_a_table(interaction, &route, action).await
    } else if let Some(action) = route.action() {
        of_the_lore(&route, action)
    } else if let Some(act) = route.action() {
        of_a_world(&route, act)
    } else if let Some(act) = route.action() {
        return of_a_campaign(interaction, &route, act, input).await;
    } else if route.stamp.is_none()
        && let Some(CharacterAct::Retire(id)) = route.action()
    {
        // It does not say which sheet it showed, so the question is asked again.
        route.with_action(&OwnPageAct::AskRetire(id))
    } else {
        route
    };
    Ok(Control { route, input })
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum OldTableAction {
    Delete,
    Accept,
    Decline,
    Resume,
    OpenSeat(Seat),
    Promote,
    Remove,
    Amend(TextId),
    Unamend(TextId, InteractionId),
}

/// Today's controls name the offer, the pause or the holder that they are for. These get whichever there is now.
async fn of_a_table(interaction: &Interaction, route: &Route, action: OldTableAction) -> Route {
    // The handler refuses a table that cannot be read, and a seat that is not on offer.
    let (tables, user) = (interaction.engine().tables(), interaction.request.person.user);
    let offered = async || {
        let seat = tables.peek(route.table, |state| state.roster.offered_to(user)).await;
        seat.flatten().unwrap_or(Seat(0))
    };
    match action {
        OldTableAction::Delete => route.with_action(&ServerAction::Delete),
        OldTableAction::Accept => route.with_action(&SeatAction::AcceptSeat(offered().await)),
        OldTableAction::Decline => route.with_action(&SeatAction::DeclineSeat(offered().await)),
        OldTableAction::Resume => {
            let by = tables.peek(route.table, |state| state.common.pause?.by).await.flatten();
            route.with_action(&ManageAction::Unpause { by })
        }
        OldTableAction::OpenSeat(seat) => {
            let handovers = tables.peek(route.table, |state| state.handovers(seat)).await.unwrap_or(0);
            route.with_action(&SeatAction::Vacate { seat, handovers })
        }
        // Their choices name only a seat, which may have changed hands.
        OldTableAction::Promote | OldTableAction::Remove => route.with_action(&RosterAction::Roster),
        // They name no wording. A press opens the form with the one that stands, whatever the version.
        OldTableAction::Amend(text) | OldTableAction::Unamend(text, _) => {
            route.with_action(&WordsAction::Amend(TextVersion { text, version: 0 }))
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum OldLoreAction {
    Share(EntryId),
    Admit(EntryId),
    AdmitAll(EntryId),
    Decline(EntryId),
    Reveal(EntryId),
    Remove(EntryId),
    Edit(EntryId),
    EditSecret(EntryId),
}

fn of_the_lore(route: &Route, action: OldLoreAction) -> Route {
    // An entry from that release has the stamp 0 until it changes.
    let unchanged = |id| ShownEntry { id, stamp: 0 };
    route.with_action(&match action {
        OldLoreAction::Share(id) => LoreAction::Share(unchanged(id)),
        OldLoreAction::Admit(id) => LoreAction::Admit(unchanged(id)),
        OldLoreAction::AdmitAll(id) => LoreAction::AdmitAll(unchanged(id)),
        OldLoreAction::Decline(id) => LoreAction::Decline(unchanged(id)),
        OldLoreAction::Reveal(id) => LoreAction::Reveal(unchanged(id)),
        OldLoreAction::Remove(id) => LoreAction::Remove(unchanged(id)),
        OldLoreAction::Edit(id) => LoreAction::Edit(unchanged(id)),
        OldLoreAction::EditSecret(id) => LoreAction::EditSecret(unchanged(id)),
    })
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum OldWorldAct {
    PassAll,
    Search,
    /// The words that were searched for, and a page of the results.
    Find(String, usize),
}

fn of_a_world(route: &Route, act: OldWorldAct) -> Route {
    match act {
        OldWorldAct::PassAll => route.with_action(&QuestionAct::PassUpTo(QuestionId(u32::MAX))),
        OldWorldAct::Search => route.with_action(&LoreAction::Search),
        OldWorldAct::Find(words, page) => {
            route.with_action(&LoreAction::List { selection: Selection::Found(words), page })
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum OldCampaignAct {
    /// A new flip like the character's latest.
    Again(CharacterId),
    Session,
    /// A menu of each suit with each number of cards. Without a character, the call is on the whole party.
    Request(Option<CharacterId>),
    /// The draft, a digest of its preview, and two choices of how to import it.
    Import(InteractionId, u32, bool, bool),
}

async fn of_a_campaign(
    interaction: &Interaction,
    route: &Route,
    act: OldCampaignAct,
    input: ControlInput,
) -> Result<Control, Error> {
    Ok(match act {
        OldCampaignAct::Again(who) => Control { route: like_the_latest_flip(interaction, route, who).await, input },
        // These two have become forms. Each is submitted with only what the old control said.
        OldCampaignAct::Session => {
            Control { route: route.with_action(&FormAct::NextSession), input: ControlInput::form_with(Vec::new()) }
        }
        OldCampaignAct::Request(on) => {
            let (suit, cards) = words::read_suit_and_number(&input.pick::<String>()?).ok_or_else(unknown_control)?;
            let input = ControlInput::form_with(vec![(call::SUIT.into(), vec![suit.initial().into()])]);
            Control { route: route.with_action(&FormAct::Call { on, cards }), input }
        }
        // Its preview could leave changes out. The route has no stamp, so today's preview is shown and nothing changes.
        OldCampaignAct::Import(draft, ..) => {
            let apply = CharacterAct::Apply { draft, shown: Stamp(0), how: ImportAs::Party };
            Control { route: route.with_action(&apply), input }
        }
    })
}

async fn like_the_latest_flip(interaction: &Interaction, route: &Route, who: CharacterId) -> Route {
    let repeat = |view: &View| {
        Ok(view.latest_flip(who).and_then(|flip| {
            let cards = flip.cards.len().try_into().ok()?;
            Some(FlipAct::Repeat { who, suit: flip.suit, cards, secrecy: flip.secret.into() })
        }))
    };
    interaction.note_flip();
    match interaction.look::<Campaign, _>(route, repeat).await {
        Ok(Some(repeat)) => route.with_action(&repeat),
        // The sheet has buttons to flip with, and meets the same refusal if there was one.
        Ok(None) | Err(_) => route.with_action(&PageAct::Sheet(who)),
    }
}

impl Action for OldTableAction {
    const SCOPE: char = 't';
}

impl Action for OldLoreAction {
    const SCOPE: char = 'l';
}

impl Action for OldWorldAct {
    const SCOPE: char = 'g';
}

impl Action for OldCampaignAct {
    const SCOPE: char = 'm';
}

/// Whether this file answers for a control, in place of today's types.
#[cfg(test)]
pub fn is_converted(route: &Route) -> bool {
    route.action::<OldTableAction>().is_some()
        || route.action::<OldLoreAction>().is_some()
        || route.action::<OldWorldAct>().is_some()
        || route.action::<OldCampaignAct>().is_some()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::{beginning, gods, mortals},
        posts::{
            common::{DraftAction, TableAction},
            words::{ShareAction, WordsAction},
        },
    };

    /// The route as today's types write it, if they read it.
    fn rewritten(route: &Route) -> Option<Route> {
        fn by<A: Action>(route: &Route) -> Option<Route> {
            Some(route.with_action(&route.action::<A>()?))
        }
        let readers = [
            by::<TableAction>,
            by::<DraftAction>,
            by::<ServerAction>,
            by::<LoreAction>,
            by::<WordsAction>,
            by::<ShareAction>,
            by::<beginning::posts::Act>,
            by::<beginning::posts::SequelAct>,
            by::<gods::posts::Act>,
            by::<gods::posts::SequelAct>,
            by::<mortals::posts::Act>,
        ];
        readers.into_iter().find_map(|read| read(route))
    }

    #[test]
    fn each_released_control_is_either_converted_or_still_written_the_same() {
        let releases = [
            include_str!("../../tests/fixtures/release-2/controls.txt"),
            include_str!("../../tests/fixtures/release-3/controls.txt"),
        ];
        for id in releases.into_iter().flat_map(str::lines) {
            let route: Route = id.parse().unwrap();
            let expected = if is_converted(&route) { None } else { Some(route.clone()) };
            assert_eq!(rewritten(&route), expected, "{id}");
        }
    }

    #[test]
    fn the_longest_search_keeps_its_words_and_its_page() {
        let words = "a".repeat(80);
        let old: Route = format!(r#"g:7::{{"find":["{words}",1]}}"#).parse().unwrap();
        let new = of_a_world(&old, old.action().unwrap());
        assert_eq!(
            (new.table, new.action()),
            (old.table, Some(LoreAction::List { selection: Selection::Found(words), page: 1 }))
        );
    }
}
