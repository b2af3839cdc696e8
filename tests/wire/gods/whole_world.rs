use super::*;
use crate::catalogue::said;

#[tokio::test]
async fn a_world_is_built_through_all_five_ages() {
    let world = World::gather().await;
    let World { gia, ann, bo, .. } = &world;
    gods(gia, "start", &[("world", "Aerth")]).await;
    ann.click(said("gods-button-join")).await.unwrap();
    bo.click(said("gods-button-join")).await.unwrap();
    gia.click(said("gods-button-begin-gm")).await.unwrap();

    basic_setting(&world).await;
    gia.click(said("gods-gm-screen")).await.unwrap();
    gia.click("Next age: God age").await.unwrap();
    god_age(&world).await;
    gods(gia, "next-age", &[]).await;
    heroes_age(&world).await;
    gods(gia, "next-age", &[]).await;
    dark_age(&world).await;
    gods(gia, "next-age", &[]).await;
    gods(gia, "note", &[("text", "Our story starts in **Saltmarket**, the night before the tide tax falls due.")])
        .await;
    gia.click(said("gods-gm-screen")).await.unwrap();
    gia.click(said("gods-button-finish-first-step")).await.unwrap();
    gia.click(said("gods-button-finish")).await.unwrap();
    assert!([ann, bo].iter().all(|player| player.pings().pop().unwrap().text().contains("**Aerth** is made")));

    assert_eq!(
        world.controls_left(),
        [
            said("book-button"),
            said("gods-button-earlier-wording"),
            said("fair-deal-button"),
            said("gods-button-adopt"),
            said("gods-button-make-character"),
            said("mortals-button-my-sheet"),
            said("mortals-button-party"),
            said("button-play-again"),
            said("gods-button-read-world"),
            said("button-rules")
        ]
        .map(String::from)
        .into()
    );

    assert_says(&ann.command("/world", &[]).await.unwrap(), said("gods-timeline"));
    assert_says(&ann.command("/world", &[("search", "SELKA")]).await.unwrap(), "Sélka");
    assert!(bo.dm().click(said("gods-button-make-character")).await.unwrap().modal.is_some());
    insta::assert_snapshot!(abridged(&world.room.transcript()));
}

/// Keeps the channel, each mover's reply and Ann's new DMs. The other DMs only repeat those.
fn abridged(transcript: &str) -> String {
    let (mut place, mut keeps) = ("", true);
    let lines = transcript.lines().filter(|line| {
        if let Some(action) = line.strip_prefix("> ") {
            (place, keeps) = (action.split(", ").nth(1).unwrap().trim_start_matches("in "), true);
        } else if let Some(heading) = line.strip_prefix("  ").filter(|rest| !rest.starts_with(' ')) {
            keeps = heading.starts_with(place) || heading.starts_with("#table") || heading == "Ann's DM:";
        }
        keeps || line.is_empty()
    });
    lines.format("\n").to_string()
}

/// Two questions open at once, one with a lone bid and one with a tie, all by buttons.
async fn basic_setting(world: &World) {
    let World { gia, ann, bo, .. } = world;
    ann.click(said("gods-button-inspire")).await.unwrap();
    ann.click(said("gods-button-ask-this")).await.unwrap();
    let first = world.last_post();
    bo.click("Ask").await.unwrap();
    bo.submit(&[("text", "What does magic cost?")]).await.unwrap();
    let second = world.last_post();

    gia.click_on(&first, said("gods-button-pass")).await.unwrap();
    bo.click_on(&first, said("gods-button-pass")).await.unwrap();
    let (anns, bos) = (hand(ann).await, hand(bo).await);
    ann.click_on(&first, "Bid").await.unwrap();
    ann.choose(&[&anns[0]]).await.unwrap();
    assert_eq!(hand(ann).await, anns, "a lone bid goes back");
    ann.click("Answer").await.unwrap();
    ann.submit(&[("text", "A ring of islands round a sea with no floor. Past the ring there is only rain.")])
        .await
        .unwrap();

    let rank = |card: &str| card.trim_end_matches(['♣', '♦', '♥', '♠']).to_owned();
    let (of_ann, of_bo) =
        anns.iter().cartesian_product(&bos).find(|(a, b)| rank(a) == rank(b)).expect("a seed with a tie");
    gia.click_on(&second, said("gods-button-pass")).await.unwrap();
    ann.dm().choose(&[of_ann]).await.unwrap();
    bo.dm().choose(&[of_bo]).await.unwrap();
    assert_eq!(world.called_on().len(), 2);
    let worst = hand(ann).await.pop().unwrap();
    ann.dm().click("Answer").await.unwrap();
    ann.submit(&[("text", "A memory for each spell. The great mages keep diaries."), ("discard", &worst)])
        .await
        .unwrap();
    bo.click(said("secrets-poll-agree-button")).await.unwrap();
    assert_eq!(world.count_posts("Ann and Bo answered **Q2**"), 1);
}

