use bevy::prelude::*;
use marble_core::{Cell, Tile};

use super::ALL_SEVEN;
use super::bench::Bench;
use crate::scene::audio::Sound;
use crate::scene::board::{BoardMarble, Pose, Stage};
use crate::scene::ghosts::Ghost;
use crate::scene::pieces::{BoardPiece, Posture};
use crate::screens::editor::Editor;

fn level(rows: &str) -> String {
    format!("Level(rows: {:?})", rows.split(' ').collect::<Vec<_>>())
}

fn editing(rows: &str) -> Bench {
    Bench::open(&level(rows), &["--edit"])
}

impl Bench {
    fn posture_of(&mut self, tile: Tile) -> f32 {
        let mut pieces = self.app.world_mut().query::<(&BoardPiece, &Posture)>();
        pieces.iter(self.app.world()).find(|(piece, _)| piece.tile == tile).unwrap().1.0
    }

    /// What `look` sees in each frame of what `keys` do.
    fn film<T>(&mut self, keys: &str, mut look: impl FnMut(&mut Self) -> T) -> Vec<T> {
        self.send(keys);
        (0..30).map(|_| look(self.frames(1))).collect()
    }

    pub fn sounds_of(&mut self, keys: &str) -> Vec<Sound> {
        let mut cursor = self.get::<Messages<Sound>>().get_cursor_current();
        self.film(keys, |game| cursor.read(game.get()).copied().collect::<Vec<Sound>>()).concat()
    }
}

#[test]
fn every_piece_is_drawn_as_the_position_has_it_through_play_undo_and_restart() {
    for settings in ["()", "(reduced_motion: true)", "(flat_view: true, high_contrast: true)"] {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("data")).unwrap();
        std::fs::write(folder.path().join("data/settings.ron"), settings).unwrap();
        let mut game = Bench::launch(folder, &[]);
        game.paste(ALL_SEVEN);
        for keys in [
            "U",
            "R",
            "DR",
            "DLUL",
            "D",
            "z",
            "zz",
            "y",
            "r",
            "z",
            "zzzzzzz",
            "yyyyyyy",
            "LDRLUDRUL",
        ] {
            game.press(keys).assert_drawn_as_in_session();
        }
        assert!(game.session().position().is_won(), "{settings}");
    }
}

#[test]
fn glass_breaks_by_degrees_after_the_marble_has_stopped_and_undo_mends_it() {
    let mut game = Bench::open(&level("R..%. ####O"), &[]);
    let stop = game.get::<Stage>().centre_of(Cell::new(0, 2));
    let frames = game.film("R", |game| {
        (game.posture_of(Tile::Glass), game.all::<Pose, With<BoardMarble>>()[0].at)
    });
    assert!(frames.iter().filter(|(posture, _)| 0.0 < *posture && *posture < 1.0).count() > 5);
    assert!(frames.iter().all(|(posture, at)| *posture == 0.0 || at.distance(stop) < 0.2));
    let mending = game.film("z", |game| game.posture_of(Tile::Glass));
    assert!(
        mending.is_sorted_by(|one, next| one >= next) && mending[1] > 0.0 && mending[29] == 0.0
    );
}

#[test]
fn the_button_sinks_before_the_gate_lowers() {
    let mut game = Bench::open(&level("R._DO"), &[]);
    let frames = game.film("R", |game| [Tile::Plate, Tile::Door].map(|tile| game.posture_of(tile)));
    assert!(frames.iter().all(|[plate, door]| *door == 0.0 || *plate == 1.0), "{frames:?}");
    assert_eq!(frames[29], [1.0, 1.0]);
}

#[test]
fn a_marble_its_undoing_and_its_ghost_go_through_a_tunnel_and_never_over_the_wall() {
    let mut game = Bench::open(&level("R..1## ###### #1...# ####O#"), &[]);
    let is_in_the_wall = |game: &mut Bench| {
        let wall = game.get::<Stage>().centre_of(Cell::new(1, 0)).y;
        game.all::<Pose, ()>().iter().any(|pose| (pose.at.y - wall).abs() < 0.9)
    };
    let frames = game.film("R", |game| (is_in_the_wall(game), game.posture_of(Tile::Mouth1)));
    assert!(frames.iter().all(|frame| !frame.0) && frames.iter().any(|frame| frame.1 > 0.9));
    assert!(!game.film("z", is_in_the_wall).contains(&true));
    assert!(!game.film("h", is_in_the_wall).contains(&true));
    let beyond = game.get::<Stage>().centre_of(Cell::new(2, 4));
    assert_eq!(game.settle().all::<Pose, With<Ghost>>()[0].at, beyond);
}

