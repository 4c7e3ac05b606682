//! Drafts of packs.

use std::fs;

use marble_store::DataFolder;

#[test]
fn the_frozen_draft_of_a_pack_opens_whole_and_stays_version_2() {
    let folder = tempfile::tempdir().unwrap();
    let (data, path) = (DataFolder::at(folder.path()), folder.path().join("drafts/1.ron"));
    fs::create_dir(folder.path().join("drafts")).unwrap();
    fs::write(&path, include_str!("samples/draft-2-pack.ron")).unwrap();
    let (id, draft) = data.drafts().remove(0);
    assert_eq!(
        (draft.name.as_str(), draft.author.as_str(), draft.revision),
        ("Two short ones", "Mina", Some(3))
    );
    assert_eq!(draft.levels.clone().unwrap(), ["ME1-yexTVTToOJC", "ME2-YDAUaYtrLuKGaB"]);

    data.save_draft(id, Some(&draft)).unwrap();
    let text = fs::read_to_string(&path).unwrap();
    assert!(text.contains("version: 2,"), "{text}");
    assert_eq!(data.drafts(), [(id, draft)]);
}
