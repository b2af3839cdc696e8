//! What someone said in a message, however it was packed: typed, forwarded, turned into a file, or reposted by a proxy.

use std::{num::NonZeroU64, path::Path};

use itertools::Itertools;
use serenity::all::UserId;

use super::{Interaction, is_proxied};
use crate::{
    discord::model::{Attachment, Message},
    engine::Error,
    ids::MessageId,
    posts::{quote, say},
    referee::Picture,
    typed,
};

/// Discord's clients turn words that are too long for a message into a file of this name.
const OVERFLOW: &str = "message.txt";
/// This holds several stories. So small a file need not wait its turn as a heavy job.
const LARGEST_FILE_OF_WORDS: u32 = 64 << 10;

pub struct Contents<'a> {
    pub typed: String,
    /// The attachments that hold more of its words.
    pub files_of_words: Vec<&'a Attachment>,
    /// The other attachments.
    pub uploads: Vec<&'a Attachment>,
    pub has_sticker: bool,
    /// The post that a proxy bot's quote links to. A webhook has no other way to reply.
    pub quoted: Option<MessageId>,
}

impl<'a> Contents<'a> {
    pub fn of(message: &'a Message, me: UserId) -> Self {
        let (quoted, own) = split_quote(&message.content).filter(|_| is_proxied(message)).unzip();
        // A mention of the bot at either end is only there to let it read the message.
        let me = format!("<@{me}>");
        let own = own.unwrap_or(&message.content).trim().trim_start_matches(&me).trim_end_matches(&me);
        let forwarded = || message.message_snapshots.iter().map(|snapshot| &snapshot.message);
        let typed = paragraphs([own].into_iter().chain(forwarded().map(|it| &*it.content)));
        let attachments = message.attachments.iter().chain(forwarded().flat_map(|it| &it.attachments));
        // Beside typed words, any other file of text is more likely to be notes than the story.
        let (files_of_words, uploads) =
            attachments.partition(|file| file.filename == OVERFLOW || typed.is_empty() && is_open_text(file));
        Self { typed, files_of_words, uploads, has_sticker: !message.sticker_items.is_empty(), quoted }
    }

    /// The first picture, or else a file that will be refused as one.
    pub fn picture(&self) -> Option<&'a Attachment> {
        self.uploads.iter().find_or_first(|file| file.is_picture()).copied()
    }
}

impl Interaction {
    pub fn contents_of<'a>(&self, message: &'a Message) -> Contents<'a> {
        Contents::of(message, self.app.me)
    }

    /// All of a message's words, with those that must be fetched from its files.
    pub async fn words_of(&self, contents: &Contents<'_>) -> Result<String, Error> {
        let mut words = contents.typed.clone();
        for upload in &contents.files_of_words {
            let file = || quote(&upload.filename).exact();
            if upload.size > LARGEST_FILE_OF_WORDS {
                return Err(Error::refuse(say!(
                    "upload-words-too-long",
                    file = file(),
                    kibibytes = LARGEST_FILE_OF_WORDS >> 10
                )));
            }
            let bytes = self.download(upload, 1).await?;
            let text = typed::decode(&bytes, "").ok().filter(|text| !text.contains('\0'));
            let text = text.ok_or_else(|| Error::refuse(say!("upload-words-unreadable", file = file())))?;
            words = paragraphs([&*words, &text.replace("\r\n", "\n").replace('\r', "\n")]);
        }
        Ok(words)
    }
}

/// The words of a file that was sent as a spoiler would lose their cover in a story.
fn is_open_text(file: &Attachment) -> bool {
    let ending = Path::new(&file.filename).extension().unwrap_or_default();
    ["txt", "md"].iter().any(|known| ending.eq_ignore_ascii_case(known))
        && !file.filename.starts_with(Picture::SPOILER_MARK)
}

fn paragraphs<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    texts.into_iter().map(str::trim).filter(|text| !text.is_empty()).join("\n\n")
}

/// Parts a proxy bot's repost into the post that it answers and the player's words. The bot's part is a link and one
/// quoted line, in either order. Any further quote is the player's own.
fn split_quote(repost: &str) -> Option<(MessageId, &str)> {
    let (first, rest) = first_line(repost);
    let (second, after) = first_line(rest);
    if !first.starts_with('>') {
        return None;
    }
    match linked_message(first) {
        Some(linked) => Some((linked, if second.starts_with('>') { after } else { rest })),
        None => Some((linked_message(second)?, after)),
    }
}

fn first_line(text: &str) -> (&str, &str) {
    text.split_once('\n').unwrap_or((text, ""))
}

/// Reads a link such as `[Reply to](https://discord.com/channels/SERVER/CHANNEL/MESSAGE)`.
fn linked_message(line: &str) -> Option<MessageId> {
    let address = line.split_once("](")?.1.split_once(')')?.0.trim_matches(['<', '>']);
    let (site, path) = address.split_once("/channels/")?;
    let [_, _, message] = path.split('/').collect_array()?;
    let message: NonZeroU64 = message.parse().ok()?;
    (site.ends_with("discord.com") || site.ends_with("discordapp.com")).then(|| MessageId(message.get().cast_signed()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_proxys_link_and_quote_go_and_nothing_of_the_players() {
        let link = "https://discord.com/channels/1/2/3";
        for (repost, words) in [
            (format!("> [Reply to]({link}): @Demiurge\n> Ann, tell how\nIt fell."), Some("It fell.")),
            (format!("> [Reply to](<{link}>): @Demiurge\n> \n> Hush.\nIt fell."), Some("> Hush.\nIt fell.")),
            (format!("> [Reply to]({link}): @Demiurge\nIt fell."), Some("It fell.")),
            (format!("> Ann, tell how\n@Demiurge - [jump](<{link}>)\nIt fell."), Some("It fell.")),
            (format!("> [Reply to]({link}): @Demiurge\n> Only a picture follows"), Some("")),
            (format!("As [told]({link}), it fell."), None),
            ("> Hush.\nIt [fell](https://example.com/channels/1/2/3).".into(), None),
        ] {
            assert_eq!(split_quote(&repost), words.map(|words| (MessageId(3), words)), "{repost}");
        }
    }
}
