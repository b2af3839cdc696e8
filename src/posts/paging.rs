//! Keeps a long text within a phone's screen, a page at a time.

use super::{Button, Panel, Post, Span, Spans, common::PageAction, say};
use crate::{ids::TableId, language::Language};

/// About how many characters fit across a panel on a phone.
const COLUMNS: usize = 32;
/// So many rows fit within 550 pixels, with a heading above them and buttons below.
const ROWS: usize = 16;

/// Gathers lines into pages, in the order given. There is at least one page, and no line is cut.
pub fn pages(lines: impl IntoIterator<Item = Spans>, language: Language) -> Vec<Vec<Spans>> {
    let mut done = Vec::new();
    let (mut page, mut taken) = (Vec::new(), 0);
    for line in lines {
        let rows = rows(&line, language);
        if taken > 0 && taken + rows > ROWS {
            done.push(std::mem::take(&mut page));
            taken = 0;
        }
        taken += rows;
        page.push(line);
    }
    done.push(page);
    done
}

/// Shows the page of a recap that lies `back` pages before the last.
pub fn recap(
    heading: Spans,
    lines: Vec<Spans>,
    back: usize,
    way_on: Option<Button>,
    table: TableId,
    language: Language,
) -> Post {
    let pages = pages(lines.into_iter().rev(), language);
    let last = pages.len() - 1;
    let back = back.min(last);
    let told = Spans::lines(pages[back].iter().rev());
    let post = if told.is_empty() { Post::text(heading) } else { Post::text(heading).panel(Panel::new("", told)) };
    let turner = |label, page: usize| PageAction::Recap(last - page).button(label, table);
    post.buttons(turners(last - back, pages.len(), turner).chain(way_on))
}

/// Players' words are not counted, since they are what the reader came for.
fn rows(line: &Spans, language: Language) -> usize {
    let mut own = line.clone();
    own.edit(&mut |span| {
        if let Span::Quote(_) = span {
            *span = Span::Words("…".into());
        }
    });
    own.plain(language).lines().map(|row| row.chars().count().div_ceil(COLUMNS)).sum()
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
