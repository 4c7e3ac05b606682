//! Work that the player waits for, behind a dialog that can cancel it.

use bevy::prelude::*;
use marble_core::Control;
use marble_work::Question;

use super::dialogs::{self, Dialog, Dialogs, showing};
use super::file_queue::in_turn;
use super::interface::{Effect, Element, Emphasis, Interface, Layer, OneShot};
use super::notices::Notify;
use super::theme::*;
use crate::engine::phase::Phase;
use crate::locale::{Words, say, searched};
use crate::platform::jobs::{Failed, Job, Jobs, Then};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Waiting>().add_systems(
        Update,
        (
            cancel_if_closed.after(Phase::Session).before(Phase::Replies),
            show.in_set(Phase::Presentation).run_if(showing(Dialog::Waiting)),
        ),
    );
}

#[derive(Resource, Default)]
struct Waiting {
    current: Option<Wait>,
    /// Waits that were cancelled, and have yet to report how far they came.
    cancelled: Vec<Wait>,
    /// How many waits have begun.
    begun: u64,
}

struct Wait {
    number: u64,
    title: Words,
    job: Job,
    finishes_if_cancelled: bool,
}

/// Reads or writes off the frame, then runs the system `finish` with the result. An error becomes a
/// notice, and nothing else changes.
pub fn wait_for<T: Send + Sync + 'static, M>(
    commands: &mut Commands,
    title: Words,
    work: impl FnOnce(Control) -> Result<T, Words> + Send + Sync + 'static,
    finish: impl OneShot<In<T>, M>,
) {
    let ending = Ending::new(|result| result, finish);
    begin(commands, title, false, |jobs, number| jobs.start(work, ending.of_wait(number)));
}

/// For work that may have changed something by the time that it is cancelled. `finish` runs then too.
pub fn wait_to_the_end<T: Send + Sync + 'static, M>(
    commands: &mut Commands,
    title: Words,
    work: impl AsyncFnOnce(Control) -> T + Send + Sync + 'static,
    finish: impl OneShot<In<T>, M>,
) {
    let ending = Ending::new(Ok, finish);
    begin(commands, title, true, |jobs, number| jobs.start_async(work, ending.of_wait(number)));
}

/// As [`wait_for`], for a question. `read` makes the result of its reply, on the frame.
pub fn wait_for_reply<Q: Question + Sync, T: Send + Sync + 'static, M>(
    commands: &mut Commands,
    title: Words,
    question: Q,
    read: impl FnOnce(Q::Reply) -> Result<T, Words> + Send + Sync + 'static,
    finish: impl OneShot<In<T>, M>,
) {
    let ending = Ending::new(read, finish);
    begin(commands, title, false, |jobs, number| jobs.ask(question, ending.of_wait(number)));
}

/// What follows the work that is waited for.
struct Ending<R>(Box<dyn FnOnce(R, &mut Commands) + Send + Sync>);

impl<R: 'static> Ending<R> {
    fn new<T: Send + Sync + 'static, M>(
        read: impl FnOnce(R) -> Result<T, Words> + Send + Sync + 'static,
        finish: impl OneShot<In<T>, M>,
    ) -> Self {
        let finish = Effect::with_input(finish);
        Self(Box::new(|reply, commands| match read(reply) {
            Ok(value) => in_turn(commands, move |world| finish.run(&mut world.commands(), value)),
            Err(cause) => commands.warn(cause),
        }))
    }

    /// For the wait with this number.
    fn of_wait(self, number: u64) -> impl Then<R> {
        move |reply: Result<R, Failed>, world: &mut World| {
            let mut waiting = world.resource_mut::<Waiting>();
            waiting.cancelled.retain(|wait| wait.number != number);
            if waiting.current.take_if(|wait| wait.number == number).is_some() {
                world.resource_mut::<Dialogs>().withdraw(Dialog::Waiting);
            }
            // The player has been told of work that failed.
            if let Ok(reply) = reply {
                (self.0)(reply, &mut world.commands());
            }
        }
    }
}

fn begin(
    commands: &mut Commands,
    title: Words,
    finishes_if_cancelled: bool,
    start: impl FnOnce(&Jobs, u64) -> Job + Send + Sync + 'static,
) {
    in_turn(commands, move |world| {
        let number = world.resource::<Waiting>().begun;
        let job = start(world.resource(), number);
        let mut waiting = world.resource_mut::<Waiting>();
        waiting.cancel();
        waiting.begun += 1;
        waiting.current = Some(Wait { number, title, job, finishes_if_cancelled });
        world.resource_mut::<Dialogs>().open(Dialog::Waiting);
    });
}

impl Waiting {
    fn cancel(&mut self) {
        let wait = self.current.take().inspect(|wait| wait.job.cancel());
        self.cancelled.extend(wait.filter(|wait| wait.finishes_if_cancelled));
    }
}

fn cancel_if_closed(mut waiting: ResMut<Waiting>, dialogs: Res<Dialogs>) {
    if dialogs.top() != Some(Dialog::Waiting) {
        waiting.cancel();
    }
}

fn show(waiting: Res<Waiting>, mut interface: ResMut<Interface>) {
    let Some(wait) = &waiting.current else { return };
    let done = usize::from(wait.job.percent());
    let bar = |width: usize, colour: Color| {
        Element::default().sized(percent(width as f32), px(8)).rounded(4.0).fill(colour)
    };
    let progress = (done > 0).then(|| bar(100, LINE).child(bar(done, ACCENT)));
    let cancel = button(Icon::X, say!("cancel"), Emphasis::Plain).on_press(dialogs::close);
    let searched =
        wait.job.positions().filter(|_| done == 0).map(|count| caption(searched(count)).centred());
    let content = progress.into_iter().chain(searched).chain([cancel]);
    interface.show(Layer::Dialog, dialogs::frame(wait.title.clone(), 360.0, content));
}
