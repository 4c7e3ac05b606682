//! Playing a level: actions go to the session, and wins are saved.

mod controls;
mod dead_end;
mod ending;
mod going_on;
mod help;
mod note;
mod pause;
mod pieces;
mod reloading;
mod status;
mod twin;

use bevy::prelude::*;
use marble_core::{Loss, Refusal, Status};

use crate::engine::phase::Phase;
use crate::input::Action;
use crate::locale::say;
use crate::model::advice::{self, Advice, Outlook};
use crate::model::campaign::Campaign;
use crate::model::game::{Game, Origin};
use crate::model::location::{GameLocation, Location};
use crate::model::navigation::Navigate;
use crate::model::reasons::Reason;
use crate::model::saving::{Preferences, Saved};
use crate::model::screens::{OpenScreens, Screen, ScreenState, screen};
use crate::panels::copying::{CopyWanted, PutOnClipboard};
use crate::panels::endless::make_endless;
use crate::panels::hud::{Hud, HudDisplay};
use crate::panels::prompts::Prompts;
use crate::platform::state::Phone;
use crate::scene::animation::Motions;
use crate::scene::audio::Sound;
use crate::ui::dialogs::{self, Dialog, showing};
use crate::ui::interface::Emphasis;
use crate::ui::notices::Notices;
use crate::ui::theme::{Icon, small_button};
use dead_end::Obstacle;
use help::{Help, HelpStep};
use pieces::Legend;

pub(super) fn plugin(app: &mut App) {
    let follow_the_solver = (help::go_through_the_route, help::offer, dead_end::tell).chain();
    screen::<Play>(app)
        .observe(copy)
        .observe(reloading::reload)
        .during(Phase::Session, (act, reloading::follow, controls::note_the_first_move))
        .during(
            Phase::Stage,
            (help::ask.before(advice::consult), follow_the_solver.after(advice::consult)),
        )
        .during(
            Phase::Presentation,
            (
                show,
                pause::show.run_if(showing(Dialog::Pause)),
                ending::celebrate,
                pieces::point_out_the_new,
                help::point_at_the_event,
                dead_end::mark,
                twin::point_at_the_change,
            ),
        );
}

/// The game itself is on the table, where the layers below can see it.
#[derive(Resource, Default)]
struct Play {
    help: Help,
    legend: Legend,
    obstacle: Obstacle,
    /// Why the game cannot be won, once the player has been told that it cannot.
    reason: Reason,
    /// The game whose dead end has been told.
    told_of_dead_end: Option<u64>,
    /// How many steps the game had when it ended a chapter.
    celebrated: Option<usize>,
    /// Whether all of the main path had been won as the game was opened.
    was_campaign_won: bool,
}

pub(super) fn open(world: &mut World, game: Game) {
    let progress = world.resource::<Saved>().progress();
    let legend = Legend::for_game(&game, progress);
    let was_campaign_won = world.resource::<Campaign>().is_won(progress);
    world.insert_resource(game);
    OpenScreens::open(world, Play { legend, was_campaign_won, ..default() });
}

impl ScreenState for Play {
    const SCREEN: Screen = Screen::Play;

    fn location(&self, world: &World) -> Option<Location> {
        let waiting = world.resource::<OpenScreens>().waiting_game(Screen::Play);
        let game = waiting.or(world.get_resource()).filter(|game| !game.is_test_run())?;
        Some(Location::Play(GameLocation::of(game)))
    }

    fn suspend(&mut self) {
        (self.help, self.reason) = default();
    }
}

fn copy(_: On<CopyWanted>, game: Res<Game>, mut commands: Commands) {
    let text = game.level().to_share_code();
    commands.trigger(PutOnClipboard { text, confirmation: say!("copied-level-code") });
}

