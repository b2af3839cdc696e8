//! About how tall a post is on a phone, in the pixels of a screen that is 390 wide. The browser tests check the guess.
//!
//! A post is measured in the language in which it will be shown.

use unicode_width::UnicodeWidthStr;

use super::{Button, Format, Panel, Post, Row, Span, Spans, post::Field};
use crate::language::Language;

/// No post should be taller, players' stories aside.
pub const TALLEST: usize = 550;
/// The author's line and the margins.
pub const FRAME: usize = 32;
/// What a private reply has besides: whom it answers, and that only they can see it.
const PRIVATE_FRAME: usize = 44;

/// The sizes of type are those of English. Longer words leave more of each line empty.
const TRANSLATION_MARGIN: usize = 22;

const PANEL_FRAME: usize = 26;
const GAP: usize = 8;
const PICTURE_WIDTH: usize = 285;
const TALLEST_PICTURE: usize = 304;
const ROW_WIDTH: usize = 318;
const ROW_OF_BUTTONS: usize = 38;
const MENU: usize = 44;
/// Discord shows a link to a channel as the channel's name, and a countdown in words. Both are about this long.
const SHORT_LABEL: &str = "#table";

/// A size of type.
#[derive(Clone, Copy)]
pub struct Type {
    characters_in_line: usize,
    line_height: usize,
}

impl Type {
    pub const TEXT: Self = Self { characters_in_line: 36, line_height: 22 };
    pub const PANEL: Self = Self { characters_in_line: 38, line_height: 19 };
    const SMALL: Self = Self { characters_in_line: 42, line_height: 18 };
    const TITLE: Self = Self { characters_in_line: 30, line_height: 22 };

    pub fn height(self, words: &Spans, language: Language) -> usize {
        let mut seen = words.clone();
        seen.translate(language);
        seen.edit(&mut |span| {
            if matches!(span, Span::Address(_) | Span::Countdown(_)) {
                *span = Span::Words(SHORT_LABEL.into());
            }
        });
        let small_print = seen.walk().into_iter().filter_map(|span| match span {
            Span::Styled(Format::Small, lines) => Some(lines),
            _ => None,
        });
        small_print.fold(self.height_in_one_size(&seen, language), |height, lines| {
            (height + Self::SMALL.height_in_one_size(lines, language))
                .saturating_sub(self.height_in_one_size(lines, language))
        })
    }

    fn height_in_one_size(self, words: &Spans, language: Language) -> usize {
        // A suit is wider than a letter, which tells in a line of more than one hand's cards.
        let width = |line: &str| line.width() + line.matches(['♠', '♥', '♦', '♣']).count().saturating_sub(5);
        let wrapped = |line: &str| width(line).div_ceil(self.characters_in_line).max(1);
        words.plain(language).lines().map(wrapped).sum::<usize>() * self.line_height
    }
}

impl Post {
    pub fn height(&self, language: Language) -> usize {
        let panels = self.panels.iter().map(|panel| panel.height(language));
        let parts = panels.chain(self.rows.iter().map(|row| row_height(row, language)));
        FRAME + Type::TEXT.height(&self.text, language) + parts.sum::<usize>()
    }

    /// Whether it fits a phone's screen as a private reply.
    pub fn fits(&self, language: Language) -> bool {
        self.height(language) + PRIVATE_FRAME <= room(language)
    }

    /// Whether it fits a phone's screen as it is laid out in a channel.
    pub fn fits_in_channel(&self, language: Language) -> bool {
        self.clone().with_asks_last().height(language) <= room(language)
    }

    /// Leaves out the drawings if the post would not [fit](Self::fits) with them. Its words say all that they show.
    pub fn fitted(self, language: Language) -> Self {
        self.fitted_apart_from(0, language)
    }

    /// As [`fitted`](Self::fitted), for a post of which so many pixels are players' words, and do not count.
    pub fn fitted_apart_from(mut self, pixels: usize, language: Language) -> Self {
        if self.height(language) + PRIVATE_FRAME > room(language) + pixels {
            self.panels.iter_mut().for_each(|panel| panel.drawing = None);
            self.panels.retain(|panel| *panel != Panel { colour: panel.colour, ..Panel::default() });
        }
        self
    }
}

impl Panel {
    /// A story and a picture are the players' own, and do not count.
    pub fn height(&self, language: Language) -> usize {
        let title = if self.title.is_empty() { 0 } else { Type::TITLE.height(&self.title, language) + GAP };
        let body = if self.is_story { 0 } else { Type::PANEL.height(&self.body, language) };
        let drawing = self.drawing.as_ref().map(|drawing| drawing.height_at(PICTURE_WIDTH).min(TALLEST_PICTURE) + GAP);
        let field = |Field { name, value }: &Field| {
            GAP + Type::PANEL.height(name, language) + Type::PANEL.height(value, language)
        };
        PANEL_FRAME + title + body + self.fields.iter().map(field).sum::<usize>() + drawing.unwrap_or(0)
    }
}

/// How tall a post may seem to be.
fn room(language: Language) -> usize {
    if language.is_english() { TALLEST } else { TALLEST - TRANSLATION_MARGIN }
}

fn row_height(row: &Row, language: Language) -> usize {
    let Row::Buttons(buttons) = row else { return MENU };
    let width = |button: &Button| 36 + button.label.width(language) * 15 / 2;
    let (mut lines, mut free) = (0, 0);
    for width in buttons.iter().map(width) {
        if width > free {
            (lines, free) = (lines + 1, ROW_WIDTH + GAP);
        }
        free = free.saturating_sub(width);
    }
    lines * ROW_OF_BUTTONS
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        ids::{ChannelId, GuildId},
        posts::{Place, spans},
    };

    #[test]
    fn words_are_measured_as_they_are_shown() {
        let link = Place { guild: GuildId(i64::MAX), channel: ChannelId(i64::MAX) }.link();
        assert_eq!(Type::TEXT.height(&spans![Spans::figure(1), " ", link], Language::ENGLISH), 22);
        let long = Spans::figure("x".repeat(40));
        assert_eq!(Type::TEXT.height(&long.clone().line(long.small()), Language::ENGLISH), 2 * 22 + 18);
        assert_eq!(Type::TEXT.height(&Spans::figure("鐘".repeat(20)), Language::ENGLISH), 2 * 22);
    }
}
