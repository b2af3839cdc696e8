//! The book of a world: its timeline, its pantheon, and every answer under its age.

use crate::{
    games::gods::{
        posts::{
            automa::decree_credit,
            words::{about, age_name, answer_count, grouped, number, standing, years},
        },
        rules::{Age, AnswerVersion, Column, EntrySource, God, Gods, WorldEntry},
    },
    language::{Key, key},
    posts::{
        Spans,
        chronicle::{Bar, Block, Book, Chronicle, History, Section, Tone},
        say, spans,
    },
};

pub const GAME: Key = key!("gods-game");

type World<'a> = History<'a, Gods>;

impl Chronicle for Gods {
    fn chronicle(world: &World, earlier: Option<Book>) -> Book {
        let view = world.view.table;
        let (years, gods, answers) = (years(view.years()), view.pantheon().len(), view.lore.len());
        let summary = if world.is_running {
            say!("gods-book-summary-so-far", years = years, gods = gods, answers = answers)
        } else {
            say!("gods-book-summary", years = years, gods = gods, answers = answers)
        };
        let mut book = Book {
            game: GAME,
            title: world.view.names.text(view.name),
            summary,
            byline: world.byline(),
            chapters: Vec::new(),
        };
        book.add([
            Section::new(say!("gods-book-ages"), say!("gods-book-ages-note"), [world.timeline()]),
            Section::new(say!("gods-book-pantheon"), say!("gods-book-pantheon-note"), world.pantheon().unless_empty())
                .toned(Tone::Gold),
        ]);
        book.add(world.ages().map(|(place, age, span)| {
            let entries = world.lore_of(place).map(|entry| Block::Section(world.entry(entry).toned(tone(age))));
            Section::new(age_name(age, world.view), span, entries).toned(tone(age))
        }));
        match earlier {
            Some(first) => first.followed_by(book),
            None => book,
        }
    }
}

const fn tone(age: Age) -> Tone {
    match age.column {
        Column::Basic => Tone::Green,
        Column::God => Tone::Gold,
        Column::Heroes => Tone::Red,
        Column::Dark => Tone::Violet,
        Column::Now => Tone::Blue,
    }
}

impl World<'_> {
    /// The ages that were reached, each with its place and the years that it spans.
    fn ages(&self) -> impl Iterator<Item = (usize, Age, Spans)> {
        let view = self.view.table;
        view.ages.iter().take(view.age + 1).enumerate().scan(0, |passed, (place, &age)| {
            let [first, last] = [*passed + 1, *passed + age.years()].map(grouped);
            let span = match (*passed, age.years()) {
                (0, 0) => say!("gods-book-before-years"),
                (_, 0) => say!("gods-book-one-year", year = last),
                _ => say!("gods-book-years", first = first, last = last),
            };
            *passed += age.years();
            Some((place, age, span))
        })
    }

    fn lore_of(&self, age: usize) -> impl Iterator<Item = &WorldEntry> {
        self.view.table.lore.iter().filter(move |entry| entry.age == age)
    }

    fn timeline(&self) -> Block {
        // An age of gods is thousands of times as long as the present day, which a linear scale would hide.
        let scale = |years: u64| (years as f64).ln_1p();
        let longest = scale(self.view.table.ages.iter().map(Age::years).max().unwrap_or_default()).max(1.0);
        let bar = |(place, age, span): (usize, Age, Spans)| Bar {
            title: age_name(age, self.view),
            figure: if age.years() == 0 { Spans::NONE } else { years(age.years()) },
            note: spans![span, " · ", answer_count(self.lore_of(place).count())],
            length: scale(age.years()) / longest,
            tone: tone(age),
        };
        Block::Timeline(self.ages().map(bar).collect())
    }

    fn pantheon(&self) -> Block {
        let gods = self.view.table.pantheon();
        let greatest = gods.iter().map(|(_, god)| god.power).fold(1, u32::max);
        let bars = gods.into_iter().map(|(entry, god)| Bar {
            title: self.name(god.name),
            figure: standing(entry, god),
            note: match &god.creators[..] {
                [] => number(entry.id),
                creators => {
                    let players = self.writers(creators, entry.first_text());
                    say!("gods-book-creators", players = players, entry = number(entry.id))
                }
            },
            length: if entry.source == EntrySource::FirstGod {
                1.0
            } else {
                f64::from(god.power) / f64::from(greatest)
            },
            tone: Tone::Gold,
        });
        Block::Ranking(bars.collect())
    }

    fn entry(&self, entry: &WorldEntry) -> Section {
        let id = number(entry.id);
        let (title, note) = match entry.source {
            EntrySource::Question(text) => match entry.about {
                Some(subject) => {
                    (self.text(text), say!("gods-book-about", entry = id, subject = about(subject, self.view)))
                }
                None => (self.text(text), id),
            },
            EntrySource::Closing(text) => (self.text(text), say!("gods-book-closing", entry = id)),
            EntrySource::Note => (say!("gods-agreed-lore"), id),
            EntrySource::FirstGod => (say!("gods-book-first-god"), id),
            EntrySource::ForgottenCult => (say!("gods-forgotten-cult"), id),
        };
        let god = entry.god.as_ref().map(|god| Block::Line(self.god(entry, god)));
        let earlier = entry.earlier.iter().rev().flat_map(|wording| self.wording(wording, Tone::Plain));
        let earlier = (!entry.earlier.is_empty()).then(|| Section::new(say!("gods-book-earlier"), "", earlier));
        let tone = self.view.table.ages.get(entry.age).copied().map(tone).unwrap_or_default();
        let blocks = god.into_iter().chain(self.wording(&entry.wording, tone));
        let blocks = blocks.chain(earlier.map(|part| Block::Plates(vec![part])));
        Section { entry: Some(entry.id.0), ..Section::new(title, note, blocks) }
    }

    fn god(&self, entry: &WorldEntry, god: &God) -> Spans {
        let (name, standing) = (self.name(god.name).toned(Tone::Gold), standing(entry, god));
        match self.view.table.devotee(entry.id) {
            Some(seat) => {
                say!("gods-book-own-god", god = name, standing = standing, player = self.view.names.name(seat))
            }
            None => say!("gods-god-and-standing", god = name, standing = standing),
        }
    }

    fn wording(&self, wording: &AnswerVersion, tone: Tone) -> Vec<Block> {
        let AnswerVersion { text, by, decree, .. } = wording;
        let cards = &wording.writers_cards();
        let credit = match (&by[..], &cards[..]) {
            ([], _) => Spans::NONE,
            (_, []) => self.writers(by, *text),
            _ => say!("gods-book-credit", players = self.writers(by, *text), cards = cards),
        };
        let decree = decree.map(|decree| Block::Line(decree_credit(decree, self.view)));
        decree.into_iter().chain([self.story(*text, credit, tone)]).collect()
    }
}
