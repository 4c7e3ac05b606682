//! Writing a copy of the pack to send, after a look for what its players would trip over.

use std::collections::HashMap;

use bevy::prelude::*;
use marble_core::limits::MAX_NAME_CHARS;
use marble_core::{Answer, Document, Level, Pack};
use marble_picture::Export;
use marble_store::{DataFolder, FileName, Shelf};
use marble_work::{Draw, Figures, SolveInOrder, Subject};

use super::{EditedPack, saving};
use crate::locale::{Explain, Words, say};
use crate::model::documents::OpenPack;
use crate::model::places::Place;
use crate::model::save_queue::SaveQueue;
use crate::model::saving::Data;
use crate::panels::captions::captioned;
use crate::panels::copying::copy_a_link;
use crate::platform::host::Host;
use crate::ui::file_queue::in_turn;
use crate::ui::interface::Effect;
use crate::ui::notices::Notices;
use crate::ui::prompt::ask_for_text;
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;
use crate::ui::waiting::{wait_for, wait_for_reply};
use crate::workflows::editing::Editing;
use crate::workflows::folders::tell_of_file;
use crate::workflows::pictures;

/// A rise in difficulty over the hardest level so far.
const STEEP: f32 = 2.5;
const MOST_WARNINGS_SHOWN: usize = 5;

pub(super) fn check(editor: Res<EditedPack>, mut notices: ResMut<Notices>, mut commands: Commands) {
    let pack = match editor.sketch.to_pack() {
        Ok(pack) => pack,
        Err(cause) => return notices.warn(cause),
    };

    if editor.sketch.is_author_in_doubt() {
        return saving::ask_whose_pack::<EditedPack>(&mut commands, Effect::new(check));
    }
    if pack.name().is_empty() {
        let name_it =
            |In(name): In<String>, mut editor: ResMut<EditedPack>, mut commands: Commands| {
                if !name.is_empty() {
                    editor.sketch.edit(|sketch| sketch.name = name);
                    commands.run_system_cached(check);
                }
            };
        return ask_for_text(
            &mut commands,
            say!("pack-name"),
            &say!("pack-usual-name"),
            MAX_NAME_CHARS,
            name_it,
        );
    }
    let levels = pack.levels().to_vec();
    let read = move |answers| Ok((warnings(&pack, answers), pack));
    wait_for_reply(
        &mut commands,
        say!("solving"),
        SolveInOrder { levels },
        read,
        look_at_earlier_exports,
    );
}

fn look_at_earlier_exports(
    In((warnings, pack)): In<(Vec<Words>, Pack)>,
    data: Res<Data>,
    mut commands: Commands,
) {
    let data = data.0.clone();
    wait_for(
        &mut commands,
        say!("solving"),
        move |_| Ok((warnings, next_revision(&pack, &data))),
        offer,
    );
}

fn warnings(pack: &Pack, answers: Vec<Figures>) -> Vec<Words> {
    let (mut seen, mut names, mut found) = (HashMap::new(), HashMap::new(), Vec::new());
    let mut hardest: Option<f32> = None;
    for ((level, Figures { answer, difficulty, idea }), number) in
        pack.levels().iter().zip(answers).zip(1_usize..)
    {
        let first = *seen.entry(level.board().grid().canonical()).or_insert(number);
        found.extend(
            (first != number).then(|| say!("export-twice", number = number, first = first)),
        );

        let first = *names.entry(level.name().to_lowercase()).or_insert(number);
        found.extend(
            (first != number && !level.name().is_empty())
                .then(|| say!("export-same-name", number = number, first = first)),
        );
        if let Some((from, to)) = hardest.zip(difficulty).filter(|(from, to)| to - from > STEEP) {
            found.push(say!(
                "export-steep",
                number = number,
                from = format!("{from:.1}"),
                to = format!("{to:.1}")
            ));
        }
        found.extend(match idea {
            Some(verdict) => verdict
                .win_without
                .map(|moves| say!("export-idea-skipped", number = number, count = moves.len())),
            None => (answer.par().is_some() && !level.idea().is_empty())
                .then(|| say!("export-idea-unproved", number = number)),
        });
        hardest = hardest.into_iter().chain(difficulty).reduce(f32::max);
        found.extend(match (answer.par(), level.move_limit()) {
            (Some(par), Some(limit)) if par > limit => {
                Some(say!("export-over-limit", number = number, par = par, limit = limit))
            }
            (Some(_), _) => None,
            (None, _) if answer == Answer::Unsolvable => {
                Some(say!("export-unwinnable", number = number))
            }
            (None, _) => Some(say!("export-unproved", number = number)),
        });
    }
    found
}

