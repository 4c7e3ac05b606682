//! What the viewer shows around the board.

use bevy::prelude::*;

use super::Viewer;
use super::commentary::commentary;
use super::timeline::timeline;
use super::transport::{Seek, play_or_pause};
use crate::input::Action;
use crate::locale::{Words, say};
use crate::model::advice::Advice;
use crate::model::game::Game;
use crate::panels::hud::{Hud, HudDisplay};
use crate::panels::hud_layout::news_width;
use crate::panels::prompts::Prompts;
use crate::scene::board::Stage;
use crate::ui::dialogs::{Dialog, opens};
use crate::ui::interface::{Element, Emphasis, triggers};
use crate::ui::theme::*;

pub(super) fn show(
    viewer: Res<Viewer>,
    game: Res<Game>,
    advice: Res<Advice>,
    stage: Res<Stage>,
    prompts: Prompts,
    mut display: HudDisplay,
) {
    let at = viewer.point(&game);
    let mut hud = Hud::of(&game, &advice);
    hud.subtitle = vec![say!("replay-of", count = viewer.replay.moves().len()).into()];
    let (done, count) = (viewer.review.marks().len(), viewer.replay.moves().len());
    hud.subtitle
        .extend((done < count).then(|| say!("review-progress", done = done, count = count).into()));
    if let Some(Some(left)) =
        viewer.review.moves_left(advice.par(&game)).get(at).filter(|_| viewer.trial.is_none())
    {
        hud.figures.insert(1, figure(left.to_string(), say!("left-to-win"), INK));
    }
    hud.news = Some(commentary(&viewer, &game, &advice));
    let room = (news_width() - 8.0).min(900.0);
    let (maze, is_free) = (&viewer.maze, viewer.trial.is_none());
    let small = (maze.is_shown() && !maze.is_large)
        .then(|| maze.small(stage.place).control(|it| it.skips_focus = !is_free));
    let has_summary = !maze.is_large && (maze.view.drawn().is_some() || maze.view.is_too_large());
    let mut summary = has_summary.then(|| maze.view.summary());
    // A compact header has no room for it.
    hud.subtitle.extend(summary.take_if(|_| !is_compact()).map(String::from));
    let summary = summary.map(|it| caption(it).centred().sized(px(room), auto()));
    hud.side = maze.is_large.then(|| maze.large(stage.place, is_free));
    hud.below = Some(column(0.0).centred().children(summary).children(small).child(timeline(
        &viewer,
        at,
        advice.par(&game),
        room,
    )));
    let is_asked = viewer.open_question(&game).is_some();
    hud.corner = is_asked.then(|| prompts.chip(Action::Hint, say!("show-better"), true));
    if viewer.trial.is_some() {
        hud.keys.extend([
            prompts.chip(Action::Undo, say!("undo"), false),
            prompts.chip(Action::Confirm, say!("back-to-the-replay"), true),
        ]);
        return display.show("viewer", hud);
    }
    hud.keys.extend(transport(&viewer));
    display.add_view_keys(&mut hud, &prompts);
    hud.keys.push(prompts.chip(Action::Cancel, say!("back"), false));
    display.show("viewer", hud);
}

fn transport(viewer: &Viewer) -> Vec<Element> {
    let plain = |symbol: Icon, name: Words| icon_button(symbol, name, Emphasis::Plain, true);
    let mistake = small_button(Icon::TriangleAlert, say!("next-mistake"), false)
        .on_press(super::mistakes::to_next_mistake);
    let mut keys = vec![
        plain(Icon::ChevronLeft, say!("step-back")).on_press(triggers(Seek::By(-1))),
        plain(if viewer.is_playing { Icon::Pause } else { Icon::Play }, say!("play-or-pause"))
            .on_press(play_or_pause),
        plain(Icon::ChevronRight, say!("step-on")).on_press(triggers(Seek::By(1))),
        small_button(Icon::Hand, say!("try-a-move"), false).on_press(super::trial::begin),
    ];
    keys.extend(viewer.review.mistake_after(0).map(|_| mistake));
    keys.extend((!viewer.maze.is_no_secret).then(|| {
        small_button(Icon::Waypoints, say!("maze"), false).on_press(super::maze::open_large)
    }));
    keys.extend((viewer.review.has_stopped() || viewer.review.is_insisted_on).then(|| {
        small_button(Icon::Play, say!("try-anyway"), false)
            .on_press(|mut viewer: ResMut<Viewer>| viewer.review.insist())
            .enabled_if(viewer.review.has_stopped())
    }));
    keys.push(
        small_button(Icon::Ellipsis, say!("more"), false).on_press(opens(Dialog::ViewerOptions)),
    );
    keys
}
