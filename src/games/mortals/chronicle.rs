//! A campaign's part of the book: the characters, and what befell them in each session.

mod council;

use super::posts::belongings;
use super::posts::tracker;
use crate::posts::suit_name;
use std::collections::HashMap;

use crate::{
    games::{
        gods::chronicle::GAME,
        mortals::{
            posts::words,
            rules::{Campaign, Event, Face, Flip, FlipStep, Named, Owner, SessionHeading, Sheet, Wound},
        },
    },
    ids::{Seat, TextId},
    posts::{
        Present, Spans,
        chronicle::{Block, Book, Chronicle, History, Section, Tone},
        say, spans, without_superseded,
    },
};

type Mortals<'a> = History<'a, Campaign>;

impl Chronicle for Campaign {
    /// The chronicle goes on from the book of the campaign's world, if it has a world.
    fn chronicle(campaign: &Mortals, world: Option<Book>) -> Book {
        let view = campaign.view.table;
        let world = world.map(|mut book| {
            book.byline.push(say!("mortals-book-played-on", players = campaign.tellers()));
            book
        });
        let mut book = world.unwrap_or_else(|| Book {
            game: GAME,
            title: view.name.map_or_else(|| say!("mortals-book-untitled"), |name| campaign.name(name)),
            summary: say!("mortals-book-summary", characters = view.party.len(), sessions = view.session),
            byline: campaign.byline(),
            chapters: Vec::new(),
        });
        let (portrayed, met): (Vec<&Named>, Vec<&Named>) =
            view.npcs.iter().partition(|npc| !campaign.view.face(npc.id).is_blank());
        let portrayed = portrayed.into_iter().map(|&npc| Section::new(campaign.name(npc.name), "", campaign.face(npc)));
        let sheets = view.party.iter().map(|sheet| campaign.sheet(sheet)).chain(portrayed).collect();
        let met = Spans::list(met.into_iter().map(|npc| campaign.name(npc.name)));
        let met = (!met.is_empty()).then(|| Block::Line(say!("mortals-book-npcs", names = met)));
        book.add([
            Section::new(
                say!("mortals-book-characters"),
                "",
                Block::Plates(sheets).unless_empty().into_iter().chain(met),
            ),
            Section::new(say!("mortals-book-deeds"), "", campaign.sessions()),
        ]);
        book
    }
}

