//! A database that is locked, full or damaged.

use futures_util::future::join_all;

use super::*;
use crate::catalogue::said;

#[tokio::test]
async fn a_locked_database_refuses_moves_plainly_and_hands_back_what_was_typed() {
    let world = World::begun().await;
    world.tell(1..=1).await;
    let lock = world.db.begin_with("BEGIN IMMEDIATE").await.unwrap();
    let story = "A story that is far too long to be typed a second time.";
    let note = [("text", story)];
    // Each waits a second for the lock, so the last of three is slow enough to be deferred.
    while !world.calls().iter().any(|call| call.route == Route::EditResponse) {
        assert!(world.calls().len() < 100, "no answer was ever deferred");
        for refused in join_all([0; 3].map(|_| world.gia.command("/gods note", &note))).await {
            let refused = refused.unwrap();
            says(&refused, said("failed-database-busy"));
            says(&refused, story);
            assert!(refused.is_private());
        }
    }
    says(&world.ann.command("/hand", &[]).await.unwrap(), "Your hand");

    lock.rollback().await.unwrap();
    world.tell(2..=2).await;
    world.holds(1..=2).await;
    assert_eq!(world.posts_saying(story), 0);
}

#[tokio::test]
async fn a_post_that_cannot_be_noted_for_a_while_is_not_sent_again() {
    let world = World::begun().await;
    let (db, discord, (locked, lock)) = (world.db.clone(), world.discord.clone(), tokio::sync::oneshot::channel());
    world.hurry();
    world.deny(world.channel, Permission::ReadMessageHistory);
    world.after(Route::CreateMessage, async move {
        discord.age(Duration::from_secs(300));
        _ = locked.send(db.begin_with("BEGIN IMMEDIATE").await.unwrap());
    });
    world.tell(1..=1).await;
    let lock = lock.await.unwrap();
    while !world.bot.log().contains("the database is locked") {
        says(&tell(&world.gia, 99).await.unwrap(), "busy");
    }
    says(&tell(&world.gia, 99).await.unwrap(), "busy");
    lock.rollback().await.unwrap();
    world.holds(1..=1).await;
}

/// A limit on the size of files stands in for the disk. The writer's own tests cover SQLite's "disk is full".
#[cfg(unix)]
#[tokio::test]
async fn a_full_disk_refuses_a_move_whole() {
    let world = World::begun().await;
    assert!(world.bot.signal("TERM").await.success());
    world.bot.start_under("trap '' XFSZ; ulimit -f 1024");
    world.ready().await.unwrap();
    world.hurry();
    let mut told = 0;
    let refused = loop {
        match tell(&world.gia, told + 1).await.unwrap() {
            act if act.text().is_empty() && told < 100 => told += 1,
            act => break act,
        }
    };
    says(&refused, "so nothing changed. Tell whoever runs this bot");
    says(&world.ann.command("/hand", &[]).await.unwrap(), "Your hand");
    assert!(told > 0);

    world.restart().await;
    world.tell(told + 1..=told + 1).await;
    world.holds(1..=told + 1).await;
}

#[tokio::test]
async fn an_unreadable_table_or_post_harms_no_other() {
    let world = World::begun().await;
    let elsewhere = world.add_channel(world.guild, "elsewhere");
    let (gia, ann) = (world.gia.at(elsewhere), world.ann.at(elsewhere));
    begin(&gia, &ann).await;
    world.bot.kill();
    let damage = "UPDATE tables SET snapshot = '{\"hand\": \"K♠\", \"phase\": 7', due_at = 1 WHERE id = 2;
                  INSERT INTO outbox (destination, table_id, held, created_at, payload) SELECT home, 2, 0, 0, '?' FROM tables";
    sqlx::query(damage).execute(&world.db).await.unwrap();
    world.start_bot().await;

    for act in [tell(&gia, 99).await, ann.command("/status", &[]).await, ann.click(said("gods-button-hand")).await] {
        says(&act.unwrap(), "nothing changed");
    }
    let games = ann.command("/games", &[]).await.unwrap().text();
    assert!(games.contains(&world.channel.to_string()) && !games.contains(&elsewhere.to_string()), "{games}");
    world.tell(1..=2).await;
    world.holds(1..=2).await;
    let log = world.bot.log();
    assert!(!log.contains("K♠"), "the log quotes no snapshot");
    for context in [r#"request{command="/gods note" table=2}"#, r#"request{command="g:hand" table=2}"#] {
        assert!(log.contains(context), "{context} is not in {log}");
    }
}
