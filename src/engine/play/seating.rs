//! Giving someone a seat outside the game's own moves.

use super::{Rejected, Remark, Step};
use crate::{
    engine::Person,
    ids::Seat,
    posts::say,
    referee::{SeatChange, TableEvent},
};

impl Step<'_> {
    pub fn take_over(&mut self, seat: Seat, newcomer: &Person) -> Result<(), Rejected> {
        self.state.roster.sit(newcomer, seat)?;
        self.state.common.deserted.remove(&seat);
        self.state.common.open_seats.remove(&seat);
        self.state.common.removed.remove(&seat);
        // The newcomer's time starts now.
        self.state.common.clocks.restart_for(seat);
        self.state.common.silence.end(seat);
        self.notice(SeatChange::Taken(seat));
        self.tell_with_status(TableEvent::Took { seat });
        self.remarks.push(Remark::HandTo(seat));
        self.done(say!("done-seat-taken"));
        Ok(())
    }

    pub fn welcome(&mut self, person: &Person) -> Result<Seat, Rejected> {
        let unused = Seat(u16::try_from(self.state.game.seat_count()).unwrap_or(u16::MAX));
        let seat = self.state.roster.empty_seat_of(person.user).unwrap_or(unused);
        self.state.roster.sit(person, seat)?;
        self.state.common.removed.remove(&seat);
        self.notice(SeatChange::Taken(seat));
        self.events.push(TableEvent::Took { seat });
        self.remarks.push(Remark::Welcome(seat));
        Ok(seat)
    }
}
