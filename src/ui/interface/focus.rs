//! Which control the keys and the pad work.
//!
//! Bevy's own navigation also reaches disabled buttons and those behind a dialog, and it acts on
//! keys as they arrive, out of step with the game's queue of presses.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui::UiSystems;
use bevy::ui_widgets::{ScrollArea, ScrollIntoView};
use marble_core::Direction;

use super::reconcile::{OnLayer, reconcile};
use super::{ControlPressed, Id, Layer, UiControl};
use crate::engine::idle::Awake;
use crate::engine::phase::Phase;
use crate::ui::theme::room;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>()
        .add_systems(
            Update,
            (keep_in_reach, tell_bevy).chain().in_set(Phase::Interface).after(reconcile),
        )
        .add_systems(PostUpdate, keep_in_view.after(UiSystems::PostLayout))
        .add_observer(follow_pointer)
        .add_observer(click_into_a_field);
}

#[derive(Resource, Default)]
pub struct Focus {
    /// The controls that can take the focus, in reading order: those of the frontmost layer with any.
    reachable: Vec<Entity>,
    current: Option<Entity>,
    card: Option<usize>,
    /// The id last focused on each layer, so that closing a dialog returns to what opened it.
    remembered: [Option<String>; Layer::ALL.len()],
}

impl Focus {
    pub fn current(&self) -> Option<Entity> {
        self.current
    }

    /// The index of the card that has the focus on the screen, also while a dialog lies over it.
    pub fn card(&self) -> Option<usize> {
        self.card
    }

    pub fn is_on(&self, id: &str) -> bool {
        self.remembered[Layer::Screen as usize].as_deref() == Some(id)
    }

    /// Moves the focus to the screen's control with this id.
    pub fn move_to(&mut self, id: &str) {
        self.remembered[Layer::Screen as usize] = Some(id.to_owned());
    }

    /// Lets a new screen start on its own first control, though the last had one of the same id.
    pub fn forget(&mut self) {
        (self.remembered, self.card) = default();
    }

    pub fn forget_dialog(&mut self) {
        self.remembered[Layer::Dialog as usize] = None;
    }

    fn set(&mut self, entity: Entity, (control, id, layer): (&UiControl, &Id, &OnLayer)) {
        self.current = Some(entity);
        self.remembered[layer.0 as usize] = Some(id.0.clone());
        if layer.0 == Layer::Screen {
            self.card = control.card;
        }
    }
}

fn keep_in_reach(
    mut focus: ResMut<Focus>,
    layers: Query<(Entity, &Layer)>,
    children: Query<&Children>,
    controls: Query<(&UiControl, &Id, &OnLayer)>,
) {
    focus.reachable.clear();
    for (root, &layer) in layers.iter().sort::<&Layer>() {
        let can_focus = |&entity: &Entity| {
            controls.get(entity).is_ok_and(|(it, ..)| !it.skips_focus && !it.disabled)
        };
        let found: Vec<Entity> =
            children.iter_descendants_depth_first(root).filter(can_focus).collect();
        if found.is_empty() {
            focus.remembered[layer as usize] = None;
            focus.card.take_if(|_| layer == Layer::Screen);
        } else {
            focus.reachable = found;
        }
    }
    let candidates =
        || focus.reachable.iter().filter_map(|&entity| Some((entity, controls.get(entity).ok()?)));
    let chosen = candidates()
        .find(|(_, (_, id, layer))| focus.remembered[layer.0 as usize].as_ref() == Some(&id.0))
        .or_else(|| candidates().find(|(_, (control, ..))| control.first))
        .or_else(|| candidates().next());
    focus.current = None;
    if let Some((entity, parts)) = chosen {
        focus.set(entity, parts);
    }
}

/// Passes the focus on to Bevy, for text fields and screen readers. A lone field takes what is
/// typed whichever button has the focus.
fn tell_bevy(
    focus: Res<Focus>,
    fields: Query<Entity, With<EditableText>>,
    mut input_focus: ResMut<InputFocus>,
    mut awake: ResMut<Awake>,
) {
    let wanted = fields.single().ok().or(focus.current);
    if input_focus.get() != wanted {
        awake.redraw();
        match wanted {
            Some(entity) => input_focus.set(entity, FocusCause::Navigated),
            None => input_focus.clear(),
        }
    }
}

/// A list opens at the card that it is about, and a field stays in view as a phone's keyboard comes up.
fn keep_in_view(
    focus: Res<Focus>,
    new: Query<&OnLayer, Added<OnLayer>>,
    mut last_room: Local<Vec2>,
    mut commands: Commands,
) {
    let is_resized = std::mem::replace(&mut *last_room, room()) != room();
    if let Some(entity) = focus.current
        && (is_resized || new.get(entity).is_ok_and(|it| it.0 == Layer::Screen))
    {
        commands.trigger(ScrollIntoView { entity });
    }
}

