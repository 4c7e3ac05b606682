//! The level of each day, and which have been won.
//!
//! A won day is stored by its date. Releases before that stored only the board, so a day's classic
//! board is also made again and looked up among the wins.

use std::collections::HashMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use jiff::civil::Date;
use marble_core::{Board, Day, GenerateError, Level};
use marble_work::DailyBoards;

use crate::engine::phase::Phase;
use crate::locale::{Words, long_date};
use crate::model::saving::Saved;
use crate::platform::jobs::{Failed, Job, Jobs, updating};

/// Stored with the game that was played last.
pub const ORIGIN: &str = "Daily";
/// The first Monday on which a board depends on its day of the week and has a piece.
const FIRST_WEEK: Date = Date::constant(2027, 1, 4);
/// The first day whose board is chosen among several. Earlier days' boards have already been released.
const FIRST_CHOSEN: Date = Date::constant(2027, 2, 1);
/// How many days are made at once while a streak is followed back.
const DAYS_AT_ONCE: usize = 32;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DailyBoardsMade>().add_systems(Update, make.in_set(Phase::Interface));
}

fn classic(date: Date) -> Day {
    Day::Classic(
        u32::from(date.year().unsigned_abs()) * 10_000
            + date.month() as u32 * 100
            + date.day() as u32,
    )
}

pub fn day(date: Date) -> Day {
    let method = if date < FIRST_CHOSEN { Day::InWeeks } else { Day::Chosen };
    u32::try_from((date - FIRST_WEEK).get_days()).map_or(classic(date), method)
}

pub fn level(date: Date, board: Board) -> Level {
    Level::new(board).named_or(&format!("{ORIGIN} {date}"))
}

/// Parses the date from a name that [`level`] gave.
pub fn date_of(name: &str) -> Option<Date> {
    name.strip_prefix(ORIGIN)?.strip_prefix(' ')?.parse().ok()
}

pub fn translated(name: &str) -> Option<Words> {
    date_of(name).map(long_date)
}

#[derive(Resource, Default)]
struct DailyBoardsMade {
    /// The cache of generated boards. An entry is None while its board is being made.
    made: HashMap<Day, Option<Board>>,
    wanted: Vec<Day>,
    job: Option<Job>,
}

fn make(mut boards: ResMut<DailyBoardsMade>, jobs: Res<Jobs>) {
    if boards.job.is_none() && !boards.wanted.is_empty() {
        let days = std::mem::take(&mut boards.wanted);
        let question = DailyBoards { days: days.clone() };
        let keep = updating(
            move |boards: &mut DailyBoardsMade,
                  made: Result<Vec<Result<Board, GenerateError>>, Failed>| {
                boards
                    .made
                    .extend(days.iter().copied().zip(made.into_iter().flatten().map(Result::ok)));
                boards.job = None;
            },
        );
        boards.job = Some(jobs.ask(question, keep));
    }
}

#[derive(SystemParam)]
pub struct Days<'w> {
    boards: ResMut<'w, DailyBoardsMade>,
    saved: Res<'w, Saved>,
}

impl Days<'_> {
    fn made(&mut self, date: Date, day: Day) -> Option<Level> {
        let DailyBoardsMade { made, wanted, .. } = &mut *self.boards;
        let ask_for_it = || {
            wanted.push(day);
            None
        };
        Some(level(date, made.entry(day).or_insert_with(ask_for_it).clone()?))
    }

    /// The day's level, or its classic one if only that has been won. None until it has been made.
    pub fn level(&mut self, date: Date) -> Option<Level> {
        let [own, classic] = [day(date), classic(date)].map(|day| self.made(date, day));
        let (own, classic) = (own?, classic?);
        Some(if self.has_won(&classic) && !self.has_won(&own) { classic } else { own })
    }

    fn has_won(&self, level: &Level) -> bool {
        self.saved.progress().shortest_win(level).is_some()
    }

    /// Whether the level of `date` has been won. None until that is known.
    pub fn is_won(&mut self, date: Date) -> Option<bool> {
        match self.saved.progress().has_won_day(&date.to_string()) {
            true => Some(true),
            false => self.level(date).map(|level| self.has_won(&level)),
        }
    }

    /// The days in a row that have been won, up to `today` or the day before. None until it is known.
    pub fn streak(&mut self, today: Date) -> Option<usize> {
        let back_from =
            |date: Date| std::iter::successors(Some(date), |date| date.yesterday().ok());
        let mut streak = 0;
        for date in back_from(today) {
            match self.is_won(date) {
                None => {
                    back_from(date)
                        .take(DAYS_AT_ONCE.min(2 + streak))
                        .for_each(|date| _ = self.is_won(date));
                    return None;
                }
                Some(true) => streak += 1,
                Some(false) if date == today => {}
                Some(false) => break,
            }
        }
        Some(streak)
    }
}
