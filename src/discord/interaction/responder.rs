//! Answering an interaction: in time, in the right place, and to the right eyes.

mod sending;

use std::{pin::pin, time::Duration};

use serde_json::json;
use serenity::{
    all::{CreateInteractionResponse as Response, CreateInteractionResponseMessage, InteractionId},
    http::{LightMethod, Request, Route},
};
use tokio::time;

use self::sending::{Placing, Stage, first_response};
use super::{Answer, Parcel};
use crate::{
    discord::{
        app::App,
        http::{
            Failure,
            body::{self, Body, Pictures},
            code, retry,
        },
        model::{Identified, Message},
    },
    engine::{Error, HeavyJob, Pressed, ReplyBackup},
    ids::{MessageId, PromptId},
    language::Language,
    posts::{Form, Part, Post, Reply, Spans, say},
};

/// Discord allows three seconds for the first response.
const DEFER_AFTER: Duration = Duration::from_secs(2);

/// The type of a response that edits the pressed message.
const UPDATE_MESSAGE: u8 = 7;

/// What the user acted on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActedOn {
    /// A command, or a form that a command opened.
    Nothing,
    Public,
    Ephemeral,
    Direct,
}

pub struct Responder<'a> {
    app: &'a App,
    id: InteractionId,
    token: &'a str,
    language: Language,
    acted_on: ActedOn,
    pressed: Option<&'a Message>,
    stage: Stage,
    /// Keeps the courier off the pressed message until the answer is out.
    held: Option<Pressed<'a>>,
}

impl<'a> Responder<'a> {
    pub fn new(
        app: &'a App,
        id: InteractionId,
        token: &'a str,
        language: Language,
        acted_on: ActedOn,
        pressed: Option<&'a Message>,
    ) -> Self {
        let held = pressed.map(|message| app.engine.outbox().press(MessageId(message.id.into())));
        Self { app, id, token, language, acted_on, pressed, stage: Stage::Unanswered, held }
    }

    pub fn speaking(mut self, language: Language) -> Self {
        self.language = language;
        self
    }

    /// Waits for `work`, and buys time from Discord if it is slow.
    pub async fn defer_if_slow<T>(&mut self, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        match time::timeout(DEFER_AFTER, &mut work).await {
            Ok(done) => done,
            // The work goes on meanwhile: it may hold the writer.
            Err(_) => tokio::join!(work, Box::pin(self.hold())).0,
        }
    }

    pub async fn send(mut self, answer: Answer, pictures: &Pictures) {
        let is_form = matches!(answer, Answer::Form(_));
        let private = answer.post().filter(|_| !matches!(answer, Answer::Reply(Reply::Public(_), _))).cloned();
        let sent = match answer {
            Answer::Form(form) => self.open(&form).await,
            Answer::Parcel(parcel) => Box::pin(self.deliver(*parcel)).await,
            Answer::Apart(post) => self.post(post, Placing::Private, pictures).await,
            Answer::Closed(words, prompt) => Box::pin(self.acknowledge(words, Some(prompt))).await,
            Answer::Reply(Reply::Quiet(words), _) => Box::pin(self.acknowledge(words, None)).await,
            Answer::Reply(Reply::Private(post), _) if self.acted_on == ActedOn::Direct => {
                Box::pin(self.redraw_dm(post, pictures)).await
            }
            Answer::Reply(Reply::Private(post), _) => {
                let is_private_press = self.acted_on == ActedOn::Ephemeral;
                self.post(post, if is_private_press { Placing::OverPressed } else { Placing::Private }, pictures).await
            }
            Answer::Reply(Reply::Public(post), backup) => self.publish(post, backup, pictures).await,
        };
        let Err(failure) = sent else { return };
        tracing::warn!(%failure, "could not answer an interaction");
        if failure.is_about_content() {
            let notice = if is_form { say!("form-not-shown") } else { say!("answer-not-shown") };
            if let Err(failure) = Box::pin(self.answer_plainly(private, notice)).await {
                tracing::warn!(%failure, "could not say that an answer was refused");
            }
        }
    }

