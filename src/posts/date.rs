//! Dates, as people type them.

use std::sync::LazyLock;

use itertools::Itertools;
use jiff::{ToSpan, civil::Date};

use super::{Spans, say};
use crate::{
    language::{Language, key},
    typed::{Lexicon, Term, Vocabulary, bare, is_unspaced},
};

/// These three name the attributes of their messages.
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
/// The numbers that people spell out before a unit.
pub const NUMBERS: [(&str, i8); 16] = [
    ("one", 1),
    ("two", 2),
    ("three", 3),
    ("four", 4),
    ("five", 5),
    ("six", 6),
    ("seven", 7),
    ("eight", 8),
    ("nine", 9),
    ("ten", 10),
    ("eleven", 11),
    ("twelve", 12),
    ("fourteen", 14),
    ("fifteen", 15),
    ("twenty", 20),
    ("thirty", 30),
];
const SHORTEST_ABBREVIATION: usize = 3;

static WORDS: LazyLock<Lexicon<Word>> = LazyLock::new(|| Lexicon::new(terms));
static ORDERS: LazyLock<Lexicon<()>> = LazyLock::new(|| Lexicon::new(|words| words.list(key!("input-date-order"), ())));

#[derive(Clone, Copy, PartialEq)]
enum Word {
    /// A day or a month, in digits.
    Figure(i8),
    Year(i16),
    Month(i8),
    /// It makes the figure before it a month.
    MonthMark,
    /// It counts from Monday, which is 1.
    Weekday(i8),
    InDays(i8),
    /// A number of months, in letters.
    Count(i8),
    Months,
    Filler,
}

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

/// Reads `2027-01-15`, `Jan 15`, `15 janvier 2027`, `15.1.2027`, `1月15日`, `Friday`, `tomorrow` or `next week`. Without
/// a year, it is the next such day. `2/3` is refused, since half the world means another day by it.
pub fn parse(typed: &str, today: Date, language: Language) -> Option<Result<Date, DateError>> {
    if let Ok(date) = typed.trim().parse() {
        return Some(Ok(date));
    }
    let text = bare(typed);
    let has_order = |order: &str| ORDERS.of(language).iter().any(|(own, ())| own == order);
    let is_day_first = has_order("day-month");
    // English has no dates with points, so there the language's own order has no rival.
    let is_settled = text.contains('.') && (is_day_first || has_order("month-day"));
    let read = |words: Vec<Word>| {
        let mut days = days(&tidy(words), today, is_day_first);
        if is_settled && matches!(days[..], [Ok(_), _]) {
            days.truncate(1);
        }
        days
    };
    let readings = WORDS.readings(&text.replace(['.', ','], " "), language, figure);
    let (dates, faults): (Vec<Date>, Vec<DateError>) = readings.into_iter().flat_map(read).partition_result();
    match dates.into_iter().unique().collect_vec()[..] {
        [] => faults.into_iter().next().map(Err),
        [date] => Some(Ok(date)),
        [one, other, ..] => Some(Err(DateError::Ambiguous(one, other))),
    }
}

/// Leaves the words that say which day it is.
fn tidy(words: Vec<Word>) -> Vec<Word> {
    let words = words.into_iter().filter(|word| *word != Word::Filler).coalesce(|one, other| match (one, other) {
        (Word::Figure(month), Word::MonthMark) => Ok(Word::Month(month)),
        _ => Err((one, other)),
    });
    match words.collect_vec().as_slice() {
        [Word::Weekday(_), rest @ ..] | [rest @ .., Word::Weekday(_)] if rest.len() > 1 => rest.to_vec(),
        words => words.to_vec(),
    }
}

/// Lists the days that these words can mean, the likelier first.
fn days(words: &[Word], today: Date, is_day_first: bool) -> Vec<Result<Date, DateError>> {
    let date = match *words {
        [Word::InDays(days)] => today.checked_add(days.days()).ok(),
        [Word::Months] => today.checked_add(1.month()).ok(),
        [Word::Figure(count) | Word::Count(count), Word::Months] => today.checked_add(count.months()).ok(),
        [Word::Weekday(weekday)] => {
            today.series(1.day()).skip(1).take(7).find(|day| day.weekday().to_monday_one_offset() == weekday)
        }
        _ => return on_calendar(words, today, is_day_first),
    };
    date.into_iter().map(Ok).collect()
}

fn on_calendar(words: &[Word], today: Date, is_day_first: bool) -> Vec<Result<Date, DateError>> {
    let both =
        |one, other| if is_day_first { vec![(other, one), (one, other)] } else { vec![(one, other), (other, one)] };
    let (year, orders) = match *words {
        [Word::Year(year), month, day] => (Some(year), vec![(month, day)]),
        [one, other, Word::Year(year)] => (Some(year), both(one, other)),
        [one, other] => (None, both(one, other)),
        _ => return Vec::new(),
    };
    let read = |order: (Word, Word)| {
        let (Word::Month(month) | Word::Figure(month), Word::Figure(day @ 1..)) = order else { return None };
        let has_passed = (month, day) < (today.month(), today.day());
        let first = Date::new(year.unwrap_or(today.year() + i16::from(has_passed)), month, 1).ok()?;
        Some(first.with().day(day).build().map_err(|_| DateError::PastMonthsEnd(first)))
    };
    orders.into_iter().filter_map(read).collect()
}

