//! Asking for an endless level, or the level of the day.

use bevy::prelude::*;
use marble_core::{Control, GenerateError, Level};

use crate::dialogs::{self, Dialog, showing};
use crate::difficulty::{DIFFICULTIES, Difficulty, daily_level};
use crate::game::Origin;
use crate::interface::{Interface, Kind, Layer};
use crate::phase::Phase;
use crate::play::resuming;
use crate::theme::*;
use crate::waiting::wait_for;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, choose.in_set(Phase::Presentation).run_if(showing(Dialog::Endless)));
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
    let seed = crate::host::microseconds_now() % 1_000_000;
    make(world, Origin::Endless(difficulty), move |control| {
        difficulty.level(seed, &format!("{} No. {seed}", difficulty.name), control)
    });
}

pub(super) fn make_daily(world: &mut World) {
    let date = jiff::ZonedDateTime::now().date();
    make(world, Origin::Daily, move |control| daily_level(date, control));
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
