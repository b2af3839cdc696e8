//! Dates, as people type them.

use std::iter;

use itertools::Itertools;
use jiff::{ToSpan, civil::Date};

use super::{Spans, say};
use crate::typed::bare;

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
const WEEKDAYS: [&str; 7] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
const FILLERS: [&str; 14] = ["until", "till", "in", "for", "on", "the", "of", "next", "st", "nd", "rd", "th", "-", "/"];

/// What looks like a date, and is not one day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateError {
    Ambiguous(Date, Date),
    /// The month has no such day. The date is the first of that month.
    PastMonthsEnd(Date),
}

impl From<DateError> for Spans {
    fn from(error: DateError) -> Self {
        let day = |date: Date| say!("time-month-and-day", month = date.month(), day = date.day());
        match error {
            DateError::Ambiguous(one, other) => say!("time-date-is-ambiguous", one = day(one), other = day(other)),
            DateError::PastMonthsEnd(first) => {
                say!("time-month-is-shorter", month = first.month(), year = first.year(), days = first.days_in_month())
            }
        }
    }
}

/// Reads `2027-01-15`, `Jan 15`, `15th of January 2027`, `15.1.2027`, `Friday`, `tomorrow` or `next week`. Without a
/// year, it is the next such day. `2/3` is refused, since half the world means another day by it.
pub fn parse(typed: &str, today: Date) -> Option<Result<Date, DateError>> {
    if let Ok(date) = typed.trim().parse() {
        return Some(Ok(date));
    }
    let text = bare(typed).replace(['.', ','], " ");
    let words = words(&text).filter(|word| !FILLERS.contains(word)).collect_vec();
    let date = match words[..] {
        ["yesterday"] => today.yesterday().ok(),
        ["today"] => Some(today),
        ["tomorrow"] => today.tomorrow().ok(),
        ["week"] => today.checked_add(1.week()).ok(),
        ["month"] | ["a" | "one", "month"] => today.checked_add(1.month()).ok(),
        [count, "month" | "months"] => today.checked_add(i16::from(count.parse::<u8>().ok()?).months()).ok(),
        [word] => {
            let weekday = place(word, &WEEKDAYS)?;
            today.series(1.day()).skip(1).find(|day| day.weekday().to_monday_one_offset() == weekday)
        }
        [weekday, ref rest @ ..] if place(weekday, &WEEKDAYS).is_some() => return on_calendar(rest, today),
        _ => return on_calendar(&words, today),
    };
    date.map(Ok)
}

fn on_calendar(words: &[&str], today: Date) -> Option<Result<Date, DateError>> {
    let (year, orders) = match *words {
        [year, month, day] if is_year(year) => (year.parse().ok(), vec![(month, day)]),
        [one, other, year] if is_year(year) => (year.parse().ok(), vec![(one, other), (other, one)]),
        [one, other] => (None, vec![(one, other), (other, one)]),
        _ => return None,
    };
    let read = |(month, day): (&str, &str)| {
        let (month, day) =
            (place(month, &MONTHS).or_else(|| month.parse().ok())?, day.parse().ok().filter(|day| *day > 0)?);
        let has_passed = (month, day) < (today.month(), today.day());
        let first = Date::new(year.unwrap_or(today.year() + i16::from(has_passed)), month, 1).ok()?;
        Some(first.with().day(day).build().map_err(|_| DateError::PastMonthsEnd(first)))
    };
    let (dates, faults): (Vec<_>, Vec<_>) = orders.into_iter().filter_map(read).dedup().partition_result();
    match dates[..] {
        [] => faults.into_iter().next().map(Err),
        [date] => Some(Ok(date)),
        [one, other, ..] => Some(Err(DateError::Ambiguous(one, other))),
    }
}

fn is_year(word: &str) -> bool {
    word.len() == 4 && word.parse::<i16>().is_ok()
}

/// Finds the name that starts with `word`, which must have three letters or more. Places count from 1.
fn place(word: &str, names: &[&str]) -> Option<i8> {
    (1..).zip(names).find(|(_, name)| word.len() >= 3 && name.starts_with(word)).map(|(place, _)| place)
}

/// Numbers, words and signs, each apart: `1.5h, 2m` gives `1.5`, `h`, `2` and `m`.
pub fn words(mut text: &str) -> impl Iterator<Item = &str> {
    let is_point = |c| matches!(c, '.' | ',');
    let is_digit = |c: char| c.is_ascii_digit();
    iter::from_fn(move || {
        while !text.strip_prefix('.').is_some_and(|rest| rest.starts_with(is_digit))
            && let Some(rest) = text.strip_prefix([' ', '.', ','])
        {
            text = rest;
        }
        let first = text.chars().next()?;
        let end = match first {
            '0'..='9' | '.' => text.find(|c| !is_digit(c) && !is_point(c)),
            'a'..='z' => text.find(|c: char| !c.is_ascii_lowercase()),
            _ => Some(first.len_utf8()),
        };
        let word;
        (word, text) = text.split_at(end.unwrap_or(text.len()));
        Some(word.trim_end_matches(is_point))
    })
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::language::Language;

    const TODAY: Date = date(2026, 12, 26);

    #[test]
    fn reads_dates_as_people_write_them() {
        for typed in [
            "2027-01-15",
            "2027/1/15",
            "２０２７–０１–１５",
            "Jan 15",
            "jan. 15th",
            "until 15 January",
            "Friday, January 15, 2027",
            "the 15th of Jan 2027",
            "15.1.2027",
            "1/15",
        ] {
            assert_eq!(parse(typed, TODAY), Some(Ok(date(2027, 1, 15))), "{typed}");
        }
        let near = ["Dec 26", "tomorrow", "Mon", "next saturday", "next week"];
        assert_eq!(near.map(|typed| parse(typed, TODAY).unwrap().unwrap().day()), [26, 27, 28, 2, 2]);
        let far = ["next month", "a month", "in 2 months"].map(|typed| parse(typed, TODAY).unwrap().unwrap());
        assert_eq!(far, [date(2027, 1, 26), date(2027, 1, 26), date(2027, 2, 26)]);
    }

    #[test]
    fn says_what_is_wrong_with_a_date() {
        for (typed, refusal) in [
            ("2/3", "That could be Feb 3 or Mar 2. Write it like one of those."),
            ("2/3/2027", "That could be Feb 3 or Mar 2. Write it like one of those."),
            ("Feb 30", "February 2027 has only 28 days."),
            ("2027-02-29", "February 2027 has only 28 days."),
            ("31.4.2027", "April 2027 has only 30 days."),
        ] {
            let error = parse(typed, TODAY).unwrap().unwrap_err();
            assert_eq!(Spans::from(error).plain(Language::ENGLISH), refusal);
        }
    }

    #[test]
    fn guesses_at_no_other() {
        for typed in ["2027-13-01", "15", "Jan", "3d", "1h 30", "", "é"] {
            assert_eq!(parse(typed, TODAY), None, "{typed}");
        }
    }
}
