use itertools::Itertools;

use super::{canvas::Rect, *};

const MAX_BYTES: usize = 60_000;

fn overlap(a: Rect, b: Rect) -> bool {
    a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height
}

fn holds(outer: Rect, inner: Rect) -> bool {
    let (right, bottom) = (inner.x + inner.width, inner.y + inner.height);
    outer.x <= inner.x && outer.y <= inner.y && right <= outer.x + outer.width && bottom <= outer.y + outer.height
}

/// A table of `players` who each show `cards`, with every mark that adds to a picture's size.
fn crowd(players: usize, cards: usize) -> Drawing {
    let (_, largest) = samples::all().pop().unwrap();
    let tied = |(index, mat): (usize, Mat)| {
        let cards = mat.cards.iter().take(cards).map(|drawn| DrawnCard::new(drawn.card, Light::Lit)).collect();
        Mat { cards, light: Light::Lit, crest: Some(Symbol::Crown), ..largest.mats[index].clone() }
    };
    Drawing::new("", largest.mats.iter().cloned().enumerate().take(players).map(tied))
}

fn worst_cases() -> Vec<(String, Drawing)> {
    let crowds = [3, 4, 8, 10, 13].into_iter().cartesian_product([1, 2, 3, 5]);
    let crowds = crowds.map(|(players, cards)| (format!("{players} tied bids of {cards}"), crowd(players, cards)));
    samples::all().into_iter().map(|(name, drawing)| (name.into(), drawing)).chain(crowds).collect()
}

#[test]
fn no_picture_is_over_60_kb() {
    for (name, drawing) in worst_cases() {
        let bytes = drawing.png().unwrap().len();
        assert!(bytes <= MAX_BYTES, "{name} takes {bytes} bytes");
    }
}

#[test]
fn everything_lies_on_its_mat_and_nothing_on_anything_else() {
    for (name, drawing) in worst_cases() {
        let layout = layout::arrange(&drawing.mats);
        let picture = Rect { x: 0, y: 0, width: layout::WIDTH, height: layout.height };
        let areas = layout.mats.iter().map(|(_, area)| area).chain(&layout.pot).collect_vec();
        assert_eq!(layout.mats.len(), drawing.mats.len(), "{name}");
        assert!(areas.iter().array_combinations().all(|[a, b]| !overlap(a.bounds, b.bounds)), "{name}");
        for area in areas {
            assert!(holds(picture, area.bounds), "{name}");
            assert!(area.pieces.iter().all(|(bounds, _)| holds(area.bounds, *bounds)), "{name}");
            assert!(area.pieces.iter().array_combinations().all(|[a, b]| !overlap(a.0, b.0)), "{name}");
        }
    }
}

#[test]
fn each_thing_that_a_mat_says_changes_its_picture() {
    let card = DrawnCard::plain("K♠".parse().unwrap());
    let plain = Mat::new(0xF4900C, [card]);
    let with = |card| Mat::new(plain.colour, [card]);
    let symbols = {
        use Symbol::*;
        [Arrow, Bank, Coin, Crown, Deck, Flame, Hourglass, Padlock, Swords]
    };
    let mut mats = vec![plain.clone(), Mat::new(0x55ACEE, [card]), Mat { aside: vec![card], ..plain.clone() }];
    mats.extend(["K♣", "Q♠"].map(|other| with(DrawnCard::plain(other.parse().unwrap()))));
    mats.extend(symbols.map(|symbol| with(card.badge(Some(symbol)))));
    mats.extend((0..=10).map(|count| Mat { tallies: vec![Tally(Symbol::Deck, Some(count))], ..plain.clone() }));
    mats.extend(Suit::ALL.map(|suit| Mat { chips: vec![suit], ..plain.clone() }));
    mats.push(Mat { stake: vec![Suit::Clubs], ..plain.clone() });
    mats.push(Mat { crest: Some(Symbol::Crown), ..plain.clone() });
    for light in [Light::Dim, Light::Lit] {
        mats.extend([Mat { light, ..plain.clone() }, with(DrawnCard { light, ..card })]);
    }
    assert!(mats.into_iter().map(|mat| Drawing::new("", [mat]).png().unwrap()).all_unique());
}

#[test]
fn a_picture_decodes_and_an_empty_one_too() {
    let (_, flip) = samples::all().swap_remove(0);
    let picture = image::load_from_memory(&flip.png().unwrap()).unwrap().to_rgb8();
    assert_eq!(picture.width(), 640);
    assert!(picture.pixels().filter(|pixel| pixel.0 == crate::posts::faces::PAPER).count() > 10_000);
    for mats in [vec![], vec![Mat::default()]] {
        image::load_from_memory(&Drawing::new("", mats).png().unwrap()).unwrap();
    }
}
