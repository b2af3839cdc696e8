//! Lengths of time, as people type and read them.

use std::sync::LazyLock;

use jiff::{Timestamp, civil::Date, tz::TimeZone};

use super::{
    Spans, clip,
    date::{self, DateError},
    quote, say,
};
use crate::{
    language::{Language, key},
    typed::{Answer, Lexicon, bare, means},
};

const MINUTE: i64 = 60;
const HOUR: i64 = 60 * MINUTE;
const DAY: i64 = 24 * HOUR;
const WEEK: i64 = 7 * DAY;
const UNITS: [(&str, i64); 5] = [("week", WEEK), ("day", DAY), ("hour", HOUR), ("minute", MINUTE), ("second", 1)];
const SHORTEST: i64 = 10;
const LONGEST: i64 = 365 * DAY;

static WORDS: LazyLock<Lexicon<Word>> = LazyLock::new(|| {
    Lexicon::new(|words| {
        let units = UNITS.iter().enumerate().map(|(place, &(name, _))| (name, Word::Unit(place)));
        let numbers = date::NUMBERS.into_iter().map(|(name, count)| (name, Word::Count(count.into())));
        let numbers = words
            .lists(key!("input-numbers"), numbers.chain([("half", Word::Half), ("one-and-a-half", Word::Count(1.5))]));
        [words.lists(key!("input-units"), units), numbers, words.list(key!("input-length-fillers"), Word::Filler)]
            .concat()
    })
});

#[derive(Clone, Copy, PartialEq)]
enum Word {
    Count(f64),
    /// Two digits, which may lack their unit.
    Pair(f64),
    Half,
    /// Its place in [`UNITS`].
    Unit(usize),
    Filler,
}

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

/// Reads `30s`, `1.5 hours`, `1d 12h` or `2 Tage` as seconds, and `off` as `None`.
pub fn parse(typed: &str, language: Language) -> Result<Option<i64>, DurationError> {
    if means(typed, Answer::Off) {
        return Ok(None);
    }
    let readings = WORDS.readings(&bare(typed), language, figure);
    match readings.into_iter().find_map(seconds).ok_or_else(|| DurationError::Unreadable(clip(typed.trim(), 40)))? {
        ..SHORTEST => Err(DurationError::TooShort),
        span @ ..=LONGEST => Ok(Some(span)),
        _ => Err(DurationError::TooLong),
    }
}

/// Reads a span from `now`, or else a date such as `2027-01-15` or `Jan 15`, which lasts to its end in `zone`.
pub fn parse_until(typed: &str, now: i64, zone: &TimeZone, language: Language) -> Result<Option<i64>, DurationError> {
    let today = zone.to_datetime(Timestamp::from_second(now).unwrap_or_default()).date();
    let date = match parse(typed, language) {
        Err(DurationError::Unreadable(quoted)) => {
            date::parse(typed, today, language).ok_or(DurationError::NoDate(quoted))?.map_err(DurationError::Date)?
        }
        span => return Ok(span?.map(|span| now + span)),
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

/// Numbers, each with its unit, in any order. The last needs none in `1h30` or in `an hour and a half`.
fn seconds(mut words: Vec<Word>) -> Option<i64> {
    words.retain(|word| *word != Word::Filler);
    // Spanish says `hora y media`.
    if let [Word::Unit(_), Word::Half] = words[..] {
        words.insert(0, Word::Count(1.0));
    }
    let mut total = 0.0;
    let mut last_unit: Option<usize> = None;
    for amount in words.chunks(2) {
        let (count, unit) = match *amount {
            [Word::Count(count) | Word::Pair(count), Word::Unit(unit)] => (count, unit),
            [Word::Half, Word::Unit(unit)] => (0.5, unit),
            [Word::Pair(count)] => (count, last_unit? + 1),
            [Word::Half] => (0.5, last_unit?),
            _ => return None,
        };
        total += count * UNITS.get(unit)?.1 as f64;
        last_unit = Some(unit);
    }
    (last_unit.is_some() && total < i64::MAX as f64).then(|| total.round() as i64)
}

fn figure(digits: &str) -> Option<Word> {
    // In `1,000`, the comma is no decimal point.
    let is_grouped = digits.split_once(',').is_some_and(|(_, group)| group.len() == 3);
    let number = digits.replace(',', if is_grouped { "" } else { "." }).parse().ok()?;
    Some(if digits.len() == 2 { Word::Pair(number) } else { Word::Count(number) })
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

    fn parse(typed: &str) -> Result<Option<i64>, DurationError> {
        super::parse(typed, Language::ENGLISH)
    }

    fn parse_until(typed: &str, now: i64, zone: &TimeZone) -> Result<Option<i64>, DurationError> {
        super::parse_until(typed, now, zone, Language::ENGLISH)
    }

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

    #[test]
    fn reads_spans_in_each_language() {
        for (locale, days, hours) in [
            ("es-ES", ["2 días", "cada dos dias"], ["una hora y media", "90 minutos"]),
            ("pt-BR", ["2 dias", "daqui a dois dias"], ["uma hora e meia", "1h30"]),
            ("fr", ["2 j", "tous les deux jours"], ["une heure et demie", "1 heure et une demi-heure"]),
            ("de", ["2 Tage", "in zwei Tagen"], ["1,5 Std.", "eine Stunde und 30 Minuten"]),
            ("ja", ["２日", "二日間"], ["1時間半", "1時間30分後"]),
        ] {
            for language in [Language::of_locale(locale), Language::ENGLISH] {
                assert_eq!(
                    days.map(|typed| super::parse(typed, language)),
                    [2; 2].map(|it| Ok(Some(it * DAY))),
                    "{days:?}"
                );
                assert_eq!(
                    hours.map(|typed| super::parse(typed, language)),
                    [90; 2].map(|it| Ok(Some(it * MINUTE))),
                    "{hours:?}"
                );
            }
            assert_eq!(super::parse("a day and a half", Language::of_locale(locale)), Ok(Some(36 * HOUR)));
        }
        for (typed, span) in [
            ("quince días", 15 * DAY),
            ("quinze jours", 15 * DAY),
            ("vierzehn Tage", 14 * DAY),
            ("十五日間", 15 * DAY),
            ("vinte minutos", 20 * MINUTE),
            ("hora y media", 90 * MINUTE),
            ("anderthalb Tage", 36 * HOUR),
        ] {
            assert_eq!(parse(typed), Ok(Some(span)), "{typed}");
        }
        let away = |typed| super::parse_until(typed, 50, &TimeZone::UTC, Language::of_locale("ja"));
        assert_eq!(
            ["3日", "1.5日", "1月3日"].map(away),
            [50 + 3 * DAY, 50 + 36 * HOUR, 3 * DAY].map(|end| Ok(Some(end)))
        );
    }
}
