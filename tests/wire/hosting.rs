//! What a host does: settings, the doctor, backups, upgrades and monitoring.

use std::{fs, net::Ipv4Addr, process::Command, time::Duration};

use axum::{
    Json, Router,
    http::StatusCode,
    routing::{MethodRouter, get, put},
};
use demiurge::sandbox::{Fault, Route};
use serde_json::{Value, json};
use sqlx::{Connection, SqliteConnection};
use tokio::{net::TcpListener, time};

use crate::harness::{Room, eventually};

/// Whether it succeeded, and all that it printed.
async fn finish(command: Command, arguments: &[&str]) -> (bool, String) {
    let output = tokio::process::Command::from(command).args(arguments).kill_on_drop(true).output();
    let output = time::timeout(Duration::from_secs(60), output).await.expect("it should have ended").unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

pub async fn succeeds(room: &Room, arguments: &[&str]) -> String {
    let (success, words) = finish(room.bot.command(), arguments).await;
    assert!(success, "{words}");
    words
}

pub async fn fails(room: &Room, arguments: &[&str], cause: &str) {
    let (success, words) = finish(room.bot.command(), arguments).await;
    assert!(!success && words.contains(cause), "{arguments:?} should fail with {cause:?}: {words}");
}

/// The room's Discord, but for one answer.
async fn origin_answering(room: &Room, path: &str, answer: Value) -> String {
    origin_with(room, path, get(async || Json(answer))).await
}

async fn origin_with(room: &Room, path: &str, handler: MethodRouter) -> String {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
    let origin = format!("http://{}", listener.local_addr().unwrap());
    let router = Router::new().route(path, handler).fallback_service(room.router());
    tokio::spawn(axum::serve(listener, router).into_future());
    origin
}

async fn fetch(room: &Room, path: &str) -> Value {
    let request = client().get(room.origin() + path).header("authorization", format!("Bot {}", room.token()));
    request.send().await.unwrap().json().await.unwrap()
}

pub fn client() -> reqwest::Client {
    reqwest::Client::builder().no_proxy().user_agent("DiscordBot (tests, 1)").build().unwrap()
}

#[tokio::test]
async fn the_doctor_reads_a_windows_env_file_and_gives_the_invite_link() {
    let room = Room::prepare(1, &[("DISCORD_TOKEN", "")]).await;
    let file = room.bot.folder.path().join(".env");
    fs::write(&file, format!("\u{feff}# mine\r\nexport DISCORD_TOKEN = Bot {} \r\n", room.token())).unwrap();
    let words = succeeds(&room, &["doctor"]).await;
    let link = format!("client_id={}&scope=bot+applications.commands&permissions=2252109051448384\n", room.bot_id());
    assert!(words.contains(&link) && !words.contains(room.token()), "{words}");
    assert_eq!(fs::read_dir(room.bot.folder.path()).unwrap().count(), 1, "it made a file");

    fs::write(&file, format!("\n{}\n", room.token())).unwrap();
    let refusal = "demiurge: .env, line 2: write it as NAME=value, or start it with #\n";
    assert_eq!(finish(room.bot.command(), &["doctor"]).await, (false, refusal.into()));
}

#[tokio::test]
async fn the_doctor_asks_for_a_privacy_policy_until_there_is_one() {
    let room = Room::prepare(1, &[]).await;
    let words = succeeds(&room, &["doctor"]).await;
    assert!(words.contains("TODO  Privacy policy: Discord's terms") && !words.contains("All is well"), "{words}");
    room.set_in_portal("privacy_policy_url", "https://example.com/privacy".into());
    let words = succeeds(&room, &["doctor"]).await;
    assert!(words.contains("https://example.com/privacy") && words.contains("All is well"), "{words}");
}

#[tokio::test]
async fn the_doctor_names_every_fault_at_once() {
    let taken = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
    let address = taken.local_addr().unwrap().to_string();
    let room = Room::prepare(1, &[("DISCORD_TOKEN", "hunter2.well.formed"), ("METRICS_ADDR", &address)]).await;
    fs::write(room.bot.folder.path().join("demiurge.db"), "not a database, but long enough to be taken for one")
        .unwrap();
    let (success, words) = finish(room.bot.command(), &["doctor"]).await;
    for advice in ["restore a backup", "change METRICS_ADDR", "reset the token"] {
        assert!(!success && words.contains(advice) && !words.contains("hunter2"), "{words}");
    }
}

#[tokio::test]
async fn the_doctor_notices_that_commands_are_sent_elsewhere() {
    let room = Room::prepare(1, &[]).await;
    let path = "/api/v10/oauth2/applications/@me";
    let mut application = fetch(&room, path).await;
    application["interactions_endpoint_url"] = "https://example.com/interactions".into();
    let mut command = room.bot.command();
    command.env("DISCORD_API_URL", origin_answering(&room, path, application).await);
    let (success, words) = finish(command, &["doctor"]).await;
    assert!(!success && words.contains("clear Interactions Endpoint URL"), "{words}");
}

#[tokio::test]
async fn a_new_application_gets_server_commands_and_the_doctor_names_what_it_lacks() {
    let room = Room::prepare(1, &[]).await;
    let path = "/api/v10/oauth2/applications/@me";
    let mut application = fetch(&room, path).await;
    let defaults = json!({ "scopes": ["applications.commands"], "permissions": "0" });
    application["integration_types_config"] = json!({ "0": { "oauth2_install_params": defaults } });
    let origin = origin_answering(&room, path, application).await;
    let command = || {
        let mut command = room.bot.command();
        command.env("DISCORD_API_URL", &origin);
        command
    };
    let (success, words) = finish(command(), &["doctor"]).await;
    assert!(!success && words.contains("add the scope `bot`"), "{words}");
    assert!(
        words.contains("scope=bot+") && words.contains("integration_type=1") && words.contains("tick User Install")
    );

    let _bot = tokio::process::Command::from(command())
        .stderr(std::process::Stdio::null())
        .kill_on_drop(true)
        .spawn()
        .unwrap();
    room.until(|| room.calls().iter().any(|call| call.route == Route::SetCommands)).await.unwrap();
    let registered = fetch(&room, &format!("/api/v10/applications/{}/commands", room.bot_id())).await;
    let flip = registered.as_array().unwrap().iter().find(|command| command["name"] == "flip").unwrap();
    assert_eq!((&flip["integration_types"], &flip["contexts"]), (&json!([0]), &json!([0, 1])));
}

#[tokio::test]
async fn a_rejected_command_is_named_with_discord_s_own_reason() {
    let room = Room::prepare(1, &[]).await;
    let fault =
        json!({ "_errors": [{ "code": "BASE_TYPE_BAD_LENGTH", "message": "Must be between 1 and 100 in length." }] });
    let refusal = json!({ "code": 50035, "message": "Invalid Form Body", "errors": { "0": { "description": fault } } });
    let refuse = put(async || (StatusCode::BAD_REQUEST, Json(refusal)));
    let path = format!("/api/v10/applications/{}/commands", room.bot_id());
    let mut command = room.bot.command();
    command.env("DISCORD_API_URL", origin_with(&room, &path, refuse).await);
    let (success, words) = finish(command, &["run"]).await;
    assert!(!success && words.contains("Discord refused to register the commands: Invalid Form Body"), "{words}");
    assert!(words.contains("0.description, of /beginning: Must be between 1 and 100"), "{words}");
}

#[tokio::test]
async fn the_log_level_can_come_from_the_env_file() {
    let room = Room::open(1).await;
    assert!(room.bot.signal("TERM").await.success());
    let log = room.bot.log();
    assert!(log.contains("stopping"), "{log}");
    fs::write(room.bot.folder.path().join(".env"), "RUST_LOG=error").unwrap();
    room.start_bot().await;
    assert!(room.bot.signal("TERM").await.success());
    assert_eq!(room.bot.log(), log);
}

#[tokio::test]
async fn a_mistyped_log_level_is_refused_and_another_program_s_is_passed_over() {
    let room = Room::prepare(1, &[]).await;
    let file = room.bot.folder.path().join(".env");
    fs::write(&file, "RUST_LOG=loud").unwrap();
    for command in ["doctor", "run"] {
        fails(&room, &[command], "RUST_LOG must be a level").await;
    }
    fs::write(&file, "RUST_LOG=hyper=debug").unwrap();
    room.start_bot().await;
    assert!(room.bot.signal("TERM").await.success());
    assert!(room.bot.log().contains("stopping"));
}

#[tokio::test]
async fn an_export_replaces_only_an_export() {
    let room = Room::prepare(1, &[]).await;
    fails(&room, &["export"], "there is no such database").await;
    room.start_bot().await;
    let [gil] = room.users(["Gil"]);
    gil.command("/gm claim", &[]).await.unwrap();
    fails(&room, &["export", "1", "-o", "book.pdf"], "html, markdown, json and vault").await;
    fails(&room, &["export", "1", "-f", "json", "-o", "demiurge.db"], "that file exists").await;
    for _ in 0..2 {
        succeeds(&room, &["export", "1", "-o", "book.html"]).await;
    }
    succeeds(&room, &["doctor"]).await;
}

#[cfg(unix)]
#[tokio::test]
async fn only_the_bot_s_user_can_read_the_database_and_its_backups() {
    use std::os::unix::fs::PermissionsExt;
    let room = Room::open(1).await;
    succeeds(&room, &["backup", "copy.db"]).await;
    for name in ["demiurge.db", "demiurge.db-wal", "demiurge.db-shm", "copy.db"] {
        assert_eq!(
            fs::metadata(room.bot.folder.path().join(name)).unwrap().permissions().mode() & 0o777,
            0o600,
            "{name}"
        );
    }
}

#[tokio::test]
async fn a_second_bot_is_refused_but_the_doctor_is_not() {
    let room = Room::open(1).await;
    fails(&room, &["run"], "another Demiurge is running").await;
    assert_eq!(room.identifies(), 1);
    assert!(succeeds(&room, &["doctor"]).await.contains("; a bot is running"));
    room.bot.kill();
    assert!(succeeds(&room, &["doctor"]).await.contains("; no bot is running"));
}

#[tokio::test]
async fn a_backup_of_a_running_bot_is_restored_and_play_goes_on() {
    let room = Room::open(1).await;
    let [ann] = room.users(["Ann"]);
    let flip = async || ann.command("/flip", &[("suit", "spades")]).await.unwrap();
    flip().await;
    succeeds(&room, &["backup", "copy.db"]).await;
    fails(&room, &["backup", "copy.db"], "that file exists").await;
    fails(&room, &["backup", "nowhere/copy.db"], "that folder does not exist").await;
    let moves = room.count("SELECT count(*) FROM moves").await;
    let next = flip().await.text();

    let restored = Room::prepare(1, &[]).await;
    fs::copy(room.bot.folder.path().join("copy.db"), restored.bot.folder.path().join("demiurge.db")).unwrap();
    restored.start_bot().await;
    assert_eq!(restored.count("SELECT count(*) FROM moves").await, moves);
    let [ann] = restored.users(["Ann"]);
    // This sandbox counts its interactions from the start again, and the first id is in the backup.
    ann.command("/help", &[]).await.unwrap();
    assert_eq!(ann.command("/flip", &[("suit", "spades")]).await.unwrap().text(), next);
}

#[tokio::test]
async fn a_backup_of_nothing_is_refused() {
    let room = Room::prepare(1, &[]).await;
    fails(&room, &["backup", "copy.db"], "there is no such database").await;
    assert_eq!(fs::read_dir(room.bot.folder.path()).unwrap().count(), 0);
}

#[tokio::test]
async fn a_database_that_is_not_ours_to_change_is_refused_untouched() {
    for (sql, cause) in [
        ("CREATE TABLE _sqlx_migrations (version); INSERT INTO _sqlx_migrations VALUES (1), (9999)", "newer release"),
        ("CREATE TABLE recipes (name)", "another program"),
    ] {
        let room = Room::prepare(1, &[]).await;
        let mut db = SqliteConnection::connect(&format!("{}?mode=rwc", room.bot.database_url())).await.unwrap();
        sqlx::raw_sql(sql).execute(&mut db).await.unwrap();
        db.close().await.unwrap();
        let bytes = || fs::read(room.bot.folder.path().join("demiurge.db")).unwrap();
        let before = bytes();
        fails(&room, &["run"], cause).await;
        fails(&room, &["doctor"], cause).await;
        assert!(bytes() == before, "{cause}");
    }
}

#[tokio::test]
async fn metrics_and_health_follow_the_bot() {
    let address = std::net::TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap().local_addr().unwrap().to_string();
    let room = Room::open_with(1, &[("METRICS_ADDR", &address)]).await;
    let shows = async |lines: &[&str]| {
        let text = client().get(format!("http://{address}/metrics")).send().await.unwrap().text().await.unwrap();
        lines.iter().all(|line| text.contains(&format!("\ndemiurge_{line}\n")))
    };
    eventually(async || shows(&["gateway_shards_connected 1", "moves_total 0", "outbox_posts 0"]).await).await;
    assert_eq!(succeeds(&room, &["health"]).await, "ok\n");

    let [ann] = room.users(["Ann"]);
    ann.command("/table pause", &[]).await.unwrap();
    room.clear_idle_probe();
    room.fail(Route::CreateMessage, Fault::ServerError, usize::MAX);
    ann.command("/gm claim", &[]).await.unwrap();
    eventually(async || shows(&["moves_total 1", "refusals_total 1", "reply_seconds_count 2"]).await).await;
    assert!(!shows(&["outbox_posts 0"]).await);
    sqlx::query("UPDATE outbox SET created_at = created_at - 300").execute(&room.db).await.unwrap();
    assert!(!shows(&["outbox_oldest_seconds 0"]).await);
    room.clear_faults();
    eventually(async || shows(&["outbox_posts 0", "outbox_oldest_seconds 0", "failures_total 0"]).await).await;

    let writer = room.db.begin_with("BEGIN IMMEDIATE").await.unwrap();
    fails(&room, &["health"], "the database is locked").await;
    drop(writer);
    room.bot.kill();
    fails(&room, &["health"], "no bot answers").await;
}

#[tokio::test]
async fn a_bot_that_cannot_join_the_gateway_is_unhealthy() {
    let address = std::net::TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap().local_addr().unwrap().to_string();
    let room = Room::prepare(1, &[("METRICS_ADDR", &address)]).await;
    let silent = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
    let mut gateway = fetch(&room, "/api/v10/gateway/bot").await;
    gateway["url"] = format!("ws://{}", silent.local_addr().unwrap()).into();
    let _bot = start_with_gateway(&room, gateway).await;
    let _connection = silent.accept().await.unwrap();
    fails(&room, &["health"], "not connected to Discord's gateway").await;
}

#[tokio::test]
async fn a_crash_loop_waits_before_it_joins_the_gateway() {
    let room = Room::prepare(1, &[]).await;
    let mut gateway = fetch(&room, "/api/v10/gateway/bot").await;
    gateway["session_start_limit"] =
        json!({ "total": 1000, "remaining": 150, "reset_after": 60_000_000, "max_concurrency": 1 });
    let mut bot = start_with_gateway(&room, gateway).await;
    eventually(async || room.bot.log().contains("seconds=600")).await;
    assert!(Command::new("sh").args(["-c", &format!("kill {}", bot.id().unwrap())]).status().unwrap().success());
    assert!(bot.wait().await.unwrap().success());
    assert_eq!(room.identifies(), 0);
}

async fn start_with_gateway(room: &Room, gateway: Value) -> tokio::process::Child {
    let mut command = tokio::process::Command::from(room.bot.command());
    command.env("DISCORD_API_URL", origin_answering(room, "/api/v10/gateway/bot", gateway).await);
    command.stderr(fs::File::create(room.bot.folder.path().join("log")).unwrap()).kill_on_drop(true).spawn().unwrap()
}
