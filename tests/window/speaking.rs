//! The system's language and fonts, and a screen reader's bus.

use super::desktop::*;

#[test]
fn the_language_follows_the_system_unless_no_font_can_show_it() {
    let Some(mut desktop) = Desktop::new() else { return };
    desktop.environment = vec![("LANGUAGE", "ko_KR".into())];
    desktop.start_game(&[]);
    wait_for("a Korean title", || {
        desktop
            .xdotool("search --onlyvisible --class marble-escape getwindowname")
            .contains("구슬 탈출")
            .then_some(())
    });

    let (fonts, rules) =
        (desktop.folder.path().join("fonts"), desktop.folder.path().join("fonts.conf"));
    std::fs::create_dir(&fonts).unwrap();
    std::fs::write(&rules, format!("<fontconfig><dir>{}</dir></fontconfig>", fonts.display()))
        .unwrap();
    let mut game = desktop.command(env!("CARGO_BIN_EXE_marble-escape"));
    assert!(
        super::refusal(game.env("FONTCONFIG_FILE", &rules).args(["--data-dir", "data"]))
            .contains("no font at all")
    );

    std::fs::write(fonts.join("latin.ttf"), notosans::REGULAR_TTF).unwrap();
    desktop.environment.push(("FONTCONFIG_FILE", rules));
    desktop.game = None;
    desktop.launch(&[]);
    assert_eq!(desktop.title().trim(), "Marble Escape");
}

#[test]
fn a_screen_reader_wins_three_levels_and_one_from_the_map_with_help_knowing_only_the_tree() {
    let Some(desktop) = Desktop::new() else { return };
    let listener = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/window/listener.py");
    let output = desktop
        .command("dbus-run-session")
        .args([
            "--",
            "/usr/bin/python3",
            listener,
            env!("CARGO_BIN_EXE_marble-escape"),
            "--data-dir",
            "data",
        ])
        .env("XDG_RUNTIME_DIR", desktop.folder.path())
        .env("GSETTINGS_BACKEND", "memory")
        .env_remove("AT_SPI_BUS_ADDRESS")
        .output()
        .unwrap();
    let said = [output.stdout, output.stderr].concat();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&said));
    assert_eq!(std::fs::read_dir(desktop.data().join("replays")).unwrap().count(), 4);
}
