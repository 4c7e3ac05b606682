//! Our own words are never cut, in any language or window, and fingers get large enough targets.

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy::ui::CalculatedClip;
use marble_core::{Solver, format_moves};

use super::bench::Bench;
use super::{ALL_SEVEN, EXAMPLE};
use crate::locale::Language;
use crate::model::campaign::Campaign;
use crate::model::navigation::{Destination, Navigate};
use crate::model::saving::Preferences;
use crate::platform::state::Incoming;
use crate::ui::interface::{Spoken, UiControl};

/// With the interface's scale. The largest is capped to what the window has room for.
const WINDOWS: [(f32, f32, u32); 4] =
    [(800.0, 600.0, 100), (1280.0, 720.0, 100), (1280.0, 720.0, 200), (1920.0, 1080.0, 100)];

const TOUCH_SCREENS: [(f32, f32, u32); 4] =
    [(360.0, 640.0, 100), (640.0, 360.0, 100), (820.0, 1180.0, 100), (1280.0, 720.0, 100)];

/// From the title. A step is a control's id, or keys after a colon.
const WAYS: &str = "daily | endless | endless,piece-felt | rules | rules,pieces | settings | settings,keys | settings,keys,undo 0 | settings,keys,undo pad \
    | settings,data | settings,data,afresh | levels | replays | replays,sort | my-levels | my-levels,trash | open-file \
    | my-levels,pack-make | my-levels,pack-make,pack-add | my-levels,pack-make,details | my-levels,pack-make,file-menu \
    | editor | editor,:~ | editor,details | editor,assists,assist-generate | editor,file-menu | editor,size | editor,:7 | editor,:999 | editor,tool,tool-select | editor,idea";

impl Bench {
    pub fn go(&mut self, destination: Destination) -> &mut Self {
        self.with_commands(|commands| commands.trigger(Navigate::To(destination))).frames(12)
    }

    /// Those that end in an ellipsis, or reach out of their control, their clip or the window.
    fn cut_words(&mut self) -> Vec<String> {
        let window = Rect::from_corners(Vec2::ZERO, self.all::<Window, ()>()[0].size());
        let mut texts =
            self.app.world_mut().query::<(Entity, &Text, &Spoken, Option<&CalculatedClip>)>();
        let world = self.app.world();
        let area = |entity: Entity| {
            Rect::from_center_size(
                world.get::<UiGlobalTransform>(entity).unwrap().translation,
                world.get::<ComputedNode>(entity).unwrap().size(),
            )
        };
        let is_cut =
            |&(entity, text, spoken, clip): &(Entity, &Text, &Spoken, Option<&CalculatedClip>)| {
                let mut around = std::iter::successors(Some(entity), |&it| {
                    Some(world.get::<ChildOf>(it)?.parent())
                });
                let scrolls = around
                    .clone()
                    .any(|it| world.get::<bevy::ui_widgets::ScrollArea>(it).is_some());
                let control = around.find(|&it| world.get::<UiControl>(it).is_some()).map(area);
                let own = area(entity).inflate(-1.5);
                let within_reach = |room: Rect| match scrolls {
                    true => Rect::new(room.min.x, f32::MIN, room.max.x, f32::MAX),
                    false => room,
                };
                let is_outside = |room: Rect| room.union(own) != room && !own.is_empty();
                text.ends_with('…') && !spoken.label.ends_with('…')
                    || control.is_some_and(is_outside)
                    || is_outside(within_reach(window))
                    || clip.is_some_and(|it| is_outside(within_reach(it.clip)))
            };
        texts.iter(world).filter(is_cut).map(|(_, _, spoken, _)| spoken.label.clone()).collect()
    }
}

fn too_small_for_fingers(game: &mut Bench) -> Vec<String> {
    let world = game.app.world_mut();
    let mut controls = world.query_filtered::<(&Spoken, &ComputedNode), With<UiControl>>();
    let mut texts = world.query::<(&Spoken, &TextFont)>();
    let controls =
        controls.iter(world).filter(|(_, node)| node.size().min_element() < 44.0).map(|it| it.0);
    let texts = texts
        .iter(world)
        .filter(|(_, font)| matches!(font.font_size, FontSize::Px(..14.0)))
        .map(|it| it.0);
    controls.chain(texts).map(|it| format!("too small: {}", it.label)).collect()
}

