//! Whole data folders and exports, as the real game wrote them.

use std::fs;
use std::path::Path;

use marble_core::{Board, Direction, Document, Level};
use marble_store::{DataFolder, FileName, Keyed, Progress, TrashedKind};

use crate::browser::Local;
use crate::data_at;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples");

fn copy_of(sample: &str) -> tempfile::TempDir {
    let (folder, sample) = (tempfile::tempdir().unwrap(), Path::new(SAMPLES).join(sample));
    // The drafts of 91ae82b name their files by whole paths.
    let here = format!("{}", folder.path().display()).replace('\\', "/");
    for entry in
        walkdir::WalkDir::new(&sample).into_iter().flatten().filter(|it| it.path().is_file())
    {
        let copy = folder.path().join(entry.path().strip_prefix(&sample).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        let text = String::from_utf8(fs::read(entry.path()).unwrap());
        let bytes =
            text.map_or_else(|it| it.into_bytes(), |it| it.replace("/tmp/player", &here).into());
        fs::write(copy, bytes).unwrap();
    }
    folder
}

fn assert_has_the_win_and_the_game(progress: &Progress) {
    let level = progress.last_played().unwrap().0;
    let (game, _) = progress.unfinished(&level).unwrap();
    assert_eq!(progress.shortest_win(&level).unwrap(), [Direction::Right, Direction::Down]);
    assert_eq!((game.steps_done(), game.bookmark()), (5, Some(&[Direction::Right][..])));
}

#[test]
fn the_folder_of_release_91ae82b_opens_whole() {
    let folder = copy_of("folder-91ae82b");
    let data = data_at(&folder);
    let ((progress, None), (settings, None)) = (data.load_progress(), data.load_settings()) else {
        panic!("a file is not read")
    };
    assert_has_the_win_and_the_game(&progress);
    assert_eq!(
        (&*settings.author, settings.drag_threshold, settings.buttons.len()),
        ("Mina", 64, 2)
    );
    let drafts = data.drafts().into_iter().map(|it| it.1.unwrap().1);
    let drafts = drafts
        .map(|it| (it.file.unwrap().to_string(), it.rows.concat(), it.levels.map(|it| it.len())));
    assert_eq!(
        Vec::from_iter(drafts),
        [
            ("levels/two.ron".into(), "R.#O".into(), Some(2)),
            ("levels/corner.ron".into(), "R...#.#.O".into(), None)
        ]
    );
    assert!(data.saved_replays().remove(0).1.is_ok());
    let trashed = data.trash().remove(0);
    assert!(matches!(trashed.kind, Ok(TrashedKind::Deleted(Document::Level(_)))));
    data.restore(&trashed.file, |_| Ok(())).unwrap();
    let names = data.own_levels().into_iter().map(|it| it.1.unwrap().levels()[0].name().to_owned());
    assert_eq!(Vec::from_iter(names), ["Unwanted", "Corner", "A"]);
}

/// It holds version 3 of progress, of a draft and of a pack, and version 1 of `packs.ron`.
#[test]
fn the_frozen_export_of_version_1_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let data = data_at(&folder);
    let imported = data.read_export(&(&*Path::new(SAMPLES).join("export-1.zip")).into()).unwrap();
    assert_has_the_win_and_the_game(&imported.progress);
    assert_eq!(
        (data.import_files(&imported, &Default::default()).files, &*imported.settings.author),
        (4, "Mina")
    );
    assert_eq!(data.drafts().remove(0).1.unwrap().1.file, Some(FileName::new("levels/corner.ron")));
    let Ok((Document::Pack(pack), _)) = data.read_document(&FileName::new("levels/two.ron")) else {
        panic!("no pack")
    };
    assert!(data.is_own_pack(pack.id()));
}

#[test]
fn the_frozen_recent_changes_of_version_3_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("recent-1.ron"), include_str!("../samples/recent-3.ron")).unwrap();
    let progress = data_at(&folder).load_progress().0;
    let first = marble_core::Board::from_rows(&["#######", "#R...O#", "#######"]).unwrap();
    assert_eq!(progress.shortest_win(&marble_core::Level::new(first)).unwrap().len(), 1);
    assert_eq!(progress.last_played().unwrap().0.name(), "Corner");
}

