//! `demiurge try` as a command. Its page is tested in a browser, from `tests/browser`.

use std::{
    fs,
    io::{BufRead, BufReader, Lines},
    net::TcpListener,
    path::Path,
    process::{Child, ChildStdout, Command, Stdio},
};

use serde_json::{Value, json};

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

    /// Uses a command as the first user, and gives back all that they then see.
    async fn command(&self, name: &str) -> String {
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let view = async || -> Value {
            client.get(format!("{}/page/view", self.address)).send().await.unwrap().json().await.unwrap()
        };
        let before = view().await;
        let action = json!({ "type": "command", "name": name, "options": [], "files": [] });
        let deed = json!({ "user": before["user"], "channel": before["channel"], "action": action });
        client.post(format!("{}/page/act", self.address)).json(&deed).send().await.unwrap();
        view().await["messages"].to_string()
    }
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
    Running::start(folder.path()).command("beginning start").await;
    let status = Running::start(folder.path()).command("status").await;
    assert!(status.contains("Join") && status.contains("Ann"), "{status}");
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
