//! What users can do, and what each of them sees.

use std::{
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

use demiurge::sandbox::{Act, Error, File, Route};
use serde_json::json;
use serenity::all::{CreateAttachment, Event, InteractionId, Timestamp};

use crate::bot::Scene;

fn is_impossible<T>(outcome: Result<T, Error>) -> bool {
    matches!(outcome, Err(Error::Impossible(_)))
}

fn interaction_id(act: &Act) -> InteractionId {
    act.text().split(' ').next().unwrap().parse().unwrap()
}

#[tokio::test]
async fn options_arrive_typed_and_resolved() {
    let Scene { ann, bob, discord, .. } = &Scene::new().await;
    let options = [("suit", "hearts"), ("cards", "8"), ("player", "bob"), ("place", "#table")];
    let act = ann.command_with_files("/echo all", &options, &[("file", File::new("a b.txt", "ash"))]).await.unwrap();
    assert_eq!(act.text(), "H 8 Bob table ash");
    assert_eq!(act.calls.last().unwrap().route, Route::Callback);
    assert_eq!((act.is_private(), ann.sees().len(), bob.sees().len()), (true, 1, 0));
    assert_eq!(ann.autocomplete("/echo all", &[("word", "fam")]).await.unwrap()[0].value(), "famous");
    assert_eq!(ann.message_command("Quote", &bob.say("Once").unwrap()).await.unwrap().text(), "Once");
    assert_eq!(discord.violations(), [""; 0]);
}

#[tokio::test]
async fn the_client_refuses_what_the_registration_rules_out() {
    let Scene { ann, .. } = &Scene::new().await;
    let refused: [&[_]; 5] = [
        &[],
        &[("suit", "cups")],
        &[("suit", "S"), ("cards", "9")],
        &[("suit", "S"), ("x", "1")],
        &[("suit", "S"), ("player", "Zed")],
    ];
    for options in refused {
        assert!(is_impossible(ann.command("/echo all", options).await), "{options:?}");
    }
    assert!(is_impossible(ann.command("/echo", &[]).await));
    assert!(is_impossible(ann.dm().command("/menu", &[]).await));
    assert!(is_impossible(ann.command("/admin", &[]).await));
    ann.make_manager();
    assert!(ann.command("/admin", &[]).await.is_ok());
}

#[tokio::test]
async fn only_user_installed_commands_work_where_the_bot_is_absent() {
    let scene = Scene::new().await;
    let elsewhere = scene.discord.add_channel(scene.discord.add_guild_without_bot("Elsewhere"), "chat");
    let ann = scene.ann.join(elsewhere);
    assert!(is_impossible(ann.command("/where", &[]).await));
    ann.install_app();
    let owners = ann.command("/where", &[]).await.unwrap().text();
    assert!(owners.contains("UserInstall") && !owners.contains("GuildInstall"), "{owners}");
    assert!(is_impossible(ann.command("/menu", &[]).await));
    assert_eq!(scene.post(elsewhere, json!({ "content": "hi" })).await, Err(50001));
}

#[tokio::test]
async fn buttons_forms_and_selects_make_a_readable_transcript() {
    let Scene { ann, bob, discord, .. } = &Scene::new().await;
    let menu = ann.command("/menu", &[]).await.unwrap().reply.unwrap();
    assert_eq!((ann.pings().len(), bob.pings().len(), bob.controls().len()), (1, 0, 2));
    assert_eq!(bob.choose(&["Moon", "Sun"]).await.unwrap().text(), "m+s\nSky\nStars\n3");
    assert!(is_impossible(bob.click("Tell").await));
    assert_eq!(bob.click_on(&menu, "tell").await.unwrap().modal.unwrap().title, "Tell");
    assert!(is_impossible(bob.submit(&[("story", "eleven long")]).await));
    assert_eq!(bob.submit(&[("Your story", "ten digits")]).await.unwrap().text(), "ten digits");
    assert!(is_impossible(bob.submit(&[]).await));
    assert!(ann.command("/slow", &[]).await.unwrap().is_private());
    insta::assert_snapshot!(discord.transcript(), @"
    > Ann, in #table, uses /menu
      #table, pings Ann:
        @Ann by (time)
        | Sky
        | Stars: 3
        [Tell it]
        [Pick ▾ Sun / Moon]

    > Bob, in #table, chooses Moon, Sun in [Pick]
      #table, edited:
        m+s
        | Sky
        | Stars: 3

    > Bob, in #table, presses [Tell it]

    > Bob, in #table, submits “Tell”
        Your story: ten digits
      #table, only for Bob:
        ten digits

    > Ann, in #table, uses /slow
      #table, only for Ann:
        done
    ");
}

#[tokio::test]
async fn allowed_mentions_decide_who_is_pinged() {
    let scene = Scene::new().await;
    let content = format!("@everyone <@{}> <@{}>", scene.ann.id(), scene.bob.id());
    scene.post(scene.table, json!({ "content": content })).await.unwrap();
    let only_bob = json!({ "content": content, "flags": 4096, "allowed_mentions": { "users": [scene.bob.id()] } });
    scene.post(scene.table, only_bob).await.unwrap();
    let seen: Vec<_> = scene.ann.sees().into_iter().map(|it| (it.is_silent(), it.mass_ping, it.pinged)).collect();
    assert_eq!(seen, [(false, true, vec![scene.ann.id(), scene.bob.id()]), (true, false, vec![scene.bob.id()])]);
}

#[tokio::test]
async fn reactions_are_announced_and_listed_by_kind() {
    let scene = Scene::new().await;
    let story = scene.ann.say("Once").unwrap();
    scene.bob.super_react(&story, "🪙").await.unwrap();
    let added =
        scene.events(1, |event| if let Event::ReactionAdd(add) = event { Some(add.reaction.clone()) } else { None });
    let added = added.await.remove(0);
    assert!(added.burst && added.member.is_some());
    assert_eq!(added.message_author_id.unwrap().get(), scene.ann.id().0);

    scene.ann.react(&story, "🪙").await.unwrap();
    scene.http.create_reaction(added.channel_id, added.message_id, &added.emoji).await.unwrap();
    let list = async |query: &str| {
        let path = format!("channels/{}/messages/{}/reactions/🪙?{query}", scene.table, story.id);
        let users = scene.call("GET", &path, &json!(null)).await.unwrap();
        users.as_array().unwrap().iter().map(|user| user["username"].as_str().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(list("type=1").await, ["bob"]);
    assert_eq!(list("limit=1").await, ["Demiurge"]);
    assert_eq!(list(&format!("after={}", scene.discord.bot_id())).await, ["ann"]);

    let read = scene.http.get_messages(added.channel_id, None, None).await.unwrap().remove(0);
    assert_eq!((read.content.as_str(), read.reactions[0].count, read.reactions[0].me), ("", 3, true));
    scene.ann.unreact(&story, "🪙").await.unwrap();
    scene.events(1, |event| matches!(event, Event::ReactionRemove(_)).then_some(())).await;
}

#[tokio::test]
async fn serenity_reads_every_kind_of_place_and_upload() {
    let mut scene = Scene::new().await;
    let guild = scene.discord.add_guild("Other");
    let forum = scene.discord.add_forum(guild, "forum");
    let places = [forum, scene.discord.add_thread(forum, "post"), scene.discord.add_voice_channel(guild, "voice")];
    for place in places {
        scene.http.get_channel(place.0.into()).await.unwrap();
    }
    scene.ann.join(forum);
    scene.http.get_member(guild.0.into(), scene.ann.id().0.into()).await.unwrap();
    let dm = scene.http.create_private_channel(&json!({ "recipient_id": scene.ann.id() })).await.unwrap();
    scene.http.send_message(dm.id, vec![CreateAttachment::bytes("ash", "a.txt")], &json!({})).await.unwrap();
    assert_eq!(scene.ann.dm().latest().unwrap().files[0].bytes, "ash");
    assert!(scene.bob.sees().is_empty());

    let picture = CreateAttachment::bytes(tiny_skia::Pixmap::new(128, 128).unwrap().encode_png().unwrap(), "ace.png");
    scene.http.create_application_emoji(&json!({ "name": "ace", "image": picture.to_base64() })).await.unwrap();
    assert_eq!(scene.http.get_application_emojis().await.unwrap()[0].name, "ace");
    assert_eq!(scene.discord.emojis()[0].bytes, picture.data);

    scene.discord.delete_channel(places[1]);
    scene.stop().await;
    scene.start_again().await;
    scene.events(4, |event| matches!(event, Event::GuildCreate(_)).then_some(())).await;
    assert_eq!(
        scene.events(0, |event| if let Event::Unknown(it) = event { Some(it.kind.clone()) } else { None }).await,
        [""; 0]
    );
    assert_eq!((scene.discord.identifies(), scene.discord.violations()), (2, vec![]));
}

#[tokio::test]
async fn ids_carry_the_time_unless_they_are_fixed() {
    let before = Timestamp::now().unix_timestamp();
    let id = interaction_id(&Scene::new().await.ann.command("/where", &[]).await.unwrap());
    assert!((before..=Timestamp::now().unix_timestamp()).contains(&id.created_at().unix_timestamp()));

    let mut ids = Vec::new();
    for posts in [0, 3] {
        let scene = Scene::with(|options| options.fixed_ids = true).await;
        for _ in 0..posts {
            scene.post(scene.table, json!({ "content": "noise" })).await.unwrap();
        }
        ids.push(interaction_id(&scene.ann.command("/where", &[]).await.unwrap()));
    }
    assert_eq!(ids[0], ids[1]);
}

#[tokio::test]
async fn an_action_waits_for_the_idle_probe() {
    let scene = Scene::new().await;
    let asked = Arc::new(AtomicUsize::new(0));
    let counter = Arc::clone(&asked);
    scene.discord.set_idle_probe(move || std::future::ready(counter.fetch_add(1, Ordering::Relaxed) == 2));
    scene.ann.command("/where", &[]).await.unwrap();
    assert_eq!(asked.load(Ordering::Relaxed), 3);
}

#[tokio::test]
async fn without_history_only_the_last_messages_stay() {
    let scene = Scene::with(|options| options.history = false).await;
    for _ in 0..30 {
        assert_eq!(scene.ann.command("/slow", &[]).await.unwrap().text(), "done");
    }
    assert_eq!((scene.ann.sees().len(), scene.discord.calls().len()), (20, 0));
}

#[tokio::test]
async fn silence_is_a_violation() {
    let scene = Scene::with(|options| options.answer_within = Duration::from_millis(50)).await;
    assert!(matches!(scene.ann.command("/mute", &[]).await, Err(Error::Unanswered(_))));
    assert_eq!(scene.discord.violations(), ["no answer when Ann uses /mute"]);
    let sent = scene.first_interaction().await;
    let path = format!("interactions/{}/{}/callback", sent.id(), sent.token());
    assert_eq!(scene.call("POST", &path, &json!({ "type": 5 })).await, Err(10062));
}
