//! The size, slope and kind of each chapter's levels.

use std::collections::HashSet;

use marble_core::{BlueRole, Board, Cell, Direction, Level, Piece, Position, Solver, Tile};

use crate::*;

#[test]
fn the_first_piece_comes_within_twenty_levels_and_another_in_each_chapter_after() {
    let main_path: Vec<&Chapter> =
        CHAPTERS.iter().filter(|it| it.folder.as_bytes()[2] == b'-').collect();
    assert!(main_path[0].entries.len() + main_path[1].entries.len() < 20);
    for ((chapter, id), place) in main_path[2..].iter().zip(PIECE_CHAPTERS).zip(0..) {
        assert!(chapter.folder.ends_with(id));
        holds(&chapter.entries, |it| it.level.board().pieces().last() == Some(Piece::ALL[place]));
    }
    assert_eq!(main_path.len(), 2 + PIECE_CHAPTERS.len() + 1);
}

#[test]
fn a_chapter_with_pieces_ends_in_a_twin_and_three_levels_for_experts() {
    for chapter in chapters_with_pieces() {
        let (main, rest) = chapter.split_at(chapter.len() - 4);
        holds(main, Entry::is_on_the_main_path);
        holds(&rest[..1], |it| it.is("twin"));
        holds(&rest[1..], |it| it.is("expert"));
    }
}

#[test]
fn the_main_path_has_at_most_119_levels_before_its_duets() {
    let main = CHAPTERS.iter().filter(|it| it.folder.as_bytes()[2] == b'-');
    let levels = main.flat_map(|it| &it.entries);
    assert!(levels.filter(|it| it.is_on_the_main_path() && !it.is_a_duet()).count() <= 119);
}

#[test]
fn from_arrows_on_a_third_of_the_puzzles_need_an_earlier_piece_and_the_last_is_a_tour() {
    for (id, earlier) in PIECE_CHAPTERS.into_iter().zip(0..).skip(1) {
        let main = Vec::from_iter(puzzles_of(id).filter(|it| it.is_on_the_main_path()));
        let mixed = main.iter().filter(|it| it.needed().len() >= 2).count();
        assert!(3 * mixed >= main.len(), "{id}: {mixed} of {}", main.len());
        holds(main.last().copied(), |it| it.needed().len() > earlier.min(2));
    }
}

#[test]
fn a_lesson_is_tiny_needs_its_piece_and_can_be_failed() {
    for (id, piece) in PIECE_CHAPTERS.into_iter().zip(Piece::ALL) {
        let lessons = Vec::from_iter(chapter(id).iter().filter(|it| it.is("lesson")));
        assert!(lessons.len() >= 3, "{id}");
        holds(lessons, |it| {
            let (board, difficulty) = (it.level.board(), it.rating.difficulty());
            (board.grid().rows() - 2) * (board.grid().columns() - 2) <= 20
                && (3..=6).contains(&it.rating.par)
                && (2.0..=4.5).contains(&difficulty)
                && it.needed().contains(piece)
                && positions_within(board, 6)
                    .iter()
                    .any(|it| Solver::new().solve_from(board, it).par().is_none())
        });
    }
}

#[test]
fn on_the_main_path_no_level_rates_more_than_one_and_a_half_above_the_hardest_before_it() {
    for Chapter { folder, entries } in CHAPTERS.iter().filter(|it| it.folder.as_bytes()[2] == b'-')
    {
        let tenths = entries
            .iter()
            .filter(|it| it.is_on_the_main_path())
            .map(|it| (it.rating.difficulty() * 10.0).round() as u32);
        let tenths: Vec<u32> = tenths.collect();
        let is_a_step = |at: usize| tenths[at] <= tenths[..at].iter().max().unwrap() + 15;
        assert!((1..tenths.len()).all(is_a_step), "{folder}: {tenths:?}");
    }
}

#[test]
fn every_level_past_the_first_chapter_has_a_hint_of_its_own() {
    let mut hints = HashSet::new();
    for Entry { level, path, .. } in CHAPTERS[1..].iter().flat_map(|it| &it.entries) {
        assert!(!level.hint().is_empty() && hints.insert(level.hint()), "{path:?}");
    }
}

#[test]
fn the_first_two_levels_of_a_piece_explain_it_and_can_hardly_be_failed() {
    holds(PIECE_CHAPTERS.into_iter().flat_map(|id| &chapter(id)[..2]), |it| {
        let dead_ends = Solver::new().dead_end_share(it.level.board()).unwrap();
        !it.level.note().is_empty() && dead_ends == 0.0 && it.rating.wanderer_chance() > 0.5
    });
}

#[test]
fn a_puzzle_needs_its_piece_and_in_the_last_chapter_two_or_more() {
    for (id, piece) in PIECE_CHAPTERS.into_iter().zip(Piece::ALL) {
        holds(&chapter(id)[2..], |it| it.needed().contains(piece));
    }
    holds(puzzles_of("all-together"), |it| it.needed().len() >= 2);
}

#[test]
fn a_puzzle_is_small() {
    holds(puzzles(), |it| {
        let grid = it.level.board().grid();
        grid.is_framed()
            && grid.rows().max(grid.columns()) <= 9
            && it.rating.par <= if it.is("expert") { 20 } else { 14 }
    });
}

#[test]
fn a_puzzle_is_not_stumbled_upon() {
    holds(puzzles(), |it| {
        it.rating.wanderer_chance() <= 0.05
            && Solver::new().shortest_solutions(it.level.board()).unwrap() <= 2
    });
}

