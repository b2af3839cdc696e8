//! The upload of the card faces.

use demiurge::sandbox::{Fault, Route};
use itertools::Itertools;
use tokio::sync::oneshot;

use crate::harness::Room;

fn calls(room: &Room, route: Route) -> Vec<u16> {
    room.calls().iter().filter(|call| call.route == route).map(|call| call.status).collect()
}

#[tokio::test]
async fn each_face_is_uploaded_once_through_a_lost_reply_and_a_kill() {
    let room = Room::prepare(1, &[]).await;
    room.clear_faults();
    room.fail(Route::CreateEmoji, Fault::ReplyLost, 1);
    let (bot, (tell, killed)) = (room.bot.clone(), oneshot::channel());
    room.after(Route::CreateEmoji, async move {
        bot.kill();
        tell.send(()).unwrap();
    });
    room.bot.start();
    killed.await.unwrap();
    assert_eq!(room.emojis().len(), 2);

    room.start_bot().await;
    room.until(|| room.emojis().len() == 53).await.unwrap();
    assert!(room.emojis().iter().map(|emoji| &emoji.name).all_unique());
    assert_eq!(calls(&room, Route::CreateEmoji), [200; 53]);
}
