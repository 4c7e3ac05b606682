//! Rings and tags on the cells of the board.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use marble_core::Cell;

use crate::locale::Words;
use crate::scene::board::{BoardCamera, Stage, Transition, above};
use crate::ui::interface::{Element, Interface, Layer};
use crate::ui::theme::*;

const TAG: Vec2 = Vec2::new(240.0, 30.0);

#[derive(SystemParam)]
pub struct Pointing<'w, 's> {
    camera: BoardCamera<'w, 's>,
    stage: Res<'w, Stage>,
    transition: Res<'w, Transition>,
    interface: ResMut<'w, Interface>,
}

impl Pointing<'_, '_> {
    /// Its middle in the window, and the width of a ring round it.
    fn place(&self, cell: Cell) -> (Vec2, f32) {
        let middle = self.camera.to_interface(above(self.stage.centre_of(cell), 0.2));
        (middle, (self.camera.cell_size() * 1.15).round().max(24.0))
    }

    fn show(&mut self, element: Element) {
        if !self.transition.is_under_way() {
            self.interface.show(Layer::Board, element);
        }
    }

    pub fn ring(&mut self, cell: Cell, colour: Color) {
        let (middle, size) = self.place(cell);
        // The dark one sets it off from a pale floor.
        for (size, width, colour) in
            [(size + 4.0, 8, ON_ACCENT.with_alpha(0.75)), (size, 4, colour)]
        {
            let ring = Element::default()
                .sized(px(size), px(size))
                .rounded(size)
                .style(|node| node.border = px(width).all());
            self.show(ring.edge(colour).pinned(middle - size / 2.0));
        }
    }

    pub fn tag(&mut self, cell: Cell, words: Words, is_below: bool) {
        let (middle, size) = self.place(cell);
        let height = if is_below { size / 2.0 - 4.0 } else { 4.0 - size / 2.0 - TAG.y };
        let tag = row(0.0)
            .padded(12.0, 3.0)
            .rounded(TAG.y)
            .fill(ACCENT)
            .child(label(words).coloured(ON_ACCENT).unbroken());
        // A board may reach the edge of the window.
        let middle = middle.with_x(middle.x.min(room().x - 64.0).max(64.0));
        let corner = middle + Vec2::new(-TAG.x / 2.0, height);
        self.show(row(0.0).centred().sized(px(TAG.x), px(TAG.y)).pinned(corner).child(tag));
    }
}
