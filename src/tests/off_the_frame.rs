//! No frame waits for the storage.

use std::cell::Cell;
use std::io::{self, Read};

use bevy::window::WindowCloseRequested;
use marble_store::{DataFolder, Facts, FileName, Fill, Guard, Mode, Shelf, Storage, TrashedKind};

use super::bench::Bench;
use super::nothing_lost::flaky::Flaky;
use crate::ui::file_queue::FileQueue;

thread_local! {
    static IS_IN_A_FRAME: Cell<bool> = const { Cell::new(false) };
}

pub fn as_a_frame(frame: impl FnOnce()) {
    IS_IN_A_FRAME.set(true);
    frame();
    IS_IN_A_FRAME.set(false);
}

/// A storage that fails any test in which a frame uses it. Every bench has one.
pub struct OffTheFrame<S>(pub S);

impl<S> OffTheFrame<S> {
    fn storage(&self, name: &FileName) -> &S {
        assert!(
            !IS_IN_A_FRAME.replace(false) || std::thread::panicking(),
            "a frame has asked the storage about {name}"
        );
        &self.0
    }
}

impl<S: Storage> Storage for OffTheFrame<S> {
    fn open(&self, name: &FileName) -> io::Result<Box<dyn Read>> {
        self.storage(name).open(name)
    }

    fn write(&self, name: &FileName, mode: Mode, fill: Fill) -> io::Result<()> {
        self.storage(name).write(name, mode, fill)
    }

    fn rename(&self, from: &FileName, to: &FileName) -> io::Result<()> {
        self.storage(from).rename(from, to)
    }

    fn remove(&self, name: &FileName) -> io::Result<()> {
        self.storage(name).remove(name)
    }

    fn facts(&self, name: &FileName) -> Option<Facts> {
        self.storage(name).facts(name)
    }

    fn list(&self, folder: &FileName, depth: usize) -> Vec<(FileName, io::Result<()>)> {
        self.storage(folder).list(folder, depth)
    }

    fn lock(&self) -> io::Result<Guard> {
        self.storage(&FileName::new("its lock")).lock()
    }

    fn claim(&self, name: &FileName) -> io::Result<Option<Guard>> {
        self.storage(name).claim(name)
    }

    fn is_read_only(&self, name: &FileName) -> bool {
        self.storage(name).is_read_only(name)
    }

    fn resolve(&self, name: FileName) -> FileName {
        self.storage(&name).resolve(name)
    }

    fn tidy(&self) {
        self.storage(&FileName::default()).tidy()
    }

    fn lasts(&self, name: &FileName) -> bool {
        self.0.lasts(name)
    }

    fn show(&self, name: &FileName) -> String {
        self.0.show(name)
    }
}

/// The editor on a level that is saved as `levels/untitled.ron`, and the storage that holds it.
fn editing_a_saved_level() -> (Bench, Flaky) {
    let storage = Flaky::default();
    let mut game = Bench::on(&storage);
    game.click("editor").paste("R...\n...O").command("s").settle();
    (game, storage)
}

fn saved_rows(storage: &Flaky) -> Vec<String> {
    let levels = DataFolder::new(storage.clone()).own_levels();
    assert_eq!(levels.len(), 1);
    levels[0].1.as_ref().unwrap().levels()[0].board().grid().to_rows()
}

impl Bench {
    /// For longer than the game waits in silence.
    fn draw_while_stalled(&mut self, storage: &Flaky) -> &mut Self {
        while !self.frame_at_once().get::<FileQueue>().is_busy() || !storage.is_stalled() {}
        (0..50).for_each(|_| _ = self.frame_at_once());
        self.assert_says("Waiting for the disk")
    }
}

#[test]
fn saves_that_meet_a_stalled_storage_arrive_whole_and_in_order() {
    let (mut game, storage) = editing_a_saved_level();
    storage.stall_at(Shelf::Levels.folder());
    // A wall and a save, and then another of each while the first is stuck.
    game.press("\n").command("s");
    while !game.frame_at_once().get::<FileQueue>().is_waiting_for_storage() {}
    game.send("R\n").command("s");
    (0..10).for_each(|_| _ = game.frame_at_once());
    assert_eq!(game.sketch().grid.to_rows(), ["R...", ".#.O"]);
    storage.go_on();
    game.settle().assert_does_not_say("Waiting for the disk");
    assert_eq!(saved_rows(&storage), ["R...", ".##O"]);
    let earlier =
        DataFolder::new(storage.clone()).trash().into_iter().filter_map(|it| match it.kind {
            Ok(TrashedKind::Earlier(document)) => {
                Some(document.levels()[0].board().grid().to_rows()[1].clone())
            }
            _ => None,
        });
    assert_eq!(Vec::from_iter(earlier), [".#.O", "...O"]);
}

#[test]
fn the_window_draws_and_closes_while_the_storage_stalls() {
    for quits_anyway in [true, false] {
        let (mut game, storage) = editing_a_saved_level();
        storage.stall_at(Shelf::Levels.folder());
        game.press("\n").command("s").draw_while_stalled(&storage);
        let window = game.window();
        game.app.world_mut().write_message(WindowCloseRequested { window });
        (0..3).for_each(|_| _ = game.frame_at_once());
        game.assert_says("If you quit now");
        if quits_anyway {
            game.send("D\n");
            assert!((0..5).any(|_| game.frame_at_once().app.should_exit().is_some()));
            // This would never end if the game waited for the storage.
            drop(game);
            storage.go_on();
        } else {
            storage.go_on();
            assert!((0..8).any(|_| game.frames(1).app.should_exit().is_some()));
            assert_eq!(saved_rows(&storage), ["R...", ".#.O"]);
        }
    }
}
