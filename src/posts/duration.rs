//! Lengths of time, as people type and read them.

use jiff::{Timestamp, civil::Date, tz::TimeZone};

use super::{
    Spans, clip,
    date::{self, DateError},
    quote, say,
};
use crate::typed::bare;

const MINUTE: i64 = 60;
const HOUR: i64 = 60 * MINUTE;
const DAY: i64 = 24 * HOUR;
const WEEK: i64 = 7 * DAY;
const UNITS: [(&str, i64); 5] = [("week", WEEK), ("day", DAY), ("hour", HOUR), ("minute", MINUTE), ("second", 1)];
const SHORT_UNITS: [&[&str]; 5] = [&["w", "wk"], &["d"], &["h", "hr"], &["m", "min"], &["s", "sec"]];
const NUMBERS: [&str; 12] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
const SHORTEST: i64 = 10;
const LONGEST: i64 = 365 * DAY;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DurationError {
    /// What was typed is no length of time.
    Unreadable(String),
    /// What was typed is neither a date nor a length of time.
    NoDate(String),
    Date(DateError),
    Past(Date),
    TooShort,
    TooLong,
}

impl From<DurationError> for Spans {
    fn from(error: DurationError) -> Self {
        match error {
            DurationError::Unreadable(typed) => say!("time-not-a-length", typed = quote(&typed).exact()),
            DurationError::NoDate(typed) => say!("time-not-a-date", typed = quote(&typed).exact()),
            DurationError::Date(error) => error.into(),
            DurationError::Past(date) => say!("time-date-has-passed", date = Self::figure(date)),
            DurationError::TooShort => say!("time-too-short"),
            DurationError::TooLong => say!("time-too-long"),
        }
    }
}

/// Reads `30s`, `1.5 hours` or `1d 12h` as seconds, and `off` as `None`.
pub fn parse(typed: &str) -> Result<Option<i64>, DurationError> {
    let text = bare(typed);
    if matches!(text.trim_end_matches('.'), "off" | "never" | "none" | "no" | "back") {
        return Ok(None);
    }
    match seconds(&text).ok_or_else(|| DurationError::Unreadable(clip(typed.trim(), 40)))? {
        ..SHORTEST => Err(DurationError::TooShort),
        span @ ..=LONGEST => Ok(Some(span)),
        _ => Err(DurationError::TooLong),
    }
}

/// Reads a date such as `2027-01-15` or `Jan 15`, which lasts to its end in `zone`, or else a span from `now`.
pub fn parse_until(typed: &str, now: i64, zone: &TimeZone) -> Result<Option<i64>, DurationError> {
    let today = zone.to_datetime(Timestamp::from_second(now).unwrap_or_default()).date();
    let Some(date) = date::parse(typed, today).transpose().map_err(DurationError::Date)? else {
        return match parse(typed) {
            Err(DurationError::Unreadable(quoted)) => Err(DurationError::NoDate(quoted)),
            span => Ok(span?.map(|span| now + span)),
        };
    };
    match date.duration_since(today).as_secs() {
        ..0 => Err(DurationError::Past(date)),
        0..=LONGEST => {
            let end = date
                .tomorrow()
                .and_then(|day| day.to_zoned_datetime(zone.clone()))
                .map_err(|_| DurationError::TooLong)?;
            Ok(Some(end.timestamp().as_second()))
        }
        _ => Err(DurationError::TooLong),
    }
}

/// Numbers, each with its unit, in any order. In `1h30`, the last has the next smaller unit.
fn seconds(text: &str) -> Option<i64> {
    let text = text.replace("half an ", "0.5").replace("half a ", "0.5");
    let is_filler = |word: &&str| matches!(*word, "and" | "for" | "in" | "after" | "every");
    let mut words = date::words(&text).filter(|word| !is_filler(word));
    let mut total = 0.0;
    let mut last_unit = None;
    while let Some(word) = words.next() {
        let unit = match words.next() {
            Some(name) => unit(name)?,
            None if word.len() == 2 => last_unit? + 1,
            None => return None,
        };
        total += number(word)? * UNITS.get(unit)?.1 as f64;
        last_unit = Some(unit);
    }
    (last_unit.is_some() && total < i64::MAX as f64).then(|| total.round() as i64)
}

