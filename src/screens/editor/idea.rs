//! Stating the level's idea, by picking events from a solution, a test run, or all that the board allows.

use bevy::prelude::*;
use marble_core::limits::MAX_IDEA_EVENTS;
use marble_core::{Act, Cell, Colour, Direction, Grid, MarbleEvent};

use super::Editor;
use crate::engine::phase::Phase;
use crate::locale::{Words, plans, say};
use crate::model::advice::{Advice, Outlook};
use crate::model::game::Game;
use crate::model::screens::{BoardUse, Screen, screen};
use crate::panels::thumbnails::Thumbnails;
use crate::scene::board::Stage;
use crate::ui::dialogs::{self, Dialog, Dialogs, showing};
use crate::ui::interface::{Element, Emphasis, Focus, Id, Interface, Layer};
use crate::ui::notices::Notices;
use crate::ui::theme::*;

const WIDTH: f32 = 720.0;
const PICTURE: f32 = 220.0;
/// The most events listed for one game. A long game has more than anybody would read.
const MOST_LISTED: usize = 60;

pub(super) fn plugin(app: &mut App) {
    screen::<Editor>(app).during(Phase::Presentation, show.run_if(showing(Dialog::Idea)));
    // The editor waits behind its test run.
    app.add_systems(Update, note_the_test_run.in_set(Phase::Stage));
}

/// Events under their headings. They stay as they are while the dialog is open, so that no line moves.
pub(super) type Offered = Vec<(Words, Vec<MarbleEvent>)>;

fn note_the_test_run(mut editor: If<ResMut<Editor>>, game: If<Res<Game>>, screen: Res<Screen>) {
    let is_of_this_board = game.is_test_run() && *game.level().board().grid() == editor.sketch.grid;
    if screen.board_use() == BoardUse::Played && is_of_this_board && game.session().move_count() > 0
    {
        editor.test_run = Some((editor.sketch.grid.clone(), game.session().moves()));
    }
}

pub(super) fn open(
    mut editor: ResMut<Editor>,
    game: Option<Res<Game>>,
    advice: Res<Advice>,
    mut dialogs: ResMut<Dialogs>,
) {
    let grid = &editor.sketch.grid;
    let game = game.filter(|it| it.level().board().grid() == grid);
    let events_of =
        |moves: &[Direction]| game.as_ref().map_or(Vec::new(), |game| events_in(game, moves));
    let solution = match game.as_ref().map(|game| advice.at_start(game)) {
        Some(Outlook::Route(route)) => editor.route_shown(route),
        _ => &[],
    };
    let test_run = editor.test_run.as_ref().filter(|it| it.0 == *grid);
    let at_the_cursor = |event: MarbleEvent| MarbleEvent { cell: Some(editor.cursor), ..event };
    let mut offered = vec![
        (say!("idea-chosen"), editor.sketch.idea.clone()),
        (say!("idea-from-test-run"), events_of(test_run.map_or(&[], |it| &it.1))),
        (say!("idea-from-solution"), events_of(solution)),
        (
            say!("idea-from-the-board"),
            MarbleEvent::all().filter(|&it| could_be_on(grid, it)).map(at_the_cursor).collect(),
        ),
    ];
    offered.retain(|(_, events)| !events.is_empty());
    editor.offered_events = offered;
    dialogs.open(Dialog::Idea);
}

/// In order, with the plain stops last.
fn events_in(game: &Game, moves: &[Direction]) -> Vec<MarbleEvent> {
    let (board, mut events) = (game.level().board(), Vec::new());
    for outcome in board
        .tilts(board.start(), moves)
        .take_while(|it| !it.position.is_lost())
        .take(4 * MOST_LISTED)
    {
        for event in MarbleEvent::all_in(board, &outcome) {
            events.extend((!events.contains(&event)).then_some(event));
        }
    }
    events.sort_by_key(|it| it.act == Act::Stops);
    events.truncate(MOST_LISTED);
    events
}

/// Whether the board has the marbles and pieces for it, and a win could have it.
fn could_be_on(grid: &Grid, event: MarbleEvent) -> bool {
    let count =
        |colour: Colour| grid.cells().filter(|&it| grid[it].marble() == Some(colour)).count();
    let has_its_brake = match event.act {
        Act::StopsAgainst(other) => count(other) > usize::from(other == event.colour),
        _ => true,
    };
    let has_its_pieces =
        event.pieces().all(|piece| grid.cells().any(|it| grid[it].piece() == Some(piece)));
    count(event.colour) > 0
        && has_its_brake
        && has_its_pieces
        && !(event.colour == Colour::Blue && event.act.is_fall())
}

