//! What each [`TableCommand`] does to a table, once it is allowed.

use std::mem;

use super::{
    TableCommand,
    absence::report_departed,
    door::apply_door_command,
    reminders::snooze,
    seats::{accept, bequeath, check_offered, decline, hand_over_hosting, leave, offer},
    vacancies::{give_to_automa, open_kept},
};
use crate::{
    engine::{
        Error, Origin, Person, Request, Status,
        play::{Rejected, Remark, Step},
        table::{MAX_LINES, Pause},
    },
    ids::{Seat, TableId, UserId},
    language::{Language, key},
    posts::{Post, Reply, Spans, languages, say},
    referee::{TableEvent, TextKind, TextSource},
};

const NUDGE_GAP: i64 = 60 * 60;

pub fn apply(
    step: &mut Step,
    table: TableId,
    command: &TableCommand,
    request: &Request,
    is_host: bool,
    departed: &[UserId],
) -> Result<(), Rejected> {
    step.reply = Some(Reply::NOTHING);
    let user = request.person.user;
    let is_manager = is_host && step.state.host_user() != Some(user);
    match command {
        TableCommand::End => end(step),
        TableCommand::Pause => {
            let by = step.turn.actor.seat;
            pause(step, by, TableEvent::Paused { by })?;
        }
        TableCommand::Resume => resume(step, is_host, departed)?,
        TableCommand::Unpause { by } => {
            if step.state.common.pause.is_some_and(|pause| pause.by != *by) {
                return Err(Error::refuse(say!("refused-earlier-pause")).into());
            }
            resume(step, is_host, departed)?;
        }
        TableCommand::XCard(note) => x_card(step, note.as_deref(), request.origin)?,
        TableCommand::Pace { remind_after, deadline } => pace(step, *remind_after, *deadline),
        TableCommand::Language(language) => change_language(step, *language),
        TableCommand::Nudge => nudge(step, departed)?,
        TableCommand::Snooze => snooze(step)?,
        TableCommand::Line(words) => add_line(step, words)?,
        TableCommand::PostStatus => step.remarks.push(Remark::Status),
        TableCommand::MoveHere => {
            step.restart_clocks();
            step.tell_with_status(TableEvent::Moved);
        }
        TableCommand::Leave => leave(step, user),
        TableCommand::LeaveTo(heir) => {
            bequeath(step, *heir)?;
            leave(step, user);
        }
        TableCommand::Bequeath(heir) => bequeath(step, Some(*heir))?,
        TableCommand::Unseat(departed) => leave(step, *departed),
        TableCommand::Vote { poll, agrees } => step.vote(*poll, *agrees, table)?,
        TableCommand::AcceptSeat(seat) => {
            check_offered(step, *seat, user)?;
            accept(step, &request.person)?;
        }
        TableCommand::DeclineSeat(seat) => decline(step, *seat, user)?,
        TableCommand::GiveToAutoma { seat, handovers } => give_to_automa(step, table, (*seat, *handovers), is_host)?,
        TableCommand::OpenKept => open_kept(step)?,
        TableCommand::Offer { leaver, newcomer } => offer(step, *leaver, newcomer)?,
        TableCommand::Accept => accept(step, &request.person)?,
        TableCommand::Host(user) => hand_over_hosting(step, *user)?,

        TableCommand::Door(command) => apply_door_command(step, command, &request.person, is_host)?,
        TableCommand::Unclaim(_)
        | TableCommand::Admit { .. }
        | TableCommand::Join
        | TableCommand::PlayAgain
        | TableCommand::Vacate { .. }
        | TableCommand::TakeSeat(_)
        | TableCommand::Delete
        | TableCommand::Undo => {
            return Err(Error::fault("this command needs the store").into());
        }
    }
    if is_manager && matches!(command, TableCommand::End | TableCommand::Host(_)) {
        name_manager(step, &request.person)?;
    }
    Ok(())
}

/// Tells the table which server manager acted. The name is kept as a text, so that it can be erased.
fn name_manager(step: &mut Step, manager: &Person) -> Result<(), Rejected> {
    let stand_in = key!("stand-in-manager").in_language(step.turn.language);
    let name = step.turn.writing_from(TextSource::Nickname, |turn| {
        turn.write(TextKind::Name, &manager.name).or_else(|_| turn.write(TextKind::Name, &stand_in))
    })?;
    step.events.push(TableEvent::ByManager { name });
    Ok(())
}

