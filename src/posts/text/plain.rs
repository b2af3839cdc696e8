//! A story without its markup, and with nothing of its spoilers.

use itertools::Itertools;

use super::{
    parse::{Dialect, parse},
    spoilers::{SPOILER_COVER, cover_spoilers},
    tree::{Kind, Node, Style},
};
use crate::typed::named;

/// It stands for what is left out, so that no name reaches across that.
const GAP: &str = " … ";
/// A word that ends in one of these is an address, and not two sentences that lack their space.
const DOMAINS: [&str; 7] = ["com", "org", "net", "io", "gg", "info", "wiki"];

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Reading,
    Matching,
}

/// The story on one line, for an excerpt or a label. Mentions and emojis stay as they are stored.
pub fn gist(story: &str) -> String {
    plain(story, Purpose::Reading).split_whitespace().join(" ")
}

/// The words in which a name can be looked for: none of a spoiler, code, an address or a timestamp.
pub fn wording(story: &str) -> String {
    let words = plain(story, Purpose::Matching);
    let words = named(&words);
    let runs = words.as_bytes().chunk_by(|one, other| one.is_ascii_graphic() == other.is_ascii_graphic());
    runs.filter_map(|run| str::from_utf8(run).ok()).map(|run| if is_address(run) { GAP } else { run }).collect()
}

/// Whether it is an address that Discord makes no link of, such as `a.example/b` or `a@b.example`.
fn is_address(run: &str) -> bool {
    if !run.is_ascii() {
        return false;
    }
    let run = run.trim_matches(|c: char| !c.is_ascii_alphanumeric());
    let host = run.split('/').next().unwrap_or(run);
    let Some((_, domain)) = host.rsplit_once('.') else { return run.contains("://") };
    let is_domain = domain.len() > 1 && domain.bytes().all(|byte| byte.is_ascii_lowercase());
    is_domain && (run.contains(['/', '@']) || run.starts_with("www.") || DOMAINS.contains(&domain))
}

fn plain(story: &str, purpose: Purpose) -> String {
    let story = cover_spoilers(story, if purpose == Purpose::Reading { SPOILER_COVER } else { GAP });
    let mut plain = String::with_capacity(story.len());
    write(&story, &parse(&story, Dialect::Story), purpose, &mut plain);
    plain
}

fn write(story: &str, nodes: &[Node], purpose: Purpose, plain: &mut String) {
    for node in nodes {
        let (before, after) = match node.kind {
            Kind::Address | Kind::Time(_) | Kind::Code | Kind::CodeBlock { .. } if purpose == Purpose::Matching => {
                plain.push_str(GAP);
                continue;
            }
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
