//! The words on an exported picture.

use marble_picture::Export;

use crate::locale::say;

/// A title or an author that no font can draw is left out.
pub fn captioned(title: &str, author: &str, par: Option<u32>) -> Export {
    let [title, author] =
        [title, author].map(|text| if Export::can_draw(text) { text } else { "" });
    let par = par.map(|par| say!("card-par", par = par));
    let author = (!author.is_empty()).then(|| say!("by-author", author = author));
    let details = Vec::from_iter(par.into_iter().chain(author).map(String::from));
    Export::default().with_caption(title, &details.join("  ·  "))
}
