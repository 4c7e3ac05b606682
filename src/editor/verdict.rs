//! What the solver makes of the sketch, and of each change that the brush could make to it.
//!
//! Both are thrown away in the frame in which the sketch changes, so neither is ever stale.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::prelude::*;
use marble_core::{Answer, BlueRole, Board, Cell, Control, Grid, Rating, Solver, Tile};

use super::{BRUSHES, Editor};
use crate::ghosts::solver;
use crate::idle::Awake;
use crate::jobs::{Job, Jobs};
use crate::phase::Phase;
use crate::screen::Screen;

/// For one cell of the what-if map, so that one heavy cell does not hold up the rest for long.
const WHAT_IF_MEMORY: usize = 32 << 20;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Verdict>()
        .init_resource::<WhatIf>()
        .add_systems(Update, (judge, chart).in_set(Phase::Stage));
}

/// Each is None where the solver gave up.
#[derive(Clone, Copy)]
pub struct Findings {
    pub rating: Option<Rating>,
    pub solutions: Option<u64>,
    pub blue: Option<BlueRole>,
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
                    solutions: rating.and_then(|_| solver.shortest_solutions(&board).ok()),
                }
            })
        });
        *verdict = Verdict { grid: grid.cloned(), job, findings: None };
    } else if let Some(findings) = verdict.job.as_ref().and_then(Job::take) {
        verdict.findings = Some(findings);
    }
}

#[derive(Resource, Default)]
pub struct WhatIf {
    question: Option<(Grid, Tile)>,
    answers: Arc<Mutex<Vec<(Cell, Answer)>>>,
    job: Option<Job<()>>,
}

impl WhatIf {
    /// So far. A cell where the brush would change nothing, or leave no playable board, has none.
    pub fn answers(&self) -> Vec<(Cell, Answer)> {
        self.answers.lock().map_or(Vec::new(), |answers| answers.clone())
    }
}

pub(super) fn with_tile(grid: &Grid, cell: Cell, tile: Tile) -> Option<Board> {
    let mut changed = grid.clone();
    changed[cell] = tile;
    Board::new(changed).ok().filter(|_| grid[cell] != tile)
}

/// The answer for each cell of `grid` with `brush` used there, until it is cancelled.
pub fn what_if(grid: &Grid, brush: Tile, control: Control) -> impl Iterator<Item = (Cell, Answer)> {
    let mut solver = Solver::new().with_memory(WHAT_IF_MEMORY).with_control(control.clone());
    grid.cells()
        .take_while(move |_| !control.is_cancelled())
        .filter_map(move |cell| Some((cell, solver.solve(&with_tile(grid, cell, brush)?))))
}

fn chart(
    editor: Option<Res<Editor>>,
    (screen, jobs): (Res<Screen>, Res<Jobs>),
    mut map: ResMut<WhatIf>,
    mut awake: ResMut<Awake>,
) {
    let editor = editor.filter(|editor| *screen == Screen::Editor && editor.shows_what_if);
    let question = editor.map(|editor| (editor.sketch.grid.clone(), BRUSHES[editor.brush].0));
    if question != map.question {
        *map = WhatIf { question: question.clone(), ..default() };
        let answers = Arc::clone(&map.answers);
        map.job = question.map(|(grid, brush)| {
            jobs.start(move |control| {
                for answer in what_if(&grid, brush, control) {
                    answers.lock().into_iter().for_each(|mut answers| answers.push(answer.clone()));
                }
            })
        });
    }
    map.job.take_if(|job| job.take().is_some());
    if map.job.is_some() {
        awake.wake_in(Duration::from_millis(200));
    }
}
