//! Finding the names that a text holds.

use std::{collections::HashMap, hash::Hash, ops::Range};

use itertools::Itertools;

use super::endings::Endings;
use crate::{
    language::Language,
    posts::text::wording,
    typed::{Word, is_unspaced, words},
};

/// A name that is one of these would link from nearly every sentence that starts with it.
const COMMON: [&str; 30] = [
    "an", "and", "as", "at", "but", "by", "for", "he", "her", "his", "if", "in", "it", "its", "no", "not", "of", "on",
    "or", "she", "so", "that", "the", "they", "this", "to", "we", "what", "when", "who",
];

const FIRST_HAN: char = '\u{3400}';

/// A name as it is looked for: in whole words, and without a leading "the".
#[derive(Clone, Debug)]
pub struct Name(Vec<Word>);

impl Name {
    /// Returns `None` for a name that is too short or too common to link.
    pub fn new(typed: &str) -> Option<Self> {
        let mut words = words(typed);
        if words.len() > 1 && words[0].bare == "the" {
            words.remove(0);
        }
        match &words[..] {
            [] => None,
            [only] if is_letter(&only.bare) || COMMON.contains(&&*only.bare) => None,
            _ => Some(Self(words)),
        }
    }

    /// Returns the name's first two words, under which it is filed.
    pub fn start(&self) -> String {
        phrase(&self.0[..self.0.len().min(2)])
    }

    pub fn phrase(&self) -> String {
        phrase(&self.0)
    }

    /// Lists what each of its words starts with, in any of its forms.
    pub fn roots(&self, language: Language) -> Vec<String> {
        let endings = Endings::of(language);
        self.0.iter().map(|word| endings.root(&word.bare).to_owned()).collect()
    }

    /// Lists all that a name in this text could be filed under.
    pub fn starts_in(text: &str, language: Language) -> Vec<String> {
        let words = written(text, &Endings::of(language));
        (0..words.len()).flat_map(|at| starts(&words[at..])).collect()
    }

    /// A name of one capitalised word matches only with its capital: Hope is not every hope.
    fn opens(&self, words: &[Written]) -> bool {
        let Some(words) = words.get(..self.0.len()) else { return false };
        // `St Ives` may be written with a full stop, and any name may have one of its own.
        let is_abbreviation = |word: &Word| !word.is_lowercase && word.bare.len() <= 2;
        let is_cut = |(before, own): (&Word, &Word), it: &Written| {
            it.word.follows_stop && !own.follows_stop && !is_abbreviation(before)
        };
        self.0.iter().zip(words).all(|(own, it)| it.stems.contains(&own.bare))
            && !self.0.iter().tuple_windows().zip(&words[1..]).any(|(own, it)| is_cut(own, it))
            && !matches!(&self.0[..], [only] if !only.is_lowercase && words[0].word.is_lowercase)
    }

    /// Of two names that open these words, the longer fits better, and then the one that takes no ending.
    fn fit(&self, words: &[Written]) -> (usize, bool) {
        (self.0.len(), self.0.iter().zip(words).all(|(own, it)| own.bare == it.word.bare))
    }
}

/// Names, each with what it stands for.
pub struct Linker<T> {
    names: HashMap<String, Vec<(Name, T)>>,
    endings: Endings,
}

impl<T: Copy + Eq + Hash> Linker<T> {
    /// Names may take the plurals of `language`.
    pub fn new<'a>(names: impl IntoIterator<Item = (&'a str, T)>, language: Language) -> Self {
        let names = names.into_iter().filter_map(|(name, meant)| Some((Name::new(name)?, meant)));
        Self { names: names.into_group_map_by(|(name, _)| name.start()), endings: Endings::of(language) }
    }

    /// Lists what the text names, in order. A name does not count across a sentence's end, or inside a longer name, a
    /// spoiler, code or an address.
    pub fn find(&self, text: &str) -> Vec<T> {
        let words = written(text, &self.endings);
        let mut found: Vec<(Range<usize>, T)> = Vec::new();
        for at in 0..words.len() {
            let rest = &words[at..];
            let filed = starts(rest).into_iter().filter_map(|start| self.names.get(&start)).flatten();
            let best = filed.filter(|(name, _)| name.opens(rest)).max_set_by_key(|(name, _)| name.fit(rest));
            let reached = found.last().map_or(0, |(place, _)| place.end);
            let places = best.into_iter().map(|(name, meant)| (at..at + name.0.len(), *meant));
            found.extend(places.filter(|(place, _)| place.end > reached));
        }
        found.into_iter().map(|(_, meant)| meant).unique().collect()
    }
}

/// A word of a text, with each word that it could be a form of.
struct Written {
    word: Word,
    stems: Vec<String>,
}

fn written(text: &str, endings: &Endings) -> Vec<Written> {
    words(&wording(text)).into_iter().map(|word| Written { stems: endings.stems(&word.bare), word }).collect()
}

