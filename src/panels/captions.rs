//! The words on an exported picture.

use marble_picture::Export;

use crate::locale::say;

pub fn captioned(title: &str, author: &str, par: Option<u32>) -> Export {
    let par = par.map(|par| say!("card-par", par = par));
    let author = (!author.is_empty()).then(|| say!("by-author", author = author));
    let details: Vec<String> = par.into_iter().chain(author).map(String::from).collect();
    Export::default().with_caption(title, &details.join("  ·  "))
}
