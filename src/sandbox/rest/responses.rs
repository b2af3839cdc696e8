//! Routes under an interaction's token: the first response, follow-ups, and edits to either.

use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Parameters, Reply, body::Payload, draft::Draft};
use crate::sandbox::{
    commands::{Choice, check_choices},
    error::{Checked, Rejection},
    form::Modal,
    id::{BOT, Id, MessageId},
    interaction::{Answer, Interaction, Kind, OpenModal},
    message::{Cause, EPHEMERAL, LOADING, Message},
    world::World,
};

const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);
const FOLLOW_UPS_WITHOUT_BOT: usize = 5;

const MESSAGE: u64 = 4;
const THINK: u64 = 5;
const ACKNOWLEDGE: u64 = 6;
const UPDATE: u64 = 7;
const SUGGEST: u64 = 8;
const MODAL: u64 = 9;

#[derive(Deserialize)]
struct Suggestions {
    #[serde(default)]
    choices: Vec<Choice>,
}

impl Interaction {
    fn fault(&self, rejection: Rejection, mistake: &str) -> Rejection {
        if self.excused { rejection } else { rejection.blame(mistake) }
    }
}

impl World {
    pub(super) fn callback(&mut self, id: Id, query: &Parameters, mut payload: Payload) -> Reply {
        let interaction = self.interactions.get(&id).ok_or(Rejection::UNKNOWN_INTERACTION)?;
        let latency = interaction.began.elapsed();
        if interaction.answer.borrow().latency.is_some() {
            return Err(interaction.fault(Rejection::ALREADY_ANSWERED, "the interaction was answered twice"));
        }
        if latency > self.options.answer_within {
            return Err(interaction.fault(Rejection::UNKNOWN_INTERACTION, "the first response came too late"));
        }
        let (user, channel, source, kind) =
            (interaction.user, interaction.channel, interaction.source, interaction.kind.clone());
        let response = payload.json.get("type").and_then(Value::as_u64).unwrap_or_default();
        payload.json = payload.json.get_mut("data").map(Value::take).unwrap_or_default();

        let mut answer = Answer { latency: Some(latency), ..Answer::default() };
        match (response, &kind, source) {
            (SUGGEST, &Kind::Autocomplete { option_kind }, _) => {
                answer.choices = payload.parse::<Suggestions>()?.choices;
                check_choices(&answer.choices, option_kind)?;
            }
            (MESSAGE, Kind::Command { .. } | Kind::Press | Kind::Form, _) => {
                let message = self.compose(channel, Draft::read(payload)?)?;
                answer.reply = Some(self.post_answer(id, message)?);
            }
            (THINK, Kind::Command { .. } | Kind::Press | Kind::Form, _) => {
                let flags = Draft::read(payload)?.flags | LOADING;
                answer.reply =
                    Some(self.post_answer(id, Message { channel, author: BOT, flags, ..Message::default() })?);
                answer.thinking = true;
            }
            (ACKNOWLEDGE, Kind::Press, _) | (ACKNOWLEDGE, Kind::Form, Some(_)) => {}
            (UPDATE, _, Some(source)) => {
                self.revise(source, Draft::read(payload)?)?;
                answer.reply = Some(source);
            }
            (MODAL, Kind::Command { .. } | Kind::Press, _) => {
                let modal = payload.parse::<Modal>()?.accept(&self.emojis)?;
                let modal = self.people.get_mut(&user).ok_or(Rejection::UNKNOWN_USER)?.shown(modal);
                let open = OpenModal { modal: modal.clone(), channel, source };
                self.people.entry(user).and_modify(|person| person.modal = Some(open));
                answer.modal = Some(modal);
            }
            _ => {
                let mistake =
                    format!("response type {response} cannot answer this interaction of type {}", kind.code());
                return Err(Rejection::INVALID_FORM.blame(mistake));
            }
        }
        let reply = answer.reply;
        if let Some(interaction) = self.interactions.get_mut(&id) {
            interaction.original = reply.or(source);
            interaction.answer.send_replace(answer);
        }
        let wants_body =
            query.get("with_response").is_some_and(|wanted| matches!(wanted.as_str(), "true" | "True" | "1"));
        Ok(wants_body.then(|| self.callback_json(id, &kind, response, reply)))
    }

