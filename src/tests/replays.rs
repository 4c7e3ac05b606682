use bevy::input::ButtonState::{Pressed, Released};
use bevy::prelude::*;
use marble_core::Cell;

use super::EXAMPLE;
use super::bench::Bench;
use crate::model::screens::Screen;
use crate::scene::board::{Pose, Stage};
use crate::scene::ghosts::Ghost;
use crate::screens::viewer::Racer;
use crate::ui::interface::Id;
use crate::ui::notices::Notices;

/// Moves 3 and 4 go there and back.
const WASTEFUL: &str = "DLRLURDRULU";

fn viewer(moves: &str) -> Bench {
    Bench::open(EXAMPLE, &["--moves", moves])
}

fn exports(game: &Bench) -> Vec<String> {
    let files = std::fs::read_dir(game.folder.path().join("data/exports")).into_iter().flatten();
    files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
fn the_transport_works_by_keyboard_mouse_and_pad() {
    let mut game = viewer(WASTEFUL);
    assert_eq!(game.moves(), WASTEFUL);
    assert_eq!(game.press("rRRRL").moves(), "DL");
    assert_eq!(game.click("step-on").click("step-on").click("step-back").moves(), "DLR");
    game.press("rU");
    assert_eq!(game.buttons(&[GamepadButton::DPadRight]).moves(), "D");
    assert_eq!(game.buttons(&[GamepadButton::South]).moves(), WASTEFUL);
    game.assert_drawn_as_in_session();
}

#[test]
fn the_timeline_is_clicked_and_dragged_even_over_a_hundred_thousand_moves() {
    let mut game = Bench::open("R.#O", &[]);
    let replay = format!("Replay(level: (rows: [\"R.#O\"]), moves: \"{}\")", "RL".repeat(50_000));
    game.put_on_clipboard(&replay).command("v");
    game.wait_for_screen(Screen::Viewer);
    let timeline = game.frames(3).place_of("timeline");
    game.point_at(timeline.center()).mouse(Pressed);
    assert!(game.session().move_count().abs_diff(50_000) < 200);
    game.point_at(timeline.center().with_x(timeline.max.x + 50.0)).mouse(Released);
    assert_eq!(game.session().move_count(), 100_000);
    game.settle().assert_drawn_as_in_session();
}

#[test]
fn a_faster_speed_is_faster_and_a_loop_starts_again() {
    let mut game = viewer("DLURDRULU");
    let moves_in_a_second = |game: &mut Bench| game.press("rU").send("\n").frames(25).moves().len();
    let usual = moves_in_a_second(&mut game);
    assert!(
        moves_in_a_second(
            game.settle().click("more").click("speed +1").click("speed +1").press("~")
        ) > 2 * usual
    );
    game.settle().click("more").click("loop +1").press("~U").send("\n");
    let counts: Vec<u32> = (0..150).map(|_| game.frames(1).session().move_count()).collect();
    assert!(counts.windows(2).any(|pair| pair == [9, 0]));
}

#[test]
fn at_a_mistake_a_ghost_shows_the_better_move() {
    let mut game = viewer(WASTEFUL);
    assert!(game.press("rR").all::<Pose, With<Ghost>>().is_empty());
    game.press("Rh")
        .assert_says("Move 3, right, wastes 2 moves. The ghosts show a better way: up.");
    assert_eq!(
        game.all::<Pose, With<Ghost>>()[0].at,
        game.get::<Stage>().centre_of(Cell::new(1, 1))
    );
}

#[test]
fn in_a_race_the_ghosts_reach_the_hole_at_par() {
    let mut game = viewer(WASTEFUL);
    let hole = game.get::<Stage>().centre_of(Cell::new(1, 3));
    assert!(
        game.click("more").click("race").says("Spoiler")
            && game.all::<Pose, With<Racer>>().is_empty()
    );
    assert_ne!(game.click("Show it").press("zzz").all::<Pose, With<Racer>>()[0].at, hole);
    let red = game.press("y").all::<Pose, With<Racer>>()[0];
    assert_eq!((red.at, red.sunk), (hole, 1.0));
}

#[test]
fn taking_over_an_optimal_replay_is_a_helped_win() {
    let mut game = Bench::open(EXAMPLE, &["--solution"]);
    assert!(game.press("LL").click("more").click("Play from here").press("LU").says("Helped"));
    assert_eq!(game.saved_replays().len(), 1);
}

#[test]
fn the_viewer_opens_from_a_loss_and_gives_the_game_back() {
    let mut game = Bench::open("R.# B.O ...", &[]);
    assert!(
        game.press("DUR").click("Watch a replay").click("This game").press("L").says("is fatal")
    );
    assert!(game.press("~").says("Blue fell in"));
    assert_eq!(game.press("z").moves(), "DU");
    game.assert_drawn_as_in_session();
}

#[test]
fn the_level_list_shows_a_solution_only_after_a_warning() {
    let mut game = Bench::fresh();
    let has_film_button =
        |game: &mut Bench| game.all::<Id, ()>().iter().any(|id| id.0.starts_with("watch "));
    assert!(!has_film_button(game.open_chapter("first-rolls")));
    assert!(game.press("Rg").says("Spoiler") && game.focused() == "Back");
    assert_eq!(game.click("Show it").moves(), "RD");
    assert_eq!(game.press("~").focused_id(), "level 2");
    assert!(has_film_button(game.press("\nRD~").click("levels")));
}

#[test]
fn the_next_mistake_is_one_press_away_and_the_moves_left_step_up_there() {
    // A game that was won has the maze in place of the chart.
    let mut game = viewer("DLRLURDRLRUL");
    game.press("r")
        .click("next-mistake")
        .assert_says("Move 3, right, wastes")
        .press("\n")
        .assert_says("To win");
    let bars = |game: &mut Bench| {
        let mut bars = game.app.world_mut().query::<(&Id, &ComputedNode, &UiGlobalTransform)>();
        let tops =
            bars.iter(game.app.world()).filter(|it| it.0.0 == "bar").map(|(_, node, place)| {
                (place.translation.x as i32, (place.translation.y - node.size().y / 2.0) as i32)
            });
        let mut tops = Vec::from_iter(tops);
        tops.sort();
        tops.dedup_by_key(|top| top.0);
        Vec::from_iter(tops.windows(2).map(|pair| pair[1].1 < pair[0].1))
    };
    let rises = bars(&mut game);
    assert_eq!(Vec::from_iter((0..rises.len()).filter(|&it| rises[it]).map(|it| it + 2)), [3, 9]);
    assert_eq!([game.press(".").moves().len(), game.press(".").moves().len()], [8, 2]);
}

#[test]
fn a_fault_in_what_is_pasted_is_told_in_words() {
    let mut game = Bench::fresh();
    assert!(
        game.paste("ME1-0").says("What was pasted cannot be opened: this share code is cut short")
    );
    assert!(game.paste("1 4\nR?.O").says("line 2, column 2: '?' is not a tile"));
}

#[test]
fn saved_replays_are_listed_beside_a_broken_one_and_can_be_deleted() {
    let mut game = Bench::open("R.O", &[]);
    game.press("R");
    std::fs::write(game.folder.path().join("data/replays/broken.replay.ron"), "Replay(").unwrap();
    assert!(game.press("\n").click("Replays").says("1 move") && game.says("Cannot be read"));
    assert_eq!(game.click("delete 0").press("\n").saved_replays().len(), 2);
    assert_eq!(game.click("delete 0").click("Delete").saved_replays().len(), 1);
}

#[test]
fn a_dropped_file_opens_and_bad_content_keeps_the_game() {
    let mut game = Bench::open(EXAMPLE, &[]);
    let drop_file = |game: &mut Bench, text: &str| {
        let path_buf = game.folder.path().join("dropped.txt");
        std::fs::write(&path_buf, text).unwrap();
        game.app
            .world_mut()
            .write_message(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf });
        game.settle();
    };
    drop_file(game.press("DL"), "1 4\nR?.O");
    assert!(
        game.get::<Notices>().texts().contains("dropped.txt, line 2, column 2: '?' is not a tile")
            && game.moves() == "DL"
    );
    drop_file(&mut game, "1 3\nR.O");
    assert_eq!(game.session().level().name(), "dropped");
}

