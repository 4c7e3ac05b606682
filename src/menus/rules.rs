//! The page of rules and controls.

use bevy::prelude::*;
use marble_core::Direction;

use crate::dialogs::{self, Dialog, showing};
use crate::input::{Action, Prompts};
use crate::interface::{Element, Interface, Layer};
use crate::phase::Phase;
use crate::theme::*;

const RULES: [(Icon, &str); 6] = [
    (Icon::Move, "Tilt the board and every marble rolls until a wall or another marble stops it."),
    (Icon::CircleDot, "A hole takes any marble that reaches it, even in mid-roll."),
    (Icon::Trophy, "Sink every red, striped marble to win."),
    (Icon::CircleSlash, "You lose if a blue, dotted marble falls, or if a move limit runs out."),
    (
        Icon::Star,
        "Par is the fewest moves that win. Match it for three stars, or come close for two.",
    ),
    (
        Icon::Ghost,
        "Hint and Route show the way as ghost marbles. A win with their help counts, but is marked.",
    ),
];
const RULE_HEIGHT: f32 = 56.0;
const ARROWS: [Direction; 4] = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Phase::Presentation).run_if(showing(Dialog::Rules)));
}

fn show(prompts: Prompts, mut interface: ResMut<Interface>) {
    // Bevy measures wrapping text in a scrolling area as if it had no width, so heights are fixed.
    let rule = |&(symbol, text): &(Icon, &str)| {
        let words = column(0.0).sized(px(270), px(RULE_HEIGHT)).child(caption(text).coloured(INK));
        row(12.0)
            .sized(auto(), px(RULE_HEIGHT))
            .style(|node| node.align_items = AlignItems::Start)
            .children([icon(symbol, 20.0).coloured(ACCENT), words])
    };
    let height = px(RULE_HEIGHT * RULES.len() as f32);
    let rules = column(0.0).sized(px(302), height).children(RULES.iter().map(rule));

    let line = |name: Element, keys: Vec<Element>, pad: Vec<Element>| {
        let cell =
            |width: f32, content: Vec<Element>| row(2.0).sized(px(width), px(26)).children(content);
        row(0.0)
            .children([cell(100.0, vec![name]), cell(128.0, keys), cell(100.0, pad)])
            .sized(auto(), px(26))
    };
    let both = |name: &str, actions: &[Action]| {
        let keys = actions.iter().filter_map(|&action| prompts.on_keyboard(action)).collect();
        let pad: Vec<Element> =
            actions.iter().filter_map(|&action| prompts.on_pad(action)).collect();
        line(
            caption(name).coloured(INK),
            keys,
            match actions[0] {
                Action::Tilt(_) => vec![caption("Pad or stick")],
                Action::Pan(_) => vec![caption("Right stick")],
                _ => pad,
            },
        )
    };
    let controls = column(2.0).sized(px(328), height).children([
        line(caption(""), vec![caption("Keyboard")], vec![caption("Gamepad")]),
        both("Tilt", &ARROWS.map(Action::Tilt)),
        both("Undo, redo", &[Action::Undo, Action::Redo]),
        both("Restart", &[Action::Restart]),
        both("Hint, route", &[Action::Hint, Action::Route]),
        both("3D or 2D", &[Action::View]),
        both("Zoom", &[Action::ZoomIn, Action::ZoomOut, Action::ZoomToFit]),
        both("Look around", &ARROWS.map(Action::Pan)),
        both("Menu", &[Action::Back]),
        caption("With a mouse, drag across the board or click its edge. The wheel zooms and the right button pans.").style(|node| node.margin.top = px(space::SMALL)),
    ]);
    let columns = row(space::LARGE)
        .sized(auto(), height)
        .style(|node| node.align_items = AlignItems::Start)
        .children([rules, controls]);
    interface.show(
        Layer::Dialog,
        dialogs::frame("Rules and controls", 704.0, [scroller([columns]), dialogs::back_button()]),
    );
}