fn walk(game: &mut Bench, is_touched: bool, mut look: impl FnMut(&mut Bench)) {
    for chapter in Campaign::default().0 {
        let last = chapter.main_length() - 1;
        let route = Solver::new().solve(chapter.levels[last].board());
        look(game.go(Destination::level_of(chapter.clone(), 0)).settle());
        look(
            game.go(Destination::level_of(chapter.clone(), last))
                .press(&format_moves(route.route().unwrap())),
        );
        look(game.go(Destination::level_of(chapter.clone(), last - 1)).press("n"));
        look(game.go(Destination::Levels(chapter.clone(), Some(0))).settle());
        look(
            game.go(Destination::Levels(chapter.clone(), Some(chapter.levels.len() - 1))).settle(),
        );
    }
    look(game.go(Destination::Finale).settle());
    // A touch screen lists no keys to choose.
    for way in WAYS.split('|').filter(|it| !is_touched || !it.contains("keys,")) {
        look(game.go(Destination::Title));
        for step in way.trim().split(',') {
            look(match step.strip_prefix(':') {
                Some(keys) => game.press(keys),
                None => game.click(step),
            });
        }
    }
    for (board, steps) in [
        (EXAMPLE, "n n g g D ~ ~"),
        ("RB.O", "h R"),
        (ALL_SEVEN, "x x x x m ++ 0 URDRDLULDRLUDRUL"),
    ] {
        game.go(Destination::Title).paste(board).settle();
        steps.split(' ').for_each(|keys| look(game.press(keys)));
    }
    look(game.click("maze"));
    look(game.press("L"));
    look(game.press("~").click("watch-a-replay"));
    look(game.click("replay-this-game"));
    look(game.click("more"));
    look(game.click("export"));
    let level = game.session().level().clone();
    look(game.go(Destination::editor_of_a_copy(&level)).press("h"));
    look(game.click("copy"));
    look(
        game.go(Destination::Title)
            .paste(include_str!("../../crates/marble-core/tests/samples/results-3.ron")),
    );
}

#[test]
fn none_of_our_words_is_cut_on_any_screen() {
    assert_all_fits(WINDOWS, false);
}

#[test]
fn every_screen_fits_a_phone_and_its_fingers() {
    assert_all_fits(TOUCH_SCREENS, true);
}

fn assert_all_fits(windows: [(f32, f32, u32); 4], is_touched: bool) {
    let mut cut = BTreeSet::new();
    for (language, (width, height, scale)) in
        Language::all().flat_map(|it| windows.map(|window| (it, window)))
    {
        let mut game = Bench::launch(tempfile::tempdir().unwrap(), &["--language", language.tag()]);
        let mut settings = game.app.world_mut().resource_mut::<Preferences>();
        (settings.interface_scale, settings.animation_speed, settings.reduced_motion) =
            (scale, 0, true);
        walk(game.resize(Vec2::new(width, height)), is_touched, |game| {
            let mut faults = Vec::new();
            if is_touched {
                faults = too_small_for_fingers(game.hear_of(Incoming::Handheld(false)));
            }
            faults.extend(game.cut_words());
            cut.extend(
                faults.into_iter().map(|words| format!("{words} ({width} × {height}, {scale} %)")),
            );
        });
    }
    assert!(cut.is_empty(), "{cut:#?}");
}

#[test]
fn a_long_name_is_seen_to_be_cut() {
    let name = "W".repeat(150);
    assert_eq!(
        Bench::open(&format!(r#"Level(name: "{name}", rows: ["R.O"])"#), &[]).cut_words(),
        [name]
    );
}

#[test]
fn the_longest_note_can_be_read_to_its_end_in_the_smallest_window() {
    for word in ["marbles", "구슬을", "구슬구슬구슬구슬구슬구슬"] {
        let note: String = (0..)
            .flat_map(|it| format!("{word}{it} ").chars().collect::<Vec<_>>())
            .take(2000)
            .collect();
        let mut game = Bench::open(&format!(r#"Level(note: "{note}", rows: ["R.O"])"#), &[]);
        let mut read = String::new();
        game.resize(Vec2::new(800.0, 600.0)).settle();
        while read.len() < note.trim().len() {
            let pages = game.all::<Spoken, With<Text>>().into_iter().map(|it| it.label);
            read += &(pages
                .max_by_key(|it| note[read.len()..].starts_with(it).then_some(it.len()))
                .unwrap()
                + " ");
            assert!(note.starts_with(read.trim()) && game.cut_words().is_empty());
            game.press("\n");
        }
    }
}

#[test]
fn a_pile_of_marks_is_cut_down_to_what_a_language_needs() {
    let mut game = Bench::open(
        &format!(
            r#"Level(name: "Vie\u{{323}}\u{{302}}t a{}", rows: ["R.O"])"#,
            "\u{301}".repeat(90)
        ),
        &[],
    );
    assert!(game.says("Vie\u{323}\u{302}t a\u{301}\u{301}") && !game.says(&"\u{301}".repeat(3)));
}
