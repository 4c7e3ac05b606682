//! A page of cards, each with a board's picture.

use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::*;

use crate::input::{Action, Presses};
use crate::locale::{Words, clipped, say};
use crate::model::places::Place;
use crate::model::scores::Weight;
use crate::scene::board::in_front_of;
use crate::ui::dialogs::no_dialog;
use crate::ui::interface::{Effect, Element, Emphasis, Focus, OneShot};
use crate::ui::theme::*;

const COLUMNS: usize = 4;
const ROWS: usize = 3;
/// What a screen's margins, header and footer take.
pub const MARGINS: Vec2 = Vec2::new(2.0 * space::LARGE, 124.0);

/// How far two fingers go to turn a page, in pixels.
const SWIPE: f32 = 160.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(scroll.run_if(no_dialog));
}

/// A screen whose pages the wheel turns.
#[derive(Component)]
struct Paged;

fn scroll(
    scroll: On<Pointer<Scroll>>,
    paged: Query<(), With<Paged>>,
    mut presses: ResMut<Presses>,
    mut pages: Local<f32>,
) {
    if paged.contains(scroll.entity) {
        *pages += if scroll.unit == MouseScrollUnit::Line { scroll.y } else { scroll.y / SWIPE };
        if pages.abs() >= 1.0 {
            presses.push(if std::mem::take(&mut *pages) > 0.0 {
                Action::PreviousPage
            } else {
                Action::NextPage
            });
        }
    }
}

#[derive(Clone, Copy)]
pub struct Gallery {
    card: Vec2,
    columns: usize,
    scrolls: bool,
}

impl Gallery {
    /// A wide window shows a whole page, and in any other it scrolls.
    pub fn new() -> Self {
        if is_compact() {
            let width = room().x - 2.0 * space::SMALL;
            let columns = ((width / 168.0) as usize).clamp(1, COLUMNS);
            let card = ((width - 4.0 + space::SMALL) / columns as f32 - space::SMALL).floor();
            return Self {
                card: Vec2::new(card, if is_small() { 156.0 } else { 200.0 }),
                columns,
                scrolls: true,
            };
        }
        let cell = (room() - MARGINS) / Vec2::new(COLUMNS as f32, ROWS as f32);
        Self {
            card: (cell - space::SMALL).min(Vec2::new(340.0, 240.0)).floor(),
            columns: COLUMNS,
            scrolls: false,
        }
    }

    /// Whether a card's last line has room for a date.
    pub fn is_wide(self) -> bool {
        self.card.x > 280.0
    }

    pub fn picture_side(self) -> f32 {
        (self.card.x - 24.0).min(self.card.y - 60.0).max(16.0)
    }

    /// The placeholder for a file that has no board to show.
    pub fn no_picture(self, (symbol, colour): (Icon, Color)) -> Element {
        row(0.0)
            .centred()
            .sized(px(self.picture_side()), px(self.picture_side()))
            .child(icon(symbol, 32.0).coloured(colour))
    }

    pub fn card(self, id: String, picture: Element, name: &str, details: Element) -> Element {
        let name = clipped(name, marble_core::limits::MAX_NAME_CHARS);
        let line = bold(&name, if self.card.x > 170.0 { 14.0 } else { 13.0 }).shortened();
        let content = column(2.0)
            .centred()
            .sized(px(self.card.x), px(self.card.y))
            .padded(space::TINY, 0.0)
            .style(|node| node.overflow = Overflow::clip());
        let content = content.children([picture, line, details.sized(auto(), px(18))]);
        pressable(content, say!("title-with-name", name = name), Emphasis::Plain).id(id)
    }

    /// Par and difficulty, as a card's last line.
    pub fn weight(self, weight: Option<Weight>) -> Element {
        let (words, colour) = match weight {
            None => (say!("solving"), MUTED),
            Some(Weight { is_hopeless: true, .. }) => (say!("card-hopeless"), TROUBLE),
            Some(Weight { par: None, .. }) => (say!("card-too-large"), MUTED),
            Some(Weight { par: Some(par), difficulty: None, .. }) => {
                (say!("card-par", par = par), MUTED)
            }
            Some(Weight { par: Some(par), difficulty: Some(difficulty), .. }) => {
                (say!("card-weight", par = par, difficulty = format!("{difficulty:.1}")), MUTED)
            }
        };
        caption(words).coloured(colour).shortened()
    }

    /// A button for the pointer in a card's corner. Keys and pads have a shortcut for it.
    pub fn corner_button(self, symbol: Icon, name: Words) -> Element {
        let content =
            row(0.0).centred().sized(px(28), px(28)).child(icon(symbol, 15.0).coloured(MUTED));
        pressable(content, name, Emphasis::Quiet)
            .style(|node| {
                (node.position_type, node.right, node.bottom) =
                    (PositionType::Absolute, px(0), px(0))
            })
            .control(|control| control.skips_focus = true)
    }

