//! Sessions as chapters, and their scenes as sections. Scenes that were played side by side are told one after another.

use std::{collections::HashMap, mem};

use super::{Mortals, council, deeds::tally_of, trials::Trial, voices::Voices};
use crate::{
    games::mortals::{
        posts::words,
        rules::{Event, SessionHeading, Speaker},
    },
    ids::{ChannelId, PromptId, Seat, TextId},
    posts::{
        Spans,
        chronicle::{Block, Section, Tone},
        say,
    },
};

/// A thread or a linked channel, or with `None` the table's own channel.
type Place = Option<ChannelId>;

/// The chapters that have anything to tell.
pub fn sessions(campaign: &Mortals, voices: &mut Voices) -> Vec<Section> {
    let events = campaign.events.iter().map(|(_, event)| event);
    // An imported campaign may lack its oldest sessions.
    let later = events.clone().filter(|event| matches!(event, Event::SessionStarted { .. })).count();
    let first = u64::from(campaign.view.table.session).saturating_sub(later as u64).max(1);
    let mut teller = Teller {
        campaign,
        voices,
        titles: HashMap::new(),
        playing: HashMap::new(),
        tale_tellers: HashMap::new(),
        chapter: Chapter { number: first, ..Chapter::default() },
        done: Vec::new(),
    };
    let mut trials = Trial::all(events.clone());
    for (at, (event, &place)) in events.zip(campaign.places).enumerate() {
        teller.tell(event, place);
        if let Some(trial) = trials.remove(&at) {
            teller.part_at(place).push(trial.aside(campaign));
        }
    }
    teller.end_chapter();
    teller.done
}

struct Teller<'a, 'v, 'c> {
    campaign: &'a Mortals<'a>,
    voices: &'v mut Voices<'c>,
    titles: HashMap<PromptId, TextId>,
    /// The scene that is being played in each place.
    playing: HashMap<Place, PromptId>,
    /// An extra card's tale is by whoever first brought it up, whoever has the character by the verdict.
    tale_tellers: HashMap<TextId, Seat>,
    chapter: Chapter,
    done: Vec<Section>,
}

#[derive(Default)]
struct Chapter {
    number: u64,
    heading: SessionHeading,
    /// What happened outside any scene is in parts with no title.
    parts: Vec<Section>,
    /// The place of each scene among the parts.
    of_scene: HashMap<PromptId, usize>,
    /// The part that was last added to.
    latest: Option<usize>,
    /// What the last line counted, where it was told, and how many blocks its part then had.
    last_tally: Option<(TextId, Place, usize)>,
    /// Characters who have just been made, and will share one line.
    newcomers: Vec<Spans>,
}