#[test]
fn a_puzzle_has_no_spare_piece_or_blue_marble() {
    holds(puzzles(), |it| {
        let board = it.level.board();
        let changes_par = |cell: Cell| {
            let mut without = board.grid().clone();
            without[cell] = Tile::Floor;
            Solver::new().solve(&Board::new(without).unwrap()).par() != Some(it.rating.par)
        };
        Solver::new().spare_pieces(board).unwrap().is_empty()
            && board.grid().cells_with(Tile::Blue).all(changes_par)
    });
}

#[test]
fn the_first_chapter_is_short_teaches_on_every_level_and_brings_in_blue_late() {
    holds(chapter("first-rolls"), |it| it.rating.par <= 5 && !it.level.note().is_empty());
    let has_blue: Vec<bool> =
        chapter("first-rolls").iter().map(|it| it.blue_role() != BlueRole::Absent).collect();
    assert!(has_blue.is_sorted() && !has_blue[3] && has_blue[has_blue.len() - 1]);
}

#[test]
fn good_company_is_short_and_has_several_marbles() {
    holds(chapter("good-company"), |it| {
        it.rating.par <= 6 && it.level.board().start().marbles().len() >= 2
    });
}

#[test]
fn blue_is_in_the_way_on_one_side_path_and_a_brake_on_another() {
    holds(chapter("in-the-way"), |it| {
        it.rating.par >= 4 && matches!(it.blue_role(), BlueRole::InTheWay(2..))
    });
    holds(chapter("blue-brakes"), |it| it.rating.par >= 4 && it.blue_role() == BlueRole::Brake);
}

#[test]
fn ten_moves_is_classic_boards_under_a_limit_of_ten() {
    holds(chapter("ten-moves"), |Entry { level, rating, .. }| {
        let grid = level.board().grid();
        let is_classic = level.board().is_classic() && grid.rows().max(grid.columns()) <= 10;
        is_classic && level.move_limit() == Some(10) && (8..=10).contains(&rating.par)
    });
}

#[test]
fn crowds_take_little_search() {
    holds(chapter("crowds"), |Entry { level, .. }| {
        let is_quick = Solver::new().with_memory(1 << 20).solve(level.board()).par().is_some();
        is_quick && (3..=6).contains(&level.board().start().marbles().len())
    });
    assert!(chapter("crowds").iter().any(|it| it.level.board().grid().count(Tile::Hole) == 2));
}

#[test]
fn long_journeys_are_long_and_have_no_limit() {
    holds(chapter("long-journeys"), |it| {
        (12..=35).contains(&it.rating.par) && it.level.move_limit().is_none()
    });
}

#[test]
fn no_board_name_or_id_repeats() {
    let count = entries().count();
    let grids = entries().map(|it| it.level.board().grid().canonical());
    assert_eq!(HashSet::<_>::from_iter(grids).len(), count);
    assert_eq!(HashSet::<_>::from_iter(entries().map(|it| it.level.name())).len(), count);
    assert_eq!(HashSet::<_>::from_iter(entries().map(Entry::id)).len(), count);
}

/// Progress goes by the board and the limit, so this is what keeps the stars.
#[test]
fn every_released_level_is_still_there() {
    let levels = || CHAPTERS.iter().flat_map(|it| &it.entries).map(|it| &it.level);
    let key = |level: &Level| {
        format!("{} {}", level.board().grid().to_rows().join("/"), level.move_limit().unwrap_or(0))
    };
    let now: HashSet<String> = levels().map(key).collect();
    let released: Vec<&str> = include_str!("released-levels.txt").lines().collect();
    assert_eq!(released.len(), 202);
    assert_eq!(Vec::from_iter(released.into_iter().filter(|it| !now.contains(*it))), [""; 0]);
}

#[test]
fn within_a_chapter_the_rating_rises() {
    for Chapter { folder, entries } in &*CHAPTERS {
        let single = entries.iter().filter(|it| !it.is_a_duet());
        let ratings: Vec<f32> = single.map(|it| it.rating.difficulty()).collect();
        let third = ratings.len() / 3;
        let parts = [
            &ratings[..third],
            &ratings[third..ratings.len() - third],
            &ratings[ratings.len() - third..],
        ];
        assert!(
            parts.map(|part| part.iter().sum::<f32>() / part.len() as f32).is_sorted(),
            "{folder}: {ratings:?}"
        );
    }
}

#[test]
fn the_records_are_one_classic_board_of_each_size_and_never_get_shorter() {
    assert_eq!(chapter("records").len(), 3);
    let in_the_attic = ["six-by-six", "seven-by-seven", "eight-by-eight"].map(entry);

    for ((Entry { level, rating, .. }, least), side) in
        chapter("records").iter().chain(in_the_attic).zip([7, 17, 34, 54, 82, 113]).zip(5..)
    {
        let grid = level.board().grid();
        assert_eq!((grid.rows(), grid.columns()), (side, side));
        assert!(level.board().is_classic() && rating.par >= least, "{}", level.name());
    }
}

/// Lost ones too.
fn positions_within(board: &Board, moves: usize) -> HashSet<Position> {
    (0..moves).fold(HashSet::from([board.start().clone()]), |known, _| {
        let going_on = known.iter().filter(|it| !it.is_lost() && !it.is_won());
        going_on
            .flat_map(|it| Direction::ALL.map(|way| board.tilt(it, way).position))
            .chain(known.clone())
            .collect()
    })
}
