//! Where everything lies. The width is fixed, and the cards are the largest that keep the picture short.

use itertools::Itertools;

use super::{DrawnCard, Light, Mat, Symbol, Tally, canvas::Rect};
use crate::cards::Suit;

/// About two pixels for each point that a phone gives an embed's picture.
pub const WIDTH: i32 = 640;
pub const CHIP: i32 = 44;
pub const TOKEN: i32 = 36;
pub const DIGIT: i32 = 22;

const CARD_WIDTHS: [i32; 6] = [148, 108, 88, 68, 54, SMALLEST_CARD];
const SMALLEST_CARD: i32 = 44;
/// Round the picture's edge, and between mats.
const MARGIN: i32 = 14;
/// The space between a mat's edge and its contents.
const PADDING: i32 = 18;
/// What a crest needs above its mat.
const CREST_ROOM: i32 = 22;
const LINE_GAP: i32 = 10;
const GROUP_GAP: i32 = 22;
const NARROWEST_MAT: i32 = 142;
/// More chips than this are counted by suit.
const MAX_LOOSE_CHIPS: usize = 8;

#[derive(Clone, Copy, Debug)]
pub enum Piece {
    Card { drawn: DrawnCard, width: i32 },
    Chip { suit: Suit, colour: u32, count: Option<usize>, is_lost: bool },
    Tally(Tally),
}

impl Piece {
    fn width(self) -> i32 {
        let number = |count: Option<usize>| count.map_or(0, |count| count.to_string().len() as i32 * DIGIT + 8);
        match self {
            Self::Card { width, .. } => width,
            Self::Chip { count, .. } => CHIP + number(count),
            Self::Tally(Tally(_, count)) => TOKEN + number(count),
        }
    }

    fn height(self) -> i32 {
        match self {
            Self::Card { width, .. } => width * 11 / 8,
            Self::Chip { .. } => CHIP,
            Self::Tally(_) => TOKEN,
        }
    }

    /// The space between this piece and the next piece of its group.
    fn gap(self) -> i32 {
        match self {
            Self::Card { width, .. } => 5 + width / 24,
            Self::Chip { .. } => 1,
            Self::Tally(_) => 4,
        }
    }
}

/// Pieces side by side, each with its distance from the line's start.
#[derive(Clone, Default)]
struct Line(Vec<(i32, Piece)>);

impl Line {
    fn of(pieces: &[Piece]) -> Self {
        let mut line = Self::default();
        for &piece in pieces {
            line.0.push((line.0.last().map_or(0, |(_, last)| line.width() + last.gap()), piece));
        }
        line
    }

    fn width(&self) -> i32 {
        self.0.last().map_or(0, |(x, piece)| x + piece.width())
    }

    fn height(&self) -> i32 {
        self.0.iter().map(|(_, piece)| piece.height()).max().unwrap_or(0)
    }
}

/// Lines under each other, each centred.
#[derive(Default)]
struct Block(Vec<Line>);

impl Block {
    /// Deals the pieces evenly into as few lines as fit in `width`.
    fn wrapped(pieces: &[Piece], width: i32) -> Self {
        let in_lines = |lines: usize| Self(pieces.chunks(pieces.len().div_ceil(lines)).map(Line::of).collect());
        (1..=pieces.len()).map(in_lines).find_or_last(|block| block.width() <= width).unwrap_or_default()
    }

    /// Groups share a line where they fit on it whole.
    fn grouped(groups: impl IntoIterator<Item = Vec<Piece>>, width: i32) -> Self {
        let mut lines: Vec<Line> = Vec::new();
        for group in groups {
            let block = Self::wrapped(&group, width);
            match (lines.last_mut(), &block.0[..]) {
                (Some(last), [only]) if last.width() + GROUP_GAP + only.width() <= width => {
                    let start = last.width() + GROUP_GAP;
                    last.0.extend(only.0.iter().map(|&(x, piece)| (start + x, piece)));
                }
                _ => lines.extend(block.0),
            }
        }
        Self(lines)
    }

    fn width(&self) -> i32 {
        self.0.iter().map(Line::width).max().unwrap_or(0)
    }

    fn height(&self) -> i32 {
        (self.0.iter().map(|line| line.height() + LINE_GAP).sum::<i32>() - LINE_GAP).max(0)
    }

    fn placed(&self, middle: i32, mut top: i32) -> Vec<(Rect, Piece)> {
        let mut placed = Vec::new();
        for line in &self.0 {
            let left = middle - line.width() / 2;
            let tallest = line.height();
            placed.extend(line.0.iter().map(|&(x, piece)| {
                let (width, height) = (piece.width(), piece.height());
                (Rect { x: left + x, y: top + (tallest - height) / 2, width, height }, piece)
            }));
            top += tallest + LINE_GAP;
        }
        placed
    }
}

/// A mat or the pot, and what lies on it.
pub struct Area {
    pub bounds: Rect,
    pub pieces: Vec<(Rect, Piece)>,
}

pub struct Layout<'a> {
    pub height: i32,
    pub mats: Vec<(&'a Mat, Area)>,
    /// The area for everyone's stakes.
    pub pot: Option<Area>,
}

pub fn arrange(mats: &[Mat]) -> Layout<'_> {
    let cards = mats.iter().map(|mat| mat.cards.len() as i32 + i32::from(!mat.aside.is_empty())).sum::<i32>();
    // A few mats stay legible in a shorter picture, which leaves its post room for words.
    let tallest = (440 + 25 * cards).min(if mats.len() <= 3 { 580 } else { 820 });
    // A hand is never broken across lines only to be larger.
    let is_whole = |&width: &i32| {
        let shown = |mat: &Mat| Line::of(&sized(&mat.cards[..mat.cards.len().min(6)], width)).width();
        mats.iter().all(|mat| shown(mat) <= WIDTH - 2 * (MARGIN + PADDING))
    };
    let layouts = CARD_WIDTHS.into_iter().filter(is_whole).map(|width| Layout::with_cards_of(width, mats));
    layouts.find_or_last(|layout| layout.height <= tallest).unwrap_or_else(Layout::empty)
}

