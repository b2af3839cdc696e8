//! Finding entries and characters by what someone has typed so far.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{
    Lore,
    index::{self, SHORTEST_NEAR, Spelled, can_be_misspelled},
};
use crate::{
    engine::Error,
    ids::{EntryId, TableId},
    posts::{
        Choice, limits,
        lore::{Character, Entry, Subject},
    },
    store::{
        Db,
        lore::{self, Shelves},
        lore_index::{Index, Sought},
    },
    typed::{self, bare},
};

const MAX_FOUND: usize = 50;
const MAX_CHARACTERS: usize = 5;
const MAX_WORDS: usize = 12;
/// How many words one typed word may be taken for.
const MAX_NEAR: usize = 20;
const TWO_SLIPS_FROM: usize = 8;

/// How much a search reads. Texts take several times as long as names.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Depth {
    Names,
    Texts,
}

/// What a search has found.
pub(super) struct Found {
    pub ids: Vec<EntryId>,
    /// As many of those entries as can be suggested.
    likeliest: Vec<Entry>,
    pub characters: Vec<Character>,
}

pub(super) enum Meant {
    One(Subject),
    Unclear(Found),
}

impl Lore<'_> {
    pub async fn suggest(&self, typed: &str) -> Result<Vec<Choice>, Error> {
        let entries = self.best(typed, None).await?;
        let characters = self.characters_named(typed, &entries).await?;
        // A character whose name it is comes before a mere mention.
        let (named, others): (Vec<&Entry>, Vec<&Entry>) =
            entries.iter().partition(|entry| typed::holds(&entry.title().plain(self.request.language), name_in(typed)));
        let choices = named.into_iter().map(Entry::suggestion).chain(characters.iter().map(Character::choice));
        Ok(choices.chain(others.into_iter().map(Entry::suggestion)).take(limits::CHOICES).collect())
    }

    /// Finds as many entries as can be suggested. `settled_at` narrows them to what that table's game settled.
    pub async fn best(&self, typed: &str, settled_at: Option<TableId>) -> Result<Vec<Entry>, Error> {
        let db = &mut *self.engine.store.read().await?;
        let shelves = match settled_at {
            Some(table) => &Shelves { tables: vec![table], kept: Vec::new() },
            None => &self.shelves,
        };
        let found = find(db, shelves, name_in(typed), limits::CHOICES, Depth::Texts).await?;
        let mut entries = self.load(db, &found).await?;
        entries.retain(|entry| settled_at.is_none() || entry.stored.number.is_some());
        Ok(entries)
    }

    /// Finds the one subject that was meant: by a suggestion's value or label, by a name that nothing else has, or by
    /// words that only one entry holds.
    pub async fn meant(&self, typed: &str) -> Result<Option<Subject>, Error> {
        Ok(match self.work_out(typed).await? {
            Meant::One(subject) => Some(subject),
            Meant::Unclear(_) => None,
        })
    }

    pub(super) async fn work_out(&self, typed: &str) -> Result<Meant, Error> {
        if let Some(subject) = Subject::of_value(typed) {
            return Ok(Meant::One(subject));
        }
        if let [(true, subject)] = self.best_subjects(typed, &self.search(typed, Depth::Names).await?)[..] {
            return Ok(Meant::One(subject));
        }
        let found = self.search(typed, Depth::Texts).await?;
        Ok(match self.best_subjects(typed, &found)[..] {
            [(_, subject)] => Meant::One(subject),
            _ => Meant::Unclear(found),
        })
    }

    /// Lists the subjects that are called just what was typed, or else all. Each says whether it is called so.
    fn best_subjects(&self, typed: &str, found: &Found) -> Vec<(bool, Subject)> {
        let label = |choice: Choice| choice.label.label(self.request.language, limits::CHOICE_TEXT);
        let is_it = |name: &str, choice| [name, &label(choice)].map(bare).contains(&bare(typed));
        let is_entry = |entry: &Entry| entry.names().chain([""]).any(|name| is_it(name, entry.suggestion()));
        let entries = found.likeliest.iter().map(|entry| (is_entry(entry), Subject::Entry(entry.id)));
        let cast =
            found.characters.iter().map(|each| (is_it(&each.name.words, each.choice()), Subject::Character(each.id)));
        entries.chain(cast).max_set_by_key(|(is_named, _)| *is_named)
    }

    pub(super) async fn search(&self, typed: &str, depth: Depth) -> Result<Found, Error> {
        let mut db = self.engine.store.read().await?;
        let ids = find(&mut db, &self.shelves, name_in(typed), MAX_FOUND, depth).await?;
        let likeliest = self.load(&mut db, ids.get(..limits::CHOICES).unwrap_or(&ids)).await?;
        // The cast is read with a connection of its own.
        drop(db);
        Ok(Found { characters: self.characters_named(typed, &likeliest).await?, ids, likeliest })
    }

    /// Leaves out the NPCs whose page is that of one of these `entries`.
    async fn characters_named(&self, typed: &str, entries: &[Entry]) -> Result<Vec<Character>, Error> {
        let sought = sought_in(name_in(typed));
        let is_meant = |character: &Character| {
            let name = &character.name.words;
            let own = typed::words(name).into_iter().map(|word| word.bare).chain(typed::emojis_in(name)).collect_vec();
            let holds =
                |it: &str, word: &str| it.starts_with(word) || (typed::joins_compounds(word) && it.contains(word));
            let is_in_name = |word: &String| own.iter().any(|it| holds(it, word) || is_near(word, it));
            !sought.is_empty()
                && sought.iter().all(is_in_name)
                && !entries.iter().any(|entry| character.is_subject_of(entry))
        };
        Ok(self.cast(false).await?.into_iter().filter(is_meant).take(MAX_CHARACTERS).collect())
    }
}