pub fn end(step: &mut Step) {
    step.state.status = Status::Ended;
    step.events.push(TableEvent::Ended);
}

pub fn pause(step: &mut Step, by: Option<Seat>, event: TableEvent) -> Result<(), Rejected> {
    if step.state.common.pause.replace(Pause { by }).is_some() {
        return Err(Error::refuse(say!("refused-paused-already")).into());
    }
    step.events.push(event);
    Ok(())
}

fn x_card(step: &mut Step, note: Option<&str>, origin: Origin) -> Result<(), Rejected> {
    let note = step.turn.write_optional(TextKind::Note, note)?;
    step.state.common.pause = None;
    step.remarks.extend(origin.place().map(|here| Remark::AlsoIn(here.channel, TableEvent::XCard { note })));
    step.done(say!("done-x-card"));
    pause(step, None, TableEvent::XCard { note })
}

fn resume(step: &mut Step, is_host: bool, departed: &[UserId]) -> Result<(), Rejected> {
    let pause = step.state.common.pause.take().ok_or_else(|| Error::refuse(say!("refused-not-paused")))?;
    // A table without a host must not stay paused for good.
    let has_host = step.state.host_user().is_some_and(|host| !departed.contains(&host));
    let may = is_host || !has_host || (pause.by.is_some() && pause.by == step.turn.actor.seat);
    if !may {
        let reason = match pause.by {
            Some(_) => say!("refused-resume-is-hosts-or-pausers"),
            None => say!("refused-resume-is-hosts"),
        };
        return Err(Error::refuse(reason).into());
    }
    step.tell_with_status(TableEvent::Resumed);
    Ok(())
}

fn pace(step: &mut Step, remind_after: Option<Option<i64>>, deadline: Option<Option<i64>>) {
    let common = &mut step.state.common;
    common.pace.remind_after = remind_after.unwrap_or(common.pace.remind_after);
    common.pace.deadline = deadline.unwrap_or(common.pace.deadline);
    step.events.push(TableEvent::Paced { pace: common.pace });
    step.restart_clocks();
}

fn change_language(step: &mut Step, language: Language) {
    let news = say!("table-language-changed", language = languages::name(language));
    if mem::replace(&mut step.state.common.language, language) != language && step.state.status.is_running() {
        step.remarks.extend([Remark::Post(Post::text(news)), Remark::KeyedPosts, Remark::Status]);
    } else {
        step.done(news);
    }
}

fn nudge(step: &mut Step, departed: &[UserId]) -> Result<(), Rejected> {
    step.state.check_in_play()?;
    let now = step.turn.now;
    let others = step.state.awaited().into_iter().filter(|&seat| Some(seat) != step.turn.actor.seat);
    let (awaited, mut empty): (Vec<Seat>, Vec<Seat>) =
        others.partition(|&seat| step.state.roster.user_in(seat).is_some());
    empty.retain(|&seat| step.state.vacancy(seat).is_some());
    let allowed_at = step.state.common.nudged_at + NUDGE_GAP;
    if awaited.is_empty() && empty.is_empty() {
        return Err(Error::refuse(say!("refused-nobody-to-nudge")).into());
    }
    if now < allowed_at {
        return Err(Error::refuse(say!("refused-nudged-lately", when = Spans::countdown(allowed_at))).into());
    }
    step.state.common.nudged_at = now;
    step.remarks.push(Remark::Empty(empty));
    let present = report_departed(step, awaited, departed);
    for &seat in &present {
        step.state.common.note_call(seat, 0, now);
    }
    if !present.is_empty() {
        step.remarks.push(Remark::Remind(present));
    }
    Ok(())
}

fn add_line(step: &mut Step, words: &str) -> Result<(), Rejected> {
    if step.state.common.lines.len() == MAX_LINES {
        return Err(Error::refuse(say!("refused-lines-full", lines = MAX_LINES)).into());
    }
    let text = step.turn.write(TextKind::Note, words)?;
    step.state.common.lines.push(text);
    step.events.push(TableEvent::Line { text });
    step.done(say!("done-line-added"));
    Ok(())
}
