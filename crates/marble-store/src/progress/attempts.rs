//! The lines that were played on the levels of packs, within a bound.

use indexmap::IndexMap;
use marble_core::{Help, Level, LevelError, Pack, Results, Session, format_moves, parse_moves};
use serde::{Deserialize, Serialize};

use super::{Progress, key};

const MOST_LEVELS: usize = 500;
const MOST_ON_A_LEVEL: usize = 12;
const MOST_MOVES: u32 = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Line {
    moves: String,
    help: Help,
}

impl Line {
    pub(super) fn of(session: &Session, help: Help) -> Option<Self> {
        (u32::from(help == Help::None)..=MOST_MOVES)
            .contains(&session.move_count())
            .then(|| Self { moves: format_moves(&session.moves()), help })
    }

    /// Whether it says all that `other` does.
    pub(super) fn covers(&self, other: &Self) -> bool {
        self.moves.starts_with(&other.moves) && self.help >= other.help
    }
}

/// The lines played on each level, with the most recently played level last. A line that
/// another continues is not kept.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Attempts(IndexMap<String, Vec<Line>>);

impl Attempts {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Records `line` for the level `key`. The `unaided` win's line stays unaided when it is
    /// replayed with help.
    pub(super) fn add(&mut self, key: &str, line: &Line, unaided: Option<&str>) {
        let lines = self.0.shift_remove(key).unwrap_or_default();
        if self.0.len() >= MOST_LEVELS {
            self.0.shift_remove_index(0);
        }
        let lines = self.0.entry(key.to_owned()).or_insert(lines);
        // Help that is seen before the first move waits as a line of no moves.
        let is_told = |it: &Line| {
            if line.moves.is_empty() { it.covers(line) } else { it.moves.starts_with(&line.moves) }
        };
        if Some(&*line.moves) == unaided && lines.iter().any(|it| it.moves == line.moves) {
            lines.retain(|it| it.moves == line.moves || !line.moves.starts_with(&it.moves));
        } else if let Some(start) = lines.iter_mut().find(|it| line.moves.starts_with(&it.moves)) {
            *start = Line { moves: line.moves.clone(), help: line.help.max(start.help) };
        } else if !lines.iter().any(is_told) {
            // The first lines show what a newcomer tries, and the last lines show how it ended.
            if lines.len() >= MOST_ON_A_LEVEL {
                lines.remove(MOST_ON_A_LEVEL / 2);
            }
            lines.push(line.clone());
        }
    }

    pub(super) fn merge<'a>(&mut self, other: &Self, unaided: impl Fn(&str) -> Option<&'a str>) {
        for (key, lines) in &other.0 {
            lines.iter().for_each(|line| self.add(key, line, unaided(key)));
        }
    }
}

impl Progress {
    fn lines_on(&self, level: &Level) -> &[Line] {
        self.attempts.0.get(&key(level)).map_or(&[], Vec::as_slice)
    }

    /// The most help in any attempt at a pack's level, if there has been one.
    pub fn help_in_attempts(&self, level: &Level) -> Option<Help> {
        self.lines_on(level).iter().map(|it| it.help).max()
    }

    /// The attempts at `pack`, with the best win of each level among them, and nothing else of the player but `name`.
    pub fn results(&self, pack: &Pack, name: &str) -> Result<Results, LevelError> {
        let mut results = Results::new(pack.clone(), name)?;
        for (index, level) in pack.levels().iter().enumerate() {
            let lines = self.lines_on(level).iter().filter(|it| !it.moves.is_empty());
            let mut lines: Vec<_> =
                lines.filter_map(|it| Some((parse_moves(&it.moves).ok()?, it.help))).collect();
            let bests = [
                (self.shortest_unaided_win(level), Help::None),
                (self.shortest_win(level), Help::Moves),
            ];
            for (best, help) in bests {
                let best = best.filter(|best| lines.iter().all(|it| it.0 != *best));
                lines.extend(best.map(|best| (best, help)));
            }
            lines.iter().try_for_each(|(moves, help)| results.add(index, moves, *help))?;
        }
        Ok(results)
    }
}
