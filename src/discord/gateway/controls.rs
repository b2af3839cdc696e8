//! What every press and form passes on its way to a table.

use itertools::Itertools;

use crate::{
    discord::{
        interaction::{Answer, Handled, Interaction},
        model::Message,
    },
    engine::{Error, Purpose},
    ids::{MessageId, TableId},
    posts::{
        Action, Post, Route, Row,
        common::{ManageAction, PageAction, SeatAction, StoryAction, TableAction},
        lore::LoreAction,
        say,
        server::ServerAction,
    },
};

/// Runs `handle` if the control was made for its table, and the presser may use it from where they are.
pub async fn guard(
    interaction: &Interaction,
    message: Option<&Message>,
    route: &Route,
    handle: impl Future<Output = Handled>,
) -> Handled {
    let tables = interaction.engine().tables();
    let request = &interaction.request;
    let is_private = message.is_some_and(Message::is_ephemeral);
    let message = message.map(|message| MessageId(message.id.into()));
    if let Some(purpose) = purpose(route) {
        if let Some(message) = message
            && tables.is_stray(request, message, is_private, route.table).await?
        {
            // This is no refusal, because a refusal's Try again would lead to that table after all.
            return Ok(Answer::Apart(Post::text(say!("request-stray-control"))));
        }
        tables.allow(request, route.table, purpose).await?;
        let has_asked_discord = purpose != Purpose::Flip || request.origin.place().is_none();
        if has_asked_discord && matches!(purpose, Purpose::Play | Purpose::Flip) {
            interaction.note_admitted(route.table);
        }
    }
    let answer = handle.await?;
    for table in tables_put_on_message(&answer).into_iter().filter(|&table| table != route.table) {
        let Some(message) = message else { break };
        // The move is made, so its answer must go out.
        tables.adopt(request, message, table).await.inspect_err(Error::log).ok();
    }
    Ok(answer)
}

/// `None` for a control that touches no table.
fn purpose(route: &Route) -> Option<Purpose> {
    if route.table == TableId::default() {
        return None;
    }
    match route.scope {
        TableAction::SCOPE => match route.action() {
            Some(TableAction::Seat(SeatAction::Join | SeatAction::TakeSeat(_))) => Some(Purpose::Join),
            Some(TableAction::Page(PageAction::Cancel)) => None,
            Some(TableAction::Page(PageAction::Chronicle | PageAction::FairDeal(_))) => Some(Purpose::Recall),
            Some(TableAction::Seat(SeatAction::AcceptSeat(_) | SeatAction::DeclineSeat(_))) => Some(Purpose::Sit),
            Some(TableAction::Story(StoryAction::TakeOut(_) | StoryAction::TakeAllOut)) => Some(Purpose::Recall),
            Some(TableAction::Seat(SeatAction::LeaveTo(_))) => Some(Purpose::Leave),
            Some(TableAction::Manage(ManageAction::End)) => Some(Purpose::Close),
            _ => Some(Purpose::Play),
        },
        ServerAction::SCOPE => {
            use ServerAction::{AskDelete, AskEnd, Delete, DeleteUnsaved, End, Manage};
            match route.action() {
                Some(Manage | AskEnd | End | AskDelete | Delete | DeleteUnsaved) => Some(Purpose::Close),
                _ => Some(Purpose::Manage),
            }
        }
        LoreAction::SCOPE => Some(Purpose::Play),
        // Only a game knows which of its controls flip. The game's handler checks access for all its other controls.
        _ => Some(Purpose::Flip),
    }
}

/// A reply may replace the pressed message, and a form comes back with it.
fn tables_put_on_message(answer: &Answer) -> Vec<TableId> {
    let of_row = |row: &Row| match row {
        Row::Buttons(buttons) => buttons.iter().map(|button| button.route.table).collect(),
        Row::Menu(menu) => vec![menu.route.table],
    };
    match answer {
        Answer::Form(form) => vec![form.route.table],
        Answer::Apart(_) => Vec::new(),
        _ => answer.post().iter().flat_map(|post| &post.rows).flat_map(of_row).unique().collect(),
    }
}
