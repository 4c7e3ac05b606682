//! Closing the window, after a question if that would lose work.

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use crate::engine::phase::Phase;
use crate::locale::{Words, say};
use crate::model::save_queue::Unwritten;
use crate::model::saving::Saved;
use crate::platform::window::quit;
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;

pub(super) fn plugin(app: &mut App) {
    // After the editors have queued this frame's changes.
    app.add_systems(Update, close.in_set(Phase::Presentation));
}

fn close(
    mut requests: MessageReader<WindowCloseRequested>,
    saved: Res<Saved>,
    mut commands: Commands,
) {
    if requests.read().count() == 0 {
        return;
    }
    let exit = |mut exit: MessageWriter<AppExit>| _ = exit.write(AppExit::Success);
    let Err(Unwritten { drafts, wins, has_a_game }) = saved.queue().prepare_to_quit() else {
        return commands.run_system_cached(exit);
    };
    let about = [
        (drafts > 0).then(|| say!("closing-drafts", count = drafts)),
        (wins > 0).then(|| say!("closing-wins", count = wins)),
        has_a_game.then(|| say!("closing-game")),
        Some(say!("closing-advice")),
    ];
    let choices = [
        Choice::new(Icon::RefreshCw, say!("try-again"), quit),
        Choice::new(Icon::Upload, say!("data-export"), super::own_data::export),
        Choice::new(Icon::LogOut, say!("closing-anyway"), exit).not_by_default(),
    ];
    let about = Words::in_lines(about.into_iter().flatten().collect());
    question::ask(&mut commands, say!("closing"), about, choices);
}
