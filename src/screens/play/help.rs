//! How much of the way the player has asked to see, and showing it.

use std::time::Duration;

use bevy::prelude::*;
use marble_core::{Goal, Loss, Status};

use crate::engine::idle::Awake;
use crate::locale::say;
use crate::model::advice::{Advice, Outlook};
use crate::model::game::Game;
use crate::platform::jobs::{Job, Jobs};
use crate::scene::animation::{Motions, Pace};
use crate::scene::board::{BoardCamera, Stage, above};
use crate::scene::ghosts::Ghosts;
use crate::ui::dialogs::Dialogs;
use crate::ui::interface::{Element, Interface, Layer};
use crate::ui::notices::Notices;
use crate::ui::theme::ACCENT;

/// How long the ghosts take over each move of a route.
const STEP_TIME: Duration = Duration::from_millis(1150);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Hints {
    #[default]
    None,
    Nudge,
    NextMove,
    WholeRoute,
}

#[derive(Resource, Default)]
pub(super) struct Help {
    pub hints: Hints,
    /// How often the page of the note has been turned.
    pub note_page: usize,
    /// The move of the route that the ghosts are at.
    pub step: usize,
    /// When they go on by themselves. None once the player has stepped.
    next_step: Option<Duration>,
    is_stepped_by_hand: bool,
    pub goal: Option<Goal>,
    finding: Option<Job<Option<Goal>>>,
    /// Of the game, when all this was last brought up to date.
    revision: u64,
}

impl Help {
    pub fn toggle(&mut self, hints: Hints) {
        *self = Self { hints: if self.hints == hints { Hints::None } else { hints }, ..default() };
    }

    pub fn step_to(&mut self, step: usize) {
        (self.step, self.is_stepped_by_hand) = (step, true);
    }

    /// Keeps the goal while it lies on the best route, and otherwise looks for another.
    fn follow(&mut self, game: &Game, route: &[marble_core::Direction], jobs: &Jobs) {
        let (board, position) = (game.level().board(), game.session().position());
        self.goal = self.goal.filter(|goal| goal.moves_along(board, position, route).is_some());
        if let Some(found) = self.finding.as_ref().and_then(Job::take) {
            (self.goal, self.finding) = (found.ok().flatten(), None);
            if self.goal.is_none() {
                self.hints = Hints::None;
            }
        } else if self.goal.is_none() && self.finding.is_none() {
            let (board, position, route) = (board.clone(), position.clone(), route.to_vec());
            self.finding = Some(jobs.ask(marble_work::Nudge { board, position, route }));
        }
    }
}

pub(super) fn ask(help: Res<Help>, mut advice: ResMut<Advice>) {
    advice.is_asked = help.hints != Hints::None;
}

pub(super) fn offer(
    (mut game, mut help, mut ghosts): (ResMut<Game>, ResMut<Help>, ResMut<Ghosts>),
    (advice, jobs, mut notices): (Res<Advice>, Res<Jobs>, ResMut<Notices>),
) {
    if std::mem::replace(&mut help.revision, game.revision()) != game.revision() {
        (help.step, help.next_step, help.is_stepped_by_hand, help.finding) = (0, None, false, None);
    }
    match game.session().status() {
        Status::Lost(Loss::BlueFell) => return ghosts.show_the_fall(&game),
        Status::Won if help.hints == Hints::Nudge => return help.toggle(Hints::Nudge),
        _ => {}
    }
    let Outlook::Route(route) = advice.outlook(&game) else { return };
    match help.hints {
        Hints::None => {}
        Hints::Nudge if help.goal.is_some_and(|goal| goal.is_met(game.session().position())) => {
            help.toggle(Hints::Nudge);
            notices.tell(say!("nudge-reached"));
        }
        Hints::Nudge => {
            help.follow(&game, route, &jobs);
            if let Some(Goal::Rest(colour, cell) | Goal::Sink(colour, cell, _)) = help.goal {
                ghosts.stand(&game, colour, cell);
            }
        }
        Hints::NextMove | Hints::WholeRoute => {
            help.step = help.step.min(route.len().saturating_sub(1));
            ghosts.show(
                &game,
                if help.hints == Hints::NextMove { &route[..1] } else { route },
                help.step,
            );
            game.note_ghosts();
        }
    }
}

/// The ghosts go through the route once, unless the player steps for them.
pub(super) fn go_through_the_route(
    (mut help, game, advice): (ResMut<Help>, Res<Game>, Res<Advice>),
    (motions, pace, dialogs): (Res<Motions>, Res<Pace>, Res<Dialogs>),
    (time, mut awake): (Res<Time>, ResMut<Awake>),
) {
    let has_more =
        matches!(advice.outlook(&game), Outlook::Route(route) if help.step + 1 < route.len());
    let is_held = help.is_stepped_by_hand
        || pace.reduced_motion
        || pace.speed.is_infinite()
        || dialogs.is_open();
    if help.hints == Hints::WholeRoute && has_more && motions.are_over() && !is_held {
        awake.redraw();
        // The first move is the one to make now, so it is shown for longer.
        if *help.next_step.get_or_insert(time.elapsed() + 2 * STEP_TIME) <= time.elapsed() {
            (help.step, help.next_step) = (help.step + 1, Some(time.elapsed() + STEP_TIME));
        }
    }
}

pub(super) fn ring_the_goal(
    (help, game, advice, stage): (Res<Help>, Res<Game>, Res<Advice>, Res<Stage>),
    camera: BoardCamera,
    mut interface: ResMut<Interface>,
) {
    if let Some(goal) = help.goal.filter(|_| matches!(advice.outlook(&game), Outlook::Route(_))) {
        let size = (camera.cell_size() * 1.15).round().max(24.0);
        let middle = camera.to_interface(above(stage.centre_of(goal.cell()), 0.25));
        let ring = Element::default()
            .id("goal")
            .sized(px(size), px(size))
            .rounded(size)
            .style(|node| node.border = px(4).all());
        interface.show(Layer::Board, ring.edge(ACCENT).pinned(middle - size / 2.0));
    }
}
