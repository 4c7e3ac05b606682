//! The settings, and their versions.

use std::collections::BTreeMap;
use std::fs;

use marble_core::{Board, Level, Piece};
use marble_store::{Quality, Settings};

use crate::data_at;

#[test]
fn two_games_keep_each_others_settings_and_bindings() {
    let folder = tempfile::tempdir().unwrap();
    let data = data_at(&folder);
    fs::write(folder.path().join("settings.ron"), include_str!("../samples/settings-2.ron"))
        .unwrap();
    let before = data.load_settings().0;
    let [mut one, mut other]: [Settings; 2] = [before.clone(), before.clone()];
    (one.music_volume, other.flat_view) = (10, true);
    one.keys.insert("undo".to_owned(), vec!["u".to_owned()]);
    other.keys.insert("redo".to_owned(), vec!["i".to_owned()]);
    [one, other].iter().for_each(|after| drop(data.save_settings(&before, after).unwrap()));
    let it = data.load_settings().0;
    assert_eq!(
        (it.volume, it.window_size, it.music_volume, it.flat_view, it.keys.len()),
        (40, Some((1000, 700)), 10, true, 2)
    );
}

#[test]
fn the_frozen_sample_with_every_setting_opens_whole_and_is_saved_whole() {
    let folder = tempfile::tempdir().unwrap();
    let (data, path) = (data_at(folder.path()), folder.path().join("settings.ron"));
    fs::write(path, include_str!("../samples/settings-2-every-field.ron")).unwrap();
    let (settings, trouble) = data.load_settings();
    assert!(trouble.is_none(), "{trouble:?}");
    assert_eq!([settings.volume, settings.music_volume], [40, 20]);
    assert_eq!([settings.animation_speed, settings.interface_scale], [150, 125]);
    assert_eq!([settings.reduced_motion, settings.high_contrast], [true, true]);
    assert_eq!([settings.flat_view, settings.full_screen], [true, true]);
    assert!(!settings.dead_end_notice);
    assert_eq!((settings.quality, settings.window_size), (Quality::Low, Some((1000, 700))));
    assert_eq!(settings.keys["undo"], ["u"]);
    assert_eq!(settings.endless_pieces, ["felt", "tunnel"]);
    assert_eq!((settings.author.as_str(), settings.language.as_str()), ("Mina", "ko"));
    let buttons = [("redo".to_owned(), String::new()), ("undo".to_owned(), "rb".to_owned())];
    assert_eq!(settings.buttons, BTreeMap::from(buttons));
    assert_eq!([settings.stick_threshold, settings.drag_threshold], [45, 64]);

    data.save_settings(&settings, &settings).unwrap();
    assert_eq!(data.load_settings().0, settings);
}

#[test]
fn the_frozen_samples_of_version_3_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("settings.ron"), include_str!("../samples/settings-3.ron"))
        .unwrap();
    fs::write(folder.path().join("progress.ron"), include_str!("../samples/progress-3.ron"))
        .unwrap();
    let (it, progress) = (data_at(&folder).load_settings().0, data_at(&folder).load_progress().0);
    assert!(it.dead_end_at_once && it.knows_restart_undoes && it.marble == "agate");
    let level = Level::new(Board::from_rows(&["R~", "#O"]).unwrap());
    assert!(
        progress.needed_help(&level)
            && progress.is_last_in_campaign(&level)
            && progress.has_won_day("2027-01-04")
    );
    let results = progress.results(&marble_core::Pack::new(vec![level]).unwrap(), "").unwrap();
    assert_eq!(
        Vec::from_iter(results.attempts().iter().map(|it| it.help.name())),
        ["idea", "moves"]
    );
    assert_eq!([Piece::Felt, Piece::Door].map(|piece| progress.has_met(piece)), [true, false]);
}

#[test]
fn the_frozen_samples_of_version_4_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    write("settings.ron", include_str!("../samples/settings-4.ron"));
    write("progress.ron", include_str!("../samples/progress-4.ron"));
    assert!(data_at(&folder).load_settings().0.knows_how_to_play);
    let progress = data_at(&folder).load_progress().0;
    let level = Level::new(Board::from_rows(&["R.", "#O"]).unwrap());
    let wins = [progress.shortest_win(&level), progress.shortest_unaided_win(&level)];
    assert_eq!(wins.map(|it| it.unwrap().len()), [2, 4]);
    assert!(progress.was_shown(&level));
    assert_eq!(progress.unfinished(&level).unwrap().0.steps_done(), 8);
}

#[test]
fn a_setting_of_a_later_release_is_kept_when_another_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("settings.ron");
    fs::write(&file, "(version: 4, volume: 30, weather: Rainy(3))").unwrap();
    let before = data_at(&folder).load_settings().0;
    let mut after = before.clone();
    after.volume = 40;
    data_at(&folder).save_settings(&before, &after).unwrap();
    let text = fs::read_to_string(&file).unwrap();
    assert!(text.contains("weather: Rainy(3)") && text.contains("volume: 40"), "{text}");
}
