//! Building the world, and going on from it into the campaign.

use super::at_home;
use crate::{
    catalogue::said,
    mortals::says,
    record::hand,
    trust::{
        markers::Marker,
        model::{Actor, Audience, Fate, Kind, Place, Standing, Table},
        stage::Stage,
    },
};

impl Stage {
    pub async fn begin_world(&mut self) {
        let [gm, players @ ..] = [(); 4].map(|()| self.add_person(Standing::Seated));
        self.model.gm = Some(gm);
        self.model.people.values_mut().for_each(|person| person.built_the_world = true);
        self.user(Actor { name: gm, place: Place::Cellar }).say(&format!("<@{}>", self.room.bot_id())).unwrap();
        self.run(at_home(gm), "/gods start", &[("world", "Aerth")]).await;
        for player in players {
            self.run(at_home(player), "/gods join", &[]).await;
        }
        self.run(at_home(gm), "/gods begin", &[]).await;
    }

    pub async fn begin_campaign(&mut self) {
        let gm = at_home(self.gm());
        let question = self.run(gm, "/gods finish", &[]).await;
        self.press(gm, &question, said("gods-button-finish")).await;
        self.table = Table::Campaign;

        let gm_in_den = Actor { place: Place::Den, ..gm };
        let user = self.user(gm_in_den);
        self.room.show(user.channel(), &user);
        says(&self.run(gm_in_den, "/table link", &[("channel", "table")]).await, "**closed** scene");
        self.room.hide(user.channel(), &user);
        for name in self.model.seated() {
            self.make_character(name).await;
        }
    }

    pub(super) async fn ask_and_answer(&mut self) {
        let winner = self.ask().await;
        self.answer(winner).await;
    }

    /// The GM's secret part must outlive the answer that it was written on.
    pub(super) async fn answer_and_undo(&mut self) {
        let winner = self.ask().await;
        let (answer, index) = self.answer(winner).await;
        self.write_secret_part(index).await;
        self.check_posts();
        self.run(winner, "/table undo", &[]).await;
        self.entries.remove(index);
        self.model.take_away(answer, Fate::Dropped);
        self.answer(winner).await;
    }

    /// The GM asks from any scene, and answers since nobody bids.
    pub(super) async fn ask_the_gods(&mut self) {
        let gm = self.in_a_scene(self.gm());
        let screen = self.run(gm, "/gm party", &[]).await;
        self.press(gm, &screen, said("mortals-button-ask-gods")).await;
        let question = self.type_in(gm, Kind::Name);
        let act = self.submit(gm, &[("text", &question)], &[]).await;
        if self.send(gm, act, &[question], Audience::Table).await.is_none() {
            return;
        }
        self.check_posts();

        let gm = at_home(gm.name);
        let status = self.run(gm, "/status", &[]).await;
        self.press(gm, &status, said("gods-button-reveal-now")).await;
        let status = self.run(gm, "/status", &[]).await;
        self.press(gm, &status, "Answer").await;
        let answer = self.type_in(gm, Kind::Lore);
        self.submit(gm, &[("text", &answer)], &[]).await;
        self.note_sent(gm, &[answer], Audience::Table);
        self.note_entry(answer, Audience::Table).await;
    }

    /// Returns the one player who bid on the question.
    async fn ask(&mut self) -> Actor {
        let (gm, winner) = (at_home(self.gm()), at_home(self.any_player()));
        let question = self.type_in(gm, Kind::Name);
        self.run(gm, "/gods ask", &[("question", &question)]).await;
        self.note_sent(gm, &[question], Audience::Table);
        let cards = hand(&self.user(winner)).await;
        self.run(winner, "/gods bid", &[("cards", &cards[0])]).await;
        for name in self.model.seated().into_iter().filter(|&name| name != winner.name) {
            self.run(at_home(name), "/gods pass", &[]).await;
        }
        winner
    }

    /// Returns the answer, and its place among the entries.
    async fn answer(&mut self, winner: Actor) -> (Marker, usize) {
        let answer = self.type_in(winner, Kind::Lore);
        self.run(winner, "/gods answer", &[("text", &answer)]).await;
        self.note_sent(winner, &[answer], Audience::Table);
        (answer, self.note_entry(answer, Audience::Table).await)
    }
}
