//! A few boards from the solver to choose among, shown as they arrive.

use bevy::prelude::*;
use marble_core::{Cell, Grid, Level, MarbleEvent, Piece, Tile};
use marble_work::{Aim, BoardsWanted, Candidate, NewBoards, Suggest};

use super::exchange::replace_with;
use super::{Editor, Sketch};
use crate::engine::phase::Phase;
use crate::locale::{Words, say};
use crate::model::packs::PutInPack;
use crate::model::screens::screen;
use crate::model::trashing::Trash;
use crate::panels::endless::piece_switch;
use crate::panels::thumbnails::Thumbnails;
use crate::platform::clock::fresh_seed;
use crate::platform::jobs::{Job, Jobs, updating};
use crate::scene::board::Stage;
use crate::ui::dialogs::{self, Dialog, Dialogs, showing};
use crate::ui::interface::{Effect, Element, Emphasis, Interface, Layer};
use crate::ui::notices::Notices;
use crate::ui::theme::*;

const CARD_HEIGHT: f32 = 156.0;
const MOST_MARKED: usize = 8;
const MOST_OF_A_COLOUR: usize = 3;

pub(super) fn plugin(app: &mut App) {
    screen::<Editor>(app)
        .during(Phase::Stage, search)
        .during(Phase::Presentation, show.run_if(showing(Dialog::Candidates)));
}

pub(super) struct Offer {
    wanted: BoardsWanted,
    /// The boards found so far, each with whether it has been added to the pack.
    found: Vec<(Candidate, bool)>,
    /// None asks for a new search.
    search: Option<Job>,
    has_ended: bool,
}

impl Offer {
    fn of(wanted: BoardsWanted) -> Self {
        Self { wanted, found: Vec::new(), search: None, has_ended: false }
    }
}

pub(super) fn open(
    In(wanted): In<BoardsWanted>,
    mut editor: ResMut<Editor>,
    mut dialogs: ResMut<Dialogs>,
    mut notices: ResMut<Notices>,
) {
    if matches!(wanted, BoardsWanted::New(_)) || editor.playable(&mut notices).is_some() {
        editor.offer = Some(Offer::of(wanted));
        dialogs.open(Dialog::Candidates);
    }
}

/// With the marbles and pieces that are drawn, if any.
pub(super) fn open_new(editor: Res<Editor>, mut commands: Commands) {
    let grid = &editor.sketch.grid;
    let [reds, blues] = [Tile::Red, Tile::Blue].map(|tile| grid.count(tile).min(MOST_OF_A_COLOUR));
    let is_drawn = |piece: &Piece| grid.cells().any(|cell| grid[cell].piece() == Some(*piece));
    let pieces = Piece::ALL.iter().copied().filter(is_drawn).collect();
    let blues = if reds == 0 { blues.max(1) } else { blues };
    let order = NewBoards {
        aim: Aim::Difficulty(5),
        reds: reds.max(1),
        blues,
        pieces,
        keeps_what_is_drawn: false,
        idea: idea_for_new_boards(&editor.sketch, false),
    };
    commands.run_system_cached_with(open, BoardsWanted::New(order));
}

/// The sketch's idea for generated boards. Events lose their cells unless the drawn board is kept.
fn idea_for_new_boards(sketch: &Sketch, keeps_what_is_drawn: bool) -> Vec<MarbleEvent> {
    let (keeps_cells, mut idea) = (keeps_what_is_drawn && sketch.grid.is_framed(), Vec::new());
    for event in sketch.idea.iter().map(|it| if keeps_cells { *it } else { it.anywhere() }) {
        idea.extend((!idea.contains(&event)).then_some(event));
    }
    idea
}

fn search(mut editor: ResMut<Editor>, dialogs: Res<Dialogs>, jobs: Res<Jobs>) {
    let Editor { offer: Some(offer), sketch, .. } = &mut *editor else { return };
    if dialogs.top() != Some(Dialog::Candidates) {
        // It begins again if the dialog was only covered.
        return *offer = Offer::of(offer.wanted.clone());
    }
    offer.search.get_or_insert_with(|| {
        let (grid, terms) = (sketch.grid.clone(), sketch.terms());
        jobs.stream(
            Suggest { wanted: offer.wanted.clone(), grid, terms, seed: fresh_seed() },
            updating(keep),
        )
    });
}

