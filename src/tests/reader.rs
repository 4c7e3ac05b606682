//! What a screen reader is given. `tests/window/speaking.rs` goes through a real accessibility bus.

use accesskit::{Action, ActionRequest, Node, NodeId, Role, Toggled, TreeId};

use super::bench::Bench;
use super::{ALL_SEVEN, EXAMPLE};
use crate::platform::state::Tree;
use crate::ui::reader::Speech;

impl Bench {
    pub fn listen(&mut self) -> &mut Self {
        self.app.world_mut().resource_mut::<Speech>().is_heard = true;
        self.frames(2)
    }

    fn nodes(&self) -> &[(NodeId, Node)] {
        &self.get::<Tree>().0.as_ref().unwrap().nodes
    }

    fn node(&self, name: &str) -> Option<&(NodeId, Node)> {
        self.nodes().iter().find(|(_, node)| node.label() == Some(name))
    }

    fn ask(&mut self, name: &str, action: Action) -> &mut Self {
        let (target_node, node) = self.node(name).unwrap();
        assert!(node.supports_action(action), "{name}");
        let request = ActionRequest {
            action,
            target_tree: TreeId::ROOT,
            target_node: *target_node,
            data: None,
        };
        self.app.world_mut().write_message(bevy::a11y::ActionRequest(request));
        self.settle()
    }

    /// What is announced after these keys.
    fn hears(&mut self, keys: &str) -> String {
        let before = Vec::from_iter(self.nodes().iter().map(|it| it.0));
        let is_new = |(id, node): &&(NodeId, Node)| node.live().is_some() && !before.contains(id);
        let told = self.press(keys).nodes().iter().filter(is_new).map(|it| it.1.value().unwrap());
        Vec::from_iter(told).join(" ").replace('\n', " ")
    }

    /// AccessKit panics on a tree that is not one.
    pub fn assert_the_tree_is_whole(&self) {
        let mut ids = Vec::from_iter(self.nodes().iter().map(|it| it.0));
        assert!(ids.contains(&self.get::<Tree>().0.as_ref().unwrap().focus));
        let mut children =
            Vec::from_iter(self.nodes().iter().flat_map(|it| it.1.children().to_vec()));
        children
            .extend(self.nodes().iter().filter(|it| it.1.role() == Role::Window).map(|it| it.0));
        ids.sort();
        children.sort();
        assert!(ids == children && ids.windows(2).all(|pair| pair[0] != pair[1]));
    }
}

#[test]
fn controls_have_states_and_can_be_worked_and_a_dialog_hides_the_screen() {
    let mut game = Bench::fresh();
    assert_eq!(game.listen().node("Play").unwrap().1.description(), Some("Up next: First Tilt"));
    game.ask("Menu", Action::Click)
        .ask("Settings", Action::Click)
        .ask("Music", Action::Increment)
        .assert_the_tree_is_whole();
    assert_eq!((game.node("Music").unwrap().1.value(), game.focused()), (Some("60 %"), "Music"));
    assert!(game.node("Play").is_none());
    game.ask("Back", Action::Click).ask("Play", Action::Click);
    assert!(game.node("Undo").unwrap().1.is_disabled());
    assert_eq!(game.node("Help").unwrap().1.toggled(), Some(Toggled::False));
    assert_eq!(
        game.ask("Help", Action::Click).node("Help").unwrap().1.toggled(),
        Some(Toggled::True)
    );
}

#[test]
fn tilts_help_dead_ends_notices_and_endings_are_told() {
    let mut game = Bench::open(EXAMPLE, &[]);
    game.listen();
    assert_eq!(
        game.hears("D"),
        "Blue stops at row 6, column 7. Red stops at row 5, column 7, against blue."
    );
    assert_eq!([game.hears("D"), game.hears("D")], ["Nothing moves."; 2]);
    assert_eq!(game.hears("z"), "Undone. red at row 2, column 7. blue at row 3, column 7.");
    assert_eq!(game.hears("h"), "Tilt down. 9 moves to go.");
    let event = game.press("h").hears("n");
    assert!(
        event.contains("ways. After that: blue at row 3, column 2. red at row 2, column 2. Ask")
            && event.ends_with("count as helped."),
        "{event}"
    );
    assert_eq!(game.press("gg").hears("m"), "The bookmark is at move 0.");
    let ending = game.press("DLURDRUL").hears("U");
    assert!(
        ending.contains("Red falls into the hole at row 2, column 4.")
            && ending.contains("3 of 3 stars Well done!"),
        "{ending}"
    );

    let mut game = Bench::open(r#"Level(rows: ["O.R>."])"#, &[]);
    assert!(game.listen().press("R").hears("n").contains("Dead end"));
    let mut game = Bench::open(r#"Level(rows: ["O>.R", "...."])"#, &[]);
    assert_eq!(game.listen().hears("L"), "Red stops at row 1, column 3, against an arrow.");
}

#[test]
fn each_piece_is_told_in_a_game_that_needs_them_all() {
    let mut game = Bench::open(ALL_SEVEN, &[]);
    game.listen();
    let told = Vec::from_iter("URDRDLULDRLUDRUL".chars().map(|tilt| game.hears(&tilt.to_string())))
        .join(" ");
    for words in [
        "on felt",
        "The glass breaks.",
        "Steel ",
        "into the cup",
        "The door opens.",
        "through a tunnel",
    ] {
        assert!(told.contains(words), "{words}: {told}");
    }
}

#[test]
fn keys_read_the_marbles_the_holes_a_row_and_the_cell_under_the_cursor() {
    use bevy::prelude::KeyCode::{KeyI, KeyL};
    let mut game = Bench::open(r#"Level(rows: ["R~..%O", "B_D..C"])"#, &[]);
    game.listen().press("R");
    assert_eq!(
        game.hears("p"),
        "red on felt at row 1, column 2. blue on plate at row 2, column 2."
    );
    assert!(
        game.hears("o").starts_with("hole at row 1, column 6. cup at row 2, column 6. felt at")
    );
    assert_eq!(game.hears("u"), "Row 1: floor, red on felt, floor × 2, glass, hole.");
    let last = |game: &mut Bench| {
        game.nodes().iter().rfind(|it| it.1.live().is_some()).unwrap().1.value().unwrap().to_owned()
    };
    assert_eq!(last(game.hit(KeyL)), "floor at row 1, column 3.");
    assert_eq!(last(game.hit(KeyI)), "That is the edge of the board.");
}
