//! Playing a level: actions go to the session, and wins are saved.

mod ending;
mod lessons;
pub mod resuming;
mod status;

use bevy::prelude::*;
use marble_core::{Loss, Refusal, Status, Step};

use crate::animation::Motions;
use crate::audio::Sound;
use crate::campaign::Campaign;
use crate::dialogs::{Dialog, Dialogs};
use crate::editor;
use crate::game::{Game, Origin};
use crate::ghosts::{self, Advice, Ghosts, Outlook};
use crate::hud::{Hud, ViewKeys};
use crate::input::{Action, Prompts};
use crate::interface::{Interface, Layer};
use crate::menus;
use crate::notices::Notices;
use crate::phase::Phase;
use crate::reloading::Watched;
use crate::saving::{Preferences, Saved};
use crate::screen::{self, Screen, on};

pub fn plugin(app: &mut App) {
    let follow_up =
        (offer_ghosts, resuming::remember).chain().in_set(Phase::Stage).after(ghosts::consult);
    app.init_resource::<Hints>()
        .add_systems(Update, act.in_set(Phase::Session).run_if(on(Screen::Play)))
        .add_systems(Update, follow_up.run_if(on(Screen::Play)))
        .add_systems(Update, show.in_set(Phase::Presentation).run_if(on(Screen::Play)));
}

/// How much of the way the player has asked to see.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
enum Hints {
    #[default]
    None,
    NextMove,
    WholeRoute,
}

pub fn start(world: &mut World, game: Game) {
    world.insert_resource(game);
    world.insert_resource(Hints::None);
    screen::enter(world, Screen::Play);
}

/// The words for what [`go_on`] does.
fn what_follows(game: &Game, campaign: &Campaign) -> &'static str {
    match &game.origin {
        Origin::Chapter(chapter, index) => match campaign.after(chapter, *index) {
            Some((_, 0)) => "Next chapter",
            Some(_) => "Next level",
            None => "Levels",
        },
        Origin::Endless(_) => "Next level",
        Origin::TestRun => "Back to the editor",
        Origin::File(_) | Origin::Single | Origin::Daily => "Main menu",
    }
}

fn go_on(world: &mut World) {
    match world.resource::<Game>().origin.clone() {
        Origin::Chapter(chapter, index) => {
            match world.resource::<Campaign>().after(&chapter, index) {
                Some((chapter, index)) => resuming::open(
                    world,
                    chapter.levels[index].clone(),
                    Origin::Chapter(chapter, index),
                ),
                None => menus::browse(world, chapter, Some(index)),
            }
        }
        Origin::Endless(difficulty) => menus::make_endless(world, difficulty),
        Origin::TestRun => editor::resume(world),
        Origin::File(_) | Origin::Single | Origin::Daily => menus::go_to_title(world),
    }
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
                if let Err(refusal @ Refusal::TooManyMoves) = game.tilt(direction) {
                    notices.warn(refusal);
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
                commands.queue(editor::resume)
            }
            (Action::Back, _) => dialogs.open(Dialog::Pause),
            (Action::Confirm, Status::Won) => commands.queue(go_on),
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
    (motions, campaign, watched, saved): (Res<Motions>, Res<Campaign>, Res<Watched>, Res<Saved>),
    (prompts, view): (Prompts, ViewKeys),
    mut interface: ResMut<Interface>,
) {
    let mut hud = Hud::of(&game, &advice);
    // Stars that the player has seen must outlast a power cut.
    let is_settled = motions.are_over() && !saved.is_writing_a_win();
    hud.side = is_settled.then(|| ending::card(&game, &advice, &campaign)).flatten();
    hud.news = watched.complaint().or_else(|| status::news(&game, &advice, *hints, &prompts));
    hud.below = lessons::lesson(&game, &prompts);
    let undo = prompts.chip(Action::Undo, "Undo", false);
    hud.keys.push(if game.session().steps_done() > 0 { undo } else { undo.disabled() });
    hud.keys.extend(game.can_redo().then(|| prompts.chip(Action::Redo, "Redo", false)));
    hud.keys.extend([
        prompts.chip(Action::Restart, "Restart", false),
        prompts.chip(Action::Hint, "Hint", *hints == Hints::NextMove),
        prompts.chip(Action::Route, "Route", *hints == Hints::WholeRoute),
    ]);
    view.add_to(&mut hud, &prompts);
    hud.keys.push(prompts.chip(
        Action::Back,
        if game.is_test_run() { "Editor" } else { "Menu" },
        false,
    ));
    interface.show(Layer::Screen, hud.build("play"));
}
