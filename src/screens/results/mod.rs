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
use crate::model::navigation::{Arrive, Destination, Leave, Navigate, Resume, Screen, on};
use crate::model::packs::installed;
use crate::model::places::place_in_pack;
use crate::model::results::{Inbox, Sheet};
use crate::model::saving::Data;
use crate::platform::jobs::{Jobs, Stream};
use crate::ui::interface::Focus;
use crate::ui::waiting::wait_for;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(arrive)
        .add_observer(|resume: On<Resume>, mut commands: Commands| {
            if resume.0 == Screen::Results {
                commands.run_system_cached(lay_out);
            }
        })
        .add_observer(|leave: On<Leave>, mut commands: Commands| {
            if leave.0 == Screen::Results {
                commands.remove_resource::<Reading>();
            }
        })
        .add_systems(
            Update,
            (
                act.in_set(Phase::Session),
                (panel::show, panel::mark_the_mistakes).in_set(Phase::Presentation),
            )
                .distributive_run_if(on(Screen::Results)),
        );
}

#[derive(Resource)]
struct Reading {
    /// As it is in its editor, or else as it was played.
    pack: Pack,
    is_being_edited: bool,
    sheets: Vec<Sheet>,
    shown: usize,
    /// The entry of that sheet which its list begins with.
    first_listed: usize,
    /// For the first entries of the sheet that is shown. None where the solver gave up.
    judgements: Vec<Option<Judgement>>,
    judging: Option<Stream<Option<Judgement>>>,
}

fn edited_edition(of: &Pack, edited: Option<&EditedPack>) -> Option<Pack> {
    edited?.sketch.to_pack().ok().filter(|it| it.is_edition_of(of))
}

fn arrive(
    arrive: On<Arrive>,
    (edited, data, mut inbox): (Option<Res<EditedPack>>, Res<Data>, ResMut<Inbox>),
    mut commands: Commands,
) {
    let Destination::Results(results) = &arrive.0 else { return };
    inbox.add(results);
    let pack = results.pack().clone();
    if edited_edition(&pack, edited.as_deref()).is_none() {
        let (data, results) = (data.0.clone(), Arc::clone(results));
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
        wait_for(&mut commands, say!("opening"), find, open_the_pack_behind);
    }
    commands.insert_resource(Reading {
        pack,
        is_being_edited: false,
        sheets: Vec::new(),
        shown: 0,
        first_listed: 0,
        judgements: Vec::new(),
        judging: None,
    });
    commands.run_system_cached(lay_out);
}

/// So that a level can be mended from here.
fn open_the_pack_behind(In(own): In<Option<(Destination, Arc<Results>)>>, world: &mut World) {
    let Some((editor, results)) = own else { return };
    world.trigger(Navigate::To(editor));
    world.flush();
    if edited_edition(results.pack(), world.get_resource()).is_some() {
        world.trigger(Navigate::To(Destination::Results(results)));
    }
}

fn lay_out(
    (mut reading, inbox, edited): (ResMut<Reading>, Res<Inbox>, Option<Res<EditedPack>>),
    mut commands: Commands,
) {
    let edition = edited_edition(&reading.pack, edited.as_deref());
    reading.is_being_edited = edition.is_some();
    edition.into_iter().for_each(|pack| reading.pack = pack);
    reading.sheets = inbox.sheets(&reading.pack);
    commands.run_system_cached_with(turn_to, reading.shown);
}

fn turn_to(
    In(sheet): In<usize>,
    (mut reading, jobs): (ResMut<Reading>, Res<Jobs>),
    mut commands: Commands,
) {
    let sheet = sheet.min(reading.sheets.len() - 1);
    if sheet != reading.shown || reading.first_listed >= reading.sheets[sheet].entries.len() {
        (reading.shown, reading.first_listed) = (sheet, 0);
    }
    let Sheet { level, entries, .. } = &reading.sheets[reading.shown];
    let place = &place_in_pack(level.place(), reading.pack.place()).id;
    let level = level.clone().with_place(place).unwrap_or(level.clone());
    commands.insert_resource(Game::new(Session::new(level), Origin::Single));
    let attempts = entries.iter().map(|it| it.replay.clone()).collect();
    (reading.judging, reading.judgements) = (Some(jobs.stream(Judge { attempts })), Vec::new());
}

fn act(
    mut actions: MessageReader<Action>,
    (mut reading, mut focus): (ResMut<Reading>, ResMut<Focus>),
    mut commands: Commands,
) {
    let found = reading.judging.as_mut().map(Stream::take);
    reading.judgements.extend(found.into_iter().flatten());
    for action in actions.read() {
        let sheet = match action {
            Action::Back | Action::Cancel => return commands.trigger(Navigate::Back),
            Action::PreviousPage => reading.shown.saturating_sub(1),
            Action::NextPage => reading.shown + 1,
            _ => continue,
        };
        focus.forget();
        commands.run_system_cached_with(turn_to, sheet);
    }
}
