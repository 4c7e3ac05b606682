//! An author and a friend, each with a data folder of their own.

use marble_core::{Document, Pack};
use marble_store::{DataFolder, Disk};

use crate::desktop::*;

/// Each is won by so many of right, down, right and down.
const LEVELS: [(&str, usize); 6] =
    [("R.O", 1), ("R. #O", 2), ("R.. #.. ##O", 2), ("R.# #.O", 3), ("R.# #.. ##O", 4), ("R..O", 1)];

impl Desktop {
    /// With a pause after each, since a key may start work that the next one needs.
    fn keys(&self, keys: &str) {
        keys.split(' ').for_each(|key| drop(self.xdotool(&format!("key {key} sleep 0.6"))));
    }

    fn pack_at(&self, path: &str, is_ready: impl Fn(&Pack) -> bool) -> Pack {
        wait_for(path, || match marble_store::read_document(&self.folder.path().join(path)) {
            Ok((Document::Pack(pack), _)) => Some(pack).filter(&is_ready),
            _ => None,
        })
    }

    fn open_as(&mut self, who: &'static str, arguments: &[&str]) {
        (self.game, self.data_name) = (None, who);
        self.open_window(arguments);
        self.wait_for_cards();
    }

    fn wait_for_cards(&self) {
        wait_for("red marbles", || (self.screenshot().count(is_red) > 200).then_some(()));
        self.xdotool("sleep 1");
    }
}

#[test]
fn a_pack_is_sent_played_revised_and_updated_with_its_stars() {
    let Some(mut desktop) = Desktop::new() else { return };
    desktop.xdotool("mousemove 0 0");
    let own = desktop.folder.path().join("author/levels");
    std::fs::create_dir_all(&own).unwrap();
    for ((rows, _), name) in LEVELS.iter().zip('a'..) {
        std::fs::write(own.join(format!("{name}.txt")), rows).unwrap();
    }
    desktop.open_as("author", &[]);
    desktop.keys("Tab Tab Tab Tab Return Down Return");
    desktop.wait_for_cards();
    // Past the other cards to "Make a pack", five picks, "Pack 5 levels", and "Export" under the usual name.
    desktop.keys(
        "End Tab Tab Return Home Return Tab Return Tab Return Tab Return Tab Return End Tab Return",
    );
    desktop.keys("End Tab Tab Tab Tab Tab Return Return");
    let first = desktop.pack_at("author/exports/my-pack.ron", |pack| pack.levels().len() == 5);
    desktop.pack_at("author/levels/my-pack.ron", |pack| *pack == first);

    desktop.open_as("friend", &["author/exports/my-pack.ron"]);
    desktop.keys("End Tab Return");
    desktop.pack_at("friend/levels/my-pack.ron", |pack| *pack == first);
    desktop.keys("Home Return");
    let friend = DataFolder::new(Disk::at(&desktop.data()));
    let wins = |pack: &Pack| {
        let progress = friend.load_progress().0;
        Vec::from_iter(pack.levels().iter().map(|level| progress.shortest_win(level).is_some()))
    };
    for (place, (_, moves)) in LEVELS[..5].iter().enumerate() {
        desktop.keys(&["Right", "Down", "Right", "Down"][..*moves].join(" "));
        wait_for("a win", || wins(&first)[place].then_some(()));
        desktop.click_primary_button();
        desktop.xdotool("mousemove 0 0 sleep 1");
    }

    desktop.open_as("author", &["author/levels/my-pack.ron", "--edit"]);
    // A wall in level 3, and back to the pack.
    desktop.keys("Right Right Return Return Return ctrl+s Escape Down Down Down Return");
    desktop.pack_at("author/levels/my-pack.ron", |pack| pack.levels()[2] != first.levels()[2]);
    desktop.keys("End Tab Return Return");
    desktop.wait_for_cards();
    // The sixth level, and "Export" as revision 2.
    desktop.keys("Down Right Return End Tab Return End Tab Tab Tab Tab Tab Return Return");
    let second =
        desktop.pack_at("author/exports/my-pack-r2.ron", |pack| pack.revision() == Some(2));

    desktop.open_as("friend", &["author/exports/my-pack-r2.ron"]);
    // "Install", and from "Back" round to "Replace mine".
    desktop.keys("End Tab Return Tab Return");
    desktop.pack_at("friend/levels/my-pack.ron", |pack| *pack == second);
    assert_eq!(wins(&second), [true, true, false, true, true, false]);
    assert_eq!(friend.own_levels().len(), 1);
}
