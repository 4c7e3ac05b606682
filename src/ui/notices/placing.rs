//! Notices lie along the top of the window, where they cover no control. Where the controls leave
//! them no room, the screen makes way.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::engine::idle::Awake;
use crate::ui::interface::ControlAreas;
use crate::ui::theme::*;

const WIDEST: f32 = 640.0;
const NARROWEST: f32 = 280.0;
/// What a wide window keeps on each side for a level's name and figures.
const MARGIN: f32 = 200.0;
/// The height assumed for a notice of one line, until it has been laid out.
const LEAST_HEIGHT: f32 = 40.0;

/// On the node that holds the notices.
#[derive(Component)]
pub(super) struct Stack;

/// The room that the notices need. It only grows while they and the window stay the same, so that
/// the layout settles.
#[derive(Default)]
pub(super) struct Needs {
    texts: String,
    window: Vec2,
    height: f32,
    is_crowded_out: bool,
    /// How many controls were in reach when the screen last made way.
    controls: usize,
}

#[derive(SystemParam)]
pub(super) struct Placing<'w, 's> {
    controls: ControlAreas<'w, 's>,
    stack: Query<'w, 's, &'static ComputedNode, With<Stack>>,
    pub awake: ResMut<'w, Awake>,
    needs: Local<'s, Needs>,
}

impl Placing<'_, '_> {
    /// The left edge and the width for notices with these texts.
    pub(super) fn find(&mut self, texts: String) -> (f32, f32) {
        let (needs, window) = (&mut *self.needs, window_room());
        let laid_out =
            self.stack.single().map_or(0.0, |it| it.size().y * it.inverse_scale_factor());
        let is_new = needs.texts != texts || needs.window != window;
        if is_new {
            // Controls that have made way say nothing of the room that there would be.
            let is_crowded_out = needs.is_crowded_out && !texts.is_empty();
            // A window of another size has moved every control already.
            needs.controls = if needs.window == window { needs.controls } else { 0 };
            *needs = Needs { texts, window, height: LEAST_HEIGHT, is_crowded_out, ..*needs };
        } else {
            needs.height = needs.height.max(laid_out);
        }
        let best = (window.x - 2.0 * wide_or(MARGIN, space::SMALL)).min(WIDEST);
        let centred = |width: f32| ((window.x - width) / 2.0).round();
        let is_in_the_way = |area: &Rect| area.min.y < space::SMALL + needs.height;
        let gap = match needs.texts.is_empty() || needs.is_crowded_out {
            true => None,
            false => widest_gap(self.controls.all().filter(is_in_the_way).collect(), window.x),
        };
        let gap = gap.filter(|(from, to)| to - from >= NARROWEST.min(best));
        needs.is_crowded_out = gap.is_none() && !needs.texts.is_empty();
        let controls = self.controls.all().count();
        // A notice ends unasked, and must not move a control that is about to be pressed.
        let kept = if needs.controls == controls { window.y - room().y } else { 0.0 };
        let needed = if needs.is_crowded_out { laid_out.max(LEAST_HEIGHT) + 12.0 } else { 0.0 };
        let taken = kept.max(needed);
        needs.controls = if taken > 0.0 { controls } else { 0 };
        if set_height_of_notices(taken.round()) {
            self.awake.redraw();
        }
        gap.map_or((centred(best), best), |(from, to)| {
            let width = best.min(to - from);
            (centred(width).min(to - width).max(from), width)
        })
    }
}

/// From left to right, between `areas`, with a margin on each side.
fn widest_gap(mut areas: Vec<Rect>, width: f32) -> Option<(f32, f32)> {
    areas.sort_by(|one, other| one.min.x.total_cmp(&other.min.x));
    let spans = areas.iter().map(|it| (it.min.x, it.max.x)).chain([(width, width)]);
    let gaps = spans.scan(0.0_f32, |covered, (from, to)| {
        let gap = (*covered + space::SMALL, from - space::SMALL);
        *covered = covered.max(to);
        Some(gap)
    });
    gaps.max_by(|one, other| (one.1 - one.0).total_cmp(&(other.1 - other.0)))
}
