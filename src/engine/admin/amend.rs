//! Correcting a text, and the posts that quote it.

use std::collections::HashMap;

use itertools::Itertools;

use crate::{
    engine::{
        Destination, Engine, Error, Game, Outcome, Request, Role, Tables,
        lore::Annotate,
        outbox::KeptPost,
        play::{Mover, Remark, Step},
        table::Table,
    },
    ids::{TableId, TextId, UserId},
    posts::{
        Reply,
        corrections::{self, Rewording},
    },
    referee::{
        Field, Mentions, TableEvent, TextKind,
        lore::{Filing, Standing},
    },
    store::{Db, access, lore, people, posts, texts, usage},
    typed,
};

/// How far back suggestions look at each table.
const SEARCHED_TEXTS: u32 = 2000;
/// A name is in most posts of its game. The first and so many of the newest are edited.
const EDITED_POSTS: usize = 10;

/// A text that the caller may correct.
#[derive(Clone, Debug)]
pub struct Amendable {
    pub table: TableId,
    pub id: TextId,
    pub kind: TextKind,
    pub role: Role,
    pub words: String,
    author: Option<UserId>,
    field: Option<Field>,
}

impl Amendable {
    /// Whether `/table amend` may mean it without being told which text.
    pub fn is_default_for(&self, user: UserId) -> bool {
        self.role.is_default && self.author == Some(user)
    }
}

impl Tables<'_> {
    /// The newest first at each table. With `only`, that text alone.
    pub async fn amendable(
        self,
        request: &Request,
        tables: &[TableId],
        only: Option<TextId>,
    ) -> Result<Vec<Amendable>, Error> {
        let db = &mut *self.engine.store.read().await?;
        let mut found = Vec::new();
        for &table in tables {
            found.extend(self.engine.games.load(db, table).await?.amendable_by(db, request.person.user, only).await?);
        }
        Ok(found)
    }
}

impl<G: Game> Table<G> {
    pub(super) async fn find_amendable(
        &self,
        db: &mut Db,
        user: UserId,
        only: Option<TextId>,
    ) -> Result<Vec<Amendable>, Error> {
        let fields: HashMap<u32, Field> = Mentions::of(&self.state.game)?.fields.into_iter().collect();
        let is_keeper = self.keeper() == Some(user);
        let rows = texts::standing(db, self.id, (!is_keeper).then_some(user), only, SEARCHED_TEXTS).await?;
        let mut filings = HashMap::new();
        for (text, filing) in lore::filings_with(db, self.id, &rows.iter().map(|row| row.id).collect_vec()).await? {
            filings.insert(text, serde_json::from_str::<Filing>(&filing)?);
        }
        let amendable = rows.into_iter().filter_map(|row| {
            let (kind, field) = (TextKind::named(&row.kind)?, fields.get(&row.id.0).copied());
            let role = match filings.get(&row.id) {
                Some(filing) => role_in(filing, row.id, kind),
                None if self.state.common.listing.is_some_and(|listing| listing.pitch == Some(row.id)) => {
                    Some(Role::new("pitch"))
                }
                None => G::role_of(kind, field),
            };
            // The world's keeper may have become one of its campaign's players.
            let role = role.filter(|role| row.author == Some(user) || (role.is_lore && !role.is_secret))?;
            Some(Amendable { table: self.id, id: row.id, kind, role, words: row.body, author: row.author, field })
        });
        Ok(amendable.collect())
    }

    pub(super) async fn last_words(&self, db: &mut Db, user: UserId) -> Result<Option<Amendable>, Error> {
        let all = self.find_amendable(db, user, None).await?;
        Ok(all.into_iter().find(|text| text.is_default_for(user)))
    }

