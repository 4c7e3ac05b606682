//! Levels that are made on request: the kinds of endless play, and the level of the day.

use jiff::civil::Date;
use marble_core::{Control, GenerateError, Generator, Level, Request};

use crate::locale::{Words, long_date, say};

pub struct Difficulty {
    /// Stored with the game that was played last, so it never changes.
    pub id: &'static str,
    pub name: fn() -> Words,
    side: usize,
    pub par: (u32, u32),
    /// Of each colour.
    pub marbles: usize,
}

pub static DIFFICULTIES: [Difficulty; 5] = [
    Difficulty {
        id: "Gentle",
        name: || say!("difficulty-gentle"),
        side: 7,
        par: (4, 6),
        marbles: 1,
    },
    Difficulty {
        id: "Tricky",
        name: || say!("difficulty-tricky"),
        side: 8,
        par: (7, 11),
        marbles: 1,
    },
    Difficulty {
        id: "Hard",
        name: || say!("difficulty-hard"),
        side: 10,
        par: (12, 18),
        marbles: 1,
    },
    Difficulty {
        id: "Fiendish",
        name: || say!("difficulty-fiendish"),
        side: 10,
        par: (22, 30),
        marbles: 1,
    },
    Difficulty {
        id: "Crowded",
        name: || say!("difficulty-crowded"),
        side: 9,
        par: (10, 16),
        marbles: 2,
    },
];
pub static DAILY: Difficulty =
    Difficulty { id: "Daily", name: || say!("daily"), side: 9, par: (10, 15), marbles: 1 };

impl Difficulty {
    pub fn with_id(id: &str) -> Option<&'static Self> {
        DIFFICULTIES.iter().find(|difficulty| difficulty.id == id)
    }

    pub fn level(&self, seed: u64, name: &str, control: Control) -> Result<Level, GenerateError> {
        let request = Request::new(self.side, self.side, self.par.0..=self.par.1).with_pieces(
            self.marbles,
            self.marbles,
            1,
        );
        Ok(Level::new(Generator::new(request, seed)?.with_control(control).board()?).named_or(name))
    }
}

pub fn daily_level(date: Date, control: Control) -> Result<Level, GenerateError> {
    let seed = date.year() as u64 * 10_000 + date.month() as u64 * 100 + date.day() as u64;
    DAILY.level(seed, &long_date(date), control)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// If this fails, players of different releases no longer share a daily level. Keep the old
    /// generator for the daily level; do not change the boards here.
    #[test]
    fn the_daily_level_is_pinned() {
        let rows = |date| {
            daily_level(date, Control::default()).unwrap().board().grid().to_rows().join(" ")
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

    #[test]
    fn every_difficulty_gives_levels_in_its_range() {
        for (seed, difficulty) in DIFFICULTIES.iter().cycle().take(25).enumerate() {
            let level = difficulty.level(seed as u64, "", Control::default()).unwrap();
            let par = marble_core::Solver::new().solve(level.board()).par().unwrap();
            assert!((difficulty.par.0..=difficulty.par.1).contains(&par));
        }
    }
}
