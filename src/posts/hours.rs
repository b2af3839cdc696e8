//! Quiet hours, as people type them.

use std::sync::LazyLock;

use jiff::{Timestamp, civil::Time, tz::TimeZone};

use super::{Spans, clip, quote, say};
use crate::{
    language::{Language, key},
    typed::{Answer, Lexicon, bare, means},
};

pub(super) const HOUR: u16 = 60;
const NOON: u16 = 12 * HOUR;
const DUSK: u16 = 18 * HOUR;
const DAY: u16 = 24 * HOUR;

static WORDS: LazyLock<Lexicon<Word>> = LazyLock::new(|| {
    Lexicon::new(|words| {
        let meanings = [
            ("am", Word::HalfOfDay(0)),
            ("pm", Word::HalfOfDay(NOON)),
            ("night", Word::HalfOfDay(DUSK)),
            ("noon", Word::Time(NOON)),
            ("midnight", Word::Time(0)),
            // Minutes follow it in `22h30`, and the next time does in `22h 08h`.
            ("hours", Word::Hours),
            ("hours", Word::Filler),
            ("half-past", Word::HalfPast),
            ("fillers", Word::Filler),
        ];
        let signs = ["-", "~", "〜"].map(|sign| (sign.to_owned(), Word::Filler));
        words.lists(key!("input-clock"), meanings).into_iter().chain(signs).collect()
    })
});

/// Times are in minutes after midnight.
#[derive(Clone, Copy, PartialEq)]
enum Word {
    Time(u16),
    /// The half that starts at this time.
    HalfOfDay(u16),
    Hours,
    HalfPast,
    Filler,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HoursError {
    /// What was typed is no span of hours.
    Unreadable(String),
    WholeDay,
}

impl From<HoursError> for Spans {
    fn from(error: HoursError) -> Self {
        match error {
            HoursError::Unreadable(typed) => say!("time-not-hours", typed = quote(&typed).exact()),
            HoursError::WholeDay => say!("time-quiet-all-day"),
        }
    }
}

/// The minutes in `7`, `7:30`, `7.30` or `0730`.
pub(super) fn clock_time(text: &str) -> Option<u16> {
    let run_together = || text.split_at_checked(text.len().checked_sub(2).filter(|&at| at > 0)?);
    let (hours, minutes) = text.split_once([':', '.']).or_else(run_together).unwrap_or((text, "00"));
    let is_whole = minutes.len() == 2;
    let (hours, minutes) = (hours.parse::<u8>().ok()?, minutes.parse::<u8>().ok()?);
    (is_whole && minutes < 60).then(|| u16::from(hours) * HOUR + u16::from(minutes))
}

/// A daily span, in minutes after midnight. It may run past midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QuietHours {
    pub from: u16,
    pub until: u16,
}

impl QuietHours {
    /// Reads `22:00-08:00`, `22-8` or `10pm to 8am`, and `off` as `None`.
    pub fn parse(typed: &str, language: Language) -> Result<Option<Self>, HoursError> {
        if means(typed, Answer::Off) {
            return Ok(None);
        }
        let readings = WORDS.readings(&bare(typed).replace(':', "."), language, |it| clock_time(it).map(Word::Time));
        match readings.iter().find_map(|words| times(words)) {
            Some([from, until]) if from == until => Err(HoursError::WholeDay),
            Some([from, until]) => Ok(Some(Self { from, until })),
            None => Err(HoursError::Unreadable(clip(typed.trim(), 40))),
        }
    }

    /// Returns when the quiet hours end, if `now` is within them.
    pub fn end(self, zone: TimeZone, now: i64) -> Option<i64> {
        let local = Timestamp::from_second(now).ok()?.to_zoned_datetime(zone.clone());
        let minute = u16::try_from(local.hour()).ok()? * HOUR + u16::try_from(local.minute()).ok()?;
        let since_start = |minute: u16| (minute + DAY - self.from % DAY) % DAY;
        if since_start(minute) >= since_start(self.until % DAY) {
            return None;
        }
        let day = if minute < self.until { local.date() } else { local.date().tomorrow().ok()? };
        let time = Time::new((self.until / HOUR).try_into().ok()?, (self.until % HOUR).try_into().ok()?, 0, 0).ok()?;
        // On the night when clocks go back, the time can come twice.
        let ends = zone.to_ambiguous_timestamp(day.to_datetime(time));
        [ends.earlier(), ends.later()].into_iter().flatten().map(Timestamp::as_second).find(|&end| end > now)
    }
}

