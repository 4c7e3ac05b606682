//! The game's benchmark. It prints figures and asserts no times; see docs/performance.md.

use std::sync::Arc;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::winit::WinitPlugin;
use clap::Parser;
use marble_core::Tile;

use crate::engine::idle::Awake;
use crate::input::{Action, Presses};
use crate::locale::say;
use crate::model::campaign::{Campaign, Chapter};
use crate::model::game::{Game, Origin};
use crate::model::navigation::{Destination, EditorSource, Navigate};
use crate::model::saving::{Data, Preferences};
use crate::platform::arguments::Arguments;
use crate::scene::animation::Motions;
use crate::screens::editor::Editor;
use crate::ui::dialogs::{Dialog, Dialogs};
use crate::ui::interface::Layer;

/// Runs once a frame, with the time and the frames since it began, until it says that it is done.
type Stage = Box<dyn FnMut(&mut World, Duration, u32) -> bool + Send + Sync>;

fn field_of(file: &str, line_start: &str, field: usize) -> f32 {
    let text = std::fs::read_to_string(file).unwrap();
    text.lines()
        .find(|line| line.starts_with(line_start))
        .unwrap()
        .split_whitespace()
        .nth(field)
        .unwrap()
        .parse()
        .unwrap()
}

fn processor_seconds() -> f32 {
    (field_of("/proc/self/stat", "", 13) + field_of("/proc/self/stat", "", 14)) / 100.0
}

fn open_level(world: &mut World, number: usize) {
    let campaign = world.resource::<Campaign>();
    let levels = campaign.0.iter().flat_map(|it| {
        (0..it.levels.len()).map(|index| Destination::level_of(Arc::clone(it), index))
    });
    let level = levels.cycle().nth(number).unwrap();
    go(world, level);
}

fn chapter(world: &World, id: &str) -> Arc<Chapter> {
    Arc::clone(world.resource::<Campaign>().0.iter().find(|it| it.id() == Some(id)).unwrap())
}

fn go(world: &mut World, destination: Destination) {
    world.trigger(Navigate::To(destination));
    world.flush();
}

fn open_classic(world: &mut World) {
    go(world, Destination::level_of(chapter(world, "ten-moves"), 11));
}

fn open_all_seven(world: &mut World) {
    let level =
        marble_core::Document::parse(super::ALL_SEVEN.as_bytes()).unwrap().levels()[0].clone();
    go(world, Destination::Level(level, Origin::Single));
}

fn open_largest(world: &mut World) {
    let grid = marble_core::Grid::from_fn(64, 64, |cell| match (cell.row, cell.column) {
        (0, 0) => Tile::Red,
        (63, 30) => Tile::Hole,
        (row, column) if (u32::from(row) * 7 + u32::from(column) * 13) % 17 == 5 => Tile::Wall,
        _ => Tile::Floor,
    });
    let level = marble_core::Level::new(marble_core::Board::new(grid.unwrap()).unwrap());
    go(world, Destination::Level(level, Origin::Single));
}

/// Plays the solution but for its last move, over and over.
fn rolling(
    name: &'static str,
    open: fn(&mut World),
    change: fn(&mut marble_store::Settings),
) -> Stage {
    let mut route = Vec::new();
    let (mut tilts, mut warm) = (0, None);
    Box::new(move |world, time, frames| {
        if frames == 0 {
            open(world);
            let answer = marble_core::Solver::new().solve(world.resource::<Game>().level().board());
            route = answer.route().unwrap().iter().map(|&way| Action::Tilt(way)).collect();
            route.pop();
            route.insert(0, Action::Restart);
            change(&mut world.resource_mut::<Preferences>());
        } else if world.resource::<Motions>().are_over() {
            world.resource_mut::<Presses>().push(route[tilts % route.len()]);
            tilts += 1;
        }
        world.resource_mut::<Awake>().redraw();
        warm = warm.or((time.as_secs() >= 2).then_some((time, frames)));
        let measured = warm.filter(|_| time.as_secs() >= 10);
        measured
            .map(|(since, from)| {
                println!(
                    "rolling, {name}: {:.0} frames a second",
                    (frames - from) as f32 / (time - since).as_secs_f32()
                )
            })
            .is_some()
    })
}

