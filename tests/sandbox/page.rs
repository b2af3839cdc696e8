//! The page's server. What it draws is tested in a browser, from `tests/browser`.

use demiurge::sandbox::File;
use serde_json::Value;

use crate::bot::{Scene, client};

async fn scene() -> Scene {
    Scene::with(|options| options.page = Some("Hello".to_owned())).await
}

#[tokio::test]
async fn other_sites_are_refused() {
    let scene = scene().await;
    let origin = scene.discord.origin();
    let cases = [
        ("origin", origin.as_str(), 200),
        ("host", "localhost:8", 200),
        ("host", "example.invalid", 403),
        ("host", "localhost.example.invalid", 403),
        ("origin", "http://example.invalid", 403),
        ("origin", "http://127.0.0.1:8", 403),
        ("origin", "null", 403),
    ];
    for path in ["/", "/page/main.js", "/page/view", "/api/v10/users/@me"] {
        for (name, value, status) in cases {
            let request = client().get(format!("{origin}{path}")).header(name, value);
            let request = request.header("authorization", format!("Bot {}", scene.discord.token()));
            assert_eq!(request.send().await.unwrap().status(), status, "{path} with {name}: {value}");
        }
    }
}

#[tokio::test]
async fn a_view_holds_only_what_its_user_sees() {
    let Scene { discord, ann, bob, .. } = &scene().await;
    ann.command("/echo all", &[("suit", "S"), ("word", "secret")]).await.unwrap();
    ann.dm().say("secret").unwrap();
    for (user, sees_it) in [(ann, true), (bob, false)] {
        for channel in [ann.channel(), ann.dm().channel()] {
            let address = format!("{}/page/view?user={}&channel={channel}", discord.origin(), user.id());
            let view = client().get(address).send().await.unwrap().text().await.unwrap();
            assert_eq!(view.contains("secret"), sees_it);
        }
    }
}

#[tokio::test]
async fn an_uploaded_page_is_a_download() {
    let Scene { discord, ann, .. } = &scene().await;
    ann.say_with_files("", &[File::new("a.html", "<p>")]).unwrap();
    let view: Value =
        client().get(format!("{}/page/view", discord.origin())).send().await.unwrap().json().await.unwrap();
    let file = client().get(view["messages"][0]["attachments"][0]["url"].as_str().unwrap()).send().await.unwrap();
    assert_eq!(file.headers()["content-disposition"], "attachment");
    assert_eq!(file.text().await.unwrap(), "<p>");
}
