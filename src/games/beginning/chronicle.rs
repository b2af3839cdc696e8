//! The book of In the Beginning...: the pages, the Icons, their fortunes, and each turn's story.

use crate::{
    games::beginning::{
        posts::{
            cues,
            words::{call_selector, category_name, hand_name},
        },
        rules::{
            Beginning, CATEGORIES, Cue, Event, Flip, Hand, PAGE_ENTRIES, Phase, SEATS, Seats, ShownCard, Theme, Topic,
            Trait,
        },
    },
    ids::Seat,
    posts::{
        Discord, Present, Spans, When,
        chronicle::{Block, Book, Chronicle, History, Section, Series, Tone},
        say, spans,
    },
};

type GameHistory<'a> = History<'a, Beginning>;

impl Chronicle for Beginning {
    fn chronicle(game: &GameHistory, _earlier: Option<Book>) -> Book {
        let course = Course::of(game);
        let winner = if let Phase::Finished { winner } = game.view.table.phase { Some(winner) } else { None };
        let turns = course.turns.len();
        let summary = match winner {
            Some(winner) => say!("beginning-book-finished", turns = turns, icon = game.icon_name(winner)),
            None if game.is_running => say!("beginning-book-running", turns = turns),
            None => say!("beginning-book-broken-off", turns = turns),
        };
        let title = match game.view.table.name {
            Some(name) => game.name(name),
            None if course.turns.is_empty() => say!("beginning-book-untitled"),
            None => Spans::list(SEATS.map(|seat| game.icon_name(seat))),
        };
        let mut book = Book { game: Self::GUIDE.name, title, summary, byline: game.byline(), chapters: Vec::new() };

        let pages = SEATS.into_iter().filter_map(|seat| game.page(seat, &course.writers[seat])).collect();
        let icons = SEATS.into_iter().filter_map(|seat| game.icon_plate(seat, &course.lives[seat], winner)).collect();
        let series =
            |seat| Series { name: game.icon_name(seat), counts: course.lives[seat].counts.clone(), tone: tone(seat) };
        let chart = (!course.turns.is_empty()).then(|| Block::Chart(SEATS.map(series).into()));
        let last = winner.map(|seat| {
            Section::new(say!("beginning-book-epilogue"), game.icon_name(seat), course.epilogue).toned(tone(seat))
        });
        book.add([
            Section::new(
                say!("beginning-book-pages"),
                say!("beginning-book-pages-note"),
                Block::Plates(pages).unless_empty(),
            ),
            Section::new(say!("beginning-book-icons"), "", Block::Plates(icons).unless_empty()),
            Section::new(say!("beginning-book-fortunes"), say!("beginning-book-fortunes-note"), chart),
            Section::new(say!("beginning-book-story"), "", course.turns.into_iter().map(Block::Section)),
        ]);
        book.add(last);
        book
    }
}

fn tone(seat: Seat) -> Tone {
    [Tone::Orange, Tone::Blue, Tone::Violet].get(seat.index()).copied().unwrap_or(Tone::Plain)
}

/// What one pass over the events gathers.
#[derive(Default)]
struct Course {
    /// Who wrote each entry of a page.
    writers: Seats<Vec<Spans>>,
    lives: Seats<IconHistory>,
    turns: Vec<Section>,
    epilogue: Vec<Block>,
}

#[derive(Default)]
struct IconHistory {
    sheet: Vec<Trait>,
    gained: Vec<Trait>,
    held: usize,
    /// How many traits the Icon held at the start, and after each turn.
    counts: Vec<usize>,
    dissolved_in: Option<usize>,
}

impl Course {
    fn of(game: &GameHistory) -> Self {
        let mut course = Self::default();
        for &(when, ref event) in game.events {
            course.follow(event, when, game);
            if let Some(turn) = course.turns.last_mut() {
                turn.blocks.extend(game.lines(event, when).into_iter().map(Block::Line));
            }
        }
        course.count_traits();
        course
    }

