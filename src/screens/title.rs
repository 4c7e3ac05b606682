//! The title screen, with a board that plays itself once.

use std::sync::Arc;

use bevy::prelude::*;
use marble_core::{Replay, Solver};

use crate::engine::idle::Awake;
use crate::engine::phase::Phase;
use crate::engine::platform::quit;
use crate::locale::{Words, clipped, say};
use crate::model::campaign::Campaign;
use crate::model::game::{Game, Origin};
use crate::model::navigation::{Arrive, Destination, Manuscript, Resume, Screen, goes_to, on};
use crate::model::resuming;
use crate::model::saving::Saved;
use crate::panels::{endless, sharing};
use crate::scene::animation::{Motions, PAUSE_BETWEEN_MOVES, Pace};
use crate::scene::board::board_space;
use crate::ui::dialogs::{Dialog, opens};
use crate::ui::interface::{Emphasis, Interface, Layer};
use crate::ui::theme::*;

/// The chapter and the level that are shown. Its solution gives little away so far into the game.
const SHOWPIECE: (usize, usize) = (4, 4);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(set_out::<Arrive>.run_if(on(Screen::Title)))
        .add_observer(set_out::<Resume>.run_if(on(Screen::Title)))
        .add_systems(
            Update,
            (perform.in_set(Phase::Session), show.in_set(Phase::Presentation))
                .distributive_run_if(on(Screen::Title)),
        );
}

fn set_out<E: Event>(_: On<E>, campaign: Res<Campaign>, mut commands: Commands) {
    let level = campaign.0[SHOWPIECE.0].levels[SHOWPIECE.1].clone();
    let answer = Solver::new().solve(level.board());
    // Only the first half, which spoils nothing and leaves every marble in the picture.
    let route = answer.route().unwrap_or_default();
    let (opening, _) = Replay::as_far_as_possible(level, &route[..route.len() / 2]);
    commands.insert_resource(Game::new(opening.session(), Origin::Single));
}

fn perform(
    mut game: ResMut<Game>,
    (motions, pace, time): (Res<Motions>, Res<Pace>, Res<Time>),
    mut awake: ResMut<Awake>,
    mut rested: Local<f32>,
) {
    if game.can_redo() && !pace.reduced_motion {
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
    let up_next =
        say!("up-next", level = clipped(level.name(), marble_core::limits::MAX_NAME_CHARS));
    let chapter = match &origin {
        Origin::Chapter(chapter, _) => Arc::clone(chapter),
        _ => Arc::clone(&campaign.0[0]),
    };
    let plain = |symbol: Icon, words: Words| button(symbol, words, Emphasis::Plain).grow();
    let pair = |one, other| row(space::SMALL).children([one, other]);
    let menu = column(6.0).sized(px(320), auto()).children([
        column(0.0).children([
            bold(say!("logo-first-line"), 52.0),
            bold(say!("logo-second-line"), 52.0)
                .coloured(ACCENT)
                .style(|node| node.margin.top = px(-14)),
        ]),
        body(say!("tagline")).coloured(MUTED).style(|node| node.margin.bottom = px(space::SMALL)),
        button(
            Icon::Play,
            if has_played { say!("continue") } else { say!("play") },
            Emphasis::Primary,
        )
        .on_press(goes_to(Destination::Level(level, origin))),
        row(0.0)
            .centred()
            .child(caption(up_next).shortened())
            .style(|node| node.margin.bottom = px(space::TINY)),
        button(Icon::LayoutGrid, say!("levels"), Emphasis::Plain)
            .on_press(goes_to(Destination::Levels(chapter, None))),
        pair(
            plain(Icon::Infinity, say!("endless")).on_press(opens(Dialog::Endless)),
            plain(Icon::Calendar, say!("daily")).on_press(endless::make_daily),
        ),
        pair(
            plain(Icon::Folder, say!("my-levels")).on_press(goes_to(Destination::Library)),
            plain(Icon::PencilRuler, say!("editor"))
                .on_press(goes_to(Destination::Editor(Manuscript::Blank))),
        ),
        pair(
            plain(Icon::Film, say!("replays")).on_press(goes_to(Destination::Replays)),
            plain(Icon::ClipboardPaste, say!("paste-level")).on_press(sharing::paste),
        ),
        pair(
            plain(Icon::Settings, say!("settings")).on_press(opens(Dialog::Settings)),
            plain(Icon::BookOpen, say!("rules")).on_press(opens(Dialog::Rules)),
        ),
        button(Icon::LogOut, say!("quit"), Emphasis::Quiet).on_press(quit),
    ]);
    let margins = UiRect::new(vw(5), vw(3), px(space::MEDIUM), px(space::MEDIUM));
    let spread = row(0.0)
        .grow()
        .style(|node| (node.padding, node.column_gap) = (margins, vw(4)))
        .children([menu, board_space()]);
    interface.show(Layer::Screen, page().id("title").child(spread));
}
