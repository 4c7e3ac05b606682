//! Hands the tree to the page, which has no way to know whether a screen reader listens.

use accesskit::{Action, Node, NodeId, Toggled, TreeUpdate};
use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use serde::Serialize;

use crate::platform::state::Tree;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, |requested: Res<AccessibilityRequested>| requested.set(true))
        .add_systems(Last, hand_over);
}

/// As in `web/src/tree.ts`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Part<'a> {
    id: String,
    role: String,
    words: &'a str,
    state: &'a str,
    language: Option<&'a str>,
    is_on: Option<bool>,
    is_disabled: bool,
    is_live: bool,
    has_focus: bool,
    takes_focus: bool,
    most_characters: Option<f64>,
    bounds: Option<[f64; 4]>,
}

fn hand_over(mut tree: ResMut<Tree>, mut last: Local<Option<TreeUpdate>>) {
    let Some(tree) = tree.0.take().filter(|it| last.as_ref() != Some(it)) else { return };
    fn part<'a>((id, node): &'a (NodeId, Node), focus: NodeId) -> Part<'a> {
        Part {
            id: id.0.to_string(),
            role: format!("{:?}", node.role()),
            words: node.label().or(node.value()).unwrap_or_default(),
            state: node.description().unwrap_or_default(),
            language: node.language(),
            is_on: node.toggled().map(|it| it == Toggled::True),
            is_disabled: node.is_disabled(),
            is_live: node.live().is_some(),
            has_focus: *id == focus,
            takes_focus: node.supports_action(Action::Focus),
            most_characters: node.max_numeric_value(),
            bounds: node.bounds().map(|it| [it.x0, it.y0, it.width(), it.height()]),
        }
    }
    let parts = Vec::from_iter(tree.nodes.iter().map(|it| part(it, tree.focus)));
    super::page::show_tree(serde_wasm_bindgen::to_value(&parts).unwrap_or_default());
    *last = Some(tree);
}
