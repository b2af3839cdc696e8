//! Leaving a seat, taking one over, and handing over the hosting.

use super::{
    Game, Person, Slot, Trouble,
    roster::Standing,
    step::{Remark, Step, Stop},
    table::Status,
};
use crate::{
    present::{Post, Reply, UserId, escape},
    rules::{Aside, HouseEvent, Seat},
};

/// Whose seat is meant. Someone who has left the server can only be named by their seat.
#[derive(Clone, Copy, Debug)]
pub enum Leaver {
    User(UserId),
    Seat(Seat),
}

impl<G: Game> Step<'_, G> {
    pub(super) fn leave(&mut self, user: UserId) {
        let Some(seat) = self.state.roster.seat_of(user) else { return };
        self.state.roster.vacate(seat);
        self.events.push(HouseEvent::Left { seat });
        let was_host = self.state.game.host() == Some(seat);
        self.notice(Aside::Left(seat));
        // Who hosts next is for the rules to say. A campaign goes on without a GM, or even a player.
        if let Some(heir) = self.state.game.host().filter(|heir| was_host && *heir != seat) {
            self.events.push(HouseEvent::Hosts { seat: heir });
        }
        if self.state.roster.seated().next().is_none() && G::KIND.slot() == Slot::Game {
            self.end();
        }
        let may_return = self.state.status == Status::Playing;
        self.done(if may_return {
            "You have left. While your seat is empty, `/table accept` gives it back."
        } else {
            "You have left."
        });
        if self.state.status == Status::Lobby {
            self.state.roster.withdraw(user);
        }
    }

    pub(super) fn offer(&mut self, leaver: Leaver, newcomer: &Person) -> Result<(), Stop<G>> {
        let roster = &mut self.state.roster;
        let seat = match leaver {
            Leaver::User(user) => roster.seat_of(user).or_else(|| roster.empty_seat_of(user)),
            Leaver::Seat(seat) => roster.holders().iter().any(|holder| holder.seat == seat).then_some(seat),
        };
        let seat =
            seat.ok_or_else(|| Trouble::refuse("That is nobody's seat at this table. `/status` shows who sits here."))?;
        let name = escape(&newcomer.name);
        let objection = match () {
            () if self.state.status == Status::Lobby => {
                "play has not started: players can simply leave and join".into()
            }
            () if roster.is_automa(seat) => "the automa plays that seat".into(),
            () if roster.seat_of(newcomer.user).is_some() => format!("**{name}** already sits at this table"),
            () if roster.held_another(newcomer.user, seat) => format!("**{name}** has held another seat of this game"),
            () => String::new(),
        };
        if !objection.is_empty() {
            return Err(Trouble::refuse(format!("I can't offer that seat, since {objection}.")).into());
        }
        roster.withdraw_offers(seat);
        roster.0.retain(|member| member.standing != Standing::Offered || member.user != Some(newcomer.user));
        roster.add(newcomer, Some(seat), Standing::Offered);
        self.events.push(HouseEvent::Offered { seat });
        self.remarks.push(Remark::Offer(newcomer.user, seat));
        self.done("Offered. Nothing changes until they accept.");
        Ok(())
    }

    pub(super) fn accept(&mut self, newcomer: &Person) -> Result<(), Stop<G>> {
        let roster = &mut self.state.roster;
        let offered = roster.find(newcomer.user, Standing::Offered).and_then(|member| member.seat);
        let seat = offered.or_else(|| roster.empty_seat_of(newcomer.user)).ok_or_else(no_offer)?;
        roster.sit(newcomer, seat)?;
        // The newcomer's time starts now.
        self.state.house.clocks.0.retain(|clock| clock.seat != seat);
        self.notice(Aside::Taken(seat));
        self.tell_with_status(HouseEvent::Took { seat });
        self.remarks.push(Remark::HandTo(seat));
        self.done("The seat is yours. Your cards come by DM, and `/hand` shows them too.");
        Ok(())
    }

    pub(super) fn decline(&mut self, person: &Person) -> Result<(), Stop<G>> {
        let seat = self
            .state
            .roster
            .find(person.user, Standing::Offered)
            .and_then(|member| member.seat)
            .ok_or_else(no_offer)?;
        self.state.roster.withdraw_offers(seat);
        self.remarks.push(Remark::Declined(seat));
        self.reply = Some(Reply::Private(Post::text("I'll tell the host.")));
        Ok(())
    }

    pub(super) fn hand_over_hosting(&mut self, user: UserId) -> Result<(), Stop<G>> {
        let seat = self
            .state
            .roster
            .seat_of(user)
            .ok_or_else(|| Trouble::refuse("The new host needs a seat at this table."))?;
        if self.state.game.host() == Some(seat) {
            return Err(Trouble::refuse("They are the host already.").into());
        }
        self.notice(Aside::Hosts(seat));
        self.events.push(HouseEvent::Hosts { seat });
        Ok(())
    }
}

fn no_offer() -> Trouble {
    Trouble::refuse("No seat at this table is on offer to you. Its host can offer one with `/table replace`.")
}
