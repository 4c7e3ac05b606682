//! Tests of the real binary in a real window.

mod desktop;
#[cfg(target_os = "linux")]
mod desktops;
mod kills;
mod packs;
#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
mod pad;
mod playthrough;
#[cfg(target_os = "linux")]
mod speaking;

use std::process::Command;

use desktop::*;
use marble_core::{Document, Status, format_moves};

const EXAMPLE: &str = r#########"Level(
    name: "Blue Brake",
    move_limit: 10,
    rows: ["########", "#.#O.#R#", "#....#B#", "#.#....#", "#......#", "#......#", "########"],
)"#########;

fn winning_moves(replay: &str) -> String {
    let Ok(Document::Replay(replay)) = Document::parse(replay.as_bytes()) else {
        panic!("{replay}")
    };
    assert_eq!(replay.status(), Status::Won);
    format_moves(replay.moves())
}

#[test]
fn real_keys_win_the_example_level() {
    let Some(mut desktop) = Desktop::new() else { return };
    std::fs::write(desktop.folder.path().join("level.ron"), EXAMPLE).unwrap();
    desktop.launch(&["level.ron"]);
    assert!(desktop.title().contains("Blue Brake"));
    let shows = |colour| desktop.screenshot().count(colour) > 300;
    wait_for("a red and a blue marble", || (shows(is_red) && shows(is_blue)).then_some(()));

    desktop.xdotool("key Down Left Up Right Down Right Up Left Up");
    assert_eq!(winning_moves(&desktop.first_file_in("replays")), "DLURDRULU");
    wait_for("the red marble gone", || (!shows(is_red) && shows(is_blue)).then_some(()));
}

#[test]
fn real_keys_win_a_level_that_needs_all_seven_pieces() {
    let Some(mut desktop) = Desktop::new() else { return };
    std::fs::write(
        desktop.folder.path().join("level.ron"),
        include_str!("../../assets/all-seven.ron"),
    )
    .unwrap();
    desktop.launch(&["level.ron"]);
    let shows_glass = || desktop.screenshot().count(is_glass) > 500;
    wait_for("the glass", || shows_glass().then_some(()));
    desktop
        .xdotool("key Up Right Down Right Down Left Up Left Down Right Left Up Down Right Up Left");
    assert_eq!(winning_moves(&desktop.first_file_in("replays")), "URDRDLULDRLUDRUL");
    wait_for("the glass gone", || (!shows_glass()).then_some(()));
}

#[test]
fn the_whole_board_is_drawn_through_a_tilt_at_either_quality_and_with_either_passes() {
    let Some(mut desktop) = Desktop::new() else { return };
    std::fs::write(desktop.folder.path().join("level.ron"), EXAMPLE).unwrap();
    std::fs::create_dir(desktop.data()).unwrap();
    for (quality, passes) in [("Low", "own"), ("High", "own"), ("Low", "bevy"), ("High", "bevy")] {
        desktop.environment = vec![("MARBLE_ESCAPE_PASSES", passes.into())];
        std::fs::write(desktop.data().join("settings.ron"), format!("(quality: {quality})"))
            .unwrap();
        desktop.launch(&["level.ron"]);
        let at_rest = desktop.screenshot().count(is_pale);
        for key in ["Down", "Left", "Right", "Up"] {
            desktop.xdotool(&format!("key {key} sleep 0.1"));
            for _ in 0..2 {
                assert!(
                    desktop.screenshot().count(is_pale) > at_rest / 2,
                    "{quality}, {passes}, {key}"
                );
            }
        }
        desktop.game = None;
    }
}

/// A key at rest turns multisampling off in the very frame in which the materials change.
#[test]
fn the_view_can_be_changed_at_rest_and_changed_back() {
    let Some(mut desktop) = Desktop::new() else { return };
    std::fs::write(desktop.folder.path().join("level.ron"), EXAMPLE).unwrap();
    desktop.launch(&["level.ron"]);
    desktop.xdotool("sleep 2 key v sleep 2 key v sleep 2");
    desktop.xdotool("key Down Left Up Right Down Right Up Left Up");
    assert_eq!(winning_moves(&desktop.first_file_in("replays")), "DLURDRULU");
}

#[test]
fn the_mouse_alone_leads_from_the_title_to_a_win_and_on() {
    let Some(mut desktop) = Desktop::new() else { return };
    desktop.launch(&[]);
    desktop.click_primary_button();
    desktop.wait_for_title("First Tilt");
    desktop.xdotool(
        "mousemove 560 330 sleep 0.5 mousedown 1 sleep 0.3 mousemove 700 335 sleep 0.3 mouseup 1",
    );
    assert_eq!(winning_moves(&desktop.first_file_in("replays")), "R");
    desktop.click_primary_button();
    desktop.wait_for_title("Corner");
    desktop.click(1200, 330);
    desktop.click(640, 585);
    desktop.click_primary_button();
    desktop.wait_for_title("Switchback");
}

