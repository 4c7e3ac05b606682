//! Links, the Back button and the rest of what only a browser hands over.

use bevy::prelude::*;
use marble_core::{Document, is_share_code};

use super::opening::open_text;
use super::own_data;
use super::returning::return_to;
use crate::engine::phase::Phase;
use crate::input::{Action, Presses};
use crate::locale::{Explain, say};
use crate::model::location::Location;
use crate::model::navigation::Navigate;
use crate::model::opening::{Source, destination};
use crate::model::saving::Saved;
use crate::model::screens::{BoardUse, OpenScreens, Screen, ScreenClosed};
use crate::platform::host::note_storage_warning;
use crate::platform::state::{Incoming, PageState, storage_is_blocked};
use crate::ui::dialogs::{Dialog, Dialogs};
use crate::ui::file_queue::{FileQueue, in_turn};
use crate::ui::notices::Notices;
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<ScreenClosed>, mut at: ResMut<PageState>| at.is_at_link = false)
        .add_systems(
            Update,
            (
                (listen, warn_of_deletion).in_set(Phase::Devices),
                describe_to_the_page.in_set(Phase::Interface),
            ),
        );
}

fn listen(
    mut incoming: MessageReader<Incoming>,
    screen: Res<Screen>,
    dialogs: Res<Dialogs>,
    mut presses: ResMut<Presses>,
    mut notices: ResMut<Notices>,
    mut saved: ResMut<Saved>,
    mut link: Local<Option<String>>,
    mut commands: Commands,
) {
    for news in incoming.read().cloned() {
        match news {
            Incoming::Pasted(_) if dialogs.is_open() => {}
            Incoming::Pasted(text) => open_text(&mut commands, text),
            Incoming::PasteRefused => notices.warn(say!("clipboard-refused")),
            Incoming::Link(code) => *link = Some(code),
            // In a game or an editor, Escape would only open a menu.
            Incoming::Back
                if matches!(screen.board_use(), BoardUse::Played | BoardUse::Edited)
                    && !dialogs.is_open() =>
            {
                presses.push(Action::Leave)
            }
            Incoming::Back => presses.push(Action::Back),
            Incoming::Reloaded(trail) => {
                let trail: Vec<Location> = ron::from_str(&trail).unwrap_or_default();
                // The title is open already, perhaps with the offer of a draft.
                if trail != [Location::Title] {
                    commands.run_system_cached_with(return_to, trail)
                }
            }
            Incoming::StorageBlocked => {
                let cause = storage_is_blocked().explain();
                saved.note_lasting_fault(&cause);
                notices.warn(say!("nothing-is-saved", cause = cause))
            }
            Incoming::Copied
            | Incoming::StorageUnsafe
            | Incoming::Handheld(_)
            | Incoming::Leaned(..)
            | Incoming::Tipped(..)
            | Incoming::SensorRefused => {}
        }
    }
    // A name that is being typed is stored nowhere yet. Games and drafts are.
    if let Some(code) = link.take_if(|_| !dialogs.has(Dialog::Prompt)) {
        in_turn(&mut commands, move |world| open_link(&code, world));
    }
}

/// Warns that the browser may delete the player's data. It waits until no board is played, watched or edited.
fn warn_of_deletion(
    mut incoming: MessageReader<Incoming>,
    screen: Res<Screen>,
    dialogs: Res<Dialogs>,
    mut is_due: Local<bool>,
    mut commands: Commands,
) {
    *is_due |= incoming.read().filter(|it| matches!(it, Incoming::StorageUnsafe)).count() > 0;
    let is_a_menu =
        matches!(*screen, Screen::Title | Screen::Map | Screen::Levels | Screen::Library);
    if *is_due && is_a_menu && !dialogs.is_open() {
        *is_due = false;
        note_storage_warning();
        let export = Choice::new(Icon::Upload, say!("data-export"), own_data::export);
        question::ask(
            &mut commands,
            say!("storage-unsafe"),
            say!("storage-unsafe-about"),
            [export],
        );
    }
}

/// Opens the code from a link. Unlike a paste, it is never put into what is being edited.
fn open_link(code: &str, world: &mut World) {
    match is_share_code(code).then(|| Document::parse(code.as_bytes())) {
        Some(Ok(document)) => {
            let suited = destination(document, Source::ShareCode);
            world.trigger(Navigate::To(suited));
            world.flush();
            world.resource_mut::<PageState>().is_at_link = true;
        }
        Some(Err(error)) => world
            .resource_mut::<Notices>()
            .warn(say!("link-failed", cause = crate::locale::cause_of(&error))),
        None => world
            .resource_mut::<Notices>()
            .warn(say!("link-failed", cause = say!("cause-bad-code"))),
    }
}

fn describe_to_the_page(world: &mut World, mut last_trail: Local<Vec<Location>>) {
    let is_inside =
        *world.resource::<Screen>() != Screen::default() || world.resource::<Dialogs>().is_open();
    let (is_busy, trail) = (world.resource::<FileQueue>().is_busy(), OpenScreens::trail(world));
    let has_unwritten_work = world.resource::<Saved>().is_work_at_risk();
    let mut page = world.resource_mut::<PageState>();
    (page.is_inside, page.is_busy, page.has_unwritten_work) =
        (is_inside, is_busy, has_unwritten_work);
    if trail != *last_trail {
        page.trail = ron::to_string(&trail).unwrap_or_default();
        *last_trail = trail;
    }
}
