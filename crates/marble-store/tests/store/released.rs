//! Whole data folders and exports, as the real game wrote them.

use std::fs;
use std::path::Path;

use marble_core::{Direction, Document};
use marble_store::{FileName, Progress, TrashedKind};

use crate::data_at;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples");

fn assert_has_the_win_and_the_game(progress: &Progress) {
    let level = progress.last_played().unwrap().0;
    let (game, _) = progress.unfinished(&level).unwrap();
    assert_eq!(progress.shortest_win(&level).unwrap(), [Direction::Right, Direction::Down]);
    assert_eq!((game.steps_done(), game.bookmark()), (5, Some(&[Direction::Right][..])));
}

#[test]
fn the_folder_of_release_91ae82b_opens_whole() {
    let (folder, sample) =
        (tempfile::tempdir().unwrap(), Path::new(SAMPLES).join("folder-91ae82b"));
    // Its drafts name their files by whole paths.
    let here = format!("{}", folder.path().display()).replace('\\', "/");
    for entry in
        walkdir::WalkDir::new(&sample).into_iter().flatten().filter(|it| it.path().is_file())
    {
        let copy = folder.path().join(entry.path().strip_prefix(&sample).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::write(copy, fs::read_to_string(entry.path()).unwrap().replace("/tmp/player", &here))
            .unwrap();
    }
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
        (data.import_files(&imported, |_| true).unwrap(), &*imported.settings.author),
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
