//! Version 2 of progress, which keeps endless play.

use marble_core::{Board, Direction, Level, Session};
use marble_store::Change;

use crate::{data_at, store};

fn level(row: &str) -> Level {
    Level::new(Board::from_rows(&[row]).unwrap())
}

#[test]
fn the_frozen_sample_of_version_2_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("progress.ron"), include_str!("../samples/progress-2.ron"))
        .unwrap();
    let (progress, trouble) = data_at(folder.path()).load_progress();
    let (session, _) = progress.unfinished(&level("R.~O")).unwrap();
    assert!(trouble.is_none() && session.steps_done() == 3);
    assert_eq!(
        (session.moves(), session.bookmark()),
        (vec![Direction::Right], Some(&[Direction::Right][..]))
    );
    assert_eq!(
        (progress.endless_wins("Gentle felt"), progress.endless_level("Gentle felt")),
        (3, Some(level("R.~O")))
    );
}

#[test]
fn a_level_counts_once_a_skipped_one_is_forgotten() {
    let folder = tempfile::tempdir().unwrap();
    let data = data_at(folder.path());

    let (skipped, won) = (level("R~O"), level("R.O"));
    let mut session = Session::new(skipped.clone());
    session.tilt(Direction::Right).unwrap();
    store(&data, &[Change::played(&session, &[], "")]).unwrap();

    let changes = [
        Change::endless_begun("Hard", &skipped),
        Change::endless_begun("Hard", &won),
        Change::endless_won("Hard", &won, &Default::default()),
        Change::endless_won("Hard", &won, &Default::default()),
    ];
    let progress = store(&data, &changes).unwrap();
    assert_eq!((progress.endless_wins("Hard"), progress.endless_level("Hard")), (1, None));
    assert!(!progress.has_unfinished(&skipped));
}
