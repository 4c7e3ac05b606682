//! Fingers: a swipe tilts, two zoom and pan, and the rest become the work of one pointer.
//!
//! Bevy's own touch pointers lose a tap that begins and ends within a frame, and click whatever a
//! swipe or a scroll began on.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::camera::RenderTarget;
use bevy::ecs::system::SystemParam;
use bevy::input::touch::TouchPhase;
use bevy::picking::input::PointerInputSettings;
use bevy::picking::pointer::{Location, PointerAction, PointerId, PointerInput};
use bevy::prelude::*;
use bevy::ui::{CalculatedClip, UiStack};
use bevy::ui_widgets::ScrollArea;
use bevy::window::WindowRef;

use super::scrolling::Scrolling;
use super::{Device, Presses};
use crate::engine::idle::Awake;
use crate::engine::phase::Phase;
use crate::model::saving::Preferences;
use crate::scene::board::{BoardCamera, HeldLean, Viewpoint, nearest_direction};
use crate::ui::dialogs::Dialogs;
use crate::ui::interface::{Focus, UiControl};

const POINTER: PointerId = PointerId::Touch(0);
/// How far a finger may slip in a tap, in logical pixels.
const SLIP: f32 = 10.0;
const LONG_PRESS: Duration = Duration::from_millis(500);
const PRESS: PointerAction = PointerAction::Press(PointerButton::Primary);
const RELEASE: PointerAction = PointerAction::Release(PointerButton::Primary);

pub(super) fn plugin(app: &mut App) {
    app.world_mut().spawn(POINTER);
    app.insert_resource(PointerInputSettings { is_touch_enabled: false, ..default() })
        .init_resource::<Fingers>()
        .add_systems(
            Update,
            (read_fingers, follow_a_held_finger, drive_the_pointer).chain().in_set(Phase::Devices),
        );
}

#[derive(Resource, Default)]
struct Fingers {
    /// The id and position of the first two fingers that are down.
    down: Vec<(u64, Vec2)>,
    start: Vec2,
    began: Duration,
    gesture: TouchGesture,
    /// What the pointer has still to do.
    waiting: VecDeque<(Vec2, PointerAction)>,
    was_used: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum TouchGesture {
    /// Nothing more until all fingers are lifted.
    #[default]
    Done,
    /// The finger has not moved far, so this may still be a tap.
    Resting,
    Hovering,
    Dragging,
    Scrolling,
    Swiping,
    Pinching,
}

impl Fingers {
    fn point_at(&mut self, position: Vec2) {
        // Bevy drops a move of no length.
        self.waiting.push_back((position, PointerAction::Move { delta: Vec2::ONE }));
    }

    fn press(&mut self) {
        self.point_at(self.start);
        self.waiting.push_back((self.start, PRESS));
    }

    fn let_go(&mut self, next: TouchGesture) {
        if std::mem::replace(&mut self.gesture, next) == TouchGesture::Dragging {
            self.waiting.push_back((self.down[0].1, RELEASE));
        }
    }
}

#[derive(SystemParam)]
struct Underneath<'w, 's> {
    stack: Res<'w, UiStack>,
    focus: Res<'w, Focus>,
    window: Single<'w, 's, &'static Window>,
    nodes: Query<
        'w,
        's,
        (
            &'static ComputedNode,
            &'static UiGlobalTransform,
            Option<&'static CalculatedClip>,
            Option<&'static Pickable>,
        ),
    >,
    parents: Query<'w, 's, &'static ChildOf>,
    controls: Query<'w, 's, &'static UiControl>,
    lists: Query<'w, 's, &'static ComputedNode, With<ScrollArea>>,
}

impl Underneath<'_, '_> {
    /// The topmost node at `point`, and then those that it is in.
    fn nodes_at(&self, point: Vec2) -> impl Iterator<Item = Entity> {
        let point = point * self.window.scale_factor();
        let is_hit = |&entity: &Entity| {
            self.nodes.get(entity).is_ok_and(|(node, &place, clip, pickable)| {
                pickable.is_none_or(|it| it.is_hoverable)
                    && node.contains_point(place, point)
                    && clip.is_none_or(|it| it.clip.contains(point))
            })
        };
        let hit = self.stack.uinodes.iter().rev().copied().find(is_hit);
        std::iter::successors(hit, |&it| Some(self.parents.get(it).ok()?.0))
    }

    /// Whether a finger presses what is at `point` however long it is held there.
    fn is_button_at(&self, point: Vec2) -> bool {
        self.nodes_at(point)
            .find_map(|it| self.controls.get(it).ok())
            .is_some_and(|it| it.card.is_none())
    }

