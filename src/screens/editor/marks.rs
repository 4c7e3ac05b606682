//! What the editor draws over the board: the cursor, a mouth at fault, and the what-if map.

use bevy::prelude::*;
use marble_core::{Answer, Board, Cell, Tile};

use super::Editor;
use crate::locale::{Words, say};
use crate::model::advice::Advice;
use crate::model::game::Game;
use crate::scene::board::{BoardCamera, Stage, WALL_HEIGHT, above, marble_colour};
use crate::ui::interface::{Element, Interface, Layer, Role};
use crate::ui::theme::*;
use marble_work::WouldBe;

/// Smaller cells have no room for a number, so they are only tinted: a dot would look like a marble.
const LEGIBLE_CELL: f32 = 22.0;
/// In smaller cells a number would hide a marble, and a number on every cell the whole board.
const ROOMY_CELL: f32 = 32.0;
const HARDER: Color = Color::srgb_u8(0x1B, 0x6B, 0x38);
const EASIER: Color = Color::srgb_u8(0x7A, 0x35, 0xA8);
const BROKEN: Color = Color::srgb_u8(0xA3, 0x26, 0x18);
const SELECTED: Color = Color::srgb_u8(0x10, 0xA8, 0xB8);
const SAME: Color = Color::srgb_u8(0x6B, 0x63, 0x57);

/// Once the idea is sound, nearly every cell would have a diamond, which says "paint here".
fn needs_mending(editor: &Editor) -> bool {
    let is_sound = editor.verdict.idea.iter().flatten().any(|it| it.is_sound());
    !editor.sketch.idea.is_empty() && !is_sound
}

pub(super) fn legend(editor: &Editor) -> Element {
    let map = &editor.what_if;
    if map.is_held_back {
        let insist = small_button(Icon::Play, say!("try-anyway"), false)
            .on_press(|mut editor: ResMut<Editor>| editor.what_if.is_insisted_on = true);
        return row(space::MEDIUM).children([caption(say!("what-if-held-back")), insist]);
    }
    let title = match map.progress() {
        Some((done, count)) => say!("what-if-progress", done = done, count = count),
        None => say!("what-if-legend"),
    };
    let entries = [
        (HARDER, say!("what-if-longer")),
        (EASIER, say!("what-if-shorter")),
        (SAME, say!("what-if-same")),
        (BROKEN, say!("no-win")),
    ];
    let entry = |(colour, text): (Color, Words)| {
        let swatch = Element::default().sized(px(14), px(14)).rounded(4.0).fill(colour).edge(MUTED);
        row(space::TINY).children([swatch, caption(text).unbroken()])
    };
    row(space::MEDIUM)
        .wrapped()
        .style(|node| node.row_gap = px(0))
        .child(caption(title).unbroken().spoken(Role::Label, say!("what-if-legend")))
        .children(entries.map(entry))
        .children(needs_mending(editor).then(|| {
            row(space::TINY).children([diamond(14.0), caption(say!("what-if-sound")).unbroken()])
        }))
}

/// Marks a change after which every win has the idea.
fn diamond(size: f32) -> Element {
    Element::default()
        .with("diamond", UiTransform::from_rotation(Rot2::degrees(45.0)))
        .sized(px(size), px(size))
        .style(|node| node.border = px((size / 12.0).ceil()).all())
        .fill(ACCENT)
        .edge(ON_ACCENT)
}

