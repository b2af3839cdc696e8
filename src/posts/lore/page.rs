//! The page of one entry.

use itertools::Itertools;

use super::{COLOUR, Character, Description, Entry, LoreAction, Selection, Subject};
use crate::{
    ids::TableId,
    posts::{Button, Choice, Menu, Panel, Post, Route, count, escape, escape_prose, escape_start, excerpt, limits},
    referee::lore::Standing,
};

/// How many of the entries that tell of it are quoted, and how much of each.
const QUOTED: usize = 4;
const EXCERPT: usize = 110;
const LISTED_LINKS: usize = 8;

pub struct Page {
    /// The table by which the reader came to the lore.
    pub home: TableId,
    pub entry: Entry,
    /// How many wordings ago.
    pub back: usize,
    pub description: Description,
    /// The entries that it names.
    pub names: Vec<Entry>,
    /// Those that tell of it, the newest first.
    pub told_in: Vec<Entry>,
    /// Each with only the notes that name it.
    pub characters: Vec<Character>,
    pub may_edit: bool,
    pub is_keeper: bool,
}

impl Page {
    pub fn private(self) -> Post {
        let (post, buttons) = (self.body(), self.buttons());
        post.buttons(self.description.buttons).buttons(buttons)
    }

    /// It must have been drawn for a reader who keeps no secrets.
    pub fn public(self) -> Post {
        self.body()
    }

    fn body(&self) -> Post {
        let Self { entry, description, .. } = self;
        let asked = entry.filing.question.map(|question| format!("**{}**", escape_prose(entry.read(question))));
        let aliases = entry.filing.aliases.map(|aliases| format!("also called {}", escape(entry.read(aliases))));
        let nature = entry.filing.kind.map(|kind| kind.name().to_owned()).into_iter().chain(aliases).join(" · ");
        let notes = [&nature].into_iter().chain(&description.credits).filter(|note| !note.is_empty()).join(" · ");
        let notes = (!notes.is_empty()).then(|| format!("-# {notes}"));
        let mut post = asked.into_iter().chain(notes).fold(Post::default(), Post::line);
        post = match entry.filing.standing {
            _ if self.back > 0 => post.line("This is an earlier wording."),
            Standing::Open => post,
            Standing::Secret => post.line("Only you can see this entry, until you reveal it."),
            Standing::Waiting => post.line("This entry waits for you to let it in."),
        };
        let wording = entry.wordings().get(self.back).copied();
        let story = Panel::story(escape_start(&entry.title(), 200), entry.read(wording));
        let colour = description.colour.unwrap_or(COLOUR);
        post = post.panel(Panel { picture: entry.picture, ..story }.colour(colour));
        post.panels.extend(entry.filing.secret_part.map(|part| Panel::story("🔒 Only you see this", entry.read(part))));
        post.panels.extend(self.links().map(|panel| panel.colour(colour)));
        post.menu(self.menu())
    }

    fn links(&self) -> Option<Panel> {
        let title = |entry: &Entry| escape_start(&entry.title(), 50);
        let told = self.told_in.iter().take(QUOTED);
        let told = told.map(|entry| format!("**{}**: {}", title(entry), excerpt(entry.text(), EXCERPT)));
        let cards = self.characters.iter().flat_map(|character| {
            let name = escape_start(&character.name, 50);
            character.notes.iter().map(move |(card, note)| format!("**{name}**'s {card}: {}", excerpt(note, EXCERPT)))
        });
        let fields = [
            ("It mentions", self.names.iter().take(LISTED_LINKS).map(title).join(" · ")),
            ("What is said of it", told.format("\n").to_string()),
            ("Among the characters", cards.take(QUOTED).join("\n")),
        ];
        let fields = fields.into_iter().filter(|(_, value)| !value.is_empty());
        let panel = fields.fold(Panel::default(), |panel, (name, value)| panel.field(name, value));
        (!panel.fields.is_empty()).then_some(panel)
    }

    fn menu(&self) -> Menu {
        let characters =
            self.characters.iter().map(|each| Choice::new(&each.name, Subject::Character(each.id).value()));
        let choices =
            self.names.iter().map(Entry::choice).chain(characters).chain(self.told_in.iter().map(Entry::choice));
        let choices = choices.unique_by(|choice| choice.value.clone()).take(limits::CHOICES);
        Menu::new("Follow a link", Route::new(self.home, None, &LoreAction::Open), choices)
    }

    fn buttons(&self) -> Vec<Button> {
        let Self { entry, back, is_keeper, .. } = self;
        let (id, filing) = (entry.id, &entry.filing);
        let button = |label: &str, action: LoreAction| action.button(label, self.home);
        let is_open = filing.standing == Standing::Open;
        let has_secret = filing.standing == Standing::Secret || (is_open && filing.secret_part.is_some());
        let all_said = format!("All {}", count(self.told_in.len(), "mention"));
        let buttons = [
            is_open.then(|| button("Show the table", LoreAction::Share(id)).primary()),
            (filing.standing == Standing::Waiting).then(|| button("Let it in", LoreAction::Admit(id)).primary()),
            has_secret.then(|| button(if is_open { "Reveal the secret" } else { "Reveal" }, LoreAction::Reveal(id))),
            (self.told_in.len() > QUOTED).then(|| button(&all_said, LoreAction::List(Selection::About(id), 0))),
            (back + 1 < entry.wordings().len()).then(|| button("Earlier wording", LoreAction::Show(id, back + 1))),
            back.checked_sub(1).map(|back| button("Later wording", LoreAction::Show(id, back))),
            self.may_edit.then(|| button("Edit", LoreAction::Edit(id))),
            is_keeper.then(|| button("Secret part", LoreAction::EditSecret(id))),
            (self.may_edit && filing.number.is_none()).then(|| button("Remove", LoreAction::AskRemove(id))),
            Some(button("Index", LoreAction::Index)),
        ];
        buttons.into_iter().flatten().collect()
    }
}

pub fn ask_remove(home: TableId, entry: &Entry) -> Post {
    let question = format!("Remove **{}** from the lore, with its earlier wordings?", escape(&entry.subject()));
    let remove = LoreAction::Remove(entry.id).button("Remove it", home).danger();
    Post::text(question).buttons([remove, LoreAction::Show(entry.id, 0).button("Keep it", home)])
}

/// Adds the way to the entries that a post's words name.
pub fn with_links(post: Post, home: TableId, named: &[Entry]) -> Post {
    let button = |entry: &Entry| LoreAction::Show(entry.id, 0).button(&format!("📖 {}", entry.subject()), home);
    // Only a menu has room to tell two of one name apart.
    let are_distinct = named.iter().map(Entry::subject).all_unique();
    match named.len() {
        _ if post.rows.len() >= limits::ROWS => post,
        ..=limits::BUTTONS_IN_ROW if are_distinct => post.buttons(named.iter().map(|entry| button(entry).for_good())),
        _ => {
            let choices = named.iter().take(limits::CHOICES).map(Entry::choice);
            post.menu(Menu::new("📖 In the lore", Route::new(home, None, &LoreAction::Open), choices))
        }
    }
}
