use bevy::prelude::KeyCode;

use super::bench::Bench;

const ROOM: &str = "R.... ..... ..... ....O";

fn editing(rows: &str) -> Bench {
    Bench::open(rows, &["--edit"])
}

#[test]
fn a_line_a_rectangle_and_a_fill_are_each_one_step() {
    let mut game = editing(ROOM);
    assert_eq!(
        game.click("tool").click("Line").stroke((3, 0), (3, 3)).rows(),
        "R.... ..... ..... ####O"
    );
    assert_eq!(
        game.press("z").click("tool").click("Rectangle").stroke((0, 1), (2, 4)).rows(),
        "R#### .#..# .#### ....O"
    );
    assert_eq!(
        game.click("tool").click("Fill").press("6").stroke((1, 2), (1, 2)).rows(),
        "R#### .#~~# .#### ....O"
    );
    assert_eq!(game.press("zz").rows(), ROOM);
}

#[test]
fn keys_draw_a_shape_between_two_presses_and_the_cell_is_named() {
    let mut game = editing(ROOM);
    assert_eq!(game.press("..\nRRRDL\nU").rows(), "R.... .###. .###. ....O");
    assert!(game.says("row 2, column 4"));
}

#[test]
fn symmetry_mirrors_each_stroke_and_its_arrows() {
    let mut game = editing(ROOM);
    assert_eq!(
        game.click("tool").click("symmetry-across").press("7").stroke((1, 0), (1, 0)).rows(),
        "R.... >...< ..... ....O"
    );
    assert_eq!(
        game.click("tool").click("symmetry-down").press("1").stroke((0, 1), (0, 1)).rows(),
        "R#.#. >...< ..... .#.#O"
    );
}

#[test]
fn a_region_is_moved_over_others_without_harm_copied_and_erased() {
    let mut game = editing("R#... ..... ..B.. ....O");
    game.click("tool").click("tool-select").stroke((0, 0), (0, 1));
    assert_eq!(game.stroke((0, 0), (2, 1)).rows(), "..... ..... .R#.. ....O");
    assert_eq!(game.stroke((2, 1), (1, 4)).rows(), "..... ...R# ..B.. ....O");
    game.command("c").settle().point_at_cell(3, 0).command("v").settle();
    assert_eq!(game.rows(), "..... ...R# ..B.. R#..O");
    assert_eq!(game.hit(KeyCode::Delete).rows(), "..... ...R# ..B.. ....O");
}

#[test]
fn a_size_is_typed_and_a_frame_stays_a_frame() {
    let mut game = editing("#### #RO# ####");
    assert_eq!(game.click("Size").type_in("4x5").rows(), "##### #RO.# #...# #####");
    assert!(game.click("Size").type_in("30").says("30 × 30"));
    assert!(game.click("Size").type_in("65 x 2").says("from 1 to 64"));
    assert_eq!(game.click("Size").type_in("3 × 3").rows(), "### #R# ###");
}

#[test]
fn the_limit_and_the_note_show_beside_the_board() {
    let mut game = editing(r#"Level(note: "Mind the gap", move_limit: 77, rows: ["R.O"])"#);
    assert!(game.says("77") && game.says("Mind the gap"));
}
