//! The pieces that lie on the board: felt, arrows, glass, cups, plates, doors and tunnels.
//!
//! Each is drawn from its [`Posture`] alone, as a model or as flat shapes. A hole is drawn like one.

mod model_file;
mod models;
mod printed;

use bevy::prelude::*;
use marble_core::{Cell, Tile};

use crate::engine::phase::Phase;
use crate::scene::board::{BoardRoot, Look, Scenery, Stage, above};

/// With more than this, each is too small for its model to be seen, and all would be slow to draw.
const MOST_MODELS: usize = 120;

pub fn plugin(app: &mut App) {
    app.add_plugins((models::plugin, printed::plugin)).add_systems(
        Update,
        (
            set_out
                .run_if(resource_exists_and_changed::<Stage>)
                .after(Phase::Stage)
                .before(Phase::Animation),
            choose_form.in_set(Phase::Presentation),
        ),
    );
}

#[derive(Component)]
#[require(Posture, Visibility)]
pub struct BoardPiece {
    pub cell: Cell,
    pub tile: Tile,
}

/// 0 as a piece was laid, and 1 when it is broken, full, pressed, open, dipped or lit. Tweens move this.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Posture(pub f32);

/// How a piece is drawn. Setting it asks for new children.
#[derive(Component, Clone, Copy, PartialEq)]
enum PieceShape {
    Model,
    Printed,
}

fn set_out(
    stage: Res<Stage>,
    root: Single<Entity, With<BoardRoot>>,
    old: Query<Entity, With<BoardPiece>>,
    mut commands: Commands,
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let is_drawn =
        |tile: Tile| tile == Tile::Hole || tile.piece().is_some() && tile.marble().is_none();
    for cell in stage.grid.cells().filter(|&cell| is_drawn(stage.grid[cell])) {
        commands.spawn((
            BoardPiece { cell, tile: stage.grid[cell] },
            Transform::from_translation(above(stage.centre_of(cell), 0.0)),
            ChildOf(*root),
        ));
    }
}

fn choose_form(
    pieces: Query<(Entity, Ref<BoardPiece>)>,
    look: Res<Look>,
    scenery: Res<Scenery>,
    models: Res<models::Models>,
    mut commands: Commands,
) {
    let has_changed = look.is_changed() || scenery.is_changed() || models.is_changed();
    let form = if look.flat || pieces.count() > MOST_MODELS {
        PieceShape::Printed
    } else {
        PieceShape::Model
    };
    for (entity, _) in pieces.iter().filter(|(_, piece)| has_changed || piece.is_added()) {
        commands.entity(entity).despawn_children().insert(form);
    }
}
