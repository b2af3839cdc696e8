//! Putting people's words into Discord's Markdown without letting them act as markup.

use itertools::Itertools;
use unicode_segmentation::UnicodeSegmentation;

const ISOLATE: char = '\u{2068}';
const END_ISOLATE: char = '\u{2069}';

/// Markdown that shows `text` exactly as typed, wherever it is put.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len() + 8);
    let mut line_so_far = LineStart::Blank;
    for (at, c) in text.char_indices() {
        let rest = &text[at + c.len_utf8()..];
        let is_markup = match c {
            _ if rest.starts_with("\u{fe0f}\u{20e3}") => false, // A keycap emoji, which a backslash would split.
            '\\' | '*' | '_' | '~' | '|' | '`' | '[' | ']' | '<' | '@' => true,
            '#' | '-' | '>' | '+' => line_so_far == LineStart::Blank,
            '.' => line_so_far == LineStart::Digits,
            // Keeps links and `:emoji:` from forming; inside a link, backslashes would show.
            ':' => rest.starts_with(|next: char| !next.is_whitespace()),
            _ => false,
        };
        if is_markup {
            escaped.push('\\');
        }
        escaped.push(c);
        line_so_far = line_so_far.after(c);
    }
    isolate(escaped)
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
fn isolate(text: String) -> String {
    let is_isolate = |c: char| matches!(c, '\u{2066}'..='\u{2069}');
    let turns_text = |c: char| matches!(c, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
    if text.contains(turns_text) || text.contains(is_isolate) {
        format!("{ISOLATE}{}{END_ISOLATE}", text.replace(is_isolate, ""))
    } else {
        text
    }
}

/// Shortens a label to `limit` characters, between whole symbols. Only for text that is shown in full elsewhere.
pub fn clip(text: &str, limit: usize) -> String {
    if text.chars().count() <= limit {
        return text.into();
    }
    let mut length = 0;
    let fits = |symbol: &&str| {
        length += symbol.chars().count();
        length < limit
    };
    text.graphemes(true).take_while(fits).chain(["…"]).collect()
}

/// `Ann`, `Ann and Bo`, `Ann, Bo and Cy`.
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    match items.into_iter().collect_vec().as_slice() {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

/// `1 card`, `2 cards`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_is_disarmed() {
        for (typed, sent) in [
            ("@everyone", r"\@everyone"),
            ("||x|| _x_ `y` ~~z~~", r"\|\|x\|\| \_x\_ \`y\` \~\~z\~\~"),
            ("<@1> [a](https://b)", r"\<\@1> \[a\](https\://b)"),
            ("# a - b\n> c\n 1. d.", "\\# a - b\n\\> c\n 1\\. d."),
            ("a\\", r"a\\"),
        ] {
            assert_eq!(escape(typed), sent);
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

    #[test]
    fn clipping_keeps_symbols_whole() {
        assert_eq!(clip("abcd", 4), "abcd");
        assert_eq!(clip("abcde", 4), "abc…");
        assert_eq!(clip("a👩‍👩‍👧b", 5), "a…");
    }
}
