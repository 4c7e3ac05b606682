//! The title screen, with a board that plays itself once.

use bevy::prelude::*;
use marble_core::limits::MAX_NAME_CHARS;
use marble_core::{Document, Session};

use crate::engine::idle::Awake;
use crate::engine::phase::Phase;
use crate::locale::{Words, clipped, say};
use crate::model::advice::{Advice, Outlook};
use crate::model::daily::Days;
use crate::model::game::{Game, Origin};
use crate::model::level_words::shown_name;
use crate::model::location::Location;
use crate::model::navigation::{Destination, EditorSource, goes_to};
use crate::model::screens::{Screen, ScreenState, screen};
use crate::model::up_next::UpNext;
use crate::panels::calendar;
use crate::platform::clock::today;
use crate::platform::host::Host;
use crate::platform::window::quit;
use crate::scene::animation::{Motions, PAUSE_BETWEEN_MOVES, Pace};
use crate::scene::board::board_space;
use crate::ui::dialogs::{Dialog, opens};
use crate::ui::interface::{Emphasis, Interface, Layer, Role};
use crate::ui::pictures::Pictures;
use crate::ui::question::{self, Choice};
use crate::ui::theme::*;
use crate::workflows::opening;
use crate::workflows::returning::return_to;

/// A board with every piece, which is no level of the campaign.
const SHOWPIECE: &str = include_str!("../../assets/all-seven.ron");

const MENU_WIDTH: f32 = 344.0;

pub(super) fn plugin(app: &mut App) {
    screen::<Title>(app).during(Phase::Session, perform).during(Phase::Presentation, show);
}

#[derive(Resource, Default)]
pub(super) struct Title {
    /// Seconds since the marbles came to rest.
    rested: f32,
}

impl ScreenState for Title {
    const SCREEN: Screen = Screen::Title;

    fn location(&self, _: &World) -> Option<Location> {
        Some(Location::Title)
    }

    /// The showpiece is laid in the place that the player has come to.
    fn enter(world: &mut World) {
        let place = UpNext::of(world.resource(), world.resource()).in_campaign.0.place;
        let level =
            Document::parse(SHOWPIECE.as_bytes()).expect("it is built in").levels()[0].clone();
        let level = level.with_place(&place.id).expect("its name is short");
        world.insert_resource(Game::new(Session::new(level), Origin::Single));
    }
}

/// Plays the showpiece. It plays only the first quarter of the route, which leaves the pieces in the picture.
fn perform(
    mut title: ResMut<Title>,
    mut game: ResMut<Game>,
    advice: Res<Advice>,
    motions: Res<Motions>,
    pace: Res<Pace>,
    time: Res<Time>,
    mut awake: ResMut<Awake>,
) {
    let Outlook::Route(route) = advice.at_start(&game) else { return };
    let next = route[..route.len() / 4].get(game.session().steps_done());
    if let Some(&direction) = next.filter(|_| !pace.reduced_motion) {
        awake.redraw();
        title.rested = if motions.are_over() { title.rested + time.delta_secs() } else { 0.0 };
        if title.rested > PAUSE_BETWEEN_MOVES {
            title.rested = 0.0;
            _ = game.tilt(direction);
        }
    }
}

