//! Without a GPU, draws the board and the interface straight into the window.
//!
//! Bevy's own passes draw into a texture and then copy that to the window, to allow for effects
//! that this game has none of. In software that copy is a large part of the frame. A GPU does not
//! notice it, and keeps the passes that Bevy has tested on its driver.

use bevy::core_pipeline::core_2d::{
    Opaque2d, Transparent2d, main_opaque_pass_2d, main_transparent_pass_2d,
};
use bevy::core_pipeline::upscaling::upscaling;
use bevy::core_pipeline::{Core2d, Core2dSystems};
use bevy::ecs::schedule::ScheduleCleanupPolicy::RemoveSystemsOnly;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy::render::camera::ExtractedCamera;
use bevy::render::render_phase::{ViewBinnedRenderPhases, ViewSortedRenderPhases};
use bevy::render::render_resource::{
    LoadOp, Operations, RenderPassColorAttachment, RenderPassDescriptor, StoreOp,
};
use bevy::render::renderer::{RenderContext, ViewQuery};
use bevy::render::view::{
    ExtractedView, ExtractedWindows, ViewDepthTexture, ViewTarget, prepare_windows,
};
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::ui_render::{TransparentUi, UiCameraView, ui_pass};

use super::presenting;
use crate::platform::rendering::is_software;

const FARTHEST: f32 = 0.0;

/// Set to `bevy`, it gives a software adapter the passes that a GPU gets, to test and compare them.
const PASSES_VARIABLE: &str = "MARBLE_ESCAPE_PASSES";

pub(super) struct SoftwarePasses;

impl Plugin for SoftwarePasses {
    fn build(&self, _: &mut App) {}

    /// The adapter is known only now.
    fn finish(&self, app: &mut App) {
        let wants_bevys = std::env::var(PASSES_VARIABLE).is_ok_and(|passes| passes == "bevy");
        if app.world().get_resource().is_some_and(is_software) && !wants_bevys {
            replace_passes(app);
        }
    }
}

fn replace_passes(app: &mut App) {
    let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
    let removed = [
        renderer.remove_systems_in_set(Core2d, main_opaque_pass_2d, RemoveSystemsOnly),
        renderer.remove_systems_in_set(Core2d, main_transparent_pass_2d, RemoveSystemsOnly),
        renderer.remove_systems_in_set(Core2d, ui_pass, RemoveSystemsOnly),
        renderer.remove_systems_in_set(Core2d, upscaling, RemoveSystemsOnly),
        renderer.remove_systems_in_set(Render, prepare_windows, RemoveSystemsOnly),
    ];
    assert!(removed.iter().all(|count| matches!(count, Ok(1))), "Bevy's passes have changed");
    presenting::add_to(renderer);
    let draw = (presenting::borrow_the_window, draw_board, draw_interface).chain();
    renderer.add_systems(Core2d, draw.in_set(Core2dSystems::MainPass)).add_systems(
        Render,
        match_the_window.after(RenderSystems::ExtractCommands).before(RenderSystems::PrepareAssets),
    );
    // The driver needs the other cores. See `run_systems_on_one_thread` for macOS.
    if !cfg!(target_os = "macos") {
        renderer.edit_schedule(Render, |it| _ = it.set_executor(SingleThreadedExecutor::new()));
    }
}

fn match_the_window(
    windows: Res<ExtractedWindows>,
    mut views: Query<&mut ExtractedView>,
    mut cameras: Query<&mut ExtractedCamera>,
) {
    // Pipelines are made for the view's format, which Bevy sets to that of its texture.
    if let Some(format) = windows.values().find_map(|window| window.swap_chain_texture_view_format)
    {
        views.iter_mut().for_each(|mut view| view.target_format = format);
    }
    // Bevy prepares nothing for a camera that clears, until it has the window's texture.
    cameras.iter_mut().for_each(|mut camera| camera.clear_color = ClearColorConfig::None);
}

/// None in the first frame, which is prepared before the window's format is known.
fn window_for<'a>(
    target: &ViewTarget,
    windows: &'a ExtractedWindows,
    load: LoadOp<wgpu_types::Color>,
) -> Option<RenderPassColorAttachment<'a>> {
    let format = Some(target.main_texture_format());
    let window = windows.values().find(|it| it.swap_chain_texture_view_format == format)?;
    Some(RenderPassColorAttachment {
        view: window.swap_chain_texture_view.as_ref()?,
        depth_slice: None,
        resolve_target: None,
        ops: Operations { load, store: StoreOp::Store },
    })
}

fn draw_board(
    world: &World,
    camera: ViewQuery<(&ExtractedView, &ViewTarget, &ViewDepthTexture)>,
    opaque: Res<ViewBinnedRenderPhases<Opaque2d>>,
    blended: Res<ViewSortedRenderPhases<Transparent2d>>,
    windows: Res<ExtractedWindows>,
    background: Res<ClearColor>,
    mut context: RenderContext,
) {
    let (entity, (view, target, depth)) = (camera.entity(), camera.into_inner());
    let clear = LoadOp::Clear(background.0.to_linear().into());
    let Some(mut colour) = window_for(target, &windows, clear) else { return };
    if let Some(samples) = target.sampled_main_texture_view() {
        (colour.resolve_target, colour.view) = (Some(colour.view), samples);
    }
    // Bevy clears the depth for whoever asks first, and a pass of its own asks and then draws nothing.
    let mut depth = depth.get_attachment(StoreOp::Discard);
    depth.depth_ops = Some(Operations { load: LoadOp::Clear(FARTHEST), store: StoreOp::Discard });
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        label: Some("board"),
        color_attachments: &[Some(colour)],
        depth_stencil_attachment: Some(depth),
        ..default()
    });
    let drawn = [
        opaque.get(&view.retained_view_entity).map(|phase| phase.render(&mut pass, world, entity)),
        blended.get(&view.retained_view_entity).map(|phase| phase.render(&mut pass, world, entity)),
    ];
    for fault in drawn.into_iter().flatten().filter_map(Result::err) {
        error!("cannot draw the board: {fault}");
    }
}

/// In a pass of its own, since it has neither depth nor multisampling.
fn draw_interface(
    world: &World,
    camera: ViewQuery<(&UiCameraView, &ViewTarget)>,
    views: Query<&ExtractedView>,
    phases: Res<ViewSortedRenderPhases<TransparentUi>>,
    windows: Res<ExtractedWindows>,
    mut context: RenderContext,
) {
    let (&UiCameraView(entity), target) = camera.into_inner();
    let phase = views.get(entity).ok().and_then(|view| phases.get(&view.retained_view_entity));
    let Some((phase, colour)) = phase.zip(window_for(target, &windows, LoadOp::Load)) else {
        return;
    };
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        label: Some("interface"),
        color_attachments: &[Some(colour)],
        ..default()
    });
    if let Err(fault) = phase.render(&mut pass, world, entity) {
        error!("cannot draw the interface: {fault}");
    }
}
