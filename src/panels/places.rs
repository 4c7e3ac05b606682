//! Choosing the place of a level or a pack.

use bevy::prelude::*;

use super::emblem::emblem;
use crate::engine::phase::Phase;
use crate::locale::say;
use crate::model::campaign::Campaign;
use crate::model::places::name_of;
use crate::ui::dialogs::{self, Dialog, Dialogs, showing};
use crate::ui::interface::{Effect, Element, Emphasis, Interface, Layer};
use crate::ui::pictures::Pictures;
use crate::ui::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Phase::Presentation).run_if(showing(Dialog::Places)));
}

#[derive(Resource)]
pub(super) struct PlaceWanted {
    pub current: String,
    pub choose: Effect<String>,
}

fn show(
    (wanted, campaign): (Res<PlaceWanted>, Res<Campaign>),
    mut pictures: Pictures,
    mut interface: ResMut<Interface>,
) {
    let choosing = |button: Element, id: &str| {
        let (choose, chosen) = (wanted.choose.clone(), id.to_owned());
        button.control(|control| control.first = wanted.current == id).on_press(
            move |mut dialogs: ResMut<Dialogs>, mut commands: Commands| {
                dialogs.close();
                choose.run(&mut commands, chosen.clone());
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
    let tiles = row(0.0).style(|node| node.flex_wrap = FlexWrap::Wrap).children(tiles);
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
