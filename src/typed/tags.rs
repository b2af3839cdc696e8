//! Mentions and a server's emojis, which arrive as `<@80351110224678912>` and `<:fire:41771983429993937>`.
//!
//! Only a message can draw them. Labels and files need a name, so a mention is stored with the name that it had when
//! it was typed, as in `<@80351110224678912:Bo>`. [`shown`] leaves the id of the two, and [`named`] the name.

use std::{borrow::Cow, iter, num::NonZeroU64};

/// In characters: a channel's name can have a hundred.
const LONGEST_NAME: usize = 100;
const LONGEST_TAG: usize = LONGEST_NAME + 30;

/// It is stored where a forgotten user was mentioned.
pub const UNNAMED_USER: &str = "@someone";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mention {
    User(NonZeroU64),
    Role(NonZeroU64),
    Channel(NonZeroU64),
}

#[derive(Clone, Copy, Debug)]
pub enum Piece<'a> {
    Words(&'a str),
    Tag(Tag<'a>),
}

#[derive(Clone, Copy, Debug)]
pub struct Tag<'a> {
    /// As it stands in the text.
    pub whole: &'a str,
    /// `None` for an emoji or a command.
    pub mention: Option<Mention>,
    /// What Discord has between the brackets.
    markup: &'a str,
    name: Option<&'a str>,
}

impl<'a> Tag<'a> {
    /// The tag with which `text` starts.
    pub fn leading(text: &'a str) -> Option<Self> {
        let (end, _) = text.char_indices().take(LONGEST_TAG).skip(1).find(|(_, c)| matches!(c, '<' | '>' | '\n'))?;
        let whole = &text[..=end];
        let inside = whole.strip_prefix('<')?.strip_suffix('>')?;
        Self::of_mention(whole, inside).or_else(|| Self::with_own_name(whole, inside))
    }

    fn of_mention(whole: &'a str, inside: &'a str) -> Option<Self> {
        let (markup, name) = inside.split_once(':').map_or((inside, None), |(markup, name)| (markup, Some(name)));
        let (sigil, digits) = markup.split_at(markup.find(|c: char| c.is_ascii_digit())?);
        let id = digits.parse().ok()?;
        let mention = match sigil {
            "@" | "@!" => Mention::User(id),
            "@&" => Mention::Role(id),
            "#" => Mention::Channel(id),
            _ => return None,
        };
        name.is_none_or(|name| !name.contains(is_reserved)).then_some(Self {
            whole,
            mention: Some(mention),
            markup,
            name,
        })
    }

    /// `<:fire:1>`, `<a:fire:1>` or `</gm xp:1>`.
    fn with_own_name(whole: &'a str, inside: &'a str) -> Option<Self> {
        let (head, id) = inside.rsplit_once(':')?;
        let is_command = head.starts_with('/');
        let name = [":", "a:", "/"].into_iter().find_map(|sigil| head.strip_prefix(sigil))?;
        let is_allowed = |c: char| c.is_ascii_alphanumeric() || c == '_' || (is_command && matches!(c, ' ' | '-'));
        let is_sound = !name.is_empty() && name.chars().all(is_allowed) && id.parse::<NonZeroU64>().is_ok();
        is_sound.then_some(Self { whole, mention: None, markup: inside, name: Some(name) })
    }

    /// `@Bo`, `#tavern` or `:fire:`.
    pub fn name(self) -> String {
        let or = |unknown| self.name.unwrap_or(unknown);
        match self.mention {
            Some(Mention::User(_)) => format!("@{}", or("someone")),
            Some(Mention::Role(_)) => format!("@{}", or("role")),
            Some(Mention::Channel(_)) => format!("#{}", or("channel")),
            None if self.markup.starts_with('/') => format!("/{}", or("")),
            None => format!(":{}:", or("")),
        }
    }
}

/// What would end a tag, split a list, or open a spoiler or code around it.
fn is_reserved(c: char) -> bool {
    matches!(c, '<' | '>' | '|' | '`' | '\\' | '=' | '\n') || super::is_comma(c) || super::is_semicolon(c)
}

