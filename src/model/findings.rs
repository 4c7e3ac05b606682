//! What the solver makes of the boards on the screen, found off the frame for as long as they are shown.

use std::collections::{HashMap, HashSet};

use bevy::prelude::*;
use marble_core::{Answer, Board, Solver};
use marble_work::{Question, RateMany, SolveMany};

use super::campaign::Campaign;
use crate::engine::idle::Awake;
use crate::engine::phase::Phase;
use crate::platform::jobs::{Jobs, Stream};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Findings>().add_systems(Update, find.in_set(Phase::Stage));
}

#[derive(Resource)]
pub struct Findings {
    pub answers: Found<Answer>,
    pub difficulties: Found<Option<f32>>,
}

/// The whole campaign is solved in less time than a frame takes, so its stars never wait.
impl FromWorld for Findings {
    fn from_world(world: &mut World) -> Self {
        let mut solver = Solver::new();
        let levels = world.resource::<Campaign>().0.iter().flat_map(|chapter| &chapter.levels);
        let known =
            levels.map(|level| (level.board().clone(), solver.solve(level.board()))).collect();
        Self { answers: Found::new(known), difficulties: Found::new(HashMap::new()) }
    }
}

/// One figure for each board.
pub struct Found<T> {
    known: HashMap<Board, T>,
    /// Asked for in this frame, and not known.
    wanted: HashSet<Board>,
    /// What is being looked for, and the work.
    search: Option<(HashSet<Board>, Stream<(Board, T)>)>,
}

impl<T: Send + 'static> Found<T> {
    fn new(known: HashMap<Board, T>) -> Self {
        Self { known, wanted: HashSet::new(), search: None }
    }

    /// None until it has been found. The work goes on only while this is asked in every frame.
    pub fn of(&mut self, board: &Board) -> Option<&T> {
        let found = self.known.get(board);
        if found.is_none() && !self.wanted.contains(board) {
            self.wanted.insert(board.clone());
        }
        found
    }

    /// Says whether anything has been found.
    fn work<Q: Question<Reply = (Board, T)>>(
        &mut self,
        jobs: &Jobs,
        ask: fn(Vec<Board>) -> Q,
    ) -> bool {
        let (mut wanted, known_before) = (std::mem::take(&mut self.wanted), self.known.len());
        if let Some((sought, stream)) = &mut self.search {
            for (board, found) in stream.take() {
                wanted.remove(&board);
                sought.remove(&board);
                self.known.insert(board, found);
            }
        }
        self.search.take_if(|(sought, _)| sought.is_empty() || !sought.is_subset(&wanted));
        if self.search.is_none() && !wanted.is_empty() {
            let boards = wanted.iter().cloned().collect();
            self.search = Some((wanted, jobs.stream(ask(boards))));
        }
        self.known.len() > known_before
    }
}

fn find(mut findings: ResMut<Findings>, jobs: Res<Jobs>, mut awake: ResMut<Awake>) {
    let has_answers = findings.answers.work(&jobs, |boards| SolveMany { boards });
    let has_difficulties = findings.difficulties.work(&jobs, |boards| RateMany { boards });
    // One finding may lead the screen to ask for another.
    if has_answers || has_difficulties {
        awake.redraw();
    }
}
