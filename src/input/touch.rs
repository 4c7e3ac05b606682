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
        .init_resource::<Hand>()
        .add_systems(Update, (feel, point).chain().in_set(Phase::Devices));
}

#[derive(Resource, Default)]
struct Hand {
    /// The first two, each with where it is.
    fingers: Vec<(u64, Vec2)>,
    start: Vec2,
    began: Duration,
    work: Work,
    /// What the pointer has still to do.
    waiting: VecDeque<(Vec2, PointerAction)>,
    was_used: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Work {
    /// Nothing more until all fingers are lifted.
    #[default]
    Done,
    /// It may yet be a tap.
    Resting,
    Hovering,
    Dragging,
    Scrolling,
    Swiping,
    Pinching,
}

impl Hand {
    fn point_at(&mut self, position: Vec2) {
        // Bevy drops a move of no length.
        self.waiting.push_back((position, PointerAction::Move { delta: Vec2::ONE }));
    }

    fn press(&mut self) {
        self.point_at(self.start);
        self.waiting.push_back((self.start, PRESS));
    }

    fn let_go(&mut self, next: Work) {
        if std::mem::replace(&mut self.work, next) == Work::Dragging {
            self.waiting.push_back((self.fingers[0].1, RELEASE));
        }
    }
}

#[derive(SystemParam)]
struct Underneath<'w, 's> {
    stack: Res<'w, UiStack>,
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
        self.nodes_at(point).find_map(|it| self.controls.get(it).ok()).is_some_and(|it| !it.is_card)
    }

    /// What a finger that sets off from `point` is doing, and the list if it scrolls one.
    fn work_at(&self, point: Vec2) -> (Work, Option<Entity>) {
        let found = self.nodes_at(point).find_map(|it| {
            let takes_drags =
                self.controls.get(it).is_ok_and(|it| it.is_canvas || it.on_slide.is_some());
            let overflows =
                self.lists.get(it).is_ok_and(|it| it.content_size().y > it.size().y + 1.0);
            takes_drags
                .then_some((Work::Dragging, None))
                .or(overflows.then_some((Work::Scrolling, Some(it))))
        });
        found.unwrap_or((Work::Swiping, None))
    }
}

fn feel(
    mut touches: MessageReader<TouchInput>,
    (mut hand, mut scrolling, mut presses): (ResMut<Hand>, ResMut<Scrolling>, ResMut<Presses>),
    (mut viewpoint, mut lean, mut awake): (ResMut<Viewpoint>, ResMut<HeldLean>, ResMut<Awake>),
    (time, settings, dialogs, focus): (Res<Time<Real>>, Res<Preferences>, Res<Dialogs>, Res<Focus>),
    (underneath, camera): (Underneath, BoardCamera),
) {
    let swipe = settings.drag_threshold.clamp(12, 256) as f32;
    for &TouchInput { id, phase, position, .. } in touches.read() {
        match (phase, hand.fingers.iter().position(|it| it.0 == id)) {
            (TouchPhase::Started, None) if hand.fingers.is_empty() => {
                hand.fingers.push((id, position));
                (hand.start, hand.began, hand.was_used) = (position, time.elapsed(), true);
                // A finger that stops a list must not press what happens to be under it.
                hand.work = if scrolling.catch() { Work::Scrolling } else { Work::Resting };
            }
            (TouchPhase::Started, None) if hand.fingers.len() == 1 => {
                hand.fingers.push((id, position));
                hand.let_go(if dialogs.is_open() { Work::Done } else { Work::Pinching });
            }
            (TouchPhase::Moved, Some(finger)) => {
                let before = std::mem::replace(&mut hand.fingers[finger].1, position);
                let moved = position - hand.start;
                if matches!(hand.work, Work::Resting | Work::Hovering) && moved.length() > SLIP {
                    let (work, list) = underneath.work_at(hand.start);
                    let is_held = hand.work == Work::Hovering && focus.current().is_some();
                    hand.work = if is_held { Work::Dragging } else { work };
                    scrolling.take_hold_of(list.filter(|_| !is_held));
                    if hand.work == Work::Dragging {
                        hand.press();
                    }
                }
                match hand.work {
                    Work::Dragging => hand.point_at(position),
                    Work::Scrolling => scrolling.drag(before.y - position.y),
                    Work::Swiping if moved.length() > swipe => {
                        super::pointer::tilt(&mut presses, nearest_direction(moved));
                        hand.work = Work::Done;
                    }
                    Work::Pinching => {
                        let other = hand.fingers[1 - finger].1;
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
                let is_a_tap = hand.work == Work::Resting
                    || hand.work == Work::Hovering && underneath.is_button_at(hand.start);
                if is_a_tap && phase == TouchPhase::Ended {
                    hand.press();
                    hand.work = Work::Dragging;
                }
                hand.let_go(Work::Done);
                hand.fingers.remove(finger);
                scrolling.let_go();
            }
            _ => {}
        }
    }
    if hand.work == Work::Resting {
        match (hand.began + LONG_PRESS).checked_sub(time.elapsed()) {
            Some(left) => awake.wake_in(left),
            None => {
                let start = hand.start;
                hand.work = Work::Hovering;
                hand.point_at(start);
            }
        }
    }
    let is_leaning = hand.work == Work::Swiping && focus.current().is_none();
    lean.by_finger = if is_leaning { (hand.fingers[0].1 - hand.start) / swipe } else { Vec2::ZERO };
}

/// Bevy finds what is under a pointer once a frame, so a press or a release is the last of its frame.
fn point(
    (mut hand, mut device, mut awake): (ResMut<Hand>, ResMut<Device>, ResMut<Awake>),
    window: Single<Entity, With<Window>>,
    mut inputs: MessageWriter<PointerInput>,
) {
    // Prompts change the layout, so they wait until nothing is being pressed.
    if hand.waiting.is_empty() && hand.fingers.is_empty() && std::mem::take(&mut hand.was_used) {
        *device = Device::Touch;
    }
    let Some(target) = RenderTarget::Window(WindowRef::Entity(*window)).normalize(None) else {
        return;
    };
    while let Some((position, action)) = hand.waiting.pop_front() {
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
