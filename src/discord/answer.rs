//! Answering an interaction: in time, in the right place, and to the right eyes.

use std::{pin::pin, time::Duration};

use serenity::all::{Builder, CreateInteractionResponse as Response, CreateInteractionResponseMessage, InteractionId};
use tokio::time;

use super::{
    App,
    transport::{self, Failure, code},
    wire::{self, Body, Pictures},
};
use crate::{
    engine::Spare,
    present::{Form, Post, Reply, UserId},
};

/// Discord allows three seconds for the first response.
const DEFER_AFTER: Duration = Duration::from_secs(2);
/// An upload larger than this might not arrive in what is left of them.
const QUICK_UPLOAD: usize = 256 << 10;

pub enum Answer {
    Reply(Reply, Option<Spare>),
    /// A new private message, whatever was pressed.
    Apart(Post),
    Form(Form),
}

/// What the user acted on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// A command, or a form that a command opened.
    Nothing,
    Public,
    Ephemeral,
    Direct,
}

/// Where the first part of an answer goes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Placing {
    Public,
    Private,
    OverSource,
}

pub struct Responder<'a> {
    app: &'a App,
    id: InteractionId,
    token: &'a str,
    source: Source,
    deferred: bool,
    pings: Vec<UserId>,
}

impl<'a> Responder<'a> {
    pub fn new(app: &'a App, id: InteractionId, token: &'a str, source: Source) -> Self {
        Self { app, id, token, source, deferred: false, pings: Vec::new() }
    }

    /// Waits for `work`, and buys time from Discord if it is slow.
    pub async fn patiently<T>(&mut self, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        match time::timeout(DEFER_AFTER, &mut work).await {
            Ok(done) => done,
            // The work goes on meanwhile: it may hold the writer.
            Err(_) => tokio::join!(work, self.defer()).0,
        }
    }

    pub async fn send(mut self, answer: Answer, pictures: &Pictures) {
        let is_private_press = matches!(self.source, Source::Ephemeral | Source::Direct);
        let sent = match answer {
            Answer::Form(_) if self.deferred => {
                self.post(Post::text("I was too slow to open the form. Try once more."), Placing::Private, pictures)
                    .await
            }
            Answer::Form(form) => self.callback(Response::Modal(wire::modal(&form))).await,
            Answer::Apart(post) => self.post(post, Placing::Private, pictures).await,
            Answer::Reply(Reply::Quiet(words), _) => {
                let post = Post::text(if words.is_empty() { "Done.".into() } else { words });
                match self.source {
                    Source::Nothing => self.post(post, Placing::Private, pictures).await,
                    Source::Ephemeral => self.post(post, Placing::OverSource, pictures).await,
                    Source::Public | Source::Direct if self.deferred => Ok(()),
                    Source::Public | Source::Direct => self.callback(Response::Acknowledge).await,
                }
            }
            Answer::Reply(Reply::Private(post), _) => {
                self.post(post, if is_private_press { Placing::OverSource } else { Placing::Private }, pictures).await
            }
            Answer::Reply(Reply::Public(post), spare) => {
                // A command's deferral is private for good, so the channel gets the spare.
                let is_public = !(self.deferred && self.source == Source::Nothing);
                self.pings.extend(spare.iter().filter(|_| is_public).flat_map(|spare| &spare.pings));
                let sent = self.post(post, if is_public { Placing::Public } else { Placing::Private }, pictures).await;
                spare.into_iter().for_each(|spare| self.app.engine.replied(spare, is_public && sent.is_ok()));
                sent
            }
        };
        if let Err(failure) = sent {
            tracing::warn!(%failure, "could not answer an interaction");
        }
    }

    async fn defer(&mut self) {
        let private = CreateInteractionResponseMessage::new().ephemeral(true);
        let deferred = match self.source {
            Source::Nothing => self.callback(Response::Defer(private)).await,
            _ => self.callback(Response::Acknowledge).await,
        };
        self.deferred = deferred.is_ok();
    }

    async fn post(&mut self, post: Post, placing: Placing, pictures: &Pictures) -> Result<(), Failure> {
        let (http, token) = (&self.app.http, self.token);
        let is_private = placing != Placing::Public;
        let post = if post.is_empty() { Post::text("Done.") } else { post };
        for (index, part) in post.fit().iter().enumerate() {
            let body = Body::new(part, pictures);
            if index == 0 && !self.deferred && body.upload_size() > QUICK_UPLOAD {
                self.defer().await;
            }
            let pings = || wire::mentions(&self.pings);
            match (index, self.deferred, placing) {
                (0, false, Placing::OverSource) => self.callback(Response::UpdateMessage(body.response())).await?,
                (0, false, _) => {
                    self.callback(Response::Message(body.response().ephemeral(is_private).allowed_mentions(pings())))
                        .await?
                }
                (0, true, _) if placing == Placing::OverSource || self.source == Source::Nothing => {
                    let edit = || body.edit_response().execute(http, token);
                    transport::persist_within(transport::UPLOAD_TIME, edit).await?;
                }
                _ => {
                    let follow = || {
                        body.follow_up().ephemeral(is_private).allowed_mentions(pings()).execute(http, (None, token))
                    };
                    transport::persist_within(transport::UPLOAD_TIME, follow).await?;
                }
            }
        }
        Ok(())
    }

    async fn callback(&self, response: Response) -> Result<(), Failure> {
        match transport::persist(|| response.clone().execute(&self.app.http, (self.id, self.token))).await {
            // An earlier try arrived, though its answer did not.
            Err(failure) if failure.code() == Some(code::ALREADY_ANSWERED) => Ok(()),
            outcome => outcome,
        }
    }
}
