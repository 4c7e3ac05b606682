//! A few boards from the solver to choose among, shown as they arrive.

use bevy::prelude::*;
use marble_core::{Level, Piece, Tile};
use marble_work::{Aim, Candidate, Order, Suggest, Wish};

use super::Editor;
use super::exchange::replace_with;
use crate::engine::phase::Phase;
use crate::locale::{Words, say};
use crate::model::packs::PutInPack;
use crate::model::trashing::Trash;
use crate::panels::endless::piece_switch;
use crate::panels::thumbnails::Thumbnails;
use crate::platform::clock::random_number;
use crate::platform::jobs::{Jobs, Stream};
use crate::scene::board::Stage;
use crate::ui::dialogs::{self, Dialog, Dialogs, showing};
use crate::ui::interface::{Effect, Element, Emphasis, Interface, Layer};
use crate::ui::notices::Notices;
use crate::ui::theme::*;

const CARD_HEIGHT: f32 = 156.0;
const MOST_OF_A_COLOUR: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            search.in_set(Phase::Stage),
            show.in_set(Phase::Presentation).run_if(showing(Dialog::Candidates)),
        ),
    );
}

#[derive(Resource)]
pub(super) struct Offer {
    wish: Wish,
    /// Each with whether it has been added to the pack.
    found: Vec<(Candidate, bool)>,
    /// None asks for a new search.
    search: Option<Stream<Option<Candidate>>>,
    has_ended: bool,
}

impl Offer {
    fn of(wish: Wish) -> Self {
        Self { wish, found: Vec::new(), search: None, has_ended: false }
    }
}

pub(super) fn open(
    In(wish): In<Wish>,
    (editor, mut dialogs, mut notices): (Res<Editor>, ResMut<Dialogs>, ResMut<Notices>),
    mut commands: Commands,
) {
    if matches!(wish, Wish::New(_)) || editor.playable(&mut notices).is_some() {
        commands.insert_resource(Offer::of(wish));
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
    let order = Order {
        aim: Aim::Difficulty(5),
        reds: reds.max(1),
        blues,
        pieces,
        keeps_what_is_drawn: false,
    };
    commands.run_system_cached_with(open, Wish::New(order));
}

fn search(
    (mut offer, editor): (If<ResMut<Offer>>, Option<Res<Editor>>),
    (dialogs, jobs): (Res<Dialogs>, Res<Jobs>),
    mut commands: Commands,
) {
    let Some(editor) = editor.filter(|_| dialogs.top() == Some(Dialog::Candidates)) else {
        // Kept while another dialog lies over this one, but not at work.
        return offer.search.take().into_iter().for_each(|_| commands.run_system_cached(forget));
    };
    let Offer { wish, found, search, has_ended } = &mut **offer;
    let search = search.get_or_insert_with(|| {
        let (grid, move_limit) = (editor.sketch.grid.clone(), editor.sketch.move_limit);
        jobs.stream(Suggest { wish: wish.clone(), grid, move_limit, seed: random_number() })
    });
    for reply in search.take() {
        *has_ended = reply.is_none();
        found.extend(reply.map(|it| (it, false)));
    }
}

fn forget(mut offer: ResMut<Offer>) {
    *offer = Offer::of(offer.wish.clone());
}

/// Changes the order, and begins again.
fn reorder(offer: &mut Offer, change: impl FnOnce(&mut Order)) {
    let mut wish = offer.wish.clone();
    if let Wish::New(order) = &mut wish {
        change(order);
    }
    *offer = Offer::of(wish);
}

fn option(name: Words, value: Words, place: (usize, usize), set: fn(&mut Order, usize)) -> Element {
    let choose = move |In(place): In<usize>, mut offer: ResMut<Offer>| {
        reorder(&mut offer, |order| set(order, place))
    };
    stepper(name, value, place, Effect::with_input(choose))
        .grow()
        .style(|node| node.flex_basis = px(280))
}

fn options(order: &Order, thumbnails: &mut Thumbnails) -> Element {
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
        piece_switch(piece, is_on, thumbnails).on_press(move |mut offer: ResMut<Offer>| {
            reorder(&mut offer, |order| {
                order.pieces.retain(|&it| it != piece);
                order.pieces.extend((!is_on).then_some(piece));
            })
        })
    });
    column(2.0).children([
        row(2.0).wrapped().children([aim, target]),
        row(2.0).wrapped().children([reds, blues]),
        row(0.0).child(keep),
        row(2.0).wrapped().children(switches),
    ])
}

fn card_width() -> f32 {
    wide_or(116.0, 106.0)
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
    let take = move |(mut editor, offer): (ResMut<Editor>, Res<Offer>),
                     mut dialogs: ResMut<Dialogs>,
                     mut commands: Commands| {
        dialogs.close();
        match offer.wish {
            Wish::New(_) => commands
                .run_system_cached_with(replace_with, (Level::new(board.clone()), Trash::Use)),
            Wish::Harder | Wish::Easier => editor.edit(|sketch| sketch.grid = board.grid().clone()),
        }
    };
    let content = column(0.0)
        .centred()
        .sized(px(card_width()), px(CARD_HEIGHT))
        .child(picture)
        .children(figures);
    let level = Level::new(found.board.clone()).with_author(&editor.sketch.author).ok();
    let add = level.filter(|_| editor.sketch.is_in_a_pack()).map(|level| {
        let button = small_button(
            if *is_added { Icon::Check } else { Icon::Plus },
            say!("assist-add"),
            false,
        )
        .id(format!("add {}", index + 1));
        button.enabled_if(!is_added).on_press(
            move |mut offer: ResMut<Offer>, mut commands: Commands| {
                offer.found.get_mut(index).into_iter().for_each(|it| it.1 = true);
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

fn show(
    (offer, editor, stage): (Res<Offer>, Res<Editor>, Res<Stage>),
    mut thumbnails: Thumbnails,
    mut interface: ResMut<Interface>,
) {
    let (title, options) = match &offer.wish {
        Wish::New(order) => (say!("assist-generate"), Some(options(order, &mut thumbnails))),
        Wish::Harder => (say!("assist-harder"), None),
        Wish::Easier => (say!("assist-easier"), None),
    };
    let cards = offer.found.iter().enumerate().map(|it| {
        card(it, &editor, thumbnails.of(it.1.0.board.grid(), stage.place, card_width() - 16.0))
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
    let across =
        ((dialogs::inner_width(768.0) + space::TINY) / (card_width() + space::TINY)).max(1.0);
    let lines = Candidate::MOST.div_ceil(across as usize) as f32;
    let cards = row(space::TINY)
        .sized(auto(), px(lines * (height + space::TINY) - space::TINY))
        .style(|node| (node.flex_wrap, node.align_content) = (FlexWrap::Wrap, AlignContent::Start))
        .children(cards)
        .children(state);
    let again = button(Icon::Dices, say!("assist-again"), Emphasis::Plain).grow().on_press(forget);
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
