//! A level's note under the board, a page at a time if it is long.

use bevy::prelude::*;
use marble_core::Level;
use marble_core::limits::MAX_NOTE_CHARS;

use crate::input::Action;
use crate::locale::{clipped, say};
use crate::model::level_words::shown_note;
use crate::panels::prompts::Prompts;
use crate::ui::interface::Element;
use crate::ui::theme::*;

/// In UTF-8, where wide scripts take more. It is about three lines of the smallest window.
const PAGE_BYTES: usize = 260;

/// They end between words, where there are any.
fn pages(mut note: &str) -> Vec<&str> {
    let mut pages = Vec::new();
    while !note.is_empty() {
        let full = note.floor_char_boundary(ornament(PAGE_BYTES as f32) as usize);
        let gap = note[..full].rfind(' ').filter(|&it| full < note.len() && it > full / 2);
        let (page, rest) = note.split_at(gap.unwrap_or(full));
        pages.push(page);
        note = rest.trim_start();
    }
    pages
}

/// After the last page comes the first.
pub(super) fn page(level: &Level, turns: usize, prompts: &Prompts) -> Option<Element> {
    let note = clipped(&shown_note(level), MAX_NOTE_CHARS);
    let pages = pages(&note);
    let page = turns.checked_rem(pages.len())?;
    let words = body(pages[page]).centred();
    if pages.len() == 1 {
        return Some(words);
    }
    let more = prompts.chip(
        Action::Confirm,
        say!("note-more", page = page + 1, pages = pages.len()),
        false,
    );
    if is_compact() {
        return Some(column(0.0).centred().children([words, more]));
    }
    let line = row(space::SMALL).style(|node| {
        (node.width, node.max_width, node.align_items) = (px(900), percent(100), AlignItems::End)
    });
    Some(line.children([words.grow(), more.sized(px(160), auto())]))
}
