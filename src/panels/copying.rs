//! Putting levels and replays on the clipboard.

use bevy::clipboard::Clipboard;
use bevy::prelude::*;

use crate::engine::phase::Phase;
use crate::input::Action;
use crate::locale::{Explain, Words, say};
use crate::platform::host::Host;
use crate::platform::state::Incoming;
use crate::ui::notices::Notices;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Unconfirmed>()
        .add_systems(Update, (listen, confirm).in_set(Phase::Session))
        .add_observer(put_on_clipboard);
}

/// The current screen should copy what it shows, if it shows anything that can be copied.
#[derive(Event, Clone)]
pub struct CopyWanted;

#[derive(Event, Clone)]
pub struct PutOnClipboard {
    pub text: String,
    pub confirmation: Words,
}

/// What to say once the browser has copied.
#[derive(Resource, Default)]
struct Unconfirmed(Option<Words>);

fn confirm(
    mut incoming: MessageReader<Incoming>,
    mut unconfirmed: ResMut<Unconfirmed>,
    mut notices: ResMut<Notices>,
) {
    if incoming.read().filter(|it| matches!(it, Incoming::Copied)).count() > 0
        && let Some(words) = unconfirmed.0.take()
    {
        notices.tell(words);
    }
}

fn listen(mut actions: MessageReader<Action>, mut commands: Commands) {
    actions.read().filter(|&&it| it == Action::Copy).for_each(|_| commands.trigger(CopyWanted));
}

fn put_on_clipboard(
    put: On<PutOnClipboard>,
    host: Res<Host>,
    mut clipboard: ResMut<Clipboard>,
    mut unconfirmed: ResMut<Unconfirmed>,
    mut notices: ResMut<Notices>,
) {
    let (text, confirmation) = match &host.site {
        Some(site) if marble_core::is_share_code(&put.text) => {
            (format!("{site}#{}", put.text), say!("copied-link"))
        }
        _ => (put.text.clone(), put.confirmation.clone()),
    };
    match (host.copy)(&mut clipboard, text) {
        Some(Ok(())) => notices.tell(confirmation),
        Some(Err(error)) => notices.warn(error.explain()),
        None => unconfirmed.0 = Some(confirmation),
    }
}

/// What a control that copies a code is called. In a browser it copies a link.
pub fn copy_a_link(host: &Host) -> Words {
    let words = say!("copy-code");
    if host.site.is_some() { say!("copy-link").known_as(&words) } else { words }
}
