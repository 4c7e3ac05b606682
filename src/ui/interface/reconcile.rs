//! Brings the nodes into line with this frame's elements.

use bevy::ecs::component::Mutable;
use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::ui::InteractionDisabled;
use bevy::ui_widgets::Button;

use super::shortening::WholeText;
use super::wrapping::keep_words_whole;
use super::{Element, Emphasis, Focus, Interface, Layer};
use crate::engine::idle::Awake;
use crate::engine::phase::Phase;
use crate::ui::theme::{FINGER, INK, ON_ACCENT, is_for_fingers, room, window_room};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_layers).add_systems(Update, reconcile.in_set(Phase::Interface));
}

/// What must stay the same, besides its id, for a node to be reused.
#[derive(Component, Clone, Copy, PartialEq)]
struct NodeKind {
    is_control: bool,
    is_text: bool,
    is_shortened: bool,
    is_spoken: bool,
    /// What cannot be seen must not keep a click from what lies beneath.
    lets_clicks_through: bool,
}

/// It covers the window from `top` down.
fn layer_node(top: f32) -> Node {
    let (position_type, top, bottom) = (PositionType::Absolute, px(top), px(0));
    Node { position_type, top, bottom, width: percent(100), ..default() }
}

fn spawn_layers(mut commands: Commands) {
    for layer in Layer::ALL {
        commands.spawn((layer, layer_node(0.0), GlobalZIndex(layer as i32), Pickable::IGNORE));
    }
}

pub(super) fn reconcile(world: &mut World, layers: &mut QueryState<(Entity, &Layer)>) {
    let Interface(mut described) = std::mem::take(&mut *world.resource_mut::<Interface>());
    let layers: Vec<(Entity, Layer)> =
        layers.iter(world).map(|(entity, &layer)| (entity, layer)).collect();
    let mut pass = Pass { world, changed: false };
    for (root, layer) in layers {
        let is_under_notices = matches!(layer, Layer::Screen | Layer::Dialog);
        pass.set(root, layer_node(if is_under_notices { window_room().y - room().y } else { 0.0 }));
        pass.children(root, layer, std::mem::take(&mut described[layer as usize]));
    }
    if pass.changed {
        world.resource_mut::<Awake>().redraw();
    }
}

/// Marks a node whose children are spawned by something else, and so are left alone.
#[derive(Component, Default)]
pub(super) struct OwnsChildren;

/// The layer that a control is on.
#[derive(Component)]
pub(super) struct OnLayer(pub Layer);

struct Pass<'w> {
    world: &'w mut World,
    changed: bool,
}

