//! The menu over a game.

use bevy::prelude::*;
use marble_core::limits::MAX_NAME_CHARS;

use crate::input::{Action, Presses};
use crate::locale::{Words, clipped, say};
use crate::model::game::{Game, Origin};
use crate::model::level_words::shown_name;
use crate::model::navigation::{Destination, Navigate, goes_to};
use crate::panels::copying::{CopyWanted, copy_a_link};
use crate::panels::endless::make_endless;
use crate::platform::host::Host;
use crate::platform::window;
use crate::ui::dialogs::{self, Dialog, Dialogs, opens};
use crate::ui::interface::{Emphasis, Interface, Layer, triggers};
use crate::ui::question::{self, Choice};
use crate::ui::theme::*;
use crate::workflows::opening::read_to_edit;

fn edit_a_copy(game: Res<Game>, mut commands: Commands) {
    commands.trigger(Navigate::To(Destination::editor_of_a_copy(game.level())));
}

pub(super) fn show(game: Res<Game>, mut interface: ResMut<Interface>) {
    let plain = |symbol: Icon, words: Words| button(symbol, words, Emphasis::Plain);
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
    let buttons = column(6.0).children([
        button(Icon::Play, say!("resume"), Emphasis::Primary).on_press(dialogs::close),
        elsewhere,
        plain(Icon::Settings, say!("settings")).on_press(opens(Dialog::Settings)),
        plain(Icon::Ellipsis, say!("pause-more")).on_press(offer_the_rest),
        plain(Icon::House, say!("main-menu")).on_press(goes_to(Destination::Title)),
    ]);
    interface.show(Layer::Dialog, dialogs::frame(say!("paused"), 360.0, [buttons]));
}

fn offer_the_rest(game: Res<Game>, host: Res<Host>, mut commands: Commands) {
    let in_play = |symbol: Icon, words: Words, action: Action| {
        Choice::new(
            symbol,
            words,
            move |mut dialogs: ResMut<Dialogs>, mut presses: ResMut<Presses>| {
                dialogs.close_all();
                presses.push(action);
            },
        )
    };
    let (session, file) = (game.session(), game.origin.file().cloned());
    let choices = [
        Some(Choice::new(Icon::BookOpen, say!("rules-and-controls"), opens(Dialog::Rules))),
        Some(in_play(Icon::BookmarkPlus, say!("bookmark-here"), Action::SetBookmark)),
        session
            .bookmark()
            .map(|_| in_play(Icon::Bookmark, say!("bookmark-return"), Action::ToBookmark)),
        Some(Choice::new(Icon::Link, copy_a_link(&host), triggers(CopyWanted))),
        (session.move_count() > 0)
            .then(|| Choice::new(Icon::Share2, say!("share-this-game"), super::ending::share)),
        file.map(|file| Choice::runs(Icon::PencilLine, say!("edit"), read_to_edit, file)),
        Some(Choice::new(Icon::PencilRuler, say!("edit-a-copy"), edit_a_copy)),
        host.can.quit.then(|| Choice::new(Icon::LogOut, say!("quit"), window::quit)),
    ];
    let level = say!("title-with-name", name = clipped(&shown_name(game.level()), MAX_NAME_CHARS));
    question::ask(&mut commands, say!("pause-more"), level, choices.into_iter().flatten());
}