#[test]
fn each_piece_has_its_sound() {
    for (rows, sound) in [
        ("R.~.#O", Sound::Thud(2)),
        ("R..<#O", Sound::Clink(2)),
        ("R.>.#O", Sound::Ratchet),
        ("R..%#O", Sound::Shatter),
        ("S..#RO", Sound::SteelClick(2)),
        ("S.C#RO", Sound::Seat),
        ("R._#DO", Sound::Plate(true)),
        ("R._#DO", Sound::Door(true)),
        ("R1#1.#O", Sound::Whoosh),
    ] {
        let heard = Bench::open(&level(rows), &[]).sounds_of("R");
        assert!(heard.contains(&sound), "{rows}: {heard:?}");
    }
}

#[test]
fn the_rules_show_each_piece() {
    let mut game = Bench::fresh();
    game.click("rules").click("pieces");
    assert!(game.says("Glass stops a rolling marble once") && game.says("comes out of its twin"));
    assert!(game.all::<ImageNode, ()>().len() >= 7);
}

#[test]
fn the_digits_reach_every_brush_and_an_arrow_turns() {
    let mut game = editing("R.......O");
    game.press("LL").press("R6\nR8\nR9\nRr\nRr\nRr\nR7\n");
    assert_eq!(game.rows(), "R~%SC_D>O");
    assert_eq!(game.press("\n\n").rows(), "R~%SC_DvO");
    assert_eq!(game.stroke((0, 7), (0, 7)).rows(), "R~%SC_D<O");
    assert_eq!(game.click("mirror").rows(), "O>D_CS%~R");
}

#[test]
fn tunnels_are_laid_in_pairs_by_clicks_or_one_drag_until_all_four_are_used() {
    let mut game = editing("R#.#.#.#.#.#.#.#.#.O");
    assert!(game.click("piece-tunnel").stroke((0, 2), (0, 2)).says("row 1, column 3 has no twin"));
    assert!(game.says("lay its second mouth"));
    game.stroke((0, 4), (0, 4))
        .stroke((0, 6), (0, 10))
        .stroke((0, 8), (0, 12))
        .stroke((0, 14), (0, 16));
    assert_eq!(game.stroke((0, 18), (0, 18)).rows(), "R#1#1#2#3#2#3#4#4#.O");
    assert!(game.says("All four tunnels are in use"));
    assert_eq!(game.press("z").rows(), "R#1#1#2#3#2#3#.#.#.O");
}

#[test]
fn the_verdict_names_needed_and_spare_pieces_a_ring_and_a_door_alone() {
    let mut game = editing("R.~.^ ##O#D");
    game.assert_says("The pieces, in every win: ")
        .assert_says("Arrow: par is the same without it.");
    game.assert_says("No plate opens the door.");
    assert!(game.click("copy").says("Board text cannot hold these pieces: Felt, Arrow, Door."));
    assert!(
        editing("..R.. ##O##").click("piece-tunnel").stroke((0, 0), (0, 4)).says("makes a ring")
    );
}

#[test]
fn what_if_tries_the_brush_of_a_piece() {
    let mut game = editing("R... ##O#");
    game.press("6h");
    let wins = game
        .get::<Editor>()
        .what_if
        .answers()
        .iter()
        .filter_map(|(cell, it)| Some((*cell, it.answer.par()?)));
    assert_eq!(wins.collect::<Vec<_>>(), [(Cell::new(0, 2), 2), (Cell::new(1, 3), 3)]);
}

#[test]
fn a_game_with_broken_glass_and_a_full_cup_resumes() {
    let mut game = Bench::open(&level("RS.C.%. ######O"), &[]);
    game.press("R");
    let mut game = game.relaunch();
    game.press("\n").assert_drawn_as_in_session();
    assert_eq!([Tile::Glass, Tile::Cup].map(|tile| game.posture_of(tile)), [1.0; 2]);
}
