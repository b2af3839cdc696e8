//! Label forms: their limits, and what a submission holds.

use demiurge::sandbox::{Error, File, Modal};
use serde_json::{Value, json};

use crate::bot::Scene;

fn label(words: &str, field: Value) -> Value {
    json!({ "type": 18, "label": words, "component": field })
}

fn group(kind: u8, options: usize) -> Value {
    let options: Value =
        (0..options).map(|n| json!({ "label": format!("Card {n}"), "value": n.to_string() })).collect();
    json!({ "type": kind, "custom_id": format!("group{kind}"), "options": options })
}

fn with(mut part: Value, key: &str, value: Value) -> Value {
    part[key] = value;
    part
}

/// Answers a command with each of the `rejected` parts in turn, and then with a form of the `accepted` ones.
async fn open(scene: &Scene, rejected: &[Value], accepted: &[Value]) -> Modal {
    let form = |parts: &[Value]| json!({ "type": 9, "data": { "custom_id": "a", "title": "A", "components": parts } });
    let ann = scene.ann.clone();
    let act = tokio::spawn(async move { ann.command("/mute", &[]).await });
    let sent = scene.first_interaction().await;
    let path = format!("interactions/{}/{}/callback", sent.id(), sent.token());
    for part in rejected {
        assert_eq!(scene.call("POST", &path, &form(std::slice::from_ref(part))).await, Err(50035), "{part}");
    }
    scene.call("POST", &path, &form(accepted)).await.unwrap();
    act.await.unwrap().unwrap().modal.unwrap()
}

#[tokio::test]
async fn a_label_form_is_held_to_its_limits() {
    let text_box = json!({ "type": 4, "style": 1, "custom_id": "text" });
    let upload = json!({ "type": 19, "custom_id": "file" });
    let explanation = |length| json!({ "type": 10, "content": "é".repeat(length) });
    let described = |length| with(label(&"é".repeat(45), text_box.clone()), "description", json!("é".repeat(length)));
    let rejected = [
        explanation(4001),
        described(101),
        label(&"é".repeat(46), text_box.clone()),
        label("Twice", with(text_box.clone(), "label", json!("Twice"))),
        label("A button", json!({ "type": 2, "style": 1, "custom_id": "b" })),
        label("One", group(21, 1)),
        label("Eleven", group(21, 11)),
        label("Eleven", group(22, 11)),
        label("Disabled", with(group(3, 2), "disabled", json!(true))),
        label("Required", with(group(22, 2), "min_values", json!(0))),
        label("Eleven", with(upload.clone(), "max_values", json!(11))),
        json!({ "type": 1, "components": [group(3, 2)] }),
    ];
    let accepted = [
        explanation(4000),
        described(100),
        label("Radio", group(21, 10)),
        label("Boxes", group(22, 10)),
        label("Files", with(upload, "max_values", json!(10))),
    ];
    let scene = Scene::new().await;
    let modal = open(&scene, &rejected, &accepted).await;
    assert_eq!((modal.inputs().count(), modal.fields().count()), (1, 4));
    assert_eq!(scene.discord.violations().len(), rejected.len());
}

#[tokio::test]
async fn the_client_refuses_what_a_field_rules_out() {
    let scene = Scene::new().await;
    let parts = [
        label("Radio", group(21, 2)),
        label("Boxes", with(with(group(22, 3), "max_values", json!(2)), "required", json!(false))),
        label("Sure", json!({ "type": 23, "custom_id": "sure" })),
        label("Files", json!({ "type": 19, "custom_id": "file", "required": false })),
    ];
    open(&scene, &[], &parts).await;
    let (radio, file) = (("Radio", "0"), || ("file", File::new("a.txt", "a")));
    let refused: [(&[_], &[_], &str); 7] = [
        (&[], &[], "“Radio” takes 1 to 1 options"),
        (&[("Radio", "Card 7")], &[], "[Radio] has no option “Card 7”"),
        (&[radio, ("Boxes", "0"), ("Boxes", "1"), ("Boxes", "2")], &[], "“Boxes” takes 1 to 2 options"),
        (&[radio, ("Boxes", "0"), ("Boxes", "Card 0")], &[], "“Boxes” takes each option once"),
        (&[radio, ("sure", "maybe")], &[], "“Sure” takes true or false"),
        (&[radio], &[file(), file()], "“Files” takes 1 to 1 files"),
        (&[radio], &[("file", File::new("a.bin", vec![0; (20 << 20) + 1]))], "a.bin is over 20 MiB"),
    ];
    for (entries, files, why) in refused {
        let outcome = scene.ann.submit_with_files(entries, files).await;
        assert!(matches!(&outcome, Err(Error::Impossible(said)) if said == why), "{why}: {outcome:?}");
    }
}