/// Lists all that a name which opens these words could be filed under.
fn starts(words: &[Written]) -> Vec<String> {
    let stems = |at: usize| words.get(at).into_iter().flat_map(|word| &word.stems);
    let pairs = stems(0).cartesian_product(stems(1)).map(|(first, second)| format!("{first} {second}"));
    stems(0).cloned().chain(pairs).collect()
}

/// One Han character is a whole word, and so is no mere letter.
fn is_letter(word: &str) -> bool {
    word.chars().exactly_one().is_ok_and(|only| !is_unspaced(only) || only < FIRST_HAN)
}

fn phrase(words: &[Word]) -> String {
    words.iter().map(|word| &word.bare).join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_link_where_a_reader_would_take_them_for_names() {
        let names = ["Hope", "The Drowned Choir", "Sun", "Sun King", "King", "X", "It", "Ka'thra", "salt", "Zoë"];
        let linker = Linker::new(names.map(|name| (name, name)), Language::ENGLISH);
        for (text, named) in [
            ("All hope is lost, said Hope's son.", "Hope"),
            ("Hopeless, and hopeful.", ""),
            ("A drowned choir sings.", "The Drowned Choir"),
            ("The **Sun King** rose.", "Sun King"),
            ("The Sun, and a King.", "Sun, King"),
            ("It marks the X.", ""),
            ("KA’THRA and Zoe trade Salt.", "Ka'thra, Zoë, salt"),
            ("It was ||Hope||.", ""),
            ("[The Sun](https://a.example/Hope) at https://a.example/King", "Sun"),
            ("**H**ope and __Zoë__", "Hope, Zoë"),
        ] {
            assert_eq!(linker.find(text).join(", "), named, "{text}");
        }
    }

    #[test]
    fn two_of_one_name_are_both_found() {
        assert_eq!(Linker::new([("Ash", 1), ("ash", 2)], Language::ENGLISH).find("Ash and Ash"), [1, 2]);
    }

    fn check(locale: &str, names: &[&str], cases: &[(&str, &str)]) {
        let language = Language::of_locale(locale);
        let linker = Linker::new(names.iter().map(|&name| (name, name)), language);
        for (text, named) in cases {
            let found = linker.find(text);
            assert_eq!(found.join(", "), *named, "{text}");
            // The index must lead from the text to the name, and back.
            for name in found.into_iter().filter_map(Name::new) {
                assert!(Name::starts_in(text, language).contains(&name.start()), "{text}");
                let is_begun = |root: &String| words(text).iter().any(|word| word.bare.starts_with(root));
                assert!(name.roots(language).iter().all(is_begun), "{text}");
            }
        }
    }

    #[test]
    fn no_name_links_across_a_sentences_end_or_in_an_address_or_code() {
        check(
            "en",
            &["Red Keep", "Grell", "St Ives", "Mrs. Ash", "海神"],
            &[
                ("The sky was red. Keep walking.", ""),
                ("“Red!” Keep going. It was red.Keep on, red\nkeep, red ||x|| keep", ""),
                ("海。神", ""),
                ("`Grell` and ```\nRed Keep\n```", ""),
                ("www.a.example/Grell, a.example/Red-Keep, Grell@a.example, ftp://Grell, (Grell.com)", ""),
                ("It fell.Grell fled to the Red-Keep.", "Grell, Red Keep"),
                ("Mrs. Ash of St. Ives", "Mrs. Ash, St Ives"),
            ],
        );
    }

    #[test]
    fn plurals_elisions_and_particles_link() {
        check(
            "en",
            &["Grell", "Ombre", "Harpy", "Wolf", "Witch", "Ann", "Mar", "Mars", "그렐", "붉은 성"],
            &[
                ("the Grells, Harpies, Wolves and Witches", "Grell, Harpy, Wolf, Witch"),
                ("Anne saw wolves on Mars", "Mars"),
                ("l'Ombre", "Ombre"),
                ("dell’Ombre", "Ombre"),
                ("L'ombre", ""),
                ("그렐은 붉은 성에서", "그렐, 붉은 성"),
                ("그렐들에게는", "그렐"),
                ("그렐린", ""),
            ],
        );
        check("fr", &["Cheval Noir", "Grell"], &[("les Chevaux Noirs qu’Grell monte", "Cheval Noir, Grell")]);
        check("es-ES", &["Dragón", "Luz"], &[("los Dragones y las Luces", "Dragón, Luz")]);
        check("pt-BR", &["Dragão", "Homem"], &[("os Dragões e os Homens", "Dragão, Homem")]);
        check("de", &["Wolf", "Hexe", "Grell"], &[("Wölfe, Hexen und Grells", "Wolf, Hexe, Grell")]);
    }

    #[test]
    fn one_han_character_is_a_name_and_one_letter_is_none() {
        check("ja", &["龍", "の", "Я"], &[("東の龍が Я", "龍")]);
    }
}
