//! Words that stand alone in an option or a cell. No two languages use one for opposite things, so all are understood.

use std::sync::LazyLock;

use super::{Lexicon, bare};
use crate::language::key;

static ANSWERS: LazyLock<Lexicon<Answer>> = LazyLock::new(|| {
    Lexicon::new(|words| {
        let lists = [
            (key!("input-yes"), Answer::Yes),
            (key!("input-no"), Answer::No),
            (key!("input-everyone"), Answer::Everyone),
            (key!("input-none"), Answer::Nothing),
            (key!("input-none"), Answer::Off),
            (key!("input-off"), Answer::Off),
        ];
        let terms = lists.into_iter().flat_map(|(key, answer)| words.list(key, answer));
        terms.chain(words.lists(key!("input-units"), [("year", Answer::Years)])).collect()
    })
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
    Everyone,
    Nothing,
    Off,
    /// The unit, after a number of years.
    Years,
}

pub fn means(typed: &str, answer: Answer) -> bool {
    let typed = bare(typed);
    let typed = typed.trim_end_matches(['.', '!']);
    ANSWERS.all().flatten().any(|(word, meaning)| *meaning == answer && word == typed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_can_answer() {
        for (answer, words) in [
            (Answer::Yes, ["Yes", "Sí", "VERDADEIRO", "oui", "WAHR", "はい"]),
            (Answer::No, ["no", "FALSO", "Não", "faux", "Nein", "いいえ"]),
            (Answer::Everyone, ["everyone", "todos", "todo mundo", "Tout le monde", "alle", "全員"]),
            (Answer::Off, ["Off.", "nunca", "desligado", "aucun", "aus", "ｵﾌ"]),
        ] {
            assert!(words.iter().all(|typed| means(typed, answer)), "{words:?}");
        }
        assert!(!means("", Answer::No) && !means("nein", Answer::Yes) && !means("Allen Poe", Answer::Everyone));
    }

    #[test]
    fn no_word_means_both_yes_and_no() {
        for (word, _) in ANSWERS.all().flatten() {
            assert!(!(means(word, Answer::Yes) && means(word, Answer::No)), "{word}");
        }
    }
}
