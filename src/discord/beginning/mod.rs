//! In the Beginning... on Discord: its commands and its controls make the same moves.

mod commands;
mod press;
mod suggest;

pub use commands::{beginning, narrate, token, use_as_story};
pub use press::press;

use crate::{engine::Trouble, present::escape};

/// For input that cannot be read, whatever the state of the table.
fn unreadable(why: impl ToString) -> Trouble {
    Trouble::refuse(escape(&why.to_string()))
}
