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

use super::{Look, MarbleLook, Marks, Scenery, colour_of, geometry};
use crate::engine::phase::Phase;
use crate::model::designs::DESIGNS;

const SHADER: Handle<Shader> = uuid_handle!("0b8f3c1e-52a7-4c0d-8d55-3e9a61c7f210");

pub(super) fn plugin(app: &mut App) {
    let shader =
        Shader::from_wgsl(include_str!("../../../assets/shaders/surface.wgsl"), "surface.wgsl");
    app.world_mut()
        .resource_mut::<Assets<Shader>>()
        .insert(&SHADER, shader)
        .expect("a UUID handle is always valid");
    app.add_plugins(MaterialPlugin::<Surface>::default()).init_resource::<Materials>().add_systems(
        Update,
        restyle
            .in_set(Phase::Presentation)
            .run_if(resource_changed::<Look>.or_eager(resource_changed::<Scenery>)),
    );
}

/// Which part of the shader draws a surface, and what its `shape` means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "UPPERCASE")]
pub enum SurfaceKind {
    /// The picture over the whole window.
    Table,
    /// The strength of the picture, the gloss, and the board's size. Then the way to the sun, over that size.
    Wall,
    /// As a wall, with the strength of the cell lines for the gloss. Shade is the second colour.
    Floor,
    /// A model, with its colours and finish in its vertices.
    Piece,
    /// The same, translucent.
    Glass,
    /// In the colours of its vertices, unlit.
    Print,
    /// The same, translucent. Its shape is its opacity.
    Decal,
    /// 1 for dots or 0 for stripes, in the second colour, and 1 for a mirror. Then a design's stripes.
    Marble,
    /// The same as a bubble.
    Ghost,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Variant {
    kind: SurfaceKind,
    flat: bool,
}

#[derive(Clone, Default, ShaderType)]
pub(super) struct Uniform {
    colour: LinearRgba,
    second_colour: LinearRgba,
    shape: [Vec4; 2],
}

#[derive(Asset, AsBindGroup, Clone, TypePath)]
#[bind_group_data(Variant)]
pub struct Surface {
    #[uniform(0)]
    pub(super) uniform: Uniform,
    #[texture(1)]
    #[sampler(2)]
    pub(super) picture: Option<Handle<Image>>,
    /// Four balls in the place's light: matte, black gloss, satin metal and a mirror.
    #[texture(3)]
    #[sampler(4)]
    pub(super) light: Option<Handle<Image>>,
    #[texture(5)]
    #[sampler(6)]
    pub(super) daylight: Option<Handle<Image>>,
    pub(super) variant: Variant,
}

impl Surface {
    pub(super) fn new(kind: SurfaceKind, flat: bool) -> Self {
        Self {
            uniform: default(),
            picture: None,
            light: None,
            daylight: None,
            variant: Variant { kind, flat },
        }
    }

    pub(super) fn lit(kind: SurfaceKind, flat: bool, scenery: &Scenery) -> Self {
        Self { light: Some(scenery.light.clone()), ..Self::new(kind, flat) }
    }

    pub(super) fn coloured(mut self, [colour, second]: [Color; 2]) -> Self {
        (self.uniform.colour, self.uniform.second_colour) = (colour.into(), second.into());
        self
    }

    pub(super) fn shaped(mut self, shape: [Vec4; 2]) -> Self {
        self.uniform.shape = shape;
        self
    }

    fn decal(colour: Color) -> Self {
        Self::new(SurfaceKind::Decal, false)
            .coloured([colour; 2])
            .shaped([Vec4::X * colour.alpha(); 2])
    }

    fn marble(kind: SurfaceKind, colour: Colour, look: Look, scenery: &Scenery) -> Self {
        let (marble, design) = (MarbleLook::of(colour), &DESIGNS[look.design]);
        let (marks, form) = match marble.marks {
            Marks::Stripes => (colour_of(design.colour), Vec4::ZERO),
            Marks::Dots => (marble.marks_colour, Vec4::X),
            Marks::Polish => (marble.marks_colour, Vec4::Y),
        };
        Self::lit(kind, look.flat, scenery)
            .coloured([marble.body, marks])
            .shaped([form, design.stripes.into()])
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
        use SurfaceKind::*;
        match self.variant.kind {
            Wall | Floor | Piece | Print => AlphaMode::Opaque,
            // The table is opaque, but drawn after the board its hidden part is never shaded.
            Table | Glass | Decal | Marble | Ghost => AlphaMode::Blend,
        }
    }

