//! The description of a node and its children.

use bevy::prelude::*;

use super::{Effect, OneShot, Role};
use crate::locale::Words;

type Setup = Box<dyn FnOnce(&mut EntityWorldMut) + Send + Sync>;

/// How much a control stands out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Emphasis {
    #[default]
    Plain,
    /// The one thing to do next. It is plain while the focus is elsewhere, so that what looks
    /// chosen is what Enter presses.
    Primary,
    /// A switch that is on.
    On,
    /// No background until it is pointed at.
    Quiet,
    /// Only the ring of the focus is drawn.
    Unseen,
}

/// What an element is known by, to the focus and to tests, whatever it says. A control's is unique
/// on its layer.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq)]
pub struct Id(pub String);

/// What an element is and what it is called, for those who cannot see it.
#[derive(Component, Clone, PartialEq)]
pub struct Spoken {
    pub role: Role,
    pub label: String,
}

/// Something that can be clicked, and usually focused.
#[derive(Component, Clone, Default)]
pub struct UiControl {
    pub emphasis: Emphasis,
    /// With the focus, it passes the arrows and Enter on to the screen.
    pub is_canvas: bool,
    /// A text field among others. A click or a key gives it the focus, and a passing pointer does not take that away.
    pub is_field: bool,
    /// Its index, if it is a card of a gallery. A finger that is held on a card chooses it, and does not press it.
    pub card: Option<usize>,
    pub disabled: bool,
    /// For a switch, or one of several choices.
    pub is_on: Option<bool>,
    /// Left to the pointer, so that the arrow keys stay free for the board.
    pub skips_focus: bool,
    /// Takes the focus when nothing on the layer has it.
    pub first: bool,
    pub on_press: Option<Effect>,
    /// Takes left and right, as -1 and 1, in place of moving the focus.
    pub on_adjust: Option<Effect<isize>>,
    /// Takes the pointer, in place of a press: how far across it is, from 0 to 1.
    pub on_slide: Option<Effect<f32>>,
}

#[derive(Default)]
pub struct Element {
    /// An element replaces the node in its place if their ids differ, and updates it if not.
    pub(super) id: Id,
    pub(super) spoken: Option<Spoken>,
    /// Whether its text ends in an ellipsis where its parent is too narrow.
    pub(super) is_shortened: bool,
    pub(super) node: Node,
    pub(super) fill: Option<Color>,
    pub(super) edge: Option<Color>,
    pub(super) text: Option<(Text, TextFont, TextColor, TextLayout)>,
    pub(super) control: Option<UiControl>,
    pub(super) setup: Option<Setup>,
    pub(super) children: Vec<Element>,
}

impl Element {
    pub fn new(node: Node) -> Self {
        Self { node, ..default() }
    }

    pub fn text(text: impl Into<String>, font: TextFont, colour: Color) -> Self {
        let layout = TextLayout { linebreak: LineBreak::WordOrCharacter, ..default() };
        let text: String = text.into();
        Self { text: Some((Text(text.clone()), font, TextColor(colour), layout)), ..default() }
            .spoken(Role::Label, text)
    }

    pub fn id(self, id: impl Into<String>) -> Self {
        Self { id: Id(id.into()), ..self }
    }

    pub fn spoken(self, role: Role, label: impl Into<String>) -> Self {
        Self { spoken: Some(Spoken { role, label: label.into() }), ..self }
    }

    /// Known by the message's id, and called by its words.
    pub fn named(self, role: Role, name: Words) -> Self {
        self.id(name.id).spoken(role, name)
    }

    /// A screen reader says what is in it whenever that changes.
    pub fn announced(self) -> Self {
        self.spoken(Role::Status, "")
    }

    pub fn switch(self, is_on: bool) -> Self {
        self.control(|control| control.is_on = Some(is_on))
    }

    /// Hides the element from screen readers, for what is only decoration.
    pub fn unspoken(self) -> Self {
        Self { spoken: None, ..self }
    }

