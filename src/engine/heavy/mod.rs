//! Work that takes much memory or time: files, pictures and exports. It is done one job at a time, so that the bound
//! of one job is the bound of all, and off the thread that answers.

mod aside;
mod uploads;

use std::{
    cell::RefCell,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

pub use aside::{serve, step_aside};
use tokio::{
    sync::{Semaphore, SemaphorePermit},
    task,
    time::{self, Instant},
};
pub use uploads::UploadSpace;

use super::Error;
use crate::posts::say;

/// Leaves time to do the job and answer within the 15 minutes that Discord allows.
const PATIENCE: Duration = Duration::from_secs(10 * 60);
/// After this long, a job that is still uploading gives way to those that wait.
const FAIR_TURN: Duration = Duration::from_secs(5 * 60);

static TURNS: Semaphore = Semaphore::const_new(1);
static WAITING: AtomicUsize = AtomicUsize::new(0);

tokio::task_local! {
    /// The turn of the request that is being handled, once it has taken one.
    static KEPT: RefCell<Option<HeavyJob>>;
}

/// The turn to do heavy work. Take it before fetching what the work is done on: the request then steps aside.
#[derive(Clone)]
pub struct HeavyJob {
    _turn: Arc<SemaphorePermit<'static>>,
    began: Instant,
}

impl HeavyJob {
    /// Within [`Self::keep_during`], a request that has the turn already gets the same one.
    pub async fn start() -> Result<Self, Error> {
        if let Some(kept) = Self::kept() {
            return Ok(kept);
        }
        let busy = |_| Error::refuse(say!("failed-busy-with-files"));
        let waiter = Waiter::new();
        let turn = time::timeout(PATIENCE, TURNS.acquire()).await.map_err(busy)?;
        drop(waiter);
        let job = Self { _turn: Arc::new(turn.map_err(Error::fault)?), began: Instant::now() };
        _ = KEPT.try_with(|kept| kept.replace(Some(job.clone())));
        aside::step_aside().await;
        Ok(job)
    }

    /// Makes a turn that `request` takes last until it ends, since its files are in memory until they are sent.
    pub fn keep_during<F: Future>(request: F) -> impl Future<Output = F::Output> {
        KEPT.scope(RefCell::new(None), request)
    }

    /// Ends the request's turn early, once it has nothing large left in memory.
    pub fn let_go() {
        _ = KEPT.try_with(RefCell::take);
    }

    /// Whether the request has had its turn for long, while another waits.
    pub fn must_give_way() -> bool {
        Self::kept().is_some_and(|job| job.began.elapsed() >= FAIR_TURN) && WAITING.load(Ordering::Relaxed) > 0
    }

    pub fn kept() -> Option<Self> {
        KEPT.try_with(|kept| kept.borrow().clone()).ok().flatten()
    }

    /// Runs work that may take seconds on another thread, so that the request is free to ask Discord for more time.
    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, Error> {
        // A thread cannot be cancelled, so it keeps the turn even if nobody waits for it any more.
        let turn = self.clone();
        let work = move || {
            let _turn = turn;
            work()
        };
        task::spawn_blocking(work).await.map_err(|_| Error::fault("the work on a file panicked"))
    }
}

/// Counts among those who wait for the turn until it is dropped.
struct Waiter;

impl Waiter {
    fn new() -> Self {
        WAITING.fetch_add(1, Ordering::Relaxed);
        Self
    }
}

impl Drop for Waiter {
    fn drop(&mut self) {
        WAITING.fetch_sub(1, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_request_has_one_turn_and_gives_way_only_once_it_is_long_and_another_waits() {
        let request = async {
            drop(HeavyJob::start().await.unwrap());
            assert_eq!(TURNS.available_permits(), 0);
            let again = HeavyJob::start().now_or_never().unwrap().unwrap();
            let _other = Waiter::new();
            assert!(!HeavyJob::must_give_way());
            KEPT.with(|kept| kept.replace(Some(HeavyJob { began: again.began - FAIR_TURN, ..again })));
            assert!(HeavyJob::must_give_way());
            HeavyJob::let_go();
            assert!(!HeavyJob::must_give_way());
            HeavyJob::start().await.unwrap();
        };
        HeavyJob::keep_during(request).await;
    }
}
