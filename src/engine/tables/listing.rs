//! Lists of tables. They are made without the snapshots, since a suggestion is asked for at every keystroke.

use itertools::Itertools;

use super::{Access, Tables};
use crate::{
    engine::{
        Error, Request, Summary,
        table::{CommonState, Roster, Status},
    },
    ids::{TableId, UserId},
    posts::{Place, listing},
    store::{
        headings::{self, Heading},
        tables,
    },
};

impl Summary {
    /// Reads a summary from a heading. The title is empty if none is stored.
    pub(in crate::engine) fn read(heading: &Heading, caller: Option<UserId>) -> Result<Self, Error> {
        let common: CommonState = serde_json::from_str(&heading.common)?;
        let roster: Roster = serde_json::from_str(&heading.members)?;
        let place = heading.guild.map(|guild| Place { guild, channel: heading.home.channel() });
        let status = serde_json::from_value(heading.status.as_str().into())?;
        let table = SummaryParts {
            id: heading.id,
            place,
            status,
            created_at: heading.created_at,
            is_stranded: heading.removed_at.is_some(),
            common: &common,
            roster: &roster,
        };
        Ok(table.summary(heading.title.clone().unwrap_or_default(), caller))
    }
}

/// What a summary is made of, whether the snapshot was read or not.
pub(super) struct SummaryParts<'a> {
    pub id: TableId,
    pub place: Option<Place>,
    pub status: Status,
    pub created_at: i64,
    pub is_stranded: bool,
    pub common: &'a CommonState,
    pub roster: &'a Roster,
}

impl SummaryParts<'_> {
    pub fn summary(self, title: String, caller: Option<UserId>) -> Summary {
        let Self { id, place, status, created_at, is_stranded, common, roster } = self;
        let awaited = common.clocks.waits().filter_map(|wait| roster.user_in(wait.seat)).unique();
        let awaited = if is_stranded { Vec::new() } else { awaited.collect_vec() };
        Summary {
            id,
            title,
            place,
            stage: common.stage(status),
            status: status.stored(),
            created_at,
            moved_at: common.moved_at,
            awaits_caller: caller.is_some_and(|user| awaited.contains(&user)),
            awaited,
            holders: roster.holders(),
            vacancies: common.vacancies,
            open_seat: common.open_seats.first().copied(),
            is_stranded,
        }
    }
}

impl Tables<'_> {
    /// The running tables at which the caller plays, those that wait for them first.
    pub async fn of_caller(self, request: &Request) -> Result<Vec<Summary>, Error> {
        let heads = tables::of_user(&mut *self.engine.store.read().await?, request.person.user, Some("seated")).await?;
        let shared = heads.iter().filter(|head| head.running && head.guild.is_some()).map(|head| head.id);
        self.list(request, &shared.collect_vec(), |access| access == Access::Whole).await
    }

    /// The tables that the caller can name to some purpose, those that wait for them first.
    ///
    /// A table whose channel they cannot see is listed without its title, so that they can leave it.
    pub async fn nameable(self, request: &Request) -> Result<Vec<Summary>, Error> {
        self.list(request, &self.in_reach(request).await?, |access| access != Access::None).await
    }

    /// The tables of which the caller may still read a part, in any server.
    pub async fn former(self, request: &Request) -> Result<Vec<Summary>, Error> {
        self.list(request, &self.in_reach(request).await?, |access| matches!(access, Access::Past { .. })).await
    }

    async fn list(self, request: &Request, ids: &[TableId], wanted: fn(Access) -> bool) -> Result<Vec<Summary>, Error> {
        let access = self.access_to_each(request, ids).await?;
        let allowed = access.iter().filter(|&&(_, access)| wanted(access)).map(|&(id, _)| id).collect_vec();
        let mut games = self.summaries(request, &allowed).await?;
        for game in &mut games {
            if [Access::ShutOut, Access::Unproven].into_iter().any(|hidden| access.contains(&(game.id, hidden))) {
                game.title = listing::HIDDEN_TITLE.in_language(request.language);
                game.awaits_caller = false;
            }
        }
        games.sort_by_key(|game| (!game.awaits_caller, game.stage.is_over(), -game.id.0));
        Ok(games)
    }

    /// A table that cannot be read is left out, so that it harms no other.
    pub async fn summaries(self, request: &Request, ids: &[TableId]) -> Result<Vec<Summary>, Error> {
        let headings = headings::load(&mut *self.engine.store.read().await?, ids).await?;
        let mut summaries = Vec::new();
        for mut heading in headings {
            let summary = async {
                if heading.title.is_none() {
                    heading.title = Some(self.find_title(heading.id).await?);
                }
                Summary::read(&heading, Some(request.person.user))
            };
            summaries.extend(summary.await.inspect_err(Error::log));
        }
        Ok(summaries)
    }

    /// Reads the whole table for its title, and stores that for the next list.
    async fn find_title(self, id: TableId) -> Result<String, Error> {
        let mut db = self.engine.store.read().await?;
        let title = self.engine.games.load(&mut db, id).await?.plain_title(&mut db).await?;
        drop(db);
        // The list needs no writer: if the title is not stored, the next list reads the table again.
        let store = self.engine.store.clone();
        let kept = title.clone();
        tokio::spawn(async move {
            let mut tx = store.write().await?;
            headings::set_title(&mut tx, id, &kept, None).await?;
            tx.commit().await
        });
        Ok(title)
    }
}
