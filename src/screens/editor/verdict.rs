//! What the solver makes of the sketch.
//!
//! It is thrown away in the frame in which the sketch changes, so it is never stale.

use bevy::prelude::*;
use marble_core::{Board, Direction, Grid, IdeaVerdict};
use marble_work::{Examine, Findings, JudgeIdea, Terms};

use super::Editor;
use crate::model::advice::{Advice, Outlook};
use crate::model::game::Game;
use crate::platform::jobs::{Failed, Job, Jobs, updating};

/// The solver's findings on the sketch. Par is not here: it comes sooner, from the advice that play uses too.
#[derive(Default)]
pub struct Verdict {
    asked: Option<(Grid, Terms)>,
    job: Option<Job>,
    pub findings: Option<Findings>,
    judging_the_idea: Option<Job>,
    /// The verdict on the idea. None while it is pending, and `Some(None)` if the solver gave up.
    pub idea: Option<Option<IdeaVerdict>>,
}

impl Verdict {
    pub fn win_without_the_idea(&self) -> Option<&[Direction]> {
        self.idea.as_ref()?.as_ref()?.win_without.as_deref()
    }

    /// How many positions the solver has looked at, during a long search.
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
    let asked = Some((sketch.grid.clone(), sketch.terms()));
    if verdict.asked != asked {
        *verdict = Verdict { asked, ..default() };
    }
    let Ok(level) = sketch.level() else { return };
    match outlook_of(&sketch.grid, game.as_deref(), &advice) {
        _ if verdict.job.is_some() => {}
        None | Some(Outlook::Thinking) => {}
        // Each finding begins with the search that has just been given up.
        Some(Outlook::GaveUp) => (verdict.findings, verdict.idea) = (Some(default()), Some(None)),
        Some(_) => {
            let keep_the_idea =
                updating(|editor: &mut Editor, found: Result<Option<IdeaVerdict>, Failed>| {
                    editor.verdict.idea = Some(found.ok().flatten())
                });
            verdict.judging_the_idea = (!level.idea().is_empty())
                .then(|| jobs.ask(JudgeIdea { level: level.clone() }, keep_the_idea));
            let keep = updating(|editor: &mut Editor, found: Result<Findings, Failed>| {
                editor.verdict.findings = Some(found.unwrap_or_default())
            });
            verdict.job = Some(jobs.ask(Examine { level }, keep));
        }
    }
}