/// All of a text, in order.
pub fn pieces(mut text: &str) -> impl Iterator<Item = Piece<'_>> {
    iter::from_fn(move || {
        let next = text.match_indices('<').find_map(|(at, _)| Some((at, Tag::leading(&text[at..])?)));
        let (piece, length) = match next {
            Some((0, tag)) => (Piece::Tag(tag), tag.whole.len()),
            Some((at, _)) => (Piece::Words(&text[..at]), at),
            None => (Piece::Words(text), text.len()),
        };
        text = &text[length..];
        (length > 0).then_some(piece)
    })
}

/// For a message: as Discord writes its tags.
pub fn shown(text: &str) -> Cow<'_, str> {
    rewrite(text, |tag| format!("<{}>", tag.markup))
}

/// For a label or a file: with a name in place of each tag.
pub fn named(text: &str) -> Cow<'_, str> {
    rewrite(text, Tag::name)
}

/// For storing: with a name in each mention that lacks one, where it is known.
pub fn noted(text: &str, name_of: impl Fn(Mention) -> Option<String>) -> Cow<'_, str> {
    rewrite(text, |tag| match tag.mention.filter(|_| tag.name.is_none()).and_then(&name_of) {
        Some(name) => {
            let name: String = name.chars().filter(|&c| !is_reserved(c)).take(LONGEST_NAME).collect();
            format!("<{}:{name}>", tag.markup)
        }
        None => tag.whole.into(),
    })
}

/// A mention of a user, as it is stored.
pub fn mention_of(user: u64, name: &str) -> String {
    noted(&format!("<@{user}>"), |_| Some(name.into())).into_owned()
}

/// With no trace of one user's id or name in its mentions.
pub fn without_user(text: &str, user: u64) -> Cow<'_, str> {
    rewrite(text, |tag| match tag.mention {
        Some(Mention::User(id)) if id.get() == user => UNNAMED_USER.into(),
        _ => tag.whole.into(),
    })
}

/// The user, if a mention of one is all that was typed.
pub fn mentioned_user(typed: &str) -> Option<NonZeroU64> {
    match Tag::leading(typed.trim()).filter(|tag| tag.whole == typed.trim())?.mention? {
        Mention::User(id) => Some(id),
        Mention::Role(_) | Mention::Channel(_) => None,
    }
}

fn rewrite<'a>(text: &'a str, write: impl Fn(Tag<'a>) -> String) -> Cow<'a, str> {
    if !text.contains('<') {
        return text.into();
    }
    let each = |piece| match piece {
        Piece::Words(words) => Cow::from(words),
        Piece::Tag(tag) => write(tag).into(),
    };
    pieces(text).map(each).collect::<String>().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_gets_the_id_and_a_file_the_name() {
        let typed = "<@1> <@!1>, <@&2> in <#3>: <:fire:4><a:o_o:5> </gm xp:6> <@7>";
        let stored = noted(typed, |mention| match mention {
            Mention::User(id) => (id.get() == 1).then(|| "Bo: ||the <Bold>".into()),
            Mention::Role(_) => Some("Bards".into()),
            Mention::Channel(_) => Some("tavern".into()),
        });
        assert_eq!(shown(&stored), typed);
        assert_eq!(named(&stored), "@Bo: the Bold @Bo: the Bold, @Bards in #tavern: :fire::o_o: /gm xp @someone");
        assert_eq!(noted(&stored, |_| None), stored);
    }

    #[test]
    fn what_only_looks_like_a_tag_is_words() {
        for typed in
            ["<3", "a < b > c", "<@>", "<@0>", "<@1", "<@1a>", "<::1>", "<:a*:1>", "<é>", "<@1:a||b>", "<t:1:R>"]
        {
            assert_eq!((&*named(typed), &*shown(typed)), (typed, typed));
        }
    }

    #[test]
    fn a_mention_stands_for_a_user_only_by_itself() {
        let users = [" <@12> ", "<@!12>", "<@12:Bo>", "<@12> too", "<@&12>", "", "é>"].map(mentioned_user);
        assert_eq!(users.map(|id| id.map_or(0, NonZeroU64::get)), [12, 12, 12, 0, 0, 0, 0]);
    }
}
