//! Posts that every table has, whatever its game.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Action, Button, Cast, Panel, Post, Reply, Route, TableId, UserId, chronicle, escape, list, span};
use crate::{
    cards::Dealt,
    rules::{HouseEvent, Pace, Seat, TextId, TextKind},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HouseAction {
    Status,
    PostStatus,
    Hand,
    End,
    Delete,
    Accept,
    Decline,
    Resume,
    Snooze,
    /// Reopens the draft of this refused interaction.
    Retry(i64),
    /// Runs the command of this draft again, with what the form now holds.
    Rerun(i64),
    Forget {
        keep_stories: bool,
    },
    Cancel,
    Chronicle,
}

impl Action for HouseAction {
    const SCOPE: char = 't';
}

impl HouseAction {
    pub fn button(self, label: &str, table: TableId) -> Button {
        Button::new(label, Route::new(table, None, &self))
    }
}

pub fn confirm(question: &str, label: &str, action: HouseAction, table: TableId) -> Post {
    Post::text(question).buttons([action.button(label, table).danger(), HouseAction::Cancel.button("Cancel", table)])
}

/// Puts what the house has to say in front of the game's own posts, in the same message where it can.
pub fn announce(events: &[HouseEvent], mut posts: Vec<Post>, cast: &Cast) -> Vec<Post> {
    let news = events.iter().filter_map(|event| post(event, cast)).reduce(Post::followed_by);
    match (news, posts.first_mut().filter(|first| first.key.is_none())) {
        (Some(news), Some(first)) => *first = news.followed_by(std::mem::take(first)),
        (Some(news), None) => posts.insert(0, news),
        (None, _) => {}
    }
    posts
}

fn post(event: &HouseEvent, cast: &Cast) -> Option<Post> {
    let post = Post::text(recount(event, cast));
    Some(match *event {
        // These come as remarks, with the table's status or a person's name.
        HouseEvent::Resumed | HouseEvent::Undone { .. } | HouseEvent::Took { .. } | HouseEvent::Moved => return None,
        HouseEvent::Offered { .. } => return None,
        HouseEvent::Paused { .. } | HouseEvent::Dozed | HouseEvent::XCard { .. } => {
            post.buttons([HouseAction::Resume.button("Resume", cast.table)])
        }
        HouseEvent::Left { seat } => Post::text(format!("**{}** has left.", cast.name(seat))),
        HouseEvent::Amended { text, kind: TextKind::Trait, .. } => post.line(format!("> {}", cast.text(text))),
        HouseEvent::Amended { seat, text, .. } => post.panel(Panel::story("", cast.raw(text))).story_of(seat),
        HouseEvent::Ended => post.buttons([chronicle::button(cast.table)]),
        HouseEvent::Hosts { seat } => post.ping([seat]),
        _ => post,
    })
}

pub fn recount(event: &HouseEvent, cast: &Cast) -> String {
    let by = |seat: Option<Seat>| seat.map(|seat| format!(" by **{}**", cast.name(seat))).unwrap_or_default();
    match *event {
        HouseEvent::Ended => "This game has been ended. `/table export` gives its record.".into(),
        HouseEvent::Paused { by: seat } => format!("⏸️ Paused{}.", by(seat)),
        HouseEvent::Dozed => "⏸️ Paused, since nobody has moved for three deadlines.".into(),
        HouseEvent::XCard { note } => {
            let note = note.map(|note| format!("\n> {}", cast.text(note))).unwrap_or_default();
            format!("❌ **Someone played the X-card.** The table is paused, and nobody owes an explanation.{note}")
        }
        HouseEvent::Resumed => "▶️ Play goes on.".into(),
        // The seat may have another name by the time that this is read.
        HouseEvent::Left { seat } => format!("Seat {} was left empty.", seat.index() + 1),
        HouseEvent::Offered { seat } => format!("Seat {} was offered to a newcomer.", seat.index() + 1),
        HouseEvent::Took { seat } => format!("**{}** takes seat {}.", cast.name(seat), seat.index() + 1),
        HouseEvent::Hosts { seat } => format!("{} is now the host.", cast.mention(seat)),
        HouseEvent::Undone { seat } => {
            format!("↩️ The last move{} was taken back. Earlier posts about it no longer count.", by(seat))
        }
        HouseEvent::Amended { seat, .. } => format!("✏️ **{}** corrected their last words.", cast.name(seat)),
        HouseEvent::Paced { pace } => pace_words(pace),
        HouseEvent::Line { text } => format!("This table now avoids: {}", cast.text(text)),
        HouseEvent::MovedFor { seat } => {
            format!("⏰ The deadline passed, so I made the mildest move for **{}**.", cast.name(seat))
        }
        HouseEvent::Moved => "The game goes on in this channel.".into(),
    }
}

pub fn undone(seat: Option<Seat>, gist: Option<String>, cast: &Cast) -> Post {
    let quoted = gist.iter().flat_map(|gist| gist.lines().next()).map(|line| format!("> {line}"));
    quoted.fold(Post::text(recount(&HouseEvent::Undone { seat }, cast)), Post::line)
}

pub fn pace_words(pace: Pace) -> String {
    let after = |span: Option<i64>| span.map_or("off".into(), |span| format!("after {}", span::words(span)));
    format!("Reminders: **{}**. Deadline: **{}**.", after(pace.remind_after), after(pace.deadline))
}

/// The small print that lets players check the shuffles afterwards.
pub fn seed_note(dealt: &[Dealt]) -> Option<String> {
    let note = |entry: &Dealt| match entry {
        Dealt::Committed { fingerprint } => {
            Some(format!("-# To check my shuffles afterwards, this is their seed's fingerprint: `{fingerprint}`"))
        }
        Dealt::Revealed { seed, .. } => Some(format!("-# Shuffle seed, now revealed: `{}`", hex::encode(seed.0))),
        Dealt::Shuffled { .. } | Dealt::Drawn { .. } => None,
    };
    Some(dealt.iter().filter_map(note).join("\n")).filter(|note| !note.is_empty())
}

pub fn status(mut post: Post, paused: bool, avoided: &[TextId], cast: &Cast) -> Post {
    if paused {
        let pause =
            Post::text("⏸️ **This table is paused.**").buttons([HouseAction::Resume.button("Resume", cast.table)]);
        post = pause.followed_by(Post { rows: Vec::new(), ..post });
    }
    if avoided.is_empty() { post } else { post.panel(lines(avoided, cast)) }
}

pub fn lines(avoided: &[TextId], cast: &Cast) -> Panel {
    Panel::new("Lines and veils", avoided.iter().map(|line| format!("- {}", cast.text(*line))).join("\n"))
}

pub fn ended(status: Post, table: TableId) -> Post {
    Post { panels: status.panels, ..Post::text("**This game was ended.** `/table export` gives its record.") }
        .buttons([chronicle::button(table)])
}

pub fn stale(status: Post) -> Post {
    Post::text("That is from an earlier moment, so nothing changed. Here is the table now.").followed_by(status)
}

pub fn stalled(reason: &str) -> Post {
    Post::text(format!(
        "I can't post there: {reason}. Nothing is lost, and the game waits. Once that is mended, `/status` there \
         picks it up again. Or use `/table move` in another channel."
    ))
}

pub fn refused_post(table: TableId) -> Post {
    Post::text("Discord would not take one of my posts, perhaps for a link in it. The move was made all the same.")
        .buttons([HouseAction::Status.button("Show the table", table)])
}

pub fn with_stall_warning(reply: Reply) -> Reply {
    let warning = "⚠️ I can't post in this game's channel, so its posts are waiting. `/status` there tries again.";
    match reply {
        Reply::Quiet(words) => Reply::Private(Post::text(words).line(warning)),
        Reply::Private(post) => Reply::Private(post.line(warning)),
        public @ Reply::Public(_) => public,
    }
}

pub fn offer(newcomer: UserId, seat: Seat, table: TableId) -> Post {
    let words = format!(
        "{}, will you take over seat {}? You get its cards and its turn. Hands come by DM.",
        newcomer.mention(),
        seat.index() + 1
    );
    Post::text(words).buttons([
        HouseAction::Accept.button("Take the seat", table).primary(),
        HouseAction::Decline.button("No, thanks", table),
    ])
}

/// Hands back the old words, in case they were not the ones that were meant.
pub fn amended(kind: TextKind, old: &str) -> Post {
    Post::text(format!("Your last {} is corrected.", kind.name())).panel(Panel::new("It was", escape(old)))
}

pub fn coin_on_webhook() -> Post {
    Post::text("That post came through a proxy bot, so I can't tell whose it is. Use `/token` to name the player.")
}

pub fn declined(seat: Seat) -> Post {
    Post::text(format!("Your offer of seat {} was declined.", seat.index() + 1))
}

pub fn reminder(awaited: &[Seat], status: Post, cast: &Cast) -> Post {
    let words = format!("🔔 {}, the table is waiting for you.", list(awaited.iter().map(|seat| cast.mention(*seat))));
    Post::text(words)
        .ping(awaited.iter().copied())
        .followed_by(status)
        .buttons([HouseAction::Snooze.button("Snooze", cast.table)])
}

pub fn gave_up(silent: &[Seat], cast: &Cast) -> Post {
    Post::text(format!(
        "The table still waits for {}, and I will send no more reminders. {HOST_CAN}",
        names(silent, cast)
    ))
}

pub fn overdue(late: &[Seat], cast: &Cast) -> Post {
    Post::text(format!(
        "The deadline has passed for {}, on a move that only a person can write. {HOST_CAN}",
        names(late, cast)
    ))
}

const HOST_CAN: &str = "You can `/table nudge`, `/table replace` or `/table pause`.";

fn names(seats: &[Seat], cast: &Cast) -> String {
    list(seats.iter().map(|seat| format!("**{}**", cast.name(*seat))))
}

#[cfg(test)]
mod tests {
    use super::HouseAction::*;

    #[test]
    fn released_controls_keep_their_ids() {
        let all = [
            Status,
            PostStatus,
            Hand,
            End,
            Delete,
            Accept,
            Decline,
            Resume,
            Snooze,
            Retry(5),
            Rerun(5),
            Forget { keep_stories: true },
            Cancel,
            Chronicle,
        ];
        crate::pins::check_actions("controls-table", all);
    }
}
