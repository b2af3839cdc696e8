//! Handing users their data, and forgetting them without harm to those who play on.

use async_trait::async_trait;
use itertools::Itertools;

use super::{
    Users,
    erasure::{Changes, Writings},
    phrases::Phrases,
};
use crate::{
    engine::{
        Engine, Error, Game, HeavyJob, OutboxJob, Outcome, Person, Request, Slot,
        outbox::KeptPost,
        play::{Mover, Step},
        table::Table,
    },
    ids::{TableId, UserId},
    posts::{Faces, File, Post, Reply},
    store::{Db, erasure, people, tables, texts},
    typed,
};

impl Users<'_> {
    /// All that is stored under the caller's id, and what their personal table holds.
    pub async fn dossier(self, request: &Request) -> Result<Vec<File>, Error> {
        let job = HeavyJob::start().await?;
        let (mut db, user) = (self.engine.store.read().await?, request.person.user);
        let personal = tables::running(&mut db, user.into(), Slot::Personal.stored()).await?;
        let mut files = self.papers(&mut db, user, personal.as_ref().map(|head| head.id)).await?;
        drop(db);
        if let Some(personal) = personal {
            let record = self.engine.archives().personal_record(&job, user, personal.id).await;
            files.extend(record.inspect_err(Error::log).map(|(files, _)| files).unwrap_or_default());
        }
        Ok(files)
    }

    async fn papers(self, db: &mut Db, user: UserId, personal: Option<TableId>) -> Result<Vec<File>, Error> {
        let facts: serde_json::Value = serde_json::from_str(&people::dossier(db, user).await?)?;
        let mut files = vec![File { name: "your-data.json".into(), bytes: serde_json::to_vec_pretty(&facts)?.into() }];
        if let Some(personal) = personal {
            match async { self.engine.games.load(db, personal).await?.belongings(db, user).await }.await {
                Err(fault @ Error::Fault(_)) => fault.log(),
                belongings => files.extend(belongings?),
            }
        }
        for (table, id) in people::pictures(db, user).await? {
            let picture = texts::picture(db, table, id).await?;
            files.extend(picture.map(|row| File {
                name: format!("picture-{table}-{}.{}", id.0, row.extension),
                bytes: row.bytes.into(),
            }));
        }
        Ok(files)
    }

    pub async fn forget(self, request: &Request, keep_stories: bool) -> Result<Outcome, Error> {
        // The backup copy of a flip made a moment ago may name them.
        self.engine.outbox.settle_replies().await?;
        let mut tx = self.engine.begin(request).await?;
        let user = request.person.user;
        let writings = Writings::of(&mut tx, self.engine.games, &request.person).await?;
        let changes = writings.changes(&mut tx, keep_stories).await?;
        rewrite_texts(&mut tx, user, &changes, keep_stories).await?;
        rewrite_posts(&mut tx, user, &changes).await?;
        for (table, id, body) in people::texts_mentioning(&mut tx, user).await? {
            texts::amend(&mut tx, table, id, &typed::without_user(&body, user.0.cast_unsigned())).await?;
        }
        for head in tables::of_user(&mut tx, user, Some("seated"))
            .await?
            .iter()
            .filter(|head| head.running && head.guild.is_some())
        {
            let left =
                async { self.engine.games.load(&mut tx, head.id).await?.unseat(self.engine, &mut tx, request).await };
            match left.await {
                // An unreadable table must not keep anyone from being forgotten.
                Err(fault @ Error::Fault(_)) => fault.log(),
                left => left?,
            }
        }
        people::forget(&mut tx, user).await?;
        let words = "You are forgotten. Posts that are already in Discord are beyond my records, and stay.";
        let outcome = self.engine.commit(tx, Reply::Private(Post::text(words)).into()).await?;
        self.engine.outbox.wake();
        self.engine.store.checkpoint().await;
        Ok(outcome)
    }
}

