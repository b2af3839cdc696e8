//! What a user does in the page.

use axum::{Json, extract::State};
use base64::{Engine, engine::general_purpose::STANDARD};
use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::sandbox::{
    chat::Speech,
    error::{Error, impossible},
    id::{ChannelId, MessageId, UserId},
    message::File,
    server::Sandbox,
    user::User,
};

#[derive(Deserialize)]
pub(super) struct Deed {
    user: UserId,
    channel: ChannelId,
    action: Action,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Action {
    Say {
        text: String,
        files: Vec<Upload>,
        reply: Option<Reply>,
    },
    Edit {
        message: MessageId,
        text: String,
    },
    Proxy {
        message: MessageId,
        name: String,
    },
    Forward {
        message: MessageId,
        to: ChannelId,
    },
    /// A reply that is only a sticker.
    Sticker {
        message: MessageId,
    },
    Command {
        name: String,
        options: Vec<(String, String)>,
        files: Vec<(String, Upload)>,
    },
    Autocomplete {
        name: String,
        options: Vec<(String, String)>,
    },
    MessageCommand {
        name: String,
        message: MessageId,
    },
    Press {
        message: MessageId,
        control: String,
        picks: Vec<String>,
    },
    Submit {
        entries: Vec<(String, String)>,
        #[serde(default)]
        files: Vec<(String, Upload)>,
    },
    React {
        message: MessageId,
        emoji: String,
        on: bool,
    },
    Delete {
        message: MessageId,
    },
    Locale {
        locale: String,
    },
}

#[derive(Deserialize)]
struct Reply {
    to: MessageId,
    pings: bool,
}

#[derive(Deserialize)]
struct Upload {
    name: String,
    base64: String,
}

impl Upload {
    fn file(&self) -> Result<File, Error> {
        let bytes = STANDARD.decode(&self.base64).map_err(|_| impossible(format!("{} arrived damaged", self.name)))?;
        Ok(File::new(&self.name, bytes))
    }
}

pub(super) async fn serve(State(sandbox): State<Sandbox>, Json(deed): Json<Deed>) -> Json<Value> {
    let user = User::new(sandbox.clone(), deed.user, deed.channel);
    Json(perform(&sandbox, &user, deed.action).await.unwrap_or_else(|error| json!({ "error": error.to_string() })))
}

fn borrowed(pairs: &[(String, String)]) -> Vec<(&str, &str)> {
    pairs.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect()
}

fn decoded(uploads: &[(String, Upload)]) -> Result<Vec<(&str, File)>, Error> {
    uploads.iter().map(|(name, upload)| Ok((name.as_str(), upload.file()?))).collect()
}

async fn perform(sandbox: &Sandbox, user: &User, action: Action) -> Result<Value, Error> {
    let find = |id| sandbox.message(id).ok_or_else(|| impossible("that message was deleted"));
    let modal = match action {
        Action::Autocomplete { name, options } => {
            return Ok(json!({ "choices": user.autocomplete(&name, &borrowed(&options)).await? }));
        }
        Action::Command { name, options, files } => {
            user.command_with_files(&name, &borrowed(&options), &decoded(&files)?).await?.modal
        }
        Action::MessageCommand { name, message } => user.message_command(&name, &find(message)?).await?.modal,
        Action::Press { message, control, picks } => {
            let message = find(message)?;
            let control = message.controls().find(|it| it.custom_id == control);
            let control = control.ok_or_else(|| impossible("that message has changed"))?;
            user.operate(&message, control, &picks.iter().map(String::as_str).collect_vec()).await?.modal
        }
        Action::Submit { entries, files } => {
            user.submit_with_files(&borrowed(&entries), &decoded(&files)?).await?.modal
        }
        Action::Say { text, files, reply } => {
            let files: Vec<File> = files.iter().map(Upload::file).try_collect()?;
            let (replies_to, pings) = reply.map_or((None, false), |reply| (Some(reply.to), reply.pings));
            user.speak(&Speech { text: &text, files: &files, replies_to, pings, ..Speech::default() })?;
            None
        }
        Action::Locale { locale } => {
            user.set_locale(&locale);
            None
        }
        Action::Edit { message, text } => {
            user.edit(&find(message)?, &text)?;
            None
        }
        Action::Proxy { message, name } => {
            match find(message)? {
                reply if reply.replies_to.is_some() => user.proxy_with_quote(&name, &format!("{name}: "), &reply)?,
                said => user.proxy(&name, &said)?,
            };
            None
        }
        Action::Forward { message, to } => {
            user.at(to).forward(&find(message)?)?;
            None
        }
        Action::Sticker { message } => {
            user.reply_with_sticker(&find(message)?, "Wave")?;
            None
        }
        Action::React { message, emoji, on } => {
            let message = find(message)?;
            if on {
                user.react(&message, &emoji).await?
            } else {
                user.unreact(&message, &emoji).await?
            }
            None
        }
        Action::Delete { message } => {
            let message = find(message)?;
            if message.author != user.id() && message.only_for != Some(user.id()) {
                return Err(impossible("that message is someone else's"));
            }
            sandbox.delete_message(message.id);
            None
        }
    };
    Ok(json!({ "modal": modal }))
}
