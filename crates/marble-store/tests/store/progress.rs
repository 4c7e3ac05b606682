//! Progress is never lost.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Command, Stdio};

use marble_core::{Board, Direction, Level, Replay, Session, parse_moves};
use marble_store::{Change, Progress, Quality, StoreError};

use crate::{data_at, store};

fn level(limit: Option<u32>) -> Level {
    Level::new(Board::from_rows(&["R.", "#O"]).unwrap()).with_move_limit(limit).unwrap()
}

/// A different level for each number.
fn win(number: u32) -> [Change; 1] {
    [Change::won(
        &Replay::new(level(Some(number + 2)), &parse_moves("RD").unwrap()).unwrap(),
        false,
    )
    .unwrap()]
}

fn wins_in(folder: &Path) -> u32 {
    let (progress, trouble) = data_at(folder).load_progress();
    assert!(trouble.is_none(), "{trouble:?}");
    progress.wins() as u32
}

#[test]
fn the_frozen_samples_of_version_one_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("progress.ron"), include_str!("../samples/progress-1.ron"))
        .unwrap();
    fs::write(folder.path().join("settings.ron"), include_str!("../samples/settings-1.ron"))
        .unwrap();
    let (progress, _) = data_at(folder.path()).load_progress();
    assert_eq!((progress.wins(), progress.shortest_win(&level(None)).unwrap().len()), (2, 2));
    assert_eq!([Some(2), Some(4)].map(|limit| progress.needed_help(&level(limit))), [true, false]);
    let (session, helped_attempts) = progress.unfinished(&level(None)).unwrap();
    assert_eq!(
        (session.history().len(), session.moves(), helped_attempts),
        (4, parse_moves("R").unwrap(), vec![2])
    );
    assert_eq!(progress.last_played(), Some((level(None).named_or("Corner"), "Gentle")));

    let (it, _) = data_at(folder.path()).load_settings();
    assert_eq!(
        (it.volume, it.animation_speed, it.interface_scale, it.quality),
        (30, 0, 150, Quality::High)
    );
    assert!(
        it.reduced_motion
            && it.high_contrast
            && !it.dead_end_notice
            && it.flat_view
            && it.full_screen
    );
    assert_eq!(it.keys["undo"], ["u", "Backspace"]);
}

#[test]
fn progress_goes_by_the_board_and_not_by_the_name() {
    let folder = tempfile::tempdir().unwrap();
    let progress = store(&data_at(folder.path()), &win(0)).unwrap();
    assert!(progress.shortest_win(&level(Some(2)).named_or("Renamed")).is_some());
}

#[test]
fn a_damaged_file_is_set_aside_and_the_last_good_copy_loaded() {
    let folder = tempfile::tempdir().unwrap();
    let data = data_at(folder.path());
    store(&data, &win(0)).unwrap();
    for (number, damage) in [&b""[..], b"\0\0\xff", b"(version: 1, wins: {"].into_iter().enumerate()
    {
        fs::write(folder.path().join("progress.ron"), damage).unwrap();
        assert!(matches!(data.load_progress().1, Some(StoreError::Damaged { restored: true, .. })));
        assert_eq!(
            fs::read(folder.path().join(format!("progress.damaged-{}.ron", number + 1))).unwrap(),
            damage
        );
        assert_eq!(wins_in(folder.path()), 1);
    }
}

#[test]
fn a_file_from_a_newer_release_is_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let (data, newer) = (data_at(folder.path()), "(medals: [Gold(1)], version: 5)");
    ["progress.ron", "settings.ron"]
        .iter()
        .for_each(|name| fs::write(folder.path().join(name), newer).unwrap());
    assert!(matches!(data.load_progress().1, Some(StoreError::Newer(_))));
    assert!(
        store(&data, &win(0)).is_err()
            && data.save_settings(&Default::default(), &Default::default()).is_err()
    );
    assert_eq!(
        ["progress.ron", "settings.ron"]
            .map(|name| fs::read_to_string(folder.path().join(name)).unwrap()),
        [newer; 2]
    );
}

#[test]
fn two_games_at_once_both_keep_their_wins() {
    let folder = tempfile::tempdir().unwrap();
    let play = |first: u32| {
        (first..60)
            .step_by(2)
            .for_each(|number| drop(store(&data_at(folder.path()), &win(number)).unwrap()))
    };
    std::thread::scope(|scope| {
        [0, 1].map(|first| scope.spawn(move || play(first))).map(|game| game.join().unwrap())
    });
    assert_eq!(wins_in(folder.path()), 60);
}

