//! Try again: a refusal never costs anyone what they typed or picked.

use serde::{Deserialize, Serialize};
use serenity::all::CommandType;

use crate::{
    discord::{
        http::body::modal::{Submission, entered},
        interaction::{Answer, Control, ControlInput, Converter, Handled, Interaction, PressHandler, unknown_control},
        model::CommandData,
    },
    engine::Error,
    ids::{InteractionId, TableId},
    posts::{Form, Input, Panel, Post, Route, Spans, common::DraftAction, limits, quote, say},
    referee::TextKind,
};

/// A command whose options are all shorter than this is quicker to type again.
const WORTH_KEEPING: usize = 30;

/// The variants of `draft-field`.
#[rustfmt::skip]
const WORDED_FIELDS: &[&str] = &[
    "story", "words", "text", "question", "answer", "offer", "name", "aliases", "title", "summary", "about", "pitch",
    "purpose", "reason", "trait", "convincers", "adherents", "domain", "ideals", "patron", "themes", "years", "cards",
];

#[derive(Serialize, Deserialize)]
pub enum Draft {
    Form {
        route: Route,
        fields: Vec<(String, String)>,
        #[serde(default)]
        picks: Vec<(String, Vec<String>)>,
        /// The names of uploaded files. No form can open with a file in it, so they are asked for again.
        #[serde(default)]
        uploads: Vec<(String, String)>,
    },
    Command(Box<CommandData>),
}

impl Draft {
    pub fn of_form(custom_id: &str, Submission { texts, picks, uploads, .. }: &Submission) -> Option<Self> {
        let has_words = texts.iter().any(|(_, text)| !text.trim().is_empty());
        let has_picks = picks.iter().any(|(_, values)| !values.is_empty());
        let uploads = uploads.iter().map(|(name, file)| (name.clone(), file.filename.clone())).collect();
        let draft = Self::Form { route: custom_id.parse().ok()?, fields: texts.clone(), picks: picks.clone(), uploads };
        (has_words || has_picks).then_some(draft)
    }

    pub fn of_command(data: &CommandData) -> Option<Self> {
        let may_keep = data.kind == CommandType::ChatInput;
        let draft = Self::Command(Box::new(data.clone()));
        (may_keep && draft.fields().iter().any(|(_, text)| text.chars().count() >= WORTH_KEEPING)).then_some(draft)
    }

    fn fields(&self) -> Vec<(String, String)> {
        match self {
            Self::Form { fields, .. } => fields.clone(),
            Self::Command(data) => {
                data.clone().texts().into_iter().map(|(name, text)| (name.into(), text.clone())).collect()
            }
        }
    }

    /// The input as it was when the form was submitted.
    fn restore(&self, input: Input) -> Input {
        let Self::Form { fields, picks, uploads, .. } = self else { return input };
        let name = &input.name;
        match (entered(fields, name), entered(picks, name), entered(uploads, name)) {
            (Some(text), ..) => input.filled(text),
            (_, Some(values), _) => input.picked(values),
            (.., Some(file)) => input.describe(say!("draft-attach-again", file = quote(file).exact())),
            _ => input,
        }
    }

    /// Hands the text back for copying, where no form can hold it.
    pub fn echo(&self, post: Post) -> Post {
        let typed = self.fields().into_iter().filter(|(_, text)| !text.trim().is_empty());
        typed.map(|(name, text)| Panel::new(title(&name), quote(&text).exact())).fold(post, Post::panel)
    }
}

/// Says what was typed in a box or an option. One that the catalogue has no word for goes by its id.
fn title(id: &str) -> Spans {
    match WORDED_FIELDS.iter().find(|&&field| field == id) {
        Some(&field) => say!("draft-field", field = field),
        None => say!("draft-field-title", field = Spans::code(id)),
    }
}

pub async fn keep(interaction: &Interaction, refusal: Post, draft: Option<Draft>, can_store: bool) -> Post {
    let Some(draft) = draft else { return refusal };
    let fields = draft.fields();
    let fits_a_form =
        fields.len() <= limits::FORM_INPUTS && fields.iter().all(|(_, text)| text.chars().count() <= limits::FORM_TEXT);
    let saved = match serde_json::to_string(&draft) {
        Ok(json) if can_store && fits_a_form => {
            interaction.engine().users().save_draft(&interaction.request, json).await.is_ok()
        }
        _ => false,
    };
    if saved {
        let retry = DraftAction::Retry(interaction.request.id);
        refusal.buttons([retry.button(say!("draft-try-again"), TableId::default())])
    } else {
        draft.echo(refusal)
    }
}

async fn load(interaction: &Interaction, id: InteractionId) -> Result<Draft, Error> {
    let json = interaction.engine().users().draft(&interaction.request, id).await?;
    Ok(serde_json::from_str(&json.ok_or_else(|| Error::refuse(say!("draft-gone")))?)?)
}

/// Opens a form with what was entered in it.
pub async fn reopen(interaction: &Interaction, id: InteractionId, convert: Converter, press: PressHandler) -> Handled {
    let draft = load(interaction, id).await?;
    let fields = draft.fields();
    let Draft::Form { route, .. } = &draft else {
        let inputs = fields.iter().map(|(name, text)| Input::new(name, title(name), TextKind::Story).filled(text));
        return Ok(Answer::Form(Form::new(
            say!("draft-try-again"),
            Route::new(TableId::default(), None, &DraftAction::Rerun(id)),
            inputs,
        )));
    };
    let Control { route, input } =
        convert(interaction, Control { route: route.clone(), input: ControlInput::Click }).await?;
    match press(interaction, &route, &input).await {
        Ok(Answer::Form(form)) => {
            let inputs = form.inputs.into_iter().map(|input| draft.restore(input)).collect();
            Ok(Answer::Form(Form { inputs, ..form }))
        }
        _ if fields.iter().all(|(_, text)| text.trim().is_empty()) => {
            Ok(Answer::Apart(Post::text(say!("draft-too-late"))))
        }
        _ => Ok(Answer::Apart(draft.echo(Post::text(say!("draft-too-late-with-words"))))),
    }
}

/// The refused command as if it had been sent again, with the form's texts as its options.
pub async fn rebuild_command(
    interaction: &Interaction,
    id: InteractionId,
    submission: &Submission,
) -> Result<CommandData, Error> {
    let Draft::Command(mut data) = load(interaction, id).await? else { return Err(unknown_control()) };
    for (option, value) in data.texts() {
        if let Some(text) = entered(&submission.texts, option) {
            value.clone_from(text);
        }
    }
    Ok(*data)
}
