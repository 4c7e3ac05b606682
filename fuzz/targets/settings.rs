//! The settings file.

#![no_main]

use marble_fuzz::stored;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    stored("settings.ron", bytes, |data| {
        if let (settings, None) = data.load_settings() {
            data.save_settings(&settings, &settings).unwrap();
            assert!(matches!(data.load_settings(), (loaded, None) if loaded == settings));
        }
    });
});
