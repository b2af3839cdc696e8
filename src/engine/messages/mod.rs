//! A player's own message as a move: a reply to a prompt, or any message that they hand over with its menu.

mod aliases;
mod applause;
mod edits;
mod passage;
mod plan;
mod stray;
mod take;
mod tokens;
mod waits;

pub use tokens::{Author, Coin, Credit};
pub use waits::WatchedChannel;

use self::plan::{Plan, plan_message};
use super::{
    Destination, Engine, Error, OutboxJob, Outcome, OutgoingPost, Request,
    table::{Table, language_of},
};
use crate::{
    ids::{MessageId, PromptId, TableId, TextId},
    posts::{
        Post, Route, Spans,
        messages::{Blank, Hint, LostPicture},
        say,
    },
    referee::{Picture, TextKind},
    store::{
        Db,
        taken::{self, Passed, TakenRow},
        texts, wordings,
    },
};

/// A message, as far as Discord shows it.
#[derive(Clone, Debug)]
pub struct Said {
    pub id: MessageId,
    pub via: Via,
    pub text: String,
    /// Unix time in seconds.
    pub sent_at: i64,
    /// Unix time in milliseconds, or 0 if the message was never edited.
    pub edited_at: i64,
    /// Some of its words are in a file. They join `text` once the message turns out to matter.
    pub has_file_of_words: bool,
    /// The ids of its other attachments.
    pub uploads: Vec<u64>,
    /// Why it would seem to hold nothing.
    pub if_blank: Blank,
    pub replies_to: Option<MessageId>,
    pub replies_to_bot: bool,
    /// The controls of the post that it answers. They name that post's prompts if the bot has no record of the post.
    pub routes: Vec<Route>,
    /// The name under which a webhook posted it.
    pub proxy: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Via {
    /// The gateway sent it, new or edited. Nobody can be answered in private.
    Gateway,
    /// Its author chose "Use as my story" from its menu.
    Menu,
    /// Its author has said, with a button, what it answers.
    Button,
}

impl Said {
    fn is_blank(&self) -> bool {
        self.text.trim().is_empty() && self.uploads.is_empty() && !self.has_file_of_words
    }
}

/// The attachments that were fetched from a message.
#[derive(Debug, Default)]
pub struct Uploads {
    /// Each picture comes with its attachment's id.
    pub pictures: Vec<(u64, Picture)>,
    pub lost: Vec<LostPicture>,
    /// Why its file of words could not be read. The message is then refused, rather than taken in part.
    pub unread: Option<Spans>,
}

/// What a message calls for, before anything is fetched or written.
pub enum Needs {
    /// These attachments must be fetched before [`Engine::take_message`] is called.
    Uploads(Vec<u64>),
    /// As `Uploads`, but only the first that is a picture can be kept.
    OnePicture,
    /// Its author must say which of these prompts it answers.
    Choice(TableId, Vec<(PromptId, Spans)>),
    /// Its author must say whether it is to replace the draft that another has made for this prompt.
    ConsentToReplace(TableId, PromptId),
}

impl Engine {
    /// Says what must be fetched or asked before a message is taken. This only reads. Table talk is [`Error::Ignored`],
    /// and goes no further.
    pub async fn consider_message(&self, request: &Request, said: &Said) -> Result<Needs, Error> {
        let db = &mut *self.store.read().await?;
        let (table, plan) = plan_message(self.games, db, request, said).await?;
        Ok(match plan {
            Plan::Choose(waits) => Needs::Choice(table, waits),
            Plan::AskToReplace(prompt) => Needs::ConsentToReplace(table, prompt),
            Plan::Hint(_) => Needs::Uploads(Vec::new()),
            Plan::Answer(wait) if wait.text_kind() == TextKind::Entry => Needs::OnePicture,
            Plan::FollowEdit(row) if kind_of(db, table, row.text).await? == TextKind::Entry => {
                Needs::Uploads(Vec::new())
            }
            Plan::FollowEdit(row) => {
                let kept = edits::pictures_of(&row)?;
                let is_new = |upload: &u64| kept.iter().all(|(known, _)| known != upload);
                Needs::Uploads(said.uploads.iter().copied().filter(is_new).collect())
            }
            Plan::Answer(_) | Plan::UnaskedStory => Needs::Uploads(said.uploads.clone()),
        })
    }

