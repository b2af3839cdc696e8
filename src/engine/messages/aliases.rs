//! The names that players post under through proxy bots. A claim is a player's own word, made before the whole table.

use std::sync::Mutex;

use super::{Taking, part::Part, release};
use crate::{
    engine::{
        Engine, Error, Game, Outcome, Request, lock,
        play::{Mover, Rejected, Step},
        table::Table,
        texts,
    },
    ids::{Seat, TableId, TextId},
    posts::{Faces, View, messages},
    referee::{TableEvent, TextKind},
    store::{Db, aliases, aliases::AliasRow, log::Previous, taken, taken::TakenRow},
};

/// A proxy bot repeats a message within this many seconds.
const PROXY_TIME: i64 = 30;
/// Among so many of a player's latest messages is the one that a webhook repeats, if it is claimed soon.
const RECENT_MESSAGES: i64 = 50;

/// The name on a message that is being taken.
pub enum Alias {
    /// It is the player's own message.
    None,
    Known(TextId),
    New(String),
}

impl Alias {
    pub fn is_new(&self) -> bool {
        matches!(self, Self::New(_))
    }

    /// Tells the table of a new name. Returns the name's text.
    pub fn claim<G: Game>(&self, step: &mut Step<G>) -> Result<Option<TextId>, Rejected<G>> {
        Ok(match (self, step.turn.actor.seat) {
            (Self::Known(name), _) => Some(*name),
            (Self::New(name), Some(seat)) => {
                let name = step.turn.write(TextKind::Name, name)?;
                step.events.push(TableEvent::Claimed { seat, name });
                Some(name)
            }
            _ => None,
        })
    }

    /// After the step that made the claim.
    pub async fn note<G: Game>(
        &self,
        db: &mut Db,
        table: &Table<G>,
        request: &Request,
        name: Option<TextId>,
    ) -> Result<(), Error> {
        if let Some(name) = name.filter(|_| self.is_new()) {
            aliases::insert(db, table.id, name, request.person.user, table.moves).await?;
        }
        Ok(())
    }
}

impl<G: Game> Table<G> {
    /// The player who has claimed this name, while they sit at the table.
    pub(in crate::engine) async fn claimant(&self, db: &mut Db, name: &str) -> Result<Option<(Seat, AliasRow)>, Error> {
        let name = TextKind::Name.tidy(name).unwrap_or_default().to_lowercase();
        let mut same = aliases::all(db, self.id).await?.into_iter().filter(|row| row.name.to_lowercase() == name);
        Ok(same.find_map(|row| Some((self.state.roster.seat_of(row.user)?, row))))
    }

    pub(super) async fn alias_of(&mut self, db: &mut Db, taking: Taking<'_>) -> Result<Alias, Error> {
        let Some(name) = taking.said.proxy.as_ref().filter(|_| self.place.is_some()) else { return Ok(Alias::None) };
        match self.claimant(db, name).await? {
            Some((_, row)) if row.user == taking.request.person.user => Ok(Alias::Known(row.text)),
            Some((owner, row)) => {
                let refusal = |view: &View<G>| messages::claimed_by_another(row.text, owner, view.names);
                Err(self.with_texts(db, |table| table.show(&Faces::default(), None, refusal)).await?.into())
            }
            None if taken::find(db, taking.said.id).await?.is_some() => {
                Err(Error::refuse("That post is someone else's story already."))
            }
            None => Ok(Alias::New(name.clone())),
        }
    }

    /// Claims a new name in a move of its own, which can be undone like any other.
    pub(super) async fn claim_alone(
        &mut self,
        db: &mut Db,
        taking: Taking<'_>,
        alias: Alias,
    ) -> Result<Option<TextId>, Error> {
        match alias {
            Alias::None => return Ok(None),
            Alias::Known(name) => return Ok(Some(name)),
            Alias::New(_) => {}
        }
        let claimed = Mutex::new(None);
        let claim = |step: &mut Step<G>| {
            *lock(&claimed) = alias.claim(step)?;
            step.previous = Previous::Shift;
            step.done("");
            Ok(())
        };
        taking.engine.advance(db, self, Mover::Caller(taking.request), &claim).await?;
        let name = *lock(&claimed);
        alias.note(db, self, taking.request, name).await?;
        Ok(name)
    }

    /// The player's reply that this webhook's post repeats, with its words.
    pub(super) async fn reply_repeated_by(
        &mut self,
        db: &mut Db,
        taking: Taking<'_>,
    ) -> Result<Option<(TakenRow, String)>, Error> {
        let Taking { request, said, .. } = taking;
        if said.proxy.is_none() {
            return Ok(None);
        }
        for row in taken::latest(db, self.id, request.person.user, RECENT_MESSAGES).await? {
            let is_just_before = row.alias.is_none() && row.id < said.id && said.sent_at - row.sent_at <= PROXY_TIME;
            let Some(text) = row.text.filter(|_| is_just_before) else { continue };
            let whole = texts::present(db, self.id, text).await?.body;
            let words = Part::of_row(&row).find_in(&whole).and_then(|place| whole.get(place)).unwrap_or(&whole);
            if repeats(&said.text, words) {
                return Ok(Some((row, words.to_owned())));
            }
        }
        Ok(None)
    }

    /// Frees a name. If its claim is the latest move, that is undone, with any story that it took.
    pub(in crate::engine) async fn unclaim(
        &mut self,
        engine: &Engine,
        db: &mut Db,
        request: &Request,
        name: TextId,
    ) -> Result<Outcome, Error> {
        let claim = aliases::all(db, self.id).await?.into_iter().find(|row| row.text == name);
        let claim = claim.ok_or_else(|| Error::refuse("That claim has been undone already."))?;
        if claim.user != request.person.user && !self.is_hosted_by(request) {
            return Err(Error::refuse("Only the host, or the player who made it, can undo a claim."));
        }
        if self.state.common.undoable.is_some_and(|last| last.number == claim.number) {
            return self.undo(engine, db, request).await;
        }
        aliases::delete(db, self.id, name).await?;
        let posts = taken::under_alias(db, self.id, name).await?;
        for row in &posts {
            release(db, row, request.now).await?;
        }
        let unclaim = |step: &mut Step<G>| {
            step.events.push(TableEvent::Unclaimed { name });
            step.reply = Some(messages::unclaimed(posts.len()));
            Ok(())
        };
        engine.advance(db, self, Mover::Caller(request), &unclaim).await
    }
}

pub async fn drop_claims_of(db: &mut Db, table: TableId, number: i64) -> Result<(), Error> {
    for row in aliases::all(db, table).await?.into_iter().filter(|row| row.number == number) {
        aliases::delete(db, table, row.text).await?;
    }
    Ok(())
}

/// A proxy bot drops the tag that set it off, and may quote the post that was replied to.
fn repeats(post: &str, reply: &str) -> bool {
    let mut own_lines =
        post.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('>')).peekable();
    match own_lines.peek() {
        Some(_) => own_lines.all(|line| reply.contains(line)),
        None => post.trim() == reply || post.trim().is_empty() && reply == messages::ONLY_A_PICTURE,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_post_repeats_a_reply_without_its_tag_and_with_a_quote() {
        assert!(repeats("The sea rose.\nIt fell.", "m: The sea rose.\nIt fell."));
        assert!(repeats("> Ann, tell how\nThe sea rose.", "[The sea rose.]"));
        assert!(repeats("> All a quote", "> All a quote"));
        assert!(!repeats("The sea rose.\nThen more.", "The sea rose."));
        assert!(!repeats("", "The sea rose."));
    }
}
