//! Links, the Back button and the rest of what only a browser hands over.

use bevy::prelude::*;
use marble_core::{Document, is_share_code};

use super::opening::open_text;
use crate::engine::phase::Phase;
use crate::input::{Action, Presses};
use crate::locale::say;
use crate::model::navigation::{Destination, Leave, Navigate, Screen};
use crate::model::opening::{Source, destination};
use crate::model::resuming::UpNext;
use crate::model::saving::{Data, Saved};
use crate::platform::IN_BROWSER;
use crate::platform::state::{Incoming, Whereabouts};
use crate::ui::dialogs::{Dialog, Dialogs};
use crate::ui::notices::Notices;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<Leave>, mut at: ResMut<Whereabouts>| at.is_at_link = false)
        .add_systems(Update, (listen.in_set(Phase::Devices), locate.in_set(Phase::Interface)));
}

fn listen(
    mut incoming: MessageReader<Incoming>,
    (screen, dialogs, next): (Res<Screen>, Res<Dialogs>, Res<UpNext>),
    (mut presses, mut notices): (ResMut<Presses>, ResMut<Notices>),
    mut link: Local<Option<String>>,
    mut commands: Commands,
) {
    for news in incoming.read().cloned() {
        match news {
            Incoming::Pasted(_) if dialogs.is_open() => {}
            Incoming::Pasted(text) => open_text(&mut commands, text),
            Incoming::PasteRefused => notices.warn(say!("clipboard-refused")),
            Incoming::Link(code) => *link = Some(code),
            // There Escape opens a menu.
            Incoming::Back
                if matches!(*screen, Screen::Play | Screen::Editor) && !dialogs.is_open() =>
            {
                presses.push(Action::Leave)
            }
            Incoming::Back => presses.push(Action::Back),
            Incoming::Reloaded => commands.trigger(Navigate::To(Destination::Level(
                next.game.0.clone(),
                next.game.1.clone(),
            ))),
            Incoming::StorageBlocked => notices.warn(say!("storage-blocked")),
            Incoming::Handheld(_)
            | Incoming::Leaned(..)
            | Incoming::Tipped(..)
            | Incoming::SensorRefused => {}
        }
    }
    // What is being typed is stored nowhere yet. Games and drafts are.
    if let Some(code) = link.take_if(|_| !dialogs.has(Dialog::Prompt)) {
        commands.run_system_cached_with(open_link, code);
    }
}

/// Unlike a paste, it is never put into what is being edited.
fn open_link(In(code): In<String>, world: &mut World) {
    match is_share_code(&code).then(|| Document::parse(code.as_bytes())) {
        Some(Ok(document)) => {
            let suited = destination(document, Source::ShareCode, world.resource::<Data>());
            world.trigger(Navigate::To(suited));
            world.flush();
            world.resource_mut::<Whereabouts>().is_at_link = true;
        }
        Some(Err(error)) => world
            .resource_mut::<Notices>()
            .warn(say!("link-failed", cause = crate::locale::cause_of(&error))),
        None => world
            .resource_mut::<Notices>()
            .warn(say!("link-failed", cause = say!("cause-bad-code"))),
    }
}

fn locate(
    (screen, dialogs, saved): (Res<Screen>, Res<Dialogs>, Res<Saved>),
    mut at: ResMut<Whereabouts>,
) {
    at.is_inside = *screen != Screen::Title || dialogs.is_open();
    at.is_playing = *screen == Screen::Play;
    // A desktop would have to wait for the writer, and asks as it closes.
    at.has_unwritten_work =
        IN_BROWSER && saved.queue().unwritten_drafts().len() + saved.queue().unwritten_wins() > 0;
}
