//! What the solver makes of the sketch.
//!
//! It is thrown away in the frame in which the sketch changes, so it is never stale.

use bevy::prelude::*;
use marble_core::{BlueRole, Board, Grid, Piece, PieceRole, Rating};

use super::Editor;
use crate::engine::jobs::{Job, Jobs, solver};
use crate::engine::phase::Phase;
use crate::model::navigation::Screen;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Verdict>().add_systems(Update, judge.in_set(Phase::Stage));
}

/// Each is None, or empty, where the solver gave up.
#[derive(Clone, Default)]
pub struct Findings {
    pub rating: Option<Rating>,
    pub solutions: Option<u64>,
    pub blue: Option<BlueRole>,
    pub pieces: Vec<(Piece, PieceRole)>,
}

/// Par comes sooner, from the advice that play uses too.
#[derive(Resource, Default)]
pub struct Verdict {
    grid: Option<Grid>,
    job: Option<Job<Findings>>,
    pub findings: Option<Findings>,
}

fn judge(
    editor: Option<Res<Editor>>,
    (screen, jobs): (Res<Screen>, Res<Jobs>),
    mut verdict: ResMut<Verdict>,
) {
    let grid =
        editor.as_ref().filter(|_| *screen == Screen::Editor).map(|editor| &editor.sketch.grid);
    if grid != verdict.grid.as_ref() {
        let job = grid.and_then(|grid| Board::new(grid.clone()).ok()).map(|board| {
            jobs.start(move |control| {
                let mut solver = solver(control);
                let (rating, blue) =
                    (solver.rate(&board).ok().flatten(), solver.blue_role(&board).ok().flatten());
                Findings {
                    rating,
                    blue,
                    pieces: solver.piece_roles(&board).unwrap_or_default(),
                    solutions: rating.and_then(|_| solver.shortest_solutions(&board).ok()),
                }
            })
        });
        *verdict = Verdict { grid: grid.cloned(), job, findings: None };
    } else if let Some(findings) = verdict.job.as_ref().and_then(Job::take) {
        verdict.findings = Some(findings.unwrap_or_default());
    }
}
