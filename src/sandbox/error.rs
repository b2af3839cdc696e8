//! What can go wrong: for a user of the sandbox, and for the bot.

use std::time::Duration;

use serde_json::{Value, json};

/// Why the sandbox could not do what was asked.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Discord's client would not let a user do this.
    #[error("{0}")]
    Impossible(String),
    /// The bot was away, or did not answer in time.
    #[error("the bot did not answer {0}")]
    Unanswered(String),
    /// What was awaited never came.
    #[error("gave up waiting for {0}")]
    TimedOut(&'static str),
    /// The port could not be opened.
    #[error("cannot listen on loopback: {0}")]
    Listen(#[from] std::io::Error),
}

pub(super) fn impossible(why: impl Into<String>) -> Error {
    Error::Impossible(why.into())
}

/// One of Discord's error replies.
#[derive(Clone, Debug)]
pub(super) struct Rejection {
    pub status: u16,
    pub code: u32,
    message: &'static str,
    /// What the bot did wrong, when it is at fault and circumstances are not.
    pub mistake: Option<String>,
    /// In seconds, for a 429.
    pub retry_after: f64,
    /// What Discord says of each field that it objects to.
    errors: Option<Box<Value>>,
}

impl Rejection {
    pub const UNAUTHORIZED: Self = Self::new(401, 0, "401: Unauthorized");
    pub const NOT_FOUND: Self = Self::new(404, 0, "404: Not Found");
    pub const UNKNOWN_CHANNEL: Self = Self::new(404, 10003, "Unknown Channel");
    pub const UNKNOWN_GUILD: Self = Self::new(404, 10004, "Unknown Guild");
    pub const UNKNOWN_MEMBER: Self = Self::new(404, 10007, "Unknown Member");
    pub const UNKNOWN_MESSAGE: Self = Self::new(404, 10008, "Unknown Message");
    pub const UNKNOWN_USER: Self = Self::new(404, 10013, "Unknown User");
    pub const UNKNOWN_EMOJI: Self = Self::new(400, 10014, "Unknown Emoji");
    pub const UNKNOWN_WEBHOOK: Self = Self::new(404, 10015, "Unknown Webhook");
    pub const UNKNOWN_INTERACTION: Self = Self::new(404, 10062, "Unknown interaction");
    pub const TOO_MANY_EMOJIS: Self = Self::new(400, 30008, "Maximum number of emojis reached");
    pub const TOO_MANY_REACTIONS: Self = Self::new(403, 30010, "Maximum number of reactions reached (20)");
    pub const EDITS_CAPPED: Self = Self::new(429, 30046, "Maximum number of edits to old messages reached");
    pub const TOO_LARGE: Self = Self::new(413, 40005, "Request entity too large");
    pub const FORUM_PARENT: Self = Self::new(400, 40058, "Cannot send a message in a forum channel");
    pub const ALREADY_ANSWERED: Self = Self::new(400, 40060, "Interaction has already been acknowledged.");
    pub const TOO_MANY_FOLLOW_UPS: Self = Self::new(400, 40094, "This interaction has hit the maximum follow-ups");
    pub const MISSING_ACCESS: Self = Self::new(403, 50001, "Missing Access");
    pub const NOT_THE_AUTHOR: Self = Self::new(403, 50005, "Cannot edit a message authored by another user");
    pub const EMPTY_MESSAGE: Self = Self::new(400, 50006, "Cannot send an empty message");
    pub const DMS_CLOSED: Self = Self::new(403, 50007, "Cannot send messages to this user");
    pub const MISSING_PERMISSIONS: Self = Self::new(403, 50013, "Missing Permissions");
    pub const WRONG_CHANNEL_TYPE: Self = Self::new(400, 50024, "Cannot execute action on this channel type");
    pub const EXPIRED_TOKEN: Self = Self::new(401, 50027, "Invalid Webhook Token");
    pub const INVALID_FORM: Self = Self::new(400, 50035, "Invalid Form Body");
    pub const ARCHIVED: Self = Self::new(400, 50083, "Thread is archived");
    pub const INVALID_JSON: Self = Self::new(400, 50109, "The request body contains invalid JSON.");
    pub const NO_SHARED_GUILD: Self = Self::new(403, 50278, "Cannot send messages to this user: no mutual guilds");
    pub const LOCKED: Self = Self::new(403, 160_005, "Thread is locked");

    pub const fn new(status: u16, code: u32, message: &'static str) -> Self {
        Self { status, code, message, mistake: None, retry_after: 1.0, errors: None }
    }

    pub fn lasting(self, time: Duration) -> Self {
        Self { retry_after: time.as_secs_f64(), ..self }
    }

    /// An invalid form that is no mistake of the bot's. As on Discord, its messages give away what was sent.
    pub fn quoting(sent: &Value) -> Self {
        let error = |code| json!({ "_errors": [{ "code": code, "message": format!("Value {sent} is not allowed.") }] });
        let errors = json!({
            "content": error("BASE_TYPE_MAX_LENGTH"),
            "components": { "0": { "type": error("UNION_TYPE_CHOICES") } },
        });
        Self { errors: Some(Box::new(errors)), ..Self::INVALID_FORM }
    }

    /// Holds the bot to account for this rejection.
    pub fn blame(mut self, mistake: impl Into<String>) -> Self {
        self.mistake = Some(mistake.into());
        self
    }

    pub fn body(&self) -> Value {
        match &self.mistake {
            Some(mistake) if self.code == Self::INVALID_FORM.code => json!({
                "code": self.code, "message": self.message,
                "errors": { "body": { "_errors": [{ "code": "BASE_TYPE_INVALID", "message": mistake }] } },
            }),
            _ if self.errors.is_some() => json!({ "code": self.code, "message": self.message, "errors": self.errors }),
            _ if self.status == 429 => {
                json!({ "code": self.code, "message": self.message, "retry_after": self.retry_after, "global": false })
            }
            _ => json!({ "code": self.code, "message": self.message }),
        }
    }
}

pub(super) type Checked<T = ()> = Result<T, Rejection>;

/// Rejects the request as an invalid form unless `holds`.
pub(super) fn require(holds: bool, mistake: &str) -> Checked {
    if holds { Ok(()) } else { Err(Rejection::INVALID_FORM.blame(mistake)) }
}
