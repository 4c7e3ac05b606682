//! The words on an exported picture, which has only the game's own font.

use marble_core::Level;
use marble_picture::Export;

use crate::locale::{Language, say};
use crate::model::game::Origin;

/// In English. A title or an author that cannot be drawn is left out.
pub fn captioned(title: &str, author: &str, par: Option<u32>) -> Export {
    let [title, author] =
        [title, author].map(|text| if Export::can_draw(text) { text } else { "" });
    let details: Vec<String> = Language::ENGLISH.speak(|| {
        let par = par.map(|par| say!("card-par", par = par));
        let author = (!author.is_empty()).then(|| say!("by-author", author = author));
        par.into_iter().chain(author).map(String::from).collect()
    });
    Export::default().with_caption(title, &details.join("  ·  "))
}

/// A daily or an endless level is named in the player's language. Where that cannot be drawn, the
/// title says in English which kind of level it is.
pub fn title_of(level: &Level, origin: &Origin) -> String {
    Language::ENGLISH.speak(|| match origin {
        Origin::Daily if !Export::can_draw(level.name()) => String::from(say!("daily-level")),
        Origin::Endless(_) if !Export::can_draw(level.name()) => String::from(say!("endless")),
        _ => level.name().to_owned(),
    })
}