fn follow_pointer(
    moved: On<Pointer<Move>>,
    controls: Query<(&UiControl, &Id, &OnLayer)>,
    mut focus: ResMut<Focus>,
) {
    let is_field = |entity: Entity| controls.get(entity).is_ok_and(|(it, ..)| it.is_field);
    if let Ok((control, id, layer)) = controls.get(moved.entity)
        && focus.reachable.contains(&moved.entity)
        && !control.is_field
        && !focus.current.is_some_and(is_field)
    {
        focus.set(moved.entity, (control, id, layer));
    }
}

fn click_into_a_field(
    press: On<Pointer<Press>>,
    controls: Query<(&UiControl, &Id, &OnLayer)>,
    mut focus: ResMut<Focus>,
) {
    if let Ok((control, id, layer)) = controls.get(press.entity)
        && control.is_field
    {
        focus.set(press.entity, (control, id, layer));
    }
}

/// Moves the focus, and works the control that has it.
#[derive(SystemParam)]
pub struct Navigator<'w, 's> {
    focus: ResMut<'w, Focus>,
    controls: Query<'w, 's, (&'static UiControl, &'static Id, &'static OnLayer)>,
    places: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform)>,
    parents: Query<'w, 's, &'static ChildOf>,
    lists: Query<'w, 's, (), With<ScrollArea>>,
    commands: Commands<'w, 's>,
}

impl Navigator<'_, '_> {
    pub fn has_focus(&self) -> bool {
        self.focus.current.is_some()
    }

    pub fn is_on_canvas(&self) -> bool {
        self.focus
            .current
            .and_then(|entity| self.controls.get(entity).ok())
            .is_some_and(|(control, ..)| control.is_canvas)
    }

    pub fn press(&mut self) {
        if let Some(entity) = self.focus.current {
            self.commands.trigger(ControlPressed { entity });
        }
    }

    /// Moves the focus to the next control in reading order, or the previous one.
    pub fn cycle(&mut self, forwards: bool) {
        let reachable = &self.focus.reachable;
        if let Some(index) = reachable.iter().position(|&it| Some(it) == self.focus.current) {
            let step = if forwards { 1 } else { reachable.len() - 1 };
            self.move_to(reachable[(index + step) % reachable.len()]);
        }
    }

    /// Moves the focus to the nearest control in `direction`.
    pub fn go(&mut self, direction: Direction) {
        let Some(from) = self.focus.current.and_then(|entity| self.area(entity)) else { return };
        let (down, right) = direction.offset();
        let control = self.focus.current.and_then(|entity| self.controls.get(entity).ok());
        if let Some(adjust) =
            control.and_then(|(control, ..)| control.on_adjust.clone()).filter(|_| right != 0)
        {
            return adjust.run(&mut self.commands, right.into());
        }
        let ahead = Vec2::new(right.into(), down.into());
        let list_of = |entity: Entity| {
            self.parents.iter_ancestors(entity).find(|&it| self.lists.contains(it))
        };
        let cost = |&entity: &Entity| {
            let to = self.area(entity)?;
            let apart = to.center() - from.center();
            let gap = apart.abs() - to.half_size() - from.half_size();
            let (along, aside) = (gap.dot(ahead.abs()), gap.dot(ahead.perp().abs()).max(0.0));
            // Up and down keep to a scrolling list until its end, though buttons below it are nearer.
            let leaves_list = right == 0 && list_of(entity) != self.focus.current.and_then(list_of);
            let cost = along
                + 4.0 * aside
                + 0.01 * apart.dot(ahead.perp()).abs()
                + if leaves_list { 1e4 } else { 0.0 };
            (apart.dot(ahead) > 0.0 && along > -2.0).then_some((entity, cost))
        };
        let nearest = self
            .focus
            .reachable
            .iter()
            .filter_map(cost)
            .min_by(|one, other| one.1.total_cmp(&other.1));
        if let Some((entity, _)) = nearest {
            self.move_to(entity);
        }
    }

    fn area(&self, entity: Entity) -> Option<Rect> {
        let (node, place) = self.places.get(entity).ok()?;
        Some(Rect::from_center_size(place.translation, node.size()))
    }

    pub fn move_to(&mut self, entity: Entity) {
        if let Ok(parts) = self.controls.get(entity)
            && self.focus.reachable.contains(&entity)
        {
            self.focus.set(entity, parts);
            self.commands.trigger(ScrollIntoView { entity });
        }
    }
}
