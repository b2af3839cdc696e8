//! Replies, edits, deletions and proxies, as a bot without the message content intent hears them.

use demiurge::sandbox::{Error, File};
use serde_json::json;
use serenity::all::{Event, Message};

use crate::bot::Scene;

fn said(event: &Event) -> Option<Message> {
    let Event::MessageCreate(created) = event else { return None };
    Some(created.message.clone())
}

#[tokio::test]
async fn only_a_reply_that_pings_an_ordinary_post_shows_its_words() {
    let scene = Scene::new().await;
    let Scene { ann, table, .. } = &scene;
    scene.post(*table, json!({ "content": "Well?" })).await.unwrap();
    let prompt = ann.latest().unwrap();
    let response = ann.command("/menu", &[]).await.unwrap().reply.unwrap();
    ann.say("aside").unwrap();
    ann.reply_without_ping(&prompt, "quietly").unwrap();
    ann.reply(&response, "to a response").unwrap();
    ann.reply_with_files(&prompt, "aloud", &[File::new("a.png", "x")]).unwrap();

    let mut heard = scene.events(6, said).await;
    heard.sort_by_key(|message| message.id);
    let shown: Vec<_> =
        heard[2..].iter().map(|message| (message.content.as_str(), message.attachments.len())).collect();
    assert_eq!(shown, [("", 0), ("", 0), ("", 0), ("aloud", 1)]);
    assert_eq!(heard[5].referenced_message.as_ref().unwrap().content, "Well?");
    assert!(heard[5].member.is_some());
}

#[tokio::test]
async fn a_reply_can_be_edited_and_proxied_by_its_author_alone() {
    let scene = Scene::new().await;
    let Scene { ann, bob, table, discord, .. } = &scene;
    scene.post(*table, json!({ "content": "Well?" })).await.unwrap();
    let reply = ann.reply(&ann.latest().unwrap(), "first").unwrap();
    assert!(matches!(bob.edit(&reply, "mine"), Err(Error::Impossible(_))));
    assert!(matches!(bob.delete(&reply), Err(Error::Impossible(_))));

    ann.edit(&reply, "second").unwrap();
    let edited = |event: &Event| if let Event::MessageUpdate(it) = event { it.content.clone() } else { None };
    assert_eq!(scene.events(1, edited).await, ["second"]);

    let repeated = ann.proxy("Mara", &reply).unwrap();
    assert_eq!((repeated.content.as_str(), discord.message(reply.id).is_none()), ("second", true));
    let deleted = |event: &Event| if let Event::MessageDelete(it) = event { Some(it.message_id.get()) } else { None };
    assert_eq!(scene.events(1, deleted).await, [reply.id.0]);
    let by_webhook = |event: &Event| said(event).filter(|message| message.webhook_id.is_some());
    let heard = scene.events(1, by_webhook).await.remove(0);
    assert_eq!((heard.author.name.as_str(), heard.content.as_str()), ("Mara", ""));
}
