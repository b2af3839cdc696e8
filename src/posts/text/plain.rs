//! A story without its markup, and with nothing of its spoilers.

use itertools::Itertools;

use super::{
    parse::{Dialect, parse},
    spoilers::{SPOILER_COVER, cover_spoilers},
    tree::{Kind, Node, Style},
};

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Reading,
    Matching,
}

/// The story on one line, for an excerpt or a label. Mentions and emojis stay as they are stored.
pub fn gist(story: &str) -> String {
    plain(story, Purpose::Reading).split_whitespace().join(" ")
}

/// The words in which a name can be looked for: none of a spoiler, an address or a timestamp.
pub fn wording(story: &str) -> String {
    plain(story, Purpose::Matching)
}

fn plain(story: &str, purpose: Purpose) -> String {
    let story = cover_spoilers(story, if purpose == Purpose::Reading { SPOILER_COVER } else { " " });
    let mut plain = String::with_capacity(story.len());
    write(&story, &parse(&story, Dialect::Story), purpose, &mut plain);
    plain
}

fn write(story: &str, nodes: &[Node], purpose: Purpose, plain: &mut String) {
    for node in nodes {
        let (before, after) = match node.kind {
            Kind::Address | Kind::Time(_) if purpose == Purpose::Matching => (" ", ""),
            Kind::Words | Kind::Literal | Kind::Tag | Kind::Address => (&story[node.inner.clone()], ""),
            Kind::Time(time) => {
                plain.push_str(&time.in_figures());
                continue;
            }
            Kind::Break => ("\n", ""),
            Kind::CodeBlock { .. } => ("\n", "\n"),
            // Without these marks, items would run together, and what was struck out would seem to stand.
            Kind::Item => (&story[node.outer.start..node.inner.start], ""),
            Kind::Styled(Style::Strike) => ("~~", "~~"),
            _ => ("", ""),
        };
        plain.push_str(before);
        write(story, &node.children, purpose, plain);
        plain.push_str(after);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gist_reads_as_the_story_did() {
        for (story, read) in [
            ("# The **fall**\n>>> __Halt__, `he` said\n-# aside", "The fall Halt, he said aside"),
            ("He is\n||her *own* father||, ~~dead~~ alive", "He is (spoiler), ~~dead~~ alive"),
            ("1. a\n2. b```js\nc```", "1. a 2. b```js c```"),
            ("a```js\nb```c", "a b c"),
            (r"[a map](https://a.example) <https://b.example> 2\*3", "a map https://b.example 2*3"),
            ("<@1:B_o_> <:fire:2> on <t:1800000000:D>", "<@1:B_o_> <:fire:2> on 2027-01-15"),
        ] {
            assert_eq!(gist(story), read);
        }
    }
}
