//! The screens, and the dialogs that belong to none. No screen uses another.

pub mod editor;
mod levels;
mod library;
mod map;
pub mod pack;
mod play;
mod replays;
mod results;
mod rules;
mod settings;
mod title;
pub mod viewer;

use bevy::prelude::*;

use crate::model::edited_pack::EditedPack;
use crate::model::navigation::{Destination, Navigate};
use crate::model::resuming::as_left;
use crate::model::saving::Saved;
use crate::model::screens::OpenScreens;
use crate::ui::dialogs::Dialogs;
use crate::ui::interface::Focus;

pub fn plugin(app: &mut App) {
    app.add_observer(navigate)
        .add_plugins((
            title::plugin,
            levels::plugin,
            map::plugin,
            play::plugin,
            viewer::plugin,
            replays::plugin,
        ))
        .add_plugins((
            editor::plugin,
            pack::plugin,
            library::plugin,
            results::plugin,
            settings::plugin,
            rules::plugin,
        ));
}

fn navigate(
    request: On<Navigate>,
    mut dialogs: ResMut<Dialogs>,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    dialogs.close_all();
    focus.forget();
    let request = request.clone();
    commands.queue(|world: &mut World| match request {
        Navigate::To(destination) => open(destination, world),
        Navigate::Back if OpenScreens::go_back(world) => {}
        Navigate::Back => open(Destination::Title, world),
    });
}

fn open(destination: Destination, world: &mut World) {
    OpenScreens::make_way(world, destination.screen(), destination.is_detour());
    match destination {
        Destination::Title => OpenScreens::open(world, title::Title::default()),
        Destination::Map(came_from) => OpenScreens::open(world, map::Map::new(came_from)),
        Destination::Onward(chapter) => OpenScreens::open(world, map::Map::rolling_on_to(chapter)),
        Destination::Finale => OpenScreens::open(world, map::Finale::default()),
        Destination::Levels(chapter, level) => {
            OpenScreens::open(world, levels::Levels::new(chapter, level))
        }
        Destination::Play(game) => play::open(world, *game),
        Destination::Level(level, origin) => {
            let game = as_left(world.resource::<Saved>().progress(), level, origin);
            play::open(world, game)
        }
        Destination::Viewer(replay, origin) => viewer::open(world, replay, origin),
        Destination::Maze(game) => viewer::open_at_the_maze(world, &game),
        Destination::Replays => OpenScreens::open(world, replays::Replays::new()),
        Destination::Library => OpenScreens::open(world, library::Library::new(false)),
        Destination::Picking => OpenScreens::open(world, library::Library::new(true)),
        Destination::Editor(source) => editor::open(world, source),
        Destination::Pack(pack) => {
            OpenScreens::open(world, EditedPack { sketch: *pack, chosen: 0, dragged: None })
        }
        Destination::Results(results) => results::open(world, results),
    }
}
