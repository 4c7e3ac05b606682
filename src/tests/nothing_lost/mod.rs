//! Two running copies, worked at random on one folder, with full disks, cancels and kills.

mod files;
pub mod flaky;
mod ledger;
mod player;
mod run;

use strum::IntoEnumIterator;

use crate::model::safeguards::{Safeguard, TAKEN_OUT};
use flaky::Fault;
use run::Run;

const RUNS: u64 = 2000;
const STEPS: usize = 40;

fn first_loss(fault: Option<Fault>) -> Option<String> {
    (0..RUNS).find_map(|seed| {
        let mut run = Run::new(seed, fault);
        let loss = (0..STEPS).try_for_each(|_| run.step()).err()?;
        Some(format!("seed {seed}: {loss}, after {:?}", run.steps))
    })
}

#[test]
fn every_board_and_win_stays_within_reach() {
    assert_eq!(first_loss(None), None);
}

#[test]
fn something_is_lost_when_any_safeguard_is_taken_out_of_the_game() {
    let is_not_missed = |&safeguard: &Safeguard| {
        TAKEN_OUT.set(Some(safeguard));
        first_loss(None).is_none()
    };
    assert_eq!(Vec::from_iter(Safeguard::iter().filter(is_not_missed)), []);
}

#[test]
fn something_is_lost_when_the_storage_breaks_any_promise() {
    assert_eq!(Vec::from_iter(Fault::iter().filter(|&it| first_loss(Some(it)).is_none())), []);
}
