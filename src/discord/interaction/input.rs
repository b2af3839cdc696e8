use std::str::FromStr;

use super::{Attachment, unknown_control};
use crate::{
    discord::http::body::modal::{Submission, entered},
    engine::Error,
};

/// What came with a press.
#[derive(Clone, Debug)]
pub enum ControlInput {
    Click,
    /// The values picked in a menu.
    Picks(Vec<String>),
    Fields(Submission),
}

impl ControlInput {
    /// A form with these choices, each under its input's name, and no texts.
    pub fn form_with(picks: Vec<(String, Vec<String>)>) -> Self {
        Self::Fields(Submission { picks, ..Submission::default() })
    }

    pub fn is_in_rows(&self) -> bool {
        self.form().is_some_and(|form| form.is_in_rows)
    }

    pub fn is_form(&self) -> bool {
        self.form().is_some()
    }

    pub fn picks(&self) -> &[String] {
        if let Self::Picks(picks) = self { picks } else { &[] }
    }

    /// The one value that was picked in a menu.
    pub fn pick<T: FromStr>(&self) -> Result<T, Error> {
        self.picks().first().and_then(|pick| pick.parse().ok()).ok_or_else(unknown_control)
    }

    /// A form's text. `None` if the input was left empty, or this is no form.
    pub fn field(&self, name: &str) -> Option<String> {
        entered(&self.form()?.texts, name).filter(|text| !text.trim().is_empty()).cloned()
    }

    /// The values of a form's choice. `None` if it had no such input.
    pub fn picked(&self, name: &str) -> Option<&[String]> {
        entered(&self.form()?.picks, name).map(Vec::as_slice)
    }

    pub fn is_ticked(&self, name: &str) -> bool {
        self.picked(name).is_some_and(|picked| !picked.is_empty())
    }

    /// Lists the name and the words of each text input, even if it is empty.
    pub fn texts(&self) -> &[(String, String)] {
        self.form().map_or(&[], |form| &form.texts)
    }

    pub fn upload(&self, name: &str) -> Option<&Attachment> {
        entered(&self.form()?.uploads, name)
    }

    fn form(&self) -> Option<&Submission> {
        if let Self::Fields(submission) = self { Some(submission) } else { None }
    }
}