fn show(
    next: Res<UpNext>,
    mut days: Days,
    mut pictures: Pictures,
    mut interface: ResMut<Interface>,
) {
    let trail = vec![Location::Play(next.game.clone())];
    let verb = if next.has_played { say!("continue") } else { say!("play") };
    let up_next = say!("up-next", level = clipped(&shown_name(&next.game.level), MAX_NAME_CHARS));
    let words = column(0.0).grow().children([
        titled(verb.clone(), 26.0).coloured(ON_ACCENT).unbroken(),
        caption(up_next).coloured(ON_ACCENT).shortened(),
    ]);
    let play = row(space::MEDIUM)
        .padded(20.0, 0.0)
        .sized(auto(), px(76))
        .children([icon(Icon::Play, 28.0).coloured(ON_ACCENT), words]);
    let play =
        pressable(play, verb, Emphasis::Primary).control(|control| control.first = true).on_press(
            move |mut commands: Commands| commands.run_system_cached_with(return_to, trail.clone()),
        );

    let tile = |symbol: Icon, name: Words| {
        let content = column(2.0).centred().grow().style(|node| node.height = px(68));
        pressable(
            content.children([icon(symbol, 22.0), label(name.clone()).shortened()]),
            name,
            Emphasis::Plain,
        )
    };
    let is_won = days.is_won(today()) == Some(true);
    let tick = icon(Icon::CircleCheck, 18.0)
        .coloured(ACCENT)
        .spoken(Role::Image, say!("daily-won"))
        .pinned(Vec2::new(70.0, 3.0));
    let ways_to_play = row(6.0).children([
        tile(Icon::Map, say!("levels")).on_press(goes_to(Destination::Map(None))),
        tile(Icon::Calendar, say!("daily"))
            .children(is_won.then_some(tick))
            .on_press(calendar::open),
        tile(Icon::Infinity, say!("endless")).on_press(opens(Dialog::Endless)),
    ]);

    let link = |symbol: Icon, name: Words| {
        let content = row(6.0).centred().grow().style(|node| node.height = px(34));
        let content = content.children([
            icon(symbol, 16.0).coloured(MUTED),
            caption(name.clone()).coloured(INK).shortened(),
        ]);
        pressable(content, name, Emphasis::Quiet)
    };

    let more = row(0.0).children([
        link(Icon::PencilRuler, say!("make")).on_press(offer_making),
        link(Icon::Menu, say!("menu")).on_press(offer_the_rest),
    ]);
    let (room_height, is_upright) = (room().y, shape() == Shape::Upright);
    let tagline = (room_height > 420.0).then(|| caption(say!("tagline")).centred());
    let buttons = panel()
        .sized(px(MENU_WIDTH), auto())
        .padded(12.0, 12.0)
        .style(|node| node.row_gap = px(6))
        .children(tagline)
        .children([play, ways_to_play, more]);
    let height = if is_upright { room_height / 5.5 } else { room_height - 250.0 };
    let size = Vec2::new(MENU_WIDTH / 188.0, 1.0) * height.clamp(48.0, 188.0).floor();
    let wordmark = pictures
        .element("pictures/wordmark.png", size.round())
        .spoken(Role::Image, say!("game-name"));
    let spread = if is_upright {
        column(space::TINY).grow().centred().padded(space::SMALL, space::SMALL).children([
            wordmark,
            board_space(),
            buttons,
        ])
    } else {
        let menu = column(space::SMALL)
            .sized(px(MENU_WIDTH), percent(100))
            .centred()
            .children([wordmark, buttons]);
        let margins = wide_or(
            UiRect::new(vw(4), vw(11), px(space::MEDIUM), px(space::MEDIUM)),
            UiRect::axes(vw(2), px(space::TINY)),
        );
        row(0.0)
            .grow()
            .style(|node| (node.padding, node.column_gap) = (margins, vw(3)))
            .children([menu, board_space()])
    };
    interface.show(Layer::Screen, page().id("title").child(spread));
}

fn offer_making(mut commands: Commands) {
    let choices = [
        Choice::new(
            Icon::PencilRuler,
            say!("editor"),
            goes_to(Destination::Editor(EditorSource::Blank(None))),
        ),
        Choice::new(Icon::Folder, say!("my-levels"), goes_to(Destination::Library)),
        Choice::new(Icon::Film, say!("replays"), goes_to(Destination::Replays)),
        Choice::new(Icon::FolderOpen, say!("open-file"), opening::open_file),
        Choice::new(Icon::ClipboardPaste, say!("paste-level"), opening::paste),
    ];
    question::ask(&mut commands, say!("make"), say!("make-about"), choices);
}

fn offer_the_rest(host: Res<Host>, mut commands: Commands) {
    let choices = [
        Choice::new(Icon::Settings, say!("settings"), opens(Dialog::Settings)),
        Choice::new(Icon::BookOpen, say!("rules"), opens(Dialog::Rules)),
        Choice::new(Icon::Heart, say!("credits"), show_credits),
    ];
    let choices = choices
        .into_iter()
        .chain(host.can.quit.then(|| Choice::new(Icon::LogOut, say!("quit"), quit)));
    question::ask(&mut commands, say!("game-name"), say!("tagline"), choices);
}

fn show_credits(mut commands: Commands) {
    question::ask(&mut commands, say!("credits"), say!("credits-text"), []);
}
