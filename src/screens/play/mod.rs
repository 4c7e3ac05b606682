//! Playing a level: actions go to the session, and wins are saved.

mod ending;
mod going_on;
mod help;
mod introduction;
mod lessons;
mod note;
mod pause;
mod reloading;
mod status;

use bevy::prelude::*;
use marble_core::{Loss, Refusal, Status};

use crate::engine::phase::Phase;
use crate::input::Action;
use crate::locale::{Words, say};
use crate::model::advice::{self, Advice, Outlook};
use crate::model::game::{Game, Origin};
use crate::model::navigation::{Arrive, Destination, Navigate, Resume, Screen, on};
use crate::model::resuming;
use crate::model::saving::{Preferences, Saved};
use crate::panels::copying::{CopyWanted, PutOnClipboard};
use crate::panels::endless::make_endless;
use crate::panels::hud::{Hud, HudDisplay, ViewKeys};
use crate::panels::prompts::Prompts;
use crate::scene::animation::Motions;
use crate::scene::audio::Sound;
use crate::ui::dialogs::{Dialog, Dialogs};
use crate::ui::notices::Notices;
use help::{Help, Hints};

pub(super) fn plugin(app: &mut App) {
    let follow_up = (help::go_through_the_route, help::offer)
        .chain()
        .in_set(Phase::Stage)
        .after(advice::consult);
    app.init_resource::<Help>()
        .add_plugins((pause::plugin, reloading::plugin))
        .add_observer(arrive)
        .add_observer(resume)
        .add_observer(copy.run_if(on(Screen::Play)))
        .add_systems(Update, act.in_set(Phase::Session).run_if(on(Screen::Play)))
        .add_systems(
            Update,
            help::ask.in_set(Phase::Stage).before(advice::consult).run_if(on(Screen::Play)),
        )
        .add_systems(Update, follow_up.run_if(on(Screen::Play)))
        .add_systems(
            Update,
            (show, ending::celebrate, introduction::point_out, help::ring_the_goal)
                .in_set(Phase::Presentation)
                .run_if(on(Screen::Play)),
        );
}

fn arrive(arrive: On<Arrive>, saved: Res<Saved>, mut help: ResMut<Help>, mut commands: Commands) {
    commands.insert_resource(match arrive.0.clone() {
        Destination::Play(game) => *game,
        Destination::Level(level, origin) => resuming::as_left(saved.progress(), level, origin),
        _ => return,
    });
    *help = default();
}

fn resume(resume: On<Resume>, mut help: ResMut<Help>) {
    if resume.0 == Screen::Play {
        *help = default();
    }
}

fn copy(_: On<CopyWanted>, game: Res<Game>, mut commands: Commands) {
    let text = game.level().to_share_code();
    commands.trigger(PutOnClipboard { text, confirmation: say!("copied-level-code") });
}

