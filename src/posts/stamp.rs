//! A short digest of what a control was drawn from, so that a press can be refused once that has changed.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Action, Button, Present, Route, Spans, View};
use crate::ids::PromptId;

/// A stamp goes out with its control, so it must be made only of what that control's readers may see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp(pub u32);

impl Stamp {
    pub fn of(shown: &impl Serialize) -> Self {
        let json = serde_json::to_vec(shown);
        debug_assert!(json.is_ok(), "spans must be translated before they are stamped");
        let digest = Sha256::digest(json.unwrap_or_default());
        Self(digest.first_chunk().copied().map_or(0, u32::from_be_bytes))
    }
}

impl<G: Present> View<'_, G> {
    /// Makes a route whose move is refused once the thing that it acts on differs from this view.
    pub fn stamped_route(&self, prompt: impl Into<Option<PromptId>>, action: &impl Action) -> Route {
        let route = self.names.route(prompt, action);
        let stamp = G::stamp(&route, self);
        route.stamped(stamp)
    }

    pub fn stamped_button(
        &self,
        label: impl Into<Spans>,
        prompt: impl Into<Option<PromptId>>,
        action: &impl Action,
    ) -> Button {
        Button::new(label, self.stamped_route(prompt, action))
    }
}
