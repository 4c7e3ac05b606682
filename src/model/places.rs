//! Which place a level is played in.

use marble_core::Level;

use super::campaign::chapter_with;
use super::game::Origin;
use crate::locale::place_name;
pub use marble_picture::places::Place;

pub fn place_of(level: &Level, origin: &Origin) -> &'static Place {
    Place::with_id(level.place()).unwrap_or_else(|| match origin {
        Origin::Chapter(chapter, _) => chapter.place,
        Origin::Daily | Origin::Endless(_) => on_the_tour(level),
        Origin::Single | Origin::File(_) | Origin::TestRun => {
            chapter_with(level).map_or_else(Place::usual, |chapter| chapter.place)
        }
    })
}

/// A level's own, or else its pack's.
pub fn own_place_or_packs(own: &str, of_the_pack: &str) -> &'static Place {
    Place::with_id(own).unwrap_or_else(|| Place::or_usual(of_the_pack))
}

/// Picks a place from the level's name. A generated level's name ends in its date or its number, so
/// the next level gets another place.
fn on_the_tour(level: &Level) -> &'static Place {
    let stops = Vec::from_iter(Place::all().iter().filter(|place| !place.is_side_path));
    stops[level.name().bytes().map(usize::from).sum::<usize>() % stops.len()]
}

/// In the player's language.
pub fn name_of(place: &Place) -> String {
    place_name(&place.id)
}

/// The asset of this name in the place's folder.
pub fn file_of(place: &Place, name: &str) -> String {
    format!("places/{}/{name}", place.id)
}
