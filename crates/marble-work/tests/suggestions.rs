//! The boards that an author is offered.

use std::sync::Mutex;

use marble_core::{Board, Control, Grid, Piece, PieceRole, Solver, Tile};
use marble_work::{
    Aim, Assist, AssistKind, BoardsWanted, Candidate, NewBoards, Suggest, Terms, ask, ask_once,
};

fn offered(wanted: BoardsWanted, rows: &str) -> Vec<Candidate> {
    offered_under(Terms::default(), wanted, rows)
}

fn offered_under(terms: Terms, wanted: BoardsWanted, rows: &str) -> Vec<Candidate> {
    let grid = Grid::from_rows(&Vec::from_iter(rows.split(' '))).unwrap();
    let found = Mutex::new(Vec::new());
    ask(Suggest { wanted, grid, terms, seed: 1 }, &Control::default(), &|it| {
        found.lock().unwrap().extend(it)
    });
    found.into_inner().unwrap()
}

fn needs(board: &Board, piece: Piece) -> bool {
    Solver::new().piece_roles(board).unwrap() == [(piece, PieceRole::Needed)]
}

#[test]
fn harder_and_easier_offer_several_that_still_need_the_door() {
    let rows = ".#D.._ .O.... R..... ....#.";
    let (harder, easier) =
        (offered(BoardsWanted::Harder, rows), offered(BoardsWanted::Easier, rows));
    assert!(harder.len() > 1 && harder.iter().all(|it| it.par > 6 && it.difficulty > 6.0));
    assert!(easier.len() > 1 && easier.iter().all(|it| it.par <= 6 && it.difficulty < 6.0));
    assert!(harder.iter().chain(&easier).all(|it| needs(&it.board, Piece::Door)));
}

#[test]
fn new_boards_have_the_par_or_the_difficulty_the_marbles_and_the_pieces_asked_for() {
    let room = "....... ....... ....... ....... ....... ....... ....... .......";
    let new = |aim, blues, pieces| {
        offered(
            BoardsWanted::New(NewBoards {
                aim,
                reds: 1,
                blues,
                pieces,
                keeps_what_is_drawn: false,
                idea: Vec::new(),
            }),
            room,
        )
    };
    let with_glass = new(Aim::Par(5), 0, vec![Piece::Glass]);
    assert_eq!(with_glass.len(), 6);
    assert!(with_glass.iter().all(|it| it.par == 5
        && it.board.grid().count(Tile::Blue) == 0
        && needs(&it.board, Piece::Glass)));
    assert_eq!(
        new(Aim::Difficulty(9), 0, Vec::new()).len(),
        6,
        "the nearest, where the aim is out of reach"
    );
    for aim in [2, 4, 6] {
        let difficulties =
            Vec::from_iter(new(Aim::Difficulty(aim), 1, Vec::new()).iter().map(|it| it.difficulty));
        assert!(
            difficulties.len() == 6 && difficulties.iter().all(|it| (it - aim as f32).abs() <= 1.0),
            "{aim}: {difficulties:?}"
        );
    }
}

#[test]
fn the_ways_round_an_idea_are_closed_and_no_assist_opens_them_again() {
    let terms = Terms { move_limit: None, idea: vec!["red stops against red".parse().unwrap()] };
    let is_sound = |board: &Board| {
        Solver::new().judge_idea(&terms.level(board.clone()).unwrap()).unwrap().is_sound()
    };
    let mended = offered_under(
        terms.clone(),
        BoardsWanted::Sound,
        "####### ##.RR.# #..#..# #...#.# #O.#..# #..##.# #######",
    );
    assert!(!mended.is_empty());
    let mut others = Vec::new();
    for Candidate { board, .. } in mended {
        for wanted in [BoardsWanted::Harder, BoardsWanted::Easier] {
            others.extend(
                offered_under(terms.clone(), wanted, &board.grid().to_rows().join(" "))
                    .into_iter()
                    .map(|it| it.board),
            );
        }
        for kind in [AssistKind::HardestStart, AssistKind::WithoutIdleWalls] {
            let level = terms.level(board.clone()).unwrap();
            others.push(
                Board::new(ask_once(Assist { kind, level }, &Control::default()).unwrap()).unwrap(),
            );
        }
        others.push(board);
    }
    assert_eq!(others.iter().find(|it| !is_sound(it)), None);
}
