//! Timestamps such as `<t:1800000000:D>`, which Discord shows by each reader's own clock.

use std::fmt;

use jiff::Timestamp;

/// The bytes of the longest timestamp that names a year which we can write.
pub const LONGEST: usize = "<t:-377705023201:D>".len();

const DATE_AND_TIME: &str = "%-d %B %Y, %H:%M UTC";

/// It shows in UTC, and the same on any day.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Time {
    moment: Timestamp,
    format: &'static str,
}

impl Time {
    pub fn at(time: i64) -> Self {
        Self { moment: Timestamp::from_second(time).unwrap_or_default(), format: DATE_AND_TIME }
    }

    /// Reads what stands between `<t:` and `>`.
    pub fn read(inside: &str) -> Option<Self> {
        let (seconds, style) = inside.split_once(':').unwrap_or((inside, "f"));
        // Months have names, since half the world means another day by `2/3`.
        let format = match style {
            "t" => "%H:%M UTC",
            "T" => "%H:%M:%S UTC",
            "d" => "%-d %b %Y",
            "D" => "%-d %B %Y",
            "s" => "%-d %b %Y, %H:%M UTC",
            "S" => "%-d %b %Y, %H:%M:%S UTC",
            // `R` asks for "in 2 days", which would not stay true.
            "f" | "R" => DATE_AND_TIME,
            "F" => "%A, %-d %B %Y, %H:%M UTC",
            _ => return None,
        };
        if seconds.starts_with('+') {
            return None;
        }
        Some(Self { moment: Timestamp::from_second(seconds.parse().ok()?).ok()?, format })
    }
}

impl fmt::Display for Time {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.moment.strftime(self.format).fmt(formatter)
    }
}
