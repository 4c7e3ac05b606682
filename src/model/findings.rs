//! What the solver makes of the boards on the screen, found off the frame for as long as they are shown.

use std::collections::{HashMap, HashSet};

use bevy::prelude::*;
use marble_core::{Answer, Board};
use marble_work::{Question, RateMany, SolveMany};

use super::campaign::Campaign;
use crate::engine::phase::Phase;
use crate::platform::jobs::{Job, Jobs, updating};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<KnownFigures>()
        .add_systems(Startup, solve_the_campaign)
        .add_systems(Update, find.in_set(Phase::Stage));
}

#[derive(Resource, Default)]
pub struct KnownFigures {
    pub answers: Found<Answer>,
    pub difficulties: Found<Option<f32>>,
    of_the_campaign: Option<Job>,
}

/// The campaign's pars are wanted on most screens, so they are looked for as the game starts.
fn solve_the_campaign(
    campaign: Res<Campaign>,
    jobs: Res<Jobs>,
    mut findings: ResMut<KnownFigures>,
) {
    let levels = campaign.0.iter().flat_map(|chapter| &chapter.levels);
    let boards = levels.map(|level| level.board().clone()).collect();
    let keep = updating(|findings: &mut KnownFigures, found: Vec<(Board, Answer)>| {
        findings.answers.add(found)
    });
    findings.of_the_campaign = Some(jobs.stream(SolveMany { boards }, keep));
}

/// A cache of one figure for each board.
pub struct Found<T> {
    known: HashMap<Board, T>,
    /// Asked for in this frame, and not known.
    wanted: HashSet<Board>,
    /// What is being looked for, and the work.
    search: Option<(HashSet<Board>, Job)>,
}

impl<T> Default for Found<T> {
    fn default() -> Self {
        Self { known: HashMap::new(), wanted: HashSet::new(), search: None }
    }
}

impl<T: Send + 'static> Found<T> {
    fn add(&mut self, found: Vec<(Board, T)>) {
        if let Some((sought, _)) = &mut self.search {
            found.iter().for_each(|(board, _)| _ = sought.remove(board));
        }
        self.known.extend(found);
    }

    /// The figure for `board`, or None until it is found. The search runs only while this is called
    /// every frame.
    pub fn of(&mut self, board: &Board) -> Option<&T> {
        let found = self.known.get(board);
        if found.is_none() && !self.wanted.contains(board) {
            self.wanted.insert(board.clone());
        }
        found
    }

    /// Starts a search for the wanted boards. `own` selects this cache from the findings.
    fn look_for_the_wanted<Q: Question<Reply = (Board, T)>>(
        &mut self,
        jobs: &Jobs,
        ask: fn(Vec<Board>) -> Q,
        own: fn(&mut KnownFigures) -> &mut Self,
    ) {
        let mut wanted = std::mem::take(&mut self.wanted);
        wanted.retain(|board| !self.known.contains_key(board));
        self.search.take_if(|(sought, _)| sought.is_empty() || !sought.is_subset(&wanted));
        if self.search.is_none() && !wanted.is_empty() {
            let question = ask(wanted.iter().cloned().collect());
            let keep = updating(move |findings: &mut KnownFigures, found| own(findings).add(found));
            self.search = Some((wanted, jobs.stream(question, keep)));
        }
    }
}

fn find(mut findings: ResMut<KnownFigures>, jobs: Res<Jobs>) {
    findings.answers.look_for_the_wanted(
        &jobs,
        |boards| SolveMany { boards },
        |it| &mut it.answers,
    );
    findings.difficulties.look_for_the_wanted(
        &jobs,
        |boards| RateMany { boards },
        |it| &mut it.difficulties,
    );
}
