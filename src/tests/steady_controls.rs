//! No control moves away from under the pointer, wherever random clicks lead.

use std::collections::BTreeSet;

use bevy::input::ButtonState::{Pressed, Released};
use bevy::prelude::*;

use super::monkey::{Monkey, STARTS};
use crate::model::screens::Screen;
use crate::ui::dialogs::Dialogs;
use crate::ui::interface::{Id, Layer, Spoken, UiControl};
use crate::ui::theme::room;

impl Monkey {
    /// The name of the screen or the dialog in front, and where each of its controls is.
    fn controls(&mut self) -> (Vec<String>, Vec<(String, Rect)>) {
        let front =
            if self.game.get::<Dialogs>().is_open() { Layer::Dialog } else { Layer::Screen };
        let world = self.game.app.world_mut();
        let root =
            world.query::<(Entity, &Layer)>().iter(world).find(|it| *it.1 == front).unwrap().0;
        let children =
            |entity: Entity| world.get::<Children>(entity).map_or(Vec::new(), |it| it.to_vec());
        let id = |entity: Entity| world.get::<Id>(entity).map_or(String::new(), |it| it.0.clone());
        let (mut waiting, mut found) = (vec![root], Vec::new());
        while let Some(entity) = waiting.pop() {
            waiting.extend(children(entity));
            if world.get::<UiControl>(entity).is_some_and(|it| !it.is_canvas) {
                let (place, node) =
                    (world.get::<UiGlobalTransform>(entity), world.get::<ComputedNode>(entity));
                found.push((
                    id(entity),
                    Rect::from_center_size(place.unwrap().translation, node.unwrap().size()),
                ));
            }
        }
        let name = |page: Entity| {
            format!("{} {:?}", id(page), world.get::<Spoken>(page).map(|it| &it.label))
        };
        (children(root).into_iter().map(name).collect(), found)
    }

    fn rest(&mut self) {
        self.game.frames(8);
        self.wait_or_cancel();
        match self.place().0 {
            Screen::Viewer => self.game.frames(8),
            _ => self.game.settle(),
        };
    }

    /// Clicks a control, and says which others moved: any while it was down, or its neighbours afterwards.
    fn click_and_watch(&mut self) -> Vec<String> {
        // These are there to lay everything out anew.
        const RESHAPE: [&str; 2] = ["setting-scale", "setting-language"];
        let ((page, before), room_before) = (self.controls(), room());
        let (pressed, area) = self.pick(&before);
        self.game.point_at(area.center()).mouse(Pressed).frames(2);
        let (_, while_down) = self.controls();
        self.game.mouse(Released);
        self.rest();
        let (page_after, after) = self.controls();
        let has_moved = |(id, was): &(String, Rect), now: &[(String, Rect)]| {
            let distances =
                now.iter().filter(|it| it.0 == *id).map(|it| it.1.center().distance(was.center()));
            distances.reduce(f32::min).is_some_and(|it| it > 1.5)
        };
        // A screen makes way for a notice that would cover a control.
        let stays = page == page_after
            && room() == room_before
            && !RESHAPE.iter().any(|it| pressed.starts_with(it));
        let is_near = |other: Rect| !area.inflate(100.0).intersect(other).is_empty();
        let moved = before.iter().filter(|it| {
            has_moved(it, &while_down) || stays && is_near(it.1) && has_moved(it, &after)
        });
        moved.map(|it| format!("{page:?}: {pressed} moves {}", it.0)).collect()
    }
}

#[test]
fn no_control_moves_under_the_pointer() {
    let mut moved = BTreeSet::new();
    for seed in 0..2 * STARTS.len() as u64 {
        let mut monkey = Monkey::new(seed);
        monkey
            .game
            .app
            .world_mut()
            .resource_mut::<crate::model::saving::Preferences>()
            .animation_speed = 0;
        monkey.game.resize(if seed % 2 == 0 {
            Vec2::new(1280.0, 720.0)
        } else {
            Vec2::new(800.0, 600.0)
        });
        for _ in 0..70 {
            let keys = monkey.pick(&["", "", "", "DL", "UR"]);
            monkey.game.send(keys);
            monkey.rest();
            moved.extend(monkey.click_and_watch());
        }
    }
    assert!(moved.is_empty(), "{moved:#?}");
}