    /// The cards of `page`, with the focus on the chosen one.
    pub fn grid(self, page: Page, mut card: impl FnMut(usize) -> Element) -> Element {
        let cards = page.cards().map(|index| {
            card(index).control(|it| (it.card, it.first) = (Some(index), index == page.chosen))
        });
        let width = (self.card.x + space::SMALL) * self.columns as f32 - space::SMALL + 4.0;
        let grid = row(space::SMALL)
            .sized(px(width), auto())
            .style(|node| node.flex_wrap = FlexWrap::Wrap)
            .children(cards);
        match self.scrolls {
            // Each page has a list of its own, which begins at its top.
            true => scroller([grid])
                .id(format!("from {}", page.first()))
                .style(|node| node.max_height = percent(100)),
            false => grid,
        }
    }
}

/// The page, of a list of `count` cards, that has the card `chosen`.
#[derive(Clone, Copy)]
pub struct Page {
    pub chosen: usize,
    pub count: usize,
    /// How many cards a page has.
    pub size: usize,
}

impl Page {
    /// Of a [`Gallery`].
    pub fn new(chosen: usize, count: usize) -> Self {
        Self { chosen, count, size: COLUMNS * ROWS }
    }

    pub fn cards(self) -> std::ops::Range<usize> {
        self.first()..self.count.min(self.first() + self.size)
    }

    fn first(self) -> usize {
        self.chosen - self.chosen % self.size
    }

    /// The card that a key for paging leads to. It takes the focus.
    pub fn turned_by(self, action: Action, focus: &mut Focus) -> Option<usize> {
        let last = self.count.checked_sub(1)?;
        let card = match action {
            Action::ToStart => 0,
            Action::ToEnd => last,
            Action::PreviousPage => self.first().saturating_sub(self.size),
            Action::NextPage => (self.first() + self.size).min(last),
            _ => return None,
        };
        focus.forget();
        Some(card)
    }

    /// Buttons that `choose` a card of the page before or after. Empty if there is one page.
    pub fn turner<M>(self, choose: impl OneShot<In<usize>, M>) -> Element {
        let (page, pages) = (self.chosen / self.size, self.count.div_ceil(self.size));
        if pages <= 1 {
            return row(0.0);
        }
        let size = self.size;
        let turn = |symbol: Icon, name: Words, by: usize| {
            let (choose, first) = (Effect::with_input(choose.clone()), (page + by) % pages * size);
            icon_button(symbol, name, Emphasis::Plain, true)
                .on_press(move |mut commands: Commands| choose.run(&mut commands, first))
        };
        row(space::SMALL).children([
            turn(Icon::ChevronLeft, say!("previous-page"), pages - 1),
            row(0.0)
                .centred()
                .sized(px(44 + 18 * pages.ilog10()), auto())
                .child(caption(say!("page-of", page = page + 1, pages = pages)).unbroken()),
            turn(Icon::ChevronRight, say!("next-page"), 1),
        ])
    }
}

/// In a top corner of a card.
pub fn tag(words: impl Into<String>, colour: Color, is_on_the_right: bool) -> Element {
    let tag = row(0.0)
        .padded(6.0, 0.0)
        .rounded(6.0)
        .fill(PANEL)
        .child(bold(words, 12.0).coloured(colour).unbroken());
    tag.style(|node| {
        (node.position_type, node.top) = (PositionType::Absolute, px(3));
        *if is_on_the_right { &mut node.right } else { &mut node.left } = px(3);
    })
}

/// A screen's heading, over any separate facts.
pub fn title(name: &str, facts: &[String]) -> Element {
    let facts = (!facts.is_empty()).then(|| caption(facts.join("  ·  ")).shortened());
    column(0.0).child(heading(name).shortened()).children(facts)
}

/// The placeholder for a grid with no cards.
pub fn nothing_yet(symbol: Icon, text: Words) -> Element {
    remark(symbol, text, MUTED).style(|node| node.align_self = AlignSelf::Center)
}

pub fn screen(
    id: &str,
    place: &'static Place,
    header: [Element; 2],
    content: Vec<Element>,
    keys: Vec<Element>,
) -> Element {
    let [title, pager] = header;
    let header = match is_compact() {
        true => row(space::TINY)
            .wrapped()
            .padded(0.0, space::TINY)
            .children([
                title.grow().style(|node| node.flex_basis = px(200)),
                pager.wrapped().style(|node| node.max_width = percent(100)),
            ])
            .style(|node| node.flex_shrink = 0.0),
        false => row(space::MEDIUM).sized(auto(), px(72)).children([title.grow(), pager]),
    };
    let middle = row(space::LARGE).grow().style(|node| {
        (node.align_items, node.justify_content) = (AlignItems::Start, JustifyContent::Center)
    });
    let footer = match keys.len() > 2 && room().x < AMPLE_ROOM.x {
        true => toolbar(keys),
        false => row(space::TINY).wrapped().children(keys),
    };
    let footer = footer
        .padded(0.0, space::TINY)
        .style(|node| (node.min_height, node.flex_shrink) = (px(52), 0.0));
    page().with(id, Paged).padded(snug(space::LARGE), 0.0).fill(Color::NONE).children([
        in_front_of(place),
        header,
        middle.children(content),
        footer,
    ])
}
