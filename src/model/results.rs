//! The results that an author has opened, laid beside the pack as it is now.

use std::sync::Arc;

use bevy::prelude::*;
use marble_core::{Help, Level, Pack, Replay, Results, origins};

/// All that were opened since the game started. Their files stay where they are.
#[derive(Resource, Default)]
pub struct Inbox(Vec<Arc<Results>>);

/// One level, and what everyone did there.
pub struct Sheet {
    pub level: Level,
    /// Its place in the pack. None if it has been removed.
    pub index: Option<usize>,
    pub entries: Vec<Entry>,
}

pub struct Entry {
    /// From 0, in the order of opening.
    pub player: usize,
    pub name: String,
    pub replay: Replay,
    pub help: Help,
    /// The board or the limit has changed since.
    pub is_outdated: bool,
}

impl Inbox {
    pub fn add(&mut self, results: &Arc<Results>) {
        if !self.0.contains(results) {
            self.0.push(Arc::clone(results));
        }
    }

    pub fn for_pack(&self, pack: &Pack) -> impl Iterator<Item = &Arc<Results>> {
        self.0.iter().filter(|it| it.pack().is_edition_of(pack))
    }

    /// One for each level of `pack`, and then for each that was played and is no longer in it.
    pub fn sheets(&self, pack: &Pack) -> Vec<Sheet> {
        let blank =
            |level: &Level, index| Sheet { level: level.clone(), index, entries: Vec::new() };
        let mut sheets = Vec::from_iter(
            pack.levels().iter().enumerate().map(|(index, it)| blank(it, Some(index))),
        );
        for (player, results) in self.for_pack(pack).enumerate() {
            let played = results.pack().levels();
            let places = origins(pack.levels(), played);
            for attempt in results.attempts() {
                let then = &played[attempt.level];
                let removed =
                    || sheets.iter().position(|it| it.index.is_none() && it.level == *then);
                let place = places[attempt.level].or_else(removed).unwrap_or(sheets.len());
                sheets.extend((place == sheets.len()).then(|| blank(then, None)));
                let Sheet { level: now, entries, .. } = &mut sheets[place];
                let is_outdated = !then.plays_like(now);
                let name = results.player().to_owned();
                entries.push(Entry {
                    player,
                    name,
                    replay: attempt.replay(then),
                    help: attempt.help,
                    is_outdated,
                });
            }
        }
        sheets
    }
}
