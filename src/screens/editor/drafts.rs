//! Keeping unsaved changes on disk, and taking them up again.

use bevy::prelude::*;
use marble_store::Draft;

use super::files::OpenedFile;
use super::{Editor, Sketch};
use crate::model::saving::Saved;

pub(super) fn keep_draft(mut editor: ResMut<Editor>, mut saved: ResMut<Saved>) {
    editor.keep_draft(&mut saved);
}

impl Editor {
    pub(super) fn keep_draft(&mut self, saved: &mut Saved) {
        let wanted = self.is_unsaved().then(|| self.sketch.clone());
        if wanted != self.drafted {
            let draft = wanted.as_ref().map(|sketch| {
                let mut draft = sketch.to_draft();
                draft.file = self
                    .path()
                    .and_then(|path| std::path::absolute(path).ok())
                    .filter(|path| path.to_str().is_some());
                draft.file_text =
                    self.file.as_ref().and_then(|file| String::from_utf8(file.bytes.clone()?).ok());
                draft
            });
            saved.keep_draft(self.draft_id, draft);
            self.drafted = wanted;
        }
    }

    /// With the draft as one step on from what its file held. None if it is damaged.
    pub(super) fn of_draft(id: u64, draft: &Draft) -> Option<Self> {
        let sketch = Sketch::from_draft(draft)?;
        let bytes = draft.file_text.clone().map(String::into_bytes);
        let in_file = bytes.as_ref().and_then(|bytes| marble_core::Document::parse(bytes).ok());
        let mut editor = Self::new(
            in_file.map_or_else(Sketch::blank, |document| Sketch::of(&document.levels()[0])),
            draft.file.clone().map(|path| OpenedFile { path, bytes }),
        );
        (editor.draft_id, editor.drafted) = (id, Some(sketch.clone()));
        editor.edit(|current| *current = sketch);
        Some(editor)
    }
}