impl Teller<'_, '_, '_> {
    fn tell(&mut self, event: &Event, place: Place) {
        let campaign = self.campaign;
        match *event {
            Event::SessionStarted { title, .. } => {
                self.end_chapter();
                self.chapter.heading.title = title;
            }
            Event::SessionTold { heading, .. } => self.chapter.heading = heading,
            Event::SceneOpened { scene, by, title, text } => {
                self.titles.insert(scene, title);
                self.playing.insert(place, scene);
                self.chapter.begin(Some(scene), Section::new(campaign.name(title), "", []));
                text.into_iter().for_each(|text| self.passage(text, by, Speaker::Gm, place));
            }
            Event::SceneEnded { scene, .. } => self.playing.retain(|_, playing| *playing != scene),
            Event::Narrated { by, story, scene, speaker } => {
                // An import knows no places, so there a flip belongs with the passage before it.
                match scene {
                    Some(scene) => self.playing.insert(place, scene),
                    None => self.playing.remove(&place),
                };
                self.passage(story, by, speaker, place);
            }
            Event::Flipped { by, ref flip, .. } => {
                let Some((tale, allowed)) = flip.extra.and_then(|extra| Some((extra.story?, extra.allowed))) else {
                    return;
                };
                let teller = *self.tale_tellers.entry(tale).or_insert(by);
                if allowed == Some(true) {
                    self.passage(tale, teller, Speaker::Character(flip.who), place);
                }
            }
            Event::Council { ref event } => {
                if let Some(answer) = council::answer(campaign, event) {
                    self.chapter.begin(None, answer);
                }
            }
            Event::Created { ref sheet, .. } => self.chapter.newcomers.push(campaign.who(sheet.named())),
            // An NPC's first flip names it, and needs no introduction.
            Event::Shown { who, is_introduced: true } => {
                self.part_at(place).push(Block::Line(say!(
                    "mortals-book-created",
                    characters = 1_usize,
                    names = campaign.who(who)
                )));
            }
            // The whole table is told of these, wherever they happen.
            Event::Retired { .. } | Event::Renamed { .. } => {
                self.chapter.latest_part().extend(campaign.deed(event).map(Block::Line));
            }
            _ => {
                if let Event::Tracked { scene, .. } = *event {
                    self.playing.insert(place, scene);
                }
                campaign.deed(event).into_iter().for_each(|deed| self.deed(deed, tally_of(event), place));
            }
        }
    }

    fn deed(&mut self, deed: Spans, tally: Option<TextId>, place: Place) {
        let last_tally = self.chapter.last_tally;
        let blocks = self.part_at(place);
        if tally.is_some_and(|name| last_tally == Some((name, place, blocks.len()))) {
            blocks.pop();
        }
        blocks.push(Block::Line(deed));
        let length = blocks.len();
        self.chapter.last_tally = tally.map(|name| (name, place, length));
    }

    fn passage(&mut self, story: TextId, by: Seat, speaker: Speaker, place: Place) {
        if !self.campaign.view.names.is_taken_out(story) {
            let (voice, credit) = self.voices.of(speaker, by, story);
            let passage = self.campaign.passage(story, voice, credit);
            self.part_at(place).push(passage);
        }
    }

    /// The blocks of the part that goes on in this place.
    fn part_at(&mut self, place: Place) -> &mut Vec<Block> {
        let scene = self.playing.get(&place).and_then(|scene| Some((*scene, *self.titles.get(scene)?)));
        let chapter = &mut self.chapter;
        let Some((scene, title)) = scene else { return chapter.outside_scenes() };
        match chapter.of_scene.get(&scene) {
            Some(&at) => chapter.go_on(at),
            None => chapter.begin(Some(scene), Section::new(self.campaign.name(title), say!("book-continued"), [])),
        }
    }

    fn end_chapter(&mut self) {
        self.chapter.introduce();
        let next = Chapter { number: self.chapter.number + 1, ..Chapter::default() };
        let Chapter { number, heading: SessionHeading { title, summary }, parts, .. } =
            mem::replace(&mut self.chapter, next);
        // The summary gives the end away, so it comes at the end.
        let summary = summary.map(|summary| self.campaign.story(summary, Spans::NONE, Tone::Gold));
        let summary = summary.map(|summary| Section::new(say!("mortals-session-summary"), "", [summary]));
        let mut parts = parts.into_iter().chain(summary).peekable();
        let opening = parts.next_if(|part| part.title.is_empty()).into_iter().flat_map(|part| part.blocks);
        let title = words::session(number, title.map(|title| self.campaign.name(title)));
        let chapter = Section::new(title, "", opening.chain(parts.map(Block::Section)));
        self.done.extend((!chapter.blocks.is_empty()).then_some(chapter));
    }
}

impl Chapter {
    fn begin(&mut self, scene: Option<PromptId>, part: Section) -> &mut Vec<Block> {
        self.introduce();
        self.last_tally = None;
        self.of_scene.extend(scene.map(|scene| (scene, self.parts.len())));
        self.parts.push(part);
        self.go_on(self.parts.len() - 1)
    }

    fn go_on(&mut self, at: usize) -> &mut Vec<Block> {
        self.latest = Some(at);
        let newcomers = mem::take(&mut self.newcomers);
        let blocks = &mut self.parts[at].blocks;
        if !newcomers.is_empty() {
            let characters = newcomers.len();
            blocks.push(Block::Line(say!(
                "mortals-book-created",
                characters = characters,
                names = Spans::list(newcomers)
            )));
        }
        blocks
    }

    fn outside_scenes(&mut self) -> &mut Vec<Block> {
        if self.parts.last().is_none_or(|last| !last.title.is_empty()) {
            self.parts.push(Section::default());
        }
        self.go_on(self.parts.len() - 1)
    }

    fn latest_part(&mut self) -> &mut Vec<Block> {
        match self.latest {
            Some(at) => self.go_on(at),
            None => self.outside_scenes(),
        }
    }

    /// Tells of the newcomers now, before a new part begins.
    fn introduce(&mut self) {
        if !self.newcomers.is_empty() {
            self.latest_part();
        }
    }
}