pub(super) fn show(
    editor: Res<Editor>,
    stage: Res<Stage>,
    game: Option<Res<Game>>,
    advice: Res<Advice>,
    camera: BoardCamera,
    mut interface: ResMut<Interface>,
) {
    let area = |cell: Cell| {
        let height = if stage.grid.tile(cell) == Tile::Wall { WALL_HEIGHT } else { 0.0 };
        let point =
            |offset: Vec2| camera.to_interface(above(stage.centre_of(cell) + offset / 2.0, height));
        let (top, bottom) = (point(Vec2::NEG_Y), point(Vec2::Y));
        Rect::new(point(Vec2::NEG_X).x, top.y, point(Vec2::X).x, bottom.y)
    };
    let pinned = |element: Element, area: Rect| {
        element.sized(px(area.width()), px(area.height())).pinned(area.min)
    };
    let par = game
        .filter(|game| *game.level().board().grid() == editor.sketch.grid)
        .and_then(|game| advice.par(&game));
    let is_legible = camera.cell_size() >= LEGIBLE_CELL;
    let size = (camera.cell_size() * 0.52).clamp(18.0, 32.0).round();
    for &(cell, WouldBe { ref answer, is_sound }) in editor.what_if.answers() {
        let (text, colour) = match answer.par() {
            Some(new) if Some(new) == par => (new.to_string(), SAME),
            Some(new) => (new.to_string(), if Some(new) > par { HARDER } else { EASIER }),
            None if *answer == Answer::Unsolvable => ("×".to_owned(), BROKEN),
            None => ("?".to_owned(), SAME),
        };
        let (area, is_marble) = (area(cell), stage.grid.tile(cell).marble().is_some());
        let aside = if is_marble { area.size() * 0.3 } else { Vec2::ZERO };
        let is_bare = matches!(stage.grid.tile(cell), Tile::Floor | Tile::Wall);
        if is_sound && needs_mending(&editor) && camera.is_in_window(area.center()) {
            let place = Rect::from_center_size(
                area.center() + aside,
                Vec2::splat((1.15 * size).min(0.7 * area.width())),
            );
            interface.show(Layer::Board, diamond(place.width()).pinned(place.min));
            let number = is_legible.then(|| {
                bold(text, (size * 0.58).round().max(11.0)).coloured(ON_ACCENT).unbroken()
            });
            interface.show(Layer::Board, pinned(row(0.0).centred().children(number), place));
            continue;
        }
        if camera.cell_size() < ROOMY_CELL && (is_marble || colour == SAME) {
            continue;
        }
        let mark = match is_legible {
            true => {
                let number = bold(text, (size * 0.58).round().max(11.0)).unbroken();
                let place =
                    Rect::from_center_size(area.center() + aside, Vec2::new(size * 1.15, size));
                pinned(
                    row(0.0)
                        .centred()
                        .rounded(size * 0.3)
                        .fill(colour)
                        .style(|node| node.border = px(1.5).all())
                        .edge(INK)
                        .child(number),
                    place,
                )
            }
            false if is_bare => pinned(Element::default().fill(colour.with_alpha(0.6)), area),
            false => continue,
        };
        if camera.is_in_window(area.center()) {
            interface.show(Layer::Board, mark);
        }
    }
    let findings = editor.verdict.findings.as_ref();
    // Each colour has a corner of the cell, so that they differ without it too.
    for &(colour, cell) in
        findings.iter().flat_map(|it| &it.resting_places).filter(|_| !editor.shows_what_if)
    {
        let (area, corner) =
            (area(cell), [Vec2::new(-1.0, -1.0), Vec2::ONE, Vec2::new(1.0, -1.0)][colour as usize]);
        let dot = Rect::from_center_size(
            area.center() + 0.26 * corner * area.size(),
            Vec2::splat((0.22 * area.width()).max(4.0)),
        );
        interface.show(
            Layer::Board,
            pinned(
                Element::default()
                    .id("resting place")
                    .rounded(dot.width())
                    .fill(marble_colour(colour))
                    .edge(INK),
                dot,
            ),
        );
    }
    let whole = |one: Cell, other: Cell| area(one).union(area(other));
    let last = Cell::new(stage.grid.rows() as u8 - 1, stage.grid.columns() as u8 - 1);
    let board = whole(Cell::default(), last);
    let axes = [
        (editor.symmetry.left_and_right, Vec2::new(2.0, board.height())),
        (editor.symmetry.top_and_bottom, Vec2::new(board.width(), 2.0)),
    ];
    for (_, size) in axes.into_iter().filter(|(is_on, _)| *is_on) {
        let middle = camera.to_interface(above(Vec2::ZERO, 0.0));
        interface.show(
            Layer::Board,
            pinned(Element::default().fill(SELECTED), Rect::from_center_size(middle, size)),
        );
    }
    let ring = |width: f32, colour: Color| {
        Element::default().rounded(6.0).style(|node| node.border = px(width).all()).edge(colour)
    };
    if let Some(selection) = editor.selection() {
        let (near, far) = (selection.corner, selection.far_corner());
        let region = whole(near, far)
            .union(whole(Cell::new(near.row, far.column), Cell::new(far.row, near.column)));
        interface.show(
            Layer::Board,
            pinned(ring(3.0, SELECTED).fill(SELECTED.with_alpha(0.16)).id("selection"), region),
        );
    }
    for cell in
        editor.sketch.idea.iter().filter_map(|it| it.cell).filter(|&it| stage.grid.contains(it))
    {
        let badge = row(0.0)
            .id("idea's cell")
            .centred()
            .rounded(9.0)
            .fill(ON_ACCENT)
            .child(icon(Icon::Lightbulb, 12.0).coloured(ACCENT));
        interface.show(
            Layer::Board,
            pinned(badge, Rect::from_corners(area(cell).min, area(cell).min + 18.0)),
        );
    }
    let at_fault = Board::new(editor.sketch.grid.clone()).err().and_then(|fault| fault.cell());
    if let Some(cell) = at_fault.or(findings.and_then(|it| it.why_dead?.cell())) {
        interface
            .show(Layer::Board, pinned(ring(4.0, BROKEN).id("fault"), area(cell).inflate(5.0)));
    }
    interface.show(
        Layer::Board,
        pinned(ring(5.0, ON_ACCENT).id("cursor shadow"), area(editor.cursor).inflate(2.0)),
    );
    interface.show(
        Layer::Board,
        pinned(ring(3.0, ACCENT).id("cursor"), area(editor.cursor).inflate(1.0)),
    );
}