#[test]
fn a_game_that_is_quit_in_mid_level_resumes_with_its_history() {
    let Some(mut desktop) = Desktop::new() else { return };
    std::fs::write(desktop.folder.path().join("level.ron"), EXAMPLE).unwrap();
    desktop.launch(&["level.ron"]);
    desktop.xdotool("key Down Left Up Right Down z Escape Down Down Down Return sleep 2");
    // Quit comes last in More, before Back.
    desktop.xdotool("key shift+Tab shift+Tab Return");
    assert!(
        wait_for("the game to quit", || desktop.game.as_mut()?.0.try_wait().unwrap()).success()
    );

    desktop.launch(&[]);
    desktop.xdotool("key Return y Right Up Left Up");
    assert_eq!(winning_moves(&desktop.first_file_in("replays")), "DLURDRULU");
}

#[test]
fn the_viewer_is_driven_copied_from_and_taken_over() {
    let Some(mut desktop) = Desktop::new() else { return };
    std::fs::write(desktop.folder.path().join("level.ron"), EXAMPLE).unwrap();
    desktop.launch(&["level.ron", "--moves", "DLURDRULU"]);
    desktop.xdotool("key End");
    // The maze keeps a small one.
    wait_for("the red marble gone", || (desktop.screenshot().count(is_red) < 300).then_some(()));
    desktop.xdotool("key ctrl+c Escape");
    wait_for("the title screen", || (!desktop.title().contains("Blue Brake")).then_some(()));
    desktop.xdotool("key ctrl+v");
    desktop.wait_for_title("Blue Brake");
    // Two moves before the end, then past the maze to "More", and there to "Play from here".
    desktop.xdotool("key End Left Left shift+Tab shift+Tab Return Down Down Down Return Left Up");
    assert_eq!(winning_moves(&desktop.first_file_in("replays")), "DLURDRULU");
}

#[test]
fn a_level_is_drawn_with_the_mouse_named_and_saved() {
    let Some(mut desktop) = Desktop::new() else { return };
    desktop.launch(&["--edit"]);
    desktop.xdotool("mousemove 390 345 sleep 0.5 mousedown 1 sleep 0.3 mousemove 510 345 sleep 0.3 mouseup 1 key 4");
    desktop.click(345, 190);
    desktop.xdotool("key 3");
    desktop.click(660, 470);
    // The name is the first field of Details.
    desktop.click(1200, 354);
    desktop.xdotool("sleep 2 type Wasd");
    desktop.xdotool("key Return");
    desktop.wait_for_title("Wasd");
    desktop.xdotool("key ctrl+s");
    assert!(desktop.first_file_in("levels").contains("\"#R.....#\""));
    let marble = std::path::Path::new(env!("CARGO_BIN_EXE_marble-escape")).with_file_name("marble");
    let checked = Command::new(marble)
        .arg("check")
        .arg(desktop.data().join("levels/wasd.ron"))
        .output()
        .unwrap();
    assert!(
        checked.status.success()
            && String::from_utf8_lossy(&checked.stdout).contains("\"Wasd\": par 2")
    );
}

fn refusal(command: &mut Command) -> String {
    let output = command.env("LANGUAGE", "en").output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(2) && !said.contains("panicked"), "{said}");
    said
}

#[test]
fn a_bad_file_gets_a_plain_message() {
    assert!(
        refusal(Command::new(env!("CARGO_BIN_EXE_marble-escape")).arg("absent.ron"))
            .contains("absent.ron: no such file")
    );
}

#[test]
fn closed_pipes_cause_no_panic_and_no_error_of_their_own() {
    let status = |arguments: &[&str]| {
        let closed = || std::io::pipe().unwrap().1;
        let mut game = Command::new(env!("CARGO_BIN_EXE_marble-escape"));
        game.args(arguments).stdout(closed()).stderr(closed()).status().unwrap().code()
    };
    assert_eq!([status(&["--completions", "bash"]), status(&["absent.ron"])], [Some(0), Some(2)]);
}

#[cfg(target_os = "linux")]
#[test]
fn no_display_and_no_adapter_get_plain_messages() {
    let Some(desktop) = Desktop::new() else { return };
    let game = || {
        let mut game = desktop.command(env!("CARGO_BIN_EXE_marble-escape"));
        game.arg("--data-dir").arg(desktop.data());
        game
    };
    assert!(refusal(game().env_remove("DISPLAY")).contains("no display"));
    assert!(
        refusal(game().env("VK_ICD_FILENAMES", "none").env("WGPU_BACKEND", "vulkan"))
            .contains("no graphics adapter")
    );
}
