//! Bringing a table back from its JSON export.
//!
//! The whole file is checked first. Its rows then go in a batch at a time, to a table that nobody can reach, so that
//! the writer is never held for long. One last transaction puts that table in its channel.

use super::{
    Archives,
    read::Flaw,
    restore::{Restored, restore_all},
    writings::picture_row,
};
use crate::{
    engine::{
        Engine, Error, Games, HeavyJob, Outcome, Request, Slot, Status,
        keepers::adopt_if_unkept,
        play::{Mover, Remark, Step},
        table::{Table, occupied, opening_language},
    },
    ids::TableId,
    posts::{Place, chronicle, say},
    store::{
        Db, archive, coins, former_holders, log, lore, outbox,
        tables::{self, NewTable},
        texts, ties, usage, wordings,
    },
};

/// A table whose bulk is in the database.
struct Staged {
    id: TableId,
    moves: i64,
}

impl Archives<'_> {
    pub async fn import(self, job: HeavyJob, request: &Request, file: Vec<u8>) -> Result<Outcome, Error> {
        let place = request.origin.place().ok_or_else(|| Error::refuse(say!("import-needs-server")))?;
        let games = self.engine.games;
        let importer = request.person.user;
        let language = opening_language(&mut *self.engine.store.read().await?, request).await?;
        let restored = job.run(move || restore_all(games, &file, importer, language)).await?.map_err(refusal)?;
        let mut db = self.engine.store.read().await?;
        make_way(&mut db, games, request, place, &restored).await?;
        let size = restored.iter().map(Restored::size).sum();
        self.engine.quotas.check(&mut db, importer, Some(place.guild), size).await?;
        drop(db);
        let imported = self.insert(&job, request, place, restored).await;
        // An import that failed has left rows behind.
        self.engine.sweep_unfinished().await.inspect_err(Error::log).ok();
        imported
    }

    async fn insert(
        self,
        job: &HeavyJob,
        request: &Request,
        place: Place,
        mut restored: Vec<Restored>,
    ) -> Result<Outcome, Error> {
        let mut staged = Vec::new();
        for table in &mut restored {
            staged.push(self.stage(job, table).await?);
        }
        let (Some(&Staged { id: first, .. }), Some(&Staged { id: last, .. })) = (staged.first(), staged.last()) else {
            return Err(Error::fault("an import held no table"));
        };
        let mut tx = self.engine.begin(request).await?;
        make_way(&mut tx, self.engine.games, request, place, &restored).await?;
        outbox::unstall(&mut tx, place.channel.into()).await?;
        archive::set_first_cause(&mut tx, first, request.id).await?;
        for (Staged { id, moves }, table) in staged.into_iter().zip(restored) {
            archive::unveil(&mut tx, id, place.guild, place.channel, table.status.stored()).await?;
            tables::fill(&mut tx, id, moves, table.common, table.snapshot).await?;
            tables::set_members(&mut tx, id, table.members).await?;
            former_holders::add(&mut tx, id, table.former_holders).await?;
            usage::count(&mut tx, id, None, moves).await?;
            usage::assign(&mut tx, id, request.person.user).await?;
            let campaign = (id != last).then_some(last);
            if let Some(campaign) = campaign {
                ties::tie(&mut tx, campaign, id).await?;
            }
            if !table.status.is_running() {
                adopt_if_unkept(&mut tx, self.engine.games, id, request.person.user, campaign).await?;
            }
        }
        self.engine.quotas.check(&mut tx, request.person.user, Some(place.guild), 0).await?;
        let mut table = self.engine.games.load(&mut tx, last).await?;
        let outcome = welcome(self.engine, &mut tx, &mut table, request).await?;
        self.engine.commit(tx, outcome).await
    }

    /// Moves the bulk of `table` to the database, and indexes its lore so that the quota counts that too.
    async fn stage(self, job: &HeavyJob, table: &mut Restored) -> Result<Staged, Error> {
        let new = NewTable {
            kind: table.kind,
            slot: table.slot.stored(),
            home: archive::NOWHERE,
            guild: None,
            status: Status::Ended.stored(),
            created_at: table.began_at,
        };
        let store = &self.engine.store;
        let id = self.engine.briefly(async |db| tables::create(db, new).await).await?;
        let mut write = store.long_write();
        for image in table.pictures.drain(..) {
            let row = job.run(move || picture_row(image)).await?.map_err(refusal)?;
            texts::insert_picture(write.step().await?, id, None, row).await?;
            write.commit().await?;
        }
        for batch in table.texts.drain(..) {
            wordings::add(write.step().await?, id, batch).await?;
        }
        for batch in table.applause.drain(..) {
            coins::import_applause(write.step().await?, id, batch).await?;
        }
        for entry in table.entries.drain(..) {
            lore::save(write.step().await?, id, 0, entry).await?;
        }
        let mut moves = 0;
        for batch in table.moves.drain(..) {
            let db = write.step().await?;
            moves += archive::insert_moves(db, id, moves, batch).await?;
            usage::count(db, id, None, moves).await?;
        }
        write.commit().await?;
        if !table.is_signed {
            archive::sign_as_original(store, id).await?;
        }
        self.engine.index_lore_of(id).await?;
        Ok(Staged { id, moves })
    }
}

fn refusal(flaw: Flaw) -> Error {
    Error::refuse(say!("import-refused", flaw = flaw))
}

/// An import shows up in `/status` and `/world`, so it is for the host of whatever runs in the channel.
async fn make_way(
    db: &mut Db,
    games: Games,
    request: &Request,
    place: Place,
    restored: &[Restored],
) -> Result<(), Error> {
    if log::has_cause(db, request.id).await? {
        return Err(Error::Ignored);
    }
    for slot in Slot::OF_A_CHANNEL.into_iter().rev() {
        let Some(head) = tables::running(db, place.channel.into(), slot.stored()).await? else { continue };
        if restored.iter().any(|table| table.slot == slot && table.status.is_running()) {
            return Err(occupied(slot));
        }
        games.load(db, head.id).await?.check_hosts(request)?;
    }
    Ok(())
}

/// The first move of an imported table: it shows the table, and gives one that goes on a fresh seed.
async fn welcome(engine: &Engine, db: &mut Db, table: &mut Table, request: &Request) -> Result<Outcome, Error> {
    let welcome = |step: &mut Step| {
        let goes_on = step.state.status.is_running();
        if goes_on {
            step.turn.dealer.commit();
            step.remarks.push(Remark::Opening(chronicle::resumed_from_file()));
        }
        step.remarks.push(Remark::Status);
        step.done(chronicle::imported(goes_on));
        Ok(())
    };
    engine.advance(db, table, Mover::Absent(request), &welcome).await
}
