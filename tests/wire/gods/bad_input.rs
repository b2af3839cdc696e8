use futures_util::future::join_all;

use super::*;
use crate::catalogue::said;

#[tokio::test]
async fn wrong_moves_are_refused_in_private_and_change_nothing() {
    let world = World::begun("God, Dark").await;
    let World { gia, ann, bo, .. } = &world;
    let stranger = world.newcomer("Cy");
    for question in ["Who woke first?", "Who sleeps yet?"] {
        gods(bo, "ask", &[("question", question)]).await;
    }
    let cards = hand(ann).await;
    let lacking =
        ["2♣", "3♣", "4♣", "5♣", "6♣", "7♣"].into_iter().find(|card| cards.iter().all(|held| held != card)).unwrap();
    gods(ann, "bid", &[("cards", &cards[0]), ("question", "Q1")]).await;
    gods(gia, "reveal", &[("question", "Q1")]).await;
    gods(bo, "ask", &[("question", "Who dreams?")]).await;
    gods(ann, "bid", &[("cards", &cards[1]), ("question", "Q2")]).await;

    let snapshot = async || {
        (world.posts().iter().map(Message::text).collect_vec(), ann.command("/hand", &[]).await.unwrap().text())
    };
    let before = snapshot().await;
    for (user, verb, options, cause) in [
        (ann, "bid", &[("cards", lacking), ("question", "Q3")][..], said("gods-refusal-not-in-hand")),
        (ann, "bid", &[("cards", &cards[1]), ("question", "Q3")], "is sealed in your bid on Q2"),
        (ann, "bid", &[("cards", "11z"), ("question", "Q3")], "is not a card"),
        (ann, "bid", &[("cards", &cards[2])], "Several questions are open: Q2, Q3"),
        (ann, "bid", &[("cards", &cards[2]), ("question", "Q1")], said("gods-refusal-bidding-over")),
        (ann, "pass", &[("question", "Q9")], "Q9 is not an open question"),
        (ann, "pass", &[("question", "soon")], said("gods-refusal-not-a-number")),
        (ann, "answer", &[("text", "Me."), ("discard", &cards[2])], said("gods-refusal-no-discard")),
        (bo, "answer", &[("text", "Me."), ("question", "Q1")], "Q1 is not yours to answer"),
        (bo, "challenge", &[("answer", "Q1"), ("change", "No.")], said("gods-refusal-no-such-entry")),
        (&stranger, "pass", &[], "You have no seat"),
        (gia, "next-age", &[], "Still open: Q1, Q2, Q3"),
        (gia, "start", &[("world", "Another")], said("refused-channel-occupied game")),
        (ann, "reveal", &[("question", "Q2")], "Only the GM"),
        (ann, "close", &[("question", "Q2")], "Only the GM"),
        (ann, "note", &[("text", "I win.")], "Only the GM"),
        (ann, "ages", &[("ages", "Now")], "Only the GM"),
        (ann, "reshuffle", &[], "Only the GM"),
        (ann, "next-age", &[], "Only the GM"),
        (ann, "finish", &[], "Only the GM"),
    ] {
        assert_says(&gods(user, verb, options).await, cause);
    }
    let reveal = world.posts().into_iter().find(|post| post.text().contains("alone bid")).unwrap();
    assert_says(&bo.click_on(&reveal, "Answer").await.unwrap(), said("gods-refusal-not-winner"));
    assert_says(&bo.click(said("gods-button-reveal-now")).await.unwrap(), "Only the GM");
    assert_eq!(snapshot().await, before);
}

#[tokio::test]
async fn thirteen_bids_at_one_instant_all_count_and_reveal_once() {
    let world = World::begun("God").await;
    let mut users = world.everyone().map(User::clone).to_vec();
    for number in 3..13 {
        users.push(world.newcomer(&format!("Player{number}")));
        gods(&users[number], "join", &[]).await;
    }
    gods(&world.gia, "ask", &[("question", "Who woke first?")]).await;
    let hands = join_all(users.iter().map(hand)).await;
    // On a slow machine, the last in the queue are told to try again.
    let bid = async |user, card: &str| {
        while gods(user, "bid", &[("cards", card)]).await.text().contains(said("failed-database-busy")) {}
    };
    join_all(users.iter().zip(&hands).map(|(user, cards)| bid(user, &cards[0]))).await;

    assert_eq!(world.count_posts("🏆"), 1);
    let reveal = world.last_post().text();
    for (user, cards) in users.iter().zip(&hands) {
        let shown = reveal.replace("**", "");
        assert!(shown.contains(&format!("{} {}", user.name(), cards[0])), "{reveal}");
    }
    assert!(reveal.contains("130,000 years"));
}

