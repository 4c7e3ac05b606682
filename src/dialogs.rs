//! The stack of dialogs over the screen. Only the top one is shown.

use bevy::prelude::*;

use crate::interface::{Element, Kind};
use crate::theme::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<Dialogs>();
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Pause,
    Settings,
    Keys,
    Rules,
    Endless,
    Waiting,
    Question,
    Prompt,
    Packing,
}

#[derive(Resource, Default)]
pub struct Dialogs(Vec<Dialog>);

impl Dialogs {
    pub fn top(&self) -> Option<Dialog> {
        self.0.last().copied()
    }

    /// Each kind has one content, so it is open only once. A wait that is covered is cancelled.
    pub fn open(&mut self, dialog: Dialog) {
        self.0.retain(|&open| open != dialog && open != Dialog::Waiting);
        self.0.push(dialog);
    }

    pub fn close(&mut self) {
        self.0.pop();
    }

    pub fn close_all(&mut self) {
        self.0.clear();
    }
}

pub fn showing(dialog: Dialog) -> impl Fn(Res<Dialogs>) -> bool + Clone {
    move |dialogs: Res<Dialogs>| dialogs.top() == Some(dialog)
}

pub fn opens(dialog: Dialog) -> impl Fn(&mut World) {
    move |world| world.resource_mut::<Dialogs>().open(dialog)
}

pub fn close(world: &mut World) {
    world.resource_mut::<Dialogs>().close();
}

pub fn back_button() -> Element {
    button(Icon::ArrowLeft, "Back", Kind::Plain).on_press(close)
}

/// A titled panel in the middle of a dimmed window.
pub fn frame(title: &str, width: f32, content: impl IntoIterator<Item = Element>) -> Element {
    let body = panel().style(|node| {
        (node.width, node.max_width, node.max_height) = (px(width), percent(100), percent(100))
    });
    let body = body.child(heading(title).style(|node| node.flex_shrink = 0.0)).children(content);
    page()
        .with(title, ())
        .centred()
        .padded(space::MEDIUM, space::MEDIUM)
        .fill(Color::BLACK.with_alpha(0.78))
        .child(body)
}
