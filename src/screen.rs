//! Which screen is showing.
//!
//! It is a plain resource and not a Bevy state: no entities belong to a screen, and a change must
//! hold from the next system on, not from the next frame.

use bevy::prelude::*;

use crate::board::Viewpoint;
use crate::dialogs::Dialogs;
use crate::interface::Focus;

pub fn plugin(app: &mut App) {
    app.init_resource::<Screen>();
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    #[default]
    Title,
    Levels,
    Play,
    Replay,
    Replays,
    OwnLevels,
    Editor,
}

pub fn on(screen: Screen) -> impl Fn(Res<Screen>) -> bool + Clone {
    move |current: Res<Screen>| *current == screen
}

pub fn enter(world: &mut World, screen: Screen) {
    world.insert_resource(screen);
    world.resource_mut::<Viewpoint>().zoom_by(0.0, None);
    world.resource_mut::<Dialogs>().close_all();
    world.resource_mut::<Focus>().forget();
}
