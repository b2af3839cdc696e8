//! Matching a proxy bot's post with the message that it repeats. The bot deletes that message, before or after it posts.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::Duration,
};

use serenity::all::{ChannelId, MessageId, UserId};
use tokio::time;

use crate::{discord::model::Message, engine::lock};

/// A proxy bot repeats a message, and deletes it, within this time.
const PROXY_TIME: Duration = Duration::from_secs(30);
/// How many characters of a line may be the tag that set the proxy bot off.
const LONGEST_TAG: usize = 40;

/// A message of a recorded channel, as far as a repost is known by it.
#[derive(Clone)]
pub struct Words {
    pub id: MessageId,
    /// Without the quote with which a proxy bot opens a reply.
    pub text: String,
    pub has_files: bool,
}

impl Words {
    /// One message may become several posts, each with some of its lines.
    fn repeats(&self, original: &Self) -> bool {
        let is_repeated = |line: &str| {
            let has_it = |own: &str| own.contains(line) && own.chars().count() - line.chars().count() <= LONGEST_TAG;
            original.text.lines().any(has_it)
        };
        let mut lines = self.text.lines().map(str::trim).filter(|line| !line.is_empty()).peekable();
        let has_same_stuff = lines.peek().is_some() || (self.has_files && original.has_files);
        original.id < self.id && has_same_stuff && lines.all(is_repeated)
    }
}

/// A person's own message.
#[derive(Clone)]
pub struct Original {
    words: Words,
    pub author: UserId,
    pub is_deleted: bool,
}

#[derive(Default)]
struct Recent {
    originals: Vec<Original>,
    /// The posts of webhooks whose writers are not known.
    unmatched: Vec<(Words, Message)>,
}

/// What was lately written in each recorded channel. It is only ever in memory.
#[derive(Clone, Default)]
pub struct Reposts(Arc<Mutex<HashMap<ChannelId, Recent>>>);

impl Reposts {
    pub fn note_original(&self, channel: ChannelId, author: UserId, words: Words) {
        self.forget_soon(channel, words.id);
        lock(&self.0).entry(channel).or_default().originals.push(Original { words, author, is_deleted: false });
    }

    /// Keeps a post in case the message that it repeats is about to be deleted.
    pub fn hold(&self, words: Words, post: Message) {
        self.forget_soon(post.channel_id, post.id);
        lock(&self.0).entry(post.channel_id).or_default().unmatched.push((words, post));
    }

    /// The newest message that this post repeats.
    pub fn original_of(&self, channel: ChannelId, post: &Words) -> Option<Original> {
        lock(&self.0).get(&channel)?.originals.iter().rfind(|original| post.repeats(&original.words)).cloned()
    }

    /// Notes a deletion, and returns the posts that have waited for it, each with its writer.
    pub fn note_deleted(&self, channel: ChannelId, message: MessageId) -> Vec<(UserId, Message)> {
        let mut channels = lock(&self.0);
        let Some(Recent { originals, unmatched }) = channels.get_mut(&channel) else { return Vec::new() };
        unmatched.retain(|(post, _)| post.id != message);
        let Some(original) = originals.iter_mut().rfind(|original| original.words.id == message) else {
            return Vec::new();
        };
        original.is_deleted = true;
        let reposts = unmatched.extract_if(.., |(post, _)| post.repeats(&original.words));
        reposts.map(|(_, post)| (original.author, post)).collect()
    }

    fn forget_soon(&self, channel: ChannelId, message: MessageId) {
        let channels = self.0.clone();
        tokio::spawn(async move {
            time::sleep(PROXY_TIME).await;
            let mut channels = lock(&channels);
            let Some(Recent { originals, unmatched }) = channels.get_mut(&channel) else { return };
            originals.retain(|original| original.words.id != message);
            unmatched.retain(|(post, _)| post.id != message);
            if originals.is_empty() && unmatched.is_empty() {
                channels.remove(&channel);
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(id: u64, text: &str) -> Words {
        Words { id: MessageId::new(id), text: text.into(), has_files: false }
    }

    #[test]
    fn a_repost_has_an_earlier_messages_lines_without_their_tags() {
        let original = words(2, "m: The ford is deep, and the far bank is lost in the evening's fog.\nk: I go first.");
        assert!(words(3, "The ford is deep, and the far bank is lost in the evening's fog.").repeats(&original));
        assert!(words(4, "I go first.").repeats(&original));
        assert!(!words(1, "I go first.").repeats(&original));
        for other in ["deep", "I go first.\nAnd I fall.", ""] {
            assert!(!words(3, other).repeats(&original), "{other}");
        }
    }

    #[test]
    fn a_picture_alone_repeats_only_a_message_with_one() {
        let with_file = |id, text| Words { has_files: true, ..words(id, text) };
        assert!(with_file(2, "").repeats(&with_file(1, "m:")));
        assert!(!with_file(2, "").repeats(&words(1, "m:")));
    }
}
