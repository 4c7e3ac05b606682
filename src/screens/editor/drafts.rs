//! Keeping unsaved changes on disk, and taking them up again.

use bevy::prelude::*;
use marble_store::Draft;

use super::{Editor, Sketch};
use crate::model::files::OpenedFile;
use crate::model::saving::Saved;

pub(super) fn keep_draft(mut editor: ResMut<Editor>, mut saved: ResMut<Saved>) {
    editor.keep_draft(&mut saved);
}

impl Editor {
    pub(super) fn keep_draft(&mut self, saved: &mut Saved) {
        let wanted = self.is_unsaved().then(|| Sketch::clone(&self.sketch));
        if wanted != self.drafted {
            let draft = wanted.as_ref().map(|sketch| {
                let mut draft = sketch.to_draft();
                self.file.iter().for_each(|file| file.note_in(&mut draft));
                draft
            });
            saved.keep_draft(self.draft_id, draft);
            self.drafted = wanted;
        }
    }

    /// With the draft as one step on from what its file held. None if it is damaged.
    pub(super) fn of_draft(id: u64, draft: &Draft) -> Option<Self> {
        let sketch = Sketch::from_draft(draft)?;
        let file = OpenedFile::of_draft(draft);
        let in_file = file.as_ref().and_then(OpenedFile::document);
        let mut editor =
            Self::new(in_file.map_or_else(Sketch::blank, |it| Sketch::of(&it.levels()[0])), file);
        (editor.draft_id, editor.drafted) = (id, Some(sketch.clone()));
        editor.edit(|current| *current = sketch);
        Some(editor)
    }
}
