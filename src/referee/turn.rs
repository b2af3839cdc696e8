//! All that one move can read from the world, and all that it can do to it.

use std::mem;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Audience, Notice, Picture, Scene, TextError, TextKind, Texts, Voice, Writing, text::is_blank};
use crate::{
    cards::{Chance, Dealer, Dealt, Seed},
    ids::{PictureId, PromptId, Seat, TextId},
    language::Language,
    referee::{Readership, TextSource},
};

/// Who is moving, as far as the rules may know.
#[derive(Clone, Copy, Debug, Default)]
pub struct Actor {
    /// `None` for anyone who does not sit at the table.
    pub seat: Option<Seat>,
    /// Has Manage Server: may do what a host can, but is no GM.
    pub manages_server: bool,
    /// The actor was named when the table was opened, so a seat is kept for them.
    pub invited: bool,
    /// The actor has no seat, and may not take a seat unasked.
    pub is_guest: bool,
}

/// When and where a move is made, and its share of chance.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    /// Unix time in seconds.
    pub now: i64,
    /// The id of the interaction that makes the move.
    pub occasion: u64,
    pub entropy: Seed,
    pub scene: Option<Scene>,
    pub language: Language,
    pub reads_messages: bool,
}

/// What a table keeps beside its game, and an undo never rewinds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counters {
    chance: Chance,
    prompts: u32,
    /// Texts and pictures share one series of ids.
    writings: u32,
}

impl Counters {
    /// Makes the counters of an imported table, whose ids go on from the last ids in its file.
    pub fn after(prompts: u32, writings: u32) -> Self {
        Self { chance: Chance::default(), prompts, writings }
    }

    /// Gives out the id of a new text or picture.
    pub fn next_writing(&mut self) -> u32 {
        self.writings += 1;
        self.writings
    }

    /// Every later text has a greater id.
    pub fn last_text(&self) -> TextId {
        TextId(self.writings)
    }
}

/// Who is in a seat from now on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seating {
    Actor(Seat),
    /// The automa takes the first of these names that is like no player's. Without one, it goes by its seat's number.
    Automa(Seat, Vec<String>),
    /// Whoever holds the seat is sent away, and may not come back unasked.
    Dismissed(Seat),
}

pub struct Turn<'a, E> {
    pub actor: Actor,
    /// Unix time in seconds.
    pub now: i64,
    /// Grows with time, and differs for each request.
    pub occasion: u64,
    /// The scene of the move: the mover's own, until the rules say that the move belongs elsewhere. `None` is the
    /// table's own channel.
    pub scene: Option<Scene>,
    /// The table's language, for the words that the rules write themselves.
    pub language: Language,
    /// Discord shows the bot ordinary messages, so a scene can be recorded.
    pub reads_messages: bool,
    pub dealer: Dealer,
    texts: &'a Texts,
    /// Where the texts that are written now come from.
    source: TextSource,
    notices: Vec<Notice<E>>,
    effects: Effects,
}

/// What an accepted move did besides changing the state.
#[derive(Debug, Default)]
pub struct Effects {
    pub counters: Counters,
    pub dealt: Vec<Dealt>,
    pub writings: Vec<Writing>,
    /// Texts that were whispered, and that the whole table may now read.
    pub published: Vec<TextId>,
    pub pictures: Vec<(PictureId, Picture)>,
    pub dropped_pictures: Vec<PictureId>,
    pub seatings: Vec<Seating>,
    /// Someone saw a card or took a seat, so the move cannot be undone.
    pub irreversible: bool,
    /// The move makes sense without its words, so they go no further than the place where they were typed.
    pub words_stay: bool,
}

impl<'a, E> Turn<'a, E> {
    pub fn new(counters: Counters, texts: &'a Texts, actor: Actor, moment: Moment) -> Self {
        let dealer = Dealer::new(counters.chance.clone(), moment.entropy, moment.occasion);
        let effects = Effects { counters, ..Effects::default() };
        Self {
            actor,
            now: moment.now,
            occasion: moment.occasion,
            scene: moment.scene,
            language: moment.language,
            reads_messages: moment.reads_messages,
            dealer,
            texts,
            source: TextSource::Typed,
            notices: Vec::new(),
            effects,
        }
    }

