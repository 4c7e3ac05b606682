//! How much of the way the player has asked to see, and showing it.

use std::time::Duration;

use bevy::prelude::*;
use marble_core::{Act, Direction, KeyEvent, Loss, Status};

use super::Play;
use crate::engine::idle::Awake;
use crate::locale::say;
use crate::model::advice::{Advice, Outlook};
use crate::model::game::Game;
use crate::model::saving::Saved;
use crate::panels::pointing::Pointing;
use crate::platform::jobs::{Failed, Job, Jobs, updating};
use crate::scene::animation::{Motions, Pace};
use crate::scene::ghosts::Ghosts;
use crate::ui::dialogs::Dialogs;
use crate::ui::notices::Notices;
use crate::ui::theme::{ACCENT, INK};

/// How long the ghosts take over each move of a route.
const STEP_TIME: Duration = Duration::from_millis(1150);

/// Each gives more away than the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum HelpStep {
    #[default]
    None,
    Idea,
    KeyEvent,
    NextMove,
    WholeRoute,
}

#[derive(Default)]
pub(super) struct Help {
    pub step: HelpStep,
    /// How often the page of the note has been turned.
    pub note_page: usize,
    /// The move of the route that the ghosts are at.
    pub previewed: usize,
    /// When they go on by themselves. None once the player has stepped.
    next_step: Option<Duration>,
    is_stepped_by_hand: bool,
    pub event: Option<KeyEvent>,
    finding: Option<Job>,
    /// The last move brought the event about.
    is_reached: bool,
    /// A key event has come about, so the idea need not be told again.
    is_past_the_idea: bool,
    /// Of the game, when all this was last brought up to date.
    revision: u64,
}

impl Help {
    pub fn toggle(&mut self, step: HelpStep) {
        *self = Self { step: if self.step == step { HelpStep::None } else { step }, ..default() };
    }

    pub fn close(&mut self, notices: &mut Notices) {
        notices.withdraw(say!("event-reached"));
        *self = default();
    }

    /// What asking once more gives. With no way to win there is nothing further to show, and asking
    /// again and again must not leave a move waiting to be shown after the rewind.
    pub fn next(&self, game: &Game, outlook: Outlook) -> HelpStep {
        match self.step {
            _ if game.session().status() != Status::Playing => HelpStep::None,
            HelpStep::None if game.level().hint().trim().is_empty() || self.is_past_the_idea => {
                HelpStep::KeyEvent
            }
            HelpStep::None => HelpStep::Idea,
            _ if matches!(outlook, Outlook::DeadEnd | Outlook::TooFewMoves) => HelpStep::None,
            HelpStep::Idea => HelpStep::KeyEvent,
            HelpStep::KeyEvent => HelpStep::NextMove,
            HelpStep::NextMove => HelpStep::WholeRoute,
            HelpStep::WholeRoute => HelpStep::None,
        }
    }

    pub fn preview(&mut self, index: usize) {
        (self.previewed, self.is_stepped_by_hand) = (index, true);
    }

    /// Keeps the event while it lies on the best route, and otherwise looks for another.
    fn follow(&mut self, game: &Game, route: &[Direction], jobs: &Jobs) {
        let (board, position) = (game.level().board(), game.session().position());
        self.event = self.event.filter(|event| event.moves_along(board, position, route).is_some());
        if self.event.is_none() && self.finding.is_none() {
            let (board, position, route) = (board.clone(), position.clone(), route.to_vec());
            let keep = updating(
                |Play { help, .. }: &mut Play, found: Result<Option<KeyEvent>, Failed>| {
                    (help.event, help.finding) = (found.ok().flatten(), None);
                    if help.event.is_none() {
                        help.step = HelpStep::None;
                    }
                },
            );
            self.finding =
                Some(jobs.ask(marble_work::FindKeyEvent { board, position, route }, keep));
        }
    }
}

/// Whether the last move brought `event` about.
fn has_just_happened(event: KeyEvent, game: &Game) -> Option<bool> {
    let (session, board) = (game.session(), game.level().board());
    let before = session.position_after(session.move_count().checked_sub(1)?)?;
    Some(KeyEvent::all_in(board, &board.tilt(before, *session.moves().last()?)).contains(&event))
}

pub(super) fn ask(play: Res<Play>, mut advice: ResMut<Advice>) {
    advice.is_asked = play.help.step != HelpStep::None;
}

pub(super) fn offer(
    mut game: ResMut<Game>,
    mut play: ResMut<Play>,
    mut ghosts: ResMut<Ghosts>,
    advice: Res<Advice>,
    jobs: Res<Jobs>,
    mut notices: ResMut<Notices>,
    mut saved: ResMut<Saved>,
) {
    let help = &mut play.help;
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
    game.has_seen_the_idea |= help.step != HelpStep::None;
    let Outlook::Route(route) = advice.outlook(&game) else { return };
    match help.step {
        HelpStep::None | HelpStep::Idea => {}
        HelpStep::KeyEvent if help.is_reached => {
            *help = Help { is_past_the_idea: true, ..default() };
            notices.tell(say!("event-reached"));
        }
        HelpStep::KeyEvent => {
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
        HelpStep::NextMove | HelpStep::WholeRoute => {
            help.previewed = help.previewed.min(route.len().saturating_sub(1));
            ghosts.show(
                &game,
                if help.step == HelpStep::NextMove { &route[..1] } else { route },
                help.previewed,
            );
            game.note_help();
            saved.note_shown(game.level());
        }
    }
}

/// The ghosts go through the route once, unless the player steps for them.
pub(super) fn go_through_the_route(
    mut play: ResMut<Play>,
    game: Res<Game>,
    advice: Res<Advice>,
    motions: Res<Motions>,
    pace: Res<Pace>,
    dialogs: Res<Dialogs>,
    time: Res<Time>,
    mut awake: ResMut<Awake>,
) {
    let help = &mut play.help;
    let has_more =
        matches!(advice.outlook(&game), Outlook::Route(route) if help.previewed + 1 < route.len());
    let is_held = help.is_stepped_by_hand
        || pace.reduced_motion
        || pace.speed.is_infinite()
        || dialogs.is_open();
    if help.step == HelpStep::WholeRoute && has_more && motions.are_over() && !is_held {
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
    play: Res<Play>,
    game: Res<Game>,
    advice: Res<Advice>,
    motions: Res<Motions>,
    mut pointing: Pointing,
) {
    let is_shown = matches!(advice.outlook(&game), Outlook::Route(_));
    let Some(event) = play.help.event.filter(|_| is_shown) else { return };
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