fn act(
    mut actions: MessageReader<Action>,
    mut play: ResMut<Play>,
    mut game: ResMut<Game>,
    mut saved: ResMut<Saved>,
    advice: Res<Advice>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Play { help, legend, obstacle, .. } = &mut *play;
    for &action in actions.read() {
        let route_shown = match advice.outlook(&game) {
            Outlook::Route(route) if help.step == HelpStep::WholeRoute => route.len(),
            _ => 0,
        };
        if !game.is_test_run() && saved.progress().was_shown(game.level()) && !game.is_helped() {
            game.note_help();
        }
        let before = game.session().status();
        match (action, before) {
            (Action::Tilt(direction), _) => {
                let tilted = game.tilt(direction);
                if tilted == Err(Refusal::TooManyMoves) {
                    notices.warn(say!("too-many-moves", most = marble_core::limits::MAX_MOVES));
                }
            }
            (Action::Undo | Action::Cancel, _) | (Action::Confirm, Status::Lost(_)) => game.undo(),
            (Action::UndoHeld, _)
                if game.session().attempt_start() < game.session().steps_done() =>
            {
                game.undo()
            }
            (Action::Redo, _) => game.redo(),
            (Action::Restart, _) => {
                let was_under_way = before == Status::Playing && game.session().move_count() > 0;
                game.restart();
                if was_under_way {
                    commands.run_system_cached(tell_once_that_restart_undoes);
                }
            }
            // There is no next stage from a dead end, so help begins by leaving it.
            (Action::Help, Status::Playing)
                if *obstacle != Obstacle::None
                    && let Some(moves) = advice.moves_to_rewind(&game) =>
            {
                game.rewind(moves as usize);
                *help = default();
                help.toggle(HelpStep::KeyEvent);
            }
            (Action::Help, _) => {
                let next = help.next(&game, advice.outlook(&game));
                help.toggle(next);
            }
            (Action::Hint, _) => help.toggle(HelpStep::NextMove),
            (Action::Route, _) => help.toggle(HelpStep::WholeRoute),
            (Action::Pieces, _) => legend.turn(&game),
            (Action::StepBack | Action::StepOn | Action::Confirm, Status::Playing)
                if route_shown > 0 =>
            {
                let index =
                    help.previewed + if action == Action::StepBack { route_shown - 1 } else { 1 };
                help.preview(index % route_shown);
            }
            (Action::SetBookmark, Status::Playing) => {
                game.set_bookmark();
                notices.tell(say!("bookmark-set", number = game.session().move_count()));
            }
            (Action::ToBookmark, _) => match game.session().bookmark().map(<[_]>::to_vec) {
                Some(moves) => game.return_to(&moves),
                None => notices.tell(say!("bookmark-none")),
            },
            (Action::Back | Action::Leave | Action::TestOrSkip, _) if game.is_test_run() => {
                commands.trigger(Navigate::Back)
            }
            (Action::TestOrSkip, _) => {
                if let Origin::Endless(kind) = &game.origin {
                    make_endless(&mut commands, kind.clone());
                }
            }
            (Action::Back, _) => dialogs::open(&mut commands, Dialog::Pause),
            (Action::Leave, _) => commands.run_system_cached(going_on::go_back),
            (Action::Confirm, Status::Won) => commands.run_system_cached(going_on::go_on),
            (Action::Confirm, Status::Playing) if *obstacle != Obstacle::None => advice
                .moves_to_rewind(&game)
                .into_iter()
                .for_each(|moves| game.rewind(moves as usize)),
            (Action::Confirm, Status::Playing) if help.step == HelpStep::Idea => {
                commands.run_system_cached(going_on::take_the_lesson)
            }
            (Action::Confirm, Status::Playing) => help.note_page += 1,
            _ => {}
        }
        match (before, game.session().status()) {
            (Status::Playing, Status::Won) => {
                help.close(&mut notices);
                if !game.is_test_run() {
                    saved.keep_win(game.session().replay(), game.is_helped())
                }
            }
            (Status::Playing, Status::Lost(Loss::OutOfMoves)) => {
                _ = commands.write_message(Sound::Loss)
            }
            _ => {}
        }
    }
}

