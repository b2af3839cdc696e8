//! Discord's events, on their way to their handlers.

mod drafts;
mod reactions;
mod router;
mod sessions;

pub use router::Dispatcher;
pub use sessions::wait_for_turn;
