//! Work that the player waits for, behind a dialog that can cancel it.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use bevy::prelude::*;
use marble_core::Control;

use super::dialogs::{self, Dialog, Dialogs};
use super::interface::{Effect, Element, Emphasis, Interface, Layer, OneShot};
use super::notices::Notices;
use super::theme::*;
use crate::engine::jobs::{Job, Jobs};
use crate::engine::phase::Phase;
use crate::locale::{Words, say, searched};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Waiting>()
        .add_systems(Update, (collect.in_set(Phase::Session), show.in_set(Phase::Presentation)));
}

type Finish = Box<dyn FnOnce(&mut Commands) + Send>;
type Work = Box<dyn FnOnce(Control, &AtomicUsize) -> Result<Finish, Words> + Send>;

#[derive(Resource, Default)]
struct Waiting(Option<Wait>);

struct Wait {
    title: Words,
    job: Job<Result<Finish, Words>>,
    percent: Arc<AtomicUsize>,
}

/// Runs `work` off the frame, then the system `finish` with its result. An error becomes a notice,
/// and nothing else changes. Work that can tell how far it is stores a percentage.
pub fn wait_for<T: Send + 'static, M>(
    commands: &mut Commands,
    title: Words,
    work: impl FnOnce(Control, &AtomicUsize) -> Result<T, Words> + Send + 'static,
    finish: impl OneShot<In<T>, M>,
) {
    let finish = Effect::with_input(finish);
    let work: Work = Box::new(move |control, percent| {
        let result = work(control, percent)?;
        Ok(Box::new(move |commands| finish.run(commands, result)))
    });
    commands.run_system_cached_with(begin, (title, work));
}

fn begin(
    In((title, work)): In<(Words, Work)>,
    jobs: Res<Jobs>,
    (mut waiting, mut dialogs): (ResMut<Waiting>, ResMut<Dialogs>),
) {
    let percent = Arc::new(AtomicUsize::new(0));
    let reported = Arc::clone(&percent);
    waiting.0 =
        Some(Wait { title, job: jobs.start(move |control| work(control, &reported)), percent });
    dialogs.open(Dialog::Waiting);
}

fn collect(
    (mut waiting, mut dialogs): (ResMut<Waiting>, ResMut<Dialogs>),
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    waiting.0.take_if(|_| dialogs.top() != Some(Dialog::Waiting));
    let Some(ended) = waiting.0.as_ref().and_then(|wait| wait.job.take()) else { return };
    waiting.0 = None;
    dialogs.close();
    match ended {
        Ok(Ok(finish)) => finish(&mut commands),
        Ok(Err(cause)) => notices.warn(cause),
        Err(_already_told) => {}
    }
}

fn show(waiting: Res<Waiting>, mut interface: ResMut<Interface>) {
    let Some(wait) = &waiting.0 else { return };
    let done = wait.percent.load(Ordering::Relaxed);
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
