//! The page of rules and controls, and the page of pieces.

use bevy::prelude::*;
use marble_core::{Direction, Piece};

use crate::engine::phase::Phase;
use crate::input::Action;
use crate::locale::{Words, piece_name, piece_rule, say};
use crate::panels::prompts::Prompts;
use crate::panels::thumbnails::Thumbnails;
use crate::ui::dialogs::{self, Dialog, opens, showing};
use crate::ui::interface::{Element, Emphasis, Interface, Layer};
use crate::ui::theme::*;

const RULES: [(Icon, fn() -> Words); 6] = [
    (Icon::Move, || say!("rule-tilt")),
    (Icon::CircleDot, || say!("rule-hole")),
    (Icon::Trophy, || say!("rule-win")),
    (Icon::CircleSlash, || say!("rule-loss")),
    (Icon::Star, || say!("rule-par")),
    (Icon::Lightbulb, || say!("rule-help")),
];
const RULE_HEIGHT: f32 = 56.0;
const WIDTH: f32 = 704.0;
const ARROWS: [Direction; 4] = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show.run_if(showing(Dialog::Rules)), show_pieces.run_if(showing(Dialog::Pieces)))
            .in_set(Phase::Presentation),
    );
}

fn show(prompts: Prompts, mut interface: ResMut<Interface>) {
    // Bevy measures wrapping text in a scrolling area as if it had no width, so heights are fixed.
    let rule = |&(symbol, text): &(Icon, fn() -> Words)| {
        let words =
            column(0.0).sized(px(270), px(RULE_HEIGHT)).child(caption(text()).coloured(INK));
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
            .children([cell(100.0, vec![name]), cell(128.0, keys), cell(96.0, pad)])
            .sized(auto(), px(26))
    };
    let both = |name: Words, actions: &[Action]| {
        let keys = actions.iter().filter_map(|&action| prompts.on_keyboard(action)).collect();
        let pad: Vec<Element> =
            actions.iter().filter_map(|&action| prompts.on_pad(action)).collect();
        line(
            caption(name).coloured(INK),
            keys,
            match actions[0] {
                Action::Tilt(_) => vec![caption(say!("controls-pad-or-stick"))],
                Action::Pan(_) => vec![caption(say!("controls-right-stick"))],
                _ => pad,
            },
        )
    };
    let controls = column(0.0).sized(px(324), height).children([
        line(
            caption(""),
            vec![caption(say!("controls-keyboard"))],
            vec![caption(say!("controls-gamepad"))],
        ),
        both(say!("controls-tilt"), &ARROWS.map(Action::Tilt)),
        both(say!("controls-undo"), &[Action::Undo, Action::Redo]),
        both(say!("restart"), &[Action::Restart]),
        both(say!("help"), &[Action::Help, Action::Hint, Action::Route]),
        both(say!("controls-bookmark"), &[Action::SetBookmark, Action::ToBookmark]),
        both(say!("controls-view"), &[Action::View]),
        both(say!("zoom"), &[Action::ZoomIn, Action::ZoomOut, Action::ZoomToFit]),
        both(say!("controls-pan"), &ARROWS.map(Action::Pan)),
        both(say!("menu"), &[Action::Back]),
        caption(say!("controls-mouse")).style(|node| node.margin.top = px(space::SMALL)),
    ]);
    let touch = column(0.0).sized(px(302), px(64)).child(caption(say!("controls-touch")));
    let controls = if prompts.is_touch() { touch } else { controls };
    let columns = row(space::LARGE)
        .wrapped()
        .sized(px(dialogs::inner_width(WIDTH)), auto())
        .style(|node| node.row_gap = px(0))
        .style(|node| node.align_items = AlignItems::Start)
        .children([rules, controls]);
    interface.show(
        Layer::Dialog,
        dialogs::frame(
            say!("rules-and-controls"),
            WIDTH,
            [
                scroller([columns]),
                row(space::SMALL).children([
                    dialogs::back_button().grow(),
                    button(Icon::Shapes, say!("pieces"), Emphasis::Plain)
                        .grow()
                        .on_press(opens(Dialog::Pieces)),
                ]),
            ],
        ),
    );
}

fn show_pieces(mut thumbnails: Thumbnails, mut interface: ResMut<Interface>) {
    const HEIGHT: f32 = 92.0;
    let mut entry = |&piece: &Piece| {
        let mut tiles = piece.tiles().to_vec();
        tiles.dedup();
        let side = if tiles.len() > 1 { 40.0 } else { 56.0 };
        let pictures = tiles.into_iter().map(|tile| thumbnails.swatch(tile, side));
        let words = [label(piece_name(piece)), caption(piece_rule(piece)).coloured(INK)];
        row(12.0)
            .sized(px(320), px(HEIGHT))
            .style(|node| node.align_items = AlignItems::Start)
            .children([
                column(2.0)
                    .sized(px(56), auto())
                    .style(|node| node.align_items = AlignItems::Center)
                    .children(pictures),
                column(0.0).sized(px(252), px(HEIGHT)).children(words),
            ])
    };
    let lines =
        Piece::ALL.chunks(if dialogs::inner_width(WIDTH) < 650.0 { 1 } else { 2 }).map(|pair| {
            row(space::MEDIUM).sized(auto(), px(HEIGHT)).children(pair.iter().map(&mut entry))
        });
    interface.show(
        Layer::Dialog,
        dialogs::frame(say!("pieces"), WIDTH, [scroller(lines), dialogs::back_button()]),
    );
}
