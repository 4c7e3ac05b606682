//! Choosing the place of a level or a pack.

use bevy::prelude::*;

use super::details::place_in;
use super::emblem::emblem;
use crate::engine::phase::Phase;
use crate::locale::say;
use crate::model::campaign::Campaign;
use crate::model::places::name_of;
use crate::ui::dialogs::{self, Dialog, Dialogs, showing};
use crate::ui::interface::{Element, Emphasis, Interface, Layer};
use crate::ui::pictures::Pictures;
use crate::ui::prompt::Form;
use crate::ui::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Phase::Presentation).run_if(showing(Dialog::Places)));
}

fn show(
    mut form: ResMut<Form>,
    campaign: Res<Campaign>,
    mut pictures: Pictures,
    mut interface: ResMut<Interface>,
) {
    let current = place_in(&mut form).cloned();
    let choosing = |button: Element, id: &str| {
        let chosen = id.to_owned();
        button.control(|control| control.first = current.as_deref() == Some(id)).on_press(
            move |mut dialogs: ResMut<Dialogs>, mut form: ResMut<Form>| {
                dialogs.close();
                place_in(&mut form).into_iter().for_each(|place| place.clone_from(&chosen));
            },
        )
    };
    let tiles = campaign.0.iter().map(|chapter| {
        let (place, name) = (chapter.place, say!("title-with-name", name = name_of(chapter.place)));
        let content = row(6.0).padded(space::TINY, 0.0).sized(px(162), px(72)).children([
            emblem(place, 56.0, &mut pictures),
            caption(name.clone()).coloured(INK).grow(),
        ]);
        choosing(
            pressable(content, name, Emphasis::Quiet).id(format!("place {}", place.id)),
            &place.id,
        )
    });
    let tiles = row(0.0).wrapped().children(tiles);
    let any = choosing(button(Icon::Shuffle, say!("place-any"), Emphasis::Plain), "").grow();
    interface.show(
        Layer::Dialog,
        dialogs::frame(
            say!("place"),
            702.0,
            [tiles, row(space::SMALL).children([dialogs::back_button(), any])],
        ),
    );
}
