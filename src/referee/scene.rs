//! A thread or a linked channel in which part of a campaign is played.

use serde::{Deserialize, Serialize};

use crate::ids::ChannelId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Scene {
    pub channel: ChannelId,
    /// Someone who can read the table's own channel may be shut out of it.
    pub is_closed: bool,
}
