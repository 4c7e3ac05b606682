//! What the solver makes of the sketch.
//!
//! It is thrown away in the frame in which the sketch changes, so it is never stale.

use bevy::prelude::*;
use marble_core::{Board, Grid};
use marble_work::{Examine, Findings};

use super::Editor;
use crate::model::advice::{Advice, Outlook};
use crate::model::game::Game;
use crate::platform::jobs::{Failed, Job, Jobs, updating};

/// Par comes sooner, from the advice that play uses too.
#[derive(Default)]
pub struct Verdict {
    grid: Option<Grid>,
    job: Option<Job>,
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

pub(super) fn judge(
    mut editor: ResMut<Editor>,
    game: Option<Res<Game>>,
    jobs: Res<Jobs>,
    advice: Res<Advice>,
) {
    let Editor { sketch, verdict, .. } = &mut *editor;
    if verdict.grid.as_ref() != Some(&sketch.grid) {
        *verdict = Verdict { grid: Some(sketch.grid.clone()), ..default() };
    }
    match outlook_of(&sketch.grid, game.as_deref(), &advice).zip(game) {
        _ if verdict.job.is_some() => {}
        None | Some((Outlook::Thinking, _)) => {}
        // Each finding begins with the search that has just been given up.
        Some((Outlook::GaveUp, _)) => verdict.findings = Some(default()),
        Some((_, game)) => {
            let keep = updating(|editor: &mut Editor, found: Result<Findings, Failed>| {
                editor.verdict.findings = Some(found.unwrap_or_default())
            });
            verdict.job = Some(jobs.ask(Examine { board: game.level().board().clone() }, keep));
        }
    }
}
