//! A thread or a linked channel in which part of a campaign is played.

use serde::{Deserialize, Serialize};

use super::{Audience, Notice};
use crate::ids::ChannelId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Scene {
    pub channel: ChannelId,
    /// Someone who can read the table's own channel may be shut out of it.
    pub is_closed: bool,
}

/// Readdresses what happened in those closed scenes that a reader has been in.
pub fn open_scenes<E>(notices: &mut [Notice<E>], visited: &[ChannelId], to: &Audience) {
    for notice in notices {
        if matches!(notice.audience, Audience::Scene(Scene { channel, is_closed: true }) if visited.contains(&channel))
        {
            notice.audience = to.clone();
        }
    }
}
