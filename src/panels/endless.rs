//! Choosing a kind of endless play, and asking for its next level.

use bevy::prelude::*;
use marble_core::{Level, Piece};
use marble_store::Change;

use super::thumbnails::Thumbnails;
use crate::engine::phase::Phase;
use crate::locale::{Explain, piece_name, say};
use crate::model::endless::{DIFFICULTIES, Difficulty, Endless};
use crate::model::game::Origin;
use crate::model::navigation::{Destination, Navigate};
use crate::model::saving::{Preferences, Saved};
use crate::platform::clock::fresh_seed;
use crate::ui::dialogs::{self, Dialog, showing};
use crate::ui::interface::{Element, Emphasis, Interface, Layer, Role};
use crate::ui::theme::*;
use crate::ui::waiting::wait_for_reply;

/// Few enough for a level's name to hold its seed.
const SEEDS: u64 = 1_000_000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, choose.in_set(Phase::Presentation).run_if(showing(Dialog::Endless)));
}

pub fn make_endless(commands: &mut Commands, kind: Endless) {
    let seed = fresh_seed() % SEEDS;
    let name = kind.name(seed);
    wait_for_reply(
        commands,
        say!("making-a-level"),
        kind.question(seed),
        move |board| {
            board.map(|it| Level::new(it).named_or(&name)).map_err(|error| error.explain())
        },
        move |In(level): In<Level>, mut saved: ResMut<Saved>, mut commands: Commands| {
            saved.record(Change::endless_begun(&kind.id(), &level));
            commands.trigger(Navigate::To(Destination::Level(level, Origin::Endless(kind.clone()))))
        },
    );
}

fn choose(
    saved: Res<Saved>,
    settings: Res<Preferences>,
    mut thumbnails: Thumbnails,
    mut interface: ResMut<Interface>,
) {
    let is_chosen = |piece: &Piece| settings.endless_pieces.iter().any(|name| name == piece.name());
    let pieces: Vec<Piece> = Piece::ALL.iter().copied().filter(is_chosen).collect();
    let switches = Piece::ALL.iter().map(|&piece| {
        let is_on = pieces.contains(&piece);
        piece_switch(piece, is_on, &mut thumbnails).on_press(
            move |mut settings: ResMut<Preferences>| {
                settings.endless_pieces.retain(|name| name != piece.name());
                settings.endless_pieces.extend((!is_on).then(|| piece.name().to_owned()));
            },
        )
    });
    let kinds = DIFFICULTIES.iter().map(|difficulty| kind_button(difficulty, &pieces, &saved));
    let content = [
        row(2.0).wrapped().children(switches),
        column(0.0)
            .sized(auto(), px(40))
            .child(caption(say!("endless-about", count = pieces.len()))),
        column(space::TINY).children(kinds),
        dialogs::back_button(),
    ];
    interface.show(Layer::Dialog, dialogs::frame(say!("endless"), 520.0, content));
}

pub fn piece_switch(piece: Piece, is_on: bool, thumbnails: &mut Thumbnails) -> Element {
    let name = caption(piece_name(piece)).coloured(if is_on { ACCENT } else { MUTED }).shortened();
    let content = column(0.0).centred().grow().padded(0.0, 5.0).children([
        thumbnails.swatch(piece.tiles()[0], 28.0),
        name,
        toggle(is_on),
    ]);
    let content = content.style(|node| node.flex_basis = px(64));
    pressable(content, piece_name(piece), if is_on { Emphasis::On } else { Emphasis::Plain })
        .spoken(Role::Switch, piece_name(piece))
        .switch(is_on)
}

/// It resumes the kind's board if one was left unfinished.
fn kind_button(difficulty: &'static Difficulty, pieces: &[Piece], saved: &Saved) -> Element {
    let (kind, name) = (Endless { difficulty, pieces: pieces.to_vec() }, (difficulty.name)());
    let (wins, is_begun) =
        (saved.progress().endless_wins(&kind.id()), saved.progress().has_endless_level(&kind.id()));
    let about = say!(
        "endless-kind",
        marbles = 2 * difficulty.marbles,
        least = difficulty.par.0,
        most = difficulty.par.1
    );
    let words = if shape() == Shape::Upright { column(0.0) } else { row(12.0) };
    let words = words.grow().children([
        row(0.0).sized(px(76), auto()).child(label(name.clone()).unbroken()),
        caption(about).shortened(),
    ]);
    let content = row(12.0)
        .padded(space::MEDIUM, 0.0)
        .sized(auto(), px(40))
        .child(words)
        .children(is_begun.then(|| caption(say!("resume")).coloured(ACCENT).unbroken()))
        .children(
            (wins > 0)
                .then(|| caption(say!("endless-wins", count = wins)).coloured(INK).unbroken()),
        );
    let line = pressable(content, name, Emphasis::Plain).control(|control| control.first = true);
    line.on_press(move |saved: Res<Saved>, mut commands: Commands| {
        match saved.progress().endless_level(&kind.id()) {
            Some(level) => commands
                .trigger(Navigate::To(Destination::Level(level, Origin::Endless(kind.clone())))),
            None => make_endless(&mut commands, kind.clone()),
        }
    })
}
