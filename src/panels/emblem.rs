//! A place in small: a corner of its table, in a brass ring.

use bevy::prelude::*;

use crate::model::places::{Place, file_of};
use crate::ui::interface::Element;
use crate::ui::pictures::Pictures;
use crate::ui::theme::*;

pub fn emblem(place: &Place, side: f32, pictures: &mut Pictures) -> Element {
    let rim = (side / 26.0).round().max(2.0);
    let picture = pictures.element(&file_of(place, "emblem.jpg"), Vec2::splat(side - 2.0 * rim));
    row(0.0)
        .centred()
        .sized(px(side), px(side))
        .rounded(side)
        .style(|node| node.border = px(rim).all())
        .edge(ACCENT)
        .child(picture.rounded(side))
}
