//! What playing does to progress.

use marble_core::{Help, Level, Replay, Session, Status, format_moves};
use serde::{Deserialize, Serialize};

use super::attempts::Line;
use super::unfinished::Unfinished;
use super::{LastPlayed, Progress, Win, board_key, key};

/// One change to [`Progress`]. It is applied both in memory and to the files as they then stand.
/// Making the latest changes again, in their order, changes nothing.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Change {
    pub(super) key: String,
    pub(super) kind: ChangeKind,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) enum ChangeKind {
    Won(Win),
    /// Moves of a board have been shown. The key is the board, without its move limit.
    Shown,
    Played(LastPlayed, Option<Unfinished>),
    /// A level was opened but no move made, so a game that another running copy has saved is left alone.
    Opened(LastPlayed),
    /// A daily level was won. The key is its date.
    DayWon,
    Attempted(Line),
    EndlessBegun {
        kind: String,
        code: String,
    },
    EndlessWon {
        kind: String,
        code: String,
        wins: u32,
    },
}

impl Change {
    /// A win, which is kept if it is the best so far. None if `replay` does not win.
    pub fn won(replay: &Replay, is_helped: bool) -> Option<Self> {
        let win = Win::new(format_moves(replay.moves()), is_helped);
        (replay.status() == Status::Won)
            .then(|| Self { key: key(replay.level()), kind: ChangeKind::Won(win) })
    }

    /// Moves of the level's board have been shown, so its next win is helped.
    pub fn shown(level: &Level) -> Self {
        Self { key: board_key(level), kind: ChangeKind::Shown }
    }

    /// The game now being played. `helped_attempts` lists the steps at which attempts with help
    /// began, and `origin` is the caller's own word for where the level came from.
    pub fn played(session: &Session, helped_attempts: &[usize], origin: &str) -> Self {
        let unfinished =
            (session.status() != Status::Won).then(|| Unfinished::of(session, helped_attempts));
        let last = LastPlayed { level: session.level().to_ron(), origin: origin.to_owned() };
        let kind = match session.history().is_empty() && helped_attempts.is_empty() {
            true => ChangeKind::Opened(last),
            false => ChangeKind::Played(last, unfinished),
        };
        Self { key: key(session.level()), kind }
    }

    /// `level` is now the one being played in endless play of this kind. The one before is given up.
    pub fn endless_begun(kind: &str, level: &Level) -> Self {
        Self {
            key: key(level),
            kind: ChangeKind::EndlessBegun { kind: kind.to_owned(), code: level.to_share_code() },
        }
    }

    /// A win in endless play, which adds to those in `progress` if `level` was the one being played.
    pub fn endless_won(kind: &str, level: &Level, progress: &Progress) -> Self {
        let wins = progress.endless_wins(kind).saturating_add(1);
        Self {
            key: key(level),
            kind: ChangeKind::EndlessWon {
                kind: kind.to_owned(),
                code: level.to_share_code(),
                wins,
            },
        }
    }

    /// The moves that stand in a game of a pack's level, for its author to see. None if there are too many, or neither moves nor help.
    pub fn attempted(session: &Session, help: Help) -> Option<Self> {
        Some(Self {
            key: key(session.level()),
            kind: ChangeKind::Attempted(Line::of(session, help)?),
        })
    }

    /// A win of the daily level of `date`.
    pub fn day_won(date: &str) -> Self {
        Self { key: date.to_owned(), kind: ChangeKind::DayWon }
    }

    /// Whether it is a win.
    pub fn is_win(&self) -> bool {
        matches!(self.kind, ChangeKind::Won(_))
    }

    /// Whether it holds an unfinished game.
    pub fn is_a_game(&self) -> bool {
        matches!(self.kind, ChangeKind::Played(_, Some(_)))
    }

    /// Whether applying this leaves no trace of `earlier`, which then need not be saved.
    pub fn supersedes(&self, earlier: &Self) -> bool {
        if let (ChangeKind::Attempted(line), ChangeKind::Attempted(start)) =
            (&self.kind, &earlier.kind)
        {
            return self.key == earlier.key && line.covers(start);
        }
        self.key == earlier.key
            && matches!(
                (&self.kind, &earlier.kind),
                (ChangeKind::Played(..), ChangeKind::Played(..))
                    | (ChangeKind::Played(..) | ChangeKind::Opened(_), ChangeKind::Opened(_))
            )
    }
}
