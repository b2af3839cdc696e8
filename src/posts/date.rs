//! Dates, as people type them.

use std::iter;

use itertools::Itertools;
use jiff::{ToSpan, civil::Date};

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
const FILLERS: [&str; 12] = ["until", "till", "on", "the", "of", "next", "st", "nd", "rd", "th", "-", "/"];

/// Reads `2027-01-15`, `Jan 15`, `15th of January 2027`, `15.1.2027`, `Friday` or `tomorrow`. Without a year, it is the
/// next such day. `2/3` is not read, since half the world means another day by it.
pub fn parse(typed: &str, today: Date) -> Option<Date> {
    if let Ok(date) = typed.trim().parse() {
        return Some(date);
    }
    let text = bare(typed).replace(['.', ','], " ");
    let words = words(&text).filter(|word| !FILLERS.contains(word)).collect_vec();
    match words[..] {
        ["yesterday"] => today.yesterday().ok(),
        ["today"] => Some(today),
        ["tomorrow"] => today.tomorrow().ok(),
        [word] => {
            let weekday = place(word, &WEEKDAYS)?;
            today.series(1.day()).skip(1).find(|day| day.weekday().to_monday_one_offset() == weekday)
        }
        [weekday, ref rest @ ..] if place(weekday, &WEEKDAYS).is_some() => on_calendar(rest, today),
        _ => on_calendar(&words, today),
    }
}

fn on_calendar(words: &[&str], today: Date) -> Option<Date> {
    let (year, orders) = match *words {
        [year, month, day] if is_year(year) => (year.parse().ok(), vec![(month, day)]),
        [one, other, year] if is_year(year) => (year.parse().ok(), vec![(one, other), (other, one)]),
        [one, other] => (None, vec![(one, other), (other, one)]),
        _ => return None,
    };
    let read = |(month, day): (&str, &str)| {
        let (month, day) = (place(month, &MONTHS).or_else(|| month.parse().ok())?, day.parse().ok()?);
        let date = |year| Date::new(year, month, day).ok();
        match year {
            Some(year) => date(year),
            None => [today.year(), today.year() + 1].into_iter().filter_map(date).find(|date| *date >= today),
        }
    };
    orders.into_iter().filter_map(read).dedup().exactly_one().ok()
}

fn is_year(word: &str) -> bool {
    word.len() == 4 && word.parse::<i16>().is_ok()
}

/// From 1, for a name or its first three letters or more.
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
            assert_eq!(parse(typed, TODAY), Some(date(2027, 1, 15)), "{typed}");
        }
        let near = ["Dec 26", "tomorrow", "Mon", "next saturday"].map(|typed| parse(typed, TODAY).unwrap().day());
        assert_eq!(near, [26, 27, 28, 2]);
    }

    #[test]
    fn guesses_at_no_other() {
        for typed in ["2/3", "2/3/2027", "Feb 30", "2027-13-01", "15", "Jan", "3d", "1h 30", "", "é"] {
            assert_eq!(parse(typed, TODAY), None, "{typed}");
        }
    }
}
