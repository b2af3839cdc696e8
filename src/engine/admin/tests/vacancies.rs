//! Who may fill a seat that nobody plays, and when.

use super::*;
use crate::{
    engine::table::State,
    games::gods::rules::{self as gods, Gods},
    language::{Key, key},
    posts::common::SeatAction,
};

/// The seat of user 3, who alone is awaited at [`Fixture::confirming`].
const SILENT: Seat = Seat(2);
const TAKE: TableCommand = TableCommand::TakeSeat(SILENT);
const TO_AUTOMA: TableCommand = TableCommand::GiveToAutoma { seat: SILENT, handovers: 0 };

const fn open(seat: Seat) -> TableCommand {
    TableCommand::Vacate { seat, handovers: 0, role: None }
}

impl Fixture {
    async fn state(&self) -> State {
        self.engine.tables().peek(GAME, State::clone).await.unwrap()
    }

    async fn refuses(&self, user: i64, now: i64, command: TableCommand, reason: Key) {
        match self.command(user, now, command).await {
            Err(Error::Refused(post)) => assert!(post.says(reason), "{post:?}"),
            other => panic!("not refused: {other:?}"),
        }
    }

    async fn send_two_reminders(&self) {
        self.at(DAY).await;
        self.at(3 * DAY).await;
    }
}

fn offers_seat(outgoing: &[OutgoingPost]) -> bool {
    let routes = outgoing.iter().flat_map(|each| each.post.routes());
    routes.filter_map(|route| route.action()).any(|action| matches!(action, SeatAction::Vacate { .. }))
}

#[tokio::test]
async fn the_second_reminder_lets_the_host_open_a_seat() {
    let fixture = Fixture::confirming().await;
    assert!(!offers_seat(&fixture.at(DAY).await));
    fixture.refuses(HOST, DAY, open(SILENT), key!("refused-seat-seen-to")).await;
    assert!(offers_seat(&fixture.at(3 * DAY).await));
    fixture.refuses(2, 3 * DAY, open(SILENT), key!("refused-vacancy-is-hosts")).await;
    fixture.refuses(9, 3 * DAY, open(SILENT), key!("refused-not-seated")).await;
    fixture.refuses(9, 3 * DAY, TAKE, key!("refused-seat-taken")).await;
    fixture.command(HOST, 3 * DAY, open(SILENT)).await.unwrap();
    fixture.command(9, 3 * DAY, TAKE).await.unwrap();
    fixture.refuses(8, 3 * DAY, TAKE, key!("refused-seat-taken")).await;
    fixture.refuses(HOST, 3 * DAY, open(SILENT), key!("refused-seat-seen-to")).await;
    assert_eq!(fixture.state().await.roster.user_in(SILENT), Some(UserId(9)));
}

#[tokio::test]
async fn a_nudge_counts_once_the_wait_is_a_day_old() {
    let fixture = Fixture::confirming().await;
    fixture.command(2, DAY - HOUR, TableCommand::Nudge).await.unwrap();
    fixture.refuses(HOST, DAY - 1, open(SILENT), key!("refused-seat-seen-to")).await;
    fixture.engine.apply(&fixture.request(2, DAY), GAME, &TableCommand::Nudge).await.unwrap();
    assert!(offers_seat(&fixture.outgoing().await));

    let fixture = Fixture::confirming().await;
    fixture.command(2, HOUR, TableCommand::Nudge).await.unwrap();
    assert!(offers_seat(&fixture.at(DAY).await), "the first reminder follows a nudge that went unanswered");
}

#[tokio::test]
async fn any_sign_of_life_keeps_the_seat() {
    let fixture = Fixture::confirming().await;
    fixture.send_two_reminders().await;
    fixture.command(3, 3 * DAY, TableCommand::Snooze).await.unwrap();
    for command in [open(SILENT), TO_AUTOMA] {
        fixture.refuses(HOST, 3 * DAY, command, key!("refused-seat-seen-to")).await;
    }
}

#[tokio::test]
async fn the_others_replace_a_silent_host() {
    let fixture = Fixture::seated().await;
    fixture.send_two_reminders().await;
    fixture.command(2, 3 * DAY, open(Seat(0))).await.unwrap();
    let state = fixture.state().await;
    assert_eq!((state.host_user(), state.is_free(Seat(0))), (Some(UserId(2)), true));
}

