//! Storing new texts, new wordings and pictures under their writer's name.

use std::{collections::HashMap, sync::Arc};

use itertools::Itertools;
use serde::Serialize;

use crate::{
    engine::{Destination, Error, Request, outbox::KeptPost, table::Table},
    ids::{PictureId, Signature, TableId, TextId, UserId},
    posts::{Rewording, Source},
    referee::{Picture, Readership, TextKind, TextSource, Wording, Writing},
    store::{
        Db, tables,
        texts::{self, PictureRow},
        wordings,
    },
    typed,
};

/// A name is in most posts of its game, so a correction edits only the first, the open prompts and this many of
/// the newest.
const EDITED_POSTS: usize = 10;

/// Who is writing, and at which move.
pub struct Pen {
    author: Option<UserId>,
    signature: Option<Signature>,
    number: i64,
    at: i64,
}

/// A wording as [`wordings::add`] takes it.
#[derive(Serialize)]
struct NewWording {
    #[serde(flatten)]
    wording: Wording,
    in_channel: bool,
}

/// The names and notes that were typed at someone's tables, each with the signatures of those who typed it.
pub type Originals = HashMap<String, Vec<Signature>>;

impl Pen {
    pub async fn new(db: &mut Db, author: Option<UserId>, number: i64, at: i64) -> Result<Self, Error> {
        let signature = match author {
            Some(user) => Some(wordings::signature_of(db, user).await?),
            None => None,
        };
        Ok(Self { author, signature, number, at })
    }

    fn first_wording(&self, text: TextId, kind: TextKind, body: String, readership: Readership) -> Wording {
        let Self { author, signature, number, at } = *self;
        let source = TextSource::Typed;
        Wording { text, kind, version: 1, number, at, author, signature, byline: None, source, readership, body }
    }

    /// Stores the texts of a move. `found` are the originals of its request, if they were looked for.
    pub async fn keep_writings(
        &self,
        db: &mut Db,
        table: TableId,
        writings: &[Writing],
        found: Option<&Arc<Originals>>,
    ) -> Result<(), Error> {
        let originals = match (found, self.author) {
            (Some(found), _) => found.clone(),
            (None, Some(user)) if writings.iter().any(|writing| writing.source == TextSource::File) => {
                originals(db, user).await?
            }
            (None, _) => Arc::default(),
        };
        let new = |writing: &Writing| {
            let mut wording =
                self.first_wording(writing.id, writing.kind, writing.body.clone(), writing.readership.clone());
            wording.source = writing.source;
            match writing.source {
                TextSource::Automa => (wording.author, wording.signature) = (None, None),
                TextSource::File => {
                    wording.signature = self.signature_of_copy(originals.get(&*typed::named(&writing.body)))
                }
                _ => {}
            }
            NewWording { wording, in_channel: writing.is_in_channel }
        };
        Ok(wordings::add(db, table, serde_json::to_string(&writings.iter().map(new).collect_vec())?).await?)
    }

    /// Words that several others typed alike are no one person's to erase.
    fn signature_of_copy(&self, typists: Option<&Vec<Signature>>) -> Option<Signature> {
        match typists {
            Some(typists) if typists.iter().all(|&typist| Some(typist) != self.signature) => {
                typists.iter().copied().all_equal_value().ok()
            }
            _ => self.signature,
        }
    }

    /// `story` is the text that the picture came with.
    pub async fn keep_picture(
        &self,
        db: &mut Db,
        table: TableId,
        id: PictureId,
        picture: &Picture,
        story: Option<TextId>,
    ) -> Result<(), Error> {
        let row = PictureRow {
            id,
            extension: picture.extension.clone(),
            bytes: picture.bytes.to_vec(),
            is_spoiler: picture.is_spoiler,
            text: story,
            signature: self.signature,
        };
        Ok(texts::insert_picture(db, table, self.author, row).await?)
    }
}

/// A spreadsheet cannot say who wrote a cell. So a character's file is matched, once and as it arrives, with what was
/// typed at its importer's tables.
pub async fn originals(db: &mut Db, importer: UserId) -> Result<Arc<Originals>, Error> {
    let typed = wordings::typed_around(db, importer).await?;
    Ok(typed.iter().map(|(body, signature)| (typed::named(body).into_owned(), *signature)).into_group_map().into())
}

