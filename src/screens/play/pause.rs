//! The menu over a game.

use bevy::prelude::*;

use crate::input::{Action, Presses};
use crate::locale::{Words, say};
use crate::model::game::{Game, Origin};
use crate::model::navigation::{Destination, Navigate, goes_to};
use crate::panels::copying::{CopyWanted, copy_a_link};
use crate::panels::endless::make_endless;
use crate::platform::host::Host;
use crate::platform::window;
use crate::ui::dialogs::{self, Dialog, Dialogs, opens};
use crate::ui::interface::{Emphasis, Interface, Layer, triggers};
use crate::ui::theme::*;
use crate::workflows::opening::read_to_edit;

fn edit_a_copy(game: Res<Game>, mut commands: Commands) {
    commands.trigger(Navigate::To(Destination::editor_of_a_copy(game.level())));
}

pub(super) fn show(game: Res<Game>, host: Res<Host>, mut interface: ResMut<Interface>) {
    let plain = |symbol: Icon, words: Words| button(symbol, words, Emphasis::Plain);
    let in_play = |symbol: Icon, words: Words, action: Action| {
        plain(symbol, words).grow().on_press(
            move |mut dialogs: ResMut<Dialogs>, mut presses: ResMut<Presses>| {
                dialogs.close();
                presses.push(action);
            },
        )
    };
    let elsewhere = match game.origin.clone() {
        _ if game.leads_to.is_some() => {
            plain(Icon::CornerUpLeft, say!("back-to-the-puzzle")).on_press(super::going_on::go_on)
        }
        Origin::Endless(kind) => plain(Icon::SkipForward, say!("skip-this-board"))
            .on_press(move |mut commands: Commands| make_endless(&mut commands, kind.clone())),
        Origin::Chapter(..) => {
            plain(Icon::LayoutGrid, say!("levels")).on_press(super::going_on::go_back)
        }
        Origin::Daily => {
            plain(Icon::Calendar, say!("to-the-calendar")).on_press(super::going_on::go_back)
        }
        Origin::Single | Origin::File(_) | Origin::TestRun => {
            plain(Icon::LayoutGrid, say!("levels")).on_press(goes_to(Destination::Map(None)))
        }
    };
    let edit = game.origin.file().cloned().map(|file| {
        plain(Icon::PencilLine, say!("edit")).grow().on_press(move |mut commands: Commands| {
            commands.run_system_cached_with(read_to_edit, file.clone())
        })
    });
    let buttons = column(6.0)
        .children([
            button(Icon::Play, say!("resume"), Emphasis::Primary).on_press(dialogs::close),
            elsewhere,
            row(6.0).children([
                in_play(Icon::BookmarkPlus, say!("bookmark-here"), Action::SetBookmark),
                in_play(Icon::Bookmark, say!("bookmark-return"), Action::ToBookmark),
            ]),
            row(6.0).children([
                plain(Icon::Link, copy_a_link(&host)).grow().on_press(triggers(CopyWanted)),
                plain(Icon::Share2, say!("share-this-game"))
                    .on_press(super::ending::share)
                    .grow()
                    .enabled_if(game.session().move_count() > 0),
            ]),
            row(6.0)
                .children(edit)
                .child(plain(Icon::PencilRuler, say!("edit-a-copy")).grow().on_press(edit_a_copy)),
            plain(Icon::Settings, say!("settings")).on_press(opens(Dialog::Settings)),
            plain(Icon::BookOpen, say!("rules-and-controls")).on_press(opens(Dialog::Rules)),
            plain(Icon::House, say!("main-menu")).on_press(goes_to(Destination::Title)),
        ])
        .children(host.can.quit.then(|| plain(Icon::LogOut, say!("quit")).on_press(window::quit)));
    interface.show(Layer::Dialog, dialogs::frame(say!("paused"), 450.0, [buttons]));
}