    /// Stands in for an answer that Discord refused: with the bare words of a private one, or else with `notice`.
    async fn answer_plainly(&mut self, private: Option<Post>, notice: Spans) -> Result<(), Failure> {
        if let Some(post) = private {
            let words = Post { rows: Vec::new(), files: Vec::new(), ..post }.line(say!("answer-only-words").small());
            let parts = words.translated(self.language).parts_without_embeds(self.app.engine.outbox().commands());
            if self.send_as_they_are(&parts, Placing::Private).await.is_ok() {
                return Ok(());
            }
        }
        self.send_note(Post::text(notice), Placing::Private).await
    }

    async fn open(&mut self, form: &Form) -> Result<(), Failure> {
        if self.is_deferred() {
            let apology = Post::text(say!("form-too-slow"));
            return self.post(apology, Placing::Private, &[]).await;
        }
        let response = body::modal::response(form, self.language);
        first_response(|| self.app.http.create_interaction_response(self.id, self.token, &response, Vec::new())).await
    }

    /// Hands over a parcel of files. Unlike [`Self::post`], this leaves out no file that Discord refuses.
    async fn deliver(&mut self, Parcel { post, on_arrival, if_lost }: Parcel) -> Result<(), Failure> {
        let placing = if self.acted_on == ActedOn::Ephemeral { Placing::OverPressed } else { Placing::Private };
        // Once it is deferred, only Discord's own word counts as a receipt, and "already answered" does not.
        self.defer(placing).await;
        for (index, part) in self.parts(post).iter().enumerate() {
            if index > 0 && HeavyJob::must_give_way() {
                return self.send_note(if_lost, placing).await;
            }
            if let Err(failure) = self.send_part(part, &[], placing).await {
                tracing::warn!(%failure, "could not hand over a file");
                return self.send_note(if_lost, placing).await;
            }
        }
        HeavyJob::let_go();
        let next = on_arrival().await;
        if next.is_empty() {
            return Ok(());
        }
        self.send_note(next, Placing::Private).await
    }

    /// Says `words` only to a command, or in place of a private reply whose controls would be stale.
    async fn acknowledge(&mut self, words: Spans, closed: Option<PromptId>) -> Result<(), Failure> {
        match self.acted_on {
            ActedOn::Nothing | ActedOn::Ephemeral if words.is_empty() => self.delete_original().await,
            ActedOn::Nothing => self.post(Post::text(words), Placing::Private, &[]).await,
            ActedOn::Ephemeral => self.post(Post::text(words), Placing::OverPressed, &[]).await,
            ActedOn::Public | ActedOn::Direct if self.is_deferred() => Ok(()),
            ActedOn::Public | ActedOn::Direct => self.tidy_pressed(closed).await,
        }
    }

    /// Answers with the edit that the pressed post is due, which then costs no request of the bot's own.
    async fn tidy_pressed(&mut self, closed: Option<PromptId>) -> Result<(), Failure> {
        let outbox = self.app.engine.outbox();
        let due = match self.pressed_id() {
            Some(message) => outbox.redraw_of(message).await.inspect_err(Error::log).unwrap_or_default(),
            None => None,
        };
        let Some((redraw, (message, part))) = due.as_ref().and_then(|redraw| Some((redraw, redraw.parts.first()?)))
        else {
            return self.drop_closed_buttons(closed).await;
        };
        if part.is_empty() && outbox.has_use_for(redraw).await.inspect_err(Error::log).unwrap_or_default() {
            self.hold().await;
            outbox.leave_spent(redraw, *message, self.token);
            return Ok(());
        }
        if part.is_empty() {
            self.delete_original().await?;
        } else if redraw.has_new_panels {
            self.send_parts(vec![part.clone()], Placing::OverPressed, &redraw.pictures).await?;
        } else {
            // serenity's own response always lists the attachments, and so would drop them.
            let update = json!({ "type": UPDATE_MESSAGE, "data": Body::new(part, &[]).edit_text_and_controls() });
            first_response(|| self.app.http.create_interaction_response(self.id, self.token, &update, Vec::new()))
                .await?;
        }
        // If this fails, the courier only makes the same edit again.
        outbox.redrawn(redraw.version).await.inspect_err(Error::log).ok();
        Ok(())
    }

