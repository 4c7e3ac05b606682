//! Brings the nodes into line with this frame's elements.

use bevy::ecs::component::Mutable;
use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::ui::InteractionDisabled;
use bevy::ui_widgets::{Activate, Button};

use super::{Control, Element, Interface, Layer};
use crate::idle::Awake;
use crate::phase::Phase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_layers)
        .add_systems(Update, reconcile.in_set(Phase::Interface))
        .add_observer(run_effect)
        .add_observer(slide::<Press>)
        .add_observer(slide::<Drag>);
}

/// What must stay the same for a node to be reused.
#[derive(Component, PartialEq)]
struct Identity {
    key: String,
    control: Option<String>,
    is_text: bool,
}

fn spawn_layers(mut commands: Commands) {
    for layer in Layer::ALL {
        let node = Node {
            position_type: PositionType::Absolute,
            width: percent(100),
            height: percent(100),
            ..default()
        };
        commands.spawn((layer, node, GlobalZIndex(layer as i32), Pickable::IGNORE));
    }
}

fn run_effect(activate: On<Activate>, controls: Query<&Control>, mut commands: Commands) {
    if let Some(effect) =
        controls.get(activate.entity).ok().and_then(|control| control.on_press.clone())
    {
        commands.queue(move |world: &mut World| effect(world, ()));
    }
}

fn slide<E: std::fmt::Debug + Clone + Reflect>(
    pointer: On<Pointer<E>>,
    controls: Query<(&Control, &ComputedNode, &UiGlobalTransform)>,
    window: Single<&Window>,
    mut commands: Commands,
) {
    if let Ok((Control { on_slide: Some(effect), .. }, node, place)) = controls.get(pointer.entity)
    {
        let from_middle =
            pointer.pointer_location.position.x * window.scale_factor() - place.translation.x;
        let (effect, part) =
            (effect.clone(), from_middle / node.content_box().width().max(1.0) + 0.5);
        commands.queue(move |world: &mut World| effect(world, part.clamp(0.0, 1.0)));
    }
}

pub(super) fn reconcile(world: &mut World, layers: &mut QueryState<(Entity, &Layer)>) {
    let Interface(mut described) = std::mem::take(&mut *world.resource_mut::<Interface>());
    let layers: Vec<(Entity, Layer)> =
        layers.iter(world).map(|(entity, &layer)| (entity, layer)).collect();
    let mut pass = Pass { world, changed: false };
    for (root, layer) in layers {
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
            let identity = Identity {
                key: std::mem::take(&mut element.key),
                control: element.control.as_ref().map(|control| control.id.clone()),
                is_text: element.text.is_some(),
            };
            let entity = match spare.iter().position(|&it| self.world.get(it) == Some(&identity)) {
                Some(index) => spare.remove(index),
                None => self.spawn(parent, layer, identity, &mut element),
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
        identity: Identity,
        element: &mut Element,
    ) -> Entity {
        let mut entity = self.world.spawn((identity, Node::default(), ChildOf(parent)));
        if let Some(control) = &element.control {
            entity.insert((Hovered::default(), OnLayer(layer)));
            if control.on_slide.is_none() {
                entity.insert(Button);
            }
        } else if element.fill.is_none() || layer == Layer::Board || layer == Layer::Notices {
            // What cannot be seen must not keep a click from what lies beneath.
            entity.insert(Pickable::IGNORE);
        }
        if let Some(setup) = element.setup.take() {
            setup(&mut entity);
        }
        entity.id()
    }

    fn update(&mut self, entity: Entity, layer: Layer, element: Element) {
        self.set(entity, element.node);
        if let Some((text, font, colour, layout)) = element.text {
            if self
                .world
                .get::<TextLayout>(entity)
                .is_none_or(|it| (it.justify, it.linebreak) != (layout.justify, layout.linebreak))
            {
                self.world.entity_mut(entity).insert(layout);
            }
            self.set(entity, text);
            self.set(entity, font);
            self.set(entity, colour);
        }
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
