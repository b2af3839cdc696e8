//! Discord's limits, in characters unless named otherwise.
//!
//! See <https://discord.com/developers/docs/resources/message> and
//! <https://discord.com/developers/docs/components/reference>.

pub const CONTENT: usize = 2000;
pub const EMBEDS: usize = 10;
pub const EMBED_TOTAL: usize = 6000;
pub const TITLE: usize = 256;
pub const DESCRIPTION: usize = 4096;
pub const FIELDS: usize = 25;
pub const FIELD_VALUE: usize = 1024;
pub const ROWS: usize = 5;
pub const BUTTONS_IN_ROW: usize = 5;
pub const BUTTON_LABEL: usize = 80;
pub const CUSTOM_ID: usize = 100;
/// The most choices in a menu, and in autocomplete.
pub const CHOICES: usize = 25;
pub const CHOICE_TEXT: usize = 100;
/// The description of a command or an option, and the name of a choice.
pub const COMMAND_TEXT: usize = 100;
/// The name of an entry in a message's menu.
pub const COMMAND_NAME: usize = 32;
/// All names, descriptions and choices of a command and its subcommands, each in its longest language.
pub const COMMAND_TOTAL: usize = 8000;
pub const PLACEHOLDER: usize = 100;
pub const FORM_LABEL: usize = 45;
pub const FORM_DESCRIPTION: usize = 100;
/// The most inputs in a form. A form's explanation counts as an input.
pub const FORM_INPUTS: usize = 5;
/// The most choices in a group of radio buttons or checkboxes.
pub const GROUP_CHOICES: usize = 10;
pub const FORM_TEXT: usize = 4000;
pub const ALT_TEXT: usize = 1024;
pub const FILE_BYTES: usize = 10 << 20;
pub const FILES: usize = 10;
