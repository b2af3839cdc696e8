use poise::{SlashArgError, SlashArgument};
use serde::{Deserialize, Serialize};
use serenity::all::{self, AttachmentId, CommandInteraction, CreateCommandOption, ResolvedValue};

use super::{bits, or_default};
use crate::referee::Picture;

const IS_SPOILER: u64 = 1 << 3;

/// A file that someone uploaded.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Sent")]
pub struct Attachment {
    pub id: AttachmentId,
    /// Discord marks a spoiler by its name or by a flag. Here the name always says it.
    pub filename: String,
    pub size: u32,
    pub url: String,
    pub content_type: Option<String>,
}

impl Attachment {
    /// Whether Discord takes it for one.
    pub fn is_picture(&self) -> bool {
        self.content_type.as_ref().is_some_and(|kind| kind.starts_with("image/"))
    }
}

#[derive(Deserialize)]
struct Sent {
    id: AttachmentId,
    #[serde(default, deserialize_with = "or_default")]
    filename: String,
    #[serde(default, deserialize_with = "or_default")]
    size: u64,
    #[serde(default, deserialize_with = "or_default")]
    url: String,
    content_type: Option<String>,
    #[serde(default, deserialize_with = "bits")]
    flags: u64,
}

impl From<Sent> for Attachment {
    fn from(Sent { id, mut filename, size, url, content_type, flags }: Sent) -> Self {
        if flags & IS_SPOILER != 0 && !filename.starts_with(Picture::SPOILER_MARK) {
            filename.insert_str(0, Picture::SPOILER_MARK);
        }
        Self { id, filename, size: size.try_into().unwrap_or(u32::MAX), url, content_type }
    }
}

#[async_trait::async_trait]
impl SlashArgument for Attachment {
    async fn extract(
        context: &all::Context,
        command: &CommandInteraction,
        value: &ResolvedValue<'_>,
    ) -> Result<Self, SlashArgError> {
        let all::Attachment { id, filename, size, url, content_type, .. } =
            all::Attachment::extract(context, command, value).await?;
        Ok(Self { id, filename, size, url, content_type })
    }

    fn create(option: CreateCommandOption) -> CreateCommandOption {
        all::Attachment::create(option)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_spoiler_flag_becomes_part_of_the_name_and_so_outlasts_a_draft() {
        for (flags, name) in [(8 | 32, "SPOILER_end.png"), (32, "end.png")] {
            let sent = json!({ "id": "7", "filename": "end.png", "flags": flags });
            let upload: Attachment = serde_json::from_value(sent).unwrap();
            let stored: Attachment = serde_json::from_value(json!(upload)).unwrap();
            assert_eq!([upload.filename, stored.filename], [name; 2]);
        }
    }
}
