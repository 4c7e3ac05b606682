//! Which language is spoken: the flag's, the setting's or the system's, if a font can show it.

use bevy::prelude::*;
use bevy::text::{FontCx, LayoutCx};
use marble_store::Settings;

use super::saving::Preferences;
use crate::engine::phase::Phase;
use crate::locale::{Language, say};
use crate::platform::host::fetch_font_for;
use crate::ui::notices::Notices;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow.in_set(Phase::Stage));
    _ = app.world_mut().run_system_cached(follow);
}

#[derive(Resource)]
pub struct LanguageChoice {
    /// The language from the command-line flag. It applies until the player chooses one in Settings.
    of_the_flag: Option<Language>,
    last_wanted: Option<Language>,
}

impl LanguageChoice {
    pub fn new(of_the_flag: Option<Language>) -> Self {
        Self { of_the_flag, last_wanted: None }
    }

    /// The language that the player has chosen. None means the system's language.
    pub fn chosen(&self, settings: &Settings) -> Option<Language> {
        self.of_the_flag.or_else(|| Language::all().find(|it| it.tag() == settings.language))
    }

    pub fn choose(&mut self, language: Option<Language>, settings: &mut Settings) {
        (self.of_the_flag, settings.language) =
            (None, language.map_or("", Language::tag).to_owned());
    }
}

fn follow(
    mut choice: ResMut<LanguageChoice>,
    settings: Res<Preferences>,
    mut fonts: ResMut<FontCx>,
    mut layouts: ResMut<LayoutCx>,
    mut notices: ResMut<Notices>,
) {
    let wanted = choice.chosen(&settings).unwrap_or_else(Language::of_the_system);
    if choice.last_wanted.replace(wanted) == Some(wanted) {
        return;
    }
    let name = wanted.speak(|| say!("language-name"));
    if name.is_ascii() || can_show(&name, &mut fonts, &mut layouts) {
        return wanted.choose();
    }
    if fetch_font_for(&name) {
        return choice.last_wanted = None;
    }
    Language::ENGLISH.choose();
    let language = wanted.speak(|| say!("language-name-in-english"));
    notices.warn(say!("language-no-font", language = language));
}

/// Whether the fonts cover `text`. Glyph 0 is the box that a font draws for a letter that it lacks.
fn can_show(text: &str, fonts: &mut FontCx, layouts: &mut LayoutCx) -> bool {
    let mut layout = layouts.ranged_builder(fonts, text, 1.0, true).build(text);
    layout.break_all_lines(None);
    let mut glyphs: Vec<u32> = Vec::new();
    for run in layout.lines().flat_map(|line| line.runs()) {
        run.clusters().for_each(|cluster| glyphs.extend(cluster.glyphs().map(|glyph| glyph.id)));
    }
    !glyphs.is_empty() && !glyphs.contains(&0)
}
