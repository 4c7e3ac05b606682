//! The title screen, with a board that plays itself once.

use std::sync::Arc;

use bevy::prelude::*;
use marble_core::{Replay, Solver};

use super::{browse, endless, replays};
use crate::animation::{Motions, PAUSE_BETWEEN_MOVES, Pace};
use crate::board::board_space;
use crate::campaign::Campaign;
use crate::dialogs::{Dialog, opens};
use crate::game::{Game, Origin};
use crate::idle::Awake;
use crate::interface::{Interface, Kind, Layer};
use crate::phase::Phase;
use crate::play::resuming;
use crate::saving::Saved;
use crate::screen::{self, Screen, on};
use crate::theme::*;

/// The chapter and the level that are shown. Its solution gives little away so far into the game.
const SHOWPIECE: (usize, usize) = (4, 4);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (perform.in_set(Phase::Session), show.in_set(Phase::Presentation))
            .distributive_run_if(on(Screen::Title)),
    );
}

pub fn go_to_title(world: &mut World) {
    let level = world.resource::<Campaign>().0[SHOWPIECE.0].levels[SHOWPIECE.1].clone();
    let answer = Solver::new().solve(level.board());
    // Only the first half, which spoils nothing and leaves every marble in the picture.
    let route = answer.route().unwrap_or_default();
    let (opening, _) = Replay::as_far_as_possible(level, &route[..route.len() / 2]);
    world.insert_resource(Game::new(opening.session(), Origin::Single));
    screen::enter(world, Screen::Title);
}

fn perform(
    mut game: ResMut<Game>,
    (motions, pace, time): (Res<Motions>, Res<Pace>, Res<Time>),
    mut awake: ResMut<Awake>,
    mut rested: Local<f32>,
) {
    if game.can_redo() && !pace.calm {
        awake.redraw();
        *rested = if motions.are_over() { *rested + time.delta_secs() } else { 0.0 };
        if *rested > PAUSE_BETWEEN_MOVES {
            *rested = 0.0;
            game.redo();
        }
    }
}

fn show(saved: Res<Saved>, campaign: Res<Campaign>, mut interface: ResMut<Interface>) {
    let (level, origin) = resuming::where_to_continue(saved.progress(), &campaign);
    let has_played = saved.progress().last_played().is_some();
    let up_next = format!("Up next: {}", clipped(level.name(), 28));
    let chapter = match &origin {
        Origin::Chapter(chapter, _) => Arc::clone(chapter),
        _ => Arc::clone(&campaign.0[0]),
    };
    let plain = |symbol: Icon, text: &str| button(symbol, text, Kind::Plain).grow();
    let pair = |one, other| row(space::SMALL).children([one, other]);
    let menu = column(6.0).sized(px(320), auto()).children([
        column(0.0).children([
            bold("Marble", 52.0),
            bold("Escape", 52.0).coloured(ACCENT).style(|node| node.margin.top = px(-14)),
        ]),
        body("Sink the red. Keep the blue.")
            .coloured(MUTED)
            .style(|node| node.margin.bottom = px(space::SMALL)),
        button(Icon::Play, if has_played { "Continue" } else { "Play" }, Kind::Primary)
            .on_press(move |world| resuming::open(world, level.clone(), origin.clone())),
        caption(up_next).centred().style(|node| node.margin.bottom = px(space::TINY)),
        button(Icon::LayoutGrid, "Levels", Kind::Plain)
            .on_press(move |world| browse(world, Arc::clone(&chapter), None)),
        pair(
            plain(Icon::Infinity, "Endless").on_press(opens(Dialog::Endless)),
            plain(Icon::Calendar, "Daily").on_press(endless::make_daily),
        ),
        pair(
            plain(Icon::Folder, "My levels").on_press(super::go_to_own_levels),
            plain(Icon::PencilRuler, "Editor")
                .on_press(|world| crate::editor::open(world, crate::editor::Sketch::blank(), None)),
        ),
        pair(
            plain(Icon::Film, "Replays").on_press(replays::go_to_replays),
            plain(Icon::ClipboardPaste, "Paste level").on_press(crate::sharing::paste),
        ),
        pair(
            plain(Icon::Settings, "Settings").on_press(opens(Dialog::Settings)),
            plain(Icon::BookOpen, "Rules").on_press(opens(Dialog::Rules)),
        ),
        button(Icon::LogOut, "Quit", Kind::Quiet)
            .on_press(|world| _ = world.write_message(AppExit::Success)),
    ]);
    let margins = UiRect::new(vw(5), vw(3), px(space::MEDIUM), px(space::MEDIUM));
    let spread = row(0.0)
        .grow()
        .style(|node| (node.padding, node.column_gap) = (margins, vw(4)))
        .children([menu, board_space()]);
    interface.show(Layer::Screen, page().with("title", ()).child(spread));
}
