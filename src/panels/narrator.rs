//! Tells a screen reader what happens in a game, and reads out the board when asked.

use bevy::prelude::*;
use marble_core::Cell;

use super::prompts::Prompts;
use crate::engine::phase::Phase;
use crate::input::Action;
use crate::locale::{Words, say, telling};
use crate::model::game::{Game, GameChange};
use crate::model::level_words::shown_name;
use crate::model::screens::{BoardUse, Screen};
use crate::ui::reader::{Speech, is_heard};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, narrate.in_set(Phase::Presentation).run_if(is_heard));
}

#[derive(Default)]
struct Narrator {
    /// The game that has been introduced.
    game: Option<u64>,
    has_named_the_keys: bool,
    cursor: Cell,
}

fn narrate(
    mut changes: MessageReader<GameChange>,
    mut actions: MessageReader<Action>,
    game: Option<Res<Game>>,
    screen: Res<Screen>,
    prompts: Prompts,
    mut speech: ResMut<Speech>,
    mut narrator: Local<Narrator>,
) {
    let Some(game) =
        game.filter(|_| matches!(screen.board_use(), BoardUse::Played | BoardUse::Watched))
    else {
        narrator.game = None;
        changes.clear();
        return actions.clear();
    };
    let (board, position) = (game.level().board(), game.session().position());
    if narrator.game.replace(game.id()) != Some(game.id()) {
        changes.clear();
        narrator.cursor = first_marble(&game);
        let (rows, columns) = (board.grid().rows(), board.grid().columns());
        speech.say([say!(
            "tell-level",
            name = shown_name(game.level()),
            rows = rows,
            columns = columns
        )]);
        speech.say([telling::marbles(board, position), telling::holes(board, position)].concat());
        if !std::mem::replace(&mut narrator.has_named_the_keys, true) {
            speech.say([reading_keys(&prompts)]);
        }
    }
    for change in changes.read() {
        speech.say(match change {
            GameChange::Tilted(outcome) => telling::tilt(outcome),
            GameChange::Blocked(_) => vec![say!("tell-blocked")],
            GameChange::Undone(position, _) => {
                [vec![say!("tell-undone")], telling::marbles(board, position)].concat()
            }
            GameChange::Began(position) | GameChange::Jumped(position) => {
                telling::marbles(board, position)
            }
        });
    }
    for action in actions.read() {
        speech.say(match *action {
            Action::ReadMarbles => {
                narrator.cursor = first_marble(&game);
                telling::marbles(board, position)
            }
            Action::ReadHoles => telling::holes(board, position),
            Action::ReadRow => vec![telling::row(board, position, narrator.cursor.row)],
            Action::Pan(way) if board.grid().contains(narrator.cursor.step(way)) => {
                narrator.cursor = narrator.cursor.step(way);
                vec![telling::cell(board, position, narrator.cursor)]
            }
            Action::Pan(_) => vec![say!("tell-edge")],
            _ => continue,
        });
    }
}

fn first_marble(game: &Game) -> Cell {
    telling::marble_cells(game.session().position()).first().copied().unwrap_or_default()
}

fn reading_keys(prompts: &Prompts) -> Words {
    use marble_core::Direction::{Down, Left, Right, Up};
    let key = |action: Action| prompts.name_of_key(action).unwrap_or_default().to_uppercase();
    say!(
        "tell-keys",
        marbles = key(Action::ReadMarbles),
        holes = key(Action::ReadHoles),
        row = key(Action::ReadRow),
        cursor = [Up, Left, Down, Right].map(|way| key(Action::Pan(way))).join(", ")
    )
}
