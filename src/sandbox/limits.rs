//! Discord's limits on messages. Lengths are in characters.
//!
//! See <https://discord.com/developers/docs/resources/message> and
//! <https://discord.com/developers/docs/components/reference>.

use std::{collections::BTreeMap, ops::RangeInclusive};

use itertools::Itertools;

use super::{
    error::{Checked, Rejection, require},
    id::Id,
    message::{Control, Embed, Emoji, File, Message, Row},
};

pub(super) const CONTENT: usize = 2000;
pub(super) const FILE_BYTES: usize = 10 << 20;
/// People may upload more than the bot.
pub(super) const USER_FILE_BYTES: usize = 20 << 20;
pub(super) const REQUEST_BYTES: usize = 25 << 20;
pub(super) const DISTINCT_REACTIONS: usize = 20;
pub(super) const TEXT_BOX: usize = 4000;

/// The application's emojis.
pub(super) type Emojis = BTreeMap<Id, File>;

pub(super) fn count(what: &str, found: usize, allowed: RangeInclusive<usize>) -> Checked {
    if allowed.contains(&found) {
        return Ok(());
    }
    Err(Rejection::INVALID_FORM.blame(format!(
        "{what}: {found} is not within {} to {}",
        allowed.start(),
        allowed.end()
    )))
}

pub(super) fn length(what: &str, text: &str, allowed: RangeInclusive<usize>) -> Checked {
    count(what, text.chars().count(), allowed)
}

pub(super) fn at_most(what: &str, text: Option<&str>, most: usize) -> Checked {
    length(what, text.unwrap_or_default(), 0..=most)
}

pub(super) fn check_message(message: &Message, emojis: &Emojis) -> Checked {
    let Message { content, embeds, rows, files, .. } = message;
    if content.trim().is_empty() && embeds.is_empty() && rows.is_empty() && files.is_empty() {
        return Err(Rejection::EMPTY_MESSAGE.blame("the message is empty"));
    }
    length("length of content", content, 0..=CONTENT)?;
    at_most("length of nonce", message.nonce.as_deref(), 25)?;
    count("embeds", embeds.len(), 0..=10)?;
    embeds.iter().try_for_each(check_embed)?;
    let embedded = embeds.iter().flat_map(Embed::texts).map(|text| text.chars().count()).sum();
    count("length of all embeds", embedded, 0..=6000)?;
    count("files", files.len(), 0..=10)?;
    for file in files {
        at_most("length of alt text", file.description.as_deref(), 1024)?;
        if file.bytes.len() > FILE_BYTES {
            return Err(Rejection::TOO_LARGE.blame("a file is over 10 MiB"));
        }
    }
    count("rows", rows.len(), 0..=5)?;
    rows.iter().try_for_each(|row| check_row(row, emojis))?;
    let mut ids = message.controls().map(|control| &control.custom_id).filter(|id| !id.is_empty());
    require(ids.all_unique(), "a custom_id is used twice")
}

fn check_embed(embed: &Embed) -> Checked {
    at_most("length of embed title", embed.title.as_deref(), 256)?;
    at_most("length of embed description", embed.description.as_deref(), 4096)?;
    at_most("length of embed author", embed.trimming("author", "name"), 256)?;
    at_most("length of embed footer", embed.trimming("footer", "text"), 2048)?;
    require(embed.color.is_none_or(|color| color <= 0xFF_FFFF), "an embed's colour is out of range")?;
    count("embed fields", embed.fields.len(), 0..=25)?;
    for field in &embed.fields {
        length("length of field name", field.name.trim(), 1..=256)?;
        length("length of field value", field.value.trim(), 1..=1024)?;
    }
    let pictures = ["image", "thumbnail"].map(|part| embed.trimming(part, "url"));
    for url in pictures.iter().flatten() {
        let known = ["http://", "https://", "attachment://"].iter().any(|scheme| url.starts_with(scheme));
        require(known, "an embed's picture has no valid address")?;
    }
    let has_text = embed.texts().any(|text| !text.trim().is_empty());
    require(has_text || pictures.iter().any(Option::is_some), "an embed is empty")
}

fn check_row(row: &Row, emojis: &Emojis) -> Checked {
    require(row.kind == 1, "a top-level component is not a row")?;
    count("components in a row", row.components.len(), 1..=5)?;
    for control in &row.components {
        if control.is_button() {
            check_button(control)?;
        } else {
            require(control.is_select(), "a message holds only buttons and selects")?;
            require(row.components.len() == 1, "a select shares its row")?;
            check_select(control)?;
        }
        check_emojis(control, emojis)?;
    }
    Ok(())
}

pub(super) fn check_emojis(control: &Control, emojis: &Emojis) -> Checked {
    let mut shown = control.emoji.iter().chain(control.options.iter().flat_map(|option| &option.emoji));
    require(shown.all(|emoji| is_emoji(emoji, emojis)), "a component's emoji is not an emoji")
}

fn check_button(button: &Control) -> Checked {
    length("length of button label", &button.label, usize::from(button.emoji.is_none())..=80)?;
    match (button.style, &button.url) {
        (Some(1..=4), None) => length("length of custom_id", &button.custom_id, 1..=100),
        (Some(5), Some(url)) if button.custom_id.is_empty() => length("length of button url", url, 1..=512),
        _ => require(false, "a button needs a style, and either a custom_id or a url"),
    }
}

pub(super) fn check_select(select: &Control) -> Checked {
    length("length of custom_id", &select.custom_id, 1..=100)?;
    at_most("length of placeholder", select.placeholder.as_deref(), 150)?;
    let most = select.max_values.unwrap_or(1);
    count("min_values", select.min_values.unwrap_or(1), 0..=most)?;
    if select.kind != Control::STRING_SELECT {
        count("default_values", select.default_values.len(), 0..=most)?;
        return count("max_values", most, 1..=25);
    }
    count("select options", select.options.len(), 1..=25)?;
    count("max_values", most, 1..=select.options.len())?;
    check_options(select, most)
}

/// `most` is how many can be picked.
pub(super) fn check_options(control: &Control, most: usize) -> Checked {
    count("default options", control.options.iter().filter(|option| option.default).count(), 0..=most)?;
    for option in &control.options {
        length("length of option label", &option.label, 1..=100)?;
        length("length of option value", &option.value, 1..=100)?;
        at_most("length of option description", option.description.as_deref(), 100)?;
    }
    require(control.options.iter().map(|option| &option.value).all_unique(), "an option's value is used twice")
}

pub(super) fn is_emoji(emoji: &Emoji, uploaded: &Emojis) -> bool {
    match emoji.id {
        Some(id) => uploaded.contains_key(&id),
        None => emoji.name.as_deref().and_then(emojis::get).is_some(),
    }
}
