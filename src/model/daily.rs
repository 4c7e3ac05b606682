//! The level of each day, and which have been won.
//!
//! Nothing is stored by date. A day's board is made again when it is asked about, and looked up
//! among the wins, so those of every release count.

use std::collections::{BTreeSet, HashMap};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use jiff::civil::Date;
use marble_core::{Board, Level};
use marble_work::DailyBoards;

use crate::engine::idle::Awake;
use crate::engine::phase::Phase;
use crate::locale::{Words, long_date};
use crate::model::saving::Saved;
use crate::platform::jobs::{Job, Jobs};

/// Stored with the game that was played last.
pub const ORIGIN: &str = "Daily";
/// How many days are made at once while a streak is followed back.
const DAYS_AT_ONCE: usize = 32;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DailyLevels>().add_systems(Update, make.in_set(Phase::Interface));
}

pub fn question(dates: &[Date]) -> DailyBoards {
    let number = |date: &Date| {
        u64::from(date.year().unsigned_abs()) * 10_000
            + date.month() as u64 * 100
            + date.day() as u64
    };
    DailyBoards { days: dates.iter().map(number).collect() }
}

pub fn level(date: Date, board: Board) -> Level {
    Level::new(board).named_or(&format!("{ORIGIN} {date}"))
}

/// For the name that [`level`] gives.
pub fn translated(name: &str) -> Option<Words> {
    Some(long_date(name.strip_prefix(ORIGIN)?.strip_prefix(' ')?.parse().ok()?))
}

#[derive(Resource, Default)]
struct DailyLevels {
    /// None while it is being made.
    made: HashMap<Date, Option<Level>>,
    wanted: BTreeSet<Date>,
    job: Option<Job<Vec<(Date, Option<Level>)>>>,
}

fn make(mut levels: ResMut<DailyLevels>, jobs: Res<Jobs>, mut awake: ResMut<Awake>) {
    if let Some(made) = levels.job.as_ref().and_then(Job::take) {
        levels.made.extend(made.into_iter().flatten());
        levels.job = None;
        awake.redraw();
    }
    if levels.job.is_none() && !levels.wanted.is_empty() {
        let dates = Vec::from_iter(std::mem::take(&mut levels.wanted));
        levels.job = Some(jobs.ask_then(question(&dates), move |boards| {
            let with_level = |(date, board): (Date, Result<Board, _>)| {
                (date, board.ok().map(|it| level(date, it)))
            };
            dates.into_iter().zip(boards).map(with_level).collect()
        }));
    }
}

#[derive(SystemParam)]
pub struct Days<'w> {
    levels: ResMut<'w, DailyLevels>,
    saved: Res<'w, Saved>,
}

impl Days<'_> {
    /// None until it has been made.
    pub fn level(&mut self, date: Date) -> Option<Level> {
        let DailyLevels { made, wanted, .. } = &mut *self.levels;
        let ask_for_it = || {
            wanted.insert(date);
            None
        };
        made.entry(date).or_insert_with(ask_for_it).clone()
    }

    pub fn is_won(&mut self, date: Date) -> bool {
        self.level(date).is_some_and(|level| self.saved.progress().shortest_win(&level).is_some())
    }

    /// The days in a row that have been won, up to `today` or the day before. None until it is known.
    pub fn streak(&mut self, today: Date) -> Option<usize> {
        let back_from =
            |date: Date| std::iter::successors(Some(date), |date| date.yesterday().ok());
        let mut streak = 0;
        for date in back_from(today) {
            if self.level(date).is_none() {
                back_from(date)
                    .take(DAYS_AT_ONCE.min(2 + streak))
                    .for_each(|date| drop(self.level(date)));
                return None;
            }
            match self.is_won(date) {
                true => streak += 1,
                false if date == today => {}
                false => break,
            }
        }
        Some(streak)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// If this fails, players of different releases no longer share a daily level. Keep the old
    /// generator for the daily level; do not change the boards here.
    #[test]
    fn the_daily_level_is_pinned() {
        let rows = |date| {
            marble_work::ask_once(question(&[date]), &default())
                .remove(0)
                .unwrap()
                .grid()
                .to_rows()
                .join(" ")
        };
        assert_eq!(
            [
                jiff::civil::date(2026, 12, 25),
                jiff::civil::date(2027, 1, 1),
                jiff::civil::date(2030, 6, 15)
            ]
            .map(rows),
            [
                "######### ##O.##..# ##...#..# ####....# #.#....## #.......# ##.....R# #B......# #########",
                "######### #O.##...# ##.#....# #..#.#..# #B.###.## #.......# #.#...R.# #......## #########",
                "######### #.#.#.### #..R#.BO# ##......# #...##..# #..#..#.# #.....#.# #.....### #########"
            ]
        );
    }
}