/// The revision to export as, if another edition has been exported under this revision or a later one.
fn next_revision(pack: &Pack, data: &DataFolder) -> Option<u32> {
    let files = data.level_files(&Shelf::Exports.folder()).into_iter().flatten();
    let revision = |pack: &Pack| pack.revision().unwrap_or(1);
    let sent = files.filter_map(|file| match data.read_document(&file).ok()?.0 {
        Document::Pack(sent) if sent.is_edition_of(pack) => Some(sent),
        _ => None,
    });
    let latest = sent.max_by_key(|sent| (revision(sent), sent == pack))?;
    (latest != *pack && revision(&latest) >= revision(pack))
        .then(|| revision(&latest).saturating_add(1))
}

fn offer(In((mut warnings, next)): In<(Vec<Words>, Option<u32>)>, mut commands: Commands) {
    if warnings.is_empty() {
        return commands.run_system_cached_with(offer_revision, next);
    }
    let more = warnings.len().saturating_sub(MOST_WARNINGS_SHOWN);
    warnings.truncate(MOST_WARNINGS_SHOWN);
    warnings.extend((more > 0).then(|| say!("export-more-warnings", count = more)));
    let anyway =
        Choice::runs(Icon::Send, say!("export-anyway"), offer_revision, next).not_by_default();
    question::ask(&mut commands, say!("export-warnings"), Words::in_lines(warnings), [anyway]);
}

fn offer_revision(In(next): In<Option<u32>>, mut commands: Commands) {
    let Some(next) = next else { return commands.run_system_cached(export) };
    let revise = move |mut editor: ResMut<EditedPack>, mut commands: Commands| {
        editor.sketch.edit(|sketch| sketch.revision = Some(next));
        commands.run_system_cached(export);
    };
    let choices = [
        Choice::new(Icon::History, say!("export-as-revision", number = next), revise),
        Choice::new(Icon::Send, say!("export-same-revision"), export),
    ];
    question::ask(&mut commands, say!("export-revised"), say!("export-revised-about"), choices);
}

/// The pack is saved too, so that the next edition starts from this one.
fn export(editor: Res<EditedPack>, host: Res<Host>, mut commands: Commands) {
    let (sketch, pack) = (&editor.sketch, editor.sketch.to_pack());
    let name = sketch.revision.map_or(sketch.name.clone(), |it| format!("{} r{it}", sketch.name));
    let link = pack.as_ref().ok().and_then(Pack::to_share_code).map(|_| copy_a_link(&host));
    // Without the author's comments, which may give solutions away.
    let text = pack.and_then(|pack| pack.to_ron().map_err(|error| error.explain()));
    saving::export_ron(&mut commands, name, text, |file, path, commands| {
        save_if(commands, |pack, queue| pack.is_unsaved() || !pack.is_own(queue.data()));
        // After the save, whose own question comes first.
        in_turn(commands, |world| tell_of_export(&mut world.commands(), file, path, link));
    });
}

pub(super) fn save_if(commands: &mut Commands, is_due: fn(&mut OpenPack, &SaveQueue) -> bool) {
    EditedPack::with_document(commands, is_due, |is_due, commands| {
        if is_due {
            commands.run_system_cached(saving::save::<EditedPack>);
        }
    });
}

fn tell_of_export(commands: &mut Commands, file: FileName, path: String, link: Option<Words>) {
    let link = link.map(|words| Choice::new(Icon::Link, words, super::menus::copy_the_pack));
    let picture = Choice::new(Icon::Image, say!("export-pack-picture"), export_picture);
    let choices = link.into_iter().chain([picture]).map(Choice::not_by_default).collect();
    tell_of_file(
        commands,
        say!("pack-exported"),
        say!("pack-exported-about", path = path),
        file,
        choices,
    );
}

fn export_picture(editor: Res<EditedPack>, mut commands: Commands) {
    let (sketch, title) = (&editor.sketch, editor.title());
    let labelled = |(level, number): (&Level, usize)| {
        let name = Some(level.name()).filter(|it| Export::can_draw(it)).unwrap_or_default();
        (level.board().grid().clone(), [format!("{number}  {name}"), String::new()])
    };
    let subject = Subject::Boards(sketch.levels.iter().zip(1..).map(labelled).collect());
    let export = captioned(&title, &sketch.author, None).in_place(Place::or_usual(&sketch.place));
    pictures::export(&mut commands, title, Draw { export, subject });
}
