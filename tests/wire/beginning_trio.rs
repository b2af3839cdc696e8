//! Three people who play In the Beginning... knowing only what the posts tell them.

use std::cell::Cell;

use demiurge::sandbox::{Act, Message, User};

use crate::{catalogue::said, harness::Room};

const ENTRIES: [&str; 18] = [
    "☀️", "tide", "silence", "salt", "echo", "harvest", "abyss", "gold", "pearls", "🔥", "sleep", "stars", "ships",
    "hunger", "dawn", "ink", "bread", "mirror",
];

/// A name, then the four categories.
pub const SHEETS: [[&str; 5]; 3] = [
    ["The Sun", "Warmth for all; Golden light", "Farmers; Early risers", "Deserts", "Hide nothing"],
    ["The Tide", "All returns", "Sailors", "Harbours; Salt marshes", "Be patient; Waste nothing"],
    ["The Void", "Peace at last", "Astronomers; Insomniacs", "Empty rooms", "Own nothing; Ask why"],
];
pub const SHEET_FIELDS: [&str; 5] = ["name", "convincers", "adherents", "domain", "ideals"];

#[derive(Clone, Copy, PartialEq)]
pub enum By {
    Buttons,
    Commands,
}

/// What a prompt asks of one player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ask {
    Advance,
    Scene,
    Lock,
    Bid,
    Keep,
    Rebirth,
    Tell,
}

const CUES: [(&str, Ask); 9] = [
    ("advances: bank", Ask::Advance),
    ("set the scene", Ask::Scene),
    ("look at your hand", Ask::Lock),
    ("open the bidding", Ask::Bid),
    ("match the bid", Ask::Bid),
    ("go all-in with", Ask::Bid),
    ("bank up to three", Ask::Keep),
    ("one new trait", Ask::Rebirth),
    ("ell how", Ask::Tell),
];

pub struct Trio {
    pub room: Room,
    pub players: [User; 3],
    by: By,
    /// Varies the choices, the same way in every run.
    answers: Cell<usize>,
}

pub fn has(message: &Message, label: &str) -> bool {
    message.controls().any(|control| control.label.starts_with(label))
}

impl Trio {
    pub async fn new(seed: u64, by: By) -> Self {
        Self::in_room(Room::open(seed).await, by)
    }

    pub fn in_room(room: Room, by: By) -> Self {
        let players = room.users(["Ann", "Bo", "Cy"]);
        Self { room, players, by, answers: Cell::new(0) }
    }

    /// A short game at its first flip.
    pub async fn playing(seed: u64, by: By) -> Self {
        let trio = Self::new(seed, by).await;
        trio.begin().await;
        trio
    }

    pub async fn begin(&self) {
        self.sit_down().await;
        self.fill_pages().await;
        self.write_sheets(SHEETS).await;
    }

    pub async fn sit_down(&self) {
        self.players[0].command("/beginning start", &[("length", "short")]).await.unwrap();
        for player in &self.players[1..] {
            self.either(player, said("beginning-button-join"), "/beginning join", &[]).await;
        }
    }

    pub async fn fill_pages(&self) {
        for (player, entry) in self.players.iter().cycle().zip(ENTRIES) {
            self.either(player, said("beginning-button-entry"), "/beginning inspire", &[("text", entry)]).await;
        }
    }

    pub async fn write_sheets(&self, sheets: [[&str; 5]; 3]) {
        for (player, sheet) in self.players.iter().zip(sheets) {
            let fields: Vec<_> = SHEET_FIELDS.into_iter().zip(sheet).collect();
            self.either(player, said("beginning-button-write-sheet"), "/beginning icon", &fields).await;
        }
        for player in &self.players {
            self.either(player, said("beginning-button-ready"), "/beginning ready", &[]).await;
        }
    }

    /// The channel's newest prompt, once play has begun.
    pub fn prompt(&self) -> Message {
        let posts = self.room.messages(self.room.channel);
        posts
            .into_iter()
            .rfind(|post| post.only_for.is_none() && has(post, said("beginning-button-icons")))
            .expect("no prompt")
    }

