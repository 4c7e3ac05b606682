//! Drafts and progress that hold the seven pieces.

use marble_core::{Board, Direction, Level, Session};
use marble_store::{Change, DataFolder, Draft, Progress};

#[test]
fn a_draft_is_version_2_only_while_it_has_a_piece() {
    let folder = tempfile::tempdir().unwrap();
    let (data, path) = (DataFolder::at(folder.path()), folder.path().join("drafts/1.ron"));
    let sample = include_str!("samples/draft-2.ron");
    data.save_draft(1, Some(&Draft::default())).unwrap();
    std::fs::write(&path, sample).unwrap();
    let (_, mut draft) = data.drafts().remove(0);
    assert_eq!(
        (draft.name.as_str(), &draft.rows[..]),
        ("Half a tunnel", &["R~%1".to_owned(), "SC_D".to_owned()][..])
    );
    data.save_draft(1, Some(&draft)).unwrap();
    assert_eq!(std::fs::read_to_string(&path).unwrap(), sample);
    draft.rows = vec!["R.O".to_owned()];
    data.save_draft(1, Some(&draft)).unwrap();
    assert!(std::fs::read_to_string(&path).unwrap().contains("version: 1,"));
}

#[test]
fn progress_tells_boards_apart_by_their_pieces_and_keeps_what_is_spent() {
    let level = |row: &str| Level::new(Board::from_rows(&[row]).unwrap());
    let (mut session, mut progress) = (Session::new(level("R.%O")), Progress::default());
    session.tilt(Direction::Right).unwrap();
    progress.apply(&Change::played(&session, &[], ""));
    assert_eq!(progress.unfinished(&level("R.%O")).unwrap().0.position(), session.position());
    assert_eq!(progress.last_played().unwrap().0, level("R.%O"));
    assert!(!progress.has_unfinished(&level("R.~O")));
}