    /// Blended meshes are drawn from the back by their centres; this puts the table first and ghosts last.
    fn depth_bias(&self) -> f32 {
        use SurfaceKind::*;
        match self.variant.kind {
            Table => -3000.0,
            Decal => -2000.0,
            Glass => -1000.0,
            Wall | Floor | Piece | Print | Marble => 0.0,
            Ghost => 1000.0,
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
        let mut names: Vec<ShaderDefVal> = vec![<&str>::from(kind).into()];
        names.extend(flat.then(|| "FLAT".into()));
        // Multisampling is off only at low quality in motion; see `choose_finish`.
        names.extend((key.mesh_key.msaa_samples() == 1).then(|| "NEAREST_TEXEL".into()));
        descriptor.vertex.shader_defs.extend(names);
        if let Some(fragment) = &mut descriptor.fragment {
            // The same definitions for both stages let them share one compiled module.
            fragment.shader_defs.clone_from(&descriptor.vertex.shader_defs);
            for target in
                fragment.targets.iter_mut().flatten().filter(|_| kind == SurfaceKind::Table)
            {
                target.blend = None;
            }
        }
        Ok(())
    }
}

/// What has become of one mesh, each from 0 to 1.
#[derive(Default)]
pub struct Fade {
    pub faded: f32,
    pub darkened: f32,
    /// A tunnel glows, and a ghost clears to a ring.
    pub lit: f32,
}

impl Fade {
    pub fn tag(self) -> MeshTag {
        let byte = |part: f32| (part.clamp(0.0, 1.0) * 255.0) as u32;
        MeshTag(byte(self.faded) | byte(self.darkened) << 8 | byte(self.lit) << 16)
    }
}

#[derive(Resource)]
pub struct Materials {
    sphere: Handle<Mesh>,
    pub(super) spot: Handle<Mesh>,
    /// For the shadow of something that fills a cell.
    pub patch: Handle<Mesh>,
    pub decal: Handle<Surface>,
    pub print: Handle<Surface>,
    pub piece: Handle<Surface>,
    pub glass: Handle<Surface>,
    pub shadow: Handle<Surface>,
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
        let surfaces = world.resource::<Assets<Surface>>();
        let [piece, glass] = [(); 2].map(|()| surfaces.reserve_handle());
        Self {
            marbles: Colour::ALL
                .iter()
                .map(|_| [(); 2].map(|()| surfaces.reserve_handle()))
                .collect(),
            piece,
            glass,
            sphere: world.add_asset(geometry::sphere()),
            spot: world.add_asset(geometry::spot()),
            patch: world.add_asset(geometry::soft_rectangle(Vec2::splat(0.92), 0.16)),
            print: world.add_asset(Surface::new(SurfaceKind::Print, true)),
            decal: world.add_asset(Surface::decal(Color::WHITE)),
            shadow: world.add_asset(Surface::decal(Color::srgba(0.08, 0.05, 0.05, 0.8))),
        }
    }
}

fn restyle(
    (look, scenery): (Res<Look>, Res<Scenery>),
    materials: Res<Materials>,
    mut surfaces: ResMut<Assets<Surface>>,
) {
    _ = surfaces.insert(&materials.piece, Surface::lit(SurfaceKind::Piece, false, &scenery));
    _ = surfaces.insert(&materials.glass, Surface::lit(SurfaceKind::Glass, false, &scenery));
    for (handles, &colour) in materials.marbles.iter().zip(Colour::ALL) {
        for (handle, kind) in handles.iter().zip([SurfaceKind::Marble, SurfaceKind::Ghost]) {
            _ = surfaces.insert(handle, Surface::marble(kind, colour, *look, &scenery));
        }
    }
}
