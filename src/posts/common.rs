//! Posts that every table has, whatever its game.

mod action;

use itertools::Itertools;

pub use self::action::{
    DraftAction, ForgetAction, ManageAction, PageAction, RosterAction, SeatAction, StoryAction, TableAction, TextAction,
};
use super::{Button, Names, Panel, Post, Spans, Until, Verdict, chronicle, duration, messages, say, spans};
use crate::{
    ids::{Seat, TableId, TextId, UserId},
    language::{Key, key},
    referee::{Pace, TableEvent, WaitId},
};

pub const STALL_WARNING: Key = key!("table-stall-warning");

pub fn status_button(table: TableId) -> Button {
    PageAction::Status.button(say!("button-status"), table)
}

pub fn resume_button(paused_by: Option<Seat>, table: TableId) -> Button {
    ManageAction::Unpause { by: paused_by }.button(say!("button-resume"), table)
}

pub fn cancel_button(table: TableId) -> Button {
    PageAction::Cancel.button(say!("button-cancel"), table)
}

pub fn confirm(question: impl Into<Spans>, label: impl Into<Spans>, action: ManageAction, table: TableId) -> Post {
    Post::text(question).buttons([action.button(label, table).danger(), cancel_button(table)])
}

/// Puts what the table has to say in front of the game's own posts, in the same message where it can.
pub fn announce(events: &[TableEvent], mut posts: Vec<Post>, names: &Names) -> Vec<Post> {
    let news = events.iter().filter_map(|event| post(event, names)).reduce(Post::followed_by);
    match (news, posts.first_mut().filter(|first| first.key.is_none())) {
        (Some(news), Some(first)) => *first = news.followed_by(std::mem::take(first)),
        (Some(news), None) => posts.insert(0, news),
        (None, _) => {}
    }
    // A claim's button outlasts the prompt, and must not stand among its controls.
    events.iter().filter_map(|event| messages::claim(event, names)).chain(posts).collect()
}

fn post(event: &TableEvent, names: &Names) -> Option<Post> {
    let post = Post::text(recount(event, names));
    Some(match *event {
        // These come as remarks, with the table's status or a person's name.
        TableEvent::Resumed | TableEvent::Undone { .. } | TableEvent::Took { .. } | TableEvent::Moved => return None,
        TableEvent::Offered { .. } | TableEvent::Claimed { .. } | TableEvent::Amended { .. } => return None,
        TableEvent::Inscribed { .. } | TableEvent::Pitched { .. } | TableEvent::Left { .. } => return None,
        TableEvent::Paused { by } => post.until(Until::Resumed).buttons([resume_button(by, names.table)]),
        TableEvent::Dozed | TableEvent::XCard { .. } => {
            post.until(Until::Resumed).buttons([resume_button(None, names.table)])
        }

        TableEvent::Ended => post.buttons([chronicle::button(names.table)]),
        TableEvent::Hosts { seat } => post.ping([seat]),
        _ => post,
    })
}

pub fn recount(event: &TableEvent, names: &Names) -> Spans {
    match *event {
        TableEvent::Ended => say!("table-ended"),
        TableEvent::Paused { by: Some(seat) } => say!("table-paused-by", player = names.name(seat)),
        TableEvent::Paused { by: None } => say!("table-paused"),
        TableEvent::Dozed => say!("table-dozed"),
        TableEvent::XCard { note } => {
            Spans::lines([say!("table-x-card"), note.map(|note| names.prose(note).quotation()).into()])
        }
        TableEvent::Resumed => say!("table-resumed"),
        // The seat may have another holder by the time that this line is read.
        TableEvent::Left { seat } => say!("table-seat-left-empty", seat = seat.index() + 1),
        TableEvent::Offered { seat } => say!("table-seat-offered", seat = seat.index() + 1),
        TableEvent::Took { seat } => say!("table-seat-taken", player = names.name(seat), seat = seat.index() + 1),
        TableEvent::Hosts { seat } => say!("table-new-host", player = names.mention(seat)),
        TableEvent::Undone { seat: Some(seat) } => say!("table-move-of-player-undone", player = names.name(seat)),
        TableEvent::Undone { seat: None } => say!("table-move-undone"),
        TableEvent::Amended { seat, text, .. } => {
            say!("table-amended", player = names.name(seat), words = names.quote(text).prose_excerpt(100))
        }
        TableEvent::Paced { pace } => pace_words(pace),
        TableEvent::Line { text } => say!("table-line-drawn", subject = names.prose(text)),
        TableEvent::MovedFor { seat } => say!("table-moved-for-player", player = names.name(seat)),
        TableEvent::Moved => say!("table-moved-here"),
        TableEvent::Abridged => say!("table-abridged"),
        TableEvent::Claimed { seat, name } => {
            say!("table-name-claimed", player = names.name(seat), name = names.text(name))
        }
        TableEvent::Inscribed { name } => say!("table-inscribed", name = names.text(name)),
        TableEvent::Pitched { text } => spans!["📣 ", names.quote(text).excerpt(200)],
        TableEvent::Lapsed => say!("table-lapsed"),
        TableEvent::WorldJoined => say!("table-world-joined"),
        TableEvent::Closed { is_closed: true } => say!("table-now-closed"),
        TableEvent::Closed { is_closed: false } => say!("table-now-open"),
        TableEvent::Assists { seat, assists: true } => say!("table-now-assistant", player = names.name(seat)),
        TableEvent::Assists { seat, assists: false } => say!("table-player-again", player = names.name(seat)),
        TableEvent::Entrusted { seat } => say!("table-secrets-entrusted", player = names.name(seat)),
        TableEvent::Elected { seat } => say!("table-gm-elected", player = names.name(seat)),
        TableEvent::ByManager { name } => say!("table-by-manager", manager = names.text(name)),
        TableEvent::Unclaimed { name } => say!("table-name-unclaimed", name = names.text(name)),
    }
}

