use bevy::input::ButtonState::{Pressed, Released};
use bevy::prelude::KeyCode;
use bevy::prelude::*;
use marble_core::{Board, Cell, Solver, Tile};

use super::EXAMPLE;
use super::bench::Bench;
use crate::model::documents::Sketch;
use crate::model::screens::Screen;
use crate::scene::board::{BoardCamera, Stage, above};
use crate::scene::ghosts::Ghost;
use crate::screens::editor::Editor;

impl Bench {
    pub fn sketch(&self) -> Sketch {
        self.get::<Editor>().sketch().clone()
    }

    pub fn rows(&self) -> String {
        self.sketch().grid.to_rows().join(" ")
    }

    pub fn point_at_cell(&mut self, row: u8, column: u8) -> &mut Self {
        let place = move |camera: BoardCamera, stage: Res<Stage>| {
            camera.to_interface(above(stage.centre_of(Cell::new(row, column)), 0.0))
        };
        let world = self.app.world_mut();
        let place = bevy::ecs::system::RunSystemOnce::run_system_once(world, place).unwrap();
        self.point_at(place)
    }

    pub fn stroke(&mut self, from: (u8, u8), to: (u8, u8)) -> &mut Self {
        self.point_at_cell(from.0, from.1)
            .mouse(Pressed)
            .point_at_cell(to.0, to.1)
            .mouse(Released)
            .settle()
    }

    /// Into the open prompt, in place of what it holds.
    pub fn type_in(&mut self, text: &str) -> &mut Self {
        let world = self.app.world_mut();
        let focused = world.resource::<bevy::input_focus::InputFocus>().get().unwrap();
        let mut field = world.get_mut::<bevy::text::EditableText>(focused).unwrap();
        field.queue_edit(bevy::text::TextEdit::SelectAll);
        self.type_on(text).press("\n")
    }

    /// At the caret of the focused field, without running a frame.
    pub fn type_on(&mut self, text: &str) -> &mut Self {
        let world = self.app.world_mut();
        let focused = world.resource::<bevy::input_focus::InputFocus>().get().unwrap();
        let mut field = world.get_mut::<bevy::text::EditableText>(focused).unwrap();
        field.queue_edit(bevy::text::TextEdit::Insert(text.into()));
        self
    }

    pub fn describe(&mut self, field: &str, text: &str) -> &mut Self {
        self.click("Details").click(field).type_in(text)
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.put_on_clipboard(text).command("v").settle()
    }

    pub fn save(&mut self) -> &mut Self {
        self.command("s").settle()
    }
}

fn editing(rows: &str) -> Bench {
    Bench::open(rows, &["--edit"])
}

fn par_of(game: &Bench) -> Option<u32> {
    Solver::new().solve(&Board::new(game.sketch().grid).unwrap()).par()
}

#[test]
fn every_operation_is_one_step_that_can_be_undone_and_redone() {
    let operations: [fn(&mut Bench) -> &mut Bench; 20] = [
        |game| game.stroke((4, 1), (5, 3)),
        |game| game.press("2").stroke((4, 1), (5, 3)),
        |game| game.press("1").stroke((1, 6), (2, 1)),
        |game| game.point_at_cell(3, 3).press("R\n"),
        |game| game.click("grow-side U"),
        |game| game.click("grow-side L"),
        |game| game.click("shrink-side U"),
        |game| game.click("grow-side R"),
        |game| game.click("shrink-side D"),
        |game| game.click("Turn"),
        |game| game.click("Mirror"),
        |game| game.describe("Name", "구슬 é"),
        |game| game.describe("Move limit", "40"),
        |game| game.click("Assists").click("Generate boards").click("candidate 1"),
        |game| game.paste("####### #.....# #.#...# #...RO# #######"),
        |game| game.click("Assists").click("Remove idle walls"),
        |game| game.click("Assists").click("Move to the hardest start"),
        |game| game.paste(EXAMPLE),
        |game| game.click("Assists").click("Make it harder").click("candidate 1"),
        |game| game.describe("Note", "Mind the gap"),
    ];
    let mut game = editing(EXAMPLE);
    let mut states = vec![game.sketch()];
    for (index, operation) in operations.iter().enumerate() {
        states.push(operation(&mut game).sketch());
        assert_ne!(states[index], states[index + 1], "operation {index}");
    }
    assert_eq!((states[20].name.as_str(), states[20].move_limit), ("구슬 é", Some(40)));
    assert!(states.iter().rev().skip(1).all(|state| game.press("z").sketch() == *state));
    assert!(states.iter().skip(1).all(|state| game.press("y").sketch() == *state));
}

#[test]
fn the_menu_opens_at_one_click_after_a_tool() {
    assert!(editing(EXAMPLE).click("Turn").click("menu").says("Leave the editor"));
}

