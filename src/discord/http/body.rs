//! Our posts as Discord's JSON.

mod drawings;
pub mod modal;

use std::num::NonZeroU64;

use serenity::all::{
    ButtonStyle, ChannelType, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton, CreateEmbed,
    CreateInteractionResponseFollowup, CreateInteractionResponseMessage, CreateMessage, CreateSelectMenu,
    CreateSelectMenuKind, CreateSelectMenuOption, EditAttachments, EditInteractionResponse, EditMessage, Nonce,
    ReactionType,
};

use self::drawings::Drawings;
use crate::{
    discord::model::{Component, Message},
    ids::{PictureId, PromptId, RoleId, UserId},
    language::{Language, key},
    posts::{Button, Choice, Directory, Embed, File, Menu, Part, Row, Style, limits},
    referee::Picture,
};

pub const COIN: &str = "🪙";
/// Discord refuses a message that allows more mentions than this.
const MAX_ALLOWED_USERS: usize = 100;

pub type Pictures = [(PictureId, File)];

/// One message's worth of a post.
pub struct Body<'a> {
    part: &'a Part,
    pictures: &'a Pictures,
    drawings: Drawings,
}

/// serenity has a builder for each way to make or edit a message, with the same methods but no trait for them.
macro_rules! fill {
    ($builder:expr, $body:expr) => {
        $builder
            .content(&$body.part.text)
            .embeds($body.embeds())
            .components($body.rows())
            .allowed_mentions($body.mentions(&[]))
    };
}

impl<'a> Body<'a> {
    /// A picture that is not among `pictures` is left out.
    pub fn new(part: &'a Part, pictures: &'a Pictures) -> Self {
        Self { part, pictures, drawings: Drawings::new() }
    }

    /// Paints the post's drawings. A body is sent without them unless this is called.
    pub async fn drawn(self) -> Self {
        Self { drawings: drawings::draw(self.part).await, ..self }
    }

    pub fn message(&self, pings: &[UserId], role: Option<RoleId>, nonce: String) -> CreateMessage {
        let role = role.and_then(|role| snowflake::<NonZeroU64>(role.0));
        let message = fill!(CreateMessage::new(), self).add_files(self.uploads());
        message.allowed_mentions(mentions(pings).roles(role)).nonce(Nonce::String(nonce)).enforce_nonce(true)
    }

    pub fn edit(&self) -> EditMessage {
        fill!(EditMessage::new(), self).attachments(self.replacements())
    }

    /// Leaves the embeds and the attachments as they are.
    pub fn edit_text_and_controls(&self) -> EditMessage {
        let edit = EditMessage::new().content(&self.part.text).components(self.rows());
        edit.allowed_mentions(self.mentions(&[]))
    }

    pub fn response(&self) -> CreateInteractionResponseMessage {
        fill!(CreateInteractionResponseMessage::new(), self).add_files(self.uploads())
    }

    pub fn edit_response(&self) -> EditInteractionResponse {
        fill!(EditInteractionResponse::new(), self).attachments(self.replacements())
    }

    pub fn follow_up(&self) -> CreateInteractionResponseFollowup {
        fill!(CreateInteractionResponseFollowup::new(), self).add_files(self.uploads())
    }

    /// Allows these pings, or else those that the message has made before: an edit takes the highlight from anyone else.
    pub fn mentions(&self, pings: &[UserId]) -> CreateAllowedMentions {
        mentions(if pings.is_empty() { &self.part.pinged } else { pings })
    }

    pub fn has_drawings(&self) -> bool {
        !self.drawings.is_empty()
    }

    /// Drawings aside.
    pub fn has_files(&self) -> bool {
        self.files().next().is_some()
    }

    fn files(&self) -> impl Iterator<Item = &File> {
        let is_shown = |id: &PictureId| self.part.embeds.iter().any(|panel| panel.picture == Some(*id));
        self.part.files.iter().chain(self.pictures.iter().filter(move |(id, _)| is_shown(id)).map(|(_, file)| file))
    }

    pub fn uploads(&self) -> impl Iterator<Item = CreateAttachment> {
        let files = self.files().map(|file| CreateAttachment::bytes(file.bytes.to_vec(), &file.name));
        files.chain(self.drawings.iter().map(|(_, drawing)| drawing.clone()))
    }

    fn rows(&self) -> Vec<CreateActionRow> {
        self.part.rows.iter().map(|each| row(each, self.part.language)).collect()
    }

    fn embeds(&self) -> Vec<CreateEmbed> {
        let language = self.part.language;
        let with_drawing = |(place, panel): (usize, &Embed)| match self.drawings.iter().find(|(of, _)| *of == place) {
            Some((_, drawing)) => {
                Some(embed(panel, self.pictures, language).unwrap_or_default().attachment(&drawing.filename))
            }
            None if panel.is_blank() => None,
            None => embed(panel, self.pictures, language),
        };
        self.part.embeds.iter().enumerate().filter_map(with_drawing).collect()
    }

    fn replacements(&self) -> EditAttachments {
        self.uploads().fold(EditAttachments::new(), EditAttachments::add)
    }
}

pub fn coin() -> ReactionType {
    ReactionType::Unicode(COIN.into())
}

fn mentions(pings: &[UserId]) -> CreateAllowedMentions {
    let users = pings.iter().filter_map(|user| snowflake::<NonZeroU64>(user.0));
    CreateAllowedMentions::new().users(users.take(MAX_ALLOWED_USERS))
}

