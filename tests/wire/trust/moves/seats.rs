//! Seats and secrets that change hands, and people who ask to be forgotten. A newcomer joins for each who goes.

use demiurge::sandbox::Act;

use super::at_home;
use crate::{
    catalogue::said,
    mortals::says,
    trust::{
        model::{Actor, Name, Standing},
        routes::{Route, whole_dossier},
        stage::Stage,
    },
};

const KEEP_STORIES: &str = "Forget me, keep my stories";
const ERASE_WORDS: &str = "Forget me, erase my words too";

impl Stage {
    pub(super) async fn hand_over(&mut self) {
        let (gm, heir) = (at_home(self.gm()), self.any_player());
        self.run(gm, "/table host", &[("player", heir)]).await;
        self.model.gm = Some(heir);
    }

    pub(super) async fn leave_to_heir(&mut self) {
        let (gm, heir) = (self.gm(), self.any_player());
        self.leave(at_home(gm), &format!("Give them to {heir}")).await;
        self.model.gm = Some(heir);
        self.welcome_newcomer().await;
    }

    /// Whoever claims the seat gets no secret until the players have agreed.
    pub(super) async fn leave_to_vote(&mut self) {
        let claimant = at_home(self.any_player());
        self.leave(at_home(self.gm()), said("secrets-nobody-hides-button")).await;
        self.model.gm = None;
        self.run(claimant, "/gm claim", &[]).await;
        self.check_posts();
        for route in [Route::LorePages, Route::Sheets, Route::Json] {
            self.read(claimant, route).await;
        }
        for voter in self.model.seated() {
            let voter = self.user(at_home(voter));
            if voter.controls().iter().any(|control| control.label == said("secrets-poll-agree-button")) {
                voter.click(said("secrets-poll-agree-button")).await.unwrap();
            }
        }
        self.model.gm = Some(claimant.name);
        self.welcome_newcomer().await;
    }

    async fn leave(&mut self, gm: Actor, bequest: &str) {
        self.add_secret_entry().await;
        let question = self.run(gm, "/table leave", &[]).await;
        self.press(gm, &question, bequest).await;
        self.model.unseat(gm.name);
    }

    /// A story that they saw is corrected once they have gone.
    pub(super) async fn remove_player(&mut self) {
        let (gm, player) = (at_home(self.gm()), self.any_player());
        let story = self.narrate(gm).await;
        let screen = self.run(gm, "/gm party", &[]).await;
        let roster = self.press(gm, &screen, said("mortals-button-roster")).await.reply.unwrap();
        let menu = roster.controls().find(|menu| menu.caption() == said("door-removal-menu")).unwrap();
        self.user(gm).operate(&roster, menu, &[player]).await.unwrap();
        self.model.unseat(player);
        self.amend_wording(gm, story).await;
        self.welcome_newcomer().await;
    }

    pub(super) async fn replace_player(&mut self) {
        let (old, new) = (self.any_player(), self.add_person(Standing::Seated));
        self.run(at_home(self.gm()), "/table replace", &[("old", old), ("new", new)]).await;
        self.model.person(new).predecessors = [&self.model.people[old].predecessors[..], &[old]].concat();
        self.run(at_home(new), "/table accept", &[]).await;
        self.model.unseat(old);
        // The old player's character is still the one in play, with any call that is open on it.
        for route in [Route::Status, Route::Recap, Route::Sheets] {
            self.read(at_home(new), route).await;
        }
        self.make_character(new).await;
    }

    pub(super) async fn shut_out_player(&mut self) {
        let player = self.any_player();
        self.room.hide(self.room.channel, &self.user(at_home(player)));
        self.model.person(player).standing = Standing::ShutOut(self.model.tick());
        self.welcome_newcomer().await;
    }

    pub(super) async fn forget_player(&mut self) {
        let player = self.any_player();
        let done = self.ask_to_be_forgotten(player, KEEP_STORIES).await;
        self.note_forgotten(player, &done).await;
    }

    /// It is whoever has written most, whether or not they still have a seat.
    pub(super) async fn erase_player(&mut self) {
        let people = self.model.people.iter().filter(|(_, person)| !matches!(person.standing, Standing::ShutOut(_)));
        let others = people.map(|(name, _)| *name).filter(|&name| name != self.gm());
        let player = others.max_by_key(|name| self.model.markers(|wording| wording.is_by(name)).len()).unwrap();
        let done = self.ask_to_be_forgotten(player, ERASE_WORDS).await;
        self.model.erase_words_of(player);
        self.note_forgotten(player, &done).await;
    }

    pub(super) async fn erase_gm(&mut self) {
        self.add_secret_entry().await;
        let (gm, heir) = (self.gm(), self.any_player());
        let question = self.ask_to_be_forgotten(gm, ERASE_WORDS).await;
        let done = self.press(at_home(gm), &question, &format!("Give them to {heir}")).await;
        self.model.gm = Some(heir);
        self.model.erase_words_of(gm);
        self.note_forgotten(gm, &done).await;
    }

    async fn ask_to_be_forgotten(&mut self, name: Name, choice: &str) -> Act {
        self.check_posts();
        let dossier = self.run(at_home(name), "/forget-me", &[]).await;
        let user = self.user(at_home(name));
        let question =
            whole_dossier(&user, &dossier).await.into_iter().find(|part| part.controls().count() > 0).unwrap();
        user.click_on(&question, choice).await.unwrap()
    }

    async fn note_forgotten(&mut self, name: Name, done: &Act) {
        says(done, said("forgotten"));
        self.model.forget(name);
        self.check_database();
        self.welcome_newcomer().await;
    }

    async fn welcome_newcomer(&mut self) {
        let newcomer = self.add_person(Standing::Seated);
        self.make_character(newcomer).await;
    }
}
