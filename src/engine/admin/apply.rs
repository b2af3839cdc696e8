//! What each [`TableCommand`] does to a table, once it is allowed.

use super::{MAX_LINES, TableCommand};
use crate::{
    engine::{
        Error, Game, Origin, Person, Request, Status,
        play::{Rejected, Remark, Step},
        table::Pause,
    },
    ids::{Seat, TableId, UserId},
    posts::{Reply, common, span},
    referee::{TableEvent, TextKind, TextSource},
};

const NUDGE_GAP: i64 = 60 * 60;

type Verdict<G> = Result<(), Rejected<G>>;

impl<G: Game> Step<'_, G> {
    pub(in crate::engine) fn apply(
        &mut self,
        table: TableId,
        command: &TableCommand,
        request: &Request,
        is_host: bool,
        departed: &[UserId],
    ) -> Verdict<G> {
        self.reply = Some(Reply::NOTHING);
        let user = request.person.user;
        let is_manager = is_host && self.state.host_user() != Some(user);
        match command {
            TableCommand::End => self.end(),
            TableCommand::Pause => self.pause(self.turn.actor.seat, TableEvent::Paused { by: self.turn.actor.seat })?,
            TableCommand::Resume => self.resume(is_host, departed)?,
            TableCommand::Unpause { by } => {
                if self.state.common.pause.is_some_and(|pause| pause.by != *by) {
                    return Err(Error::refuse("That was for an earlier pause. `/status` shows this one.").into());
                }
                self.resume(is_host, departed)?;
            }
            TableCommand::XCard(note) => self.x_card(note.as_deref(), request.origin)?,
            TableCommand::Pace { remind_after, deadline } => self.pace(*remind_after, *deadline),
            TableCommand::Nudge => self.nudge(departed)?,
            TableCommand::Snooze => self.snooze()?,
            TableCommand::Line(words) => self.add_line(words)?,
            TableCommand::PostStatus => self.remarks.push(Remark::Status),
            TableCommand::MoveHere => {
                self.restart_clocks();
                self.tell_with_status(TableEvent::Moved);
            }
            TableCommand::Leave => self.leave(user),
            TableCommand::LeaveTo(heir) => {
                self.bequeath(*heir)?;
                self.leave(user);
            }
            TableCommand::Bequeath(heir) => self.bequeath(Some(*heir))?,
            TableCommand::Unseat(departed) => self.leave(*departed),
            TableCommand::Vote { poll, agrees } => self.vote(*poll, *agrees, table)?,
            TableCommand::AcceptSeat(seat) => {
                self.check_offered(*seat, user)?;
                self.accept(&request.person)?;
            }
            TableCommand::DeclineSeat(seat) => {
                self.check_offered(*seat, user)?;
                self.decline(&request.person)?;
            }
            TableCommand::Vacate { seat, handovers } => {
                self.check_handovers(*seat, *handovers)?;
                self.open_seat(*seat, is_host)?;
            }
            TableCommand::Offer { leaver, newcomer } => self.offer(*leaver, newcomer)?,
            TableCommand::Accept => self.accept(&request.person)?,
            TableCommand::Decline => self.decline(&request.person)?,
            TableCommand::Host(user) => self.hand_over_hosting(*user)?,
            TableCommand::OpenSeat(seat) => self.open_seat(*seat, is_host)?,
            TableCommand::TakeSeat(seat) => self.take_open_seat(*seat, &request.person)?,
            TableCommand::Door(command) => self.mind_door(command, &request.person, is_host)?,
            TableCommand::Unclaim(_)
            | TableCommand::Admit(..)
            | TableCommand::Join
            | TableCommand::Delete
            | TableCommand::Undo => {
                return Err(Error::fault("this command needs the store").into());
            }
        }
        if is_manager && matches!(command, TableCommand::End | TableCommand::Host(_)) {
            self.name_manager(&request.person)?;
        }
        Ok(())
    }

    /// The name is kept as a text, so that it can be erased.
    fn name_manager(&mut self, manager: &Person) -> Verdict<G> {
        let name = self.turn.writing_from(TextSource::Nickname, |turn| {
            turn.write(TextKind::Name, &manager.name).or_else(|_| turn.write(TextKind::Name, "Someone"))
        })?;
        self.events.push(TableEvent::ByManager { name });
        Ok(())
    }

    pub(in crate::engine) fn end(&mut self) {
        self.state.status = Status::Ended;
        self.events.push(TableEvent::Ended);
    }

    /// For events after which the old prompt no longer says what to do.
    pub(in crate::engine) fn tell_with_status(&mut self, event: TableEvent) {
        self.remarks.push(Remark::WithStatus(event.clone()));
        self.events.push(event);
    }

    pub(in crate::engine) fn pause(&mut self, by: Option<Seat>, event: TableEvent) -> Verdict<G> {
        if self.state.common.pause.replace(Pause { by }).is_some() {
            return Err(Error::refuse("This table is paused already.").into());
        }
        self.events.push(event);
        Ok(())
    }

    fn x_card(&mut self, note: Option<&str>, origin: Origin) -> Verdict<G> {
        let note = self.turn.write_optional(TextKind::Note, note)?;
        self.state.common.pause = None;
        self.remarks.extend(origin.place().map(|here| Remark::AlsoIn(here.channel, TableEvent::XCard { note })));
        self.done("The table is paused. I have not named you, and have kept no note of who asked.");
        self.pause(None, TableEvent::XCard { note })
    }

    fn resume(&mut self, is_host: bool, departed: &[UserId]) -> Verdict<G> {
        let pause = self.state.common.pause.take().ok_or_else(|| Error::refuse("This table is not paused."))?;
        // A table without a host must not stay paused for good.
        let has_host = self.state.host_user().is_some_and(|host| !departed.contains(&host));
        let may = is_host || !has_host || (pause.by.is_some() && pause.by == self.turn.actor.seat);
        if !may {
            let who = if pause.by.is_some() { "the host, or whoever paused," } else { "the host" };
            return Err(Error::refuse(format!("Only {who} can resume.")).into());
        }
        self.tell_with_status(TableEvent::Resumed);
        Ok(())
    }

    fn pace(&mut self, remind_after: Option<Option<i64>>, deadline: Option<Option<i64>>) {
        let common = &mut self.state.common;
        if remind_after.is_none() && deadline.is_none() {
            let words = common::pace_words(common.pace);
            return self.done(words);
        }
        common.pace.remind_after = remind_after.unwrap_or(common.pace.remind_after);
        common.pace.deadline = deadline.unwrap_or(common.pace.deadline);
        self.events.push(TableEvent::Paced { pace: common.pace });
        self.restart_clocks();
    }

    fn nudge(&mut self, departed: &[UserId]) -> Verdict<G> {
        self.state.check_in_play()?;
        let others = |seat: &Seat| Some(*seat) != self.turn.actor.seat && self.state.roster.user_in(*seat).is_some();
        let awaited: Vec<Seat> = self.state.awaited().into_iter().filter(others).collect();
        let allowed_at = self.state.common.nudged_at + NUDGE_GAP;
        if awaited.is_empty() {
            return Err(Error::refuse("The table is not waiting for anyone else. `/status` shows what is next.").into());
        }
        if self.turn.now < allowed_at {
            let again = span::relative(allowed_at);
            return Err(
                Error::refuse(format!("This table was nudged within the hour. You can nudge again {again}.")).into()
            );
        }
        self.state.common.nudged_at = self.turn.now;
        let present = self.report_departed(awaited, departed);
        if !present.is_empty() {
            self.remarks.push(Remark::Remind(present));
        }
        Ok(())
    }

    fn add_line(&mut self, words: &str) -> Verdict<G> {
        if self.state.common.lines.len() == MAX_LINES {
            return Err(
                Error::refuse(format!("A table can list {MAX_LINES} lines and veils, and this one is full.")).into()
            );
        }
        let text = self.turn.write(TextKind::Note, words)?;
        self.state.common.lines.push(text);
        self.events.push(TableEvent::Line { text });
        self.done("Added. The post does not say who asked, and I have kept no note of it.");
        Ok(())
    }
}
