//! What the solver makes of the sketch.
//!
//! It is thrown away in the frame in which the sketch changes, so it is never stale.

use bevy::prelude::*;
use marble_core::{Board, Grid};
use marble_work::{Examine, Findings};

use super::Editor;
use crate::engine::phase::Phase;
use crate::model::advice::{self, Advice, Outlook};
use crate::model::game::Game;
use crate::model::navigation::Screen;
use crate::platform::jobs::{Job, Jobs};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Verdict>()
        .add_systems(Update, judge.in_set(Phase::Stage).after(advice::consult));
}

/// Par comes sooner, from the advice that play uses too.
#[derive(Resource, Default)]
pub struct Verdict {
    grid: Option<Grid>,
    job: Option<Job<Findings>>,
    pub findings: Option<Findings>,
}

impl Verdict {
    /// How many the work has looked at, if it is long.
    pub fn positions(&self) -> Option<u64> {
        self.job.as_ref().filter(|_| self.findings.is_none())?.positions()
    }
}

/// None if `grid` cannot be played.
pub(super) fn outlook_of<'a>(
    grid: &Grid,
    game: Option<&Game>,
    advice: &'a Advice,
) -> Option<Outlook<'a>> {
    match game.filter(|game| game.level().board().grid() == grid) {
        Some(game) => Some(advice.at_start(game)),
        None => Board::new(grid.clone()).is_ok().then_some(Outlook::Thinking),
    }
}

fn judge(
    (editor, game): (Option<Res<Editor>>, Option<Res<Game>>),
    (screen, jobs, advice): (Res<Screen>, Res<Jobs>, Res<Advice>),
    mut verdict: ResMut<Verdict>,
) {
    let grid =
        editor.as_ref().filter(|_| *screen == Screen::Editor).map(|editor| &editor.sketch.grid);
    if grid != verdict.grid.as_ref() {
        *verdict = Verdict { grid: grid.cloned(), ..default() };
    }
    if let Some(job) = &verdict.job {
        if let Some(findings) = job.take() {
            verdict.findings = Some(findings.unwrap_or_default());
        }
        return;
    }
    match grid.and_then(|grid| outlook_of(grid, game.as_deref(), &advice)).zip(game) {
        None | Some((Outlook::Thinking, _)) => {}
        // Each finding begins with the search that has just been given up.
        Some((Outlook::GaveUp, _)) => verdict.findings = Some(default()),
        Some((_, game)) => {
            verdict.job = Some(jobs.ask(Examine { board: game.level().board().clone() }));
        }
    }
}
