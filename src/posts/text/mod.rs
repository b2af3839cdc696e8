//! Discord's Markdown: the one parser of it, and all that is made from its tree.

pub mod commonmark;
pub mod html;
mod layout;
mod parse;
mod plain;
mod source;
mod split;
mod spoilers;
#[cfg(test)]
mod tests;
mod time;
mod tree;

pub use plain::{gist, wording};
pub use split::split;
pub use spoilers::{SPOILER_COVER, cover_spoilers, stretches};
pub use time::{Time, with_dates_in};
