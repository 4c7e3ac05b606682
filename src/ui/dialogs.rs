//! The stack of dialogs over the screen. Only the top one is shown, and input reaches it alone.

use bevy::prelude::*;

use crate::locale::{Words, say};
use crate::ui::interface::{Effect, Element, Emphasis, Role};
use crate::ui::theme::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<Dialogs>();
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Pause,
    Settings,
    Keys,
    Rules,
    Pieces,
    Places,
    Candidates,
    Idea,
    Endless,
    Daily,
    ViewerOptions,
    Waiting,
    SlowStorage,
    Question,
    Prompt,
}

#[derive(Resource, Default)]
pub struct Dialogs(Vec<Dialog>);

impl Dialogs {
    pub fn top(&self) -> Option<Dialog> {
        self.0.last().copied()
    }

    /// Whether `dialog` is open, on top or under another.
    pub fn has(&self, dialog: Dialog) -> bool {
        self.0.contains(&dialog)
    }

    pub fn is_open(&self) -> bool {
        !self.0.is_empty()
    }

    /// Each kind has one content, so it is open only once. A wait that is covered is cancelled.
    pub fn open(&mut self, dialog: Dialog) {
        self.0.retain(|&open| open != dialog && open != Dialog::Waiting);
        self.0.push(dialog);
    }

    pub fn close(&mut self) {
        self.0.pop();
    }

    /// Closes it wherever it lies.
    pub fn withdraw(&mut self, dialog: Dialog) {
        self.0.retain(|&open| open != dialog);
    }

    pub fn close_all(&mut self) {
        self.0.clear();
    }
}

pub fn showing(dialog: Dialog) -> impl Fn(Res<Dialogs>) -> bool + Clone {
    move |dialogs: Res<Dialogs>| dialogs.top() == Some(dialog)
}

/// A run condition for systems that must not act behind a dialog.
pub fn no_dialog(dialogs: Res<Dialogs>) -> bool {
    !dialogs.is_open()
}

/// A system that opens `dialog`.
pub fn opens(dialog: Dialog) -> impl Fn(ResMut<Dialogs>) + Clone {
    move |mut dialogs| dialogs.open(dialog)
}

pub fn open(commands: &mut Commands, dialog: Dialog) {
    Effect::new(opens(dialog)).run(commands, ());
}

pub fn close(mut dialogs: ResMut<Dialogs>) {
    dialogs.close();
}

pub fn back_button() -> Element {
    button(Icon::ArrowLeft, say!("back"), Emphasis::Plain).on_press(close)
}

fn margin_padding_and_gap() -> (f32, f32, f32) {
    wide_or((space::MEDIUM, space::LARGE, space::MEDIUM), (space::TINY, 12.0, space::SMALL))
}

/// The room for content in a [`frame`] that asks for `width`.
pub fn inner_width(width: f32) -> f32 {
    let (margin, padding, _) = margin_padding_and_gap();
    (width.min(room().x - 2.0 * margin) - 2.0 * padding - 2.0).max(0.0)
}

/// A titled panel in the middle of a dimmed window.
pub fn frame(title: Words, width: f32, content: impl IntoIterator<Item = Element>) -> Element {
    let (margin, padding, gap) = margin_padding_and_gap();
    let body = panel().padded(padding, padding).style(|node| {
        (node.width, node.max_width, node.max_height) = (px(width), percent(100), percent(100));
        node.row_gap = px(gap);
    });
    let heading = heading(title.clone()).shortened().style(|node| node.flex_shrink = 0.0);
    let mut content = Vec::from_iter(content);
    if is_for_fingers() && !content.iter().any(Element::scrolls) {
        content =
            vec![scroller([column(gap).sized(px(inner_width(width)), auto()).children(content)])];
    }
    page()
        .named(Role::Dialog, title)
        .centred()
        .padded(margin, margin)
        .fill(Color::BLACK.with_alpha(0.7))
        .child(body.child(heading).children(content))
}