    /// Removes a closed prompt's buttons from a post that is not kept, such as an earlier release's post.
    async fn drop_closed_buttons(&self, closed: Option<PromptId>) -> Result<(), Failure> {
        let rows = self.pressed.zip(closed).and_then(|(message, prompt)| body::without_prompt(message, prompt));
        let update = |rows| Response::UpdateMessage(CreateInteractionResponseMessage::new().components(rows));
        self.callback(rows.map_or(Response::Acknowledge, update)).await
    }

    /// Deletes the pressed message. A command has none, and must be answered, so its answer is begun and then deleted.
    async fn delete_original(&mut self) -> Result<(), Failure> {
        self.hold().await;
        match retry(|| self.app.http.delete_original_interaction_response(self.token)).await {
            Err(failure) if failure.code() == Some(code::UNKNOWN_MESSAGE) => Ok(()),
            deleted => deleted,
        }
    }

    /// The DM stays, so later moves have to know what the DM says now.
    async fn redraw_dm(&mut self, post: Post, pictures: &Pictures) -> Result<(), Failure> {
        let post = post.translated(self.language);
        self.post(post.clone(), Placing::OverPressed, pictures).await?;
        if let Some(message) = self.pressed_id() {
            self.app.engine.keep_redrawn_dm(message, post).await.inspect_err(Error::log).ok();
        }
        Ok(())
    }

    fn is_deferred(&self) -> bool {
        self.stage != Stage::Unanswered
    }

    fn pressed_id(&self) -> Option<MessageId> {
        self.pressed.map(|message| MessageId(message.id.into()))
    }

    /// Sends a public reply, and tells the outbox whether its backup is still needed.
    async fn publish(&mut self, post: Post, backup: Option<ReplyBackup>, pictures: &Pictures) -> Result<(), Failure> {
        // A slow command was deferred in private, and its answer cannot be made public. The channel gets the backup.
        let is_public = self.stage != Stage::Begun;
        let pings = backup.as_ref().map_or(&[][..], |backup| &backup.pings);
        let is_silent = backup.as_ref().is_some_and(|backup| backup.is_silent);
        let shown_in = backup.as_ref().and_then(|backup| backup.shown_in);
        // Only a post that asks something is tidied later, so only then is its message's id fetched.
        let asking =
            (!self.is_deferred() && post.asks().next().is_some()).then(|| post.clone().translated(self.language));
        let asking = asking.filter(|post| self.parts(post.clone()).len() == 1);
        let sent = self
            .post(post, if is_public { Placing::Public { pings, is_silent } } else { Placing::Private }, pictures)
            .await;
        if let Some(backup) = backup {
            self.app.engine.outbox().replied(backup, is_public && sent.is_ok());
        }
        if let (Some(post), Some((table, channel)), Ok(())) = (asking, shown_in, sent) {
            let message = Box::pin(self.original_id()).await?;
            let kept = self.app.engine.keep_reply(table, channel, message, post);
            Box::pin(kept).await.inspect_err(Error::log).ok();
        }
        sent
    }

    /// Asks Discord which message the answer became.
    async fn original_id(&self) -> Result<MessageId, Failure> {
        let application_id = self.app.http.application_id().ok_or(Failure::Silence)?;
        let route = Route::WebhookOriginalInteractionResponse { application_id, token: self.token };
        let Identified::<serenity::all::MessageId> { id } =
            retry(|| self.app.http.fire(Request::new(route, LightMethod::Get))).await?;
        Ok(MessageId(id.into()))
    }

    fn parts(&self, post: Post) -> Vec<Part> {
        post.translated(self.language).parts(self.app.engine.outbox().commands())
    }

    async fn post(&mut self, post: Post, placing: Placing<'_>, pictures: &Pictures) -> Result<(), Failure> {
        let post = if post.is_empty() { Post::text(say!("done")) } else { post };
        self.send_parts(self.parts(post), placing, pictures).await
    }
}