pub async fn write_text(
    db: &mut Db,
    table: &mut Table,
    request: &Request,
    kind: TextKind,
    typed: &str,
    readership: Readership,
) -> Result<TextId, Error> {
    let id = TextId(next_writing(db, table).await?);
    let first = pen_at(db, table, request).await?.first_wording(id, kind, kind.tidy(typed)?, readership);
    add_wording(db, table, request, first).await?;
    Ok(id)
}

/// Adds the wording that follows `old`, for the same readers. Says if a post in the channel shows it.
pub async fn reword(
    db: &mut Db,
    table: &mut Table,
    request: &Request,
    old: &Wording,
    typed: &str,
) -> Result<bool, Error> {
    let pen = pen_at(db, table, request).await?;
    let new = pen.first_wording(old.text, old.kind, old.kind.tidy(typed)?, old.readership.clone());
    // A title stays everybody's, whoever corrects it.
    let source = if old.source == TextSource::Shared { old.source } else { new.source };
    replace(db, table, request, old, Wording { source, ..new }).await
}

/// As [`reword`], with a copy of an earlier wording, whose words stay those of its writer.
pub async fn restore(
    db: &mut Db,
    table: &mut Table,
    request: &Request,
    old: &Wording,
    earlier: Wording,
) -> Result<bool, Error> {
    let copy = Wording {
        number: table.moves + 1,
        at: request.now,
        author: Some(request.person.user),
        readership: old.readership.clone(),
        ..earlier
    };
    replace(db, table, request, old, copy).await
}

/// Makes these the pictures of a story that is stored already.
pub async fn illustrate(
    db: &mut Db,
    table: &mut Table,
    request: &Request,
    story: TextId,
    pictures: &[Picture],
) -> Result<Vec<PictureId>, Error> {
    let mut kept = Vec::new();
    for picture in pictures {
        let id = PictureId(next_writing(db, table).await?);
        pen_at(db, table, request).await?.keep_picture(db, table.id, id, picture, Some(story)).await?;
        kept.push(id);
    }
    Ok(kept)
}

async fn replace(
    db: &mut Db,
    table: &mut Table,
    request: &Request,
    old: &Wording,
    new: Wording,
) -> Result<bool, Error> {
    let rewording = Rewording { source: Source(table.id, old.text), old: &old.body, new: &new.body.clone() };
    add_wording(db, table, request, Wording { version: old.version + 1, ..new }).await?;

    let quoting = KeptPost::showing(db, table.id, old.text).await?;
    let newest = quoting.len().saturating_sub(EDITED_POSTS);
    let edited = quoting
        .iter()
        .enumerate()
        .filter(|&(place, kept)| place == 0 || place >= newest || !kept.post.lasts_the_game())
        .collect_vec();
    let mut is_shown = false;
    for (_, kept) in edited {
        if !still_reaches(table, kept.destination, &old.readership) {
            continue;
        }

        let post = kept.post.clone().reworded(&rewording);
        is_shown |= post != kept.post && matches!(kept.destination, Destination::Channel(_));
        kept.revise(db, post, request.now).await?;
    }
    Ok(is_shown)
}

/// A DM stays with its reader when they lose their seat or stop being the GM, and must then learn nothing new.
fn still_reaches(table: &Table, destination: Destination, readership: &Readership) -> bool {
    let Destination::Direct(user) = destination else { return true };
    let Some(seat) = table.state.roster.seat_of(user) else { return false };
    // Whoever was sent a closed scene's words was part of that scene.
    matches!(readership, Readership::Place(_)) || table.state.reader(Some(seat), Vec::new()).may_read(readership)
}

async fn add_wording(db: &mut Db, table: &mut Table, request: &Request, wording: Wording) -> Result<(), Error> {
    let wording = Wording { byline: Some(request.person.name.clone()), ..wording };
    wordings::add(db, table.id, serde_json::to_string(&[&wording])?).await?;
    table.texts.restrict(wording.text, wording.kind, wording.readership);
    table.texts.insert(wording.text, wording.body);
    Ok(())
}

async fn pen_at(db: &mut Db, table: &Table, request: &Request) -> Result<Pen, Error> {
    Pen::new(db, Some(request.person.user), table.moves + 1, request.now).await
}

async fn next_writing(db: &mut Db, table: &mut Table) -> Result<u32, Error> {
    let id = table.state.common.counters.next_writing();
    tables::set_common(db, table.id, serde_json::to_string(&table.state.common)?).await?;
    Ok(id)
}
