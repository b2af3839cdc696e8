//! The page of one entry.

use itertools::Itertools;

use super::{COLOUR, Character, Description, Entry, LoreAction, Selection, Subject};
use crate::{
    ids::TableId,
    language::Language,
    posts::{Button, Choice, Menu, Panel, Post, Route, Spans, limits, quote, say, spans},
    referee::{
        Wording,
        lore::{EntryKind, Visibility},
    },
};

/// How many of the entries that tell of it are quoted, and how much of each.
const QUOTED: usize = 4;
const EXCERPT: usize = 110;
/// How many of the entries that it names are listed, and how much of any name.
const LISTED_LINKS: usize = 8;
const LINK: usize = 50;

pub struct EntryPage {
    /// The table by which the reader came to the lore.
    pub home: TableId,
    pub entry: Entry,
    /// How many wordings ago.
    pub back: usize,
    pub description: Description,
    /// The entries that this entry names.
    pub names: Vec<Entry>,
    /// The entries that tell of this entry, the newest first.
    pub told_in: Vec<Entry>,
    /// Each character comes with only the notes that name this entry.
    pub characters: Vec<Character>,
    pub may_edit: bool,
    pub is_keeper: bool,
}

impl EntryPage {
    pub fn private(self) -> Post {
        let post = self.body();
        let buttons = self.buttons();
        post.buttons(self.description.buttons).buttons(buttons)
    }

    /// Shows the page to everyone. The page must have been read for someone who keeps no secrets.
    pub fn public(self) -> Post {
        self.body()
    }

    fn body(&self) -> Post {
        let Self { entry, description, .. } = self;
        let wording = entry.wordings().get(self.back).copied();
        let words = wording.map_or(quote(""), |wording| entry.quote_wording(wording));
        let story = Panel::story(entry.title_within(200), words);
        let colour = description.colour.unwrap_or(COLOUR);
        let revealed = |&part| Panel::story(say!("lore-revealed-part"), entry.quote(part)).colour(colour);
        let secret = |part| Panel::story(say!("lore-secret-part"), entry.quote(part));
        let mut post =
            Post::text(self.heading(wording)).panel(Panel { picture: entry.picture, ..story }.colour(colour));
        post.panels.extend(entry.stored.revealed.iter().map(revealed));
        post.panels.extend(entry.stored.secret_part.map(secret));
        post.panels.extend(self.links().map(|panel| panel.colour(colour)));
        post.menu(self.menu())
    }

    /// The lines above the entry's words: its question, its credits, and who can see it.
    fn heading(&self, wording: Option<&Wording>) -> Spans {
        let Self { entry, description, .. } = self;
        let asked = entry.stored.question.map(|question| entry.quote(question).prose().bold());
        let credits = wording.into_iter().flat_map(|wording| entry.credits(wording));
        let notes = [entry.nature()].into_iter().chain(description.credits.iter().cloned()).chain(credits);
        let standing = match entry.stored.visibility {
            _ if self.back > 0 => say!("lore-is-earlier-wording"),
            Visibility::Open => Spans::NONE,
            Visibility::Secret => say!("lore-is-secret"),
            Visibility::Waiting => say!("lore-is-waiting"),
        };
        Spans::lines([asked.into(), Spans::join(notes, " · ").small(), standing])
    }

    fn links(&self) -> Option<Panel> {
        let named = self.names.iter().take(LISTED_LINKS).map(|entry| entry.title_within(LINK));
        let told = self.told_in.iter().take(QUOTED).map(|entry| {
            let excerpt = entry.quote_told(&entry.told()).excerpt(EXCERPT);
            say!("lore-mention", entry = entry.title_within(LINK), excerpt = excerpt)
        });
        let cards = self.characters.iter().flat_map(|Character { name, notes, .. }| {
            notes.iter().map(|(card, note)| {
                let note = note.quote().prose_excerpt(EXCERPT);
                say!("lore-character-note", character = name.quote().start(LINK), card = card, note = note)
            })
        });
        let fields = [
            (say!("lore-heading-it-mentions"), Spans::join(named, " · ")),
            (say!("lore-heading-said-of-it"), Spans::lines(told)),
            (say!("lore-heading-among-characters"), Spans::lines(cards.take(QUOTED))),
        ];
        let fields = fields.into_iter().filter(|(_, value)| !value.is_empty());
        let panel = fields.fold(Panel::default(), |panel, (name, value)| panel.field(name, value));
        (!panel.fields.is_empty()).then_some(panel)
    }

