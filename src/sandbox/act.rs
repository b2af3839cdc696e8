//! Waiting for what an action sets off.

use std::time::{Duration, Instant};

use tokio::time::{sleep, timeout};

use super::{
    commands::Choice,
    error::Error,
    form::Modal,
    id::{ChannelId, UserId},
    interaction::{Answer, Kind, Request, Sent},
    message::Message,
    rest::Call,
    server::Sandbox,
};

/// A bot that has left the gateway may still be finishing its last answers.
const LAST_WORDS: Duration = Duration::from_secs(1);
/// How long a user looks at a private message whose press was only acknowledged, for the edit that may follow.
const EDIT_TIME: Duration = Duration::from_secs(5);
/// An outbox empties a moment after its last request, with nothing for the sandbox to notice.
const PROBE_INTERVAL: Duration = Duration::from_millis(5);

/// What came of a command, a press or a form.
#[derive(Clone, Debug)]
pub struct Act {
    /// The interaction's id.
    pub id: u64,
    /// The message that answered it: the response, the updated message, or the first follow-up.
    pub reply: Option<Message>,
    /// The form that it opened.
    pub modal: Option<Modal>,
    /// What autocomplete offered.
    pub choices: Vec<Choice>,
    /// The time until the first response.
    pub latency: Duration,
    /// All requests that the bot made meanwhile.
    pub calls: Vec<Call>,
}

impl Act {
    /// The [text](Message::text) of the reply; empty if there was none.
    pub fn text(&self) -> String {
        self.reply.as_ref().map(Message::text).unwrap_or_default()
    }

    /// Whether there is a reply that only the acting user sees.
    pub fn is_private(&self) -> bool {
        self.reply.as_ref().is_some_and(|reply| reply.only_for.is_some())
    }
}

impl Sandbox {
    /// Sends an interaction, and waits for its answer and for the bot to settle.
    pub(super) async fn perform(&self, user: UserId, channel: ChannelId, request: Request) -> Result<Act, Error> {
        let description = request.description.clone();
        let pressed = request.source.as_ref().map(|source| source.id).and_then(|id| self.message(id));
        let settles = !matches!(request.kind, Kind::Autocomplete { .. });
        let (calls_before, mut sent) =
            self.change(|world| world.interact(user, channel, request).map(|sent| (world.calls.len(), sent)))?;
        if let Err(silence) = self.await_answer(&mut sent).await {
            return Err(self.change(|world| {
                let what = format!("when {} {description}", world.name(user));
                if silence == Silence::Negligent && world.interactions.get(&sent.id).is_some_and(|it| !it.excused) {
                    world.violations.push(format!("no answer {what}"));
                }
                Error::Unanswered(what)
            }));
        }
        if let Some(pressed) = pressed.filter(|it| it.only_for.is_some() || self.world().guild_of(it.channel).is_none())
        {
            self.await_edit(&sent, &pressed).await;
        }
        if settles && sent.answer.borrow().modal.is_none() {
            self.settle().await?;
        }
        let Answer { latency, reply, modal, choices, .. } = sent.answer.borrow().clone();
        let world = self.world();
        Ok(Act {
            id: sent.id.0,
            reply: reply.and_then(|id| world.messages.get(&id)).cloned(),
            modal,
            choices,
            latency: latency.unwrap_or_default(),
            calls: world.calls.get(calls_before..).unwrap_or_default().to_vec(),
        })
    }

    async fn await_answer(&self, sent: &mut Sent) -> Result<(), Silence> {
        let (answer_within, patience) = {
            let options = &self.world().options;
            (options.answer_within, options.patience)
        };
        let abandoned = sent.abandoned.as_ref().ok_or(Silence::Away)?;
        let answered = async {
            let responded =
                timeout(answer_within, sent.answer.wait_for(|answer| answer.latency.is_some())).await.is_ok();
            responded && matches!(timeout(patience, sent.answer.wait_for(|answer| !answer.thinking)).await, Ok(Ok(_)))
        };
        let left = async {
            abandoned.cancelled().await;
            sleep(LAST_WORDS).await;
        };
        tokio::select! {
            answered = answered => match answered {
                true => Ok(()),
                false if abandoned.is_cancelled() => Err(Silence::Away),
                false => Err(Silence::Negligent),
            },
            () = left => Err(Silence::Away),
        }
    }

    /// No probe sees an answer that is on its way, so this waits until anything comes of a press on a private message.
    async fn await_edit(&self, sent: &Sent, pressed: &Message) {
        let is_over = || {
            let is_answered = {
                let answer = sent.answer.borrow();
                answer.reply.is_some() || answer.modal.is_some()
            };
            let world = self.world();
            is_answered
                || !world.gateway.is_connected()
                || world.messages.get(&pressed.id).is_none_or(|now| now.edited != pressed.edited)
        };
        let limit = EDIT_TIME + self.world().upload_time;
        _ = timeout(limit, self.wait_for("an edit", is_over)).await;
    }

    /// Waits until the bot has nothing left to send: by the idle probe if there is one, else by a quiet period.
    pub async fn settle(&self) -> Result<(), Error> {
        let Some(is_idle) = self.shared.probe().clone() else { return self.await_quiet().await };
        let patience = self.world().options.patience;
        let idle = async {
            while !is_idle().await && self.world().gateway.is_connected() {
                _ = timeout(PROBE_INTERVAL, self.shared.changed.notified()).await;
            }
        };
        timeout(patience, idle).await.map_err(|_| Error::TimedOut("the bot to be idle"))
    }

    /// Waits after an event that calls for no answer.
    pub(super) async fn settle_after_event(&self) -> Result<(), Error> {
        let ping = self.change(|world| world.gateway.ping());
        let read = || {
            let gateway = &self.world().gateway;
            gateway.has_heard(ping) || !gateway.is_connected()
        };
        self.wait_for("the bot to read an event", read).await?;
        // A probe asked at once would find the bot idle because it has not begun.
        if self.shared.probe().is_some() {
            self.await_quiet().await?;
        }
        self.settle().await
    }

    async fn await_quiet(&self) -> Result<(), Error> {
        let began = Instant::now();
        loop {
            let (remaining, patience) = {
                let world = self.world();
                (world.options.quiet.saturating_sub(world.last_call.max(began).elapsed()), world.options.patience)
            };
            if remaining.is_zero() {
                return Ok(());
            }
            if began.elapsed() > patience {
                return Err(Error::TimedOut("the bot to fall quiet"));
            }
            sleep(remaining).await;
        }
    }
}

#[derive(PartialEq)]
enum Silence {
    Away,
    Negligent,
}
