use std::fs;

use marble_store::{Change, DataFolder, ProgressKeeper};

use super::EXAMPLE;
use super::bench::Bench;
use super::nothing_lost::flaky::Flaky;
use crate::model::save_queue::SaveQueue;
use crate::model::saving::Saved;
use crate::platform::jobs::Jobs;
use crate::scene::board::Look;
use crate::ui::notices::Notices;

#[test]
fn continue_resumes_exactly_with_undo_redo_and_restarts() {
    let mut game = Bench::open(EXAMPLE, &[]);
    let before = game.send("DLrDLURzz").frames(1).session().clone();
    let mut game = game.relaunch();
    let after = game.press("\n").session();
    assert_eq!(
        (after.position(), after.history(), after.steps_done()),
        (before.position(), before.history(), before.steps_done())
    );
    game.assert_drawn_as_in_session();
}

#[test]
fn continue_goes_on_to_the_next_level_after_a_win() {
    let mut game = Bench::fresh();
    game.press("\nR");
    assert_eq!(game.relaunch().press("\n").session().level().name(), "Corner");
}

#[test]
fn a_helped_win_is_marked_until_it_is_won_without() {
    let mut game = Bench::open("R.. ##O", &[]);
    let is_marked =
        |game: &Bench| game.get::<Saved>().progress().needed_help(game.session().level());
    game.press("h").press("hR");
    let mut game = game.relaunch();
    assert!(game.press("\nD").says("Helped") && is_marked(&game));
    assert!(!game.press("rRLRD").says("Helped") && !is_marked(&game));
    assert_eq!(
        game.get::<Saved>().progress().shortest_win(game.session().level()).unwrap().len(),
        2
    );
}

#[test]
fn settings_are_kept() {
    let mut game = Bench::fresh();
    assert!(game.click("Settings").click("High contrast").get::<Look>().high_contrast);
    assert!(game.relaunch().get::<Look>().high_contrast);
}

#[test]
fn the_player_is_told_of_a_damaged_file_and_keeps_the_wins() {
    let mut game = Bench::fresh();
    game.press("\nR");
    fs::write(game.folder.path().join("data/progress.ron"), "(version: 1, wi").unwrap();
    let mut game = game.relaunch();
    assert!(
        game.get::<Notices>().texts().contains("last good copy was loaded")
            && game.says("Up next: Corner")
    );
}

#[test]
fn a_win_that_could_not_be_saved_is_saved_once_the_folder_can_be_written() {
    let mut game = Bench::fresh();
    let data = game.folder.path().join("data");
    fs::write(&data, "in the way").unwrap();
    assert!(
        game.press("\nR").get::<Notices>().texts().contains("Your progress is not being saved")
    );
    fs::remove_file(&data).unwrap();
    assert_eq!(game.press("\n").saved_replays().len(), 1);
    assert!(game.relaunch().click("Levels").says("3 of 36"));
}

#[test]
fn stars_are_not_shown_before_the_win_is_on_disk() {
    let mut game = Bench::open("R.O", &[]);
    // As another copy of the game holds it while it saves.
    let lock = std::fs::File::create(game.folder.path().join("data/.lock")).unwrap();
    lock.lock().unwrap();
    assert!(!game.send("R").frames(60).says("Perfect"));
    drop(lock);
    assert!(game.settle().says("Perfect"));
}

#[test]
fn a_save_that_panics_gets_a_notice_and_the_next_one_writes_everything() {
    let (storage, mut game) = (Flaky::default(), Bench::open("R.O", &[]));
    let data = DataFolder::new(storage.clone());
    let queue =
        std::sync::Arc::new(SaveQueue::new(data.clone(), ProgressKeeper::open(data.clone()).0));
    queue.put_change(Change::won(&game.press("R").session().replay(), false).unwrap());
    storage.condition().panics = true;
    let writer = queue.clone();
    let _job = game.get::<Jobs>().start(move |_| writer.write(), |_, _| {});
    assert!(game.settle().says("background failed") && data.load_progress().0.wins() == 0);
    assert!(queue.write().is_empty() && data.load_progress().0.wins() == 1);
}

#[test]
fn settings_saved_by_a_text_editor_as_utf_16_are_read() {
    let game = Bench::fresh();
    let bytes: Vec<u8> =
        "\u{feff}(flat_view: true)".encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::create_dir_all(game.folder.path().join("data")).unwrap();
    fs::write(game.folder.path().join("data/settings.ron"), bytes).unwrap();
    assert!(game.relaunch().get::<Look>().flat);
}
