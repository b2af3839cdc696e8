//! What the channel is told of the lore.

use super::{COLOUR, Entry, LoreAction};
use crate::{
    ids::{TableId, TextId, UserId},
    posts::{Button, Panel, Post, Spans, Until, say},
};

pub fn added(home: TableId, entry: &Entry, by: Spans) -> Post {
    with_entry(say!("lore-added", player = by), entry).buttons([open(home, entry)])
}

pub fn waiting(home: TableId, entry: &Entry, by: Spans, keeper: UserId) -> Post {
    let answers = [
        LoreAction::Admit(entry.shown()).button(say!("lore-button-admit-as-gm"), home).primary(),
        LoreAction::Decline(entry.shown()).button(say!("lore-button-decline"), home),
        LoreAction::AdmitAll(entry.shown()).button(say!("lore-button-admit-all"), home),
    ];
    with_entry(say!("lore-offered", player = by, gm = keeper), entry).until(Until::TheEnd).buttons(answers)
}

pub fn admitted(home: TableId, entry: &Entry) -> Post {
    with_entry(say!("lore-admitted"), entry).buttons([open(home, entry)])
}

/// The words stay in the channel, so that their writer has not lost them.
pub fn declined(entry: &Entry) -> Post {
    let mut post = with_entry(say!("lore-declined").small(), entry);
    post.panels.iter_mut().for_each(|panel| panel.picture = None);
    post
}

pub fn revealed(home: TableId, entry: &Entry) -> Post {
    with_entry(say!("lore-revealed"), entry).buttons([open(home, entry)])
}

pub fn part_revealed(home: TableId, entry: &Entry, part: TextId) -> Post {
    Post::text(say!("lore-revealed"))
        .panel(Panel::story(entry.subject(), entry.quote(part)).colour(COLOUR))
        .buttons([open(home, entry)])
}

pub fn edited(home: TableId, entry: &Entry, by: Spans) -> Post {
    Post::text(say!("lore-edited", player = by, entry = entry.subject())).buttons([open(home, entry)])
}

pub fn dated(home: TableId, entry: &Entry, by: Spans) -> Post {
    let words = match entry.stored.year {
        Some(_) => say!("lore-dated", player = by, entry = entry.subject(), year = entry.year()),
        None => say!("lore-undated", player = by, entry = entry.subject()),
    };
    Post::text(words).buttons([open(home, entry)])
}

pub fn god_passed(home: TableId, entry: &Entry, words: Spans) -> Post {
    Post::text(words).buttons([open(home, entry)])
}

pub fn removed(entry: &Entry, by: Spans) -> Post {
    Post::text(say!("lore-removed", player = by, entry = entry.subject()).small())
}

/// What is left of a post that showed an entry, once that is removed.
pub fn struck(entry: &Entry) -> Post {
    Post::text(entry.subject().struck().small())
}

/// For the GM, when a player has taken away an entry that others had written on.
pub fn left_with_gm(home: TableId, entry: &Entry) -> Post {
    Post::text(say!("lore-left-with-gm", entry = entry.subject())).buttons([open(home, entry)])
}

pub fn key(entry: &Entry) -> String {
    format!("entry {}", entry.id)
}

/// Shows the entry under the words. The same post follows an entry from its offer to its admission.
fn with_entry(words: Spans, entry: &Entry) -> Post {
    let title = Spans::join([entry.subject(), entry.kind(), entry.year()], " · ");
    let panel = Panel::story(title, entry.quote(entry.stored.text)).colour(COLOUR);
    Post::text(words).panel(Panel { picture: entry.picture, ..panel }).keyed(key(entry))
}

fn open(home: TableId, entry: &Entry) -> Button {
    LoreAction::Show { entry: entry.id, wordings_ago: 0 }.button(say!("lore-button-open"), home).for_good()
}
