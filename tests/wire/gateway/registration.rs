//! Registering the commands at a start.

use std::time::Duration;

use demiurge::sandbox::{Fault, Route};

use super::{is_answered, logs};
use crate::harness::Room;

const HOUR: Duration = Duration::from_secs(3600);

fn registrations(room: &Room) -> Vec<u16> {
    room.calls().iter().filter(|call| call.route == Route::SetCommands).map(|call| call.status).collect()
}

/// Has Discord list the commands as another release left them.
fn outdate_commands(room: &Room) {
    room.distort(|name, commands| {
        if name == "GetCommands" {
            commands[0]["description"] = "An earlier description".into();
        }
    });
}

#[tokio::test]
async fn commands_are_registered_only_when_they_have_changed() {
    let room = Room::open(1).await;
    let [ann] = room.users(["Ann"]);
    let help = ann.command("/help", &[]).await.unwrap().text();
    room.restart().await;
    assert_eq!(registrations(&room), [200]);
    assert!(help.contains("</play:"), "{help}");
    assert_eq!(ann.command("/help", &[]).await.unwrap().text(), help);

    outdate_commands(&room);
    room.restart().await;
    assert_eq!(registrations(&room), [200, 200]);
}

#[tokio::test]
async fn a_limit_is_named_and_waited_out_however_often_it_comes() {
    let room = Room::prepare(1, &[]).await;
    room.fail(Route::SetCommands, Fault::RateLimited, 5);
    room.start_bot().await;
    assert_eq!(registrations(&room), [429, 429, 429, 429, 429, 200]);
    assert!(room.bot.log().contains("rate-limiting the bot, and will not register the commands"));
}

#[tokio::test]
async fn a_first_start_waits_through_a_long_limit_and_can_be_stopped() {
    let room = Room::prepare(1, &[]).await;
    room.fail(Route::SetCommands, Fault::RateLimitedFor(HOUR), 1);
    room.bot.start();
    logs(&room, "will not register the commands for 3600 more seconds; waiting").await;
    assert!(room.bot.signal("TERM").await.success());
    assert_eq!(registrations(&room), [429]);
}

#[tokio::test]
async fn games_go_on_through_a_long_limit_and_the_commands_follow_it() {
    let room = Room::open(1).await;
    outdate_commands(&room);
    // It is just longer than a start would wait.
    room.fail(Route::SetCommands, Fault::RateLimitedFor(Duration::from_secs(11)), 1);
    room.fail(Route::SetCommands, Fault::RateLimitedFor(HOUR), 1);
    room.restart().await;
    is_answered(&room.users(["Ann"])[0]).await;
    logs(&room, "for 3600 more seconds; waiting").await;
    assert_eq!(registrations(&room), [200, 429, 429]);
}

#[tokio::test]
async fn the_doctor_names_a_long_limit_and_does_not_wait() {
    let room = Room::prepare(1, &[]).await;
    room.fail(Route::GetCurrentUser, Fault::RateLimitedFor(HOUR), 1);
    let output = tokio::process::Command::from(room.bot.command()).arg("doctor").output().await.unwrap();
    let words = String::from_utf8(output.stdout).unwrap();
    assert!(words.contains("rate-limiting the bot") && words.contains("3600 more seconds"), "{words}");
}
