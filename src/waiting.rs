//! Work that the player waits for, behind a dialog that can cancel it.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use bevy::prelude::*;
use marble_core::Control;

use crate::dialogs::{self, Dialog, Dialogs};
use crate::idle::Awake;
use crate::interface::{Element, Interface, Kind, Layer};
use crate::jobs::{Job, Jobs};
use crate::notices::Notices;
use crate::phase::Phase;
use crate::theme::*;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (collect.in_set(Phase::Session), show.in_set(Phase::Presentation))
            .distributive_run_if(resource_exists::<Waiting>),
    );
}

type Finish = Box<dyn FnOnce(&mut World) + Send>;

#[derive(Resource)]
struct Waiting {
    title: &'static str,
    job: Job<Finish>,
    percent: Arc<AtomicUsize>,
}

/// Runs `work` off the frame, then `finish` with its result. An error becomes a notice, and
/// nothing else changes. Work that can tell how far it is stores a percentage.
pub fn wait_for<T: Send + 'static>(
    world: &mut World,
    title: &'static str,
    work: impl FnOnce(Control, &AtomicUsize) -> Result<T, String> + Send + 'static,
    finish: impl FnOnce(&mut World, T) + Send + 'static,
) {
    let percent = Arc::new(AtomicUsize::new(0));
    let reported = Arc::clone(&percent);
    let job = world.resource::<Jobs>().start(move |control| -> Finish {
        match work(control, &reported) {
            Ok(result) => Box::new(|world| finish(world, result)),
            Err(cause) => Box::new(|world| world.resource_mut::<Notices>().warn(cause)),
        }
    });
    world.insert_resource(Waiting { title, job, percent });
    world.resource_mut::<Dialogs>().open(Dialog::Waiting);
}

/// Not by commands, which might land after the next wait has begun, and remove that one.
fn collect(world: &mut World) {
    if world.resource::<Dialogs>().top() != Some(Dialog::Waiting) {
        world.remove_resource::<Waiting>();
    } else if let Some(finish) = world.resource::<Waiting>().job.take() {
        dialogs::close(world);
        world.remove_resource::<Waiting>();
        finish(world);
    }
}

fn show(waiting: Res<Waiting>, mut awake: ResMut<Awake>, mut interface: ResMut<Interface>) {
    awake.wake_in(Duration::from_millis(250));
    let done = waiting.percent.load(Ordering::Relaxed);
    let bar = |width: usize, colour: Color| {
        Element::default().sized(percent(width as f32), px(8)).rounded(4.0).fill(colour)
    };
    let progress = (done > 0).then(|| bar(100, LINE).child(bar(done, ACCENT)));
    let cancel = button(Icon::X, "Cancel", Kind::Plain).on_press(dialogs::close);
    interface.show(
        Layer::Dialog,
        dialogs::frame(waiting.title, 360.0, progress.into_iter().chain([cancel])),
    );
}
