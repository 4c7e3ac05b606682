//! What the viewer shows around the board.

use bevy::prelude::*;
use marble_core::{Mark, Status};

use super::timeline::{look_of, timeline};
use super::{SPEEDS, Viewer, exporting, play_or_pause, seek, step, take_over};
use crate::game::Game;
use crate::ghosts::{Advice, Outlook};
use crate::hud::{Hud, ViewKeys};
use crate::input::{Action, Device, Prompts};
use crate::interface::{Element, Interface, Kind, Layer};
use crate::phase::Phase;
use crate::screen::{Screen, on};
use crate::sharing;
use crate::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Phase::Presentation).run_if(on(Screen::Replay)));
}

fn show(
    (viewer, game, advice): (Res<Viewer>, Res<Game>, Res<Advice>),
    prompts: Prompts,
    view: ViewKeys,
    mut interface: ResMut<Interface>,
) {
    let at = game.session().steps_done();
    let mut hud = Hud::of(&game, &advice);
    hud.subtitle = format!("Replay of {}", counted(viewer.replay.moves().len(), "move"));
    hud.news = Some(commentary(&viewer, at, advice.at_start(&game)));
    let deck = column(space::TINY).children([timeline(&viewer, at), transport(&viewer)]);
    hud.below = Some(deck.style(|node| {
        (node.width, node.max_width, node.align_self) = (percent(100), px(880), AlignSelf::Center)
    }));
    // These share the keys' row, so that a small window needs no third one.
    hud.keys.push(ways_onward());
    // The pad's B leaves the viewer, so it is not offered for stepping back.
    if *prompts.device != Device::Pad {
        hud.keys.push(prompts.chip(Action::Undo, "Previous", false));
    }
    hud.keys.push(prompts.chip(Action::Redo, "Next", false));
    view.add_to(&mut hud, &prompts);
    hud.keys.push(prompts.chip(Action::Cancel, "Back", false));
    interface.show(Layer::Screen, hud.build("replay"));
}

/// About the move that comes next, since that is the one that a ghost can better.
fn commentary(viewer: &Viewer, at: usize, from_start: Outlook) -> Element {
    if viewer.races {
        let text = match from_start {
            Outlook::Route(route) if at >= route.len() => {
                format!("The ghosts finished in {}.", counted(route.len(), "move"))
            }
            Outlook::Route(route) => {
                format!("The ghosts have {} to go.", counted(route.len() - at, "move"))
            }
            Outlook::Thinking => "Working out the best route…".to_owned(),
            _ => "There is no known solution to race against.".to_owned(),
        };
        return remark(Icon::Ghost, text, INK);
    }
    let Some(direction) = viewer.replay.moves().get(at) else {
        return match viewer.replay.status() {
            Status::Won => remark(Icon::Trophy, format!("Won in {}.", counted(at, "move")), INK),
            Status::Lost(loss) => remark(Icon::CircleSlash, format!("Lost: {loss}."), TROUBLE),
            Status::Playing => remark(Icon::Info, "The replay ends here, in mid-game.", INK),
        };
    };
    let mark = viewer.review.mark(at);
    let verdict = match mark {
        Some(Mark::Optimal) => "is optimal.".to_owned(),
        Some(Mark::Wasteful { by, better }) => {
            format!("wastes {}. Better: {better}.", counted(by, "move"))
        }
        Some(Mark::Fatal { better }) => {
            format!("is fatal: there is no win after it. Better: {better}.")
        }
        Some(Mark::Hopeless) => "comes when the game can no longer be won.".to_owned(),
        Some(_) => "cannot be judged: the solver gave up.".to_owned(),
        None => "is being analysed…".to_owned(),
    };
    let (symbol, colour) = look_of(mark);
    remark(symbol, format!("Next: move {}, {direction}, {verdict}", at + 1), colour)
}

fn transport(viewer: &Viewer) -> Element {
    let plain = |symbol: Icon, id: &str| icon_button(symbol, id, Kind::Plain, true);
    let change = |change: fn(&mut Viewer)| {
        move |world: &mut World| change(&mut world.resource_mut::<Viewer>())
    };
    let speed = row(0.0)
        .centred()
        .sized(px(36), auto())
        .child(label(format!("{}×", SPEEDS[viewer.speed].1)).unbroken());
    let groups = [
        row(2.0).children([
            plain(Icon::SkipBack, "start").on_press(|world| seek(world, |_| 0)),
            plain(Icon::ChevronLeft, "step back").on_press(|world| step(world, -1)),
            icon_button(
                if viewer.is_playing { Icon::Pause } else { Icon::Play },
                "play",
                Kind::Primary,
                true,
            )
            .on_press(play_or_pause),
            plain(Icon::ChevronRight, "step on").on_press(|world| step(world, 1)),
            plain(Icon::SkipForward, "end").on_press(|world| seek(world, |_| usize::MAX)),
        ]),
        row(0.0).children([
            plain(Icon::Minus, "slower")
                .on_press(change(|viewer| viewer.speed = viewer.speed.saturating_sub(1))),
            speed,
            plain(Icon::Plus, "faster")
                .on_press(change(|viewer| viewer.speed = (viewer.speed + 1).min(SPEEDS.len() - 1))),
        ]),
        row(2.0).children([
            small_button(Icon::Repeat, "Loop", viewer.loops)
                .on_press(change(|viewer| viewer.loops ^= true)),
            small_button(Icon::Ghost, "Race", viewer.races)
                .on_press(change(|viewer| viewer.races ^= true)),
        ]),
    ];
    row(space::MEDIUM).centred().children(groups)
}

fn ways_onward() -> Element {
    row(2.0).children([
        small_button(Icon::Hand, "Play from here", false).on_press(take_over),
        small_button(Icon::Copy, "Copy code", false).on_press(sharing::copy),
        small_button(Icon::Download, "Export", false).on_press(exporting::offer),
    ])
}
