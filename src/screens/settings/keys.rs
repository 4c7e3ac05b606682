//! The dialog for rebinding keys and pad buttons, and for how far a stick or a drag must go.

use bevy::prelude::*;
use marble_store::Settings;

use super::setting;
use crate::engine::phase::Phase;
use crate::input::{BINDINGS, Binding, Rebinding, Slot};
use crate::locale::{Words, say};
use crate::model::saving::Preferences;
use crate::panels::prompts::{Prompts, key_named};
use crate::ui::dialogs::{self, Dialog, showing};
use crate::ui::interface::{Element, Emphasis, Interface, Layer};
use crate::ui::theme::*;

const SLOT_WIDTH: f32 = 102.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Phase::Presentation).run_if(showing(Dialog::Keys)));
}

fn show(prompts: Prompts, rebinding: Res<Rebinding>, mut interface: ResMut<Interface>) {
    let advice = match rebinding.0 {
        Some((_, Slot::Button)) => body(say!("keys-press-button")).coloured(ACCENT),
        Some(_) => body(say!("keys-press")).coloured(ACCENT),
        None => body(say!("keys-choose")).coloured(MUTED),
    };
    let reset = button(Icon::RotateCcw, say!("keys-reset"), Emphasis::Plain).on_press(
        |mut settings: ResMut<Preferences>| {
            let usual = Settings::default();
            (settings.keys, settings.buttons) = (usual.keys, usual.buttons);
            (settings.stick_threshold, settings.drag_threshold) =
                (usual.stick_threshold, usual.drag_threshold);
        },
    );
    let stick = setting(
        &prompts.settings,
        say!("setting-stick"),
        |it| &mut it.stick_threshold,
        &[25, 35, 50, 65, 80, 90],
        |value| say!("percent", value = value),
    );
    let swipe = setting(
        &prompts.settings,
        say!("setting-drag"),
        |it| &mut it.drag_threshold,
        &[12, 20, 32, 48, 72, 110],
        |value| say!("pixels", value = value),
    );
    let buttons = row(space::SMALL).children([dialogs::back_button().grow(), reset.grow()]);
    // The keys are listed as soon as one is pressed.
    if prompts.is_touch() && rebinding.0.is_none() {
        let content = [body(say!("controls-touch")), swipe, buttons];
        return interface.show(Layer::Dialog, dialogs::frame(say!("keys"), 480.0, content));
    }
    let lines = BINDINGS.iter().map(|binding| line(binding, &prompts, &rebinding));
    let lines = scroller(lines.chain([stick, swipe]));
    let column_header = |words: Words, width: f32| {
        row(0.0).centred().sized(px(width), auto()).child(caption(words).unbroken())
    };
    let headers =
        row(space::SMALL).style(|node| node.justify_content = JustifyContent::End).children([
            column_header(say!("controls-keyboard"), 2.0 * SLOT_WIDTH + space::SMALL),
            column_header(say!("controls-gamepad"), SLOT_WIDTH),
        ]);
    let table =
        column(space::TINY).style(|node| node.min_height = px(0)).children([headers, lines]);
    interface.show(
        Layer::Dialog,
        dialogs::frame(
            say!("keys"),
            720.0,
            [row(0.0).announced().sized(auto(), px(42)).child(advice), table, buttons],
        ),
    );
}

fn line(binding: &'static Binding, prompts: &Prompts, rebinding: &Rebinding) -> Element {
    let keys = prompts.keymap.keys(binding.action);
    let rivals = keys.iter().flat_map(|key| prompts.keymap.owners(key));
    let clash = rivals.into_iter().find(|rival| rival.action != binding.action);
    let slot = |slot: Slot, name: Words, face: Option<Element>| {
        let face = match rebinding.0 {
            Some((waiting, at)) if waiting.action == binding.action && at == slot => {
                label("…").coloured(ACCENT)
            }
            _ => face.unwrap_or_else(|| caption("–")),
        };
        pressable(
            row(0.0).centred().sized(px(SLOT_WIDTH), px(36)).child(face),
            name,
            Emphasis::Plain,
        )
        .on_press(move |mut rebinding: ResMut<Rebinding>| rebinding.0 = Some((binding, slot)))
    };
    let key = |index: usize| {
        let name = say!("key-slot", action = (binding.label)(), number = index + 1);
        let face = keys.get(index).filter(|key| !key.is_empty()).map(|key| key_named(key));
        slot(Slot::Key(index), name, face).id(format!("{} {index}", binding.id))
    };
    let button = slot(
        Slot::Button,
        say!("button-slot", action = (binding.label)()),
        prompts.on_pad(binding.action),
    );
    let name = row(space::SMALL)
        .grow()
        .style(|node| (node.padding.left, node.flex_basis) = (px(snug(14.0)), px(200)))
        .child(body((binding.label)()).grow())
        .children(clash.map(|rival| {
            caption(say!("key-clash", action = (rival.label)())).unbroken().coloured(TROUBLE)
        }));
    let slots =
        row(space::SMALL).children([key(0), key(1), button.id(format!("{} pad", binding.id))]);
    row(2.0)
        .style(|node| {
            (node.flex_wrap, node.justify_content) = (FlexWrap::Wrap, JustifyContent::End)
        })
        .children([name, slots])
}
