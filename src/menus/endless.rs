//! Levels that are made on request: endless play, and the level of the day.

use bevy::prelude::*;
use jiff::civil::Date;
use marble_core::{Control, GenerateError, Generator, Level, Request};

use crate::dialogs::{self, Dialog, showing};
use crate::game::Origin;
use crate::interface::{Interface, Kind, Layer};
use crate::phase::Phase;
use crate::play::resuming;
use crate::theme::*;
use crate::waiting::wait_for;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, choose.in_set(Phase::Presentation).run_if(showing(Dialog::Endless)));
}

pub struct Difficulty {
    pub name: &'static str,
    side: usize,
    par: (u32, u32),
    /// Of each colour.
    marbles: usize,
}

static DIFFICULTIES: [Difficulty; 5] = [
    Difficulty { name: "Gentle", side: 7, par: (4, 6), marbles: 1 },
    Difficulty { name: "Tricky", side: 8, par: (7, 11), marbles: 1 },
    Difficulty { name: "Hard", side: 10, par: (12, 18), marbles: 1 },
    Difficulty { name: "Fiendish", side: 10, par: (22, 30), marbles: 1 },
    Difficulty { name: "Crowded", side: 9, par: (10, 16), marbles: 2 },
];
static DAILY: Difficulty = Difficulty { name: "Daily", side: 9, par: (10, 15), marbles: 1 };

impl Difficulty {
    pub fn named(name: &str) -> Option<&'static Self> {
        DIFFICULTIES.iter().find(|difficulty| difficulty.name == name)
    }

    fn level(&self, seed: u64, name: &str, control: Control) -> Result<Level, GenerateError> {
        let request = Request::new(self.side, self.side, self.par.0..=self.par.1).with_pieces(
            self.marbles,
            self.marbles,
            1,
        );
        Ok(Level::new(Generator::new(request, seed)?.with_control(control).board()?).named_or(name))
    }
}

fn make(
    world: &mut World,
    origin: Origin,
    work: impl FnOnce(Control) -> Result<Level, GenerateError> + Send + 'static,
) {
    wait_for(
        world,
        "Making a level…",
        |control, _| work(control).map_err(|error| error.to_string()),
        |world, level| resuming::open(world, level, origin),
    );
}

pub fn make_endless(world: &mut World, difficulty: &'static Difficulty) {
    let seed = jiff::Timestamp::now().as_microsecond().unsigned_abs() % 1_000_000;
    make(world, Origin::Endless(difficulty), move |control| {
        difficulty.level(seed, &format!("{} No. {seed}", difficulty.name), control)
    });
}

pub(super) fn make_daily(world: &mut World) {
    let date = jiff::ZonedDateTime::now().date();
    make(world, Origin::Daily, move |control| daily_level(date, control));
}

fn daily_level(date: Date, control: Control) -> Result<Level, GenerateError> {
    let seed = date.year() as u64 * 10_000 + date.month() as u64 * 100 + date.day() as u64;
    DAILY.level(seed, &date.strftime("%-d %B %Y").to_string(), control)
}

fn choose(mut interface: ResMut<Interface>) {
    let choice = |difficulty: &'static Difficulty| {
        let about = format!(
            "{} marbles, par {}–{}",
            2 * difficulty.marbles,
            difficulty.par.0,
            difficulty.par.1
        );
        let content = row(space::MEDIUM)
            .padded(space::MEDIUM, 10.0)
            .children([label(difficulty.name).grow(), caption(about)]);
        pressable(content, difficulty.name, Kind::Plain)
            .on_press(move |world| make_endless(world, difficulty))
    };
    let about = body("A new board every time, for as long as you like.").coloured(MUTED);
    let content = [
        about,
        column(space::SMALL).children(DIFFICULTIES.iter().map(choice)),
        dialogs::back_button(),
    ];
    interface.show(Layer::Dialog, dialogs::frame("Endless", 440.0, content));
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
