//! Work keeps its writer's name when a seat changes hands.

use demiurge::sandbox::File;

use super::*;
use crate::{
    catalogue::said,
    tables::{has_words, run},
};

impl World {
    /// `winner` alone bids on a new god, and makes it.
    pub(super) async fn make_god(&self, winner: &User, others: [&User; 2], name: &str, lore: &str) {
        gods(winner, "ask", &[("question", &format!("Who is {name}?")), ("kind", "new god")]).await;
        gods(winner, "bid", &[("cards", &hand(winner).await[0])]).await;
        for other in others {
            gods(other, "pass", &[]).await;
        }
        gods(winner, "answer", &[("name", name), ("text", lore)]).await;
    }

    async fn replace(&self, old: &User, new: &User) {
        run(&self.gia, "/table replace", &[("old", &old.name()), ("new", &new.name())]).await;
        has_words(run(new, "/table accept", &[]).await, said("done-seat-taken"));
    }

    /// Ann makes Ilu, and then Cy makes Oru from her seat.
    async fn handed_over() -> (Self, User) {
        let world = Self::begun("God").await;
        let Self { gia, ann, bo, .. } = &world;
        let cy = world.newcomer("Cy");
        world.make_god(ann, [gia, bo], "Ilu", "She keeps the sea.").await;
        world.replace(ann, &cy).await;
        world.make_god(&cy, [gia, bo], "Oru", "He keeps the sky.").await;
        (world, cy)
    }
}

pub(super) async fn export(user: &User, format: &str) -> String {
    let reply = user.command("/table export", &[("format", format)]).await.unwrap().reply.unwrap();
    String::from_utf8(reply.files[0].bytes.to_vec()).unwrap()
}

async fn assert_credits(reader: &User, [ilu, oru]: [&str; 2]) {
    has_words(run(reader, "/world", &[("search", "Q1")]).await, &format!("God age · {ilu} ·"));
    has_words(run(reader, "/world", &[("search", "Q2")]).await, &format!("God age · {oru} ·"));
    run(reader, "/world", &[]).await;
    let pantheon = reader.click(said("gods-pantheon")).await.unwrap().text();
    has_words(&pantheon, &format!("She keeps the sea.\n*Created by {ilu}*"));
    has_words(&pantheon, &format!("He keeps the sky.\n*Created by {oru}*"));
    let book = export(reader, "markdown").await;
    has_words(&book, &format!("Made by {ilu} · Q1"));
    has_words(&book, &format!("Made by {oru} · Q2"));
}

#[tokio::test]
async fn the_lore_a_recap_and_the_book_name_whoever_held_the_seat() {
    let (world, cy) = World::handed_over().await;
    assert_credits(&world.bo, ["Ann", "Cy"]).await;
    has_words(export(&cy, "html").await, "Told by Gia, Ann, Cy and Bo");
    let recap = run(&world.newcomer("Di"), "/recap", &[]).await;
    for line in ["Ann joined", "Ann won Q1", "Ann wrote **Q1", "**Cy** takes seat 2", "Cy won Q2", "Cy wrote **Q2"] {
        has_words(&recap, line);
    }

    let elsewhere = world.ann.at(world.room.add_channel(world.room.guild, "chat"));
    let act = elsewhere.command("/table export", &[("format", "markdown"), ("game", "1")]).await.unwrap();
    let book = String::from_utf8(act.reply.unwrap().files[0].bytes.to_vec()).unwrap();
    for seen in [run(&elsewhere, "/recap", &[("game", "1")]).await, book] {
        has_words(&seen, "Ann won Q1");
        assert!(!seen.contains("Cy won") && !seen.contains("Cy wrote"), "{seen}");
    }
}

#[tokio::test]
async fn a_player_who_comes_back_has_both_spells_and_a_forgotten_one_has_none() {
    let (world, cy) = World::handed_over().await;
    world.replace(&cy, &world.ann).await;
    has_words(run(&world.ann, "/recap", &[]).await, "Cy wrote **Q2");
    assert_credits(&world.bo, ["Ann", "Cy"]).await;
    has_words(export(&world.bo, "html").await, "Told by Gia, Ann, Cy and Bo");

    cy.command("/forget-me", &[]).await.unwrap();
    cy.click(said("forget-me-keep-button")).await.unwrap();
    assert_credits(&world.bo, ["Ann", "Seat 2"]).await;
    assert!(!export(&world.bo, "json").await.contains("Cy"));
}

#[tokio::test]
async fn an_export_carries_the_credit_to_whoever_imports_it() {
    let (world, _) = World::handed_over().await;
    gods(&world.gia, "note", &[("text", "The sea has no floor.")]).await;
    run(&world.gia, "/table end", &[]).await;
    world.gia.click(said("manage-end-button")).await.unwrap();
    let json = export(&world.gia, "json").await;

    let di = world.room.add_user("Di", world.room.add_channel(world.room.guild, "library"));
    di.command_with_files("/table import", &[], &[("file", File::new("world.json", json.clone()))]).await.unwrap();
    assert_eq!(export(&di, "json").await, json);
    run(&di, "/status", &[]).await;
    di.click(said("manage-post-status")).await.unwrap();
    assert_credits(&di, ["Ann", "Cy"]).await;
    has_words(run(&di, "/world", &[("search", "floor")]).await, "God age · Gia");
    has_words(run(&world.bo.at(di.channel()), "/recap", &[]).await, "Ann won Q1");
}

#[tokio::test]
async fn credit_is_worked_out_for_a_database_that_kept_none() {
    let (world, cy) = World::handed_over().await;
    run(&cy, "/table leave", &[]).await;
    run(&world.gia, "/table replace", &[("seat", "2"), ("new", "Ann")]).await;
    run(&world.ann, "/table accept", &[]).await;
    world.room.bot.kill();
    let as_before = "ALTER TABLE texts ADD COLUMN author INTEGER;
                     UPDATE texts SET author = (SELECT author FROM wordings WHERE text = id AND version = 1);
                     UPDATE moves SET record = json_set(record, '$.house', record -> 'table_events');
                     DROP TABLE former_holders; DELETE FROM _sqlx_migrations WHERE description = 'former holders'";
    sqlx::raw_sql(as_before).execute(&world.room.db).await.unwrap();

    let printed = world.room.bot.command().args(["export", "1", "--format", "markdown"]).output().unwrap();
    let book = String::from_utf8([printed.stdout, printed.stderr].concat()).unwrap();
    has_words(&book, "Made by Ann · Q1");
    has_words(&book, "Made by Cy · Q2");
    world.room.start_bot().await;
    assert_credits(&world.bo, ["Ann", "Cy"]).await;
}