    /// Takes a message into its table, and commits. A reply that is refused gets a hint in its channel, and is
    /// [`Error::Ignored`].
    pub async fn take_message(&self, request: &Request, said: &Said, uploads: &Uploads) -> Result<Outcome, Error> {
        let mut tx = match said.via {
            Via::Menu | Via::Button => self.begin(request).await?,
            // This needs no throttle: each prompt takes one reply, and Discord limits how fast anyone can send or edit.
            Via::Gateway => self.store.write().await?,
        };
        let (id, plan) = plan_message(self.games, &mut tx, request, said).await?;
        // The author gets this hint if the message is refused below. A plan that is a hint is always refused.
        let hint = match plan {
            Plan::Hint(hint) => hint,
            Plan::FollowEdit(_) => Hint::EditRefused,
            Plan::AskToReplace(prompt) => Hint::Replaces { table: id, prompt, draft: request.id },
            _ => Hint::Refused,
        };

        let taken = async {
            let table = &mut self.games.load(&mut tx, id).await?;
            let outcome = Taking { engine: self, db: &mut tx, table, request, said, uploads }.carry_out(plan).await?;
            self.quotas.check(&mut tx, request.person.user, request.origin.guild, 0).await?;
            Ok(outcome)
        };
        match taken.await {
            Ok(outcome) => {
                let outcome = self.commit(tx, outcome).await?;
                self.outbox.wake();
                Ok(outcome)
            }
            Err(Error::Refused(_)) if said.via == Via::Gateway => {
                drop(tx);
                self.give_hint(request, said, id, hint).await?;
                Err(Error::Ignored)
            }
            Err(error) => Err(error),
        }
    }

    async fn give_hint(&self, request: &Request, said: &Said, table: TableId, hint: Hint) -> Result<(), Error> {
        let author = request.person.user;
        let late_for = if matches!(hint, Hint::TooLate | Hint::BesidePrompt) { said.replies_to } else { None };
        let mut tx = self.store.write().await?;
        if taken::pass_over(&mut tx, Passed { id: said.id, table, author, edited_at: said.edited_at, late_for }).await?
        {
            tell_author(&mut tx, request, table, hint.post(author)).await?;
        }
        tx.commit().await?;
        self.outbox.wake();
        Ok(())
    }

    pub async fn watched_channels(&self, now: i64) -> Result<Vec<WatchedChannel>, Error> {
        waits::watched_channels(&mut *self.store.read().await?, now).await
    }
}

/// One message on its way into its table.
struct Taking<'a> {
    engine: &'a Engine,
    db: &'a mut Db,
    table: &'a mut Table,
    request: &'a Request,
    said: &'a Said,
    uploads: &'a Uploads,
}

impl Taking<'_> {
    async fn carry_out(&mut self, plan: Plan) -> Result<Outcome, Error> {
        match plan {
            Plan::Answer(wait) => self.take_new(Some(wait)).await,
            Plan::UnaskedStory => self.take_new(None).await,
            Plan::FollowEdit(row) => self.follow_edit(row).await,
            Plan::Hint(_) | Plan::Choose(_) | Plan::AskToReplace(_) => {
                Err(Error::refuse(say!("refused-table-just-changed")))
            }
        }
    }
}

/// Frees the messages and the names that a move took, now that it is undone.
pub(super) async fn take_back(db: &mut Db, table: TableId, number: i64, now: i64) -> Result<(), Error> {
    for row in taken::of_move(db, table, number).await? {
        release(db, &row, now).await?;
        OutboxJob::CoinWithdrawn { message: row.id }.push(db, row.channel, table, now).await?;
    }
    aliases::drop_claims_of(db, table, number).await?;
    Ok(texts::delete_illustrations_of(db, table, number).await?)
}

/// Forgets that a message was taken, and takes its ✅ off.
pub(super) async fn release(db: &mut Db, row: &TakenRow, now: i64) -> Result<(), Error> {
    taken::release(db, row.id).await?;
    OutboxJob::CheckMark { message: row.id, is_taken: false }.push(db, row.channel, row.table_id, now).await
}

/// Tells a message's author something in that message's channel, since a reply has no private answer.
async fn tell_author(db: &mut Db, request: &Request, table: TableId, post: Post) -> Result<(), Error> {
    let language = language_of(db, table).await?;
    let outgoing = OutgoingPost::new(Destination::Channel(request.origin.channel), post);
    OutgoingPost { pings: vec![request.person.user], ..outgoing }.send(db, table, language, request.now).await
}

/// Says whether a taken message became a story or an entry. A message without a text is an entry that is only a
/// picture.
async fn kind_of(db: &mut Db, table: TableId, text: Option<TextId>) -> Result<TextKind, Error> {
    let stored = wordings::as_of(db, table, text, i64::MAX).await?;
    let is_story = stored.iter().any(|text| text.kind == TextKind::Story.name());
    Ok(if is_story { TextKind::Story } else { TextKind::Entry })
}
