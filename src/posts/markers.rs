//! What the bot leaves in a text, or reads out of one. It is stored in one form, and put into words when it is shown.

use std::borrow::Cow;

use crate::{
    language::{Language, key},
    posts::text::with_dates_in,
    referee::ERASED,
    typed::{self, Mention, UNNAMED_USER},
};

/// A text with the reader's words for an erasure, and for each mention that has no name.
pub fn worded(text: &str, language: Language) -> Cow<'_, str> {
    // The stored forms are the English ones.
    if language.is_english() || !(text == ERASED || text.contains(['<', '@'])) {
        return text.into();
    }
    if text == ERASED {
        return key!("erased-words").in_language(language).into();
    }
    let name = |mention| {
        let stand_in = match mention {
            Mention::User(_) => key!("unnamed-user"),
            Mention::Role(_) => key!("unnamed-role"),
            Mention::Channel(_) => key!("unnamed-channel"),
        };
        Some(stand_in.in_language(language).trim_start_matches(['@', '#']).into())
    };
    typed::noted(text, name).replace(UNNAMED_USER, &key!("unnamed-user").in_language(language)).into()
}

/// As [`worded`], for a story outside Discord, where nothing else would write its dates in the reader's language.
pub fn worded_story(story: &str, language: Language) -> Cow<'_, str> {
    if language.is_english() { story.into() } else { with_dates_in(&worded(story, language), language).into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_markers_change_with_the_language() {
        let language = Language::of_locale("en-XA");
        for marked in [ERASED, "<@1> <@&2> <#3>", UNNAMED_USER, "**<t:1800000000:F>**"] {
            let shown = typed::named(&worded_story(marked, language)).into_owned();
            assert!(!shown.contains(|letter: char| letter.is_ascii_alphabetic()), "{shown}");
        }
        let typed = "It was (erased) by <@1:Bo> at `<t:1800000000:F>`.";
        assert_eq!(worded_story(typed, language), typed);
    }
}
