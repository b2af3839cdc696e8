//! Adding to the lore, editing it, revealing it and removing it.

use demiurge::sandbox::Act;

use super::at_home;
use crate::{
    catalogue::said,
    trust::{
        markers::{self, Marker},
        model::{Actor, Audience, Fate, Kind, Model},
        stage::Stage,
    },
};

/// Its texts go by their first markers.
#[derive(Clone)]
pub struct Entry {
    /// What a suggestion fills in for it.
    pub value: String,
    pub body: Marker,
    /// `None` for an answer, which cannot be removed.
    name: Option<Marker>,
    picture: Option<Marker>,
    secret_part: Option<Marker>,
    revealed_parts: Vec<Marker>,
    audience: Audience,
}

impl Entry {
    pub fn is_open_to(&self, reader: Actor, model: &Model) -> bool {
        self.audience == Audience::Table || model.gm == Some(reader.name)
    }

    fn may_be_edited_by(&self, editor: Actor, model: &Model) -> bool {
        let first = &model.wordings[&self.body];
        model.gm == Some(editor.name) || (first.is_by(editor.name) && first.audience == Audience::Table)
    }
}

impl Stage {
    pub(super) async fn add_open_entry(&mut self) {
        let name = self.anyone_seated();
        let writer = self.in_a_scene(name);
        self.add_entry(writer, Audience::Table).await;
    }

    pub(super) async fn add_secret_entry(&mut self) {
        let gm = self.in_a_scene(self.gm());
        self.add_entry(gm, Audience::Gm).await;
    }

    async fn add_entry(&mut self, writer: Actor, audience: Audience) -> Option<usize> {
        let [name, body, picture] = [Kind::Lore, Kind::Lore, Kind::Picture].map(|kind| self.type_in(writer, kind));
        let secret = (audience == Audience::Gm).to_string();
        let options = [("name", &*name), ("text", &body), ("secret", &secret)];
        let act = self.upload(writer, "/lore add", &options, &[("image", picture.picture())]).await;
        self.send(writer, act, &[name, body, picture], audience).await?;
        self.note_offer(writer, body).await;
        let index = self.note_entry(body, audience).await;
        self.entries[index].name = Some(name);
        self.entries[index].picture = Some(picture);
        if writer.name != self.gm() {
            self.press_on_page(at_home(self.gm()), index, said("lore-button-admit")).await;
        }
        Some(index)
    }

    /// Returns its place among the entries.
    pub(super) async fn note_entry(&mut self, body: Marker, audience: Audience) -> usize {
        let found = self.user(at_home(self.gm())).autocomplete("/lore show", &[("entry", &body)]).await.unwrap();
        let value = found.first().expect("the GM finds a new entry").value();
        let revealed_parts = Vec::new();
        self.entries.push(Entry {
            value,
            body,
            name: None,
            picture: None,
            secret_part: None,
            revealed_parts,
            audience,
        });
        self.entries.len() - 1
    }

    pub(super) async fn edit_any_entry(&mut self, audience: Audience) {
        let Some(index) = self.pick_entry(|entry| entry.audience == audience) else { return };
        self.edit_entry(index).await;
    }

    async fn edit_entry(&mut self, index: usize) {
        let (editor, audience) = (self.editor_of(index), self.entries[index].audience);
        let form = self.press_on_page(editor, index, said("lore-button-edit")).await;
        let new = self.type_in(editor, Kind::Lore);
        let act = self.submit(editor, &[("text", &new)], &[]).await;
        if self.send(editor, act, &[new], audience).await.is_some() {
            self.model.reword(self.entries[index].body, new);
            self.note_offer(editor, new).await;
        } else {
            self.model.person(editor.name).unsent_forms.extend(markers::in_act(&form));
        }
    }

    pub(super) async fn write_any_secret_part(&mut self) {
        let Some(index) = self.pick_entry(|_| true) else { return };
        self.write_secret_part(index).await;
    }

