//! The replay at a glance: its stages, each move's direction, and unless it is a solution, a line of the moves left to win.

use bevy::prelude::*;
use marble_core::{Mark, PlanStage, Status};

use super::Viewer;
use super::transport::{Seek, play_or_pause};
use crate::locale::say;
use crate::panels::move_strip::{ARROW_WIDTH, arrow_cell, strip, window};
use crate::ui::interface::{Effect, Element, Emphasis, Role};
use crate::ui::theme::*;

/// A longer replay shares each step of the line among several moves, and shows the worst of them.
const MOST_STEPS: usize = 150;
const HEIGHT: f32 = 46.0;
const GOOD: Color = Color::srgb_u8(0x9C, 0xDB, 0xA8);
/// Not gold, which everywhere else is the move to make.
const WASTEFUL: Color = Color::srgb_u8(0xD9, 0xB8, 0xFF);

pub(super) fn look_of(mark: Option<Mark>) -> (Icon, Color) {
    match mark {
        Some(Mark::Optimal) => (Icon::Check, GOOD),
        Some(Mark::Wasteful { .. }) => (Icon::TriangleAlert, WASTEFUL),
        Some(Mark::Fatal { .. }) => (Icon::X, TROUBLE),
        Some(Mark::Hopeless) => (Icon::Minus, MUTED),
        Some(Mark::Unknown) => (Icon::CircleQuestionMark, MUTED),
        None => (Icon::Ellipsis, MUTED),
    }
}

fn gravity(mark: &Mark) -> (u8, u32) {
    match *mark {
        Mark::Fatal { .. } => (4, 0),
        Mark::Wasteful { by, .. } => (3, by),
        Mark::Hopeless => (1, 0),
        Mark::Optimal => (0, 0),
        Mark::Unknown => (2, 0),
    }
}

/// `room` is the most that it may be wide.
pub(super) fn timeline(viewer: &Viewer, at: usize, par: Option<u32>, room: f32) -> Element {
    let (moves, room) = (viewer.replay.moves(), room.max(3.0 * ARROW_WIDTH));
    let fits = moves.len() as f32 * ARROW_WIDTH <= room;
    let width = if fits {
        (moves.len() as f32 * 2.0 * ARROW_WIDTH).min(room).max(2.0 * ARROW_WIDTH)
    } else {
        room
    };
    let shown =
        window(moves.len(), at, if fits { moves.len() } else { (room / ARROW_WIDTH) as usize - 2 });
    let cell = |index: usize| {
        let cell = arrow_cell(moves[index], look_of(viewer.review.mark(index)).1, index == at);
        if fits { cell.grow() } else { cell }
    };
    let is_a_solution =
        viewer.replay.status() == Status::Won && par.is_none_or(|par| par as usize == moves.len());
    let track = column(0.0)
        .sized(px(width), auto())
        .children(
            (!is_a_solution && !viewer.maze.is_shown()).then(|| chart(viewer, at, par, width)),
        )
        .children([stages(viewer, at, width), strip(moves.len(), shown, cell)]);
    let count = moves.len() as f32;
    let slide = move |In(part): In<f32>, mut commands: Commands| {
        commands.trigger(Seek::To((part * count).round() as usize))
    };
    let step = |In(by), mut commands: Commands| commands.trigger(Seek::By(by));
    pressable(row(0.0).padded(2.0, 2.0).child(track), say!("timeline"), Emphasis::Quiet)
        .named(Role::Slider, say!("timeline"))
        .on_press(play_or_pause)
        .control(|control| {
            (control.first, control.skips_focus) = (!viewer.maze.is_large, viewer.trial.is_some());
            control.on_adjust = Some(Effect::with_input(step));
            control.on_slide = Some(Effect::with_input(slide));
        })
}

