use bevy::prelude::*;
use marble_core::{Document, Solver, format_moves};

use super::bench::Bench;
use crate::model::campaign::Campaign;
use crate::model::game::Game;
use crate::model::places::Place;
use crate::model::saving::Preferences;
use crate::model::screens::Screen;
use crate::scene::audio::Sound;
use crate::scene::board::{BoardMarble, Look, Pose, Stage, colour_of};
use crate::scene::ghosts::Ghost;
use crate::ui::interface::UiControl;

impl Bench {
    fn place(&self) -> &str {
        &self.get::<Stage>().place.id
    }
}

#[test]
fn each_chapter_has_a_whole_place_of_its_own_whose_floor_stands_out() {
    let assets = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
    for chapter in Campaign::default().0 {
        let place = chapter.place;
        assert_eq!(
            (Some(&*place.chapter), place.is_side_path),
            (chapter.id(), !chapter.is_on_the_main_path())
        );
        for file in ["table", "floor", "wall", "light", "emblem"] {
            assert!(
                assets.join(format!("places/{}/{file}.jpg", place.id)).is_file(),
                "{} {file}",
                place.id
            );
        }
        let [floor, wall, ink] =
            [place.floor, place.wall, place.ink].map(|it| colour_of(it).luminance() + 0.05);
        assert!(floor / wall.max(ink) > 2.5, "{}", place.id);
    }
    fn bytes(path: &std::path::Path) -> u64 {
        path.read_dir().map_or_else(
            |_| path.metadata().unwrap().len(),
            |it| it.map(|it| bytes(&it.unwrap().path())).sum(),
        )
    }
    assert!(bytes(&assets) < 14_000_000);
}

#[test]
fn a_levels_place_comes_before_its_packs_and_an_unknown_one_is_told() {
    let pack = r#"Pack(place: "Garden", levels: [(rows: ["R.O"]), (place: "tailor", rows: ["R..O"]), (place: "moon", rows: ["O.R"])])"#;
    let mut game = Bench::open(pack, &[]);
    assert_eq!(game.press("\n").place(), "garden");
    assert_eq!(game.press("R").press("\n").place(), "tailor");
    assert!(game.press("R").send("\n").frames(4).says("no place “moon”"));
    assert_eq!(game.place(), "garden");
}

#[test]
fn a_place_is_chosen_in_the_editor_and_survives_a_kill_and_a_save() {
    let mut game = Bench::open(r#"Level(rows: ["R.O"])"#, &["--edit"]);
    assert!(game.click("Details").click("place").click("place tea-house").says("Tea house"));
    game.click("ok");
    let mut game = game.relaunch();
    assert_eq!(game.press("\n").place(), "tea-house");
    let saved = std::fs::read(game.save().file()).unwrap();
    assert_eq!(Document::parse(&saved).unwrap().levels()[0].place(), "tea-house");
}

#[test]
fn endless_play_travels() {
    let mut game = Bench::fresh();
    game.click("endless").click("Gentle");
    let places = std::collections::HashSet::<String>::from_iter(
        (0..8).map(|_| game.press("t").place().to_owned()),
    );
    assert!(places.len() > 1 && places.iter().all(|id| !Place::with_id(id).unwrap().is_side_path));
}

#[test]
fn the_title_has_six_things_to_press() {
    assert_eq!(Bench::fresh().all::<UiControl, ()>().len(), 6);
}

#[test]
fn stars_earn_a_design_and_a_chapters_end_leads_over_the_map() {
    let mut game = Bench::fresh();
    game.app.world_mut().resource_mut::<Preferences>().animation_speed = 0;
    assert!(
        game.click("levels").click("design ribbon").says("at 15 stars")
            && game.get::<Look>().design == 0
    );
    game.press("~");
    for _ in 0..game.get::<Campaign>().0[0].main_length() {
        game.press("\n").win();
    }
    assert_eq!(*game.press("\n").get::<Screen>(), Screen::Map);
    assert_eq!(game.click("design ribbon").click("design comet").get::<Look>().design, 1);
    assert_eq!(game.click("up-next").place(), "kitchen");
    assert_eq!(game.relaunch().get::<Look>().design, 1);
}

#[test]
fn a_chapters_end_has_one_fanfare() {
    let mut game = Bench::fresh();
    let first = game.get::<Campaign>().0[0].clone();
    let (id, last) = (first.id().unwrap(), first.main_length() - 1);
    for index in 0..last {
        game.play_level(id, index).win();
    }
    let answer = Solver::new().solve(first.levels[last].board());
    let route = format_moves(answer.route().unwrap());
    game.play_level(id, last);
    let mut heard = game.sounds_of(&route);
    game.app.world_mut().resource_mut::<Game>().set_bookmark();
    heard.extend(game.sounds_of("v"));
    assert_eq!(heard.iter().filter(|&&it| it == Sound::Fanfare).count(), 1);
}

#[test]
fn a_knock_passes_down_a_row_in_turn() {
    let mut game = Bench::open(r#"(rows: ["R....BB", "O......"])"#, &[]);
    game.app.insert_resource(bevy::time::TimeUpdateStrategy::ManualDuration(
        std::time::Duration::from_millis(8),
    ));
    let rest = game.all::<Pose, With<BoardMarble>>();
    game.send("R");
    let film = Vec::from_iter((0..60).map(|_| game.frames(1).all::<Pose, With<BoardMarble>>()));
    let stirs = |at: Pose| film.iter().position(|frame| !frame.contains(&at)).unwrap();
    assert!(stirs(rest[0]) < stirs(rest[1]) && stirs(rest[1]) < stirs(rest[2]));
    game.settle().assert_drawn_as_in_session();
}

#[test]
fn a_ghost_that_rests_on_a_marble_is_a_ring_round_it() {
    let mut game = Bench::open(r##"(rows: ["RS.", "#O."])"##, &[]);
    let marble = game.press("h").all::<Transform, With<BoardMarble>>()[1];
    let ghosts = game.all::<Transform, (With<Ghost>, With<Pose>)>();
    let ghost = ghosts.iter().find(|it| it.translation.xz() == marble.translation.xz()).unwrap();
    assert!(ghost.scale.x > 1.2 * marble.scale.x);
}
