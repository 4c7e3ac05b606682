//! The frame around a board: its name and figures above, news and keys below.

use bevy::prelude::*;

use crate::board::board_space;
use crate::game::{Game, Origin};
use crate::ghosts::{Advice, Outlook};
use crate::interface::Element;
use crate::theme::*;

#[derive(Default)]
pub struct Hud {
    pub title: String,
    pub subtitle: String,
    pub figures: Vec<Element>,
    /// Beside the board, which makes room for it.
    pub side: Option<Element>,
    pub news: Option<Element>,
    pub keys: Vec<Element>,
}

impl Hud {
    /// With the level's name, the moves, the limit and par.
    pub fn of(game: &Game, advice: &Advice) -> Self {
        let level = game.level();
        let mut about = match &game.origin {
            Origin::Chapter(chapter, index) => vec![
                clipped(&chapter.title, 40),
                format!("{} of {}", index + 1, chapter.levels.len()),
            ],
            Origin::Single => Vec::new(),
        };
        about.extend(
            (!level.author().is_empty()).then(|| format!("by {}", clipped(level.author(), 40))),
        );
        let par = match advice.at_start(game) {
            Outlook::Route(route) => route.len().to_string(),
            Outlook::Thinking => "…".to_owned(),
            Outlook::GaveUp => "?".to_owned(),
            _ => "–".to_owned(),
        };
        let mut figures = vec![
            figure(game.session().move_count().to_string(), "Moves", INK),
            figure(par, "Par", MUTED),
        ];
        let is_tight = game.session().moves_left().is_some_and(|left| left <= 2);
        figures.extend(level.move_limit().map(|limit| {
            figure(limit.to_string(), "Limit", if is_tight { TROUBLE } else { MUTED })
        }));
        Self {
            title: clipped(level.name(), 60),
            subtitle: about.join("  ·  "),
            figures,
            ..default()
        }
    }

    pub fn build(self) -> Element {
        let name = column(0.0).grow().style(|node| node.overflow = Overflow::clip_x());
        let name = name
            .child(heading(self.title).unbroken())
            .children((!self.subtitle.is_empty()).then(|| caption(self.subtitle).unbroken()));
        let header = row(space::LARGE).sized(auto(), px(56)).child(name).children(self.figures);
        let middle = row(space::LARGE).grow().child(board_space()).children(self.side);
        let news = row(space::MEDIUM)
            .centred()
            .style(|node| (node.min_height, node.margin.top) = (px(40), px(space::TINY)))
            .children(self.news);
        let keys = row(space::TINY)
            .centred()
            .style(|node| node.flex_wrap = FlexWrap::Wrap)
            .children(self.keys);
        page().padded(space::LARGE, 12.0).children([header, middle, news, keys])
    }
}
