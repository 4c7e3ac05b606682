//! The queue between devices and screens, and the repeating of what is held.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::KeyCode;
use bevy::prelude::*;
use bevy::text::EditableText;

use super::Action;
use crate::engine::idle::Awake;
use crate::engine::phase::Phase;
use crate::scene::audio::Sound;
use crate::ui::dialogs::Dialogs;
use crate::ui::file_queue::takes_input;
use crate::ui::interface::Navigator;

const FIRST_REPEAT: Duration = Duration::from_millis(380);
const NEXT_REPEAT: Duration = Duration::from_millis(110);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Presses>().add_systems(
        Update,
        (repeat.run_if(takes_input), takes_input.pipe(dispatch)).chain().in_set(Phase::Input),
    );
}

/// What one key or button means, which may depend on whether a control has the focus.
#[derive(Clone, Copy)]
pub(super) struct Press {
    pub in_play: Option<Action>,
    pub in_menus: Option<Action>,
}

impl Press {
    pub fn always(action: Action) -> Self {
        Self { in_play: Some(action), in_menus: Some(action) }
    }

    fn repeated(self) -> Self {
        let repeated = |action: Action| match action {
            Action::Undo => Some(Action::UndoHeld),
            Action::Redo
            | Action::StepBack
            | Action::StepOn
            | Action::PreviousPage
            | Action::NextPage
            | Action::ZoomIn
            | Action::ZoomOut
            | Action::Pan(_) => Some(action),
            _ => None,
        };
        let in_menus = self.in_menus.and_then(|action| {
            if let Action::Tilt(_) = action { Some(action) } else { repeated(action) }
        });
        Self { in_play: self.in_play.and_then(repeated), in_menus }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum PressedWith {
    Key(KeyCode),
    Button(GamepadButton),
    Stick,
}

/// What has been asked for and not yet passed on.
#[derive(Resource, Default)]
pub struct Presses {
    waiting: VecDeque<Press>,
    /// The press being held, with the time of its next repeat once it has been held for a frame.
    held: Option<(PressedWith, Press, Option<Duration>)>,
}

impl Presses {
    pub fn push(&mut self, action: Action) {
        self.waiting.push_back(Press::always(action));
    }

    pub(super) fn push_once(&mut self, press: Press) {
        self.waiting.push_back(press);
    }

    pub(super) fn hold(&mut self, source: PressedWith, press: Press) {
        self.waiting.push_back(press);
        let again = press.repeated();
        self.held = again.in_play.or(again.in_menus).map(|_| (source, again, None));
    }

    pub(super) fn release(&mut self, source: PressedWith) {
        self.held.take_if(|(held, ..)| *held == source);
    }
}

fn repeat(
    mut presses: ResMut<Presses>,
    time: Res<Time<Real>>,
    navigator: Navigator,
    mut awake: ResMut<Awake>,
) {
    let Presses { waiting, held } = &mut *presses;
    // An arrow held through the winning move must not go on to wander over the card's buttons.
    held.take_if(|(_, press, _)| press.in_play.is_none() && !navigator.has_focus());
    let Some((_, press, due)) = held else { return };
    let due = due.get_or_insert(time.elapsed() + FIRST_REPEAT);
    if *due <= time.elapsed() {
        waiting.push_back(*press);
        *due = time.elapsed() + NEXT_REPEAT;
    }
    awake.wake_in(*due - time.elapsed());
}

/// What a press means depends on what is showing, and some presses change that. After one of
/// those the rest wait a frame, so that none is lost or read against a screen that has gone.
fn dispatch(
    In(takes_input): In<bool>,
    mut presses: ResMut<Presses>,
    mut dialogs: ResMut<Dialogs>,
    mut actions: ResMut<Messages<Action>>,
    mut navigator: Navigator,
    fields: Query<&EditableText>,
    mut sounds: MessageWriter<Sound>,
    mut awake: ResMut<Awake>,
) {
    // A screen that has just opened must not act on what was meant for the one before.
    actions.clear();
    let (in_menus, mut has_moved) = (navigator.has_focus(), false);
    while takes_input && let Some(press) = presses.waiting.pop_front() {
        let Some(action) = (if in_menus { press.in_menus } else { press.in_play }) else {
            continue;
        };
        awake.redraw();
        let is_a_move =
            matches!(action, Action::Tilt(_) | Action::Undo | Action::Redo | Action::Restart);
        // A win must be stored before the press that leaves its level.
        let is_early = std::mem::replace(&mut has_moved, true) && !is_a_move;
        // What was typed must reach its field before the press that closes it.
        if is_early
            || action == Action::Back && fields.iter().any(|it| !it.pending_edits.is_empty())
        {
            presses.waiting.push_front(press);
            break;
        }
        match action {
            Action::Tilt(_) | Action::Confirm if navigator.is_on_canvas() && !dialogs.is_open() => {
                _ = actions.write(action)
            }
            Action::Tilt(direction) if in_menus => {
                navigator.go(direction);
                sounds.write(Sound::Tick);
            }
            Action::Confirm if in_menus => navigator.press(),
            Action::FocusNext | Action::FocusPrevious => {
                navigator.cycle(action == Action::FocusNext)
            }
            Action::Back | Action::Cancel if dialogs.is_open() => dialogs.close(),
            // Full screen is the window's business, and not the screen's.
            _ if dialogs.is_open() && action != Action::FullScreen => {}
            _ => _ = actions.write(action),
        }
        if in_menus || !is_a_move {
            break;
        }
    }
}
