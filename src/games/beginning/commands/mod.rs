//! In the Beginning... on Discord: its commands and its controls make the same moves.

mod press;
mod slash;
mod suggest;

pub use press::press;

use crate::discord::interaction::{Command, in_servers};

pub fn all() -> Vec<Command> {
    [slash::beginning(), slash::token()].map(in_servers).into()
}
