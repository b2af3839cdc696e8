//! Keeps a long text within a phone's screen, a page at a time.

use unicode_width::UnicodeWidthStr;

use super::{Button, Panel, Post, Span, Spans, common::PageAction, say};
use crate::{ids::TableId, language::Language};

/// About how many characters fit across a panel on a phone.
const COLUMNS: usize = 32;
/// So many rows fit within 550 pixels, with a heading above them and buttons below.
const ROWS: usize = 16;

/// A line of story counts as one row, and may take many, so a page has few of them.
const STORY_ROWS: usize = 6;

/// Gathers lines into pages, in the order given. There is at least one page, and no line is cut.
pub fn pages(lines: impl IntoIterator<Item = Spans>, language: Language) -> Vec<Vec<Spans>> {
    pages_of(ROWS, lines, language)
}

fn pages_of(most_rows: usize, lines: impl IntoIterator<Item = Spans>, language: Language) -> Vec<Vec<Spans>> {
    let mut done = Vec::new();
    let (mut page, mut taken) = (Vec::new(), 0);
    for line in lines {
        let rows = rows(&line, language);
        if taken > 0 && taken + rows > most_rows {
            done.push(std::mem::take(&mut page));
            taken = 0;
        }
        taken += rows;
        page.push(line);
    }
    done.push(page);
    done
}

/// What has happened at a table. Each list has its oldest line first.
pub struct Recap {
    pub heading: Spans,
    /// This stands above the moves on every page.
    pub story: Vec<Spans>,
    pub moves: Vec<Spans>,
}

impl Recap {
    /// Shows the page that lies `back` pages before the last.
    pub fn page(self, back: usize, way_on: Option<Button>, table: TableId, language: Language) -> Post {
        let Self { heading, story, moves } = self;
        let story = pages_of(STORY_ROWS, story.into_iter().rev(), language);
        let height = |page: &Vec<Spans>| page.iter().map(|line| rows(line, language)).sum();
        let (title, room) = match story.iter().map(height).max() {
            None | Some(0) => (Spans::NONE, ROWS),
            // The second panel's title and edges take two rows.
            Some(taken) => (say!("recap-moves"), ROWS.saturating_sub(taken + 2)),
        };
        let moves = pages_of(room, moves.into_iter().rev(), language);
        let last = story.len().max(moves.len()) - 1;
        let back = back.min(last);
        let panel = |title, pages: &[Vec<Spans>]| {
            let lines = pages.get(back).filter(|lines| !lines.is_empty())?;
            Some(Panel::new(title, Spans::lines(lines.iter().rev())))
        };
        let panels = [panel(Spans::NONE, &story), panel(title, &moves)].into_iter().flatten();
        let turner = |label, page: usize| PageAction::Recap(last - page).button(label, table);
        panels.fold(Post::text(heading), Post::panel).buttons(turners(last - back, last + 1, turner).chain(way_on))
    }
}

/// Players' words are not counted, since they are what the reader came for.
fn rows(line: &Spans, language: Language) -> usize {
    let mut own = line.clone();
    own.edit(&mut |span| {
        if let Span::Quote(_) = span {
            *span = Span::Words("…".into());
        }
    });
    own.plain(language).lines().map(|row| row.width().div_ceil(COLUMNS)).sum()
}

/// The buttons to the pages before and after this one, of those that there are.
pub fn turners(page: usize, pages: usize, button: impl Fn(Spans, usize) -> Button) -> impl Iterator<Item = Button> {
    let previous = page.checked_sub(1).map(|to| button(say!("games-previous-button"), to));
    let next = (page + 1 < pages).then(|| button(say!("games-next-button"), page + 1));
    previous.into_iter().chain(next)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::posts::quote;

    #[test]
    fn a_page_holds_what_fits_and_no_line_is_lost() {
        let line = |rows| Spans::figure("x".repeat(rows * COLUMNS));
        let story = quote(&"x".repeat(4000)).exact();
        let paged = pages([line(ROWS + 1), line(ROWS - 1), story, line(1)], Language::ENGLISH);
        assert_eq!(paged.iter().map(Vec::len).collect::<Vec<_>>(), [1, 2, 1]);
        assert_eq!(pages([], Language::ENGLISH), [[]]);
    }
}
