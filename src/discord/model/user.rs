use serde::{Deserialize, Serialize};
use serenity::all::{RoleId, UserId};

use super::{Granted, or_default};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct User {
    pub id: UserId,
    /// For a webhook's post, the name under which it was posted.
    #[serde(rename = "username", default, deserialize_with = "or_default")]
    pub name: String,
    global_name: Option<String>,
    /// The hash of their picture. For a webhook's post, it is that post's own.
    pub avatar: Option<String>,
    #[serde(default, deserialize_with = "or_default")]
    pub bot: bool,
}

impl User {
    pub fn display_name(&self) -> &str {
        self.global_name.as_deref().unwrap_or(&self.name)
    }
}

/// A user in a server. Only the nickname is stored with a draft.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Member {
    pub nick: Option<String>,
    /// Absent where the user is named beside the member.
    #[serde(skip_serializing)]
    pub user: Option<User>,
    #[serde(skip_serializing, default, deserialize_with = "or_default")]
    pub roles: Vec<RoleId>,
    /// Only an interaction has them.
    #[serde(skip_serializing, default)]
    pub permissions: Granted,
}
