//! The one way of comparing what two keyboards typed.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::named;

/// A text without all that differs between keyboards: case, accents, the shape of quotes and dashes, width, spacing,
/// invisible characters, and which alphabet a look-alike letter is from. It is for comparing, never for showing.
pub fn bare(text: &str) -> String {
    let text = named(text);
    let mut letters = String::with_capacity(text.len());
    if text.is_ascii() {
        letters.extend(text.chars().map(|c| straighten(c).to_ascii_lowercase()));
    } else {
        // Twice, since decomposing both destroys some quotes (´) and makes others (ŉ).
        let decomposed = text.chars().map(straighten).nfkd().map(straighten).flat_map(char::to_lowercase);
        decomposed.filter(|&c| !is_accent(c) && !is_invisible(c)).for_each(|c| push_latin(c, &mut letters));
    }
    // A phone turns two hyphens into one dash.
    letters.split_whitespace().join(" ").chars().dedup_by(|a, b| (*a, *b) == ('-', '-')).collect()
}

/// Whether `typed` is part of `text`. The `…` of a label that was clipped is no part of what is sought.
pub fn holds(text: &str, typed: &str) -> bool {
    bare(text).contains(&bare(typed.trim_end_matches('…')))
}

pub fn is_comma(c: char) -> bool {
    matches!(c, ',' | '，' | '、' | '､' | '،')
}

pub fn is_semicolon(c: char) -> bool {
    matches!(c, ';' | '；' | '؛' | '\u{37e}')
}

/// Whether it is of a script that puts no spaces between words: Han, kana, Thai, Lao, Burmese or Khmer.
pub fn is_unspaced(c: char) -> bool {
    matches!(
        c,
        '\u{e00}'..='\u{eff}' | '\u{1000}'..='\u{109f}' | '\u{1780}'..='\u{17ff}' | '\u{3005}'..='\u{3007}'
            | '\u{3040}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{3ffff}'
    )
}

pub(super) fn straighten(c: char) -> char {
    match c {
        '‘' | '’' | '‚' | '‛' | '‹' | '›' | '`' | '´' | '′' | 'ʹ' | 'ʻ' | 'ʼ' | 'ʽ' | 'ˈ' | 'ꞌ' | '׳' => {
            '\''
        }
        '“' | '”' | '„' | '‟' | '«' | '»' | '″' | '「' | '」' | '״' => '"',
        '\u{2010}'..='\u{2015}' | '\u{2043}' | '\u{2212}' => '-',
        '。' => '.',
        '\u{2800}' => ' ', // The blank of Braille.
        _ => c,
    }
}

/// The marks that people leave out. The vowels of Indic scripts and the voicing of kana make another word.
fn is_accent(c: char) -> bool {
    let on_letters = matches!(c, '\u{300}'..='\u{36f}' | '\u{1ab0}'..='\u{1aff}' | '\u{1dc0}'..='\u{1dff}');
    let hebrew_or_arabic = matches!(c, '\u{591}'..='\u{5bd}' | '\u{5c1}' | '\u{5c2}' | '\u{64b}'..='\u{65f}');
    let on_symbols = matches!(c, '\u{20d0}'..='\u{20ff}');
    on_letters || hebrew_or_arabic || on_symbols
}

/// Unicode's default ignorable code points: joiners, direction marks, variation selectors, fillers and tags.
fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}'
            | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}'
    )
}

/// The letters that Unicode does not decompose, and the Cyrillic and Greek ones that look Latin in either case.
fn push_latin(c: char, letters: &mut String) {
    letters.push_str(match c {
        'ß' => "ss",
        'æ' => "ae",
        'œ' => "oe",
        'þ' => "th",
        'а' | 'α' => "a",
        'в' | 'β' => "b",
        'с' => "c",
        'đ' | 'ð' => "d",
        'е' | 'ε' => "e",
        'ħ' | 'н' | 'η' => "h",
        'ı' | 'і' | 'ι' => "i",
        'ј' => "j",
        'к' | 'κ' => "k",
        'ł' => "l",
        'м' | 'μ' => "m",
        'ν' => "n",
        'ø' | 'о' | 'ο' => "o",
        'р' | 'ρ' => "p",
        'ѕ' => "s",
        'т' | 'τ' => "t",
        'х' | 'χ' => "x",
        'у' | 'υ' => "y",
        'ζ' => "z",
        'ς' => "σ",
        _ => return letters.push(c),
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_keyboard_changes_makes_no_difference() {
        for (one, other) in [
            ("Ka'thra", "Ka’thra"),
            ("Ka'thra", "KA´THRA"),
            ("Ka'thra", "Ｋａ＇ｔｈｒａ"),
            ("Ka'thra", "Ka\u{200b}ʼth\u{ad}ra\u{3164}"),
            ("\"Red\" Jo-Ann", "„Red“\u{a0} Jo–Ann"),
            ("Wait--no...", "Wait—no…"),
            ("Zoe Strasse", "Zoë Straße"),
            ("Zoë", "Zoe\u{308}"),
            ("Isik", "İşık"),
            ("Wren", "Wr\u{435}n"),
            ("Ёж", "еж"),
            ("ΟΔΟΣ", "οδός"),
            ("ガ", "ｶﾞ"),
            ("☀ Sun", "☀\u{fe0f} Sun"),
            (":fire: Ash", "<:fire:12> Ash"),
        ] {
            assert_eq!(bare(one), bare(other), "{other}");
        }
    }

    #[test]
    fn other_words_stay_other_words() {
        for (one, other) in [("Sun", "Son"), ("Sun King", "Sunking"), ("カ", "ガ"), ("कल", "काल"), ("🔥", "🌊")]
        {
            assert_ne!(bare(one), bare(other));
        }
    }
}
