//! Exporting and importing all of a player's data.

use std::fs;
use std::io::Write;
use std::path::Path;

use marble_core::{Board, Control, Level, Replay, parse_moves};
use marble_store::{
    Change, DataFolder, Draft, FileName, OwnedDraft, Progress, StoreError, Transfer,
};
use zip::write::SimpleFileOptions;

use crate::{data_at, store};

fn replay(moves: &str) -> Replay {
    Replay::new(Level::new(Board::from_rows(&["R.", ".O"]).unwrap()), &parse_moves(moves).unwrap())
        .unwrap()
}

fn import(data: &DataFolder, file: &Path) -> Result<(Progress, usize), StoreError> {
    let import = data.read_export(&file.into())?;
    Ok((import.progress.clone(), data.import_files(&import, &Control::default()).files))
}

fn zip_of(folder: &Path, files: &[(&str, &[u8])]) -> std::path::PathBuf {
    let path = folder.join("made.zip");
    let mut zip = zip::ZipWriter::new(fs::File::create(&path).unwrap());
    let needed: [(&str, &[u8]); 4] = [
        ("marble-escape.ron", b"(version: 1)"),
        ("settings.ron", b"(version: 2)"),
        ("packs.ron", b"(version: 1, ids: [])"),
        ("progress.ron", b"(version: 3, wins: {}, unfinished: {})"),
    ];
    for (name, bytes) in
        needed.iter().filter(|it| files.iter().all(|other| other.0 != it.0)).chain(files)
    {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap();
    path
}

#[test]
fn an_import_adds_all_that_was_exported_replaces_nothing_and_adds_nothing_twice() {
    let root = tempfile::tempdir().unwrap();
    let ([old, new], file) =
        (["old", "new"].map(|it| data_at(root.path().join(it))), root.path().join("all.zip"));
    let mut draft = Draft::default();
    draft.file = Some(old.add_own("a", "// Old.\nR.O").unwrap());
    old.save_draft(&OwnedDraft::new(5), Some(&draft)).unwrap();
    old.save_replay(&replay("RD")).unwrap();
    old.note_own_pack("mine").unwrap();
    let progress = store(&old, &[Change::won(&replay("RD"), false).unwrap()]).unwrap();
    old.export_all(
        &Transfer { progress, ..Transfer::default() },
        &(&*file).into(),
        &Control::default(),
    )
    .unwrap();

    new.add_own("a", "O.R").unwrap();
    let mut progress = store(&new, &[Change::won(&replay("RLRD"), false).unwrap()]).unwrap();
    let cut_short = Control::watched_by(|it| _ = (it.percent() > 10).then(|| it.cancel()));
    let first = new.import_files(&new.read_export(&(&*file).into()).unwrap(), &cut_short);
    assert_eq!((first.files, first.is_cut_short), (1, true));
    for still_to_add in [2, 0] {
        let (imported, added) = import(&new, &file).unwrap();
        assert_eq!(added, still_to_add);
        progress.merge(&imported);
        let texts =
            Vec::from_iter(new.own_levels().iter().map(|it| new.read_bytes(&it.0).unwrap()));
        assert_eq!(texts, [&b"O.R"[..], b"// Old.\nR.O"]);
        let drafts = Vec::from_iter(new.drafts().into_iter().map(|it| it.1.unwrap().1.file));
        assert_eq!(drafts, [Some(FileName::new("levels/a-2.ron"))]);
        assert!(new.saved_replays().len() == 1 && new.is_own_pack("mine"));
        assert_eq!(progress.shortest_win(replay("").level()).unwrap().len(), 2);
    }
}

#[test]
fn no_imported_name_or_draft_points_outside_the_data_folder() {
    let root = tempfile::tempdir().unwrap();
    let (data, outside) = (data_at(root.path().join("deep/data")), root.path().join("outside"));
    fs::create_dir_all(root.path().join("deep/data/levels")).unwrap();
    fs::create_dir(&outside).unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink(&outside, root.path().join("deep/data/levels/link")).unwrap();
    let names = [
        "levels/../../../outside/a.ron",
        "levels//b.ron",
        "levels/..\\..\\c.ron",
        "levels/link/d.ron",
        "levels/C:e.ron",
        "levels/nul.ron",
        "levels/.f",
        "replays/../g.ron",
    ];
    let mut files = Vec::from_iter(names.map(|name| (name, &b"R.O"[..])));
    files.extend([
        ("../h.ron", &b"R.O"[..]),
        ("drafts/1.ron", br#"(version: 3, file: "/etc/hosts")"#),
        ("drafts/../2.ron", br#"(version: 3, name: "b", file: "levels/../../x.ron")"#),
    ]);
    assert_eq!(import(&data, &zip_of(root.path(), &files)).unwrap().1, names.len() + 2);
    assert_eq!(data.own_levels().len() + data.saved_replays().len(), names.len());
    assert_eq!(
        Vec::from_iter(data.drafts().into_iter().map(|it| it.1.unwrap().1.file)),
        [None, None]
    );
    assert_eq!(
        [outside, root.path().join("deep"), root.path().into()]
            .map(|it| it.read_dir().unwrap().count()),
        [0, 1, 3]
    );
}

#[test]
fn a_made_up_win_is_left_out() {
    let root = tempfile::tempdir().unwrap();
    let progress = br#"(version: 3, unfinished: {}, wins: {"R./.O": (best: "R", without_ghosts: true), "RO": (best: "R", without_ghosts: true)})"#;
    let imported = import(&data_at(&root), &zip_of(root.path(), &[("progress.ron", progress)]));
    assert_eq!(imported.unwrap().0.wins(), 1);
}

#[test]
fn what_is_damaged_newer_or_too_large_is_refused_and_stores_nothing() {
    let root = tempfile::tempdir().unwrap();
    let (data, huge) = (data_at(root.path().join("data")), vec![0; 257 << 20]);
    for (file, cause) in [
        (("progress.ron", &b"(wins"[..]), "progress.ron (line 1"),
        (("marble-escape.ron", b"(version: 2)"), "newer release"),
        (("levels/b.ron", &huge), "256 MiB"),
    ] {
        let refusal =
            import(&data, &zip_of(root.path(), &[("levels/a.ron", b"R.O"), file])).err().unwrap();
        assert!(
            refusal.to_string().contains(cause) && !root.path().join("data").exists(),
            "{refusal}"
        );
    }
}

#[test]
fn an_export_is_read_inside_a_folder_zipped_again_or_not() {
    let root = tempfile::tempdir().unwrap();
    let parts: [(&str, &[u8]); 5] = [
        ("marble-escape.ron", b"(version: 1)"),
        ("settings.ron", b"(version: 2)"),
        ("packs.ron", b"(version: 1, ids: [])"),
        ("progress.ron", b"(version: 3, wins: {}, unfinished: {})"),
        ("levels/a.ron", b"R.O"),
    ];
    let (by_finder, by_windows, unpacked) =
        ["finder.zip", "windows.zip", "all"].map(|it| root.path().join(it)).into();
    for (file, separator) in [(&by_finder, "/"), (&by_windows, "\\")] {
        let mut zip = zip::ZipWriter::new(fs::File::create(file).unwrap());
        for (name, bytes) in parts.into_iter().chain([("levels/.DS_Store", &b"\0"[..])]) {
            let fork = format!("__MACOSX/all/{}", name.replace("a.ron", "._a.ron"));
            for name in [fork, format!("all/{name}")] {
                zip.start_file(name.replace('/', separator), SimpleFileOptions::default()).unwrap();
                zip.write_all(bytes).unwrap();
            }
            fs::create_dir_all(unpacked.join("levels")).unwrap();
            fs::write(unpacked.join(name), bytes).unwrap();
        }
        zip.finish().unwrap();
    }
    for (index, file) in [by_finder, by_windows, unpacked].iter().enumerate() {
        let data = data_at(root.path().join(index.to_string()));
        assert_eq!(import(&data, file).unwrap().1, 1, "{file:?}");
        assert_eq!(data.own_levels()[0].0, FileName::new("levels/a.ron"));
    }
}
