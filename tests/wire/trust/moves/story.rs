//! Scenes, and the messages that become their passages: replied, added by the GM, or recorded.

use demiurge::sandbox::Message;

use crate::{
    catalogue::said,
    harness::eventually,
    trust::{
        markers::Marker,
        model::{Actor, Fate, Kind, Place},
        stage::Stage,
    },
};

impl Stage {
    /// Returns the GM and a player, both in the scene, and its post.
    async fn open_scene(&mut self) -> (Actor, Actor, Message) {
        let name = self.any_player();
        let mut places = self.places_of(self.gm());
        places.retain(|place| place.is_scene() && self.places_of(name).contains(place));
        let gm = self.among(self.gm(), places);
        // Only a mention brings the bot into a private thread.
        self.user(gm).say(&format!("(( <@{}> ))", self.room.bot_id())).unwrap();
        let [title, text, picture] = [Kind::Name, Kind::Story, Kind::Picture].map(|kind| self.type_in(gm, kind));
        let act =
            self.upload(gm, "/gm scene", &[("title", &title), ("text", &text)], &[("image", picture.picture())]).await;
        self.send(gm, act, &[title, text, picture], gm.place.audience()).await;
        let post = self.user(gm).sees_here().into_iter().rfind(|post| post.is_pinned).unwrap();
        (gm, Actor { name, ..gm }, post)
    }

    pub(super) async fn reply_to_scene(&mut self) {
        let (_, player, post) = self.open_scene().await;
        let [story, picture] = [Kind::Story, Kind::Picture].map(|kind| self.type_in(player, kind));
        self.user(player).reply_with_files(&post, &story, &[picture.picture()]).unwrap();
        self.await_passage(player, &[story, picture]).await;
    }

    /// Of the two messages that the GM adds, their writer takes one out.
    pub(super) async fn add_messages(&mut self) {
        let (gm, player, _) = self.open_scene().await;
        for is_taken_out in [false, true] {
            let [story, picture] = [Kind::Story, Kind::Picture].map(|kind| self.type_in(player, kind));
            let message = self.user(player).say_with_files(&story, &[picture.picture()]).unwrap();
            self.user(gm).message_command("Use as my story", &message).await.unwrap();
            self.await_passage(player, &[story, picture]).await;
            if is_taken_out {
                let offer = self.user(player).message_command("Use as my story", &message).await.unwrap();
                self.press(player, &offer, said("passage-button-take-out")).await;
                self.note_never_kept(&[story, picture]);
            }
        }
    }

    pub(super) async fn record_scene(&mut self) {
        let (gm, player, post) = self.open_scene().await;
        self.user(gm).click_on(&post, said("record-button")).await.unwrap();
        let [first, edit, aside, deleted, elsewhere, proxied] = [(); 6].map(|()| self.type_in(player, Kind::Story));
        let [name, portrait] = [Kind::Name, Kind::Picture].map(|kind| self.type_in(player, kind));
        let user = self.user(player);
        let message = user.say(&format!("{} (({}))", &*first, &*aside)).unwrap();
        self.await_passage(player, &[first]).await;
        user.delete(&user.say(&deleted).unwrap()).unwrap();
        self.user(Actor { place: Place::Hall, ..player }).say(&elsewhere).unwrap();
        self.room.set_avatar(&name, portrait.picture());
        user.proxy(&name, &user.say(&proxied).unwrap()).unwrap();
        user.edit(&message, &edit).unwrap();
        self.await_passage(player, &[edit, proxied, name, portrait]).await;
        self.model.reword(first, edit);
        self.note_never_kept(&[aside, deleted, elsewhere]);
    }

    /// A channel's messages are taken in order, so the first of these is to be the last that was sent.
    async fn await_passage(&mut self, writer: Actor, words: &[Marker]) {
        let is_stored = || sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM present WHERE body = ?)").bind(&*words[0]);
        eventually(async || is_stored().fetch_one(&self.room.db).await.unwrap()).await;
        self.room.settle().await.unwrap();
        self.note_sent(writer, words, writer.place.audience());
    }

    /// These must be nowhere, but in their writer's own messages.
    fn note_never_kept(&mut self, words: &[Marker]) {
        words.iter().for_each(|&marker| self.model.wording(marker).fate = Fate::Erased);
    }
}
