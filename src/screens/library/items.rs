//! What My levels and its trash list.

use marble_core::{Diagnostic, Document, Grid, Level};
use marble_store::{DataFolder, Draft, FileName, Trashed, TrashedKind};

use crate::locale::{Words, say};
use crate::model::save_queue::SaveQueue;
use crate::panels::listing::SearchKeys;

pub(super) enum Item {
    Draft(u64, Draft),
    File(FileName, Result<Document, Diagnostic>),
    Trashed(Trashed),
}

/// Drafts first.
pub(super) fn own(queue: &SaveQueue) -> Vec<Item> {
    let drafts = queue.drafts().into_iter().map(|(id, draft)| Item::Draft(id, draft));
    let damaged =
        queue.data().drafts().into_iter().filter_map(|(file, read)| Some((file, Err(read.err()?))));
    let files = damaged.chain(queue.data().own_levels());
    drafts.chain(files.map(|(file, read)| Item::File(file, read))).collect()
}

impl Item {
    pub fn file(&self) -> Option<&FileName> {
        match self {
            Self::Draft(..) => None,
            Self::File(file, _) | Self::Trashed(Trashed { file, .. }) => Some(file),
        }
    }

    fn draft(&self) -> Option<&Draft> {
        match self {
            Self::Draft(_, draft)
            | Self::Trashed(Trashed { kind: Ok(TrashedKind::Draft(draft)), .. }) => Some(draft),
            _ => None,
        }
    }

    fn document(&self) -> Option<&Document> {
        match self {
            Self::File(_, read) => read.as_ref().ok(),
            Self::Trashed(Trashed {
                kind: Ok(TrashedKind::Deleted(it) | TrashedKind::Earlier(it)),
                ..
            }) => Some(it),
            _ => None,
        }
    }

    pub fn name(&self) -> String {
        let name = match (self.draft(), self.document()) {
            (Some(draft), _) if draft.name.is_empty() => return say!("untitled").into(),
            (Some(draft), _) => &draft.name,
            (_, Some(Document::Pack(pack))) => pack.name(),
            (_, Some(other)) => other.levels()[0].name(),
            _ if matches!(
                self,
                Self::Trashed(Trashed { kind: Ok(TrashedKind::Progress(_)), .. })
            ) =>
            {
                return say!("trashed-progress").into();
            }
            _ => "",
        };
        self.file().filter(|_| name.is_empty()).map_or(name.to_owned(), FileName::stem)
    }

    pub fn grid(&self) -> Option<Grid> {
        let of_draft = self.draft().and_then(|draft| Grid::from_rows(&draft.rows).ok());
        of_draft.or_else(|| Some(self.document()?.levels()[0].board().grid().clone()))
    }

    pub fn search_keys(&self, data: &DataFolder) -> SearchKeys {
        let levels = self.document().map_or(&[][..], Document::levels);
        let author = match (self.draft(), self.document()) {
            (Some(draft), _) => &draft.author,
            (_, Some(Document::Pack(pack))) => pack.author(),
            _ => "",
        };
        let words = levels.iter().flat_map(|level| [level.name(), level.author()]).chain([author]);
        let cells = levels.iter().map(|level| level.board().grid().cells().count());
        let cells = cells.chain(self.draft().map(|draft| draft.rows.concat().len()));
        SearchKeys::new(&self.name(), words, self.file().map(|file| (file, data)), cells.sum())
    }

    /// If it is one playable level.
    pub fn level(&self) -> Option<Level> {
        match self {
            Self::File(file, Ok(Document::Level(level))) => {
                Some(level.clone().named_or(&file.stem()))
            }
            _ => None,
        }
    }
}

pub(super) fn what_is_trashed(kind: &TrashedKind) -> Words {
    match kind {
        TrashedKind::Deleted(Document::Level(_)) => say!("trashed-level"),
        TrashedKind::Deleted(Document::Pack(pack)) => say!("pack-of", count = pack.levels().len()),
        TrashedKind::Deleted(Document::Replay(_)) => say!("trashed-replay"),
        TrashedKind::Deleted(Document::Results(_)) => say!("results"),
        TrashedKind::Earlier(_) => say!("trashed-earlier"),
        TrashedKind::Draft(_) => say!("trashed-draft"),
        TrashedKind::Export => say!("trashed-export"),
        TrashedKind::Progress(progress) => say!("trashed-wins", count = progress.wins()),
    }
}
