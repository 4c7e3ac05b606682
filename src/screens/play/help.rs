//! How much of the way the player has asked to see, and showing it.

use std::time::Duration;

use bevy::prelude::*;
use marble_core::{Direction, KeyEvent, Loss, Status};
use marble_work::FindKeyEvent;

use super::Play;
use crate::engine::idle::Awake;
use crate::locale::say;
use crate::model::advice::{Advice, Outlook};
use crate::model::game::Game;
use crate::model::saving::Saved;
use crate::panels::pointing::Pointing;
use crate::panels::stage_marks::{point_at_stage, still_to_arrive};
use crate::platform::jobs::{Failed, Job, Jobs, updating};
use crate::scene::animation::{Motions, Pace};
use crate::scene::ghosts::Ghosts;
use crate::scene::ghosts::annotations::Annotations;
use crate::ui::dialogs::Dialogs;
use crate::ui::notices::Notices;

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
    /// The search for one has ended without one.
    pub has_no_event: bool,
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

    /// Asks once for each position. What has been told stays, if it is still good.
    fn follow(&mut self, game: &Game, route: &[Direction], jobs: &Jobs) {
        self.finding.get_or_insert_with(|| {
            let keep = updating(
                |Play { help, .. }: &mut Play, found: Result<Option<KeyEvent>, Failed>| {
                    help.event = found.ok().flatten();
                    help.has_no_event = help.event.is_none();
                },
            );
            let (level, position) = (game.level().clone(), game.session().position().clone());
            let moves_left = game.session().moves_left().unwrap_or(u32::MAX);
            jobs.ask(
                FindKeyEvent {
                    level,
                    position,
                    route: route.to_vec(),
                    moves_left,
                    told: self.event.clone(),
                },
                keep,
            )
        });
    }
}

/// Whether the last move brought `event` about.
fn has_just_happened(event: &KeyEvent, game: &Game) -> Option<bool> {
    let (session, board) = (game.session(), game.level().board());
    let before = session.position_after(session.move_count().checked_sub(1)?)?;
    Some(event.is_done_by(board, &board.tilt(before, *session.moves().last()?)))
}

pub(super) fn ask(play: Res<Play>, mut advice: ResMut<Advice>) {
    advice.is_asked = play.help.step != HelpStep::None;
}

pub(super) fn offer(
    mut game: ResMut<Game>,
    mut play: ResMut<Play>,
    mut ghosts: ResMut<Ghosts>,
    mut annotations: ResMut<Annotations>,
    advice: Res<Advice>,
    jobs: Res<Jobs>,
    mut notices: ResMut<Notices>,
    mut saved: ResMut<Saved>,
) {
    let help = &mut play.help;
    if std::mem::replace(&mut help.revision, game.revision()) != game.revision() {
        (help.previewed, help.next_step, help.is_stepped_by_hand, help.finding) =
            (0, None, false, None);
        help.has_no_event = false;
        help.is_reached =
            help.event.as_ref().and_then(|event| has_just_happened(event, &game)) == Some(true);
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
            if let Some(event) = &help.event {
                annotations.ghosts = still_to_arrive(&event.stage, game.session().position());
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

pub(super) fn point_at_the_event(
    play: Res<Play>,
    game: Res<Game>,
    advice: Res<Advice>,
    mut pointing: Pointing,
) {
    if let (Some(event), Outlook::Route(_)) = (&play.help.event, advice.outlook(&game)) {
        point_at_stage(&event.stage, game.session().position(), &mut pointing);
    }
}