#[tokio::test]
async fn an_empty_seat_is_any_players_to_open_after_a_day() {
    let fixture = Fixture::confirming().await;
    fixture.command(3, 5 * DAY, TableCommand::Leave).await.unwrap();
    fixture.refuses(2, 6 * DAY - 1, open(SILENT), key!("refused-vacancy-is-hosts")).await;
    fixture.command(2, 6 * DAY, open(SILENT)).await.unwrap();
}

#[tokio::test]
async fn the_automa_plays_a_seat_until_a_person_takes_it() {
    let fixture = Fixture::confirming().await;
    fixture.send_two_reminders().await;
    fixture.command(HOST, 3 * DAY, TO_AUTOMA).await.unwrap();
    let state = fixture.state().await;
    assert!(state.roster.is_automa(SILENT) && !state.awaited().contains(&SILENT));
    fixture.command(3, 4 * DAY, TableCommand::Accept).await.unwrap();
    let state = fixture.state().await;
    assert_eq!((state.roster.user_in(SILENT), state.free_seats().count()), (Some(UserId(3)), 0));
}

#[tokio::test]
async fn whoever_has_seen_another_seats_cards_is_refused() {
    let fixture = Fixture::confirming().await;
    for user in [2, 3] {
        fixture.command(user, 0, TableCommand::Leave).await.unwrap();
    }
    fixture.command(HOST, 0, TO_AUTOMA).await.unwrap();
    fixture.refuses(2, 0, TAKE, key!("refused-own-seat-waits")).await;
    fixture.command(HOST, 0, open(Seat(1))).await.unwrap();
    fixture.command(9, 0, TableCommand::TakeSeat(Seat(1))).await.unwrap();
    fixture.refuses(2, 0, TAKE, key!("refused-second-seat")).await;
    fixture.refuses(9, 0, TAKE, key!("refused-seated-already")).await;
}

#[tokio::test]
async fn the_last_person_is_never_replaced() {
    let fixture = Fixture::confirming().await;
    for user in [HOST, 2] {
        fixture.command(user, 0, TableCommand::Leave).await.unwrap();
    }
    fixture.at(DAY).await;
    assert!(!offers_seat(&fixture.at(3 * DAY).await));
    fixture.refuses(3, 3 * DAY, TO_AUTOMA, key!("refused-seat-seen-to")).await;
}

#[tokio::test]
async fn a_silent_gms_secrets_wait_three_days_and_a_vote() {
    let fixture = Fixture::empty().await;
    let play = async |user, chosen| {
        fixture.engine.play::<Gods>(&fixture.request(user, 0), &Target::HereOrNew, chosen, &[]).await.unwrap();
    };
    play(HOST, gods::Move::Open { name: "Aerth".into(), ages: None, legacy: None }).await;
    play(2, gods::Move::Join).await;
    play(HOST, gods::Move::Begin).await;
    let separator = gods::Separator::LineBreak;
    play(HOST, gods::Move::Prepare { questions: "Who lied?".into(), separator, column: None }).await;
    fixture.send_two_reminders().await;

    let gms = Seat(0);
    let to_automa = TableCommand::GiveToAutoma { seat: gms, handovers: 0 };
    fixture.refuses(2, 3 * DAY, to_automa, key!("refused-automa-cannot-play")).await;
    fixture.command(2, 3 * DAY, open(gms)).await.unwrap();
    fixture.command(9, 3 * DAY, TableCommand::TakeSeat(gms)).await.unwrap();
    let agree = TableCommand::Vote { poll: fixture.state().await.common.succession.polls[0].id, agrees: true };
    fixture.command(2, 6 * DAY - 1, agree.clone()).await.unwrap();
    assert_eq!(fixture.state().await.gm(), None);
    fixture.command(2, 6 * DAY, agree).await.unwrap();
    assert_eq!(fixture.state().await.gm(), Some(UserId(9)));
}

#[tokio::test]
async fn a_narrator_has_seen_no_cards_and_can_take_a_players_seat() {
    let fixture = Fixture::confirming().await;
    fixture.play(4, 0, Move::JoinAsNarrator).await;
    fixture.command(3, 0, TableCommand::Leave).await.unwrap();
    fixture.command(HOST, 0, open(SILENT)).await.unwrap();
    fixture.command(4, 0, TAKE).await.unwrap();
    assert_eq!(fixture.state().await.roster.seat_of(UserId(4)), Some(SILENT));
    fixture.play(5, 0, Move::JoinAsNarrator).await;
}
