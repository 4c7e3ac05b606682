//! What the player has won, and the games left unfinished.

mod attempts;
mod change;
mod files;
mod keeper;
mod unfinished;
mod win;

use std::collections::{BTreeMap, BTreeSet};

use marble_core::{Board, Direction, Document, Level, Piece, Replay, Session, Tile, parse_moves};
use serde::{Deserialize, Serialize};

use crate::versioned::{Version, Versioned};
use attempts::Attempts;
pub use change::Change;
use change::ChangeKind;
pub use keeper::ProgressKeeper;
use unfinished::Unfinished;
use win::Win;

/// Wins and unfinished games, by board and move limit: a level's name and place do not matter.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    version: Version<4>,
    /// Counts fresh starts, so that a running copy knows that its wins were removed on purpose and does not
    /// write them back.
    #[serde(default)]
    fresh_starts: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    last_played: Option<LastPlayed>,
    wins: BTreeMap<String, Win>,
    unfinished: BTreeMap<String, Unfinished>,
    /// The state of each kind of endless play, keyed by the caller's name for the kind.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    endless: BTreeMap<String, Run>,
    /// The key of the level that was played last with the origin [`Progress::CAMPAIGN`].
    #[serde(default, skip_serializing_if = "String::is_empty")]
    in_campaign: String,
    /// The dates whose daily level has been won.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    days: BTreeSet<String>,
    #[serde(default, skip_serializing_if = "Attempts::is_empty")]
    attempts: Attempts,
    /// The boards whose moves have been shown since they were last won.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    shown: BTreeSet<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Run {
    wins: u32,
    /// The share code of the level that is being played.
    level: Option<String>,
}

