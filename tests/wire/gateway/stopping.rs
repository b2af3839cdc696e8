//! Closes that cannot be mended, and signals at bad moments.

use futures_util::future::join_all;

use super::*;

#[tokio::test]
async fn a_close_that_cannot_be_mended_ends_the_bot_with_cause_and_remedy() {
    let remedies = [
        (4004, "reset the token"),
        (4010, "start the bot again"),
        (4011, "start the bot again"),
        (4013, "upgrade Demiurge"),
        (4014, "Privileged Gateway Intents"),
    ];
    join_all(remedies.map(async |(code, remedy)| {
        let room = Room::open(1).await;
        room.break_gateway(GatewayFault::Closed(Some(code)));
        assert_eq!(room.bot.exit().await.code(), Some(1));
        let log = room.bot.log();
        let last = log.lines().last().unwrap();
        assert!(last.contains(&format!("close {code}")) && last.contains(remedy), "{log}");
        assert_eq!(room.connections().len(), 1);
    }))
    .await;
}

/// The trouble never ends, so a bot that waited for anything would never stop.
#[tokio::test]
async fn a_signal_stops_it_in_any_trouble() {
    let moments = [
        ("TERM", GatewayFault::Frozen, None),
        ("INT", GatewayFault::Cut, Some(ConnectionFault::Refused)),
        ("TERM", GatewayFault::Cut, Some(ConnectionFault::NoHandshake)),
        ("INT", GatewayFault::Reconnect, Some(ConnectionFault::NoHello)),
        ("TERM", GatewayFault::InvalidSession, Some(ConnectionFault::NoWelcome)),
    ];
    join_all(moments.map(async |(signal, fault, next)| {
        let room = Room::open(1).await;
        next.into_iter().for_each(|next| room.fail_connections(next, usize::MAX));
        room.break_gateway(fault);
        room.until(|| next.is_none() || room.connections().len() > 1).await.unwrap();
        let stopped = time::timeout(Duration::from_secs(60), room.bot.signal(signal)).await.unwrap();
        assert!(stopped.success(), "{}", room.bot.log());
    }))
    .await;
}
