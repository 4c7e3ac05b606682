//! Reads the meshes of a binary glTF file.

use std::collections::HashMap;

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, LoadContext, RenderAssetUsages};
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use gltf::Gltf;

/// The meshes by name.
#[derive(Asset, TypePath)]
pub(super) struct ModelFile(pub HashMap<String, Handle<Mesh>>);

#[derive(Default, TypePath)]
pub(super) struct ModelLoader;

impl AssetLoader for ModelLoader {
    type Asset = ModelFile;
    type Settings = ();
    type Error = BevyError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        context: &mut LoadContext<'_>,
    ) -> Result<ModelFile> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        let file = Gltf::from_slice(&bytes)?;
        let add =
            |(name, mesh): (String, Mesh)| (name.clone(), context.add_labeled_asset(name, mesh));
        Ok(ModelFile(meshes_of(&file).map(add).collect()))
    }
}

pub(super) fn meshes_of(file: &Gltf) -> impl Iterator<Item = (String, Mesh)> {
    file.meshes().filter_map(|mesh| {
        let primitive = mesh.primitives().next()?;
        let data = primitive.reader(|_| file.blob.as_deref());
        let built = Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_attribute(
                Mesh::ATTRIBUTE_POSITION,
                Vec::from_iter(data.read_positions()?),
            )
            .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, Vec::from_iter(data.read_normals()?))
            .with_inserted_attribute(
                Mesh::ATTRIBUTE_UV_0,
                Vec::from_iter(data.read_tex_coords(0)?.into_f32()),
            )
            .with_inserted_attribute(
                Mesh::ATTRIBUTE_COLOR,
                Vec::from_iter(data.read_colors(0)?.into_rgba_f32()),
            )
            .with_inserted_indices(Indices::U32(data.read_indices()?.into_u32().collect()));
        Some((mesh.name()?.to_owned(), built))
    })
}
