//! Taking a user's words out of a stored text that repeats them among other words.

use std::cmp::Reverse;

use itertools::Itertools;

/// Each phrase with what replaces it, longest first.
pub struct Phrases(Vec<(String, String)>);

impl Phrases {
    /// A phrase is also found line by line.
    pub fn new<'a>(phrases: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let mut forms = Vec::new();
        for (old, new) in phrases {
            let parts = [old].into_iter().chain(old.lines()).map(str::trim).filter(|part| !part.is_empty()).dedup();
            forms.extend(parts.map(|part| (part.to_owned(), new.to_owned())));
        }
        // The sort is stable, so a phrase that is given twice keeps its first replacement.
        forms.sort_by(|(a, _), (b, _)| (Reverse(a.len()), a).cmp(&(Reverse(b.len()), b)));
        forms.dedup_by(|(later, _), (first, _)| later == first);
        Self(forms)
    }

    /// Only whole words are replaced, so that Bo's going leaves a Boat alone.
    pub fn replace_in(&self, text: &str) -> String {
        let joins = |left: &str, right: &str| {
            left.ends_with(|c: char| c.is_ascii_alphanumeric())
                && right.starts_with(|c: char| c.is_ascii_alphanumeric())
        };
        if text.is_empty() {
            return String::new();
        }
        let present = self.0.iter().filter(|(old, _)| text.contains(old)).collect_vec();
        let mut done = String::new();
        let mut rest = text;
        while let Some(next) = rest.chars().next() {
            let found = present.iter().find_map(|(old, new)| {
                Some((new, rest.strip_prefix(old).filter(|after| !joins(&done, old) && !joins(old, after))?))
            });
            match found {
                Some((new, after)) => {
                    done.push_str(new);
                    rest = after;
                }
                None => {
                    done.push(next);
                    rest = &rest[next.len_utf8()..];
                }
            }
        }
        done
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_phrases_are_replaced_once() {
        let phrases = Phrases::new([("Bo", "Seat 2"), ("Bo *Peep*", "X"), ("Seat", "Y"), ("海", "Z")]);
        assert_eq!(phrases.replace_in("Bo's Boat; Bo *Peep*; 大海"), "Seat 2's Boat; X; 大Z");
    }

    #[test]
    fn a_phrase_is_found_line_by_line() {
        let phrases = Phrases::new([("She fell\nfar.", "X")]);
        assert_eq!(phrases.replace_in("Bo: She fell, alas."), "Bo: X, alas.");
    }
}
