//! Reminders and deadlines, on a clock that the test turns.

mod vacancies;

use std::sync::atomic::{AtomicI64, Ordering};

use async_trait::async_trait;

use super::*;
use crate::{
    engine::{
        Aspect, Destination, Engine, Error, Membership, Origin, OutboxJob, Outcome, OutgoingPost, Person,
        PreferencesPatch, Request, Sharing, Target,
    },
    games::beginning::rules::{Beginning, Length, Move, Opening, Sheet},
    ids::{ChannelId, GuildId, InteractionId, Seat, TableId, UserId},
    language::Language,
    posts::{Spans, hours::QuietHours, say},
    store::Store,
};

const HOUR: i64 = 60 * 60;
const DAY: i64 = 24 * HOUR;
const HOST: i64 = 1;
const GAME: TableId = TableId(1);

struct Fixture {
    engine: Engine,
    calls: AtomicI64,
    _folder: tempfile::TempDir,
}

impl Fixture {
    async fn empty() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&format!("sqlite://{}/test.db", folder.path().display())).await.unwrap();
        Self { engine: Engine::new(store, crate::games::ALL, 0, Some(1)), calls: AtomicI64::new(1), _folder: folder }
    }

    /// Users 1, 2 and 3 have sat down at time 0, and each owes a page entry.
    async fn seated() -> Self {
        let fixture = Self::empty().await;
        let open = Move::Open(Opening { length: Length::Short, ..Opening::default() });
        fixture.engine.play::<Beginning>(&fixture.request(HOST, 0), &Target::New(Vec::new()), open, &[]).await.unwrap();
        fixture.play(2, 0, Move::Join).await;
        fixture.play(3, 0, Move::Join).await;
        fixture.outgoing().await;
        fixture
    }

    /// As `seated`, but only user 3 is awaited, to confirm the sheets.
    async fn confirming() -> Self {
        let fixture = Self::seated().await;
        for user in [1, 2, 3].repeat(6) {
            fixture.play(user, 0, Move::Inspire { text: Some("ash".into()), picture: None }).await;
        }
        for user in 1..=3 {
            fixture
                .play(user, 0, Move::WriteSheet(Sheet::from_lists(&format!("Icon {user}"), ["a; b", "c; d", "e", "f"])))
                .await;
        }
        fixture.play(1, 0, Move::Confirm).await;
        fixture.play(2, 0, Move::Confirm).await;
        fixture.outgoing().await;
        fixture
    }

    fn request(&self, user: i64, now: i64) -> Request {
        let origin = Origin {
            guild: Some(GuildId(10)),
            channel: ChannelId(20),
            parent: None,
            is_private_thread: false,
            bot_is_here: true,
        };
        let person = Person { user: UserId(user), name: format!("User {user}") };
        Request {
            id: InteractionId(self.calls.fetch_add(1, Ordering::Relaxed)),
            person,
            manages_server: false,
            language: Language::ENGLISH,
            sharing: Sharing::Unasked,
            origin,
            now,
        }
    }

    async fn play(&self, user: i64, now: i64, chosen: Move) {
        self.engine.play::<Beginning>(&self.request(user, now), &Target::Here, chosen, &[]).await.unwrap();
    }

    async fn command(&self, user: i64, now: i64, command: TableCommand) -> Result<Outcome, Error> {
        let outcome = self.engine.apply(&self.request(user, now), GAME, &command).await;
        self.outgoing().await;
        outcome
    }

    async fn set_deadline(&self, span: i64) {
        self.command(HOST, 0, TableCommand::Pace { remind_after: Some(None), deadline: Some(Some(span)) })
            .await
            .unwrap();
    }

    /// Empties the outbox.
    async fn outgoing(&self) -> Vec<OutgoingPost> {
        let mut tx = self.engine.store.write().await.unwrap();
        let rows: Vec<String> =
            sqlx::query_scalar("DELETE FROM outbox RETURNING payload").fetch_all(&mut *tx).await.unwrap();
        tx.commit().await.unwrap();
        let outgoing = |row: &String| match serde_json::from_str(row).unwrap() {
            OutboxJob::Send(outgoing) => Some(outgoing),
            _ => None,
        };
        rows.iter().filter_map(outgoing).collect()
    }

    async fn at(&self, now: i64) -> Vec<OutgoingPost> {
        self.engine.tick(now).await.unwrap();
        self.outgoing().await
    }

    /// Who is pinged in the channel if the clocks are looked at now.
    async fn pinged_at(&self, now: i64) -> Vec<i64> {
        let outgoing = self.at(now).await;
        outgoing
            .iter()
            .filter(|outgoing| matches!(outgoing.destination, Destination::Channel(_)))
            .flat_map(|outgoing| &outgoing.pings)
            .map(|user| user.0)
            .collect()
    }
}

