//! The date and time, random numbers and unique ids.

use std::cell::Cell;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::SystemTime;

use jiff::civil::{Date, DateTime};

/// How many ids there are for each millisecond, which is as fine as a browser's clock goes.
const IDS_A_MILLISECOND: u64 = 1_000_000;

/// Tests have a day of their own, so that they go the same way on every day.
pub fn today() -> Date {
    if cfg!(test) { jiff::civil::date(2027, 3, 17) } else { jiff::ZonedDateTime::now().date() }
}

/// For making boards. Tests count instead, so that they meet the same boards each time.
pub fn fresh_seed() -> u64 {
    thread_local!(static COUNT: Cell<u64> = const { Cell::new(0) });
    if cfg!(test) { COUNT.replace(COUNT.get() + 1) } else { random_number() }
}

/// By the clock of the player's time zone.
pub fn local_time(time: SystemTime) -> Option<DateTime> {
    Some(jiff::tz::TimeZone::system().to_datetime(time.try_into().ok()?))
}

/// From the system's source of randomness.
fn random_number() -> u64 {
    // The few bits that are the same in every UUID lie in other places in each half.
    let (high, low) = uuid::Uuid::new_v4().as_u64_pair();
    high ^ low
}

/// A new id. Ids sort by age, and are random within a millisecond. The numbers just after each are left free.
pub fn fresh_id() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(0);
    let now = jiff::Timestamp::now().as_millisecond().unsigned_abs();
    let id = now * IDS_A_MILLISECOND + random_number() % IDS_A_MILLISECOND;
    let after = |last: u64| id.max(last + 1000);
    after(LAST.update(Ordering::Relaxed, Ordering::Relaxed, after))
}

pub fn fresh_pack_id() -> String {
    uuid::Uuid::new_v4().simple().to_string()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    /// A browser's clock would give one ending to all, and the same number twice in a millisecond.
    #[test]
    fn seeds_differ_in_their_last_digits_and_ids_sort_by_age() {
        let endings: HashSet<u64> = (0..200).map(|_| super::random_number() % 1000).collect();
        assert!(endings.len() > 100, "{endings:?}");
        let ids = [(); 200].map(|()| super::fresh_id());
        assert!(ids.is_sorted_by(|one, next| one < next), "{ids:?}");
    }
}
