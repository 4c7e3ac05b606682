//! Saving whose cost does not grow.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use marble_core::{Board, Direction, Level, Replay, Session};
use marble_store::{Change, ProgressKeeper, StoreError};

use crate::{data_at, store};

fn level(number: u32) -> Level {
    Level::new(Board::from_rows(&["R.O"]).unwrap()).with_move_limit(Some(number + 2)).unwrap()
}

fn win(number: u32) -> Change {
    Change::won(&Replay::new(level(number), &[Direction::Right]).unwrap(), false).unwrap()
}

fn keeper(folder: &Path) -> ProgressKeeper {
    ProgressKeeper::open(data_at(folder)).0
}

fn wins_in(folder: &Path) -> usize {
    data_at(folder).load_progress().0.wins()
}

fn files(folder: &Path) -> HashMap<String, Vec<u8>> {
    let file = |entry: fs::DirEntry| {
        (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap())
    };
    folder.read_dir().unwrap().flatten().map(file).collect()
}

#[test]
fn after_5000_wins_no_save_changes_more_than_20_kb_and_gathering_leaves_one_file() {
    let folder = tempfile::tempdir().unwrap();
    store(&data_at(folder.path()), &Vec::from_iter((0..5000).map(win))).unwrap();
    let (mut keeper, mut before) = (keeper(folder.path()), files(folder.path()));
    for number in 5000..5060 {
        keeper
            .save(&[win(number), Change::played(&Session::new(level(number)), &[0], "")])
            .unwrap();
        let after = files(folder.path());
        let changed = after.iter().filter(|&(name, bytes)| before.get(name) != Some(bytes));
        let bytes: usize = changed.map(|(_, bytes)| bytes.len()).sum();
        assert!((1..20_000).contains(&bytes), "{bytes}");
        before = after;
    }
    assert!(before.contains_key("recent-2.ron") && wins_in(folder.path()) == 5060);
    keeper.gather().unwrap();
    assert!(files(folder.path()).keys().all(|name| !name.starts_with("recent")));
    assert_eq!(data_at(folder.path()).load_progress().0, *keeper.progress());
}

#[test]
fn a_folder_that_is_deleted_in_mid_play_gets_the_wins_of_both_games_back() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("data");
    let mut games = [keeper(&folder), keeper(&folder)];
    (0..6).for_each(|number| drop(games[number as usize % 2].save(&[win(number)]).unwrap()));
    fs::remove_dir_all(&folder).unwrap();
    games[0].save(&[win(6)]).unwrap();
    games[1].save(&[win(7)]).unwrap();
    assert_eq!(wins_in(&folder), 8);
    fs::remove_dir_all(&folder).unwrap();
    games.iter_mut().for_each(|game| game.gather().unwrap());
    assert_eq!(wins_in(&folder), 8);
}

#[test]
fn two_games_keep_their_wins_while_each_gathers_under_the_other() {
    let folder = tempfile::tempdir().unwrap();
    let play = |first: u32| {
        for numbers in Vec::from_iter((first..60).step_by(2)).chunks(7) {
            let mut keeper = keeper(folder.path());
            numbers.iter().for_each(|&number| drop(keeper.save(&[win(number)]).unwrap()));
            keeper.gather().unwrap();
        }
    };
    std::thread::scope(|scope| {
        [0, 1].map(|first| scope.spawn(move || play(first))).map(|game| game.join().unwrap())
    });
    assert_eq!(wins_in(folder.path()), 60);
}

#[test]
fn damage_to_either_file_is_told_and_mended_and_a_newer_file_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let mut keeper = keeper(folder.path());
    keeper.save(&[win(0)]).unwrap();
    keeper.save(&[win(1)]).unwrap();
    for (number, name) in [(2, "recent-1.ron"), (3, "progress.ron")] {
        fs::write(folder.path().join(name), "(version: 2, ch").unwrap();
        assert!(matches!(
            keeper.save(&[win(number)]),
            Ok(Some(StoreError::Damaged { restored: true, .. }))
        ));
        assert_eq!(wins_in(folder.path()), number as usize + 1);
    }
    fs::write(folder.path().join("progress.ron"), "(version: 5)").unwrap();
    let before = files(folder.path());
    assert!(
        matches!(keeper.save(&[win(4)]), Err(StoreError::Newer(_))) && keeper.gather().is_err()
    );
    assert_eq!(files(folder.path()), before);
}

#[test]
fn a_missing_main_file_is_restored_from_its_backup_and_the_player_told() {
    let folder = tempfile::tempdir().unwrap();
    store(&data_at(&folder), &[win(0), win(1)]).unwrap();
    fs::remove_file(folder.path().join("progress.ron")).unwrap();
    let (mut game, told) = ProgressKeeper::open(data_at(&folder));
    assert!(matches!(told, Some(StoreError::Restored(_))), "{told:?}");
    game.save(&[win(2)]).unwrap();
    assert_eq!(wins_in(folder.path()), 3);
}

#[test]
fn a_fresh_start_holds_against_another_running_game_and_can_be_undone() {
    let folder = tempfile::tempdir().unwrap();
    store(&data_at(&folder), &[win(0), win(1)]).unwrap();
    let [mut one, mut other] = [keeper(folder.path()), keeper(folder.path())];
    let trashed = one.start_afresh().unwrap();
    other.save(&[win(2)]).unwrap();
    assert_eq!(wins_in(folder.path()), 1);
    data_at(&folder).restore(&trashed.unwrap(), |progress| one.merge(progress)).unwrap();
    assert_eq!((wins_in(folder.path()), data_at(&folder).trash().len()), (3, 0));
}

/// The second time round is as after a kill between gathering the changes and removing them.
#[test]
fn the_frozen_sample_of_recent_changes_opens_whole_and_counts_once() {
    let folder = tempfile::tempdir().unwrap();
    let data = data_at(folder.path());
    store(&data, &[]).unwrap();
    for _ in 0..2 {
        fs::write(folder.path().join("recent-1.ron"), include_str!("../samples/recent-2.ron"))
            .unwrap();
        let progress = store(&data, &[]).unwrap();
        assert!(progress.shortest_win(&level(0)).is_some() && progress.has_unfinished(&level(1)));
        assert_eq!(progress.endless_wins("Gentle"), 1);
    }
}

#[test]
fn a_win_without_ghosts_is_written_back_over_an_older_file() {
    let folder = tempfile::tempdir().unwrap();
    let (data, path) = (data_at(folder.path()), folder.path().join("progress.ron"));
    let replay = Replay::new(level(0), &[Direction::Right]).unwrap();
    store(&data, &[Change::won(&replay, true).unwrap()]).unwrap();
    let older = fs::read(&path).unwrap();
    store(&data, &[win(0)]).unwrap();
    let mut keeper = keeper(folder.path());
    fs::write(&path, older).unwrap();
    keeper.save(&[Change::played(&Session::new(level(1)), &[], "")]).unwrap();
    assert!(!data.load_progress().0.needed_help(&level(0)));
}