fn level_in(text: &str) -> Option<Level> {
    Document::parse(text.as_bytes()).ok()?.levels().first().cloned()
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct LastPlayed {
    level: String,
    origin: String,
}

fn board_key(level: &Level) -> String {
    level.board().grid().to_rows().join("/")
}

/// The board in a [`key`], and its limit if it has one.
fn parts_of(key: &str) -> (&str, &str) {
    key.split_once(" in ").unwrap_or((key, ""))
}

fn key(level: &Level) -> String {
    board_key(level) + &level.move_limit().map_or(String::new(), |limit| format!(" in {limit}"))
}

impl Progress {
    /// The origin of a level of the campaign.
    pub const CAMPAIGN: &str = "Campaign";

    /// Makes a change.
    pub fn apply(&mut self, change: &Change) {
        if let ChangeKind::Opened(last) | ChangeKind::Played(last, _) = &change.kind
            && last.origin == Self::CAMPAIGN
        {
            self.in_campaign.clone_from(&change.key);
        }
        match &change.kind {
            ChangeKind::Attempted(line) => {
                let unaided = self.wins.get(&change.key).and_then(Win::unaided);
                self.attempts.add(&change.key, line, unaided)
            }
            ChangeKind::Shown => _ = self.shown.insert(change.key.clone()),
            ChangeKind::DayWon => _ = self.days.insert(change.key.clone()),
            ChangeKind::Won(win) => {
                self.shown.remove(parts_of(&change.key).0);
                self.add_win(&change.key, win)
            }
            ChangeKind::Opened(last) => self.last_played = Some(last.clone()),
            ChangeKind::Played(last, unfinished) => {
                self.last_played = Some(last.clone());

                match unfinished {
                    Some(game) => self.unfinished.insert(change.key.clone(), game.clone()),
                    None => self.unfinished.remove(&change.key),
                };
            }
            ChangeKind::EndlessBegun { kind, code } => {
                let earlier =
                    self.endless.entry(kind.clone()).or_default().level.replace(code.clone());
                if let Some(given_up) =
                    earlier.filter(|it| it != code).as_deref().and_then(level_in)
                {
                    self.unfinished.remove(&key(&given_up));
                }
            }
            ChangeKind::EndlessWon { kind, code, wins } => {
                if let Some(run) =
                    self.endless.get_mut(kind).filter(|it| it.level.as_ref() == Some(code))
                {
                    *run = Run { wins: run.wins.max(*wins), level: None };
                }
            }
        }
    }

    fn add_win(&mut self, key: &str, win: &Win) {
        self.wins.entry(key.to_owned()).or_insert_with(|| win.clone()).add(win);
    }

    /// Adds what `other` has and this lacks. Of two wins the better stays, and of two games this one's.
    pub fn merge(&mut self, other: &Self) {
        // A win here may be the very one that has used up a mark there.
        let won: BTreeSet<&str> = self.wins.keys().map(|key| parts_of(key).0).collect();
        self.shown.extend(other.shown.iter().filter(|it| !won.contains(it.as_str())).cloned());
        self.add_wins_of(other);
        self.attempts.merge(&other.attempts, |key| self.wins.get(key).and_then(Win::unaided));
        for (key, game) in &other.unfinished {
            self.unfinished.entry(key.clone()).or_insert_with(|| game.clone());
        }
        for (kind, run) in &other.endless {
            let own = self.endless.entry(kind.clone()).or_default();
            *own =
                Run { wins: own.wins.max(run.wins), level: own.level.take().or(run.level.clone()) };
        }
        self.last_played = self.last_played.take().or(other.last_played.clone());
        if self.in_campaign.is_empty() {
            self.in_campaign.clone_from(&other.in_campaign);
        }
    }

    /// Keeps only the wins whose moves really win. A forged win could be shorter than a real
    /// one and replace it.
    pub(crate) fn with_proved_wins(mut self) -> Self {
        let is_proved = |board_and_limit: &str, moves: &str| {
            let (rows, limit) = parts_of(board_and_limit);
            let board = Board::from_rows(&Vec::from_iter(rows.split('/'))).ok()?;
            let level = Level::new(board).with_move_limit(limit.parse().ok()).ok()?;
            let proof = Change::won(&Replay::new(level, &parse_moves(moves).ok()?).ok()?, false)?;
            Some(proof.key == board_and_limit)
        };
        self.wins.retain(|key, win| win.games().all(|(it, _)| is_proved(key, it) == Some(true)));
        self
    }

    /// How many levels have been won.
    pub fn wins(&self) -> usize {
        self.wins.len()
    }

    fn add_wins_of(&mut self, other: &Self) {
        other.wins.iter().for_each(|(key, win)| self.add_win(key, win));
        self.days.extend(other.days.iter().cloned());
    }

    fn has_the_wins_of(&self, other: &Self) -> bool {
        self.wins_to_gain_from(other) == 0 && self.days.is_superset(&other.days)
    }

    /// On how many levels `other` has a win where this has none, or a better one.
    pub fn wins_to_gain_from(&self, other: &Self) -> usize {
        let is_known = |key: &str, win: &Win| self.wins.get(key).is_some_and(|it| it.has(win));
        other.wins.iter().filter(|(key, win)| !is_known(key, win)).count()
    }

    /// How many levels have been won in endless play of this kind.
    pub fn endless_wins(&self, kind: &str) -> u32 {
        self.endless.get(kind).map_or(0, |run| run.wins)
    }

    /// The level of this kind that was begun, and neither won nor given up.
    pub fn endless_level(&self, kind: &str) -> Option<Level> {
        level_in(self.endless.get(kind)?.level.as_ref()?)
    }

    /// Whether there is a [`Progress::endless_level`], without reading it.
    pub fn has_endless_level(&self, kind: &str) -> bool {
        self.endless.get(kind).is_some_and(|run| run.level.is_some())
    }

    /// The moves of each stored win that meets the level's limit, and whether it was unaided.
    fn wins_that_count(&self, level: &Level) -> impl Iterator<Item = (&str, bool)> {
        let (board, limit) = (board_key(level), level.move_limit().unwrap_or(u32::MAX));
        // A limit follows the board after a space, and `!` sorts between that and every glyph.
        let of_the_board = self.wins.range(board.clone()..board + "!").flat_map(|it| it.1.games());
        of_the_board.filter(move |(moves, _)| moves.len() <= limit as usize)
    }

    /// The moves of the shortest win of the level's board, under any move limit, that meets this level's.
    /// Of two as short, it is the unaided one.
    pub fn shortest_win(&self, level: &Level) -> Option<Vec<Direction>> {
        let wins = self.wins_that_count(level);
        parse_moves(wins.min_by_key(|&(moves, is_unaided)| (moves.len(), !is_unaided))?.0).ok()
    }

    /// Like `Self::shortest_win`, but only among the wins without help.
    pub fn shortest_unaided_win(&self, level: &Level) -> Option<Vec<Direction>> {
        let unaided = self.wins_that_count(level).filter(|it| it.1).map(|it| it.0);
        parse_moves(unaided.min_by_key(|moves| moves.len())?).ok()
    }

    /// Whether there is a [`Progress::shortest_win`], but no such win without help.
    pub fn needed_help(&self, level: &Level) -> bool {
        self.wins_that_count(level).map(|it| it.1).max() == Some(false)
    }

    /// Whether the moves of the level's board have been shown since it was last won.
    pub fn was_shown(&self, level: &Level) -> bool {
        // Before version 4 only the unfinished game was marked.
        let is_game_marked = |game: &Unfinished| !game.helped_attempts.is_empty();
        self.shown.contains(&board_key(level))
            || self.unfinished.get(&key(level)).is_some_and(is_game_marked)
                && self.wins_that_count(level).next().is_none()
    }

    /// Whether the daily level of `date` is known to have been won.
    pub fn has_won_day(&self, date: &str) -> bool {
        self.days.contains(date)
    }

    /// Whether `level` is the one of the campaign that was played last.
    pub fn is_last_in_campaign(&self, level: &Level) -> bool {
        self.in_campaign == key(level)
    }

    /// Whether a board with `piece` has been won or begun.
    pub fn has_met(&self, piece: Piece) -> bool {
        let is_part = |glyph: char| Tile::from_glyph(glyph).and_then(Tile::piece) == Some(piece);
        let mut boards = self.wins.keys().chain(self.unfinished.keys());
        boards.any(|key| key.chars().take_while(|&it| it != ' ').any(is_part))
    }

    /// Whether `level` has an unfinished game.
    pub fn has_unfinished(&self, level: &Level) -> bool {
        self.unfinished.contains_key(&key(level))
    }

    /// The unfinished game of `level`, with its history, and the `helped_attempts` list that it was saved with.
    pub fn unfinished(&self, level: &Level) -> Option<(Session, Vec<usize>)> {
        let saved = self.unfinished.get(&key(level))?;
        Some((saved.session(level), saved.helped_attempts.clone()))
    }

    /// The level that was played last, and the `origin` that it was saved with.
    pub fn last_played(&self) -> Option<(Level, &str)> {
        let last = self.last_played.as_ref()?;
        Some((level_in(&last.level)?, &last.origin))
    }
}

impl Versioned for Progress {
    const VERSION: u64 = 4;
    const IS_PRECIOUS: bool = true;
}
