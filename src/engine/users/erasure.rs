//! Which wordings are one user's, wherever they were copied, and what takes their place.

use std::collections::{BTreeMap, HashMap, HashSet, hash_map::Entry};

use itertools::Itertools;
use serde::Serialize;

use super::phrases::Phrases;
use crate::{
    engine::{Error, Person, table::language_of, texts},
    ids::{TableId, TextId, UserId},
    language::{Key, Language, key},
    referee::{ERASED, TextKind, TextSource, Wording},
    store::{Db, erasure, wordings::WordingRow},
    typed,
};

/// One wording, and what it is to say.
#[derive(Serialize)]
pub struct Overwrite {
    pub text: TextId,
    version: u32,
    #[serde(skip)]
    pub old: String,
    pub new: String,
    source: TextSource,
}

impl Overwrite {
    fn of(wording: Wording, new: String, source: TextSource) -> Self {
        Self { text: wording.text, version: wording.version, old: wording.body, new, source }
    }

    /// Whether all of it is the user's. Otherwise it only quotes or mentions them.
    pub fn is_own(&self) -> bool {
        self.source == TextSource::Erased
    }
}

pub type Overwrites = BTreeMap<TableId, Vec<Overwrite>>;

/// All that forgetting this person changes. A character under their own name is renamed even if they keep their stories.
pub async fn overwrites(db: &mut Db, person: &Person, keep_stories: bool) -> Result<Overwrites, Error> {
    let mut own = read_all(erasure::signed_by(db, person.user).await?)?;
    own.retain(|(_, wording)| matches!(wording.source, TextSource::Typed | TextSource::Nickname | TextSource::File));
    let games = erasure::games_among(db, own.iter().map(|(table, _)| *table).unique().collect_vec()).await?;

    let seats = erasure::seats(db, person.user).await?;
    let dealt =
        own.iter().filter(|(_, wording)| wording.source == TextSource::Nickname).map(|(_, wording)| &wording.body);
    let names = dealt.chain(seats.iter().map(|(_, name, _)| name)).chain([&person.name]);
    let names: HashSet<String> = names.map(|name| stem(name).into()).collect();

    let mut overwrites = Overwrites::new();
    let mut new_names = NewNames::default();
    let mut quotable = Vec::new();
    for (table, wording) in own {
        let is_game = games.contains(&table);
        let new = match wording.kind {
            TextKind::Name if !is_game && names.contains(stem(&wording.body)) => {
                new_names.next(db, table, wording.text, key!("stand-in-namesake")).await?
            }
            _ if keep_stories => continue,
            TextKind::Name => new_names.next(db, table, wording.text, key!("stand-in-erased-name")).await?,
            _ => ERASED.into(),
        };
        if is_game && matches!(wording.kind, TextKind::Name | TextKind::Trait | TextKind::Entry) {
            quotable.push((wording.body.clone(), new.clone()));
        }
        overwrites.entry(table).or_default().push(Overwrite::of(wording, new, TextSource::Erased));
    }

    // A sentence that the bot made of several people's words loses only this person's.
    let phrases = Phrases::new(quotable.iter().map(|(old, new)| (&**old, &**new)));
    for (table, quote) in read_all(erasure::quoted_around(db, person.user).await?)? {
        let new = phrases.replace_in(&quote.body);
        if new != quote.body {
            let source = quote.source;
            overwrites.entry(table).or_default().push(Overwrite::of(quote, new, source));
        }
    }

    remove_mentions(db, person.user, &mut overwrites).await?;
    Ok(overwrites)
}

/// Takes the user out of whatever mentions them, whoever wrote it.
async fn remove_mentions(db: &mut Db, user: UserId, overwrites: &mut Overwrites) -> Result<(), Error> {
    let unnamed = |words: &str| typed::without_user(words, user.0.cast_unsigned()).into_owned();
    let mut mentions = Vec::new();
    // An export has a plain name in place of each mention, and so has its import.
    let mut exported = HashMap::new();
    for (table, wording) in read_all(erasure::mentioning(db, user).await?)? {
        let new = unnamed(&wording.body);
        exported.insert((wording.text, typed::named(&wording.body).into_owned()), typed::named(&new).into_owned());
        mentions.push((table, wording, new));
    }
    for (table, copy) in
        read_all(erasure::imported_as(db, exported.keys().map(|(_, body)| body.clone()).collect()).await?)?
    {
        mentions.extend(exported.get(&(copy.text, copy.body.clone())).map(|new| (table, copy, new.clone())));
    }
    for (table, wording, new) in mentions {
        let changed = overwrites.entry(table).or_default();
        match changed.iter_mut().find(|each| (each.text, each.version) == (wording.text, wording.version)) {
            Some(overwrite) => overwrite.new = unnamed(&overwrite.new),
            None => {
                let source = wording.source;
                changed.push(Overwrite::of(wording, new, source));
            }
        }
    }
    Ok(())
}

fn read_all(rows: Vec<WordingRow>) -> Result<Vec<(TableId, Wording)>, Error> {
    rows.into_iter().map(|row| Ok((row.table_id, texts::read(row)?))).collect()
}

/// Names tell characters apart, so no two at one table get the same.
#[derive(Default)]
struct NewNames(HashMap<TableId, NamesAtTable>);

struct NamesAtTable {
    language: Language,
    /// These are in lower case.
    taken: HashSet<String>,
}

impl NewNames {
    async fn next(&mut self, db: &mut Db, table: TableId, text: TextId, stem: Key) -> Result<String, Error> {
        let NamesAtTable { language, taken } = match self.0.entry(table) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(NamesAtTable {
                language: language_of(db, table).await?,
                taken: erasure::names(db, table).await?.iter().map(|name| name.to_lowercase()).collect(),
            }),
        };
        let stem = stem.in_language(*language);
        let mut names = (u64::from(text.0)..).map(|number| format!("{stem} {number}"));
        Ok(names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default())
    }
}

/// Strips the number that a second character under the same name gets.
fn stem(name: &str) -> &str {
    name.trim_end_matches(|c: char| c == ' ' || c.is_ascii_digit())
}
