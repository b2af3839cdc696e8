//! What players mark as out of character.

use itertools::Itertools;

/// A message without its `((asides))`, and without the lines that start with `//`.
pub fn without_asides(message: &str) -> String {
    let told = message.lines().filter(|line| !line.trim_start().starts_with("//")).join("\n");
    let mut kept = String::new();
    let mut rest = told.as_str();
    while let Some((before, after)) = around_aside(rest) {
        kept.push_str(before.trim_end_matches(' '));
        rest = after;
        // An aside at the start of a line takes along the gap after it, or the whole line if that is all of it.
        if kept.is_empty() || kept.ends_with('\n') {
            rest = rest.trim_start_matches(' ');
            rest = rest.strip_prefix('\n').unwrap_or(rest);
        }
    }
    kept.push_str(rest);
    kept.trim().into()
}

/// Finds what stands before and after the first aside.
fn around_aside(text: &str) -> Option<(&str, &str)> {
    let (before, opened) = text.split_once("((")?;
    let (_, after) = opened.split_once("))")?;
    Some((before, after.trim_start_matches(')')))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_marked_is_left_out() {
        for (message, told) in [
            ("((brb))", ""),
            ("  // brb", ""),
            ("She waits.\n((brb,\ndinner))\nHe comes.", "She waits.\nHe comes."),
            ("She waits.\n// ((so do I\nHe comes. ))", "She waits.\nHe comes. ))"),
            ("She nods. ((may I (please)))", "She nods."),
            ("((late)) She ((sorry)) nods.", "She nods."),
            ("See https://example.com (the map).\n\n((unclosed", "See https://example.com (the map).\n\n((unclosed"),
        ] {
            assert_eq!(without_asides(message), told, "{message}");
        }
    }
}
