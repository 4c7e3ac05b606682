//! The results that an author has opened, laid beside the pack as it is now.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;
use marble_core::{Help, Level, Pack, Replay, Results, Status, origins};

/// The results that have been opened. The data folder keeps a copy of each.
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
    /// The player's number, from 0 in the order of opening. All files of one player have the same number.
    pub player: usize,
    /// Which of the files it is from.
    file: usize,
    pub name: String,
    pub replay: Replay,
    pub help: Help,
    /// The board or the limit has changed since.
    pub is_outdated: bool,
    /// Whether its moves win the level as it is now.
    pub wins_now: bool,
}

impl Inbox {
    pub fn add(&mut self, results: &Arc<Results>) {
        if !self.0.contains(results) {
            self.0.push(Arc::clone(results));
        }
    }

    pub fn remove(&mut self, results: &Results) {
        self.0.retain(|it| **it != *results);
    }

    /// Adds the results stored in the data folder, ahead of any that have been opened since.
    pub fn add_kept(&mut self, kept: Vec<Results>) {
        let opened = std::mem::replace(&mut self.0, kept.into_iter().map(Arc::new).collect());
        opened.iter().for_each(|results| self.add(results));
    }

    pub fn for_pack(&self, pack: &Pack) -> impl Iterator<Item = &Arc<Results>> {
        self.0.iter().filter(|it| it.pack().is_edition_of(pack))
    }

    /// One sheet for each level of `pack`, and then for each level that was played and is no longer in it.
    pub fn sheets(&self, pack: &Pack) -> Vec<Sheet> {
        let blank =
            |level: &Level, index| Sheet { level: level.clone(), index, entries: Vec::new() };
        let mut sheets = Vec::from_iter(
            pack.levels().iter().enumerate().map(|(index, it)| blank(it, Some(index))),
        );
        let files = Vec::from_iter(self.for_pack(pack));
        for (file, (results, player)) in files.iter().zip(players_of(&files)).enumerate() {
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
                // Under the idea that the level has now, unless the board is another.
                let (replay, help) =
                    (attempt.replay(if is_outdated { then } else { now }), attempt.help);
                let wins_now = attempt.replay(now).status() == Status::Won;
                Entry { player, file, name, replay, help, is_outdated, wins_now }.add_to(entries);
            }
        }
        sheets
    }
}

/// How the players fared on one level.
#[derive(Default)]
pub struct Standing {
    /// The number and name of each player whose moves win it as it is now.
    pub winners: BTreeMap<usize, String>,
    /// The players who did not win it, and tried no later level.
    pub stopped: BTreeMap<usize, String>,
}

impl Inbox {
    /// The standing of each level of `pack`. Empty if nobody has sent results.
    pub fn standings(&self, pack: &Pack) -> Vec<Standing> {
        let mut sheets =
            if self.for_pack(pack).next().is_some() { self.sheets(pack) } else { Vec::new() };
        sheets.truncate(pack.levels().len());
        let last_tried = BTreeMap::from_iter(
            sheets.iter().flat_map(|sheet| sheet.entries.iter().map(|it| (it.player, sheet.index))),
        );
        let standing = |Sheet { index, entries, .. }: &Sheet| {
            let players = |counts: &dyn Fn(&&Entry) -> bool| {
                BTreeMap::from_iter(
                    entries.iter().filter(counts).map(|it| (it.player, it.name.clone())),
                )
            };
            let winners = players(&|it| it.wins_now);
            let stopped = players(&|it| {
                last_tried[&it.player] == *index
                    && !it.is_outdated
                    && !winners.contains_key(&it.player)
            });
            Standing { winners, stopped }
        };
        sheets.iter().map(standing).collect()
    }
}

impl Entry {
    /// Merges this into `entries`. A later file repeats the attempts of an earlier one, some played further.
    fn add_to(self, entries: &mut Vec<Self>) {
        let continues = |later: &Self, earlier: &Self| {
            (later.player == earlier.player && later.file != earlier.file)
                && continues(&later.replay, &earlier.replay)
        };
        if entries.iter().any(|it| continues(it, &self)) {
            return;
        }
        if let Some(earlier) = entries.iter_mut().find(|it| continues(&self, it)) {
            *earlier = self;
        } else {
            let after_their_last = entries.iter().rposition(|it| it.player == self.player);
            entries.insert(after_their_last.map_or(entries.len(), |it| it + 1), self);
        }
    }
}

fn continues(later: &Replay, earlier: &Replay) -> bool {
    later.moves().starts_with(earlier.moves()) && later.level().plays_like(earlier.level())
}

/// Whether `later` goes on from the first attempt at each level of `earlier` that it still has.
/// A player's first attempts are always kept.
fn goes_on_from(later: &Results, earlier: &Results) -> bool {
    let first_at = |results: &Results, level: &Level| {
        let index = results.pack().levels().iter().position(|it| it.plays_like(level))?;
        Some(results.attempts_at(index).next().map(|it| it.replay(level)))
    };
    let pairs = earlier.pack().levels().iter();
    let mut pairs =
        pairs.filter_map(|it| Some((first_at(later, it)?, first_at(earlier, it)??))).peekable();
    pairs.peek().is_some() && pairs.all(|(now, then)| now.is_some_and(|now| continues(&now, &then)))
}

/// For each file, its player's number. Files are one player's if they have the same name, or if
/// they have none and one goes on from the other.
fn players_of(files: &[&Arc<Results>]) -> Vec<usize> {
    let name = |results: &Results| results.player().trim().to_lowercase();
    let is_same = |one: &Results, other: &Results| {
        name(one) == name(other)
            && (!name(one).is_empty() || goes_on_from(one, other) || goes_on_from(other, one))
    };
    let mut players: Vec<usize> = Vec::new();
    for file in files {
        let are_all_theirs = |&player: &usize| {
            files.iter().zip(&players).filter(|it| *it.1 == player).all(|it| is_same(file, it.0))
        };
        let count = players.iter().max().map_or(0, |last| last + 1);
        players.push((0..count).find(are_all_theirs).unwrap_or(count));
    }
    players
}
