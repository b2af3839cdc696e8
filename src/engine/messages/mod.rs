//! A player's own message as a move: a reply to a prompt, or any message that they hand over with its menu.

mod aliases;
mod applause;
mod edits;
mod passage;
mod plan;
mod recording;
mod removals;
mod story;
mod story_plan;
mod stray;
mod take;
mod tokens;
mod waits;

pub use story_plan::ProxyWriter;
pub use tokens::{Author, Coin, Credit};
pub use waits::WatchedChannel;

use self::{
    plan::{Plan, plan_message},
    story::ProxyVoice,
};
use super::{
    Destination, Engine, Error, OutboxJob, Outcome, OutgoingPost, Request,
    table::{Table, language_of},
};
use crate::{
    ids::{MessageId, PromptId, TableId, TextId, UserId},
    posts::{
        Post, Route, Spans,
        messages::{Blank, Hint, LostPicture},
        recording::Stop,
        say,
    },
    referee::{Picture, TextKind},
    store::{
        Db,
        taken::{self, Passed, TakenAs, TakenRow},
        texts, voices, wordings,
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
    /// The post that it answers is the bot's answer to a command or a press.
    pub replies_to_answer: bool,
    /// The controls of the post that it answers. They name that post's prompts if the bot has no record of the post.
    pub routes: Vec<Route>,
    /// The name under which a webhook posted it.
    pub proxy: Option<String>,
    /// Discord's hash of that webhook's picture.
    pub avatar: Option<String>,
    /// Who wrote it, if someone else hands it over.
    pub other_author: Option<UserId>,
    /// The newest message that its channel is known to have. It is another if this one was found after an outage.
    pub newest: MessageId,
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

    /// Lists its attachments that were not kept when it was taken.
    fn uploads_besides(&self, row: &TakenRow) -> Result<Vec<u64>, Error> {
        let kept = edits::pictures_of(row)?;
        Ok(self.uploads.iter().copied().filter(|upload| kept.iter().all(|(known, _)| known != upload)).collect())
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
    /// The picture beside a proxy's name.
    pub avatar: Option<Picture>,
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
    Passage(PassageNeeds),
}

/// What must be fetched before a message becomes a passage, or its passage follows an edit.
#[derive(Debug, Default)]
pub struct PassageNeeds {
    pub uploads: Vec<u64>,
    pub avatar: bool,
    /// What kind of place its channel is, which the gateway does not say.
    pub origin: bool,
    /// Nothing else is to be asked of Discord, and a file that is no picture is passed over.
    pub is_recorded: bool,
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
            Plan::TellFirst | Plan::StopUnlinked(_) => {
                Needs::Passage(PassageNeeds { is_recorded: true, ..PassageNeeds::default() })
            }
            Plan::Passage(ref passage) => {
                let avatar = said.avatar.is_some() && {
                    let table = self.games.load(db, table).await?;
                    matches!(
                        ProxyVoice::of(db, &table, &plan.request_of_writer(request), said).await?,
                        ProxyVoice::New(_)
                    )
                };
                let (origin, is_recorded) = (passage.origin.is_none(), passage.recorded_in.is_some());
                Needs::Passage(PassageNeeds { uploads: said.uploads.clone(), avatar, origin, is_recorded })
            }
            Plan::FollowPassage(row, _) => Needs::Passage(PassageNeeds {
                uploads: said.uploads_besides(&row)?,
                is_recorded: row.taken_as == TakenAs::Recorded,
                ..PassageNeeds::default()
            }),
            Plan::Answer(wait) if wait.text_kind() == TextKind::Entry => Needs::OnePicture,
            Plan::FollowEdit(row) if kind_of(db, table, row.text).await? == TextKind::Entry => {
                Needs::Uploads(Vec::new())
            }
            Plan::FollowEdit(row) => Needs::Uploads(said.uploads_besides(&row)?),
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
        let request = &plan.request_of_writer(request);
        let recorded_in = match &plan {
            Plan::TellFirst => {
                drop(tx);
                return self.tell_late(request, id, said.newest).await.and(Err(Error::Ignored));
            }
            &Plan::StopUnlinked(scene) => {
                drop(tx);
                return self.stop_unasked(id, scene, Stop::Unlinked, request.now).await.and(Err(Error::Ignored));
            }
            Plan::Passage(passage) => passage.recorded_in,
            _ => None,
        };
        let hint = plan.hint_if_refused(id, request);
        let is_silent = matches!(&plan, Plan::Passage(passage) if !passage.is_marked) && uploads.lost.is_empty();
        let taken = async {
            let table = &mut self.games.load(&mut tx, id).await?;
            let outcome = Taking { engine: self, db: &mut tx, table, request, said, uploads }.carry_out(plan).await?;
            Ok((outcome, self.quotas.check(&mut tx, request.person.user, request.origin.guild, 0).await))
        };
        match (taken.await, recorded_in) {
            (Ok((outcome, Ok(()))), _) => self.commit(tx, if is_silent { outcome } else { outcome.with_posts() }).await,
            (Ok((_, Err(Error::Refused(_)))), Some(scene)) => {
                drop(tx);
                self.stop_unasked(id, scene, Stop::Quota, request.now).await.and(Err(Error::Ignored))
            }
            (Ok((_, Err(Error::Refused(_)))) | Err(Error::Refused(_)), _) if said.via == Via::Gateway => {
                drop(tx);
                self.give_hint(request, said, id, hint).await.and(Err(Error::Ignored))
            }
            (Ok((_, Err(error))) | Err(error), _) => Err(error),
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
            Plan::Passage(passage) => self.take_passage(&passage).await,
            Plan::FollowPassage(row, _) => self.follow_passage(row).await,
            Plan::Hint(_) | Plan::Choose(_) | Plan::AskToReplace(_) | Plan::TellFirst | Plan::StopUnlinked(_) => {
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
    voices::delete_of_move(db, table, number).await?;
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
