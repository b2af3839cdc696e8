//! A campaign knows its world.

use super::*;
use crate::catalogue::said;

#[tokio::test]
async fn the_lore_and_the_lines_follow_a_campaign_that_moves_or_shares_its_channel() {
    let room = Room::open(1).await;
    let [gia, ann, _] = world(&room).await;
    run(&ann, "/table lines", &[("text", "Spiders")]).await;
    finish(&gia).await;
    let thread = ann.at(room.add_thread(room.channel, "scene"));
    says(&run(&thread, "/gods ask", &[("question", "And then?")]).await, "This world is finished");
    says(&run(&thread, "/recap", &[]).await, said("gods-recap-finished"));
    says(&run(&ann, "/table lines", &[]).await, "Spiders");

    let [cy] = room.users(["Cy"]);
    run(&cy, "/gods start", &[("world", "Other")]).await;
    says(&run(&ann, "/world", &[]).await, "Ilu");

    let elsewhere = room.add_channel(room.guild, "elsewhere");
    run(&gia.at(elsewhere), "/table move", &[("game", "2")]).await;
    says(&run(&ann.at(elsewhere), "/world", &[]).await, "Ilu");
    says(&show(&ann.at(elsewhere), "Ilu").await, "She drowned first");
}

#[tokio::test]
async fn another_world_joins_only_if_the_gm_agrees_and_replaces_no_pool() {
    let room = Room::open(1).await;
    let [gia, ann, bo] = world(&room).await;
    finish(&gia).await;
    let first_pool = run(&ann, "/character show", &[]).await.text();

    run(&bo, "/gods start", &[("world", "Moon"), ("ages", "God")]).await;
    run(&ann, "/gods join", &[]).await;
    run(&bo, "/gods begin", &[]).await;
    run(&bo, "/gods note", &[("text", "The moon is hollow.")]).await;
    let second_pool = hand(&ann).await.join(" ");
    finish(&bo).await;
    says(&show(&gia, "hollow").await, said("lore-no-matches"));
    says(&bo.click(said("door-world-admit-button")).await.unwrap(), said("refused-admission-is-gms"));
    gia.click(said("door-world-admit-button")).await.unwrap();
    says(&show(&gia, "hollow").await, "The moon is hollow.");
    says(&show(&gia, "Ilu").await, "She drowned first");

    assert_eq!(run(&ann, "/character show", &[]).await.text(), first_pool);
    run(&ann, "/character new", &[("name", "Tam")]).await;
    says(&run(&ann, "/character new", &[("name", "Wren")]).await, &second_pool);
}