/// serenity's ids panic on zero.
pub fn snowflake<Id: From<NonZeroU64>>(id: i64) -> Option<Id> {
    NonZeroU64::new(id.cast_unsigned()).map(Id::from)
}

/// Returns `None` if the embed would be empty.
fn embed(panel: &Embed, pictures: &Pictures, language: Language) -> Option<CreateEmbed> {
    let mut embed = CreateEmbed::new().fields(panel.fields.iter().map(|(name, value)| (name, value, false)));
    if !panel.title.is_empty() {
        embed = embed.title(&panel.title);
    }
    if let Some(colour) = panel.colour {
        embed = embed.colour(colour);
    }
    if !panel.body.is_empty() {
        embed = embed.description(&panel.body);
    }
    let has_words = !(panel.title.is_empty() && panel.body.is_empty() && panel.fields.is_empty());
    match pictures.iter().find(|(id, _)| Some(*id) == panel.picture) {
        // An embed would uncover a spoiler, so a covered picture stays a plain attachment.
        Some((_, file)) if file.name.starts_with(Picture::SPOILER_MARK) => has_words.then_some(embed),
        Some((_, file)) if panel.is_portrait => Some(embed.thumbnail(format!("attachment://{}", file.name))),
        Some((_, file)) => Some(embed.attachment(&file.name)),
        None if panel.is_portrait => Some(panel.portrait_url.iter().fold(embed, CreateEmbed::thumbnail)),
        None if panel.picture.is_some() && panel.body.is_empty() => {
            Some(embed.description(key!("picture-left-out").in_language(language)))
        }
        None => Some(embed),
    }
}

fn row(row: &Row, language: Language) -> CreateActionRow {
    match row {
        Row::Buttons(buttons) => CreateActionRow::Buttons(buttons.iter().map(|each| button(each, language)).collect()),
        Row::Menu(menu) => {
            let select = CreateSelectMenu::new(menu.route.to_string(), menu_kind(menu, language))
                .placeholder(menu.placeholder.label(language, limits::PLACEHOLDER));
            CreateActionRow::SelectMenu(select.min_values(menu.least as u8).max_values(menu.most as u8))
        }
    }
}

fn menu_kind(menu: &Menu, language: Language) -> CreateSelectMenuKind {
    fn picked<Id: From<NonZeroU64>>(menu: &Menu) -> Option<Vec<Id>> {
        Some(menu.choices.iter().filter_map(|choice| choice.value.parse().ok()).map(Id::from).collect())
    }
    let channels = |kinds: &[ChannelType]| CreateSelectMenuKind::Channel {
        channel_types: Some(kinds.into()),
        default_channels: picked(menu),
    };
    match menu.directory {
        None => {
            CreateSelectMenuKind::String { options: menu.choices.iter().map(|each| option(each, language)).collect() }
        }
        Some(Directory::Roles) => CreateSelectMenuKind::Role { default_roles: picked(menu) },
        Some(Directory::Forums) => channels(&[ChannelType::Forum]),
        Some(Directory::Channels) => {
            channels(&[ChannelType::Text, ChannelType::Voice, ChannelType::Category, ChannelType::Forum])
        }
    }
}

fn button(button: &Button, language: Language) -> CreateButton {
    let label = button.label.label(language, limits::BUTTON_LABEL);
    let bare = CreateButton::new(button.route.to_string()).label(label).style(match button.style {
        Style::Plain => ButtonStyle::Secondary,
        Style::Primary => ButtonStyle::Primary,
        Style::Danger => ButtonStyle::Danger,
    });
    button.face.as_deref().and_then(emoji).into_iter().fold(bare, CreateButton::emoji)
}

fn option(choice: &Choice, language: Language) -> CreateSelectMenuOption {
    let [label, description] = [&choice.label, &choice.description].map(|it| it.label(language, limits::CHOICE_TEXT));
    let option = CreateSelectMenuOption::new(label, &choice.value).default_selection(choice.selected);
    let option = choice.face.as_deref().and_then(emoji).into_iter().fold(option, CreateSelectMenuOption::emoji);
    if description.is_empty() { option } else { option.description(description) }
}

fn emoji(markup: &str) -> Option<ReactionType> {
    markup.parse().ok()
}

/// Returns a posted message's buttons without the buttons of this prompt. It is `None` if there are no such buttons, or
/// if the edit would lose a menu or a picture.
pub fn without_prompt(message: &Message, prompt: PromptId) -> Option<Vec<CreateActionRow>> {
    let has_picture = !message.attachments.is_empty() || message.embeds.iter().any(|embed| embed.image.is_some());
    let is_closed = |control: &Component| control.route().is_some_and(|route| route.prompt == Some(prompt));
    if has_picture || !message.controls().any(is_closed) {
        return None;
    }
    let mut rows = Vec::new();
    for row in &message.components {
        let open = row.components.iter().filter(|control| !(control.is_button() && is_closed(control)));
        let buttons: Vec<_> = open.map(posted_button).collect::<Option<_>>()?;
        if !buttons.is_empty() {
            rows.push(CreateActionRow::Buttons(buttons));
        }
    }
    Some(rows)
}

fn posted_button(control: &Component) -> Option<CreateButton> {
    let bare = CreateButton::new(control.custom_id.as_ref().filter(|_| control.is_button())?).style(control.style?);
    let face = control.emoji.as_ref().and_then(|face| emoji(&face.markup()));
    Some(face.into_iter().fold(control.label.iter().fold(bare, CreateButton::label), CreateButton::emoji))
}
