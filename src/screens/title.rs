//! The title screen, with a board that plays itself once.

use bevy::prelude::*;
use marble_core::limits::MAX_NAME_CHARS;
use marble_core::{Document, Replay, Solver};

use crate::engine::idle::Awake;
use crate::engine::phase::Phase;
use crate::locale::{Words, clipped, say};
use crate::model::campaign::shown_name;
use crate::model::daily::Days;
use crate::model::game::{Game, Origin};
use crate::model::navigation::{Arrive, Destination, EditorSource, Resume, Screen, goes_to, on};
use crate::model::resuming::UpNext;
use crate::panels::calendar;
use crate::platform::clock::today;
use crate::platform::setup::quit;
use crate::scene::animation::{Motions, PAUSE_BETWEEN_MOVES, Pace};
use crate::scene::board::board_space;
use crate::ui::dialogs::{Dialog, opens};
use crate::ui::interface::{Element, Emphasis, Interface, Layer, Role};
use crate::ui::theme::*;
use crate::workflows::opening;

/// A board with every piece, which is no level of the campaign.
const SHOWPIECE: &str = include_str!("../../assets/all-seven.ron");

pub(super) fn plugin(app: &mut App) {
    app.add_observer(set_out::<Arrive>.run_if(on(Screen::Title)))
        .add_observer(set_out::<Resume>.run_if(on(Screen::Title)))
        .add_systems(
            Update,
            (perform.in_set(Phase::Session), show.in_set(Phase::Presentation))
                .distributive_run_if(on(Screen::Title)),
        );
}

fn set_out<E: Event>(_: On<E>, mut commands: Commands) {
    let level = Document::parse(SHOWPIECE.as_bytes()).expect("it is built in").levels()[0].clone();
    let answer = Solver::new().solve(level.board());
    // Only the beginning, which leaves the pieces in the picture.
    let route = answer.route().unwrap_or_default();
    let (opening, _) = Replay::as_far_as_possible(level, &route[..route.len() / 4]);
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

fn show(next: Res<UpNext>, mut days: Days, mut interface: ResMut<Interface>) {
    let (level, origin) = next.game.clone();
    let verb = if next.has_played { say!("continue") } else { say!("play") };
    let up_next = say!("up-next", level = clipped(&shown_name(&level), MAX_NAME_CHARS));
    let words = column(0.0).grow().children([
        bold(verb.clone(), 24.0).coloured(ON_ACCENT).unbroken(),
        caption(up_next).coloured(ON_ACCENT).shortened(),
    ]);
    let play = row(space::MEDIUM)
        .padded(20.0, 0.0)
        .sized(auto(), px(76))
        .children([icon(Icon::Play, 28.0).coloured(ON_ACCENT), words]);
    let play = pressable(play, verb, Emphasis::Primary)
        .control(|control| control.first = true)
        .on_press(goes_to(Destination::Level(level, origin)));

    let tile = |symbol: Icon, name: Words| {
        let content = column(2.0).centred().grow().style(|node| node.height = px(68));
        pressable(
            content.children([icon(symbol, 22.0), label(name.clone()).shortened()]),
            name,
            Emphasis::Plain,
        )
    };
    let is_won = days.is_won(today());
    let tick = icon(Icon::CircleCheck, 18.0)
        .coloured(ACCENT)
        .spoken(Role::Image, say!("daily-won"))
        .pinned(Vec2::new(74.0, 3.0));
    let ways_to_play = row(6.0).children([
        tile(Icon::Map, say!("levels")).on_press(goes_to(Destination::Map(None))),
        tile(Icon::Calendar, say!("daily"))
            .children(is_won.then_some(tick))
            .on_press(calendar::open),
        tile(Icon::Infinity, say!("endless")).on_press(opens(Dialog::Endless)),
    ]);

    let link = |symbol: Icon, name: Words| {
        let content = row(6.0).centred().grow().style(|node| node.height = px(34));
        let content = content.children([
            icon(symbol, 16.0).coloured(MUTED),
            caption(name.clone()).coloured(INK).shortened(),
        ]);
        pressable(content, name, Emphasis::Quiet)
    };

    let rule = || {
        Element::default()
            .sized(auto(), px(1))
            .fill(INK.with_alpha(0.06))
            .style(|node| node.margin = px(space::SMALL).vertical())
    };
    let workshop = column(0.0).children([
        row(0.0).children([
            link(Icon::PencilRuler, say!("editor"))
                .on_press(goes_to(Destination::Editor(EditorSource::Blank(None)))),
            link(Icon::Folder, say!("my-levels")).on_press(goes_to(Destination::Library)),
            link(Icon::Film, say!("replays")).on_press(goes_to(Destination::Replays)),
        ]),
        row(0.0).children([
            link(Icon::FolderOpen, say!("open-file")).on_press(opening::open_file),
            link(Icon::ClipboardPaste, say!("paste-level")).on_press(opening::paste),
        ]),
        rule(),
        row(0.0).children([
            link(Icon::Settings, say!("settings")).on_press(opens(Dialog::Settings)),
            link(Icon::BookOpen, say!("rules")).on_press(opens(Dialog::Rules)),
            link(Icon::LogOut, say!("quit")).on_press(quit),
        ]),
    ]);
    let menu = column(6.0).sized(px(320), auto()).children([
        column(0.0).children([
            bold(say!("logo-first-line"), 52.0),
            bold(say!("logo-second-line"), 52.0)
                .coloured(ACCENT)
                .style(|node| node.margin.top = px(-9)),
        ]),
        body(say!("tagline")).coloured(MUTED).style(|node| node.margin.bottom = px(space::MEDIUM)),
        play,
        ways_to_play.style(|node| node.margin.bottom = px(space::SMALL)),
        workshop,
    ]);
    let margins = UiRect::new(vw(5), vw(3), px(space::MEDIUM), px(space::MEDIUM));
    let spread = row(0.0)
        .grow()
        .style(|node| (node.padding, node.column_gap) = (margins, vw(4)))
        .children([menu, board_space()]);
    interface.show(Layer::Screen, page().id("title").child(spread));
}
