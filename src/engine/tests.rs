//! Reminders and deadlines, on a clock that the test turns.

use std::sync::atomic::{AtomicI64, Ordering};

use super::*;
use crate::{
    present::{ChannelId, GuildId, TableId, UserId},
    rules::beginning::{Beginning, Length, Move, Sheet},
};

const HOUR: i64 = 60 * 60;
const DAY: i64 = 24 * HOUR;
const HOST: i64 = 1;
const GAME: Found = Found { id: TableId(1), kind: Kind::Beginning };

struct Den {
    engine: Engine,
    calls: AtomicI64,
    _folder: tempfile::TempDir,
}

impl Den {
    /// Users 1, 2 and 3 have sat down at time 0, and each owes a page entry.
    async fn seated() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&format!("sqlite://{}/test.db", folder.path().display())).await.unwrap();
        let den = Self { engine: Engine::new(store, 0, Some(1)), calls: AtomicI64::new(1), _folder: folder };
        let open = Move::Open { length: Length::Short, kept: 0 };
        den.engine.play::<Beginning>(&den.call(HOST, 0), &Target::New(Vec::new()), open).await.unwrap();
        den.play(2, 0, Move::Join).await;
        den.play(3, 0, Move::Join).await;
        den.letters().await;
        den
    }

    /// As `seated`, but only user 3 is awaited, to confirm the sheets.
    async fn confirming() -> Self {
        let den = Self::seated().await;
        for user in [1, 2, 3].repeat(6) {
            den.play(user, 0, Move::Inspire { text: Some("ash".into()), picture: None }).await;
        }
        for user in 1..=3 {
            den.play(user, 0, Move::WriteSheet(Sheet::from_lists(&format!("Icon {user}"), ["a; b", "c; d", "e", "f"])))
                .await;
        }
        den.play(1, 0, Move::Confirm).await;
        den.play(2, 0, Move::Confirm).await;
        den.letters().await;
        den
    }

    fn call(&self, user: i64, now: i64) -> Call {
        let spot = Spot { guild: Some(GuildId(10)), channel: ChannelId(20), parent: None, bot_is_here: true };
        let person = Person { user: UserId(user), name: format!("User {user}") };
        Call { id: self.calls.fetch_add(1, Ordering::Relaxed), person, manages_server: false, spot, now }
    }

    async fn play(&self, user: i64, now: i64, chosen: Move) {
        self.engine.play::<Beginning>(&self.call(user, now), &Target::Here, chosen).await.unwrap();
    }

    async fn order(&self, user: i64, now: i64, order: Order) -> Result<Outcome, Trouble> {
        let outcome = self.engine.order(&self.call(user, now), GAME, &order).await;
        self.letters().await;
        outcome
    }

    async fn set_deadline(&self, span: i64) {
        self.order(HOST, 0, Order::Pace { remind_after: Some(None), deadline: Some(Some(span)) }).await.unwrap();
    }

    /// Empties the outbox.
    async fn letters(&self) -> Vec<Letter> {
        let mut tx = self.engine.store.write().await.unwrap();
        let rows: Vec<String> =
            sqlx::query_scalar("DELETE FROM outbox RETURNING payload").fetch_all(&mut *tx).await.unwrap();
        tx.commit().await.unwrap();
        let letter = |row: &String| match serde_json::from_str(row).unwrap() {
            Errand::Send(letter) => letter,
            other => panic!("{other:?}"),
        };
        rows.iter().map(letter).collect()
    }

    async fn at(&self, now: i64) -> Vec<Letter> {
        self.engine.tick(now).await.unwrap();
        self.letters().await
    }

    /// Who is pinged in the channel if the clocks are looked at now.
    async fn pinged_at(&self, now: i64) -> Vec<i64> {
        let letters = self.at(now).await;
        letters
            .iter()
            .filter(|letter| matches!(letter.lane, Lane::Channel(_)))
            .flat_map(|letter| &letter.pings)
            .map(|user| user.0)
            .collect()
    }
}

#[tokio::test]
async fn a_repeated_interaction_makes_no_second_move() {
    let den = Den::seated().await;
    let (call, entry) = (den.call(1, 0), Move::Inspire { text: Some("ash".into()), picture: None });
    den.engine.play::<Beginning>(&call, &Target::Here, entry.clone()).await.unwrap();
    assert!(matches!(den.engine.play::<Beginning>(&call, &Target::Here, entry).await, Err(Trouble::Ignored)));
}

