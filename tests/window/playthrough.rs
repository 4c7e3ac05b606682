//! The whole campaign, in the real game.

use std::path::Path;

use marble_core::{Level, Solver};
use marble_store::DataFolder;

use crate::desktop::{Desktop, wait_for};

#[test]
#[ignore = "takes minutes; see docs/contributing.md"]
fn every_level_of_the_campaign_is_won_at_par_with_real_keys() {
    let Some(mut desktop) = Desktop::new() else { return };
    let (campaign, _) =
        marble_store::read_document(&Path::new(env!("CARGO_MANIFEST_DIR")).join("levels")).unwrap();
    let route = |level: &Level| Solver::new().solve(level.board()).route().unwrap().to_vec();
    desktop.launch(&[]);
    for level in campaign.levels() {
        desktop.xdotool("key Return");
        desktop.wait_for_title(level.name());
        let keys: Vec<String> =
            route(level).iter().map(|direction| format!("{direction:?}")).collect();
        desktop.xdotool(&format!("key {}", keys.join(" ")));
        wait_for("the card of a win", || desktop.screenshot().primary_button());
    }
    let (progress, _) = DataFolder::at(desktop.data()).load_progress();
    assert!(campaign.levels().iter().all(|level| progress.best_moves(level) == Some(route(level))));
    println!("won {} levels", campaign.levels().len());
}
