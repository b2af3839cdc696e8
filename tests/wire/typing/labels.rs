//! A suggestion's label is as good as its value, in every option that has suggestions.

use demiurge::sandbox::User;
use itertools::Itertools;
use serde_json::Value;

use crate::{
    beginning_trio::{Ask, By, Trio},
    harness::Room,
    mortals::{LETTERED, create, run},
};

/// These take away what the others need, so they come last.
const LAST: [&str; 8] = ["retire", "pause", "xcard", "undo", "host", "leave", "end", "delete"];

/// An option that has suggestions.
struct Suggested {
    command: String,
    option: String,
    /// All of its command's options.
    siblings: Vec<Value>,
}

/// Tries each such option once, by label or by value, and keeps the replies.
struct Tour {
    by_label: bool,
    untried: Vec<Suggested>,
    replies: Vec<String>,
}

fn suggested_in((command, options): &(String, Vec<Value>)) -> impl Iterator<Item = Suggested> {
    options.iter().filter(|option| option["autocomplete"] == true).map(|option| Suggested {
        command: command.clone(),
        option: option["name"].as_str().unwrap().into(),
        siblings: options.clone(),
    })
}

impl Tour {
    async fn of_registered(room: &Room, by_label: bool) -> Self {
        let mut untried = room.commands().await.iter().flat_map(suggested_in).collect_vec();
        untried.sort_by_key(|each| LAST.iter().position(|verb| each.command.ends_with(verb)));
        Self { by_label, untried, replies: Vec::new() }
    }

    /// Tries the options of the commands that start so, wherever this user is offered something. Tells if any was.
    async fn sweep(&mut self, user: &User, commands: &str) -> bool {
        let before = self.untried.len();
        for each in std::mem::take(&mut self.untried) {
            let reply = if each.command.starts_with(commands) { self.send(user, &each).await } else { None };
            match reply {
                Some(reply) => self.replies.push(format!("{} {}: {}", each.command, each.option, timeless(&reply))),
                None => self.untried.push(each),
            }
        }
        self.untried.len() < before
    }

    async fn send(&self, user: &User, Suggested { command, option, siblings }: &Suggested) -> Option<String> {
        let mut options: Vec<(&str, String)> = Vec::new();
        for sibling in siblings {
            let name = sibling["name"].as_str().unwrap();
            if name != option && sibling["required"] != true && !["story", "text"].contains(&name) {
                continue;
            }
            let value = if sibling["autocomplete"] == true {
                let typed = options.iter().map(|(name, value)| (*name, value.as_str())).chain([(name, "")]);
                let choices = user.autocomplete(command, &typed.collect_vec()).await.unwrap();
                let choice = choices.iter().find(|choice| choice.name != choice.value()).or(choices.first())?;
                if self.by_label { choice.name.clone() } else { choice.value() }
            } else {
                // Also the name of a user, for the options that take one.
                sibling["choices"][0]["name"].as_str().unwrap_or("Bo").into()
            };
            options.push((name, value));
        }
        Some(
            run(user, command, &options.iter().map(|(name, value)| (*name, value.as_str())).collect_vec()).await.text(),
        )
    }

    fn has_left(&self, commands: &str) -> bool {
        self.untried.iter().any(|each| each.command.starts_with(commands))
    }

    async fn of_a_conflict(&mut self, trio: &Trio) {
        let alone = trio.players[0].at(trio.room.add_channel(trio.room.guild, "lobby"));
        run(&alone, "/beginning start", &[]).await;
        self.sweep(&alone, "/beginning automa").await;

        trio.begin().await;
        self.sweep(trio.play_until(Ask::Scene).await, "/beginning scene").await;
        for (giver, taker) in trio.players.iter().circular_tuple_windows() {
            trio.give_token(giver, taker).await;
        }
        run(trio.play_until(Ask::Lock).await, "/beginning draw", &[]).await;
        for player in &trio.players {
            run(player, "/beginning exchange", &[]).await;
        }
        while self.has_left("/beginning") && !trio.is_over() {
            let mut moved = false;
            for player in &trio.players {
                moved |= self.sweep(player, "/beginning").await;
            }
            if !moved {
                trio.answer_prompt().await;
            }
        }
    }

