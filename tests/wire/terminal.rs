//! A person at a terminal.

use std::{
    io::{Read, Write},
    process::{Child, Command, ExitStatus},
    sync::{Arc, Mutex},
    thread,
};

use pty_process::blocking::{self, Pty};
use rustix::termios::{LocalModes, tcgetattr};

use crate::harness::eventually;

pub const ENTER: &str = "\r";
pub const CTRL_C: &str = "\x03";

/// A program on a pseudo-terminal. Dropping it kills the program.
pub struct Terminal {
    pty: Arc<Pty>,
    process: Child,
    screen: Arc<Mutex<Vec<u8>>>,
    /// How many bytes of the screen have been read.
    seen: usize,
}

impl Terminal {
    pub fn run(command: Command) -> Self {
        let (pty, pts) = blocking::open().unwrap();
        let process = blocking::Command::from(command).spawn(pts).unwrap();
        let terminal = Self { pty: Arc::new(pty), process, screen: Arc::default(), seen: 0 };
        let (pty, screen) = (terminal.pty.clone(), terminal.screen.clone());
        thread::spawn(move || {
            let mut bytes = [0; 1024];
            while let Ok(count @ 1..) = (&*pty).read(&mut bytes) {
                screen.lock().unwrap().extend(&bytes[..count]);
            }
        });
        terminal
    }

    pub fn screen(&self) -> String {
        String::from_utf8_lossy(&self.screen.lock().unwrap()).into_owned()
    }

    /// Waits for these words, further down than the last that were read.
    pub async fn reads(&mut self, words: &str) {
        let find = || self.screen()[self.seen..].find(words);
        eventually(async || find().is_some()).await;
        self.seen += find().unwrap() + words.len();
    }

    /// Types once the question is there, and the program listens.
    pub async fn answers(&mut self, question: &str, keys: &str) {
        self.reads(question).await;
        eventually(async || !self.echoes()).await;
        self.types(keys);
    }

    pub fn types(&self, keys: &str) {
        (&*self.pty).write_all(keys.as_bytes()).unwrap();
    }

    pub fn echoes(&self) -> bool {
        tcgetattr(&*self.pty).unwrap().local_modes.contains(LocalModes::ECHO)
    }

    pub async fn exit(&mut self) -> ExitStatus {
        eventually(async || self.process.try_wait().unwrap().is_some()).await;
        self.process.wait().unwrap()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        drop((self.process.kill(), self.process.wait()));
        if thread::panicking() {
            eprintln!("--- the terminal ---\n{}", self.screen());
        }
    }
}
