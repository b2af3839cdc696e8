//! Telling people's words and names from the bot's own, in Markdown that did not say which were which.

use std::cmp::Reverse;

use serde_json::{Value, json};

use crate::typed;

/// A text shorter than this could be one of the bot's own words, so it is not looked for in the midst of those.
const DISTINCT: usize = 8;

pub struct Wording {
    /// The table and the text, unless a correction must not reach the post.
    pub source: Option<(i64, i64)>,
    pub kind: String,
    pub body: String,
}

/// What a post may hold.
pub struct Known {
    wordings: Vec<Wording>,
    /// The longest come first.
    sought: Vec<Sought>,
}

struct Sought {
    shown: String,
    span: Value,
    is_distinct: bool,
}

impl Known {
    pub fn new(players: Vec<(String, Option<i64>)>, wordings: Vec<Wording>) -> Self {
        let player = |(name, user): (String, Option<i64>)| Sought {
            span: json!({ "player": [name, user] }),
            shown: name,
            is_distinct: true,
        };
        let text = |wording: &Wording| Sought {
            shown: typed::shown(&wording.body).into(),
            span: wording.quoted(if matches!(&*wording.kind, "name" | "trait") { "exact" } else { "prose" }),
            is_distinct: wording.body.chars().count() >= DISTINCT,
        };
        // Where a text reads like a player's name, the name wins, so that correcting the text renames nobody.
        let mut sought: Vec<Sought> = players.into_iter().map(player).chain(wordings.iter().map(text)).collect();
        sought.retain(|each| !each.shown.is_empty());
        sought.sort_by_key(|each| Reverse(each.shown.len()));
        Self { wordings, sought }
    }

    pub fn story(&self, body: &str) -> Vec<Value> {
        let unknown = Wording { source: None, kind: String::new(), body: body.into() };
        let told = self.wordings.iter().find(|wording| typed::shown(&wording.body) == typed::shown(body));
        if body.is_empty() { Vec::new() } else { vec![told.unwrap_or(&unknown).quoted("story")] }
    }

    pub fn spans(&self, markdown: &str) -> Vec<Value> {
        let mut spans = Vec::new();
        for (number, line) in markdown.split('\n').enumerate() {
            spans.extend((number > 0).then(|| json!("break")));
            let styled = [("-# ", "small"), ("> ", "quotation")].into_iter().find_map(|(mark, format)| {
                let rest = line.strip_prefix(mark).filter(|rest| !rest.is_empty())?;
                Some(json!({ "styled": [format, self.line(rest)] }))
            });
            spans.extend(styled.map_or_else(|| self.line(line), |styled| vec![styled]));
        }
        spans
    }

    fn line(&self, line: &str) -> Vec<Value> {
        let mut spans = Vec::new();
        let mut words_start = 0;
        let words = |words: &str| (!words.is_empty()).then(|| json!({ "words": words }));
        for (at, _) in line.char_indices() {
            let (before, rest) = line.split_at(at);
            if at < words_start || before.ends_with('\\') {
                continue;
            }
            if let Some((span, after)) = self.quoted(before, rest).or_else(|| mention(rest)).or_else(|| command(rest)) {
                spans.extend(words(&line[words_start..at]).into_iter().chain([span]));
                words_start = line.len() - after.len();
            }
        }
        spans.extend(words(&line[words_start..]));
        spans
    }

    /// Reads the name or the text that `rest` starts with, and gives what follows it.
    fn quoted<'a>(&self, before: &str, rest: &'a str) -> Option<(Value, &'a str)> {
        let is_wordy = |character: char| character.is_ascii_alphanumeric();
        let is_in_a_sentence = before.trim_end_matches(' ').ends_with(is_wordy);
        let candidates = self.sought.iter().filter(|each| each.is_distinct || !is_in_a_sentence);
        candidates.filter(|_| !before.ends_with(is_wordy)).find_map(|each| {
            let after = strip_escaped(rest, &each.shown).filter(|after| !after.starts_with(is_wordy))?;
            Some((each.span.clone(), after))
        })
    }
}

impl Wording {
    fn quoted(&self, manner: &str) -> Value {
        json!({ "quote": { "words": self.body, "source": self.source, "as": manner } })
    }
}

/// Escaping put backslashes among the words, and isolates round any that run from right to left.
fn strip_escaped<'a>(markdown: &'a str, words: &str) -> Option<&'a str> {
    let start = markdown.strip_prefix('\u{2068}').unwrap_or(markdown);
    let rest = words.chars().try_fold(start, |rest, next| {
        rest.strip_prefix('\\').and_then(|escaped| escaped.strip_prefix(next)).or_else(|| rest.strip_prefix(next))
    })?;
    if start.len() == markdown.len() { Some(rest) } else { rest.strip_prefix('\u{2069}') }
}

fn mention(markdown: &str) -> Option<(Value, &str)> {
    let (user, after) = markdown.strip_prefix("<@")?.split_once('>')?;
    Some((json!({ "mention": user.parse::<i64>().ok()? }), after))
}

fn command(markdown: &str) -> Option<(Value, &str)> {
    let (command, after) = markdown.strip_prefix('`').filter(|code| code.starts_with('/'))?.split_once('`')?;
    Some((json!({ "command": command }), after))
}
