//! The red marble's designs, as a row to choose from.

use bevy::prelude::*;

use crate::locale::say;
use crate::model::designs::{DESIGNS, Design};
use crate::model::saving::Preferences;
use crate::panels::portraits::portrait;
use crate::ui::interface::{Element, Emphasis};
use crate::ui::notices::Notices;
use crate::ui::pictures::Pictures;
use crate::ui::theme::*;

pub(super) fn choices(chosen: usize, stars: u32, pictures: &mut Pictures) -> Element {
    let choice = |(index, design): (usize, &'static Design)| {
        let is_earned = stars >= design.stars || index == chosen;
        let content = column(0.0).centred().sized(px(44), px(48));
        let (content, name) = match is_earned {
            true => (
                content.child(portrait(index, 32.0, 0, pictures)),
                say!("design-of-marble", name = (design.name)()),
            ),
            false => (
                content.children([
                    portrait(index, 18.0, 0, pictures),
                    row(1.0).children([
                        star(10.0, true),
                        bold(design.stars.to_string(), 12.0).coloured(MUTED).unbroken(),
                    ]),
                ]),
                say!("design-to-earn", name = (design.name)(), stars = design.stars),
            ),
        };
        let told = name.clone();
        let choose = move |mut settings: ResMut<Preferences>, mut notices: ResMut<Notices>| {
            match is_earned {
                true => settings.marble = design.id.to_owned(),
                false => notices.tell(told.clone()),
            }
        };
        pressable(content, name, if index == chosen { Emphasis::On } else { Emphasis::Quiet })
            .id(format!("design {}", design.id))
            .switch(index == chosen)
            .on_press(choose)
    };
    row(0.0).children(DESIGNS.iter().enumerate().map(choice))
}
