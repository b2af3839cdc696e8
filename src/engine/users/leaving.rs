//! Taking a user who is being forgotten from their tables.

use super::Users;
use crate::{
    engine::{Error, Request},
    store::{Db, archive, tables},
};

impl Users<'_> {
    pub(super) async fn leave_tables(self, db: &mut Db, request: &Request) -> Result<(), Error> {
        let user = request.person.user;
        for head in tables::of_user(db, user, Some("seated")).await? {
            if head.guild.is_none() {
                archive::discard(db, head.id).await?;
            } else if head.running {
                match async { self.engine.games.load(db, head.id).await?.unseat(self.engine, db, request).await }.await
                {
                    // An unreadable table must not keep anyone from being forgotten.
                    Err(fault @ Error::Fault(_)) => fault.log(),
                    left => left?,
                }
            }
        }
        Ok(())
    }
}
