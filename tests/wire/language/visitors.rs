//! Users who read one language, and who try whatever they are shown.

use std::collections::HashSet;

use demiurge::sandbox::{Act, Control, Error, File, Message, User};
use itertools::Itertools;
use serde_json::Value;

use super::reader::Reader;
use crate::harness::Room;

/// What they type wherever words are wanted.
pub const WORDS: &str = "λόγος";

/// These would take the game away from under the test.
const NOT_TRIED: &[&str] = &["/play", "/beginning start", "/gods start", "/gm claim", "/table leave", "/table move"];
/// These ask first, and get no answer.
const NOT_CONFIRMED: &[&str] = &["/table end", "/table delete", "/forget-me", "/gods finish", "/server setup"];
/// Nor is a control pressed whose id holds one of these.
const NOT_PRESSED: &[&str] =
    &["leave", "finish", "retire", "delete", "forget", "replace", "automa", "\"end", "\"world\"", "play_again"];

pub struct Visitors {
    pub room: Room,
    /// The last has no seat.
    pub users: [User; 4],
    pub reader: Reader,
    /// The kinds of control that have been pressed.
    pressed: HashSet<String>,
    pub forms: usize,
}

impl Visitors {
    pub async fn arrive(seed: u64, locale: &str) -> Self {
        let room = Room::open(seed).await;
        let users = room.users(["Ann", "Bo", "Cy", "Di"]);
        users.iter().for_each(|user| user.set_locale(locale));
        Self { room, users, reader: Reader::among(locale, &["en"]), pressed: HashSet::new(), forms: 0 }
    }

    pub async fn run(&mut self, user: usize, command: &str, options: &[(&str, &str)]) -> Act {
        let act = self.users[user].command(command, options).await.unwrap();
        self.reader.read_act(&act);
        self.read_latest();
        act
    }

    pub async fn upload(&mut self, user: usize, command: &str, file: File) {
        let act = self.users[user].command_with_files(command, &[], &[("file", file)]).await.unwrap();
        self.follow(user, act).await;
    }

    /// Presses the first button of a question.
    pub async fn confirm(&mut self, user: usize, question: &Act) {
        let question = question.reply.as_ref().unwrap();
        let act = self.users[user].operate(question, question.controls().next().unwrap(), &[]).await.unwrap();
        self.reader.read_act(&act);
    }

    /// Presses the newest button whose id holds this.
    pub async fn press(&mut self, user: usize, part: &str) {
        let button = self.users[user].controls().into_iter().find(|it| it.custom_id.contains(part)).unwrap();
        let act = self.users[user].click(&button.custom_id).await.unwrap();
        self.reader.read_act(&act);
    }

    /// A post may be edited or deleted by the next move.
    fn read_latest(&mut self) {
        for place in self.users.iter().map(User::dm).chain([self.users[0].clone()]) {
            place.sees_here().iter().rev().take(4).for_each(|message| self.reader.read_message(message));
        }
    }

    pub fn assert_no_english(&mut self) {
        let seen = self.users.iter().flat_map(User::sees).unique_by(|message| message.id);
        seen.filter(|it| it.author == self.room.bot_id()).for_each(|message| self.reader.read_message(&message));
        self.reader.assert_nothing_foreign();
    }

    /// Presses each new kind of control on the latest posts. Tells whether there was any.
    pub async fn press_around(&mut self, user: usize) -> bool {
        let before = self.pressed.len();
        let places = [self.users[user].clone(), self.users[user].dm()];
        for post in places.iter().flat_map(|place| place.sees_here().into_iter().rev().take(2)) {
            self.press_all(user, post).await;
        }
        self.pressed.len() > before
    }

    /// Reads an answer, and presses on through all that it leads to.
    pub async fn follow(&mut self, user: usize, act: Act) {
        self.reader.read_act(&act);
        self.read_latest();
        if let Some(form) = act.modal {
            self.forms += 1;
            let blank = form.inputs().filter(|input| input.value.is_none()).map(|input| (&*input.custom_id, WORDS));
            let unpicked = form.fields().filter(|field| field.options.iter().all(|option| !option.default));
            let picks = unpicked.filter_map(|field| Some((&*field.custom_id, &*field.options.first()?.value)));
            if let Some(act) = possible(self.users[user].submit(&blank.chain(picks).collect_vec()).await) {
                Box::pin(self.follow(user, act)).await;
            }
        } else if let Some(reply) = act.reply {
            Box::pin(self.press_all(user, reply)).await;
        }
    }

    async fn press_all(&mut self, user: usize, post: Message) {
        let is_harmless = |control: &&Control| !NOT_PRESSED.iter().any(|name| control.custom_id.contains(name));
        for control in post.controls().filter(|it| !it.disabled && it.url.is_none()).filter(is_harmless) {
            // An earlier press may have taken the post away.
            if self.room.message(post.id).is_some()
                && self.pressed.insert(control.custom_id.replace(|sign: char| !sign.is_ascii_lowercase(), ""))
            {
                let picks = control.options.iter().take(1).map(|option| &*option.value).collect_vec();
                if let Some(act) = possible(self.users[user].operate(&post, control, &picks).await) {
                    self.follow(user, act).await;
                }
            }
        }
    }

    /// Asks for every suggestion, and uses every command with the least that it needs. Most are refused.
    pub async fn try_every_command(&mut self, user: usize) {
        self.users[user].make_manager();
        for (command, options) in self.room.commands().await {
            // A time zone has one name in every language.
            for option in options.iter().filter(|option| option["autocomplete"] == true && name(option) != "timezone") {
                let choices = self.users[user].autocomplete(&command, &[(name(option), "")]).await.unwrap();
                choices.iter().for_each(|choice| self.reader.read(&choice.name));
            }
            let needed = options.iter().filter(|option| option["required"] == true);
            let typed: Option<Vec<_>> = needed.map(|option| Some((name(option), any_value(option)?))).collect();
            let Some(typed) = typed.filter(|_| !NOT_TRIED.contains(&&*command)) else { continue };
            let act = self.run(user, &command, &typed).await;
            if NOT_CONFIRMED.contains(&&*command) {
                let controls = act.reply.iter().flat_map(Message::controls);
                self.pressed
                    .extend(controls.map(|it| it.custom_id.replace(|sign: char| !sign.is_ascii_lowercase(), "")));
            } else {
                self.follow(user, act).await;
            }
            if matches!(&*command, "/xcard" | "/table pause") {
                self.run(user, "/table resume", &[]).await;
            }
        }
        self.run(0, "/table resume", &[]).await;
    }

    pub async fn read_every_topic_of_help(&mut self) {
        let (_, options) = self.room.commands().await.into_iter().find(|(command, _)| command == "/help").unwrap();
        for topic in options[0]["choices"].as_array().unwrap() {
            self.run(0, "/help", &[("topic", name(topic))]).await;
        }
    }
}

/// A client would not send a form that lacks a pick, or a press on a post that has gone.
fn possible(attempt: Result<Act, Error>) -> Option<Act> {
    if matches!(attempt, Err(Error::Impossible(_))) { None } else { Some(attempt.unwrap()) }
}

fn name(described: &Value) -> &str {
    described["name"].as_str().unwrap()
}

/// `None` for a channel or a file.
fn any_value(option: &Value) -> Option<&str> {
    match (option["choices"].get(0), option["type"].as_u64()?) {
        (Some(choice), _) => Some(name(choice)),
        (None, 3) => Some(WORDS),
        (None, 4) => Some("1"),
        (None, 5) => Some("true"),
        (None, 6) => Some("Di"),
        _ => None,
    }
}
