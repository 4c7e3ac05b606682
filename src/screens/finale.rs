//! The end of the main path: what the player has done, and the credits.

use std::sync::Arc;

use bevy::prelude::*;

use crate::engine::phase::Phase;
use crate::input::Action;
use crate::locale::say;
use crate::model::campaign::{Campaign, Chapter};
use crate::model::location::Location;
use crate::model::navigation::{Destination, Navigate, goes_to};
use crate::model::scores::Scores;
use crate::model::screens::{Screen, ScreenState, screen};
use crate::panels::emblem::emblem;
use crate::panels::rating::stars_of;
use crate::scene::animation::LandingStar;
use crate::scene::audio::Sound;
use crate::scene::board::in_front_of;
use crate::ui::interface::{Element, Emphasis, Interface, Layer};
use crate::ui::pictures::Pictures;
use crate::ui::theme::*;

pub(super) fn plugin(app: &mut App) {
    screen::<Finale>(app).during(Phase::Session, act).during(Phase::Presentation, show);
}

#[derive(Resource)]
pub(super) struct Finale;

impl ScreenState for Finale {
    const SCREEN: Screen = Screen::Finale;

    fn location(&self, _: &World) -> Option<Location> {
        Some(Location::Finale)
    }

    fn enter(world: &mut World) {
        world.write_message(Sound::Fanfare);
    }
}

fn act(mut actions: MessageReader<Action>, mut commands: Commands) {
    if actions.read().any(|action| matches!(action, Action::Back | Action::Cancel)) {
        commands.trigger(Navigate::To(Destination::Map(None)));
    }
}

fn show(
    campaign: Res<Campaign>,
    mut scores: Scores,
    mut pictures: Pictures,
    mut interface: ResMut<Interface>,
) {
    let width = room().x;
    let side = (width / 12.5).clamp(56.0, 84.0).floor();
    let arriving = |(chapter, turn): (&Arc<Chapter>, u8)| {
        Element::default().with(format!("emblem {turn}"), LandingStar(turn)).child(emblem(
            chapter.place,
            side,
            &mut pictures,
        ))
    };
    let parade = row(space::SMALL).wrapped().children(campaign.main_path().zip(0..).map(arriving));
    let levels = || campaign.0.iter().flat_map(|chapter| &chapter.levels);
    let won = levels().filter(|level| scores.of(level).is_some()).count();

    let figures = row(48.0).children([
        figure(say!("count-of", count = won, most = levels().count()), say!("levels-won"), INK),
        figure(stars_of(scores.tally(levels())), say!("stars"), ACCENT),
    ]);
    let credits =
        [say!("credit-problem"), say!("credit-levels"), say!("credit-engine"), say!("credit-type")];
    let content = [
        titled(say!("finale-title"), ornament(44.0)).coloured(ACCENT).centred(),
        body(say!("finale-about", left = levels().count() - won)).centred(),
        parade,
        figures,
        column(2.0)
            .centred()
            .child(label(say!("credits")))
            .children(credits.map(|line| caption(line).centred())),
        button(Icon::Map, say!("to-the-map"), Emphasis::Primary)
            .sized(px(280), px(44))
            .on_press(goes_to(Destination::Map(None))),
    ];
    let page = page()
        .id("finale")
        .centred()
        .padded(space::LARGE, 0.0)
        .children(campaign.main_path().last().map(|it| in_front_of(it.place)));
    let content = column(0.0)
        .centred()
        .sized(px(width - 2.0 * space::LARGE), auto())
        .style(|node| node.row_gap = vh(3))
        .children(content);
    interface
        .show(Layer::Screen, page.child(if is_compact() { scroller([content]) } else { content }));
}
