//! How the mortal phase looks.

mod action;

pub use action::MortalAction;
