//! Who may sit at a campaign: closing it, asking to join, removing a player, and naming assistants.

use itertools::Itertools;

use super::seats::leave;
use crate::{
    engine::{
        Error, Person,
        play::{Rejected, Remark, Step},
        table::{MemberStatus, State},
    },
    ids::{Seat, UserId},
    posts::{door, limits, say},
    referee::{SeatChange, TableEvent},
};

#[derive(Clone, Debug)]
pub enum DoorCommand {
    Close {
        is_closed: bool,
    },
    /// Takes a seat at an open table, and asks for one at a closed one.
    Knock,
    /// Answers someone who has asked for a seat.
    LetIn {
        user: UserId,
        may_sit: bool,
    },
    Remove(UserId),
    MakeAssistant(UserId),
    MakePlayer(UserId),
}

pub fn apply_door_command(
    step: &mut Step,
    command: &DoorCommand,
    person: &Person,
    is_host: bool,
) -> Result<(), Rejected> {
    match *command {
        DoorCommand::Close { is_closed } => {
            if std::mem::replace(&mut step.state.common.is_closed, is_closed) != is_closed {
                step.events.push(TableEvent::Closed { is_closed });
            }
            Ok(())
        }
        DoorCommand::Knock => knock(step, person),
        DoorCommand::LetIn { user, may_sit } => let_in(step, user, may_sit),
        DoorCommand::Remove(user) => remove(step, user, is_host),
        // An assistant sees the NPCs, so not even a manager may name one.
        DoorCommand::MakeAssistant(user) if step.is_by_gm() => set_assistant(step, user, true),
        DoorCommand::MakePlayer(user) if is_host => set_assistant(step, user, false),
        DoorCommand::MakeAssistant(_) | DoorCommand::MakePlayer(_) => Err(only_the_gm().into()),
    }
}

fn knock(step: &mut Step, person: &Person) -> Result<(), Rejected> {
    let State { roster, common, .. } = &mut step.state;
    if roster.seat_of(person.user).is_some() {
        return Err(Error::refuse(say!("refused-seated-already")).into());
    } else if roster.find(person.user, MemberStatus::Asking).is_some() {
        return Err(Error::refuse(say!("refused-asked-already")).into());
    } else if !common.is_guest(roster, person.user) {
        step.done(say!("done-campaign-joined"));
        return step.welcome(person).map(drop);
    } else if roster.with(MemberStatus::Asking).count() >= limits::CHOICES {
        return Err(Error::refuse(say!("refused-too-many-asking")).into());
    }
    roster.add(person, None, MemberStatus::Asking);
    step.remarks.push(Remark::Asking(person.clone()));
    step.done(say!("done-gm-asked"));
    Ok(())
}

fn let_in(step: &mut Step, user: UserId, may_sit: bool) -> Result<(), Rejected> {
    let members = &mut step.state.roster.0;
    let asked =
        members.iter().find_position(|member| member.user == Some(user) && member.standing == MemberStatus::Asking);
    let at = asked.ok_or_else(|| Error::refuse(say!("refused-answered-already")))?.0;
    let person = Person { user, name: members.remove(at).name };
    step.remarks.push(Remark::Post(door::answered(user, &person.name, may_sit)));
    if may_sit && step.state.roster.seat_of(user).is_none() { step.welcome(&person).map(drop) } else { Ok(()) }
}

fn remove(step: &mut Step, user: UserId, is_host: bool) -> Result<(), Rejected> {
    let seat = seat_of_player(step, user)?;
    if !is_host && step.state.game.assistants().contains(&seat) {
        return Err(only_the_gm().into());
    }
    leave(step, user);
    step.state.common.removed.insert(seat);
    Ok(())
}

fn set_assistant(step: &mut Step, user: UserId, assists: bool) -> Result<(), Rejected> {
    let seat = seat_of_player(step, user)?;
    if step.state.game.assistants().contains(&seat) == assists {
        let reason = if assists { say!("refused-assistant-already") } else { say!("refused-player-already") };
        return Err(Error::refuse(reason).into());
    }
    step.notice(SeatChange::Assists(seat, assists));
    step.events.push(TableEvent::Assists { seat, assists });
    Ok(())
}

fn seat_of_player(step: &Step, user: UserId) -> Result<Seat, Error> {
    let seat = step.state.roster.seat_of(user).filter(|&seat| step.state.game.host() != Some(seat));
    seat.ok_or_else(|| Error::refuse(say!("refused-not-a-player")))
}

fn only_the_gm() -> Error {
    Error::refuse(say!("refused-assistants-are-gms"))
}
