//! Following a message that was taken before: its new words, and the pictures that it has gained or lost.

use super::{
    Taking,
    aliases::{Alias, without_tag},
    kind_of,
    passage::Passage,
};
use crate::{
    engine::{
        Error, Outcome,
        table::not_seated,
        tables::is_at_table,
        texts::{illustrate, present, reword},
    },
    ids::{PictureId, TextId},
    posts::{Reply, messages, say},
    referee::{TextKind, Wording},
    store::{
        taken::{self, TakenRow},
        texts,
    },
};

/// Each attachment that is kept, with the picture that it became.
pub type KeptPictures = Vec<(u64, PictureId)>;

pub fn pictures_of(row: &TakenRow) -> Result<KeptPictures, Error> {
    Ok(serde_json::from_str(&row.pictures)?)
}

impl Taking<'_> {
    /// Brings a text and its pictures up to date with the message that they were taken from.
    pub(super) async fn follow_edit(&mut self, row: TakenRow) -> Result<Outcome, Error> {
        if !is_at_table(self.db, self.table.id, self.request.person.user).await? {
            return Err(not_seated());
        }
        let text = match row.text {
            Some(text) => text,
            None if self.said.text.trim().is_empty() => return Ok(Reply::Quiet(messages::UNCHANGED.into()).into()),
            None => return Err(Error::refuse(say!("refused-words-for-picture"))),
        };
        let kind = kind_of(self.db, self.table.id, row.text).await?;
        let words = self.words(kind)?;
        let has_new_words = Passage::of(&words) != Passage::of_row(&row);
        if has_new_words {
            self.replace_passage(text, Passage::of_row(&row), &words).await?;
        }
        let pictures = self.follow_pictures(&row, kind).await?;
        let is_changed = has_new_words || pictures != pictures_of(&row)?;
        let followed = self.row_for(row.text, &words, &pictures, row.alias)?;
        taken::save(self.db, &TakenRow { number: row.number, ..followed }).await?;
        let reply = Reply::Quiet(if is_changed { messages::FOLLOWED } else { messages::UNCHANGED }.into());
        self.name_lost_pictures(reply.into()).await
    }

    /// The webhook's post takes the place of the reply that it repeats, which its proxy bot has deleted.
    pub(super) async fn follow_proxy(
        &mut self,
        reply: TakenRow,
        words: String,
        alias: Alias,
    ) -> Result<Outcome, Error> {
        let name = self.claim_alone(alias).await?;
        let text = reply.text.ok_or_else(|| Error::fault("a reply without words was repeated"))?;
        let kind = kind_of(self.db, self.table.id, reply.text).await?;
        let words = without_tag(&words, &self.said.text, kind).unwrap_or(words);
        if Passage::of(&words) != Passage::of_row(&reply) {
            self.replace_passage(text, Passage::of_row(&reply), &words).await?;
        }
        let pictures = if self.uploads.pictures.is_empty() {
            pictures_of(&reply)?
        } else {
            self.follow_pictures(&reply, kind).await?
        };
        taken::release(self.db, reply.id).await?;
        let row = self.row_for(reply.text, &words, &pictures, name)?;
        taken::save(
            self.db,
            &TakenRow { number: reply.number, taken_as: reply.taken_as, more: reply.more.clone(), ..row },
        )
        .await?;
        self.mark_as_taken(reply.text, kind).await?;
        self.name_lost_pictures(Reply::Quiet(messages::SAME_AS_REPLY.into()).into()).await
    }

    async fn replace_passage(&mut self, text: TextId, old: Passage, words: &str) -> Result<(), Error> {
        let present = self.own_wording(text).await?;
        let mut whole = present.body.clone();
        let place = match old.find_in(&whole) {
            Some(place) => place,
            None if taken::count_in(self.db, self.table.id, text).await? == 1 => 0..whole.len(),
            None => {
                return Err(Error::refuse(say!("refused-edit-of-corrected")));
            }
        };
        whole.replace_range(place, words);
        reword(self.db, self.table, self.request, &present, &whole).await.map(drop)
    }

    /// Loads the present wording of a text that a message is to change. It is refused if someone else wrote that
    /// wording, since the message would overwrite their work.
    pub(super) async fn own_wording(&mut self, text: TextId) -> Result<Wording, Error> {
        let present = present(self.db, self.table.id, text).await?;
        if present.author != Some(self.request.person.user) {
            return Err(Error::refuse(say!("refused-edit-of-gms-words")));
        }
        Ok(present)
    }

    /// Adds and drops a story's pictures to match its message. An entry's picture is part of its move, and stays.
    pub(super) async fn follow_pictures(&mut self, row: &TakenRow, kind: TextKind) -> Result<KeptPictures, Error> {
        let before = pictures_of(row)?;
        let (Some(text), TextKind::Story) = (row.text, kind) else { return Ok(before) };
        let (mut kept, gone): (KeptPictures, KeptPictures) =
            before.into_iter().partition(|(upload, _)| self.said.uploads.contains(upload));
        texts::delete_pictures(self.db, self.table.id, gone.into_iter().map(|(_, picture)| picture.0)).await?;
        kept.extend(self.add_pictures(text).await?);
        Ok(kept)
    }

    /// Stores the fetched pictures with this story.
    pub(super) async fn add_pictures(&mut self, text: TextId) -> Result<KeptPictures, Error> {
        let (uploads, pictures): (Vec<_>, Vec<_>) = self.uploads.pictures.iter().cloned().unzip();
        let ids = illustrate(self.db, self.table, self.request, text, &pictures).await?;
        Ok(uploads.into_iter().zip(ids).collect())
    }
}
