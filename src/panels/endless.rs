//! Asking for an endless level, or the level of the day.

use bevy::prelude::*;
use marble_core::{Control, GenerateError, Level};

use crate::engine::phase::Phase;
use crate::locale::{Explain, say};
use crate::model::difficulty::{DIFFICULTIES, Difficulty, daily_level};
use crate::model::game::Origin;
use crate::model::navigation::{Destination, Navigate};
use crate::ui::dialogs::{self, Dialog, showing};
use crate::ui::interface::{Emphasis, Interface, Layer};
use crate::ui::theme::*;
use crate::ui::waiting::wait_for;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, choose.in_set(Phase::Presentation).run_if(showing(Dialog::Endless)));
}

fn make(
    commands: &mut Commands,
    origin: Origin,
    work: impl FnOnce(Control) -> Result<Level, GenerateError> + Send + 'static,
) {
    wait_for(
        commands,
        say!("making-a-level"),
        |control, _| work(control).map_err(|error| error.explain()),
        move |In(level), mut commands: Commands| {
            commands.trigger(Navigate::To(Destination::Level(level, origin.clone())))
        },
    );
}

pub fn make_endless(commands: &mut Commands, difficulty: &'static Difficulty) {
    let seed = crate::engine::host::microseconds_now() % 1_000_000;
    let name = say!("endless-level", difficulty = (difficulty.name)(), number = seed);
    make(commands, Origin::Endless(difficulty), move |control| {
        difficulty.level(seed, &name, control)
    });
}

pub fn make_daily(mut commands: Commands) {
    let date = jiff::ZonedDateTime::now().date();
    make(&mut commands, Origin::Daily, move |control| daily_level(date, control));
}

fn choose(mut interface: ResMut<Interface>) {
    let choice = |difficulty: &'static Difficulty| {
        let (name, (least, most)) = ((difficulty.name)(), difficulty.par);
        let about =
            say!("endless-kind", marbles = 2 * difficulty.marbles, least = least, most = most);
        let content = row(space::MEDIUM)
            .padded(space::MEDIUM, 10.0)
            .children([label(name.clone()).grow(), caption(about)]);
        pressable(content, name, Emphasis::Plain)
            .on_press(move |mut commands: Commands| make_endless(&mut commands, difficulty))
    };
    let content = [
        body(say!("endless-about")).coloured(MUTED),
        column(space::SMALL).children(DIFFICULTIES.iter().map(choice)),
        dialogs::back_button(),
    ];
    interface.show(Layer::Dialog, dialogs::frame(say!("endless"), 440.0, content));
}
