use marble_core::limits::MAX_MOVES;
use marble_core::{Direction, Loss, Refusal, Session, Status, Step};

use crate::*;

fn played(limit: Option<u32>, letters: &str) -> Session {
    let mut session = Session::new(level(EXAMPLE).with_move_limit(limit).unwrap());
    for direction in moves(letters) {
        session.tilt(direction).unwrap();
    }
    session
}

#[test]
fn a_tilt_that_moves_nothing_is_not_a_move() {
    let mut session = played(None, "");
    assert_eq!(session.tilt(Direction::Up), Err(Refusal::NothingMoves));
    assert_eq!((session.move_count(), session.undo()), (0, None));
}

#[test]
fn a_win_on_the_last_allowed_move_is_a_win() {
    assert_eq!(played(Some(9), "DLURDRULU").status(), Status::Won);
}

#[test]
fn any_other_last_allowed_move_loses() {
    let mut session = played(Some(8), "DLURDRUL");
    assert_eq!(session.status(), Status::Lost(Loss::OutOfMoves));
    assert_eq!(session.tilt(Direction::Up), Err(Refusal::GameOver));
}

#[test]
fn blue_falling_is_the_reason_even_on_the_last_move() {
    let mut session = Session::new(level("BR.O").with_move_limit(Some(1)).unwrap());
    session.tilt(Direction::Right).unwrap();
    assert_eq!(session.status(), Status::Lost(Loss::BlueFell));
}

#[test]
fn a_restart_can_be_undone_and_redone() {
    let mut session = played(None, "DLU");
    let before = session.position().clone();
    assert!(session.restart());
    assert!(!session.restart());
    assert_eq!((session.move_count(), session.position()), (0, session.level().board().start()));
    assert_eq!(session.undo(), Some(Step::Restart));
    assert_eq!((session.moves(), session.position()), (moves("DLU"), &before));
    assert_eq!(session.redo(), Some(Step::Restart));
    session.tilt(Direction::Down).unwrap();
    assert_eq!(session.moves(), moves("D"));
}

#[test]
fn a_new_move_forgets_what_could_be_redone_but_a_refused_tilt_does_not() {
    let mut session = played(None, "DL");
    session.undo();
    assert!(session.tilt(Direction::Down).is_err());
    assert_eq!(session.history().len(), 2);
    session.tilt(Direction::Up).unwrap();
    assert_eq!((session.redo(), session.moves()), (None, moves("DU")));
}

#[test]
fn a_game_holds_no_more_moves_than_a_replay_may() {
    let mut session = Session::new(level("R.#O"));
    for direction in moves("RL").into_iter().cycle().take(MAX_MOVES as usize) {
        session.tilt(direction).unwrap();
    }
    assert_eq!(session.tilt(Direction::Right), Err(Refusal::TooManyMoves));
    assert!(marble_core::Document::parse(session.replay().to_ron().as_bytes()).is_ok());
}

#[test]
fn a_return_is_one_step_and_brings_its_moves_and_positions_back() {
    let mut session = Session::new(level(EXAMPLE));
    moves("DLU").into_iter().for_each(|way| drop(session.tilt(way).unwrap()));
    let positions = [0, 1, 2, 3].map(|count| session.position_after(count).cloned());
    session.set_bookmark();
    session.seek(1);
    session.tilt(Direction::Up).unwrap();
    assert!(session.return_to(&moves("DLU")));
    assert!(!session.return_to(&moves("DLU")), "those are the moves already");
    assert!(!session.return_to(&moves("DD")), "the second tilt moves nothing");
    session.tilt(Direction::Right).unwrap();
    assert_eq!((session.moves(), session.bookmark()), (moves("DLUR"), Some(&moves("DLU")[..])));
    assert_eq!([0, 1, 2, 3].map(|count| session.position_after(count).cloned()), positions);
    assert_eq!(session.position_after(4), Some(session.position()));
    assert_eq!(
        [session.undo(), session.undo()],
        [Some(Step::Tilt(Direction::Right)), Some(Step::Return)]
    );
    assert_eq!(session.moves(), moves("DU"));
}
