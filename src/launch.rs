//! What the game opens with.

use bevy::prelude::*;
use marble_core::{Diagnostic, Document, Replay, parse_moves};
use marble_work::{Solve, ask_once};

use crate::locale::{Explain, Words, say};
use crate::model::language::LanguageChoice;
use crate::model::navigation::{Destination, EditorSource, Navigate};
use crate::model::opening::{Source, destination, solution};
use crate::model::saving::Data;
use crate::platform::arguments::Arguments;
use crate::platform::launch_request::LaunchRequest;
use crate::ui::notices::Notices;
use crate::workflows::drafts::offer_draft;
use crate::workflows::opening::offer_the_original;
use crate::workflows::own_data::offer_to_import;

impl Arguments {
    /// Everything that can be refused is settled here, before a window opens.
    pub fn prepare(self) -> Result<LaunchRequest, Words> {
        let mut request = self.read()?;
        let Some(document) =
            request.document.take_if(|_| request.solution || request.moves.is_some())
        else {
            return Ok(request);
        };
        let [level] = document.levels() else {
            return Err(say!(
                "launch-replay-several",
                path = request.typed,
                count = document.levels().len()
            ));
        };
        request.document = Some(Document::Replay(match &request.moves {
            Some(letters) => {
                let moves = parse_moves(letters)
                    .map_err(|error| say!("launch-bad-moves", cause = error.to_string()))?;
                let (replay, left_over) = Replay::as_far_as_possible(level.clone(), &moves);
                request.warnings.extend(left_over.map(Diagnostic::new));
                replay
            }
            None => solution(level, ask_once(Solve::start_of(level.board()), &default()))
                .map_err(|cause| say!("launch-file-fault", path = &request.typed, cause = cause))?,
        }));
        Ok(request)
    }
}

impl LaunchRequest {
    /// Adds the game to an app that has Bevy's plugins.
    pub fn install(self, app: &mut App) {
        let Self { data, host, file, document, edit, warnings, language, export, .. } = self;
        let offers_draft = edit || document.is_none();
        let first = match (document, file.clone()) {
            (Some(document), file) if edit => {
                Destination::editor_of(&document, file.as_ref(), &data)
            }
            (None, file) if edit => Destination::Editor(EditorSource::Blank(file)),
            (Some(document), file) => destination(
                document,
                file.map_or(Source::ShareCode, |it| Source::of_file(it, &data)),
            ),
            (None, _) => Destination::Title,
        };
        app.insert_resource(Data(data))
            .insert_resource(host)
            .insert_resource(LanguageChoice::new(language))
            .add_plugins(crate::plugin);
        crate::platform::setup::run_systems_on_one_thread(app);
        let world = app.world_mut();
        warnings.iter().for_each(|warning| world.resource_mut::<Notices>().warn(warning.explain()));
        world.commands().trigger(Navigate::To(first));
        if let Some(export) = export {
            offer_to_import(&mut world.commands(), export);
        } else if offers_draft {
            world.commands().run_system_cached_with(offer_draft, file);
            world.commands().run_system_cached(offer_the_original);
        }
        world.flush();
    }
}
