//! Steps that read or change the player's files. They run off the frame, one at a time and in order.
//!
//! Input waits until they are done, so that nothing changes under a step and no press is lost.
//! If one takes long, a dialog says so, and presses then go to that.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;

use super::dialogs::{Dialog, Dialogs};
use crate::engine::idle::Awake;
use crate::engine::phase::Phase;
use crate::platform::jobs::{self, Job, Jobs};

const SLOW: Duration = Duration::from_millis(1500);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FileQueue>().add_systems(
        Update,
        (advance.in_set(Phase::Replies).after(jobs::deliver), tell_if_slow.in_set(Phase::Stage)),
    );
}

type FileStep = Box<dyn FnOnce(&mut World) + Send + Sync>;

#[derive(Resource, Default)]
pub struct FileQueue {
    waiting: VecDeque<FileStep>,
    /// With the time from which it counts as slow.
    at_work: Option<(Job, Duration)>,
}

impl FileQueue {
    pub fn is_busy(&self) -> bool {
        self.at_work.is_some() || !self.waiting.is_empty()
    }

    #[cfg(test)]
    pub fn is_waiting_for_storage(&self) -> bool {
        self.at_work.as_ref().is_some_and(|(job, _)| !job.has_ended())
    }
}

/// A condition for the systems that pass input on.
pub fn takes_input(queue: Res<FileQueue>, dialogs: Res<Dialogs>) -> bool {
    !queue.is_busy() || dialogs.top() == Some(Dialog::SlowStorage)
}

/// Runs `step` once those before it are done, with all that they lead to.
pub fn in_turn(commands: &mut Commands, step: impl FnOnce(&mut World) + Send + Sync + 'static) {
    commands.queue(|world: &mut World| {
        world.resource_mut::<FileQueue>().waiting.push_back(Box::new(step));
        world.resource_mut::<Awake>().redraw();
    });
}

/// For a step to call, once. The next step waits for `work` and for `then`.
pub fn go_on_off_the_frame<T: Send + 'static>(
    world: &mut World,
    work: impl FnOnce() -> T + Send + 'static,
    then: impl FnOnce(T, &mut World) + Send + 'static,
) {
    let job = world.resource::<Jobs>().start(
        |_| work(),
        |result, world| {
            world.resource_mut::<FileQueue>().at_work = None;
            world.resource_mut::<Dialogs>().withdraw(Dialog::SlowStorage);
            if let Ok(result) = result {
                run_ahead(world, |world| then(result, world));
            }
        },
    );
    let slow_from = world.resource::<Time<Real>>().elapsed() + SLOW;
    world.resource_mut::<FileQueue>().at_work = Some((job, slow_from));
}

/// The steps that `step` asks for come before those that were waiting.
fn run_ahead(world: &mut World, step: impl FnOnce(&mut World)) {
    let later = std::mem::take(&mut world.resource_mut::<FileQueue>().waiting);
    step(world);
    world.flush();
    world.resource_mut::<FileQueue>().waiting.extend(later);
}

pub fn advance(world: &mut World) {
    while world.resource::<FileQueue>().at_work.is_none()
        && let Some(step) = world.resource_mut::<FileQueue>().waiting.pop_front()
    {
        run_ahead(world, step);
    }
}

fn tell_if_slow(
    queue: Res<FileQueue>,
    time: Res<Time<Real>>,
    mut dialogs: ResMut<Dialogs>,
    mut awake: ResMut<Awake>,
) {
    let Some((_, slow_from)) = queue.at_work else { return };
    match slow_from.checked_sub(time.elapsed()) {
        Some(wait) => awake.wake_in(wait),
        None => dialogs.open(Dialog::SlowStorage),
    }
}
