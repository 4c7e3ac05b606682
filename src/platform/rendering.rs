//! What the game asks of the graphics device, and recovering from its errors.

use bevy::core_pipeline::core_2d::{Opaque2d, Transparent2d};
use bevy::prelude::*;
use bevy::render::batching::gpu_preprocessing::GpuPreprocessingMode;
use bevy::render::camera::{DirtySpecializations, ExtractedCamera};
use bevy::render::error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy};
use bevy::render::render_phase::{ViewBinnedRenderPhases, ViewSortedRenderPhases};
use bevy::render::renderer::RenderAdapterInfo;
use bevy::render::settings::{MemoryHints, RenderCreation, WgpuLimits, WgpuSettings};
use bevy::render::view::{ViewTarget, create_surfaces};
use bevy::render::{Render, RenderApp, RenderSystems};

use crate::engine::idle::Awake;
use crate::platform::fatal;

/// A device that is lost again and again would flash the window.
const MOST_RECOVERIES: u32 = 3;

#[derive(Resource, Default)]
struct Recoveries(u32);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Recoveries>().insert_resource(RenderErrorHandler(recover_or_end));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.add_systems(
            Render,
            (
                queue_afresh.in_set(RenderSystems::CreateViews),
                drop_stale_targets.in_set(RenderSystems::PrepareViews).before(create_surfaces),
            ),
        );
    }
}

/// The game needs no more than a browser gives it. With those limits Bevy sets up no compute
/// shaders, which take memory and are never used. Only textures may be larger, for large windows.
pub(super) fn modest_device() -> RenderCreation {
    let limits = WgpuLimits {
        max_texture_dimension_2d: u32::MAX,
        ..WgpuLimits::downlevel_webgl2_defaults()
    };
    // Graphics memory is taken in blocks of this size. Bevy's are 128 MiB and up.
    let block = 4 << 20;
    WgpuSettings {
        constrained_limits: Some(limits),
        memory_hints: MemoryHints::Manual { suballocated_device_memory_block_size: block..block },
        ..default()
    }
    .into()
}

pub fn is_software(adapter: &RenderAdapterInfo) -> bool {
    adapter.device_type == wgpu_types::DeviceType::Cpu
}

/// Bevy keeps a mesh as it was first queued. It would be drawn in its old order, and, if its
/// material is late when multisampling changes, with a pipeline that the device refuses.
fn queue_afresh(
    mut opaque: ResMut<ViewBinnedRenderPhases<Opaque2d>>,
    mut blended: ResMut<ViewSortedRenderPhases<Transparent2d>>,
    mut dirty: ResMut<DirtySpecializations>,
) {
    opaque.clear();
    for (&view, phase) in blended.iter_mut() {
        phase.items.clear();
        opaque.prepare_for_new_frame(view, GpuPreprocessingMode::None);
        dirty.views.insert(view);
    }
}

/// A minimised window has no size on Windows, so its camera is not extracted. Bevy then leaves
/// the camera holding the window's texture, and Direct3D cannot resize a swap chain that is held.
fn drop_stale_targets(
    stale: Query<Entity, (With<ViewTarget>, Without<ExtractedCamera>)>,
    mut commands: Commands,
) {
    stale.iter().for_each(|camera| _ = commands.entity(camera).try_remove::<ViewTarget>());
}

fn recover_or_end(error: &RenderError, game: &mut World, _: &mut World) -> RenderErrorPolicy {
    game.resource_mut::<Awake>().redraw();
    let recoveries = &mut game.resource_mut::<Recoveries>().0;
    if error.ty == ErrorType::DeviceLost && *recoveries < MOST_RECOVERIES {
        *recoveries += 1;
        return RenderErrorPolicy::Recover(modest_device());
    }
    fatal::note(format!("graphics: {:?}", error.ty), format!("{error:#?}"));
    game.write_message(AppExit::error());
    RenderErrorPolicy::StopRendering
}
