//! The earlier versions that saving puts in the trash.

use std::sync::atomic::Ordering::Relaxed;

use marble_store::{DataFolder, FileName, Keyed, Mode, TrashedKind};

use crate::browser::Local;

const DAY: u64 = 24 * 60 * 60 * 1000;

fn version(number: usize) -> String {
    format!("Level(name: \"{number}\", rows: [\"R.O\"])")
}

/// The names of the levels in the trash, those that were deleted first.
fn trashed(data: &DataFolder) -> Vec<String> {
    let name = |kind| match kind {
        TrashedKind::Earlier(it) | TrashedKind::Deleted(it) => it.levels()[0].name().to_owned(),
        _ => panic!("no level"),
    };
    data.trash().into_iter().map(|it| name(it.kind.unwrap())).collect()
}

/// With a deleted level, 1000, and an earlier version from release 306fcd2, 1001.
fn with_what_must_stay() -> (Local, DataFolder) {
    let local = Local::default();
    let data = DataFolder::new(Keyed(local.clone()));
    data.trash_level("gone", &version(1000)).unwrap();
    data.write(&FileName::new("trash/earlier/a-2.ron"), Mode::Create, version(1001).as_bytes())
        .unwrap();
    (local, data)
}

#[test]
fn a_file_keeps_its_ten_latest_and_the_last_of_each_day_before_and_thirty_at_most() {
    let (local, data) = with_what_must_stay();
    data.trash_earlier(&FileName::new("levels/other/a.ron"), version(1002).as_bytes()).unwrap();
    for number in 0..200 {
        local.milliseconds.fetch_add(if number % 5 == 0 { DAY } else { 0 }, Relaxed);
        data.trash_earlier(&FileName::new("levels/a.ron"), version(number).as_bytes()).unwrap();
    }
    let kept = (190..200).rev().chain((94..190).rev().step_by(5));
    let expected = [1000].into_iter().chain(kept).chain([1002, 1001]).map(|it| it.to_string());
    assert_eq!(trashed(&data), Vec::from_iter(expected));
}

#[test]
fn the_oldest_give_way_to_a_save_that_then_fits_and_nothing_else_does() {
    let (local, data) = with_what_must_stay();
    for number in 0..3 {
        data.trash_earlier(&FileName::new("levels/a.ron"), version(number).as_bytes()).unwrap();
    }
    local.leave_no_room();
    data.add_own("b", &version(3)).unwrap();
    assert_eq!(trashed(&data), ["1000", "2", "1", "1001"]);
    let too_large = String::from_iter((0..500).map(version));
    assert!(data.add_own("c", &too_large).unwrap_err().is_full());
    assert_eq!(trashed(&data), ["1000", "2", "1", "1001"]);
}
