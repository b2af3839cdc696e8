//! A request whose words would leave the place where they were typed. It waits as a draft for its writer to agree.

use serde::{Deserialize, Serialize};

use super::drafts::Draft;
use crate::{
    discord::{
        http::body::modal::Submission,
        interaction::{Answer, ControlInput, Handled, Interaction},
        model::{Attachment, CommandData},
    },
    engine::{Error, Unshared},
    ids::InteractionId,
    posts::{Post, Route, say, words},
};

/// All that it takes to make a request again.
#[derive(Serialize, Deserialize)]
pub enum HeldRequest {
    Command(Box<CommandData>),
    Press {
        route: Route,
        picks: Vec<String>,
    },
    Form {
        route: Route,
        texts: Vec<(String, String)>,
        picks: Vec<(String, Vec<String>)>,
        uploads: Vec<(String, Attachment)>,
    },
}

/// A held request, ready for its handler.
pub enum Released {
    Command(Box<CommandData>),
    Control(Route, ControlInput),
}

impl HeldRequest {
    pub fn of_control(route: &Route, input: &ControlInput) -> Self {
        let route = route.clone();
        match input.clone() {
            ControlInput::Fields(Submission { texts, picks, uploads, .. }) => {
                Self::Form { route, texts, picks, uploads }
            }
            input => Self::Press { route, picks: input.picks().to_vec() },
        }
    }

    pub fn release(self) -> Released {
        match self {
            Self::Command(data) => Released::Command(data),
            Self::Press { route, picks } if picks.is_empty() => Released::Control(route, ControlInput::Click),
            Self::Press { route, picks } => Released::Control(route, ControlInput::Picks(picks)),
            Self::Form { route, texts, picks, uploads } => {
                Released::Control(route, ControlInput::Fields(Submission { texts, picks, uploads, is_in_rows: false }))
            }
        }
    }
}

pub async fn ask(interaction: &Interaction, held: &HeldRequest, unshared: Unshared) -> Handled {
    let request = &interaction.request;
    interaction.engine().users().save_draft(request, serde_json::to_string(held)?).await?;
    Ok(Answer::Apart(words::ask_to_share(unshared.table, unshared.home, &unshared.words, request.id)))
}

/// Takes the request out of the drafts while `make` runs, so that a double press makes it once.
pub async fn with_held<F: Future<Output = Handled>>(
    interaction: &Interaction,
    draft: InteractionId,
    make: impl FnOnce(HeldRequest) -> F,
) -> Handled {
    let users = interaction.engine().users();
    let request = &interaction.request;
    let gone = || Error::refuse(say!("draft-answered-already"));
    let json = users.take_draft(request, draft).await?.ok_or_else(gone)?;
    let handled = make(serde_json::from_str(&json)?).await;
    if handled.is_err() {
        users.put_draft_back(request, draft, json).await?;
    }
    handled
}

/// Hands the words back, since a form that was sent is gone.
pub async fn keep_here(interaction: &Interaction, draft: InteractionId) -> Handled {
    let hand_back = async |held| {
        let post = Post::text(say!("draft-not-shared"));
        Ok(Answer::private(match held {
            HeldRequest::Command(data) => Draft::Command(data).echo(post),
            HeldRequest::Form { route, texts, picks, .. } => {
                Draft::Form { route, fields: texts, picks, uploads: Vec::new() }.echo(post)
            }
            HeldRequest::Press { .. } => post,
        }))
    };
    with_held(interaction, draft, hand_back).await
}
