//! What the people choose. They use slash commands, and tell every story in one character.

use anyhow::{Context, Result, ensure};
use rand::{RngExt, seq::IndexedRandom};
use serde_json::Value;

use super::game::Game;

const STORY: (&str, &str) = ("story", "x");
const ANSWER_AHEAD: &str = "Answer ahead";
/// How often a story earns a token from each other player.
const APPLAUSE: f64 = 0.2;
const RAISES: f64 = 0.2;
const FOLDS: f64 = 0.3;
/// How often someone who holds a token spends one more.
const SPENDING: f64 = 0.6;
const PAGE_ENTRIES: usize = 6;
const SHEET: [(&str, &str); 4] = [
    ("convincers", "Warm mornings; Ripe harvests"),
    ("adherents", "Farmers; Sailors"),
    ("domain", "The high desert"),
    ("ideals", "Rise early"),
];

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

impl Game<'_> {
    pub async fn sit_down(&mut self) -> Result<()> {
        let options = [("length", "short"), ("setup", "quick"), ("brisk", "true")];
        let options = if self.style.is_quick_and_brisk { &options } else { &options[..1] };
        match self.style.pace {
            Some(pace) => self.launch(pace).await?,
            None => self.make(0, "/beginning start", options).await?,
        }
        for seat in 1..3 {
            let (mover, command) = if seat < self.people.len() { (seat, "join") } else { (0, "automa") };
            self.make(mover, &format!("/beginning {command}"), &[]).await?;
        }
        Ok(())
    }

    /// Does what the table waits for, and whatever else this player has to do while they are there.
    pub async fn decide(&mut self, seat: usize) -> Result<()> {
        let phase = self.table.board["phase"].clone();
        let Some((phase, details)) = phase.as_object().and_then(|phase| phase.iter().next()) else {
            return self.make_an_icon(seat).await;
        };
        self.catch_up(seat).await?;
        if !self.table.awaited.contains(&seat) {
            return Ok(()); // They have handed over the scenes.
        }
        match phase.as_str() {
            "advance" if self.rng.random() => self.make(seat, "/beginning bank", &[]).await,
            "advance" => self.expand(seat).await,
            "scene" => {
                let first = items(&details["conflict"]["seats"]).choose(&mut self.rng).and_then(Value::as_u64);
                let first = (first.context("a conflict has no Icons")? + 1).to_string();
                self.tell(seat, "/beginning scene", &[("first", &first)]).await?;
                self.answer_ahead(seat).await
            }
            "hands" => self.lock(seat).await,
            "bidding" => {
                self.bid(seat).await?;
                self.answer_ahead(seat).await
            }
            "aftermath" => self.pay_debts(seat, items(&details["debts"])).await,
            _ => self.tell(seat, "/narrate", &[]).await,
        }
    }

    /// Has each contender who was dealt a hand with the flip look at it, and returns them.
    pub async fn visit_early(&mut self) -> Result<Vec<usize>> {
        let Some(scene) = self.table.board["phase"].get("scene") else { return Ok(Vec::new()) };
        let seats: Vec<usize> =
            (0..self.people.len()).filter(|&seat| items(&scene["dealt"]).contains(&seat.into())).collect();
        self.raisers.clear();
        for &seat in &seats {
            self.catch_up(seat).await?;
            self.answer_ahead(seat).await?;
        }
        Ok(seats)
    }

    /// Folds to a raise as often as a bidder does, and otherwise stays in. A raise cannot be left ahead.
    async fn answer_ahead(&mut self, seat: usize) -> Result<()> {
        let phase = &self.table.board["phase"];
        let is_contender = items(&phase["scene"]["dealt"]).contains(&seat.into())
            || items(&phase["bidding"]["conflict"]["seats"]).contains(&seat.into());
        if self.table.board["brisk"] != true || !is_contender || self.table.awaited.contains(&seat) {
            return Ok(());
        }
        self.lock(seat).await?;
        let person = self.people[seat].clone();
        let hand = person.command("/hand", &[]).await?.reply.context("no hand was shown")?;
        if hand.controls().all(|control| control.label != ANSWER_AHEAD) {
            return Ok(());
        }
        if self.rng.random_bool(RAISES) {
            self.raisers.push(seat);
            return Ok(());
        }
        let form = person.click_on(&hand, ANSWER_AHEAD).await?.modal.context("no form was opened")?;
        let limits = &form.fields().next().context("the form is empty")?.options;
        let folds = self.player(seat)["fate"] != "fated" && self.rng.random_bool(FOLDS);
        let limit = if folds { limits.first() } else { limits.last() }.context("the form has no limits")?;
        let entries = [("limit", &*limit.label), STORY].into_iter().chain(folds.then_some(("past", "Fold")));
        person.submit(&entries.collect::<Vec<_>>()).await?;
        ensure!(self.has_moved().await?, "the answer was refused");
        Ok(())
    }

    fn player(&self, seat: usize) -> &Value {
        &self.table.board["players"][seat]
    }

    fn is_unlocked(&self, seat: usize) -> bool {
        let phase = &self.table.board["phase"];
        ["scene", "hands", "bidding"].iter().any(|name| items(&phase[name]["unlocked"]).contains(&seat.into()))
    }

    async fn make_an_icon(&mut self, seat: usize) -> Result<()> {
        let are_pages_full = (0..3).all(|seat| items(&self.player(seat)["page"]).len() == PAGE_ENTRIES);
        if !are_pages_full && self.attempt(seat, "/beginning inspire", &[("text", "ember")]).await? {
            Ok(())
        } else if self.player(seat)["icon"]["name"].is_null() {
            let name = ("name", ["The Sun", "The Tide", "The Long Dream"][seat]);
            self.make(seat, "/beginning icon", &[&[name], &SHEET[..]].concat()).await
        } else {
            self.make(seat, "/beginning ready", &[]).await
        }
    }

    /// Untold stories and exchanges, for which nobody waits.
    async fn catch_up(&mut self, seat: usize) -> Result<()> {
        let is_free = !["aftermath", "victory"].iter().any(|phase| self.table.board["phase"].get(phase).is_some());
        while is_free && items(&self.table.board["untold"]).iter().any(|untold| untold["seat"] == seat) {
            self.tell(seat, "/narrate", &[]).await?;
        }
        while self.player(seat)["offers"] != 0 && self.attempt(seat, "/beginning exchange", &[]).await? {
            let choice = if items(&self.player(seat)["bank"]).is_empty() { "bank" } else { "decline" };
            self.make(seat, "/beginning exchange", &[("choice", choice)]).await?;
        }
        Ok(())
    }

    async fn expand(&mut self, seat: usize) -> Result<()> {
        let suit = ["Hearts", "Clubs", "Spades", "Diamonds"][self.rng.random_range(0..4)];
        self.tell(seat, "/beginning expand", &[("suit", suit), ("trait", "Barefoot pilgrims")]).await
    }

    async fn lock(&mut self, seat: usize) -> Result<()> {
        while self.is_unlocked(seat) {
            let command = if self.rng.random_bool(SPENDING) { "/beginning draw" } else { "/beginning lock" };
            self.make(seat, command, &[]).await?;
        }
        Ok(())
    }

    async fn bid(&mut self, seat: usize) -> Result<()> {
        let prompt = self.table.board["prompt"].clone();
        let means_to_raise = self.raisers.extract_if(.., |raiser| *raiser == seat).count() > 0;
        self.lock(seat).await?;
        // With nothing to bid, the lock was the whole turn.
        if self.table.board["prompt"] != prompt
            || self.rng.random_bool(FOLDS) && self.attempt(seat, "/beginning fold", &[]).await?
        {
            Ok(())
        } else if (means_to_raise || self.rng.random_bool(RAISES))
            && self.attempt(seat, "/beginning raise", &[STORY]).await?
        {
            self.applaud(seat).await
        } else {
            self.tell(seat, "/beginning bid", &[]).await
        }
    }

    async fn pay_debts(&mut self, seat: usize, debts: &[Value]) -> Result<()> {
        for debt in debts.iter().filter(|debt| debt["seat"] == seat) {
            match debt["task"].as_str() {
                Some("keep") => self.make(seat, "/beginning keep", &[]).await?,
                Some("rebirth") => self.expand(seat).await?,
                _ => self.tell(seat, "/narrate", &[]).await?,
            }
        }
        Ok(())
    }

    async fn tell(&mut self, seat: usize, command: &str, options: &[(&str, &str)]) -> Result<()> {
        self.make(seat, command, &[options, &[STORY]].concat()).await?;
        self.applaud(seat).await?;
        self.hand_over_scenes(seat).await
    }

    async fn applaud(&mut self, teller: usize) -> Result<()> {
        let name = self.people[teller].id().to_string();
        for giver in (0..self.people.len()).filter(|&giver| giver != teller) {
            if self.style.gives_tokens && self.rng.random_bool(APPLAUSE) {
                self.attempt(giver, "/token", &[("player", &name)]).await?;
            }
        }
        Ok(())
    }

    /// The one move that has no command.
    async fn hand_over_scenes(&mut self, seat: usize) -> Result<()> {
        let standing = (0..3).filter(|&seat| self.player(seat)["fate"] != "dissolved").count();
        let may = self.player(seat)["fate"] == "dissolved" && self.player(seat)["hands_over_scenes"] == false;
        if self.style.hands_over_scenes && may && standing == 2 {
            self.people[seat].command("/hand", &[]).await?;
            self.people[seat].click("Hand over the scenes").await?;
            ensure!(self.has_moved().await?, "the scenes were not handed over");
        }
        Ok(())
    }
}
