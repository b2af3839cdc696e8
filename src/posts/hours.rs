//! Time zones and quiet hours, as people type them.

use itertools::Itertools;
use jiff::{
    Timestamp,
    civil::Time,
    tz::{self, Offset, TimeZone},
};

use super::{Spans, clip, date, quote, say};
use crate::typed::bare;

const HOUR: u16 = 60;
const DAY: u16 = 24 * HOUR;

/// Who writes `EST` in July means New York's clock. Names that several zones share, such as `IST`, are left out.
const SHORT_NAMES: [(&[&str], &str); 9] = [
    (&["et", "est", "edt", "eastern"], "America/New_York"),
    (&["ct", "cst", "cdt", "central"], "America/Chicago"),
    (&["mt", "mst", "mdt", "mountain"], "America/Denver"),
    (&["pt", "pst", "pdt", "pacific"], "America/Los_Angeles"),
    (&["bst", "uk"], "Europe/London"),
    (&["cet", "cest"], "Europe/Berlin"),
    (&["eet", "eest"], "Europe/Athens"),
    (&["aest", "aedt"], "Australia/Sydney"),
    (&["jst"], "Asia/Tokyo"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HoursError {
    /// What was typed is no time zone.
    Zone(String),
    /// What was typed is no span of hours.
    Unreadable(String),
    WholeDay,
}

impl From<HoursError> for Spans {
    fn from(error: HoursError) -> Self {
        match error {
            HoursError::Zone(typed) => say!("time-unknown-zone", typed = quote(&typed).exact()),
            HoursError::Unreadable(typed) => say!("time-not-hours", typed = quote(&typed).exact()),
            HoursError::WholeDay => say!("time-quiet-all-day"),
        }
    }
}

/// The name under which a typed zone is stored, and `None` for `off`.
pub fn parse_zone(typed: &str) -> Result<Option<String>, HoursError> {
    let wanted = plain(typed);
    if matches!(&*wanted, "off" | "none") {
        return Ok(None);
    }
    let short = SHORT_NAMES.iter().find(|(names, _)| names.contains(&&*wanted)).map(|(_, zone)| zone.to_string());
    let fixed = || offset(&wanted).map(|offset| format!("UTC{offset}"));
    let named = || zone_names().find(|name| plain(name) == wanted);
    let city = || zone_names().find(|name| name.rsplit('/').next().is_some_and(|city| plain(city) == wanted));
    let found = short.or_else(fixed).or_else(named).or_else(city);
    found.map(Some).ok_or_else(|| HoursError::Zone(clip(typed.trim(), 40)))
}

/// Finds the zone with a stored name. Without a name, the zone is UTC.
pub fn zone(name: Option<&str>) -> TimeZone {
    let read = |name| offset(&plain(name)).map(TimeZone::fixed).or_else(|| TimeZone::get(name).ok());
    name.and_then(read).unwrap_or(TimeZone::UTC)
}

/// What is typed, if it is a zone already, and then the zones that hold it.
pub fn suggest_zones(typed: &str) -> impl Iterator<Item = String> {
    let wanted = plain(typed);
    let is_place = |name: &String| name.contains('/') && !name.starts_with("Etc/");
    let holding = zone_names().filter(is_place).filter(move |name| plain(name).contains(&wanted));
    parse_zone(typed).ok().flatten().into_iter().chain(holding).unique()
}

fn zone_names() -> impl Iterator<Item = String> {
    tz::db().available().map(|name| name.to_string()).sorted()
}

fn plain(text: &str) -> String {
    bare(text).replace([' ', '_'], "")
}

/// Reads `utc+2`, `gmt-3:30` or `+0530`.
fn offset(text: &str) -> Option<Offset> {
    let signed = text.trim_start_matches("utc").trim_start_matches("gmt");
    let (sign, digits) =
        signed.strip_prefix('+').map(|rest| (1, rest)).or(signed.strip_prefix('-').map(|rest| (-1, rest)))?;
    let minutes = clock_time(digits).filter(|&minutes| minutes <= 14 * HOUR)?;
    Offset::from_seconds(sign * i32::from(minutes) * 60).ok()
}

/// The minutes in `7`, `7:30`, `7.30` or `0730`.
fn clock_time(text: &str) -> Option<u16> {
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
    pub fn parse(typed: &str) -> Result<Option<Self>, HoursError> {
        let text = bare(typed).replace("a.m.", "am").replace("p.m.", "pm").replace(':', ".");
        if matches!(&*text, "off" | "none" | "no" | "never") {
            return Ok(None);
        }
        match times(&text).as_deref() {
            Some(&[from, until]) if from == until => Err(HoursError::WholeDay),
            Some(&[from, until]) => Ok(Some(Self { from, until })),
            _ => Err(HoursError::Unreadable(clip(typed.trim(), 40))),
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

fn times(text: &str) -> Option<Vec<u16>> {
    let mut times: Vec<u16> = Vec::new();
    for word in date::words(text) {
        match word {
            "-" | "to" | "until" | "till" | "from" | "between" | "and" | "h" => {}
            "midnight" => times.push(0),
            "noon" => times.push(DAY / 2),
            "am" | "pm" => {
                let time = times.last_mut().filter(|time| **time < DAY / 2 + HOUR)?;
                *time = *time % (DAY / 2) + if word == "pm" { DAY / 2 } else { 0 };
            }
            _ => times.push(clock_time(word).filter(|&time| time <= DAY)? % DAY),
        }
    }
    Some(times)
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

    fn at(time: &str) -> i64 {
        time.parse::<Timestamp>().unwrap().as_second()
    }

    #[test]
    fn zones_are_read_as_people_write_them() {
        let cases = [
            ("europe/berlin", "Europe/Berlin"),
            (" New York ", "America/New_York"),
            ("São Paulo", "America/Sao_Paulo"),
            ("EST", "America/New_York"),
            ("UTC", "UTC"),
            ("GMT+2", "UTC+02"),
            ("utc −3:30", "UTC-03:30"),
            ("+0530", "UTC+05:30"),
        ];
        for (typed, stored) in cases {
            assert_eq!(parse_zone(typed), Ok(Some(stored.into())), "{typed}");
            assert_eq!(parse_zone(stored), Ok(Some(stored.into())));
        }
        assert_eq!(zone(Some("UTC-03:30")), TimeZone::fixed(Offset::from_seconds(-12_600).unwrap()));
        assert!(["Narnia", "IST", "UTC+99", "+", "+é1"].iter().all(|typed| parse_zone(typed).is_err()));
    }

    #[test]
    fn hours_are_read_as_people_write_them() {
        for typed in
            ["22-8", "22:00–08:00", "10pm-8am", "10 PM to 8 a.m.", "from 2200 until 0800", "22h-8h", "22.00 8.00"]
        {
            assert_eq!(QuietHours::parse(typed), Ok(Some(QuietHours { from: 22 * 60, until: 8 * 60 })), "{typed}");
        }
        assert_eq!(QuietHours::parse("12am - 7:30"), QuietHours::parse("midnight to 730"));
        assert_eq!(QuietHours::parse("0-24"), Err(HoursError::WholeDay));
        assert!(
            ["night", "22", "25-8", "22:7-8", "22pm-8", "pm"].iter().all(|typed| QuietHours::parse(typed).is_err())
        );
    }

    #[test]
    fn quiet_ends_at_the_local_morning_even_when_the_clocks_change() {
        let end =
            |hours: &str, now| QuietHours::parse(hours).unwrap().unwrap().end(zone(Some("Europe/Berlin")), at(now));
        assert_eq!(end("22-8", "2027-01-10T21:00Z"), Some(at("2027-01-11T07:00Z")));
        assert_eq!(end("22-8", "2027-01-11T06:59Z"), Some(at("2027-01-11T07:00Z")));
        assert_eq!(end("22-8", "2027-01-11T07:00Z"), None);
        assert_eq!(end("22-8", "2027-03-27T22:00Z"), Some(at("2027-03-28T06:00Z")));
        assert_eq!(end("9-17", "2027-01-11T12:00Z"), Some(at("2027-01-11T16:00Z")));
        assert_eq!(end("0-2:30", "2027-10-31T01:10Z"), Some(at("2027-10-31T01:30Z")));
    }
}