    /// Lends the turn to rules that have another type of event, and keeps their events as `convert` turns them.
    pub fn with_events<F, T>(&mut self, convert: fn(F) -> E, act: impl FnOnce(&mut Turn<F>) -> T) -> T {
        let Self { actor, now, occasion, scene, language, reads_messages, texts, source, .. } = *self;
        let dealer = mem::take(&mut self.dealer);
        let effects = mem::take(&mut self.effects);
        let mut lent = Turn {
            actor,
            now,
            occasion,
            scene,
            language,
            reads_messages,
            dealer,
            texts,
            source,
            notices: Vec::new(),
            effects,
        };
        let outcome = act(&mut lent);
        (self.actor, self.scene) = (lent.actor, lent.scene);
        (self.dealer, self.effects) = (lent.dealer, lent.effects);
        self.notices.extend(
            lent.notices.into_iter().map(|Notice { audience, event }| Notice { audience, event: convert(event) }),
        );
        outcome
    }

    pub fn announce(&mut self, event: E) {
        self.notices.push(Notice { audience: Audience::Table, event });
    }

    /// Tells those who are in a scene, or else the whole table.
    pub fn announce_in(&mut self, scene: Option<Scene>, event: E) {
        self.notices.push(Notice { audience: scene.map_or(Audience::Table, Audience::Scene), event });
    }

    pub fn whisper(&mut self, to: impl IntoIterator<Item = Seat>, event: E) {
        self.notices.push(Notice { audience: Audience::Only(to.into_iter().collect()), event });
    }

    pub fn new_prompt(&mut self) -> PromptId {
        self.effects.counters.prompts += 1;
        PromptId(self.effects.counters.prompts)
    }

    /// Keeps a text, with the actor as its author.
    pub fn write(&mut self, kind: TextKind, typed: &str) -> Result<TextId, TextError> {
        let body = kind.tidy(typed)?;
        let id = TextId(self.effects.counters.next_writing());
        self.effects.writings.push(Writing {
            id,
            kind,
            body,
            source: self.source,
            readership: Readership::Table,
            pictures: Vec::new(),
            is_in_channel: false,
        });
        Ok(id)
    }

    /// Keeps a name that, in a closed scene, only the people there may read, whoever is told of it first.
    pub fn write_name_in_scene(&mut self, typed: &str) -> Result<TextId, TextError> {
        let id = self.write(TextKind::Name, typed)?;
        if let (Some(scene), Some(writing)) =
            (self.scene.filter(|scene| scene.is_closed), self.effects.writings.last_mut())
        {
            writing.readership = Readership::Place(scene.channel);
        }
        Ok(id)
    }

    /// Keeps a text that is optional. Returns `None` if it was left out or is blank.
    pub fn write_optional(&mut self, kind: TextKind, typed: Option<&str>) -> Result<Option<TextId>, TextError> {
        typed.filter(|typed| !is_blank(typed)).map(|typed| self.write(kind, typed)).transpose()
    }

    /// Lets the whole table read a text that an earlier move whispered. That cannot be undone.
    pub fn publish(&mut self, text: TextId) {
        self.effects.published.push(text);
        self.effects.irreversible = true;
    }

    /// Makes a part of the move whose texts the actor has not typed.
    pub fn writing_from<T>(&mut self, source: TextSource, act: impl FnOnce(&mut Self) -> T) -> T {
        let before = mem::replace(&mut self.source, source);
        let outcome = act(self);
        self.source = before;
        outcome
    }

    /// Says where all the texts come from that the rest of the move writes.
    pub fn set_source(&mut self, source: TextSource) {
        self.source = source;
    }

    /// For a move that must never wait for a confirmation, and that the table can follow without its words.
    pub fn leave_words_in_place(&mut self) {
        self.effects.words_stay = true;
    }

    pub fn read(&self, id: TextId) -> &str {
        let writings = &self.effects.writings;
        let fresh = writings.binary_search_by_key(&id, |writing| writing.id).ok().and_then(|at| writings.get(at));
        fresh.map_or_else(|| self.texts.get(id), |writing| &writing.body)
    }

    /// A settled entry that the state has let go of.
    pub fn recall<T: DeserializeOwned>(&self, number: u32) -> Option<T> {
        serde_json::from_str(self.texts.facts(number)).ok()
    }

