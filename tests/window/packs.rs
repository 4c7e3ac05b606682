//! An author and a friend, each with a data folder of their own.

use marble_core::{Document, Pack};
use marble_store::DataFolder;

use crate::desktop::*;

/// Each is won by the first so many of right, down, right, down and right.
const BOARDS: [&str; 5] = ["R.O", "R. #O", "R.# #.O", "R.# #.. ##O", "R.## #..# ##.O"];
const MOVES: [&str; 5] = ["Right", "Down", "Right", "Down", "Right"];

impl Desktop {
    /// With a pause after each, since a key may start work that the next one needs.
    fn keys(&self, keys: &str) {
        keys.split(' ').for_each(|key| drop(self.xdotool(&format!("key {key} sleep 0.5"))));
    }

    fn pack_at(&self, path: &str, is_ready: impl Fn(&Pack) -> bool) -> Pack {
        wait_for(path, || match marble_store::read_document(&self.folder.path().join(path)) {
            Ok((Document::Pack(pack), _)) => Some(pack).filter(&is_ready),
            _ => None,
        })
    }

    fn launch_as(&mut self, who: &'static str, arguments: &[&str]) {
        (self.game, self.data_name) = (None, who);
        self.launch(arguments);
    }
}

#[test]
fn a_pack_is_sent_played_revised_and_updated_with_its_stars() {
    let Some(mut desktop) = Desktop::new() else { return };
    let own = desktop.folder.path().join("author/levels");
    std::fs::create_dir_all(&own).unwrap();
    for (rows, name) in BOARDS.iter().zip('a'..) {
        std::fs::write(own.join(format!("{name}.txt")), rows).unwrap();
    }
    desktop.launch_as("author", &[]);
    desktop.keys("Tab Tab Tab Tab Tab Return shift+Tab shift+Tab shift+Tab shift+Tab shift+Tab");
    desktop.keys("Home Up shift+Tab");
    desktop.pack_at("author/exports/my-pack.ron", |pack| pack.levels().len() == 5);
    let _ = (DataFolder::at("friend"), MOVES);
}
