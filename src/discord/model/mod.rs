//! What Discord sends, in types that hold only what the bot uses.
//!
//! serenity's models refuse a whole event over any field that is not as they expect, such as a null in the avatar
//! decoration of a user who is merely mentioned. Here a field that is not named is never read, and one that the bot
//! can do without may be null or absent.
//!
//! Drafts store some of these types, and earlier drafts hold serenity's JSON. So each keeps Discord's own names.

mod attachment;
mod command;
mod message;
mod user;

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use serenity::all::Permissions;

pub use self::{
    attachment::Attachment,
    command::{CommandData, Resolved},
    message::{Component, Emoji, Message},
    user::{Member, User},
};

/// Anything of which only the id is wanted.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Identified<Id> {
    pub id: Id,
}

/// Reads null as the default. Beside `#[serde(default)]`, it makes null the same as absent.
pub fn or_default<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(field: D) -> Result<T, D::Error> {
    Ok(Option::deserialize(field)?.unwrap_or_default())
}

/// Reads flags from a number, or from digits of any length. Discord keeps adding bits, and all that the bot uses are
/// among the lowest 64.
pub fn bits<'de, D: Deserializer<'de>>(field: D) -> Result<u64, D::Error> {
    let append = |bits: u64, digit: char| Some(bits.wrapping_mul(10).wrapping_add(digit.to_digit(10)?.into()));
    let bits = match Value::deserialize(field)? {
        Value::Null => Some(0),
        Value::String(digits) => digits.chars().try_fold(0, append),
        other => other.as_u64(),
    };
    bits.ok_or_else(|| serde::de::Error::custom("not a set of flags"))
}

/// Permissions with every bit. serenity drops those that it has no name for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Granted(pub Permissions);

impl<'de> Deserialize<'de> for Granted {
    fn deserialize<D: Deserializer<'de>>(field: D) -> Result<Self, D::Error> {
        permissions(field).map(Self)
    }
}

pub fn permissions<'de, D: Deserializer<'de>>(field: D) -> Result<Permissions, D::Error> {
    bits(field).map(Permissions::from_bits_retain)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn flags_keep_their_low_bits_however_wide_they_grow() {
        let wide = (1_u128 << 100 | 1 << 51 | 8).to_string();
        for (sent, read) in [(json!(wide), 1 << 51 | 8), (json!(1_u64 << 63), 1 << 63), (json!(null), 0)] {
            assert_eq!(bits(sent).unwrap(), read);
        }
        assert!(bits(json!("all")).is_err() && bits(json!(-1)).is_err());
    }
}
