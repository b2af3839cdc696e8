//! Answers that Discord refuses, and answers over a slow link.

use super::*;

const FIELDS: [&str; 2] = ["content BASE_TYPE_MAX_LENGTH", "components.0.type UNION_TYPE_CHOICES"];

#[tokio::test]
async fn a_refused_answer_or_form_is_answered_plainly() {
    let world = World::begun().await;
    let World { gia, ann, .. } = &world;

    world.fail(Route::Callback, Fault::InvalidBody, 1);
    let form = gia.click("Ask").await.unwrap();
    says(&form, said("form-not-shown"));
    assert!(form.is_private() && form.modal.is_none());

    // The hand is tried with its drawing, then without it, and then as words.
    world.fail(Route::EditResponse, Fault::InvalidBody, 2);
    let words = ann.command("/hand", &[]).await.unwrap();
    says(&words, "Your hand");
    says(&words, said("answer-only-words"));
    assert!(words.is_private() && words.reply.unwrap().controls().count() == 0);

    world.fail(Route::EditResponse, Fault::InvalidBody, 3);
    let notice = ann.command("/hand", &[]).await.unwrap();
    says(&notice, said("answer-not-shown"));
    assert!(notice.is_private());

    let log = world.bot.log();
    assert!(FIELDS.iter().all(|field| log.contains(field)) && !log.contains("Your hand"), "{log}");
}

#[tokio::test]
async fn a_refused_post_logs_its_fields_and_none_of_its_words() {
    let world = World::begun().await;
    world.fail_in(world.channel, Route::CreateMessage, Fault::InvalidBody, 1);
    world.tell(1..=1).await;
    let log = world.bot.log();
    assert!(FIELDS.iter().all(|field| log.contains(field)) && !log.contains("Tale 1"), "{log}");
}

#[tokio::test]
async fn no_upload_holds_up_the_first_response() {
    let world = World::begun().await;
    let World { gia, ann, .. } = &world;
    gia.command("/gods ask", &[("question", "Who woke first?")]).await.unwrap();
    let slip = ann.dm().latest().unwrap();
    let card = &slip.controls().find(|control| control.is_select()).unwrap().options[0].label;

    // No upload ever arrives, so each first response that does is without one.
    world.slow_uploads(LONG_OUTAGE);
    let (dm, picks) = (ann.dm(), [card.as_str()]);
    let responses = || world.calls_of(|call| call.route == Route::Callback && call.status == 204);
    let before = responses();
    tokio::select! {
        _ = gia.command("/hand", &[]) => panic!("the hand came without its picture"),
        _ = gia.click("Bid") => panic!("the slip came without its picture"),
        _ = dm.choose_on(&slip, &picks) => panic!("the bid came without its picture"),
        answered = world.until(|| responses() == before + 3) => answered.unwrap(),
    }
}

#[tokio::test]
async fn after_an_upload_of_four_seconds_the_move_shows_with_its_picture() {
    let world = World::begun().await;
    let World { gia, ann, .. } = &world;
    gia.command("/gods ask", &[("question", "Who woke first?")]).await.unwrap();
    let slip = ann.dm().latest().unwrap();
    let card = &slip.controls().find(|control| control.is_select()).unwrap().options[0].label;

    world.slow_uploads(Duration::from_secs(4));
    let bid = ann.dm().choose_on(&slip, &[card]).await.unwrap().reply.unwrap();
    assert!(bid.id == slip.id && bid.files[0].description.as_ref().unwrap().contains("sealed"), "{bid:?}");
}
