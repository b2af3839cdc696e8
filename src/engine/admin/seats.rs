//! Leaving a seat, taking one over, and handing over the hosting.

use crate::{
    engine::{
        Error, Game, Person, Status,
        play::{Rejected, Remark, Step},
        table::Standing,
    },
    ids::{Seat, UserId},
    posts::{Post, Reply, escape},
    referee::{SeatNews, TableEvent},
};

/// Whose seat is meant. Someone who has left the server can only be named by their seat.
#[derive(Clone, Copy, Debug)]
pub enum Leaver {
    User(UserId),
    Seat(Seat),
}

impl<G: Game> Step<'_, G> {
    pub(in crate::engine) fn leave(&mut self, user: UserId) {
        let Some(seat) = self.state.roster.seat_of(user) else { return };
        let leaves_secrets = self.state.game.keeper() == Some(seat) && self.state.has_secrets();
        self.state.roster.vacate(seat);
        self.events.push(TableEvent::Left { seat });
        if leaves_secrets && self.state.status == Status::Lobby {
            // The rules would make another player the GM, or whoever joins next.
            self.end();
            return self.done("You have left, and the table is closed.");
        }
        let was_host = self.state.game.host() == Some(seat);
        self.notice(SeatNews::Left(seat));
        // Who hosts next is for the rules to say. A campaign goes on without a GM, or even a player.
        if let Some(heir) = self.state.game.host().filter(|heir| was_host && *heir != seat) {
            self.events.push(TableEvent::Hosts { seat: heir });
        }
        if self.state.roster.seated().next().is_none() {
            if G::OUTLIVES_PLAYERS { self.unlock() } else { self.end() }
        }
        self.done(match self.state.status {
            Status::Playing if leaves_secrets => {
                "You have left. Your secrets stay hidden unless the players agree on a new GM. Until then, \
                 `/table accept` gives your seat back."
            }
            Status::Playing => "You have left. While your seat is empty, `/table accept` gives it back.",
            _ => "You have left.",
        });
        if self.state.status == Status::Lobby {
            self.state.roster.withdraw(user);
        }
    }

    /// Nobody is left who could resume, or let a newcomer in.
    fn unlock(&mut self) {
        self.state.common.pause = None;
        if std::mem::take(&mut self.state.common.is_closed) {
            self.events.push(TableEvent::Closed { is_closed: false });
        }
    }

    /// The GM's own choice of who runs the table next.
    pub(super) fn bequeath(&mut self, heir: Option<UserId>) -> Result<(), Rejected<G>> {
        if !self.is_by_gm() {
            return Err(Error::refuse("You are no longer the GM of that table, so nothing changed.").into());
        }
        heir.map_or(Ok(()), |heir| self.hand_over_hosting(heir))
    }

    pub(in crate::engine) fn offer(&mut self, leaver: Leaver, newcomer: &Person) -> Result<(), Rejected<G>> {
        let roster = &self.state.roster;
        let seat = match leaver {
            Leaver::User(user) => roster.seat_of(user).or_else(|| roster.empty_seat_of(user)),
            Leaver::Seat(seat) => roster.holders().iter().any(|holder| holder.seat == seat).then_some(seat),
        };
        let seat =
            seat.ok_or_else(|| Error::refuse("That is nobody's seat at this table. `/status` shows who sits here."))?;
        let may_pass_on = self.may_pass_on(seat);
        let roster = &mut self.state.roster;
        let name = escape(&newcomer.name);
        let objection = match () {
            () if self.state.status == Status::Lobby => {
                "play has not started: players can simply leave and join".into()
            }
            () if !may_pass_on => "it has seen the GM's secrets, and only the GM can pass it on".into(),
            () if roster.is_automa(seat) => "the automa plays that seat".into(),
            () if roster.seat_of(newcomer.user).is_some() => format!("**{name}** already sits at this table"),
            () if roster.held_another(newcomer.user, seat) => format!("**{name}** has held another seat of this game"),
            () => String::new(),
        };
        if !objection.is_empty() {
            return Err(Error::refuse(format!("I can't offer that seat, since {objection}.")).into());
        }
        roster.withdraw_offers(seat);
        roster.0.retain(|member| member.standing != Standing::Offered || member.user != Some(newcomer.user));
        roster.add(newcomer, Some(seat), Standing::Offered);
        if self.state.game.keeper() == Some(seat) {
            self.state.common.succession.is_offered_by_gm = self.is_by_gm();
        }
        self.events.push(TableEvent::Offered { seat });
        self.remarks.push(Remark::Offer(newcomer.user, seat));
        self.done("Offered. Nothing changes until they accept.");
        Ok(())
    }

    pub(in crate::engine) fn accept(&mut self, newcomer: &Person) -> Result<(), Rejected<G>> {
        let roster = &self.state.roster;
        let offered = roster.find(newcomer.user, Standing::Offered).and_then(|member| member.seat);
        let own = roster.empty_seat_of(newcomer.user).filter(|seat| !self.state.common.removed.contains(seat));
        let seat = offered.or(own).ok_or_else(no_offer)?;
        if offered.is_some() && offered == self.state.game.keeper() && self.state.common.succession.is_offered_by_gm {
            self.events.push(TableEvent::Entrusted { seat });
        }
        self.take_over(seat, newcomer)
    }

    pub(super) fn check_offered(&self, seat: Seat, user: UserId) -> Result<(), Error> {
        let offered = self.state.roster.find(user, Standing::Offered).and_then(|member| member.seat);
        if offered == Some(seat) { Ok(()) } else { Err(no_offer()) }
    }

    pub(super) fn take_over(&mut self, seat: Seat, newcomer: &Person) -> Result<(), Rejected<G>> {
        self.state.roster.sit(newcomer, seat)?;
        self.state.common.deserted.remove(&seat);
        self.state.common.open_seats.remove(&seat);
        self.state.common.removed.remove(&seat);
        // The newcomer's time starts now.
        self.state.common.clocks.0.retain(|clock| clock.seat != seat);
        self.notice(SeatNews::Taken(seat));
        self.tell_with_status(TableEvent::Took { seat });
        self.remarks.push(Remark::HandTo(seat));
        self.done("The seat is yours. Your cards come by DM, and `/hand` shows them too.");
        Ok(())
    }

    pub(in crate::engine) fn decline(&mut self, person: &Person) -> Result<(), Rejected<G>> {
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

    pub(in crate::engine) fn hand_over_hosting(&mut self, user: UserId) -> Result<(), Rejected<G>> {
        let seat =
            self.state.roster.seat_of(user).ok_or_else(|| Error::refuse("The new host needs a seat at this table."))?;
        // Whoever only stands in for the GM can still be made the GM.
        if self.state.game.keeper() == Some(seat) {
            return Err(Error::refuse("They are the host already.").into());
        }
        let is_by_gm = self.is_by_gm();
        self.notice(SeatNews::Hosts(seat));
        self.events.push(TableEvent::Hosts { seat });
        self.events.extend(is_by_gm.then_some(TableEvent::Entrusted { seat }));
        Ok(())
    }
}

fn no_offer() -> Error {
    Error::refuse("No seat at this table is on offer to you. Its host can offer one with `/table replace`.")
}
