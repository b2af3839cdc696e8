//! What lets players check the shuffles: a footnote in the channel, and the whole numbers behind its button.

use std::mem;

use super::{Post, Spans, common::PageAction, say};
use crate::{
    cards::{Dealt, Seed},
    ids::TableId,
};

/// Half of a fingerprint's hex digits.
const DIGITS_IN_FOOTNOTE: usize = 32;

/// Adds to the `posts` of move `number` the fingerprint that it promised, or the way to the seed that it revealed.
pub fn among(mut posts: Vec<Post>, dealt: &[Dealt], table: TableId, number: i64) -> Vec<Post> {
    let button = || [PageAction::FairDeal(number).button(say!("fair-deal-button"), table).for_good()];
    if let Some(fingerprint) = fingerprint(dealt) {
        // Discord would show an edit, and a promise that was edited is worth nothing. If the move has no post that will
        // stay as it is, the footnote stands alone above the prompts.
        let at = posts.iter().position(Post::is_final).unwrap_or_else(|| {
            let at = posts.iter().take_while(|post| post.rows.is_empty()).count();
            posts.insert(at, Post::default());
            at
        });
        let start: String = fingerprint.chars().take(DIGITS_IN_FOOTNOTE).collect();
        let footnote = say!("fair-deal-footnote", fingerprint = Spans::code(start)).small();
        posts[at] = mem::take(&mut posts[at]).line(footnote).buttons(button());
    } else if seed(dealt).is_some() {
        let last = posts.pop_if(|post| post.key.is_none());
        posts.push(last.unwrap_or_else(|| Post::text(say!("fair-deal-checkable").small())).buttons(button()));
    }
    posts
}

/// `dealt` is what the footnote's move dealt, and `later` is what the next move to reveal a seed dealt.
pub fn in_full(dealt: &[Dealt], later: &[Dealt]) -> Post {
    let post = Post::text(say!("fair-deal-opening"));
    let post = match (fingerprint(dealt), seed(later)) {
        (None, _) => post,
        (Some(_), Some(seed)) => post.line(numbers(seed)),
        (Some(fingerprint), None) => post.line(fingerprint_line(fingerprint)).line(say!("fair-deal-seed-secret")),
    };
    let post = match seed(dealt) {
        Some(seed) if fingerprint(dealt).is_some() => {
            post.line("").line(say!("fair-deal-session-before")).line(numbers(seed))
        }
        Some(seed) => post.line(numbers(seed)),
        None => post,
    };
    post.line(say!("fair-deal-how-to-check").small())
}

fn numbers(seed: Seed) -> Spans {
    fingerprint_line(&seed.fingerprint()).line(say!("fair-deal-seed", seed = Spans::code(hex::encode(seed.0))))
}

fn fingerprint_line(fingerprint: &str) -> Spans {
    say!("fair-deal-fingerprint", fingerprint = Spans::code(fingerprint))
}

fn fingerprint(dealt: &[Dealt]) -> Option<&str> {
    dealt
        .iter()
        .find_map(|entry| if let Dealt::Committed { fingerprint } = entry { Some(&**fingerprint) } else { None })
}

fn seed(dealt: &[Dealt]) -> Option<Seed> {
    dealt.iter().find_map(|entry| if let Dealt::Revealed { seed, .. } = entry { Some(*seed) } else { None })
}
