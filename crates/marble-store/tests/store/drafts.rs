//! Drafts, and who may touch them.

use std::fs;

use marble_store::{Draft, FileName, OwnedDraft, PlaceInPack, StoreError};

use crate::data_at;

/// Saving it again must lose nothing either.
fn opened(sample: &str) -> Draft {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("drafts")).unwrap();
    fs::write(folder.path().join("drafts/1.ron"), sample).unwrap();
    let data = data_at(&folder);
    let (owned, draft) = data.take_draft(1).unwrap();
    data.save_draft(&owned, Some(&draft)).unwrap();
    assert_eq!(data.drafts().remove(0).1.unwrap(), (1, draft.clone()));
    draft
}

#[test]
fn the_frozen_drafts_open_whole() {
    let level = opened(include_str!("../samples/draft-2.ron"));
    assert_eq!((&*level.name, level.rows.join(" ")), ("Half a tunnel", "R~%1 SC_D".to_owned()));
    let pack = opened(include_str!("../samples/draft-2-pack.ron"));
    assert_eq!((&*pack.name, &*pack.author, pack.revision), ("Two short ones", "Mina", Some(3)));
    assert_eq!(pack.levels.unwrap(), ["ME1-yexTVTToOJC", "ME2-YDAUaYtrLuKGaB"]);
    let with_an_idea = opened(include_str!("../samples/draft-4.ron"));
    assert_eq!(with_an_idea.idea, ["red stops against red"]);
    let in_pack = opened(include_str!("../samples/draft-3.ron"));
    let place = PlaceInPack { index: 1, replaces: Some("ME1-yexTVTToOJC".to_owned()) };
    assert_eq!(
        (in_pack.in_pack, in_pack.file, &*in_pack.pack_id),
        (Some(place), Some(FileName::new("levels/two.ron")), "0123abcd")
    );
}

#[test]
fn a_draft_is_its_running_copys_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (one, other, owned) = (data_at(&folder), data_at(&folder), OwnedDraft::new(1));
    one.save_draft(&owned, Some(&Draft::default())).unwrap();
    other.tidy();
    assert!(other.is_draft_in_use(1) && matches!(other.take_draft(1), Err(StoreError::DraftInUse)));
    drop(owned);
    assert!(other.take_draft(1).is_ok());
}