    pub(super) async fn write_secret_part(&mut self, index: usize) {
        let gm = self.in_a_scene(self.gm());
        self.press_on_page(gm, index, said("lore-button-secret-part")).await;
        let new = self.type_in(gm, Kind::Lore);
        let act = self.submit(gm, &[("text", &new)], &[]).await;
        self.send(gm, act, &[new], Audience::Gm).await;
        self.model.wording(new).table = self.model.wordings[&self.entries[index].body].table;
        let part = *self.entries[index].secret_part.get_or_insert(new);
        self.model.reword(part, new);
        self.note_offer(gm, new).await;
    }

    /// It is edited first, so that it has a wording which must stay secret.
    pub(super) async fn reveal_entry(&mut self) {
        let Some(index) = self.pick_entry(|entry| entry.audience == Audience::Gm) else { return };
        self.edit_entry(index).await;
        let Entry { name, body, picture, .. } = self.entries[index];
        self.entries[index].audience = Audience::Table;
        [name, Some(body), picture].into_iter().flatten().for_each(|text| self.model.reveal(text));
        self.press_twice(index, said("lore-button-reveal")).await;
    }

    pub(super) async fn reveal_part(&mut self) {
        let can_be = |entry: &Entry| entry.audience == Audience::Table && entry.secret_part.is_some();
        let Some(index) = self.pick_entry(can_be) else { return };
        let part = self.entries[index].secret_part.take().unwrap();
        self.entries[index].revealed_parts.push(part);
        self.model.reveal(part);
        self.press_twice(index, said("lore-button-reveal-part")).await;
    }

    /// The second press, on another copy of the page, must reveal nothing more.
    async fn press_twice(&mut self, index: usize, label: &str) {
        let gm = at_home(self.gm());
        for page in [self.open_page(gm, index).await, self.open_page(gm, index).await] {
            self.press(gm, &page, label).await;
        }
    }

    pub(super) async fn remove_any_entry(&mut self) {
        let Some(index) = self.pick_entry(|entry| entry.name.is_some()) else { return };
        let remover = at_home(self.editor_of(index).name);
        self.remove_entry(remover, index).await;
    }

    /// The GM writes on a player's entry, which the player then takes away.
    pub(super) async fn add_and_remove_entry(&mut self) {
        let player = at_home(self.any_player());
        let Some(index) = self.add_entry(player, Audience::Table).await else { return };
        self.write_secret_part(index).await;
        self.check_posts();
        self.remove_entry(player, index).await;
    }

    async fn remove_entry(&mut self, remover: Actor, index: usize) {
        let question = self.press_on_page(remover, index, said("lore-button-remove")).await;
        self.press(remover, &question, said("lore-button-confirm-remove")).await;

        let Entry { name, body, picture, secret_part, revealed_parts, .. } = self.entries.remove(index);
        // A player was not asked about the GM's part, so that stays.
        let secret_part = if remover.name == self.gm() { secret_part } else { None };
        for text in [Some(body), picture, secret_part].into_iter().flatten().chain(revealed_parts) {
            self.model.take_away(text, Fate::Removed);
        }
        // The game's log may go on naming the entry.
        self.model.take_away(name.unwrap(), Fate::Dropped);
    }

    fn pick_entry(&mut self, fits: impl Fn(&Entry) -> bool) -> Option<usize> {
        let fitting: Vec<_> = (0..self.entries.len()).filter(|&index| fits(&self.entries[index])).collect();
        self.pick(fitting)
    }

    fn editor_of(&mut self, index: usize) -> Actor {
        let mut editors = self.model.seated();
        editors.retain(|&name| self.entries[index].may_be_edited_by(at_home(name), &self.model));
        let name = self.pick(editors).unwrap();
        self.in_a_scene(name)
    }

    async fn open_page(&mut self, reader: Actor, index: usize) -> Act {
        let value = self.entries[index].value.clone();
        self.run(reader, "/lore show", &[("entry", &value)]).await
    }

    async fn press_on_page(&mut self, reader: Actor, index: usize, label: &str) -> Act {
        let page = self.open_page(reader, index).await;
        self.press(reader, &page, label).await
    }
}
