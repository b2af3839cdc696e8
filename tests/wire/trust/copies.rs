//! Exports that were handed on, and imported in another server of the same bot.

use demiurge::sandbox::User;

use super::{
    markers::{self, Markers},
    model::{Audience, Fate, Kind},
    routes::{CAMPAIGN, Reading, Route},
    stage::Stage,
};
use crate::record::{export_file, import};

pub struct Import {
    /// Whoever imported the file, and so is the GM of the copy.
    host: User,
    in_file: Markers,
    /// Someone who only looks into its channel.
    visitor: User,
    /// What the whole table could read when the file was made.
    open: Markers,
    /// What a player alone was told waits with their seat, so only the GM's file is all the host's.
    is_the_gms: bool,
}

impl Stage {
    pub async fn import(&mut self) {
        let name = if self.imports.is_empty() { self.gm() } else { self.anyone_seated() };
        let exporter = self.in_a_scene(name);
        self.read(exporter, Route::Json).await;
        let file = export_file(&self.user(exporter), &[CAMPAIGN, ("format", "json")]).await;

        let channel = self.room.add_channel(self.room.add_guild("Library"), "shelf");
        let [host, visitor] = ["Host", "Visitor"].map(|name| self.room.add_user(name, channel));
        import(&host, file.bytes.to_vec()).await;
        let in_file = markers::in_file(&file.bytes);
        let open = &in_file & &self.model.markers(|wording| wording.audience == Audience::Table);
        let posted = visitor.sees_here().iter().flat_map(markers::in_message).collect();
        self.forbid_others("the channel of an import", &posted, &open);
        self.imports.push(Import { host, in_file, visitor, open, is_the_gms: name == self.gm() });
    }

    /// Whatever has become of the original, a copy loses only what was erased.
    pub async fn read_imports(&self, routes: &[Route]) {
        let unerased = self.model.markers(|wording| wording.fate != Fate::Erased);
        let sent = self.model.markers(|wording| matches!(wording.fate, Fate::Kept | Fate::Removed));
        for Import { host, in_file, visitor, open, is_the_gms } in &self.imports {
            let owed_to_all = &(open - &self.model.markers(|wording| wording.kind == Kind::Description));
            let owed_to_host = if *is_the_gms { in_file } else { owed_to_all };
            for (reader, allowed, owed) in [(host, in_file, owed_to_host), (visitor, open, owed_to_all)] {
                for &route in routes {
                    let mut reading = Reading::new(reader.clone(), &[&[]]);
                    reading.follow(route).await;
                    let source = format!("{route:?} for the {} of an import", reader.name());
                    self.forbid_others(&source, &reading.found, &(allowed & &unerased));
                    if route == Route::Json {
                        self.require(&source, &reading.found, &(owed & &sent));
                    }
                }
            }
        }
    }
}
