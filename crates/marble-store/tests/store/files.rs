//! Reading folders and writing files.

use std::fs;

use marble_core::{Board, Level, Replay, parse_moves};
use marble_store::{Mode, Shelf, WriteError, file_stem_for, read_document, write_with};

use crate::data_at;

fn write(path: &std::path::Path, mode: Mode, bytes: &[u8]) -> Result<(), WriteError> {
    write_with(path, mode, |file| file.write_all(bytes))
}

fn replay(name: &str, moves: &str) -> Replay {
    let level = Level::new(Board::from_rows(&["R.", ".O"]).unwrap()).with_name(name).unwrap();
    Replay::new(level, &parse_moves(moves).unwrap()).unwrap()
}

#[test]
fn a_name_cannot_steer_the_path_of_a_replay() {
    let root = tempfile::tempdir().unwrap();
    let data = data_at(root.path().join("data"));
    for name in ["../../escape", "/etc/passwd", "C:\\x", "..", "", "a\0b", &"구".repeat(200)] {
        let path = data.save_replay(&replay(name, "RD")).unwrap();
        assert_eq!(path.folder(), Shelf::Replays.folder());
        assert_eq!(data.read_document(&path).unwrap().0.levels()[0].name(), name);
    }
    assert_eq!(
        [file_stem_for("NUL"), file_stem_for("Blue's Brake!")],
        ["nul-level", "blues-brake"]
    );
}

#[test]
fn a_different_replay_is_never_replaced_and_the_same_one_is_kept_once() {
    let root = tempfile::tempdir().unwrap();
    let data = data_at(root.path());
    let saved = ["RD", "DR", "RD"].map(|moves| data.save_replay(&replay("Two", moves)).unwrap());
    assert_eq!(saved[0], saved[2]);
    assert!(saved[1].last_part() == "two-2-moves-2.replay.ron");
    assert_eq!(data.read_bytes(&saved[0]).unwrap(), replay("Two", "RD").to_ron().as_bytes());
    assert_eq!(data.saved_replays().len(), 2);
}

#[test]
fn creating_refuses_an_existing_file_and_replacing_does_not() {
    let root = tempfile::tempdir().unwrap();
    let path = root.path().join("a");
    write(&path, Mode::Create, b"old").unwrap();
    assert!(write(&path, Mode::Create, b"new").is_err());
    assert_eq!(fs::read(&path).unwrap(), b"old");
    write(&path, Mode::Replace, b"new").unwrap();
    assert_eq!(fs::read(&path).unwrap(), b"new");
    assert_eq!(fs::read_dir(root.path()).unwrap().count(), 1);
}

#[test]
fn a_folder_is_a_pack_in_natural_order_even_with_a_link_loop() {
    let root = tempfile::tempdir().unwrap();
    for name in ["10.ron", "2.txt", "README.md", ".hidden.ron"] {
        fs::write(root.path().join(name), "R.O").unwrap();
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink(root.path(), root.path().join("loop")).unwrap();
    let (pack, _) = read_document(root.path()).unwrap();
    assert_eq!(pack.levels().iter().map(Level::name).collect::<Vec<_>>(), ["2", "10"]);
}

#[test]
fn the_unnamed_levels_of_one_file_in_a_folder_are_numbered() {
    let root = tempfile::tempdir().unwrap();
    fs::write(root.path().join("two.txt"), "R.O\n\nO.R\n").unwrap();
    let (pack, _) = read_document(root.path()).unwrap();
    assert_eq!(pack.levels().iter().map(Level::name).collect::<Vec<_>>(), ["two", "two 2"]);
}

#[test]
#[cfg(unix)]
fn a_link_is_followed_even_to_a_file_that_is_not_there_yet() {
    let root = tempfile::tempdir().unwrap();
    let link = root.path().join("link");
    std::os::unix::fs::symlink("target", &link).unwrap();
    write(&link, Mode::Replace, b"new").unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read(root.path().join("target")).unwrap(), b"new");
}

#[test]
fn a_dot_in_a_name_is_no_ending() {
    let ended =
        |name: &str, ending: &str| marble_store::FileName::new(name).or_ending(ending).to_string();
    assert_eq!(
        [
            ended("maze v1.2", "ron"),
            ended("a.TXT", "ron"),
            ended("a.ron", "zip"),
            ended("a.ZIP", "zip")
        ],
        ["maze v1.2.ron", "a.TXT", "a.ron.zip", "a.ZIP"]
    );
}
