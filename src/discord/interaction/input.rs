/// What came with a press.
#[derive(Clone, Debug)]
pub enum ControlInput {
    Click,
    /// The values picked in a menu.
    Picks(Vec<String>),
    /// A form's inputs, by name.
    Fields(Vec<(String, String)>),
}

impl ControlInput {
    pub fn is_form(&self) -> bool {
        matches!(self, Self::Fields(_))
    }

    pub fn picks(&self) -> &[String] {
        if let Self::Picks(picks) = self { picks } else { &[] }
    }

    /// `None` if the input was left empty, or this is no form.
    pub fn field(&self, name: &str) -> Option<String> {
        let Self::Fields(fields) = self else { return None };
        fields.iter().find(|(each, value)| each == name && !value.trim().is_empty()).map(|(_, value)| value.clone())
    }
}
