//! The one material.
//!
//! It is of Bevy's 2D kind, which has depth and takes any camera. All that the 3D kind adds is light.

use bevy::asset::uuid_handle;
use bevy::mesh::{MeshTag, MeshVertexBufferLayoutRef};
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, Face, RenderPipelineDescriptor, ShaderType, SpecializedMeshPipelineError,
};
use bevy::shader::{ShaderDefVal, ShaderRef};
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin};
use marble_core::Colour;

use super::{Look, MarbleLook, Marks, Scenery, colour_of};
use crate::model::designs::DESIGNS;

const SHADER: Handle<Shader> = uuid_handle!("0b8f3c1e-52a7-4c0d-8d55-3e9a61c7f210");

pub(super) fn plugin(app: &mut App) {
    let shader =
        Shader::from_wgsl(include_str!("../../../assets/shaders/surface.wgsl"), "surface.wgsl");
    app.world_mut()
        .resource_mut::<Assets<Shader>>()
        .insert(&SHADER, shader)
        .expect("a UUID handle is always valid");
    app.add_plugins(Material2dPlugin::<Surface>::default());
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

    pub(super) fn decal(colour: Color) -> Self {
        Self::new(SurfaceKind::Decal, false)
            .coloured([colour; 2])
            .shaped([Vec4::X * colour.alpha(); 2])
    }

    pub(super) fn marble(kind: SurfaceKind, colour: Colour, look: Look, scenery: &Scenery) -> Self {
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

impl Material2d for Surface {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        use SurfaceKind::*;
        match self.variant.kind {
            Wall | Floor | Piece | Print => AlphaMode2d::Opaque,
            // The table is opaque, but drawn after the board its hidden part is never shaded.
            Table | Glass | Decal | Marble | Ghost => AlphaMode2d::Blend,
        }
    }

    /// Blended meshes are drawn from the back by their origins; this puts the table first and ghosts last.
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

    fn specialize(
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let Variant { kind, flat } = key.bind_group_data;
        let mut names: Vec<ShaderDefVal> = vec![<&str>::from(kind).into()];
        names.extend(flat.then(|| "FLAT".into()));
        // Multisampling is off only at low quality in motion; see `choose_finish`.
        names.extend((key.mesh_key.msaa_samples() == 1).then(|| "NEAREST_TEXEL".into()));
        descriptor.vertex.shader_defs.extend(names);
        descriptor.primitive.cull_mode = Some(Face::Back);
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
