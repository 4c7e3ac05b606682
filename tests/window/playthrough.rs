//! The whole campaign, in the real game.

use std::path::Path;

use marble_core::{Level, Solver};
use marble_store::{DataFolder, Disk};

use crate::desktop::{Desktop, wait_for};

fn keys(letters: impl Iterator<Item = char>) -> String {
    let name = |letter| format!("{:?} ", marble_core::Direction::from_letter(letter).unwrap());
    letters.map(name).collect()
}

#[test]
#[ignore = "takes minutes; see docs/contributing.md"]
fn every_level_of_the_campaign_is_won_at_par_with_real_keys() {
    let Some(mut desktop) = Desktop::new() else { return };
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels");
    let mut folders: Vec<_> =
        root.read_dir().unwrap().map(|it| it.unwrap().path()).filter(|it| it.is_dir()).collect();
    folders.sort();
    let route = |level: &Level| Solver::new().solve(level.board()).route().unwrap().to_vec();
    let mut won = Vec::new();
    for folder in &folders {
        let levels = marble_store::read_document(folder).unwrap().0.levels().to_vec();
        // As a pack, so that Next level also leads through its twin and its experts.
        desktop.open_window(&[folder.to_str().unwrap()]);
        desktop.xdotool("sleep 3");
        for level in &levels {
            desktop.xdotool("key Return");
            desktop.wait_for_title(level.name());
            desktop.xdotool(
                format!("key {}", keys(route(level).iter().map(|way| way.letter()))).trim(),
            );
            wait_for("the card of a win", || desktop.screenshot().primary_button());
        }
        won.extend(levels);
        desktop.game = None;
    }
    let (progress, _) = DataFolder::new(Disk::at(&desktop.data())).load_progress();
    assert!(won.iter().all(|level| progress.shortest_win(level) == Some(route(level))));
    println!("won {} levels", won.len());
}
