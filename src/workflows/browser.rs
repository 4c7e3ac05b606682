//! Links, the Back button and the rest of what only a browser hands over.

use bevy::prelude::*;
use marble_core::{Document, is_share_code};
use marble_store::Progress;

use super::opening::open_text;
use crate::engine::phase::Phase;
use crate::input::{Action, Presses};
use crate::locale::{Explain, say};
use crate::model::game::Game;
use crate::model::navigation::{Destination, Leave, Navigate, Screen};
use crate::model::opening::{Source, destination};
use crate::model::resuming::origin_named;
use crate::model::saving::{Data, Saved};
use crate::model::up_next::UpNext;
use crate::platform::state::{Incoming, Whereabouts, storage_is_blocked};
use crate::ui::dialogs::{Dialog, Dialogs};
use crate::ui::notices::Notices;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<Leave>, mut at: ResMut<Whereabouts>| at.is_at_link = false)
        .add_systems(Update, (listen.in_set(Phase::Devices), locate.in_set(Phase::Interface)));
}

fn listen(
    mut incoming: MessageReader<Incoming>,
    (screen, dialogs): (Res<Screen>, Res<Dialogs>),
    (mut presses, mut notices, mut saved): (ResMut<Presses>, ResMut<Notices>, ResMut<Saved>),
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
            Incoming::Reloaded => commands.run_system_cached(play_on),
            Incoming::StorageBlocked => {
                let cause = storage_is_blocked().explain();
                saved.note_lasting_fault(&cause);
                notices.warn(say!("nothing-is-saved", cause = cause))
            }
            Incoming::Handheld(_)
            | Incoming::Leaned(..)
            | Incoming::Tipped(..)
            | Incoming::SensorRefused => {}
        }
    }
    // A name that is being typed is stored nowhere yet. Games and drafts are.
    if let Some(code) = link.take_if(|_| !dialogs.has(Dialog::Prompt)) {
        commands.run_system_cached_with(open_link, code);
    }
}

/// In the level that was open, even if no move had been made in it.
fn play_on((saved, next, data): (Res<Saved>, Res<UpNext>, Res<Data>), mut commands: Commands) {
    let (level, origin) = match saved.progress().last_played() {
        Some((level, word)) if word != Progress::CAMPAIGN => {
            let origin = origin_named(word, &level, &data);
            (level, origin)
        }
        _ => next.game.clone(),
    };
    commands.trigger(Navigate::To(Destination::Level(level, origin)));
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
    game: Option<Res<Game>>,
    mut at: ResMut<Whereabouts>,
) {
    at.is_inside = *screen != Screen::Title || dialogs.is_open();
    at.is_playing = *screen == Screen::Play && game.is_some_and(|it| !it.is_test_run());
    at.has_unwritten_work = saved.is_work_at_risk();
}
