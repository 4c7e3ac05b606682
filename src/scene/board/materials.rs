//! The one material, and the meshes and materials that every board shares.

use bevy::asset::uuid_handle;
use bevy::mesh::{MeshTag, MeshVertexBufferLayoutRef};
use bevy::pbr::{MaterialPipeline, MaterialPipelineKey};
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, RenderPipelineDescriptor, ShaderType, SpecializedMeshPipelineError,
};
use bevy::shader::{ShaderDefVal, ShaderRef};
use marble_core::Colour;

use super::{Look, MarbleLook, Marks, geometry, textures};
use crate::engine::phase::Phase;

const SHADER: Handle<Shader> = uuid_handle!("0b8f3c1e-52a7-4c0d-8d55-3e9a61c7f210");

pub(super) fn plugin(app: &mut App) {
    let shader =
        Shader::from_wgsl(include_str!("../../../assets/shaders/surface.wgsl"), "surface.wgsl");
    app.world_mut()
        .resource_mut::<Assets<Shader>>()
        .insert(&SHADER, shader)
        .expect("a UUID handle is always valid");
    app.add_plugins(MaterialPlugin::<Surface>::default())
        .init_resource::<Materials>()
        .add_systems(Update, restyle.in_set(Phase::Presentation).run_if(resource_changed::<Look>));
}

/// Which part of the shader draws a surface, and what its `shape` means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SurfaceKind {
    /// A vertex's red is how far it has eased from the shade in its green to that in its blue.
    Table,
    /// x: the strength of the grain. y: of the glint, whose colour is the second.
    Wood,
    /// x: the strength of the grain. y: of the cell lines. zw: the board's size. Shade is the second colour.
    Floor,
    /// Unlit and translucent. x: its opacity.
    Decal,
    /// x: 1 for dots, 0 for stripes, in the second colour. y: 1 for a ghost. z: 1 for a mirror.
    Marble,
}

impl SurfaceKind {
    /// Its name in the shader.
    fn definition(self) -> &'static str {
        match self {
            Self::Table => "TABLE",
            Self::Wood => "WOOD",
            Self::Floor => "FLOOR",
            Self::Decal => "DECAL",
            Self::Marble => "MARBLE",
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Variant {
    kind: SurfaceKind,
    flat: bool,
}

#[derive(Clone, ShaderType)]
struct Uniform {
    colour: LinearRgba,
    second_colour: LinearRgba,
    shape: Vec4,
}

#[derive(Asset, AsBindGroup, Clone, TypePath)]
#[bind_group_data(Variant)]
pub struct Surface {
    #[uniform(0)]
    uniform: Uniform,
    #[texture(1)]
    #[sampler(2)]
    pub(super) grain: Option<Handle<Image>>,
    #[texture(3)]
    #[sampler(4)]
    pub(super) daylight: Option<Handle<Image>>,
    variant: Variant,
}

impl Surface {
    pub(super) fn new(
        kind: SurfaceKind,
        flat: bool,
        [colour, second]: [Color; 2],
        shape: Vec4,
    ) -> Self {
        let uniform = Uniform { colour: colour.into(), second_colour: second.into(), shape };
        Self { uniform, grain: None, daylight: None, variant: Variant { kind, flat } }
    }

    pub(super) fn table(cloth: Color) -> Self {
        Self::new(SurfaceKind::Table, false, [cloth; 2], Vec4::ZERO)
    }

    fn decal(colour: Color) -> Self {
        Self::new(SurfaceKind::Decal, false, [colour; 2], Vec4::X * colour.alpha())
    }

    fn painted(flat: bool, grain: Handle<Image>) -> Self {
        let colours = [Color::WHITE, Color::srgb(1.0, 0.95, 0.85)];
        let surface = Self::new(SurfaceKind::Wood, flat, colours, Vec4::new(0.12, 0.55, 0.0, 0.0));
        Self { grain: Some(grain), ..surface }
    }

    fn marble(colour: Colour, ghost: bool, flat: bool) -> Self {
        let look = MarbleLook::of(colour);
        let (dotted, polished) = match look.marks {
            Marks::Stripes => (0.0, 0.0),
            Marks::Dots => (1.0, 0.0),
            Marks::Polish => (0.0, 1.0),
        };
        Self::new(
            SurfaceKind::Marble,
            flat,
            [look.body, look.marks_colour],
            Vec4::new(dotted, f32::from(ghost), polished, 0.0),
        )
    }
}

impl From<&Surface> for Variant {
    fn from(surface: &Surface) -> Self {
        surface.variant
    }
}

impl Material for Surface {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        match self.variant.kind {
            SurfaceKind::Wood | SurfaceKind::Floor => AlphaMode::Opaque,
            // The table is opaque, but drawn after the board its hidden part is never shaded.
            SurfaceKind::Table | SurfaceKind::Decal | SurfaceKind::Marble => AlphaMode::Blend,
        }
    }

    /// Blended meshes are drawn from the back by their centres; this puts the table first and marbles last.
    fn depth_bias(&self) -> f32 {
        match self.variant.kind {
            SurfaceKind::Table => -2000.0,
            SurfaceKind::Decal => -1000.0,
            SurfaceKind::Wood | SurfaceKind::Floor | SurfaceKind::Marble => 0.0,
        }
    }

    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
        false
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let Variant { kind, flat } = key.bind_group_data;
        let mut names: Vec<ShaderDefVal> = vec![kind.definition().into()];
        names.extend(flat.then(|| "FLAT".into()));
        // Multisampling is off only at low quality in motion; see `choose_finish`.
        names.extend((key.mesh_key.msaa_samples() == 1).then(|| "NEAREST_TEXEL".into()));
        descriptor.vertex.shader_defs.extend(names);
        if let Some(fragment) = &mut descriptor.fragment {
            // The same definitions for both stages let them share one compiled module.
            fragment.shader_defs.clone_from(&descriptor.vertex.shader_defs);
        }
        Ok(())
    }
}

