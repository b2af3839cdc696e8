//! Comparing what someone typed with the names and words that the table has.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::{Play, Refusal};
use crate::{
    ids::TextId,
    referee::TextKind,
    typed::{bare, mentioned_user, named},
};

/// An ambiguous name is answered with up to this many of the names that it could mean.
const EXAMPLES: usize = 5;

/// Tests whether a name is meant. It is given the name as it is spelled, and bare.
type Test<'a> = &'a dyn Fn(&str, &str) -> bool;

/// Folds a name's case. No two characters share a folded name, though characters made before look-alikes were refused
/// may share their [`bare`] name.
pub fn fold(name: &str) -> String {
    named(name).nfkc().collect::<String>().to_lowercase().split_whitespace().join(" ")
}

/// Returns the old text if the typed words say the same, even as a file spells them, and otherwise a new text. Blank
/// words give `None`.
pub(super) fn reword(
    old: Option<TextId>,
    kind: TextKind,
    typed: Option<&str>,
    turn: &mut Play,
) -> Result<Option<TextId>, Refusal> {
    let is_same = |&old: &TextId| {
        typed.is_some_and(|typed| kind.tidy(typed).is_ok_and(|new| named(&new) == named(turn.read(old))))
    };
    match old.filter(is_same) {
        Some(old) => Ok(Some(old)),
        None => Ok(turn.write_optional(kind, typed)?),
    }
}

/// Finds the item that has this name, or else a name that looks like it.
pub fn namesake<T>(name: &str, all: impl IntoIterator<Item = T>, name_of: impl Fn(&T) -> String) -> Option<T> {
    let spelled = fold(name);
    let wanted = bare(name);
    all.into_iter().filter(|each| bare(&name_of(each)) == wanted).min_by_key(|each| fold(&name_of(each)) != spelled)
}

/// The whole name wins, then the start of one, then any part: "Sun" is never "Sun King" while there is a Sun.
/// A label such as `Wren (Bo)` is read as its name.
pub fn find<'a, T: Copy>(typed: &str, names: impl IntoIterator<Item = (T, &'a str)>) -> Result<T, Refusal> {
    let spelled = fold(typed);
    let wanted = bare(typed);
    let names = names.into_iter().map(|(found, name)| (found, name, bare(name))).collect_vec();
    // The mention of a player who has no character must not pass for part of a name.
    let may_be_part = !wanted.is_empty() && mentioned_user(typed).is_none();
    let is_labelled = |name: &str, label: &str| label.strip_prefix(name).is_some_and(|note| note.starts_with(" ("));
    let tests: [Test; 6] = [
        &|name, bare| bare == wanted && fold(name) == spelled,
        &|_, bare| bare == wanted,
        &|_, bare| may_be_part && bare.starts_with(&wanted),
        &|_, bare| may_be_part && bare.contains(&wanted),
        &|name, _| is_labelled(&fold(name), &spelled),
        &|_, bare| is_labelled(bare, &wanted),
    ];
    let quoted = || typed.trim().chars().take(TextKind::Name.limit()).collect();
    for test in tests {
        match names.iter().filter(|(_, name, bare)| test(name, bare)).collect_vec()[..] {
            [] => {}
            [&(found, ..)] => return Ok(found),
            ref several => {
                let examples = several.iter().take(EXAMPLES).map(|&&(_, name, _)| name.into()).collect();
                return Err(Refusal::Ambiguous { typed: quoted(), examples });
            }
        }
    }
    Err(if mentioned_user(typed).is_some() { Refusal::PlaysNobody(quoted()) } else { Refusal::Unknown(quoted()) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stored_look_alikes_are_each_reached_by_their_own_spelling() {
        let names = ["Ka'thra", "Ka’thra", "Zoë"];
        let find = |typed| find(typed, names.into_iter().enumerate());
        assert_eq!(["ka'thra", "KA’THRA", "Ka’thra (Bo)", "zoe", "Zoe (Cy)"].map(find), [0, 1, 1, 2, 2].map(Ok));
        assert!(matches!(find("Ka´thra"), Err(Refusal::Ambiguous { .. })));
        assert_eq!(namesake("ka’thra", names, ToString::to_string), Some("Ka’thra"));
    }
}