/// The floor under any frame: clearing the window and copying it to the display. Nothing is shown again after it.
fn empty_window() -> Stage {
    let mut frames_of_rolling = rolling("with nothing drawn", open_classic, |_| ());
    Box::new(move |world, time, frames| {
        let mut shown = world.query_filtered::<&mut Visibility, Or<(With<Mesh2d>, With<Layer>)>>();
        shown.iter_mut(world).for_each(|mut it| _ = it.set_if_neq(Visibility::Hidden));
        frames_of_rolling(world, time, frames)
    })
}

/// Measured from another thread, since a frame to measure in would itself be counted.
fn idle(name: &'static str, open: fn(&mut World)) -> Stage {
    let mut meter: Option<std::thread::JoinHandle<()>> = None;
    Box::new(move |world, _, frames| {
        if frames == 0 {
            open(world);
            world.resource_mut::<Awake>().redraw();
        }
        let jobs = world.resource::<crate::platform::jobs::Jobs>().clone();
        if meter.is_none() && world.resource::<Awake>().is_asleep() {
            meter = Some(std::thread::spawn(move || {
                std::thread::sleep(Duration::from_secs(1));
                let before = processor_seconds();
                std::thread::sleep(Duration::from_secs(5));
                println!(
                    "idle, {name}: {:.1} % of a core",
                    100.0 * (processor_seconds() - before) / 5.0
                );
                std::thread::spawn(move || {
                    (std::thread::sleep(Duration::from_millis(50)), jobs.wake())
                });
            }));
        }
        meter.as_ref().is_some_and(std::thread::JoinHandle::is_finished)
    })
}

/// The longest frame from `open` until `is_there`, and how long that took.
fn wait(name: &'static str, open: fn(&mut World), is_there: fn(&World) -> bool) -> Stage {
    let (mut last, mut longest, mut took, mut frames_after) =
        (Duration::ZERO, Duration::ZERO, None, 0);
    Box::new(move |world, time, frames| {
        if frames == 0 {
            open(world);
        }
        world.resource_mut::<Awake>().redraw();
        longest = longest.max(time - std::mem::replace(&mut last, time));
        took = took.or(is_there(world).then_some(time));
        frames_after += u32::from(took.is_some());
        took.filter(|_| frames_after > 5)
            .map(|took| println!("wait, {name}: {took:.0?}; the longest frame {longest:.0?}"))
            .is_some()
    })
}

fn write_levels(world: &mut World) {
    let (data, campaign) = (world.resource::<Data>(), world.resource::<Campaign>());
    let folder = std::path::PathBuf::from(data.show(&marble_store::Shelf::Levels.folder()));
    std::fs::create_dir_all(&folder).unwrap();
    for (number, level) in
        campaign.0.iter().flat_map(|it| &it.levels).cycle().take(1000).enumerate()
    {
        std::fs::write(folder.join(format!("{number}.ron")), level.to_ron()).unwrap();
    }
}

/// On the hardest classic board, which is the last in the Attic, from the frame that asks for the map until its last answer.
fn what_if() -> Stage {
    Box::new(|world, _, frames| {
        world.resource_mut::<Awake>().redraw();
        match frames {
            0 => {
                let record = chapter(world, "attic").levels.last().unwrap().clone();
                go(world, Destination::editor_of_a_copy(&record));
            }
            10 => world.resource_mut::<Presses>().push(Action::Hint),
            12 => {
                let (floor, began) = (
                    world.resource::<crate::scene::board::Stage>().grid.count(Tile::Floor),
                    Instant::now(),
                );
                let is_ready = world.resource::<Editor>().what_if.answers().len() >= floor;
                let board = world.resource::<Editor>().sketch().grid.clone();
                let answers = std::sync::Mutex::new(0);
                let count = |(_, answer): (_, Option<_>)| {
                    *answers.lock().unwrap() += usize::from(answer.is_some())
                };
                marble_work::ask(
                    marble_work::WhatIf {
                        grid: board.clone(),
                        brush: Tile::Wall,
                        terms: default(),
                    },
                    &default(),
                    &count,
                );
                let answers = answers.into_inner().unwrap();
                println!(
                    "what-if map: {answers} cells in {:.1?}; complete two frames on: {is_ready}",
                    began.elapsed()
                );
            }
            _ => {}
        }
        frames > 12
    })
}

