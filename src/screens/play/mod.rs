//! Playing a level: actions go to the session, and wins are saved.

mod ending;
mod introduction;
mod lessons;
mod pause;
mod reloading;
mod sequel;
mod status;

use bevy::prelude::*;
use marble_core::{Loss, Refusal, Status, Step};

use crate::engine::phase::Phase;
use crate::input::Action;
use crate::locale::say;
use crate::model::advice::{self, Advice, Outlook};
use crate::model::game::{Game, Origin};
use crate::model::navigation::{Arrive, Destination, Navigate, Resume, Screen, on};
use crate::model::resuming;
use crate::model::saving::{Preferences, Saved};
use crate::panels::endless::make_endless;
use crate::panels::hud::{Hud, HudDisplay, ViewKeys};
use crate::panels::prompts::Prompts;
use crate::panels::sharing::{CopyWanted, PutOnClipboard};
use crate::scene::animation::Motions;
use crate::scene::audio::Sound;
use crate::scene::ghosts::Ghosts;
use crate::ui::dialogs::{Dialog, Dialogs};
use crate::ui::notices::Notices;

pub(super) fn plugin(app: &mut App) {
    let follow_up = offer_ghosts.in_set(Phase::Stage).after(advice::consult);
    app.init_resource::<Hints>()
        .add_plugins((pause::plugin, reloading::plugin))
        .add_observer(arrive)
        .add_observer(resume)
        .add_observer(copy.run_if(on(Screen::Play)))
        .add_systems(Update, act.in_set(Phase::Session).run_if(on(Screen::Play)))
        .add_systems(Update, follow_up.run_if(on(Screen::Play)))
        .add_systems(
            Update,
            (show, ending::celebrate, introduction::point_out)
                .in_set(Phase::Presentation)
                .run_if(on(Screen::Play)),
        );
}

/// How much of the way the player has asked to see.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
enum Hints {
    #[default]
    None,
    NextMove,
    WholeRoute,
}

fn arrive(arrive: On<Arrive>, saved: Res<Saved>, mut hints: ResMut<Hints>, mut commands: Commands) {
    commands.insert_resource(match arrive.0.clone() {
        Destination::Play(game) => *game,
        Destination::Level(level, origin) => resuming::as_left(saved.progress(), level, origin),
        _ => return,
    });
    *hints = Hints::None;
}

fn resume(resume: On<Resume>, mut hints: ResMut<Hints>) {
    if resume.0 == Screen::Play {
        *hints = Hints::None;
    }
}

fn copy(_: On<CopyWanted>, game: Res<Game>, mut commands: Commands) {
    let text = game.level().to_share_code();
    commands.trigger(PutOnClipboard { text, confirmation: say!("copied-level-code") });
}

fn act(
    mut actions: MessageReader<Action>,
    (mut game, mut hints, mut saved): (ResMut<Game>, ResMut<Hints>, ResMut<Saved>),
    (advice, settings): (Res<Advice>, Res<Preferences>),
    (mut notices, mut dialogs, mut sounds): (
        ResMut<Notices>,
        ResMut<Dialogs>,
        MessageWriter<Sound>,
    ),
    mut commands: Commands,
) {
    for &action in actions.read() {
        let toggled = |wanted: Hints| if *hints == wanted { Hints::None } else { wanted };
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
                if game.session().history()[..game.session().steps_done()].last()
                    != Some(&Step::Restart) =>
            {
                game.undo()
            }
            (Action::Redo, _) => game.redo(),
            (Action::Restart, _) => game.restart(),
            (Action::Hint, _) => *hints = toggled(Hints::NextMove),
            (Action::Route, _) => *hints = toggled(Hints::WholeRoute),
            (Action::Back | Action::TestRun, _) if game.is_test_run() => {
                commands.trigger(Navigate::Back)
            }
            (Action::TestRun, _) => {
                if let Origin::Endless(kind) = &game.origin {
                    make_endless(&mut commands, kind.clone());
                }
            }
            (Action::Back, _) => dialogs.open(Dialog::Pause),
            (Action::Confirm, Status::Won) => commands.run_system_cached(sequel::go_on),
            (Action::Confirm, Status::Playing) => {
                if let Some(moves) = status::rewind_on_offer(&game, &advice, *hints, &settings) {
                    let target = game.session().steps_done() - moves as usize;
                    game.seek(target);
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

fn offer_ghosts(
    mut game: ResMut<Game>,
    hints: Res<Hints>,
    advice: Res<Advice>,
    mut ghosts: ResMut<Ghosts>,
) {
    if let Outlook::Route(route) = advice.outlook(&game)
        && *hints != Hints::None
    {
        ghosts.show(&game, if *hints == Hints::NextMove { &route[..1] } else { route });
        game.note_ghosts();
    }
}

fn show(
    (game, advice, hints): (Res<Game>, Res<Advice>, Res<Hints>),
    (motions, saved, mut ending): (Res<Motions>, Res<Saved>, ending::Ending),
    (prompts, view): (Prompts, ViewKeys),
    mut display: HudDisplay,
) {
    let mut hud = Hud::of(&game, &advice);
    // Stars that the player has seen must outlast a power cut.
    let is_settled = motions.are_over() && !saved.is_writing_a_win();
    hud.side = is_settled.then(|| ending.card()).flatten();
    hud.news = display.file_fault().or_else(|| status::news(&game, &advice, *hints, &prompts));
    hud.below = lessons::lesson(&game, &prompts);
    let undo = prompts.chip(Action::Undo, say!("undo"), false);
    hud.keys.push(if game.session().steps_done() > 0 { undo } else { undo.disabled() });
    hud.keys.extend(game.can_redo().then(|| prompts.chip(Action::Redo, say!("redo"), false)));
    hud.keys.extend([
        prompts.chip(Action::Restart, say!("restart"), false),
        prompts.chip(Action::Hint, say!("hint"), *hints == Hints::NextMove),
        prompts.chip(Action::Route, say!("route"), *hints == Hints::WholeRoute),
    ]);
    if let Origin::Endless(kind) = &game.origin {
        hud.subtitle
            .push(say!("endless-wins", count = saved.progress().endless_wins(&kind.id())).into());
        hud.keys.push(prompts.chip(Action::TestRun, say!("skip"), false));
    }
    view.add_to(&mut hud, &prompts);
    hud.keys.push(prompts.chip(
        Action::Back,
        if game.is_test_run() { say!("editor") } else { say!("menu") },
        false,
    ));
    display.show("play", hud);
}
