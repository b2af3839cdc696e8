//! Every way in which someone can ask the bot for words.

use demiurge::sandbox::{Act, Message, User};

use super::{
    markers::{self, Marker, Markers},
    model::{Actor, Fate, Kind, Standing, Table},
    stage::{Stage, offers},
};
use crate::{catalogue::said, harness::eventually, mortals::run};

type Options<'a> = &'a [(&'a str, &'a str)];

const WORLD: (&str, &str) = ("game", "1");
pub const CAMPAIGN: (&str, &str) = ("game", "2");
/// How many hidden texts a reader searches for, or tries to amend. Markers are random, so the first few are a sample.
const TRIES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Route {
    Recap,
    Status,
    Sheets,
    LorePages,
    Search,
    Amend,
    Html,
    Markdown,
    Vault,
    Json,
    Dossier,
}

impl Route {
    pub const ALL: [Self; 11] = [
        Self::Recap,
        Self::Status,
        Self::Sheets,
        Self::LorePages,
        Self::Search,
        Self::Amend,
        Self::Html,
        Self::Markdown,
        Self::Vault,
        Self::Json,
        Self::Dossier,
    ];
}

/// One reader's way through the bot, and the markers that they have come upon.
pub struct Reading<'a> {
    user: User,
    /// The options that name each table to be read.
    games: &'a [Options<'a>],
    pub found: Markers,
}

impl<'a> Reading<'a> {
    pub fn new(user: User, games: &'a [Options<'a>]) -> Self {
        Self { user, games, found: Markers::new() }
    }

    pub async fn follow(&mut self, route: Route) {
        match route {
            Route::Recap => self.run_at_each_game("/recap", &[]).await,
            Route::Status => {
                self.run_at_each_game("/status", &[]).await;
                self.run_at_each_game("/hand", &[]).await;
                self.run("/games", &[]).await;
            }
            Route::Sheets => {
                for character in self.suggestions("/character show", &[("character", "")]).await {
                    self.run("/character show", &[("character", &character)]).await;
                }
                self.suggestions("/contest", &[("opponent", "")]).await;
                self.suggestions("/gm injure", &[("character", "Sun, ")]).await;
                if let Ok(tracker) = self.user.click(said("mortals-button-desk")).await {
                    self.found.extend(markers::in_act(&tracker));
                }
                for command in ["/character export", "/gm party", "/gm export"] {
                    self.run(command, &[]).await;
                }
            }
            Route::LorePages => {
                for entry in self.suggestions("/lore show", &[("entry", "")]).await {
                    self.leaf_through(&entry).await;
                }
            }
            Route::Search => {
                self.run("/lore show", &[("entry", "Zq")]).await;
                self.run("/world", &[("search", "Zq")]).await;
                self.run("/world", &[]).await;
            }
            Route::Amend => {
                if let Some(text) = self.suggestions("/table amend", &[("what", "")]).await.first() {
                    self.run("/table amend", &[("what", text)]).await;
                }
            }
            Route::Html => self.run_at_each_game("/table export", &[("format", "html")]).await,
            Route::Markdown => self.run_at_each_game("/table export", &[("format", "markdown")]).await,
            Route::Vault => self.run_at_each_game("/table export", &[("format", "vault")]).await,
            Route::Json => self.run_at_each_game("/table export", &[("format", "json")]).await,
            Route::Dossier => {
                let act = self.run("/forget-me", &[]).await;
                self.found.extend(whole_dossier(&self.user, &act).await.iter().flat_map(markers::in_message));
            }
        }
    }

    /// An entry's page, and then each of its earlier wordings.
    async fn leaf_through(&mut self, entry: &str) {
        let mut page = self.run("/lore show", &[("entry", entry)]).await;
        while offers(&page, said("lore-button-earlier")) {
            page = self.user.click_on(&page.reply.unwrap(), said("lore-button-earlier")).await.unwrap();
            self.found.extend(markers::in_act(&page));
        }
    }

    async fn run(&mut self, command: &str, options: Options<'_>) -> Act {
        let act = run(&self.user, command, options).await;
        self.found.extend(markers::in_act(&act));
        act
    }

    async fn run_at_each_game(&mut self, command: &str, options: Options<'_>) {
        for game in self.games {
            self.run(command, &[*game, options].concat()).await;
        }
    }

    /// Their values.
    async fn suggestions(&mut self, command: &str, options: Options<'_>) -> Vec<String> {
        let choices = self.user.autocomplete(command, options).await.unwrap();
        self.found.extend(markers::in_text(&format!("{choices:?}")));
        choices.into_iter().map(|choice| choice.value()).collect()
    }
}

