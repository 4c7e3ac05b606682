//! How much of the way the player has asked to see, and showing it.

use std::time::Duration;

use bevy::prelude::*;
use marble_core::{Act, Direction, KeyEvent, Loss, Status};

use crate::engine::idle::Awake;
use crate::locale::say;
use crate::model::advice::{Advice, Outlook};
use crate::model::game::Game;
use crate::model::saving::Saved;
use crate::panels::pointing::Pointing;
use crate::platform::jobs::{Job, Jobs};
use crate::scene::animation::{Motions, Pace};
use crate::scene::ghosts::Ghosts;
use crate::ui::dialogs::Dialogs;
use crate::ui::notices::Notices;
use crate::ui::theme::{ACCENT, INK};

/// How long the ghosts take over each move of a route.
const STEP_TIME: Duration = Duration::from_millis(1150);

/// Each gives more away than the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Step {
    #[default]
    None,
    Idea,
    KeyEvent,
    NextMove,
    WholeRoute,
}

#[derive(Resource, Default)]
pub(super) struct Help {
    pub step: Step,
    /// How often the page of the note has been turned.
    pub note_page: usize,
    /// The move of the route that the ghosts are at.
    pub previewed: usize,
    /// When they go on by themselves. None once the player has stepped.
    next_step: Option<Duration>,
    is_stepped_by_hand: bool,
    pub event: Option<KeyEvent>,
    finding: Option<Job<Option<KeyEvent>>>,
    /// The last move brought the event about.
    is_reached: bool,
    /// A key event has come about, so the idea need not be told again.
    is_past_the_idea: bool,
    /// Of the game, when all this was last brought up to date.
    revision: u64,
}

impl Help {
    pub fn toggle(&mut self, step: Step) {
        *self = Self { step: if self.step == step { Step::None } else { step }, ..default() };
    }

    pub fn close(&mut self, notices: &mut Notices) {
        notices.withdraw(say!("event-reached"));
        *self = default();
    }

    /// What asking once more gives. With no way to win there is nothing further to show, and asking
    /// again and again must not leave a move waiting to be shown after the rewind.
    pub fn next(&self, game: &Game, outlook: Outlook) -> Step {
        match self.step {
            _ if game.session().status() != Status::Playing => Step::None,
            Step::None if game.level().hint().trim().is_empty() || self.is_past_the_idea => {
                Step::KeyEvent
            }
            Step::None => Step::Idea,
            _ if matches!(outlook, Outlook::DeadEnd | Outlook::TooFewMoves) => Step::None,
            Step::Idea => Step::KeyEvent,
            Step::KeyEvent => Step::NextMove,
            Step::NextMove => Step::WholeRoute,
            Step::WholeRoute => Step::None,
        }
    }

    pub fn preview(&mut self, index: usize) {
        (self.previewed, self.is_stepped_by_hand) = (index, true);
    }

    /// Keeps the event while it lies on the best route, and otherwise looks for another.
    fn follow(&mut self, game: &Game, route: &[Direction], jobs: &Jobs) {
        let (board, position) = (game.level().board(), game.session().position());
        self.event = self.event.filter(|event| event.moves_along(board, position, route).is_some());
        if let Some(found) = self.finding.as_ref().and_then(Job::take) {
            (self.event, self.finding) = (found.ok().flatten(), None);
            if self.event.is_none() {
                self.step = Step::None;
            }
        } else if self.event.is_none() && self.finding.is_none() {
            let (board, position, route) = (board.clone(), position.clone(), route.to_vec());
            self.finding = Some(jobs.ask(marble_work::FindKeyEvent { board, position, route }));
        }
    }
}

/// Whether the last move brought `event` about.
fn has_just_happened(event: KeyEvent, game: &Game) -> Option<bool> {
    let (session, board) = (game.session(), game.level().board());
    let before = session.position_after(session.move_count().checked_sub(1)?)?;
    Some(KeyEvent::all_in(board, &board.tilt(before, *session.moves().last()?)).contains(&event))
}

pub(super) fn ask(help: Res<Help>, mut advice: ResMut<Advice>) {
    advice.is_asked = help.step != Step::None;
}

pub(super) fn offer(
    (mut game, mut help, mut ghosts): (ResMut<Game>, ResMut<Help>, ResMut<Ghosts>),
    (advice, jobs, mut notices): (Res<Advice>, Res<Jobs>, ResMut<Notices>),
    mut saved: ResMut<Saved>,
) {
    if std::mem::replace(&mut help.revision, game.revision()) != game.revision() {
        (help.previewed, help.next_step, help.is_stepped_by_hand, help.finding) =
            (0, None, false, None);
        help.is_reached =
            help.event.and_then(|event| has_just_happened(event, &game)) == Some(true);
    }
    if help.is_past_the_idea && game.session().status() != Status::Playing {
        notices.withdraw(say!("event-reached"));
    }
    match game.session().status() {
        Status::Lost(Loss::BlueFell) => return ghosts.show_the_fall(&game),
        Status::Won => return help.close(&mut notices),
        _ => {}
    }
    game.has_seen_the_idea |= help.step != Step::None;
    let Outlook::Route(route) = advice.outlook(&game) else { return };
    match help.step {
        Step::None | Step::Idea => {}
        Step::KeyEvent if help.is_reached => {
            *help = Help { is_past_the_idea: true, ..default() };
            notices.tell(say!("event-reached"));
        }
        Step::KeyEvent => {
            help.follow(&game, route, &jobs);
            if let Some(event) =
                help.event.filter(|it| !matches!(it.act, Act::Breaks | Act::GoesThrough))
            {
                ghosts.stand(
                    &game,
                    game.session().position().marbles()[event.marble].colour,
                    event.cell,
                );
            }
        }
        Step::NextMove | Step::WholeRoute => {
            help.previewed = help.previewed.min(route.len().saturating_sub(1));
            ghosts.show(
                &game,
                if help.step == Step::NextMove { &route[..1] } else { route },
                help.previewed,
            );
            game.note_help();
            saved.note_shown(game.level());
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
        matches!(advice.outlook(&game), Outlook::Route(route) if help.previewed + 1 < route.len());
    let is_held = help.is_stepped_by_hand
        || pace.reduced_motion
        || pace.speed.is_infinite()
        || dialogs.is_open();
    if help.step == Step::WholeRoute && has_more && motions.are_over() && !is_held {
        awake.redraw();
        // The first move is the one to make now, so it is shown for longer.
        if *help.next_step.get_or_insert(time.elapsed() + 2 * STEP_TIME) <= time.elapsed() {
            (help.previewed, help.next_step) =
                (help.previewed + 1, Some(time.elapsed() + STEP_TIME));
        }
    }
}

/// Where there are several marbles of its colour, the one that is meant gets a ring too.
pub(super) fn point_at_the_event(
    (help, game, advice, motions): (Res<Help>, Res<Game>, Res<Advice>, Res<Motions>),
    mut pointing: Pointing,
) {
    let is_shown = matches!(advice.outlook(&game), Outlook::Route(_));
    let Some(event) = help.event.filter(|_| is_shown) else { return };
    pointing.ring(event.cell, ACCENT);
    if is_one_of_several(event, &game) && motions.are_over() {
        let cell = game.session().position().marbles()[event.marble].cell;
        pointing.ring(cell, INK);
        pointing.tag(cell, say!("this-one"), cell.row > event.cell.row);
    }
}

fn is_one_of_several(event: KeyEvent, game: &Game) -> bool {
    let marbles = game.session().position().marbles();
    marbles.iter().filter(|it| !it.fallen && it.colour == marbles[event.marble].colour).count() > 1
}
