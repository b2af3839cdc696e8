//! Text as it comes from people's keyboards: what counts as the same word, and the tags that Discord puts into it.

mod answers;
mod asides;
mod encoding;
mod lexicon;
mod spelling;
mod tags;
mod words;

pub use answers::{Answer, means};
pub use asides::without_asides;
pub use encoding::{Undecodable, decode};
pub use lexicon::{Lexicon, Term, Vocabulary, leading_term};
pub use spelling::{bare, holds, is_comma, is_semicolon, is_unspaced};
pub use tags::{
    Mention, Piece, Tag, UNNAMED_USER, mention_of, mentioned_user, named, noted, pieces, shown, without_user,
};
pub use words::{Word, emojis_in, is_hangul, joins_compounds, words};
