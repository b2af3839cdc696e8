//! Quiet hours: nobody's phone rings in theirs.

use jiff::tz::TimeZone;

use crate::{
    engine::Error,
    ids::UserId,
    posts::{hours::QuietHours, zones},
    store::{
        Db,
        people::{self, Preferences},
    },
};

/// The time of day for one user.
pub trait Hours {
    fn zone(&self) -> TimeZone;

    fn quiet_hours(&self) -> Option<QuietHours>;

    /// When their quiet hours end, if they are in them.
    fn wakes_at(&self, now: i64) -> Option<i64> {
        self.quiet_hours()?.end(self.zone(), now)
    }
}

impl Hours for Preferences {
    fn zone(&self) -> TimeZone {
        zones::zone(self.timezone.as_deref())
    }

    fn quiet_hours(&self) -> Option<QuietHours> {
        Some(QuietHours { from: self.quiet_from?, until: self.quiet_until? })
    }
}

/// Says whether a message with these pings must be silent. Silence is for all of its readers or none, so where
/// some are awake, the sleepers' pings are taken out instead.
pub async fn hush(db: &mut Db, pings: &mut Vec<UserId>, now: i64) -> Result<bool, Error> {
    let mut awake = Vec::new();
    for &user in pings.iter() {
        awake.extend(people::preferences(db, user).await?.wakes_at(now).is_none().then_some(user));
    }
    if awake.is_empty() {
        return Ok(!pings.is_empty());
    }
    *pings = awake;
    Ok(false)
}
