//! Changes that the solver makes for the author, each one step.

use bevy::prelude::*;
use marble_core::Grid;
use marble_work::{Assist, AssistError, AssistKind, BoardsWanted};

use super::{Editor, candidates};
use crate::locale::{Explain, Words, say};

use crate::ui::notices::Notices;
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;
use crate::ui::waiting::wait_for_reply;

pub(super) fn offer(editor: Res<Editor>, mut commands: Commands) {
    let close = editor.verdict.win_without_the_idea().map(|_| {
        Choice::runs(Icon::Lock, say!("assist-close"), candidates::open, BoardsWanted::Sound)
    });
    let choices = [
        Choice::new(Icon::Dices, say!("assist-generate"), candidates::open_new),
        Choice::runs(
            Icon::TrendingUp,
            say!("assist-harder"),
            candidates::open,
            BoardsWanted::Harder,
        ),
        Choice::runs(
            Icon::TrendingDown,
            say!("assist-easier"),
            candidates::open,
            BoardsWanted::Easier,
        ),
        Choice::runs(Icon::Crosshair, say!("assist-hardest-start"), ask, AssistKind::HardestStart),
        Choice::runs(Icon::Eraser, say!("assist-idle-walls"), ask, AssistKind::WithoutIdleWalls),
    ];
    question::ask(
        &mut commands,
        say!("assists"),
        say!("assists-about"),
        close.into_iter().chain(choices),
    );
}

fn ask(
    In(kind): In<AssistKind>,
    editor: Res<Editor>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Some(level) = editor.playable(&mut notices) else { return };
    let assist = Assist { kind, level };
    wait_for_reply(&mut commands, say!("thinking"), assist, |reply| reply.map_err(explain), apply);
}

fn explain(error: AssistError) -> Words {
    match error {
        AssistError::NoWinnableStart => say!("assist-no-start"),
        AssistError::GaveUp(reason) => say!("assist-gave-up", cause = reason.explain()),
    }
}

fn apply(In(grid): In<Grid>, mut editor: ResMut<Editor>, mut notices: ResMut<Notices>) {
    match editor.sketch.grid == grid {
        true => notices.tell(say!("assist-no-change")),
        false => editor.edit(|sketch| sketch.grid = grid),
    }
}
