//! Version 2 of the settings.

use std::collections::BTreeMap;
use std::fs;

use marble_store::{DataFolder, Quality};

#[test]
fn settings_are_version_two_only_once_they_hold_a_window_size() {
    let folder = tempfile::tempdir().unwrap();
    let (data, path) = (DataFolder::at(folder.path()), folder.path().join("settings.ron"));
    let sample = include_str!("samples/settings-2.ron");
    fs::write(&path, sample).unwrap();
    let (mut settings, trouble) = data.load_settings();
    assert_eq!(
        (settings.volume, settings.window_size, trouble.is_none()),
        (40, Some((1000, 700)), true)
    );
    data.save_settings(&settings).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), sample);
    settings.window_size = None;
    data.save_settings(&settings).unwrap();
    let text = fs::read_to_string(&path).unwrap();
    assert!(text.contains("version: 1") && !text.contains("window_size"), "{text}");
}

#[test]
fn the_frozen_sample_with_every_setting_opens_whole_and_is_saved_whole() {
    let folder = tempfile::tempdir().unwrap();
    let (data, path) = (DataFolder::at(folder.path()), folder.path().join("settings.ron"));
    fs::write(path, include_str!("samples/settings-2-every-field.ron")).unwrap();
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

    data.save_settings(&settings).unwrap();
    assert_eq!(data.load_settings().0, settings);
}
