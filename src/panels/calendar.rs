//! The calendar of daily levels.

use bevy::prelude::*;
use jiff::ToSpan;
use jiff::civil::Date;
use marble_core::Level;

use super::copying::PutOnClipboard;
use super::rating::rating;
use crate::engine::phase::Phase;
use crate::locale::{Explain, Words, long_date, month_and_year, say};
use crate::model::daily::{self, Days};
use crate::model::game::Origin;
use crate::model::level_words::shown_name;
use crate::model::navigation::{Destination, Navigate};
use crate::model::saving::Saved;
use crate::model::scores::Scores;
use crate::model::stars::stars;
use crate::platform::clock::today;
use crate::ui::dialogs::{self, Dialog, Dialogs, showing};
use crate::ui::interface::{Emphasis, Interface, Layer, triggers};
use crate::ui::theme::*;
use crate::ui::waiting::wait_for_reply;

const FIRST_MONTH: Date = Date::constant(2026, 1, 1);
const WIDTH: f32 = 456.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Phase::Presentation).run_if(showing(Dialog::Daily)));
}

/// The first day of the month that is shown.
#[derive(Resource)]
struct Month(Date);

pub fn open(mut dialogs: ResMut<Dialogs>, mut commands: Commands) {
    commands.insert_resource(Month(today().first_of_month()));
    dialogs.open(Dialog::Daily);
}

/// Copies how a daily level went, but nothing of how it is won.
pub fn daily_result(level: &Level, moves: u32, par: u32, is_helped: bool) -> PutOnClipboard {
    let earned = usize::from(stars(moves, par));
    let stars = "★".repeat(earned) + &"☆".repeat(3 - earned);
    let help = if is_helped { "helped" } else { "none" };
    let text = say!(
        "daily-result",
        date = shown_name(level),
        stars = stars,
        count = moves,
        par = par,
        help = help
    )
    .into();
    PutOnClipboard { text, confirmation: say!("copied-result") }
}

fn show(
    month: Res<Month>,
    saved: Res<Saved>,
    mut days: Days,
    mut scores: Scores,
    mut interface: ResMut<Interface>,
) {
    let (first, today) = (month.0, today());
    let turn = |symbol: Icon, name: Words, months: i32| {
        let to = first.saturating_add(months.months());
        icon_button(symbol, name, Emphasis::Quiet, (FIRST_MONTH..=today).contains(&to))
            .on_press(move |mut month: ResMut<Month>| month.0 = to)
    };
    let streak = days.streak(today).filter(|&days| days > 0);
    let header = row(0.0)
        .wrapped()
        .children([
            turn(Icon::ChevronLeft, say!("previous-month"), -1),
            row(0.0)
                .centred()
                .sized(px(150), auto())
                .child(label(month_and_year(first)).unbroken()),
            turn(Icon::ChevronRight, say!("next-month"), 1),
            row(0.0).grow(),
        ])
        .children(streak.map(|days| remark(Icon::Flame, say!("streak", count = days), ACCENT)));

    let size = Vec2::new(((dialogs::inner_width(WIDTH) - 14.0) / 7.0).floor(), target(40.0));
    let cell = |height: f32| column(0.0).centred().sized(px(size.x), px(height));
    let weekdays = (1..=7).map(|day| cell(20.0).child(caption(say!("weekday", day = day))));
    let blanks = (0..first.weekday().to_monday_zero_offset()).map(|_| cell(size.y));
    let dates =
        first.series(1.day()).take_while(|date| date.month() == first.month()).map(|date| {
            let level = if date <= today { days.level(date) } else { None };
            let mark = match level
                .as_ref()
                .map(|level| (scores.of(level), saved.progress().has_unfinished(level)))
            {
                Some((Some(score), _)) => Some(rating(score.stars, 10.0)),
                Some((None, true)) => Some(icon(Icon::Ellipsis, 11.0).coloured(ACCENT)),
                _ => None,
            };
            let number = bold(date.day().to_string(), 14.0).coloured(if date == today {
                ACCENT
            } else {
                INK
            });
            let day = pressable(
                cell(size.y).child(number).children(mark),
                long_date(date),
                Emphasis::Plain,
            )
            .id(format!("day {date}"))
            .control(|control| control.first = date == today)
            .on_press(move |mut commands: Commands| play(&mut commands, date));
            if date <= today { day } else { day.disabled() }
        });
    let grid = row(2.0)
        .style(|node| {
            (node.flex_wrap, node.align_content) = (FlexWrap::Wrap, AlignContent::Start);
            // Six weeks in every month, so that turning one moves nothing.
            node.height = px(20.0 + 6.0 * (size.y + 2.0));
        })
        .children(weekdays)
        .children(blanks)
        .children(dates);

    let result = days.level(today).and_then(|level| {
        let score = scores.of(&level)?;
        let result = daily_result(&level, score.moves, scores.par(&level)?, score.is_helped());
        Some(
            button(Icon::Copy, say!("copy-result"), Emphasis::Plain)
                .grow()
                .on_press(triggers(result)),
        )
    });
    let buttons = row(space::SMALL).child(dialogs::back_button().grow()).children(result);
    let calendar = column(0.0).children([header, grid]);
    interface.show(Layer::Dialog, dialogs::frame(say!("daily-level"), WIDTH, [calendar, buttons]));
}

fn play(commands: &mut Commands, date: Date) {
    wait_for_reply(
        commands,
        say!("making-a-level"),
        marble_work::DailyBoards { days: vec![daily::day(date)] },
        move |mut boards| {
            boards.remove(0).map(|it| daily::level(date, it)).map_err(|error| error.explain())
        },
        |In(level), mut commands: Commands| {
            commands.trigger(Navigate::To(Destination::Level(level, Origin::Daily)))
        },
    );
}