fn level_changes() -> Stage {
    Box::new(|world, _, frames| {
        let changes = frames as usize / 3;
        world.resource_mut::<Awake>().redraw();
        if frames % 3 == 0 {
            // No chapter is so long, so each is in another place.
            open_level(world, changes * 17);
        } else if frames % 3 == 2 && changes.is_multiple_of(202) {
            let megabytes = field_of("/proc/self/status", "VmRSS", 1) * 1024.0 / 1e6;
            println!(
                "after {changes} changes of place: {megabytes:.0} MB, {} entities",
                world.query::<Entity>().iter(world).count()
            );
        }
        changes > 606
    })
}

#[test]
#[ignore = "a benchmark that needs a display: scripts/bench-game"]
fn benchmark() {
    let launched = Instant::now();
    let data = tempfile::tempdir().unwrap();
    let mut app = App::new();
    app.add_plugins(
        crate::platform::setup::plugins(say!("game-name").into())
            .set(WinitPlugin { run_on_any_thread: true }),
    );
    Arguments::parse_from(["", "--data-dir", data.path().to_str().unwrap()])
        .prepare()
        .unwrap()
        .install(&mut app);
    app.add_plugins(crate::platform::real_devices);
    let mut stages: Vec<Stage> = vec![
        Box::new(move |world, _, frames| {
            let pads = world.query::<&Gamepad>().iter(world).count();
            (frames == 5)
                .then(|| println!("launch: {:.1?}; pads connected: {pads}", launched.elapsed()))
                .is_some()
        }),
        idle("title", |_| ()),
        idle("settings", |world| world.resource_mut::<Dialogs>().open(Dialog::Settings)),
        idle("map", |world| go(world, Destination::Map(None))),
        idle("levels", |world| {
            go(world, Destination::Levels(Arc::clone(&world.resource::<Campaign>().0[0]), None))
        }),
        idle("play with ghosts", |world| {
            (open_classic(world), world.resource_mut::<Presses>().push(Action::Hint)).0
        }),
        idle("editor", |world| go(world, Destination::Editor(EditorSource::Blank(None)))),
        idle("replay", |world| {
            crate::workflows::opening::open_text(
                &mut world.commands(),
                r#"Replay(level: (rows: ["R.O"]), moves: "R")"#.into(),
            )
        }),
        rolling("3D, low quality", open_classic, |_| ()),
        rolling("64 × 64, 3D, low quality", open_largest, |_| ()),
        rolling("all seven pieces, 3D, low quality", open_all_seven, |_| ()),
        idle("all seven pieces", open_all_seven),
        level_changes(),
        wait("another level of the place", |world| open_level(world, 606 * 17 + 1), |_| true),
        what_if(),
        Box::new(|world, _, _| (write_levels(world), true).1),
        wait(
            "a thousand levels",
            |world| go(world, Destination::Library),
            |world| !world.resource::<crate::platform::jobs::Jobs>().are_running(),
        ),
        rolling("2D, low quality", open_classic, |settings| settings.flat_view = true),
        rolling("3D, high quality", open_classic, |settings| {
            (settings.flat_view, settings.quality) = (false, marble_store::Quality::High)
        }),
        Box::new(|world, _, _| {
            (world.resource_mut::<Preferences>().quality = marble_store::Quality::Low, true).1
        }),
        empty_window(),
    ];
    if std::env::var_os("ROLLING_ONLY").is_some() {
        stages = vec![rolling("3D, low quality", open_classic, |_| ()), empty_window()];
    }
    let (mut began, mut frames) = (Instant::now(), 0);
    let run = move |world: &mut World| {
        let Some(stage) = stages.first_mut() else {
            world.write_message(AppExit::Success);
            return;
        };
        frames += 1;
        if stage(world, began.elapsed(), frames - 1) {
            drop(stages.remove(0));
            (began, frames) = (Instant::now(), 0);
            world.resource_mut::<Awake>().redraw();
        }
    };
    assert!(
        app.add_systems(Update, run.before(crate::engine::phase::Phase::Devices))
            .run()
            .is_success()
    );
}
