//! The 52 faces and the back, drawn to be read at the size of an emoji: one large rank over one large suit.

pub(super) mod shapes;

use tiny_skia::{Color, FillRule, LineCap, LineJoin, Paint, Path, Pixmap, Stroke, Transform};

use crate::cards::{Card, Suit};

/// Discord's size for an emoji, in pixels.
const SIDE: u32 = 128;
const CENTRE: f32 = 64.0;

type Rgb = [u8; 3];

pub(super) const PAPER: Rgb = [0xFD, 0xFB, 0xF5];
/// Sets a card off from a light theme.
const EDGE: Rgb = [0x80, 0x82, 0x8E];
const NIGHT: Rgb = [0x3B, 0x2F, 0x86];
pub(super) const GOLD: Rgb = [0xF3, 0xC9, 0x69];

/// Every card, then the back.
pub fn all() -> impl Iterator<Item = Option<Card>> {
    Card::all().map(Some).chain([None])
}

/// The emoji's name, such as `card_KS`. It is short because it counts towards a message's length.
pub fn name(face: Option<Card>) -> String {
    face.map_or_else(|| "card_back".to_owned(), |card| format!("card_{}{}", card.rank.symbol(), card.suit.initial()))
}

pub fn png(face: Option<Card>) -> Option<Vec<u8>> {
    draw(face)?.encode_png().ok()
}

/// The application's icon, as a PNG: the star of a card's back, on a square that Discord cuts to a circle.
pub fn icon() -> Option<Vec<u8>> {
    let mut canvas = Canvas(Pixmap::new(4 * SIDE, 4 * SIDE)?);
    let [red, green, blue] = NIGHT;
    canvas.0.fill(Color::from_rgba8(red, green, blue, u8::MAX));
    canvas.fill(&shapes::star()?, GOLD, Transform::from_translate(CENTRE, CENTRE).post_scale(4.0, 4.0));
    canvas.0.encode_png().ok()
}

/// Each suit has its own ink, yet sisters still read as black or red.
pub(super) const fn ink(suit: Suit) -> Rgb {
    match suit {
        Suit::Spades => [0x16, 0x16, 0x1D],
        Suit::Clubs => [0x0F, 0x4A, 0x3C],
        Suit::Hearts => [0xC8, 0x10, 0x2E],
        Suit::Diamonds => [0xD2, 0x48, 0x00],
    }
}

fn draw(face: Option<Card>) -> Option<Pixmap> {
    let mut canvas = Canvas(Pixmap::new(SIDE, SIDE)?);
    let outline = shapes::card()?;
    canvas.fill(&outline, if face.is_some() { PAPER } else { NIGHT }, Transform::identity());
    canvas.stroke(&outline, if face.is_some() { EDGE } else { PAPER }, 5.0, Transform::identity());
    match face {
        Some(Card { rank, suit }) => {
            canvas.stroke(&shapes::rank(rank)?, ink(suit), 10.5, Transform::from_translate(CENTRE, 15.0));
            canvas.fill(&shapes::suit(suit)?, ink(suit), Transform::from_translate(CENTRE, 94.0));
        }
        None => canvas.fill(&shapes::star()?, GOLD, Transform::from_translate(CENTRE, CENTRE)),
    }
    Some(canvas.0)
}

struct Canvas(Pixmap);

impl Canvas {
    fn fill(&mut self, path: &Path, colour: Rgb, place: Transform) {
        self.0.fill_path(path, &paint(colour), FillRule::Winding, place, None);
    }

    fn stroke(&mut self, path: &Path, colour: Rgb, width: f32, place: Transform) {
        let pen = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        self.0.stroke_path(path, &paint(colour), &pen, place, None);
    }
}

fn paint([red, green, blue]: Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(Color::from_rgba8(red, green, blue, u8::MAX));
    paint
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    /// Says for each pixel whether it has ink, of any colour.
    fn silhouette(card: Card) -> Vec<bool> {
        draw(Some(card)).unwrap().pixels().iter().map(|pixel| pixel.alpha() == u8::MAX && pixel.blue() < 0x60).collect()
    }

    #[test]
    fn any_two_cards_differ_in_shape() {
        let shapes = Card::all().map(|card| (card, silhouette(card))).collect_vec();
        for (index, (one, first)) in shapes.iter().enumerate() {
            for (other, second) in &shapes[..index] {
                let differing = first.iter().zip(second).filter(|(a, b)| a != b).count();
                assert!(differing >= 100, "{one} and {other} differ in {differing} pixels");
            }
        }
    }

    #[test]
    fn every_face_is_a_small_png_with_a_name_of_its_own() {
        assert_eq!(all().map(name).unique().count(), 53);
        for face in all() {
            let png = png(face).unwrap();
            let size = imagesize::blob_size(&png).unwrap();
            assert!((size.width, size.height) == (128, 128) && png.len() <= 256 << 10, "{}", name(face));
        }
    }
}
