//! What a state or an event uses each of its texts as.
//!
//! Each field that holds a text's id says so with a serializer from [`used_as`], which leaves no trace in the JSON:
//!
//! ```text
//! #[serde(serialize_with = "used_as::story")]
//! summary: Option<TextId>,
//! ```
//!
//! An import holds the text to the limit of that use, whatever kind the file claims for it.

use super::TextKind;

macro_rules! text_uses {
    ($($(#[$doc:meta])* $variant:ident is $kind:ident, marked by $marker:ident;)*) => {
        /// The narrower uses come last, so the greatest of a text's uses says the most about it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum TextUse {
            $($(#[$doc])* $variant,)*
        }

        impl TextUse {
            pub const fn kind(self) -> TextKind {
                match self {
                    $(Self::$variant => TextKind::$kind,)*
                }
            }

            /// How this use announces itself to a serializer.
            const fn tag(self) -> &'static str {
                match self {
                    $(Self::$variant => concat!(module_path!(), "::", stringify!($variant)),)*
                }
            }

            pub(super) fn tagged(tag: &str) -> Option<Self> {
                [$(Self::$variant),*].into_iter().find(|each| each.tag() == tag)
            }
        }

        /// One serializer for each [`TextUse`]. It marks every text in the field, however deep.
        pub mod used_as {
            use serde::{Serialize, Serializer};

            $(pub fn $marker<S: Serializer>(texts: &impl Serialize, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_newtype_struct(super::TextUse::$variant.tag(), texts)
            })*
        }
    };
}

text_uses! {
    Story is Story, marked by story;
    Name is Name, marked by name;
    Trait is Trait, marked by a_trait;
    Entry is Entry, marked by entry;
    Question is Question, marked by question;
    Note is Note, marked by note;
    /// The name of a table or a session.
    Title is Name, marked by title;
    /// An answer that has become lore.
    Answer is Story, marked by answer;
    /// The story element on a character's card.
    CardNote is Note, marked by card_note;
    /// A question that waits to be asked.
    PreparedQuestion is Question, marked by prepared_question;
    /// A twist that an automa has laid down for an answer.
    Decree is Note, marked by decree;
}
