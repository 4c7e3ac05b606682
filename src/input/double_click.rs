//! A double click on a button must not reach the board that its first click has uncovered.

use std::time::Duration;

use bevy::diagnostic::FrameCount;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::ui::interface::UiControl;

const LONGEST_GAP: Duration = Duration::from_millis(500);
/// A second click within this many frames also counts, since laying a board can outlast `LONGEST_GAP`.
const FRAMES_TO_OPEN: u32 = 3;
/// How far the pointer may move between the two clicks, in logical pixels.
const SLIP: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastButtonClick>().add_observer(note);
}

/// The position, time and frame of the last click on a button.
#[derive(Resource, Default)]
struct LastButtonClick(Option<(Vec2, Duration, u32)>);

fn note(
    click: On<Pointer<Click>>,
    controls: Query<&UiControl>,
    time: Res<Time<Real>>,
    frame: Res<FrameCount>,
    mut last: ResMut<LastButtonClick>,
) {
    if controls.get(click.entity).is_ok_and(|control| !control.is_canvas) {
        last.0 = Some((click.pointer_location.position, time.elapsed(), frame.0));
    }
}

#[derive(SystemParam)]
pub struct DoubleClick<'w> {
    last: Res<'w, LastButtonClick>,
    time: Res<'w, Time<Real>>,
    frame: Res<'w, FrameCount>,
}

impl DoubleClick<'_> {
    /// Whether a press at `position` is the second of two that were meant for a button.
    pub fn ends_at(&self, position: Vec2) -> bool {
        self.last.0.is_some_and(|(place, time, frame)| {
            let is_soon = self.time.elapsed() - time < LONGEST_GAP
                || self.frame.0.wrapping_sub(frame) <= FRAMES_TO_OPEN;
            is_soon && place.distance(position) <= SLIP
        })
    }
}
