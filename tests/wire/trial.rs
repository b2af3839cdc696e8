//! `demiurge try` as a command. Its page is tested in a browser, from `tests/browser`.

use std::{
    fs,
    io::{BufRead, BufReader, Lines},
    net::TcpListener,
    path::Path,
    process::{Child, ChildStdout, Command, Stdio},
};

use serde_json::{Value, json};

use crate::catalogue::said;

fn command(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_demiurge"));
    command.env_clear().current_dir(folder).args(["try", "--no-open"]);
    command
}

struct Running {
    process: Child,
    address: String,
    _output: Lines<BufReader<ChildStdout>>,
}

impl Running {
    fn start(folder: &Path) -> Self {
        let mut process = command(folder).args(["--port", "0", "--seed", "1"]).stdout(Stdio::piped()).spawn().unwrap();
        let mut output = BufReader::new(process.stdout.take().unwrap()).lines();
        let address = output.next().unwrap().unwrap().strip_prefix("Play at ").unwrap().to_owned();
        Self { process, address, _output: output }
    }

    /// What the page opens with.
    async fn view(&self) -> Value {
        client().get(format!("{}/page/view", self.address)).send().await.unwrap().json().await.unwrap()
    }

    async fn command(&self, user: &Value, channel: &Value, name: &str) {
        let action = json!({ "type": "command", "name": name, "options": [], "files": [] });
        let deed = json!({ "user": user["id"], "channel": channel["id"], "action": action });
        client().post(format!("{}/page/act", self.address)).json(&deed).send().await.unwrap();
    }
}

fn client() -> reqwest::Client {
    reqwest::Client::builder().no_proxy().build().unwrap()
}

impl Drop for Running {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

#[tokio::test]
async fn a_game_outlasts_a_restart_in_a_file_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let first = Running::start(folder.path());
    let view = first.view().await;
    let tavern = view["places"].as_array().unwrap().iter().find(|place| place["name"] == "tavern").unwrap();
    first.command(&view["users"][1], tavern, "beginning start").await;
    drop(first);

    let view = Running::start(folder.path()).view().await;
    let shown = view["messages"].to_string();
    assert_eq!(view["channel"], tavern["id"]);
    assert!(
        shown.contains(said("button-join")) && shown.contains("Bob") && !shown.contains(said("manage-post-status")),
        "{shown}"
    );
    assert!(folder.path().join("demiurge-try.db").exists() && !folder.path().join("demiurge.db").exists());
}

#[test]
fn the_production_database_and_a_taken_port_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(".env"), "DATABASE_URL=sqlite://live.db").unwrap();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let cases =
        [("./live.db", "real bot's database"), ("demiurge.db", "real bot's database"), ("own.db", "cannot listen")];
    for (database, cause) in cases {
        let output = command(folder.path()).args(["--port", &port, "--database", database]).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && said.contains(cause), "{database}: {said}");
        assert!(!folder.path().join(database).exists());
    }
}