    pub(super) async fn amend(
        &mut self,
        engine: &Engine,
        db: &mut Db,
        request: &Request,
        named: Option<TextId>,
        typed: &str,
    ) -> Result<Outcome, Error> {
        let user = request.person.user;
        let text = match named {
            Some(_) => self.find_amendable(db, user, named).await?.pop().ok_or_else(not_yours)?,
            None => self.last_words(db, user).await?.ok_or_else(nothing_written)?,
        };
        let Amendable { id, kind, role, .. } = text;
        let words = kind.tidy(typed)?;
        if words == text.words {
            return Ok(Reply::Quiet(format!("The {} reads so already.", role.noun)).into());
        }
        self.check_unique(&text, &words)?;
        let is_shown = self.reword(db, request, id, Rewording { kind, old: &text.words, new: &words }).await?;
        engine.quotas.check(db, user, self.place.map(|place| place.guild), 0).await?;
        people::save_draft(db, request.id, user, request.now, text.words.clone()).await?;

        let author = text.author.filter(|&author| author != user).map(|author| self.state.roster.name_of(author));
        let reply = corrections::amended(self.id, id, role.noun, &text.words, request.id);
        let amend = |step: &mut Step<G>| {
            if let Some(seat) = step.turn.actor.seat.filter(|_| !role.is_secret) {
                step.events.push(TableEvent::Amended { seat, text: id, kind });
                if author.is_some() || !is_shown {
                    let (author, unshown) = (author.clone(), (!is_shown).then_some((id, kind)));
                    step.remarks.push(Remark::Amended { by: seat, author, noun: role.noun, unshown });
                }
            }
            step.reply = Some(Reply::Private(reply.clone()));
            Ok(())
        };
        Ok(engine.advance(db, self, Mover::Caller(request), &amend).await?.with_posts())
    }

    fn check_unique(&self, text: &Amendable, words: &str) -> Result<(), Error> {
        let fields = Mentions::of(&self.state.game)?.fields;
        let mut peers = fields.into_iter().filter(|&(id, field)| id != text.id.0 && Some(field) == text.field);
        let is_twin = |(id, _)| typed::bare(self.texts.get(TextId(id))) == typed::bare(words);
        match text.role.is_unique && peers.any(is_twin) {
            true => Err(Error::refuse(format!("That {} is taken at this table.", text.role.noun))),
            false => Ok(()),
        }
    }

    /// Stores the new words and edits them into the posts that quote the old. Says if one of those is in the channel.
    pub(in crate::engine) async fn reword(
        &mut self,
        db: &mut Db,
        request: &Request,
        text: TextId,
        rewording: Rewording<'_>,
    ) -> Result<bool, Error> {
        texts::amend(db, self.id, text, rewording.new).await?;
        access::note_amendment(db, self.id, text, self.moves + 1).await?;
        usage::charge(db, self.id, Some(request.person.user), rewording.new.len()).await?;
        self.texts.insert(text, rewording.new.into());

        let quoting = KeptPost::showing(db, self.id, text).await?;
        let newest = quoting.len().saturating_sub(EDITED_POSTS);
        let edited = quoting.iter().enumerate().filter(|&(place, _)| place == 0 || place >= newest).collect_vec();
        let mut is_shown = false;
        for (_, kept) in edited {
            let others = posts::other_quotes(db, self.id, kept.id, text).await?;
            let post = kept.post.clone().reworded(&rewording, &others);
            is_shown |= post != kept.post && matches!(kept.destination, Destination::Channel(_));
            kept.revise(db, post, request.now).await?;
        }
        Ok(is_shown)
    }
}

/// An earlier wording is kept as it was.
fn role_in(filing: &Filing, text: TextId, kind: TextKind) -> Option<Role> {
    let is_answer = filing.number.is_some() && text == filing.text;
    let noun = match kind {
        _ if filing.earlier.contains(&text) || filing.edited.contains(&text) => return None,
        TextKind::Story if is_answer => "answer",
        TextKind::Story => "entry",
        TextKind::Question => "question",
        _ => "name",
    };
    let is_secret = filing.standing != Standing::Open || filing.secret_part == Some(text);
    Some(Role { is_default: is_answer, is_lore: true, is_secret, ..Role::new(noun) })
}

fn not_yours() -> Error {
    Error::refuse("That text is not yours to correct, or is no longer part of the game.")
}

fn nothing_written() -> Error {
    Error::refuse(
        "You have no story, trait, answer or card note at this table. The `what` option lists your other texts.",
    )
}
