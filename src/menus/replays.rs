//! The saved replays, newest first.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use marble_core::{Diagnostic, Replay, Status};

use super::gallery::{self, Gallery, Page};
use super::go_to_title;
use super::thumbnails::Thumbnails;
use crate::board::Palette;
use crate::game::Origin;
use crate::input::{Action, Prompts};
use crate::interface::{Element, Focus, Interface, Layer};
use crate::notices::Notices;
use crate::phase::Phase;
use crate::question::{self, Choice};
use crate::replay;
use crate::saving::{Data, Saved};
use crate::screen::{self, Screen, on};
use crate::stars::{Scores, star_row};
use crate::theme::*;
use crate::waiting::wait_for;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (act.in_set(Phase::Session), show.in_set(Phase::Presentation))
            .distributive_run_if(on(Screen::Replays)),
    );
}

struct SavedReplay {
    path: PathBuf,
    replay: Result<Replay, Diagnostic>,
    date: String,
}

impl SavedReplay {
    fn dated((path, replay): (PathBuf, Result<Replay, Diagnostic>)) -> Arc<Self> {
        let time = path
            .metadata()
            .and_then(|it| it.modified())
            .ok()
            .and_then(|time| jiff::Timestamp::try_from(time).ok());
        let date = time.map(|time| {
            jiff::tz::TimeZone::system().to_datetime(time).strftime("%-d %b %Y").to_string()
        });
        Arc::new(Self { path, replay, date: date.unwrap_or_default() })
    }
}

#[derive(Resource)]
struct Shelf {
    files: Vec<Arc<SavedReplay>>,
    /// Takes the focus, and decides the page.
    chosen: usize,
}

pub(super) fn go_to_replays(world: &mut World) {
    let (folder, flush) = (world.resource::<Data>().0.clone(), world.resource::<Saved>().flusher());
    let read = move |_, _: &_| {
        flush();
        Ok(folder.saved_replays().into_iter().map(SavedReplay::dated).collect())
    };
    wait_for(world, "Reading replays…", read, |world, files| {
        world.insert_resource(Shelf { files, chosen: 0 });
        screen::enter(world, Screen::Replays);
    });
}

fn act(mut actions: MessageReader<Action>, focus: Res<Focus>, mut commands: Commands) {
    for action in actions.read() {
        match (action, focus.number_after("replay ")) {
            (Action::Back | Action::Cancel, _) => commands.queue(go_to_title),
            (Action::Delete, Some(index)) => {
                commands.queue(move |world: &mut World| offer_to_delete(world, index))
            }
            _ => {}
        }
    }
}

fn offer_to_delete(world: &mut World, index: usize) {
    let Some(path) = world.resource::<Shelf>().files.get(index).map(|file| file.path.clone())
    else {
        return;
    };
    let question = format!(
        "{} will be gone for good. Your stars are kept.",
        clipped(&path.file_name().unwrap_or_default().to_string_lossy(), 80)
    );
    let delete =
        Choice::new(Icon::Trash2, "Delete", move |world| match std::fs::remove_file(&path) {
            Ok(()) => {
                let mut shelf = world.resource_mut::<Shelf>();
                shelf.files.retain(|file| file.path != path);
                shelf.chosen = index.min(shelf.files.len().saturating_sub(1));
            }
            Err(error) => world
                .resource_mut::<Notices>()
                .warn(format!("Cannot delete {}: {error}", path.display())),
        });
    question::ask(world, "Delete this replay?", &question, [delete.not_by_default()]);
}

fn show(
    shelf: Res<Shelf>,
    (mut thumbnails, mut scores): (Thumbnails, Scores),
    prompts: Prompts,
    mut interface: ResMut<Interface>,
) {
    let gallery = Gallery::new(thumbnails.room(), 0.0);
    let page = Page { chosen: shelf.chosen, count: shelf.files.len() };
    let mut keys = vec![prompts.chip(Action::Cancel, "Main menu", false)];
    keys.extend(prompts.shortcut(Action::Delete, "Delete").filter(|_| page.count > 0));
    let content = match page.count {
        0 => gallery::nothing_yet(Icon::Film, "Every win is saved here. Go and win a level!"),
        _ => gallery.grid(page, |index| card(&shelf, index, gallery, &mut thumbnails, &mut scores)),
    };
    let turner = page.turner(|world, index| world.resource_mut::<Shelf>().chosen = index);
    let header = [heading("Replays"), turner];
    interface.show(
        Layer::Screen,
        gallery::screen(
            "replays",
            thumbnails.backdrop(Palette::USUAL),
            header,
            vec![content],
            keys,
        ),
    );
}

fn card(
    shelf: &Shelf,
    index: usize,
    gallery: Gallery,
    thumbnails: &mut Thumbnails,
    scores: &mut Scores,
) -> Element {
    let (file, side, id) =
        (Arc::clone(&shelf.files[index]), gallery.picture_side(), format!("replay {index}"));
    let card = match &file.replay {
        Ok(replay) => {
            let moves = counted(replay.moves().len(), "move");
            let result = match replay.status() {
                Status::Won => {
                    star_row(scores.stars_for(replay.level(), replay.moves().len() as u32), 14.0)
                }
                _ => row(0.0).child(caption("No win").unbroken()),
            };
            let about =
                if gallery.is_roomy() { format!("{moves}  ·  {}", file.date) } else { moves };
            let result = result.child(
                caption(about).unbroken().style(|node| node.margin = px(space::TINY).left()),
            );
            let picture = thumbnails.of(replay.level().board().grid(), Palette::USUAL, side);
            gallery.card(id, picture, replay.level().name(), result)
        }
        Err(_) => {
            let picture = gallery.no_picture();
            gallery.card(
                id,
                picture,
                &marble_store::name_from_path(&file.path),
                caption("Cannot be read").unbroken().coloured(TROUBLE),
            )
        }
    };
    let delete = gallery
        .corner_button(Icon::Trash2, &format!("delete {index}"))
        .on_press(move |world| offer_to_delete(world, index));
    card.child(delete).on_press(move |world| {
        world.resource_mut::<Shelf>().chosen = index;
        match &file.replay {
            Ok(replay) => replay::watch(world, replay.clone(), Origin::Single),
            Err(error) => world.resource_mut::<Notices>().warn(error),
        }
    })
}
