//! The controls that all tables share.

use super::{archive, help, overview, personal};
use crate::{
    discord::interaction::{Answer, ControlInput, Handled, Interaction, unknown_control},
    engine::{Aspect, DoorCommand, Format, Purpose, TableCommand},
    ids::{TableId, UserId},
    posts::{
        Post, Route,
        common::{
            ForgetAction, ManageAction, PageAction, RosterAction, SeatAction, StoryAction, TableAction, TextAction,
        },
        say,
    },
};

pub async fn press(interaction: &Interaction, route: &Route, action: TableAction, input: &ControlInput) -> Handled {
    match action {
        TableAction::Page(action) => show_page(interaction, route.table, action).await,
        TableAction::Manage(action) => manage(interaction, route.table, action).await,
        TableAction::Seat(action) => change_seats(interaction, route.table, action).await,
        TableAction::Roster(action) => show_roster(interaction, route.table, action, input).await,
        TableAction::Text(TextAction::UseMessage(draft)) => interaction.use_message_for(route, draft).await,
        TableAction::Story(action) => edit_story(interaction, route, action).await,
        TableAction::Forget(action) => forget(interaction, action).await,
    }
}

async fn show_page(interaction: &Interaction, table: TableId, action: PageAction) -> Handled {
    let tables = interaction.engine().tables();
    match action {
        PageAction::Status => interaction.view(table, Aspect::Status).await,
        PageAction::Hand => interaction.view(table, Aspect::Hand).await,
        PageAction::Chronicle => {
            let access = tables.allow(&interaction.request, table, Purpose::Recall).await?;
            archive::send(interaction, table, access, Format::Html).await
        }
        PageAction::Rules => Ok(Answer::Apart(help::rules(interaction, table).await?)),
        PageAction::Help { topic, page } => Ok(Answer::private(help::page(interaction, topic, page)?)),
        PageAction::Games(page) => personal::games_page(interaction, page).await,
        PageAction::Recap(back) => {
            let access = tables.allow(&interaction.request, table, Purpose::Recall).await?;
            overview::recap_page(interaction, table, access, back).await
        }
        PageAction::FairDeal(number) => Ok(Answer::Apart(tables.fair_deal(table, number).await?)),
        PageAction::Cancel => Ok(Answer::private(Post::text(say!("manage-cancelled")))),
    }
}

async fn manage(interaction: &Interaction, table: TableId, action: ManageAction) -> Handled {
    let engine = interaction.engine();
    let request = &interaction.request;
    let command = match action {
        ManageAction::PostStatus => TableCommand::PostStatus,
        ManageAction::End => TableCommand::End,
        ManageAction::Pause => TableCommand::Pause,
        ManageAction::Unpause { by } => TableCommand::Unpause { by },
        ManageAction::Snooze => TableCommand::Snooze,
        ManageAction::PlayAgain => match engine.rematch_of(table).await? {
            // Joining takes no right to host.
            Some(next) => return change_seats(interaction, next, SeatAction::Join).await,
            None => interaction.check_may_host().await.map(|_| TableCommand::PlayAgain)?,
        },
        ManageAction::Admit(world, verdict) => TableCommand::Admit { world, may_join: verdict.into() },
        ManageAction::Unclaim(name) => TableCommand::Unclaim(name),
        ManageAction::Spread => return interaction.conclude(engine.spread(request, table).await?),
    };
    interaction.conclude(engine.apply(request, table, &command).await?)
}

async fn change_seats(interaction: &Interaction, table: TableId, action: SeatAction) -> Handled {
    let engine = interaction.engine();
    let request = &interaction.request;
    let command = match action {
        SeatAction::Join => {
            interaction.check_may_see(table).await?;
            TableCommand::Join
        }
        SeatAction::Knock => TableCommand::Door(DoorCommand::Knock),
        SeatAction::LetIn(user, verdict) => TableCommand::Door(DoorCommand::LetIn { user, may_sit: verdict.into() }),
        SeatAction::AcceptSeat(seat) => TableCommand::AcceptSeat(seat),
        SeatAction::DeclineSeat(seat) => TableCommand::DeclineSeat(seat),
        SeatAction::Vacate { seat, handovers } => {
            TableCommand::Vacate { seat, handovers, role: interaction.role_to_call(table).await? }
        }
        SeatAction::GiveToAutoma { seat, handovers } => TableCommand::GiveToAutoma { seat, handovers },
        SeatAction::OpenKept => TableCommand::OpenKept,
        SeatAction::TakeSeat(seat) => {
            interaction.check_may_see(table).await?;
            TableCommand::TakeSeat(seat)
        }
        SeatAction::LeaveTo(heir) => {
            engine.apply(request, table, &TableCommand::LeaveTo(heir)).await?;
            let farewell =
                if heir.is_some() { say!("manage-left-with-heir") } else { say!("manage-left-without-heir") };
            return Ok(Answer::private(Post::text(farewell)));
        }
        SeatAction::Vote { poll, agrees } => TableCommand::Vote { poll, agrees },
    };
    interaction.conclude(engine.apply(request, table, &command).await?)
}

async fn show_roster(interaction: &Interaction, table: TableId, action: RosterAction, input: &ControlInput) -> Handled {
    let engine = interaction.engine();
    let request = &interaction.request;
    let picked = || input.pick().map(UserId);
    let change = match action {
        RosterAction::Roster => None,
        RosterAction::Close(switch) => Some(DoorCommand::Close { is_closed: switch.into() }),
        RosterAction::PickNewcomer => Some(DoorCommand::LetIn { user: picked()?, may_sit: true }),
        RosterAction::MakeAssistant => Some(DoorCommand::MakeAssistant(picked()?)),
        RosterAction::MakePlayer => Some(DoorCommand::MakePlayer(picked()?)),
        RosterAction::RemovePlayer => Some(DoorCommand::Remove(picked()?)),
    };
    if let Some(change) = change {
        engine.apply(request, table, &TableCommand::Door(change)).await?;
    }
    Ok(Answer::private(engine.tables().view(request, table, Aspect::Roster).await?))
}

async fn edit_story(interaction: &Interaction, route: &Route, action: StoryAction) -> Handled {
    let (engine, request, table) = (interaction.engine(), &interaction.request, route.table);
    let scene = || route.prompt.ok_or_else(unknown_control);
    interaction.conclude(match action {
        StoryAction::Record => engine.start_recording(request, table, scene()?).await?,
        StoryAction::StopRecording => engine.stop_recording(request, table, scene()?).await?,
        StoryAction::KeepOut => engine.keep_out(request, table, true).await?,
        StoryAction::RecordMe => engine.keep_out(request, table, false).await?,
        StoryAction::TakeOut(message) => engine.take_out(request, message).await?,
        StoryAction::TakeAllOut => engine.take_all_out(request, table).await?,
    })
}

async fn forget(interaction: &Interaction, action: ForgetAction) -> Handled {
    match action {
        ForgetAction::Forget { keep_stories } => personal::forget(interaction, TableId::default(), keep_stories).await,
        ForgetAction::Bequeath { table, heir, keep_stories } => {
            if let Some(heir) = heir {
                interaction.engine().apply(&interaction.request, table, &TableCommand::Bequeath(heir)).await?;
            }
            personal::forget(interaction, table, keep_stories).await
        }
    }
}
