//! Sending one's results for a pack to its author.

use std::sync::Arc;

use bevy::prelude::*;
use marble_core::Pack;
use marble_core::limits::MAX_NAME_CHARS;

use super::folders::offer_to_show;
use crate::locale::{Explain, clipped, say};
use crate::model::saving::{Data, Saved};
use crate::ui::notices::Notices;
use crate::ui::prompt::ask_for_text;
use crate::ui::question;

pub fn send(In(pack): In<Arc<Pack>>, mut commands: Commands) {
    let write = move |In(name): In<String>,
                      (saved, data): (Res<Saved>, Res<Data>),
                      mut notices: ResMut<Notices>,
                      mut commands: Commands| {
        let text = saved.progress().results(&pack, &name).and_then(|it| it.to_ron());
        let written = text.map_err(|error| error.explain()).and_then(|text| {
            let stem = format!("{} results {name}", clipped(pack.name(), 24));
            data.export(&stem, "ron", |file| file.write_all(text.as_bytes()))
                .map_err(|error| error.explain())
        });
        let file = match written {
            Ok(file) => file,
            Err(cause) => return notices.warn(say!("not-exported", cause = cause)),
        };
        let about = say!("results-exported-about", path = clipped(&data.show(&file), 200));
        question::ask(&mut commands, say!("results-exported"), about, offer_to_show(&file));
    };
    ask_for_text(&mut commands, say!("results-name"), "", MAX_NAME_CHARS, write);
}
