//! The next world at the same table. It has the same ages and as many automas, and none of the lore.

use std::iter;

use itertools::Itertools;

use super::{AgeShape, Gods, MAX_AUTOMAS, Move};
use crate::{
    language::{Language, key},
    referee::{Earlier, Rematch},
};

impl Rematch for Gods {
    fn moves_to_reopen(&self, earlier: &Earlier) -> Vec<Move> {
        let name = earlier.next_name(Some(self.name));
        let name = name.unwrap_or_else(|| key!("gods-unnamed-world").in_language(earlier.language));
        // English is understood in any language.
        let columns = self.ages.iter().map(|age| age.column.word().in_language(Language::ENGLISH)).join(", ");
        let shapes = self.ages.iter().map(|age| AgeShape {
            name: earlier.words(age.name),
            purpose: earlier.words(age.purpose),
            years_per_card: age.years_per_card,
            themes: age.themes.map(|theme| earlier.words(theme)),
        });
        let shapes = shapes.enumerate().filter(|(_, shape)| *shape != AgeShape::default());
        let shapes = shapes.map(|(place, shape)| Move::ShapeAge(place, shape));
        let automas = self.automas().take(MAX_AUTOMAS).map(|_| Move::AddAutoma);
        iter::once(Move::Open { name, ages: Some(columns), legacy: None }).chain(shapes).chain(automas).collect()
    }
}
