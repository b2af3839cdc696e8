//! Putting people's words into Discord's Markdown without letting them act as markup.

use crate::{
    posts::text::stretches,
    typed::{self, Piece},
};

const ISOLATE: char = '\u{2068}';
const END_ISOLATE: char = '\u{2069}';

/// Markdown that shows `text` as its writer saw it, wherever it is put: mentions and emojis as such, the rest as typed.
pub fn escape(text: &str) -> String {
    isolate(disarm_between_tags(text, &mut LineStart::Blank))
}

/// Escapes Markdown but keeps spoilers covered, for a question, a page's entry or a note.
pub fn escape_prose(text: &str) -> String {
    let mut line_so_far = LineStart::Blank;
    let each = |(words, is_spoiler)| {
        let bars = if is_spoiler { "||" } else { "" };
        format!("{bars}{}{bars}", disarm_between_tags(words, &mut line_so_far))
    };
    isolate(stretches(text).into_iter().map(each).collect())
}

/// Escapes Markdown, mentions and emojis, for a text such as a nickname, in which Discord draws none of them.
pub fn escape_all(text: &str) -> String {
    isolate(disarm(text, &mut LineStart::Blank))
}

fn disarm_between_tags(text: &str, line_so_far: &mut LineStart) -> String {
    let each = |piece| match piece {
        Piece::Words(words) => disarm(words, line_so_far),
        Piece::Tag(tag) => {
            *line_so_far = LineStart::Words;
            tag.whole.into()
        }
    };
    typed::pieces(text).map(each).collect()
}

fn disarm(text: &str, line_so_far: &mut LineStart) -> String {
    let mut escaped = String::with_capacity(text.len() + 8);
    for (at, c) in text.char_indices() {
        let rest = &text[at + c.len_utf8()..];
        let is_markup = match c {
            _ if rest.starts_with("\u{fe0f}\u{20e3}") => false, // A keycap emoji, which a backslash would split.
            '\\' | '*' | '_' | '~' | '|' | '`' | '[' | ']' | '<' | '@' => true,
            '#' | '-' | '>' | '+' => *line_so_far == LineStart::Blank,
            '.' => *line_so_far == LineStart::Digits,
            // Keeps links and `:emoji:` from forming; inside a link, backslashes would show.
            ':' => rest.starts_with(|next: char| !next.is_whitespace()),
            _ => false,
        };
        if is_markup {
            escaped.push('\\');
        }
        escaped.push(c);
        *line_so_far = line_so_far.after(c);
    }
    escaped
}

#[derive(Clone, Copy, PartialEq)]
enum LineStart {
    Blank,
    Digits,
    Words,
}

impl LineStart {
    fn after(self, c: char) -> Self {
        match (self, c) {
            (_, '\n') | (Self::Blank, ' ') => Self::Blank,
            (Self::Blank | Self::Digits, '0'..='9') => Self::Digits,
            _ => Self::Words,
        }
    }
}

/// Keeps right-to-left text, and direction marks, from turning round what stands beside them.
pub(super) fn isolate(text: String) -> String {
    let is_isolate = |c: char| matches!(c, '\u{2066}'..='\u{2069}');
    let turns_text = |c: char| matches!(c, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
    if text.contains(turns_text) || text.contains(is_isolate) {
        format!("{ISOLATE}{}{END_ISOLATE}", text.replace(is_isolate, ""))
    } else {
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_is_disarmed() {
        for (typed, sent) in [
            ("@everyone", r"\@everyone"),
            ("||x|| _x_ `y` ~~z~~", r"\|\|x\|\| \_x\_ \`y\` \~\~z\~\~"),
            ("<t:1> [a](https://b)", r"\<t\:1> \[a\](https\://b)"),
            ("# a - b\n> c\n 1. d.", "\\# a - b\n\\> c\n 1\\. d."),
            ("a\\", r"a\\"),
        ] {
            assert_eq!(escape(typed), sent);
        }
    }

    #[test]
    fn prose_keeps_its_spoilers_and_no_other_markup() {
        for (typed, sent) in [
            ("Who is ||*her* father||?", r"Who is ||\*her\* father||?"),
            ("||a|| || b", r"||a|| \|\| b"),
            ("`a || b` ||<@1>||", r"\`a \|\| b\` ||<@1>||"),
            ("||# a||", r"||\# a||"),
        ] {
            assert_eq!(escape_prose(typed), sent);
        }
    }

    #[test]
    fn plain_words_and_joined_emoji_are_untouched() {
        for typed in ["Well-kept: it's 3.5, #1!", "👩‍👩‍👧 *️⃣ 🏳️‍🌈", "名前"] {
            assert_eq!(escape(typed), typed);
        }
    }

    #[test]
    fn direction_changes_stay_inside_the_text() {
        assert_eq!(escape("שמש"), "\u{2068}שמש\u{2069}");
        assert_eq!(escape("\u{2069}\u{202e}abc"), "\u{2068}\u{202e}abc\u{2069}");
    }
}
