//! Where notices lie.

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;

use super::bench::Bench;
use crate::locale::say;
use crate::ui::interface::{ControlAreas, Id};
use crate::ui::notices::Notices;
use crate::ui::theme::{room, window_room};

#[test]
fn a_notice_covers_no_control_on_any_screen_at_any_size() {
    let screens: [(&str, fn(&mut Bench) -> &mut Bench); 7] = [
        ("title", |game| game),
        ("settings", |game| game.click("Settings")),
        ("map", |game| game.click("Levels")),
        ("play", |game| game.press("\n")),
        ("paused", |game| game.press("\n").press("~")),
        ("editor", |game| game.click("Editor")),
        ("my levels", |game| game.click("My levels")),
    ];
    for (name, open) in screens {
        let mut game = Bench::fresh();
        std::fs::write(game.own("a.ron"), "R.O").unwrap();
        open(&mut game);
        for size in [[1280.0, 720.0], [800.0, 600.0], [360.0, 640.0], [640.0, 360.0]] {
            let mut notices =
                game.resize(size.into()).settle().app.world_mut().resource_mut::<Notices>();
            notices.tell(say!("restored"));
            notices.warn(say!("progress-not-saved", cause = say!("cause-disk-full")));
            let world = game.settle().app.world_mut();
            let mut nodes = world.query::<(&Id, &ComputedNode, &UiGlobalTransform)>();
            let (_, node, place) = nodes.iter(world).find(|it| it.0.0 == "notices").unwrap();
            let scale = node.inverse_scale_factor();
            let stack = Rect::from_center_size(place.translation * scale, node.size() * scale);
            assert!(stack.height() > 60.0, "{name} at {size:?}: {stack:?}");
            let areas = world.run_system_once(|it: ControlAreas| Vec::from_iter(it.all())).unwrap();
            let covered = areas.into_iter().find(|it| !it.intersect(stack).is_empty());
            assert_eq!(covered, None, "{name} at {size:?}, under {stack:?}");
        }
    }
}

#[test]
fn no_control_moves_as_one_notice_after_another_ends() {
    let mut game = Bench::fresh();
    game.click("Settings").resize(Vec2::new(360.0, 640.0)).settle();
    let mut notices = game.app.world_mut().resource_mut::<Notices>();
    notices.tell(say!("restored"));
    notices.warn(say!("progress-not-saved", cause = say!("cause-disk-full")));
    let areas = |game: &mut Bench| {
        game.app.world_mut().run_system_once(|it: ControlAreas| Vec::from_iter(it.all())).unwrap()
    };
    let before = areas(game.settle());
    assert!(room().y < window_room().y, "the screen has made way");
    while !game.get::<Notices>().texts().is_empty() {
        assert_eq!(areas(game.frames(5)), before);
    }
}
