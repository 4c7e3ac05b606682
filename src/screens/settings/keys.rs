//! The dialog for rebinding keys.

use bevy::prelude::*;

use crate::engine::phase::Phase;
use crate::input::{BINDINGS, Binding, Rebinding};
use crate::locale::say;
use crate::model::saving::Preferences;
use crate::panels::prompts::Prompts;
use crate::ui::dialogs::{self, Dialog, showing};
use crate::ui::interface::{Element, Emphasis, Interface, Layer};
use crate::ui::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Phase::Presentation).run_if(showing(Dialog::Keys)));
}

fn show(prompts: Prompts, rebinding: Res<Rebinding>, mut interface: ResMut<Interface>) {
    let advice = match rebinding.0 {
        Some(_) => body(say!("keys-press")).coloured(ACCENT),
        None => body(say!("keys-choose")).coloured(MUTED),
    };
    let reset = button(Icon::RotateCcw, say!("keys-reset"), Emphasis::Plain)
        .on_press(|mut settings: ResMut<Preferences>| settings.keys.clear());
    let lines = scroller(BINDINGS.iter().map(|binding| line(binding, &prompts, &rebinding)));
    let buttons = row(space::SMALL).children([dialogs::back_button().grow(), reset.grow()]);
    interface.show(
        Layer::Dialog,
        dialogs::frame(say!("keys"), 600.0, [advice.unbroken(), lines, buttons]),
    );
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
            say!("key-slot", action = (binding.label)(), number = slot + 1),
            Emphasis::Plain,
        )
        .id(format!("{} {slot}", binding.id))
        .on_press(move |mut rebinding: ResMut<Rebinding>| rebinding.0 = Some((binding, slot)))
    };
    row(space::SMALL)
        .child(body((binding.label)()).grow())
        .children(clash.map(|rival| {
            caption(say!("key-clash", action = (rival.label)())).unbroken().coloured(TROUBLE)
        }))
        .children([slot(0), slot(1)])
}