fn act(
    mut actions: MessageReader<Action>,
    (mut game, mut help, mut saved): (ResMut<Game>, ResMut<Help>, ResMut<Saved>),
    (advice, settings): (Res<Advice>, Res<Preferences>),
    (mut notices, mut dialogs, mut sounds): (
        ResMut<Notices>,
        ResMut<Dialogs>,
        MessageWriter<Sound>,
    ),
    mut commands: Commands,
) {
    for &action in actions.read() {
        let route_shown = match advice.outlook(&game) {
            Outlook::Route(route) if help.hints == Hints::WholeRoute => route.len(),
            _ => 0,
        };
        let before = game.session().status();
        match (action, before) {
            (Action::Tilt(direction), _) => {
                let tilted = game.tilt(direction);
                if tilted == Err(Refusal::TooManyMoves) {
                    notices.warn(say!("too-many-moves", most = marble_core::limits::MAX_MOVES));
                }
            }
            (Action::Undo | Action::Cancel, _) | (Action::Confirm, Status::Lost(_)) => game.undo(),
            (Action::UndoMore, _)
                if game.session().attempt_start() < game.session().steps_done() =>
            {
                game.undo()
            }
            (Action::Redo, _) => game.redo(),
            (Action::Restart, _) => game.restart(),
            (Action::Nudge, _) => help.toggle(Hints::Nudge),
            (Action::Hint, _) => help.toggle(Hints::NextMove),
            (Action::Route, _) => help.toggle(Hints::WholeRoute),
            (Action::StepBack | Action::StepOn | Action::Confirm, Status::Playing)
                if route_shown > 0 =>
            {
                let step = help.step + if action == Action::StepBack { route_shown - 1 } else { 1 };
                help.step_to(step % route_shown);
            }
            (Action::SetBookmark, Status::Playing) => {
                game.set_bookmark();
                notices.tell(say!("bookmark-set", number = game.session().move_count()));
            }
            (Action::ToBookmark, _) => match game.session().bookmark().map(<[_]>::to_vec) {
                Some(moves) => game.return_to(&moves),
                None => notices.tell(say!("bookmark-none")),
            },
            (Action::Back | Action::TestOrSkip, _) if game.is_test_run() => {
                commands.trigger(Navigate::Back)
            }
            (Action::TestOrSkip, _) => {
                if let Origin::Endless(kind) = &game.origin {
                    make_endless(&mut commands, kind.clone());
                }
            }
            (Action::Back, _) => dialogs.open(Dialog::Pause),
            (Action::Confirm, Status::Won) => commands.run_system_cached(going_on::go_on),
            (Action::Confirm, Status::Playing) => {
                match status::rewind_on_offer(&game, &advice, help.hints, &settings) {
                    Some(moves) => game.rewind(moves as usize),
                    None => help.note_page += 1,
                }
            }
            _ => {}
        }
        match (before, game.session().status()) {
            (Status::Playing, Status::Won) if !game.is_test_run() => {
                saved.keep_win(game.session().replay(), game.has_seen_ghosts())
            }
            (Status::Playing, Status::Lost(Loss::OutOfMoves)) => _ = sounds.write(Sound::Loss),
            _ => {}
        }
    }
}

fn show(
    (game, advice, help): (Res<Game>, Res<Advice>, Res<Help>),
    (motions, saved, mut ending): (Res<Motions>, Res<Saved>, ending::Ending),
    (prompts, view): (Prompts, ViewKeys),
    mut display: HudDisplay,
) {
    let mut hud = Hud::of(&game, &advice);
    // Stars that the player has seen must outlast a power cut.
    let is_settled = motions.are_over() && !saved.is_writing_a_win();
    hud.side = is_settled.then(|| ending.card()).flatten();
    hud.news = display.file_fault().or_else(|| status::news(&game, &advice, &help, &prompts));
    // What is being offered already needs no second line to offer it.
    let is_quiet = help.hints == Hints::None
        && status::obstacle(&game, &advice, help.hints, &prompts.settings).is_none();
    hud.below = lessons::lesson(&game, &prompts).filter(|_| is_quiet);
    hud.keys.extend([
        prompts.chip(Action::Undo, say!("undo"), false).enabled_if(game.session().steps_done() > 0),
        prompts.chip(Action::Redo, say!("redo"), false).enabled_if(game.can_redo()),
    ]);
    let offer = |action: Action, name: Words, hints: Hints| {
        prompts.chip(action, name, help.hints == hints).switch(help.hints == hints)
    };
    hud.keys.extend([
        prompts.chip(Action::Restart, say!("restart"), false),
        offer(Action::Nudge, say!("nudge"), Hints::Nudge),
        offer(Action::Hint, say!("hint"), Hints::NextMove),
        offer(Action::Route, say!("route"), Hints::WholeRoute),
    ]);
    let has_bookmark = game.session().bookmark().is_some();
    hud.keys
        .extend(has_bookmark.then(|| prompts.chip(Action::ToBookmark, say!("bookmark"), false)));
    if let Origin::Endless(kind) = &game.origin {
        hud.subtitle
            .push(say!("endless-wins", count = saved.progress().endless_wins(&kind.id())).into());
        hud.keys.push(prompts.chip(Action::TestOrSkip, say!("skip"), false));
    }
    view.add_to(&mut hud, &prompts);
    hud.keys.push(prompts.chip(
        Action::Back,
        if game.is_test_run() { say!("editor") } else { say!("menu") },
        false,
    ));
    display.show("play", hud);
}
