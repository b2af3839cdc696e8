//! Refusals that are nobody's mistake, and planned faults.

use std::time::Duration;

use demiurge::sandbox::{Error, Fault, Permission, Route};
use serde_json::{Value, json};
use serenity::all::{ClientBuilder, GatewayError, GatewayIntents, HttpBuilder};
use tokio::sync::oneshot;

use crate::bot::{Scene, client};

fn hello() -> Value {
    json!({ "content": "hello" })
}

#[tokio::test]
async fn a_wrong_token_is_refused_by_rest_and_gateway() {
    let scene = Scene::new().await;

    let http =
        HttpBuilder::new("wrong").client(client()).proxy(scene.discord.origin()).ratelimiter_disabled(true).build();
    let refused = http.get_current_user().await;
    assert!(matches!(refused, Err(serenity::Error::Http(error)) if error.status_code().unwrap() == 401));
    let mut bot = ClientBuilder::new_with_http(http, GatewayIntents::GUILDS).await.unwrap();
    *bot.ws_url.lock().await = format!("{}/ws", scene.discord.origin().replace("http", "ws"));
    assert!(matches!(bot.start().await, Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication))));
}

#[tokio::test]
async fn circumstances_refuse_without_blame() {
    let scene = Scene::new().await;
    let Scene { discord, table, ann, bob, .. } = &scene;
    ann.set_dms_open(false);
    assert_eq!(scene.post(ann.dm().channel(), hello()).await, Err(50007));
    bob.leave();
    assert_eq!(scene.post(bob.dm().channel(), hello()).await, Err(50278));

    let thread = discord.add_thread(*table, "aside");
    discord.deny(*table, Permission::SendMessages);
    assert_eq!(scene.post(*table, hello()).await, Err(50013));
    let post = scene.post(thread, hello()).await.unwrap();
    discord.deny(*table, Permission::EmbedLinks);
    assert_eq!(scene.post(thread, json!({ "embeds": [{ "title": "a" }] })).await, Err(50013));

    let path = format!("channels/{thread}/messages/{}", post["id"].as_str().unwrap());
    discord.archive(thread);
    assert_eq!(scene.call("PATCH", &path, &hello()).await, Err(50083));
    scene.post(thread, hello()).await.unwrap();
    scene.call("PATCH", &path, &hello()).await.unwrap();
    discord.delete_message(discord.messages(thread)[0].id);
    assert_eq!(scene.call("PATCH", &path, &hello()).await, Err(10008));
    discord.lock(thread);
    assert_eq!(scene.post(thread, hello()).await, Err(160_005));
    discord.delete_channel(*table);
    assert_eq!(scene.post(thread, hello()).await, Err(10003));
    assert_eq!(discord.violations(), [""; 0]);

    assert_eq!(scene.post(discord.add_forum(discord.add_guild("Other"), "forum"), hello()).await, Err(40058));
}

#[tokio::test]
async fn nonces_and_tokens_expire() {
    let scene = Scene::new().await;
    let once = json!({ "content": "a", "nonce": "n", "enforce_nonce": true });
    let first = scene.post(scene.table, once.clone()).await.unwrap();
    assert_eq!(scene.post(scene.table, once.clone()).await.unwrap()["id"], first["id"]);
    scene.ann.command("/where", &[]).await.unwrap();
    let webhook = format!("webhooks/{}/{}", scene.discord.bot_id(), scene.first_interaction().await.token());

    scene.discord.age(Duration::from_secs(121));
    assert_ne!(scene.post(scene.table, once).await.unwrap()["id"], first["id"]);
    let original = format!("{webhook}/messages/@original");
    assert_eq!(scene.call("PATCH", &original, &hello()).await.unwrap()["content"], "hello");
    scene.call("DELETE", &original, &json!(null)).await.unwrap();
    assert_eq!(scene.call("GET", &original, &json!(null)).await, Err(10008));
    scene.discord.age(Duration::from_secs(780));
    assert_eq!(scene.call("POST", &webhook, &hello()).await, Err(50027));
}

#[tokio::test]
async fn only_a_lost_reply_takes_effect() {
    let scene = Scene::new().await;
    let request = || scene.request("POST", &format!("channels/{}/messages", scene.table)).json(&hello());
    let refusals =
        [(Fault::RateLimited, 429), (Fault::ServerError, 500), (Fault::BadGateway, 502), (Fault::Forbidden, 403)];
    for (fault, status) in refusals {
        scene.discord.fail(Route::CreateMessage, fault, 1);
        assert_eq!(request().send().await.unwrap().status(), status);
    }
    scene.discord.fail(Route::CreateMessage, Fault::Hang, 1);
    tokio::select! {
        _ = request().send() => panic!("a hung request was answered"),
        hung = scene.discord.until(|| scene.discord.calls().iter().any(|call| call.status == 0)) => hung.unwrap(),
    }
    scene.discord.before(Route::CreateMessage, async {});
    assert!(request().send().await.is_err());
    assert!(scene.ann.sees().is_empty());

    scene.discord.fail_in(scene.ann.dm().channel(), Route::CreateMessage, Fault::Hang, 1);
    scene.discord.fail(Route::CreateMessage, Fault::ReplyLost, 2);
    assert!(request().send().await.is_err() && request().send().await.is_err());
    let (tell, told) = oneshot::channel();
    let ann = scene.ann.clone();
    scene.discord.after(Route::CreateMessage, async move { tell.send(ann.sees().len()).unwrap() });
    assert_eq!((request().send().await.unwrap().status().as_u16(), told.await.unwrap()), (200, 3));
}

#[tokio::test]
async fn only_a_resume_replays_what_was_missed() {
    let scene = Scene::new().await;
    scene.discord.drop_gateway(true);
    assert_eq!(scene.ann.command("/slow", &[]).await.unwrap().text(), "done");
    assert_eq!(scene.discord.identifies(), 1);

    scene.discord.drop_gateway(false);
    assert!(matches!(scene.ann.command("/slow", &[]).await, Err(Error::Unanswered(_))));
    scene.discord.ready().await.unwrap();
    assert_eq!((scene.discord.identifies(), scene.ann.sees().len(), scene.discord.violations()), (2, 1, vec![]));
}

#[tokio::test]
async fn a_duplicated_event_can_be_answered_only_once() {
    let scene = Scene::new().await;
    scene.discord.duplicate_events(true);
    scene.ann.command("/where", &[]).await.unwrap();
    scene.discord.until(|| scene.discord.calls().iter().any(|call| call.code == 40060)).await.unwrap();
    assert_eq!((scene.ann.sees().len(), scene.discord.violations()), (1, vec![]));
}
