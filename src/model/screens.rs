//! Which screens are open. Each has one state, which navigation makes, suspends, resumes and drops.

use std::marker::PhantomData;

use bevy::ecs::component::Mutable;
use bevy::ecs::system::{IntoObserverSystem, ScheduleSystem};
use bevy::prelude::*;

use super::game::Game;
use super::location::Location;
use crate::engine::phase::Phase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Screen>().init_resource::<OpenScreens>();
}

/// The screen in front. A plain resource and not a Bevy state: no entities belong to a screen, and
/// a change must hold from the next system on, not from the next frame.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumCount)]
pub enum Screen {
    #[default]
    Title,
    Map,
    Finale,
    Levels,
    Play,
    Viewer,
    Replays,
    Library,
    Editor,
    Pack,
    Results,
}

/// What a screen does with the board, which is all that the layers below the screens know of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardUse {
    Hidden,
    /// It plays itself, as an ornament.
    Showpiece,
    Played,
    Watched,
    /// The screen lays it itself, since it need not be playable.
    Edited,
    /// It lies still, with marks on it.
    Studied,
}

impl Screen {
    pub fn board_use(self) -> BoardUse {
        match self {
            Self::Title => BoardUse::Showpiece,
            Self::Play => BoardUse::Played,
            Self::Viewer => BoardUse::Watched,
            Self::Editor => BoardUse::Edited,
            Self::Results => BoardUse::Studied,
            Self::Map
            | Self::Finale
            | Self::Levels
            | Self::Replays
            | Self::Library
            | Self::Pack => BoardUse::Hidden,
        }
    }
}

pub fn board_is(board_use: BoardUse) -> impl Fn(Res<Screen>) -> bool + Clone {
    move |screen| screen.board_use() == board_use
}

/// All that one screen remembers, with its jobs. It is a resource for as long as the screen is open.
pub trait ScreenState: Resource<Mutability = Mutable> + Sized {
    const SCREEN: Screen;

    /// Where the player is, for a reload to come back to. None if that cannot be opened again.
    fn location(&self, world: &World) -> Option<Location>;

    /// Called when the screen comes to the front, as it opens or after a detour.
    fn enter(_world: &mut World) {}

    /// Called just before the screen waits behind a detour.
    fn suspend(&mut self) {}

    /// Called when the screen is closed.
    fn close(self, _world: &mut World) {}
}

/// Adds systems and observers that run only while the screen of `S` is in front.
pub struct ScreenSetup<'a, S>(&'a mut App, PhantomData<S>);

pub fn screen<S: ScreenState>(app: &mut App) -> ScreenSetup<'_, S> {
    ScreenSetup(app, PhantomData)
}

fn is_in_front<S: ScreenState>(screen: Res<Screen>) -> bool {
    *screen == S::SCREEN
}

impl<S: ScreenState> ScreenSetup<'_, S> {
    pub fn during<M>(
        self,
        phase: Phase,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> Self {
        self.0.add_systems(Update, systems.in_set(phase).distributive_run_if(is_in_front::<S>));
        self
    }

    pub fn observe<E: Event, B: Bundle, M: 'static>(
        self,
        observer: impl IntoObserverSystem<E, B, M>,
    ) -> Self {
        self.0.add_observer(observer.run_if(is_in_front::<S>));
        self
    }
}

/// The screen in front, and before it those that wait behind a detour.
#[derive(Resource, Default)]
pub struct OpenScreens(Vec<OpenScreen>);

/// The methods of a [`ScreenState`], whatever its type.
struct OpenScreen {
    screen: Screen,
    /// The screen's game, kept while the screen waits behind a detour.
    game: Option<Game>,
    location: fn(&World) -> Option<Location>,
    enter: fn(&mut World),
    suspend: fn(&mut World),
    close: fn(&mut World),
}

#[derive(Event)]
pub struct ScreenClosed;

impl OpenScreens {
    /// The game that `screen` had on the table, if it waits behind a detour.
    pub fn waiting_game(&self, screen: Screen) -> Option<&Game> {
        self.0.iter().find(|open| open.screen == screen)?.game.as_ref()
    }

    pub fn waiting_game_mut(&mut self, screen: Screen) -> Option<&mut Game> {
        self.0.iter_mut().find(|open| open.screen == screen)?.game.as_mut()
    }

    /// Where the player is, with the way back, as far as it can be opened again.
    pub fn trail(world: &World) -> Vec<Location> {
        world.resource::<Self>().0.iter().map_while(|open| (open.location)(world)).collect()
    }

    /// Closes the screens that `next` takes the place of, and suspends any that waits for it.
    pub fn make_way(world: &mut World, next: Screen, is_detour: bool) {
        let open = &world.resource::<Self>().0;
        // A screen has one state, so a detour to one that is open ends it, and all that came after it.
        let below = open.iter().position(|open| open.screen == next).unwrap_or(open.len());
        let game = world.get_resource::<Game>().map(Game::laid_again);
        if is_detour && let Some(front) = world.resource_mut::<Self>().into_inner().0.last_mut() {
            front.game = game;
            let suspend = front.suspend;
            suspend(world);
        }
        Self::close_from(world, if is_detour { below } else { 0 });
    }

    pub fn open<S: ScreenState>(world: &mut World, state: S) {
        world.insert_resource(state);
        world.resource_mut::<Self>().0.push(OpenScreen {
            screen: S::SCREEN,
            game: None,
            location: |world| world.resource::<S>().location(world),
            enter: S::enter,
            suspend: |world| world.resource_mut::<S>().suspend(),
            close: |world| {
                if let Some(state) = world.remove_resource::<S>() {
                    state.close(world);
                }
            },
        });
        Self::enter_the_front(world);
    }

    /// Closes the screen in front, and says whether another was waiting behind it.
    pub fn go_back(world: &mut World) -> bool {
        Self::close_from(world, world.resource::<Self>().0.len().saturating_sub(1));
        Self::enter_the_front(world)
    }

    fn close_from(world: &mut World, first: usize) {
        for closed in world.resource_mut::<Self>().0.split_off(first).into_iter().rev() {
            (closed.close)(world);
            world.trigger(ScreenClosed);
        }
    }

    fn enter_the_front(world: &mut World) -> bool {
        let Some(front) = world.resource_mut::<Self>().into_inner().0.last_mut() else {
            return false;
        };
        let (screen, game, enter) = (front.screen, front.game.take(), front.enter);
        *world.resource_mut::<Screen>() = screen;
        game.into_iter().for_each(|game| world.insert_resource(game));
        enter(world);
        true
    }
}