    pub fn style(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.node);
        self
    }

    pub fn fill(self, colour: Color) -> Self {
        Self { fill: Some(colour), ..self }
    }

    /// A border, one pixel wide unless one is set already.
    pub fn edge(mut self, colour: Color) -> Self {
        if self.node.border == UiRect::DEFAULT {
            self.node.border = px(1).all();
        }
        Self { edge: Some(colour), ..self }
    }

    pub fn rounded(self, radius: f32) -> Self {
        self.style(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub fn padded(self, across: f32, down: f32) -> Self {
        self.style(|node| node.padding = UiRect::axes(px(across), px(down)))
    }

    pub fn sized(self, width: Val, height: Val) -> Self {
        self.style(|node| (node.width, node.height, node.flex_shrink) = (width, height, 0.0))
    }

    /// Out of the flow, with its top left corner at `corner` of its parent.
    pub fn pinned(self, corner: Vec2) -> Self {
        self.style(|node| {
            (node.position_type, node.left, node.top) =
                (PositionType::Absolute, px(corner.x), px(corner.y))
        })
    }

    /// Takes the space that its siblings leave, and gives way where there is too little.
    pub fn grow(self) -> Self {
        // Bevy measures text that may shrink to nothing as having no width, so text grows in a box.
        if self.text.is_some() {
            return Self::new(Node { flex_direction: FlexDirection::Column, ..default() })
                .grow()
                .child(self);
        }
        self.style(|node| {
            (node.flex_grow, node.flex_basis, node.min_width, node.min_height) =
                (1.0, px(0), px(0), px(0))
        })
    }

    /// Centres its text, or its children on both axes.
    pub fn centred(mut self) -> Self {
        if let Some((.., layout)) = &mut self.text {
            layout.justify = Justify::Center;
        }
        self.style(|node| {
            (node.align_items, node.justify_content) = (AlignItems::Center, JustifyContent::Center)
        })
    }

    /// Its children go on to further lines, each centred.
    pub fn wrapped(self) -> Self {
        self.style(|node| {
            (node.flex_wrap, node.justify_content) = (FlexWrap::Wrap, JustifyContent::Center)
        })
    }

    pub fn is_control(&self) -> bool {
        self.control.is_some()
    }

    /// Whether this element or any descendant scrolls.
    pub fn scrolls(&self) -> bool {
        self.node.overflow == Overflow::scroll_y() || self.children.iter().any(Self::scrolls)
    }

    /// Keeps its text on one line.
    pub fn unbroken(mut self) -> Self {
        if let Some((.., layout)) = &mut self.text {
            layout.linebreak = LineBreak::NoWrap;
        }
        self.style(|node| node.flex_shrink = 0.0)
    }

    /// Keeps its text on one line, and ends that with an ellipsis where there is too little room.
    pub fn shortened(self) -> Self {
        let room = Node {
            align_items: AlignItems::Start,
            min_width: px(0),
            max_width: percent(100),
            overflow: Overflow::clip_x(),
            ..default()
        };
        Self::new(room).child(Self { is_shortened: true, ..self.unbroken() })
    }

    pub fn coloured(mut self, colour: Color) -> Self {
        if let Some((_, _, text_colour, _)) = &mut self.text {
            text_colour.0 = colour;
        }
        self
    }

    /// Components for the node to be spawned with. `id` tells it from others in the same place.
    pub fn with(self, id: impl Into<String>, bundle: impl Bundle) -> Self {
        Self { setup: Some(Box::new(|entity| _ = entity.insert(bundle))), ..self.id(id) }
    }

    /// Makes it a control, or changes the control that it is.
    pub fn control(mut self, change: impl FnOnce(&mut UiControl)) -> Self {
        change(self.control.get_or_insert_default());
        self
    }

    /// A control that cannot be worked now, dimmed all through.
    pub fn disabled(mut self) -> Self {
        if let Some((_, _, colour, _)) = &mut self.text {
            colour.0.set_alpha(0.3);
        }
        self.control.iter_mut().for_each(|control| control.disabled = true);
        Self { children: self.children.into_iter().map(Self::disabled).collect(), ..self }
    }

    pub fn enabled_if(self, is_enabled: bool) -> Self {
        if is_enabled { self } else { self.disabled() }
    }

    pub(super) fn recolour(&mut self, from: Color, to: Color) {
        self.text
            .iter_mut()
            .filter(|(_, _, colour, _)| colour.0 == from)
            .for_each(|(_, _, colour, _)| colour.0 = to);
        self.children.iter_mut().for_each(|child| child.recolour(from, to));
    }

    pub fn on_press<M>(self, system: impl OneShot<(), M>) -> Self {
        self.control(|control| control.on_press = Some(Effect::new(system)))
    }

    pub fn child(self, child: Element) -> Self {
        self.children([child])
    }

    pub fn children(mut self, children: impl IntoIterator<Item = Element>) -> Self {
        self.children.extend(children);
        self
    }
}
