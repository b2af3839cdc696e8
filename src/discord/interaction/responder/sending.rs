//! The requests that make an answer. Discord allows three seconds for the first, so that one never carries a file.

use serenity::all::{
    Builder, CreateInteractionResponse as Response, CreateInteractionResponseMessage, InteractionResponseFlags,
    MessageFlags,
};

use super::{ActedOn, Responder};
use crate::{
    discord::http::{
        Failure, UPLOAD_TIME,
        body::{Body, Pictures},
        code, retry, retry_within, unread, within,
    },
    engine::HeavyJob,
    ids::UserId,
    posts::{Part, Post, say},
};

/// How far the answer has got.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Unanswered,
    /// A press has been acknowledged, which shows nothing. The original response is the pressed message.
    Acknowledged,
    /// The answer has its message, which an edit is to fill.
    Begun,
    Answered,
}

/// Where an answer goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Placing<'a> {
    Public {
        pings: &'a [UserId],
        is_silent: bool,
    },
    Private,
    /// The answer replaces the private message that was pressed.
    OverPressed,
}

impl<'a> Placing<'a> {
    fn is_private(self) -> bool {
        !matches!(self, Self::Public { .. })
    }

    fn pings(self) -> &'a [UserId] {
        if let Self::Public { pings, .. } = self { pings } else { &[] }
    }

    fn flags(self) -> MessageFlags {
        match self {
            Self::Public { is_silent: true, .. } => MessageFlags::SUPPRESS_NOTIFICATIONS,
            Self::Public { .. } => MessageFlags::empty(),
            Self::Private | Self::OverPressed => MessageFlags::EPHEMERAL,
        }
    }
}

