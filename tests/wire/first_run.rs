//! The first run, from a token to a game.

use std::{
    fs::{self, Permissions},
    os::unix::fs::PermissionsExt,
    path::PathBuf,
    process::Command,
};

use demiurge::sandbox::{Fault, Route};
use serde_json::json;
use tempfile::TempDir;

use crate::{
    catalogue::said,
    harness::{Room, eventually},
    terminal::{CTRL_C, ENTER, Terminal},
};

const TOKEN: &str = "Paste the token";
const SETTINGS: &str = "Fill them in? [Y/n]";
const RECORDING: &str = "Allow recording? [y/N]";
const MESSAGE_CONTENT: u64 = 1 << 19;

/// Someone with a new application that no server has added, and a browser that only notes what it is asked to open.
struct Newcomer {
    room: Room,
    programs: TempDir,
}

impl Newcomer {
    async fn new() -> Self {
        let room = Room::prepare(1, &[("DISCORD_TOKEN", "")]).await;
        room.remove_bot(room.guild);
        room.set_in_portal("integration_types_config", json!({ "0": {} }));
        let programs = tempfile::tempdir().unwrap();
        let browser = programs.path().join("xdg-open");
        fs::write(&browser, "#!/bin/sh\necho \"$1\" > \"$0.link\"\n").unwrap();
        fs::set_permissions(browser, Permissions::from_mode(0o700)).unwrap();
        Self { room, programs }
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.room.bot.command();
        command.args(arguments).env("PATH", self.programs.path());
        command
    }

    fn paste(&self) -> String {
        format!("{}{ENTER}", self.room.token())
    }

    fn env_file(&self) -> PathBuf {
        self.room.bot.folder.path().join(".env")
    }

    #[track_caller]
    fn has_changed_nothing(&self, terminal: &Terminal) {
        assert_eq!(fs::read_dir(self.room.bot.folder.path()).unwrap().count(), 0);
        assert!(self.room.calls().iter().all(|call| call.route != Route::EditApplication));
        assert!(!terminal.screen().contains(self.room.token()) && terminal.echoes());
    }
}

#[tokio::test]
async fn one_paste_and_three_presses_of_enter_lead_to_a_flip() {
    let host = Newcomer::new().await;
    let room = &host.room;
    fs::write(host.env_file(), "# Mine\r\nDISCORD_TOKEN=\r\nRUST_LOG=warn\r\n").unwrap();
    let mut terminal = Terminal::run(host.command(&[]));
    terminal.reads("https://discord.com/developers/applications").await;
    terminal.answers(TOKEN, &host.paste()).await;
    terminal.answers(SETTINGS, ENTER).await;
    terminal.answers(RECORDING, ENTER).await;

    let link = host.programs.path().join("xdg-open.link");
    let invite = format!("{}/oauth2/authorize?client_id={}&scope=bot+", room.origin(), room.bot_id());
    eventually(async || fs::read_to_string(&link).is_ok_and(|link| link.starts_with(&invite))).await;
    room.ready().await.unwrap();
    assert!(!terminal.screen().contains("/play"));
    room.bring_bot(room.guild);
    terminal.reads("A server has added the bot. In any of its channels, type /play").await;
    let [ann] = room.users(["Ann"]);
    ann.command("/flip", &[("suit", "spades")]).await.unwrap();
    assert!(room.count("SELECT count(*) FROM moves").await > 0);

    let application = room.application();
    let scopes = |kind: &str| &application["integration_types_config"][kind]["oauth2_install_params"]["scopes"];
    assert_eq!(
        [scopes("0"), scopes("1")],
        [&json!(["applications.commands", "bot"]), &json!(["applications.commands"])]
    );
    assert_eq!(application["description"], said("application-description"));
    assert!(application["icon"].is_string() && application["flags"] == 0);
    let saved = format!("# Mine\r\nDISCORD_TOKEN={}\r\nRUST_LOG=warn\r\n", room.token());
    assert_eq!(fs::read_to_string(host.env_file()).unwrap(), saved);
    assert_eq!(fs::metadata(host.env_file()).unwrap().permissions().mode() & 0o777, 0o600);

    // Beside the running bot, `setup` keeps the token, and does only what is agreed.
    room.set_in_portal("description", "".into());
    let mut again = Terminal::run(host.command(&["setup"]));
    again.answers("go on with the present one", ENTER).await;
    again.answers(SETTINGS, "No\r").await;
    again.answers(RECORDING, "y\r").await;
    again.reads("The bot is in a server already").await;
    again.reads("Restart it").await;
    assert!(again.exit().await.success());
    assert!(room.application()["description"] == "" && room.application()["flags"] == MESSAGE_CONTENT);

    terminal.types(CTRL_C);
    assert!(terminal.exit().await.success());
    assert!(!terminal.screen().contains(room.token()));
}

#[tokio::test]
async fn each_mistake_gets_its_cause_and_another_try() {
    let host = Newcomer::new().await;
    let mut terminal = Terminal::run(host.command(&[]));
    for (pasted, cause) in [("1234567890123456789", "application's id"), ("hunter2.well.formed", "Discord rejected")] {
        terminal.answers(TOKEN, &format!("{pasted}{ENTER}")).await;
        terminal.reads(cause).await;
        terminal.reads("Reset Token").await;
        assert!(!terminal.screen().contains(pasted));
    }
    host.room.fail(Route::GetCurrentUser, Fault::ReplyLost, usize::MAX);
    terminal.answers(TOKEN, &host.paste()).await;
    terminal.reads("cannot reach Discord").await;
    host.room.clear_faults();
    terminal.answers("go on with the present one", ENTER).await;
    terminal.answers(SETTINGS, &host.paste()).await;
    terminal.reads("Type y or n").await;
    terminal.answers(SETTINGS, "\x04").await;
    terminal.exit().await;
    host.has_changed_nothing(&terminal);
}

#[tokio::test]
async fn ctrl_c_at_any_question_changes_nothing() {
    let host = Newcomer::new().await;
    let questions = [(TOKEN, host.paste()), (SETTINGS, ENTER.into()), (RECORDING, ENTER.into())];
    for (answered, (last, _)) in questions.iter().enumerate() {
        let mut terminal = Terminal::run(host.command(&[]));
        for (question, keys) in &questions[..answered] {
            terminal.answers(question, keys).await;
        }
        terminal.answers(last, CTRL_C).await;
        terminal.reads("nothing was changed; `demiurge setup` starts again").await;
        assert_eq!(terminal.exit().await.code(), Some(1));
        host.has_changed_nothing(&terminal);
    }
}

#[tokio::test]
async fn a_read_only_folder_and_a_missing_terminal_are_named_before_any_question() {
    let host = Newcomer::new().await;
    let output = host.command(&["setup"]).output().unwrap();
    assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains("needs a terminal"));

    let folder = host.room.bot.folder.path();
    fs::set_permissions(folder, Permissions::from_mode(0o500)).unwrap();
    let mut command = host.command(&[]);
    // Root can write anywhere, until it gives up that power.
    if tempfile::tempfile_in(folder).is_ok() {
        let mut bound = Command::new("/usr/bin/setpriv");
        bound.args(["--bounding-set=-dac_override", "--inh-caps=-dac_override"]).arg(command.get_program());
        bound.env_clear().envs(command.get_envs().filter_map(|(name, value)| Some((name, value?)))).current_dir(folder);
        command = bound;
    }
    let mut terminal = Terminal::run(command);
    terminal.reads("run this in a folder that you can write to").await;
    assert!(!terminal.exit().await.success() && !terminal.screen().contains(TOKEN));
    host.has_changed_nothing(&terminal);
}
