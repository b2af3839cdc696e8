//! Timestamps such as `<t:1800000000:D>`, which Discord shows by each reader's own clock.

use std::{fmt, ops::Range};

use jiff::{Timestamp, tz::TimeZone};

use super::{
    parse::{Dialect, parse},
    tree::{Kind, Node},
};
use crate::{
    language::Language,
    posts::{Spans, say},
};

/// The bytes of the longest timestamp that names a year which we can write.
pub const LONGEST: usize = "<t:-377705023201:D>".len();

/// It shows in UTC, and the same on any day.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Time {
    moment: Timestamp,
    /// Discord's letter for how much of it shows.
    style: char,
}

impl Time {
    pub fn at(time: i64) -> Self {
        Self { moment: Timestamp::from_second(time).unwrap_or_default(), style: 'f' }
    }

    /// Reads what stands between `<t:` and `>`.
    pub fn read(inside: &str) -> Option<Self> {
        let (seconds, style) = inside.split_once(':').unwrap_or((inside, "f"));
        let style = style.parse().ok().filter(|&style| "tTdDsSfFR".contains(style))?;
        if seconds.starts_with('+') {
            return None;
        }
        Some(Self { moment: Timestamp::from_second(seconds.parse().ok()?).ok()?, style })
    }

    /// An excerpt is cut before its language is known, so its dates are in none.
    pub fn in_figures(self) -> String {
        let format = match self.style {
            't' | 'T' => "%H:%M UTC",
            'd' | 'D' => "%Y-%m-%d",
            _ => "%Y-%m-%d %H:%M UTC",
        };
        self.moment.strftime(format).to_string()
    }

    pub fn in_language(self, language: Language) -> String {
        let civil = TimeZone::UTC.to_datetime(self.moment);
        let clock = if matches!(self.style, 'T' | 'S') { "%H:%M:%S" } else { "%H:%M" };
        let time = say!("time-utc", time = Spans::figure(civil.strftime(clock)));
        // Months have names, since half the world means another day by `2/3`.
        let date = match self.style {
            'd' | 's' | 'S' => say!("date-short", day = civil.day(), month = civil.month(), year = civil.year()),
            _ => say!("date-long", day = civil.day(), month = civil.month(), year = civil.year()),
        };
        let whole = match self.style {
            't' | 'T' => time,
            'd' | 'D' => date,
            'F' => {
                say!("date-with-weekday", weekday = civil.weekday().to_monday_one_offset(), date = date, time = time)
            }
            // `R` asks for "in 2 days", which would not stay true.
            _ => say!("date-with-time", date = date, time = time),
        };
        whole.plain(language)
    }
}

impl fmt::Display for Time {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.in_language(Language::ENGLISH))
    }
}

/// The story with words in place of each timestamp.
pub fn with_dates_in(story: &str, language: Language) -> String {
    let (mut dated, mut from) = (String::new(), 0);
    for (place, time) in times(&parse(story, Dialect::Story)) {
        dated.extend([&story[from..place.start], &time.in_language(language)]);
        from = place.end;
    }
    dated + &story[from..]
}

fn times(nodes: &[Node]) -> Vec<(Range<usize>, Time)> {
    let each = |node: &Node| match node.kind {
        Kind::Time(time) => vec![(node.outer.clone(), time)],
        _ => times(&node.children),
    };
    nodes.iter().flat_map(each).collect()
}