#[test]
fn a_fast_stroke_has_no_gaps_and_a_marble_is_dragged_not_painted() {
    let mut game = editing("R.... ..... ....O");
    assert_eq!(game.stroke((0, 1), (2, 3)).rows(), "R##.. ..##. ...#O");
    assert_eq!(game.stroke((0, 0), (2, 0)).rows(), ".##.. ..##. R..#O");
}

#[test]
fn resizing_keeps_a_frame_and_works_on_the_side_named() {
    let mut game = editing("#### #RO# ####");
    assert_eq!(game.click("grow-side L").click("grow-side D").rows(), "##### #.RO# #...# #####");
    assert_eq!(
        game.click("shrink-side R").click("shrink-side U").click("shrink-side U").rows(),
        "#### #..# ####"
    );
}

#[test]
fn a_pad_paints_erases_and_reaches_the_tools() {
    use GamepadButton::*;
    let mut game = editing("R.. ... ..O");
    assert_eq!(
        game.buttons(&[South, DPadLeft, LeftTrigger, LeftTrigger, South, DPadRight, West]).rows(),
        "R.. O.. ..O"
    );
    assert_eq!(game.buttons(&[Start, South]).focused(), "Wall");
    assert_eq!(game.buttons(&[East]).focused_id(), "board");
}

#[test]
fn the_verdict_says_exactly_what_is_wrong_and_is_never_stale() {
    let mut game = editing(EXAMPLE);
    assert!(
        game.says("Blue is needed as a brake")
            && game.get::<Editor>().verdict.findings.as_ref().unwrap().shortest_solutions
                == Some(1)
    );
    assert!(!game.press("g").all::<Transform, With<Ghost>>().is_empty());
    assert!(game.describe("Move limit", "8").says("Par 9 is over the limit of 8"));
    game.point_at_cell(1, 3).press("\n").send("\n").frames(1);
    assert!(
        game.says("no hole")
            && game.get::<Editor>().verdict.findings.is_none()
            && game.all::<Transform, With<Ghost>>().is_empty()
    );
    assert!(editing("RB.O").says("cannot be won"));
}

#[test]
fn the_what_if_map_agrees_with_painting_each_cell_and_solving_afresh() {
    let mut game = editing("R.#. .B.. ..O.");
    for brush in ["1", "2", "3", "4", "5"] {
        let map = game.press(brush).press("h").get::<Editor>().what_if.answers().to_vec();
        game.press("h");
        for cell in game.sketch().grid.cells() {
            let before = game.rows();
            let painted =
                game.stroke((cell.row, cell.column), (cell.row, cell.column)).rows() != before;
            let expected = Board::new(game.sketch().grid)
                .ok()
                .filter(|_| painted)
                .map(|board| Solver::new().solve(&board));
            assert_eq!(
                map.iter().find(|(at, _)| *at == cell).map(|(_, would_be)| would_be.answer.clone()),
                expected
            );
            game.send(if painted { "z" } else { "" }).frames(1);
        }
    }
}

#[test]
fn the_assists_do_what_they_say() {
    let mut game = editing(EXAMPLE);
    assert!(par_of(game.click("Assists").click("Make it harder").click("candidate 1")) > Some(9));
    assert_eq!(
        par_of(editing("..# .RO").click("Assists").click("Move to the hardest start")),
        Some(2)
    );
    let mut game = editing("####### #R....# #.#...# #....O# #######");
    assert_eq!(
        game.click("Assists").click("Remove idle walls").sketch().grid.tile(Cell::new(2, 2)),
        Tile::Floor
    );
}

#[test]
fn a_test_run_leaves_the_draft_its_history_and_the_progress_untouched() {
    let mut game = editing("R.. ..O");
    let drawn = game.stroke((1, 0), (1, 0)).rows();
    assert!(
        game.press("t").press("RD").says("Back to the editor") && game.saved_replays().is_empty()
    );
    assert_eq!((*game.press("t").get::<Screen>(), game.rows()), (Screen::Editor, drawn));
    assert_eq!(game.press("z").rows(), "R.. ..O");
}

#[test]
fn the_cursor_carries_a_marble_over_walls_in_one_step() {
    let mut game = editing("... .R# ..O");
    assert!(game.says("Pick up") && game.press("\nR").says("Put down"));
    assert_eq!(game.rows(), "... .R# ..O");
    assert_eq!(game.press("UL\nL").rows(), ".R. ..# ..O");
    assert_eq!(game.press("z").rows(), "... .R# ..O");
}

#[test]
fn another_change_ends_the_carrying_and_is_kept() {
    let mut game = editing("... .R# ..O");
    assert_eq!(game.press("\nU").click("Mirror").press("~L").rows(), ".R. #.. O..");
}

