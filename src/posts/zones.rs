//! Time zones, as people name them: by a city, a country, an abbreviation or an offset.

use std::sync::LazyLock;

use itertools::Itertools;
use jiff::tz::{self, Offset, TimeZone};

use super::{
    Choice, Spans, clip,
    hours::{HOUR, clock_time},
    limits, quote, say,
};
use crate::typed::{Answer, bare, is_comma, means};

static PLACES: LazyLock<Vec<Place>> = LazyLock::new(|| {
    let lines = include_str!("zones.txt").lines().filter(|line| !line.starts_with('#'));
    let pairs = lines.filter_map(|line| line.split_once(": "));
    let pairs = pairs.flat_map(|(zones, names)| names.split(", ").cartesian_product(zones.split(' ')));
    pairs.map(|(name, zone)| Place { key: letters(name), name, zone }).collect()
});

/// It stands between a place and its zone in a suggestion, whose whole label Discord may send.
const BETWEEN: &str = " · ";

struct Place {
    key: String,
    name: &'static str,
    zone: &'static str,
}

/// Each holds the start of what was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ZoneError {
    Unknown(String),
    /// It could be any of these zones.
    Ambiguous(String, Vec<String>),
}

impl From<ZoneError> for Spans {
    fn from(error: ZoneError) -> Self {
        match error {
            ZoneError::Unknown(typed) => say!("time-unknown-zone", typed = quote(&typed).exact()),
            ZoneError::Ambiguous(typed, zones) => {
                let zones = Self::alternatives(zones.iter().map(|zone| quote(zone).exact()));
                say!("time-zone-is-ambiguous", typed = quote(&typed).exact(), zones = zones)
            }
        }
    }
}

/// The name under which a typed zone is stored, and `None` for `off`.
pub fn parse(typed: &str) -> Result<Option<String>, ZoneError> {
    if means(typed, Answer::Off) {
        return Ok(None);
    }
    let mut zones = meant(typed);
    match zones.len() {
        0 => Err(ZoneError::Unknown(clip(typed.trim(), 40))),
        1 => Ok(zones.pop()),
        _ => Err(ZoneError::Ambiguous(clip(typed.trim(), 40), zones)),
    }
}

/// Finds the zone with a stored name. Without a name, the zone is UTC.
pub fn zone(name: Option<&str>) -> TimeZone {
    let read = |name| offset(&plain(name)).map(TimeZone::fixed).or_else(|| TimeZone::get(name).ok());
    name.and_then(read).unwrap_or(TimeZone::UTC)
}

/// Suggests the zones that were named, or else the places that start so and the zones that hold it.
pub fn suggest(typed: &str) -> Vec<Choice> {
    let choice = |zone: String| Choice::new(Spans::figure(&zone), &zone);
    let named = meant(typed);
    if !named.is_empty() {
        return named.into_iter().map(choice).collect();
    }
    let begun = letters(typed);
    let places = PLACES.iter().filter(|place| !begun.is_empty() && place.key.starts_with(&begun));
    let places = places.sorted_by_key(|place| place.key.len());
    let places =
        places.map(|Place { name, zone, .. }| Choice::new(Spans::figure(format!("{name}{BETWEEN}{zone}")), zone));
    let is_place = |name: &String| name.contains('/') && !name.starts_with("Etc/");
    let holding = zone_names().filter(is_place).filter(|name| letters(name).contains(&begun));
    places.chain(holding.map(choice)).unique_by(|choice| choice.value.clone()).take(limits::CHOICES).collect()
}

/// Lists the zones that a name can mean. What follows a comma narrows them down, as in `Portland, Oregon`.
fn meant(typed: &str) -> Vec<String> {
    let parts = typed.rsplit(BETWEEN).next().unwrap_or(typed).split(is_comma).take(3).map(called);
    parts.reduce(|zones, wider| zones.into_iter().filter(|zone| wider.contains(zone)).collect()).unwrap_or_default()
}

