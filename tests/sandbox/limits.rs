//! Each of Discord's limits, at the limit and one beyond.

use serde_json::{Value, json};
use serenity::all::CreateAttachment;

use crate::bot::Scene;

type Limit = (&'static str, usize, fn(usize) -> Value);

/// Limits count characters, so this one takes two bytes.
fn text(length: usize) -> String {
    "é".repeat(length)
}

fn many(count: usize, item: impl Fn(usize) -> Value) -> Value {
    (0..count).map(item).collect()
}

fn row(controls: Value) -> Value {
    json!({ "type": 1, "components": controls })
}

fn button(id: impl ToString, label: &str) -> Value {
    json!({ "type": 2, "style": 1, "custom_id": id.to_string(), "label": label })
}

fn with(control: Value) -> Value {
    json!({ "components": [row(json!([control]))] })
}

fn select(options: Value) -> Value {
    with(json!({ "type": 3, "custom_id": "s", "options": options }))
}

fn embed(embed: Value) -> Value {
    json!({ "embeds": [embed] })
}

async fn check(scene: &Scene, method: &str, path: &str, limits: &[Limit]) {
    for (name, limit, body) in limits {
        assert!(scene.call(method, path, &body(*limit)).await.is_ok(), "{name} at the limit");
        assert_eq!(scene.call(method, path, &body(limit + 1)).await, Err(50035), "{name} beyond the limit");
    }
    assert_eq!(scene.discord.violations().len(), limits.len());
}

#[tokio::test]
async fn messages() {
    let scene = Scene::new().await;
    let limits: &[Limit] = &[
        ("content", 2000, |n| json!({ "content": text(n) })),
        ("nonce", 25, |n| json!({ "content": "a", "nonce": text(n) })),
        ("embeds", 10, |n| json!({ "embeds": many(n, |_| json!({ "title": "a" })) })),
        (
            "all embeds",
            6000,
            |n| json!({ "embeds": [{ "description": text(3000) }, { "description": text(n - 3000) }] }),
        ),
        ("title", 256, |n| embed(json!({ "title": text(n) }))),
        ("author", 256, |n| embed(json!({ "author": { "name": text(n) } }))),
        ("description", 4096, |n| embed(json!({ "description": text(n) }))),
        ("footer", 2048, |n| embed(json!({ "footer": { "text": text(n) } }))),
        ("fields", 25, |n| embed(json!({ "fields": many(n, |_| json!({ "name": "a", "value": "b" })) }))),
        ("field name", 256, |n| embed(json!({ "fields": [{ "name": text(n), "value": "b" }] }))),
        ("field value", 1024, |n| embed(json!({ "fields": [{ "name": "a", "value": text(n) }] }))),
        ("rows", 5, |n| json!({ "components": many(n, |id| row(json!([button(id, "a")]))) })),
        ("buttons", 5, |n| json!({ "components": [row(many(n, |id| button(id, "a")))] })),
        ("uses of an id", 1, |n| json!({ "components": [row(many(n, |_| button("same", "a")))] })),
        ("label", 80, |n| with(button("a", &text(n)))),
        ("custom id", 100, |n| with(button(text(n), "a"))),
        ("options", 25, |n| select(many(n, |value| json!({ "label": "a", "value": value.to_string() })))),
        ("option label", 100, |n| select(json!([{ "label": text(n), "value": "a" }]))),
        ("option value", 100, |n| select(json!([{ "label": "a", "value": text(n) }]))),
        ("option description", 100, |n| select(json!([{ "label": "a", "value": "a", "description": text(n) }]))),
        ("placeholder", 150, |n| with(json!({ "type": 5, "custom_id": "a", "placeholder": text(n) }))),
    ];
    check(&scene, "POST", &format!("channels/{}/messages", scene.table), limits).await;

    assert_eq!(scene.post(scene.table, json!({ "content": " " })).await, Err(50006));
    let marked = |emoji| with(json!({ "type": 2, "style": 1, "custom_id": "a", "emoji": { "name": emoji } }));
    assert!(scene.post(scene.table, marked("♠️")).await.is_ok());
    assert_eq!(scene.post(scene.table, marked("→")).await, Err(50035));
}

#[tokio::test]
async fn commands() {
    fn command(options: Value) -> Value {
        json!([{ "name": "a", "description": "a", "options": options }])
    }
    fn option(name: usize, choices: usize, length: usize) -> Value {
        let choices = many(choices, |_| json!({ "name": text(length), "value": "a" }));
        json!({ "type": 3, "name": name.to_string(), "description": "a", "choices": choices })
    }
    let scene = Scene::new().await;
    let limits: &[Limit] = &[
        ("slash commands", 100, |n| many(n, |name| json!({ "name": name.to_string(), "description": "a" }))),
        ("message commands", 15, |n| many(n, |name| json!({ "name": name.to_string(), "type": 3 }))),
        ("name", 32, |n| json!([{ "name": text(n), "description": "a" }])),
        ("capitals", 0, |n| json!([{ "name": format!("a{}", "A".repeat(n)), "description": "a" }])),
        ("description", 100, |n| json!([{ "name": "a", "description": text(n) }])),
        ("options", 25, |n| command(many(n, |name| option(name, 0, 1)))),
        ("choices", 25, |n| command(json!([option(0, n, 1)]))),
        ("choice name", 100, |n| command(json!([option(0, 1, n)]))),
        ("whole tree", 8000, |n| {
            let bulk = (0..4).map(|name| option(name, 20, 98));
            command(bulk.chain([option(4, 1, n - 4 * (2 + 20 * 99) - 5)]).collect())
        }),
    ];
    check(&scene, "PUT", &format!("applications/{}/commands", scene.discord.bot_id()), limits).await;
}

#[tokio::test]
async fn forms_and_second_answers() {
    fn form(title: usize, inputs: usize, label: usize, value: usize) -> Value {
        let input = |id: usize| json!({ "type": 4, "style": 1, "custom_id": id.to_string(), "label": text(label), "value": text(value) });
        let rows = many(inputs, |id| row(json!([input(id)])));
        json!({ "type": 9, "data": { "custom_id": "a", "title": text(title), "components": rows } })
    }
    let scene = Scene::new().await;
    let ann = scene.ann.clone();
    let act = tokio::spawn(async move { ann.command("/mute", &[]).await });
    let sent = scene.first_interaction().await;
    let path = format!("interactions/{}/{}/callback", sent.id(), sent.token());
    for beyond in [
        form(46, 5, 45, 4000),
        form(45, 6, 45, 4000),
        form(45, 5, 46, 4000),
        form(45, 5, 45, 4001),
        json!({ "type": 6 }),
    ] {
        assert_eq!(scene.call("POST", &path, &beyond).await, Err(50035));
    }
    assert!(scene.call("POST", &path, &form(45, 5, 45, 4000)).await.is_ok());
    assert_eq!(act.await.unwrap().unwrap().modal.unwrap().inputs().count(), 5);
    assert_eq!(scene.call("POST", &path, &json!({ "type": 5 })).await, Err(40060));
    assert_eq!(scene.discord.violations().len(), 6);
}

#[tokio::test]
async fn uploads_and_reactions() {
    let scene = Scene::new().await;
    for (size, accepted) in [(10 << 20, true), ((10 << 20) + 1, false)] {
        let files = vec![CreateAttachment::bytes(vec![0; size], "a.bin")];
        assert_eq!(scene.http.send_message(scene.table.0.into(), files, &json!({})).await.is_ok(), accepted);
    }
    let message = scene.ann.latest().unwrap().id;
    for (index, emoji) in ('😀'..).take(21).enumerate() {
        let path = format!("channels/{}/messages/{message}/reactions/{emoji}/@me", scene.table);
        assert_eq!(scene.call("PUT", &path, &json!(null)).await.err(), (index == 20).then_some(30010));
    }
}
