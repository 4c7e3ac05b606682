//! What the editor of a pack shows.

use std::collections::BTreeMap;

use bevy::prelude::*;
use marble_core::Level;
use marble_core::limits::MAX_NAME_CHARS;

use super::curve::curve;
use super::{EditedPack, exporting, menus, saving};
use crate::input::Action;
use crate::locale::{Explain, Words, clipped, say};
use crate::model::following::FollowedFile;
use crate::model::packs::about;
use crate::model::places::{Place, own_place_or_packs};
use crate::model::results::{Inbox, Standing};
use crate::model::scores::Scores;
use crate::panels::gallery::{self, Gallery};
use crate::panels::prompts::Prompts;
use crate::panels::thumbnails::Thumbnails;
use crate::ui::interface::{Element, Emphasis, Focus, Interface, Layer, Role};
use crate::ui::theme::*;

pub(super) fn show(
    editor: Res<EditedPack>,
    focus: Res<Focus>,
    followed: Res<FollowedFile>,
    mut thumbnails: Thumbnails,
    mut scores: Scores,
    inbox: Res<Inbox>,
    mut standings: Local<(Vec<Level>, Vec<Standing>)>,
    prompts: Prompts,
    mut interface: ResMut<Interface>,
) {
    let (sketch, page) = (&editor.sketch, editor.page());
    if inbox.is_changed() || editor.is_added() || standings.0 != sketch.levels {
        *standings = (
            sketch.levels.clone(),
            sketch.to_pack().map_or(Vec::new(), |pack| inbox.standings(&pack)),
        );
    }
    let gallery = Gallery::new();
    let content = match page.count {
        0 => gallery::nothing_yet(Icon::Package, say!("pack-empty")),
        _ => gallery.grid(page, |index| {
            card(&editor, index, gallery, &mut thumbnails, &mut scores)
                .children(standings.1.get(index).map(players))
        }),
    };
    let mut facts = vec![say!("pack-of", count = page.count).into()];
    facts.extend(sketch.is_unsaved().then(|| say!("not-saved-yet").into()));
    facts.extend(about(&sketch.author, sketch.revision, &sketch.note));
    if let Some(error) = followed.error() {
        facts = vec![say!("file-broken", cause = clipped(&error.explain(), 200)).into()];
    }
    let lit = focus.card();
    let standing = row(space::MEDIUM)
        .children((page.count > 1).then(|| curve(&sketch.levels, lit, &mut scores)))
        .children((page.count > 1).then(|| {
            icon_button(Icon::ArrowUpNarrowWide, say!("pack-sort"), Emphasis::Plain, true)
                .on_press(menus::sort)
        }))
        .child(page.turner(|In(index), mut editor: ResMut<EditedPack>| editor.chosen = index));
    let tool = |symbol: Icon, name: Words| small_button(symbol, name, false);
    let keys = vec![
        tool(Icon::Plus, say!("pack-add")).on_press(menus::add),
        tool(Icon::Tag, say!("details")).on_press(menus::details),
        tool(Icon::File, say!("file-menu")).on_press(menus::file),
        tool(Icon::Save, say!("save")).on_press(saving::save::<EditedPack>),
        tool(Icon::Send, say!("export")).on_press(exporting::check),
        tool(Icon::Inbox, say!("results")).on_press(menus::results),
        prompts.chip(Action::Undo, say!("undo"), false),
        prompts.chip(Action::Cancel, say!("back"), false),
    ];
    let header = [gallery::title(&clipped(&editor.title(), MAX_NAME_CHARS), &facts), standing];

    interface.show(
        Layer::Screen,
        gallery::screen("pack", Place::or_usual(&sketch.place), header, vec![content], keys),
    );
}

/// Who won the level, and who got no further.
fn players(standing: &Standing) -> Element {
    let line = |symbol: Icon,
                colour: Color,
                players: &BTreeMap<usize, String>,
                words: fn(String) -> Words| {
        let name = |(player, name): (&usize, &String)| {
            if name.is_empty() {
                say!("results-player", number = player + 1).into()
            } else {
                clipped(name, 20)
            }
        };
        let names = Vec::from_iter(players.iter().map(name)).join(", ");
        let shown = if names.chars().count() <= 14 {
            names.clone()
        } else {
            format!("× {}", players.len())
        };
        let tag = row(space::TINY)
            .padded(6.0, 0.0)
            .rounded(6.0)
            .fill(PANEL)
            .spoken(Role::Label, words(names));
        (!players.is_empty()).then(|| {
            tag.children([
                icon(symbol, 12.0).coloured(colour),
                bold(shown, 12.0).coloured(colour).unbroken(),
            ])
        })
    };
    column(2.0)
        .style(|node| {
            (node.position_type, node.top, node.right, node.align_items) =
                (PositionType::Absolute, px(3), px(3), AlignItems::End)
        })
        .children(line(Icon::Trophy, ACCENT, &standing.winners, |names| {
            say!("results-won-by", names = names)
        }))
        .children(line(Icon::OctagonPause, TROUBLE, &standing.stopped, |names| {
            say!("results-stopped-here", names = names)
        }))
}

fn card(
    editor: &EditedPack,
    index: usize,
    gallery: Gallery,
    thumbnails: &mut Thumbnails,
    scores: &mut Scores,
) -> Element {
    let level = &editor.sketch.levels[index];
    let picture = thumbnails.of(
        level.board().grid(),
        own_place_or_packs(level.place(), &editor.sketch.place),
        gallery.picture_side(),
    );
    let name =
        if level.name().is_empty() { say!("untitled").into() } else { level.name().to_owned() };
    let is_held = editor.dragged.is_some_and(|card| card.at == index);
    gallery
        .card(format!("place {}", index + 1), picture, &name, gallery.weight(scores.weight(level)))
        .child(gallery::tag((index + 1).to_string(), ACCENT, false))
        .control(|control| control.emphasis = if is_held { Emphasis::On } else { Emphasis::Plain })
        .on_press(move |mut commands: Commands| {
            commands.run_system_cached_with(menus::of_level, index)
        })
}