fn called(typed: &str) -> Vec<String> {
    let wanted = plain(typed);
    if let Some(offset) = offset(&wanted) {
        return vec![format!("UTC{offset}")];
    }
    let key = letters(typed);
    let short =
        ["standardtime", "daylighttime", "summertime", "time"].into_iter().find_map(|end| key.strip_suffix(end));
    let key = short.unwrap_or(&key);
    let places =
        PLACES.iter().filter(|place| place.key == key).map(|place| place.zone.to_owned()).unique().collect_vec();
    if !places.is_empty() {
        return places;
    }
    let named = zone_names().find(|name| plain(name) == wanted);
    let is_city =
        |name: &String| !name.starts_with("Etc/") && name.rsplit('/').next().is_some_and(|it| letters(it) == key);
    named.or_else(|| zone_names().find(is_city)).into_iter().collect()
}

fn zone_names() -> impl Iterator<Item = String> {
    tz::db().available().map(|name| name.to_string()).sorted()
}

fn plain(text: &str) -> String {
    bare(text).replace([' ', '_'], "")
}

/// A place's name without its spaces and signs, so that `St. John's` finds `St_Johns`.
fn letters(text: &str) -> String {
    bare(text).replace(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric(), "")
}

/// Reads `utc+2`, `gmt-3:30` or `+0530`.
fn offset(text: &str) -> Option<Offset> {
    let signed = text.trim_start_matches("utc").trim_start_matches("gmt");
    let (sign, digits) =
        signed.strip_prefix('+').map(|rest| (1, rest)).or(signed.strip_prefix('-').map(|rest| (-1, rest)))?;
    let minutes = clock_time(digits).filter(|&minutes| minutes <= 14 * HOUR)?;
    Offset::from_seconds(sign * i32::from(minutes) * 60).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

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
            assert_eq!(parse(typed), Ok(Some(stored.into())), "{typed}");
            assert_eq!(parse(stored), Ok(Some(stored.into())));
        }
        assert_eq!(zone(Some("UTC-03:30")), TimeZone::fixed(Offset::from_seconds(-12_600).unwrap()));
        assert!(["Narnia", "", "time", "Paris, Texas", "UTC+99", "+", "+é1"].iter().all(|typed| parse(typed).is_err()));
    }

    #[test]
    fn cities_countries_and_abbreviations_find_their_zone() {
        for (zone, names) in [
            ("Europe/Berlin", &["Munich", "münchen", "Germany", "Allemagne", "MESZ", "Munich, Germany"][..]),
            ("Asia/Kolkata", &["India", "Mumbai", "India Standard Time", "Mumbai · Asia/Kolkata"]),
            ("America/Los_Angeles", &["Seattle", "Pacific Time", "Portland, Oregon"]),
            ("Asia/Tokyo", &["大阪", "Japan", "JST"]),
            ("America/St_Johns", &["St. John’s"]),
        ] {
            for typed in names {
                assert_eq!(parse(typed), Ok(Some(zone.into())), "{typed}");
            }
        }
    }

    fn suggested(typed: &str) -> Vec<String> {
        suggest(typed).into_iter().map(|choice| choice.value.to_string()).collect()
    }

    #[test]
    fn a_name_of_several_zones_gives_a_choice() {
        for (typed, zones) in [
            ("IST", &["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"][..]),
            ("España", &["Europe/Madrid", "Atlantic/Canary"]),
            ("Portland", &["America/New_York", "America/Los_Angeles"]),
        ] {
            assert_eq!(suggested(typed), zones);
            assert_eq!(parse(typed), Err(ZoneError::Ambiguous(typed.into(), suggested(typed))));
        }
    }

    #[test]
    fn a_place_is_suggested_before_zones_that_only_hold_its_name() {
        assert_eq!(suggested("India"), ["Asia/Kolkata"]);
        assert_eq!([suggested("indi").remove(0), suggested("Muni").remove(0)], ["Asia/Kolkata", "Europe/Berlin"]);
        assert_eq!(suggested("").len(), limits::CHOICES);
    }

    #[test]
    fn each_place_has_a_real_zone_that_reads_back_as_itself() {
        for zone in PLACES.iter().map(|place| place.zone).unique() {
            assert_eq!(parse(zone), Ok(Some(zone.into())));
        }
    }
}