impl Pass<'_> {
    fn children(&mut self, parent: Entity, layer: Layer, elements: Vec<Element>) {
        let mut spare: Vec<Entity> =
            self.world.get::<Children>(parent).map_or(Vec::new(), |children| children.to_vec());
        let before = spare.clone();
        let mut kept = Vec::with_capacity(elements.len());
        for mut element in elements {
            let kind = NodeKind {
                is_control: element.control.is_some(),
                is_text: element.text.is_some(),
                is_shortened: element.is_shortened,
                is_spoken: element.spoken.is_some(),
                lets_clicks_through: element.control.is_none()
                    && (element.fill.is_none() || matches!(layer, Layer::Board | Layer::Notices)),
            };
            let is_same = |&entity: &Entity| {
                self.world.get(entity) == Some(&element.id) && self.world.get(entity) == Some(&kind)
            };
            let entity = match spare.iter().position(is_same) {
                Some(index) => spare.remove(index),
                None => self.spawn(parent, layer, kind, &mut element),
            };
            self.update(entity, layer, element);
            kept.push(entity);
        }
        if kept != before {
            self.changed = true;
            for entity in spare {
                self.world.despawn(entity);
            }
            self.world.entity_mut(parent).replace_children(&kept);
        }
    }

    fn spawn(
        &mut self,
        parent: Entity,
        layer: Layer,
        kind: NodeKind,
        element: &mut Element,
    ) -> Entity {
        let mut entity =
            self.world.spawn((element.id.clone(), kind, Node::default(), ChildOf(parent)));
        if let Some(control) = &element.control {
            entity.insert((Hovered::default(), OnLayer(layer)));
            if control.on_slide.is_none() && !control.is_field {
                entity.insert(Button);
            }
        } else if kind.lets_clicks_through {
            entity.insert(Pickable::IGNORE);
        }
        if let Some(setup) = element.setup.take() {
            setup(&mut entity);
        }
        entity.id()
    }

    fn update(&mut self, entity: Entity, layer: Layer, mut element: Element) {
        if let Some(control) =
            element.control.as_mut().filter(|it| it.emphasis == Emphasis::Primary)
            && self.world.resource::<Focus>().current() != Some(entity)
        {
            control.emphasis = Emphasis::Plain;
            element.recolour(ON_ACCENT, INK);
        }
        // Bevy would add a field's padding to this, so a field has padding enough instead.
        if element.control.as_ref().is_some_and(|it| !it.is_field) && is_for_fingers() {
            (element.node.min_width, element.node.min_height) = (px(FINGER), px(FINGER));
        }
        self.set(entity, element.node);
        if let Some((mut text, font, colour, layout)) = element.text {
            if layout.linebreak != LineBreak::NoWrap {
                keep_words_whole(&mut text);
            }
            if self
                .world
                .get::<TextLayout>(entity)
                .is_none_or(|it| (it.justify, it.linebreak) != (layout.justify, layout.linebreak))
            {
                self.world.entity_mut(entity).insert(layout);
            }
            if !element.is_shortened {
                self.set(entity, text);
            } else if self.world.get::<WholeText>(entity).is_none_or(|whole| whole.0 != text.0) {
                self.set(entity, WholeText(text.0.clone()));
                self.set(entity, text);
            }
            self.set(entity, font);
            self.set(entity, colour);
        }
        element.spoken.into_iter().for_each(|spoken| self.set(entity, spoken));
        match element.control {
            // The theme colours a control by its state.
            Some(control) => {
                let mut entity = self.world.entity_mut(entity);
                match (control.disabled, entity.contains::<InteractionDisabled>()) {
                    (true, false) => drop(entity.insert(InteractionDisabled)),
                    (false, true) => drop(entity.remove::<InteractionDisabled>()),
                    _ => {}
                }
                entity.insert(control);
            }
            None => {
                self.set(entity, BackgroundColor(element.fill.unwrap_or(Color::NONE)));
                self.set(entity, BorderColor::all(element.edge.unwrap_or(Color::NONE)));
            }
        }
        if self.world.get::<OwnsChildren>(entity).is_none() {
            self.children(entity, layer, element.children);
        }
    }

    /// Writes only a real change, so that layout and text shaping can skip the rest.
    fn set<C: Component<Mutability = Mutable> + PartialEq>(&mut self, entity: Entity, value: C) {
        if self.world.get::<C>(entity) != Some(&value) {
            self.world.entity_mut(entity).insert(value);
            self.changed = true;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shortened_line_shows_its_own_words_after_a_plain_one_has_had_its_place() {
        let mut world = World::new();
        let root = world.spawn(Node::default()).id();
        let line = |words: &str| Element::text(words, TextFont::default(), INK);
        let plain = Element::default().child(line("two"));
        for element in [line("one").shortened(), plain, line("one").shortened()] {
            let mut pass = Pass { world: &mut world, changed: false };
            pass.children(root, Layer::Screen, vec![element]);
        }
        let mut texts = world.query::<&Text>();
        let shown: Vec<&str> = texts.iter(&world).map(|text| text.0.as_str()).collect();
        assert_eq!(shown, ["one"]);
    }

    #[test]
    fn a_node_stops_clicks_only_while_it_is_filled() {
        let mut world = World::new();
        let root = world.spawn_empty().id();
        for fill in [None, Some(INK), None] {
            let element = Element { fill, ..default() };
            Pass { world: &mut world, changed: false }.children(root, Layer::Dialog, vec![element]);
            let node = world.get::<Children>(root).unwrap()[0];
            assert_eq!(world.get::<Pickable>(node).is_some(), fill.is_none());
        }
    }
}
