//! Who may sit at a campaign: closing it, asking to join, removing a player, and naming assistants.

use itertools::Itertools;

use crate::{
    engine::{
        Error, Game, Person, Request, Slot,
        play::{Rejected, Remark, Step},
        table::{Standing, State, Table},
    },
    ids::{Seat, UserId},
    posts::{Names, Post, door, door::Door, limits},
    referee::{SeatNews, TableEvent},
};

#[derive(Clone, Debug)]
pub enum DoorCommand {
    Close(bool),
    /// Takes a seat at an open table, and asks for one at a closed one.
    Knock,
    LetIn(UserId, bool),
    Remove(UserId),
    MakeAssistant(UserId),
    MakePlayer(UserId),
}

type Verdict<G> = Result<(), Rejected<G>>;

impl<G: Game> Table<G> {
    /// The host, or an assistant.
    pub(in crate::engine) fn check_runs(&self, request: &Request) -> Result<(), Error> {
        let seat = self.state.roster.seat_of(request.person.user);
        let assists = seat.is_some_and(|seat| self.state.game.assistants().contains(&seat));
        match G::SLOT == Slot::Campaign && self.place.is_some() && (assists || self.is_hosted_by(request)) {
            true => Ok(()),
            false => Err(Error::refuse("Only a campaign's GM, or an assistant, can do that.")),
        }
    }
}

impl<G: Game> State<G> {
    pub(in crate::engine) fn door(&self, names: &Names) -> Post {
        let asking = self.roster.with(Standing::Asking).filter_map(|member| Some((member.user?, &*member.name)));
        let door = Door {
            is_closed: self.common.is_closed,
            players: self
                .roster
                .seated()
                .map(|(seat, _)| seat)
                .filter(|&seat| Some(seat) != self.game.host())
                .collect(),
            assistants: self.game.assistants(),
            asking: asking.collect(),
        };
        door.post(names)
    }
}

impl<G: Game> Step<'_, G> {
    pub(super) fn mind_door(&mut self, command: &DoorCommand, person: &Person, is_host: bool) -> Verdict<G> {
        match *command {
            DoorCommand::Close(is_closed) => {
                if std::mem::replace(&mut self.state.common.is_closed, is_closed) != is_closed {
                    self.events.push(TableEvent::Closed { is_closed });
                }
                Ok(())
            }
            DoorCommand::Knock => self.knock(person),
            DoorCommand::LetIn(user, may) => self.let_in(user, may),
            DoorCommand::Remove(user) => self.remove(user, is_host),
            // An assistant sees the NPCs, so not even a manager may name one.
            DoorCommand::MakeAssistant(user) if self.is_by_gm() => self.set_assistant(user, true),
            DoorCommand::MakePlayer(user) if is_host => self.set_assistant(user, false),
            DoorCommand::MakeAssistant(_) | DoorCommand::MakePlayer(_) => Err(only_the_gm().into()),
        }
    }

    fn knock(&mut self, person: &Person) -> Verdict<G> {
        let State { roster, common, .. } = &mut self.state;
        if roster.seat_of(person.user).is_some() {
            return Err(Error::refuse("You have a seat at this table already.").into());
        } else if roster.find(person.user, Standing::Asking).is_some() {
            return Err(Error::refuse("You have asked already, and the GM has yet to answer.").into());
        } else if !common.is_guest(roster, person.user) {
            self.done("You have a seat. `/character new` makes your character.");
            return self.welcome(person).map(drop);
        } else if roster.with(Standing::Asking).count() >= limits::CHOICES {
            return Err(Error::refuse("Too many are waiting for the GM's answer. Ask again later.").into());
        }
        roster.add(person, None, Standing::Asking);
        self.remarks.push(Remark::Asking(person.clone()));
        self.done("I have asked the GM.");
        Ok(())
    }

    fn let_in(&mut self, user: UserId, may: bool) -> Verdict<G> {
        let members = &mut self.state.roster.0;
        let asked =
            members.iter().find_position(|member| member.user == Some(user) && member.standing == Standing::Asking);
        let at = asked.ok_or_else(|| Error::refuse("That has been answered already."))?.0;
        let person = Person { user, name: members.remove(at).name };
        self.remarks.push(Remark::Post(door::answered(user, &person.name, may)));
        if may && self.state.roster.seat_of(user).is_none() { self.welcome(&person).map(drop) } else { Ok(()) }
    }

    pub(super) fn welcome(&mut self, person: &Person) -> Result<Seat, Rejected<G>> {
        let unused = Seat(u16::try_from(self.state.game.seat_count()).unwrap_or(u16::MAX));
        let seat = self.state.roster.empty_seat_of(person.user).unwrap_or(unused);
        self.state.roster.sit(person, seat)?;
        self.state.common.removed.remove(&seat);
        self.notice(SeatNews::Taken(seat));
        self.events.push(TableEvent::Took { seat });
        self.remarks.push(Remark::Welcome(seat));
        Ok(seat)
    }

    fn remove(&mut self, user: UserId, is_host: bool) -> Verdict<G> {
        let seat = self.seat_of_player(user)?;
        if !is_host && self.state.game.assistants().contains(&seat) {
            return Err(only_the_gm().into());
        }
        self.leave(user);
        self.state.common.removed.insert(seat);
        Ok(())
    }

    fn set_assistant(&mut self, user: UserId, assists: bool) -> Verdict<G> {
        let seat = self.seat_of_player(user)?;
        if self.state.game.assistants().contains(&seat) == assists {
            let role = if assists { "an assistant" } else { "a player" };
            return Err(Error::refuse(format!("They are {role} already, so nothing changed.")).into());
        }
        self.notice(SeatNews::Assists(seat, assists));
        self.events.push(TableEvent::Assists { seat, assists });
        Ok(())
    }

    fn seat_of_player(&self, user: UserId) -> Result<Seat, Error> {
        let seat = self.state.roster.seat_of(user).filter(|&seat| self.state.game.host() != Some(seat));
        seat.ok_or_else(|| Error::refuse("That is no longer one of this campaign's players."))
    }
}

fn only_the_gm() -> Error {
    Error::refuse("Only the GM can name or remove an assistant.")
}
