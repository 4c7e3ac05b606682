//! Each level has an idea of its own, and lessons, twins and duets are what they are called.

use std::collections::HashSet;

use marble_core::{Act, Cell, Colour, Direction, Grid, MarbleEvent, Replay, Tile};

use crate::*;

/// Its idea's events that are more than a plain stop or the win.
fn tricks(entry: &Entry) -> Vec<MarbleEvent> {
    let is_the_win = |it: &MarbleEvent| it.colour == Colour::Red && it.act == Act::FallsInHole;
    entry
        .level
        .idea()
        .iter()
        .copied()
        .filter(|it| it.act != Act::Stops && !is_the_win(it))
        .collect()
}

fn needs(entry: &Entry, event: MarbleEvent) -> bool {
    Solver::new().needed_events(&entry.level).unwrap().unwrap().contains(&event)
}

fn solutions(entry: &Entry) -> Vec<Vec<Direction>> {
    Solver::new().shortest_routes(entry.level.board(), 8).unwrap()
}

#[test]
fn no_idea_can_be_skipped() {
    let stated = Vec::from_iter(entries().filter(|it| !it.level.idea().is_empty()));
    assert!(stated.len() > 80);
    holds(stated, |it| Solver::new().has_a_sound_idea(&it.level).unwrap());
}

#[test]
fn from_felt_on_every_lesson_twin_and_main_puzzle_has_an_idea_that_uses_its_piece() {
    for (id, piece) in PIECE_CHAPTERS.into_iter().zip(Piece::ALL) {
        holds(chapter(id)[2..].iter().filter(|it| !it.is("expert")), |it| {
            tricks(it).iter().flat_map(|event| event.pieces()).any(|used| used == *piece)
        });
    }
    holds(chapter("all-together").iter().filter(|it| !it.is("expert")), |it| {
        !tricks(it).is_empty()
    });
}

#[test]
fn no_two_puzzles_of_a_chapter_have_the_same_plan() {
    for id in PIECE_CHAPTERS.into_iter().chain(["all-together"]) {
        let mut plans = HashSet::new();
        for puzzle in puzzles_of(id).chain(chapter(id).iter().filter(|it| it.is_a_duet())) {
            let plan = Solver::new().plan(&Replay::unplayed(puzzle.level.clone()));
            let stages = plan.unwrap().unwrap().stages;
            let events = Vec::from_iter(stages.iter().map(|it| it.event.anywhere()));
            assert!(plans.insert(events), "{}", puzzle.level.name());
        }
    }
}

#[test]
fn no_lesson_has_the_solution_of_a_puzzle_of_its_chapter() {
    for id in PIECE_CHAPTERS {
        let lessons = chapter(id).iter().filter(|it| it.is("lesson"));
        let taught = Vec::from_iter(lessons.flat_map(solutions));
        holds(puzzles_of(id), |it| solutions(it).iter().all(|moves| !taught.contains(moves)));
    }
}

#[test]
fn a_puzzle_needs_the_trick_of_the_lesson_that_it_names() {
    for chapter in CHAPTERS.iter().map(|it| &it.entries) {
        holds(chapter, |puzzle| {
            puzzle.named("Lesson").into_iter().all(|lesson| {
                lesson.is("lesson")
                    && chapter.iter().any(|it| it.path == lesson.path)
                    && tricks(lesson).into_iter().all(|trick| needs(puzzle, trick.anywhere()))
            })
        });
    }
    assert!(entries().filter(|it| !it.named("Lesson").is_empty()).count() >= 25);
}

#[test]
fn a_twin_is_a_main_puzzle_of_its_chapter_with_one_cell_changed_and_a_new_idea() {
    for chapter in chapters_with_pieces() {
        holds(chapter.iter().filter(|it| it.is("twin")), |twin| {
            let [first] = twin.named("Twin")[..] else { return false };
            let (board, before) = (twin.level.board(), first.level.board().grid());
            let still_wins = |moves: &Vec<Direction>| {
                board.tilts(board.start(), moves).any(|it| it.position.is_won())
            };
            chapter.iter().any(|it| it.path == first.path && it.is_on_the_main_path())
                && board.grid().cells().eq(before.cells())
                && before.cells().filter(|&cell| before[cell] != board.grid()[cell]).count() == 1
                && !solutions(first).iter().any(still_wins)
                && tricks(twin).into_iter().any(|trick| !needs(first, trick))
                && twin.rating.par <= 14
        });
    }
}

/// Whether `half` is somewhere in `whole`, save for tunnels.
fn is_part_of(half: &Grid, whole: &Grid) -> bool {
    let plain = |tile: Tile| if Tile::MOUTHS.contains(&tile) { Tile::Floor } else { tile };
    whole.cells().any(|corner| {
        half.cells().all(|cell| {
            let there = Cell::new(corner.row + cell.row, corner.column + cell.column);
            whole.contains(there) && plain(whole[there]) == plain(half[cell])
        })
    })
}

#[test]
fn the_main_path_ends_in_duets_of_boards_that_have_been_won_which_fit_an_upright_phone() {
    let main = Vec::from_iter(chapter("all-together").iter().filter(|it| it.is_on_the_main_path()));
    let duets = Vec::from_iter(main.into_iter().skip_while(|it| !it.is_a_duet()));
    assert!((11..=13).contains(&duets.len()), "{}", duets.len());
    holds(duets[..2].iter().copied(), |it| it.is("lesson"));
    holds(duets, |duet| {
        let (grid, halves) = (duet.level.board().grid(), duet.named("Duet"));
        let is_won_before = |half: &Entry| {
            let folder = half.path.parent().and_then(Path::file_name);
            folder.is_some_and(|it| it.as_encoded_bytes()[2] == b'-') && half.is_on_the_main_path()
        };
        halves.len() == 2
            && halves
                .iter()
                .all(|it| is_won_before(it) && is_part_of(it.level.board().grid(), grid))
            && halves.iter().all(|it| duet.rating.par > it.rating.par)
            && grid.columns() <= 11
            && grid.rows() <= 15
    });
}
