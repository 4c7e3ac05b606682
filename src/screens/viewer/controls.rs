//! What the viewer shows around the board.

use bevy::prelude::*;
use marble_core::{Loss, Mark, Status};

use super::timeline::{look_of, timeline};
use super::transport::{SPEEDS, Seek, play_or_pause};
use super::{Viewer, exporting, take_over};
use crate::engine::phase::Phase;
use crate::input::{Action, Device};
use crate::locale::{Words, say, way};
use crate::model::advice::{Advice, Outlook};
use crate::model::game::Game;
use crate::model::navigation::{Screen, on};
use crate::panels::hud::{Hud, HudDisplay, ViewKeys};
use crate::panels::prompts::Prompts;
use crate::panels::sharing::CopyWanted;
use crate::ui::interface::{Element, Emphasis, triggers};
use crate::ui::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Phase::Presentation).run_if(on(Screen::Viewer)));
}

fn show(
    (viewer, game, advice): (Res<Viewer>, Res<Game>, Res<Advice>),
    prompts: Prompts,
    view: ViewKeys,
    mut display: HudDisplay,
) {
    let at = game.session().steps_done();
    let mut hud = Hud::of(&game, &advice);
    hud.subtitle = vec![say!("replay-of", count = viewer.replay.moves().len()).into()];
    hud.news = Some(commentary(&viewer, at, advice.at_start(&game)));
    let deck = column(space::TINY).children([timeline(&viewer, at), transport(&viewer)]);
    hud.below = Some(deck.style(|node| {
        (node.width, node.max_width, node.align_self) = (percent(100), px(880), AlignSelf::Center)
    }));
    // These share the keys' row, so that a small window needs no third one.
    hud.keys.push(ways_onward());
    // The pad's B leaves the viewer, so it is not offered for stepping back.
    if *prompts.device != Device::Pad {
        hud.keys.push(prompts.chip(Action::Undo, say!("previous"), false));
    }
    hud.keys.push(prompts.chip(Action::Redo, say!("next"), false));
    view.add_to(&mut hud, &prompts);
    hud.keys.push(prompts.chip(Action::Cancel, say!("back"), false));
    display.show("viewer", hud);
}

/// About the move that comes next, since that is the one that a ghost can better.
fn commentary(viewer: &Viewer, at: usize, from_start: Outlook) -> Element {
    if viewer.races {
        let text = match from_start {
            Outlook::Route(route) if at >= route.len() => {
                say!("race-finished", count = route.len())
            }
            Outlook::Route(route) => {
                say!("race-to-go", count = route.len() - at)
            }
            Outlook::Thinking => say!("thinking-of-route"),
            _ => say!("race-no-solution"),
        };
        return remark(Icon::Ghost, text, INK);
    }
    let Some(direction) = viewer.replay.moves().get(at) else {
        return match viewer.replay.status() {
            Status::Won => remark(Icon::Trophy, say!("replay-won", count = at), INK),
            Status::Lost(Loss::BlueFell) => {
                remark(Icon::CircleSlash, say!("replay-blue-fell"), TROUBLE)
            }
            Status::Lost(_) => remark(Icon::CircleSlash, say!("replay-out-of-moves"), TROUBLE),
            Status::Playing => remark(Icon::Info, say!("replay-mid-game"), INK),
        };
    };
    let mark = viewer.review.mark(at);
    let (number, tilt) = (at + 1, way(*direction));
    let verdict = match mark {
        Some(Mark::Optimal) => say!("mark-optimal", number = number, way = tilt),
        Some(Mark::Wasteful { by, better }) => {
            say!("mark-wasteful", number = number, way = tilt, count = by, better = way(better))
        }
        Some(Mark::Fatal { better }) => {
            say!("mark-fatal", number = number, way = tilt, better = way(better))
        }
        Some(Mark::Hopeless) => say!("mark-hopeless", number = number, way = tilt),
        Some(_) => say!("mark-unknown", number = number, way = tilt),
        None => say!("mark-pending", number = number, way = tilt),
    };
    let (symbol, colour) = look_of(mark);
    remark(symbol, verdict, colour)
}

fn transport(viewer: &Viewer) -> Element {
    let plain = |symbol: Icon, name: Words| icon_button(symbol, name, Emphasis::Plain, true);
    let change = |change: fn(&mut Viewer)| move |mut viewer: ResMut<Viewer>| change(&mut viewer);
    let speed = row(0.0)
        .centred()
        .sized(px(36), auto())
        .child(label(say!("playback-speed", times = SPEEDS[viewer.speed].1)).unbroken());
    let groups = [
        row(2.0).children([
            plain(Icon::SkipBack, say!("to-start")).on_press(triggers(Seek::To(0))),
            plain(Icon::ChevronLeft, say!("step-back")).on_press(triggers(Seek::By(-1))),
            icon_button(
                if viewer.is_playing { Icon::Pause } else { Icon::Play },
                say!("play-or-pause"),
                Emphasis::Primary,
                true,
            )
            .on_press(play_or_pause),
            plain(Icon::ChevronRight, say!("step-on")).on_press(triggers(Seek::By(1))),
            plain(Icon::SkipForward, say!("to-end")).on_press(triggers(Seek::To(usize::MAX))),
        ]),
        row(0.0).children([
            plain(Icon::Minus, say!("slower"))
                .on_press(change(|viewer| viewer.speed = viewer.speed.saturating_sub(1))),
            speed,
            plain(Icon::Plus, say!("faster"))
                .on_press(change(|viewer| viewer.speed = (viewer.speed + 1).min(SPEEDS.len() - 1))),
        ]),
        row(2.0).children([
            small_button(Icon::Repeat, say!("loop"), viewer.loops)
                .on_press(change(|viewer| viewer.loops ^= true)),
            small_button(Icon::Ghost, say!("race"), viewer.races)
                .on_press(change(|viewer| viewer.races ^= true)),
        ]),
    ];
    row(space::MEDIUM).centred().children(groups)
}

fn ways_onward() -> Element {
    row(2.0).children([
        small_button(Icon::Hand, say!("play-from-here"), false).on_press(take_over),
        small_button(Icon::Copy, say!("copy-code"), false).on_press(triggers(CopyWanted)),
        small_button(Icon::Download, say!("export"), false).on_press(exporting::offer),
    ])
}
