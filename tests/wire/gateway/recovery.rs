//! Connections that break, and connections that cannot be made.

use demiurge::sandbox::{Fault, Route};

use super::*;

/// A command given in the middle of the trouble must be answered, in the same session.
async fn resumes_after(fault: GatewayFault, next: Option<ConnectionFault>, logged: &str) -> Room {
    // Only silence needs a deadline, and without a quick one a busy machine can cause no reconnection of its own.
    let is_silent = matches!(fault, GatewayFault::Frozen)
        || matches!(next, Some(ConnectionFault::NoHandshake | ConnectionFault::NoHello | ConnectionFault::NoWelcome));
    let room = if is_silent { quick_room(&[]).await } else { Room::open(1).await };
    let [ann] = room.users(["Ann"]);
    next.into_iter().for_each(|next| room.fail_connections(next, if is_silent { 1 } else { 2 }));
    room.break_gateway(fault);
    is_answered(&ann).await;
    logs(&room, "resumed").await;
    assert!(room.bot.log().contains(logged), "{}", room.bot.log());
    assert_eq!(room.identifies(), 1);
    assert!(gaps(&room).iter().all(|&gap| gap >= Duration::from_secs(1)), "{:?}", gaps(&room));
    room
}

#[tokio::test]
async fn a_broken_connection_is_resumed_and_no_event_is_missed() {
    tokio::join!(
        resumes_after(GatewayFault::Cut, None, "disconnected: the connection was cut; will resume"),
        resumes_after(GatewayFault::Closed(None), None, "closed with no code"),
        resumes_after(GatewayFault::Closed(Some(1001)), None, "closed with code 1001"),
        resumes_after(GatewayFault::Reconnect, None, "asked for a new connection"),
        resumes_after(GatewayFault::Frozen, None, "disconnected"),
    );
}

#[tokio::test]
async fn what_never_comes_is_given_up() {
    tokio::join!(
        resumes_after(GatewayFault::Cut, Some(ConnectionFault::NoHandshake), "no HELLO came in time"),
        resumes_after(GatewayFault::Cut, Some(ConnectionFault::NoHello), "no HELLO came in time"),
        resumes_after(GatewayFault::Cut, Some(ConnectionFault::NoWelcome), "no RESUMED came in time"),
    );
}

#[tokio::test]
async fn a_server_that_accepts_and_closes_is_tried_at_most_once_a_second() {
    let rooms = tokio::join!(
        resumes_after(GatewayFault::Closed(None), Some(ConnectionFault::Closed), "cannot connect: closed with code"),
        resumes_after(GatewayFault::Closed(None), Some(ConnectionFault::Cut), "cannot connect: the connection was cut"),
    );
    assert_eq!([rooms.0.connections().len(), rooms.1.connections().len()], [4; 2]);
}

#[tokio::test]
async fn an_outage_is_one_line_for_each_change_of_state() {
    let room = resumes_after(GatewayFault::Cut, Some(ConnectionFault::Refused), "503").await;
    let log = room.bot.log();
    let lines = log.lines().filter_map(|line| line.split_once("gateway::shard")).map(|(_, said)| said).collect_vec();
    let states = [" connected", " disconnected", " cannot connect", " resumed"];
    assert!(lines.len() == 4 && lines.iter().zip(states).all(|(line, state)| line.contains(state)), "{log}");
}

#[tokio::test]
async fn heartbeats_must_be_acknowledged_even_while_events_arrive() {
    let address = free_address();
    let room = quick_room(&[("METRICS_ADDR", &address)]).await;
    eventually(async || is_healthy(&address).await).await;
    room.fail_connections(ConnectionFault::Refused, usize::MAX);
    room.break_gateway(GatewayFault::Unacknowledged);
    eventually(async || {
        room.add_channel(room.guild, "news");
        !is_healthy(&address).await
    })
    .await;
    room.clear_faults();
    eventually(async || is_healthy(&address).await).await;
    assert!(room.identifies() == 1 && room.resumes() > 0);
}

#[tokio::test]
async fn posts_and_health_go_on_through_an_outage() {
    let address = free_address();
    let room = Room::open_with(1, &[("METRICS_ADDR", &address)]).await;
    let [ann] = room.users(["Ann"]);
    room.set_idle_probe(|| async { true });
    room.fail(Route::CreateMessage, Fault::ServerError, usize::MAX);
    ann.command("/gm claim", &[]).await.unwrap();
    room.fail_connections(ConnectionFault::Refused, usize::MAX);
    room.break_gateway(GatewayFault::Cut);
    logs(&room, "disconnected").await;
    assert_eq!(page(&address, "/healthz").await, "not connected to Discord's gateway\n");

    let before = room.messages(room.channel).len();
    room.clear_faults();
    room.fail_connections(ConnectionFault::Refused, usize::MAX);
    room.until(|| room.messages(room.channel).len() > before).await.unwrap();
}

#[tokio::test]
async fn a_session_that_has_ended_is_begun_anew() {
    let begins_anew = async |fault| {
        let room = Room::open(1).await;
        room.break_gateway(fault);
        room.ready().await.unwrap();
        is_answered(&room.users(["Ann"])[0]).await;
        assert_eq!((room.identifies(), room.connections().len()), (2, 2), "{fault:?} is no cause to try a resume");
    };
    tokio::join!(
        begins_anew(GatewayFault::Closed(Some(4003))),
        begins_anew(GatewayFault::Closed(Some(4007))),
        begins_anew(GatewayFault::Closed(Some(4009))),
        begins_anew(GatewayFault::InvalidSession),
    );
}

#[tokio::test]
async fn invalid_sessions_bring_growing_pauses() {
    let room = Room::prepare(1, &[]).await;
    room.fail_connections(ConnectionFault::InvalidSession, 3);
    room.start_bot().await;
    // The least that each may be: a sixteenth of Discord's five seconds, and a pause that doubles.
    let least = [812, 1312, 2312].map(Duration::from_millis);
    let gaps = gaps(&room);
    assert!(gaps.len() == 3 && gaps.iter().zip(least).all(|(&gap, least)| gap >= least), "{gaps:?}");
}

#[tokio::test]
async fn the_last_of_the_day_s_sessions_are_never_spent() {
    let room = Room::prepare(1, &[]).await;
    // Six are left of six, so the first is had at once.
    room.set_session_limit(6, 6, Duration::from_secs(3600));
    room.start_bot().await;
    room.break_gateway(GatewayFault::InvalidSession);
    logs(&room, "so that Discord does not reset the token").await;
    assert!(room.bot.signal("TERM").await.success());
    assert_eq!(room.connections().len(), 1);
}