    /// What a finger that sets off from `point` is doing, and the list if it scrolls one.
    fn gesture_at(&self, point: Vec2) -> (TouchGesture, Option<Entity>) {
        let found = self.nodes_at(point).find_map(|it| {
            let takes_drags =
                self.controls.get(it).is_ok_and(|it| it.is_canvas || it.on_slide.is_some());
            let overflows =
                self.lists.get(it).is_ok_and(|it| it.content_size().y > it.size().y + 1.0);
            takes_drags
                .then_some((TouchGesture::Dragging, None))
                .or(overflows.then_some((TouchGesture::Scrolling, Some(it))))
        });
        found.unwrap_or((TouchGesture::Swiping, None))
    }
}

fn swipe_length(settings: &Preferences) -> f32 {
    settings.drag_threshold.clamp(12, 256) as f32
}

fn read_fingers(
    mut touches: MessageReader<TouchInput>,
    mut fingers: ResMut<Fingers>,
    mut scrolling: ResMut<Scrolling>,
    mut presses: ResMut<Presses>,
    mut viewpoint: ResMut<Viewpoint>,
    time: Res<Time<Real>>,
    settings: Res<Preferences>,
    dialogs: Res<Dialogs>,
    underneath: Underneath,
    camera: BoardCamera,
) {
    let swipe = swipe_length(&settings);
    for &TouchInput { id, phase, position, .. } in touches.read() {
        match (phase, fingers.down.iter().position(|it| it.0 == id)) {
            (TouchPhase::Started, None) if fingers.down.is_empty() => {
                fingers.down.push((id, position));
                (fingers.start, fingers.began, fingers.was_used) = (position, time.elapsed(), true);
                // A finger that stops a list must not press what happens to be under it.
                fingers.gesture =
                    if scrolling.catch() { TouchGesture::Scrolling } else { TouchGesture::Resting };
            }
            (TouchPhase::Started, None) if fingers.down.len() == 1 => {
                fingers.down.push((id, position));
                fingers.let_go(if dialogs.is_open() {
                    TouchGesture::Done
                } else {
                    TouchGesture::Pinching
                });
            }
            (TouchPhase::Moved, Some(finger)) => {
                let before = std::mem::replace(&mut fingers.down[finger].1, position);
                let moved = position - fingers.start;
                if matches!(fingers.gesture, TouchGesture::Resting | TouchGesture::Hovering)
                    && moved.length() > SLIP
                {
                    let (gesture, list) = underneath.gesture_at(fingers.start);
                    let is_held = fingers.gesture == TouchGesture::Hovering
                        && underneath.focus.current().is_some();
                    fingers.gesture = if is_held { TouchGesture::Dragging } else { gesture };
                    scrolling.take_hold_of(list.filter(|_| !is_held));
                    if fingers.gesture == TouchGesture::Dragging {
                        fingers.press();
                    }
                }
                match fingers.gesture {
                    TouchGesture::Dragging => fingers.point_at(position),
                    TouchGesture::Scrolling => scrolling.drag(before.y - position.y),
                    TouchGesture::Swiping if moved.length() > swipe => {
                        super::pointer::tilt(&mut presses, nearest_direction(moved));
                        fingers.gesture = TouchGesture::Done;
                    }
                    TouchGesture::Pinching => {
                        let other = fingers.down[1 - finger].1;
                        let [from, to] =
                            [before, position].map(|it| camera.to_floor(it.midpoint(other)));
                        viewpoint.pan_by(from - to);
                        viewpoint.zoom_by(
                            position.distance(other).max(1.0) / before.distance(other).max(1.0),
                            Some(to),
                        );
                    }
                    _ => {}
                }
            }
            (TouchPhase::Ended | TouchPhase::Canceled, Some(finger)) => {
                let is_a_tap = fingers.gesture == TouchGesture::Resting
                    || fingers.gesture == TouchGesture::Hovering
                        && underneath.is_button_at(fingers.start);
                if is_a_tap && phase == TouchPhase::Ended {
                    fingers.press();
                    fingers.gesture = TouchGesture::Dragging;
                }
                fingers.let_go(TouchGesture::Done);
                fingers.down.remove(finger);
                scrolling.let_go();
            }
            _ => {}
        }
    }
}

/// A finger that rests begins to hover, and one that has begun a swipe leans the board.
fn follow_a_held_finger(
    mut fingers: ResMut<Fingers>,
    mut lean: ResMut<HeldLean>,
    mut awake: ResMut<Awake>,
    time: Res<Time<Real>>,
    settings: Res<Preferences>,
    focus: Res<Focus>,
) {
    let swipe = swipe_length(&settings);
    if fingers.gesture == TouchGesture::Resting {
        match (fingers.began + LONG_PRESS).checked_sub(time.elapsed()) {
            Some(left) => awake.wake_in(left),
            None => {
                let start = fingers.start;
                fingers.gesture = TouchGesture::Hovering;
                fingers.point_at(start);
            }
        }
    }
    let is_leaning = fingers.gesture == TouchGesture::Swiping && focus.current().is_none();
    lean.by_finger =
        if is_leaning { (fingers.down[0].1 - fingers.start) / swipe } else { Vec2::ZERO };
}

/// Sends the queued pointer actions. Bevy finds what is under a pointer once a frame, so a frame's
/// actions end at a press or a release.
fn drive_the_pointer(
    mut fingers: ResMut<Fingers>,
    mut device: ResMut<Device>,
    mut awake: ResMut<Awake>,
    window: Single<Entity, With<Window>>,
    mut inputs: MessageWriter<PointerInput>,
) {
    // Prompts change the layout, so they wait until nothing is being pressed.
    if fingers.waiting.is_empty()
        && fingers.down.is_empty()
        && std::mem::take(&mut fingers.was_used)
    {
        *device = Device::Touch;
    }
    let Some(target) = RenderTarget::Window(WindowRef::Entity(*window)).normalize(None) else {
        return;
    };
    while let Some((position, action)) = fingers.waiting.pop_front() {
        awake.redraw();
        inputs.write(PointerInput::new(
            POINTER,
            Location { target: target.clone(), position },
            action,
        ));
        if !matches!(action, PointerAction::Move { .. }) {
            break;
        }
    }
}