    fn callback_json(&self, id: Id, kind: &Kind, response: u64, reply: Option<MessageId>) -> Value {
        let message = reply.and_then(|reply| self.messages.get(&reply));
        let mut resource = json!({ "type": response });
        if let Some(message) = message {
            resource["message"] = self.message_json(message, BOT);
        }
        let interaction = json!({
            "id": id, "type": kind.code(), "response_message_id": reply,
            "response_message_loading": message.is_some_and(Message::is_loading),
            "response_message_ephemeral": message.is_some_and(|message| message.only_for.is_some()),
        });
        json!({ "interaction": interaction, "resource": resource })
    }

    /// Posts an answer, which needs none of the channel's permissions.
    fn post_answer(&mut self, id: Id, mut message: Message) -> Checked<MessageId> {
        let Interaction { user, kind, .. } = self.interactions.get(&id).ok_or(Rejection::UNKNOWN_INTERACTION)?;
        if !self.channels.contains_key(&message.channel) {
            return Err(Rejection::UNKNOWN_CHANNEL);
        }
        let command = if let Kind::Command { name } = kind { Some(name.clone()) } else { None };
        message.cause = Some(Cause { interaction: id, user: *user, command });
        if message.flags & EPHEMERAL != 0 {
            message.only_for = Some(*user);
            message.pinged.retain(|pinged| pinged == user);
        }
        Ok(self.post(message))
    }

    /// An interaction whose token works.
    fn answered(&self, id: Id) -> Checked<&Interaction> {
        let interaction = self.interactions.get(&id).ok_or(Rejection::UNKNOWN_WEBHOOK)?;
        if self.clock().saturating_sub(interaction.issued) > TOKEN_LIFE {
            return Err(Rejection::EXPIRED_TOKEN);
        }
        if interaction.answer.borrow().latency.is_none() {
            return Err(interaction.fault(Rejection::UNKNOWN_WEBHOOK, "the token was used before the first response"));
        }
        Ok(interaction)
    }

    pub(super) fn follow_up(&mut self, id: Id, payload: Payload) -> Checked<Value> {
        let interaction = self.answered(id)?;
        // It fills the deferred response, and so takes that one's visibility.
        if interaction.answer.borrow().thinking {
            return self.edit_response(id, None, payload);
        }
        if interaction.follow_ups >= FOLLOW_UPS_WITHOUT_BOT && !self.can_enter(BOT, interaction.channel) {
            return Err(Rejection::TOO_MANY_FOLLOW_UPS.blame("more than five follow-ups where the bot is absent"));
        }
        let message = self.compose(interaction.channel, Draft::read(payload)?)?;
        let message = self.post_answer(id, message)?;
        self.interactions.entry(id).and_modify(|interaction| interaction.follow_ups += 1);
        self.note_reply(id, message);
        self.stored_json(message)
    }

    /// The original response, or the follow-up with this id.
    fn response(&self, id: Id, named: Option<MessageId>) -> Checked<MessageId> {
        let original = self.answered(id)?.original;
        let is_ours = |message: &&Message| {
            Some(message.id) == original || message.cause.as_ref().is_some_and(|cause| cause.interaction == id)
        };
        let message = named.or(original).and_then(|message| self.messages.get(&message)).filter(is_ours);
        message.map(|message| message.id).ok_or(Rejection::UNKNOWN_MESSAGE)
    }

    pub(super) fn get_response(&self, id: Id, named: Option<MessageId>) -> Checked<Value> {
        self.stored_json(self.response(id, named)?)
    }

    pub(super) fn edit_response(&mut self, id: Id, named: Option<MessageId>, payload: Payload) -> Checked<Value> {
        let message = self.response(id, named)?;
        let revised = self.revise(message, Draft::read(payload)?)?;
        self.note_reply(id, message);
        Ok(revised)
    }

    pub(super) fn delete_response(&mut self, id: Id, named: Option<MessageId>) -> Reply {
        let message = self.response(id, named)?;
        self.delete_message(message);
        self.note_reply(id, message);
        Ok(None)
    }

    fn note_reply(&self, id: Id, message: MessageId) {
        if let Some(interaction) = self.interactions.get(&id) {
            interaction.answer.send_modify(|answer| {
                answer.thinking = false;
                answer.reply = answer.reply.filter(|reply| self.messages.contains_key(reply)).or(Some(message));
            });
        }
    }
}
