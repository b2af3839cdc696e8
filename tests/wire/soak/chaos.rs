//! The kills and the faults. They are paced by acknowledged moves, so that a slow machine gets as much play between them.

use std::time::Duration;

use demiurge::sandbox::{ConnectionFault, Fault, GatewayFault, Route};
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
/// Short, so that a dead connection is soon noticed.
pub const HEARTBEAT: Duration = Duration::from_secs(2);

/// What befalls the connection, what befalls the next, and the name under which it is counted.
type Trouble = (GatewayFault, Option<ConnectionFault>, &'static str);

const TROUBLES: [Trouble; 8] = [
    (GatewayFault::Cut, Some(ConnectionFault::Refused), "faults: gateway outages"),
    (GatewayFault::Closed(Some(4003)), None, "faults: gateway closes with 4003"),
    (GatewayFault::Frozen, Some(ConnectionFault::Cut), "faults: dead gateway connections"),
    (GatewayFault::Closed(None), Some(ConnectionFault::NoHandshake), "faults: stalled gateway handshakes"),
    (GatewayFault::InvalidSession, Some(ConnectionFault::InvalidSession), "faults: invalid gateway sessions"),
    (GatewayFault::Reconnect, Some(ConnectionFault::NoHello), "faults: unanswered closes and missing HELLOs"),
    (GatewayFault::Unacknowledged, Some(ConnectionFault::Closed), "faults: unacknowledged heartbeats"),
    (GatewayFault::Closed(Some(4009)), None, "faults: gateway closes with 4009"),
];

pub async fn run(soak: &Soak) {
    let mut rng = soak.rng(0);
    // Even the shortest soak meets each of these once.
    let mut unmet = TROUBLES.iter();
    for number in 1..=soak.plan.kills {
        for fault in 0..FAULTS_BETWEEN_KILLS {
            let goal = *soak.acknowledged.borrow() + rng.random_range(1..=(soak.plan.games / 10).max(8));
            _ = time::timeout(Duration::from_secs(5), soak.acknowledged.subscribe().wait_for(|&now| now >= goal)).await;
            let trouble = if fault % 3 == 0 { unmet.next() } else { None };
            let fault = match trouble {
                Some(trouble) => trouble_gateway(soak, trouble).await,
                None => misbehave(soak, &mut rng).await,
            };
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
        0..7 => trouble_gateway(soak, TROUBLES.choose(rng).unwrap()).await,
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

async fn trouble_gateway(soak: &Soak, &(fault, next, name): &Trouble) -> &'static str {
    let room = &soak.room;
    let greetings = || room.identifies() + room.resumes();
    room.ready().await.unwrap();
    let before = greetings();
    // While a session can be resumed, play goes on, and none of it may be missed.
    soak.is_up.send_replace(!matches!(fault, GatewayFault::InvalidSession | GatewayFault::Closed(Some(_))));
    next.into_iter().for_each(|next| room.fail_connections(next, 1));
    room.break_gateway(fault);
    room.until(|| greetings() > before).await.unwrap();
    soak.is_up.send_replace(true);
    name
}

async fn kill(soak: &Soak, rng: &mut ChaCha20Rng) -> &'static str {
    let moment = rng.random_range(0..10);
    if moment == 8 {
        assert!(soak.room.bot.signal("TERM").await.success());
        return "stops by SIGTERM";
    }
    if moment == 9 {
        soak.room.ready().await.unwrap();
        soak.room.break_gateway(GatewayFault::Closed(Some(4004)));
        assert_eq!(soak.room.bot.exit().await.code(), Some(1));
        return "stops by a close with 4004";
    }
    let (hook, killed) = killing(&soak.room);
    let moment = match moment / 2 {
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