#[test]
fn a_zoomed_view_follows_the_cursor() {
    let mut game = editing(&format!("R{}O", ".".repeat(60)));
    game.press("++++++++").press(&"R".repeat(61));
    let is_seen = |camera: BoardCamera, stage: Res<Stage>| {
        camera.is_in_window(camera.to_interface(above(stage.centre_of(Cell::new(0, 61)), 0.0)))
    };
    assert!(game.says("Whole board"));
    assert!(
        bevy::ecs::system::RunSystemOnce::run_system_once(game.app.world_mut(), is_seen).unwrap()
    );
}

#[test]
fn a_name_is_composed_with_an_input_method() {
    let mut game = editing(EXAMPLE);
    let window = game.click("Details").click("Name").window();
    assert!(game.app.world().get::<Window>(window).unwrap().ime_enabled);
    for step in [
        Ime::Preedit { window, value: "구".into(), cursor: Some((3, 3)) },
        Ime::Preedit { window, value: String::new(), cursor: None },
        Ime::Commit { window, value: "구슬".into() },
    ] {
        game.app.world_mut().write_message(step);
        game.settle();
    }
    assert_eq!(game.press("\n").sketch().name, "구슬");
}

#[test]
fn every_form_that_is_copied_can_be_pasted() {
    for form in ["copy-code", "RON", "Board text"] {
        let mut game = editing(EXAMPLE);
        game.click("Copy").click(form).click("Turn").command("v").settle();
        assert_eq!(game.rows(), EXAMPLE);
    }
}

#[test]
fn keys_typed_within_one_frame_each_have_the_modifiers_of_their_own_moment() {
    use bevy::input::keyboard::{Key, KeyboardInput};
    let mut game = editing("R.O");
    game.click("Details").click("Name");
    let window = game.window();
    for word in "x Control a -Control b Space Shift C Space D".split(' ') {
        let (logical_key, text) = match word.trim_start_matches('-') {
            "Control" => (Key::Control, None),
            "Shift" => (Key::Shift, None),
            "Space" => (Key::Space, Some(" ".into())),
            letter => (Key::Character(letter.into()), Some(letter.into())),
        };
        let (key_code, state) =
            (KeyCode::KeyQ, if word.starts_with('-') { Released } else { Pressed });
        let input = KeyboardInput { key_code, logical_key, state, text, repeat: false, window };
        game.app.world_mut().write_message(input);
    }
    assert_eq!(game.frames(2).press("\n").sketch().name, "b C D");
}

#[test]
fn the_details_are_one_form_that_keeps_what_is_typed_while_a_place_is_chosen() {
    let mut game = editing("R.O");
    game.click("Details");
    for text in ["One", "Two", "Three", "Four"] {
        let focused = game.get::<bevy::input_focus::InputFocus>().get().unwrap();
        let mut field = game.app.world_mut().get_mut::<bevy::text::EditableText>(focused).unwrap();
        field.queue_edit(bevy::text::TextEdit::Insert(text.into()));
        game.press("\t");
    }
    let Sketch { name, author, note, hint, place, move_limit, .. } =
        game.press("\n").click("place garden").click("move-limit").type_in("5").sketch();
    assert_eq!(
        ([name, author, note, hint, place].join(" "), move_limit),
        ("One Two Three Four garden".to_owned(), Some(5))
    );
    assert_eq!(game.press("zzzzz").sketch().name, "One");
    assert_eq!(game.press("z").sketch().name, "");
}

#[test]
fn generated_boards_follow_the_options_and_keep_what_is_drawn() {
    let mut game = editing("####### #R....# #..#..# #.....# #.....# #...O.# #######");
    game.click("Assists")
        .click("Generate boards")
        .click("aim-at +1")
        .click("difficulty -1")
        .click("assist-keep +1");
    let grid = game.click("piece-felt").click("candidate 6").sketch().grid;
    assert_eq!(
        (par_of(&game), grid[Cell::new(1, 1)], grid[Cell::new(2, 3)]),
        (Some(6), Tile::Red, Tile::Wall)
    );
    assert!(
        grid.count(Tile::Blue) == 0 && game.says("The pieces, in every win: Red stops on the felt")
    );
}

#[test]
fn the_route_is_a_strip_that_can_be_stepped() {
    let mut game = editing(EXAMPLE);
    assert!(
        game.press("g").says("9 moves to go")
            && game.click("step 5").press(",").says("Move 4 of 9")
    );
}

#[test]
fn a_file_that_is_played_can_be_edited_and_its_path_opens_in_the_editor() {
    let mut game = Bench::open(r#"(rows: ["R.O"])"#, &[]);
    assert_eq!(game.press("~").click("edit").stroke((0, 1), (0, 1)).save().rows(), "R#O");
    assert!(std::fs::read_to_string(game.file()).unwrap().contains("R#O"));
    let other = game.folder.path().join("other.ron");
    std::fs::write(&other, r#"(rows: ["O..R"])"#).unwrap();
    assert_eq!(game.paste(other.to_str().unwrap()).rows(), "O..R");
}