fn figure(digits: &str) -> Option<Word> {
    if digits.len() == 4 { digits.parse().ok().map(Word::Year) } else { digits.parse().ok().map(Word::Figure) }
}

fn terms(words: &Vocabulary) -> Vec<Term<Word>> {
    let near = [
        ("yesterday", Word::InDays(-1)),
        ("today", Word::InDays(0)),
        ("tomorrow", Word::InDays(1)),
        ("in-two-days", Word::InDays(2)),
        ("next-week", Word::InDays(7)),
        ("next-month", Word::Months),
    ];
    let months = words.lists(key!("input-months"), MONTHS.into_iter().zip((1..).map(Word::Month)));
    let weekdays = words.lists(key!("input-weekdays"), WEEKDAYS.into_iter().zip((1..).map(Word::Weekday)));
    [
        months.iter().chain(&weekdays).flat_map(abbreviations).collect(),
        months,
        weekdays,
        words.lists(key!("input-near-dates"), near),
        words.lists(key!("input-units"), [("week", Word::InDays(7)), ("month", Word::Months)]),
        words.lists(key!("input-numbers"), NUMBERS.map(|(name, count)| (name, Word::Count(count)))),
        words.list(key!("input-month-marks"), Word::MonthMark),
        words.list(key!("input-date-fillers"), Word::Filler),
        ["-", "/", "(", ")"].map(|sign| (sign.to_owned(), Word::Filler)).into(),
    ]
    .concat()
}

fn abbreviations((name, meaning): &Term<Word>) -> Vec<Term<Word>> {
    let ends = name.char_indices().skip(SHORTEST_ABBREVIATION).filter(|&(_, next)| !is_unspaced(next));
    ends.map(|(end, _)| (name[..end].to_owned(), *meaning)).collect()
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    const TODAY: Date = date(2026, 12, 26);

    fn parse(typed: &str, today: Date) -> Option<Result<Date, DateError>> {
        super::parse(typed, today, Language::ENGLISH)
    }

    fn parse_in(locale: &str, typed: &str) -> Option<Result<Date, DateError>> {
        super::parse(typed, TODAY, Language::of_locale(locale))
    }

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
        for typed in ["2027-13-01", "15", "Jan", "Mar", "3d", "1h 30", "", "é"] {
            assert_eq!(parse(typed, TODAY), None, "{typed}");
        }
    }

    #[test]
    fn reads_dates_in_each_language() {
        for (locale, fifteenth, near) in [
            ("es-ES", ["hasta el 15 de enero", "viernes, 15 ene 2027"], ["mañana", "el lunes", "la semana que viene"]),
            ("pt-BR", ["até o dia 15 de janeiro", "15/01/2027"], ["amanhã", "segunda-feira", "próxima semana"]),
            ("fr", ["jusqu’au 15 janvier", "ven. 15 janv. 2027"], ["demain", "lundi prochain", "la semaine prochaine"]),
            ("de", ["bis zum 15. Januar", "Fr, 15.01.2027"], ["morgen", "nächsten Montag", "nächste Woche"]),
            ("ja", ["1月15日まで", "２０２７年１月１５日（金）"], ["明日", "月曜日", "来週"]),
        ] {
            for locale in [locale, "en-US"] {
                for typed in fifteenth.into_iter().chain(["Jan 15"]) {
                    assert_eq!(parse_in(locale, typed), Some(Ok(date(2027, 1, 15))), "{typed}");
                }
                let days = [date(2026, 12, 27), date(2026, 12, 28), date(2027, 1, 2)];
                assert_eq!(near.map(|typed| parse_in(locale, typed)), days.map(|day| Some(Ok(day))), "{near:?}");
            }
        }
        assert_eq!(parse_in("ja", "2月3日"), Some(Ok(date(2027, 2, 3))));
        assert_eq!(parse_in("es-ES", "mar 2 mar"), Some(Ok(date(2027, 3, 2))));
        assert_eq!(parse_in("fr", "dans deux mois"), Some(Ok(date(2027, 2, 26))));
    }

    #[test]
    fn asks_about_a_date_that_reads_two_ways() {
        let (february, march) = (date(2027, 2, 3), date(2027, 3, 2));
        assert_eq!(parse_in("fr", "2/3"), Some(Err(DateError::Ambiguous(march, february))));
        assert_eq!(parse_in("en-GB", "2.3."), Some(Err(DateError::Ambiguous(february, march))));
        assert_eq!(parse_in("fr", "1er jui"), Some(Err(DateError::Ambiguous(date(2027, 6, 1), date(2027, 7, 1)))));
        assert_eq!(parse_in("de", "2.3."), Some(Ok(march)));
    }
}
