//! The words on an exported picture.

use marble_picture::Export;

use crate::locale::{Language, say};

/// In English, since a picture has only the game's own font.
pub fn captioned(title: &str, author: &str, par: Option<u32>) -> Export {
    let details: Vec<String> = Language::ENGLISH.speak(|| {
        let par = par.map(|par| say!("card-par", par = par));
        let author = (!author.is_empty()).then(|| say!("by-author", author = author));
        par.into_iter().chain(author).map(String::from).collect()
    });
    Export::default().with_caption(title, &details.join("  ·  "))
}
