//! The texts and pictures of an import. Only what the table uses is kept, and each is held to what it is used as.

use std::collections::HashMap;

use base64::{Engine as _, engine::general_purpose::STANDARD};
use itertools::Itertools;

use super::{
    read::{Flaw, ensure},
    schema::{Image, Text},
};
use crate::{
    engine::{picture, table::Roster},
    posts::say,
    referee::{Mentions, Picture, TextKind, Wording},
    store::texts::PictureRow,
};

/// Bounds an import's texts and names, each counted as often as it is named. Otherwise a small file could make a vast
/// chronicle.
const MAX_SHOWN_MIB: usize = 32;
/// Bounds the texts that the state alone names, since a search reads all of those texts.
const MAX_SHOWN_BY_STATE_MIB: usize = 4;
const MAX_LARGE_PICTURES: usize = 20;
/// A story's pictures must be as small as the bot keeps them, so they are quick to check.
const MAX_STORY_PICTURES: usize = 1000;
/// A picture of up to this many characters of base64 may be a portrait, which is quick to check too.
const SMALL: usize = 2 * picture::PORTRAIT_BYTES;
/// No release has kept a larger picture than the first did.
const LARGEST_PICTURE: usize = 8 << 20;

pub fn used_texts(mut texts: Vec<Text>, mentions: &Mentions) -> Result<Vec<Text>, Flaw> {
    texts.retain(|text| mentions.texts.contains_key(&text.id.0));
    texts.sort_by_key(|text| text.id);
    ensure(texts.iter().map(|text| text.id).all_unique(), say!("import-text-twice"))?;
    let is_missing = |id: &&u32| texts.binary_search_by_key(*id, |text| text.id.0).is_err();
    if let Some(id) = mentions.texts.keys().find(is_missing) {
        return Err(say!("import-text-missing", id = *id));
    }
    let uses = mentions.uses.iter().filter_map(|&(id, used_as)| Some((id, used_as?.kind())));
    let strictest = uses.into_grouping_map().min_by_key(|_, kind| kind.limit());
    for Text { id, kind, present, earlier, .. } in &mut texts {
        *kind = strictest.get(&id.0).copied().unwrap_or(*kind);
        for wording in earlier.iter_mut().chain([present]) {
            let misfit = |_| say!("import-text-misfit", id = id.0, limit = kind.limit(), noun = kind.name());
            wording.body = kind.tidy(&wording.body).map_err(misfit)?;
            wording.by = wording.by.as_deref().and_then(|name| TextKind::Name.tidy(name).ok());
        }
    }
    Ok(texts)
}

/// Each imported wording is a copy: it has no author, and keeps the signature of its original.
pub fn wordings(texts: Vec<Text>, began_at: i64) -> impl Iterator<Item = Wording> {
    texts.into_iter().flat_map(move |Text { id, kind, present, earlier, .. }| {
        earlier.into_iter().chain([present]).zip(1..).map(move |(wording, version)| Wording {
            text: id,
            kind,
            version,
            number: 0,
            at: wording.at.unwrap_or(began_at),
            author: None,
            signature: wording.signature.map(Into::into),
            byline: wording.by,
            source: wording.source,
            readership: wording.readers,
            body: wording.body,
        })
    })
}

pub fn check_shown(texts: &[Text], roster: &Roster, in_state: &Mentions, in_all: &Mentions) -> Result<(), Flaw> {
    let lengths: HashMap<u32, usize> = texts.iter().map(|text| (text.id.0, text.present.body.len())).collect();
    // A seat is shown by the name of its player, or of what they play.
    let names = texts.iter().filter(|text| text.kind == TextKind::Name).map(|text| &text.present.body);
    let longest_name = names.chain(roster.0.iter().map(|member| &member.name)).map(String::len).max().unwrap_or(0);
    let is_within = |mentions: &Mentions, mib: usize| {
        let shown = mentions.texts.iter().map(|(id, times)| lengths.get(id).unwrap_or(&0).saturating_mul(*times));
        shown.fold(mentions.seats.saturating_mul(longest_name), usize::saturating_add) <= mib << 20
    };
    ensure(
        is_within(in_state, MAX_SHOWN_BY_STATE_MIB),
        say!("import-too-much-text-in-state", mib = MAX_SHOWN_BY_STATE_MIB),
    )?;
    ensure(is_within(in_all, MAX_SHOWN_MIB), say!("import-too-much-text", mib = MAX_SHOWN_MIB))
}

/// A picture may be missing: its owner can have it erased.
pub fn used_pictures(mut pictures: Vec<Image>, in_state: &Mentions, in_all: &Mentions) -> Result<Vec<Image>, Flaw> {
    // Of the pictures that only an event names, a portrait is kept, since the book shows those who have retired.
    let may_be_past = |image: &Image| image.text.is_some() || image.base64.len() <= SMALL;
    pictures.retain(|image| if may_be_past(image) { in_all } else { in_state }.shows(image.id, image.text));
    ensure(pictures.iter().map(|image| image.id).all_unique(), say!("import-picture-twice"))?;
    let is_small = |image: &Image| {
        image.base64.len() <= SMALL && STANDARD.decode(&image.base64).is_ok_and(|it| picture::is_portrait(&it))
    };
    let of_stories = pictures.iter().filter(|image| image.text.is_some() || is_small(image)).count();
    ensure(
        pictures.len() - of_stories <= MAX_LARGE_PICTURES,
        say!("import-too-many-pictures", limit = MAX_LARGE_PICTURES),
    )?;
    ensure(of_stories <= MAX_STORY_PICTURES, say!("import-too-many-story-pictures", limit = MAX_STORY_PICTURES))?;
    Ok(pictures)
}

pub fn picture_row(Image { id, base64, spoiler, text, signature, .. }: Image) -> Result<PictureRow, Flaw> {
    let bytes = STANDARD.decode(base64).map_err(|_| say!("import-picture-not-base64", id = id.0))?;
    if text.is_some() && picture::is_larger_than_kept(&bytes) {
        return Err(say!("import-story-picture-too-large", id = id.0));
    }
    let usable = (bytes.len() <= LARGEST_PICTURE).then(|| picture::restore(&bytes));
    let Some(Ok(Picture { extension, bytes, .. })) = usable else {
        return Err(say!("import-picture-unusable", id = id.0));
    };
    Ok(PictureRow {
        id,
        extension,
        bytes: bytes.to_vec(),
        is_spoiler: spoiler,
        text,
        signature: signature.map(Into::into),
    })
}