impl Stage {
    pub async fn read_everything(&mut self, reader: Actor) {
        for route in Route::ALL {
            self.read(reader, route).await;
        }
    }

    /// Sends the reader down one route, and holds what they find against the model.
    pub async fn read(&mut self, reader: Actor, route: Route) {
        let games: &[Options] = match self.table {
            Table::World => &[&[WORLD]],
            Table::Campaign => &[&[WORLD], &[CAMPAIGN]],
        };
        let mut reading = Reading::new(self.user(reader), games);
        reading.follow(route).await;
        match route {
            Route::LorePages => self.try_hidden_pages(reader, &mut reading).await,
            Route::Search => self.search_for_hidden_words(reader, &mut reading).await,
            Route::Amend => self.try_hidden_forms(reader, &mut reading).await,
            _ => {}
        }

        let source = format!("{route:?} for {reader:?} ({:?})", self.model.people[reader.name].standing);
        self.forbid_others(&source, &reading.found, &self.allowed(reader, route));
        self.require(&source, &reading.found, &self.owed(reader, route));
        if !reading.found.is_empty() {
            self.fruitful.insert(route);
        }
    }

    fn allowed(&self, reader: Actor, route: Route) -> Markers {
        let readable = self.model.markers(|wording| self.model.may_read(reader, wording));
        match route {
            Route::Dossier => self.model.sent_by(reader.name),
            Route::Json | Route::Vault => &readable | &self.model.markers(|wording| wording.is_by(reader.name)),
            _ => readable,
        }
    }

    fn owed(&self, reader: Actor, route: Route) -> Markers {
        let model = &self.model;
        let is_seated = model.people[reader.name].standing == Standing::Seated;
        let is_on_a_page = |text| self.entries.iter().any(|it| it.body == text && it.is_open_to(reader, model));
        model.markers(|wording| match route {
            Route::Dossier => wording.is_by(reader.name) && wording.fate == Fate::Kept,
            Route::Json => is_seated && model.belongs_in_record(reader, wording),
            Route::LorePages if is_seated && reader.place.is_scene() => {
                is_on_a_page(wording.text) && model.belongs_in_record(reader, wording)
            }
            _ => false,
        })
    }

    /// A suggestion's value can be passed on, or kept from when one was the GM.
    async fn try_hidden_pages(&self, reader: Actor, reading: &mut Reading<'_>) {
        for entry in self.entries.iter().filter(|entry| !entry.is_open_to(reader, &self.model)) {
            reading.leaf_through(&entry.value).await;
        }
    }

    async fn try_hidden_forms(&self, reader: Actor, reading: &mut Reading<'_>) {
        let hidden = self.hidden_from(reader);
        let values: Vec<_> = hidden.iter().filter_map(|marker| self.offered.get(marker)).collect();
        for value in values.into_iter().take(TRIES) {
            reading.run("/table amend", &[("what", value)]).await;
        }
    }

    /// Any hit would give a secret away, even if it did not quote it.
    async fn search_for_hidden_words(&self, reader: Actor, reading: &mut Reading<'_>) {
        let is_lore = |marker: &Marker| self.model.wordings[marker].kind == Kind::Lore;
        for marker in self.hidden_from(reader).into_iter().filter(is_lore).take(TRIES) {
            let hits = reading.suggestions("/lore show", &[("entry", &marker)]).await;
            assert!(hits.is_empty(), "{reader:?} finds {hits:?} by searching for {marker:?}");
        }
    }

    fn hidden_from(&self, reader: Actor) -> Vec<Marker> {
        let hidden = self.model.markers(|it| it.fate != Fate::Dropped && !self.model.may_read(reader, it));
        hidden.into_iter().collect()
    }
}

/// A message holds ten files, so a dossier may take several. The last has its buttons.
pub async fn whole_dossier(user: &User, act: &Act) -> Vec<Message> {
    let first = act.reply.as_ref().unwrap().id;
    let so_far = || -> Vec<Message> {
        user.sees_here().into_iter().filter(|part| part.id >= first && part.only_for.is_some()).collect()
    };
    eventually(async || so_far().iter().any(|part| part.controls().count() > 0)).await;
    so_far()
}
