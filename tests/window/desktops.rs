//! Wayland, a window manager, and a dense screen.

use marble_store::{DataFolder, Disk, Settings};

use crate::desktop::{Desktop, Running, is_pale, is_red, wait_for};
use crate::{EXAMPLE, winning_moves};

fn settings(desktop: &Desktop) -> Settings {
    DataFolder::new(Disk::at(&desktop.data())).load_settings().0
}

fn window_manager(desktop: &Desktop) -> Running {
    let manager = desktop.start("openbox", "--sm-disable");
    wait_for("Openbox", || {
        desktop.command("wmctrl").arg("-m").output().unwrap().status.success().then_some(())
    });
    manager
}

fn size(desktop: &Desktop) -> String {
    desktop
        .xdotool("getwindowfocus getwindowgeometry")
        .split_whitespace()
        .last()
        .unwrap_or_default()
        .to_owned()
}

#[test]
fn real_keys_win_a_level_on_wayland() {
    let Some(mut desktop) = Desktop::new() else { return };
    let folder = desktop.folder.path().to_owned();
    std::fs::write(folder.join("level.ron"), EXAMPLE).unwrap();
    desktop.environment = vec![("XDG_RUNTIME_DIR", folder.clone())];
    let options = "--backend=x11-backend.so --use-pixman --width=1280 --height=720 --socket=wayland --no-config --shell=kiosk-shell.so";
    let _weston = desktop.start("weston", options);
    wait_for("Weston", || folder.join("wayland").exists().then_some(()));
    let search =
        || desktop.xdotool("search --onlyvisible --class weston").lines().next().map(str::to_owned);
    desktop.xdotool(&format!("windowfocus --sync {}", wait_for("Weston's window", search)));
    // With no X display to fall back on.
    desktop.environment.extend([("WAYLAND_DISPLAY", "wayland".into()), ("DISPLAY", "".into())]);
    desktop.start_game(&["level.ron"]);
    wait_for("a board", || (desktop.screenshot().count(is_pale) > 20_000).then_some(()));
    desktop.xdotool("key Down Left Up Right Down Right Up Left Up");
    assert_eq!(winning_moves(&desktop.first_file_in("replays")), "DLURDRULU");
    wait_for("the red marble gone", || (desktop.screenshot().count(is_red) < 100).then_some(()));
}

#[test]
fn the_window_fits_a_dense_screen_has_an_icon_and_survives_a_switch_of_layout() {
    let Some(mut desktop) = Desktop::new() else { return };
    std::fs::write(desktop.folder.path().join("level.ron"), "R.O").unwrap();
    desktop.environment = vec![("WINIT_X11_SCALE_FACTOR", "1.5".into())];
    desktop.launch(&["level.ron"]);
    assert!(["1279x720", "1280x720"].contains(&size(&desktop).as_str()), "{}", size(&desktop));
    let window = desktop.xdotool("getwindowfocus");
    let icon =
        desktop.command("xprop").args(["-id", window.trim(), "_NET_WM_ICON"]).output().unwrap();
    assert!(String::from_utf8_lossy(&icon.stdout).contains("64 x 64"));
    desktop.xdotool("keydown Alt_L keydown Shift_L keyup 64 keyup Shift_L key Right");
    assert_eq!(winning_moves(&desktop.first_file_in("replays")), "R");
}

#[test]
fn a_size_and_full_screen_given_by_the_window_manager_are_kept() {
    let Some(mut desktop) = Desktop::new() else { return };
    let _manager = window_manager(&desktop);
    desktop.launch(&[]);
    let height = || size(&desktop).split_once('x')?.1.parse::<u32>().ok();
    wait_for("room for the title bar", || height().filter(|&height| height < 690));
    assert_eq!(settings(&desktop).window_size, None);
    desktop.xdotool("getwindowfocus windowsize 900 640");
    wait_for("the size saved", || {
        (settings(&desktop).window_size == Some((900, 640))).then_some(())
    });
    desktop
        .command("wmctrl")
        .args(["-r", "Marble Escape", "-b", "add,fullscreen"])
        .status()
        .unwrap();
    wait_for("full screen saved", || settings(&desktop).full_screen.then_some(()));
    desktop.xdotool("key F11");
    wait_for("the window back", || {
        (size(&desktop) == "900x640" && !settings(&desktop).full_screen).then_some(())
    });
    desktop.game = None;
    desktop.launch(&[]);
    assert_eq!(size(&desktop), "900x640");
}

/// At high quality a frame takes so long that one is always on its way to the display.
#[test]
fn closing_or_resizing_the_window_in_mid_roll_is_no_crash() {
    let Some(mut desktop) = Desktop::new() else { return };
    std::fs::write(desktop.folder.path().join("level.ron"), EXAMPLE).unwrap();
    std::fs::create_dir(desktop.data()).unwrap();
    std::fs::write(desktop.data().join("settings.ron"), "(quality: High)").unwrap();
    let _manager = window_manager(&desktop);
    desktop.launch(&["level.ron"]);
    for size in ["900 640", "1000 680", "820 610"] {
        desktop.xdotool(&format!("key Down Up sleep 0.2 getwindowfocus windowsize {size}"));
    }
    desktop.xdotool("key Down Up Down sleep 0.3");
    assert!(desktop.command("wmctrl").args(["-c", "Marble Escape"]).status().unwrap().success());
    let game = &mut desktop.game.as_mut().unwrap().0;
    assert_eq!(wait_for("the game end", || game.try_wait().unwrap()).code(), Some(0));
}
