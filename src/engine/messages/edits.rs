//! Following a message that was taken before: its new words, and the pictures that it has gained or lost.

use super::{Taking, aliases::Alias, kind_of, part::Part};
use crate::{
    engine::{
        Error, Game, Outcome,
        admin::{is_at_table, not_seated},
        table::Table,
        texts::present,
    },
    ids::{PictureId, TextId},
    posts::{Reply, messages},
    referee::{TextKind, Wording},
    store::{Db, taken, taken::TakenRow, texts},
};

/// Each attachment that is kept, with the picture that it became.
pub type Kept = Vec<(u64, PictureId)>;

pub fn pictures_of(row: &TakenRow) -> Result<Kept, Error> {
    Ok(serde_json::from_str(&row.pictures)?)
}

impl<G: Game> Table<G> {
    pub(super) async fn follow(&mut self, db: &mut Db, taking: Taking<'_>, row: TakenRow) -> Result<Outcome, Error> {
        if !is_at_table(db, self.id, taking.request.person.user).await? {
            return Err(not_seated());
        }
        let text = match row.text {
            Some(text) => text,
            None if taking.said.text.trim().is_empty() => return Ok(Reply::Quiet(messages::UNCHANGED.into()).into()),
            None => return Err(Error::refuse("That entry is a picture alone, and cannot gain words.")),
        };
        let kind = kind_of(db, self.id, row.text).await?;
        let words = taking.words(kind)?;
        let has_new_words = Part::of(&words) != Part::of_row(&row);
        if has_new_words {
            self.replace_part(db, taking, text, Part::of_row(&row), &words).await?;
        }
        let pictures = self.follow_pictures(db, taking, &row, kind).await?;
        let is_changed = has_new_words || pictures != pictures_of(&row)?;
        let followed = self.row_for(taking, row.text, &words, &pictures, row.alias)?;
        taken::save(db, &TakenRow { number: row.number, ..followed }).await?;
        let reply = Reply::Quiet(if is_changed { messages::FOLLOWED } else { messages::UNCHANGED }.into());
        self.name_lost_pictures(db, taking, reply.into()).await
    }

    /// The webhook's post takes the place of the reply that it repeats, which its proxy bot has deleted.
    pub(super) async fn follow_proxy(
        &mut self,
        db: &mut Db,
        taking: Taking<'_>,
        (reply, words): (TakenRow, String),
        alias: Alias,
    ) -> Result<Outcome, Error> {
        let name = self.claim_alone(db, taking, alias).await?;
        let text = reply.text.ok_or_else(|| Error::fault("a reply without words was repeated"))?;
        let kind = kind_of(db, self.id, reply.text).await?;
        // The post lacks the tag that set the proxy bot off, and may have gained a quote of the prompt.
        let untagged = kind.tidy(&taking.said.text).ok().filter(|posted| words.contains(posted));
        let words = untagged.unwrap_or(words);
        if Part::of(&words) != Part::of_row(&reply) {
            self.replace_part(db, taking, text, Part::of_row(&reply), &words).await?;
        }
        let pictures = match taking.uploads.pictures.is_empty() {
            true => pictures_of(&reply)?,
            false => self.follow_pictures(db, taking, &reply, kind).await?,
        };
        taken::release(db, reply.id).await?;
        let row = self.row_for(taking, reply.text, &words, &pictures, name)?;
        taken::save(db, &TakenRow { number: reply.number, ..row }).await?;
        self.mark(db, taking, reply.text, kind).await?;
        self.name_lost_pictures(db, taking, Reply::Quiet(messages::SAME_AS_REPLY.into()).into()).await
    }

    async fn replace_part(
        &mut self,
        db: &mut Db,
        taking: Taking<'_>,
        text: TextId,
        old: Part,
        words: &str,
    ) -> Result<(), Error> {
        let present = self.own_wording(db, taking, text).await?;
        let mut whole = present.body.clone();
        let place = match old.find_in(&whole) {
            Some(place) => place,
            None if taken::count_in(db, self.id, text).await? == 1 => 0..whole.len(),
            None => {
                return Err(Error::refuse(
                    "That story is made of several messages, and has been corrected since. Use `/table amend` on it.",
                ));
            }
        };
        whole.replace_range(place, words);
        self.reword(db, taking.request, &present, &whole).await.map(drop)
    }

    /// The present wording of a text that a message is to change. A message knows nothing of what others have made of it.
    pub(super) async fn own_wording(&self, db: &mut Db, taking: Taking<'_>, text: TextId) -> Result<Wording, Error> {
        let present = present(db, self.id, text).await?;
        if present.author != Some(taking.request.person.user) {
            return Err(Error::refuse("The GM has changed that text since. `/table amend` shows it, and corrects it."));
        }
        Ok(present)
    }

    /// An entry's picture is part of its move, and stays.
    async fn follow_pictures(
        &mut self,
        db: &mut Db,
        taking: Taking<'_>,
        row: &TakenRow,
        kind: TextKind,
    ) -> Result<Kept, Error> {
        let before = pictures_of(row)?;
        let Some(text) = row.text.filter(|_| kind == TextKind::Story) else { return Ok(before) };
        let (mut kept, gone): (Kept, Kept) =
            before.into_iter().partition(|(upload, _)| taking.said.uploads.contains(upload));
        texts::delete_pictures(db, self.id, gone.into_iter().map(|(_, picture)| picture.0)).await?;
        kept.extend(self.add_pictures(db, taking, text).await?);
        Ok(kept)
    }

    /// Keeps all that were fetched, as pictures of this story.
    pub(super) async fn add_pictures(&mut self, db: &mut Db, taking: Taking<'_>, text: TextId) -> Result<Kept, Error> {
        let (uploads, pictures): (Vec<_>, Vec<_>) = taking.uploads.pictures.iter().cloned().unzip();
        let ids = self.illustrate(db, taking.request, text, &pictures).await?;
        Ok(uploads.into_iter().zip(ids).collect())
    }
}
