//! About how tall a post is on a phone, in the pixels of a screen that is 390 wide. The browser tests check the guess.
//!
//! It measures the English, so that posts break alike in every language.

use super::{Button, Panel, Post, Row, Spans};
use crate::language::Language;

/// No post should be taller, players' stories aside.
pub const TALLEST: usize = 550;
/// The author's line and the margins.
pub const FRAME: usize = 32;
/// What a private reply has besides: whom it answers, and that only they can see it.
pub const PRIVATE_FRAME: usize = 44;

const PANEL_FRAME: usize = 26;
const GAP: usize = 8;
const PICTURE_WIDTH: usize = 285;
const TALLEST_PICTURE: usize = 304;
const ROW_WIDTH: usize = 318;
const ROW_OF_BUTTONS: usize = 38;
const MENU: usize = 44;

/// A size of type.
#[derive(Clone, Copy)]
pub struct Type {
    characters_in_line: usize,
    line_height: usize,
}

impl Type {
    pub const TEXT: Self = Self { characters_in_line: 36, line_height: 22 };
    pub const PANEL: Self = Self { characters_in_line: 38, line_height: 20 };
    const TITLE: Self = Self { characters_in_line: 30, line_height: 22 };

    pub fn height(self, words: &Spans) -> usize {
        let wrapped = |line: &str| line.chars().count().div_ceil(self.characters_in_line).max(1);
        words.plain(Language::ENGLISH).lines().map(wrapped).sum::<usize>() * self.line_height
    }
}

impl Post {
    pub fn height(&self) -> usize {
        let parts = self.panels.iter().map(Panel::height).chain(self.rows.iter().map(row_height));
        FRAME + Type::TEXT.height(&self.text) + parts.sum::<usize>()
    }
}

impl Panel {
    /// A story and a picture are the players' own, and do not count.
    pub fn height(&self) -> usize {
        let title = if self.title.is_empty() { 0 } else { Type::TITLE.height(&self.title) + GAP };
        let body = if self.is_story { 0 } else { Type::PANEL.height(&self.body) };
        let drawing = self.drawing.as_ref().map(|drawing| drawing.height_at(PICTURE_WIDTH).min(TALLEST_PICTURE) + GAP);
        PANEL_FRAME + title + body + drawing.unwrap_or(0)
    }
}

fn row_height(row: &Row) -> usize {
    let Row::Buttons(buttons) = row else { return MENU };
    let width = |button: &Button| 36 + 8 * button.label.width();
    let (mut lines, mut free) = (0, 0);
    for width in buttons.iter().map(width) {
        if width > free {
            (lines, free) = (lines + 1, ROW_WIDTH + GAP);
        }
        free = free.saturating_sub(width);
    }
    lines * ROW_OF_BUTTONS
}