/// The other process of the two tests below: it saves one win after another and reports each.
#[test]
#[ignore = "started by other tests"]
fn keep_winning() {
    let Some(folder) = std::env::var_os("KEEP_WINNING_IN") else { return };
    for number in wins_in(folder.as_ref())..5000 {
        match store(&data_at(&folder), &win(number)) {
            Ok(_) => println!("\nsaved {}", number + 1),
            Err(error) => return println!("\n{error}"),
        }
    }
}

fn winner<'a>(command: &'a mut Command, folder: &Path) -> &'a mut Command {
    command
        .args(["--ignored", "--nocapture", "keep_winning"])
        .env("KEEP_WINNING_IN", folder)
        .stdout(Stdio::piped())
}

fn last_reported(output: &[u8]) -> u32 {
    String::from_utf8_lossy(output)
        .lines()
        .filter_map(|line| line.strip_prefix("saved ")?.parse().ok())
        .max()
        .unwrap_or(0)
}

#[test]
fn being_killed_at_any_instant_leaves_the_old_file_or_the_new_one() {
    let folder = tempfile::tempdir().unwrap();
    for round in 0..40 {
        let mut game = winner(&mut Command::new(std::env::current_exe().unwrap()), folder.path())
            .spawn()
            .unwrap();
        let (mut output, mut said) = (BufReader::new(game.stdout.take().unwrap()), String::new());
        // On a busy machine, a kill after a fixed time could always come before the first save.
        while last_reported(said.as_bytes()) == 0 {
            assert!(output.read_line(&mut said).unwrap() > 0, "nothing was saved: {said}");
        }
        std::thread::sleep(std::time::Duration::from_micros(731 * round));
        game.kill().unwrap();
        game.wait().unwrap();
        output.read_to_string(&mut said).unwrap();
        let (stored, reported) = (wins_in(folder.path()), last_reported(said.as_bytes()));
        assert!(stored >= reported, "round {round}: {stored} of {reported} wins are stored");
    }
}

/// A limit on the size of files makes a write fail halfway, as a full disk does.
#[cfg(unix)]
#[test]
fn a_write_that_runs_out_of_room_is_reported_and_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut shell = Command::new("sh");
    shell
        .args(["-c", "trap '' XFSZ; ulimit -f 2; exec \"$0\" \"$@\""])
        .arg(std::env::current_exe().unwrap());
    let output = winner(&mut shell, folder.path()).output().unwrap().stdout;
    assert!(String::from_utf8_lossy(&output).contains("cannot write"));
    assert!(last_reported(&output) > 5 && wins_in(folder.path()) >= last_reported(&output));
}

#[test]
fn a_win_counts_for_its_board_under_any_limit_that_it_meets() {
    let mut progress = marble_store::Progress::default();
    progress.apply(&win(6)[0]);
    let counts = |limit| progress.shortest_win(&level(limit)).is_some();
    assert_eq!([None, Some(9), Some(2), Some(1)].map(counts), [true, true, true, false]);
    let shorter = Level::new(Board::from_rows(&["R.O"]).unwrap());
    assert_eq!(
        (progress.shortest_win(&shorter), progress.needed_help(&level(None))),
        (None, false)
    );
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

#[test]
fn attempts_keep_each_line_once_and_the_first_and_last_of_too_many() {
    let level = Level::new(marble_core::Board::from_rows(&["R.#", "..#", "##O"]).unwrap());
    let mut progress = marble_store::Progress::default();
    for turns in 0..20 {
        let mut session = marble_core::Session::new(level.clone());
        for direction in parse_moves(&("RL".repeat(turns) + "D")).unwrap() {
            session.tilt(direction).unwrap();
            progress.apply(&Change::attempted(&session, marble_core::Help::None).unwrap());
        }
    }
    let results = progress.results(&marble_core::Pack::new(vec![level]).unwrap(), "").unwrap();
    let turns = results.attempts().iter().map(|it| it.moves.len() / 2);
    assert_eq!(Vec::from_iter(turns), [0, 1, 2, 3, 4, 5, 14, 15, 16, 17, 18, 19]);
}

#[test]
fn of_too_many_levels_the_attempts_at_the_one_played_longest_ago_go() {
    let mut progress = Progress::default();
    // The first is played again before the last, and is also the first by its key.
    for limit in (100..600).chain([100, 600]) {
        let mut session = Session::new(level(Some(limit)));
        session.tilt(Direction::Right).unwrap();
        progress.apply(&Change::attempted(&session, marble_core::Help::None).unwrap());
    }
    let is_kept = |limit: u32| progress.help_in_attempts(&level(Some(limit))).is_some();
    assert_eq!([100, 101, 102, 600].map(is_kept), [true, false, true, true]);
}