#[test]
fn an_export_stays_in_its_folder_and_a_cancelled_one_leaves_nothing() {
    let mut game =
        Bench::open(r#"Replay(level: (name: "../../x", rows: ["R.O"]), moves: "R")"#, &[]);
    assert_eq!(exports(game.click("more").click("Export").click("Animation (GIF)")), ["x.gif"]);

    let mut game = Bench::fresh();
    game.put_on_clipboard(&format!(
        "Replay(level: (rows: [\"R...#O\"]), moves: \"{}\")",
        "RL".repeat(50_000)
    ))
    .command("v");
    game.wait_for_screen(Screen::Viewer);
    assert!(
        game.frames(2)
            .press("L")
            .click("more")
            .click("Export")
            .send("\n")
            .frames(5)
            .says("Exporting")
    );
    assert_eq!(exports(game.press("~")), [""; 0]);
}

#[test]
fn a_small_window_needs_no_more_rows_of_controls() {
    let height_under_the_timeline =
        |size: Vec2| size.y - viewer(WASTEFUL).resize(size).settle().place_of("timeline").max.y;
    assert_eq!(
        height_under_the_timeline(Vec2::new(800.0, 600.0)),
        height_under_the_timeline(Vec2::new(1280.0, 720.0))
    );
}

#[test]
fn ghosts_seen_in_the_viewer_mark_the_game_that_waits_behind_it() {
    let raced = || {
        let mut game = Bench::open("R.# B.O ...", &[]);
        game.press("R").click("Watch a replay").click("This game").press("g").click("Show it");
        game
    };
    let route = |game: &Bench| {
        let answer = marble_core::Solver::new().solve(game.session().level().board());
        format!("z{}", marble_core::format_moves(answer.route().unwrap()))
    };
    let mut game = raced();
    let route = route(&game);
    assert!(game.press("~").press(&route).says("Helped"));
    assert!(raced().relaunch().press("\n").press(&route).says("Helped"));
}