    fn menu(&self) -> Menu {
        let characters = self
            .characters
            .iter()
            .map(|each| Choice::new(each.name.quote().exact(), Subject::Character(each.id).value()));
        let choices =
            self.names.iter().map(Entry::choice).chain(characters).chain(self.told_in.iter().map(Entry::choice));
        let choices = choices.unique_by(|choice| choice.value.clone()).take(limits::CHOICES);
        Menu::new(say!("lore-menu-follow"), Route::new(self.home, None, &LoreAction::Open), choices)
    }

    fn buttons(&self) -> Vec<Button> {
        let Self { entry, back, is_keeper, .. } = self;
        let Entry { id, ref stored, .. } = *entry;
        let shown = entry.shown();
        let button = |label: Spans, action: LoreAction| action.button(label, self.home);
        let is_open = stored.visibility == Visibility::Open;
        let is_waiting = stored.visibility == Visibility::Waiting;
        let all_said = say!("lore-button-all-mentions", mentions = self.told_in.len());
        let buttons = [
            is_open.then(|| button(say!("lore-button-share"), LoreAction::Share(shown)).primary()),
            is_waiting.then(|| button(say!("lore-button-admit"), LoreAction::Admit(shown)).primary()),
            is_waiting.then(|| button(say!("lore-button-decline"), LoreAction::Decline(shown))),
            (stored.visibility == Visibility::Secret)
                .then(|| button(say!("lore-button-reveal"), LoreAction::Reveal(shown))),
            (is_open && stored.secret_part.is_some())
                .then(|| button(say!("lore-button-reveal-part"), LoreAction::RevealPart(shown))),
            (self.told_in.len() > QUOTED)
                .then(|| button(all_said, LoreAction::List { selection: Selection::About(id), page: 0 })),
            (back + 1 < entry.wordings().len())
                .then(|| button(say!("lore-button-earlier"), LoreAction::Show { entry: id, wordings_ago: back + 1 })),
            back.checked_sub(1)
                .map(|back| button(say!("lore-button-later"), LoreAction::Show { entry: id, wordings_ago: back })),
            self.may_edit.then(|| button(say!("lore-button-edit"), LoreAction::Edit(shown))),
            (self.may_edit && stored.kind == Some(EntryKind::Event))
                .then(|| button(say!("lore-button-year"), LoreAction::Year(shown))),
            is_keeper.then(|| button(say!("lore-button-secret-part"), LoreAction::EditSecret(shown))),
            (self.may_edit && stored.number.is_none())
                .then(|| button(say!("lore-button-remove"), LoreAction::AskRemove(id))),
            Some(button(say!("lore-button-index"), LoreAction::Index)),
        ];
        buttons.into_iter().flatten().collect()
    }
}

pub fn ask_remove(home: TableId, entry: &Entry) -> Post {
    let has_several_writers = !entry.words.values().flatten().map(|wording| wording.signature).all_equal();
    let question = say!("lore-ask-remove", entry = entry.subject(), secret = entry.stored.secret_part.is_some());
    let warning = has_several_writers.then(|| say!("lore-others-wrote-on-it"));
    let remove = LoreAction::Remove(entry.shown()).button(say!("lore-button-confirm-remove"), home).danger();
    Post::text(Spans::join([question, warning.into()], " "))
        .buttons([remove, LoreAction::Show { entry: entry.id, wordings_ago: 0 }.button(say!("lore-button-keep"), home)])
}

/// Adds the way to the entries that a post's words name.
pub fn with_links(post: Post, home: TableId, named: &[Entry], language: Language) -> Post {
    let button = |entry: &Entry| {
        LoreAction::Show { entry: entry.id, wordings_ago: 0 }.button(spans!["📖 ", entry.subject()], home)
    };
    // Only a menu has room to tell two of one name apart.
    let are_distinct = named.iter().map(|entry| entry.subject().plain(language)).all_unique();
    match named.len() {
        _ if post.rows.len() >= limits::ROWS => post,
        ..=limits::BUTTONS_IN_ROW if are_distinct => post.buttons(named.iter().map(|entry| button(entry).for_good())),
        _ => {
            let choices = named.iter().take(limits::CHOICES).map(Entry::choice);
            post.menu(Menu::new(say!("lore-menu-named"), Route::new(home, None, &LoreAction::Open), choices))
        }
    }
}