#[tokio::test]
async fn reminders_come_less_often_and_end_with_a_word_to_the_host() {
    let den = Den::confirming().await;
    for day in [1, 3, 7] {
        assert_eq!(den.pinged_at(day * DAY - 1).await, [0; 0], "before day {day}");
        assert_eq!(den.pinged_at(day * DAY).await, [3], "day {day}");
    }
    let [word] = &den.at(15 * DAY).await[..] else { panic!("not one letter") };
    assert_eq!(word.lane, Lane::Direct(UserId(HOST)));
    assert!(word.post.text.contains("**User 3**, and I will send no more reminders"), "{word:?}");
    assert!(den.at(1000 * DAY).await.is_empty());
}

#[tokio::test]
async fn downtime_leaves_one_reminder_and_no_backlog() {
    let den = Den::seated().await;
    assert_eq!(den.at(100 * DAY).await.len(), 1);
    assert!(den.at(100 * DAY + 1).await.is_empty());
}

#[tokio::test]
async fn those_who_are_away_or_opted_out_are_not_reminded() {
    let den = Den::seated().await;
    let away = Wishes { dms: None, reminders: None, away_until: Some(Some(DAY + HOUR)) };
    den.engine.settle_wishes(&den.call(1, 0), away).await.unwrap();
    den.engine
        .settle_wishes(&den.call(2, 0), Wishes { reminders: Some(false), away_until: None, ..away })
        .await
        .unwrap();
    assert_eq!(den.pinged_at(DAY).await, [3]);
    assert_eq!(den.pinged_at(DAY + HOUR).await, [1]);
    assert_eq!(den.pinged_at(50 * DAY).await, [1, 3]);
    den.at(100 * DAY).await;
    assert!(
        den.at(150 * DAY)
            .await
            .iter()
            .any(|letter| letter.post.text.contains("still waits for **User 1**, **User 2**"))
    );
}

#[tokio::test]
async fn a_snooze_puts_off_only_ones_own_reminder() {
    let den = Den::seated().await;
    den.order(2, HOUR, Order::Snooze).await.unwrap();
    assert_eq!(den.pinged_at(DAY).await, [1, 3]);
    assert_eq!(den.pinged_at(2 * DAY).await, [2]);
}

#[tokio::test]
async fn a_pause_stops_the_clocks_and_resuming_restarts_them() {
    let den = Den::confirming().await;
    den.order(2, HOUR, Order::Pause).await.unwrap();
    assert!(den.at(9 * DAY).await.is_empty());
    den.order(2, 9 * DAY, Order::Resume).await.unwrap();
    assert!(den.at(10 * DAY - 1).await.is_empty());
    assert_eq!(den.pinged_at(10 * DAY).await, [3]);
}

#[tokio::test]
async fn a_table_can_be_nudged_once_an_hour() {
    let den = Den::confirming().await;
    den.order(1, HOUR, Order::Nudge).await.unwrap();
    assert!(den.order(2, 2 * HOUR - 1, Order::Nudge).await.is_err());
    den.order(2, 2 * HOUR, Order::Nudge).await.unwrap();
}

#[tokio::test]
async fn deadlines_move_for_the_silent_until_the_table_pauses_itself() {
    let den = Den::confirming().await;
    den.set_deadline(HOUR).await;
    assert!(den.at(HOUR - 1).await.is_empty());
    let says = |letters: Vec<Letter>, words: &str| letters.iter().any(|letter| letter.post.text.contains(words));
    assert!(says(den.at(HOUR).await, "I made the mildest move for **User 3**"));
    assert!(says(den.at(2 * HOUR).await, "I made the mildest move"));
    assert!(says(den.at(3 * HOUR).await, "nobody has moved for three deadlines"));
    assert!(den.at(100 * HOUR).await.is_empty());
}

#[tokio::test]
async fn the_host_is_told_once_of_a_late_move_that_only_a_person_can_write() {
    let den = Den::seated().await;
    den.set_deadline(HOUR).await;
    let [word] = &den.at(HOUR).await[..] else { panic!("not one letter") };
    assert_eq!(word.lane, Lane::Direct(UserId(HOST)));
    assert!(word.post.text.contains("only a person can write"), "{word:?}");
    assert!(den.at(2 * HOUR).await.is_empty());
}

#[tokio::test]
async fn no_deadline_passes_on_a_prompt_that_could_not_be_posted() {
    let den = Den::confirming().await;
    den.set_deadline(HOUR).await;
    let mut tx = den.engine.store.write().await.unwrap();
    crate::store::outbox::stall(&mut tx, 20).await.unwrap();
    tx.commit().await.unwrap();
    assert!(den.at(DAY).await.is_empty());
    den.engine.view(&den.call(HOST, DAY), GAME, Aspect::Status).await.unwrap();
    assert!(den.at(DAY + HOUR - 1).await.is_empty());
    assert!(!den.at(DAY + HOUR).await.is_empty());
}
