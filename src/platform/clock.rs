//! The date, and what is new each time that it is asked for.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::SystemTime;

use jiff::civil::Date;

pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

/// Where the player is.
pub fn date_of(time: SystemTime) -> Option<Date> {
    Some(jiff::tz::TimeZone::system().to_datetime(time.try_into().ok()?).date())
}

/// Serves as a seed, and as an id that sorts by age. The numbers just after it are left free.
pub fn fresh_id() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(0);
    let now = jiff::Timestamp::now().as_microsecond().unsigned_abs();
    let after = |last: u64| now.max(last + 1000);
    after(LAST.update(Ordering::Relaxed, Ordering::Relaxed, after))
}

pub fn fresh_pack_id() -> String {
    uuid::Uuid::new_v4().simple().to_string()
}
