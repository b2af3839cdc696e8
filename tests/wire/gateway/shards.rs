//! More than one shard.

use super::*;

fn user_on_shard(room: &Room, shard: u32) -> User {
    room.add_user("Ann", room.add_channel(room.add_guild_on_shard("Olympus", shard), "table"))
}

#[tokio::test]
async fn two_shards_serve_their_servers_and_recover_apart() {
    let address = free_address();
    let room = Room::prepare(1, &[("METRICS_ADDR", &address)]).await;
    room.set_shards(2);
    room.start_bot().await;
    let users = [0, 1].map(|shard| user_on_shard(&room, shard));
    for user in &users {
        is_answered(user).await;
    }
    assert!(is_healthy(&address).await);

    room.fail_connections(ConnectionFault::Refused, usize::MAX);
    room.break_shard(1, GatewayFault::Cut);
    logs(&room, "disconnected").await;
    let meanwhile = async {
        is_answered(&users[0]).await;
        assert!(!is_healthy(&address).await);
        let metrics = page(&address, "/metrics").await;
        assert!(metrics.contains("gateway_shards 2\n") && metrics.contains("gateway_shards_connected 1\n"));
        room.clear_faults();
    };
    tokio::join!(is_answered(&users[1]), meanwhile);
    assert_eq!((room.identifies(), room.resumes()), (2, 1));
}

#[tokio::test]
async fn on_4011_it_asks_how_many_shards_are_wanted() {
    let room = Room::open(1).await;
    room.set_shards(2);
    room.ready().await.unwrap();
    for shard in [0, 1] {
        is_answered(&user_on_shard(&room, shard)).await;
    }
    assert_eq!(room.identifies(), 3);
}