/// What the folder and the browser's keys of that release have in common.
fn assert_has_what_306fcd2_stored(data: &DataFolder) {
    let ((progress, None), (settings, None)) = (data.load_progress(), data.load_settings()) else {
        panic!("a file is not read")
    };
    let level = |rows: &[&str]| Level::new(Board::from_rows(rows).unwrap());
    assert_eq!(
        (progress.wins(), progress.endless_wins("Gentle"), settings.high_contrast),
        (4, 1, true)
    );
    assert_eq!(
        (progress.has_won_day("2026-12-31"), progress.endless_level("Gentle").is_some()),
        (true, true)
    );
    assert_eq!(
        [&["R.O"][..], &["R.", "#O"]].map(|it| progress.needed_help(&level(it))),
        [false, true]
    );
    let unfinished = progress.last_played().unwrap().0;
    let (game, _) = progress.unfinished(&unfinished).unwrap();
    assert_eq!((game.steps_done(), game.bookmark()), (2, Some(&[Direction::Right][..])));
    assert!(progress.was_shown(&unfinished));

    let Ok((Document::Pack(pack), _)) = data.read_document(&FileName::new("levels/three.ron"))
    else {
        panic!("no pack")
    };
    assert!(data.is_own_pack(pack.id()));
    assert_eq!(progress.results(&pack, "").unwrap().attempts().len(), 2);
    assert_eq!(data.saved_replays().iter().filter(|it| it.1.is_ok()).count(), 4);
    let (_, in_pack) = data.take_draft(1798731274659594).unwrap();
    assert_eq!(
        (&*in_pack.note, &*in_pack.pack_id, in_pack.in_pack.unwrap().index),
        ("Soon.", pack.id(), 0)
    );
    assert_eq!(data.take_draft(1798731274527357).unwrap().1.levels.unwrap().len(), 2);

    let kind = |kind| match kind {
        TrashedKind::Deleted(_) => "deleted",
        TrashedKind::Earlier(_) => "earlier",
        TrashedKind::Draft(_) => "draft",
        TrashedKind::Progress(_) => "progress",
        TrashedKind::Export => "",
    };
    let mut kinds = Vec::from_iter(data.trash().into_iter().map(|it| kind(it.kind.unwrap())));
    kinds.sort_unstable();
    assert_eq!(kinds.join(" ").trim(), "deleted deleted deleted draft earlier earlier progress");
}

#[test]
fn the_folder_of_release_306fcd2_opens_whole() {
    let folder = copy_of("folder-306fcd2");
    let data = data_at(&folder);
    assert_has_what_306fcd2_stored(&data);
    let of_an_outside_file = data.take_draft(1798731274304632).unwrap().1;
    assert!(of_an_outside_file.file_text.unwrap().starts_with("// Private."));
    let results = data.read_document(&FileName::new("exports/three-results-kim.ron")).unwrap().0;
    assert!(matches!(results, Document::Results(_)));
    let replaced = data.restore(&FileName::new("trash/levels/all.zip"), |_| Ok(())).unwrap();
    assert_eq!(replaced, Some(FileName::new("exports/all-2.zip")));

    let (elsewhere, export) = (
        tempfile::tempdir().unwrap(),
        data.read_export(&FileName::new("exports/all.zip")).unwrap(),
    );
    let files = data_at(&elsewhere).import_files(&export, &Default::default()).files;
    assert_eq!((export.progress.wins(), files), (4, 9));
}

#[test]
fn the_keys_that_release_306fcd2_left_in_a_browser_open_whole() {
    let local = Local::default();
    *local.keys.lock().unwrap() =
        ron::from_str(include_str!("../samples/browser-306fcd2.ron")).unwrap();
    assert_has_what_306fcd2_stored(&DataFolder::new(Keyed(local)));
}
