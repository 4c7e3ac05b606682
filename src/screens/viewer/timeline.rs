//! The strip of a replay's moves, each marked by shape and colour.

use bevy::prelude::*;
use marble_core::Mark;

use super::Viewer;
use super::transport::{Seek, play_or_pause};
use crate::locale::say;
use crate::ui::interface::{Effect, Element, Emphasis, Role};
use crate::ui::theme::*;

/// A longer replay shares each place among several moves, and shows the worst of them.
const MOST_PLACES: usize = 48;
const GOOD: Color = Color::srgb_u8(0x9C, 0xDB, 0xA8);

pub(super) fn look_of(mark: Option<Mark>) -> (Icon, Color) {
    match mark {
        Some(Mark::Optimal) => (Icon::Check, GOOD),
        Some(Mark::Wasteful { .. }) => (Icon::TriangleAlert, ACCENT),
        Some(Mark::Fatal { .. }) => (Icon::X, TROUBLE),
        Some(Mark::Hopeless) => (Icon::Minus, MUTED),
        Some(_) => (Icon::CircleQuestionMark, MUTED),
        None => (Icon::Ellipsis, MUTED),
    }
}

fn gravity(mark: &Mark) -> (u8, u32) {
    match *mark {
        Mark::Fatal { .. } => (4, 0),
        Mark::Wasteful { by, .. } => (3, by),
        Mark::Hopeless => (1, 0),
        Mark::Optimal => (0, 0),
        _ => (2, 0),
    }
}

pub(super) fn timeline(viewer: &Viewer, at: usize) -> Element {
    let (moves, marks) = (viewer.replay.moves().len(), viewer.review.marks());
    let places = moves.min(MOST_PLACES);
    let place = |place: usize| {
        let worst = marks
            .get(place * moves / places..(place + 1) * moves / places)
            .and_then(|marks| marks.iter().copied().max_by_key(gravity));
        let (symbol, colour) = look_of(worst);
        let cost = match worst {
            Some(Mark::Wasteful { by, .. }) if places <= 20 => {
                Some(bold(format!("+{by}"), 13.0).unbroken().coloured(colour))
            }
            _ => None,
        };
        row(2.0)
            .centred()
            .grow()
            .child(icon(symbol, if places <= 32 { 16.0 } else { 13.0 }).coloured(colour))
            .children(cost)
    };
    let played = percent(100.0 * at as f32 / moves.max(1) as f32);
    let pinned = |element: Element, left: Val, bottom: f32| {
        element.style(|node| {
            (node.position_type, node.left, node.bottom) =
                (PositionType::Absolute, left, px(bottom))
        })
    };
    // A fill would take the click from the timeline, so these are drawn as borders.
    let bar = |width: Val, height: f32, colour: Color| {
        Element::default()
            .sized(width, px(height))
            .rounded(height)
            .style(|node| node.border = px(height / 2.0).all())
            .edge(colour)
    };
    let knob = pinned(bar(px(14), 14.0, INK), played, 1.0).style(|node| node.margin.left = px(-7));
    let track = row(0.0)
        .sized(percent(100), px(38))
        .style(|node| node.padding.bottom = px(14))
        .children((0..places).map(place));
    let track = track.children([
        pinned(bar(percent(100), 4.0, LINE), px(0), 6.0),
        pinned(bar(played, 4.0, ACCENT), px(0), 6.0),
        knob,
    ]);
    let slide = move |In(part): In<f32>, mut commands: Commands| {
        commands.trigger(Seek::To((part * moves as f32).round() as usize))
    };
    let step = |In(by), mut commands: Commands| commands.trigger(Seek::By(by));
    pressable(row(0.0).padded(space::MEDIUM, 2.0).child(track), say!("timeline"), Emphasis::Quiet)
        .named(Role::Slider, say!("timeline"))
        .on_press(play_or_pause)
        .control(|control| {
            control.first = true;
            control.on_adjust = Some(Effect::with_input(step));
            control.on_slide = Some(Effect::with_input(slide));
        })
}