impl<'a> Layout<'a> {
    const fn empty() -> Self {
        Self { height: MARGIN, mats: Vec::new(), pot: None }
    }

    fn with_cards_of(width: i32, mats: &'a [Mat]) -> Self {
        let mut layout = Self::empty();
        let rows = rows(mats, width);
        // The pot lies between rivals, or ahead of a lone hand.
        let pot_before = usize::from(rows.len() > 1);
        for (index, row) in rows.into_iter().enumerate() {
            if index == pot_before {
                layout.add_pot(mats);
            }
            layout.add_row(&row, width);
        }
        layout
    }

    fn add_row(&mut self, row: &[(&'a Mat, i32)], card_width: i32) {
        let spare = WIDTH - MARGIN - row.iter().map(|(_, width)| width + MARGIN).sum::<i32>();
        let top = self.height + if row.iter().any(|(mat, _)| mat.crest.is_some()) { CREST_ROOM } else { 0 };
        let widened = |&(mat, width): &(&'a Mat, i32)| (mat, width + spare / row.len() as i32);
        let blocks =
            row.iter().map(widened).map(|(mat, width)| (mat, width, contents(mat, card_width, width))).collect_vec();
        let padding = PADDING.min(card_width / 4);
        let height = blocks.iter().map(|(.., block)| block.height()).max().unwrap_or(0) + 2 * padding;
        let mut x = MARGIN;
        for (mat, width, block) in blocks {
            let pieces = block.placed(x + width / 2, top + padding + 2);
            self.mats.push((mat, Area { bounds: Rect { x, y: top, width, height }, pieces }));
            x += width + MARGIN;
        }
        self.height = top + height + MARGIN;
    }

    fn add_pot(&mut self, mats: &[Mat]) {
        let stakes = mats.iter().map(|mat| chips(&mat.stake, mat, mat.light == Light::Dim));
        let block = Block::grouped(stakes, WIDTH - 4 * MARGIN);
        if block.0.is_empty() {
            return;
        }
        let (width, height) = (block.width() + 2 * MARGIN, block.height() + 2 * LINE_GAP);
        let bounds = Rect { x: (WIDTH - width) / 2, y: self.height, width, height };
        self.pot = Some(Area { bounds, pieces: block.placed(WIDTH / 2, self.height + LINE_GAP) });
        self.height += height + MARGIN;
    }
}

/// The mats, each with the width that its cards need, in as few rows as hold them and as evenly as can be.
fn rows(mats: &[Mat], card_width: i32) -> Vec<Vec<(&Mat, i32)>> {
    let fewest = rows_within(WIDTH, mats, card_width);
    let mut narrower = (WIDTH / 2..WIDTH).step_by(40).map(|room| rows_within(room, mats, card_width));
    narrower.find(|rows| rows.len() == fewest.len()).unwrap_or(fewest)
}

fn rows_within(room: i32, mats: &[Mat], card_width: i32) -> Vec<Vec<(&Mat, i32)>> {
    let (mut rows, mut free): (Vec<Vec<_>>, _) = (Vec::new(), 0);
    for mat in mats {
        let needed = Line::of(&sized(&mat.cards, card_width)).width() + 2 * PADDING;
        let width = needed.clamp(NARROWEST_MAT, WIDTH - 2 * MARGIN);
        match rows.last_mut() {
            Some(row) if width + MARGIN <= free => row.push((mat, width)),
            _ => {
                rows.push(vec![(mat, width)]);
                free = room - MARGIN;
            }
        }
        free -= width + MARGIN;
    }
    rows
}

fn contents(mat: &Mat, card_width: i32, mat_width: i32) -> Block {
    // On a table this crowded, the cards need all the room.
    let tallies =
        if card_width > SMALLEST_CARD { mat.tallies.iter().copied().map(Piece::Tally).collect() } else { Vec::new() };
    let under = [chips(&mat.chips, mat, false), aside(&mat.aside, mat_width), tallies];
    let mut block = Block::wrapped(&sized(&mat.cards, card_width), mat_width - 2 * PADDING);
    block.0.extend(Block::grouped(under, mat_width - 14).0);
    block
}

/// Lays out the cards in one line, and counts the cards that do not fit.
fn aside(cards: &[DrawnCard], mat_width: i32) -> Vec<Piece> {
    let width = if mat_width > WIDTH / 2 && cards.len() <= 7 { 68 } else { 52 };
    let room = ((mat_width - 14) / (width + 7)) as usize;
    let shown = if cards.len() <= room { cards.len() } else { room.saturating_sub(2) };
    let rest = (shown < cards.len()).then(|| Piece::Tally(Tally(Symbol::Deck, Some(cards.len() - shown))));
    sized(&cards[..shown], width).into_iter().chain(rest).collect()
}

fn sized(cards: &[DrawnCard], width: i32) -> Vec<Piece> {
    cards.iter().map(|&drawn| Piece::Card { drawn, width }).collect()
}

fn chips(suits: &[Suit], Mat { colour, .. }: &Mat, is_lost: bool) -> Vec<Piece> {
    let chip = |suit, count| Piece::Chip { suit, colour: *colour, count, is_lost };
    if suits.len() <= MAX_LOOSE_CHIPS {
        return suits.iter().map(|&suit| chip(suit, None)).collect();
    }
    let counts = suits.iter().counts();
    suits.iter().unique().map(|suit| chip(*suit, counts.get(suit).copied())).collect()
}
