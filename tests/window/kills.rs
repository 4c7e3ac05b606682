//! Killing the game while it saves. `KILLS` asks for a longer run.
//!
//! The game is frozen first, so that a screenshot tells what it had shown at the moment of its death.

use std::process::Command;
use std::time::Duration;

use marble_core::{Board, Level};
use marble_store::{DataFolder, Disk};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::desktop::{Desktop, Running, Screenshot, is_red};

/// A board that no other round has, which one tilt to the right wins.
fn level_of(round: usize) -> Level {
    let bits =
        |shift: usize| (0..5).map(|bit| ['.', '#'][round >> (shift + bit) & 1]).collect::<String>();
    Level::new(
        Board::from_rows(&["R...O".to_owned(), ".....".to_owned(), bits(0), bits(5)]).unwrap(),
    )
}

/// Sends the keys, and kills the game after `delay`, whether or not they have all been sent.
fn kill_during(desktop: &mut Desktop, keys: &str, delay: Duration) -> Screenshot {
    let mut typing = Running(desktop.command("xdotool").args(keys.split(' ')).spawn().unwrap());
    std::thread::sleep(delay);
    let game = desktop.game.take().unwrap();
    assert!(
        Command::new("sh")
            .arg("-c")
            .arg(format!("kill -STOP {}", game.0.id()))
            .status()
            .unwrap()
            .success()
    );
    let shown = desktop.screenshot();
    drop(game);
    // Ending it early could leave a key held down.
    typing.0.wait().unwrap();
    shown
}

#[test]
fn nothing_that_was_shown_as_saved_is_lost_to_a_kill() {
    let Some(mut desktop) = Desktop::new() else { return };
    // Over the board, the pointer would take the editor's cursor with it.
    desktop.xdotool("mousemove 0 0");
    let rounds = std::env::var("KILLS").map_or(4, |count| count.parse().unwrap());
    let (data, mut dice) =
        (DataFolder::new(Disk::at(&desktop.data())), ChaCha8Rng::seed_from_u64(1));
    let stored_drafts = || Vec::from_iter(data.drafts().into_iter().map(|it| it.1.unwrap()));
    let mut settings = data.load_settings().0;
    settings.animation_speed = 0;
    let (mut wins, mut drafts, mut wins_shown, mut drafts_shown) = (Vec::new(), Vec::new(), 0, 0);

    for round in 0..rounds {
        // A round may have ended in the 2D view, which has other colours.
        data.save_settings(&data.load_settings().0, &settings).unwrap();
        let (level, delay) = (level_of(round), Duration::from_millis(dice.next_u64() % 900));
        let file = format!("{round}.ron");
        std::fs::write(desktop.folder.path().join(&file), level.to_ron()).unwrap();
        if round % 2 == 0 {
            desktop.launch(&[&file]);
            let shown = kill_during(
                &mut desktop,
                "key --delay 60 Down Up Down Up Down Up Right v v v v",
                delay,
            );
            let is_saved = data.load_progress().0.shortest_win(&level).is_some();
            assert!(is_saved || shown.primary_button().is_none(), "round {round}: a win was lost");
            wins_shown += usize::from(shown.primary_button().is_some());
            wins.extend(is_saved.then_some(level));
        } else {
            desktop.launch(&[&file, "--edit"]);
            // Four walls, and then the menu, which says that they are kept and hides the red marble.
            let keys = "key --delay 50 Return Right Return Right Return Right Return Escape";
            let shown = kill_during(&mut desktop, keys, delay);
            let draft = stored_drafts().into_iter().find(|draft| !drafts.contains(draft));
            let painted = draft.as_ref().map_or(".....", |(_, draft)| &draft.rows[1]);
            assert!([".....", ".#...", ".##..", ".###.", ".####"].contains(&painted), "{painted}");
            let is_menu_shown = shown.count(is_red) < 20;
            assert!(painted == ".####" || !is_menu_shown, "round {round}: a draft was lost");
            drafts_shown += usize::from(is_menu_shown);
            drafts.extend(draft);
        }
        let ((progress, of_progress), (_, of_settings)) =
            (data.load_progress(), data.load_settings());
        assert!(of_progress.is_none() && of_settings.is_none(), "round {round}: a file is damaged");
        assert!(wins.iter().all(|level| progress.shortest_win(level).is_some()));
        assert!(data.saved_replays().iter().all(|(_, replay)| replay.is_ok()));
        assert_eq!(stored_drafts(), Vec::from_iter(drafts.iter().rev().cloned()));
    }
    println!(
        "{rounds} kills: {} wins on disk, {wins_shown} shown; {} drafts on disk, {drafts_shown} shown",
        wins.len(),
        drafts.len()
    );
}