    pub fn is_over(&self) -> bool {
        has(&self.prompt(), "Build a world")
    }

    pub fn asks(&self, prompt: &Message) -> Vec<(&User, Ask)> {
        let mut asks = Vec::new();
        for line in prompt.content.lines() {
            let cued = CUES.iter().filter(|(cue, _)| line.contains(cue)).map(|&(_, ask)| ask);
            let cued: Vec<Ask> = if line.contains("the setback") { vec![Ask::Tell] } else { cued.collect() };
            for player in self.players.iter().filter(|player| line.contains(&format!("<@{}>", player.id()))) {
                asks.extend(cued.iter().map(|&ask| (player, ask)));
            }
        }
        asks
    }

    /// Answers prompts until one asks this, and returns whom it asks.
    pub async fn play_until(&self, wanted: Ask) -> &User {
        loop {
            if let Some(&(player, _)) = self.asks(&self.prompt()).iter().find(|(_, ask)| *ask == wanted) {
                return player;
            }
            self.answer_prompt().await;
        }
    }

    /// Plays to the end, with a token given now and then.
    pub async fn finish(&self) {
        for round in 1.. {
            if self.is_over() {
                return;
            }
            assert!(round < 400, "the game does not end");
            if round % 5 == 0 {
                self.give_token(&self.players[round % 3], &self.players[(round + 1) % 3]).await;
            }
            self.answer_prompt().await;
        }
    }

    /// Everyone does all that the newest prompt asks of them, which must lead to another.
    pub async fn answer_prompt(&self) {
        let prompt = self.prompt();
        for (player, ask) in self.asks(&prompt) {
            if self.prompt().id == prompt.id {
                self.answer(player, ask, &prompt).await;
            }
        }
        assert_ne!(self.prompt().id, prompt.id, "no new prompt after: {}", prompt.text());
    }

    async fn answer(&self, player: &User, ask: Ask, prompt: &Message) {
        let number = self.answers.replace(self.answers.get() + 1);
        let story = |text| [("story", text)];
        match (ask, self.by) {
            (Ask::Advance, _) if number.is_multiple_of(2) => {
                drop(self.either(player, "Bank", "/beginning bank", &[]).await)
            }
            (Ask::Advance | Ask::Rebirth, By::Buttons) => {
                player.click_on(prompt, "Adherents").await.unwrap();
                player.submit(&[("text", "Pilgrims"), ("story", "Strangers come to *listen*.")]).await.unwrap();
            }
            (Ask::Advance | Ask::Rebirth, By::Commands) => {
                player.command("/beginning expand", &[("suit", "Clubs"), ("trait", "Pilgrims")]).await.unwrap();
            }
            (Ask::Scene, By::Buttons) => {
                let first = prompt.controls().next().unwrap();
                player.operate(prompt, first, &[]).await.unwrap();
                player.submit(&story("Two preachers meet at one well.")).await.unwrap();
            }
            (Ask::Scene, By::Commands) => self.with_suggestion(player, "/beginning scene", "first").await,
            (Ask::Lock, _) => self.draw_and_lock(player, prompt, number).await,
            (Ask::Bid, _) => self.bid(player, prompt, number).await,
            (Ask::Keep, By::Buttons) => {
                let hand = player.click_on(prompt, said("beginning-button-bank-cards")).await.unwrap().reply.unwrap();
                player.choose_on(&hand, &["0", "1"]).await.unwrap();
            }
            (Ask::Keep, By::Commands) => self.with_suggestion(player, "/beginning keep", "cards").await,
            (Ask::Tell, _) if number.is_multiple_of(3) => {
                drop(self.either(player, said("beginning-button-skip"), "/narrate", &[]).await)
            }
            (Ask::Tell, _) => {
                drop(self.either(player, said("beginning-button-tell"), "/narrate", &story("And so it went.")).await)
            }
        }
    }

