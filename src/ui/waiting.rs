//! Work that the player waits for, behind a dialog that can cancel it.

use bevy::prelude::*;
use marble_core::Control;
use marble_work::Question;

use super::dialogs::{self, Dialog, Dialogs};
use super::interface::{Effect, Element, Emphasis, Interface, Layer, OneShot};
use super::notices::Notices;
use super::theme::*;
use crate::engine::idle::Awake;
use crate::engine::phase::Phase;
use crate::locale::{Words, say, searched};
use crate::platform::jobs::{Job, Jobs};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Waiting>()
        .add_systems(Update, (collect.in_set(Phase::Session), show.in_set(Phase::Presentation)));
}

type Finish = Box<dyn FnOnce(&mut Commands) + Send>;
type Start = Box<dyn FnOnce(&Jobs) -> Job<Result<Finish, Words>> + Send>;

#[derive(Resource, Default)]
struct Waiting {
    current: Option<Wait>,
    /// Cancelled, and still to say how far they came.
    cancelled: Vec<Wait>,
}

struct Wait {
    title: Words,
    job: Job<Result<Finish, Words>>,
    finishes_if_cancelled: bool,
}

/// Reads or writes off the frame, then runs the system `finish` with the result. An error becomes a
/// notice, and nothing else changes.
pub fn wait_for<T: Send + 'static, M>(
    commands: &mut Commands,
    title: Words,
    work: impl FnOnce(Control) -> Result<T, Words> + Send + 'static,
    finish: impl OneShot<In<T>, M>,
) {
    let finish = Effect::with_input(finish);
    let start: Start = Box::new(|jobs| jobs.start(|control| Ok(finishing(finish, work(control)?))));
    commands.run_system_cached_with(begin, (title, start, false));
}

/// For work that may have changed something by the time that it is cancelled. `finish` runs then too.
pub fn wait_to_the_end<T: Send + 'static, M>(
    commands: &mut Commands,
    title: Words,
    work: impl AsyncFnOnce(Control) -> T + Send + 'static,
    finish: impl OneShot<In<T>, M>,
) {
    let finish = Effect::with_input(finish);
    let start: Start = Box::new(|jobs| {
        jobs.start_async(async |control| Ok(finishing(finish, work(control).await)))
    });
    commands.run_system_cached_with(begin, (title, start, true));
}

/// As [`wait_for`], for a question. `read` makes the result of its reply.
pub fn wait_for_reply<Q: Question, T: Send + 'static, M>(
    commands: &mut Commands,
    title: Words,
    question: Q,
    read: impl FnOnce(Q::Reply) -> Result<T, Words> + Send + 'static,
    finish: impl OneShot<In<T>, M>,
) {
    let finish = Effect::with_input(finish);
    let start: Start =
        Box::new(|jobs| jobs.ask_then(question, |reply| Ok(finishing(finish, read(reply)?))));
    commands.run_system_cached_with(begin, (title, start, false));
}

fn finishing<T: Send + 'static>(finish: Effect<T>, result: T) -> Finish {
    Box::new(move |commands| finish.run(commands, result))
}

fn begin(
    In((title, start, finishes_if_cancelled)): In<(Words, Start, bool)>,
    jobs: Res<Jobs>,
    (mut waiting, mut dialogs): (ResMut<Waiting>, ResMut<Dialogs>),
    mut awake: ResMut<Awake>,
) {
    awake.redraw();
    waiting.cancel();
    waiting.current = Some(Wait { title, job: start(&jobs), finishes_if_cancelled });
    dialogs.open(Dialog::Waiting);
}

impl Waiting {
    fn cancel(&mut self) {
        let wait = self.current.take().inspect(|wait| wait.job.cancel());
        self.cancelled.extend(wait.filter(|wait| wait.finishes_if_cancelled));
    }
}

fn collect(
    (mut waiting, mut dialogs): (ResMut<Waiting>, ResMut<Dialogs>),
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    if dialogs.top() != Some(Dialog::Waiting) {
        waiting.cancel();
    }
    let mut ended = Vec::from_iter(waiting.current.as_ref().and_then(|wait| wait.job.take()));
    if !ended.is_empty() {
        waiting.current = None;
        dialogs.close();
    }
    waiting.cancelled.retain(|wait| wait.job.take().map(|result| ended.push(result)).is_none());
    // The player has been told of any that panicked.
    for result in ended.into_iter().flatten() {
        match result {
            Ok(finish) => finish(&mut commands),
            Err(cause) => notices.warn(cause),
        }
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