/// Stores the candidates that have arrived. A reply of None marks the end of the search.
fn keep(editor: &mut Editor, replies: Vec<Option<Candidate>>) {
    let Some(offer) = &mut editor.offer else { return };
    offer.has_ended = replies.last().is_some_and(Option::is_none);
    offer.found.extend(replies.into_iter().flatten().map(|it| (it, false)));
}

/// Changes what is asked for, and begins again.
fn ask_again(editor: &mut Editor, change: impl FnOnce(&mut NewBoards)) {
    let Some(Offer { mut wanted, .. }) = editor.offer.take() else { return };
    if let BoardsWanted::New(order) = &mut wanted {
        change(order);
        order.idea = idea_for_new_boards(&editor.sketch, order.keeps_what_is_drawn);
    }
    editor.offer = Some(Offer::of(wanted));
}

fn option(
    name: Words,
    value: Words,
    place: (usize, usize),
    set: fn(&mut NewBoards, usize),
) -> Element {
    let choose = move |In(place): In<usize>, mut editor: ResMut<Editor>| {
        ask_again(&mut editor, |order| set(order, place))
    };
    stepper(name, value, place, Effect::with_input(choose))
        .grow()
        .style(|node| node.flex_basis = px(280))
}

fn options(order: &NewBoards, thumbnails: &mut Thumbnails) -> Element {
    let number = |value: usize| say!("title-with-name", name = value);
    let (name, is_par, value, count) = match order.aim {
        Aim::Difficulty(value) => (say!("difficulty"), false, value as usize, 8),
        Aim::Par(value) => (say!("par"), true, value as usize, 29),
    };
    let aim = option(say!("aim-at"), name.clone(), (is_par.into(), 2), |it, place| {
        it.aim = [Aim::Difficulty(5), Aim::Par(7)][place]
    });
    let target = option(
        name.known_as(&say!("difficulty")),
        number(value),
        (value - 2, count),
        |it, place| {
            let (Aim::Difficulty(value) | Aim::Par(value)) = &mut it.aim;
            *value = place as u32 + 2;
        },
    );
    let reds = option(
        say!("assist-reds"),
        number(order.reds),
        (order.reds - 1, MOST_OF_A_COLOUR),
        |it, place| it.reds = place + 1,
    );
    let blues = option(
        say!("assist-blues"),
        number(order.blues),
        (order.blues, MOST_OF_A_COLOUR + 1),
        |it, place| it.blues = place,
    );
    let keeps = order.keeps_what_is_drawn;
    let keep = option(
        say!("assist-keep"),
        if keeps { say!("on") } else { say!("off") },
        (keeps.into(), 2),
        |it, place| it.keeps_what_is_drawn = place == 1,
    );
    let switches = Piece::ALL.iter().map(|&piece| {
        let is_on = order.pieces.contains(&piece);
        piece_switch(piece, is_on, thumbnails).on_press(move |mut editor: ResMut<Editor>| {
            ask_again(&mut editor, |order| {
                order.pieces.retain(|&it| it != piece);
                order.pieces.extend((!is_on).then_some(piece));
            })
        })
    });
    column(2.0).children([
        row(2.0).wrapped().children([aim, target]),
        row(2.0).wrapped().children([reds, blues]),
        row(2.0).wrapped().child(keep).children(
            (!order.idea.is_empty())
                .then(|| caption(say!("assist-needs-the-idea")).coloured(ACCENT)),
        ),
        row(2.0).wrapped().children(switches),
    ])
}

/// As many as fit fill the dialog's width.
fn cards_across() -> usize {
    (((dialogs::inner_width(768.0) + space::TINY) / 110.0) as usize).max(1)
}

fn card_width() -> f32 {
    ((dialogs::inner_width(768.0) + space::TINY) / cards_across() as f32 - space::TINY)
        .floor()
        .clamp(32.0, 116.0)
}

