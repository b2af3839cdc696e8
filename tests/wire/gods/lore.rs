use super::*;
use crate::catalogue::said;

/// Straight into the database, since playing them takes minutes. Every hundredth is about the Fée.
async fn store_a_thousand_answers(room: &Room) {
    let rows = "WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 1000)
        SELECT tables.id AS table_id, 10000 + n AS id, 'question' AS kind, 'What is told next?' AS body, NULL AS author
        FROM tables, up
        UNION ALL
        SELECT tables.id, 20000 + n, 'story', format('Tale %d is of %s.', n, iif(n % 100, 'rain', 'the Fée')), NULL
        FROM tables, up";
    room.plant_texts(rows).await;
    let sql = "
        CREATE TEMP TABLE numbers AS
            WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 1000) SELECT n FROM up;
        INSERT INTO entries (table_id, move, era, details, facts)
            SELECT tables.id, 1, 0, json_object('number', n, 'question', 10000 + n, 'text', 20000 + n), json_object(
                'id', n, 'age', 0, 'source', json_object('question', 10000 + n),
                'wording', json_object('text', 20000 + n, 'by', json_array(1))
            ) FROM tables, numbers;
        INSERT INTO entry_texts SELECT id, table_id, number + column1 FROM entries, (VALUES (10000), (20000));
        UPDATE tables SET snapshot = json_set(snapshot, '$.numbered', 1000, '$.ages[0].shelved', 1000)";
    sqlx::raw_sql(sql).execute(&room.db).await.unwrap();
}

#[tokio::test]
async fn a_thousand_answers_can_be_paged_searched_and_challenged() {
    let world = World::begun("God").await;
    let ann = &world.ann;
    store_a_thousand_answers(&world.room).await;

    assert_says(&ann.command("/world", &[]).await.unwrap(), "1000 answers");
    // These rows are not in the index yet, so the first list is slow, and may come as an edit.
    ann.click(said("gods-button-all-answers")).await.unwrap();
    world.room.until(|| ann.latest().is_some_and(|list| list.text().contains("Page 1 of 200"))).await.unwrap();
    assert_says(&ann.click(said("lore-last-page")).await.unwrap(), "Q1000");
    assert_says(&ann.click(said("games-previous-button")).await.unwrap(), "Page 199 of 200");
    assert_says(&ann.choose(&["Q993"]).await.unwrap(), "Tale 993 is of rain.");
    ann.click(said("lore-button-index")).await.unwrap();
    ann.click(said("gods-button-search")).await.unwrap();
    assert_says(&ann.submit(&[("text", "FEE")]).await.unwrap(), "Page 1 of 2");
    assert_says(&ann.click(said("games-next-button")).await.unwrap(), "Page 2 of 2");
    assert_says(&ann.command("/world", &[("search", "dragons")]).await.unwrap(), said("lore-no-matches"));

    let offered = ann.autocomplete("/gods challenge", &[("answer", "fee 700")]).await.unwrap();
    assert_eq!(offered.len(), 1);
    gods(ann, "challenge", &[("answer", &offered[0].name), ("change", "Was she?")]).await;
    assert!(world.last_post().text().contains("Tale 700 is of the Fée."));
}

#[tokio::test]
async fn the_gm_shapes_the_ages_and_anyone_adds_topics_by_forms() {
    let world = World::gather().await;
    let World { gia, ann, .. } = &world;
    gods(gia, "start", &[("world", "Aerth")]).await;
    ann.click(said("gods-button-join")).await.unwrap();
    assert_says(&ann.click(said("gods-gm-screen")).await.unwrap(), "Only the GM");
    gia.click(said("gods-gm-screen")).await.unwrap();
    gia.click(said("gods-button-change-ages")).await.unwrap();
    gia.submit(&[("text", "Iron=Heroes\nNow")]).await.unwrap();
    ann.click(said("gods-button-topics")).await.unwrap();
    ann.click(said("gods-button-add-topics")).await.unwrap();
    let long = format!("Who forged {}iron?", "the very first ".repeat(10));
    ann.submit(&[("text", &format!("{long}\nWho mined it?"))]).await.unwrap();
    assert_eq!((world.count_posts("Iron (as Heroes) → Now"), world.count_posts(said("gods-new-world"))), (1, 1));

    gods(gia, "begin", &[]).await;
    let suggested = async || ann.autocomplete("/gods ask", &[("question", "")]).await.unwrap();
    let before = suggested().await;
    gods(ann, "ask", &[("question", &before[0].value())]).await;
    assert_eq!(world.count_posts(&long), 1);
    assert_eq!((before.len(), suggested().await.len()), (16, 15));

    gia.dm().command("/hand", &[]).await.unwrap();
    gia.dm().click(said("gods-gm-screen")).await.unwrap();
    gia.dm().choose(&["Iron"]).await.unwrap();
    assert_says(&gia.submit(&[("years", "many")]).await.unwrap(), "a whole number");
    gia.dm().click(said("draft-try-again")).await.unwrap();
    gia.submit(&[("years", "2,500"), ("purpose", "Smiths rule."), ("themes", "Hearts: guild oaths")]).await.unwrap();
    ann.command("/status", &[]).await.unwrap();
    let age = ann.click(said("gods-button-this-age")).await.unwrap();
    for words in ["Smiths rule.", "2,500 years for each card", "guild oaths", "battles and feuds"] {
        assert_says(&age, words);
    }
}

#[tokio::test]
async fn a_finished_world_hands_its_pools_and_its_gm_to_a_campaign_and_stays_at_hand() {
    let world = World::begun("God").await;
    let World { gia, ann, .. } = &world;
    let cards = hand(ann).await;
    gods(gia, "note", &[("text", "The sea has no floor.")]).await;
    gia.dm().click(said("gods-gm-screen")).await.unwrap();
    gia.dm().click(said("gods-button-finish-first-step")).await.unwrap();
    gia.dm().click(said("gods-button-finish")).await.unwrap();
    assert!(ann.dm().latest().unwrap().text().contains(&cards.join(" ")));

    let made = ann.command("/character new", &[("name", "Tam")]).await.unwrap().text();
    assert!(cards.iter().all(|card| made.contains(card)), "{made}");
    assert_says(&ann.command("/gm session", &[]).await.unwrap(), "GM");
    assert!(gia.command("/gm party", &[]).await.unwrap().text().contains("Tam"));
    let thread = world.room.add_thread(ann.channel(), "scene");
    assert_says(&ann.at(thread).command("/world", &[("search", "floor")]).await.unwrap(), "The sea has no floor.");
}