/// How far one mesh has faded and darkened, each from 0 to 1.
pub struct Fade {
    pub faded: f32,
    pub darkened: f32,
}

impl Fade {
    pub fn tag(self) -> MeshTag {
        let byte = |part: f32| (part.clamp(0.0, 1.0) * 255.0) as u32;
        MeshTag(byte(self.faded) | byte(self.darkened) << 8)
    }
}

#[derive(Resource)]
pub struct Materials {
    sphere: Handle<Mesh>,
    /// Takes its colours from the mesh.
    pub decal: Handle<Surface>,
    /// Lit and opaque, and takes its colours from the mesh too.
    pub painted: Handle<Surface>,
    pub(super) spot: Handle<Mesh>,
    pub(super) shadow: Handle<Surface>,
    pub(super) grain: Handle<Image>,
    /// For each colour, a marble's and a ghost's.
    marbles: Vec<[Handle<Surface>; 2]>,
}

impl Materials {
    pub fn marble(&self, colour: Colour, ghost: bool) -> impl Bundle + use<> {
        let surface = &self.marbles[colour as usize][usize::from(ghost)];
        (Mesh3d(self.sphere.clone()), MeshMaterial3d(surface.clone()))
    }
}

impl FromWorld for Materials {
    fn from_world(world: &mut World) -> Self {
        let grain = world.add_asset(textures::grain());
        Self {
            painted: world.add_asset(Surface::painted(false, grain.clone())),
            sphere: world.add_asset(geometry::sphere()),
            spot: world.add_asset(geometry::spot()),
            grain,
            decal: world.add_asset(Surface::decal(Color::WHITE)),
            shadow: world.add_asset(Surface::decal(Color::srgba(0.1, 0.05, 0.02, 0.8))),
            marbles: Colour::ALL
                .iter()
                .map(|&colour| {
                    [false, true]
                        .map(|ghost| world.add_asset(Surface::marble(colour, ghost, false)))
                })
                .collect(),
        }
    }
}

fn restyle(look: Res<Look>, materials: Res<Materials>, mut surfaces: ResMut<Assets<Surface>>) {
    if let Some(mut surface) = surfaces.get_mut(&materials.painted) {
        *surface = Surface::painted(look.flat, materials.grain.clone());
    }
    for (handles, &colour) in materials.marbles.iter().zip(Colour::ALL) {
        for (handle, ghost) in handles.iter().zip([false, true]) {
            if let Some(mut surface) = surfaces.get_mut(handle) {
                *surface = Surface::marble(colour, ghost, look.flat);
            }
        }
    }
}