/// At each table, and in each import of it.
async fn rewrite_texts(db: &mut Db, user: UserId, changes: &Changes, keep_stories: bool) -> Result<(), Error> {
    let imports = erasure::imports(db, user).await?;
    for &(original, import) in &imports {
        erasure::unname_seat(db, original, import, user).await?;
        if !keep_stories {
            erasure::delete_pictures(db, original, import, user).await?;
        }
    }
    if !keep_stories {
        people::delete_pictures(db, user).await?;
    }
    for (&table, changed) in changes {
        // An export has a name in place of each mention and emoji.
        let exported = changed.iter().map(|(id, old, new)| (id, typed::named(old), typed::named(new))).collect_vec();
        let (changed, exported) = (serde_json::to_string(changed)?, serde_json::to_string(&exported)?);
        erasure::rewrite(db, table, &changed).await?;
        for (_, import) in imports.iter().filter(|(original, _)| *original == table) {
            erasure::rewrite(db, *import, &changed).await?;
            erasure::rewrite(db, *import, &exported).await?;
        }
    }
    Ok(())
}

/// Those that are waiting or live, since the others still need them. All other kept posts go.
async fn rewrite_posts(db: &mut Db, user: UserId, changes: &Changes) -> Result<(), Error> {
    let seats = erasure::seats(db, user).await?;
    let imports = erasure::imports(db, user).await?;
    let tables: Vec<TableId> = seats.iter().map(|(table, ..)| *table).chain(changes.keys().copied()).unique().collect();
    for table in tables {
        let mut names = Vec::new();
        for (_, name, seat) in seats.iter().filter(|(each, ..)| *each == table) {
            let stand_in = seat.map_or("Someone".into(), |seat| format!("Seat {}", seat.index() + 1));
            names.extend([(name.clone(), stand_in.clone()), (user.mention(), stand_in)]);
        }
        let words = changes.get(&table).into_iter().flatten().map(|(_, old, new)| (&**old, &**new));
        let phrases = Phrases::new(words.chain(names.iter().map(|(old, new)| (&**old, &**new))));
        let copies = imports.iter().filter(|(original, _)| *original == table).map(|(_, import)| *import).collect_vec();
        for table in copies.into_iter().chain([table]) {
            KeptPost::erase(db, table, |post| phrases.replace_in_post(post)).await?;
        }
        for (id, payload) in erasure::waiting_posts(db, table).await? {
            let Ok(OutboxJob::Send(mut outgoing)) = serde_json::from_str(&payload) else { continue };
            let before = (outgoing.post.clone(), outgoing.pings.clone());
            phrases.replace_in_post(&mut outgoing.post);
            outgoing.pings.retain(|pinged| *pinged != user);
            if (&outgoing.post, &outgoing.pings) != (&before.0, &before.1) {
                erasure::rewrite_post(db, id, serde_json::to_string(&OutboxJob::Send(outgoing))?).await?;
            }
        }
    }
    Ok(())
}

#[async_trait]
pub trait Forget {
    async fn belongings(&mut self, db: &mut Db, user: UserId) -> Result<Vec<File>, Error>;

    /// Empties the caller's seat, and names nobody in saying so.
    async fn unseat(&mut self, engine: &Engine, db: &mut Db, request: &Request) -> Result<(), Error>;
}

#[async_trait]
impl<G: Game> Forget for Table<G> {
    async fn belongings(&mut self, db: &mut Db, user: UserId) -> Result<Vec<File>, Error> {
        let reader = self.state.roster.seat_of(user);
        self.with_texts(db, |table| table.show(&Faces::default(), reader, G::belongings)).await
    }

    async fn unseat(&mut self, engine: &Engine, db: &mut Db, request: &Request) -> Result<(), Error> {
        let leave = |step: &mut Step<G>| {
            step.state.roster.rename(&Person { name: String::new(), ..request.person.clone() });
            step.leave(request.person.user);
            Ok(())
        };
        engine.advance(db, self, Mover::Nobody { now: request.now }, &leave).await.map(drop)
    }
}