fn times(words: &[Word]) -> Option<[u16; 2]> {
    let within = |time: u16, half: u16| (time < NOON + HOUR).then_some(((time + DAY - half) % NOON + half) % DAY);
    let mut times: Vec<u16> = Vec::new();
    let (mut last, mut leading_half) = (Word::Filler, None);
    for &word in words {
        match (last, word) {
            (_, Word::Filler | Word::Hours) => {}
            (Word::Hours, Word::Time(figure)) if figure % HOUR == 0 && figure / HOUR < HOUR => {
                *times.last_mut().filter(|time| **time % HOUR == 0)? += figure / HOUR;
            }
            (_, Word::Time(time)) if time > DAY => return None,
            (_, Word::Time(time)) => times.push(leading_half.take().map_or(Some(time % DAY), |it| within(time, it))?),
            (_, Word::HalfPast) => *times.last_mut().filter(|time| **time % HOUR == 0)? += HOUR / 2,
            (Word::Filler, Word::HalfOfDay(half)) => leading_half = Some(half),
            (_, Word::HalfOfDay(half)) => {
                let time = times.last_mut()?;
                *time = within(*time, half)?;
            }
        }
        last = word;
    }
    times.try_into().ok().filter(|_| leading_half.is_none())
}

impl From<QuietHours> for Spans {
    fn from(QuietHours { from, until }: QuietHours) -> Self {
        let clock = |minutes: u16| Self::figure(format_args!("{:02}:{:02}", minutes / HOUR, minutes % HOUR));
        say!("time-quiet-hours", from = clock(from), until = clock(until))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::posts::zones::zone;

    fn at(time: &str) -> i64 {
        time.parse::<Timestamp>().unwrap().as_second()
    }

    fn parse(typed: &str) -> Result<Option<QuietHours>, HoursError> {
        QuietHours::parse(typed, Language::ENGLISH)
    }

    #[test]
    fn hours_are_read_as_people_write_them() {
        for typed in
            ["22-8", "22:00–08:00", "10pm-8am", "10 PM to 8 a.m.", "from 2200 until 0800", "22h-8h", "22.00 8.00"]
        {
            assert_eq!(parse(typed), Ok(Some(QuietHours { from: 22 * 60, until: 8 * 60 })), "{typed}");
        }
        assert_eq!(parse("12am - 7:30"), parse("midnight to 730"));
        assert_eq!(parse("0-24"), Err(HoursError::WholeDay));
        assert!(["night", "22", "25-8", "22:7-8", "22pm-8", "pm"].iter().all(|typed| parse(typed).is_err()));
    }

    #[test]
    fn quiet_ends_at_the_local_morning_even_when_the_clocks_change() {
        let end = |hours: &str, now| parse(hours).unwrap().unwrap().end(zone(Some("Europe/Berlin")), at(now));
        assert_eq!(end("22-8", "2027-01-10T21:00Z"), Some(at("2027-01-11T07:00Z")));
        assert_eq!(end("22-8", "2027-01-11T06:59Z"), Some(at("2027-01-11T07:00Z")));
        assert_eq!(end("22-8", "2027-01-11T07:00Z"), None);
        assert_eq!(end("22-8", "2027-03-27T22:00Z"), Some(at("2027-03-28T06:00Z")));
        assert_eq!(end("9-17", "2027-01-11T12:00Z"), Some(at("2027-01-11T16:00Z")));
        assert_eq!(end("0-2:30", "2027-10-31T01:10Z"), Some(at("2027-10-31T01:30Z")));
    }

    #[test]
    fn the_night_runs_on_past_midnight() {
        for (locale, typed, from) in [
            ("en-GB", "11 at night to 8", 23),
            ("es-ES", "de las 12 de la noche a las 8", 0),
            ("pt-BR", "das 12 da noite às 8", 0),
            ("de", "von 2 Uhr nachts bis 8", 2),
            ("fr", "de 1 h de la nuit à 8 h", 1),
            ("ja", "夜12時から8時まで", 0),
        ] {
            let hours = QuietHours::parse(typed, Language::of_locale(locale));
            assert_eq!(hours, Ok(Some(QuietHours { from: from * 60, until: 8 * 60 })), "{typed}");
        }
    }

    #[test]
    fn hours_are_read_in_each_language() {
        for (locale, typed) in [
            ("es-ES", "de las 10 y media de la noche a las 8"),
            ("pt-BR", "das 22h30 às 8h"),
            ("fr", "de 22 h 30 à 8 heures du matin"),
            ("de", "von 22:30 Uhr bis 8 Uhr"),
            ("ja", "22時30分〜8時"),
            ("ja", "午後10時半から午前8時まで"),
        ] {
            let hours = QuietHours::parse(typed, Language::of_locale(locale));
            assert_eq!(hours, Ok(Some(QuietHours { from: 22 * 60 + 30, until: 8 * 60 })), "{typed}");
        }
        assert_eq!(parse("22h 08h"), parse("22-8"));
    }
}
