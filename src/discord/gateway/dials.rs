//! Counts how often one of twilight's shards dials.
//!
//! When a server hangs up without a close frame, twilight dials again at once, and yields nothing. If that happens
//! straight after the handshake, not even its state shows it, and it would dial thousands of times a second. Its only
//! sign is the line that it logs, so that is what is counted.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

use tracing::{Dispatch, Event, Metadata, Subscriber, dispatcher};
use tracing_subscriber::{
    Layer,
    filter::filter_fn,
    layer::{Context, SubscriberExt},
};

pub struct Dials {
    count: Arc<AtomicUsize>,
    listener: Dispatch,
}

impl Dials {
    pub fn new() -> Self {
        let count = Arc::default();
        let is_dial =
            |line: &Metadata| line.target() == "twilight_gateway::shard" && line.fields().field("url").is_some();
        let listener = tracing_subscriber::registry().with(Counter(Arc::clone(&count))).with(filter_fn(is_dial));
        Self { count, listener: Dispatch::new(listener) }
    }

    /// Counts the dials that `poll` makes.
    pub fn watch<T>(&self, poll: impl FnOnce() -> T) -> T {
        dispatcher::with_default(&self.listener, poll)
    }

    pub fn count(&self) -> usize {
        self.count.load(Ordering::Relaxed)
    }
}

struct Counter(Arc<AtomicUsize>);

impl<S: Subscriber> Layer<S> for Counter {
    fn on_event(&self, _: &Event, _: Context<S>) {
        self.0.fetch_add(1, Ordering::Relaxed);
    }
}
