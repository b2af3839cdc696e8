//! The names that players post under through proxy bots. A claim is a player's own word, made before the whole table.

use std::iter;

use super::{Taking, passage::Passage};
use crate::{
    engine::{
        Error, Request,
        game::AnyView,
        play::{Mover, Rejected, Step},
        table::Table,
        texts,
    },
    ids::{Seat, TableId, TextId},
    posts::{Faces, Spans, messages, say},
    referee::{TableEvent, TextKind},
    store::{
        Db,
        aliases::{self, AliasRow},
        log::Previous,
        taken::{self, TakenRow},
    },
};

/// A proxy bot repeats a message within this many seconds.
const PROXY_TIME: i64 = 30;
/// How many of a player's latest messages are searched for the one that a webhook repeats.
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
    pub fn claim(&self, step: &mut Step) -> Result<Option<TextId>, Rejected> {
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

    /// Stores a new claim. Call it after the step that made the claim.
    pub async fn note(&self, db: &mut Db, table: &Table, request: &Request, name: Option<TextId>) -> Result<(), Error> {
        if let Some(name) = name
            && self.is_new()
        {
            aliases::insert(db, table.id, name, request.person.user, table.moves).await?;
        }
        Ok(())
    }
}

impl Taking<'_> {
    pub(super) async fn alias_of(&mut self) -> Result<Alias, Error> {
        let Some(name) = &self.said.proxy else { return Ok(Alias::None) };
        if self.table.place.is_none() {
            return Ok(Alias::None);
        }
        match claimant(self.db, self.table, name).await? {
            Some((_, row)) if row.user == self.request.person.user => Ok(Alias::Known(row.text)),
            Some((owner, row)) => {
                let refusal = |view: &dyn AnyView| messages::claimed_by_another(row.text, owner, view.names());
                Err(self.table.with_texts(self.db, |table| table.show(&Faces::default(), None, refusal)).await?.into())
            }
            None if taken::find(self.db, self.said.id).await?.is_some() => {
                Err(Error::refuse(say!("refused-proxy-post-taken")))
            }
            None => Ok(Alias::New(name.clone())),
        }
    }

    /// Claims a new name in a move of its own, which can be undone like any other.
    pub(super) async fn claim_alone(&mut self, alias: Alias) -> Result<Option<TextId>, Error> {
        match alias {
            Alias::None => return Ok(None),
            Alias::Known(name) => return Ok(Some(name)),
            Alias::New(_) => {}
        }
        let claim = |step: &mut Step| {
            step.previous = Previous::Shift;
            step.done(Spans::NONE);
            alias.claim(step)
        };
        let (_, name) = self.engine.advance_returning(self.db, self.table, Mover::Caller(self.request), &claim).await?;
        alias.note(self.db, self.table, self.request, name).await?;
        Ok(name)
    }

    /// The player's reply that this webhook's post repeats, with its words.
    pub(super) async fn reply_repeated_by(&mut self) -> Result<Option<(TakenRow, String)>, Error> {
        let Taking { request, said, .. } = *self;
        if said.proxy.is_none() {
            return Ok(None);
        }
        for row in taken::latest(self.db, self.table.id, request.person.user, RECENT_MESSAGES).await? {
            let is_just_before = row.alias.is_none() && row.id < said.id && said.sent_at - row.sent_at <= PROXY_TIME;
            if !is_just_before {
                continue;
            }
            let Some(text) = row.text else { continue };
            let whole = texts::present(self.db, self.table.id, text).await?.body;
            let words = Passage::of_row(&row).find_in(&whole).and_then(|place| whole.get(place)).unwrap_or(&whole);
            if repeats(&said.text, words) {
                return Ok(Some((row, words.to_owned())));
            }
        }
        Ok(None)
    }
}

/// The player who has claimed this name, while they sit at the table.
pub async fn claimant(db: &mut Db, table: &Table, name: &str) -> Result<Option<(Seat, AliasRow)>, Error> {
    let name = TextKind::Name.tidy(name).unwrap_or_default().to_lowercase();
    let mut same = aliases::all(db, table.id).await?.into_iter().filter(|row| row.name.to_lowercase() == name);
    Ok(same.find_map(|row| Some((table.state.roster.seat_of(row.user)?, row))))
}

pub async fn drop_claims_of(db: &mut Db, table: TableId, number: i64) -> Result<(), Error> {
    for row in aliases::all(db, table).await?.into_iter().filter(|row| row.number == number) {
        aliases::delete(db, table, row.text).await?;
    }
    Ok(())
}

/// Says whether a webhook's post repeats a reply. A proxy bot drops the tag that set it off, and may quote the post
/// that was replied to.
fn repeats(post: &str, reply: &str) -> bool {
    let mut own_lines =
        post.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('>')).peekable();
    match own_lines.peek() {
        Some(_) => own_lines.all(|line| reply.contains(line)),
        None => post.trim() == reply || post.trim().is_empty() && reply == messages::ONLY_A_PICTURE,
    }
}

/// Finds a reply's words in the webhook's post that repeats it. The post lacks the tag that set the proxy bot off, and
/// may open with a quote of the prompt.
pub fn without_tag(reply: &str, post: &str, kind: TextKind) -> Option<String> {
    let ends = iter::successors(Some(post), |rest| Some(rest.strip_prefix('>')?.split_once('\n')?.1));
    ends.filter_map(|end| kind.tidy(end).ok()).find(|words| reply.contains(words))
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

    #[test]
    fn the_tag_and_the_proxys_quote_go_and_the_players_own_quote_stays() {
        let words = |reply, post| without_tag(reply, post, TextKind::Story);
        assert_eq!(words("m: It fell.", "> Ann, tell how\n> it ends\nIt fell.").unwrap(), "It fell.");
        assert_eq!(words("m:> Hush.\nIt fell.", "> Ann, tell how\n> Hush.\nIt fell.").unwrap(), "> Hush.\nIt fell.");
        assert_eq!(words("It fell.", "It rose."), None);
    }
}