/// A post in the outbox is translated already, so a message is found by its words.
fn tells(outgoing: &OutgoingPost, message: &Spans) -> bool {
    outgoing.post.text.plain(Language::ENGLISH).contains(&message.plain(Language::ENGLISH))
}

fn players(users: &[i64]) -> Spans {
    Spans::list(users.iter().map(|&user| Spans::player(format!("User {user}"), UserId(user))))
}

#[tokio::test]
async fn a_repeated_interaction_makes_no_second_move() {
    let fixture = Fixture::seated().await;
    let (request, entry) = (fixture.request(1, 0), Move::Inspire { text: Some("ash".into()), picture: None });
    fixture.engine.play::<Beginning>(&request, &Target::Here, entry.clone(), &[]).await.unwrap();
    assert!(matches!(fixture.engine.play::<Beginning>(&request, &Target::Here, entry, &[]).await, Err(Error::Ignored)));
}

#[tokio::test]
async fn reminders_come_less_often_and_end_with_a_word_to_the_host() {
    let fixture = Fixture::confirming().await;
    for day in [1, 3, 7] {
        assert_eq!(fixture.pinged_at(day * DAY - 1).await, [0; 0], "before day {day}");
        assert_eq!(fixture.pinged_at(day * DAY).await, [3], "day {day}");
    }
    let [word] = &fixture.at(15 * DAY).await[..] else { panic!("not one letter") };
    assert_eq!(word.destination, Destination::Direct(UserId(HOST)));
    assert!(tells(word, &say!("table-reminders-given-up", players = players(&[3]))), "{word:?}");
    assert!(fixture.at(1000 * DAY).await.is_empty());
}

#[tokio::test]
async fn downtime_leaves_one_reminder_and_no_backlog() {
    let fixture = Fixture::seated().await;
    assert_eq!(fixture.at(100 * DAY).await.len(), 1);
    assert!(fixture.at(100 * DAY + 1).await.is_empty());
}

#[tokio::test]
async fn a_reminder_waits_for_the_end_of_quiet_hours_in_their_zone() {
    let fixture = Fixture::seated().await;
    let (timezone, quiet) =
        (Some(Some("UTC+02".into())), Some(QuietHours::parse("22-8", crate::language::Language::ENGLISH).unwrap()));
    let patch = PreferencesPatch { timezone, quiet, ..PreferencesPatch::default() };
    fixture.engine.users().change_preferences(&fixture.request(1, 0), patch).await.unwrap();
    assert_eq!(fixture.pinged_at(DAY).await, [2, 3]);
    assert!(fixture.pinged_at(DAY + 6 * HOUR - 1).await.is_empty());
    assert_eq!(fixture.pinged_at(DAY + 6 * HOUR).await, [1]);
}

#[tokio::test]
async fn those_who_are_away_or_opted_out_are_not_reminded() {
    let fixture = Fixture::seated().await;
    let away = PreferencesPatch { away: Some("25h".into()), ..PreferencesPatch::default() };
    fixture.engine.users().change_preferences(&fixture.request(1, 0), away).await.unwrap();
    fixture
        .engine
        .users()
        .change_preferences(
            &fixture.request(2, 0),
            PreferencesPatch { reminders: Some(false), ..PreferencesPatch::default() },
        )
        .await
        .unwrap();
    assert_eq!(fixture.pinged_at(DAY).await, [3]);
    assert_eq!(fixture.pinged_at(DAY + HOUR).await, [1]);
    assert_eq!(fixture.pinged_at(50 * DAY).await, [1, 3]);
    fixture.at(100 * DAY).await;
    let given_up = say!("table-reminders-given-up", players = players(&[1, 2, 3]));
    assert!(fixture.at(150 * DAY).await.iter().any(|outgoing| tells(outgoing, &given_up)));
}

#[tokio::test]
async fn a_snooze_puts_off_only_ones_own_reminder() {
    let fixture = Fixture::seated().await;
    fixture.command(2, HOUR, TableCommand::Snooze).await.unwrap();
    assert_eq!(fixture.pinged_at(DAY).await, [1, 3]);
    assert_eq!(fixture.pinged_at(2 * DAY).await, [2]);
}

