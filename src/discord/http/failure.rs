//! What a failed request means.

use std::fmt;

use itertools::Itertools;
use serenity::{all::HttpError, http::DiscordJsonError};

use crate::language::{Key, key};

/// A failed request, without its address: that can hold an interaction's token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// No answer, or one that could not be read. The request may have taken effect.
    Silence,
    Answer {
        status: u16,
        code: isize,
    },
}

/// <https://discord.com/developers/docs/topics/opcodes-and-status-codes#json>
pub mod code {
    /// serenity's code for a body that is not Discord's JSON, such as a proxy's error page.
    pub const NOT_FROM_DISCORD: isize = -1;
    pub const UNKNOWN_CHANNEL: isize = 10003;
    pub const UNKNOWN_MESSAGE: isize = 10008;
    pub const UNKNOWN_INTERACTION: isize = 10062;
    pub const EXPLICIT_CONTENT: isize = 20009;
    pub const EDITS_CAPPED: isize = 30046;
    pub const DMS_TOO_FAST: isize = 40003;
    pub const ALREADY_ANSWERED: isize = 40060;
    pub const MISSING_ACCESS: isize = 50001;
    pub const NOT_THE_AUTHOR: isize = 50005;
    pub const EMPTY_MESSAGE: isize = 50006;
    pub const DMS_CLOSED: isize = 50007;
    pub const MISSING_PERMISSIONS: isize = 50013;
    pub const INVALID_BODY: isize = 50035;
    pub const FILE_TOO_LARGE: isize = 50045;
    pub const THREAD_ARCHIVED: isize = 50083;
    pub const NO_SHARED_SERVER: isize = 50278;
    pub const THREAD_LOCKED: isize = 160_005;
    pub const BLOCKED_BY_AUTOMOD: isize = 200_000;
    pub const HARMFUL_LINK: isize = 240_000;
    pub const UPLOADS_LIMITED: isize = 400_001;
}

/// The log names at most this many fields of one refused body.
const LOGGED_FIELDS: usize = 20;

impl Failure {
    /// Discord has refused a request. This logs the path and the code of each field that it objects to, but not its
    /// messages, which can quote a value.
    pub(super) fn refusal(status: u16, error: &DiscordJsonError) -> Self {
        if !error.errors.is_empty() {
            let fields =
                error.errors.iter().take(LOGGED_FIELDS).map(|it| format!("{} {}", it.path, it.code)).join(", ");
            tracing::warn!(status, code = error.code, fields, "Discord refused a request's body");
        }
        Self::Answer { status, code: error.code }
    }

    pub fn code(self) -> Option<isize> {
        if let Self::Answer { code, .. } = self { Some(code) } else { None }
    }

    pub fn status(self) -> Option<u16> {
        if let Self::Answer { status, .. } = self { Some(status) } else { None }
    }

    /// Whether the same request may succeed later.
    pub fn is_passing(self) -> bool {
        match self {
            Self::Silence | Self::Answer { status: 408 | 429 | 500.., .. } => true,
            Self::Answer { code: code::DMS_TOO_FAST | code::NOT_FROM_DISCORD, .. } => !self.is_about_content(),
            Self::Answer { .. } => false,
        }
    }

    /// Whether Discord objects to what the message holds, so that another message would get through.
    pub fn is_about_content(self) -> bool {
        use code::{BLOCKED_BY_AUTOMOD, EMPTY_MESSAGE, HARMFUL_LINK, INVALID_BODY};
        self.status() == Some(413)
            || matches!(self.code(), Some(EMPTY_MESSAGE | INVALID_BODY | BLOCKED_BY_AUTOMOD | HARMFUL_LINK))
    }

    pub fn may_have_worked(self) -> bool {
        matches!(self, Self::Silence | Self::Answer { status: 500.., .. })
    }

    pub fn is_closed_dm(self) -> bool {
        matches!(self.code(), Some(code::DMS_CLOSED | code::NO_SHARED_SERVER))
    }

    /// Whether the next message with files in the same channel would fail in this way too.
    pub fn is_against_all_uploads(self) -> bool {
        matches!(self.code(), Some(code::MISSING_PERMISSIONS | code::UPLOADS_LIMITED))
    }

    /// Says why a message failed, in words for its readers, if it might pass without its files.
    pub fn against_files(self) -> Option<Key> {
        use code::*;
        match self.code()? {
            _ if self.is_passing() || self.is_closed_dm() => None,
            UNKNOWN_CHANNEL | UNKNOWN_MESSAGE | UNKNOWN_INTERACTION | MISSING_ACCESS | THREAD_ARCHIVED
            | THREAD_LOCKED | NOT_THE_AUTHOR | EDITS_CAPPED => None,
            EXPLICIT_CONTENT => Some(key!("upload-refused-explicit")),
            UPLOADS_LIMITED => Some(key!("upload-refused-limited")),
            MISSING_PERMISSIONS => Some(key!("upload-refused-not-permitted")),
            FILE_TOO_LARGE => Some(key!("upload-refused-too-large")),
            _ if self.status() == Some(413) => Some(key!("upload-refused-too-large")),
            _ => Some(key!("upload-refused-other")),
        }
    }
}

impl From<serenity::Error> for Failure {
    fn from(error: serenity::Error) -> Self {
        match error {
            serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => {
                Self::refusal(response.status_code.as_u16(), &response.error)
            }
            // serenity checks some of Discord's limits itself, before sending. Its error names the limit, and no value.
            serenity::Error::Model(limit) => {
                tracing::warn!(%limit, "a request's body is past a limit of Discord's");
                Self::Answer { status: 400, code: code::INVALID_BODY }
            }
            _ => Self::Silence,
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Silence => f.write_str("no answer"),
            Self::Answer { status, code } => write!(f, "HTTP {status}, code {code}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_discord_itself_can_refuse_for_good() {
        let is_passing = |status, code| Failure::Answer { status, code }.is_passing();
        assert!(is_passing(403, code::NOT_FROM_DISCORD) && is_passing(400, code::DMS_TOO_FAST));
        assert!(!is_passing(403, code::MISSING_ACCESS) && !is_passing(413, code::NOT_FROM_DISCORD));
    }
}
