//! The pad, through the same readers as a real one: see `pad.c`.

use std::io::Write;
use std::process::Command;
use std::time::Duration;

use crate::desktop::Desktop;
use crate::winning_moves;

// From linux/input-event-codes.h.
const KEY: u16 = 1;
const AXIS: u16 = 3;
const SOUTH: u16 = 0x130;
const STICK_X: u16 = 0;

/// Moves a button or an axis to `value` and back, once the game has had time to fall asleep.
fn flick(desktop: &Desktop, kind: u16, code: u16, value: i32) {
    std::thread::sleep(Duration::from_secs(2));
    for value in [value, 0] {
        let event =
            [&[0; 16][..], &kind.to_ne_bytes(), &code.to_ne_bytes(), &value.to_ne_bytes()].concat();
        for reader in ["reader-0", "reader-1"] {
            let pipe =
                std::fs::File::options().write(true).open(desktop.folder.path().join(reader));
            pipe.unwrap().write_all(&event).unwrap();
        }
        std::thread::sleep(Duration::from_millis(150));
    }
}

#[test]
fn a_pad_wakes_the_sleeping_game_and_wins_a_level() {
    let Some(mut desktop) = Desktop::new() else { return };
    let (source, library) = (
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests/window/pad.c"),
        desktop.folder.path().join("pad.so"),
    );
    assert!(
        Command::new("cc")
            .args(["-shared", "-fPIC", source, "-o"])
            .arg(&library)
            .status()
            .unwrap()
            .success()
    );
    desktop.environment =
        vec![("LD_PRELOAD", library), ("PAD_FOLDER", desktop.folder.path().to_owned())];
    std::fs::write(desktop.folder.path().join("level.ron"), "#R.O#").unwrap();
    desktop.launch(&["level.ron"]);
    flick(&desktop, AXIS, STICK_X, 32767);
    assert_eq!(winning_moves(&desktop.first_file_in("replays")), "R");
    flick(&desktop, KEY, SOUTH, 1);
    crate::desktop::wait_for("the title screen", || {
        let title = desktop.title();
        (title.contains("Marble Escape") && !title.contains("level")).then_some(())
    });
}