fn card(
    (index, (found, is_added)): (usize, &(Candidate, bool)),
    editor: &Editor,
    picture: Element,
) -> Element {
    let (board, difficulty) = (found.board.clone(), format!("{:.1}", found.difficulty));
    let about = say!("card-weight", par = found.par, difficulty = &difficulty);
    let figures = [
        label(say!("card-par", par = found.par)).unbroken(),
        bold(say!("assist-difficulty", value = difficulty), 12.0).coloured(MUTED).unbroken(),
    ];
    let take =
        move |mut editor: ResMut<Editor>, mut dialogs: ResMut<Dialogs>, mut commands: Commands| {
            dialogs.close();
            match editor.offer.as_ref().map(|offer| &offer.wanted) {
                Some(BoardsWanted::New(order)) => {
                    let sketch = Sketch {
                        grid: board.grid().clone(),
                        idea: order.idea.clone(),
                        ..Sketch::clone(&editor.sketch)
                    };
                    sketch.level().into_iter().for_each(|level| {
                        commands.run_system_cached_with(replace_with, (level, Trash::Use))
                    })
                }
                Some(BoardsWanted::Harder | BoardsWanted::Easier | BoardsWanted::Sound) | None => {
                    editor.edit(|sketch| sketch.grid = board.grid().clone())
                }
            }
        };
    let content = column(0.0)
        .centred()
        .sized(px(card_width()), px(CARD_HEIGHT))
        .child(picture)
        .children(figures);
    let idea = match editor.offer.as_ref().map(|offer| &offer.wanted) {
        Some(BoardsWanted::New(order)) => &order.idea,
        _ => &editor.sketch.idea,
    };
    let level = Level::new(found.board.clone())
        .with_author(&editor.sketch.author)
        .and_then(|it| it.with_idea(idea))
        .ok();
    let add = level.filter(|_| editor.sketch.is_in_a_pack()).map(|level| {
        let button = small_button(
            if *is_added { Icon::Check } else { Icon::Plus },
            say!("assist-add"),
            false,
        )
        .id(format!("add {}", index + 1));
        button.enabled_if(!is_added).on_press(
            move |mut editor: ResMut<Editor>, mut commands: Commands| {
                editor
                    .offer
                    .iter_mut()
                    .filter_map(|offer| offer.found.get_mut(index))
                    .for_each(|it| it.1 = true);
                commands.trigger(PutInPack(vec![level.clone().into()]));
            },
        )
    });
    column(2.0)
        .child(
            pressable(content, about, Emphasis::Plain)
                .id(format!("candidate {}", index + 1))
                .on_press(take),
        )
        .children(add)
}

/// The cells that differ. Empty where so many differ that it is another board.
fn differences(sketch: &Grid, offered: &Grid) -> Vec<Cell> {
    let cells = Vec::from_iter(offered.cells().filter(|&cell| sketch.tile(cell) != offered[cell]));
    if cells.len() <= MOST_MARKED { cells } else { Vec::new() }
}

fn show(
    editor: Res<Editor>,
    stage: Res<Stage>,
    mut thumbnails: Thumbnails,
    mut interface: ResMut<Interface>,
) {
    let Some(offer) = &editor.offer else { return };
    let (title, options) = match &offer.wanted {
        BoardsWanted::New(order) => {
            (say!("assist-generate"), Some(options(order, &mut thumbnails)))
        }
        BoardsWanted::Sound => (say!("assist-close"), None),
        BoardsWanted::Harder => (say!("assist-harder"), None),
        BoardsWanted::Easier => (say!("assist-easier"), None),
    };
    let cards = offer.found.iter().enumerate().map(|it| {
        let grid = it.1.0.board.grid();
        let changed = differences(&editor.sketch.grid, grid);
        card(
            it,
            &editor,
            thumbnails.ringed(grid, stage.place, card_width() - 16.0, changed.into_iter()),
        )
    });
    let state = match (offer.has_ended, offer.found.len()) {
        (false, ..Candidate::MOST) => {
            Some(row(0.0).centred().grow().child(icon(Icon::Hourglass, 24.0).coloured(MUTED)))
        }
        (true, 0) => Some(remark(Icon::Info, say!("assist-none"), MUTED)),
        _ => None,
    };
    let height = CARD_HEIGHT + if editor.sketch.is_in_a_pack() { target(36.0) + 2.0 } else { 0.0 };
    // With room for all, so that nothing moves as they arrive.

    let lines = Candidate::MOST.div_ceil(cards_across()) as f32;
    let cards = row(space::TINY)
        .sized(auto(), px(lines * (height + space::TINY) - space::TINY))
        .style(|node| (node.flex_wrap, node.align_content) = (FlexWrap::Wrap, AlignContent::Start))
        .children(cards)
        .children(state);
    let again = button(Icon::Dices, say!("assist-again"), Emphasis::Plain)
        .grow()
        .on_press(|mut editor: ResMut<Editor>| ask_again(&mut editor, |_| {}));
    let buttons = row(space::SMALL)
        .child(dialogs::back_button().grow())
        .children(options.is_some().then_some(again));
    interface.show(
        Layer::Dialog,
        dialogs::frame(
            title,
            768.0,
            [column(space::SMALL).children(options).children([cards, buttons])],
        ),
    );
}
