//! Dates in words.

use jiff::civil::{Date, DateTime};

use super::{Words, say};

/// As "25 December 2026".
pub fn long_date(date: Date) -> Words {
    say!("date-long", day = date.day(), month = date.month(), year = date.year())
}

/// As "25 Dec 2026".
pub fn short_date(date: Date) -> Words {
    say!("date-short", day = date.day(), month = date.month(), year = date.year())
}

/// As "December 2026".
pub fn month_and_year(date: Date) -> Words {
    say!("date-month", month = date.month(), year = date.year())
}

/// As "25 Dec 2026, 14:05".
pub fn date_and_time(moment: DateTime) -> Words {
    let time = format!("{:02}:{:02}", moment.hour(), moment.minute());
    say!("date-and-time", date = short_date(moment.date()), time = time)
}
