//! The book of a game, to keep and to share.

mod posts;

pub use posts::{delivery, file_name, imported};