pub fn pace_words(pace: Pace) -> Spans {
    let reminders = match pace.remind_after {
        Some(seconds) => say!("table-reminders-after", time = duration::words(seconds)),
        None => say!("table-reminders-off"),
    };
    let deadline = match pace.deadline {
        Some(seconds) => say!("table-deadline-after", time = duration::words(seconds)),
        None => say!("table-deadline-off"),
    };
    spans![reminders, " ", deadline]
}

pub fn status(mut post: Post, resume: Option<Button>, avoided: &[TextId], names: &Names) -> Post {
    if let Some(resume) = resume {
        let pause = Post::default().ask(say!("table-status-paused"), Until::Resumed).buttons([resume]);
        // Without its controls it takes no prompt's place, but what it says of the waits still goes out of date.
        post.edit_asks(|until| {
            if !until.waits().is_empty() {
                *until = Until::Moved(until.waits().to_vec());
            }
        });
        post = pause.followed_by(Post { rows: Vec::new(), live: Vec::new(), ..post });
    }
    if avoided.is_empty() { post } else { post.panel(lines(avoided, names)) }
}

pub fn lines(avoided: &[TextId], names: &Names) -> Panel {
    let items = avoided.iter().map(|&line| spans!["- ", names.prose(line)]);
    Panel::new(say!("table-lines-and-veils"), Spans::lines(items))
}

pub fn ended(panels: Vec<Panel>, table: TableId) -> Post {
    Post { panels, ..Post::text(say!("table-status-ended")) }.buttons([chronicle::button(table)])
}

pub fn stale(status: Post) -> Post {
    Post::text(say!("table-stale-control")).followed_by(status)
}

pub fn stalled(reason: impl Into<Spans>) -> Post {
    Post::text(say!("table-stalled", reason = reason.into()))
}

pub fn refused_post(table: TableId) -> Post {
    Post::text(say!("table-post-refused")).buttons([status_button(table)])
}

pub fn offer(newcomer: UserId, seat: Seat, table: TableId) -> Post {
    let question = say!("table-seat-offer", newcomer = newcomer, seat = seat.index() + 1);
    Post::default().ask(question, Until::Filled(seat)).buttons([
        SeatAction::AcceptSeat(seat).button(say!("button-take-seat"), table).primary(),
        SeatAction::DeclineSeat(seat).button(say!("button-decline-seat"), table),
    ])
}

pub fn coin_on_webhook() -> Post {
    Post::text(say!("claim-needed-for-coin"))
}

pub fn knocking(world: TableId, title: impl Into<Spans>, host: Seat, names: &Names) -> Post {
    let answer = |label, verdict| ManageAction::Admit(world, verdict).button(label, names.table);
    Post::default()
        .ask(say!("door-world-request", host = names.mention(host), world = title.into()), Until::TheEnd)
        .ping([host])
        .buttons([
            answer(say!("door-world-admit-button"), Verdict::Allow).primary(),
            answer(say!("door-world-refuse-button"), Verdict::Deny),
        ])
        .keyed(knocking_key(world))
}

pub fn knocking_answered(world: TableId, title: impl Into<Spans>, has_joined: bool) -> Post {
    let title = title.into();
    let outcome =
        if has_joined { say!("door-world-admitted", world = title) } else { say!("door-world-refused", world = title) };
    Post::text(outcome).keyed(knocking_key(world))
}

fn knocking_key(world: TableId) -> String {
    format!("world {world}")
}

pub fn declined(seat: Seat) -> Post {
    Post::text(say!("table-seat-declined", seat = seat.index() + 1))
}

pub fn gave_up(waits: Vec<WaitId>, names: &Names) -> Post {
    while_waiting(say!("table-reminders-given-up", players = bold_names(&seats_of(&waits), names)), waits)
}

pub fn overdue(waits: Vec<WaitId>, names: &Names) -> Post {
    while_waiting(say!("table-overdue", players = bold_names(&seats_of(&waits), names)), waits)
}

fn while_waiting(words: Spans, waits: Vec<WaitId>) -> Post {
    Post::default().ask(words, Until::Moved(waits))
}

fn seats_of(waits: &[WaitId]) -> Vec<Seat> {
    waits.iter().map(|wait| wait.seat).unique().collect()
}

fn bold_names(seats: &[Seat], names: &Names) -> Spans {
    Spans::list(seats.iter().map(|&seat| names.name(seat).bold()))
}
