//! What players did with a pack, a level at a time.

mod panel;

use std::sync::Arc;

use bevy::prelude::*;
use marble_core::{Judgement, Pack, Results, Session};
use marble_work::Judge;

use crate::engine::phase::Phase;
use crate::input::Action;
use crate::locale::say;
use crate::model::edited_pack::EditedPack;
use crate::model::game::{Game, Origin};
use crate::model::location::Location;
use crate::model::navigation::{Destination, Navigate};
use crate::model::packs::installed;
use crate::model::places::own_place_or_packs;
use crate::model::results::{Inbox, Sheet};
use crate::model::saving::Data;
use crate::model::screens::{OpenScreens, Screen, ScreenState, screen};
use crate::platform::jobs::{Job, Jobs, updating};
use crate::ui::interface::Focus;
use crate::ui::waiting::wait_for;
use crate::workflows::results::{ResultsChanged, gather};

pub(super) fn plugin(app: &mut App) {
    screen::<ResultsSheets>(app)
        .observe(|_: On<ResultsChanged>, mut commands: Commands| {
            commands.run_system_cached(lay_out)
        })
        .during(Phase::Session, act)
        .during(Phase::Presentation, (panel::show, panel::mark_the_mistakes));
}

#[derive(Resource)]
struct ResultsSheets {
    /// The pack as it is in its editor, or else as it was played.
    pack: Pack,
    is_being_edited: bool,
    sheets: Vec<Sheet>,
    shown: usize,
    /// The entry of that sheet which its list begins with.
    first_listed: usize,
    /// For the first entries of the sheet that is shown. None where the solver gave up.
    judgements: Vec<Option<Judgement>>,
    judging: Option<Job>,
}

fn edited_edition(of: &Pack, edited: Option<&EditedPack>) -> Option<Pack> {
    edited?.sketch.to_pack().ok().filter(|it| it.is_edition_of(of))
}

impl ScreenState for ResultsSheets {
    const SCREEN: Screen = Screen::Results;

    fn location(&self, _: &World) -> Option<Location> {
        None
    }

    fn enter(world: &mut World) {
        world.commands().run_system_cached(lay_out);
    }

    fn suspend(&mut self) {
        self.judging = None;
    }
}

pub(super) fn open(world: &mut World, results: Arc<Results>) {
    world.resource_mut::<Inbox>().add(&results);
    gather(&mut world.commands(), Some(Arc::clone(&results)));
    let pack = results.pack().clone();
    if edited_edition(&pack, world.get_resource()).is_none() {
        let data = world.resource::<Data>().0.clone();
        let find = move |_| {
            let is_own = |it: &Pack| {
                it.is_edition_of(results.pack())
                    && (it.id().is_empty() || data.is_own_pack(it.id()))
            };
            let own = installed(&data).find(|(_, it)| is_own(it));
            Ok(own.map(|(file, it)| {
                (
                    Destination::editor_of(&marble_core::Document::Pack(it), Some(&file), &data),
                    results,
                )
            }))
        };
        wait_for(&mut world.commands(), say!("opening"), find, open_the_pack_behind);
    }
    OpenScreens::open(
        world,
        ResultsSheets {
            pack,
            is_being_edited: false,
            sheets: Vec::new(),
            shown: 0,
            first_listed: 0,
            judgements: Vec::new(),
            judging: None,
        },
    );
}

/// Opens the pack's editor behind this screen, so that a level can be fixed from here.
fn open_the_pack_behind(In(own): In<Option<(Destination, Arc<Results>)>>, world: &mut World) {
    let Some((editor, results)) = own else { return };
    world.trigger(Navigate::To(editor));
    world.flush();
    if edited_edition(results.pack(), world.get_resource()).is_some() {
        world.trigger(Navigate::To(Destination::Results(results)));
    }
}

fn lay_out(
    mut results: ResMut<ResultsSheets>,
    inbox: Res<Inbox>,
    edited: Option<Res<EditedPack>>,
    mut commands: Commands,
) {
    let edition = edited_edition(&results.pack, edited.as_deref());
    results.is_being_edited = edition.is_some();
    edition.into_iter().for_each(|pack| results.pack = pack);
    results.sheets = inbox.sheets(&results.pack);
    commands.run_system_cached_with(turn_to, results.shown);
}

fn turn_to(
    In(sheet): In<usize>,
    mut results: ResMut<ResultsSheets>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    let sheet = sheet.min(results.sheets.len() - 1);
    if sheet != results.shown || results.first_listed >= results.sheets[sheet].entries.len() {
        (results.shown, results.first_listed) = (sheet, 0);
    }
    let Sheet { level, entries, .. } = &results.sheets[results.shown];
    let place = &own_place_or_packs(level.place(), results.pack.place()).id;
    let level = level.clone().with_place(place).unwrap_or(level.clone());
    commands.insert_resource(Game::new(Session::new(level), Origin::Single));
    let attempts = entries.iter().map(|it| it.replay.clone()).collect();
    let keep = updating(|results: &mut ResultsSheets, found: Vec<Option<Judgement>>| {
        results.judgements.extend(found)
    });
    (results.judging, results.judgements) =
        (Some(jobs.stream(Judge { attempts }, keep)), Vec::new());
}

fn act(
    mut actions: MessageReader<Action>,
    results: Res<ResultsSheets>,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    for action in actions.read() {
        let sheet = match action {
            Action::Back | Action::Cancel => return commands.trigger(Navigate::Back),
            Action::PreviousPage => results.shown.saturating_sub(1),
            Action::NextPage => results.shown + 1,
            _ => continue,
        };
        focus.forget();
        commands.run_system_cached_with(turn_to, sheet);
    }
}
