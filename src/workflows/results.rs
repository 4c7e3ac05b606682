//! Sending one's results for a pack to its author.

use std::sync::Arc;

use bevy::prelude::*;
use marble_core::Pack;
use marble_core::limits::MAX_NAME_CHARS;

use super::folders::tell_of_file;
use super::saving::export_ron;
use crate::locale::{Explain, clipped, say};
use crate::model::saving::Saved;
use crate::ui::prompt::ask_for_text;

pub fn send(In(pack): In<Arc<Pack>>, mut commands: Commands) {
    let write = move |In(name): In<String>, saved: Res<Saved>, mut commands: Commands| {
        let text = saved.progress().results(&pack, &name).and_then(|it| it.to_ron());
        let stem = format!("{} results {name}", clipped(pack.name(), 24));
        export_ron(
            &mut commands,
            stem,
            text.map_err(|error| error.explain()),
            |file, path, commands| {
                tell_of_file(
                    commands,
                    say!("results-exported"),
                    say!("results-exported-about", path = path),
                    file,
                    Vec::new(),
                )
            },
        );
    };
    ask_for_text(&mut commands, say!("results-name"), "", MAX_NAME_CHARS, write);
}