/// Finds entries by number, then by name, then by a near miss of a name, then by any of their words, and last by a near
/// miss of a name in their text. If nothing was typed, it lists the newest.
async fn find(db: &mut Db, shelves: &Shelves, typed: &str, most: usize, depth: Depth) -> Result<Vec<EntryId>, Error> {
    let words = sought_in(typed);
    let limit = most as u32;
    if words.is_empty() {
        return Ok(if typed.trim().is_empty() { lore::newest(db, shelves, limit).await? } else { Vec::new() });
    }
    let mut found = Vec::new();
    if let [word] = &words[..]
        && let Ok(number) = word.trim_start_matches('q').parse()
    {
        for &table in &shelves.tables {
            found.extend(lore::numbered(db, table, number).await?.map(|row| row.id));
        }
        if word.starts_with('q') && !found.is_empty() {
            return Ok(found);
        }
    }
    let index = index::open(db, shelves).await?;
    let named = index.find(db, Sought::NameHas(&words), limit).await?;
    // This reads every name again, only to put the closest first.
    if named.len() > 1 {
        found.extend(index.find(db, Sought::NameIs(&words), limit).await?);
    }
    found.extend(named);
    if depth == Depth::Names {
        return Ok(found.into_iter().unique().take(most).collect());
    }
    let has_name = !found.is_empty();
    if found.iter().unique().count() < most {
        let by_words = index.find(db, Sought::Anywhere(&words), limit).await?;
        let near = if has_name { Vec::new() } else { nearly(db, &index, Spelled::InName, &words).await? };
        found.extend(near.into_iter().chain(by_words));
    }
    if found.is_empty() {
        found = nearly(db, &index, Spelled::Anywhere, &words).await?;
        found.sort_by_key(|&id| Reverse(id));
    }
    Ok(found.into_iter().unique().take(most).collect())
}

/// Finds the entries that nearly have each of these words. Short words are left out.
async fn nearly(db: &mut Db, index: &Index<'_>, list: Spelled, words: &[String]) -> Result<Vec<EntryId>, Error> {
    let mut found: Option<Vec<EntryId>> = None;
    for word in words.iter().filter(|word| word.chars().count() >= SHORTEST_NEAR) {
        // As a last resort, it may be the end of a compound: `Turm` finds `Drachenturm`.
        let is_meant = |other: &String| match list {
            Spelled::InName => is_near(word, other),
            Spelled::Anywhere => can_be_misspelled(word) && (is_near(word, other) || other.ends_with(word.as_str())),
        };
        let mut others = Vec::new();
        let second_half = word.chars().count().div_ceil(2);
        for spelling in list.spellings(word) {
            let prefix: String = spelling.chars().take(spelling.chars().count() - second_half).collect();
            others.extend(index.words_spelled(db, &prefix).await?.into_iter().filter(is_meant));
        }
        let spellings = others
            .iter()
            .unique()
            .take(MAX_NEAR)
            .map(|other| list.spellings(other))
            .map(|[forwards, _]| forwards)
            .collect_vec();
        let mut near = index.entries_spelling(db, &spellings).await?;
        near.retain(|entry| found.as_ref().is_none_or(|earlier| earlier.contains(entry)));
        found = Some(near);
    }
    Ok(found.unwrap_or_default())
}

fn is_near(typed: &str, word: &str) -> bool {
    let slips = match typed.chars().count() {
        ..SHORTEST_NEAR => 0,
        SHORTEST_NEAR..TWO_SLIPS_FROM => 1,
        _ => 2,
    };
    strsim::damerau_levenshtein(typed, word) <= slips
}

/// Emojis count only where there are no words, since they often just adorn those.
fn sought_in(typed: &str) -> Vec<String> {
    let words = typed::words(typed).into_iter().map(|word| word.bare).collect_vec();
    let sought = if words.is_empty() { typed::emojis_in(typed) } else { words };
    sought.into_iter().take(MAX_WORDS).collect()
}

/// Discord may send a suggestion's whole label, which starts with its entry's number or name.
fn name_in(typed: &str) -> &str {
    typed.split(" · ").next().unwrap_or_default()
}
