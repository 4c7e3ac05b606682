//! Exporting a picture or an animation, after a question if it will be large.

use bevy::prelude::*;
use marble_core::Control;
use marble_work::{Draw, Weigh};

use crate::locale::{Explain, say};
use crate::model::saving::Data;
use crate::platform::jobs::export_picture;
use crate::ui::notices::Notices;
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;
use crate::ui::waiting::{wait_for_reply, wait_to_the_end};

/// Exports `picture` to a file that is named after `name`.
pub fn export(commands: &mut Commands, name: String, picture: Draw) {
    let question = Weigh { picture: picture.clone() };
    wait_for_reply(
        commands,
        say!("exporting"),
        question,
        |size| Ok((size, (name, picture))),
        confirm,
    );
}

fn confirm(In((large_size, order)): In<(Option<u64>, (String, Draw))>, mut commands: Commands) {
    let Some(bytes) = large_size else { return commands.run_system_cached_with(write, order) };
    let about = say!("export-large-about", megabytes = bytes / 1_000_000);
    let go_on = Choice::runs(Icon::Film, say!("export-anyway"), write, order).not_by_default();
    question::ask(&mut commands, say!("export-large"), about, [go_on]);
}

fn write(In((name, picture)): In<(String, Draw)>, data: Res<Data>, mut commands: Commands) {
    let data = data.0.clone();
    let work =
        async move |control: Control| match export_picture(&data, &name, picture, &control).await {
            Ok(file) => Ok(say!("saved-file", path = data.show(&file))),
            Err(_) if control.is_cancelled() => Ok(say!("export-cancelled")),
            Err(error) => Err(say!("not-exported", cause = error.explain())),
        };
    let tell = |In(ending), mut notices: ResMut<Notices>| match ending {
        Ok(words) => notices.tell(words),
        Err(words) => notices.warn(words),
    };
    wait_to_the_end(&mut commands, say!("exporting"), work, tell);
}
