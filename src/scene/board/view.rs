//! Converts between points of the floor and points of the window.

use bevy::camera::ScalingMode;
use bevy::prelude::*;

use super::above;
use super::geometry::THICKNESS;
use super::walls::WALL_HEIGHT;

/// Steep enough that no wall hides a cell.
const PITCH: f32 = 67.0_f32.to_radians();
const FIELD_OF_VIEW: f32 = 26.0_f32.to_radians();
/// A small board is not blown up past this many cells to the window's height.
const FEWEST_CELLS_IN_VIEW: f32 = 7.0;

/// The camera as plain numbers, so that labels and clicks need not wait a frame for Bevy's matrices.
#[derive(Component, Clone, Copy, Default)]
pub(super) struct BoardView {
    /// The point of the floor in the middle of the window.
    pub target: Vec2,
    /// How many cells span the window's height at the target.
    pub span: f32,
    pub flat: bool,
    pub window: Vec2,
}

impl BoardView {
    pub fn transform(self) -> Transform {
        let pitch = if self.flat { std::f32::consts::FRAC_PI_2 } else { PITCH };
        let rotation = Quat::from_rotation_x(-pitch);
        Transform::from_translation(above(self.target, 0.0) + rotation * Vec3::Z * self.distance())
            .with_rotation(rotation)
    }

    fn distance(self) -> f32 {
        self.span / 2.0 / (FIELD_OF_VIEW / 2.0).tan()
    }

    pub fn projection(self) -> Projection {
        let (near, far) = (self.distance() * 0.3, self.distance() * 3.0);
        if self.flat {
            let scaling_mode = ScalingMode::FixedVertical { viewport_height: self.span };
            Projection::Orthographic(OrthographicProjection {
                scaling_mode,
                far,
                ..OrthographicProjection::default_3d()
            })
        } else {
            Projection::Perspective(PerspectiveProjection {
                fov: FIELD_OF_VIEW,
                near,
                far,
                ..default()
            })
        }
    }

    pub fn to_window(self, point: Vec3) -> Vec2 {
        let camera = self.transform();
        let seen = camera.rotation.inverse() * (point - camera.translation);
        let nearness = if self.flat { 1.0 } else { self.distance() / -seen.z };
        self.window / 2.0 + Vec2::new(seen.x, -seen.y) * nearness * self.window.y / self.span
    }

    pub fn to_floor(self, point: Vec2) -> Vec2 {
        let camera = self.transform();
        let aside = (point - self.window / 2.0) * self.span / self.window.y;
        let through = above(self.target, 0.0) + camera.rotation * Vec3::new(aside.x, -aside.y, 0.0);
        let ray = if self.flat { Vec3::NEG_Y } else { through - camera.translation };
        (through - ray * through.y / ray.y).xz()
    }

    pub fn zoomed(self, zoom: f32, centre: Vec2) -> Self {
        Self { target: self.target / zoom + centre, span: self.span / zoom, ..self }
    }

    /// Fits the view so that `board` fills `space`. Perspective makes this non-linear, so it iterates.
    pub fn fitted(mut self, board: Vec2, space: Rect) -> Self {
        let half = board / 2.0 + 0.05;
        let corners = [(half, WALL_HEIGHT), (half, -THICKNESS), (-half, WALL_HEIGHT)]
            .map(|(at, height)| [above(at, height), above(at.with_x(-at.x), height)]);
        let on_screen = |view: Self| {
            corners
                .as_flattened()
                .iter()
                .fold(Rect::EMPTY, |all, &it| all.union_point(view.to_window(it)))
        };
        (self.target, self.span) = (Vec2::ZERO, 2.0 * half.max_element() + FEWEST_CELLS_IN_VIEW);
        for _ in 0..8 {
            self.span = (self.span * (on_screen(self).size() / space.size()).max_element())
                .max(FEWEST_CELLS_IN_VIEW);
            self.target += (on_screen(self).center() - space.center()) * self.span / self.window.y;
        }
        self
    }
}
