//! The frame around a board: its name and figures above, news and keys below.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::board::{Stage, Viewpoint, board_space};
use crate::game::{Game, Origin};
use crate::ghosts::{Advice, Outlook};
use crate::input::{Action, Prompts};
use crate::interface::{Element, Kind};
use crate::theme::*;

#[derive(Default)]
pub struct Hud {
    pub title: String,
    pub subtitle: String,
    pub figures: Vec<Element>,
    /// Beside the board, which makes room for it.
    pub side: Option<Element>,
    pub news: Option<Element>,
    pub below: Option<Element>,
    pub keys: Vec<Element>,
    /// Behind the bars, when a zoomed board would be there.
    pub backing: Option<Color>,
    /// With an id, the board is a control that takes the arrow keys while it has the focus.
    pub board_control: Option<&'static str>,
}

/// The keys for looking at the board, which every screen with one has.
#[derive(SystemParam)]
pub struct ViewKeys<'w> {
    stage: Res<'w, Stage>,
    viewpoint: Res<'w, Viewpoint>,
}

impl ViewKeys<'_> {
    pub fn add_to(&self, hud: &mut Hud, prompts: &Prompts) {
        hud.keys.push(prompts.chip(
            Action::View,
            if prompts.settings.flat_view { "3D" } else { "2D" },
            false,
        ));
        if self.viewpoint.is_zoomed() {
            hud.backing = Some(PANEL);
            hud.keys.push(prompts.chip(Action::ZoomToFit, "Whole board", false));
        } else if self.stage.size().max_element() > 20.0 {
            hud.keys.push(prompts.chip(Action::ZoomIn, "Zoom", false));
        }
    }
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
            Origin::Endless(_) => vec!["Endless".to_owned()],
            Origin::Daily => vec!["Daily level".to_owned()],
            Origin::TestRun => vec!["Test run".to_owned()],
            Origin::Single | Origin::File(_) => Vec::new(),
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

    pub fn build(self, key: &str) -> Element {
        let bar = |bar: Element| {
            bar.fill(self.backing.unwrap_or(Color::NONE)).style(|node| node.flex_shrink = 0.0)
        };
        let name = column(0.0).grow().style(|node| node.overflow = Overflow::clip_x());
        let name = name
            .child(heading(self.title).unbroken())
            .children((!self.subtitle.is_empty()).then(|| caption(self.subtitle).unbroken()));
        let header = row(space::LARGE)
            .sized(auto(), px(72))
            .padded(space::LARGE, 0.0)
            .child(name)
            .children(self.figures);
        let board = match self.board_control {
            Some(id) => board_space()
                .control(|it| (it.id, it.kind, it.first) = (id.to_owned(), Kind::Canvas, true)),
            None => board_space(),
        };
        let middle =
            row(space::LARGE).grow().padded(space::LARGE, 0.0).child(board).children(self.side);
        let news =
            row(space::MEDIUM).centred().style(|node| node.min_height = px(36)).children(self.news);
        let keys = row(space::TINY)
            .centred()
            .style(|node| node.flex_wrap = FlexWrap::Wrap)
            .children(self.keys);
        let footer = column(space::TINY)
            .padded(space::LARGE, space::SMALL)
            .child(news)
            .children(self.below)
            .child(keys);
        page().with(key, ()).children([bar(header), middle, bar(footer)])
    }
}