    fn follow(&mut self, event: &Event, when: When, game: &GameHistory) {
        match *event {
            Event::Inspired { seat, page, .. } => self.writers[page].push(game.player(seat, when)),
            Event::SheetWritten { seat, ref traits, .. } => {
                (self.lives[seat].sheet, self.lives[seat].held) = (traits.clone(), traits.len());
            }
            Event::Flipped { ref result, .. } => {
                self.count_traits();
                self.turns.push(game.turn(self.turns.len() + 1, result));
            }
            Event::TraitGained { seat, gained } => {
                self.lives[seat].gained.push(gained);
                self.lives[seat].held += 1;
            }
            Event::TraitsLost { seat, ref traits } => {
                self.lives[seat].held = self.lives[seat].held.saturating_sub(traits.len());
            }
            Event::Dissolved { seat, .. } => {
                (self.lives[seat].held, self.lives[seat].dissolved_in) = (0, Some(self.turns.len()));
            }
            Event::Told { seat, turn, about, story, cue } => {
                let teller = game.player(seat, when);
                let credit = if cue { say!("beginning-book-cue", teller = teller) } else { teller };
                self.add_story(game.story(story, credit, tone(seat)), turn, about == Topic::Victory);
            }
            Event::Cued { seat, turn, cue } => {
                self.add_story(game.cue(seat, cue, when), turn, cue.theme == Theme::Victory)
            }
            _ => {}
        }
    }

    /// A story may come late, and still belongs to its own turn.
    fn add_story(&mut self, story: Block, turn: u32, is_last: bool) {
        match self.turns.get_mut((turn as usize).saturating_sub(1)) {
            Some(turn) if !is_last => turn.blocks.push(story),
            _ => self.epilogue.push(story),
        }
    }

    fn count_traits(&mut self) {
        self.lives.values_mut().for_each(|life| life.counts.push(life.held));
    }
}