    async fn of_a_world(&mut self, [gia, ann, bo]: &[User; 3]) {
        run(gia, "/gods start", &[("world", "Aerth")]).await;
        for (user, command) in [(ann, "/gods join"), (bo, "/gods join"), (gia, "/gods begin")] {
            run(user, command, &[]).await;
        }
        run(gia, "/gods prepare", &[("questions", &"Who, and why? ".repeat(10))]).await;
        let verbs = [(ann, "ask"), (ann, "bid"), (bo, "pass"), (gia, "reveal"), (ann, "agree"), (ann, "stand")];
        for (user, verb) in verbs.into_iter().chain([(ann, "answer"), (bo, "challenge"), (gia, "close")]) {
            self.sweep(user, &format!("/gods {verb}")).await;
        }
        run(ann, "/gods ask", &[("question", "What nobody cares about?")]).await;
        run(gia, "/gods reveal", &[]).await;
        self.sweep(ann, "/gods withdraw").await;
        for commands in ["/gods ask", "/lore"] {
            self.sweep(ann, commands).await;
        }
    }

    async fn of_a_campaign(&mut self, [gil, ann, bo]: &[User; 3]) {
        run(gil, "/gm claim", &[]).await;
        create(ann, "Wren", LETTERED).await;
        run(bo, "/character new", &[("name", "Tam")]).await;
        self.sweep(bo, "/character keep").await;
        run(ann, "/character note", &[("card", "AS"), ("text", "A scar")]).await;
        for suit in ["Spades", "Hearts"] {
            run(gil, "/gm xp", &[("character", "Wren"), ("suit", suit), ("amount", "99")]).await;
        }
        for verdict in ["/gm allow", "/gm deny"] {
            run(ann, "/flip", &[("suit", "Spades"), ("cards", "8")]).await;
            run(ann, "/extra", &[("story", "The scar aches.")]).await;
            self.sweep(gil, verdict).await;
        }
        for (user, commands) in [(ann, "/character"), (gil, "/gm injure"), (gil, "/gm heal")] {
            self.sweep(user, commands).await;
        }
        run(gil, "/gm npc", &[("name", "Wolf")]).await;
        self.sweep(gil, "/").await;
    }
}

fn timeless(text: &str) -> String {
    let without = |text: &str, mark| {
        text.split(mark).map(|part| part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ':')).join(mark)
    };
    without(&without(text, "<t:"), "where it is ")
}

/// The replies, then all that was posted.
async fn tour(by_label: bool) -> Vec<String> {
    let trio = Trio::new(1, By::Commands).await;
    let room = &trio.room;
    let mut tour = Tour::of_registered(room, by_label).await;
    let [world, campaign] = ["world", "campaign"].map(|name| room.add_channel(room.guild, name));
    let at = |channel| trio.players.each_ref().map(|player| player.at(channel));
    tour.of_a_conflict(&trio).await;
    tour.of_a_world(&at(world)).await;
    tour.of_a_campaign(&at(campaign)).await;

    let untried = tour.untried.iter().map(|each| format!("{} {}", each.command, each.option)).collect_vec();
    assert!(untried.is_empty(), "no scene of this test has suggestions for {untried:#?}");
    let posts = [room.channel, world, campaign].into_iter().flat_map(|channel| room.messages(channel));
    tour.replies.into_iter().chain(posts.map(|post| timeless(&post.text()))).collect()
}

#[tokio::test]
async fn every_label_does_what_its_value_does() {
    let (by_label, by_value) = tokio::join!(tour(true), tour(false));
    assert!(by_label.iter().any(|reply| reply.starts_with("/gm heal character")));
    for (by_label, by_value) in by_label.iter().zip_eq(&by_value) {
        assert_eq!(by_label, by_value);
    }
}