    pub fn keep_picture(&mut self, picture: Picture) -> PictureId {
        let id = PictureId(self.effects.counters.next_writing());
        self.effects.pictures.push((id, picture));
        id
    }

    /// Deletes the picture for good, so the move cannot be undone.
    pub fn drop_picture(&mut self, picture: PictureId) {
        self.effects.dropped_pictures.push(picture);
        self.effects.irreversible = true;
    }

    /// Keeps the pictures with the story that the actor has written in this move, if they wrote one, and returns them.
    pub fn illustrate(&mut self, pictures: &[Picture]) -> Vec<PictureId> {
        let Some(story) = self.place_of_own(TextKind::Story) else { return Vec::new() };
        let kept: Vec<PictureId> = pictures.iter().map(|each| self.keep_picture(each.clone())).collect();
        self.effects.writings[story].pictures.clone_from(&kept);
        kept
    }

    /// Keeps a story that stands in the channel as the actor's own message.
    pub fn write_message(&mut self, typed: &str) -> Result<TextId, TextError> {
        let story = self.write(TextKind::Story, typed)?;
        if let Some(writing) = self.effects.writings.last_mut() {
            writing.is_in_channel = true;
        }
        Ok(story)
    }

    /// Keeps a proxy's name. Its portrait is kept with it, and so has the same readers.
    pub fn write_voice(&mut self, name: &str, portrait: Option<Picture>) -> Result<Voice, TextError> {
        let name = self.write(TextKind::Name, name)?;
        let portrait = portrait.map(|picture| self.keep_picture(picture));
        if let Some(writing) = self.effects.writings.last_mut() {
            writing.pictures.extend(portrait);
        }
        Ok(Voice { name, portrait })
    }

    /// Says where the message stands from which the actor's text of this kind was taken, and returns that text.
    pub fn note_message(&mut self, kind: TextKind, is_in_channel: bool) -> Option<TextId> {
        let place = self.place_of_own(kind)?;
        self.effects.writings[place].is_in_channel = is_in_channel;
        Some(self.effects.writings[place].id)
    }

    pub fn kept_pictures(&self) -> Vec<PictureId> {
        self.effects.pictures.iter().map(|(id, _)| *id).collect()
    }

    /// Gives the actor this seat, from now on.
    pub fn sit(&mut self, seat: Seat) {
        self.actor.seat = Some(seat);
        self.effects.seatings.push(Seating::Actor(seat));
    }

    /// Takes this seat from whoever held it, and gives it to the bot.
    pub fn seat_automa(&mut self, seat: Seat) {
        self.seat_named_automa(seat, Vec::new());
    }

    /// As [`seat_automa`](Self::seat_automa), with names for it to choose from.
    pub fn seat_named_automa(&mut self, seat: Seat, names: Vec<String>) {
        self.effects.seatings.push(Seating::Automa(seat, names));
    }

    /// Empties this seat against its holder's will.
    pub fn dismiss(&mut self, seat: Seat) {
        self.effects.seatings.push(Seating::Dismissed(seat));
    }

    /// Makes a further move within this one, as the bot in `seat`.
    pub fn as_automa<T>(&mut self, seat: Seat, act: impl FnOnce(&mut Self) -> T) -> T {
        let mover = mem::replace(&mut self.actor, Actor { seat: Some(seat), ..Actor::default() });
        let outcome = self.writing_from(TextSource::Automa, act);
        self.actor = mover;
        outcome
    }

    /// For a move that others build on at once.
    pub fn rule_out_undo(&mut self) {
        self.effects.irreversible = true;
    }

    /// Rules out an undo. Shuffles and draws do so by themselves; call this when cards already dealt are shown.
    pub fn show_cards(&mut self) {
        self.effects.irreversible = true;
    }

    pub fn finish(self) -> (Vec<Notice<E>>, Effects) {
        let mut effects = self.effects;
        effects.irreversible |= self.dealer.moved_cards() || !effects.seatings.is_empty();
        (effects.counters.chance, effects.dealt) = self.dealer.finish();
        (self.notices, effects)
    }

    fn place_of_own(&self, kind: TextKind) -> Option<usize> {
        self.effects.writings.iter().position(|writing| writing.kind == kind && writing.source != TextSource::Automa)
    }
}
