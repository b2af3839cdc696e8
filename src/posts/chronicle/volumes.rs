//! A book that is too large for one file, as several. Each is whole in itself, and ends with a chapter where it can.

use std::{collections::HashSet, mem};

use super::{
    book::{Block, Book, Section},
    size::{Size, Weighed, block_size, heading_size},
    voices::Portraits,
};
use crate::{
    language::Language,
    posts::{Format, Span, say},
};

/// What is kept free in each file for its styles, its cover and its contents.
const COVER_BYTES: usize = 64 << 10;

impl Book {
    /// Divides the book so that each volume takes about `most` bytes at most. Also estimates the bytes of its words,
    /// all together.
    pub fn into_volumes(self, most: usize, language: Language) -> (Vec<Self>, usize) {
        let Self { game, title, summary, byline, chapters } = self;
        // Any volume may have to hold every portrait.
        let room = most.saturating_sub(COVER_BYTES + Portraits::of(&chapters).bytes()).max(most / 4);
        let pieces = chapters.into_iter().flat_map(|chapter| divide(chapter, room, language));
        let volumes = fill(pieces, room);
        let (count, words) = (volumes.len(), volumes.iter().map(|(_, size)| size.words).sum());
        let volumes = (1_usize..).zip(volumes).map(|(number, (mut chapters, _))| {
            let mut title = title.clone();
            if count > 1 {
                title = say!("book-volume", title = title, number = number, volumes = count);
                unlink_other_volumes(&mut chapters);
            }
            Self { game, title, summary: summary.clone(), byline: byline.clone(), chapters }
        });
        (volumes.collect(), words)
    }
}

/// The part itself if it fits, and else its pieces, each under its title.
fn divide(mut part: Section, room: usize, language: Language) -> Vec<Weighed<Section>> {
    let heading = heading_size(&part, language);
    let room = room.saturating_sub(heading.bytes());
    let blocks = mem::take(&mut part.blocks).into_iter().flat_map(|block| match block {
        Block::Section(inner) => {
            divide(inner, room, language).into_iter().map(|(piece, size)| (Block::Section(piece), size)).collect()
        }
        block => {
            let size = block_size(&block, language);
            vec![(block, size)]
        }
    });
    let piece = |(blocks, size): Weighed<Vec<Block>>| {
        let sequel = Section::new(&part.title, say!("book-continued"), []).toned(part.tone);
        (Section { blocks, ..mem::replace(&mut part, sequel) }, size + heading)
    };
    fill(blocks, room).into_iter().map(piece).collect()
}

/// Gathers items into runs that fit, in order. There is at least one run, and an item that cannot fit has its own.
fn fill<T>(items: impl Iterator<Item = Weighed<T>>, room: usize) -> Vec<Weighed<Vec<T>>> {
    let mut done = Vec::new();
    let (mut run, mut taken) = (Vec::new(), Size::default());
    for (item, size) in items {
        if !run.is_empty() && (taken + size).bytes() > room {
            done.push((mem::take(&mut run), mem::take(&mut taken)));
        }
        run.push(item);
        taken = taken + size;
    }
    done.push((run, taken));
    done
}

/// A link cannot lead out of its file, so it becomes a plain title.
fn unlink_other_volumes(chapters: &mut [Section]) {
    let mut anchors = HashSet::new();
    each_part(chapters, &mut |part| anchors.extend(part.anchor.clone()));
    let mut unlink = |span: &mut Span| {
        if let Span::Styled(format, _) = span
            && matches!(format, Format::Link(anchor) if !anchors.contains(anchor))
        {
            *format = Format::Italic;
        }
    };
    each_part(chapters, &mut |part| {
        for block in &mut part.blocks {
            if let Block::Line(line) = block {
                line.edit(&mut unlink);
            }
        }
    });
}

fn each_part(parts: &mut [Section], visit: &mut impl FnMut(&mut Section)) {
    for part in parts {
        visit(part);
        for block in &mut part.blocks {
            if let Block::Section(inner) = block {
                each_part(std::slice::from_mut(inner), visit);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use itertools::Itertools;

    use super::*;
    use crate::{
        language::key,
        posts::{
            Spans,
            chronicle::{Passage, Tone, Voice},
        },
        referee::Picture,
    };

    const MOST: usize = 256 << 10;

    /// Each chapter has one scene, with so many passages. All have the same speaker, whose portrait is 20 KiB.
    fn book(chapters: &[usize]) -> Book {
        let portrait = Picture { extension: "png".into(), bytes: vec![0; 20 << 10].into(), is_spoiler: false };
        let voice =
            Arc::new(Voice { name: Spans::figure(0), portrait: Some(portrait), tone: Tone::Red, is_narrator: false });
        let mut passages = (0..).map(|number| {
            let text = format!("№{number}№ {}", "a < b ".repeat(150));
            Block::Passage(Passage { voice: voice.clone(), credit: Spans::NONE, text, pictures: Vec::new() })
        });
        let mut chapter =
            |count| Section::new("§", "", [Block::Section(Section::new("¶", "", passages.by_ref().take(count)))]);
        let mut chapters = chapters.iter().map(|&count| chapter(count)).collect_vec();
        chapters[0].blocks.push(Block::Section(Section { anchor: Some("first".into()), ..Section::default() }));
        chapters.push(Section::new("§", "", [Block::Line(Spans::figure(1).linked("first".into()))]));
        Book { game: key!("book-button"), title: Spans::figure(0), summary: Spans::NONE, byline: Vec::new(), chapters }
    }

    fn printed(chapters: &[usize]) -> Vec<String> {
        let (volumes, _) = book(chapters).into_volumes(MOST, Language::ENGLISH);
        volumes.iter().map(|volume| volume.to_html(Language::ENGLISH)).collect()
    }

    #[test]
    fn a_book_that_fits_is_left_as_it_is() {
        assert_eq!(printed(&[10, 10]), [book(&[10, 10]).to_html(Language::ENGLISH)]);
    }

    #[test]
    fn volumes_fit_hold_each_passage_once_and_in_order_and_are_whole_in_themselves() {
        let volumes = printed(&[70, 70, 400]);
        let numbers = |page: &String| page.split('№').filter_map(|part| part.parse::<usize>().ok()).collect_vec();
        assert!(volumes.iter().flat_map(numbers).eq(0..540));
        assert_eq!(numbers(&volumes[1]).first(), Some(&70), "a chapter that fits a volume is not cut");
        for page in &volumes {
            assert!(page.len() <= MOST && !page.contains("href=\"#first\""));
            assert_eq!(page.matches("base64,").count(), 1);
        }
    }
}
