//! Puts each frame on the display from a thread of its own, while the next is prepared.
//!
//! A software driver waits in `present` until it has drawn the frame, and then copies it to the
//! display. Bevy would wait with it, and leave a core idle.

use std::thread::JoinHandle;

use bevy::prelude::*;
use bevy::render::view::{
    ExtractedWindows, create_surfaces, need_surface_configuration, prepare_windows,
};
use bevy::render::{Render, RenderSystems};
use bevy::window::{RawHandleWrapper, WindowClosing};

pub(super) fn add_to(renderer: &mut SubApp) {
    // Bevy drops a closing window's surface as it extracts, in a system that it keeps private.
    let mut extract = renderer.take_extract().expect("the renderer extracts");
    renderer.set_extract(move |game, renderer| {
        if is_closing(game) {
            renderer.resource_mut::<Presenting>().finish();
        }
        extract(game, renderer);
    });
    renderer.init_resource::<Presenting>().add_systems(
        Render,
        (
            finish_presenting.run_if(need_surface_configuration).before(create_surfaces),
            start_presenting.in_set(RenderSystems::Cleanup),
        ),
    );
}

/// The frame that is on its way to the display.
#[derive(Resource, Default)]
struct Presenting(Option<JoinHandle<()>>);

impl Presenting {
    fn finish(&mut self) {
        if let Some(Err(panic)) = self.0.take().map(JoinHandle::join) {
            std::panic::resume_unwind(panic);
        }
    }
}

fn finish_presenting(mut presenting: ResMut<Presenting>) {
    presenting.finish();
}

/// Acquires the window's texture. A window lends one at a time, so this is done as late as possible.
pub(super) fn borrow_the_window(world: &mut World) -> Result {
    world.resource_mut::<Presenting>().finish();
    Ok(world.run_system_cached(prepare_windows)?)
}

fn start_presenting(mut windows: ResMut<ExtractedWindows>, mut presenting: ResMut<Presenting>) {
    if let Some(frame) = windows.values_mut().find_map(|window| window.swap_chain_texture.take()) {
        presenting.0 = Some(std::thread::spawn(|| frame.present()));
    }
}

fn is_closing(game: &mut World) -> bool {
    !game.resource::<Messages<WindowClosing>>().is_empty()
        || game.query::<&RawHandleWrapper>().iter(game).next().is_none()
}
