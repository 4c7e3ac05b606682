//! Points out a new piece where it lies, on the first level that has it.

use bevy::prelude::*;
use marble_core::Tile;

use crate::locale::{piece_name, say};
use crate::model::campaign::Campaign;
use crate::model::game::{Game, Origin};
use crate::scene::board::{BoardCamera, Stage, Transition, above};
use crate::ui::interface::{Element, Interface, Layer};
use crate::ui::theme::*;

const TAG: Vec2 = Vec2::new(240.0, 30.0);

/// Until the first move. The level's note gives the rule.
pub(super) fn point_out(
    (game, campaign, stage): (Res<Game>, Res<Campaign>, Res<Stage>),
    (camera, transition): (BoardCamera, Res<Transition>),
    mut interface: ResMut<Interface>,
) {
    let Origin::Chapter(chapter, 0) = &game.origin else { return };
    let is_fresh = game.session().move_count() == 0 && !transition.is_under_way();
    let Some(piece) = campaign.new_piece_of(chapter).filter(|_| is_fresh) else { return };
    let size = (camera.cell_size() * 1.25).round();
    let cells = stage.grid.cells().filter(|&cell| stage.grid[cell].piece() == Some(piece));
    let mut named = None;
    for cell in cells {
        let (tile, middle) =
            (stage.grid[cell], camera.to_interface(above(stage.centre_of(cell), 0.12)));
        let ring = Element::default()
            .sized(px(size), px(size))
            .rounded(size)
            .style(|node| node.border = px(4).all());
        interface.show(Layer::Board, ring.edge(ACCENT).pinned(middle - size / 2.0));
        // A plate is named from below, since its door may be next to it.
        let (name, height) = match tile {
            _ if named.replace(tile) == Some(tile) => continue,
            Tile::Plate => (say!("brush-plate"), size / 2.0 - 4.0),
            _ => (piece_name(piece), 4.0 - size / 2.0 - TAG.y),
        };
        let words = label(say!("new-piece", piece = name)).coloured(ON_ACCENT).unbroken();
        let tag = row(0.0).padded(12.0, 3.0).rounded(TAG.y).fill(ACCENT).child(words);
        let corner = middle + Vec2::new(-TAG.x / 2.0, height);
        interface.show(
            Layer::Board,
            row(0.0).centred().sized(px(TAG.x), px(TAG.y)).pinned(corner).child(tag),
        );
    }
}
