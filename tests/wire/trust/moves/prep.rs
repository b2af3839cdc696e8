//! What the GM has ready and has not shown: NPCs, and a scene's hidden foes and clocks.

use demiurge::sandbox::File;

use super::at_home;
use crate::{
    catalogue::said,
    mortals::says,
    trust::{
        markers::Marker,
        model::{Actor, Audience, Kind, Place},
        stage::Stage,
    },
};

impl Stage {
    /// Two come from a file. One of them then flips in some scene, and the other only in secret.
    pub(super) async fn prepare_npcs(&mut self) {
        let gm = at_home(self.gm());
        let words @ [shown, its_lines, unshown, their_lines] =
            [Kind::Name, Kind::Description, Kind::Name, Kind::Description].map(|kind| self.type_in(gm, kind));
        let csv = format!("name,description\n{shown:?},{its_lines:?}\n{unshown:?},{their_lines:?}");
        let preview = self.upload(gm, "/gm import", &[], &[("file", File::new("npcs.csv", csv))]).await;
        let done = self.press(gm, &preview, said("mortals-file-button-as-npcs")).await;
        says(&done, said("mortals-imported-party yes"));
        self.note_sent(gm, &words, Audience::Prep { by: gm.name, met_in: None });
        self.run(gm, "/flip", &[("character", &unshown), ("suit", "Clubs"), ("secret", "true")]).await;
        self.check_posts();

        let gm = self.in_a_scene(gm.name);
        self.note_appearance(gm, &[shown, its_lines]);
        self.run(gm, "/flip", &[("character", &shown), ("suit", "Clubs")]).await;
    }

    /// A band of foes stays hidden, and so does one of two clocks.
    pub(super) async fn set_ambush(&mut self) {
        let gm = self.in_a_scene(self.gm());
        let hidden = Audience::Prep { by: gm.name, met_in: None };
        self.run(gm, "/gm scene", &[("title", "An ambush")]).await;
        self.add_to_tracker(gm, "mortals-button-add-foes", ("foes", " ×2"), hidden).await;
        self.add_to_tracker(gm, "mortals-button-add-clock", ("name", ""), hidden).await;
        self.add_to_tracker(gm, "mortals-button-add-foes", ("foes", ""), gm.place.audience()).await;
        let clock = self.add_to_tracker(gm, "mortals-button-add-clock", ("name", ""), hidden).await;

        let page = self.user(gm).choose(&[&clock]).await.unwrap();
        self.note_appearance(gm, &[clock]);
        self.press(gm, &page, said("mortals-button-show")).await;
        assert!(self.user(gm).latest().unwrap().text().contains(&*clock));
    }

    async fn add_to_tracker(&mut self, gm: Actor, button: &str, (input, count): (&str, &str), to: Audience) -> Marker {
        let name = self.type_in(gm, Kind::Name);
        let hidden = if matches!(to, Audience::Prep { .. }) { "hidden" } else { "" };
        self.user(gm).click(said(button)).await.unwrap();
        self.submit(gm, &[(input, &format!("{name:?}{count}")), ("hidden", hidden)], &[]).await;
        self.note_sent(gm, &[name], to);
        self.check_posts();
        name
    }

    fn note_appearance(&mut self, gm: Actor, words: &[Marker]) {
        self.model.person(gm.name).moved_in.insert(gm.place);
        for &marker in words {
            match gm.place {
                Place::Home | Place::Ford => self.model.reveal(marker),
                closed => self.model.send(marker, Audience::Prep { by: gm.name, met_in: Some(closed) }),
            }
        }
    }
}