/// A numbered band over the moves of each stage, filled as far as they have been played.
fn stages(viewer: &Viewer, at: usize, width: f32) -> Element {
    let move_width = width / viewer.replay.moves().len().max(1) as f32;
    let starts = [0].into_iter().chain(viewer.stages().iter().map(|stage| stage.end));
    let band = |((stage, start), number): ((&PlanStage, usize), usize)| {
        let (length, is_current) = (
            (stage.end - start) as f32 * move_width - 3.0,
            (start + 1..=stage.end).contains(&at.max(1)),
        );
        let played = at.clamp(start, stage.end) - start;
        let done = Element::default()
            .with("played", Pickable::IGNORE)
            .sized(percent(100.0 * played as f32 / (stage.end - start) as f32), percent(100))
            .pinned(Vec2::ZERO)
            .rounded(5.0)
            .fill(ACCENT.with_alpha(if is_current { 0.45 } else { 0.2 }));
        let number = (length > 12.0).then(|| {
            bold(number.to_string(), 12.0).unbroken().unspoken().coloured(if is_current {
                INK
            } else {
                MUTED
            })
        });
        row(0.0)
            .with("band", Pickable::IGNORE)
            .centred()
            .sized(px(length.max(1.0)), percent(100))
            .pinned(Vec2::X * (start as f32 * move_width + 1.5))
            .rounded(6.0)
            .fill(WOOD)
            .edge(if is_current { ACCENT } else { LINE })
            .child(done)
            .children(number)
    };
    row(0.0)
        .sized(px(width), px(20))
        .children(viewer.stages().iter().zip(starts).zip(1..).map(band))
}

/// Each move's step is as high as the moves left after it.
fn chart(viewer: &Viewer, at: usize, par: Option<u32>, width: f32) -> Element {
    let (count, marks) = (viewer.replay.moves().len(), viewer.review.marks());
    let (steps, left) = (count.min(MOST_STEPS), viewer.review.moves_left(par));
    let highest = left.iter().flatten().copied().max().unwrap_or(1).max(1) as f32;
    let height = |moves: Option<u32>| {
        moves.map_or(HEIGHT, |moves| 3.0 + (HEIGHT - 12.0) * moves as f32 / highest).round()
    };
    let step = |step: usize| {
        let moves = step * count / steps..(step + 1) * count / steps;
        let worst =
            marks.get(moves.clone()).and_then(|marks| marks.iter().copied().max_by_key(gravity));
        let colour = look_of(worst).1;
        let bar = |height: f32, colour: Color| {
            Element::default()
                .with("bar", Pickable::IGNORE)
                .sized(percent(100), px(height))
                .fill(colour)
        };
        let after = left.get(moves.end).filter(|_| worst.is_some()).map_or(3.0, |&it| height(it));
        // A mistake's step is drawn from where the best move would have led.
        let best = left
            .get(moves.start)
            .and_then(|it| it.map(|moves| height(Some(moves.saturating_sub(1)))));
        let lit = best
            .filter(|_| worst.and_then(Mark::better).is_some())
            .map_or(2.0, |best| (after - best).max(5.0));
        let under = if moves.start < at { 0.16 } else { 0.05 };
        column(0.0)
            .grow()
            .children([bar(lit, colour), bar((after - lit).max(0.0), colour.with_alpha(under))])
    };
    // The line of a win ends at the bottom, which leaves this corner free until the playhead comes.
    let playhead = ((width - 2.0) * at as f32 / count.max(1) as f32).round();
    let has_room = width > 400.0 && left.last() == Some(&Some(0)) && playhead < width - 200.0;
    let name = has_room.then(|| {
        caption(say!("chart-about")).unbroken().unspoken().style(|node| {
            (node.position_type, node.right, node.top) =
                (PositionType::Absolute, px(space::TINY), px(0))
        })
    });
    let cursor =
        Element::default().with("cursor", Pickable::IGNORE).sized(px(2), px(HEIGHT)).fill(INK);
    row(0.0)
        .sized(px(width), px(HEIGHT))
        .style(|node| node.align_items = AlignItems::End)
        .children((0..steps).map(step))
        .children(name)
        .child(cursor.pinned(Vec2::X * playhead))
}