impl Responder<'_> {
    pub(super) async fn send_parts(
        &mut self,
        parts: Vec<Part>,
        placing: Placing<'_>,
        pictures: &Pictures,
    ) -> Result<(), Failure> {
        for (index, part) in parts.into_iter().enumerate() {
            if index > 0 && HeavyJob::must_give_way() {
                return self.send_note(Post::text(say!("files-gave-way")), placing).await;
            }
            let sent = self.send_with_art_or_without(&part, placing, pictures).await;
            match sent.err().and_then(Failure::against_files) {
                Some(reason) if Body::new(&part, pictures).has_files() => {
                    let warning = say!("file-refused", reason = reason).plain(self.language);
                    self.send_as_they_are(&part.without_files(warning), placing).await?;
                }
                _ => sent?,
            }
        }
        Ok(())
    }

    /// Sends a post without pictures.
    pub(super) async fn send_note(&mut self, note: Post, placing: Placing<'_>) -> Result<(), Failure> {
        self.send_as_they_are(&self.parts(note), placing).await
    }

    pub(super) async fn send_as_they_are(&mut self, parts: &[Part], placing: Placing<'_>) -> Result<(), Failure> {
        for part in parts {
            Box::pin(self.send_part(part, &[], placing)).await?;
        }
        Ok(())
    }

    /// Sends a part again without its art if Discord refuses that. The text says it all, so nobody is told.
    async fn send_with_art_or_without(
        &mut self,
        part: &Part,
        placing: Placing<'_>,
        pictures: &Pictures,
    ) -> Result<(), Failure> {
        match self.send_part(part, pictures, placing).await {
            Err(failure) if part.has_art() && failure.against_files().is_some() => {
                Box::pin(self.send_part(&part.clone().without_art(), pictures, placing)).await
            }
            sent => sent,
        }
    }

    pub(super) async fn send_part(
        &mut self,
        part: &Part,
        pictures: &Pictures,
        placing: Placing<'_>,
    ) -> Result<(), Failure> {
        let body = Body::new(part, pictures);
        if self.stage == Stage::Unanswered && (part.has_drawing() || body.has_files()) {
            Box::pin(self.answer_ahead_of_files(part, placing)).await?;
        }
        let body = body.drawn().await;
        match (self.stage, placing) {
            (Stage::Unanswered, _) => self.respond(&body, placing).await?,
            (Stage::Begun, _) | (Stage::Acknowledged, Placing::OverPressed) => {
                Box::pin(self.edit_original(&body, placing)).await?;
            }
            (Stage::Acknowledged | Stage::Answered, _) => Box::pin(self.follow_up(&body, placing)).await?,
        }
        self.stage = Stage::Answered;
        Ok(())
    }

    /// An edit notifies nobody, so a post that pings goes ahead with its words. Any other is deferred.
    async fn answer_ahead_of_files(&mut self, part: &Part, placing: Placing<'_>) -> Result<(), Failure> {
        if placing.pings().is_empty() {
            self.defer(placing).await;
        } else {
            let words = Part { files: Vec::new(), ..part.clone() };
            self.respond(&Body::new(&words, &[]), placing).await?;
            self.stage = Stage::Begun;
        }
        // The courier need not wait for an upload that leaves the pressed message alone.
        if placing != Placing::OverPressed {
            self.held = None;
        }
        Ok(())
    }

    async fn respond(&self, body: &Body<'_>, placing: Placing<'_>) -> Result<(), Failure> {
        let response = body.response().allowed_mentions(body.mentions(placing.pings()));
        let flags = InteractionResponseFlags::from_bits_retain(placing.flags().bits());
        self.callback(match placing {
            Placing::OverPressed => Response::UpdateMessage(response),
            Placing::Private | Placing::Public { .. } => Response::Message(response.flags(flags)),
        })
        .await
    }

    async fn edit_original(&self, body: &Body<'_>, placing: Placing<'_>) -> Result<(), Failure> {
        let edit = || body.edit_response().allowed_mentions(body.mentions(placing.pings()));
        retry_within(UPLOAD_TIME, || unread(edit().execute(&self.app.http, self.token))).await
    }

    async fn follow_up(&self, body: &Body<'_>, placing: Placing<'_>) -> Result<(), Failure> {
        let send = || {
            let message = body.follow_up().allowed_mentions(body.mentions(placing.pings()));
            unread(message.flags(placing.flags()).execute(&self.app.http, (None, self.token)))
        };
        // A follow-up has no nonce, so a second try could show it twice. In public, the backup is the second try.
        if placing.is_private() { retry_within(UPLOAD_TIME, send).await } else { within(UPLOAD_TIME, send()).await }
    }

    /// Buys time without settling where the answer will go, as far as Discord allows. A command's is then private.
    pub(super) async fn hold(&mut self) {
        self.defer(if self.acted_on == ActedOn::Nothing { Placing::Private } else { Placing::OverPressed }).await;
    }

    /// Buys time for an answer that is to go there, unless that is done already.
    pub(super) async fn defer(&mut self, placing: Placing<'_>) {
        if self.stage != Stage::Unanswered {
            return;
        }
        let thinking = CreateInteractionResponseMessage::new().ephemeral(placing.is_private());
        let (response, stage) = match placing {
            Placing::OverPressed => (Response::Acknowledge, Stage::Acknowledged),
            Placing::Private | Placing::Public { .. } => (Response::Defer(thinking), Stage::Begun),
        };
        // This is set even if the deferral fails. It may have arrived, and then "already answered" would pass for the
        // answer's receipt.
        self.stage = stage;
        if let Err(failure) = self.callback(response).await {
            tracing::warn!(%failure, "could not defer an interaction");
        }
    }

    pub(super) async fn callback(&self, response: Response) -> Result<(), Failure> {
        first_response(|| response.clone().execute(&self.app.http, (self.id, self.token))).await
    }
}

pub async fn first_response<F: Future<Output = serenity::Result<()>>>(send: impl Fn() -> F) -> Result<(), Failure> {
    match retry(send).await {
        // An earlier try arrived, though its answer did not.
        Err(failure) if failure.code() == Some(code::ALREADY_ANSWERED) => Ok(()),
        outcome => outcome,
    }
}