/// A god for each player, and a challenge.
async fn god_age(world: &World) {
    let World { ann, bo, .. } = world;
    ann.click(said("gods-button-new-god")).await.unwrap();
    ann.submit(&[("text", "Who rules the sea?")]).await.unwrap();
    world.bid([0, 2, 0]).await;
    ann.click(said("gods-button-create-god 0")).await.unwrap();
    ann.submit(&[("name", "Sélka"), ("text", "She keeps all that sinks, and gives nothing back.")]).await.unwrap();

    bo.click("Challenge Q3").await.unwrap();
    bo.submit(&[("text", "Surely she gives something back?")]).await.unwrap();
    world.bid([0, 0, 1]).await;
    bo.click(said("gods-button-rewrite 0")).await.unwrap();
    bo.submit(&[("text", "She keeps all that sinks, and returns one thing each winter, changed.")]).await.unwrap();

    gods(bo, "ask", &[("question", "Who lit the first lamp?"), ("kind", "new god")]).await;
    world.bid([0, 0, 1]).await;
    world.answer(&[("name", "Orm"), ("text", "The lamplighter, who counts the ships home.")]).await;
    assert!(world.last_post().text().contains("the GM may end **God age**"));
}

/// Gia and Bo bid everything, until their decks are gone.
async fn heroes_age(world: &World) {
    let World { gia, ann, .. } = world;
    for (asker, question, kind, answer) in [
        (ann, "Who first crossed the sea?", "question", "Tam the Unasked, on a door."),
        (ann, "Where did the first city rise?", "question", "Saltmarket, on the back of a wreck."),
        (gia, "What broke the old bond?", "closing", "Divers robbed the goddess, and she noticed."),
    ] {
        gods(asker, "ask", &[("question", question), ("kind", kind)]).await;
        world.bid([5, 1, 5]).await;
        world.answer(&[("text", answer)]).await;
    }
}

/// Their hands run out too, and only the GM can reshuffle.
async fn dark_age(world: &World) {
    let World { gia, ann, bo, .. } = world;
    gods(ann, "ask", &[("question", "What did the sea take?")]).await;
    world.bid([5, 2, 5]).await;
    world.answer(&[("text", "Every harbour, in one night.")]).await;
    assert_eq!((hand(gia).await.len(), hand(bo).await.len()), (0, 0));
    gia.click(said("gods-button-hand")).await.unwrap();
    gia.click(said("gods-button-reshuffle")).await.unwrap();
    assert_eq!(hand(gia).await.len(), 5);

    gia.click(said("gods-gm-screen")).await.unwrap();
    gia.click(said("gods-button-closing")).await.unwrap();
    gia.submit(&[]).await.unwrap();
    assert_eq!(world.last_post().pinged, [ann.id()], "an empty hand passes by itself");
    world.bid([1, 1, 0]).await;
    world.answer(&[("text", "One winter she returned a harbour, with its lamps still lit.")]).await;
}
