//! The kills and the faults. They are paced by acknowledged moves, so that a slow machine gets as much play between them.

use std::time::Duration;

use demiurge::sandbox::{Fault, Route};
use rand::{RngExt, rngs::ChaCha20Rng, seq::IndexedRandom};
use tokio::time;

use super::Soak;
use crate::faults::{LONG_OUTAGE, killing};

const FAULTS_BETWEEN_KILLS: usize = 6;
const FAILURES: [Fault; 4] = [Fault::RateLimited, Fault::ServerError, Fault::BadGateway, Fault::ReplyLost];
const ROUTES: [Route; 7] = [
    Route::CreateMessage,
    Route::CreateMessage,
    Route::EditMessage,
    Route::ListMessages,
    Route::AddReaction,
    Route::CreateDm,
    Route::Callback,
];

pub async fn run(soak: &Soak) {
    let mut rng = soak.rng(0);
    for number in 1..=soak.plan.kills {
        for _ in 0..FAULTS_BETWEEN_KILLS {
            let goal = *soak.acknowledged.borrow() + rng.random_range(1..=(soak.plan.games / 10).max(8));
            _ = time::timeout(Duration::from_secs(5), soak.acknowledged.subscribe().wait_for(|&now| now >= goal)).await;
            let fault = misbehave(soak, &mut rng).await;
            soak.findings.borrow_mut().count(fault);
        }
        let kill = kill(soak, &mut rng).await;
        soak.findings.borrow_mut().count(kill);
        println!("kill {number}, after {} acknowledged moves", *soak.acknowledged.borrow());
        soak.is_up.send_replace(false);
        if rng.random_bool(0.5) {
            soak.room.age(LONG_OUTAGE);
        }
        soak.room.start_bot().await;
        soak.is_up.send_replace(true);
    }
    soak.is_calm.set(true);
}

async fn misbehave(soak: &Soak, rng: &mut ChaCha20Rng) -> &'static str {
    let room = &soak.room;
    match rng.random_range(0..100) {
        0..2 => {
            soak.is_up.send_replace(false);
            room.drop_gateway(false);
            room.ready().await.unwrap();
            soak.is_up.send_replace(true);
            "faults: gateway sessions ended"
        }
        2..7 => {
            room.drop_gateway(true);
            "faults: gateway drops to resume"
        }
        7..10 => {
            let _lock = room.db.begin_with("BEGIN IMMEDIATE").await;
            time::sleep(Duration::from_millis(1500)).await;
            "faults: database locks"
        }
        10..14 => {
            room.fail(Route::CreateMessage, Fault::Hang, 1);
            "faults: hung requests"
        }
        14..24 => {
            room.duplicate_events(rng.random_bool(0.5));
            "faults: switches of doubled events"
        }
        _ => {
            room.fail(*ROUTES.choose(rng).unwrap(), *FAILURES.choose(rng).unwrap(), rng.random_range(1..=3));
            "faults: runs of 429, 5xx or lost replies"
        }
    }
}

async fn kill(soak: &Soak, rng: &mut ChaCha20Rng) -> &'static str {
    let (hook, killed) = killing(&soak.room);
    let moment = match rng.random_range(0..4) {
        0 => {
            soak.room.before(Route::Callback, hook);
            "kills between commit and reply"
        }
        1 => {
            soak.room.after(Route::Callback, hook);
            "kills just after a reply"
        }
        2 => {
            soak.room.after(Route::CreateMessage, hook);
            "kills between send and note"
        }
        _ => {
            time::sleep(Duration::from_millis(rng.random_range(0..100))).await;
            hook.await;
            "kills at any moment"
        }
    };
    killed.await;
    moment
}
