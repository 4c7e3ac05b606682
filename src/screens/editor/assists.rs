//! Changes that the solver makes for the author, each one step.

use bevy::prelude::*;
use marble_core::Grid;
use marble_work::{Assist, AssistError, AssistKind};

use super::Editor;
use crate::locale::{Explain, Words, say};
use crate::platform::clock::fresh_id;
use crate::ui::notices::Notices;
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;
use crate::ui::waiting::wait_for_reply;

pub(super) fn offer(mut commands: Commands) {
    let choices = [
        Choice::runs(Icon::Crosshair, say!("assist-hardest-start"), ask, AssistKind::HardestStart),
        Choice::runs(Icon::Eraser, say!("assist-idle-walls"), ask, AssistKind::WithoutIdleWalls),
        Choice::runs(Icon::TrendingUp, say!("assist-harder"), ask, AssistKind::Harder),
        Choice::runs(Icon::Dices, say!("assist-generate"), ask, AssistKind::Generated),
    ];
    question::ask(&mut commands, say!("assists"), say!("assists-about"), choices);
}

fn ask(
    In(kind): In<AssistKind>,
    editor: Res<Editor>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    if let Some(cause) = editor.sketch.level().err().filter(|_| kind != AssistKind::Generated) {
        return notices.warn(cause);
    }
    let (grid, move_limit) = (editor.sketch.grid.clone(), editor.sketch.move_limit);
    let assist = Assist { kind, grid, move_limit, seed: fresh_id() };
    wait_for_reply(&mut commands, say!("thinking"), assist, |reply| reply.map_err(explain), apply);
}

fn explain(error: AssistError) -> Words {
    match error {
        AssistError::NoWinnableStart => say!("assist-no-start"),
        AssistError::GaveUp(reason) => say!("assist-gave-up", cause = reason.explain()),
        AssistError::NotGenerated(error) => error.explain(),
    }
}

fn apply(In(grid): In<Grid>, mut editor: ResMut<Editor>, mut notices: ResMut<Notices>) {
    match editor.sketch.grid == grid {
        true => notices.tell(say!("assist-no-change")),
        false => editor.edit(|sketch| sketch.grid = grid),
    }
}
