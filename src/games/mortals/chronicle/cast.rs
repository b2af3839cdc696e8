//! Everyone who has been in the story, the dead and the retired too.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    sync::Arc,
};

use itertools::Itertools;

use super::{Mortals, voices::tone_of};
use crate::{
    games::mortals::{
        posts::{belongings, words},
        rules::{CharacterId, Event, Face, NAMELESS, Named, Owner, Sheet, Tracked},
    },
    ids::TextId,
    posts::{
        Spans,
        chronicle::{Block, Section, Tone, Voice},
        say, spans,
    },
    typed::bare,
};

pub struct Cast<'a> {
    /// Each sheet is as it is now, or was when its character retired.
    party: BTreeMap<CharacterId, &'a Sheet>,
    /// The faces of those who have retired.
    retired: HashMap<CharacterId, Face>,
    /// The names that each character has given up, the oldest first.
    former_names: HashMap<CharacterId, Vec<TextId>>,
    /// Everyone else whom the table has met.
    others: BTreeMap<CharacterId, Named>,
    /// Who bears or bore each name, given bare.
    by_name: HashMap<String, CharacterId>,
}

impl<'a> Cast<'a> {
    pub fn of(campaign: &Mortals<'a>) -> Self {
        let view = campaign.view.table;
        let mut party: BTreeMap<_, _> = view.party.iter().map(|sheet| (sheet.id, sheet)).collect();
        let (mut retired, mut others, mut renamed) = (HashMap::new(), BTreeMap::new(), Vec::new());
        let mut foes = HashSet::new();
        for (_, event) in campaign.events {
            match event {
                Event::Retired { sheet, face } => {
                    party.insert(sheet.id, sheet);
                    retired.insert(sheet.id, *face);
                }
                Event::Tracked { change: Tracked::Entered(entered), .. } => {
                    foes.extend(entered.iter().map(|foe| foe.id))
                }
                Event::Renamed { who, was } => renamed.push((who.id, *was)),
                Event::Edited { before, after } if before.name != after.name => renamed.push((after.id, before.name)),
                // Only the GM is told when an NPC retires.
                Event::Shown { who, .. } => _ = others.insert(who.id, *who),
                Event::Flipped { flip, .. } if flip.who.id != NAMELESS => _ = others.insert(flip.who.id, flip.who),
                _ => {}
            }
        }
        // A foe that was made for one scene is told of there.
        others.retain(|id, _| !foes.contains(id));
        others.extend(view.npcs.iter().map(|&npc| (npc.id, npc)));
        others.retain(|id, _| !party.contains_key(id));
        let present = others.values().copied().chain(party.values().map(|sheet| sheet.named()));
        let names = renamed.iter().copied().chain(present.map(|who| (who.id, who.name)));
        let by_name = names.map(|(id, name)| (bare(campaign.view.names.raw(name)), id)).collect();
        Self { party, retired, former_names: renamed.into_iter().into_group_map(), others, by_name }
    }

    pub fn party_size(&self) -> usize {
        self.party.len()
    }

    /// The character who has this bare name, or had it.
    pub fn called(&self, name: &str) -> Option<CharacterId> {
        self.by_name.get(name).copied()
    }

    pub fn face(&self, id: CharacterId, campaign: &Mortals) -> Face {
        self.retired.get(&id).copied().unwrap_or_else(|| campaign.view.face(id))
    }

    /// `guests` are the proxies who spoke, each with its writer.
    pub fn chapter(&self, campaign: &Mortals, guests: &[(Arc<Voice>, Spans)]) -> Section {
        let party = self.party.values().map(|sheet| self.plate(sheet, campaign));
        let (portrayed, met): (Vec<&Named>, Vec<&Named>) =
            self.others.values().partition(|npc| !self.face(npc.id, campaign).is_blank());
        let portrayed = portrayed.into_iter().map(|npc| {
            Section::new(campaign.name(npc.name), "", self.likeness(npc.id, campaign)).toned(tone_of(npc.id))
        });
        let guests = guests.iter().map(|(voice, writer)| {
            let portrait = voice.portrait.clone().map(|picture| Block::Picture { picture, caption: Spans::NONE });
            Section::new(&voice.name, writer, portrait).toned(voice.tone)
        });
        let met = met.into_iter().unique_by(|npc| campaign.view.names.raw(npc.name));
        let met = Spans::list(met.map(|npc| campaign.name(npc.name)));
        let met = (!met.is_empty()).then(|| Block::Line(say!("mortals-book-npcs", names = met)));
        let plates = [Block::Plates(party.collect()), Block::Plates(portrayed.chain(guests).collect())];
        Section::new(say!("mortals-book-characters"), "", plates.into_iter().filter_map(Block::unless_empty).chain(met))
    }

    fn plate(&self, sheet: &Sheet, campaign: &Mortals) -> Section {
        let former = self.former_names.get(&sheet.id).map_or(&[][..], Vec::as_slice);
        let player = match sheet.owner {
            Owner::Player(seat) => campaign.players_since(seat, former.first().copied().unwrap_or(sheet.name)),
            Owner::Npc | Owner::Unclaimed => say!("mortals-book-unclaimed"),
        };
        let fate = if sheet.out {
            say!("mortals-book-out")
        } else {
            self.retired.contains_key(&sheet.id).then(|| say!("mortals-book-has-retired")).into()
        };
        let spelled = |name: &&TextId| campaign.view.names.raw(**name);
        let former = former.iter().unique_by(spelled).filter(|name| spelled(name) != spelled(&&sheet.name));
        let former = Spans::list(former.map(|&name| campaign.name(name)));
        let former = (!former.is_empty()).then(|| Block::Line(say!("mortals-book-once-called", names = former)));
        let elements = sheet.slots.iter().filter_map(|slot| Some(spans![slot.card, " ", campaign.text(slot.element?)]));
        let points =
            say!("mortals-book-points", determination = sheet.determination.held, xp = words::experience(sheet));
        let wounds =
            (!sheet.wounds.is_empty()).then(|| say!("mortals-book-wounds", cards = campaign.lost(&sheet.wounds)));
        let rest = [
            former,
            Block::List(elements.collect()).unless_empty(),
            belongings::line(sheet, |item| campaign.text(item)).map(Block::Line),
            wounds.map(Block::Line),
            Some(Block::Line(Spans::from(&sheet.cards()))),
            Some(Block::Line(points)),
        ];
        let blocks = self.likeness(sheet.id, campaign).chain(rest.into_iter().flatten());
        Section::new(campaign.name(sheet.name), Spans::join([player, fate], " · "), blocks).toned(tone_of(sheet.id))
    }

    fn likeness(&self, id: CharacterId, campaign: &Mortals) -> impl Iterator<Item = Block> + use<> {
        let Face { portrait, about, patron } = self.face(id, campaign);
        let portrait = portrait.and_then(|id| campaign.pictures.get(&id).cloned());
        let patron = patron.map(|patron| say!("mortals-book-patron", patron = campaign.name(patron).toned(Tone::Gold)));
        let blocks = [
            portrait.map(|picture| Block::Picture { picture, caption: Spans::NONE }),
            about.map(|about| campaign.story(about, Spans::NONE, tone_of(id))),
            patron.map(Block::Line),
        ];
        blocks.into_iter().flatten()
    }
}
