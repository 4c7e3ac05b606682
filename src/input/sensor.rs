//! Tilting the phone itself, and feeling the marbles knock. `web/src/sensor.ts` reads the angles.

use bevy::prelude::*;

use super::{Device, Presses};
use crate::engine::phase::Phase;
use crate::locale::say;
use crate::model::saving::{Preferences, Saved};
use crate::model::screens::{BoardUse, Screen, board_is};
use crate::platform::state::{Incoming, Phone};
use crate::scene::audio::Sound;
use crate::scene::board::{HeldLean, nearest_direction};
use crate::ui::dialogs::{Dialogs, no_dialog};
use crate::ui::interface::Focus;
use crate::ui::notices::Notices;
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HasSensor>().add_systems(
        Update,
        (
            listen.in_set(Phase::Devices),
            (offer.run_if(board_is(BoardUse::Played).and_then(no_dialog)), tell)
                .after(Phase::Interface),
        ),
    );
}

#[derive(Resource, Default)]
pub struct HasSensor(pub bool);

fn listen(
    mut incoming: MessageReader<Incoming>,
    mut presses: ResMut<Presses>,
    mut lean: ResMut<HeldLean>,
    mut notices: ResMut<Notices>,
    mut device: ResMut<Device>,
    mut has_sensor: ResMut<HasSensor>,
    mut settings: ResMut<Preferences>,
    phone: Res<Phone>,
) {
    for news in incoming.read() {
        match *news {
            Incoming::Handheld(sensor) => (*device, has_sensor.0) = (Device::Touch, sensor),
            Incoming::Leaned(right, down) => lean.by_phone = Vec2::new(right, down),
            Incoming::Tipped(right, down) if phone.is_tilted => {
                super::pointer::tilt(&mut presses, nearest_direction(Vec2::new(right, down)))
            }
            Incoming::SensorRefused => {
                settings.tilts_the_phone = Some(false);
                notices.warn(say!("sensor-refused"));
            }
            _ => {}
        }
    }
    if !phone.is_tilted {
        lean.by_phone = Vec2::ZERO;
    }
}

/// Offers play by tilting the phone. It asks once, at the start of a level after a win, so that a
/// player who has come by a link is not interrupted.
fn offer(
    has_sensor: Res<HasSensor>,
    saved: Res<Saved>,
    focus: Res<Focus>,
    mut settings: ResMut<Preferences>,
    game: Res<crate::model::game::Game>,
    mut commands: Commands,
) {
    let is_at_a_start = game.session().history().is_empty() && focus.current().is_none();
    if has_sensor.0
        && settings.tilts_the_phone.is_none()
        && is_at_a_start
        && saved.progress().wins() > 0
    {
        settings.tilts_the_phone = Some(false);
        let accept = |mut settings: ResMut<Preferences>| settings.tilts_the_phone = Some(true);
        let choice = Choice::new(Icon::Smartphone, say!("sensor-accept"), accept).not_by_default();
        question::ask(&mut commands, say!("setting-sensor"), say!("sensor-about"), [choice]);
    }
}

fn tell(
    settings: Res<Preferences>,
    has_sensor: Res<HasSensor>,
    device: Res<Device>,
    screen: Res<Screen>,
    dialogs: Res<Dialogs>,
    focus: Res<Focus>,
    mut sounds: MessageReader<Sound>,
    mut phone: ResMut<Phone>,
) {
    phone.is_sensor_wanted = has_sensor.0 && settings.tilts_the_phone == Some(true);
    phone.is_tilted = phone.is_sensor_wanted
        && screen.board_use() == BoardUse::Played
        && !dialogs.is_open()
        && focus.current().is_none();
    let is_knock = |sound: &&Sound| {
        matches!(
            sound,
            Sound::WallClick(_) | Sound::MarbleClack(_) | Sound::SteelClick(_) | Sound::Clink(_)
        )
    };
    phone.is_knocked = sounds.read().filter(is_knock).count() > 0
        && screen.board_use() == BoardUse::Played
        && *device == Device::Touch
        && !settings.reduced_motion;
}
