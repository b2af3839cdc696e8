//! Handing users all that is kept of theirs.

use super::Users;
use crate::{
    engine::{Error, HeavyJob, Request, Slot, archive::pack},
    ids::{TableId, UserId},
    posts::{Faces, File, Post, limits, say},
    referee::Picture,
    store::{people, tables, texts},
};

/// These limits are in bytes. All of a dossier is in memory until it is sent.
const MOST_WORDS: i64 = 16 << 20;
const MOST_PICTURES: usize = 64 << 20;

impl Users<'_> {
    /// The files, in a post whose text says what they lack, if anything.
    pub async fn dossier(self, request: &Request) -> Result<Post, Error> {
        let job = HeavyJob::start().await?;
        let user = request.person.user;
        let mut post = self.facts(&job, user).await?;
        let personal =
            tables::running(&mut *self.engine.store.read().await?, user.into(), Slot::Personal.stored()).await?;
        if let Some(personal) = personal {
            post = post.followed_by(self.personal_table(&job, user, personal.id).await?);
        }
        Ok(post.followed_by(self.pictures(user).await?))
    }

    async fn facts(self, job: &HeavyJob, user: UserId) -> Result<Post, Error> {
        let mut db = self.engine.store.read().await?;
        let facts = people::dossier(&mut db, user, MOST_WORDS).await?;
        let written = people::count_texts(&mut db, user).await?;
        drop(db);
        let write = move || {
            let facts: serde_json::Value = serde_json::from_str(&facts)?;
            let file = File { name: "your-data.json".into(), bytes: serde_json::to_vec_pretty(&facts)?.into() };
            let left_out = written.saturating_sub(facts["texts"].as_array().map_or(0, Vec::len));
            let note = (left_out > 0).then(|| say!("dossier-texts-left-out", texts = left_out));
            Ok(Post { files: pack(file, limits::FILE_BYTES).map_err(Error::fault)?, ..Post::text(note) })
        };
        job.run(write).await?
    }

    /// Hands over a personal table's record, and its characters as a file that imports. An unreadable table must not
    /// keep anyone from the rest.
    async fn personal_table(self, job: &HeavyJob, user: UserId, id: TableId) -> Result<Post, Error> {
        let read = async {
            let mut db = self.engine.store.read().await?;
            let mut table = self.engine.games.load(&mut db, id).await?;
            let owner = table.seat_of(user);
            let belongings = table
                .with_texts(&mut db, |table| table.show(&Faces::default(), owner, |view| view.belongings()))
                .await?;
            drop(db);
            Ok::<_, Error>((belongings, self.engine.archives().personal_record(job, user, id).await))
        };
        let (mut files, record) = match read.await {
            Ok(read) => read,
            Err(error) => (Vec::new(), Err(error)),
        };
        match record {
            Ok(record) => files.extend(record),
            Err(Error::Store(error)) => return Err(error.into()),
            Err(error) => {
                error.log();
                return Ok(Post { files, ..Post::text(say!("dossier-no-personal-record")) });
            }
        }
        Ok(Post { files, ..Post::default() })
    }

    async fn pictures(self, user: UserId) -> Result<Post, Error> {
        let db = &mut *self.engine.store.read().await?;
        let all = people::pictures(db, user).await?;
        let mut files = Vec::new();
        let mut room = MOST_PICTURES;
        for &(table, id) in &all {
            let Some(row) = texts::picture(db, table, id).await? else { continue };
            let Some(rest) = room.checked_sub(row.bytes.len()) else { break };
            let mark = if row.is_spoiler { Picture::SPOILER_MARK } else { "" };
            files.push(File {
                name: format!("{mark}picture-{table}-{}.{}", id.0, row.extension),
                bytes: row.bytes.into(),
            });
            room = rest;
        }
        let left_out = all.len() - files.len();
        let note = (left_out > 0).then(|| say!("dossier-pictures-left-out", pictures = left_out));
        Ok(Post { files, ..Post::text(note) })
    }
}
