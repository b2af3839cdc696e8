//! Controls that only earlier releases posted still do what they did, or ask again.

use demiurge::sandbox::{Act, User};
use serde_json::{Value, json};

use crate::{
    catalogue::said,
    harness::{Room, eventually},
    mortals::{campaign, run, says},
};

/// Posts this control as the bot, in the room's channel.
async fn post(room: &Room, control: Value) {
    let url = format!("{}/api/v10/channels/{}/messages", room.origin(), room.channel.0);
    let request = reqwest::Client::builder().no_proxy().build().unwrap().post(url);
    let request = request.header("authorization", format!("Bot {}", room.token()));
    let body = json!({ "components": [{ "type": 1, "components": [control] }] });
    request.json(&body).send().await.unwrap().error_for_status().unwrap();
}

async fn operate(room: &Room, user: &User, control: Value, picks: &[&str]) -> Act {
    room.settle().await.unwrap();
    post(room, control).await;
    let message = room.messages(room.channel).pop().unwrap();
    user.operate(&message, message.controls().next().unwrap(), picks).await.unwrap()
}

async fn press(room: &Room, user: &User, id: &str) -> Act {
    operate(room, user, json!({ "type": 2, "style": 2, "label": "Old", "custom_id": id }), &[]).await
}

/// Gia runs a world in which Ann and Bo have two questions to bid on.
async fn world(room: &Room) -> [User; 3] {
    let [gia, ann, bo] = room.users(["Gia", "Ann", "Bo"]);
    run(&gia, "/gods start", &[("world", "Aerth")]).await;
    for (user, verb) in [(&ann, "/gods join"), (&bo, "/gods join"), (&gia, "/gods begin")] {
        run(user, verb, &[]).await;
    }
    run(&gia, "/gods note", &[("text", "The sea has no floor.")]).await;
    run(&gia, "/gods ask", &[("question", "Who sang first?")]).await;
    run(&ann, "/gods ask", &[("question", "Who listened?")]).await;
    [gia, ann, bo]
}

#[tokio::test]
async fn a_tables_buttons_act_on_the_pause_the_offer_and_the_seat_that_there_are() {
    let room = Room::open(1).await;
    let [gia, ann, bo] = world(&room).await;
    let [di] = room.users(["Di"]);
    let seated = "SELECT count(*) FROM members WHERE name = 'Di' AND standing = 'seated' AND seat = 2";

    run(&ann, "/table pause", &[]).await;
    says(&press(&room, &bo, r#"t:1::"resume""#).await, said("refused-resume-is-hosts-or-pausers"));
    press(&room, &ann, r#"t:1::"resume""#).await;
    says(&press(&room, &ann, r#"t:1::"resume""#).await, said("refused-not-paused"));

    run(&gia, "/table replace", &[("old", "Bo"), ("new", "Di")]).await;
    says(&press(&room, &di, r#"t:1::"decline""#).await, said("done-seat-declined"));
    press(&room, &di, r#"t:1::"accept""#).await;
    assert_eq!(room.count(seated).await, 0);
    run(&gia, "/table replace", &[("old", "Bo"), ("new", "Di")]).await;
    press(&room, &di, r#"t:1::"accept""#).await;
    assert_eq!(room.count(seated).await, 1);

    di.leave();
    run(&ann, "/table nudge", &[]).await;
    press(&room, &gia, r#"t:1::{"open_seat":2}"#).await;
    assert_eq!(room.count(seated).await, 0);

    says(&press(&room, &ann, r#"t:1::"delete""#).await, "host");
    press(&room, &gia, r#"t:1::"delete""#).await;
    eventually(async || room.count("SELECT count(*) FROM tables").await == 0).await;
}

#[tokio::test]
async fn a_worlds_buttons_pass_search_and_correct() {
    let room = Room::open(1).await;
    let [gia, ann, bo] = world(&room).await;
    let bos_waits = "SELECT count(*) FROM tables, json_each(common, '$.clocks')
                     WHERE value ->> '$.alarm.reminder.wait.seat' = 2";
    assert_eq!(room.count(bos_waits).await, 2);
    press(&room, &bo, r#"g:1::"pass_all""#).await;
    assert_eq!(room.count(bos_waits).await, 0);

    says(&press(&room, &ann, r#"g:1::{"find":["floor",0]}"#).await, "The sea has no");
    press(&room, &ann, r#"g:1::"search""#).await;
    says(&ann.submit(&[("text", "floor")]).await.unwrap(), "The sea has no");

    let note = room.count("SELECT text FROM present WHERE body LIKE 'The sea%'").await;
    press(&room, &gia, &format!(r#"t:1::{{"unamend":[{note},5]}}"#)).await;
    gia.submit(&[("text", "The sea has a floor.")]).await.unwrap();
    assert_eq!(room.count("SELECT text FROM present WHERE body = 'The sea has a floor.'").await, note);

    sqlx::query("UPDATE entries SET stamp = 0").execute(&room.db).await.unwrap();
    says(&press(&room, &ann, r#"l:1::{"share":1}"#).await, "The sea has a floor.");
}

#[tokio::test]
async fn a_campaigns_controls_flip_call_and_end_a_session_but_ask_before_retiring() {
    let room = Room::open(1).await;
    let [gil, ann, _] = campaign(&room).await;

    run(&ann, "/flip", &[("suit", "Hearts"), ("cards", "2"), ("secret", "true")]).await;
    assert!(press(&room, &ann, r#"m:1::{"again":1}"#).await.is_private());
    let flips = r#"SELECT count(*) FROM moves, json_each(record, '$.notices')
                   WHERE value ->> '$.event.flip.suit' = 'hearts' AND value ->> '$.event.flip.secret'
                     AND json_array_length(value, '$.event.flip.cards') = 2"#;
    assert_eq!(room.count(flips).await, 2);

    let choices = [json!({ "label": "Clubs, 3 cards", "value": "C3" })];
    let menu = json!({ "type": 3, "custom_id": r#"m:1::{"request":1}"#, "options": choices });
    operate(&room, &gil, menu, &["Clubs, 3 cards"]).await;
    let calls = "SELECT count(*) FROM tables, json_each(snapshot, '$.calls')
                 WHERE value ->> '$.terms.suit' = 'clubs' AND value ->> '$.terms.cards' = 3 AND value ->> '$.to.id' = 1";
    assert_eq!(room.count(calls).await, 1);

    press(&room, &gil, r#"m:1::"session""#).await;
    assert_eq!(room.count("SELECT snapshot ->> 'sessions_ended' FROM tables").await, 1);

    let moves = room.count("SELECT count(*) FROM moves").await;
    says(&press(&room, &ann, r#"m:1::{"retire":1}"#).await, said("mortals-retire-ask no"));
    says(&press(&room, &gil, r#"m:1::{"import":[9,7,true,false]}"#).await, said("mortals-refused-import-lapsed"));
    says(&press(&room, &gil, r#"t:1::"promote""#).await, "Ann");
    assert_eq!(room.count("SELECT count(*) FROM moves").await, moves);
}