impl GameHistory<'_> {
    fn icon_name(&self, seat: Seat) -> Spans {
        let nameless = || say!("beginning-book-nameless-icon", player = self.player(seat, When::Now));
        self.view.table.players[seat].icon.name.map_or_else(nameless, |name| self.name(name))
    }

    fn icon(&self, seat: Seat) -> Spans {
        self.icon_name(seat).toned(tone(seat))
    }

    fn cue(&self, seat: Seat, cue: Cue, when: When) -> Block {
        let words = cues::cue(cue, |text| self.view.names.text(text));
        let text = Discord { language: self.view.names.language, commands: None }.markdown(&words);
        let credit = say!("beginning-book-cue", teller = self.player(seat, when));
        Block::Story { text, pictures: Vec::new(), credit, tone: tone(seat) }
    }

    fn traits<'t>(&self, traits: impl IntoIterator<Item = &'t Trait>) -> Spans {
        Spans::clauses(traits.into_iter().map(|each| self.text(each.text))).italic()
    }

    fn page(&self, owner: Seat, writers: &[Spans]) -> Option<Section> {
        let mut blocks = Vec::new();
        for (line, entry) in self.view.table.players[owner].page.iter().take(PAGE_ENTRIES).enumerate() {
            // A page that was dealt has no writers.
            let writer = writers.get(line).cloned();
            let caption = Spans::join([entry.text.map(|text| self.text(text).italic()), writer], " · ");
            blocks.push(match entry.picture.and_then(|id| self.pictures.get(&id).cloned()) {
                Some(picture) => Block::Picture { picture, caption },
                None => Block::Line(caption),
            });
        }
        let first_words = self.view.table.players[owner].page.iter().find_map(|entry| entry.text);
        let title = say!("beginning-page-of", owner = self.player(owner, first_words.map_or(When::Now, When::Written)));
        (!blocks.is_empty()).then(|| Section::new(title, "", blocks).toned(tone(owner)))
    }

    fn icon_plate(&self, seat: Seat, life: &IconHistory, winner: Option<Seat>) -> Option<Section> {
        let icon = &self.view.table.players[seat].icon;
        let fate = match life.dissolved_in {
            Some(turn) => Some(say!("beginning-book-dissolved-in", turn = turn)),
            None => (winner == Some(seat)).then(|| say!("beginning-book-prevailed")),
        };
        let row = |label: Spans, traits: Vec<&Trait>| {
            (!traits.is_empty()).then(|| spans![label.toned(Tone::Plain), " ", self.traits(traits)])
        };
        let sheet = CATEGORIES.map(|suit| {
            let traits = life.sheet.iter().filter(|it| it.id.suit == suit);
            row(spans![suit, "\u{a0}", category_name(suit)], traits.collect())
        });
        let gained = row(say!("beginning-book-gained"), life.gained.iter().collect());
        let kept = row(say!("beginning-book-still-held"), icon.traits.iter().collect());
        let rows = sheet.into_iter().chain([gained, kept.filter(|_| icon.traits != life.sheet)]).flatten();
        let note = Spans::join([Some(self.players_since(seat, icon.name?)), fate], " · ");
        Some(Section::new(self.name(icon.name?), note, Block::List(rows.collect()).unless_empty()).toned(tone(seat)))
    }

    fn turn(&self, number: usize, result: &Flip) -> Section {
        let turn = say!("beginning-turn", turn = number);
        match result {
            Flip::Advance(ShownCard { seat, .. }) => {
                Section::new(say!("beginning-book-advance", icon = self.icon_name(*seat)), turn, []).toned(tone(*seat))
            }
            Flip::Conflict(conflict) => {
                let icons = conflict.seats.iter().take(SEATS.len()).map(|&seat| self.icon_name(seat));
                let title = icons.reduce(|icons, rival| say!("beginning-book-against", icons = icons, rival = rival));
                let categories = Spans::list(conflict.suits.iter().copied().map(category_name));
                Section::new(title, spans![turn, " · ", say!("beginning-book-conflict", categories = categories)], [])
            }
        }
    }

    fn lines(&self, event: &Event, when: When) -> Vec<Spans> {
        vec![match *event {
            Event::Flipped { ref cards, .. } => {
                let cards: Vec<_> = cards.iter().map(|shown| shown.card).collect();
                say!("beginning-book-flip", cards = &cards)
            }
            Event::TwilightFell => say!("beginning-book-twilight"),
            Event::Banked { seat, ref cards } => say!("beginning-book-banks", icon = self.icon(seat), cards = cards),
            Event::TraitGained { seat, gained } => {
                say!("beginning-gains", icon = self.icon(seat), gained = self.traits([&gained]))
            }
            Event::Bid { seat, ref traits, .. } if traits.is_empty() => {
                say!("beginning-book-no-bid", icon = self.icon(seat))
            }
            Event::Bid { seat, call, ref traits } => say!(
                "beginning-book-bid",
                icon = self.icon(seat),
                call = call_selector(call),
                traits = self.traits(traits)
            ),
            Event::Folded { seat } => say!("beginning-folds", icon = self.icon(seat)),
            Event::WonByFolds { winner } => say!("beginning-wins-by-folds", icon = self.icon(winner)),
            Event::Showdown { ref hands, winner, by_tokens } => return self.showdown(hands, winner, by_tokens),
            Event::TraitsLost { seat, ref traits } => {
                say!("beginning-loses", icon = self.icon(seat), traits = self.traits(traits))
            }
            Event::Fated { seat } => say!("beginning-book-fated", icon = self.icon(seat)),
            Event::Reprieved { seat } => say!("beginning-reprieved", icon = self.icon(seat)),
            Event::Dissolved { seat, .. } => say!("beginning-book-dissolves", icon = self.icon(seat)),
            Event::TokenGiven { from, to } => {
                say!("beginning-book-token", giver = self.player(from, when), receiver = self.player(to, when))
            }
            _ => return Vec::new(),
        }]
    }

    fn showdown(&self, hands: &[Hand], winner: Option<Seat>, by_tokens: bool) -> Vec<Spans> {
        let shown = hands.iter().take(SEATS.len()).map(|Hand { seat, cards, .. }| {
            let (icon, hand) = (self.icon(*seat), hand_name(cards));
            match (winner == Some(*seat), by_tokens) {
                (false, _) => say!("beginning-book-shows", icon = icon, cards = cards, hand = hand),
                (true, false) => say!("beginning-book-wins", icon = icon, cards = cards, hand = hand),
                (true, true) => say!("beginning-book-wins-on-tokens", icon = icon, cards = cards, hand = hand),
            }
        });
        shown.chain(winner.is_none().then(|| say!("beginning-nobody-wins"))).collect()
    }
}