fn show(
    play: Res<Play>,
    game: Res<Game>,
    advice: Res<Advice>,
    motions: Res<Motions>,
    saved: Res<Saved>,
    mut cards: ParamSet<(ending::Ending, pieces::Rules)>,
    prompts: Prompts,
    phone: Res<Phone>,
    mut display: HudDisplay,
) {
    let Play { help, legend, obstacle, reason, .. } = &*play;
    let mut hud = Hud::of(&game, &advice);
    // Stars that the player has seen must outlast a power cut.
    let is_settled = motions.are_over() && !saved.is_writing_a_win();
    let is_marked = !game.is_test_run() && saved.progress().was_shown(game.level());
    let is_helped = game.session().status() == Status::Playing && (is_marked || game.is_helped());
    hud.subtitle.extend(is_helped.then(|| say!("won-helped").into()));
    hud.side = is_settled.then(|| cards.p0().card()).flatten().or_else(|| cards.p1().card(legend));
    hud.room_for_side = ending::WIDTH;
    hud.corner = cards.p1().tip(legend, &game);
    hud.news = (display.file_fault())
        .or_else(|| status::trouble(*obstacle, reason, &game, &advice, &prompts))
        .or_else(|| status::news(&game, &advice, help, &prompts));
    hud.below = match help.step {
        _ if *obstacle != Obstacle::None => None,
        HelpStep::None => {
            controls::teach(&game, &prompts).or_else(|| controls::welcome(&game, &saved, &prompts))
        }
        step => {
            let has_lesson = step == HelpStep::Idea && going_on::lesson(&game).is_some();
            status::more_help(help, help.next(&game, advice.outlook(&game)), has_lesson, &prompts)
        }
    };
    hud.keys.extend([
        prompts.chip(Action::Undo, say!("undo"), false).enabled_if(game.session().steps_done() > 0),
        prompts.chip(Action::Redo, say!("redo"), false).enabled_if(game.can_redo()),
    ]);
    hud.keys.extend([
        prompts.chip(Action::Restart, say!("restart"), false),
        prompts
            .chip(Action::Help, say!("help"), help.step != HelpStep::None)
            .switch(help.step != HelpStep::None),
    ]);
    let (has_pieces, is_open) = (game.level().board().pieces().next().is_some(), legend.is_open());
    hud.keys.extend(
        has_pieces.then(|| prompts.chip(Action::Pieces, say!("pieces"), is_open).switch(is_open)),
    );
    let has_bookmark = game.session().bookmark().is_some();
    // Skipping a board must not move the key that does so.
    let is_listed = has_bookmark || matches!(game.origin, Origin::Endless(_));
    hud.keys.extend(is_listed.then(|| {
        prompts.chip(Action::ToBookmark, say!("bookmark"), false).enabled_if(has_bookmark)
    }));
    if let Origin::Endless(kind) = &game.origin {
        hud.subtitle
            .push(say!("endless-wins", count = saved.progress().endless_wins(&kind.id())).into());
        hud.keys.push(prompts.chip(Action::TestOrSkip, say!("skip"), false));
    }
    hud.keys.extend(phone.is_sensor_wanted.then(|| {
        let level = |mut phone: ResMut<Phone>, mut notices: ResMut<Notices>| {
            phone.levellings += 1;
            notices.tell(say!("sensor-levelled"));
        };
        small_button(Icon::Smartphone, say!("sensor-level"), false)
            .control(|it| (it.skips_focus, it.emphasis) = (true, Emphasis::Quiet))
            .on_press(level)
    }));
    display.add_view_keys(&mut hud, &prompts);
    hud.keys.push(prompts.chip(
        Action::Back,
        if game.is_test_run() { say!("editor") } else { say!("menu") },
        false,
    ));
    display.show("play", hud);
}

fn tell_once_that_restart_undoes(mut settings: ResMut<Preferences>, mut notices: ResMut<Notices>) {
    if !std::mem::replace(&mut settings.knows_restart_undoes, true) {
        notices.tell(say!("restart-undoes"));
    }
}
