//! What the bot says of recording a scene, and of the messages that become its passages.

use super::{Button, Place, Post, Route, Spans, Until, common::StoryAction, say};
use crate::{
    ids::{MessageId, PromptId, TableId, UserId},
    referee::Recording,
};

/// Why a recording has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Asked,
    Quota,
    /// Discord has taken the Message Content intent away.
    Unreadable,
    /// Its channel is no longer part of the table.
    Unlinked,
}

/// The line of a scene's post that says how words join its story.
pub fn line(scene: PromptId, recording: Recording) -> Spans {
    let line = if recording == Recording::On { say!("record-is-on") } else { say!("record-by-reply").small() };
    line.until(Until::Closed(scene))
}

pub fn buttons(scene: PromptId, recording: Recording, table: TableId) -> Vec<Button> {
    let button = |label, action| Button::new(label, Route::new(table, Some(scene), &action));
    match recording {
        Recording::Unavailable => Vec::new(),
        Recording::Off => vec![button(say!("record-button"), StoryAction::Record)],
        Recording::On => vec![button(say!("record-button-stop"), StoryAction::StopRecording), keep_out_button(table)],
    }
}

fn keep_out_button(table: TableId) -> Button {
    StoryAction::KeepOut.button(say!("record-button-keep-out"), table)
}

/// Tells these players, and whoever else reads the channel, before any of their words are kept.
pub fn notice(players: &[UserId], table: TableId) -> Post {
    let notice = say!("record-notice", named = !players.is_empty(), players = Spans::list(players.to_vec()));
    Post::text(notice).line(say!("record-notice-asides").small()).buttons([keep_out_button(table)])
}

/// For a player who wrote in a recorded scene before they were told.
pub fn late_notice(player: UserId, table: TableId) -> Post {
    notice(&[player], table).line(say!("record-notice-late").small())
}

pub fn stopped(why: Stop) -> Post {
    Post::text(match why {
        Stop::Asked => say!("record-stopped"),
        Stop::Quota => say!("record-stopped-at-quota"),
        Stop::Unreadable => say!("record-stopped-unreadable"),
        Stop::Unlinked => say!("record-stopped-unlinked"),
    })
}

pub fn kept_out(has_recorded_words: bool, table: TableId) -> Post {
    let take_out = StoryAction::TakeAllOut.button(say!("record-button-take-all-out"), table).danger();
    let back_in = StoryAction::RecordMe.button(say!("record-button-record-me"), table);
    Post::text(say!("record-kept-out")).buttons([back_in].into_iter().chain(has_recorded_words.then_some(take_out)))
}

pub fn back_in(table: TableId) -> Post {
    Post::text(say!("record-back-in")).buttons([keep_out_button(table)])
}

/// Answers a writer who hands over a message that is in the story already.
pub fn in_the_story(is_changed: bool, message: MessageId, table: TableId) -> Post {
    let words = if is_changed { say!("hint-followed") } else { say!("passage-kept-already") };
    Post::text(words).buttons([take_out_button(message, table)])
}

/// Tells a writer that the GM has added a message of theirs.
pub fn added_by_gm(place: Place, message: MessageId, table: TableId) -> Post {
    Post::text(say!("passage-added-by-gm", channel = place.link())).buttons([take_out_button(message, table)])
}

fn take_out_button(message: MessageId, table: TableId) -> Button {
    StoryAction::TakeOut(message).button(say!("passage-button-take-out"), table)
}
