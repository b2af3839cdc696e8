//! Which texts are one user's, wherever they were copied, and what takes their place.

use std::collections::{BTreeMap, HashMap, HashSet};

use itertools::Itertools;

use super::phrases::Phrases;
use crate::{
    engine::{Error, Games, Person, Provenance, Slot},
    ids::{TableId, TextId, UserId},
    referee::TextKind,
    store::{Db, erasure, erasure::Written, log, people},
    typed,
};

const ERASED: &str = "(erased)";

/// A text, what it says, and what it is to say.
pub type Change = (TextId, String, String);
pub type Changes = BTreeMap<TableId, Vec<Change>>;

/// A user's texts, and those of others that may repeat them.
pub struct Writings {
    user: UserId,
    /// Oldest first.
    texts: Vec<(Written, Provenance)>,
    company: HashSet<(TableId, UserId)>,
    /// Every name that the user is known to have gone by.
    names: HashSet<String>,
}

impl Writings {
    pub async fn of(db: &mut Db, games: Games, person: &Person) -> Result<Self, Error> {
        let user = person.user;
        let (mut texts, mut moves) = (Vec::new(), HashMap::new());
        // A character's file has a name in place of each tag.
        let tagged = erasure::tagged_texts(db, user).await?;
        let exported = serde_json::to_string(&tagged.iter().map(|text| typed::named(text)).collect_vec())?;
        for text in erasure::texts_around(db, user, exported).await? {
            let key = (text.table_id, text.number);
            let provenance = match moves.get(&key) {
                Some(&known) => known,
                None => provenance(db, games, &text).await?,
            };
            moves.insert(key, provenance);
            texts.push((text, provenance));
        }
        let dealt =
            texts.iter().filter(|(text, from)| text.author == user && *from == Provenance::Nickname && is_name(text));
        let seats = erasure::seats(db, user).await?;
        let names =
            dealt.map(|(text, _)| &text.body).chain(seats.iter().map(|(_, name, _)| name)).chain([&person.name]);
        let names = names.map(|name| stem(name).to_owned()).collect();
        Ok(Self { user, texts, company: erasure::company(db, user).await?.into_iter().collect(), names })
    }

    /// A character under the user's own name is renamed in any case.
    pub async fn changes(&self, db: &mut Db, keep_stories: bool) -> Result<Changes, Error> {
        let mut changes = Changes::new();
        let mut quotable = Vec::new();
        for text in self.own() {
            let is_namesake =
                is_name(text) && text.slot != Slot::Game.stored() && self.names.contains(stem(&text.body));
            let changed = changes.entry(text.table_id).or_default();
            let new = match () {
                () if is_namesake => free_name(db, text, "Wanderer", changed).await?,
                () if keep_stories => continue,
                () if is_name(text) => free_name(db, text, "Nameless", changed).await?,
                () => ERASED.into(),
            };
            let is_short =
                [TextKind::Name, TextKind::Trait, TextKind::Entry].iter().any(|kind| kind.name() == text.kind);
            if is_short && text.slot == Slot::Game.stored() {
                quotable.push((text, new.clone()));
            }
            changed.push((text.id, text.body.clone(), new));
        }
        for (quote, _) in self.texts.iter().filter(|(_, from)| *from == Provenance::Quoted) {
            let sources = quotable.iter().filter(|(text, _)| text.game != quote.game && self.has_seen(quote, text));
            let new = Phrases::new(sources.map(|(text, new)| (&*text.body, &**new))).replace_in(&quote.body);
            if new != quote.body {
                changes.entry(quote.table_id).or_default().push((quote.id, quote.body.clone(), new));
            }
        }
        for (table, id, body) in people::texts_mentioning(db, self.user).await? {
            let unnamed = |text: &str| typed::without_user(text, self.user.0.cast_unsigned()).into_owned();
            let changed = changes.entry(table).or_default();
            match changed.iter_mut().find(|(each, ..)| *each == id) {
                Some((_, _, new)) => *new = unnamed(new),
                None => changed.push((id, body.clone(), unnamed(&body))),
            }
        }
        changes.retain(|_, changed| !changed.is_empty());
        Ok(changes)
    }

    /// What the user typed, and whatever was copied from that and from nobody else.
    fn own(&self) -> Vec<&Written> {
        let mut alike = HashMap::<_, Vec<&(Written, Provenance)>>::new();
        let mut own = Vec::new();
        for each @ (text, provenance) in &self.texts {
            let earlier = alike.entry((&text.kind, typed::named(&text.body))).or_default();
            let wrote_it = text.author == self.user;
            let is_own = match provenance {
                Provenance::Typed | Provenance::Nickname => wrote_it,
                // A pitch comes with the table's title, and is its writer's own.
                Provenance::Shared => wrote_it && text.kind == TextKind::Story.name(),
                Provenance::Quoted => false,
                Provenance::Copied => {
                    let seen = earlier.iter().filter(|(source, _)| self.has_seen(text, source)).enumerate();
                    let originals = seen.filter(|(place, (_, from))| *place == 0 || *from != Provenance::Copied);
                    let (theirs, others): (Vec<_>, Vec<_>) =
                        originals.map(|(_, (source, _))| source.author).partition(|author| *author == self.user);
                    if wrote_it {
                        !theirs.is_empty() || others.is_empty()
                    } else {
                        !theirs.is_empty() && others.is_empty()
                    }
                }
            };
            // Thousands of cards can have one note.
            let is_known = |(other, from): &&(Written, Provenance)| {
                (other.table_id, other.author, from) == (text.table_id, text.author, provenance)
            };
            if !earlier.iter().any(is_known) {
                earlier.push(each);
            }
            if is_own {
                own.push(text);
            }
        }
        own
    }

    fn has_seen(&self, copy: &Written, source: &Written) -> bool {
        self.company.contains(&(source.table_id, copy.author))
    }
}

/// A move that cannot be read must not keep anyone from being forgotten.
async fn provenance(db: &mut Db, games: Games, text: &Written) -> Result<Provenance, Error> {
    let row = log::range(db, text.table_id, text.number, text.number).await?.pop();
    let read =
        games.named(&text.game).and_then(|kind| (kind.provenance)(&row.map(|row| row.record).unwrap_or_default()));
    Ok(read.inspect_err(Error::log).unwrap_or(Provenance::Typed))
}

/// Names tell characters apart, so no two get the same.
async fn free_name(db: &mut Db, text: &Written, stem: &str, given: &[Change]) -> Result<String, Error> {
    let mut number = u64::from(text.id.0);
    loop {
        let name = format!("{stem} {number}");
        if !given.iter().map(|(_, _, new)| new).contains(&name) && !erasure::has_name(db, text.table_id, &name).await? {
            return Ok(name);
        }
        number += 1;
    }
}

fn is_name(text: &Written) -> bool {
    text.kind == TextKind::Name.name()
}

/// Without the number that a second character under the same name gets.
fn stem(name: &str) -> &str {
    name.trim_end_matches(|c: char| c == ' ' || c.is_ascii_digit())
}
