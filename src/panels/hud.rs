//! The frame around a board: its name and figures above, news and keys below.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use marble_core::limits::MAX_NAME_CHARS;

use super::prompts::Prompts;
use super::window_title::WindowSubject;
use crate::input::Action;
use crate::locale::{Words, cause_of, clipped, say};
use crate::model::advice::{Advice, Outlook};
use crate::model::following::FollowedFile;
use crate::model::game::{Game, Origin};
use crate::model::level_words::shown_name;
use crate::scene::board::{Stage, Viewpoint};
use crate::ui::interface::{Element, Interface, Layer};
use crate::ui::theme::*;

#[derive(Default)]
pub struct Hud {
    pub title: String,
    /// Separate facts, shown in a line.
    pub subtitle: Vec<String>,
    pub figures: Vec<Element>,
    /// A panel beside or under the board, which makes room for it.
    pub side: Option<Element>,
    /// The most width that the side panel may take. The board leaves that much free, so that it
    /// need not move.
    pub room_for_side: f32,
    pub news: Option<Element>,
    pub below: Option<Element>,
    pub keys: Vec<Element>,
    /// Over the board, for a key that comes and goes and must not push the others aside.
    pub corner: Option<Element>,
    /// With a name, the board is a control that takes the arrow keys while it has the focus.
    pub board_control: Option<Words>,
}

/// Shows a [`Hud`], and names the window after its level.
#[derive(SystemParam)]
pub struct HudDisplay<'w> {
    interface: ResMut<'w, Interface>,
    subject: ResMut<'w, WindowSubject>,
    followed: Res<'w, FollowedFile>,
    stage: Res<'w, Stage>,
    viewpoint: Res<'w, Viewpoint>,
}

impl HudDisplay<'_> {
    /// The keys for looking at the board.
    pub fn add_view_keys(&self, hud: &mut Hud, prompts: &Prompts) {
        // Settings has it too.
        if !is_small() {
            let name = if prompts.settings.flat_view { say!("view-3d") } else { say!("view-2d") };
            hud.keys.push(prompts.chip(Action::View, name, false));
        }
        if self.viewpoint.is_zoomed() {
            hud.corner = Some(prompts.chip(Action::ZoomToFit, say!("binding-zoom-to-fit"), true));
        }
        if self.stage.size().max_element() > 20.0 && !prompts.is_touch() {
            hud.keys.push(prompts.chip(Action::ZoomIn, say!("zoom"), false));
        }
    }

    pub fn show(&mut self, id: &str, hud: Hud) {
        self.subject.0 = Some(hud.title.clone());
        self.interface.show(Layer::Screen, super::hud_layout::lay_out(hud).id(id));
    }

    /// What is wrong with the level's file now, while its last good board is shown.
    pub fn file_fault(&self) -> Option<Element> {
        let error = self.followed.error()?;
        let file = error.file().and_then(|file| file.rsplit(['/', '\\']).next());
        let cause = clipped(&cause_of(error), 140);
        let words = match (file.map(|file| clipped(file, 60)), error.place()) {
            (None, None) => say!("file-broken", cause = cause),
            (None, Some((line, column))) => {
                say!("file-broken-at", line = line, column = column, cause = cause)
            }
            (Some(file), None) => say!("named-file-broken", file = file, cause = cause),
            (Some(file), Some((line, column))) => {
                say!(
                    "named-file-broken-at",
                    file = file,
                    line = line,
                    column = column,
                    cause = cause
                )
            }
        };
        Some(remark(Icon::FileX, words, TROUBLE))
    }
}

impl Hud {
    /// With the level's name, the moves, the limit and par.
    pub fn of(game: &Game, advice: &Advice) -> Self {
        let level = game.level();
        let mut about: Vec<String> = match &game.origin {
            Origin::Chapter(chapter, index) => vec![
                clipped(&chapter.title(), MAX_NAME_CHARS),
                say!("place-in-chapter", number = index + 1, count = chapter.levels.len()).into(),
            ],
            Origin::Endless(_) => vec![say!("endless").into()],
            Origin::Daily => vec![say!("daily-level").into()],
            Origin::TestRun => vec![say!("test-run").into()],
            Origin::Single | Origin::File(_) => Vec::new(),
        };
        if let Some(kind) = game.origin.kind().name() {
            about.insert(1, kind.into());
        }
        let author = clipped(level.author(), MAX_NAME_CHARS);
        about.extend((!author.is_empty()).then(|| say!("by-author", author = author).into()));
        let par = match advice.at_start(game) {
            Outlook::Route(route) => route.len().to_string(),
            Outlook::Thinking => "…".to_owned(),
            Outlook::GaveUp => "?".to_owned(),
            _ => "–".to_owned(),
        };
        let mut figures = vec![
            figure(game.session().move_count().to_string(), say!("moves"), INK),
            figure(par, say!("par"), MUTED),
        ];
        let is_tight = game.session().moves_left().is_some_and(|left| left <= 2);
        figures.extend(level.move_limit().map(|limit| {
            figure(limit.to_string(), say!("limit"), if is_tight { TROUBLE } else { MUTED })
        }));
        Self { title: shown_name(level), subtitle: about, figures, ..default() }
    }
}
