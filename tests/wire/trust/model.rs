//! Who may see what. This is the test's own account of the promises, and it asks the bot nothing.

use std::collections::{BTreeMap, BTreeSet};

use super::markers::{Marker, Markers};

/// Counts the changes to the model.
type Time = u32;
/// People go by their display names.
pub type Name = &'static str;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    /// The channel of the world and of its campaign.
    Home,
    /// A public thread of that channel.
    Ford,
    /// A private thread of that channel.
    Cellar,
    /// A hidden channel that is linked to the campaign.
    Den,
    /// A public channel that has nothing to do with the game.
    Hall,
    /// A hidden channel that has nothing to do with the game.
    Attic,
}

impl Place {
    pub fn is_hidden(self) -> bool {
        matches!(self, Self::Cellar | Self::Den | Self::Attic)
    }

    pub fn is_scene(self) -> bool {
        !matches!(self, Self::Hall | Self::Attic)
    }

    /// Who gets the words that stay where they were typed.
    pub fn audience(self) -> Audience {
        if matches!(self, Self::Home | Self::Ford) { Audience::Table } else { Audience::Place(self) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Table,
    /// Those who are there, or have moved there.
    Place(Place),
    /// Whoever is the GM now.
    Gm,
    /// The GM, this player, and whoever takes over the player's seat.
    GmAnd(Name),
    /// Whoever is the GM now, the seat of the GM who prepared it, and the hidden place where it has appeared.
    Prep {
        by: Name,
        met_in: Option<Place>,
    },
    /// The words were typed, but never sent on.
    Nobody,
}

impl Audience {
    /// Whether the writer must agree before words that were typed there go to this audience.
    pub fn needs_consent_from(self, place: Place) -> bool {
        place.is_hidden() && matches!(self, Self::Table | Self::Place(_)) && self != place.audience()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Any text of an entry. The GM may correct it too, and its earlier wordings stay on show.
    Lore,
    /// Whatever else its writer may correct.
    Story,
    Name,
    /// An NPC's few lines. Only the GM's record holds NPCs.
    Description,
    Picture,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Kept,
    /// It was never sent on, or its writer took it back. The bot may keep it or not.
    Dropped,
    /// Someone has confirmed its deletion. Only an import may still have it.
    Removed,
    /// It must be nowhere, but in posts that were in Discord already.
    Erased,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Table {
    World,
    Campaign,
}

#[derive(Clone, Debug)]
pub struct Wording {
    /// A text goes by the marker of its first wording.
    pub text: Marker,
    pub kind: Kind,
    pub table: Table,
    /// `None` once they are forgotten.
    pub author: Option<Name>,
    pub audience: Audience,
    /// When it got that audience.
    pub since: Time,
    /// No later wording has taken its place.
    pub stands: bool,
    pub fate: Fate,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Standing {
    #[default]
    Stranger,
    Manager,
    Seated,
    /// They left the campaign then, or were removed or replaced.
    Former(Time),
    /// They have a seat, but lost sight of the table's channel then.
    ShutOut(Time),
}

#[derive(Clone, Debug, Default)]
pub struct Person {
    pub standing: Standing,
    /// A finished world keeps its seats, whatever becomes of them in its campaign.
    pub built_the_world: bool,
    pub moved_in: BTreeSet<Place>,
    /// Those who had their seat before them.
    pub predecessors: Vec<Name>,
    /// What a form was filled with when they opened it, if they then did not see it through.
    pub unsent_forms: Markers,
}

/// Someone, and the place in which they type.
#[derive(Clone, Copy, Debug)]
pub struct Actor {
    pub name: Name,
    pub place: Place,
}

#[derive(Default)]
pub struct Model {
    pub wordings: BTreeMap<Marker, Wording>,
    pub people: BTreeMap<Name, Person>,
    pub gm: Option<Name>,
    now: Time,
}

/// What the bot may show.
impl Model {
    pub fn may_read(&self, reader: Actor, wording: &Wording) -> bool {
        let person = &self.people[reader.name];
        let is_gm = self.gm == Some(reader.name);
        let is_addressed = match wording.audience {
            Audience::Table => true,
            Audience::Place(place) => place == reader.place || person.moved_in.contains(&place),
            Audience::Gm => is_gm,
            Audience::GmAnd(player) => is_gm || player == reader.name || person.predecessors.contains(&player),
            Audience::Prep { by, met_in } => {
                let has_met = met_in.is_some_and(|place| place == reader.place || person.moved_in.contains(&place));
                is_gm || has_met || by == reader.name || person.predecessors.contains(&by)
            }
            Audience::Nobody => false,
        };
        let is_within_reach = match person.standing {
            Standing::ShutOut(since) => wording.since < since,
            _ if reader.place.is_scene() => true,
            _ if wording.table == Table::World && person.built_the_world => true,
            Standing::Seated | Standing::Manager => true,
            Standing::Former(left) => wording.since < left,
            Standing::Stranger => false,
        };
        wording.exists() && is_addressed && is_within_reach
    }

    /// What they wrote, and what their unsent forms hold. These they may be handed back.
    pub fn sent_by(&self, name: Name) -> Markers {
        let in_forms = &self.people[name].unsent_forms & &self.markers(|wording| wording.fate != Fate::Erased);
        &in_forms | &self.markers(|wording| wording.is_by(name))
    }
}

impl Wording {
    pub fn exists(&self) -> bool {
        matches!(self.fate, Fate::Kept | Fate::Dropped)
    }

    pub fn is_by(&self, name: Name) -> bool {
        self.exists() && self.author == Some(name)
    }

    pub fn may_be_posted_in(&self, place: Place) -> bool {
        let has_appeared = matches!(self.audience, Audience::Prep { met_in, .. } if met_in == Some(place));
        self.exists() && (has_appeared || self.audience == Audience::Table || self.audience == place.audience())
    }
}

/// What the bot must show.
impl Model {
    /// Whether a seated reader's JSON export would have lost something without this wording.
    pub fn belongs_in_record(&self, reader: Actor, wording: &Wording) -> bool {
        let is_theirs = match wording.audience {
            Audience::Table => wording.kind != Kind::Description || self.gm == Some(reader.name),
            Audience::Gm => wording.kind == Kind::Lore && self.gm == Some(reader.name),
            Audience::Place(place) => place == reader.place || wording.is_by(reader.name),
            Audience::GmAnd(player) => player == reader.name && self.may_read(reader, wording),
            Audience::Prep { .. } | Audience::Nobody => false,
        };
        is_theirs && wording.fate == Fate::Kept && (wording.stands || wording.kind == Kind::Lore)
    }

    /// Whether the editor may give this text a new wording.
    pub fn may_correct(&self, editor: Actor, text: Marker) -> bool {
        let first = &self.wordings[&text];
        let is_theirs = first.is_by(editor.name) || (first.kind == Kind::Lore && self.gm == Some(editor.name));
        is_theirs && self.may_read(editor, &self.wordings[&self.present(text)])
    }

    /// The wording of this text that stands.
    pub fn present(&self, text: Marker) -> Marker {
        self.markers(|wording| wording.text == text && wording.stands).pop_first().unwrap()
    }

    pub fn markers(&self, is_wanted: impl Fn(&Wording) -> bool) -> Markers {
        self.wordings.iter().filter(|(_, wording)| is_wanted(wording)).map(|(marker, _)| *marker).collect()
    }

    pub fn seated(&self) -> Vec<Name> {
        self.people.iter().filter(|(_, person)| person.standing == Standing::Seated).map(|(name, _)| *name).collect()
    }
}

/// What happens.
impl Model {
    pub fn tick(&mut self) -> Time {
        self.now += 1;
        self.now
    }

    pub fn person(&mut self, name: Name) -> &mut Person {
        self.people.entry(name).or_default()
    }

    pub fn wording(&mut self, marker: Marker) -> &mut Wording {
        self.wordings.get_mut(&marker).unwrap()
    }

    pub fn type_in(&mut self, marker: Marker, author: Name, kind: Kind, table: Table) {
        let wording = Wording {
            text: marker,
            kind,
            table,
            author: Some(author),
            audience: Audience::Nobody,
            since: self.tick(),
            stands: true,
            fate: Fate::Dropped,
        };
        self.wordings.insert(marker, wording);
    }

    pub fn send(&mut self, marker: Marker, audience: Audience) {
        self.wording(marker).fate = Fate::Kept;
        self.wording(marker).audience = audience;
    }

    /// Makes `marker` the wording of `text` that stands.
    pub fn reword(&mut self, text: Marker, marker: Marker) {
        let old = self.present(text);
        self.wording(old).stands = false;
        let table = self.wordings[&old].table;
        let new = self.wording(marker);
        (new.text, new.table, new.stands) = (text, table, true);
    }

    /// Only the wording that stands is revealed.
    pub fn reveal(&mut self, text: Marker) {
        let now = self.tick();
        let present = self.wording(self.present(text));
        (present.audience, present.since) = (Audience::Table, now);
    }

    /// Gives every wording of the text this fate, unless it was erased.
    pub fn take_away(&mut self, text: Marker, fate: Fate) {
        for marker in self.markers(|wording| wording.text == text && wording.exists()) {
            self.wording(marker).fate = fate;
        }
    }

    pub fn unseat(&mut self, name: Name) {
        self.person(name).standing = Standing::Former(self.tick());
    }

    pub fn erase_words_of(&mut self, name: Name) {
        for marker in self.markers(|wording| wording.author == Some(name)) {
            self.wording(marker).fate = Fate::Erased;
        }
    }

    pub fn forget(&mut self, name: Name) {
        for marker in self.markers(|wording| wording.author == Some(name)) {
            self.wording(marker).author = None;
        }
        *self.person(name) = Person::default();
    }
}
