//! The dialog for rebinding keys.

use bevy::prelude::*;

use crate::dialogs::{self, Dialog, showing};
use crate::input::{BINDINGS, Binding, Prompts, Rebinding};
use crate::interface::{Element, Interface, Kind, Layer};
use crate::phase::Phase;
use crate::saving::Preferences;
use crate::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Phase::Presentation).run_if(showing(Dialog::Keys)));
}

fn show(prompts: Prompts, rebinding: Res<Rebinding>, mut interface: ResMut<Interface>) {
    let advice =
        match rebinding.0 {
            Some(_) => body("Press the new key. Delete clears it, and Esc keeps the old one.")
                .coloured(ACCENT),
            None => body("Choose a key to change it. Enter, Esc, Tab and F11 are fixed.")
                .coloured(MUTED),
        };
    let reset = button(Icon::RotateCcw, "Reset all", Kind::Plain)
        .on_press(|world| world.resource_mut::<Preferences>().keys.clear());
    let lines = scroller(BINDINGS.iter().map(|binding| line(binding, &prompts, &rebinding)));
    let buttons = row(space::SMALL).children([dialogs::back_button().grow(), reset.grow()]);
    interface
        .show(Layer::Dialog, dialogs::frame("Keys", 600.0, [advice.unbroken(), lines, buttons]));
}

fn line(binding: &'static Binding, prompts: &Prompts, rebinding: &Rebinding) -> Element {
    let keys = binding.keys(&prompts.settings);
    let rivals = keys.iter().flat_map(|key| prompts.layout.owners(&prompts.settings, key));
    let clash = rivals.into_iter().find(|rival| rival.action != binding.action);
    let slot = |slot: usize| {
        let face = match rebinding.0 {
            Some((waiting, at)) if waiting.action == binding.action && at == slot => {
                label("…").coloured(ACCENT)
            }
            _ if keys[slot].is_empty() => caption("–"),
            _ => prompts.key_named(keys[slot]),
        };
        pressable(
            row(0.0).centred().sized(px(104), px(36)).child(face),
            format!("{} {slot}", binding.label),
            Kind::Plain,
        )
        .on_press(move |world| world.resource_mut::<Rebinding>().0 = Some((binding, slot)))
    };
    row(space::SMALL)
        .child(body(binding.label).grow())
        .children(clash.map(|rival| {
            caption(format!("Clashes with {}", rival.label)).unbroken().coloured(TROUBLE)
        }))
        .children([slot(0), slot(1)])
}