#[tokio::test]
async fn a_pause_stops_the_clocks_and_resuming_restarts_them() {
    let fixture = Fixture::confirming().await;
    fixture.command(2, HOUR, TableCommand::Pause).await.unwrap();
    assert!(fixture.at(9 * DAY).await.is_empty());
    fixture.command(2, 9 * DAY, TableCommand::Resume).await.unwrap();
    assert!(fixture.at(10 * DAY - 1).await.is_empty());
    assert_eq!(fixture.pinged_at(10 * DAY).await, [3]);
}

#[tokio::test]
async fn a_table_can_be_nudged_once_an_hour() {
    let fixture = Fixture::confirming().await;
    fixture.command(1, HOUR, TableCommand::Nudge).await.unwrap();
    assert!(fixture.command(2, 2 * HOUR - 1, TableCommand::Nudge).await.is_err());
    fixture.command(2, 2 * HOUR, TableCommand::Nudge).await.unwrap();
}

#[tokio::test]
async fn deadlines_move_for_the_silent_until_the_table_pauses_itself() {
    let fixture = Fixture::confirming().await;
    fixture.set_deadline(HOUR).await;
    assert!(fixture.at(HOUR - 1).await.is_empty());
    let says = |outgoing: Vec<OutgoingPost>, message: Spans| outgoing.iter().any(|outgoing| tells(outgoing, &message));
    let moved_for = |user| say!("table-moved-for-player", player = players(&[user]));
    assert!(says(fixture.at(HOUR).await, moved_for(3)));
    let second = fixture.at(2 * HOUR).await;
    assert!((1..=3).any(|user| says(second.clone(), moved_for(user))));
    assert!(says(fixture.at(3 * HOUR).await, say!("table-dozed")));
    assert!(fixture.at(100 * HOUR).await.is_empty());
}

#[tokio::test]
async fn the_host_is_told_once_of_a_late_move_that_only_a_person_can_write() {
    let fixture = Fixture::seated().await;
    fixture.set_deadline(HOUR).await;
    let [word] = &fixture.at(HOUR).await[..] else { panic!("not one letter") };
    assert_eq!(word.destination, Destination::Direct(UserId(HOST)));
    assert!(tells(word, &say!("table-overdue", players = players(&[1, 2, 3]))), "{word:?}");
    assert!(fixture.at(2 * HOUR).await.is_empty());
}

#[tokio::test]
async fn no_deadline_passes_on_a_prompt_that_could_not_be_posted() {
    let fixture = Fixture::confirming().await;
    fixture.set_deadline(HOUR).await;
    let mut tx = fixture.engine.store.write().await.unwrap();
    crate::store::outbox::stall(&mut tx, ChannelId(20).into()).await.unwrap();
    tx.commit().await.unwrap();
    assert!(fixture.at(DAY).await.is_empty());
    fixture.engine.tables().view(&fixture.request(HOST, DAY), GAME, Aspect::Status).await.unwrap();
    assert!(fixture.at(DAY + HOUR - 1).await.is_empty());
    assert!(!fixture.at(DAY + HOUR).await.is_empty());
}

struct WithoutUser(UserId);

#[async_trait]
impl Membership for WithoutUser {
    async fn has_left(&self, _: GuildId, user: UserId) -> Result<bool, Error> {
        Ok(user == self.0)
    }
}

#[tokio::test]
async fn the_first_reminder_tells_the_table_of_a_player_who_has_left_the_server() {
    let fixture = Fixture::confirming().await;
    let fixture = Fixture { engine: fixture.engine.with_membership(WithoutUser(UserId(3))), ..fixture };
    let [notice] = &fixture.at(DAY).await[..] else { panic!("not one post") };
    assert!(tells(notice, &say!("seat-left-server", player = players(&[3]))), "{notice:?}");
    assert_eq!((notice.destination, &notice.pings[..]), (Destination::Channel(ChannelId(20)), &[UserId(HOST)][..]));
    assert!(fixture.at(100 * DAY).await.is_empty());
}

#[tokio::test]
async fn any_player_can_open_the_seat_of_a_host_who_has_left_the_server() {
    let fixture = Fixture::seated().await;
    let fixture = Fixture { engine: fixture.engine.with_membership(WithoutUser(UserId(HOST))), ..fixture };
    assert_eq!(fixture.pinged_at(DAY).await, [2, 3]);
    fixture.command(3, DAY, TableCommand::Vacate { seat: Seat(0), handovers: 0, role: None }).await.unwrap();
    fixture.command(4, DAY, TableCommand::TakeSeat(Seat(0))).await.unwrap();
    assert_eq!(fixture.pinged_at(2 * DAY).await, [4]);
}
