//! What working a control does, and the ways to work one.

use std::sync::Arc;

use bevy::ecs::system::{RunSystemOnce, SystemParam};
use bevy::prelude::*;
use bevy::ui::CalculatedClip;

use super::reconcile::OnLayer;
use super::{Layer, UiControl};
use crate::ui::dialogs::Dialogs;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(click)
        .add_observer(work)
        .add_observer(slide::<Press>)
        .add_observer(slide::<Drag>);
}

/// A system that is run once each time that it is asked for.
#[derive(Clone)]
pub struct Effect<T = ()>(Arc<dyn Fn(&mut World, T) + Send + Sync>);

/// What an [`Effect`] can be made of.
pub trait OneShot<I: SystemInput, M>: IntoSystem<I, (), M> + Clone + Send + Sync + 'static {}

impl<I: SystemInput, M, S: IntoSystem<I, (), M> + Clone + Send + Sync + 'static> OneShot<I, M>
    for S
{
}

impl Effect {
    pub fn new<M>(system: impl OneShot<(), M>) -> Self {
        Self(Arc::new(move |world, ()| report(world.run_system_once(system.clone()))))
    }
}

impl<T: Send + 'static> Effect<T> {
    pub fn with_input<M>(system: impl OneShot<In<T>, M>) -> Self {
        Self(Arc::new(move |world, input| {
            report(world.run_system_once_with(system.clone(), input))
        }))
    }

    pub fn run(&self, commands: &mut Commands, input: T) {
        let effect = Arc::clone(&self.0);
        commands.queue(move |world: &mut World| effect(world, input));
    }
}

/// A control can be clicked in the frame in which its screen goes, and the screen's resources with it.
fn report(ran: Result<(), bevy::ecs::system::RunSystemError>) {
    if let Err(cause) = ran {
        warn!("an effect did not run: {cause}");
    }
}

/// A system that triggers `event`.
pub fn triggers<E>(event: E) -> impl Fn(Commands) + Clone
where
    E: for<'a> Event<Trigger<'a>: Default> + Clone,
{
    move |mut commands| commands.trigger(event.clone())
}

/// The player has pressed this control, with any device.
///
/// Bevy's `Activate` will not do: its buttons send that for Enter as the key arrives, out of step
/// with the game's queue of presses.
#[derive(EntityEvent)]
pub struct ControlPressed {
    pub entity: Entity,
}

/// The controls that input may reach: the enabled ones, and under a dialog only the dialog's.
#[derive(SystemParam)]
pub(super) struct InReach<'w, 's> {
    controls: Query<'w, 's, (&'static UiControl, &'static OnLayer)>,
    dialogs: Res<'w, Dialogs>,
}

impl InReach<'_, '_> {
    fn get(&self, entity: Entity) -> Option<&UiControl> {
        let (control, layer) = self.controls.get(entity).ok()?;
        (!control.disabled && self.dialogs.is_open() == (layer.0 == Layer::Dialog))
            .then_some(control)
    }
}

/// Where the controls on the frontmost layer are, but for a board, as they were last laid out.
#[derive(SystemParam)]
pub struct ControlAreas<'w, 's> {
    controls: Query<
        'w,
        's,
        (
            &'static UiControl,
            &'static OnLayer,
            &'static ComputedNode,
            &'static UiGlobalTransform,
            Option<&'static CalculatedClip>,
        ),
    >,
    dialogs: Res<'w, Dialogs>,
}

impl ControlAreas<'_, '_> {
    /// In the interface's units.
    pub fn all(&self) -> impl Iterator<Item = Rect> {
        self.controls.iter().filter_map(|(control, layer, node, place, clip)| {
            let whole = Rect::from_center_size(place.translation, node.size());
            let (seen, scale) =
                (clip.map_or(whole, |it| whole.intersect(it.clip)), node.inverse_scale_factor());
            let is_in_front = self.dialogs.is_open() == (layer.0 == Layer::Dialog);
            (is_in_front && !control.is_canvas && !seen.is_empty())
                .then(|| Rect::from_corners(seen.min * scale, seen.max * scale))
        })
    }
}

fn click(click: On<Pointer<Click>>, controls: InReach, mut commands: Commands) {
    if click.button == PointerButton::Primary
        && controls.get(click.entity).is_some_and(|it| it.on_slide.is_none() && !it.is_field)
    {
        commands.trigger(ControlPressed { entity: click.entity });
    }
}

fn work(pressed: On<ControlPressed>, controls: InReach, mut commands: Commands) {
    if let Some(effect) = controls.get(pressed.entity).and_then(|control| control.on_press.as_ref())
    {
        effect.run(&mut commands, ());
    }
}

fn slide<E: std::fmt::Debug + Clone + Reflect>(
    pointer: On<Pointer<E>>,
    controls: InReach,
    places: Query<(&ComputedNode, &UiGlobalTransform)>,
    window: Single<&Window>,
    mut commands: Commands,
) {
    if let Some(UiControl { on_slide: Some(effect), .. }) = controls.get(pointer.entity)
        && let Ok((node, place)) = places.get(pointer.entity)
    {
        let from_middle =
            pointer.pointer_location.position.x * window.scale_factor() - place.translation.x;
        let part = from_middle / node.content_box().width().max(1.0) + 0.5;
        effect.run(&mut commands, part.clamp(0.0, 1.0));
    }
}