    async fn bid(&self, player: &User, prompt: &Message, number: usize) {
        if has(prompt, "Fold") && number.is_multiple_of(2) {
            let act = self.either(player, "Fold", "/beginning fold", &[]).await;
            if let Some(picker) = act.reply.filter(|reply| reply.content.contains("A fold costs")) {
                let menu = picker.controls().next().unwrap();
                player.operate(&picker, menu, &[&menu.options[0].value]).await.unwrap();
            }
        } else if has(prompt, "Raise") && number.is_multiple_of(3) {
            self.either(player, "Raise", "/beginning raise", &[("story", "The bells ring all night.")]).await;
        } else if self.by == By::Commands {
            self.with_suggestion(player, "/beginning bid", "traits").await;
        } else {
            player.operate(prompt, prompt.controls().next().unwrap(), &[]).await.unwrap();
            player.submit(&[]).await.unwrap();
        }
    }

    /// Spends a token, and has its giver make the exchange if they can.
    async fn draw_and_lock(&self, player: &User, prompt: &Message, number: usize) {
        if self.by == By::Commands {
            if player.command("/beginning draw", &[]).await.unwrap().text().contains("Lock") {
                self.with_suggestion(player, "/beginning lock", "cards").await;
            }
        } else {
            let hand = player.click_on(prompt, said("beginning-button-see-hand")).await.unwrap().reply.unwrap();
            player.click_on(&hand, said("beginning-button-spend")).await.unwrap();
            let hand = self.room.message(hand.id).unwrap();
            if has(&hand, "Lock") && number.is_multiple_of(2) {
                player.choose_on(&hand, &["0", "1", "2", "3", "4"]).await.unwrap();
            } else if has(&hand, "Lock") {
                player.click_on(&hand, "Lock").await.unwrap();
            }
        }
        let posts = self.room.messages(self.room.channel);
        let spent = posts.iter().rfind(|post| post.text().contains(said("beginning-spends 1"))).unwrap().text();
        for giver in self.players.iter().filter(|giver| spent.contains(&format!("{}, who may", giver.name()))) {
            self.exchange(giver).await;
        }
    }

    async fn exchange(&self, giver: &User) {
        let hand = giver.command("/hand", &[]).await.unwrap().reply.unwrap();
        if !has(&hand, said("beginning-button-exchange")) {
            return;
        }
        if self.by == By::Commands {
            giver.command("/beginning exchange", &[]).await.unwrap();
            return self.with_suggestion(giver, "/beginning exchange", "choice").await;
        }
        giver.click_on(&hand, said("beginning-button-exchange")).await.unwrap();
        let hand = self.room.message(hand.id).unwrap();
        let take = hand.controls().find(|control| control.label.starts_with("Bank ") || control.is_select()).unwrap();
        let picks: Vec<&str> = take.options.iter().take(1).map(|option| option.value.as_str()).collect();
        giver.operate(&hand, take, &picks).await.unwrap();
    }

    pub async fn give_token(&self, giver: &User, taker: &User) {
        if self.by == By::Commands {
            giver.command("/token", &[("player", &taker.name())]).await.unwrap();
            return;
        }
        let (hand, label) = (
            giver.click(said("beginning-button-my-hand")).await.unwrap().reply.unwrap(),
            format!("🪙 to {}", taker.name()),
        );
        if has(&hand, &label) {
            giver.click_on(&hand, &label).await.unwrap();
        }
    }

    async fn with_suggestion(&self, player: &User, command: &str, option: &str) {
        let suggested = player.autocomplete(command, &[(option, "")]).await.unwrap();
        player.command(command, &[(option, &suggested[0].value())]).await.unwrap();
    }

    /// The same move by its button and form, or by its command.
    pub async fn either(&self, player: &User, label: &str, command: &str, fields: &[(&str, &str)]) -> Act {
        if self.by == By::Commands {
            return player.command(command, fields).await.unwrap();
        }
        let posts = self.room.messages(self.room.channel);
        let post = posts.iter().rfind(|post| post.only_for.is_none() && has(post, label)).expect(label);
        let act = player.click_on(post, label).await.unwrap();
        if act.modal.is_some() { player.submit(fields).await.unwrap() } else { act }
    }
}
