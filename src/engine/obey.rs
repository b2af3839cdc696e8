//! What each [`Order`] does to a table, once it is allowed.

use super::{
    Call, Game, Order, Spot, Trouble,
    hosting::MOST_LINES,
    step::{Remark, Step, Stop},
    table::{Pause, Status},
};
use crate::{
    present::{house, span},
    rules::{HouseEvent, Seat, TextKind},
};

const NUDGE_GAP: i64 = 60 * 60;

type Verdict<G> = Result<(), Stop<G>>;

impl<G: Game> Step<'_, G> {
    pub(super) fn obey(&mut self, order: &Order, call: &Call, is_host: bool) -> Verdict<G> {
        self.done("Done.");
        match order {
            Order::End => self.end(),
            Order::Pause => self.pause(self.turn.actor.seat, HouseEvent::Paused { by: self.turn.actor.seat })?,
            Order::Resume => self.resume(is_host)?,
            Order::XCard(note) => self.x_card(note.as_deref(), call.spot)?,
            Order::Pace { remind_after, deadline } => self.pace(*remind_after, *deadline),
            Order::Nudge => self.nudge()?,
            Order::Snooze => self.snooze()?,
            Order::Line(words) => self.add_line(words)?,
            Order::PostStatus => self.remarks.push(Remark::Status),
            Order::MoveHere => {
                self.restart_clocks();
                self.tell_with_status(HouseEvent::Moved);
            }
            Order::Leave => self.leave(call.person.user),
            Order::Offer { leaver, newcomer } => self.offer(*leaver, newcomer)?,
            Order::Accept => self.accept(&call.person)?,
            Order::Decline => self.decline(&call.person)?,
            Order::Host(user) => self.hand_over_hosting(*user)?,
            Order::Delete | Order::Undo | Order::Amend(_) => {
                return Err(Trouble::fault("this order needs the store").into());
            }
        }
        Ok(())
    }

    pub(super) fn end(&mut self) {
        self.state.status = Status::Ended;
        self.events.push(HouseEvent::Ended);
    }

    /// For events after which the old prompt no longer says what to do.
    pub(super) fn tell_with_status(&mut self, event: HouseEvent) {
        self.remarks.push(Remark::WithStatus(event.clone()));
        self.events.push(event);
    }

    pub(super) fn pause(&mut self, by: Option<Seat>, event: HouseEvent) -> Verdict<G> {
        if self.state.house.pause.replace(Pause { by }).is_some() {
            return Err(Trouble::refuse("This table is paused already.").into());
        }
        self.events.push(event);
        Ok(())
    }

    fn x_card(&mut self, note: Option<&str>, spot: Spot) -> Verdict<G> {
        let note = self.turn.write_optional(TextKind::Note, note)?;
        self.state.house.pause = None;
        self.remarks.extend(spot.place().map(|here| Remark::AlsoIn(here.channel, HouseEvent::XCard { note })));
        self.done("The table is paused. I have not named you, and have kept no note of who asked.");
        self.pause(None, HouseEvent::XCard { note })
    }

    fn resume(&mut self, is_host: bool) -> Verdict<G> {
        let pause = self.state.house.pause.take().ok_or_else(|| Trouble::refuse("This table is not paused."))?;
        // A table without a host must not stay paused for good.
        let may =
            is_host || self.state.host_user().is_none() || (pause.by.is_some() && pause.by == self.turn.actor.seat);
        if !may {
            let who = if pause.by.is_some() { "the host, or whoever paused," } else { "the host" };
            return Err(Trouble::refuse(format!("Only {who} can resume.")).into());
        }
        self.tell_with_status(HouseEvent::Resumed);
        Ok(())
    }

    fn pace(&mut self, remind_after: Option<Option<i64>>, deadline: Option<Option<i64>>) {
        let house = &mut self.state.house;
        if remind_after.is_none() && deadline.is_none() {
            let words = house::pace_words(house.pace);
            return self.done(words);
        }
        house.pace.remind_after = remind_after.unwrap_or(house.pace.remind_after);
        house.pace.deadline = deadline.unwrap_or(house.pace.deadline);
        self.events.push(HouseEvent::Paced { pace: house.pace });
        self.restart_clocks();
    }

    fn nudge(&mut self) -> Verdict<G> {
        self.state.check_in_play()?;
        let others = |seat: &Seat| Some(*seat) != self.turn.actor.seat && self.state.roster.user_in(*seat).is_some();
        let awaited: Vec<Seat> = self.state.awaited().into_iter().filter(others).collect();
        let allowed_at = self.state.house.nudged_at + NUDGE_GAP;
        if awaited.is_empty() {
            return Err(
                Trouble::refuse("The table is not waiting for anyone else. `/status` shows what is next.").into()
            );
        }
        if self.turn.now < allowed_at {
            let again = span::relative(allowed_at);
            return Err(Trouble::refuse(format!(
                "This table was nudged within the hour. You can nudge again {again}."
            ))
            .into());
        }
        self.state.house.nudged_at = self.turn.now;
        self.remarks.push(Remark::Remind(awaited));
        Ok(())
    }

    fn add_line(&mut self, words: &str) -> Verdict<G> {
        if self.state.house.lines.len() == MOST_LINES {
            return Err(Trouble::refuse(format!(
                "A table can list {MOST_LINES} lines and veils, and this one is full."
            ))
            .into());
        }
        let text = self.turn.write(TextKind::Note, words)?;
        self.state.house.lines.push(text);
        self.events.push(HouseEvent::Line { text });
        self.done("Added. The post does not say who asked.");
        Ok(())
    }
}
