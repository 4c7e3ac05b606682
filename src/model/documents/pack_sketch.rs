//! A pack in the making, which may have no level yet.

use marble_core::{Document, Grid, Level, Pack};
use marble_store::Draft;

use super::Content;
use crate::locale::{Explain, Words};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PackSketch {
    pub name: String,
    pub author: String,
    pub note: String,
    pub place: String,
    pub revision: Option<u32>,
    pub levels: Vec<Level>,
}

/// The author of `levels`, if they name exactly one.
fn common_author(levels: &[Level]) -> Option<&str> {
    let mut authors = levels.iter().map(Level::author).filter(|it| !it.is_empty());
    authors.next().filter(|&first| authors.all(|it| it == first))
}

impl PackSketch {
    /// An empty pack, credited to whoever made `levels`, or else to `author`.
    pub fn blank(author: &str, levels: &[Level]) -> Self {
        Self { author: common_author(levels).unwrap_or(author).to_owned(), ..Self::default() }
    }

    /// A pack that has no author gets that of its levels.
    pub fn insert(&mut self, index: usize, levels: &[Level]) {
        self.levels.splice(index..index, levels.iter().cloned());
        if self.author.is_empty() {
            common_author(&self.levels).unwrap_or_default().clone_into(&mut self.author);
        }
    }

    pub fn of(pack: &Pack) -> Self {
        let [name, author, note, place] =
            [pack.name(), pack.author(), pack.note(), pack.place()].map(str::to_owned);
        Self {
            name,
            author,
            note,
            place,
            revision: pack.revision(),
            levels: pack.levels().to_vec(),
        }
    }

    /// Where `level`, which stood at `index`, is now.
    pub fn index_of(&self, level: &Level, index: usize) -> Option<usize> {
        if self.levels.get(index) == Some(level) {
            return Some(index);
        }
        marble_core::sure_origins(std::slice::from_ref(level), &self.levels)
            .iter()
            .position(Option::is_some)
    }

    pub fn pack(&self, id: &str) -> Result<Pack, Words> {
        let pack = Pack::new(self.levels.clone()).and_then(|it| {
            it.with_id(id)?
                .with_name(&self.name)?
                .with_author(&self.author)?
                .with_note(&self.note)?
                .with_place(&self.place)
        });
        Ok(pack.map_err(|error| error.explain())?.with_revision(self.revision))
    }
}

impl Content for PackSketch {
    fn of_document(document: &Document) -> Option<Self> {
        match document {
            Document::Pack(pack) => Some(Self::of(pack)),
            Document::Level(_) | Document::Replay(_) | Document::Results(_) => None,
        }
    }

    fn to_document(&self, pack_id: &str) -> Result<Document, Words> {
        self.pack(pack_id).map(Document::Pack)
    }

    /// Reads the pack from `draft`, skipping any level whose code is damaged.
    fn from_draft(draft: &Draft) -> Option<Self> {
        let [name, author, note, place] =
            [&draft.name, &draft.author, &draft.note, &draft.place].map(String::clone);
        let level =
            |code: &String| Some(Document::parse(code.as_bytes()).ok()?.levels()[0].clone());
        let levels = draft.levels.iter().flatten().filter_map(level).collect();
        Some(Self { name, author, note, place, revision: draft.revision, levels })
    }

    fn to_draft(&self) -> Draft {
        let mut draft = Draft::default();
        [draft.name, draft.author, draft.note, draft.place] =
            [&self.name, &self.author, &self.note, &self.place].map(String::clone);
        draft.rows = self.levels.first().map(|it| it.board().grid().to_rows()).unwrap_or_default();
        draft.levels = Some(self.levels.iter().map(Level::to_share_code).collect());
        draft.revision = self.revision;
        draft
    }

    fn name(&self) -> &str {
        &self.name
    }

    fn grid_unlike(&self, other: &Self) -> Option<&Grid> {
        let unlike = self.levels.iter().find(|level| !other.levels.contains(level));
        Some(unlike.or(self.levels.first())?.board().grid())
    }
}