#[tokio::test]
async fn a_restart_between_seal_and_reveal_loses_no_bid() {
    let world = World::begun("God").await;
    gods(&world.gia, "ask", &[("question", "Who woke first?")]).await;
    let (anns, bos) = (hand(&world.ann).await, hand(&world.bo).await);
    world.ann.dm().choose(&[&anns[0], &anns[4]]).await.unwrap();
    world.room.restart().await;
    world.bo.dm().choose(&[&bos[2]]).await.unwrap();
    world.room.restart().await;
    world.gia.click(said("gods-button-pass")).await.unwrap();

    let reveal = world.last_post().text();
    assert!(reveal.contains(&format!("{} {} · burns", anns[0], anns[4])), "{reveal}");
    assert!(reveal.contains(&format!("{} · burns", bos[2])), "{reveal}");
    assert_eq!(world.count_posts("Gia asks"), 1, "the question is still one post");
}

#[tokio::test]
async fn an_old_menu_never_bids_a_card_that_it_did_not_show() {
    let world = World::begun("God").await;
    let World { gia, ann, .. } = &world;
    gods(gia, "ask", &[("question", "Who woke first?")]).await;
    let (old_menu, cards) = (ann.click("Bid").await.unwrap().reply.unwrap(), hand(ann).await);
    gods(gia, "ask", &[("question", "Who is next?"), ("kind", "new god")]).await;
    gods(ann, "bid", &[("cards", &cards[0]), ("question", "Q2")]).await;
    gods(gia, "reveal", &[("question", "Q2")]).await;

    assert_says(&ann.choose_on(&old_menu, &[&cards[0]]).await.unwrap(), said("gods-refusal-hand-changed"));
    assert_says(&ann.choose_on(&old_menu, &[&cards[1]]).await.unwrap(), &format!("You sealed **{}**", cards[1]));
}

#[tokio::test]
async fn an_undo_tells_the_table_nothing_of_a_bid_and_never_takes_back_a_reveal() {
    let world = World::begun("God").await;
    let World { gia, ann, .. } = &world;
    gods(gia, "ask", &[("question", "Who woke first?")]).await;
    let mut seen = Vec::new();
    for (verb, options) in [("pass", &[][..]), ("bid", &[("cards", &*hand(ann).await.join(" "))])] {
        gods(ann, verb, options).await;
        let told = gia.command("/table undo", &[]).await.unwrap().text();
        seen.push((told, world.last_post().text()));
    }
    assert_eq!(seen[0], seen[1]);
    assert_eq!(world.called_on().len(), 3);

    world.bid([0, 1, 0]).await;
    gia.command("/table undo", &[]).await.unwrap();
    assert!(world.last_post().text().contains("alone bid"));
}

#[tokio::test]
async fn a_world_goes_on_without_dms_and_without_those_who_leave() {
    let world = World::begun("God").await;
    let World { gia, ann, bo, .. } = &world;
    ann.set_dms_open(false);
    gods(bo, "ask", &[("question", "Who woke first?")]).await;
    ann.click("Bid").await.unwrap();
    ann.choose(&[&hand(ann).await[0]]).await.unwrap();
    gods(bo, "pass", &[]).await;
    gia.command("/table leave", &[]).await.unwrap();
    assert_eq!((world.count_posts("alone bid"), world.count_posts("Ann stands in")), (1, 1));
    gods(ann, "answer", &[("text", "The tide.")]).await;
    gods(ann, "finish", &[]).await;
    ann.click(said("gods-button-finish")).await.unwrap();
    assert_eq!(world.count_posts("**Aerth** is made"), 1);
}
