//! Finding a character by what someone typed.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::Refusal;
use crate::referee::TextKind;

/// How many of the possible names an ambiguous one is answered with.
const EXAMPLES: usize = 5;

/// Two names that fold to the same are one name.
pub fn fold(name: &str) -> String {
    name.nfkc().collect::<String>().to_lowercase().split_whitespace().join(" ")
}

/// The whole name wins, then the start of one, then any part: "Sun" is never "Sun King" while there is a Sun.
pub fn find<'a, T: Copy>(typed: &str, names: impl IntoIterator<Item = (T, &'a str)>) -> Result<T, Refusal> {
    let wanted = fold(typed);
    let names = names.into_iter().map(|(found, name)| (found, name, fold(name))).collect_vec();
    let tests: [&dyn Fn(&str) -> bool; 3] =
        [&|name| name == wanted, &|name| name.starts_with(&wanted), &|name| name.contains(&wanted)];
    let typed = || typed.trim().chars().take(TextKind::Name.limit()).collect();
    for test in tests.into_iter().filter(|_| !wanted.is_empty()) {
        match names.iter().filter(|(_, _, folded)| test(folded)).collect_vec()[..] {
            [] => {}
            [&(found, ..)] => return Ok(found),
            ref several => {
                let examples = several.iter().take(EXAMPLES).map(|(_, name, _)| name).join(", ");
                return Err(Refusal::Ambiguous { typed: typed(), examples });
            }
        }
    }
    Err(Refusal::Unknown(typed()))
}
