//! The campaign's own moves: stories, flips, and what is written on sheets.

use super::at_home;
use crate::{
    catalogue::said,
    mortals::LETTERED,
    trust::{
        markers::Marker,
        model::{Actor, Audience, Kind, Name},
        stage::Stage,
    },
};

/// The cards of [`LETTERED`] that no upgrade takes.
const NOTED_CARDS: [&str; 8] = ["AS", "KS", "QS", "JS", "AH", "KH", "2C", "2H"];

pub struct Character {
    name: Marker,
    blank_cards: Vec<&'static str>,
    /// The rank of the diamond that its upgrades raise.
    diamond: u8,
    has_portrait: bool,
}

impl Stage {
    pub(super) async fn make_character(&mut self, player: Name) {
        loop {
            let writer = self.in_a_scene(player);
            let name = self.type_in(writer, Kind::Name);
            let act = self.run(writer, "/character new", &[("name", &name), ("cards", LETTERED)]).await;
            if self.send(writer, act, &[name], Audience::Table).await.is_some() {
                let character = Character { name, blank_cards: NOTED_CARDS.into(), diamond: 3, has_portrait: false };
                self.characters.insert(player, character);
                return;
            }
        }
    }

    pub(super) async fn narrate_in_any_scene(&mut self) {
        let name = self.anyone_seated();
        let teller = self.in_a_scene(name);
        self.narrate(teller).await;
    }

    pub(super) async fn narrate(&mut self, teller: Actor) -> Marker {
        let [story, picture] = [Kind::Story, Kind::Picture].map(|kind| self.type_in(teller, kind));
        let act = self.upload(teller, "/narrate", &[("story", &story)], &[("image", picture.picture())]).await;
        self.send(teller, act, &[story, picture], teller.place.audience()).await;
        self.note_offer(teller, story).await;
        story
    }

    pub(super) async fn flip_anywhere(&mut self) {
        let name = self.any_player();
        let player = self.anywhere(name);
        self.flip(player, player.place.audience()).await;
    }

    pub(super) async fn flip_in_secret(&mut self) {
        let name = self.any_player();
        let player = self.in_a_scene(name);
        self.flip(player, Audience::GmAnd(name)).await;
    }

    /// Eight cards of this deck hold a letter, and diamonds answer no call.
    async fn flip(&mut self, player: Actor, audience: Audience) {
        let purpose = self.type_in(player, Kind::Story);
        let secret = matches!(audience, Audience::GmAnd(_)).to_string();
        let options = [("suit", "Diamonds"), ("cards", "8"), ("for", &purpose), ("secret", &secret)];
        let act = self.run(player, "/flip", &options).await;
        self.send(player, act, &[purpose], audience).await;
    }

    /// The tale goes to those who saw the flip, wherever it is told.
    pub(super) async fn tell_extra_card(&mut self) {
        let name = self.any_player();
        let (flipper, teller) = (self.in_a_scene(name), self.in_a_scene(name));
        self.flip(flipper, flipper.place.audience()).await;
        let tale = self.type_in(teller, Kind::Story);
        let act = self.run(teller, "/extra", &[("story", &tale)]).await;
        self.send(teller, act, &[tale], flipper.place.audience()).await;
    }

    /// The call stays open for a while, since its player does not always answer.
    pub(super) async fn call_for_flip(&mut self) {
        let (gm, name) = (self.in_a_scene(self.gm()), self.any_player());
        let player = if self.places_of(name).contains(&gm.place) { Actor { name, ..gm } } else { at_home(name) };
        let gm = Actor { place: player.place, ..gm };
        let is_secret = self.one_in(3);
        let audience = if is_secret { Audience::GmAnd(name) } else { gm.place.audience() };
        let (character, purpose) = (self.characters[name].name, self.type_in(gm, Kind::Story));
        let secret = is_secret.to_string();
        let options = [("character", &*character), ("suit", "Spades"), ("for", &purpose), ("secret", &secret)];
        let act = self.run(gm, "/gm request", &options).await;
        self.send(gm, act, &[purpose], audience).await;
        if !is_secret {
            // A call brings its player into the scene.
            self.model.person(name).moved_in.insert(gm.place);
        }
        if self.one_in(2) {
            self.model.person(name).moved_in.insert(player.place);
            self.run(player, "/flip", &[("suit", "Spades")]).await;
        }
    }

    pub(super) async fn award_and_upgrade(&mut self) {
        let (gm, name) = (self.in_a_scene(self.gm()), self.any_player());
        let Character { name: character, diamond, .. } = self.characters[name];
        let reason = self.type_in(gm, Kind::Story);
        let act = self.run(gm, "/gm xp", &[("character", &character), ("suit", "Diamonds"), ("reason", &reason)]).await;
        self.send(gm, act, &[reason], gm.place.audience()).await;

        let player = self.anywhere(name);
        let story = self.type_in(player, Kind::Story);
        let (from, to) = (format!("{diamond}D"), format!("{}D", diamond + 1));
        let act = self.run(player, "/character upgrade", &[("card", &from), ("to", &to), ("story", &story)]).await;
        if self.send(player, act, &[story], Audience::Table).await.is_some() {
            self.character(name).diamond += 1;
        }
    }

    pub(super) async fn note_card(&mut self) {
        let name = self.any_player();
        let player = self.anywhere(name);
        let Some(card) = self.character(name).blank_cards.pop() else { return };
        let note = self.type_in(player, Kind::Story);
        let act = self.run(player, "/character note", &[("card", card), ("text", &note)]).await;
        self.send(player, act, &[note], Audience::Table).await;
    }

    pub(super) async fn portray(&mut self) {
        let name = self.any_player();
        if self.character(name).has_portrait {
            return;
        }
        let player = self.anywhere(name);
        let sheet = self.run(player, "/character show", &[]).await;
        self.press(player, &sheet, said("mortals-button-face")).await;
        let [about, portrait] = [Kind::Story, Kind::Picture].map(|kind| self.type_in(player, kind));
        let act = self.submit(player, &[("about", &about)], &[("picture", portrait.picture())]).await;
        self.character(name).has_portrait = self.send(player, act, &[about, portrait], Audience::Table).await.is_some();
    }

    /// Its name is the table's once it has flipped, and the notes on its cards are the GM's.
    pub(super) async fn make_npc(&mut self) {
        let gm = self.in_a_scene(self.gm());
        let name = self.type_in(gm, Kind::Name);
        let act = self.run(gm, "/gm npc", &[("name", &name), ("cards", LETTERED)]).await;
        if self.send(gm, act, &[name], Audience::Table).await.is_none() {
            return;
        }
        let note = self.type_in(gm, Kind::Story);
        let act = self.run(gm, "/character note", &[("character", &name), ("card", "AS"), ("text", &note)]).await;
        self.send(gm, act, &[note], Audience::Gm).await;
        self.note_offer(gm, note).await;

        self.run(at_home(gm.name), "/flip", &[("character", &name), ("suit", "Spades"), ("cards", "8")]).await;
    }

    fn character(&mut self, player: Name) -> &mut Character {
        self.characters.get_mut(player).unwrap()
    }
}
