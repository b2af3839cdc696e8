//! Lengths of time, as people type and read them.

use jiff::{Span, SpanRelativeTo};

const UNITS: [(&str, i64); 5] = [("week", 604_800), ("day", 86_400), ("hour", 3_600), ("minute", 60), ("second", 1)];
const SHORTEST: i64 = 10;
const LONGEST: i64 = 365 * 86_400;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SpanError {
    #[error("“{0}” is not a length of time. Write it like 30s, 8h, 2d or off.")]
    Unreadable(String),
    #[error("That is too short: the least is 10 seconds.")]
    TooShort,
    #[error("That is too long: the most is a year.")]
    TooLong,
}

/// Reads `30s`, `8 hours` or `1d 12h` as seconds, and `off` as `None`.
pub fn parse(typed: &str) -> Result<Option<i64>, SpanError> {
    let text = typed.trim().to_lowercase();
    if matches!(text.as_str(), "off" | "never" | "none" | "no" | "back") {
        return Ok(None);
    }
    match seconds(&text).ok_or_else(|| SpanError::Unreadable(super::clip(typed.trim(), 40)))? {
        ..SHORTEST => Err(SpanError::TooShort),
        span @ ..=LONGEST => Ok(Some(span)),
        _ => Err(SpanError::TooLong),
    }
}

/// Reads a date such as `2027-01-15`, which lasts to its end in UTC, or else a span from `now`.
pub fn parse_until(typed: &str, now: i64) -> Result<Option<i64>, SpanError> {
    let date =
        typed.trim().parse::<jiff::civil::Date>().and_then(|date| jiff::tz::Offset::UTC.to_timestamp(date.into()));
    let span = match date {
        Ok(midnight) => parse(&format!("{}s", (midnight.as_second() + 86_400 - now).max(0)))?,
        Err(_) => parse(typed)?,
    };
    Ok(span.map(|span| now + span))
}

/// jiff wants the largest unit first, so each number and its unit are read apart.
fn seconds(text: &str) -> Option<i64> {
    let parts = text.as_bytes().chunk_by(|before, next| !next.is_ascii_digit() || matches!(before, b'0'..=b'9' | b'.'));
    let length = |part: &[u8]| {
        let span: Span = str::from_utf8(part).ok()?.trim_end_matches([' ', ',']).parse().ok()?;
        let length = span.to_duration(SpanRelativeTo::days_are_24_hours()).ok()?;
        (!length.is_negative()).then_some(length.as_secs())
    };
    parts.map(length).reduce(|sum, part| Some(sum?.saturating_add(part?)))?
}

/// `36 hours`, in the largest unit that is exact.
pub fn words(seconds: i64) -> String {
    let (unit, length) = UNITS.into_iter().find(|(_, length)| seconds % length == 0).unwrap_or(("second", 1));
    let count = seconds / length;
    format!("{count} {unit}{}", if count == 1 { "" } else { "s" })
}

/// Discord shows this as `in 3 hours`.
pub fn relative(time: i64) -> String {
    format!("<t:{time}:R>")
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
        ] {
            assert_eq!(parse(typed), Ok(Some(span)), "{typed}");
        }
        assert_eq!(parse("Off"), Ok(None));
        assert_eq!(words(129_600), "36 hours");
    }

    #[test]
    fn says_what_is_wrong_with_the_rest() {
        assert_eq!(parse("9s"), Err(SpanError::TooShort));
        assert_eq!(parse("9000w"), Err(SpanError::TooLong));
        for typed in ["", "8", "h", "-1h", "1h ago", "2 months", "9000000000000000000w", "é"] {
            assert_eq!(parse(typed), Err(SpanError::Unreadable(typed.into())), "{typed}");
        }
    }

    #[test]
    fn a_date_lasts_to_its_end() {
        assert_eq!(parse_until("1970-01-03", 50), Ok(Some(3 * 86_400)));
        assert_eq!(parse_until("1h", 50), Ok(Some(3_650)));
        assert_eq!(parse_until("1969-01-03", 50), Err(SpanError::TooShort));
    }
}