impl Mortals<'_> {
    fn who(&self, who: Named) -> Spans {
        self.name(who.name).toned(Tone::Plain)
    }

    fn face(&self, who: Named) -> impl Iterator<Item = Block> {
        let Face { portrait, about, patron } = self.view.face(who.id);
        let portrait = portrait
            .and_then(|id| Some(Block::Picture { picture: self.pictures.get(&id)?.clone(), caption: Spans::NONE }));
        let about = about.map(|about| self.story(about, Spans::NONE, Tone::Blue));
        let patron =
            patron.map(|patron| Block::Line(say!("mortals-book-patron", patron = self.name(patron).toned(Tone::Gold))));
        [portrait, about, patron].into_iter().flatten()
    }

    fn sheet(&self, sheet: &Sheet) -> Section {
        let player = if let Owner::Player(seat) = sheet.owner {
            self.players_since(seat, sheet.name)
        } else {
            say!("mortals-book-unclaimed")
        };
        let note = Spans::join([player, sheet.out.then(|| say!("mortals-book-out")).into()], " · ");
        let elements = sheet.slots.iter().filter_map(|slot| Some(spans![slot.card, " ", self.text(slot.element?)]));
        let points =
            say!("mortals-book-points", determination = sheet.determination.held, xp = words::experience(sheet));
        let blocks = [
            Some(Block::Line(Spans::from(&sheet.cards()))),
            Block::List(elements.collect()).unless_empty(),
            Some(Block::Line(points)),
            belongings::line(sheet, |item| self.text(item)).map(Block::Line),
            (!sheet.wounds.is_empty()).then(|| Block::Line(say!("mortals-book-wounds", cards = lost(&sheet.wounds)))),
        ];
        Section::new(self.name(sheet.name), note, self.face(sheet.named()).chain(blocks.into_iter().flatten()))
            .toned(Tone::Blue)
    }

    fn sessions(&self) -> impl Iterator<Item = Block> {
        let sessions = self.events.chunk_by(|_, (_, event)| !matches!(event, Event::SessionStarted { .. }));
        // An imported campaign may lack its oldest sessions.
        let kept = sessions.clone().count() as u64;
        let first = u64::from(self.view.table.session).saturating_sub(kept) + 1;
        // A story is by whoever first brought it up, whoever has the character today.
        let tellers = self.events.iter().rev().filter_map(|(_, event)| match event {
            Event::Flipped { flip, by, .. } => Some((flip.extra?.story?, *by)),
            _ => None,
        });
        let tellers = tellers.collect();
        (first..).zip(sessions).filter_map(move |(number, events)| {
            let heading = events.iter().rev().find_map(|(_, event)| match *event {
                Event::SessionTold { heading, .. } => Some(heading),
                Event::SessionStarted { title, .. } => Some(SessionHeading { title, summary: None }),
                _ => None,
            });
            let SessionHeading { title, summary } = heading.unwrap_or_default();
            let title = words::session(number, title.map(|title| self.name(title)));
            let summary = summary.map(|summary| self.story(summary, Spans::NONE, Tone::Gold));
            let deeds = without_superseded(events.iter().map(|(_, event)| event), |event| Campaign::result_of(event));
            let deeds = deeds.into_iter().flat_map(|event| self.deed(event, &tellers));
            let session = Section::new(title, "", summary.into_iter().chain(deeds));
            (!session.blocks.is_empty()).then_some(Block::Section(session))
        })
    }

    fn deed(&self, event: &Event, tellers: &HashMap<TextId, Seat>) -> Vec<Block> {
        match event {
            Event::SceneOpened { by, title, text, .. } => {
                let opening = text.map(|text| self.story(text, self.writers(&[*by], text), Tone::Gold));
                [Block::Line(self.name(*title).bold())].into_iter().chain(opening).collect()
            }
            Event::Narrated { story, .. } if self.view.names.is_taken_out(*story) => Vec::new(),
            Event::Narrated { by, story, .. } => vec![self.story(*story, self.writers(&[*by], *story), Tone::Plain)],
            Event::Council { event } => council::answer(self, event).into_iter().collect(),
            Event::Flipped { step: FlipStep::Drawn, flip, .. } => vec![with_result(self.flip(flip), flip)],
            Event::Flipped { step: FlipStep::Rerolled(_), flip, .. } => {
                vec![with_result(say!("mortals-book-reroll", name = self.who(flip.who), cards = &flip.cards), flip)]
            }
            Event::Flipped { flip, by, .. } => {
                let Some(extra) = flip.extra.filter(|extra| extra.allowed == Some(true)) else { return Vec::new() };
                let line = say!("mortals-book-extra", name = self.who(flip.who), card = extra.card);
                let story =
                    |story| self.story(story, self.writers(&[*tellers.get(&story).unwrap_or(by)], story), Tone::Blue);
                [with_result(line, flip)].into_iter().chain(extra.story.map(story)).collect()
            }
            _ => self.line(event).map(Block::Line).into_iter().collect(),
        }
    }

    fn line(&self, event: &Event) -> Option<Spans> {
        let why = |reason: &Option<TextId>| Spans::from(reason.map(|reason| self.text(reason)));
        Some(match event {
            Event::Tallied { successes, called, .. } => words::tally(*successes, *called),
            Event::Awarded { to, suit, amount, reason } => say!(
                "mortals-book-awarded",
                amount = *amount,
                suit = suit_name(*suit),
                names = Spans::list(to.iter().map(|who| self.name(who.name))),
                explained = reason.is_some(),
                reason = why(reason),
            ),
            Event::ContestSettled { contest } => match contest.leader() {
                Some(flip) => say!("mortals-book-contest-won", name = self.who(flip.who)),
                None => say!("mortals-book-contest-drawn"),
            },
            Event::Created { sheet, .. } => say!("mortals-book-created", name = self.who(sheet.named())),
            Event::Tracked { change, .. } => tracker::news(change, self.view)?,
            Event::Shown { who, .. } => say!("mortals-book-created", name = self.who(*who)),
            Event::Retired { sheet, .. } => say!("mortals-book-retired", name = self.who(sheet.named())),
            Event::Renamed { who, was } => say!("mortals-renamed", old = self.name(*was), name = self.who(*who)),
            Event::Upgraded { who, upgrade, element } => say!(
                "mortals-book-upgraded",
                name = self.who(*who),
                from = upgrade.from,
                to = upgrade.to,
                element = self.text(*element).italic(),
            ),
            Event::Injured { who, wounds, out, reason } => {
                let injury = say!(
                    "mortals-book-injured",
                    name = self.who(*who),
                    cards = lost(wounds),
                    explained = reason.is_some(),
                    reason = why(reason),
                );
                Spans::join([injury, out.then(|| say!("mortals-book-put-out")).into()], " ")
            }
            Event::Healed { who, wounds, reason, .. } => say!(
                "mortals-book-healed",
                name = self.who(*who),
                cards = lost(wounds),
                explained = reason.is_some(),
                reason = why(reason),
            ),
            _ => return None,
        })
    }

    fn flip(&self, flip: &Flip) -> Spans {
        let purpose =
            self.view.names.known(flip.purpose).map_or_else(|| words::meaning(flip.suit), |text| self.text(text));
        say!(
            "mortals-book-flip",
            name = self.who(flip.who),
            purpose = purpose.italic(),
            suit = suit_name(flip.suit),
            cards = &flip.cards
        )
    }
}

fn with_result(line: Spans, flip: &Flip) -> Block {
    let result = match flip.worth() {
        worth if worth.succeeds() => say!("mortals-book-success", score = worth.score),
        _ => say!("mortals-book-failure"),
    };
    Block::Line(spans![line, " ", result])
}

fn lost(wounds: &[Wound]) -> Spans {
    let cards: Vec<_> = wounds.iter().map(|wound| wound.lost.card).collect();
    Spans::from(&cards)
}
