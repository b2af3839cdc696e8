//! Reading a list of foes, such as `Cutter ×5, Captain Vey`.

use unicode_normalization::UnicodeNormalization;

use crate::typed::{is_comma, is_semicolon};

const TIMES: [char; 8] = ['×', '✕', '*', '＊', 'x', 'X', 'ｘ', 'Ｘ'];

/// Lists each name with its count. A line that `is_a_name` is not split at its commas, and has no count.
pub fn read<'a>(typed: &'a str, is_a_name: impl Fn(&str) -> bool) -> Vec<(&'a str, usize)> {
    let mut found = Vec::new();
    for line in typed.lines().map(str::trim) {
        if is_a_name(line) {
            found.push((line, 1));
            continue;
        }
        let items = line.split(|c| is_comma(c) || is_semicolon(c)).map(str::trim).filter(|item| !item.is_empty());
        let counted = |item: &'a str| count_after(item).or_else(|| count_before(item)).filter(|_| !is_a_name(item));
        found.extend(items.map(|item| counted(item).unwrap_or((item, 1))));
    }
    found
}

/// `Cutter ×5`. The letter x counts only as a word of its own, since Rex 2 is one foe.
fn count_after(item: &str) -> Option<(&str, usize)> {
    let rest = item.trim_end_matches(is_digit);
    let marked = rest.trim_end();
    let name = marked.strip_suffix(TIMES)?;
    let is_part_of_name = marked.ends_with(['x', 'X']) && !name.ends_with(char::is_whitespace);
    Some((name.trim_end(), number(&item[rest.len()..])?)).filter(|_| !is_part_of_name)
}

/// `5× Cutter` or `5 cutters`.
fn count_before(item: &str) -> Option<(&str, usize)> {
    let rest = item.trim_start_matches(is_digit);
    let after_mark = rest.trim_start().strip_prefix(TIMES).filter(|name| name.starts_with(char::is_whitespace));
    let name = after_mark.or(Some(rest).filter(|name| name.starts_with(char::is_whitespace)))?;
    Some((name.trim_start(), number(&item[..item.len() - rest.len()])?))
}

/// A Japanese keyboard types digits at full width.
fn is_digit(c: char) -> bool {
    matches!(c, '0'..='9' | '０'..='９')
}

/// A number that is too large to hold is still past the limit.
fn number(digits: &str) -> Option<usize> {
    (!digits.is_empty()).then(|| digits.nfkc().collect::<String>().parse().unwrap_or(usize::MAX))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_is_read_as_people_type_it() {
        for typed in
            ["Cutter ×5", "Cutter×5", "Cutter x5", "Cutter X 5", "Cutter *5", "5x Cutter", "5 × Cutter", "5 Cutter"]
        {
            assert_eq!(read(typed, |_| false), [("Cutter", 5)], "{typed}");
        }
        assert_eq!(read("山賊×３、狐ｘ２", |_| false), [("山賊", 3), ("狐", 2)]);
        for typed in ["Rex 2", "Guard 7", "Malcolm X", "7th Legion", "13"] {
            assert_eq!(read(typed, |_| false), [(typed, 1)]);
        }
    }

    #[test]
    fn a_list_is_split_except_within_a_known_name() {
        let found = read("Ox, Rat x2; 3 Fates\r\n\nVey, the Red,", |name| ["Vey, the Red,", "3 Fates"].contains(&name));
        assert_eq!(found, [("Ox", 1), ("Rat", 2), ("3 Fates", 1), ("Vey, the Red,", 1)]);
    }
}