pub(super) fn where_it_happens(grid: &Grid, cell: Cell) -> Words {
    match grid.contains(cell) {
        true => say!("cell-place", row = cell.row + 1, column = cell.column + 1),
        false => say!("idea-cell-gone"),
    }
}

fn toggle_event(
    In(event): In<MarbleEvent>,
    mut editor: ResMut<Editor>,
    mut notices: ResMut<Notices>,
) {
    match editor.sketch.idea.contains(&event) {
        true => editor.edit(|sketch| sketch.idea.retain(|&it| it != event)),
        false if editor.sketch.idea.len() == MAX_IDEA_EVENTS => {
            notices.warn(say!("idea-full", most = MAX_IDEA_EVENTS))
        }
        false => editor.edit(|sketch| sketch.idea.push(event)),
    }
}

/// One switch for the event anywhere, and one for it in its cell.
fn line(editor: &Editor, event: MarbleEvent, [anywhere_id, cell_id]: [String; 2]) -> Element {
    let switch = |event: MarbleEvent, shown: Words, spoken: Words, id: String| {
        let is_on = editor.sketch.idea.contains(&event);
        let content =
            row(6.0).padded(6.0, 5.0).children([
                icon(if is_on { Icon::SquareCheck } else { Icon::Square }, 16.0)
                    .coloured(if is_on { ACCENT } else { MUTED }),
                caption(shown).coloured(if is_on { ACCENT } else { INK }).grow(),
            ]);
        pressable(content, spoken, if is_on { Emphasis::On } else { Emphasis::Quiet })
            .id(id)
            .switch(is_on)
            .on_press(move |mut commands: Commands| {
                commands.run_system_cached_with(toggle_event, event)
            })
    };
    let words = plans::event(event);
    let in_its_cell = event.cell.map(|cell| {
        let place = where_it_happens(&editor.sketch.grid, cell);
        let spoken = say!("idea-event-at", event = words.clone(), place = place.clone());
        switch(event, say!("idea-there", place = place), spoken, cell_id).sized(percent(44), auto())
    });
    row(2.0)
        .child(switch(event.anywhere(), words.clone(), words, anywhere_id).grow())
        .children(in_its_cell)
}

fn show(
    editor: Res<Editor>,
    stage: Res<Stage>,
    focus: Res<Focus>,
    ids: Query<&Id>,
    mut thumbnails: Thumbnails,
    mut interface: ResMut<Interface>,
) {
    let focused = focus.current().and_then(|it| ids.get(it).ok());
    let (mut lines, mut pointed) = (Vec::new(), None);
    for (heading, events) in &editor.offered_events {
        lines.push(label(heading.clone()).coloured(MUTED));
        for (&event, number) in events.iter().zip(1..) {
            let ids =
                [format!("{} {number}", heading.id), format!("{} {number} there", heading.id)];
            pointed =
                pointed.or(event.cell.filter(|_| focused.is_some_and(|it| ids.contains(&it.0))));
            lines.push(line(&editor, event, ids));
        }
    }
    let inner = dialogs::inner_width(WIDTH);
    let has_a_picture = inner > 2.0 * PICTURE + 100.0;
    let picture = has_a_picture.then(|| {
        thumbnails.ringed(
            &editor.sketch.grid,
            stage.place,
            PICTURE.min(room().y - 220.0).max(32.0),
            pointed.into_iter(),
        )
    });
    let list_width = inner - if has_a_picture { PICTURE + space::MEDIUM } else { 0.0 };
    let list = scroller([column(0.0).sized(px(list_width), auto()).children(lines)])
        .sized(px(list_width), percent(100));
    let middle = row(space::MEDIUM)
        .sized(auto(), px((room().y - wide_or(290.0, 200.0)).clamp(90.0, 420.0)))
        .children(picture)
        .child(list);
    let verdict = super::remarks::of_the_idea(&editor)
        .map_or(caption(say!("idea-about")), |(_, words, colour)| caption(words).coloured(colour));
    let done = button(Icon::Check, say!("ok"), Emphasis::Plain).on_press(dialogs::close);
    let verdict = column(0.0).announced().sized(px(inner), px(wide_or(40.0, 60.0))).child(verdict);
    interface.show(Layer::Dialog, dialogs::frame(say!("idea"), WIDTH, [verdict, middle, done]));
}
