//! Zoom and pan.

use bevy::prelude::*;

use super::Stage;
use crate::engine::phase::Phase;
use crate::model::navigation::Navigate;
use crate::model::screens::{BoardUse, board_is};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewpoint>()
        .add_observer(|_: On<Navigate>, mut viewpoint: ResMut<Viewpoint>| {
            viewpoint.zoom_by(0.0, None)
        })
        .add_systems(
            Update,
            show_it_whole.in_set(Phase::Stage).run_if(board_is(BoardUse::Showpiece)),
        )
        .add_systems(Update, fit_new_board.in_set(Phase::Input).run_if(resource_exists::<Stage>));
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Viewpoint {
    /// 1 shows the whole board.
    pub(super) zoom: f32,
    /// The point of the floor in the middle of the board's space.
    pub(super) centre: Vec2,
    /// The size of the board that these are for.
    board: Vec2,
}

impl Default for Viewpoint {
    fn default() -> Self {
        Self { zoom: 1.0, centre: Vec2::ZERO, board: Vec2::ONE }
    }
}

impl Viewpoint {
    #[cfg(test)]
    pub fn centre(&self) -> Vec2 {
        self.centre
    }

    pub fn is_zoomed(&self) -> bool {
        self.zoom > 1.0
    }

    /// `fixed` is a point of the floor that stays where it is on the screen.
    pub fn zoom_by(&mut self, factor: f32, fixed: Option<Vec2>) {
        let zoom = (self.zoom * factor).clamp(1.0, (self.board.max_element() / 6.0).max(1.0));
        let towards =
            fixed.map_or(Vec2::ZERO, |fixed| (fixed - self.centre) * (1.0 - self.zoom / zoom));
        self.zoom = if zoom < 1.001 { 1.0 } else { zoom };
        self.pan_by(towards);
    }

    pub fn pan_by(&mut self, cells: Vec2) {
        let reach = self.board / 2.0 * (1.0 - 1.0 / self.zoom);
        if cells.is_finite() {
            self.centre = (self.centre + cells).clamp(-reach, reach);
        }
    }

    /// Pans no further than it takes to have `cell` well inside the view.
    pub fn keep_in_view(&mut self, cell: marble_core::Cell) {
        let aside =
            Vec2::new(cell.column.into(), cell.row.into()) + 0.5 - self.board / 2.0 - self.centre;
        let reach = 0.3 * self.board / self.zoom;
        self.pan_by(aside - aside.clamp(-reach, reach));
    }

    pub fn pan_by_windows(&mut self, windows: Vec2) {
        self.pan_by(windows * self.board.max_element() / self.zoom);
    }
}

/// Resets the zoom. Otherwise the title's board would grow under its menu.
fn show_it_whole(mut viewpoint: ResMut<Viewpoint>) {
    viewpoint.zoom_by(0.0, None);
}

fn fit_new_board(stage: Res<Stage>, mut viewpoint: ResMut<Viewpoint>) {
    if stage.size() != viewpoint.board {
        *viewpoint = Viewpoint { board: stage.size(), ..default() };
    }
}
