//! Who speaks each passage. A writer is credited at their first passage in each voice, and not again.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use super::{Mortals, cast::Cast};
use crate::{
    games::mortals::rules::{CharacterId, Event, Speaker},
    ids::{PictureId, Seat, TextId},
    posts::{
        Spans, When,
        chronicle::{Tone, Voice},
        say,
    },
    typed::bare,
};

const TONES: [Tone; 5] = [Tone::Blue, Tone::Red, Tone::Green, Tone::Violet, Tone::Orange];

/// Who is speaking, under whichever name.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Role {
    Gm,
    Writer,
    Character(CharacterId),
    /// A proxy whose name, given bare, is no character's.
    Guest(String),
}

pub struct Voices<'a> {
    campaign: &'a Mortals<'a>,
    cast: &'a Cast<'a>,
    /// The newest portrait of each proxy, by its writer's seat and its name.
    avatars: HashMap<(Seat, &'a str), PictureId>,
    /// Each voice, by its speaker's role, its name and its writer's name.
    known: HashMap<(Role, &'a str, String), Arc<Voice>>,
    credited: HashSet<(Role, String)>,
    guests: Vec<(Arc<Voice>, Spans)>,
}

pub fn tone_of(id: CharacterId) -> Tone {
    TONES[id.0 as usize % TONES.len()]
}

impl<'a> Voices<'a> {
    pub fn new(campaign: &'a Mortals<'a>, cast: &'a Cast<'a>) -> Self {
        let avatars = campaign.events.iter().filter_map(|(_, event)| match *event {
            Event::Narrated { by, speaker: Speaker::Proxy { name, portrait }, .. } => {
                Some(((by, campaign.view.names.raw(name)), portrait.filter(|id| campaign.pictures.contains_key(id))?))
            }
            _ => None,
        });
        let (known, credited, guests) = Default::default();
        Self { campaign, cast, avatars: avatars.collect(), known, credited, guests }
    }

    /// The voice of a passage, with its writer's name if that is still owed.
    pub fn of(&mut self, speaker: Speaker, by: Seat, story: TextId) -> (Arc<Voice>, Spans) {
        let campaign = self.campaign;
        let names = campaign.view.names;
        let (role, name) = match speaker {
            Speaker::Gm => (Role::Gm, ""),
            Speaker::Writer => (Role::Writer, ""),
            Speaker::Character(who) => (Role::Character(who.id), names.raw(who.name)),
            Speaker::Proxy { name, .. } => {
                let spelled = bare(names.raw(name));
                (self.cast.called(&spelled).map_or(Role::Guest(spelled), Role::Character), names.raw(name))
            }
        };
        let writer = campaign.player(by, When::Written(story));
        let key = (role.clone(), name, writer.plain(names.language));
        let is_first = self.credited.insert((role.clone(), key.2.clone()));
        let voice = self.known.get(&key).cloned().unwrap_or_else(|| {
            let avatar = self.avatars.get(&(by, name)).copied();
            Arc::new(self.new_voice(speaker, &role, avatar, &writer))
        });
        self.known.insert(key, voice.clone());
        if is_first && matches!(role, Role::Guest(_)) {
            self.guests.push((voice.clone(), writer.clone()));
        }
        (voice, if is_first && role != Role::Writer { say!("book-written-by", player = writer) } else { Spans::NONE })
    }

    /// The proxies who spoke and are no character, each with its writer.
    pub fn guests(&self) -> &[(Arc<Voice>, Spans)] {
        &self.guests
    }

    fn new_voice(&self, speaker: Speaker, role: &Role, avatar: Option<PictureId>, writer: &Spans) -> Voice {
        let name = match speaker {
            Speaker::Gm => say!("mortals-book-gm"),
            Speaker::Writer => writer.clone(),
            Speaker::Character(who) => self.campaign.name(who.name),
            Speaker::Proxy { name, .. } => self.campaign.name(name),
        };
        let (portrait, tone) = match *role {
            Role::Gm => (None, Tone::Gold),
            Role::Writer => (None, Tone::Plain),
            Role::Character(id) => (self.cast.face(id, self.campaign).portrait.or(avatar), tone_of(id)),
            Role::Guest(_) => (avatar, TONES[self.guests.len() % TONES.len()]),
        };
        let portrait = portrait.and_then(|id| self.campaign.pictures.get(&id).cloned());
        Voice { name, portrait, tone, is_narrator: *role == Role::Gm }
    }
}