fn number(word: &str) -> Option<f64> {
    match word {
        "a" | "an" => Some(1.0),
        // In `1,000`, the comma is no decimal point.
        _ if word.split_once(',').is_some_and(|(_, digits)| digits.len() == 3) => word.replace(',', "").parse().ok(),
        _ if word.ends_with(|c: char| c.is_ascii_digit()) => word.replace(',', ".").parse().ok(),
        _ => (1..).zip(NUMBERS).find(|(_, name)| *name == word).map(|(number, _)| f64::from(number)),
    }
}

/// Finds the word's place in [`UNITS`].
fn unit(word: &str) -> Option<usize> {
    let singular = word.strip_suffix('s').filter(|stem| stem.len() > 1).unwrap_or(word);
    UNITS.iter().zip(SHORT_UNITS).position(|((name, _), short)| *name == singular || short.contains(&singular))
}

/// `36 hours`, in the largest unit that is exact.
pub fn words(seconds: i64) -> Spans {
    match seconds {
        _ if seconds % WEEK == 0 => say!("time-weeks", weeks = seconds / WEEK),
        _ if seconds % DAY == 0 => say!("time-days", days = seconds / DAY),
        _ if seconds % HOUR == 0 => say!("time-hours", hours = seconds / HOUR),
        _ if seconds % MINUTE == 0 => say!("time-minutes", minutes = seconds / MINUTE),
        _ => say!("time-seconds", seconds = seconds),
    }
}

/// `30,000`.
pub fn grouped(number: u64) -> Spans {
    match (number / 1000, number % 1000) {
        (0, units) => Spans::figure(units),
        (thousands, units) => {
            say!("grouped-digits", thousands = grouped(thousands), units = Spans::figure(format!("{units:03}")))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_spans_as_people_write_them() {
        for (typed, span) in [
            ("10s", 10),
            (" 8H ", 28_800),
            ("1d 12h", 129_600),
            ("2 days", 172_800),
            ("5 mins", 300),
            ("30m1h", 5_400),
            ("1.5h", 5_400),
            ("1.5 hours", 5_400),
            ("1,5 h", 5_400),
            ("8 hrs.", 28_800),
            ("８\u{a0}ｈ", 28_800),
            ("1.5 days", 129_600),
            (".5d", 43_200),
            ("1 day, 2 hours and 1 min", 93_660),
            ("1h30", 5_400),
            ("1,000 s", 1_000),
            ("half an hour", 1_800),
            ("a week", 604_800),
            ("two wks", 1_209_600),
        ] {
            assert_eq!(parse(typed), Ok(Some(span)), "{typed}");
        }
        assert_eq!(parse("Off"), Ok(None));
        assert_eq!(words(129_600), say!("time-hours", hours = 36));
    }

    #[test]
    fn says_what_is_wrong_with_the_rest() {
        assert_eq!(parse("9s"), Err(DurationError::TooShort));
        assert_eq!(parse("9000w"), Err(DurationError::TooLong));
        for typed in ["", "8", "h", "-1h", "1h ago", "2 months", "9000000000000000000w", "é"] {
            assert_eq!(parse(typed), Err(DurationError::Unreadable(typed.into())), "{typed}");
        }
    }

    #[test]
    fn a_date_lasts_to_its_end() {
        assert_eq!(parse_until("1970-01-03", 50, &TimeZone::UTC), Ok(Some(3 * 86_400)));
        assert_eq!(parse_until("1970-01-03", 50, &TimeZone::fixed(jiff::tz::offset(9))), Ok(Some(63 * 3_600)));
        assert_eq!(parse_until("1h", 50, &TimeZone::UTC), Ok(Some(3_650)));
        assert_eq!(parse_until("Jan 1", 86_399, &TimeZone::UTC), Ok(Some(86_400)));
        assert_eq!(
            parse_until("1969-12-31", 50, &TimeZone::UTC),
            Err(DurationError::Past(jiff::civil::date(1969, 12, 31)))
        );
        assert_eq!(parse_until("1972-01-01", 50, &TimeZone::UTC), Err(DurationError::TooLong));
        assert_eq!(parse_until("soon", 50, &TimeZone::UTC), Err(DurationError::NoDate("soon".into())));
    }
}
